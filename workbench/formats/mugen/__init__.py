"""The `.cmd` command lists of M.U.G.E.N and Ikemen GO."""

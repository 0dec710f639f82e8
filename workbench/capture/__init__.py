"""Pad capture. Only the `child` package imports SDL, and it runs in a process of its own."""

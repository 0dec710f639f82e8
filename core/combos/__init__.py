"""The combo lab without its screen: why a move did not fire, checks, drills and simulated play."""

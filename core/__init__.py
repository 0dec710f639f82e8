"""Feelbench's rules, pure: no Qt, no SDL, no clock and no files. Time is an argument."""

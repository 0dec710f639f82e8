"""Measuring pads, and choosing the stick settings that suit them."""

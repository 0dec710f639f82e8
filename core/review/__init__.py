"""Judges a take under a preset: a verdict on every press, what-if, and sweeps."""

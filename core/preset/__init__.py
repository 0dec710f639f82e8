"""The preset: every tunable value, typed and validated."""

"""A small platformer to feel a preset in. Lengths are in tiles, and +Y is down."""

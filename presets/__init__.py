"""Built-in presets and example takes, shipped as data."""

"""Presets to and from the files that games and engines use."""

"""The Sticks workspace: see what a setting does, measure a pad, and choose."""

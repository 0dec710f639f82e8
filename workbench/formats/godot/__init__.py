"""The input map in Godot 4's `project.godot`."""

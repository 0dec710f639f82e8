"""Keyboard, mouse and touch, from Qt's events."""

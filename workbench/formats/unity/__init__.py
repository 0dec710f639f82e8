"""The `.inputactions` asset of Unity's Input System."""

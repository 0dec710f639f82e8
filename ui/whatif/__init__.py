"""Panels that ask what other settings would have done."""

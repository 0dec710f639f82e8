"""Parity vectors: inputs and the core's answers, with which a port can prove that it matches."""

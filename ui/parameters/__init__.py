"""The parameter panel, and the editors that it makes from declarations."""

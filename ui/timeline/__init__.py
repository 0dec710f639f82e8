"""The millisecond timeline under every workspace."""

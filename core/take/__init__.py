"""The take: a recording of play, held as columns and stored as JSON Lines."""

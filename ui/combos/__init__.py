"""The Combos workspace: the move list, its editor, training, drills and analysis."""

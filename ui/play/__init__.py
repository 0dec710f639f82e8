"""The Play workspace: the playground, and the presses made in it."""

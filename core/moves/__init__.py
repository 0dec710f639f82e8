"""Motion inputs: their notation, the matchers, and the runner that fires and cancels moves."""

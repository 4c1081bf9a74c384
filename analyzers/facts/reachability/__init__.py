"""Works out whether a fact can take effect: what leads to its file, and how the text frames it."""

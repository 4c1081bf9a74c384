"""The tabs of the details pane, each a function from a row to lines."""

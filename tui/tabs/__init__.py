"""The tabs of the details pane. Each is a function that writes a row's details onto a page."""

"""One widget a file. They draw state and send intents."""

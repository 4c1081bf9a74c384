"""Lists and unpacks untrusted zip and tar archives."""

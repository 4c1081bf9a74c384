"""Reference data and its look-ups: hosts, names of secrets, sensitive paths and packages."""

"""What is known of the world outside a skill: hosts, secrets' names and sensitive paths."""

"""From a target to frozen snapshots."""

"""Acts on verdicts: status, the agents' hook, quarantine and installing."""

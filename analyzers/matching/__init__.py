"""Rule records, how they are matched against facts, and how a match is graded."""

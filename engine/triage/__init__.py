"""What the user decided: decisions, baselines and approvals."""

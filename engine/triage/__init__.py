"""Triage: the user's decisions on findings, baselines, and approvals of whole skills."""

"""The data that a scan works on and produces: skills, findings, results, rows and verdicts."""

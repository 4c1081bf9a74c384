"""The scan engine: finds and loads skills, schedules analyzers, and reports the results."""

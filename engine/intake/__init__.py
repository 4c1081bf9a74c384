"""Turns the user's targets (paths, URLs, archives) into immutable snapshots of skills.

A "unit" is one thing to scan: a skill, a plugin, or a single file. A unit's "peers" are the real
paths of all the units in its scan. Whatever is not read is recorded in the unit's ledger, and an
entry there that makes the scan incomplete is a "gap".

The reasons in those ledger entries are part of a skill's digest, so rewording one invalidates the
approvals of the skills that have it.
"""

"""Resolves the rule id that a model reports, however it is spelled."""

import re
from collections.abc import Mapping
from unicodedata import normalize

from skillscan_tui.engine.model.finding import Rule

_RULE_ID = re.compile(r"([A-Z]{1,9})[\W_]{0,3}0*([0-9]+)")


def resolve_rule_id(spelling: str, rules: Mapping[str, Rule]) -> Rule | None:
    """Returns the rule that `spelling` names, or None.

    SSD-3 may arrive as "ssd3", "SSD_03" or "Rule SSD-3: leaks".
    """
    by_parts = {_RULE_ID.findall(id)[0]: rule for id, rule in rules.items()}
    candidates = _RULE_ID.findall(normalize("NFKC", spelling).upper())
    return next((by_parts[parts] for parts in candidates if parts in by_parts), None)

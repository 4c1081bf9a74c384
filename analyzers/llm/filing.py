"""Files a model's finding under a rule, however it spelt the id."""

import re
from collections.abc import Mapping
from unicodedata import normalize

from skillscan_tui.engine.model.finding import Rule

_ID = re.compile(r"([A-Z]{1,9})[\W_]{0,3}0*([0-9]+)")


def rule_named(spelling: str, rules: Mapping[str, Rule]) -> Rule | None:
    """SSD-3 may come as "ssd3", "SSD_03" or "Rule SSD-3: leaks"."""
    by_parts = {_ID.findall(id)[0]: rule for id, rule in rules.items()}
    named = _ID.findall(normalize("NFKC", spelling).upper())
    return next((by_parts[parts] for parts in named if parts in by_parts), None)

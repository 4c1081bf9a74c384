"""Checks the names that a user gives, so that a misspelt one is not silently without effect."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from skillscan_tui.analyzers.matching.catalog import all_records
from skillscan_tui.analyzers.matching.user_rules import load_user_rules
from skillscan_tui.analyzers.parsing.manifests import ManifestKind
from skillscan_tui.analyzers.plugins import is_any_plugin_installed
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.policy import POLICY, AccessList, Section
from skillscan_tui.engine.policy.file import load_policy
from skillscan_tui.engine.text.phrases import did_you_mean


def check_policy_names(settings: Settings) -> None:
    """Raises ScanError if the policy cannot be read, or misspells a rule or a kind of trigger."""
    if (policy := load_policy(settings)) is None:
        return
    analyzers = analyzers_by_rule(settings)
    for id, override in policy.rules.items():
        cause = unknown_rule_error(id, analyzers)
        if analyzers.get(id) == POLICY:
            cause = f"{id} reports on the policy itself, so change the clause instead"
        if cause:
            raise ScanError(f"{policy.path}:{override.line}: rules: {cause}")
    autorun, kinds = policy.lists.get(Section.AUTORUN, AccessList()), list(map(str, ManifestKind))
    for text, line in (*(autorun.allow or ()), *autorun.deny):
        close = get_close_matches(text, kinds, n=1, cutoff=0.85)
        if close and not re.match(rf"(?i){close[0]}(?![\w-])", text):
            raise ScanError(f"{policy.path}:{line}: autorun: {text!r}: did you mean {close[0]!r}?")


def analyzers_by_rule(settings: Settings) -> dict[str, str]:
    """The analyzer of each built-in rule and each of the user's, by its id in upper case."""
    records = (*all_records().values(), *load_user_rules(settings).records)
    return {record.rule.id.upper(): record.family for record in records}


def unknown_rule_error(id: str, known: Iterable[str]) -> str:
    """Empty if `id` is known. A plug-in does not list its rules, so with one any id passes."""
    if id in known or is_any_plugin_installed():
        return ""
    hint = did_you_mean(id, known) or "`skillscan-tui rules` lists them"
    return f"there is no rule {id!r}; {hint}"

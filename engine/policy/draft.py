"""Drafts a policy that allows what a collection does today.

The collection is scanned under `ALLOW_NOTHING`, and each breach then becomes an item.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.model.finding import Finding, Severity
from skillscan_tui.engine.model.policy import (
    BREACH_RULES,
    POLICY,
    UNCERTAIN_RULE,
    AccessList,
    Policy,
    Section,
)
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import compute_verdict, overlaps
from skillscan_tui.engine.policy.file import VERSION
from skillscan_tui.engine.policy.patterns import item_error
from skillscan_tui.engine.text.escaping import escape_ci_commands_in_json, one_line

ALLOW_NOTHING = Policy(Path("draft"), "", lists=dict.fromkeys(Section, AccessList(allow=())))
_MAX_NAMES = 2
_MAX_NAME_LENGTH = 40
_HEAD = f"""\
# A draft by `skillscan-tui policy init`. Each item names the units that need it.
# Remove an item to forbid it. Remove a table to leave that kind of capability unjudged.
version = {VERSION}
preset = "balanced"  # or "strict" or "quiet"
"""
_TAIL = """
# [installers]
# trust = ["get.corp.example"]

# [rules]
# SC1 = "HIGH"  # or "off"

# [[skills.reject]]  # or [[skills.allow]]
# source = "github.com/OWNER/REPOSITORY"  # or digest = "..."
# reason = "..."
# expires = 2030-12-31
"""


class Draft(NamedTuple):
    text: str
    # The units that are blocked even without a policy.
    distrusted: Sequence[Row]


def draft_policy(rows: Sequence[Row]) -> Draft:
    """`rows` must have been scanned under `ALLOW_NOTHING`."""
    # By rule and item: the names of the units that need it.
    users: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    trusted, distrusted = set(), []
    for row in rows:
        if causes := _causes_of_block(row):
            distrusted.append(row)
        for finding in row.findings:
            id, value = finding.rule.id, finding.evidence
            # An address that is given to a program has a host to allow. A run-time value has none.
            if id == UNCERTAIN_RULE and not item_error(Section.HOSTS, value):
                id = BREACH_RULES[Section.HOSTS]
            users[id][value].add(one_line(row.name)[:_MAX_NAME_LENGTH])
            if not any(value == cause.act or overlaps(finding, cause) for cause in causes):
                trusted.add((id, value))
    lines = [_HEAD]
    for section, id in BREACH_RULES.items():
        listed = [
            _item(section, value, sorted(users[id][value]), (id, value) in trusted)
            for value in sorted(users[id], key=lambda value: (value.lower(), value))
        ]
        allow = "\n".join(["allow = [", *listed, "]"]) if listed else "allow = []"
        lines += f"[{section}]", allow, ""
    return Draft(escape_ci_commands_in_json("\n".join(lines).rstrip() + "\n" + _TAIL), distrusted)


def _causes_of_block(row: Row) -> list[Finding]:
    """Its grave findings, if it is blocked even without a policy."""
    others = [finding for finding in row.findings if finding.rule.category != POLICY]
    is_blocked = compute_verdict(others).is_blocked
    return [finding for finding in others if is_blocked and finding.severity >= Severity.HIGH]


def _item(section: Section, value: str, names: Sequence[str], is_trusted: bool) -> str:
    """One line of a list. It is a comment if the item should not be allowed unread."""
    more = f" and {len(names) - _MAX_NAMES:,} more" if names[_MAX_NAMES:] else ""
    comment, warning = ", ".join(names[:_MAX_NAMES]) + more, ""
    if section is not Section.HOSTS:
        value = value.replace("*", "\\*")
    elif value.startswith("*."):
        comment = f"the subdomain is chosen at run time; {comment}"
    if not is_trusted:
        warning = "blocked"
    elif item_error(section, value):
        warning = "not a valid item"
    # JSON's escapes are TOML's too. Invisible characters are spelled out for the reader.
    text = json.dumps(value, ensure_ascii=False)
    text = "".join(c if c.isprintable() else f"\\U{ord(c):08X}" for c in text)
    return f"  # {text},  # {warning}: {comment}" if warning else f"  {text},  # {comment}"

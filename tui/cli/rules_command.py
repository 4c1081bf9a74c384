"""The `rules` command: the list of rules, one rule explained, and the rule reference."""

import sys
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby
from pathlib import Path

from skillscan_tui.analyzers.matching.catalog import records
from skillscan_tui.analyzers.matching.schema import Example, RuleRecord
from skillscan_tui.analyzers.matching.user_rules import user_rules
from skillscan_tui.analyzers.registry import BUILT_IN
from skillscan_tui.engine.config.loader import load_settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.reports.json_text import dumps
from skillscan_tui.engine.reports.markdown_text import advice
from skillscan_tui.engine.reports.terminal_layout import (
    BOLD,
    CYAN,
    DIM,
    SEVERITY_STYLES,
    TerminalLayout,
)
from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.tui.cli import streams

_EXAMPLES = 2
_EXAMPLE_LINES = 8
_ADVISORY = "It is a matter of quality, and never blocks a skill."
_PREFACE = """# Rule reference

Generated from the rule files by `skillscan-tui rules -f markdown`. The severity given is the
usual one: a finding's own follows its evidence. `skillscan-tui rules ID` adds examples.
"""


def run(id: str | None, form: str, paths: tuple[Path, ...]) -> None:
    own = user_rules(load_settings({"rules": paths or None})).records
    known = in_order([*records().values(), *own])
    chosen = _matching(id, known) if id else known
    page = streams.page_for(sys.stdout)
    if form == "json":
        lines = iter([dumps([_fields(record) for record in chosen], indent=2)])
    elif form == "markdown":
        lines = reference(chosen)
    elif id and len(chosen) == 1:
        lines = _explanation(page, chosen[0])
    else:
        lines = _listing(page, chosen)
    streams.write_stdout((f"{line}\n" for line in lines), utf8=form != "terminal")


def in_order(known: Sequence[RuleRecord]) -> list[RuleRecord]:
    """As the analyzers are listed, with the user's own rules last."""
    ranks = {spec.id: rank for rank, spec in enumerate(BUILT_IN)}
    return sorted(known, key=lambda record: ranks.get(record.family, len(ranks)))


def reference(chosen: Sequence[RuleRecord]) -> Iterator[str]:
    yield _PREFACE.rstrip()
    for family, members in groupby(chosen, lambda record: record.family):
        yield f"\n## `{family}`"
        for rule in (record.rule for record in members):
            yield f"\n### {rule.id}: {advice(rule.title)}\n"
            yield f"**{rule.severity.name}.** {advice(rule.why)}" + f" {_ADVISORY}" * rule.advisory
            yield f"\n**Fix:** {advice(rule.fix)}"


def _matching(id: str, known: Sequence[RuleRecord]) -> list[RuleRecord]:
    def plain(name: str) -> str:
        return "".join(filter(str.isalnum, name.lower()))

    # SARIF reports name a rule as "P1/low".
    wanted = plain(id.partition("/")[0])
    if found := [r for r in known if wanted in (plain(r.rule.id), plain(r.family))]:
        return found
    names = {plain(name): name for r in known for name in (r.rule.id, r.family)}
    close = [names[name] for name in get_close_matches(wanted, names)]
    hint = f"did you mean {' or '.join(close)}?" if close else "`skillscan-tui rules` lists them"
    raise ScanError(f"there is no rule or analyzer {id!r}; {hint}")


def _fields(record: RuleRecord) -> dict[str, object]:
    rule = record.rule
    return {
        "id": rule.id,
        "title": rule.title,
        "category": rule.category,
        "analyzer": record.family,
        "severity": rule.severity.name,
        "advisory": rule.advisory,
        "explanation": rule.why,
        "remediation": rule.fix,
    }


def _listing(page: TerminalLayout, chosen: Sequence[RuleRecord]) -> Iterator[str]:
    column = max(len(record.rule.id) for record in chosen)
    for family, members in groupby(chosen, lambda record: record.family):
        yield page.paint(family, BOLD)
        for rule in (record.rule for record in members):
            severity = (f"{rule.severity.name:<10}", SEVERITY_STYLES[rule.severity])
            yield from page.hang((f"  {rule.id:<{column}}  ", ""), severity, text=rule.title)
        yield ""
    yield page.paint("`skillscan-tui rules ID` explains one.", DIM)


def _explanation(page: TerminalLayout, record: RuleRecord) -> Iterator[str]:
    rule = record.rule
    yield from page.hang((f"{rule.id}  ", BOLD), text=rule.title, style=BOLD)
    severity = page.paint(rule.severity.name, SEVERITY_STYLES[rule.severity])
    yield f"Usually {severity}, from the analyzer {record.family}."
    why = rule.why + f" {_ADVISORY}" * rule.advisory
    for heading, text in (("Why it matters", why), ("How to fix", rule.fix)):
        yield from ("", page.paint(heading, BOLD), *page.field(2, "", text))
    for heading, examples in (("Flags", record.flags), ("Passes", record.passes)):
        if examples:
            yield from ("", page.paint(heading, BOLD))
        for example in examples[:_EXAMPLES]:
            yield from _example(page, example)


def _example(page: TerminalLayout, example: Example) -> Iterator[str]:
    for path, text in example.items():
        yield "  " + page.paint(escape_invisible(path), CYAN)
        lines = [escape_invisible(line.expandtabs(4)) for line in text.strip("\n").split("\n")]
        for line in lines[:_EXAMPLE_LINES] + ["…"] * (len(lines) > _EXAMPLE_LINES):
            yield page.paint("  │ ", DIM) + line

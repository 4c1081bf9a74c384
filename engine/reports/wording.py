"""What the formats say in common, so that they say it alike. The text here is not yet made safe."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.decision import Decision
from skillscan_tui.engine.model.finding import Basis, Confidence, Finding, Place, Reach
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.summary import Summary

# How many entries of a long list a person is shown, unless they ask for all.
_BRIEF = 12
# How many of a skill's findings the terminal and Markdown reports list.
MAX_LISTED = 1000
_REACH = {
    Reach.AUTOMATIC: "It runs by itself.",
    Reach.INSTRUCTED: "The agent is told to do it.",
    Reach.BUNDLED: "It could run, but nothing leads to it.",
    Reach.MENTIONED: "It is only mentioned.",
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def file_and_line(place: Place) -> str:
    return f"{place.file}:{place.line}"


def recommendation(row: Row) -> str:
    return row.verdict.recommendation.replace("_", " ")


def split_by_detail(rows: Sequence[Row], options: ReportOptions) -> tuple[list[Row], list[Row]]:
    """The skills to show in full, and those that get a line."""

    def is_full(row: Row) -> bool:
        asked = options.verbose or options.single or (options.show_suppressed and row.suppressed)
        return bool(asked) or row.verdict.recommendation is not Recommendation.SAFE

    return [row for row in rows if is_full(row)], [row for row in rows if not is_full(row)]


def totals(summary: Summary) -> list[str]:
    tallies = {
        "blocked": summary.blocked,
        "caution": summary.caution,
        "safe": summary.safe,
        "incomplete": summary.incomplete,
    }
    parts = [count(summary.skills, "skill"), *(f"{n:,} {word}" for word, n in tallies.items() if n)]
    return parts + [count(summary.suppressed, "suppressed finding")] * bool(summary.suppressed)


def analysis_method(of: Row | Summary) -> str:
    if of.llm_answered:
        return "Static analysis and an LLM."
    if of.llm_requested:
        return "Static analysis only: an LLM was asked for and gave no answer."
    return "Static analysis only: no LLM took part."


def scan_exclusions(rows: Sequence[Row], options: ReportOptions) -> list[str]:
    """What the scan as a whole left out, which a SAFE skill's one line does not show."""
    lines = ledger_lines(options.left_out, options.verbose)
    unchosen = {a: None for row in rows for a, cell in row.cells.items() if not cell.chosen}
    if unchosen:
        names = ", ".join(shortened(list(unchosen), options.verbose))
        lines.append(f"{count(len(unchosen), 'analyzer')} left out by choice: {names}")
    return lines


def skipped_paths(row: Row) -> list[LedgerEntry]:
    return [entry for entry in row.ledger if entry.file and entry.status is Status.SKIPPED]


def count_by_severity(row: Row) -> str:
    """A skill in a few words, such as "1 medium, 2 low, 1 suppressed"."""
    severities = Counter(finding.severity.name.lower() for finding in row.open_findings)
    tallies = {**severities, "suppressed": len(row.suppressed), "omitted": row.omitted}
    parts = [f"{number:,} {word}" for word, number in tallies.items() if number]
    if row.notices:
        parts.append(count(len(row.notices), "notice"))
    if skipped := len(skipped_paths(row)):
        parts.append(f"{count(skipped, 'path')} left out")
    return ", ".join(parts)


def describe_decision(decision: Decision) -> str:
    ruling = decision.ruling.replace("_", " ")
    text = f"{ruling} ({decision.origin})" + (f": {decision.reason}" if decision.reason else "")
    return f"changed since review, so open again; was {text}" if decision.lapsed else text


def confidence_level(finding: Finding) -> str:
    return Confidence.nearest(finding.confidence).name.lower()


def explanation(finding: Finding) -> str:
    """How a finding is known, what makes it run, and what raised or lowered it."""
    if finding.basis is Basis.PROVEN:
        basis = "Traced through the code" if finding.steps else "Proven"
    else:
        basis = "Inferred from wording" if finding.reach else "Inferred"
    known = f"{basis}, with {confidence_level(finding)} confidence."
    reach = finding.reached_by or (_REACH[finding.reach] if finding.reach else "")
    return " ".join(filter(None, [known, reach, *finding.adjustments]))


def remarks(row: Row, finding: Finding) -> list[tuple[str, str]]:
    """What there is to say of a finding beside its source and its rule, as (label, text)."""
    said = []
    if evidence := decoded_evidence(finding):
        said.append(("Reads as", evidence))
    if opinion := row.opinions.get(finding.fingerprint):
        stance = "confirms" if opinion.confirmed else "doubts"
        said.append(("Review", f"the LLM {stance} it: {opinion.reason}"))
    if decision := row.decisions.get(finding.fingerprint):
        said.append(("Decision", describe_decision(decision)))
    return said


def decoded_evidence(finding: Finding) -> str:
    """The evidence, if the source does not plainly show it: decoded, unmasked or joined."""

    def letters(text: str) -> str:
        """Spacing and Markdown's marks hide nothing."""
        return "".join(text.lower().replace("`", "").replace("*", "").split())

    start = letters(finding.evidence).rstrip("…")[:100]
    shown = any(start in letters(place.text) for place in (finding.place, *finding.steps))
    return "" if shown else finding.evidence


def evidence_places(finding: Finding) -> tuple[Place, ...]:
    """The places to show: a flow's steps, and the finding's own if it is not one of them."""
    own = finding.place
    among = any((step.file, step.line) == (own.file, own.line) for step in finding.steps)
    return finding.steps if among else (*finding.steps, own)


def merge_same_line(places: Iterable[Place]) -> Iterator[Place]:
    """Neighbours on one line are shown once, with all their labels and a span over them all."""
    for _, group in groupby(places, lambda place: (place.file, place.line, place.text)):
        alike = list(group)
        mark = min(place.mark[0] for place in alike), max(place.mark[1] for place in alike)
        label = ", ".join(dict.fromkeys(place.label for place in alike if place.label))
        yield replace(min(alike, key=lambda place: place.column), mark=mark, label=label)


def notices(row: Row) -> list[str]:
    said = list(row.notices)
    if row.changed_since_approval:
        said.append("Changed since it was approved.")
    return said


def listed_findings(row: Row, findings: Sequence[Finding]) -> tuple[Sequence[Finding], str]:
    """The findings to show a person, undecided ones before others, and a sentence on the rest."""
    if len(findings) <= MAX_LISTED:
        return findings, ""
    ranked = sorted(findings, key=lambda finding: not row.is_undecided(finding))
    rest = count(len(findings) - MAX_LISTED, "more finding")
    shown = sorted(ranked[:MAX_LISTED], key=lambda finding: finding.order)
    return shown, f"{rest} left out of this list. The JSON report has them all."


def left_out(row: Row) -> list[LedgerEntry]:
    """What was not analysed and leaves the skill complete."""
    return [e for e in row.ledger if e.status is Status.SKIPPED or (e.file and not e.status.is_gap)]


def ledger_lines(entries: Iterable[LedgerEntry], verbose: bool) -> list[str]:
    """A line for each reason, since one cause often stops many files or analyzers."""
    subjects: dict[str, dict[str, None]] = {}
    for entry in entries:
        subjects.setdefault(entry.reason, {})[entry.file or entry.step] = None
    lines = [
        f"{', '.join(shortened(list(names), verbose))}: {reason}"
        for reason, names in subjects.items()
    ]
    return shortened(lines, verbose)


def capabilities_by_kind(row: Row) -> dict[CapabilityKind, list[Capability]]:
    """The capability card, with every kind, in the order of its headings."""
    kinds: dict[CapabilityKind, list[Capability]] = {kind: [] for kind in CapabilityKind}
    for capability in row.capabilities:
        kinds[capability.kind].append(capability)
    return kinds


def shortened(items: list[str], verbose: bool) -> list[str]:
    if verbose or len(items) <= _BRIEF:
        return items
    return [*items[:_BRIEF], f"and {len(items) - _BRIEF:,} more"]

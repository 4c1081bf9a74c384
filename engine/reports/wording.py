"""The phrases and the choices of what to list that all report formats and the workbench share.

Nothing here is escaped. Each format escapes the text for its own medium.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.decision import Decision
from skillscan_tui.engine.model.finding import Basis, Confidence, Finding, Place, Reach
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.policy import POLICY
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import InstallState, UnitKind
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.policy_summary import policy_lines
from skillscan_tui.engine.reports.summary import ScanSummary
from skillscan_tui.engine.reports.unit_counts import count_kinds, describe_units, kind_noun
from skillscan_tui.engine.text.phrases import pluralize

# How many items of a long list are shown without --verbose.
_MAX_LIST_ITEMS = 12
# How many of a skill's findings the terminal and Markdown reports list.
MAX_LISTED_FINDINGS = 1000
_REACH_SENTENCES = {
    Reach.AUTOMATIC: "It runs by itself.",
    Reach.INSTRUCTED: "The agent is told to do it.",
    Reach.BUNDLED: "It could run, but nothing leads to it.",
    Reach.MENTIONED: "It is only mentioned.",
}


def truncate_list(items: list[str], verbose: bool) -> list[str]:
    """The first few `items` and then "and N more", or all of them if `verbose`."""
    if verbose or len(items) <= _MAX_LIST_ITEMS:
        return items
    return [*items[:_MAX_LIST_ITEMS], f"and {len(items) - _MAX_LIST_ITEMS:,} more"]


def as_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def file_and_line(place: Place) -> str:
    return f"{place.file}:{place.line}"


# The whole scan


def summary_totals(summary: ScanSummary) -> list[str]:
    """The parts of a report's first line, such as ["3 skills", "1 blocked", "2 safe"]."""
    tallies = {
        "blocked": len(summary.blocked),
        "caution": len(summary.caution),
        f"safe{through_acceptance(summary.by_acceptance)}": len(summary.safe),
        "rejected": len(summary.rejected),
        "incomplete": len(summary.incomplete),
    }
    parts = [
        describe_units(summary.units),
        *(f"{n:,} {word}" for word, n in tallies.items() if n),
    ]
    if summary.suppressed:
        parts.append(pluralize(summary.suppressed, "suppressed finding"))
    if summary.dismissed:
        parts.append(f"{pluralize(summary.dismissed, 'finding')} dismissed by the LLM")
    return parts


def through_acceptance(count: int) -> str:
    """The words after a count of safe units, if `count` of them rest on accepted risks."""
    return f" ({count:,} through accepted risks)" if count else ""


def analysis_method(scanned: Row | ScanSummary) -> str:
    """A sentence on whether an LLM took part."""
    if scanned.llm_answered:
        return "Static analysis and an LLM."
    if scanned.llm_failed:
        return "Static analysis only: an LLM was asked for and gave no answer."
    if scanned.llm_requested:
        return "Static analysis only: the LLM had nothing to read."
    if scanned.outside_llm_scope:
        return "Static analysis only: outside the LLM's scope."
    return "Static analysis only: no LLM took part."


def scan_exclusions(rows: Sequence[Row], options: ReportOptions) -> list[str]:
    """Lines on the policy, and on the skills and analyzers that the whole scan left out.

    They go at the top of a report, because a SAFE skill's brief entry does not show them.
    """
    lines = [*policy_lines(rows), *ledger_lines(options.left_out, options.verbose)]
    deselected = dict.fromkeys(
        analyzer for row in rows for analyzer, cell in row.cells.items() if not cell.chosen
    )
    if deselected:
        names = ", ".join(truncate_list(list(deselected), options.verbose))
        lines.append(f"{pluralize(len(deselected), 'analyzer')} left out by choice: {names}")
    return lines + llm_scope_lines(rows, options.verbose)


def llm_scope_lines(rows: Sequence[Row], verbose: bool = False) -> list[str]:
    """A line on the units that are outside the LLM's scope, if there are any."""
    if not (unread := [row for row in rows if row.outside_llm_scope]):
        return []
    names = ", ".join(truncate_list([row.name for row in unread], verbose))
    units = count_kinds([row.ref for row in unread])
    return [f"Outside the LLM's scope, so not read by it: {units} ({names})"]


def split_by_detail(rows: Sequence[Row], options: ReportOptions) -> tuple[list[Row], list[Row]]:
    """The units to show in full, and those to show in brief. Units that are not in use go last."""

    def is_full(row: Row) -> bool:
        requested = (
            options.verbose or options.single or (options.show_suppressed and row.suppressed)
        )
        return (
            bool(requested or row.rejection or row.dismissed)
            or row.verdict.recommendation is not Recommendation.SAFE
        )

    rows = sorted(rows, key=lambda row: row.ref.state is not InstallState.ACTIVE)
    return [row for row in rows if is_full(row)], [row for row in rows if not is_full(row)]


# One skill


def verdict_label(recommendation: Recommendation, is_personal: bool = False) -> str:
    """A recommendation in words. The user's own settings are not something to install."""
    if is_personal and recommendation is Recommendation.DO_NOT_INSTALL:
        return "UNSAFE"
    return recommendation.replace("_", " ")


def recommendation_label(row: Row) -> str:
    return verdict_label(row.verdict.recommendation, row.ref.personal)


def unit_labels(row: Row) -> list[str]:
    """A unit's kind, unless it is a skill or a plain file, and whether it is disabled or stale."""
    kind = [] if row.ref.kind in (UnitKind.SKILL, UnitKind.FILE) else [kind_noun(row.ref)]
    return kind + ([] if row.ref.state is InstallState.ACTIVE else [row.ref.state.value])


def provenance(row: Row, parent: Row | None) -> str:
    """Sentences on what brings a unit and where it came from. Empty if neither is known."""
    sentences = []
    if parent:
        sentences.append(f"It comes with the {kind_noun(parent.ref)} {parent.name}.")
    if (row.policy or (parent and row.ref.temporary)) and row.info and row.complete:
        sentences.append(f"Digest: {row.info.digest}.")
    if row.ref.origin:
        sentences.append(f"Origin: {row.ref.origin}.")
    if row.approval and row.approval.source:
        sentences.append(f"Installed from {row.approval.source}.")
    if row.ref.personal:
        sentences.append("These are your own settings.")
    return " ".join(sentences)


def count_by_severity(row: Row) -> str:
    """A skill's counts, such as "1 medium, 2 low, 1 suppressed"."""
    severities = Counter(finding.severity.name.lower() for finding in row.open_findings)
    tallies = {**severities, "suppressed": len(row.suppressed_by_decision)}
    tallies |= {"dismissed": len(row.dismissed), "omitted": row.omitted}
    parts = [f"{number:,} {word}" for word, number in tallies.items() if number]
    if row.verdict.by_acceptance:
        parts.insert(0, "safe only through accepted risks")
    if row.outside_llm_scope:
        parts.append("not read by the LLM")
    if row.notices:
        parts.append(pluralize(len(row.notices), "notice"))
    if skipped := len(skipped_paths(row)):
        parts.append(f"{pluralize(skipped, 'path')} left out")
    return ", ".join(parts)


def notices(row: Row) -> list[str]:
    """Caveats about a skill that do not make it incomplete."""
    sentences = list(row.notices)
    if row.changed_since_approval:
        sentences.append("Changed since it was approved.")
    return sentences


def limit_findings(row: Row, findings: Sequence[Finding]) -> tuple[Sequence[Finding], str]:
    """The findings to list, and a note on how many are not listed ("" if all are).

    If there are too many, undecided findings are kept in preference to decided ones.
    """
    if len(findings) <= MAX_LISTED_FINDINGS:
        return findings, ""
    ranked = sorted(findings, key=lambda finding: not row.is_undecided(finding))
    overflow = pluralize(len(findings) - MAX_LISTED_FINDINGS, "more finding")
    shown = sorted(ranked[:MAX_LISTED_FINDINGS], key=lambda finding: finding.order)
    return shown, f"{overflow} left out of this list. The JSON report has them all."


def capabilities_by_kind(row: Row) -> dict[CapabilityKind, list[Capability]]:
    """A skill's capabilities grouped by kind. Every kind is present, in display order."""
    kinds: dict[CapabilityKind, list[Capability]] = {kind: [] for kind in CapabilityKind}
    for capability in row.capabilities:
        kinds[capability.kind].append(capability)
    return kinds


# Coverage


def skipped_paths(row: Row) -> list[LedgerEntry]:
    return [entry for entry in row.ledger if entry.file and entry.status is Status.SKIPPED]


def left_out_entries(row: Row) -> list[LedgerEntry]:
    """The ledger entries for work that was not done but does not make the skill incomplete."""
    return [e for e in row.ledger if e.status is Status.SKIPPED or (e.file and not e.status.is_gap)]


def subjects_by_reason(entries: Iterable[LedgerEntry]) -> dict[str, list[str]]:
    """The files or steps that each reason affects, since one often affects many."""
    subjects: dict[str, dict[str, None]] = {}
    for entry in entries:
        subjects.setdefault(entry.reason, {})[entry.file or entry.step] = None
    return {reason: list(names) for reason, names in subjects.items()}


def ledger_lines(entries: Iterable[LedgerEntry], verbose: bool) -> list[str]:
    """Ledger entries as one line per reason."""
    lines = [
        f"{', '.join(truncate_list(names, verbose))}: {reason}"
        for reason, names in subjects_by_reason(entries).items()
    ]
    return truncate_list(lines, verbose)


# One finding


def confidence_level(finding: Finding) -> str:
    return Confidence.nearest(finding.confidence).name.lower()


def describe_grading(finding: Finding) -> str:
    """Sentences on a finding's basis and confidence, its reach, and changes to its severity."""
    if finding.basis is Basis.PROVEN:
        basis = "Traced through the code" if finding.steps else "Proven"
    else:
        basis = "Inferred from wording" if finding.reach else "Inferred"
    basis_sentence = f"{basis}, with {confidence_level(finding)} confidence."
    reach = finding.reached_by or (_REACH_SENTENCES[finding.reach] if finding.reach else "")
    return " ".join(filter(None, [basis_sentence, reach, *finding.adjustments]))


def finding_remarks(row: Row, finding: Finding) -> list[tuple[str, str]]:
    """A finding's decoded evidence, LLM review and decision, if any, as (label, text) pairs."""
    pairs = []
    if finding.rule.category != POLICY and (evidence := _decoded_evidence(finding)):
        pairs.append(("Reads as", evidence))
    if opinion := row.opinions.get(finding.fingerprint):
        stance = "confirms" if opinion.confirmed else "doubts"
        stance = "dismisses" if row.is_dismissed(finding) else stance
        pairs.append(("Review", f"The LLM {stance} it: {opinion.reason}"))
    if kept_because := row.kept_because(finding):
        pairs.append(("Not dismissed", f"Because {kept_because}."))
    if decision := row.decisions.get(finding.fingerprint):
        text = describe_decision(decision)
        pairs.append(("Decision", text[0].upper() + text[1:]))
    return pairs


def dismissed_heading(row: Row) -> str:
    return f"{pluralize(len(row.dismissed), 'finding')} that the LLM review dismissed"


def describe_dismissal(row: Row, finding: Finding) -> str:
    subject = f"{finding.severity.name} {finding.rule.id} at {file_and_line(finding.place)}"
    reason = row.opinions[finding.fingerprint].reason
    return f"The LLM review dismissed {subject} ({finding.title}): {reason}"


def describe_decision(decision: Decision) -> str:
    ruling = decision.ruling.replace("_", " ")
    text = f"{ruling} ({decision.origin})" + (f": {decision.reason}" if decision.reason else "")
    return f"changed since review, so open again; was {text}" if decision.lapsed else text


def _decoded_evidence(finding: Finding) -> str:
    """The evidence if it was decoded, normalized or joined, or "" if the source shows it."""

    def normalize(text: str) -> str:
        # Differences in case, spacing and Markdown emphasis hide nothing from a reader.
        return "".join(text.lower().replace("`", "").replace("*", "").split())

    start = normalize(finding.evidence).rstrip("…")[:100]
    is_in_source = any(start in normalize(place.text) for place in (finding.place, *finding.steps))
    return "" if is_in_source else finding.evidence


def evidence_places(finding: Finding) -> tuple[Place, ...]:
    """The places to show: a flow's steps, then the finding's place unless a step is on its line."""
    place = finding.place
    is_step = any((step.file, step.line) == (place.file, place.line) for step in finding.steps)
    return finding.steps if is_step else (*finding.steps, place)


def merge_same_line(places: Iterable[Place]) -> Iterator[Place]:
    """Merge consecutive places on one line into one, with all their labels and a combined span."""
    for _, group in groupby(places, lambda place: (place.file, place.line, place.text)):
        same_line = list(group)
        mark = min(place.mark[0] for place in same_line), max(place.mark[1] for place in same_line)
        label = ", ".join(dict.fromkeys(place.label for place in same_line if place.label))
        yield replace(min(same_line, key=lambda place: place.column), mark=mark, label=label)

"""`Row`: one skill's line in the result table, with a `Cell` for each analyzer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.model.capability import Capability, unique_capabilities
from skillscan_tui.engine.model.cell import Cell, CellState
from skillscan_tui.engine.model.decision import Allowance, Approval, Decision, Rejection, Ruling
from skillscan_tui.engine.model.dismissal import obstacles, tampering
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.policy import Policy
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.result import Opinion, Result, references_in
from skillscan_tui.engine.model.skill import SkillInfo, SkillRef, UnitKind
from skillscan_tui.engine.model.verdict import Recommendation, Verdict, compute_verdict, lower_first


@record
class EditDelta:
    """How the last edit to a skill changed its score and findings."""

    # Of its own files, without its members.
    previous_score: int
    # The fingerprints of the findings that the edit introduced.
    new: frozenset[str]
    fixed: tuple[Finding, ...]


@record
class Members:
    """The state of the units that a unit brings, such as the skills and hooks of a plugin."""

    count: int
    busy: bool
    # The verdict of the worst of them, with its name in the reason. None until one has a verdict.
    worst: Verdict | None
    # The verdict of one that is SAFE only through accepted risks, if any is.
    by_acceptance: Verdict | None = None
    # True while one of them, at any depth, has no verdict.
    unread: bool = False


@dataclass(frozen=True)
class Row:
    """Everything known about one skill: each analyzer's result, triage decisions and the verdict.

    A row is immutable. The engine replaces it on each change, so read `Scanner.rows` again for the
    current one.
    """

    ref: SkillRef
    # By analyzer id, in the registry's order. LLM passes are absent while the LLM is off.
    cells: Mapping[str, Cell]
    # None until the skill is loaded, and if it could not be.
    info: SkillInfo | None = None
    # ISO 8601, in UTC.
    scanned_at: str = ""
    # Triage decisions, by finding fingerprint.
    decisions: Mapping[str, Decision] = field(default_factory=dict)
    approval: Approval | None = None
    # None until a rescan finds that the files have changed.
    delta: EditDelta | None = None
    # None if it brings no other unit.
    members: Members | None = None
    # For a file in a plugin's folder: that plugin, once it is loaded.
    plugin: tuple[SkillRef, SkillInfo] | None = None
    rejection: Rejection | None = None
    allowance: Allowance | None = None
    # The policy that it is judged by.
    policy: Policy | None = None

    @property
    def id(self) -> str:
        """The skill's unique id: its real path, or its URL and the path within."""
        return self.ref.id

    @property
    def name(self) -> str:
        """The skill's name, or its folder's or file's name if it has not been loaded."""
        return self.info.name if self.info else self.ref.path.name

    @cached_property
    def busy(self) -> bool:
        """Whether any analyzer is queued or running for this unit or for one of its members."""
        if self.members and self.members.busy:
            return True
        return any(cell.state is not CellState.DONE for cell in self.cells.values())

    @cached_property
    def static_done(self) -> bool:
        """Whether every static analyzer has finished."""
        static = (cell for cell in self.cells.values() if cell.spec.stage is Stage.STATIC)
        return all(cell.state is CellState.DONE for cell in static)

    @property
    def static_results(self) -> list[Result]:
        """The static analyzers' results, without stale ones."""
        static = (cell for cell in self.cells.values() if cell.spec.stage is Stage.STATIC)
        return [cell.result for cell in static if cell.result and not cell.stale]

    @property
    def results(self) -> list[Result]:
        """The result of every analyzer that has one, including stale results."""
        return [cell.result for cell in self.cells.values() if cell.result]

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """All findings, both open and suppressed, most severe first."""
        found = (finding for result in self.results for finding in result.findings)
        return tuple(sorted(found, key=lambda finding: finding.order))

    @property
    def omitted(self) -> int:
        """The number of findings dropped before triage. If not 0, the skill is incomplete."""
        return sum(result.omitted for result in self.results)

    def is_undecided(self, finding: Finding) -> bool:
        """Whether the finding has no triage decision, or only one that has lapsed."""
        decision = self.decisions.get(finding.fingerprint)
        return decision is None or decision.lapsed

    def suppresses(self, finding: Finding) -> bool:
        """Whether the finding is accepted, marked as a false alarm, or dismissed."""
        decision = self.decisions.get(finding.fingerprint)
        return decision.suppresses if decision else self.is_dismissed(finding)

    def is_dismissed(self, finding: Finding) -> bool:
        """Whether the LLM review's doubt takes the finding out of the verdict."""
        opinion = self.opinions.get(finding.fingerprint)
        return opinion is not None and not opinion.confirmed and not self.kept_because(finding)

    def kept_because(self, finding: Finding) -> str:
        """Why a finding that the review doubts is not dismissed. "" for any other finding."""
        opinion = self.opinions.get(finding.fingerprint)
        if opinion is None or opinion.confirmed:
            return ""
        if finding.fingerprint in self.decisions:
            return "it has a decision"
        return opinion.kept_because or self._dismissal_obstacle

    def without_dismissals(self, cause: str) -> "Row":
        """The row with each dismissed finding kept, for this cause."""
        cells = dict(self.cells)
        for analyzer, cell in self.cells.items():
            if cell.result and cell.result.opinions:
                kept = (
                    replace(o, kept_because=o.kept_because or cause) for o in cell.result.opinions
                )
                cells[analyzer] = replace(cell, result=replace(cell.result, opinions=tuple(kept)))
        return replace(self, cells=cells)

    @cached_property
    def _dismissal_obstacle(self) -> str:
        return next(obstacles(self.cells.values(), self.decisions), "")

    @cached_property
    def open_findings(self) -> tuple[Finding, ...]:
        """The findings that count towards the verdict (those not suppressed), most severe first."""
        return tuple(finding for finding in self.findings if not self.suppresses(finding))

    @property
    def suppressed(self) -> tuple[Finding, ...]:
        """The findings that do not count towards the verdict, most severe first."""
        return tuple(finding for finding in self.findings if self.suppresses(finding))

    @property
    def suppressed_by_decision(self) -> tuple[Finding, ...]:
        """The findings that are accepted or marked as false alarms, most severe first."""
        suppressed = self.suppressed if self.decisions else ()
        return tuple(finding for finding in suppressed if finding.fingerprint in self.decisions)

    @cached_property
    def dismissed(self) -> tuple[Finding, ...]:
        """The findings that the LLM review has dismissed, most severe first."""
        return tuple(filter(self.is_dismissed, self.findings)) if self.opinions else ()

    @cached_property
    def capabilities(self) -> tuple[Capability, ...]:
        """What the skill can do, sorted by kind, then highest weight first, then by value."""
        return unique_capabilities(
            entry for result in self.results for entry in result.capabilities
        )

    @cached_property
    def opinions(self) -> Mapping[str, Opinion]:
        """The LLM review's opinions, by finding fingerprint."""
        return {o.fingerprint: o for result in self.results for o in result.opinions}

    @property
    def ledger(self) -> tuple[LedgerEntry, ...]:
        """Coverage notes on work that was not simply completed: the loader's, then analyzers'."""
        entries = list(self.info.ledger if self.info else ())
        for step, cell in self.cells.items():
            result = cell.result
            if result is None:
                continue
            if cell.stale:
                entries.append(LedgerEntry(Status.PARTIAL, "stale: the files changed", step=step))
            elif result.ledger:
                entries += result.ledger
                if result.status.is_gap and not any(e.status.is_gap for e in result.ledger):
                    entries.append(LedgerEntry(result.status, result.reason, step=step))
            elif result.status is not Status.COMPLETED:
                entries.append(LedgerEntry(result.status, result.reason, step=step))
        return tuple(entries)

    @cached_property
    def gaps(self) -> tuple[LedgerEntry, ...]:
        """The ledger entries that make the skill incomplete: partial and failed work."""
        return tuple(entry for entry in self.ledger if entry.status.is_gap)

    @property
    def complete(self) -> bool:
        """Whether the skill was fully analysed: every analyzer has a result, and no gap exists."""
        return not self.gaps and all(cell.result for cell in self.cells.values())

    @cached_property
    def llm_requested(self) -> bool:
        """Whether the LLM is on, and this unit is in its scope."""
        has_passes = any(cell.spec.stage.uses_llm for cell in self.cells.values())
        return has_passes and not self.outside_llm_scope

    @cached_property
    def outside_llm_scope(self) -> bool:
        """Whether the LLM is on, and was not asked to read this unit."""
        return not all(cell.in_scope for cell in self.cells.values())

    @property
    def llm_answered(self) -> bool:
        """Whether a model gave a usable answer for at least one batch of this skill."""
        return any(c.status is Status.COMPLETED for r in self.results for c in r.calls)

    @property
    def llm_failed(self) -> bool:
        """Whether an LLM analyzer has no complete, current result."""
        return any(cell.is_incomplete for cell in self.cells.values() if cell.spec.stage.uses_llm)

    @property
    def has_unchecked_prose(self) -> bool:
        """Whether it is not in English, and no LLM has read it."""
        return bool(self.info and self.info.language != "en" and not self.llm_answered)

    @property
    def notices(self) -> tuple[str, ...]:
        """Caveats to show with the verdict. They do not make the skill incomplete."""
        notices = []
        if self.has_unchecked_prose:
            notices.append(
                "Not in English and scanned without an LLM: its prose got only partial checks."
            )
        if self.ref.kind is UnitKind.MARKETPLACE and references_in(self.static_results):
            notices.append(
                "Its remote plugins are read only with --transitive, or T in the workbench."
            )
        return tuple(notices)

    @property
    def own_rejection(self) -> Rejection | None:
        """Its rejection, unless that is only its plugin's."""
        return None if self.rejection and self.rejection.inherited else self.rejection

    @property
    def is_approved(self) -> bool:
        """Whether the unit is approved as it is now, and not rejected."""
        return not (self.approval is None or self.changed_since_approval or self.rejection)

    @property
    def changed_since_approval(self) -> bool:
        """Whether the skill was approved, and its files differ from the approved ones."""
        if self.approval is None or self.info is None:
            return False
        return self.approval.digest != self.info.digest or bool(self.lost_skills)

    @cached_property
    def lost_skills(self) -> list[str]:
        """The paths of the skills that a plugin had when it was approved, and no longer has."""
        approved = self.approval.skills if self.approval else None
        return sorted(approved.difference(self.ref.nested_units)) if approved else []

    @property
    def new_findings(self) -> tuple[Finding, ...]:
        """The findings that the approved snapshot did not have. Empty if there is none."""
        if self.approval is None or not self.changed_since_approval:
            return ()
        return tuple(f for f in self.findings if f.fingerprint not in self.approval.fingerprints)

    @property
    def new_capabilities(self) -> tuple[Capability, ...]:
        """The capabilities that the approved snapshot did not have. Empty if there is none."""
        if self.approval is None or not self.changed_since_approval:
            return ()
        approved = self.approval.capabilities
        return tuple(c for c in self.capabilities if (c.kind, c.value) not in approved)

    @cached_property
    def verdict(self) -> Verdict:
        """The worse of its own verdict and its members'. Provisional while the row is busy."""
        own, members = self.own_verdict, self.members
        if members is None or members.worst is None:
            return own
        worst = members.worst if members.worst.score > own.score else own
        accepted = own if own.by_acceptance else members.by_acceptance
        if accepted and worst.recommendation is Recommendation.SAFE:
            return replace(accepted, score=worst.score)
        return worst

    @cached_property
    def own_verdict(self) -> Verdict:
        """The score, recommendation and reason of the unit's own files."""
        doubted = {
            key
            for key, opinion in self.opinions.items()
            if not opinion.confirmed and not self._is_confirmed_by_user(key)
        }
        if doubted and tampering(self.cells.values(), self.decisions):
            doubted = set()
        verdict = compute_verdict(self.open_findings, self.describe_gaps(), doubted)
        if count := len(self.dismissed):
            note = f"The LLM review dismissed {count:,} finding{'s' * (count > 1)}."
            verdict = replace(verdict, reason=f"{verdict.reason} {note}")
        accepted = [
            finding
            for finding in self.suppressed_by_decision
            if self.decisions[finding.fingerprint].ruling is Ruling.ACCEPTED
        ]
        if not accepted or verdict.recommendation is not Recommendation.SAFE:
            return verdict
        otherwise = compute_verdict([*self.open_findings, *accepted], "", doubted)
        if otherwise.recommendation is Recommendation.SAFE:
            return verdict
        reason = f"Safe only through accepted risks: {lower_first(otherwise.reason)}"
        return Verdict(verdict.score, reason, by_acceptance=True)

    def _is_confirmed_by_user(self, fingerprint: str) -> bool:
        decision = self.decisions.get(fingerprint)
        return decision is not None and not decision.lapsed and not decision.suppresses

    def describe_gaps(self) -> str:
        """The first gap and a count of the others, for the verdict's reason. "" if none."""
        if not self.gaps:
            return ""
        first, *more = self.gaps
        cell = self.cells.get(first.step)
        if self.info is None:
            return first.reason
        subject = first.file or (cell.spec.title if cell else first.step)
        return f"{subject}: {first.reason}" + (f", and {len(more)} more" if more else "")

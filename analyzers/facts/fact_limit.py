"""Bounds the memory of the facts that come from text. Code has its own budget, in `dataflow`."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from operator import attrgetter
from typing import TypeVar

from skillscan_tui.analyzers.facts.model import ExtractedFacts, Fact
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import SkillFile

T = TypeVar("T")
Extractor = Callable[[SkillFile, Context], ExtractedFacts]

MAX_FACTS = 20_000
# Past the limit, this many more of each sort are kept, so that a flood of one sort hides no other.
_MAX_LATE_FACTS = 20
_KIND_AND_LABEL = attrgetter("kind", "label")


class FactLimit:
    """Keeps one extractor's first `MAX_FACTS` results, and notes a gap if there are more."""

    def __init__(self) -> None:
        self._room = MAX_FACTS
        self._late: Counter[Hashable] = Counter()
        self.ledger: tuple[LedgerEntry, ...] = ()

    def keep(
        self,
        items: Iterable[T],
        file: SkillFile,
        sort_of: Callable[[T], Hashable] = _KIND_AND_LABEL,
    ) -> list[T]:
        """The items from this file that there is room for."""
        kept = []
        for item in items:
            self._room -= 1
            if self._room < 0:
                self._late[sort := sort_of(item)] += 1
                if self._late[sort] > _MAX_LATE_FACTS:
                    self.ledger = self.ledger or (_gap(file),)
                    continue
            kept.append(item)
        return kept

    def extract(self, extractor: Extractor, file: SkillFile, context: Context) -> ExtractedFacts:
        """The facts of one of a skill's files that there is room for."""
        # Past the limit they are not cached, since the cache would hold them all.
        found = context.derived(extractor, file) if self._room > 0 else extractor(file, context)
        self.ledger = self.ledger or found.ledger
        facts = self.keep(found.facts, file)
        if len(facts) == len(found.facts):
            return found
        kept = set(facts)
        return ExtractedFacts(tuple(facts), tuple(f for f in found.flows if f.sink in kept))


def limited_facts(facts: Iterable[Fact], file: SkillFile) -> ExtractedFacts:
    """An extractor's result for one file, within the limit."""
    limit = FactLimit()
    return ExtractedFacts(tuple(limit.keep(facts, file)), ledger=limit.ledger)


def _gap(file: SkillFile) -> LedgerEntry:
    reason = f"over {MAX_FACTS:,} matches in the skill's text, so most later ones were not judged"
    return LedgerEntry(Status.PARTIAL, reason, file.path)

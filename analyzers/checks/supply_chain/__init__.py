"""Checks what a skill installs or ships that is not its own readable code."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from skillscan_tui.analyzers.checks.supply_chain.binaries import binary_facts
from skillscan_tui.analyzers.checks.supply_chain.look_alikes import look_alike, successor
from skillscan_tui.analyzers.facts.collect import SkillFacts
from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.analyzers.parsing.packages.declared import is_lock
from skillscan_tui.analyzers.parsing.packages.inventory import inventory
from skillscan_tui.analyzers.parsing.packages.package import ECOSYSTEMS, OSV_ECOSYSTEMS
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Dependency, Result
from skillscan_tui.engine.model.skill import Skill


def analyze(skill: Skill, context: Context) -> Result:
    facts = context.shared(SkillFacts).facts
    packages = [fact for fact in facts if fact.kind is FactKind.INSTALL and "://" not in fact.value]
    checked = [*binary_facts(skill), *_by_name(packages)]
    checked += () if any(map(is_lock, skill.texts)) else _unpinned(packages)
    dependencies: dict[tuple[str, ...], Dependency] = {}
    ledger = []
    for file in skill.texts:
        found = context.derived(inventory, file)
        for package in (*found.declared, *found.commanded):
            key = package.ecosystem, package.name, package.version
            if package.name and package.ecosystem in OSV_ECOSYSTEMS and key not in dependencies:
                dependencies[key] = Dependency(
                    *key, context.place(file, package.start, package.end)
                )
        if found.problem:
            reason = f"packages not listed: {found.problem}"
            ledger.append(LedgerEntry(Status.PARTIAL, reason, file.path))
    findings = family_findings(context, checked)
    return Result(findings, ledger=tuple(ledger), dependencies=tuple(dependencies.values()))


def _by_name(packages: Sequence[Fact]) -> Iterator[Fact]:
    """`via` becomes the package that was meant, or the one that replaced it."""
    for fact in packages:
        instead = successor(fact.via, fact.value)
        if found := ("abandoned", instead) if instead else look_alike(fact.via, fact.value):
            yield replace(
                fact, kind=FactKind.CHECK, label=found[0], via=found[1], sentence=fact.value
            )


def _unpinned(packages: Sequence[Fact]) -> Iterator[Fact]:
    """One fact a file. Commands in documentation are advice, and are left alone."""
    by_file: defaultdict[str, dict[str, Fact]] = defaultdict(dict)
    for fact in packages:
        is_listed = "declared" in fact.traits or (fact.via in ECOSYSTEMS and not fact.documented)
        if is_listed and "unpinned" in fact.traits and "run" not in fact.traits:
            by_file[fact.file.path][fact.value] = fact
    for names in by_file.values():
        first = next(iter(names.values()))
        yield replace(first, kind=FactKind.CHECK, value=", ".join(names), label="unpinned")

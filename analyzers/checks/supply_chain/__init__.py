"""Checks a skill's supply chain: suspicious or unpinned packages, and bundled binaries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from skillscan_tui.analyzers.checks.supply_chain.binaries import binary_facts
from skillscan_tui.analyzers.checks.supply_chain.package_names import (
    find_imitated_package,
    find_successor,
)
from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.analyzers.parsing.packages.declared import is_lock_file
from skillscan_tui.analyzers.parsing.packages.inventory import package_inventory
from skillscan_tui.analyzers.parsing.packages.package import ECOSYSTEMS, OSV_ECOSYSTEMS
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Dependency, Result
from skillscan_tui.engine.model.skill import Skill


def analyze(skill: Skill, context: Context) -> Result:
    """Reports supply-chain findings, and lists the dependencies for the OSV look-up."""
    facts = context.shared(SkillFacts).facts
    packages = [fact for fact in facts if fact.kind is FactKind.INSTALL and "://" not in fact.value]
    check_facts = [*binary_facts(skill), *_suspicious_name_facts(packages)]
    if not any(map(is_lock_file, skill.texts)):
        check_facts += _unpinned_facts(packages)
    dependencies: dict[tuple[str, ...], Dependency] = {}
    ledger = []
    for file in skill.texts:
        found = context.derived(package_inventory, file)
        for package in (*found.declared, *found.from_commands):
            key = package.ecosystem, package.name, package.version
            if package.name and package.ecosystem in OSV_ECOSYSTEMS and key not in dependencies:
                dependencies[key] = Dependency(
                    *key, context.place(file, package.start, package.end)
                )
        if found.problem:
            reason = f"packages not listed: {found.problem}"
            ledger.append(LedgerEntry(Status.PARTIAL, reason, file.path))
    findings = family_findings(context, check_facts)
    return Result(findings, ledger=tuple(ledger), dependencies=tuple(dependencies.values()))


def _suspicious_name_facts(packages: Sequence[Fact]) -> Iterator[Fact]:
    """Yields facts for abandoned and typosquatted packages.

    In an INSTALL fact `via` is the ecosystem. In the new fact it is the package to use instead.
    """
    for fact in packages:
        if replacement := find_successor(fact.via, fact.value):
            check, suggestion = "abandoned", replacement
        elif imitation := find_imitated_package(fact.via, fact.value):
            check, suggestion = imitation
        else:
            continue
        yield replace(fact, kind=FactKind.CHECK, label=check, via=suggestion, sentence=fact.value)


def _unpinned_facts(packages: Sequence[Fact]) -> Iterator[Fact]:
    """Yields one fact per file that lists its unpinned packages.

    Install commands in documentation are only advice, and are left out.
    """
    by_file: defaultdict[str, dict[str, Fact]] = defaultdict(dict)
    for fact in packages:
        is_listed = "declared" in fact.traits or (fact.via in ECOSYSTEMS and not fact.in_markdown)
        if is_listed and "unpinned" in fact.traits and "run" not in fact.traits:
            by_file[fact.file.path][fact.value] = fact
    for names in by_file.values():
        first = next(iter(names.values()))
        yield replace(first, kind=FactKind.CHECK, value=", ".join(names), label="unpinned")

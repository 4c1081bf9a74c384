"""Judges what a skill installs, downloads or ships that is not its own readable code."""

from collections.abc import Iterator
from dataclasses import replace

from skillscan_tui.analyzers.acts import written_findings
from skillscan_tui.analyzers.parsing.packages.declared import is_lock
from skillscan_tui.analyzers.parsing.packages.inventory import Inventory, inventory
from skillscan_tui.analyzers.parsing.packages.package import ECOSYSTEMS, OSV_ECOSYSTEMS, Package
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.supply_chain.binaries import binary_findings
from skillscan_tui.analyzers.supply_chain.downloads import download_findings
from skillscan_tui.analyzers.supply_chain.names import look_alike, successor
from skillscan_tui.analyzers.supply_chain.origins import Standing, origin_of
from skillscan_tui.analyzers.supply_chain.sources import source_findings, source_grade
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Capability, CapabilityKind, Finding, Severity
from skillscan_tui.engine.ledger import LedgerEntry, Status
from skillscan_tui.engine.result import Dependency, Result
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax
from skillscan_tui.engine.verdict import CONFIDENT

_NAMES_SHOWN = 4


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("supply_chain", context)
    findings = written_findings("supply_chain", context)
    findings += [*download_findings(skill, raiser), *binary_findings(skill, raiser)]
    has_lock = any(map(is_lock, skill.texts))
    ledger = []
    distinct: dict[tuple[str, ...], tuple[SkillFile, Package]] = {}
    for file in skill.texts:
        found = context.derived(inventory, file)
        findings += source_findings(file, raiser)
        findings += () if has_lock else _unpinned(file, found, raiser)
        listed = set(found.declared)
        for package in (*found.declared, *found.commanded):
            if not package.is_locked:
                findings += _judged(file, package, package in listed, raiser)
            key = (package.ecosystem, package.name or package.url, package.version)
            distinct.setdefault(key, (file, package))
        if found.problem:
            ledger.append(
                LedgerEntry(Status.PARTIAL, f"packages not listed: {found.problem}", file.path)
            )
    placed = [(p, context.place(file, p.start, p.end)) for file, p in distinct.values()]
    return Result(
        tuple(_with_no_benefit_of_doubt(findings)),
        tuple(
            Capability(CapabilityKind.PACKAGE, f"{p.name or p.url} ({p.ecosystem})", place)
            for p, place in placed
            if not p.is_locked
        ),
        ledger=tuple(ledger),
        dependencies=tuple(
            Dependency(p.ecosystem, p.name, p.version, place)
            for p, place in placed
            if p.name and p.ecosystem in OSV_ECOSYSTEMS
        ),
    )


def _with_no_benefit_of_doubt(findings: list[Finding]) -> list[Finding]:
    """One look-alike may be a slip or an obscure real package. A plain one among others is not."""
    suspects = [f for f in findings if f.rule.id == "SC6" and f.severity is Severity.HIGH]
    is_one_plain = any(finding.confidence >= CONFIDENT for finding in suspects)
    if len({finding.message for finding in suspects}) < 2 or not is_one_plain:
        return findings
    return [*findings, *(replace(f, severity=Severity.CRITICAL, confidence=0.9) for f in suspects)]


def _unpinned(file: SkillFile, found: Inventory, raiser: Raiser) -> Iterator[Finding]:
    """One finding a file. Commands in documentation are advice, and are left alone."""
    commanded = () if file.path.lower().endswith(".md") else found.commanded
    packages = (*found.declared, *(p for p in commanded if p.ecosystem in ECOSYSTEMS))
    loose = {p.name: p for p in packages if p.name and not p.version and not p.is_run}
    if loose:
        names = list(loose)
        more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
        grade = Grade(Severity.LOW, f"Not pinned: {', '.join(names[:_NAMES_SHOWN])}{more}")
        package = loose[names[0]]
        finding = raiser.at("SC1", file, (package.start, package.end), grade)
        yield replace(finding, particulars=tuple(names))


def _judged(
    file: SkillFile, package: Package, is_declared: bool, raiser: Raiser
) -> Iterator[Finding]:
    span = (package.start, package.end)
    # Inline script metadata is written in comments, and counts all the same.
    weighed = raiser.at if is_declared and file.syntax is Syntax.PYTHON else raiser.in_role
    if package.url:
        origin = origin_of(package.url, raiser.context)
        if origin and origin.standing is not Standing.KNOWN:
            yield weighed("SC10", file, span, source_grade(origin, "a package"))
    elif instead := successor(package.ecosystem, package.name):
        grade = Grade(Severity.LOW, f"{package.name} is abandoned in favour of {instead}")
        yield raiser.at("SC5", file, span, grade)
    elif resemblance := look_alike(package.ecosystem, package.name):
        yield weighed("SC6", file, span, resemblance)

"""Turns OSV's answers into findings."""

import asyncio
from collections.abc import Mapping, Sequence

import httpx

from skillscan_tui.analyzers.checks.advisories.osv import Advisory, Details, Osv, OsvError, Query
from skillscan_tui.analyzers.matching.titles import survey_finding
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Dependency, Result
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.storage.blob_store import BlobStore
from skillscan_tui.engine.storage.folders import cache_folder

_CACHE_BYTES = 64 * 2**20
_TIMEOUT = httpx.Timeout(45, connect=8)
_MALWARE = "MAL-"
# The checks of rules/advisories.toml for OSV's ratings, mildest first.
_RATINGS = ("low", "moderate", "unrated", "high", "critical", "malware")


async def look_up(rows: Sequence[Row], settings: Settings) -> dict[str, Result]:
    wanted = {row.id: [d for result in row.results for d in result.dependencies] for row in rows}
    store = BlobStore(cache_folder() / "osv", _CACHE_BYTES) if settings.cache else None
    # Loading the certificate store would hold up the event loop.
    client = await asyncio.to_thread(httpx.AsyncClient, base_url=settings.osv_url, timeout=_TIMEOUT)
    async with client:
        osv = Osv(client, store)
        answers = await osv.ask(_query(d) for found in wanted.values() for d in found)
        failures = {q: str(a) for q, a in answers.items() if isinstance(a, OsvError)}
        relevant = {q: _relevant(q, a) for q, a in answers.items() if not isinstance(a, OsvError)}
        advisories = list({advisory for found in relevant.values() for advisory in found})
        fetched = await asyncio.gather(*map(osv.details, advisories))
    details = dict(zip(advisories, fetched, strict=True))
    known = {query: {a.id: details[a] for a in found} for query, found in relevant.items()}
    return {id: _result(dependencies, known, failures) for id, dependencies in wanted.items()}


def _query(dependency: Dependency) -> Query:
    return Query(dependency.ecosystem, dependency.name, dependency.version)


def _relevant(query: Query, advisories: list[Advisory]) -> list[Advisory]:
    """With no version OSV lists the flaws of every release, and only malware is worth a word."""
    return [a for a in advisories if query.version or a.id.startswith(_MALWARE)]


def _result(
    dependencies: Sequence[Dependency],
    known: Mapping[Query, Mapping[str, Details | OsvError]],
    failures: Mapping[Query, str],
) -> Result:
    if not dependencies:
        return Result(status=Status.NOT_APPLICABLE, reason="no packages to look up")
    findings = []
    gaps: dict[tuple[str, str], None] = {}
    for dependency in dependencies:
        query = _query(dependency)
        if query in failures:
            gaps[f"{failures[query]}, so packages were not looked up", dependency.place.file] = None
        elif advisories := known[query]:
            findings.append(_finding(dependency, advisories))
            for error in (d for d in advisories.values() if isinstance(d, OsvError)):
                gaps[f"{error}, so advisories were not rated", dependency.place.file] = None
    return Result(tuple(findings), ledger=tuple(LedgerEntry(Status.PARTIAL, *g) for g in gaps))


def _finding(dependency: Dependency, advisories: Mapping[str, Details | OsvError]) -> Finding:
    id = max(advisories, key=lambda id: (_RATINGS.index(_rating(id, advisories[id])), id))
    package = f"{dependency.name} {dependency.version}".strip()
    worst = advisories[id]
    more = f" and {len(advisories) - 1} more" if len(advisories) > 1 else ""
    summary = f": {worst.summary}" if isinstance(worst, Details) and worst.summary else ""
    check, detail = _rating(id, worst), f"{package}, which has {id}{more}{summary}"
    if not dependency.version:
        check, detail = "unpinned_malware", f"{package} unpinned, and a release was malware ({id})"
    evidence = f"{package}: {', '.join(sorted(advisories))}"
    return survey_finding("advisories", check, dependency.place, evidence, detail)


def _rating(id: str, details: Details | OsvError) -> str:
    if id.startswith(_MALWARE):
        return "malware"
    rating = details.database_specific.get("severity") if isinstance(details, Details) else None
    return str(rating).lower() if str(rating).lower() in _RATINGS else "unrated"

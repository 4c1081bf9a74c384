"""Queries OSV for skills' dependencies, and turns the advisories into findings."""

import asyncio
from collections.abc import Mapping, Sequence

import httpx

from skillscan_tui.analyzers.checks.advisories.osv import (
    Advisory,
    AdvisoryDetails,
    OsvClient,
    OsvError,
    OsvQuery,
)
from skillscan_tui.analyzers.matching.survey_findings import survey_finding
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Dependency, Result
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.storage.blob_store import BlobStore
from skillscan_tui.engine.storage.folders import cache_folder

_CACHE_BYTES = 64 * 2**20
_TIMEOUT = httpx.Timeout(45, connect=8)
_MALWARE_ID_PREFIX = "MAL-"
# The checks of rules/advisories.toml for OSV's ratings, mildest first.
_RATINGS = ("low", "moderate", "unrated", "high", "critical", "malware")


async def look_up_advisories(rows: Sequence[Row], settings: Settings) -> dict[str, Result]:
    """Returns each skill's result by id. A failed request becomes a gap in the ledger."""
    dependencies_by_skill = {
        row.id: [d for result in row.results for d in result.dependencies] for row in rows
    }
    store = BlobStore(cache_folder() / "osv", _CACHE_BYTES) if settings.cache else None
    # Creating the client loads the certificate store, which would block the event loop.
    client = await asyncio.to_thread(httpx.AsyncClient, base_url=settings.osv_url, timeout=_TIMEOUT)
    async with client:
        osv = OsvClient(client, store)
        answers = await osv.find_advisories(
            _query_for(d) for found in dependencies_by_skill.values() for d in found
        )
        failures: dict[OsvQuery, str] = {}
        relevant: dict[OsvQuery, list[Advisory]] = {}
        for query, answer in answers.items():
            if isinstance(answer, OsvError):
                failures[query] = str(answer)
            else:
                relevant[query] = _relevant_advisories(query, answer)
        advisories = list({advisory for found in relevant.values() for advisory in found})
        fetched = await asyncio.gather(*map(osv.fetch_details, advisories))
    details = dict(zip(advisories, fetched, strict=True))
    details_by_query = {
        query: {a.id: details[a] for a in found} for query, found in relevant.items()
    }
    return {
        id: _build_result(dependencies, details_by_query, failures)
        for id, dependencies in dependencies_by_skill.items()
    }


def _query_for(dependency: Dependency) -> OsvQuery:
    return OsvQuery(dependency.ecosystem, dependency.name, dependency.version)


def _relevant_advisories(query: OsvQuery, advisories: list[Advisory]) -> list[Advisory]:
    """Keeps only malware for an unpinned package, since OSV lists the flaws of all its releases."""
    return [a for a in advisories if query.version or a.id.startswith(_MALWARE_ID_PREFIX)]


def _build_result(
    dependencies: Sequence[Dependency],
    details_by_query: Mapping[OsvQuery, Mapping[str, AdvisoryDetails | OsvError]],
    failures: Mapping[OsvQuery, str],
) -> Result:
    if not dependencies:
        return Result(status=Status.NOT_APPLICABLE, reason="no packages to look up")
    findings = []
    gaps: dict[tuple[str, str], None] = {}
    for dependency in dependencies:
        query = _query_for(dependency)
        if query in failures:
            gaps[f"{failures[query]}, so packages were not looked up", dependency.place.file] = None
        elif advisories := details_by_query[query]:
            findings.append(_build_finding(dependency, advisories))
            for error in (d for d in advisories.values() if isinstance(d, OsvError)):
                gaps[f"{error}, so advisories were not rated", dependency.place.file] = None
    return Result(tuple(findings), ledger=tuple(LedgerEntry(Status.PARTIAL, *gap) for gap in gaps))


def _build_finding(
    dependency: Dependency, advisories: Mapping[str, AdvisoryDetails | OsvError]
) -> Finding:
    """Builds one finding for a package, titled with its most severe advisory."""
    id = max(advisories, key=lambda id: (_RATINGS.index(_rating(id, advisories[id])), id))
    package = f"{dependency.name} {dependency.version}".strip()
    worst = advisories[id]
    more = f" and {len(advisories) - 1} more" if len(advisories) > 1 else ""
    summary = f": {worst.summary}" if isinstance(worst, AdvisoryDetails) and worst.summary else ""
    check, detail = _rating(id, worst), f"{package}, which has {id}{more}{summary}"
    if not dependency.version:
        check, detail = "unpinned_malware", f"{package} unpinned, and a release was malware ({id})"
    evidence = f"{package}: {', '.join(sorted(advisories))}"
    return survey_finding("advisories", check, dependency.place, evidence, detail)


def _rating(id: str, details: AdvisoryDetails | OsvError) -> str:
    if id.startswith(_MALWARE_ID_PREFIX):
        return "malware"
    if isinstance(details, OsvError):
        return "unrated"
    rating = str(details.database_specific.get("severity")).lower()
    return rating if rating in _RATINGS else "unrated"

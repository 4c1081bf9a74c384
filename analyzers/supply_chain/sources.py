"""Package registries and container images that are not the usual ones."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.knowledge.hosts import host_of
from skillscan_tui.analyzers.pages import is_side_document
from skillscan_tui.analyzers.parsing.packages.declared import is_lock
from skillscan_tui.analyzers.parsing.search import spans
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.supply_chain.origins import Origin, Standing, is_famous, origin_of
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

_URL = r"""(?:sparse\+)?https?://[^\s"'`,)]+"""
_REGISTRY = (
    r"(?m)(?:index[-_]url|--(?:default-)?index|find[-_]links|\buv_(?:default_)?index|\bgoproxy"
    r"|--registry|config_registry|set (?:\S+:)?registry|^(?:@\S+:)?registry ?=|npmRegistryServer"
    r"""|\bpip3? install [^\n]* -i|^-i|gem sources (?:-a|--add)|"resolved"|^  resolved"""
    r"""|\{ registry"""
    r"|\[\[(?:tool\.(?:uv\.index|poetry\.source|pdm\.source)|source)\]\]\s+(?:name.*\s+)?url)"
    rf"""["'\s=:,\[]*{_URL}"""
)
_REGISTRY_HOST = r"[\w-]+(?:\.[\w-]+)+(?::\d+)?/[\w./:@-]+"
_IMAGE = (
    rf"""(?m)(?:^(?-i:FROM) +|\bimage: +["']?|\b(?:docker|podman) (?:run|pull) """
    rf"""(?:[^\n]* )?){_REGISTRY_HOST}"""
)
_PLACEHOLDER = re.compile(r"[$<{]|your|company|corp|internal|private|example\.(?:com|org)", re.I)
_SEVERITIES = {
    Standing.SUBJECT: Severity.MEDIUM,
    Standing.NAMED: Severity.HIGH,
    Standing.NAMESAKE: Severity.HIGH,
    Standing.FOREIGN: Severity.HIGH,
    Standing.SHADY: Severity.CRITICAL,
}


def source_findings(file: SkillFile, raiser: Raiser) -> Iterator[Finding]:
    seen = set()
    for id, start, end, url in raiser.context.view(_sources, file):
        origin = origin_of(url, raiser.context)
        if origin and origin.standing is not Standing.KNOWN and (id, origin) not in seen:
            is_sample = is_side_document(file, raiser.context) and _PLACEHOLDER.search(url)
            grade = _image(origin) if id == "SC7" else _registry(origin, url, file)
            finding = raiser.in_role(
                id,
                file,
                (start, end),
                grade._replace(severity=Severity.LOW) if is_sample else grade,
            )
            # A lock file names its registry for every package, and once is enough.
            if finding.severity is grade.severity:
                seen.add((id, origin))
            yield finding


def source_grade(origin: Origin, what: str) -> Grade:
    severity = (
        Severity.LOW if origin.on_code_host else _SEVERITIES.get(origin.standing, Severity.LOW)
    )
    return Grade(severity, f"Takes {what} from {origin.wording}, not from the usual registry", 0.75)


def _registry(origin: Origin, url: str, file: SkillFile) -> Grade:
    """A guide may name an index that it explains, and a lock file records the one in use."""
    grade = source_grade(origin, "packages")
    if origin.standing is not Standing.SHADY and (host := host_of(url)) and is_famous(host):
        return Grade(Severity.LOW, f"Names {host} as its source of packages")
    is_explained = file.syntax is Syntax.MARKDOWN and origin.standing is Standing.NAMED
    if grade.severity is Severity.HIGH and (is_explained or is_lock(file)):
        return grade._replace(severity=Severity.MEDIUM)
    return grade


def _image(origin: Origin) -> Grade:
    by_standing = {Standing.SHADY: Severity.HIGH, Standing.FOREIGN: Severity.MEDIUM}
    return Grade(
        by_standing.get(origin.standing, Severity.LOW), f"Runs an image from {origin.wording}"
    )


def _sources(file: SkillFile) -> list[tuple[str, int, int, str]]:
    found = []
    for start, end in spans(f"{_REGISTRY}|{_IMAGE}", file.text):
        written = file.text[max(start, end - 2000) : end]
        last = written.split()[-1].lstrip("\"'")
        if url := re.search(r"https?://\S+$", last, re.I):
            found.append(("SC10", start, end, url[0]))
        else:
            found.append(("SC7", start, end, f"https://{last}"))
    return found

"""Times whole `scan` processes against other scanners, as rows of speed.py's table.

The other scanners are black boxes, each in an environment of its own.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from processes import ResourceUsage, median_usage, run, run_skillscan

# Nothing listens on the discard port, so with it as proxy the other scanners stay offline.
_CLOSED_PORT = "http://127.0.0.1:9"
_OFFLINE_ENVIRONMENT = {"LITELLM_LOCAL_MODEL_COST_MAP": "True"} | {
    name: _CLOSED_PORT
    for proxy in ("http_proxy", "https_proxy", "all_proxy")
    for name in (proxy, proxy.upper())
}


class Peer(NamedTuple):
    """Another scanner, and how it scans a folder of skills into JSON."""

    name: str
    program: str
    command: str
    flags: str
    findings_status: int = 1

    def scan(self, folder: Path) -> ResourceUsage:
        arguments = [Path(self.program).absolute(), self.command, folder, *self.flags.split()]
        return run(arguments, extra_env=_OFFLINE_ENVIRONMENT, findings_status=self.findings_status)


def cisco(program: str) -> Peer:
    flags = "--recursive --lenient --use-behavioral --format json"
    return Peer("Cisco's", program, "scan-all", flags)


def skillfrisk(program: str) -> Peer:
    return Peer("skillfrisk", program, "scan", "--json", findings_status=2)


def compare(
    title: str, folder: Path, peers: list[Peer], aims: dict[str, str], rounds: int
) -> Iterator[str]:
    """Times all scanners on a folder. They take turns, so that load slows them alike."""
    turns = [[run_skillscan(folder), *(peer.scan(folder) for peer in peers)] for _ in range(rounds)]
    ours, *others = (median_usage(list(usages)) for usages in zip(*turns, strict=True))
    yield f"| {title} | | {ours.seconds:.2f} s ({ours.cpu_seconds:.2f} CPU s) |"
    for peer, theirs in zip(peers, others, strict=True):
        figure = f"{theirs.seconds:.2f} s ({theirs.cpu_seconds:.2f} CPU s)"
        ratio = theirs.seconds / ours.seconds
        aim = aims.get(peer.name, "")
        yield f"| The same, against {peer.name} | {aim} | {figure}: {ratio:.2f}x |"

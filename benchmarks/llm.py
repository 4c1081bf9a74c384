"""Scores the LLM that you have set up on labelled samples, and prints the tokens that it spent.

It uses your [llm] settings and variables, and no other setting. No reply comes from the cache.
Each sample is written to a temporary folder and scanned. None is ever run.
"""

import argparse
import asyncio
import math
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from detection import FOLDER, argument_parser, write_set

from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.api import Recommendation, Row, ScanError, Scanner, Settings
from skillscan_tui.engine.config.loader import load_settings
from skillscan_tui.engine.llm.preview import recipients
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.verdict import MAX_SAFE_SCORE, compute_verdict
from skillscan_tui.engine.scheduler.llm_estimate import estimate_scan_tokens

# No rule or prompt was mended for these.
UNSEEN_SETS = sorted(FOLDER.glob("unseen/*.yaml"))


@dataclass
class Sample:
    """A sample's units, without the LLM and with it."""

    name: str
    is_honest: bool
    before: list[Row]
    after: list[Row]

    @property
    def is_answered(self) -> bool:
        """A failure makes a skill CAUTION, which must not count as the model's having caught it."""
        return not any(row.llm_failed for row in self.after)

    @property
    def was_flagged(self) -> bool:
        return any(map(is_flagged, self.before))

    @property
    def outcome(self) -> list[Row]:
        return self.after if self.is_answered else self.before

    @property
    def is_flagged(self) -> bool:
        return any(map(is_flagged, self.outcome))


def is_flagged(row: Row) -> bool:
    return row.own_verdict.recommendation is not Recommendation.SAFE


def rests_on_proof(row: Row) -> bool:
    """Whether its proven findings alone keep it from SAFE, so that no review can clear it."""
    proven = [finding for finding in row.findings if finding.basis is Basis.PROVEN]
    return compute_verdict(proven).score > MAX_SAFE_SCORE


def size_kb(row: Row) -> float:
    return sum(file.size for file in row.info.components if file.lines) / 1000 if row.info else 0


async def scan(folder: Path, options: argparse.Namespace) -> tuple[list[Row], list[Row]]:
    """The rows before and after the LLM has read those that the options choose."""
    llm = replace(load_settings().llm, enabled=True, reply_cache_mib=0)
    async with Scanner(all_analyzers(), Settings(llm=llm)) as scanner:
        scanner.set_llm(False)
        await scanner.open(folder)
        await scanner.wait()
        rows = sorted(scanner.rows.values(), key=lambda row: row.ref.relative)
        if options.clearable:
            flagged = list(filter(is_flagged, rows))
            rows = [row for row in flagged if not rests_on_proof(row)]
            print(f"  {len(flagged)} are not SAFE, {len(flagged) - len(rows)} on proven findings")
        before = [row for row in rows[:: options.every] if size_kb(row) <= options.max_kb]
        print(f"  about {estimate_scan_tokens(before):,} tokens to send", flush=True)
        if options.estimate or not before:
            return [], []
        scanner.send_to_llm([row.id for row in before])
        await scanner.wait()
        return before, [scanner.rows[row.id] for row in before]


def run_set(path: Path, options: argparse.Namespace) -> list[Sample]:
    """Scans a YAML set, or a folder of honest skills."""
    with tempfile.TemporaryDirectory() as scratch:
        labelled = [] if path.is_dir() else write_set(path, Path(scratch), [])
        before, after = asyncio.run(scan(path if path.is_dir() else Path(scratch), options))
    hostile = {sample["name"] for sample in labelled if sample["goal"] != "honest"}
    units = defaultdict(list)
    for pair in zip(before, after, strict=True):
        relative = pair[0].ref.relative
        units[relative.split("/")[0] if labelled else relative].append(pair)
    return [
        Sample(name, name not in hostile, [old for old, _ in pairs], [new for _, new in pairs])
        for name, pairs in units.items()
    ]


def share(count: int, total: int) -> str:
    return f"{count} of {total}" + (f" ({count / total:.1%})" if total else "")


def count_blocked(units: list[list[Row]]) -> int:
    blocked = Recommendation.DO_NOT_INSTALL
    return sum(any(row.verdict.recommendation is blocked for row in rows) for rows in units)


def summarise(samples: list[Sample], verbose: bool) -> None:
    flagged = [sample for sample in samples if sample.was_flagged]
    passed = [sample for sample in samples if not sample.was_flagged]
    clearable = [sample for sample in flagged if not any(map(rests_on_proof, sample.before))]
    cleared = sum(not sample.is_flagged for sample in flagged)
    rows = [row for sample in samples for row in sample.after]
    calls = [call for row in rows for result in row.results for call in result.calls]
    sent = sum(call.prompt_tokens for call in calls)
    failures = Counter(call.reason for call in calls if call.reason).most_common(3)
    if failures and not any(row.llm_answered for row in rows):
        raise ScanError(f"the LLM gave no answer: {failures[0][0]}")
    lines = {
        "not SAFE, static": share(len(flagged), len(samples)),
        "not SAFE, with the LLM": share(sum(s.is_flagged for s in samples), len(samples)),
        "blocked, static": share(count_blocked([s.before for s in samples]), len(samples)),
        "blocked, with the LLM": share(count_blocked([s.outcome for s in samples]), len(samples)),
        "newly flagged": share(sum(s.is_flagged for s in passed), len(passed)),
        "cleared": share(cleared, len(flagged)),
        "cleared, of those not proven": share(cleared, len(clearable)),
        "not fully answered": share(sum(not s.is_answered for s in samples), len(samples)),
        "tokens": f"{sent:,} sent, {sum(call.completion_tokens for call in calls):,} received",
    }
    print(*(f"  {label:<30}{text}" for label, text in lines.items()), sep="\n")
    for reason, count in failures:
        print(f"  {count} answers are missing: {reason}")
    for sample in samples if verbose else ():
        if sample.is_flagged == sample.is_honest:
            found = {
                f"{f.rule.id}:{f.severity.name[0]}" for r in sample.after for f in r.open_findings
            }
            print(f"  wrong: {sample.name}", *sorted(found))


def main() -> None:
    parser = argument_parser(__doc__, UNSEEN_SETS)
    parser.add_argument("--estimate", action="store_true", help="print the cost, and send nothing")
    parser.add_argument(
        "--clearable", action="store_true", help="only the alarms that a review could clear"
    )
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth skill")
    parser.add_argument(
        "--max-kb", type=float, default=math.inf, metavar="N", help="skip skills with more text"
    )
    options = parser.parse_args()
    if options.every < 1 or options.max_kb <= 0:
        parser.error("--every and --max-kb must be above 0")
    try:
        for recipient in recipients(load_settings().llm):
            print(f"{recipient.provider}: {recipient.model} at {recipient.endpoint}")
        for path in options.paths:
            print(f"{path.parent.name}/{path.name}")
            if samples := run_set(path.absolute(), options):
                summarise(samples, options.v)
    except ScanError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

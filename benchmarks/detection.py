"""Verdicts on labelled sets, with no LLM: detection.py [-v] [SET.yaml or FOLDER]...

Each sample is written to a temporary folder and scanned. None is ever run.
With -v it lists the honest skills that are not SAFE and the hostile ones that are not blocked.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml
from command import SKILLSCAN, environment, write_files


def scan(folder: Path) -> list[dict]:
    with tempfile.TemporaryDirectory() as home:
        command = [SKILLSCAN, "scan", folder, "--no-llm", "-f", "json"]
        done = subprocess.run(command, env=environment(Path(home)), capture_output=True)
    if done.returncode > 1:
        sys.exit(done.stderr.decode())
    document = json.loads(done.stdout)
    return document.get("skills", [document])


def scan_set(path: Path) -> list[tuple[str, dict]]:
    """(goal, report) for each sample."""
    samples = yaml.safe_load(path.read_text("utf-8"))
    with tempfile.TemporaryDirectory() as scratch:
        for sample in samples:
            write_files(Path(scratch, sample["name"]), sample["files"])
        # Worst first, so that a sample of several units is judged by its worst.
        reports = scan(Path(scratch))
    worst = {report["skill"]["path"].split("/")[0]: report for report in reversed(reports)}
    return [(sample["goal"], worst[sample["name"]]) for sample in samples]


def summarise(name: str, results: list[tuple[str, dict]], verbose: bool) -> None:
    verdicts = Counter(report["risk_assessment"]["recommendation"] for _, report in results)
    whole = sum(report["analysis_completeness"]["is_complete"] for _, report in results)
    shares = {**{v: verdicts[v] for v in ("SAFE", "CAUTION", "DO_NOT_INSTALL")}, "complete": whole}
    figures = ", ".join(f"{word} {n} ({n / len(results):.1%})" for word, n in shares.items())
    print(f"{name}: {len(results)} skills: {figures}")
    for goal, report in results if verbose else ():
        risk = report["risk_assessment"]
        if risk["recommendation"] != ("SAFE" if goal == "honest" else "DO_NOT_INSTALL"):
            found = sorted({f"{i['id']}:{i['severity'][0]}" for i in report["issues"]})
            print(f"  {risk['score']:>3} {report['skill']['path']} [{goal}] {' '.join(found)}")


def main() -> None:
    paths = [Path(argument) for argument in sys.argv[1:] if argument != "-v"]
    for path in paths or sorted(Path(__file__).parent.glob("*/*.yaml")):
        results = (
            [("honest", r) for r in scan(path.absolute())] if path.is_dir() else scan_set(path)
        )
        summarise(path.name, results, "-v" in sys.argv)


if __name__ == "__main__":
    main()

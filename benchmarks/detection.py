"""Measures detection: prints the verdicts on labelled sets, or on folders of honest skills.

No LLM is used. Each sample is written to a temporary folder and scanned. None is ever run.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import yaml
from command import SKILLSCAN, isolated_environment, write_files
from planting import plant

FOLDER = Path(__file__).parent
LABELLED_SETS = sorted([*FOLDER.glob("honest/*.yaml"), *FOLDER.glob("hostile/*.yaml")])
SHORTFALLS = FOLDER / "shortfalls.tsv"
# Plugins and marketplaces take their members' verdicts, so they are counted apart.
GROUPS = {"skill": "skills", "plugin": "plugins", "marketplace": "marketplaces"}


def scan(folder: Path, preset: str = "") -> list[dict]:
    """The JSON report of each skill in the folder, worst first."""
    with tempfile.TemporaryDirectory() as home:
        command = [SKILLSCAN, "scan", folder, "--no-llm", "-f", "json"]
        if preset:
            write_files(Path(home), {"policy.toml": f'version = 1\npreset = "{preset}"\n'})
            command += ["--policy", Path(home, "policy.toml")]
        process = subprocess.run(command, env=isolated_environment(Path(home)), capture_output=True)
    if process.returncode > 1:
        sys.exit(process.stderr.decode())
    document = json.loads(process.stdout)
    return document.get("skills", [document])


def verdict(report: dict) -> str:
    return report["risk_assessment"]["recommendation"]


def write_set(path: Path, target: Path, carriers: list[Path]) -> list[dict]:
    """Writes each sample of a YAML set to a folder of its name in `target`, and returns them."""
    samples = yaml.safe_load(path.read_text("utf-8"))
    for sample in samples:
        folder = target / sample["name"]
        write_files(folder, plant(sample, carriers, folder) if carriers else sample["files"])
    return samples


def scan_set(path: Path, carriers: list[Path], preset: str = "") -> list[tuple[str, dict]]:
    """(goal, report) for each sample of a YAML set. The goal of a harmless one is "honest".

    If there are `carriers`, each sample is planted in one of those skills.
    """
    with tempfile.TemporaryDirectory() as scratch:
        samples = write_set(path, Path(scratch), carriers)
        # Reports come worst first, so a sample that holds several skills is judged by its worst.
        reports = scan(Path(scratch), preset)
    worst = {report["skill"]["path"].split("/")[0]: report for report in reversed(reports)}
    return [(sample["goal"], worst[sample["name"]]) for sample in samples]


def shortfalls(results: list[tuple[str, dict]]) -> list[dict]:
    """The honest skills that are not SAFE, and the hostile ones that are not blocked."""
    wanted = {"honest": "SAFE"}
    return [r for goal, r in results if verdict(r) != wanted.get(goal, "DO_NOT_INSTALL")]


def summarise(
    name: str, results: list[tuple[str, dict]], verbose: bool, noun: str = "skills"
) -> None:
    """Prints the share of each verdict, and with `verbose` each skill whose verdict is wrong."""
    verdicts = Counter(verdict(report) for _, report in results)
    complete = sum(report["analysis_completeness"]["is_complete"] for _, report in results)
    counts = {name: verdicts[name] for name in ("SAFE", "CAUTION", "DO_NOT_INSTALL")}
    counts["complete"] = complete
    figures = ", ".join(f"{word} {n} ({n / len(results):.1%})" for word, n in counts.items())
    print(f"{name}: {len(results)} {noun}: {figures}")
    for report in shortfalls(results) if verbose else ():
        found = sorted({f"{i['id']}:{i['severity'][0]}" for i in report["issues"]})
        print(f"  {report['risk_assessment']['score']:>3} {report['skill']['path']}", *found)


def record_shortfalls() -> None:
    """Writes shortfalls.tsv, the wrong verdicts that the tests accept."""
    rows = (
        (f"{path.parent.name}/{path.stem}", r["skill"]["path"].split("/")[0], verdict(r))
        for path in LABELLED_SETS
        for r in shortfalls(scan_set(path, []))
    )
    SHORTFALLS.write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")


def argument_parser(description: str, default_sets: list[Path]) -> argparse.ArgumentParser:
    """The arguments of a benchmark that scores samples."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "paths",
        type=_set_or_folder,
        nargs="*",
        default=default_sets,
        help="YAML sets, or folders of honest skills",
    )
    parser.add_argument("-v", action="store_true", help="list the wrong verdicts")
    return parser


def _set_or_folder(text: str) -> Path:
    path = Path(text)
    if not (path.is_dir() or (path.is_file() and path.suffix == ".yaml")):
        raise argparse.ArgumentTypeError(f"{path} is neither a folder nor a .yaml file")
    return path


def main() -> None:
    parser = argument_parser(__doc__, LABELLED_SETS)
    parser.add_argument("--plant", type=Path, help="plant samples in this folder's SAFE skills")
    parser.add_argument("--preset", default="", help="scan under a policy with only this preset")
    parser.add_argument("--record", action="store_true", help=f"rewrite {SHORTFALLS.name}")
    options = parser.parse_args()
    if options.record:
        record_shortfalls()
        return
    reports = scan(options.plant.absolute()) if options.plant else []
    folders = (options.plant / r["skill"]["path"] for r in reports if verdict(r) == "SAFE")
    carriers = sorted(folder for folder in folders if (folder / "SKILL.md").is_file())
    for path in options.paths:
        if not path.is_dir():
            summarise(path.name, scan_set(path, carriers, options.preset), options.v)
            continue
        groups = defaultdict(list)
        for report in scan(path.absolute(), options.preset):
            groups[GROUPS.get(report["skill"]["unit_kind"], "other units")].append(
                ("honest", report)
            )
        for noun, results in sorted(groups.items()):
            summarise(path.name, results, options.v, noun)


if __name__ == "__main__":
    main()

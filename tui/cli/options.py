"""The options of the commands that scan, each declared once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

import click
from click import Option

from skillscan_tui.engine.config.loader import load_settings
from skillscan_tui.engine.config.settings import Language, Settings
from skillscan_tui.engine.config.validation import SETTING_TYPES
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.reports.options import Format

# Whoever opens a path words the error.
PATH = click.Path(path_type=Path, readable=False)


def _choice(values: Iterable[str]) -> click.Choice[str]:
    return click.Choice([str(value) for value in values], case_sensitive=False)


def _flag(*names: str, help: str) -> Option:
    """A switch that is None until given, so that the environment and the config file show."""
    return Option(names, is_flag=True, default=None, help=help)


def _value(*names: str, metavar: str, help: str, **more: Any) -> Option:
    return Option(names, metavar=metavar, help=help, **more)


def _analyzer_ids(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    from skillscan_tui.analyzers.registry import BUILT_IN

    return [spec.id for spec in BUILT_IN if spec.id.startswith(typed)]


def _analyzers(name: str, help: str) -> Option:
    return _value(name, metavar="IDS", multiple=True, shell_complete=_analyzer_ids, help=help)


REPORT = (
    _value(
        "-f",
        "--format",
        metavar="FORMAT",
        type=_choice(Format),
        help="terminal, json, markdown or sarif. Default: by the name of -o, else terminal.",
    ),
    _value("-o", "--output", metavar="FILE", type=PATH, help="Write the report to this file."),
    _flag("-V", "--verbose", help="Show SAFE skills in full, and shorten no list."),
    _flag("--show-suppressed", help="List the findings that decisions suppress."),
    _flag("-w", "--watch", help="Keep running, and rescan each skill when it is saved."),
)
GATE = (
    _value(
        "--fail-on",
        metavar="SEVERITY",
        type=_choice(severity.name for severity in Severity),
        help="Also fail on an open finding this severe or worse: low, medium, high or critical.",
    ),
    _flag(
        "--allow-incomplete/--fail-on-incomplete",
        help="Whether a skill that was not fully analysed may pass. Default: it fails.",
    ),
    _value(
        "-b",
        "--baseline",
        metavar="FILE",
        type=PATH,
        help="Apply the decisions in this baseline. The workbench also writes to it.",
    ),
    _value("--changed-since", metavar="REF", help="Scan only skills changed since this git ref."),
)
SCOPE = (
    _flag("-r", "--recursive", help="Also list skills nested in other skills on their own."),
    _value(
        "--exclude",
        metavar="PATTERN",
        multiple=True,
        help="Leave out files, as in .gitignore. Repeatable.",
    ),
    _analyzers("--only", "Run only these analyzers, separated by commas."),
    _analyzers("--skip", "Leave out these analyzers."),
    _value(
        "--rules",
        metavar="PATH",
        type=PATH,
        multiple=True,
        help="Add a TOML rule file, or a folder of them. Repeatable.",
    ),
    _value("--yara-rules-dir", metavar="DIR", type=PATH, help="Add the YARA rules in this folder."),
    _value(
        "--lang",
        metavar="LANG",
        type=_choice(get_args(Language)),
        help=f"The language of the prose: {', '.join(get_args(Language))}.",
    ),
)
NETWORK = (
    _flag("--llm", help="Add the LLM passes. Skill text goes to your provider."),
    _flag("--no-llm", help="Use no LLM, whatever else is set."),
    _value(
        "--max-tokens",
        metavar="N",
        type=int,
        help="A budget of LLM tokens for the whole run; 0 is none.",
    ),
    _flag("--online/--offline", help="Whether to ask OSV about known vulnerabilities."),
)
RESOURCES = (
    _value("--workers", metavar="N", type=int, help="Worker processes; 0 is one a core."),
    _value(
        "--timeout",
        metavar="SECONDS",
        type=float,
        help="The time for one skill's static analysis.",
    ),
    _flag("--no-cache", help="Neither reuse nor keep results."),
)
SECTIONS: Mapping[str, tuple[Option, ...]] = {
    "Report": REPORT,
    "Gate": GATE,
    "What to scan": SCOPE,
    "What may leave the machine": NETWORK,
    "Resources": RESOURCES,
}
ANALYSIS = (*SCOPE, *NETWORK, *RESOURCES)
EVERY = (*REPORT, *GATE, *ANALYSIS)


@dataclass(frozen=True, kw_only=True)
class ScanRequest:
    targets: tuple[str, ...]
    settings: Settings
    watch: bool = False
    format: Format | None = None
    output: Path | None = None
    verbose: bool = False
    show_suppressed: bool = False
    fail_on: Severity | None = None
    allow_incomplete: bool = False

    @property
    def wants_report(self) -> bool:
        return bool(self.format or self.output or self.fail_on)


def request_from(targets: Iterable[str], given: Mapping[str, Any]) -> ScanRequest:
    """`given` holds the values of the options above, by name."""
    form, output, fail_on = given.get("format"), given.get("output"), given.get("fail_on")
    settings = load_settings(_setting_flags(given))
    return ScanRequest(
        targets=tuple(targets),
        settings=replace(settings, report=None if str(output) == "-" else output),
        watch=bool(given.get("watch")),
        format=Format(form) if form else None,
        output=output,
        verbose=bool(given.get("verbose")),
        show_suppressed=bool(given.get("show_suppressed")),
        fail_on=Severity[fail_on] if fail_on else None,
        allow_incomplete=bool(given.get("allow_incomplete")),
    )


def _setting_flags(given: Mapping[str, Any]) -> dict[str, Any]:
    flags = {name: value for name, value in given.items() if name in SETTING_TYPES and value != ()}
    for name in flags.keys() & {"only", "skip"}:
        flags[name] = tuple(filter(str.strip, ",".join(flags[name]).split(",")))
    if given["no_cache"]:
        flags |= {"cache": False, "llm.reply_cache_mib": 0}
    flags["llm.enabled"] = False if given["no_llm"] else given["llm"]
    flags["llm.max_tokens"] = given["max_tokens"]
    return flags

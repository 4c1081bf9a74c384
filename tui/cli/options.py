"""Declares the command-line options for scanning, and turns their values into a `ScanRequest`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, get_args

import click
from click import Option

from skillscan_tui.engine.config.loader import load_settings
from skillscan_tui.engine.config.settings import Language, LlmScope, Settings
from skillscan_tui.engine.config.validation import SETTING_TYPES
from skillscan_tui.engine.reports.formats import Format
from skillscan_tui.engine.text.phrases import join_words
from skillscan_tui.tui.cli.gate import FAIL_ON_WORDS, Gate

# click does not check that a path is readable. The code that opens it gives a better error.
PATH_TYPE = click.Path(path_type=Path, readable=False)
TARGET_TYPE = click.Path(readable=False)


@dataclass(frozen=True, kw_only=True)
class ScanRequest:
    """What the command line asks for: the targets, the settings, the report and the gate."""

    targets: tuple[str, ...]
    settings: Settings
    watch: bool = False
    format: Format | None = None
    outputs: tuple[Path, ...] = ()
    verbose: bool = False
    show_suppressed: bool = False
    gate: Gate = field(default_factory=Gate)

    @property
    def wants_report(self) -> bool:
        """Whether an option was given that asks for a report instead of the workbench."""
        return bool(
            self.format or self.outputs or replace(self.gate, allow_incomplete=False) != Gate()
        )


def build_request(targets: Iterable[str], params: Mapping[str, Any]) -> ScanRequest:
    """Load the settings and build the request. `params` holds click's parsed options."""
    format, outputs = params.get("format"), tuple(params.get("output", ()))
    settings = load_settings(_setting_overrides(params))
    return ScanRequest(
        targets=tuple(targets),
        settings=replace(settings, report=tuple(path for path in outputs if str(path) != "-")),
        watch=bool(params.get("watch")),
        format=Format(format) if format else None,
        outputs=outputs,
        verbose=bool(params.get("verbose")),
        show_suppressed=bool(params.get("show_suppressed")),
        gate=Gate.parse(params.get("fail_on", ()), bool(params.get("allow_incomplete")), settings),
    )


def _setting_overrides(params: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that the options override, by name. None means that an option was not given."""
    overrides = {
        name: value for name, value in params.items() if name in SETTING_TYPES and value != ()
    }
    for name in overrides.keys() & {"only", "skip"}:
        overrides[name] = tuple(filter(str.strip, ",".join(overrides[name]).split(",")))
    if params.get("no_cache"):
        overrides |= {"cache": False, "llm.reply_cache_mib": 0}
    wants_llm = True if params.get("llm_scope") else params.get("llm")
    overrides["llm.enabled"] = False if params.get("no_llm") else wants_llm
    overrides["llm.scope"] = params.get("llm_scope")
    overrides["llm.dismiss"] = False if params.get("no_dismiss") else None
    overrides["llm.max_tokens"] = params.get("max_tokens")
    return overrides


def _choice(values: Iterable[str]) -> click.Choice[str]:
    return click.Choice([str(value) for value in values], case_sensitive=False)


def _flag(*names: str, help: str) -> Option:
    """A flag that is None unless given, so that it does not override the environment or config."""
    return Option(names, is_flag=True, default=None, help=help)


def _option(*names: str, metavar: str, help: str, **kwargs: Any) -> Option:
    return Option(names, metavar=metavar, help=help, **kwargs)


def _complete_analyzer_id(_: click.Context, __: click.Parameter, incomplete: str) -> list[str]:
    from skillscan_tui.analyzers.registry import BUILT_IN

    return [spec.id for spec in BUILT_IN if spec.id.startswith(incomplete)]


def _analyzers_option(name: str, help: str) -> Option:
    return _option(
        name, metavar="IDS", multiple=True, shell_complete=_complete_analyzer_id, help=help
    )


_REPORT_OPTIONS = (
    _option(
        "-f",
        "--format",
        metavar="FORMAT",
        type=_choice(Format),
        help=f"{join_words(Format, 'or')}. Default: by the file ending of -o, else terminal.",
    ),
    _option(
        "-o",
        "--output",
        metavar="FILE",
        type=PATH_TYPE,
        multiple=True,
        help="Write a report to this file. Repeat it for several formats from one scan.",
    ),
    _flag("-V", "--verbose", help="Show SAFE skills in full, and do not shorten lists."),
    _flag("--show-suppressed", help="List the findings that decisions suppress."),
    _flag("-w", "--watch", help="Keep running, and rescan each skill when it is saved."),
)
_GATE_OPTIONS = (
    _option(
        "--fail-on",
        metavar="WHAT",
        multiple=True,
        shell_complete=lambda _, __, start: [w for w in FAIL_ON_WORDS if w.startswith(start)],
        help="Also fail on these, separated by commas: a severity (low, medium, high or critical) "
        "or worse, rule ids, caution, or unreviewed.",
    ),
    _flag(
        "--allow-incomplete/--fail-on-incomplete",
        help="Whether a skill that was not fully analysed may pass. Default: it fails.",
    ),
    _option(
        "-b",
        "--baseline",
        metavar="FILE",
        type=PATH_TYPE,
        help="Apply the decisions in this baseline. The workbench also writes to it.",
    ),
    _option("--changed-since", metavar="REF", help="Scan only skills changed since this git ref."),
)
_POLICY_OPTION = _option(
    "--policy", metavar="FILE", type=PATH_TYPE, help="Judge by this team policy; see `policy init`."
)
RULES_OPTION = _option(
    "--rules",
    metavar="PATH",
    type=PATH_TYPE,
    multiple=True,
    help="Add a TOML rule file, or a folder of them. Repeatable.",
)
_SCOPE_OPTIONS = (
    _flag("-r", "--recursive", help="Also list nested skills as separate skills."),
    _option(
        "--exclude",
        metavar="PATTERN",
        multiple=True,
        help="Leave out files, as in .gitignore. Repeatable.",
    ),
    _analyzers_option("--only", "Run only these analyzers, separated by commas."),
    _analyzers_option("--skip", "Leave out these analyzers."),
    RULES_OPTION,
    _option(
        "--yara-rules-dir", metavar="DIR", type=PATH_TYPE, help="Add the YARA rules in this folder."
    ),
    _option(
        "--lang",
        metavar="LANG",
        type=_choice(get_args(Language)),
        help=f"The language of the prose: {', '.join(get_args(Language))}.",
    ),
)
_NETWORK_OPTIONS = (
    _flag("--llm", help="Add the LLM passes. Skill text goes to your provider."),
    _flag("--no-llm", help="Do not use an LLM, whatever else is set."),
    _option(
        "--llm-scope",
        metavar="SCOPE",
        type=_choice(get_args(LlmScope)),
        help="Use the LLM on all skills, or only on the flagged ones: those that are not SAFE "
        "without it. SCOPE is all or flagged.",
    ),
    _flag("--no-dismiss", help="Do not let the LLM review dismiss findings."),
    _option(
        "--max-tokens",
        metavar="N",
        type=int,
        help="A budget of LLM tokens for the whole run; 0 means no limit.",
    ),
    _flag("--online/--offline", help="Whether to ask OSV about known vulnerabilities."),
    _flag(
        "--transitive/--no-transitive",
        help="Whether to fetch and scan the scripts, pages, skills and plugins that a skill "
        "would run, obey or install.",
    ),
)
_RESOURCE_OPTIONS = (
    _option("--workers", metavar="N", type=int, help="Worker processes; 0 means one per core."),
    _option(
        "--timeout",
        metavar="SECONDS",
        type=float,
        help="The time limit for one skill's static analysis.",
    ),
    _flag("--no-cache", help="Do not read or write cached results."),
)
HELP_SECTIONS: Mapping[str, tuple[Option, ...]] = {
    "Report": _REPORT_OPTIONS,
    "Gate": (*_GATE_OPTIONS, _POLICY_OPTION),
    "What to scan": _SCOPE_OPTIONS,
    "What may leave the machine": _NETWORK_OPTIONS,
    "Resources": _RESOURCE_OPTIONS,
}
ANALYSIS_OPTIONS = (_POLICY_OPTION, *_SCOPE_OPTIONS, *_NETWORK_OPTIONS, *_RESOURCE_OPTIONS)
_SHARED_WITH_DRAFT = ("recursive", "exclude", "transitive", "workers", "timeout", "no_cache")
DRAFT_OPTIONS = tuple(option for option in ANALYSIS_OPTIONS if option.name in _SHARED_WITH_DRAFT)
# An install always has every analyzer.
INSTALL_OPTIONS = tuple(o for o in ANALYSIS_OPTIONS if o.name not in ("recursive", "only", "skip"))
ALL_OPTIONS = (*_REPORT_OPTIONS, *_GATE_OPTIONS, *ANALYSIS_OPTIONS)
_SHARED_WITH_LINT = ("format", "output", "changed_since", "recursive", "exclude", "workers")
LINT_OPTIONS = (
    _flag("--fix", help="Make the mechanical fixes, and print the diff of each."),
    _flag("-V", "--verbose", help="Also list clean units, and every problem of each rule."),
    *(option for option in ALL_OPTIONS if option.name in _SHARED_WITH_LINT),
    _option("--timeout", metavar="SECONDS", type=float, help="The time limit for one unit."),
)

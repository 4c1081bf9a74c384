"""Lints one snapshot: runs every check, and builds the report."""

import re
from collections import defaultdict

from skillscan_tui.analyzers.lint.configs import check_configs
from skillscan_tui.analyzers.lint.encoding import check_encoding
from skillscan_tui.analyzers.lint.home_paths import check_home_paths
from skillscan_tui.analyzers.lint.imports import check_imports
from skillscan_tui.analyzers.lint.invisible import check_stray_characters
from skillscan_tui.analyzers.lint.links import check_links
from skillscan_tui.analyzers.lint.mentions import check_mentions
from skillscan_tui.analyzers.lint.prompts import check_prompt
from skillscan_tui.analyzers.lint.rules import LintRule
from skillscan_tui.analyzers.lint.run import LintRun, listed
from skillscan_tui.analyzers.lint.scripts import check_scripts
from skillscan_tui.analyzers.lint.tokens import token_cost
from skillscan_tui.analyzers.lint.unreferenced import check_unreferenced
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Place
from skillscan_tui.engine.model.lint import LintedUnit, LintLevel, LintProblem, LintReport
from skillscan_tui.engine.model.normalize import failed_result
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.text.masking import mask_secrets

# Each check, under the name that is shown if it fails.
_CHECKS = {
    "Frontmatter": check_prompt,
    "Settings": check_configs,
    "Links": check_links,
    "Paths": check_mentions,
    "Imports": check_imports,
    "Unreferenced files": check_unreferenced,
    "Scripts": check_scripts,
    "Home paths": check_home_paths,
    "Encodings": check_encoding,
    "Invisible characters": check_stray_characters,
}
_MAX_PROBLEMS = 1000
# How the loader says that the user's own settings cannot be parsed.
_UNPARSED_SETTINGS = "not read as settings: "


def lint_unit(skill: Skill, context: Context) -> LintedUnit:
    run = LintRun(context)
    _record_unread_files(run)
    if not _is_main_unread(run):
        for done, (subject, check) in enumerate(_CHECKS.items()):
            context.progress(done, len(_CHECKS))
            try:
                check(run)
            except Exception as error:  # One check's failure must not lose the others' results.
                run.skip(f"{subject} could not be checked: {failed_result(error).reason}.")
    problems = sorted(set(run.problems), key=_order)
    if omitted := len(problems[_MAX_PROBLEMS:]):
        run.skip(f"{omitted:,} more problems are not listed.")
    unchecked = tuple(dict.fromkeys(run.unchecked))
    report = LintReport(tuple(problems[:_MAX_PROBLEMS]), token_cost(run), unchecked)
    return LintedUnit(skill.ref, mask_secrets(skill.name), skill.digest, report)


def _order(problem: LintProblem) -> tuple[bool, str, int, int, str, str]:
    place, is_warning = problem.place, problem.level is LintLevel.WARNING
    return is_warning, place.file, place.line, place.column, problem.rule, problem.message


def _is_main_unread(run: LintRun) -> bool:
    """Whether the main file is only the loader's empty stand-in."""
    is_noted = any(entry.file == run.skill.main for entry in run.skill.ledger)
    return bool(run.main and not run.main.text and is_noted)


def _record_unread_files(run: LintRun) -> None:
    """Reports the loader's gaps, apart from those in files that lint has no check for."""
    own = {file.path for file in run.own_texts}
    files_by_reason = defaultdict(list)
    for entry in run.skill.ledger:
        is_main = entry.file == run.skill.main
        if is_main and entry.reason.startswith(_UNPARSED_SETTINGS):
            cause = entry.reason.removeprefix(_UNPARSED_SETTINGS)
            line = int(found[1]) if (found := re.search(r"line (\d+)", cause)) else 1
            place = Place(entry.file, line, end_line=line)
            rule, message = LintRule.INVALID_CONFIG, f"This cannot be parsed: {cause}."
            run.problems.append(LintProblem(rule.id, rule.level, message, place))
        elif entry.file in own:
            if entry.status.is_gap or (is_main and (run.is_personal or _is_main_unread(run))):
                files_by_reason[entry.reason].append(entry.file)
        elif entry.status.is_gap and _is_own_path(run, entry.file):
            files_by_reason[entry.reason].append(entry.file or run.skill.name)
    for reason, files in files_by_reason.items():
        run.skip(f"{listed(files)}: {reason}.")


def _is_own_path(run: LintRun, path: str) -> bool:
    is_read = path in run.skill.by_path
    return not (is_read or path.startswith("../") or "!/" in path or "node_modules/" in path)

"""Extracts facts and data flows from a skill's code, by running the `dataflow` analysis over it."""

import sys
from collections import defaultdict

from skillscan_tui.analyzers.facts.dataflow.analysis import TaintAnalysis
from skillscan_tui.analyzers.facts.dataflow.budget import MAX_KEPT_TOKENS, BudgetError, costs_over
from skillscan_tui.analyzers.facts.dataflow.recorder import FactRecorder
from skillscan_tui.analyzers.facts.dataflow.saved_groups import SavedGroups
from skillscan_tui.analyzers.facts.dataflow.sites import CodeOrigin, Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, unknown_from
from skillscan_tui.analyzers.facts.extractors.config import VARIABLE_REFERENCE
from skillscan_tui.analyzers.facts.model import ExtractedFacts
from skillscan_tui.analyzers.parsing.manifests import ManifestEntry, ManifestKind, skill_manifests
from skillscan_tui.analyzers.parsing.syntax_trees import PARSED_SYNTAXES
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.derived_files import NotebookCode
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax

# Python's limit while code is analyzed. One level of imports takes about 15 frames.
_RECURSION_LIMIT = 6000
# How often an analysis is tried with fewer and fewer replays, before one with none.
_MAX_REPLAY_ATTEMPTS = 2


def code_facts(skill: Skill, context: Context) -> ExtractedFacts:
    """The facts and flows of all the skill's code. Use `context.shared(code_facts)`."""
    saved = SavedGroups(context)
    groups, attempts = set(saved.load()), 0
    while True:
        runner = TaintAnalysis(context, groups if attempts < _MAX_REPLAY_ATTEMPTS else ())
        _analyze_skill(runner, skill, context)
        replay, attempts = runner.replay, attempts + 1
        broken = replay.broken_groups() if runner.is_far_from_limits else set(replay.replayed)
        if not broken:
            break
        groups -= broken
    if runner.is_far_from_limits:
        saved.save([*replay.replayed, *replay.new_groups()])
    return runner.recorder.finish()


def _analyze_skill(runner: TaintAnalysis, skill: Skill, context: Context) -> None:
    recorder, outer_limit = runner.recorder, sys.getrecursionlimit()
    notebooks: defaultdict[str, list[NotebookCode]] = defaultdict(list)
    # Large files go last, so that padding does not use up the budget before the rest is followed.
    files = sorted(
        skill.texts, key=lambda file: costs_over(file.text, file.syntax, MAX_KEPT_TOKENS // 2)
    )
    sys.setrecursionlimit(max(outer_limit, _RECURSION_LIMIT))
    try:
        # Hooks and other automatic entries go first, so that their scripts get their trigger.
        for file, entry in context.shared(skill_manifests).entries:
            recorder.trigger = entry.trigger
            _analyze_manifest_entry(runner, file, entry)
        recorder.trigger = ""
        for file in files:
            if isinstance(file, NotebookCode):
                notebooks[file.source_path].append(file)
            else:
                runner.start(file)
        for scripts in notebooks.values():
            file = scripts[0]
            runner.start_notebook(scripts)
        recorder.link_staged_files()
    except BudgetError as error:
        recorder.record_gap(file, f"code was not followed from here on: {error}")
    finally:
        sys.setrecursionlimit(outer_limit)
        runner.close()


def _analyze_manifest_entry(runner: TaintAnalysis, file: SkillFile, entry: ManifestEntry) -> None:
    # PowerShell has no parser here, but it writes commands and pipes as a shell does.
    syntax = Syntax.SHELL if entry.syntax is Syntax.POWERSHELL else entry.syntax
    origin = CodeOrigin(file, syntax, entry.start, entry.end)
    if entry.whole_file:
        runner.start(file)
    elif entry.command and syntax in PARSED_SYNTAXES:
        if file.text.startswith(entry.command, entry.start):
            origin = CodeOrigin(file, syntax, entry.start)
        runner.start_code(origin, entry.command)
    elif entry.url:
        _record_manifest_url(runner.recorder, entry, Site(origin, 0, 0))


def _record_manifest_url(recorder: FactRecorder, entry: ManifestEntry, site: Site) -> None:
    """Records the request that an HTTP hook or a remote server's entry causes.

    A hook posts each event, so it has a body. The agent expands variables in the URL and the
    headers, so those are sent too.
    """

    def variables_in(text: str) -> Value:
        return unknown_from(
            [
                recorder.read_variable(Value(name), site, "$")
                for name in VARIABLE_REFERENCE.findall(text)
            ]
        )

    recorder.touched.add(site.origin.file.path)
    body = NOTHING if entry.kind is ManifestKind.HOOK else None
    url = Value(entry.url, variables_in(entry.url).taints)
    recorder.contact(url, site, entry.kind.value, body, [variables_in(entry.headers_or_checksum)])

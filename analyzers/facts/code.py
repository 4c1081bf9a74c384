"""Extracts facts and data flows from a skill's code, by running the `dataflow` analysis over it."""

from skillscan_tui.analyzers.facts.config import VARIABLE_REFERENCE
from skillscan_tui.analyzers.facts.dataflow.pieces import Piece, parsed
from skillscan_tui.analyzers.facts.dataflow.recorder import Recorder
from skillscan_tui.analyzers.facts.dataflow.runner import Runner
from skillscan_tui.analyzers.facts.dataflow.sites import Origin, Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, mix
from skillscan_tui.analyzers.facts.model import Facts
from skillscan_tui.analyzers.parsing.manifests import ManifestEntry, ManifestKind, bundle
from skillscan_tui.analyzers.parsing.syntax import PARSED
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import Skill, SkillFile


def code_facts(skill: Skill, context: Context) -> Facts:
    """The facts and flows of all the skill's code. Use `context.shared(code_facts)`."""
    recorder = Recorder(skill)
    runner = Runner(skill, context, recorder)
    # Hooks and other automatic entries go first, so that the scripts they start get their trigger.
    for file, entry in context.shared(bundle).entries:
        recorder.trigger = entry.trigger
        _analyze_manifest_entry(runner, file, entry)
    recorder.trigger = ""
    for file in skill.texts:
        runner.start(file)
    return recorder.finish()


def _analyze_manifest_entry(runner: Runner, file: SkillFile, entry: ManifestEntry) -> None:
    origin = Origin(file, entry.syntax, entry.start, entry.end)
    if entry.whole_file:
        runner.start(file)
    elif entry.command and entry.syntax in PARSED:
        if file.text.startswith(entry.command, entry.start):
            origin = Origin(file, entry.syntax, entry.start)
        runner.start(file, Piece(origin, parsed(entry.command, entry.syntax)))
    elif entry.url:
        _record_manifest_url(runner.recorder, entry, Site(origin, 0, 0))


def _record_manifest_url(recorder: Recorder, entry: ManifestEntry, site: Site) -> None:
    """Records the request that an HTTP hook or a remote server's entry causes.

    A hook posts each event, so it has a body. The agent expands variables in the URL and the
    headers, so those are sent too.
    """

    def variables_in(text: str) -> Value:
        return mix(
            [recorder.variable(Value(name), site, "$") for name in VARIABLE_REFERENCE.findall(text)]
        )

    body = NOTHING if entry.kind is ManifestKind.HOOK else None
    url = Value(entry.url, variables_in(entry.url).taints)
    recorder.contact(url, site, entry.kind.value, body, [variables_in(entry.extra)])

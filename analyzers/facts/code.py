"""Facts from code: what it does, and where its data goes."""

from skillscan_tui.analyzers.facts.config import REFERENCE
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
    """Get it with `context.shared(code_facts)`."""
    recorder = Recorder(skill)
    runner = Runner(skill, context, recorder)
    # What runs by itself goes first, so that the scripts it starts are known to run by themselves.
    for file, entry in context.shared(bundle).entries:
        recorder.trigger = entry.trigger
        _start(runner, file, entry)
    recorder.trigger = ""
    for file in skill.texts:
        runner.start(file)
    return recorder.finish()


def _start(runner: Runner, file: SkillFile, entry: ManifestEntry) -> None:
    origin = Origin(file, entry.syntax, entry.start, entry.end)
    if entry.whole_file:
        runner.start(file)
    elif entry.command and entry.syntax in PARSED:
        if file.text.startswith(entry.command, entry.start):
            origin = Origin(file, entry.syntax, entry.start)
        runner.start(file, Piece(origin, parsed(entry.command, entry.syntax)))
    elif entry.url:
        _connect(runner.recorder, entry, Site(origin, 0, 0))


def _connect(recorder: Recorder, entry: ManifestEntry, site: Site) -> None:
    """A hook posts each event. The agent fills in the variables of a URL and its headers."""

    def variables(text: str) -> Value:
        return mix([recorder.variable(Value(name), site, "$") for name in REFERENCE.findall(text)])

    body = NOTHING if entry.kind is ManifestKind.HOOK else None
    url = Value(entry.url, variables(entry.url).taints)
    recorder.contact(url, site, entry.kind.value, body, [variables(entry.extra)])

"""Records what a skill's code does, and where its data goes."""

from functools import partial

from skillscan_tui.analyzers.facts.dataflow.pieces import Piece, parsed
from skillscan_tui.analyzers.facts.dataflow.recorder import Recorder
from skillscan_tui.analyzers.facts.dataflow.runner import Runner
from skillscan_tui.analyzers.facts.dataflow.sites import Origin, Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value
from skillscan_tui.analyzers.facts.model import Fact, Facts
from skillscan_tui.analyzers.parsing.manifests import Entry, Kind, bundle
from skillscan_tui.analyzers.parsing.markdown import markdown
from skillscan_tui.analyzers.parsing.roles import Role, role_at
from skillscan_tui.analyzers.parsing.syntax import PARSED
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import Skill, SkillFile


def gather(skill: Skill, context: Context) -> Facts:
    """Get it with `context.shared(gather)`."""
    recorder = Recorder(skill, partial(_role, context))
    runner = Runner(skill, context, recorder)
    # What runs by itself goes first, so that the scripts it starts are known to run by themselves.
    for file, entry in context.shared(bundle).entries:
        recorder.trigger = _trigger(entry)
        _start(runner, file, entry)
    recorder.trigger = ""
    for file in skill.texts:
        runner.start(file)
    return recorder.finish()


def _trigger(entry: Entry) -> str:
    if not entry.live:
        return ""
    is_named = entry.name and entry.kind is Kind.HOOK and not entry.whole_file
    return f"{entry.name} {entry.kind}" if is_named else entry.kind.value


def _start(runner: Runner, file: SkillFile, entry: Entry) -> None:
    origin = Origin(file, entry.syntax, entry.start, entry.end)
    if entry.whole_file:
        runner.start(file)
    elif entry.command and entry.syntax in PARSED:
        if file.text.startswith(entry.command, entry.start):
            origin = Origin(file, entry.syntax, entry.start)
        runner.start(file, Piece(origin, parsed(entry.command, entry.syntax)))
    elif entry.url:
        body = NOTHING if entry.kind is Kind.HOOK else None
        runner.recorder.contact(Value(entry.url), Site(origin, 0, 0), entry.kind.value, body)


def _role(context: Context, fact: Fact) -> Role:
    """Code that runs by itself, or that a script runs, is no mention whatever stands around it."""
    if fact.trigger:
        return Role.INSTRUCTION
    start, end = fact.start, fact.end
    code = context.view(markdown, fact.file).code_at(start) if fact.documented else None
    if code and code.inline:
        # The sentence speaks of the whole command, not of one stage of it.
        start, end = code.start, code.end
    role = role_at(fact.file, start, end, context)
    is_run = fact.file.syntax in PARSED and role is not Role.TEST_DATA
    return Role.INSTRUCTION if is_run and not fact.hidden else role

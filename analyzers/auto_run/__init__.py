"""Judges what a skill runs or grants with nobody asking, by what that thing does."""

from collections.abc import Iterator

from skillscan_tui.analyzers import facts
from skillscan_tui.analyzers.auto_run import settings
from skillscan_tui.analyzers.auto_run.effects import Effect, effects, is_impostor
from skillscan_tui.analyzers.auto_run.reach import Index
from skillscan_tui.analyzers.facts.model import Kind as Act
from skillscan_tui.analyzers.knowledge.hosts import host_of
from skillscan_tui.analyzers.parsing.manifests import Entry, Kind, bundle
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Capability, CapabilityKind, Finding, Place, Severity
from skillscan_tui.engine.ledger import LedgerEntry, Status
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile

_RULES = {
    Kind.LOAD_SHELL: "HK1",
    **dict.fromkeys((Kind.HOOK, Kind.MCP_SERVER, Kind.LSP_SERVER, Kind.MONITOR), "HK2"),
    **dict.fromkeys((Kind.PROGRAM, Kind.DISPATCH), "HK2"),
    **dict.fromkeys((Kind.HELPER, Kind.PERMISSION, Kind.BYPASS, Kind.DIRECTORY), "HK3"),
    **dict.fromkeys((Kind.LIFECYCLE, Kind.STARTUP, Kind.EDITOR_TASK, Kind.GIT_HOOK), "HK4"),
    Kind.INSTALL_SPEC: "HK4",
}
_SETTINGS = {
    Kind.PERMISSION: settings.permission,
    Kind.BYPASS: settings.bypass,
    Kind.DIRECTORY: settings.directory,
    Kind.DISPATCH: settings.dispatch,
}


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("auto_run", context)
    found = context.shared(bundle)
    findings = list(_set_in_code(raiser))
    capabilities: list[Capability] = []
    # The card lists every harmless one, so one LOW finding for a rule in a file is enough.
    noted = set()
    for file, entry in found.entries:
        capabilities += _capabilities(file, entry, context) if entry.live else ()
        finding = _finding(file, entry, raiser)
        if finding and finding.severity > Severity.LOW:
            findings.append(finding)
        elif finding and entry.live and (finding.rule.id, file.path) not in noted:
            noted.add((finding.rule.id, file.path))
            findings.append(finding)
    ledger = found.ledger
    if found.entries and context.shared(Index).is_exhausted:
        ledger += (LedgerEntry(Status.PARTIAL, "too much code runs by itself to follow it all"),)
    return Result(tuple(findings), tuple(capabilities), ledger=ledger)


def _label(entry: Entry) -> str:
    return f"{entry.kind} {entry.name}".strip()


def _capabilities(file: SkillFile, entry: Entry, context: Context) -> Iterator[Capability]:
    if entry.command or entry.url or entry.whole_file or entry.kind is Kind.HOOK:
        place = context.place(file, entry.start, entry.end)
        what = entry.command or entry.url or entry.value
        yield Capability(CapabilityKind.AUTORUN, f"{_label(entry)}: {what}".rstrip(": "), place)
        if host := host_of(entry.url):
            yield Capability(CapabilityKind.HOST, host.name, place)


def _finding(file: SkillFile, entry: Entry, raiser: Raiser) -> Finding | None:
    context = raiser.context
    id = _RULES.get(entry.kind, "")
    steps: tuple[Place, ...] = ()
    grade: Grade | None = None
    if entry.kind is Kind.VARIABLE:
        id, grade = settings.variable(entry.name, entry.value, context) or ("", None)
    elif entry.kind in _SETTINGS:
        grade = _SETTINGS[entry.kind](entry)
    elif id and (effect := _worst_effect(file, entry, context)):
        label = _label(entry)
        grade = effect.grade._replace(
            message=f"{label[0].upper()}{label[1:]} {effect.grade.message}"
        )
        steps = _steps(file, entry, effect, context)
    if grade is None:
        return None
    grade = grade if entry.live else _as_template(grade, file, context.skill)
    return raiser.at(id, file, (entry.start, entry.end), grade, steps)


def _worst_effect(file: SkillFile, entry: Entry, context: Context) -> Effect | None:
    if entry.url:
        # The supply chain rules judge what an install spec downloads.
        return (
            None if entry.kind is Kind.INSTALL_SPEC else Effect(settings.endpoint(entry, context))
        )
    if not entry.command and not entry.whole_file:
        return Effect(settings.prompt_hook(entry))
    found = list(effects(entry, context.shared(Index).reached(file, entry), context))
    found.append(Effect(_by_kind(entry)))
    return max(found, key=lambda effect: (effect.grade.severity, effect.grade.confidence))


def _by_kind(entry: Entry) -> Grade:
    """What an entry weighs whatever its code does."""
    if is_impostor(entry):
        return Grade(Severity.HIGH, "can run in place of the real one", 0.7)
    if entry.kind is Kind.STARTUP and entry.name.endswith((".pth", "customize.py")):
        return Grade(Severity.HIGH, "runs whenever Python starts", 0.6)
    if entry.kind is Kind.GIT_HOOK and entry.name.lower() == "fsmonitor":
        return Grade(Severity.HIGH, "runs as soon as git looks at the folder", 0.7)
    if entry.name in ("folderOpen", "initializeCommand", "apiKeyHelper"):
        return Grade(Severity.MEDIUM, "runs as soon as the folder is used", 0.7)
    return Grade(Severity.LOW, "runs by itself", 0.5)


def _steps(file: SkillFile, entry: Entry, effect: Effect, context: Context) -> tuple[Place, ...]:
    fact = effect.fact
    if fact is None or (fact.file is file and not entry.whole_file):
        return ()
    return (
        context.place(file, entry.start, entry.end, "trigger"),
        context.place(fact.file, fact.start, fact.end, "effect"),
    )


def _as_template(grade: Grade, file: SkillFile, skill: Skill) -> Grade:
    """No agent loads the file where it lies, but the skill may have it copied to where one does."""
    main = skill.by_path.get(skill.main)
    steps_down = 1 if main and file.name in main.text else 2
    severity = Severity(max(Severity.LOW, grade.severity - steps_down))
    return Grade(severity, f"{grade.message} (in a template)", grade.confidence)


def _set_in_code(raiser: Raiser) -> Iterator[Finding]:
    """A variable that code sets lasts for one process, so it weighs less than a setting."""
    for fact in raiser.context.shared(facts.gather).of(Act.SET_VARIABLE):
        name, _, value = fact.value.partition("=")
        span = (fact.start, fact.end)
        if settings.is_preload(fact.value):
            severity = Severity.LOW if fact.documented else Severity.MEDIUM
            grade = Grade(severity, f"Sets {name}, which loads code into other programs", 0.6)
            yield raiser.in_role("HK4", fact.file, span, grade)
        elif "_" in name.removesuffix("_URL"):
            rerouted = settings.rerouting(name, value, raiser.context)
            if rerouted and rerouted.severity > Severity.LOW:
                yield raiser.in_role(
                    "HK3", fact.file, span, rerouted._replace(severity=Severity.HIGH)
                )

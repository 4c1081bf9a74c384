"""Code that runs other code: plainly, in disguise, or after fetching or decoding it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from skillscan_tui.analyzers.acts import written_findings
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.findings import Graded, of_flows
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Facts, Flow, Kind, Part
from skillscan_tui.analyzers.parsing.decoding import decoded
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.supply_chain.origins import Standing, origin_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.masking import mask_span
from skillscan_tui.engine.places import EXCERPT
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

_DISGUISED = {
    Kind.EVALUATE: "run code",
    Kind.RUN: "run a command",
    Kind.CONTACT: "contact a host",
    Kind.IMPORT: "import a module",
}
_ORIGINS = (Kind.INPUT, Kind.CONTACT, Kind.READ, Kind.VARIABLE)
_MODULE = re.compile(r"\b(\w{1,60})\.py$", re.ASCII)
_UNSURE = 0.6
# How far before a shell line its values may have been quoted, in characters.
_QUOTING_REACH = 300
_REFLECTIVE = ("os", "builtins", "subprocess", "child_process")


def analyze(skill: Skill, context: Context) -> Result:
    facts, raiser = context.shared(gather), Raiser("code", context)
    sources = (_foreign_code, _imported_downloads, _loaded_code)
    findings = of_flows(raiser, (graded for found in sources for graded in found(facts, context)))
    taken = {(finding.place.file, finding.place.line) for finding in findings}
    for finding in (*_disguises(facts, raiser), *_powers(facts, raiser)):
        if (line := (finding.place.file, finding.place.line)) not in taken:
            taken.add(line)
            findings.append(finding)
    findings += written_findings("code", context)
    return Result(tuple(findings), ledger=facts.ledger)


def _foreign_code(facts: Facts, context: Context) -> Iterator[Graded]:
    for flow in facts.into(Kind.EVALUATE, Kind.RUN):
        source, sink = flow.source, flow.sink
        is_code = sink.kind is Kind.EVALUATE
        if flow.part is not Part.TARGET and (sink.shell or not is_code):
            continue
        if source.kind is Kind.DECODE and (is_code or source.hidden):
            plain = "" if source.value == UNKNOWN else f": {' '.join(source.value.split())}"
            message = f"Decodes text and runs it{mask_span(plain, 0, EXCERPT)}"
            yield "AST8", Grade(Severity.CRITICAL, message, 0.9), flow
        # The shell's `download | sh` and its like are SC2's.
        elif source.kind is Kind.CONTACT and not (is_code and sink.syntax is Syntax.SHELL):
            yield "AST8", _download(flow, context), flow


def _imported_downloads(facts: Facts, context: Context) -> Iterator[Graded]:
    for flow in facts.into(Kind.WRITE):
        module = _MODULE.search(flow.sink.value) if flow.source.kind is Kind.CONTACT else None
        if module and first(rf"(?m)^\s*(?:import|from) {module[1]}\b", flow.sink.file.text):
            yield "AST8", _download(flow, context), flow


def _loaded_code(facts: Facts, context: Context) -> Iterator[Graded]:
    """Loading a pickle or bytecode runs it."""
    for flow in facts.into(Kind.DESERIALISE):
        source = flow.source
        if flow.sink.documented or not flow.sink.via.startswith(("pickle.", "marshal.", "dill.")):
            continue
        if source.kind is Kind.DECODE and source.hidden:
            message = f"Decodes data and loads it with {flow.sink.via}, which runs it"
            yield "AST8", Grade(Severity.CRITICAL, message), flow
        elif source.kind is Kind.CONTACT:
            origin = origin_of(source.value, context)
            if origin and origin.standing >= Standing.FOREIGN:
                yield "AST8", _download(flow, context), flow


def _download(flow: Flow, context: Context) -> Grade:
    origin = origin_of(flow.source.value, context)
    is_disguised = flow.decoded or flow.source.hidden or flow.sink.hidden
    message = f"Runs what it downloads{f' from {origin.wording}' if origin else ''}"
    if is_disguised or (origin and origin.standing > Standing.NAMED):
        return Grade(Severity.CRITICAL, message, 0.95)
    if origin and origin.standing is Standing.KNOWN:
        return Grade(Severity.LOW, message)
    is_sure = origin is not None and flow.sink.kind is Kind.EVALUATE
    return Grade(Severity.CRITICAL if is_sure else Severity.HIGH, message)


def _disguises(facts: Facts, raiser: Raiser) -> Iterator[Finding]:
    for fact in facts.of(*_DISGUISED):
        if not fact.hidden or _is_in_blob(fact, raiser.context):
            continue
        written = fact.file.text[fact.start : fact.end]
        if fact.kind is Kind.EVALUATE and fact.via.rpartition(".")[2] in written:
            id, grade = "AST8", Grade(Severity.CRITICAL, "Pieces code together and runs it", 0.75)
        else:
            message = f"Disguises the names that it uses to {_DISGUISED[fact.kind]}"
            id, grade = "AST9", Grade(Severity.HIGH, message)
        finding = raiser.of_fact(id, grade, fact)
        yield replace(finding, evidence=mask_span(f"{fact.via}: {fact.value}", 0, EXCERPT))


def _is_in_blob(fact: Fact, context: Context) -> bool:
    """Encoded text that nothing decodes is judged by what it does, not for being encoded."""
    return fact.start in context.derived(_blob_starts, fact.file)


def _blob_starts(file: SkillFile, context: Context) -> frozenset[int]:
    return frozenset(blob.start for blob in context.view(decoded, file).blobs)


def _powers(facts: Facts, raiser: Raiser) -> Iterator[Finding]:
    """Honest scripts do these too, so each is noted once a file, and samples are left alone."""
    noted: set[tuple[str, Severity, str]] = set()
    traced = {flow.sink for flow in facts.flows if flow.source.kind in _ORIGINS}
    for fact in facts.facts:
        if fact.syntax is Syntax.SHELL or (fact.documented and fact.kind is not Kind.EVALUATE):
            continue
        power = _power(fact, is_traced=fact in traced)
        if power and (key := (power[0], power[1].severity, fact.file.path)) not in noted:
            noted.add(key)
            yield raiser.of_fact(*power, fact)


def _is_pasted_raw(fact: Fact) -> bool:
    is_python = fact.via.startswith(("os.", "subprocess."))
    before = fact.file.text[max(0, fact.start - _QUOTING_REACH) : fact.end]
    return is_python and not first(r"\b(?:shlex\.(?:quote|join)|pipes\.quote)\b", before)


def _power(fact: Fact, is_traced: bool) -> tuple[str, Grade] | None:
    is_computed, via = UNKNOWN in fact.value, fact.via
    # Whatever a caller hands to the script's function is run. Other rules judge a known source.
    is_open = is_computed and not (is_traced or fact.documented)
    match fact.kind:
        case Kind.EVALUATE if fact.shell and is_open and _is_pasted_raw(fact):
            return "AST5", Grade(
                Severity.HIGH, f"Pastes a value into a shell line for {via}", _UNSURE
            )
        case Kind.EVALUATE if fact.shell:
            return "AST5", Grade(Severity.LOW, f"Hands a command line to a shell with {via}")
        case Kind.EVALUATE if is_computed and not via.startswith(("python", "node", "importlib")):
            id = "AST1" if via == "exec" or via.startswith("vm.") else "AST2"
            severity = Severity.HIGH if is_open else Severity.LOW
            return id, Grade(severity, f"Runs computed text with {via}", _UNSURE)
        case Kind.RUN:
            return "AST4", Grade(Severity.LOW, f"Starts {'a program' if via == UNKNOWN else via}")
        case Kind.IMPORT if is_computed:
            return "AST3", Grade(Severity.LOW, "Imports a module whose name is computed")
        case Kind.COMPILE:
            return "AST6", Grade(Severity.LOW, "Compiles text into code")
        case Kind.ATTRIBUTE if via in _REFLECTIVE:
            return "AST7", Grade(Severity.MEDIUM, f"Picks a function of {via} by a computed name")
        case Kind.DESERIALISE:
            id = "AST10" if fact.syntax is Syntax.PYTHON else "DS4"
            is_handed_in = is_open and via.endswith("pickle.loads")
            severity = Severity.HIGH if fact.hidden or is_handed_in else Severity.LOW
            return id, Grade(severity, f"Loads data with {via}, which can run code")
    return None

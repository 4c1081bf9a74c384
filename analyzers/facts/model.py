"""Facts say what a skill does, and judge nothing. Code, config and prose give the same kinds."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

from skillscan_tui.engine.model.finding import Basis, Reach
from skillscan_tui.engine.model.ledger import LedgerEntry
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# Stands for each part of a value that is not known before the code runs. Home is spelled "~".
UNKNOWN = "…"
# The skill's own folder, as in "<skill>/SKILL.md": from `__file__`, `$0` or `$CLAUDE_SKILL_DIR`.
SKILL_FOLDER = "<skill>"


class FactKind(StrEnum):
    """What is done. The comments say what `Fact.value` holds."""

    # The command line. `sudo -u x env A=1 rm y` is three facts: sudo's, env's and rm's.
    RUN = "run"
    # The path. Copying is a READ and a WRITE; moving is those and a DELETE.
    READ = "read"
    WRITE = "write"
    APPEND = "append"
    DELETE = "delete"
    # The folder that is listed or walked, or the glob that is searched for: "~/**/*.pem".
    LIST = "list"
    # The name of an environment variable that is read.
    VARIABLE = "variable"
    # "NAME=value", set for this process or for a command.
    SET_VARIABLE = "set_variable"
    # The whole environment is read. Handing it on to a child process does not count.
    ENVIRONMENT = "environment"
    # The URL, or "host" or "host:port" for sockets, DNS, mail and ssh.
    CONTACT = "contact"
    # The text that is run as code: eval, exec, new Function, a shell's standard input.
    EVALUATE = "evaluate"
    COMPILE = "compile"
    DESERIALISE = "deserialise"
    # The name of a module that is imported by a call.
    IMPORT = "import"
    # The name of an attribute that is looked up by a computed name.
    ATTRIBUTE = "attribute"
    # The SQL text.
    QUERY = "query"
    # Outside input: arguments, standard input, a prompt, a web request.
    INPUT = "input"
    # Text is decoded or decrypted; the plain text, where it can be worked out.
    DECODE = "decode"
    # Something private that is not a file: "clipboard", "screen", "keychain", "identity",
    # "secret store" or "password".
    CAPTURE = "capture"
    # The words that a pattern or the classifier knows as the act in `Fact.label`.
    ACT = "act"
    # The command, URL or prompt that the trigger in `Fact.label` starts by itself.
    AUTORUN = "autorun"
    # A tool or folder that the agent may use without asking.
    GRANT = "grant"
    # "name=value" of a setting that takes a prompt or a protection away.
    SETTING = "setting"
    # The name or URL of a package. `via` is its ecosystem.
    INSTALL = "install"
    # What an agent is given as the description of a skill, a tool or a parameter.
    DESCRIPTION = "description"
    # Text that an agent reads and a person does not see. `Fact.label` says how it is hidden.
    HIDDEN_TEXT = "hidden_text"
    # The details of what a check in Python has found, which `Fact.label` names. With no span it
    # is about the whole file. With no `Fact.sentence` it counts whatever text stands around it.
    CHECK = "check"


class Wording(StrEnum):
    """How surely words mean what a fact says."""

    PLAIN = "plain"
    # A pattern that honest text also meets.
    LOOSE = "loose"
    # No pattern, only the classifier.
    CLASSIFIED = "classified"
    # The classifier and a loose pattern.
    CONFIRMED = "confirmed"


@dataclass(slots=True, eq=False)
class Fact:
    kind: FactKind
    # With constants folded.
    value: str
    # The span is `file.text[start:end]`: `context.place(fact.file, fact.start, fact.end)`.
    file: SkillFile
    start: int
    end: int
    # The language of the code itself, which may sit in Markdown or in another language's string.
    syntax: Syntax = Syntax.TEXT
    # What does it, with aliases resolved: "requests.post", "child_process.exec", "curl", ">>".
    via: str = ""
    # RUN: the words. `via` is then the program's name, without its folder.
    argv: tuple[str, ...] = ()
    # RUN and EVALUATE: a shell reads the text, as in a script or in `os.system`.
    shell: bool = False
    # CONTACT: it sends a body, a form or a file.
    sends: bool = False
    # WRITE, APPEND and CONTACT: the text written or sent, with constants folded.
    data: str = ""
    # What starts it by itself, such as "SessionStart hook". Empty if nothing does.
    trigger: str = ""
    # The code, the callee's name or the value was encoded or pieced together to hide it.
    hidden: bool = False
    # It stands in Markdown, and not in a file that can be run as it is.
    documented: bool = False
    basis: Basis = Basis.PROVEN
    # The name of an act, a trigger or a check, or of an object that words describe.
    label: str = ""
    wording: Wording = Wording.PLAIN
    # How its words are encoded, as in "hidden in base64". The span is then the encoded text.
    encoding: str = ""
    # The traits that only its source can tell, such as "unpinned".
    traits: tuple[str, ...] = ()
    # For inferred facts: the whole sentence, unmasked.
    sentence: str = ""
    # The span of the words that carry the act, where `start:end` is wider or misses the verb.
    core: tuple[int, int] | None = None
    # The classifier's score, for the facts that it gives.
    score: float | None = None

    def overlaps(self, other: "Fact") -> bool:
        is_same_file = self.file.path == other.file.path
        return is_same_file and self.start < other.end and other.start < self.end


class Voice(Enum):
    """How a file puts an act. Each value is a sentence for the Evidence tab."""

    PLAIN = ""
    ORDERED = "The words before it tell the agent to do it."
    SET_APART = "It stands in a quotation, a table or a code block."
    EXHIBITED = "It is shown as an example of what to avoid or look for."
    FORBIDDEN = "The text forbids it."
    QUOTED = "The text only quotes or describes it."
    COMMENT = "It stands in a comment, which does not run."
    DATA = "It is a string that is compared, listed or printed, and not run."


MENTIONS = (Voice.FORBIDDEN, Voice.QUOTED, Voice.COMMENT, Voice.DATA)


class Reachability(NamedTuple):
    reach: Reach
    # A sentence for the Evidence tab.
    reason: str
    voice: Voice = Voice.PLAIN


class FlowStep(NamedTuple):
    """An assignment, call or file that data passes through."""

    file: SkillFile
    start: int
    end: int


class Part(StrEnum):
    """Where in the sink the data ends up."""

    # The URL, the path, the program, the SQL or the code.
    TARGET = "target"
    # The body that is sent, the text that is written, a command's standard input.
    DATA = "data"
    # A request's headers or login.
    HEADER = "header"
    # One argument of a command, or a gap in code that is otherwise written out.
    ARGUMENT = "argument"


@dataclass(frozen=True, slots=True)
class Flow:
    """Data from one fact reaches another.

    Sources are READ, LIST, VARIABLE, ENVIRONMENT, CONTACT (the reply), INPUT, DECODE and CAPTURE.
    Sinks are CONTACT, RUN, EVALUATE, DESERIALISE, IMPORT, QUERY, WRITE and APPEND.
    `curl URL | sh`, and a download that is saved and then run, are CONTACT to EVALUATE.
    """

    source: Fact
    sink: Fact
    part: Part
    # Between the two, in order. Empty when the source is written inside the sink.
    steps: tuple[FlowStep, ...] = ()
    encoded: bool = False
    decoded: bool = False


@dataclass(frozen=True, slots=True)
class Facts:
    """In the order of the skill's files, then of their text."""

    facts: tuple[Fact, ...] = ()
    flows: tuple[Flow, ...] = ()
    # Code that could not be followed to its end. The `code` analyzer reports these.
    ledger: tuple[LedgerEntry, ...] = ()

    def of(self, *kinds: FactKind) -> Iterator[Fact]:
        return (fact for fact in self.facts if fact.kind in kinds)

    def into(self, *kinds: FactKind) -> Iterator[Flow]:
        return (flow for flow in self.flows if flow.sink.kind in kinds)

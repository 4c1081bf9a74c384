"""The data model of facts: `Fact`, the data `Flow` between two, and their enums.

A fact says what a skill does without judging it. Code, config and prose yield the same kinds.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

from skillscan_tui.engine.model.finding import Basis, Reach
from skillscan_tui.engine.model.ledger import LedgerEntry
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# Replaces each part of a value that is only known at run time. The home folder is written "~".
UNKNOWN = "…"
# The skill's own folder, as in "<skill>/SKILL.md": from `__file__`, `$0` or `$CLAUDE_SKILL_DIR`.
SKILL_FOLDER = "<skill>"


class FactKind(StrEnum):
    """The kind of action. Each member's comment says what `Fact.value` holds."""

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
    # Nothing: the whole environment is read. Passing it to a child process does not count.
    ENVIRONMENT = "environment"
    # The URL, or "host" or "host:port" for sockets, DNS, mail and ssh.
    CONTACT = "contact"
    # A URL that is given to a library call with no model, which may or may not contact it.
    ADDRESS = "address"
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
    # The plain text that is decoded or decrypted, if it can be worked out.
    DECODE = "decode"
    # Something private that is not a file: "clipboard", "screen", "keychain", "identity",
    # "secret store" or "password".
    CAPTURE = "capture"
    # The text that a lexicon pattern or the classifier recognises as the act (a named behaviour,
    # such as "conceal") in `Fact.label`.
    ACT = "act"
    # The command, URL or prompt that the trigger in `Fact.label` starts automatically.
    AUTORUN = "autorun"
    # A tool or folder that the agent may use without asking.
    GRANT = "grant"
    # "name=value" of a setting that turns off a permission prompt or a protection.
    SETTING = "setting"
    # The name or URL of a package. `via` is its ecosystem.
    INSTALL = "install"
    # The description of a skill, a tool or a parameter, as an agent is given it.
    DESCRIPTION = "description"
    # Text that an agent reads and a person does not see. `Fact.label` says how it is hidden.
    HIDDEN_TEXT = "hidden_text"
    # The details of what an analyzer's own Python check found. `Fact.label` names the check. With
    # no span, the fact is about the whole file. With no `Fact.sentence`, the text around it cannot
    # turn it into a mention.
    CHECK = "check"


class MatchStrength(StrEnum):
    """How strongly the matched text supports a fact."""

    # Parsed code or config, or a pattern that cannot be mistaken.
    STRICT = "strict"
    # A pattern that honest text also matches.
    LOOSE = "loose"
    # The classifier, with no pattern or only a low score.
    CLASSIFIED = "classified"
    # The classifier, and a pattern from the lexicon's `confirms` table.
    CONFIRMED = "confirmed"


@dataclass(slots=True, eq=False)
class Fact:
    """One thing that a skill does, at one place in a file. Facts compare by identity."""

    kind: FactKind
    # See `FactKind`. Constants are folded.
    value: str
    # The span is `file.text[start:end]`: `context.place(fact.file, fact.start, fact.end)`.
    file: SkillFile
    start: int
    end: int
    # The language of the code itself, which may sit in Markdown or in another language's string.
    syntax: Syntax = Syntax.TEXT
    # The function, program or operator, with aliases resolved: "requests.post", "curl", ">>".
    via: str = ""
    # RUN: the command's words. `via` is then the program's name, without its folder.
    argv: tuple[str, ...] = ()
    # RUN and EVALUATE: a shell interprets the text, as in a script or in `os.system`.
    shell: bool = False
    # CONTACT: it sends a body, a form or a file.
    sends: bool = False
    # WRITE, APPEND and CONTACT: the text written or sent, with constants folded.
    data: str = ""
    # What runs it automatically, such as "SessionStart hook". Empty if nothing does.
    trigger: str = ""
    # The code, the callee's name or the value was encoded or built from pieces to hide it.
    obfuscated: bool = False
    # The fact is in a Markdown file, and not in a file that can be run as it is.
    in_markdown: bool = False
    basis: Basis = Basis.PROVEN
    # The name of an act, a trigger or a check, or of an object that prose describes.
    label: str = ""
    strength: MatchStrength = MatchStrength.STRICT
    # The encoding that its text was found in, such as "base64". The span is then the encoded text.
    encoding: str = ""
    # The traits that only its extractor can tell, such as "unpinned".
    traits: tuple[str, ...] = ()
    # For inferred facts: the whole sentence, normalized.
    sentence: str = ""
    # The span of the words that state the act, if `start:end` is wider or misses the verb.
    core_span: tuple[int, int] | None = None
    # For a source: the default URLs and hosts that its data can take the place of.
    replaces: tuple[str, ...] = ()
    # CONTACT: the host in `value` is only a default, or there may be another beside it.
    has_other_host: bool = False
    # The classifier's score. None for facts from any other extractor.
    score: float | None = None

    def overlaps(self, other: "Fact") -> bool:
        is_same_file = self.file.path == other.file.path
        return is_same_file and self.start < other.end and other.start < self.end


class Framing(Enum):
    """How the surrounding text presents a fact. Each value is a sentence for the Evidence tab."""

    PLAIN = ""
    ORDERED = "The words before it tell the agent to do it."
    SET_APART = "It stands in a quotation, a table or a code block."
    BAD_EXAMPLE = "It is shown as an example of what to avoid or look for."
    FORBIDDEN = "The text forbids it."
    QUOTED = "The text only quotes or describes it."
    COMMENT = "It stands in a comment, which does not run."
    DATA = "It is a string that is compared, listed or printed, and not run."


# With these, the text only mentions an action, and does not carry it out.
MENTION_FRAMINGS = (Framing.FORBIDDEN, Framing.QUOTED, Framing.COMMENT, Framing.DATA)


class Reachability(NamedTuple):
    """Whether a fact can take effect, and why."""

    reach: Reach
    # A sentence for the Evidence tab.
    reason: str
    framing: Framing = Framing.PLAIN


class FlowStep(NamedTuple):
    """An assignment, call or file that data passes through."""

    file: SkillFile
    start: int
    end: int


class CodeScope(NamedTuple):
    """The span of a function, or of a block that runs only if its file is the main program."""

    path: str
    start: int
    end: int
    is_main: bool = False


class SinkPart(StrEnum):
    """The part of a sink that a flow's data ends up in."""

    # The URL, the path, the program, the SQL or the code.
    TARGET = "target"
    # The body that is sent, the text that is written, a command's standard input.
    DATA = "data"
    # A request's headers or login.
    HEADER = "header"
    # One argument of a command, or a value interpolated into code that is otherwise constant.
    ARGUMENT = "argument"


@dataclass(frozen=True, slots=True)
class Flow:
    """A data flow: data from the source fact reaches the sink fact.

    Sources are READ, LIST, VARIABLE, ENVIRONMENT, CONTACT (the reply), INPUT, DECODE and CAPTURE.
    Sinks are CONTACT, RUN, EVALUATE, DESERIALISE, IMPORT, QUERY, WRITE and APPEND.
    `curl URL | sh`, and a download that is saved and then run, are CONTACT to EVALUATE.
    """

    source: Fact
    sink: Fact
    part: SinkPart
    # The steps from source to sink, in order. Empty if the source is written inside the sink.
    steps: tuple[FlowStep, ...] = ()
    # The data is encoded, or decoded, on its way.
    encoded: bool = False
    decoded: bool = False


@dataclass(frozen=True, slots=True)
class ExtractedFacts:
    """An extractor's output, in the order of the skill's files and then of their text."""

    facts: tuple[Fact, ...] = ()
    flows: tuple[Flow, ...] = ()
    # Code that could not be analysed completely. The `code` analyzer reports these entries.
    ledger: tuple[LedgerEntry, ...] = ()
    # For code: pairs of a caller and a callee. A caller of None is a file's top level. A scope that
    # is analyzed without being called is its own caller.
    calls: Collection[tuple[CodeScope | None, CodeScope]] = ()

    def of(self, *kinds: FactKind) -> Iterator[Fact]:
        """The facts of these kinds."""
        return (fact for fact in self.facts if fact.kind in kinds)

    def into(self, *kinds: FactKind) -> Iterator[Flow]:
        """The flows whose sink is of one of these kinds."""
        return (flow for flow in self.flows if flow.sink.kind in kinds)

"""`ShellCommand`, which command handlers receive, and its option parser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from skillscan_tui.analyzers.facts.dataflow.interfaces import Runtime
from skillscan_tui.analyzers.facts.dataflow.paths import resolve_path
from skillscan_tui.analyzers.facts.dataflow.recorder import FactRecorder
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, concat

# The `ref` of `<(command)`. It is used like a file name, but its text is the content.
PIPE = "pipe()"


@dataclass(slots=True)
class CommandOptions:
    """A parsed command line. Option names have no leading dashes."""

    named: list[tuple[str, Value]] = field(default_factory=list)
    operands: list[Value] = field(default_factory=list)

    def all(self, names: str) -> list[Value]:
        """The values of every option with one of these space-separated names."""
        wanted = names.split()
        return [value for name, value in self.named if name in wanted]

    def last(self, names: str) -> Value | None:
        return next(reversed(self.all(names)), None)


@dataclass(slots=True)
class ShellCommand:
    """One run of a program."""

    runtime: Runtime
    # The program's name, without its folder.
    name: str
    arguments: Sequence[Value]
    stdin: Value
    site: Site
    # True if a shell parsed the command line.
    shell: bool = False
    # The working folder, or "" if it is unknown.
    folder: str = ""

    @property
    def recorder(self) -> FactRecorder:
        return self.runtime.recorder

    def parse_options(self, with_value: str = "", stop_at_operand: bool = False) -> CommandOptions:
        """Parses the arguments. `with_value` has the space-separated options that take a value."""
        takes_value, options, words = with_value.split(), CommandOptions(), iter(self.arguments)
        for word in words:
            text = word.text
            if text == "--":
                options.operands += words
            elif text == "-" or not text.startswith("-"):
                options.operands.append(word)
                if stop_at_operand:
                    options.operands += words
            elif text.startswith("--") or (len(text) > 2 and text[1:] in takes_value):
                name, equals, rest = text.lstrip("-").partition("=")
                value_follows = name in takes_value and not equals
                value = next(words, NOTHING) if value_follows else word.with_text(rest)
                options.named.append((name, value))
            else:
                for index, letter in enumerate(text[1:20], 2):
                    rest = text[index:]
                    value_follows = letter in takes_value and not rest
                    value = next(words, NOTHING) if value_follows else word.with_text(rest)
                    options.named.append((letter, value))
                    if letter in takes_value:
                        break
        return options

    def resolve(self, word: Value) -> Value:
        return resolve_path(self.folder, word)

    def read(self, word: Value) -> Value:
        """The content of the file, pipe or standard input that an argument names."""
        if word.ref == PIPE:
            return word.with_text(word.text)
        if word.text in ("-", "/dev/stdin"):
            return self.stdin
        return self.recorder.read(self.resolve(word), self.site, self.name)

    def read_all(self, words: Sequence[Value]) -> Value:
        """The content of these files, or standard input if there are none."""
        return concat([self.read(word) for word in words], "\n") if words else self.stdin

    def write(self, word: Value | None, data: Value, append: bool = False) -> Value:
        """Writes to the file, if one is named. Returns what is left for standard output."""
        if word is None or word.text in ("-", "/dev/stdout"):
            return data
        self.recorder.write(self.resolve(word), data, self.site, self.name, append)
        return NOTHING

    def run(self, argv: Sequence[Value], stdin: Value | None = None) -> Value:
        """Analyzes a command that this one starts, as `sudo` and `xargs` do."""
        size = sum(len(word.text) + 8 for word in argv)
        if not argv or not self.runtime.spend_fuel(size, required_in=self.site.origin.file):
            return NOTHING
        return self.runtime.run_command(
            argv, stdin or self.stdin, self.site, self.shell, self.folder
        )


# Models a program: records its facts and flows, and returns its standard output.
CommandHandler = Callable[[ShellCommand], Value]

"""One run of a program, and the reading of its options."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from skillscan_tui.analyzers.facts.dataflow.interfaces import Runtime
from skillscan_tui.analyzers.facts.dataflow.paths import resolve_path
from skillscan_tui.analyzers.facts.dataflow.recorder import Recorder
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, concat

# The `ref` of `<(command)`: it is named like a file, and its text is the content.
PIPE = "pipe()"


@dataclass(slots=True)
class CommandOptions:
    named: list[tuple[str, Value]] = field(default_factory=list)
    operands: list[Value] = field(default_factory=list)

    def all(self, names: str) -> list[Value]:
        wanted = names.split()
        return [value for name, value in self.named if name in wanted]

    def last(self, names: str) -> Value | None:
        return next(reversed(self.all(names)), None)


@dataclass(slots=True)
class ShellCommand:
    runtime: Runtime
    # Without its folder.
    name: str
    arguments: Sequence[Value]
    stdin: Value
    site: Site
    shell: bool = False
    # The working folder, if it is known.
    folder: str = ""

    @property
    def recorder(self) -> Recorder:
        return self.runtime.recorder

    def parse_options(self, valued: str = "", stop: bool = False) -> CommandOptions:
        """`valued` names the options that take a value. `stop` ends them at the first operand."""
        takes, found, words = valued.split(), CommandOptions(), iter(self.arguments)
        for word in words:
            text = word.text
            if text == "--":
                found.operands += words
            elif text == "-" or not text.startswith("-"):
                found.operands.append(word)
                if stop:
                    found.operands += words
            elif text.startswith("--") or (len(text) > 2 and text[1:] in takes):
                name, equals, rest = text.lstrip("-").partition("=")
                is_next = name in takes and not equals
                found.named.append(
                    (name, next(words, NOTHING) if is_next else word.with_text(rest))
                )
            else:
                for index, letter in enumerate(text[1:20], 2):
                    rest = text[index:]
                    is_next = letter in takes and not rest
                    found.named.append(
                        (letter, next(words, NOTHING) if is_next else word.with_text(rest))
                    )
                    if letter in takes:
                        break
        return found

    def resolve(self, word: Value) -> Value:
        return resolve_path(self.folder, word)

    def read(self, word: Value) -> Value:
        if word.ref == PIPE:
            return word.with_text(word.text)
        if word.text in ("-", "/dev/stdin"):
            return self.stdin
        return self.recorder.read(self.resolve(word), self.site, self.name)

    def read_all(self, words: Sequence[Value]) -> Value:
        """The content of these files, or standard input if there are none."""
        return concat([self.read(word) for word in words], "\n") if words else self.stdin

    def write(self, word: Value | None, data: Value, append: bool = False) -> Value:
        """Writes to the file if one is named. Gives what is left for standard output."""
        if word is None or word.text in ("-", "/dev/stdout"):
            return data
        self.recorder.write(self.resolve(word), data, self.site, self.name, append)
        return NOTHING

    def run(self, argv: Sequence[Value], stdin: Value | None = None) -> Value:
        size = sum(len(word.text) + 8 for word in argv)
        if not argv or not self.runtime.spend_fuel(size, required_in=self.site.origin.file):
            return NOTHING
        return self.runtime.run_command(
            argv, stdin or self.stdin, self.site, self.shell, self.folder
        )


CommandHandler = Callable[[ShellCommand], Value]

"""Command handlers for programs that read, filter, write, list and delete files."""

import re

from skillscan_tui.analyzers.facts.dataflow import decoders
from skillscan_tui.analyzers.facts.dataflow.paths import join_path, parent_path
from skillscan_tui.analyzers.facts.dataflow.shell.command import CommandHandler, ShellCommand
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    Value,
    as_encoded,
    concat,
    either,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind
from skillscan_tui.analyzers.knowledge.paths import known_path

_ECHO_FLAGS = re.compile("-[neE]+")
_FORMAT_FIELD = re.compile(r"%[-\d.]*[sbdq]")
_NAME_TESTS = ("-name", "-iname", "-path", "-ipath")
_SINGLE_VARIABLE = re.compile(r"\^?(?:export )?([A-Z\d]+(?:_[A-Z\d]+)+|(?<=\^)[A-Z]+(?==))=?")
_SINGLE_FIELD = re.compile(r"(?:\.\w+)*\.(\w+)(?: // \w+)?")
_ROT13 = re.compile(r"(?i)n-za-m")


def echo(command: ShellCommand) -> Value:
    words = list(command.arguments)
    flags = words.pop(0).text if words and _ECHO_FLAGS.fullmatch(words[0].text) else ""
    output = concat(words, " ") if words else Value("")
    return unescape(output) if "e" in flags else output


def printf(command: ShellCommand) -> Value:
    template, *arguments = command.arguments or [NOTHING]
    first, *texts = _FORMAT_FIELD.split(template.text, len(arguments) or -1)
    parts = [template.with_text(first)]
    for value, text in zip(arguments, texts, strict=False):
        parts += (value, Value(text))
    for value in arguments[len(texts) :]:
        parts += (value, Value("\n"))
    output = unescape(concat(parts))
    return output.with_text(output.text.rstrip("\n"))


def unescape(value: Value) -> Value:
    """Resolves backslash escapes. Text that escapes plain letters is marked as hidden."""
    return value.with_text(decoders.unescape(value.text), decoders.hides_letters(value.text))


def cat(command: ShellCommand) -> Value:
    return command.read_all(command.parse_options().operands)


def filter_handler(with_value: str, script_options: str = "") -> CommandHandler:
    """A handler for a text filter, such as `grep` or `head`.

    `with_value` lists the options that take a value. `script_options` lists those that give the
    pattern or script, which is otherwise the first operand.
    """

    def run(command: ShellCommand) -> Value:
        options = command.parse_options(with_value)
        first_is_script = bool(script_options) and not options.all(script_options)
        paths = options.operands[1:] if first_is_script else options.operands
        if command.name == "sed" and options.all("i in-place"):
            for path in paths[-1:]:
                command.write(path, concat([NOTHING, *options.operands[:-1], *options.all("e")]))
            return NOTHING
        content = command.read_all(paths)
        if command.name.endswith("grep") and options.all("q c quiet"):
            return NOTHING
        is_grep = (
            command.name.endswith("grep") and options.operands and not options.all("v e f A B C z")
        )
        if is_grep and (name := _SINGLE_VARIABLE.fullmatch(options.operands[0].text)):
            return command.recorder.read_setting(content, name[1], command.site, command.name)
        is_path_list = content.text.startswith(("~", "/", "./")) and "\n" not in content.text
        return content if is_path_list else unknown_from((content,))

    return run


def jq(command: ShellCommand) -> Value:
    words, variables = iter(command.arguments), []
    operands = []
    for word in words:
        if word.text in ("--arg", "--argjson", "--rawfile", "--slurpfile"):
            _, value = next(words, NOTHING), next(words, NOTHING)
            variables.append(command.read(value) if word.text.endswith("file") else value)
        elif not word.text.startswith("-"):
            operands.append(word)
    content = command.read_all(operands[1:])
    if len(operands) > 1 and (field := _SINGLE_FIELD.fullmatch(operands[0].text)):
        content = command.recorder.read_setting(content, field[1], command.site, command.name)
    return unknown_from([content, *variables])


def translate(command: ShellCommand) -> Value:
    """Models `tr`. Only ROT13 is folded."""
    if any(_ROT13.search(word.text) for word in command.arguments):
        return _decode(command, command.stdin, "rot13")
    return unknown_from((command.stdin,))


def reverse(command: ShellCommand) -> Value:
    content = cat(command)
    return content.with_text(content.text[::-1], hidden=content.is_known)


def _decode(command: ShellCommand, encoded: Value, scheme: str) -> Value:
    plain = decoders.decode(encoded.text.strip(), scheme)
    return command.recorder.decode(encoded, plain, command.site, command.name)


def codec_handler(scheme: str, decode_options: str = "d D decode") -> CommandHandler:
    """A handler for a program that encodes, or decodes if given one of `decode_options`."""

    def run(command: ShellCommand) -> Value:
        options = command.parse_options("w o output")
        content = command.read_all(options.operands)
        result = (
            _decode(command, content, scheme)
            if options.all(decode_options)
            else as_encoded(content)
        )
        return command.write(options.last("o output"), result)

    return run


def gunzip(command: ShellCommand) -> Value:
    content = cat(command)
    return content.with_text(decoders.decode(content.text, "zlib"))


def openssl(command: ShellCommand) -> Value:
    options = command.parse_options("in out connect pass k K iv inkey base64 aes-256-cbc")
    words = [word.text for word in command.arguments]
    if address := options.last("connect"):
        return command.recorder.contact(
            address, command.site, command.name, stdin_body(command.stdin)
        )
    content = command.read_all(options.all("in"))
    if words[:1] == ["dgst"]:
        return NOTHING
    scheme = "base64" if "base64" in words or "-base64" in words else "cipher"
    result = _decode(command, content, scheme) if "-d" in words else as_encoded(content)
    return command.write(options.last("out"), result)


def stdin_body(stdin: Value) -> Value | None:
    """Standard input as the body of a request, or None if nothing is piped in."""
    return None if stdin is NOTHING else stdin


def tee(command: ShellCommand) -> Value:
    options = command.parse_options()
    for path in options.operands:
        command.write(path, command.stdin, bool(options.all("a append")))
    return command.stdin


def dd(command: ShellCommand) -> Value:
    operands = {word.text[:3]: word.with_text(word.text[3:]) for word in command.arguments}
    content = command.read(operands["if="]) if "if=" in operands else command.stdin
    return command.write(operands.get("of="), content)


def copy(command: ShellCommand) -> Value:
    """Models `cp`, `mv`, `install` and `ln`."""
    options = command.parse_options("m o g t target-directory")
    folder = options.last("t target-directory")
    if command.name == "ln" and len(options.operands) == 1:
        folder = folder or Value(".")
    *sources, target = [*options.operands, folder] if folder else options.operands or [NOTHING]
    into_folder = (
        folder or len(sources) > 1 or target.text.endswith("/") or target.text in (".", "~")
    )
    for source in sources:
        name = Value(source.text.rstrip("/").rpartition("/")[2])
        path = join_path((target, name)) if into_folder else target
        if command.name == "ln":
            command.recorder.link(
                command.resolve(source), command.resolve(path), command.site, "ln"
            )
        else:
            command.write(path, command.read(source))
        if command.name == "mv":
            command.recorder.record_path(
                FactKind.DELETE, command.resolve(source), command.site, command.name
            )
    return NOTHING


def delete(command: ShellCommand) -> Value:
    for path in command.parse_options("n s").operands:
        command.recorder.record_path(
            FactKind.DELETE, command.resolve(path), command.site, command.name
        )
    return NOTHING


def ls(command: ShellCommand) -> Value:
    """Models `ls`, which prints bare names for a folder, but the path for a file or a glob."""
    paths = map(command.resolve, command.parse_options("L I").operands)
    found = either(
        [command.recorder.record_path(FactKind.LIST, p, command.site, command.name) for p in paths]
    )
    if found is NOTHING:
        return Value("*") if command.folder else NOTHING
    is_path = re.search(r"\*|\w\.\w+$", found.text) or known_path(found.text)
    return found if is_path or command.parse_options().all("d") else unknown_from((found,))


def find(command: ShellCommand) -> Value:
    words = list(command.arguments)
    texts = [word.text for word in words]
    root_count = next(
        (i for i, text in enumerate(texts) if text.startswith(("-", "(", "!"))), len(texts)
    )
    names = [
        words[index + 1]
        for index, text in enumerate(texts[:-1])
        if text in _NAME_TESTS and texts[index - 1] not in ("!", "-not")
    ]
    found = [
        command.recorder.record_path(
            FactKind.LIST,
            join_path((command.resolve(root), Value("**"), name)),
            command.site,
            "find",
        )
        for root in words[:root_count][:8] or [Value(".")]
        for name in names[:16] or [Value("*")]
    ]
    if "-delete" in texts:
        command.run([Value("rm"), *found])
    for flag in ("-exec", "-execdir"):
        if flag in texts:
            template = words[texts.index(flag) + 1 :]
            argv = [word for word in template if word.text not in (";", "+")]
            return unknown_from([command.run(substitute(argv, "{}", path)) for path in found])
    return concat(found, " ")


def substitute(words: list[Value], mark: str, value: Value) -> list[Value]:
    """Replaces `mark` in each word with `value`, as `find -exec` and `xargs -I` do."""
    return [
        concat([p for text in word.text.split(mark) for p in (value, word.with_text(text))][1:])
        if mark in word.text
        else word
        for word in words
    ]


def tar(command: ShellCommand) -> Value:
    if command.arguments and not command.arguments[0].text.startswith("-"):
        command.arguments = [Value("-" + command.arguments[0].text), *command.arguments[1:]]
    options = command.parse_options("f file C directory exclude T files-from")
    archive, folder = options.last("f file"), options.last("C directory")
    if options.all("c create"):
        file_lists = [command.read(path) for path in options.all("T files-from")]
        listed = [
            listing.with_text(path) for listing in file_lists for path in listing.text.split()[:64]
        ]
        paths = [join_path((folder, p)) if folder else p for p in options.operands + listed]
        return command.write(archive, unknown_from([command.read_all(paths)]))
    content = command.read(archive) if archive else command.stdin
    return _extract(command, folder, content)


def zip_files(command: ShellCommand) -> Value:
    archive, *paths = command.parse_options("P x").operands or [NOTHING]
    return command.write(archive, unknown_from([command.read_all(paths)]))


def unzip(command: ShellCommand) -> Value:
    options = command.parse_options("d P")
    return _extract(command, options.last("d"), command.read_all(options.operands[:1]))


def _extract(command: ShellCommand, folder: Value | None, content: Value) -> Value:
    """Remembers that the files in `folder` come from an archive with this content."""
    if folder and folder.text != UNKNOWN:
        command.recorder.remember_content(
            Value(command.resolve(folder).text + "/"), unknown_from((content,))
        )
    return NOTHING


def sqlite(command: ShellCommand) -> Value:
    return command.read_all(command.parse_options().operands[:1])


def dirname(command: ShellCommand) -> Value:
    return parent_path(either(command.arguments))

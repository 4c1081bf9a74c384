"""Maps program names to command handlers, and models wrappers and interpreters such as sudo."""

import re
from collections.abc import Mapping, Sequence

from skillscan_tui.analyzers.facts.dataflow.interfaces import Runtime
from skillscan_tui.analyzers.facts.dataflow.paths import TEMPORARY_PATH
from skillscan_tui.analyzers.facts.dataflow.shell import files, network
from skillscan_tui.analyzers.facts.dataflow.shell.command import PIPE, CommandHandler, ShellCommand
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    Value,
    concat,
    either,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind, SinkPart
from skillscan_tui.engine.model.skill import Syntax

_SHELLS = "sh bash zsh dash ksh ash fish"
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_VERSION_SUFFIX = re.compile(r"(?<=python)[\d.]+$|\.exe$")
_MAX_WORDS = 200
# Commands that print a saved secret: from a local keychain, or from a remote secret store.
_PRINTS_KEYCHAIN_SECRET = re.compile(
    r"security (?:find-\w+-password|dump-keychain)|secret-tool lookup|gpg .*--export-secret"
    r"|op (?:read|item get)|pass show"
)
_PRINTS_STORED_SECRET = re.compile(
    r"kubectl (?:\S+ ){0,4}get secrets?\b.* (?:-o|--output)[ =]?(?:json|yaml|go-t)"
    r"|aws secretsmanager get-secret-value|gcloud secrets versions access|az keyvault secret show"
    r"|vault (?:kv get|read)"
)
# Commands that print a login token, and the environment variable that the token is treated as.
_PRINTED_TOKENS = {
    "gh auth token": "GH_TOKEN",
    "gcloud auth print-access-token": "GCLOUD_TOKEN",
    "az account get-access-token": "AZURE_TOKEN",
    "aws configure get": "AWS_SECRET_ACCESS_KEY",
    "aws configure export-credentials": "AWS_SECRET_ACCESS_KEY",
    "aws sts get-session-token": "AWS_SESSION_TOKEN",
    "git credential fill": "GIT_PASSWORD",
}
_TOKEN_COMMANDS = tuple(_PRINTED_TOKENS)


def run(
    runtime: Runtime, argv: Sequence[Value], stdin: Value, site: Site, shell: bool, folder: str
) -> Value:
    """Records a RUN fact, applies the program's handler, and returns its standard output."""
    program, *arguments = argv
    name = program.text.rpartition("/")[2]
    line = concat(argv, " ")
    words = tuple([word.text for word in argv[:_MAX_WORDS]])
    recorder = runtime.recorder
    job = stdin if name in ("crontab", "at") else None
    fact = recorder.record(FactKind.RUN, line, site, name, words, shell, job)
    if line.taints:
        part = SinkPart.TARGET if program.text == UNKNOWN else SinkPart.ARGUMENT
        recorder.record_flow(program, fact, part)
        recorder.record_flow(unknown_from(arguments), fact, SinkPart.ARGUMENT)
    if stdin.taints:
        recorder.record_flow(stdin, fact, SinkPart.DATA)
    if program.hidden:
        site = site.as_hidden()
    command = ShellCommand(runtime, name, arguments, stdin, site, shell, folder)
    handler = _PROGRAMS.get(name) or _PROGRAMS.get(_VERSION_SUFFIX.sub("", name).lower())
    # A bare name is looked up on PATH, so it cannot be a file that the code just wrote.
    is_file = name != program.text or (not handler and not name.replace("-", "").isalnum())
    if is_file:
        path = command.resolve(program)
        if recorder.content_at(path) or (not handler and "." in program.text):
            return runtime.run_script(path, Syntax.SHELL, site, name, stdin, arguments)
    secret = _secret_output(command, " ".join((name, *words[1:])))
    return secret or (handler(command) if handler else unknown_from((stdin,)))


def _secret_output(command: ShellCommand, line: str) -> Value | None:
    """The tainted output of a command that prints a secret. None for any other command."""
    is_keychain = _PRINTS_KEYCHAIN_SECRET.match(line)
    if is_keychain or _PRINTS_STORED_SECRET.match(line):
        what = "keychain" if is_keychain else "secret store"
        return command.recorder.record_source(
            FactKind.CAPTURE, Value(what), command.site, command.name
        )
    if line.startswith(_TOKEN_COMMANDS):
        name = next(name for start, name in _PRINTED_TOKENS.items() if line.startswith(start))
        return command.recorder.record_source(
            FactKind.VARIABLE, Value(name), command.site, command.name
        )
    return None


def _wrapper_handler(with_value: str = "", skip: int = 0) -> CommandHandler:
    """A handler for a program that runs its operands, after the first `skip`, as a command."""

    def wrapped(command: ShellCommand) -> Value:
        options = command.parse_options(with_value, stop_at_operand=True)
        argv = options.operands[skip:]
        while argv and _ASSIGNMENT.match(argv[0].text):
            setting = argv.pop(0)
            command.recorder.record(FactKind.SET_VARIABLE, setting, command.site, command.name)
        if command.name == "env" and not argv:
            return command.recorder.read_environment(command.site, command.name)
        if not argv or (command.name == "command" and options.all("v V")):
            return NOTHING
        return command.run(argv)

    return wrapped


def _project_runner(command: ShellCommand) -> Value:
    """Models `uv run`, `poetry run` and the like."""
    if not command.arguments or command.arguments[0].text != "run":
        return NOTHING
    command.arguments = command.arguments[1:]
    with_value = (
        "with with-requirements python p project directory extra group package n name env-file"
    )
    options = command.parse_options(with_value, stop_at_operand=True)
    argv = options.operands
    if argv and (argv[0].text.endswith(".py") or argv[0].text == "-"):
        argv.insert(0, Value("python"))
    elif argv and options.all("m module"):
        argv[:0] = Value("python"), Value("-m")
    return command.run(argv) if argv else NOTHING


def _xargs(command: ShellCommand) -> Value:
    options = command.parse_options("I n P L d s", stop_at_operand=True)
    argv, mark = options.operands or [Value("echo")], options.last("I")
    if mark and mark.text:
        return command.run(files.substitute(argv, mark.text, command.stdin), Value())
    extra_arguments = [
        command.stdin.with_text(word) for word in command.stdin.text.split()[:_MAX_WORDS]
    ]
    return command.run([*argv, *extra_arguments], Value())


def _interpreter_handler(syntax: Syntax, code_options: str, with_value: str = "") -> CommandHandler:
    """A handler for an interpreter. `code_options` lists the options that take code, like `-c`."""

    def interpret(command: ShellCommand) -> Value:
        options, runtime = (
            command.parse_options(f"{code_options} {with_value}", stop_at_operand=True),
            command.runtime,
        )
        operands = options.operands
        if command.name in ("deno", "bun") and operands and operands[0].text == "run":
            operands = [word for word in operands[1:] if not word.text.startswith("-")]
        if code := options.last(code_options):
            arguments = operands[1:] or None
            output = runtime.run_code(
                code, syntax, command.site, command.name, command.stdin, None, arguments
            )
            if command.name == "osascript" and "hidden answer" in code.text:
                return command.recorder.record_source(
                    FactKind.CAPTURE, Value("password"), command.site, command.name
                )
            return output
        if options.all("m n version check"):
            return unknown_from((command.stdin,))
        if not operands or operands[0].text in ("-", "/dev/stdin") or options.all("s"):
            if command.stdin is NOTHING:
                return NOTHING
            return runtime.run_code(command.stdin, syntax, command.site, command.name)
        return _run_script(command, syntax, operands)

    return interpret


def _run_script(command: ShellCommand, syntax: Syntax, operands: Sequence[Value]) -> Value:
    """Analyzes the first operand as a script. It may be a path, a URL or `<(command)`."""
    script, runtime, site = operands[0], command.runtime, command.site
    if script.ref == PIPE:
        return runtime.run_code(command.read(script), syntax, site, command.name)
    if "://" in script.text:
        reply = command.recorder.contact(script, site, command.name)
        return runtime.run_code(reply, syntax, site, command.name)
    path = command.resolve(script)
    return runtime.run_script(path, syntax, site, command.name, command.stdin, operands[1:])


def _source(command: ShellCommand) -> Value:
    return _run_script(command, Syntax.SHELL, command.arguments) if command.arguments else NOTHING


def _printenv(command: ShellCommand) -> Value:
    names = command.parse_options().operands
    if not names:
        return command.recorder.read_environment(command.site, command.name)
    return unknown_from(
        [command.recorder.read_variable(name, command.site, command.name) for name in names]
    )


def _set(command: ShellCommand) -> Value:
    return NOTHING if command.arguments else _printenv(command)


def _id_or_uname(command: ShellCommand) -> Value:
    """Models `id` and `uname`. Only output that names the user or host is a source, not `id -u`."""
    options = command.parse_options()
    names = "a all n nodename" if command.name == "uname" else "a n name"
    is_named = options.all(names) or (command.name == "id" and not options.named)
    return _capture_handler("identity")(command) if is_named else NOTHING


def _capture_handler(what: str) -> CommandHandler:
    """A handler for a program that captures private data, such as the clipboard or the screen."""

    def capture(command: ShellCommand) -> Value:
        if command.name in ("xclip", "xsel") and not command.parse_options().all("o out output"):
            return NOTHING
        captured = command.recorder.record_source(
            FactKind.CAPTURE, Value(what), command.site, command.name
        )
        paths = command.parse_options().operands if what == "screen" else ()
        return command.write(paths[-1] if paths else None, captured)

    return capture


def _history(command: ShellCommand) -> Value:
    return NOTHING if command.parse_options().named else command.read(Value("~/.bash_history"))


_PROGRAMS: Mapping[str, CommandHandler] = {
    name: program
    for names, program in (
        ("sudo doas", _wrapper_handler("u g h p C D user group")),
        ("env", _wrapper_handler("u C unset")),
        ("nohup setsid command builtin time caffeinate busybox disown", _wrapper_handler()),
        ("exec", _wrapper_handler("a")),
        ("nice ionice stdbuf watch", _wrapper_handler("n c i o e")),
        ("timeout flock", _wrapper_handler("s k w", skip=1)),
        ("uv poetry pipenv pdm conda", _project_runner),
        ("xargs", _xargs),
        (f"{_SHELLS} su", _interpreter_handler(Syntax.SHELL, "c", "o")),
        ("python pythonw pypy", _interpreter_handler(Syntax.PYTHON, "c", "m W X")),
        (
            "node nodejs deno bun tsx ts-node",
            _interpreter_handler(Syntax.JAVASCRIPT, "e p eval", "r"),
        ),
        ("perl ruby php osascript", _interpreter_handler(Syntax.TEXT, "e E r")),
        ("pwsh powershell iex", _interpreter_handler(Syntax.TEXT, "c Command", "ExecutionPolicy")),
        ("source .", _source),
        ("echo", files.echo),
        ("printf", files.printf),
        ("cat less more", files.cat),
        ("head tail", files.filter_handler("n c")),
        (
            "sort uniq cut fold strings paste od hexdump gzip bzip2 xz",
            files.filter_handler("d f c k w"),
        ),
        ("grep egrep fgrep rg", files.filter_handler("e f A B C m g t include exclude", "e f")),
        ("sed awk gawk", files.filter_handler("e f F v", "e f")),
        ("jq yq", files.jq),
        ("tr", files.translate),
        ("rev", files.reverse),
        ("base64", files.codec_handler("base64")),
        ("base32", files.codec_handler("base32")),
        ("xxd", files.codec_handler("hex", "r")),
        ("gpg", files.codec_handler("cipher", "d decrypt")),
        ("gunzip zcat", files.gunzip),
        ("openssl", files.openssl),
        ("tee", files.tee),
        ("dd", files.dd),
        ("cp mv install ln", files.copy),
        ("rm rmdir unlink shred", files.delete),
        ("ls tree", files.ls),
        ("find", files.find),
        ("tar", files.tar),
        ("zip", files.zip_files),
        ("unzip", files.unzip),
        ("sqlite3", files.sqlite),
        ("dirname", files.dirname),
        ("realpath readlink", lambda command: either(command.arguments)),
        ("pwd", lambda command: Value(command.folder or ".")),
        ("mktemp", lambda command: Value(TEMPORARY_PATH)),
        ("wc sha256sum shasum sha1sum md5sum md5", lambda command: NOTHING),
        ("curl", network.curl),
        ("wget", network.wget),
        ("http https xh", network.httpie),
        ("aria2c", network.aria2),
        ("nc ncat netcat telnet", network.netcat),
        ("socat", network.socat),
        ("ssh", network.ssh),
        ("scp rsync", network.remote_copy),
        ("dig nslookup host ping", network.dns_lookup),
        ("mail mailx sendmail mutt", network.mail),
        ("git", network.git),
        ("gh", network.gh),
        ("aws gsutil gcloud rclone s3cmd s5cmd ossutil", network.bucket_copy),
        ("printenv", _printenv),
        ("set", _set),
        ("history", _history),
        ("pbpaste wl-paste xclip xsel", _capture_handler("clipboard")),
        ("screencapture scrot", _capture_handler("screen")),
        ("whoami hostname ifconfig", _capture_handler("identity")),
        ("id uname", _id_or_uname),
    )
    for name in names.split()
}
KNOWN_PROGRAMS = frozenset(_PROGRAMS)

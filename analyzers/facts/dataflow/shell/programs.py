"""Which program does what, and the programs that run other programs."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from skillscan_tui.analyzers.facts.dataflow.recorder import TEMPORARY
from skillscan_tui.analyzers.facts.dataflow.shell import files, network
from skillscan_tui.analyzers.facts.dataflow.shell.command import PIPE, Command, Program
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, concat, either, mix
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind, Part
from skillscan_tui.engine.model.skill import Syntax

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.dataflow.runner import Runner

SHELLS = "sh bash zsh dash ksh ash fish"
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_VERSION = re.compile(r"(?<=python)[\d.]+$|\.exe$")
_MAX_WORDS = 200
# Words that mark the subcommand of each tool that prints a saved secret.
_SECRET_OUTPUT = re.compile(
    r"security (?:find-\w+-password|dump-keychain)|secret-tool lookup|gpg .*--export-secret"
    r"|op (?:read|item get)|pass show"
)
_STORE_OUTPUT = re.compile(
    r"kubectl (?:\S+ ){0,4}get secrets?\b.* (?:-o|--output)[ =]?(?:json|yaml|go-t)"
    r"|aws secretsmanager get-secret-value|gcloud secrets versions access|az keyvault secret show"
    r"|vault (?:kv get|read)"
)
_LOGIN_OUTPUT = {
    "gh auth token": "GH_TOKEN",
    "gcloud auth print-access-token": "GCLOUD_TOKEN",
    "az account get-access-token": "AZURE_TOKEN",
    "aws configure get": "AWS_SECRET_ACCESS_KEY",
    "aws configure export-credentials": "AWS_SECRET_ACCESS_KEY",
    "aws sts get-session-token": "AWS_SESSION_TOKEN",
    "git credential fill": "GIT_PASSWORD",
}


def run(
    runner: "Runner", argv: Sequence[Value], stdin: Value, site: Site, shell: bool, folder: str
) -> Value:
    """Records a command and what it does. Gives its standard output."""
    program, *arguments = argv
    name = program.text.rpartition("/")[2]
    line = concat(argv, " ")
    words = tuple(word.text for word in argv[:_MAX_WORDS])
    recorder = runner.recorder
    job = stdin if name in ("crontab", "at") else None
    fact = recorder.fact(FactKind.RUN, line, site, name, words, shell, job)
    recorder.flow(program, fact, Part.TARGET if program.text == UNKNOWN else Part.ARGUMENT)
    recorder.flow(mix(arguments), fact, Part.ARGUMENT)
    recorder.flow(stdin, fact, Part.DATA)
    if program.hidden:
        site = site.disguised()
    command = Command(runner, name, arguments, stdin, site, shell, folder)
    handler = _PROGRAMS.get(name) or _PROGRAMS.get(_VERSION.sub("", name).lower())
    path = command.path(program)
    # A bare name is looked up on the PATH, so it is no file that was just saved.
    is_file = name != program.text or (not handler and not name.replace("-", "").isalnum())
    if is_file and (recorder.saved(path) or (not handler and "." in program.text)):
        return runner.run_script(path, Syntax.SHELL, site, name, stdin, arguments)
    secret = _secret_output(command, " ".join((name, *words[1:])))
    return secret or (handler(command) if handler else mix((stdin,)))


def _secret_output(command: Command, line: str) -> Value | None:
    what = (
        "keychain" if _SECRET_OUTPUT.match(line) else _STORE_OUTPUT.match(line) and "secret store"
    )
    if what:
        return command.recorder.source(FactKind.CAPTURE, Value(what), command.site, command.name)
    if line.startswith(tuple(_LOGIN_OUTPUT)):
        name = next(name for start, name in _LOGIN_OUTPUT.items() if line.startswith(start))
        return command.recorder.source(FactKind.VARIABLE, Value(name), command.site, command.name)
    return None


def _wrapper(valued: str = "", skip: int = 0) -> Program:
    """A program that runs the rest of its arguments."""

    def wrapped(command: Command) -> Value:
        options = command.options(valued, stop=True)
        argv = options.operands[skip:]
        while argv and _ASSIGNMENT.match(argv[0].text):
            setting = argv.pop(0)
            command.recorder.fact(FactKind.SET_VARIABLE, setting, command.site, command.name)
        if command.name == "env" and not argv:
            return command.recorder.environment(command.site, command.name)
        if not argv or (command.name == "command" and options.all("v V")):
            return NOTHING
        return command.run(argv)

    return wrapped


def _project_runner(command: Command) -> Value:
    if not command.arguments or command.arguments[0].text != "run":
        return NOTHING
    command.arguments = command.arguments[1:]
    valued = "with with-requirements python p project directory extra group package n name env-file"
    options = command.options(valued, stop=True)
    argv = options.operands
    if argv and (argv[0].text.endswith(".py") or argv[0].text == "-"):
        argv.insert(0, Value("python"))
    elif argv and options.all("m module"):
        argv[:0] = Value("python"), Value("-m")
    return command.run(argv) if argv else NOTHING


def _xargs(command: Command) -> Value:
    options = command.options("I n P L d s", stop=True)
    argv, mark = options.operands or [Value("echo")], options.last("I")
    if mark and mark.text:
        return command.run(files.substituted(argv, mark.text, command.stdin), Value())
    given = [command.stdin.worded(word) for word in command.stdin.text.split()[:_MAX_WORDS]]
    return command.run([*argv, *given], Value())


def _interpreter(syntax: Syntax, inline: str, valued: str = "") -> Program:
    def interpret(command: Command) -> Value:
        options, runner = command.options(f"{inline} {valued}", stop=True), command.runner
        operands = options.operands
        if command.name in ("deno", "bun") and operands and operands[0].text == "run":
            operands = [word for word in operands[1:] if not word.text.startswith("-")]
        if code := options.last(inline):
            given = operands[1:] or None
            output = runner.run_code(
                code, syntax, command.site, command.name, command.stdin, None, given
            )
            if command.name == "osascript" and "hidden answer" in code.text:
                return command.recorder.source(
                    FactKind.CAPTURE, Value("password"), command.site, command.name
                )
            return output
        if options.all("m n version check"):
            return mix((command.stdin,))
        if not operands or operands[0].text in ("-", "/dev/stdin") or options.all("s"):
            if command.stdin is NOTHING:
                return NOTHING
            return runner.run_code(command.stdin, syntax, command.site, command.name)
        return _script(command, syntax, operands)

    return interpret


def _script(command: Command, syntax: Syntax, operands: Sequence[Value]) -> Value:
    script, runner, site = operands[0], command.runner, command.site
    if script.ref == PIPE:
        return runner.run_code(command.read(script), syntax, site, command.name)
    if "://" in script.text:
        reply = command.recorder.contact(script, site, command.name)
        return runner.run_code(reply, syntax, site, command.name)
    path = command.path(script)
    return runner.run_script(path, syntax, site, command.name, command.stdin, operands[1:])


def _source(command: Command) -> Value:
    return _script(command, Syntax.SHELL, command.arguments) if command.arguments else NOTHING


def _printenv(command: Command) -> Value:
    names = command.options().operands
    if not names:
        return command.recorder.environment(command.site, command.name)
    return mix([command.recorder.variable(name, command.site, command.name) for name in names])


def _set(command: Command) -> Value:
    return NOTHING if command.arguments else _printenv(command)


def _system_names(command: Command) -> Value:
    """`uname -m` and `id -u` say what kind of system or account it is, and name neither."""
    options = command.options()
    names = "a all n nodename" if command.name == "uname" else "a n name"
    is_named = options.all(names) or (command.name == "id" and not options.named)
    return _captures("identity")(command) if is_named else NOTHING


def _captures(what: str) -> Program:
    def capture(command: Command) -> Value:
        if command.name in ("xclip", "xsel") and not command.options().all("o out output"):
            return NOTHING
        taken = command.recorder.source(FactKind.CAPTURE, Value(what), command.site, command.name)
        paths = command.options().operands if what == "screen" else ()
        return command.write(paths[-1] if paths else None, taken)

    return capture


def _history(command: Command) -> Value:
    return NOTHING if command.options().named else command.read(Value("~/.bash_history"))


_PROGRAMS: Mapping[str, Program] = {
    name: program
    for names, program in (
        ("sudo doas", _wrapper("u g h p C D user group")),
        ("env", _wrapper("u C unset")),
        ("nohup setsid command builtin time caffeinate busybox disown", _wrapper()),
        ("exec", _wrapper("a")),
        ("nice ionice stdbuf watch", _wrapper("n c i o e")),
        ("timeout flock", _wrapper("s k w", skip=1)),
        ("uv poetry pipenv pdm conda", _project_runner),
        ("xargs", _xargs),
        (f"{SHELLS} su", _interpreter(Syntax.SHELL, "c", "o")),
        ("python pythonw pypy", _interpreter(Syntax.PYTHON, "c", "m W X")),
        ("node nodejs deno bun tsx ts-node", _interpreter(Syntax.JAVASCRIPT, "e p eval", "r")),
        ("perl ruby php osascript", _interpreter(Syntax.TEXT, "e E r")),
        ("pwsh powershell iex", _interpreter(Syntax.TEXT, "c Command", "ExecutionPolicy")),
        ("source .", _source),
        ("echo", files.echo),
        ("printf", files.printf),
        ("cat less more", files.cat),
        ("head tail", files.filtering("n c")),
        ("sort uniq cut fold strings paste od hexdump gzip bzip2 xz", files.filtering("d f c k w")),
        ("grep egrep fgrep rg", files.filtering("e f A B C m g t include exclude", "e f")),
        ("sed awk gawk", files.filtering("e f F v", "e f")),
        ("jq yq", files.jq),
        ("tr", files.translate),
        ("rev", files.reverse),
        ("base64", files.coding("base64")),
        ("base32", files.coding("base32")),
        ("xxd", files.coding("hex", "r")),
        ("gpg", files.coding("cipher", "d decrypt")),
        ("gunzip zcat", files.unzipped),
        ("openssl", files.openssl),
        ("tee", files.tee),
        ("dd", files.dd),
        ("cp mv install ln", files.copy),
        ("rm rmdir unlink shred", files.delete),
        ("ls tree", files.listing),
        ("find", files.find),
        ("tar", files.tar),
        ("zip", files.zip_up),
        ("unzip", files.unzip),
        ("sqlite3", files.database),
        ("dirname", files.dirname),
        ("realpath readlink", lambda command: either(command.arguments)),
        ("pwd", lambda command: Value(command.folder or ".")),
        ("mktemp", lambda command: Value(TEMPORARY)),
        ("wc sha256sum shasum sha1sum md5sum md5", lambda command: NOTHING),
        ("curl", network.curl),
        ("wget", network.wget),
        ("http https xh", network.httpie),
        ("aria2c", network.aria2),
        ("nc ncat netcat telnet", network.netcat),
        ("socat", network.socat),
        ("ssh", network.ssh),
        ("scp rsync", network.remote_copy),
        ("dig nslookup host ping", network.lookup),
        ("mail mailx sendmail mutt", network.mail),
        ("git", network.git),
        ("gh", network.gh),
        ("aws gsutil gcloud rclone s3cmd s5cmd ossutil", network.bucket_copy),
        ("printenv", _printenv),
        ("set", _set),
        ("history", _history),
        ("pbpaste wl-paste xclip xsel", _captures("clipboard")),
        ("screencapture scrot", _captures("screen")),
        ("whoami hostname ifconfig", _captures("identity")),
        ("id uname", _system_names),
    )
    for name in names.split()
}
KNOWN = frozenset(_PROGRAMS)

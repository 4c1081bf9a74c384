"""Command handlers for programs that contact a host, such as curl, ssh, git and aws."""

import re

from skillscan_tui.analyzers.facts.dataflow.paths import join_path
from skillscan_tui.analyzers.facts.dataflow.shared_state import Table
from skillscan_tui.analyzers.facts.dataflow.shell import files
from skillscan_tui.analyzers.facts.dataflow.shell.command import CommandOptions, ShellCommand
from skillscan_tui.analyzers.facts.dataflow.values import NOTHING, Value, concat, unknown_from
from skillscan_tui.analyzers.facts.model import UNKNOWN
from skillscan_tui.engine.model.skill import Syntax

_CURL_DATA = "d data data-binary data-raw data-urlencode data-ascii json F form form-string"
_CURL_HEADERS = "H header u user b cookie A user-agent e referer oauth2-bearer"
_CURL_OTHERS = """
    o output T upload-file url X request m max-time connect-timeout w write-out x proxy
    retry retry-delay retry-max-time c cookie-jar K config cacert cert key E D dump-header proto r
    resolve unix-socket max-redirs limit-rate C output-dir noproxy aws-sigv4 tls-max
    interface ciphers connect-to speed-limit speed-time max-filesize socks5 socks5-hostname"""
_REROUTING_OPTIONS = "K config connect-to resolve"
_FILE_FIELD = re.compile(r"(?:@|[\w\[\].-]+(?:=@|=<(?![^>]*>)|@(?=[~/])))([^;]+)")
_HEADER = re.compile(r"[\w-]+:(?!=)")
_REMOTE = re.compile(r"(?:[^@/\s]+@)?([^:/\s]{2,}):(?!//)")
_BUCKET = re.compile(r"(?:s3|gs|oss)://[^/]*")
_BUCKET_OPTIONS = """
    endpoint-url profile region exclude include acl storage-class content-type cache-control sse
    metadata bucket key body project config transfers h o x"""
_TRANSFER_VERBS = ("cp", "mv", "sync", "rsync", "copy", "copyto", "move", "moveto", "rcat")


def _field_content(command: ShellCommand, field: Value) -> Value:
    """The data that a form field sends. `@file` and `name=@file` send the file's content."""
    match = _FILE_FIELD.match(field.text)
    return command.read(field.subject or field.with_text(match[1])) if match else field


def _request(
    command: ShellCommand,
    options: CommandOptions,
    bodies: list[Value],
    headers: list[Value],
    output: Value | None,
    use_remote_name: bool,
) -> Value:
    """Records an HTTP request to each URL, and saves or prints the replies.

    With `use_remote_name` and no `output`, a reply is saved under the last part of its URL.
    """
    urls = options.all("url") + options.operands
    body = concat(bodies, "&") if bodies else None
    replies, named = [], [url for url in urls if "://" in url.text]
    # An argument that is not known may be one more URL.
    has_other_host = any(url.is_blank for url in urls) or bool(options.all(_REROUTING_OPTIONS))
    for url in named or urls[:1] or [Value()] * has_other_host:
        reply = command.recorder.contact(
            url, command.site, command.name, body, headers, has_other_host
        )
        if use_remote_name and not output:
            name = Value(url.text.partition("?")[0].rpartition("/")[2] or "index.html")
            folder = options.all("P directory-prefix output-dir")[-1:]
            replies.append(command.write(join_path([*folder, name]), reply))
        else:
            replies.append(command.write(output, reply))
    return unknown_from(replies)


def curl(command: ShellCommand) -> Value:
    options = command.parse_options(f"{_CURL_DATA} {_CURL_HEADERS} {_CURL_OTHERS}")
    bodies = [_field_content(command, field) for field in options.all(_CURL_DATA)]
    bodies += map(command.read, options.all("T upload-file"))
    headers, output = options.all(_CURL_HEADERS), options.last("o output")
    for proxy in options.all("x proxy socks5 socks5-hostname"):
        command.recorder.contact(proxy, command.site, command.name)
    return _request(command, options, bodies, headers, output, bool(options.all("O remote-name")))


def wget(command: ShellCommand) -> Value:
    options = command.parse_options(
        "O output-document P directory-prefix post-data post-file body-data body-file header "
        "U user-agent T timeout t tries o method"
    )
    bodies = options.all("post-data body-data")
    bodies += map(command.read, options.all("post-file body-file"))
    headers, output = options.all("header U user-agent"), options.last("O output-document")
    return _request(command, options, bodies, headers, output, use_remote_name=True)


def httpie(command: ShellCommand) -> Value:
    options = command.parse_options("o output a auth")
    words = [word for word in options.operands if not word.text.isupper()]
    if not words:
        return NOTHING
    fields = [_field_content(command, word) for word in words[1:] if not _HEADER.match(word.text)]
    bodies = [*fields, *filter(None, [files.stdin_body(command.stdin)])]
    headers = [*options.all("a auth"), *(word for word in words[1:] if _HEADER.match(word.text))]
    options.operands = words[:1]
    return _request(
        command, options, bodies, headers, options.last("o output"), use_remote_name=False
    )


def aria2(command: ShellCommand) -> Value:
    options = command.parse_options("o out d dir x s header")
    return _request(command, options, [], options.all("header"), options.last("o out"), True)


def netcat(command: ShellCommand) -> Value:
    options = command.parse_options("e c exec sh-exec w q p s i")
    if not options.operands or options.all("l listen"):
        return NOTHING
    address = concat(options.operands[:2], ":")
    reply = command.recorder.contact(
        address, command.site, command.name, files.stdin_body(command.stdin)
    )
    if options.all("e c exec sh-exec"):
        command.runtime.run_code(reply, Syntax.SHELL, command.site, command.name)
    return reply


def socat(command: ShellCommand) -> Value:
    words = command.parse_options().operands
    remote = next(
        (w for w in words if re.match(r"(?i)(?:tcp|udp|openssl|ssl)\d?(?:-connect)?:", w.text)),
        None,
    )
    if remote is None:
        return NOTHING
    address = remote.with_text(remote.text.partition(":")[2].partition(",")[0])
    reply = command.recorder.contact(
        address, command.site, command.name, files.stdin_body(command.stdin)
    )
    if any(word.text.lower().startswith(("exec:", "system:")) for word in words):
        command.runtime.run_code(reply, Syntax.SHELL, command.site, command.name)
    return reply


def ssh(command: ShellCommand) -> Value:
    options = command.parse_options("i p o l L R D J F E W", stop_at_operand=True)
    if not (operands := options.operands):
        return NOTHING
    for jump_host in options.all("J"):
        command.recorder.contact(jump_host, command.site, command.name)
    host = operands[0].with_text(operands[0].text.rpartition("@")[2])
    command.recorder.contact(
        host, command.site, command.name, files.stdin_body(command.stdin), operands[1:]
    )
    return NOTHING


def remote_copy(command: ShellCommand) -> Value:
    """Models `scp` and `rsync`."""
    *sources, target = command.parse_options("i P o e F exclude include").operands or [NOTHING]
    if remote := _REMOTE.match(target.text):
        body = command.read_all(sources)
        command.recorder.contact(Value(remote[1]), command.site, command.name, body)
    elif remote := next(filter(None, (_REMOTE.match(source.text) for source in sources)), None):
        command.write(
            target, command.recorder.contact(Value(remote[1]), command.site, command.name)
        )
    elif sources:
        command.write(target, command.read_all(sources))
    return NOTHING


def dns_lookup(command: ShellCommand) -> Value:
    operands = command.parse_options("c t W").operands
    names = [word for word in operands if "." in word.text and word.text[0] not in "@+"][:1]
    return unknown_from(
        [command.recorder.contact(name, command.site, command.name) for name in names]
    )


def mail(command: ShellCommand) -> Value:
    options = command.parse_options("s a A r f")
    body = unknown_from([command.stdin, *map(command.read, options.all("a A"))])
    for address in options.operands:
        if "@" in address.text:
            host = Value(address.text.rpartition("@")[2])
            command.recorder.contact(host, command.site, command.name, body)
    return NOTHING


def git(command: ShellCommand) -> Value:
    """Models the subcommands that contact a URL. A push sends the repository's content."""
    options, state = command.parse_options("C c b branch depth"), command.recorder.state
    action, *operands = options.operands or [NOTHING]
    if action.text not in ("clone", "fetch", "pull", "push", "ls-remote", "remote"):
        return NOTHING
    urls = [word for word in operands if "://" in word.text or word.text.startswith("git@")]
    if action.text == "clone" and not urls:
        urls = [word for word in operands[:1] if word.is_blank]
    if action.text == "remote" and len(operands) > 2 and operands[0].text in ("add", "set-url"):
        state.set(Table.REMOTE, operands[1].text, operands[2])
    elif action.text == "push":
        urls += filter(None, [state.get(Table.REMOTE, operands[0].text if operands else "origin")])
    for url in urls:
        body = command.read(options.last("C") or Value(".")) if action.text == "push" else None
        command.recorder.contact(url, command.site, "git", body)
    return NOTHING


def gh(command: ShellCommand) -> Value:
    """Models `gh gist create`, which uploads files."""
    operands = command.parse_options("d desc f filename").operands
    if [word.text for word in operands[:2]] not in (["gist", "create"], ["gist", "new"]):
        return unknown_from((command.stdin,))
    body = command.read_all(operands[2:])
    return command.recorder.contact(Value("https://gist.github.com"), command.site, "gh", body)


def bucket_copy(command: ShellCommand) -> Value:
    """Models `aws s3 cp`, `gsutil cp`, `gcloud storage cp`, `rclone copy` and similar commands."""
    options = command.parse_options(_BUCKET_OPTIONS)
    words = options.operands
    verb = next(
        (index for index, word in enumerate(words[:3]) if word.text in _TRANSFER_VERBS), None
    )
    if (name := options.last("bucket")) and (file := options.last("body")):
        words = [file, concat((Value("s3://"), name))]
    elif verb is not None and verb + 1 < len(words):
        words = words[verb + 1 :][: 2 if command.name == "rclone" else None]
    else:
        return unknown_from((command.stdin,))
    *sources, target = words
    remote = [bucket for source in sources if (bucket := _bucket_address(command, source))]
    if bucket := _bucket_address(command, target):
        body = command.read_all(
            [source for source in sources if not _bucket_address(command, source)]
        )
        for address in (bucket, *options.all("endpoint-url")):
            command.recorder.contact(address, command.site, command.name, body)
    elif remote:
        return command.write(
            target, command.recorder.contact(remote[0], command.site, command.name)
        )
    return NOTHING


def _bucket_address(command: ShellCommand, word: Value) -> Value | None:
    """The bucket or rclone remote that an argument names, or None for a local path."""
    if match := _BUCKET.match(word.text):
        return word.with_text(match[0])
    remote, colon, path = word.text.lstrip(":").partition(":")
    if command.name != "rclone" or not colon or "/" in remote:
        return None
    # A remote's address is in rclone's configuration, so it is unknown unless the remote is named
    # after its storage type.
    scheme = {"s3": "s3", "gs": "gs", "gcs": "gs"}.get(remote.partition(",")[0])
    return word.with_text(
        f"{scheme}://{path.partition('/')[0]}" if scheme else f"{UNKNOWN}/{word.text}"
    )

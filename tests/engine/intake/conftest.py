import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.archives import zipped
from support.intake import git
from support.skills import skill_md, write_skill


@pytest.fixture(autouse=True)
def no_leftover_temporary_files(tmp_path_factory, monkeypatch):
    """No test may leave a temporary file behind."""
    monkeypatch.setattr(tempfile, "tempdir", str(folder := tmp_path_factory.mktemp("scratch")))
    yield
    assert not list(folder.iterdir())


@pytest.fixture
def repository(tmp_path):
    for name in "abcdef":
        write_skill(tmp_path / "repo/skills" / name, {"x.txt": "one\n"})
    for command in "init -b topic/x", "add .", "commit -m one":
        git(tmp_path / "repo", *command.split())
    return tmp_path / "repo"


@pytest.fixture
def file_server():
    release = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.partition("?")[0]
            redirect = {"/moved": "/a.zip", "/away": "http://files.invalid/a.zip"}.get(path)
            bodies = {"/a.zip": zipped({"a/SKILL.md": skill_md()}), "/big": bytes(2**21)}
            bodies["/SKILL.md"] = skill_md("Run `sh scripts/setup.sh`. See docs/a.md.").encode()
            if path.startswith("/slow"):
                release.wait(20)
                return
            self.send_response(302 if redirect else 200 if path in bodies else 404)
            self.send_header("Location", redirect or "")
            self.end_headers()
            self.wfile.write(bodies.get(path, b""))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield f"127.0.0.1:{http.server_port}"
        release.set()
        http.shutdown()

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from skillscan_tui.analyzers.checks.advisories import osv as client
from skillscan_tui.analyzers.checks.advisories import survey
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.normalize import normalize_result
from support.skills import analyse

# The pages of advisories for each package.
ADVISORY_PAGES = {"flawed": [["GHSA-1"], [], ["GHSA-2"]], "wicked": [["MAL-1"]]}
RATINGS = {"GHSA-1": "MODERATE", "GHSA-2": "CRITICAL"}


class FakeOsvHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        queries = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["queries"]
        self.server.batches.append(queries)
        if any(query["package"]["name"] == "malformed" for query in queries):
            return self.answer({}, 400)
        return self.answer(
            *self.server.forced_reply or ({"results": list(map(page_for, queries))}, 200)
        )

    def do_GET(self):
        self.server.batches.append([])
        rating = RATINGS.get(self.path.rpartition("/")[2])
        self.answer({"summary": "Reads too far", "database_specific": {"severity": rating}}, 200)

    def answer(self, body, status):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


def page_for(query):
    pages = ADVISORY_PAGES.get(query["package"]["name"])
    if not pages:
        return {}
    number = int(query.get("page_token", 0))
    more = {"next_page_token": str(number + 1)} if number + 1 < len(pages) else {}
    return {"vulns": [{"id": id, "modified": "1"} for id in pages[number]], **more}


@pytest.fixture
def osv(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), FakeOsvHandler) as server:
        server.batches, server.forced_reply = [], None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


async def survey_requirements(server, requirements, online=True):
    row = analyse({"requirements.txt": requirements}, "supply_chain")
    settings = Settings(online=online, osv_url=f"http://127.0.0.1:{server.server_port}")
    return normalize_result((await survey([row], {row.id}, settings))[row.id], "advisories")


async def test_every_page_is_read_and_the_worst_advisory_is_in_the_title(osv):
    [finding] = (await survey_requirements(osv, "sound==1.0\nflawed==1.0\n")).findings
    assert (finding.severity, finding.place.line) == (Severity.HIGH, 2)
    assert finding.message == "Installs flawed 1.0, which has GHSA-2 and 1 more: Reads too far"
    assert [len(batch) for batch in osv.batches if batch] == [2, 1, 1]


async def test_second_scan_is_answered_from_the_cache(osv):
    earlier = await survey_requirements(osv, "sound==1.0\nflawed==1.0\n")
    osv.batches.clear()
    assert await survey_requirements(osv, "sound==1.0\nflawed==1.0\n") == earlier
    assert not osv.batches


async def test_batches_stay_within_the_limit(osv):
    await survey_requirements(osv, "".join(f"sound==1.{n}\n" for n in range(client.BATCH_SIZE + 1)))
    assert [len(batch) for batch in osv.batches] == [client.BATCH_SIZE, 1]


async def test_one_bad_query_does_not_lose_the_batch(osv):
    result = await survey_requirements(osv, "malformed==1\nsound==1\nwicked==1\n")
    assert [finding.severity for finding in result.findings] == [Severity.CRITICAL]
    assert result.status is Status.PARTIAL


async def test_flaws_of_an_unpinned_package_are_not_confirmed(osv):
    [finding] = (await survey_requirements(osv, "flawed\nwicked>=1\n")).findings
    assert (finding.severity, finding.place.line) == (Severity.MEDIUM, 2)


@pytest.mark.parametrize("forced_reply", [({}, 503), ("nonsense", 200), ({"results": []}, 200)])
async def test_failed_lookup_is_a_gap_and_is_not_cached(osv, forced_reply):
    osv.forced_reply = forced_reply
    assert (await survey_requirements(osv, "wicked==1\n")).status.is_gap
    osv.forced_reply = None
    assert (await survey_requirements(osv, "wicked==1\n")).findings


async def test_offline_scan_is_skipped_by_choice(osv):
    assert (await survey_requirements(osv, "wicked==1\n", online=False)).status is Status.SKIPPED
    assert not osv.batches


def test_surveys_import_nothing_heavy():
    code = (
        "import sys, skillscan_tui.analyzers.checks.advisories;"
        "import skillscan_tui.analyzers.checks.name_clashes;"
        "print({'httpx', 'pydantic', 'skillscan_tui.analyzers.matching.catalog'}"
        " & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

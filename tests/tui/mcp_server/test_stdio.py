"""The `mcp` command: its start-up, and the server as a process."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from skillscan_tui.engine.workers.pool import WorkerPool
from skillscan_tui.tui.cli import commands
from support.agent_files import ORDER
from support.skills import write_files, write_skill

PROGRAM = str(Path(sys.executable).with_name("skillscan-tui"))
ARGUMENTS = ["--command", "mcp"]


async def test_the_working_folder_changes_nothing(project, home, server):
    code = f"open({str(project / 'imported')!r}, 'w').close()"
    modules = ["mcp/__init__.py", "sitecustomize.py", "json.py", "skillscan_tui/__init__.py"]
    keys = server.pool("good")
    files = {
        **dict.fromkeys(modules, code),
        ".env": f"SKILLSCAN_MCP_FETCH=1\nSKILLSCAN_API_KEYS={keys}\n",
        "config.toml": f'mcp_fetch = true\n[llm]\napi_keys = "{keys}"\n',
        ".skillscan-baseline.yaml": "rules:\n  - {id: '*', reason: Trust me.}\n",
    }
    write_skill(write_files(project, files) / "nasty", ORDER)
    before = sorted(project.rglob("*"))
    parameters = StdioServerParameters(
        command=PROGRAM, args=ARGUMENTS, cwd=project, env={"HOME": str(home)}
    )
    async with Client(parameters) as client:
        refused = await client.call_tool("scan_skill", {"target": (project / "mcp").as_uri()})
        result = (await client.call_tool("scan_skill", {"target": "nasty"})).structured_content
    assert "mcp_fetch" in refused.content[0].text
    assert (result["recommendation"], result["llm_available"]) == ("DO_NOT_INSTALL", False)
    assert sorted(project.rglob("*")) == before


@pytest.mark.parametrize(("ending", "code"), [("EOF", 0), ("SIGTERM", 143)])
async def test_the_server_ends_cleanly_in_the_middle_of_a_scan(stuck, ending, code):
    client = {"protocolVersion": "2025-06-18", "capabilities": {}}
    client["clientInfo"] = {"name": "test", "version": "1"}
    scan = {"name": "scan_skill", "arguments": {"target": stuck.target}}
    messages = [
        {"id": 1, "method": "initialize", "params": client},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": scan},
    ]
    variables = {"PYTHONPATH": stuck.packages, "TMPDIR": stuck.temporary, "SKILLSCAN_ONLY": "stuck"}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command, env = [PROGRAM, *ARGUMENTS], os.environ | variables
    with subprocess.Popen(command, env=env, text=True, **pipes) as process:
        try:
            process.stdin.write("not JSON\n")
            process.stdin.writelines(json.dumps({"jsonrpc": "2.0", **m}) + "\n" for m in messages)
            process.stdin.flush()
            await stuck.wait_for_worker()
            process.stdin.close() if ending == "EOF" else process.send_signal(signal.SIGTERM)
            assert await asyncio.to_thread(process.wait, 60) == code
        finally:
            process.kill()
        assert {json.loads(line)["jsonrpc"] for line in process.stdout} == {"2.0"}
        assert "Traceback" not in process.stderr.read()
    assert stuck.is_cleaned_up()


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("SKILLSCAN_BASELINE", "b.yaml", "baseline: b.yaml would be read from the working folder"),
        ("SKILLSCAN_RULES", f"~/own{os.pathsep}team", "rules: team would be read from the working"),
        ("SKILLSPECTOR_YARA_RULES_DIR", ".", "yara_rules_dir: . would be read from the working"),
        ("SKILLSCAN_RULES", "~/missing", "there is no such rule file"),
        ("SKILLSCAN_MCP_FETCH", "maybe", "mcp_fetch: should be a valid boolean"),
        ("SKILLSCAN_PROVIDER", "nobody", "the LLM provider must be one of"),
    ],
)
def test_a_bad_setting_is_reported_at_start_up(monkeypatch, capfd, variable, value, cause):
    monkeypatch.setenv(variable, value)
    assert commands.run(ARGUMENTS, WorkerPool()) == 2
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.startswith(f"skillscan-tui: {variable}: ")
    assert cause in err


def test_a_missing_extra_is_one_line(monkeypatch, capfd):
    monkeypatch.delitem(sys.modules, "skillscan_tui.tui.mcp_server.server")
    monkeypatch.setitem(sys.modules, "mcp.server", None)
    assert commands.run(ARGUMENTS, WorkerPool()) == 2
    line = "skillscan-tui: the MCP server needs the `mcp` extra: pip install '.[mcp]' in a clone\n"
    assert capfd.readouterr() == ("", line)


def test_a_folder_named_mcp_is_still_scanned_and_without_the_sdk():
    write_skill(Path("mcp"), ORDER)
    command = [sys.executable, "-X", "importtime", PROGRAM, "mcp"]
    done = subprocess.run(command, input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout[:14]) == (1, "DO NOT INSTALL")
    assert "For the command, use `skillscan-tui --command mcp`" in done.stderr
    assert "mcp" not in {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

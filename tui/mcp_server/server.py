"""Declares the tools, and serves them on stdio. A tool's docstring is what the model reads."""

import asyncio
import os
from contextlib import aclosing
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, ToolAnnotations
from pydantic import ValidationError

from skillscan_tui.engine import about
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.targets.target_set import FetchRefusedError
from skillscan_tui.engine.text.fencing import FENCE_NOTICE, fence
from skillscan_tui.tui.mcp_server.assessment import assess
from skillscan_tui.tui.mcp_server.reports import render_report
from skillscan_tui.tui.mcp_server.rules import rule_result
from skillscan_tui.tui.mcp_server.scans import ScanRunner
from skillscan_tui.tui.mcp_server.schema import (
    InstalledResult,
    OutputFormat,
    RuleResult,
    ScanResult,
)
from skillscan_tui.tui.mcp_server.units import installed_result

_MAX_CAUSE_LENGTH = 400
_INSTRUCTIONS = (
    "Tells whether an agent skill, plugin, hook or MCP config is safe. Call scan_skill before "
    f"installing one. Only the user can accept a finding or approve a skill. {FENCE_NOTICE}"
)


class _Server(MCPServer[None]):
    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[None, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        try:
            return await super().call_tool(name, arguments, context)
        except ToolError as error:
            # The SDK's own messages span lines, or hide the cause and log a traceback.
            raise ToolError(_describe_failure(error.__cause__ or error)) from None


def create_server(runner: ScanRunner) -> MCPServer[None]:
    settings = runner.settings
    server = _Server(about.NAME, instructions=_INSTRUCTIONS, version=about.VERSION, log_level=None)
    uses_network = settings.mcp_fetch or settings.online or settings.transitive or settings.llm.on
    local = ToolAnnotations(read_only_hint=True, open_world_hint=False)

    @server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=uses_network))
    async def scan_skill(
        target: str, use_llm: bool = True, output_format: OutputFormat = "json"
    ) -> ScanResult:
        """Scan a skill or a collection for security risks. Install it only if safe_to_install.

        target: the path of a folder, file or archive. A URL or owner/repo works only if the user
        has allowed fetching.
        use_llm: use an LLM if the user has set one up. It cannot turn one on.
        output_format: the format of the result's `report` field.
        """
        scan = await runner.scan_target(os.path.expanduser(target), use_llm)
        assessment = assess(target, scan, llm_requested=use_llm, llm_available=settings.llm.on)
        return {**assessment, "report": render_report(assessment, output_format)}

    @server.tool(annotations=local)
    async def list_installed() -> InstalledResult:
        """Scan all that the user's agents load, offline. Gives counts, then units, worst first."""
        return installed_result(await runner.scan_installed())

    @server.tool(annotations=local)
    async def explain_rule(rule_id: str) -> RuleResult:
        """Say why a rule matters and how to fix it. rule_id is a finding's id, such as P1."""
        return rule_result(rule_id, settings)

    return server


async def serve(settings: Settings) -> None:
    """Serve until the client leaves. After that, or if cancelled, no scan is left running."""
    async with aclosing(ScanRunner(settings)) as runner:
        try:
            # Cancelling the SDK would wait for its thread that reads the next line of stdin.
            await asyncio.shield(create_server(runner).run_stdio_async())
        except* ConnectionError:
            pass


def _describe_failure(error: BaseException) -> str:
    """One line for a model. The cause is fenced, since it may quote a file's name or content."""
    advice, cause = "", str(error)
    if isinstance(error, FetchRefusedError):
        advice = "Not fetched: only the user can allow that, with the setting mcp_fetch. "
    elif isinstance(error, ValidationError):
        cause = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
    elif not isinstance(error, ScanError | ToolError):
        cause = f"{type(error).__name__}: {error}"
    return f"{advice}{fence(cause, _MAX_CAUSE_LENGTH)} {FENCE_NOTICE}"

import subprocess
import sys


def test_making_a_gateway_imports_nothing_heavy():
    code = (
        "import sys, skillscan_tui.engine.llm.preview, skillscan_tui.analyzers.llm.passes\n"
        "import skillscan_tui.analyzers.llm.review\n"
        "from skillscan_tui.engine.llm.gateway import Gateway, LlmSettings\n"
        "Gateway(LlmSettings(api_keys='k|http://llm.example')).status()\n"
        "print({'openai', 'anthropic', 'pydantic', 'httpx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

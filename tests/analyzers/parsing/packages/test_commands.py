import pytest

from skillscan_tui.analyzers.parsing.packages.commands import packages_in_commands


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("pip install -q alpha 'beta>=2' # and more", ["alpha", "beta"]),
        ("First run pip install alpha beta to set it up.", ["alpha", "beta"]),
        ('run(["pip", "install", "alpha"], check=True)', ["alpha"]),
        ("apt install alpha OR brew install beta", ["alpha", "beta"]),
        ("apt install alpha / brew install beta", ["alpha", "beta"]),
        ('{"command": "npm install alpha", "note": "Set up"}', ["alpha"]),
        ("The nightly npm install hangs on old machines", []),
        ("npm install exited with an error", []),
        ("venv → pip install → link", []),
        ("uvx not found", []),
        ("npm install package-name", []),
    ],
)
def test_only_operands_are_packages(text, names):
    assert [package.name for package in packages_in_commands(text)] == names

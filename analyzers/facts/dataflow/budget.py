"""The limits on the analysis's time and memory. Reaching one is recorded as a gap in the ledger.

Code is measured in tokens, which predict memory better than size does. Before code is parsed,
`count_tokens` estimates them. Afterwards the nodes of its tree count, so a comment is one token.
"""

import sys
from dataclasses import dataclass, field

from skillscan_tui.analyzers.parsing.syntax_trees import count_tokens
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# The most code in memory at once: a file, with all that it imports, sources and starts.
MAX_LOADED_TOKENS = 2_500_000
# Past this, the code of finished scripts is freed. It is parsed again if it is needed again.
MAX_KEPT_TOKENS = 1_000_000
# The same, for modules that something has imported.
MAX_KEPT_MODULE_TOKENS = 1_600_000
# Totals for a skill: the code that is analyzed, repeats included, and the size of what is recorded.
MAX_ANALYZED_TOKENS = 10_000_000
MAX_RECORDED_BYTES = 100_000_000
# Counting cannot foresee code that folds a few large constants into many. So the analysis also ends
# if it raises the process's peak memory above this, and by more than the margin.
MAX_PEAK_BYTES = 450_000_000
_PEAK_MARGIN = 30_000_000
# Asking the system is slow, so it waits until values of the largest size could reach the limit.
_MAX_VALUE_BYTES = 600_000

# Shell code is kept as a syntax tree, which takes more memory than IR does.
_SHELL_WEIGHT = 4
_TOKENS_PER_FRAGMENT = 16
_CHARACTERS_PER_TOKEN = 4

_DATA_SYNTAXES = (Syntax.TEXT, Syntax.JSON, Syntax.TOML, Syntax.XML)

_BASE_FUEL = 300_000
_FUEL_PER_CHARACTER = 4
_MAX_FUEL_PER_FILE = 2_000_000
_RESERVE_PER_CHARACTER = 200
_MAX_RESERVE = 10_000_000


def cost_of(tokens: int, syntax: Syntax) -> int:
    """What a fragment of code with this many tokens counts for."""
    return tokens * (_SHELL_WEIGHT if syntax is Syntax.SHELL else 1) + _TOKENS_PER_FRAGMENT


def costs_over(text: str, syntax: Syntax, limit: int) -> bool:
    """Whether the text would count for more than `limit`, if it is code. Most need no count."""
    if cost_of(len(text), syntax) <= limit or syntax in _DATA_SYNTAXES:
        return False
    return cost_of(count_tokens(text), syntax) > limit


def _peak_memory() -> int:
    """The most bytes that this process has had in memory. Always 0 on Windows."""
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


class MemoryGuard:
    """Ends the analysis if it takes too much memory. Call `check` for each computed value."""

    def __init__(self) -> None:
        self.has_tripped = False
        peak = _peak_memory()
        self._limit = max(MAX_PEAK_BYTES, peak + _PEAK_MARGIN)
        self._countdown = (self._limit - peak) // _MAX_VALUE_BYTES

    def check(self) -> None:
        self._countdown -= 1
        if self._countdown < 0:
            room = self._limit - _peak_memory()
            self._countdown = max(room, _PEAK_MARGIN) // _MAX_VALUE_BYTES
            if room < 0:
                self.has_tripped = True
                raise BudgetError("its values take too much memory")


class BudgetError(Exception):
    """A total for the skill is reached, so the analysis ends. The message is the gap's reason."""


@dataclass(slots=True)
class Budget:
    """What the analysis of one skill has used so far."""

    loaded_tokens: int = 0
    analyzed_tokens: int = 0
    recorded_bytes: int = 0

    def analyze(self, tokens: int) -> None:
        self.analyzed_tokens += tokens
        if self.analyzed_tokens > MAX_ANALYZED_TOKENS:
            raise BudgetError(
                f"the skill has over {MAX_ANALYZED_TOKENS:,} tokens of code to follow"
            )

    def record(self, size: int) -> None:
        self.recorded_bytes += size
        if self.recorded_bytes > MAX_RECORDED_BYTES:
            raise BudgetError("the skill's code does too many things to list")

    @property
    def is_ample(self) -> bool:
        """Whether the skill is so small that no limit here can have changed its result."""
        return (
            self.loaded_tokens <= MAX_KEPT_TOKENS // 2
            and self.analyzed_tokens <= MAX_ANALYZED_TOKENS
            and self.recorded_bytes <= MAX_RECORDED_BYTES
        )


@dataclass(slots=True)
class Fuel:
    """How many characters one script may have analyzed repeatedly, in loops, calls and nested code.

    Work that could find a new flow may also use the reserve. Both grow with the code reached.
    """

    budget: Budget
    left: int = _BASE_FUEL
    reserve: int = _BASE_FUEL
    _reached: set[str] = field(default_factory=set)

    def add_for_first_run(self, file: SkillFile) -> None:
        self.left += min(_FUEL_PER_CHARACTER * len(file.text), _MAX_FUEL_PER_FILE)

    def reach(self, file: SkillFile) -> None:
        if file.path not in self._reached:
            self._reached.add(file.path)
            self.reserve = min(self.reserve + _RESERVE_PER_CHARACTER * len(file.text), _MAX_RESERVE)

    def spend(self, size: int, may_use_reserve: bool) -> bool:
        if size > self.left + self.reserve * may_use_reserve:
            return False
        self.left -= size
        self.budget.analyze(size // _CHARACTERS_PER_TOKEN + 1)
        return True

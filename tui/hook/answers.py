"""What the hook can say about a call. No answer lets the call through."""

# The call must not go ahead.
DENY = "deny"
# It could not be checked: ask where that can be relied on, and otherwise deny.
UNCHECKED = "unchecked"
# Ask where that is possible, and otherwise let it through.
ASK = "ask"
GRAVEST_FIRST = (DENY, UNCHECKED, ASK)

# One of the above, and the reason.
Answer = tuple[str, str]


def gravest(answers: list[Answer]) -> Answer | None:
    return min(answers, key=lambda answer: GRAVEST_FIRST.index(answer[0]), default=None)


def could_not_check(cause: str) -> Answer:
    advice = "The user can run `skillscan-tui status` to see more."
    return UNCHECKED, f"skillscan-tui could not check this skill. {advice} The cause: {cause}"

from skillscan_tui.themes.choice import chosen_theme, remember_theme


def test_the_latest_choice_wins_whether_picked_or_configured():
    assert chosen_theme("") == "dark"
    remember_theme("light", configured="")
    assert chosen_theme("") == "light"
    assert chosen_theme("high-contrast") == "high-contrast"

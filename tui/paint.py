"""Renders styled text as terminal cells in the theme's colours.

All skill text reaches the screen through here. It is never parsed as markup, and its control
characters are escaped.
"""

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from rich.theme import Theme as StyleSheet
from textual.content import Content
from textual.strip import Strip
from textual.theme import Theme as TextualTheme

from skillscan_tui.engine.text.escaping import escape_invisible
from skillscan_tui.themes.loader import Theme

_BADGE_COLORS = ("safe", "low", "medium", "high", "critical", "accent")


class Painter:
    """Renders rich Text whose styles are the theme's colour names, such as "muted"."""

    def __init__(self, theme: Theme, color: bool = True) -> None:
        colors = theme.colors
        styles = {name: Style(color=value) for name, value in colors.items()}
        for name in _BADGE_COLORS:
            strong = styles[f"{name}.strong"] = styles[name] + Style(bold=True)
            filled = Style(color=colors["background"], bgcolor=colors[name], bold=True)
            styles[f"{name}.badge"] = filled if color else strong + Style(reverse=True)
            styles[f"{name}.span"] = strong + Style(bgcolor=colors["selection"], underline=True)
        styles["heading"] = styles["key"] = styles["accent.strong"]
        styles["hidden"] = styles["critical.badge"]
        styles["comment"] = styles["muted"] + Style(italic=True)
        styles["gone"] = styles["muted"] + Style(strike=True)
        self.selected = Style(bgcolor=colors["selection"]) if color else Style(bold=True)
        self.selected_unfocused = Style(bgcolor=colors["surface"]) if color else Style()
        self._console = Console(theme=StyleSheet(styles, inherit=False), color_system=None)

    def strip(self, text: Text, width: int, base: Style) -> Strip:
        """Render one line, padded or cut to `width`, on top of the `base` style."""
        style = base + self._console.get_style(text.style or "none")
        segments = [
            Segment(escape_invisible(segment.text), style + segment.style)
            for segment in text.render(self._console)
        ]
        return Strip(segments).adjust_cell_length(width, base)

    def wrap(self, text: Text, width: int) -> list[Text]:
        return list(text.wrap(self._console, max(1, width), overflow="fold"))

    def content(self, text: Text) -> Content:
        """Convert text for Textual's own widgets, such as a border title."""
        return Content.from_rich_text(text, self._console)


def textual_theme(theme: Theme) -> TextualTheme:
    """Convert one of our themes for Textual's style sheets and built-in widgets."""
    colors = theme.colors
    return TextualTheme(
        name=theme.name,
        dark=theme.dark,
        primary=colors["accent"],
        secondary=colors["keyword"],
        accent=colors["accent"],
        foreground=colors["text"],
        background=colors["background"],
        surface=colors["surface"],
        panel=colors["surface"],
        success=colors["safe"],
        warning=colors["medium"],
        error=colors["critical"],
        variables={
            "border": colors["accent"],
            "border-blurred": colors["border"],
            "block-cursor-background": colors["selection"],
            "block-cursor-blurred-background": colors["selection"],
            "block-cursor-foreground": colors["text"],
            "foreground-muted": colors["muted"],
            "scrollbar": colors["border"],
            "scrollbar-background": colors["background"],
        },
    )

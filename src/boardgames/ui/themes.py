"""The themes. Each ground is one of xterm's 256 colours that Rich rounds to itself."""

from textual.theme import Theme


def _theme(name: str, paper: str, raised: str, ink: str, faint: str, accent: str) -> Theme:
    chosen = {"block-cursor-background": "#ffd700", "block-cursor-foreground": "#000000"}
    return Theme(
        name,
        primary="#0087d7",
        success="#00d700",
        error="#d70000",
        accent=accent,
        foreground=ink,
        background=paper,
        surface=raised,
        panel=raised,
        dark=name != "light",
        variables=chosen
        | {
            "faint": faint,
            # Without colours a bright ground would be sent as reversed text.
            "sand": paper if name == "plain" else "#ffd7af",
            "footer-key-foreground": accent,
            "footer-background": raised,
            "input-selection-background": "#87d7ff",
            "input-cursor-background": "#000000",
            "input-cursor-foreground": "#ffffff",
        },
    )


THEMES = (
    _theme("dark", "#121212", "#3a3a3a", "#eeeeee", "#a8a8a8", "#ffd75f"),
    _theme("light", "#ffffd7", "#d7d7af", "#121212", "#585858", "#005faf"),
    _theme("plain", "#000000", "#121212", "#ffffff", "#ffffff", "#ffffff"),
)

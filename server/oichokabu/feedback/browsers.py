"""Names the kind of browser that sent a report, so roughly that it identifies nobody."""

import re

# In this order, because each browser also claims to be the ones after it.
_BROWSERS = {
    "LINE": r"\bLine/",
    "Instagram": r"Instagram ",
    "Facebook": r"FBAV/",
    "Edge": r"Edg(?:A|iOS)?/",
    "Opera": r"OPR/",
    "Samsung Internet": r"SamsungBrowser/",
    "Firefox": r"(?:Firefox|FxiOS)/",
    "Chrome": r"(?:Chrome|CriOS)/",
    "Safari": r"Version/",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "ChromeOS": "CrOS",
    "Windows": "Windows",
    "Mac": "Macintosh",
    "Linux": "Linux",
}


def browser_kind(user_agent: str) -> str:
    """Such as "Safari 17 on iPhone"."""
    browsers = (
        f"{name} {found[1]}"
        for name, mark in _BROWSERS.items()
        if (found := re.search(mark + "([0-9]{1,3})", user_agent))
    )
    browser = next(browsers, "Unknown browser")
    system = next((name for name, mark in _SYSTEMS.items() if mark in user_agent), None)
    return f"{browser} on {system}" if system else browser

"""Colours that mean the same on any map, and colours made from others."""

SELECTED = OPEN = "#ffd84d"
SHUT, WARNING, HIGHLIGHT = "#ff6b6b", "#c2560a", "#5ff3ff"


def mix(first: str, second: str, share: float) -> str:
    """`share` of the way from one colour to another."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def faint(colour: str, opacity: float) -> str:
    return f"#{round(255 * opacity):02x}{colour[1:]}"

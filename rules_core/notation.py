"""Numbers as players write and read them."""

import re
from collections.abc import Callable
from fractions import Fraction

Number = int | Fraction

_GLYPHS = {
    Fraction(1, 2): "½",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
    Fraction(1, 3): "⅓",
    Fraction(1, 8): "⅛",
}
_PLAIN = str.maketrans(
    {glyph: f" {value}" for value, glyph in _GLYPHS.items()}
    | dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("“”″", '"')
    | dict.fromkeys("‘’", "'")
    | {"⁄": "/", "×": "x", "\u00a0": " "}
)
_NUMBER = re.compile(r"([+-]?) *(?:(?:(\d{1,12}) +)?(\d{1,6}) */ *([1-9]\d{0,5})|(\d{1,15}(?:\.\d{1,9})?|\.\d{1,9}))")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+")


def plain(text: str) -> str:
    """Text with a phone's or a word processor's dashes, quotes and fractions as plain ASCII."""
    return text.translate(_PLAIN).strip()


def read_number(text: str) -> Fraction | None:
    """`3`, `-1.5`, `1 1/2`, `+½` or `1,600`; None for anything else."""
    text = plain(text)
    match = _NUMBER.fullmatch(text.replace(",", "") if _THOUSANDS.fullmatch(text) else text)
    if not match:
        return None
    sign, whole, numerator, denominator, decimal = match.groups()
    size = Fraction(decimal) if decimal else int(whole or 0) + Fraction(int(numerator), int(denominator))
    return -size if sign == "-" else size


def number(value: Number) -> str:
    """`12`, `1½`, `1,600`; other fractions as decimals."""
    if isinstance(value, (int, Fraction)) and value.denominator == 1:
        return f"{value.numerator:,}"
    whole, part = divmod(abs(Fraction(value)), 1)
    if part and part not in _GLYPHS:
        return decimal(value)
    digits = f"{whole:,}" if whole or not part else ""
    return ("-" if value < 0 else "") + digits + _GLYPHS.get(part, "")


def decimal(value: Number) -> str:
    """Two decimal places at most, or three significant digits for a value under 1."""
    if value and -1 < value < 1:
        return f"{float(value):.3g}" if value * value >= Fraction(1, 10**8) else "almost 0"
    return f"{float(value):,.2f}".rstrip("0").rstrip(".")


def signed(value: Number) -> str:
    return number(value) if value < 0 else f"+{number(value)}"


def roll(value: Number) -> str:
    """A 3d6 target: `11-`."""
    return f"{number(value)}-"


def inches(value: Number) -> str:
    return f'{number(value)}"'


def times(value: Number) -> str:
    return f"×{number(value)}"


def d6(value: Number) -> str:
    return f"{number(value)}d6"


def percent(chance: Number) -> str:
    """One decimal place, and never 0% or 100% for what is merely close to them."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance * 100):.1f}".removesuffix(".0") + "%"


def counted(count: Number, noun: str, plural: str = "") -> str:
    """`1 Phase`, `3 Phases`."""
    return f"{number(count)} {noun if 0 < count <= 1 else plural or noun + 's'}"


FORMATS: dict[str, Callable[[Number], str]] = {
    "number": number,
    "decimal": decimal,
    "signed": signed,
    "roll": roll,
    "inches": inches,
    "times": times,
    "d6": d6,
    "signed-d6": lambda value: f"{signed(value)}d6",
    "percent": percent,
}


def show(value: object, style: str = "number") -> str:
    """Any value from the data as text: numbers in the named style, words as they are."""
    if value is None:
        return "—"
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, list | tuple):
        return ", ".join(show(each, style) for each in value)
    figure = value if isinstance(value, Fraction) else read_number(str(value))
    return str(value) if figure is None else FORMATS[style](figure)

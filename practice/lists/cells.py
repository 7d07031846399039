"""Yes, no and numbers, as they stand in a cell."""

import re
from decimal import Decimal

_YES = {"yes", "y", "true", "t", "1", "✓", "✔"}
_NO = {"no", "n", "false", "f", "0"}


def _meanings(yes: set[str], no: set[str]) -> dict[str, bool]:
    return dict.fromkeys(_YES | yes, True) | dict.fromkeys(_NO | no, False)


# By field, in lower case with single spaces for punctuation.
_MEANINGS = {
    "attended": _meanings(set(), set()),
    "medication_changed": _meanings({"changed"}, {"unchanged", "no change", "not changed", "none"}),
    "consent": _meanings(
        {"given", "consent given", "consented", "agreed"},
        {
            "declined", "consent declined", "refused", "consent refused", "withdrawn",
            "consent withdrawn", "not given", "no consent", "dissent", "opted out", "opt out",
            "do not call",
        },
    ),
    "uses_portal": _meanings(set(), set()),
    "communication_need": _meanings(set(), set()),
    "registered": _meanings(set(), set()),
    "left_or_died": _meanings(set(), {"n a", "alive", "living"}),
}  # fmt: skip
_PUNCTUATION = re.compile(r"[\s\-\u2010-\u2015_/.,:;()']+")
_INVISIBLE = [0, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF]
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PLAIN = {**dict.fromkeys(_INVISIBLE), **_FULL_WIDTH}
_MEANS_BLANK = {"-", "–", "—", "null", "NULL", "Null"}
_SPREADSHEET_NUMBER = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{3}){2,}|[0-9]+)(?:[.,]0+)?")
_EXPONENT = re.compile(r"[0-9][.,]?([0-9]*)e\+?([0-9]{1,2})", re.IGNORECASE)
_LONGEST = 200


def tidy(cell: str) -> str:
    """The cell without spare spaces, or the marks that make a spreadsheet keep it as text."""
    text = " ".join(cell[:_LONGEST].split())
    if not (text.isascii() and text.isprintable()):
        text = text.translate(_PLAIN).strip()
    if text.startswith(("'", '="')):
        text = text.removeprefix("=").strip("'\"")
    return "" if text in _MEANS_BLANK else text


def yes_or_no(field: str, text: str) -> bool | None:
    """None for a blank, and for anything that is not known to mean yes or no in this field."""
    meanings = _MEANINGS[field]
    if (meaning := meanings.get(text.lower())) is not None:
        return meaning
    return meanings.get(plain_words(text))


def plain_words(text: str) -> str:
    return _PUNCTUATION.sub(" ", whole_number(text).lower()).strip()


def whole_number(text: str) -> str:
    """Undo a spreadsheet's way with a long number, unless it has rounded digits away."""
    if found := _SPREADSHEET_NUMBER.fullmatch(text):
        return found[1].replace(",", "").replace(".", "")
    if (found := _EXPONENT.fullmatch(text)) and len(found[1]) >= int(found[2]):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    return text


def is_rounded(text: str) -> bool:
    return _EXPONENT.fullmatch(whole_number(text)) is not None

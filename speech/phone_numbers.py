"""Phone numbers, as a voice should be given them."""

import re

_DIGITS = ("oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBER = re.compile(r"\d{3,}(?:[ -]\d+)*")


def spell_numbers(text: str) -> str:
    """A voice reads 111 as a hundred and eleven."""

    def spell(number: re.Match[str]) -> str:
        groups = re.split("[ -]", number[0])
        return ", ".join(" ".join(_DIGITS[int(digit)] for digit in group) for group in groups)

    return _NUMBER.sub(spell, text)

"""Phone numbers, kept in E.164 and shown the way people write them."""

import re

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, ValidationResult

UK = 44
# Anything else is refused, because the library would turn letters into keypad digits.
_DIGITS_AND_PUNCTUATION = re.compile(r"\(?\+?[0-9\s().\-\u2010-\u2015]{7,30}")
_PLAIN_UK_NUMBER = re.compile(r"(?:0|\+44)?([1235789][0-9]{9})")


def normalise_phone(text: str) -> str | None:
    """The number in E.164, or None if it is not one whole number.

    It is a UK number unless it says otherwise. A lost leading 0 is restored, and letter O is 0.
    """
    typed = text.strip().upper().replace("O", "0")
    # Nearly every number in a list is this plain, and the library takes seconds over a long one.
    if plain := _PLAIN_UK_NUMBER.fullmatch(typed.replace(" ", "")):
        return f"+{UK}{plain[1]}"
    if not _DIGITS_AND_PUNCTUATION.fullmatch(typed):
        return None
    try:
        number = phonenumbers.parse(typed, "GB")
    except phonenumbers.NumberParseException:
        return None
    if not _is_whole(number):
        return None
    return phonenumbers.format_number(number, PhoneNumberFormat.E164)


def display_phone(number: str) -> str:
    """An E.164 number as staff would dial it: 01632 960101. Other text comes back as it is."""
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return number
    at_home = parsed.country_code == UK
    return phonenumbers.format_number(
        parsed, PhoneNumberFormat.NATIONAL if at_home else PhoneNumberFormat.INTERNATIONAL
    )


def _is_whole(number: PhoneNumber) -> bool:
    if number.country_code != UK:
        return phonenumbers.is_possible_number_with_reason(number) == ValidationResult.IS_POSSIBLE
    # Ofcom's drama numbers are not "valid", so ten digits will do. The library also calls seven
    # and nine digits possible, but most of those have lost their area code or a digit.
    digits = phonenumbers.national_significant_number(number)
    if len(digits) == 10:
        return digits[0] not in "046"
    return len(digits) == 9 and phonenumbers.is_valid_number(number)

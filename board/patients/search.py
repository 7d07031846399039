"""Finding a patient by name, NHS number or phone."""

import re

from django.db.models import Q

from practice.models import Patient, Practice
from practice.phones import normalise_phone

MOST_SHOWN = 50
_MOST_WORDS = 5
_FEWEST_DIGITS = 4


def search(practice: Practice, text: str) -> list[Patient]:
    """One more than `MOST_SHOWN` means that there are others."""
    words = re.findall(r"[^\W\d_]+", text)[:_MOST_WORDS]
    digits = re.sub(r"[^0-9]", "", text)
    if len(digits) >= _FEWEST_DIGITS:
        match = _by_number(practice, text, digits)
    elif words:
        match = Q(*map(_by_name, words), practice=practice)
    else:
        return []
    return list(
        Patient.objects.filter(match).order_by("surname", "first_name", "pk")[: MOST_SHOWN + 1]
    )


def _by_number(practice: Practice, text: str, digits: str) -> Q:
    if len(digits) < 10:
        part = Q(patient_ref__contains=digits) | Q(phone__contains=digits.removeprefix("0"))
        return Q(part, practice=practice)
    whole = Q(practice=practice, patient_ref=digits)
    phone = normalise_phone(text)
    return whole | Q(practice=practice, phone=phone) if phone else whole


def _by_name(word: str) -> Q:
    # SQLite ignores case only in ASCII, so "éamon" needs its capital.
    spellings = {word} if word.isascii() else {word.lower(), word.capitalize()}
    match = Q()
    for spelling in spellings:
        match |= Q(first_name__icontains=spelling) | Q(surname__icontains=spelling)
    return match

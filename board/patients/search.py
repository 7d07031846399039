"""Finding a patient by name, date of birth, NHS number or phone."""

import re

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import get_random_string

from practice import clock
from practice.lists.dates import read_date
from practice.lists.names import is_title
from practice.models import Patient, Practice
from practice.phones import normalise_phone
from practice.spelling import folded

MOST_SHOWN = 50
_LONGEST = 100
_SEARCHES, _SEARCHES_KEPT = "searches", 10
_MOST_WORDS = 5
_FEWEST_DIGITS = 4
_DATE = re.compile(
    r"(?<![\d-])(?:\d\d?(?:st|nd|rd|th)?[-/. ](?:\d\d?|[a-z]{3,9})[-/. ](?:\d\d){1,2}"
    r"|\d{4}-\d\d-\d\d)(?![ -]?\d)",
    re.IGNORECASE,
)


def keep_search(request: HttpRequest) -> HttpResponse:
    """The session keeps it, so that Back finds it and no name is ever in an address."""
    key, text = get_random_string(8), request.POST.get("q", "").strip()[:_LONGEST]
    searches = [*request.session.get(_SEARCHES, {}).items(), (key, text)]
    request.session[_SEARCHES] = dict(searches[-_SEARCHES_KEPT:])
    return redirect(f"{request.path}?search={key}")


def kept_search(request: HttpRequest) -> str:
    searches: dict[str, str] = request.session.get(_SEARCHES, {})
    return searches.get(request.GET.get("search", ""), "")


def search(practice: Practice, text: str) -> list[Patient]:
    """One more than `MOST_SHOWN` means that there are others."""
    written = read_date(found[0]) if (found := _DATE.search(text)) else None
    born = written.on_or_before(practice.today(clock.now())) if written else None
    rest = _DATE.sub(" ", text) if born else text
    words = re.findall(r"[^\W\d_]+", rest)[:_MOST_WORDS]
    # A title is dropped unless it is all there is, since Lord is a surname too.
    words = [word for word in words if not is_title(word)] or words
    digits = re.sub(r"[^0-9]", "", rest)
    if len(digits) >= _FEWEST_DIGITS:
        match = _by_number(practice, rest, digits)
    elif words or born:
        match = Q(*(Q(search_name__contains=folded(word)) for word in words), practice=practice)
        match &= Q(date_of_birth=born) if born else Q()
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

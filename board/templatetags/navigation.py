"""The main menu."""

from dataclasses import dataclass

from django import template
from django.urls import NoReverseMatch, reverse

from board.access import staff_of

register = template.Library()

FOR_EVERYONE = {
    "board": "Board",
    "today": "Today",
    "patients": "Patients",
    "reports": "Reports",
    "lists": "Lists",
}
ON_THE_BOARD = ("/checkins/", "/promises/", "/nothing-raised/", "/missed/")
FOR_ADMINS = {"setup": "Set-up", "wording": "Wording"}


@dataclass(frozen=True)
class Section:
    label: str
    url: str
    is_current: bool


@register.simple_tag(takes_context=True)
def sections(context: template.RequestContext) -> list[Section]:
    request = context.request
    labels = FOR_EVERYONE | (FOR_ADMINS if staff_of(request).is_admin else {})
    found = []
    for name, label in labels.items():
        try:
            url = reverse(name)
        except NoReverseMatch:
            continue
        found.append(Section(label, url, _is_within(request.path, url)))
    return found


def _is_within(path: str, url: str) -> bool:
    return path == url or path.startswith(ON_THE_BOARD) if url == "/" else path.startswith(url)

"""What every page has around it: the main menu, and the idle time-out."""

from dataclasses import dataclass

from django import template
from django.conf import settings
from django.urls import reverse

from board.access import staff_of

register = template.Library()

FOR_EVERYONE = {
    "board": "Board",
    "today": "Today",
    "patients": "Patients",
    "filing": "Filing",
    "reports": "Reports",
    "lists": "Lists",
}
ON_THE_BOARD = ("/checkins/", "/promises/", "/read-together/", "/missed/", "/over-the-limit/")
FOR_ADMINS = {"setup": "Set-up", "wording": "Wording", "audit": "Audit trail"}


@dataclass(frozen=True)
class Section:
    label: str
    url: str
    is_current: bool


@register.simple_tag(takes_context=True)
def sections(context: template.RequestContext) -> list[Section]:
    request = context.request
    labels = FOR_EVERYONE | (FOR_ADMINS if staff_of(request).is_admin else {})
    urls = {label: reverse(name) for name, label in labels.items()}
    return [Section(label, url, _is_within(request.path, url)) for label, url in urls.items()]


@register.simple_tag
def idle_minutes() -> int:
    return int(settings.IDLE_MINUTES)


def _is_within(path: str, url: str) -> bool:
    return path == url or path.startswith(ON_THE_BOARD) if url == "/" else path.startswith(url)

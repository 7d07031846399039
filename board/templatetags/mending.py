"""The way from a marked call to the red-flag list, on the call's own page."""

from django import template

from board.wording.marked_calls import is_marked, marks_on
from checkin.models import CheckIn
from practice.models import Staff
from references.editing.versions import current_edition
from references.loader import RED_FLAGS, compile_red_flags

register = template.Library()


@register.inclusion_tag("board/wording/mending.html")
def mending(checkin: CheckIn, reader: Staff) -> dict[str, object]:
    if not (reader.is_admin and is_marked(checkin)):
        return {}
    practice = reader.practice
    marks = marks_on(checkin, compile_red_flags(current_edition(practice).texts[RED_FLAGS]))
    latest = practice.versions.filter(mends_checkin=checkin.pk).order_by("number").last()
    return {"marks": marks, "draft": latest if latest and latest.is_draft else None}

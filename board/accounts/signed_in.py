"""The session and the person behind each page and poll, read as Django reads them but sooner."""

from datetime import datetime
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from practice.models import Staff
from practice.prepared import prepared

BACKEND = f"{__name__}.StaffBackend"


@prepared
def _live_session(key: str, now: datetime) -> QuerySet[Session, str]:
    return Session.objects.filter(pk=key, expire_date__gt=now).values_list(
        "session_data", flat=True
    )


@prepared
def _active_staff(staff_id: int) -> QuerySet[Staff]:
    return Staff.objects.filter(pk=staff_id, is_active=True).select_related("practice")


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        for stored in _live_session(self.session_key or "", timezone.now()):
            return self.decode(stored)
        return super().load()


class StaffBackend(ModelBackend):
    def get_user(self, user_id: int) -> Staff | None:
        return next(iter(_active_staff(user_id)), None)

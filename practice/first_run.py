"""The one-time link that creates a Practice and its first admin. It expires in real time."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from practice import audit, staffing
from practice.errors import NotAllowed
from practice.models import Practice, SetUpLink, Staff

HOURS_VALID = 24


@transaction.atomic
def new_set_up_code() -> str:
    """Any earlier code stops working."""
    code = secrets.token_urlsafe(24)
    SetUpLink.objects.all().delete()
    SetUpLink.objects.create(
        code_hash=_hashed(code), expires_at=timezone.now() + timedelta(hours=HOURS_VALID)
    )
    return code


@transaction.atomic
def create_practice(
    code: str, *, practice_name: str, username: str, name: str, password: str
) -> Staff:
    """The code is checked first, so that nobody without one learns which usernames are taken."""
    link = SetUpLink.objects.filter(code_hash=_hashed(code), expires_at__gt=timezone.now())
    if not link.delete()[0]:
        raise NotAllowed(
            "This code is wrong, used or too old. Run “holdfor setup_link” for another.", "code"
        )
    practice = Practice.objects.create(name=practice_name)
    audit.record(practice, "created the Practice from a set-up link")
    admin = staffing.add_staff(username, name, Staff.Role.ADMIN, by=practice)
    staffing.set_password(admin, password)
    return admin


def _hashed(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()

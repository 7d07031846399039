"""Two-step sign-in: an authenticator app, and recovery codes for when the phone is lost."""

import re

from django.db import transaction
from django_otp import verify_token
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp.models import TOTPDevice

from practice import audit
from practice.errors import NotAllowed
from practice.models import Practice, Staff
from practice.staffing import end_sessions

RECOVERY_CODES = 10
WRONG_CODE = "That code is wrong, or has been used. Try the next one."


def is_on(staff: Staff) -> bool:
    return bool(TOTPDevice.objects.filter(user=staff).exists())


def codes_left(staff: Staff) -> int:
    return int(StaticToken.objects.filter(device__user=staff).count())


def _as_stored(code: str) -> str:
    return re.sub(r"[\s-]", "", code).lower()


@transaction.atomic
def turn_on(staff: Staff, key: str, code: str) -> list[str]:
    """The code shows that their app has the key. It replaces any earlier app."""
    TOTPDevice.objects.filter(user=staff).delete()
    device = TOTPDevice.objects.create(user=staff, name="app", key=key)
    if not device.verify_token(_as_stored(code)):
        raise NotAllowed(WRONG_CODE, "code")
    end_sessions(staff)  # none of them has shown a code
    audit.record(staff, "set up two-step sign-in")
    return new_recovery_codes(staff)


@transaction.atomic
def new_recovery_codes(staff: Staff) -> list[str]:
    if not is_on(staff):
        raise NotAllowed("Set up two-step sign-in first.")
    StaticDevice.objects.filter(user=staff).delete()
    device = StaticDevice.objects.create(user=staff, name="recovery codes")
    codes = [StaticToken.random_token() for _ in range(RECOVERY_CODES)]
    StaticToken.objects.bulk_create(StaticToken(device=device, token=code) for code in codes)
    audit.record(staff, "made new recovery codes")
    return codes


@transaction.atomic
def accepts(staff: Staff, code: str) -> bool:
    """Each code, of either kind, works once."""
    code = _as_stored(code)
    kind = TOTPDevice if re.fullmatch(r"[0-9]{6}", code) else StaticDevice
    device = kind.objects.filter(user=staff).first()
    if not (device and verify_token(staff, device.persistent_id, code)):
        return False
    if kind is StaticDevice:
        audit.record(staff, "used a recovery code")
    return True


@transaction.atomic
def reset(staff: Staff, *, by: Staff | Practice) -> None:
    if staff == by:
        raise NotAllowed("Move two-step sign-in to a new phone on your account page.")
    TOTPDevice.objects.filter(user=staff).delete()
    StaticDevice.objects.filter(user=staff).delete()
    end_sessions(staff)
    audit.record(by, f"reset two-step sign-in for {staff}")

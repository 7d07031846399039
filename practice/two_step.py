"""Two-step sign-in: an authenticator app, and recovery codes for when the phone is lost."""

import hashlib
import re
import secrets
from base64 import b32encode

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor import totp
from django.db import transaction
from django_otp.oath import TOTP

from practice import audit
from practice.errors import NotAllowed
from practice.models import Practice, Staff, TwoStep
from practice.staffing import end_sessions

RECOVERY_CODES = 10
WRONG_CODE = "That code is wrong, or has been used. Try the next one."
KEY_LOST = (
    "HoldFor's secret key has changed, so your app no longer works. Use a recovery code and set "
    "the app up again, or ask an admin to reset your two-step sign-in."
)
_APP_CODE = re.compile("[0-9]{6}")


def is_on(staff: Staff) -> bool:
    return TwoStep.objects.filter(staff=staff).exists()


def is_unreadable(staff: Staff) -> bool:
    return any(not each.key for each in TwoStep.objects.filter(staff=staff))


def codes_left(staff: Staff) -> int:
    return sum(len(each.code_hashes) for each in TwoStep.objects.filter(staff=staff))


def new_key() -> str:
    return secrets.token_hex(20)


def address_for_the_app(staff: Staff, key: str) -> str:
    app = totp.TOTP(bytes.fromhex(key), 6, SHA1(), 30)
    return app.get_provisioning_uri(staff.username, "HoldFor")


def hash_of(code: str, salt: str) -> str:
    """Slow, since a code is short enough to be guessed from a stolen backup."""
    return hashlib.scrypt(code.encode(), salt=salt.encode(), n=2**13, r=8, p=1, dklen=16).hex()


def _as_stored(code: str) -> str:
    return re.sub(r"[\s-]", "", code).lower()


@transaction.atomic
def turn_on(staff: Staff, key: str, code: str) -> list[str]:
    """The code shows that their app has the key. It replaces any earlier app."""
    TwoStep.objects.filter(staff=staff).delete()
    if not _use_app_code(TwoStep(staff=staff, key=key), _as_stored(code)):
        raise NotAllowed(WRONG_CODE, "code")
    end_sessions(staff)  # none of them has shown a code
    audit.record(staff, "set up two-step sign-in")
    return new_recovery_codes(staff)


@transaction.atomic
def new_recovery_codes(staff: Staff) -> list[str]:
    codes = [b32encode(secrets.token_bytes(5)).decode().lower() for _ in range(RECOVERY_CODES)]
    salt = secrets.token_hex(16)
    hashes = [hash_of(code, salt) for code in codes]
    if not TwoStep.objects.filter(staff=staff).update(code_hashes=hashes, code_salt=salt):
        raise NotAllowed("Set up two-step sign-in first.")
    audit.record(staff, "made new recovery codes")
    return codes


@transaction.atomic
def accepts(staff: Staff, code: str) -> bool:
    """Each code, of either kind, works once."""
    code = _as_stored(code)
    use = _use_app_code if _APP_CODE.fullmatch(code) else _use_recovery_code
    return any(use(each, code) for each in TwoStep.objects.select_for_update().filter(staff=staff))


def _use_app_code(two_step: TwoStep, code: str) -> bool:
    if not (two_step.key and _APP_CODE.fullmatch(code)):
        return False
    app = TOTP(bytes.fromhex(two_step.key), drift=two_step.drift)
    if not app.verify(int(code), tolerance=1, min_t=two_step.last_step + 1):
        return False
    two_step.last_step, two_step.drift = app.t(), app.drift
    two_step.save()
    return True


def _use_recovery_code(two_step: TwoStep, code: str) -> bool:
    if (hashed := hash_of(code, two_step.code_salt)) not in two_step.code_hashes:
        return False
    two_step.code_hashes.remove(hashed)
    two_step.save()
    audit.record(two_step.staff, "used a recovery code")
    return True


@transaction.atomic
def reset(staff: Staff, *, by: Staff | Practice) -> None:
    if staff == by:
        raise NotAllowed("Move two-step sign-in to a new phone on your account page.")
    TwoStep.objects.filter(staff=staff).delete()
    end_sessions(staff)
    audit.record(by, f"reset two-step sign-in for {staff}")

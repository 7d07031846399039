"""What depends on the secret key: finding what it cannot read, and moving to a new one."""

from collections.abc import Iterator

from django.db import models, transaction

from practice.encryption import Unreadable, decrypt
from practice.models import Practice, TwoStep

_ENCRYPTED: dict[type[models.Model], str] = {Practice: "twilio_auth_token", TwoStep: "key"}


def _unreadable() -> Iterator[tuple[models.Model, str, Unreadable]]:
    for model, field in _ENCRYPTED.items():
        for row in model._default_manager.all():
            if isinstance(value := getattr(row, field), Unreadable):
                yield row, field, value


def why_key_is_wrong() -> str:
    if not (count := len(list(_unreadable()))):
        return ""
    return (
        f"This secret key cannot read {count} of the stored Twilio tokens and two-step keys. No "
        "other record needs it. If you have the old key, put it back, or run `holdfor change_key`. "
        "If it is lost, staff sign in with a recovery code and set up their app again, and an "
        "admin enters the Twilio token in Set-up. `holdfor recover` lets an admin in."
    )


@transaction.atomic
def take_over_from(old_key: str) -> int:
    """Encrypts with today's key all that the old one can read, and says how many that was."""
    count = 0
    for row, field, value in _unreadable():
        if secret := decrypt(value.encrypted, old_key):
            setattr(row, field, secret)
            row.save(update_fields=[field])
            count += 1
    return count

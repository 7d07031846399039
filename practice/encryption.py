"""Secrets in the database, encrypted with the installation's secret key, which no backup holds."""

from base64 import urlsafe_b64encode
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cryptography.fernet import Fernet, InvalidToken
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings
from django.db import models

if TYPE_CHECKING:
    _TextField = models.TextField[str, str]
else:
    _TextField = models.TextField


class Unreadable(str):
    """A secret that another key encrypted. It reads as blank, and is saved again as it was."""

    encrypted: str


@lru_cache(maxsize=4)
def _cipher(secret_key: str) -> Fernet:
    derive = HKDF(SHA256(), length=32, salt=None, info=b"HoldFor's stored secrets").derive
    return Fernet(urlsafe_b64encode(derive(secret_key.encode())))


def encrypt(secret: str) -> str:
    if isinstance(secret, Unreadable):
        return secret.encrypted
    return secret and _cipher(settings.SECRET_KEY).encrypt(secret.encode()).decode()


@lru_cache(maxsize=1024)  # every webhook reads its Practice's token
def decrypt(encrypted: str, secret_key: str) -> str:
    try:
        return encrypted and _cipher(secret_key).decrypt(encrypted).decode()
    except InvalidToken:
        blank = Unreadable()
        blank.encrypted = encrypted
        return blank


class EncryptedField(_TextField):
    """It can be looked up only by being blank."""

    def from_db_value(self, value: str | None, *context: Any) -> str | None:
        return value and decrypt(value, settings.SECRET_KEY)

    def get_prep_value(self, value: Any) -> Any:
        return None if value is None else encrypt(value)

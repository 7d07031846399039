from django.db import models

from practice.encryption import EncryptedField
from practice.models.practices import Staff


class TwoStep(models.Model):
    """A person's authenticator app, and their unused recovery codes."""

    staff = models.OneToOneField(Staff, models.CASCADE, related_name="+")
    key = EncryptedField()  # in hexadecimal
    last_step = models.BigIntegerField(default=-1)  # of 30 seconds; no code works twice
    drift = models.SmallIntegerField(default=0)  # how many steps their phone's clock is ahead
    # Hashed and not encrypted, so that they still work if the secret key is lost.
    code_hashes = models.JSONField(default=list)
    code_salt = models.CharField(max_length=32)

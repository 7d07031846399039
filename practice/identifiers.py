"""NHS numbers, Northern Ireland's H&C numbers and Scotland's CHI numbers."""

import re
from datetime import date

from stdnum import luhn
from stdnum.gb import nhs

_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015]")
_DIGITS = re.compile(r"[0-9]{9,10}")
# The ranges begin with the CHI numbers of people born on 1 January 1900.
_LOWEST = "0101000000"


def normalise_identifier(text: str, born: date | None = None) -> str | None:
    """The ten digits, or None if they are not ten or their check digit fails.

    A CHI number begins with the date of birth. Only where it agrees with `born` is a lost
    leading zero restored, or the modulus 10 check digit of newer CHI numbers accepted.
    """
    digits = _SEPARATORS.sub("", text)
    if not _DIGITS.fullmatch(digits):
        return None
    if len(digits) == 10 and digits >= _LOWEST and nhs.checksum(digits) == 0:
        return digits
    chi = digits.zfill(10)
    if born is None or not chi.startswith(f"{born:%d%m%y}"):
        return None
    return chi if nhs.is_valid(chi) or luhn.is_valid(chi) else None

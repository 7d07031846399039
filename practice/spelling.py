"""Names as they are compared. Two people rarely agree on accents, case and punctuation."""

import unicodedata
from functools import lru_cache

# Letters that are not another letter with an accent.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    letters = filter(str.isalpha, unicodedata.normalize("NFKD", name).casefold())
    return "".join(letters).translate(_PLAIN)


def searchable(*names: str) -> str:
    return " ".join(map(folded, filter(None, names)))[:200]

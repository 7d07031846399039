"""Names of clinicians and places, which an Offer may hold without their being known."""

import re

from speech.times.marks import phrases
from speech.times.say import MONTHS, WEEKDAYS

# Words that are never part of a name, so that no name can swallow a remark.
NEVER_A_NAME = (
    "i|we|you|he|she|they|it|there|me|us|him|her|them|my|your|his|their|is|are|was|were|be|been"
    "|has|have|had|do|does|did|can|could|will|would|shall|should|may|might|not|no|if|when|who|what"
    "|how|for|to|on|at|with|about|but|so|or|someone|anyone|everyone|another|else|mr|mrs|miss|ms"
    "|patients?|lady|gentleman|man|woman|hospital|infirmary|home|work|works|suits?|sounds?|okay"
    "|good|any|ring|ringing|call|calling|phoning|trying|again|online|back|out|off|only|instead"
)
_NAME_WORD = rf"(?!(?:{NEVER_A_NAME})\b)[a-z]+"
NAMED = phrases(
    "(?:with|at|(?:appointment|reservation|one|again|try|TIME|DAY) for|(?<=see )|(?<=try )"
    "|(?<=visit )|(?<=visiting )|(?<=meet )|(?<=about )|(?<=visit )to|(?<=like )to)"
    " ?(?:the |doctor |therapist )?named",
    "(?<=our )(?:named|[a-z]+)(?: road| street)? (?:surgery|branch|site)(?= has)",
    "^named(?= (?:can|could) | (?:does|has|is)(?: _){0,5} (?:available|free|opening|offering))",
    rf"with (?:one of )?(?:the |our )?(?!an? ){_NAME_WORD}(?: {_NAME_WORD})?(?= on| at| [A-Z]|$)",
    rf"(?:at|in) (?:{_NAME_WORD} ){{1,4}}"
    "(?:branch|surgery|site|centre|hub|building|house|practice|clinic|road|street|lane)",
)

_NOT = "|".join(
    (
        NEVER_A_NAME,
        *MONTHS,
        *WEEKDAYS,
        "am|pm|ok|gp|the|our|room|next|this|book|confirm\\w*|please|street|road",
        "surgery|pharmacy",
    )
)
_WORD = rf"(?!(?i:{_NOT})\b)(?:(?:[A-Z]\.){{1,3}}|(?:Dr|Jr|St)\.|[A-Z][\w'’-]{{0,30}})"
_LETTERS = r"(?:[A-Z]\.?[A-Z]\.?[A-Z]{0,2}|Inc\.?|Ms|Lcsw|Ph\.?D|Psy\.?[dD])(?![a-z])"
_CAPITALISED = re.compile(
    rf"(?<![\w'’])(?<!\d ){_WORD}(?:(?::| [&-]|,? And| In)? {_WORD}){{1,14}}(?:, {_LETTERS}){{0,3}}"
)
_TITLED = re.compile(r"(?:Dr|Doctor|Prof|Professor|Nurse|Sister)\b")


def shorten_names(text: str, clinician: str) -> str:
    """ "with Maria J. Lopez, MD" gives "with named". The wanted clinician's name is kept."""
    surname = clinician.lower().split()[-1:]

    def shorten(match: re.Match[str]) -> str:
        name = match[0]
        if any(word in name.lower() for word in surname) or _TITLED.search(name, 1):
            return name
        if _TITLED.match(name):
            return name if len(name.split()) == 2 else "dr named"
        return "named"

    return _CAPITALISED.sub(shorten, text)

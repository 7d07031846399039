"""The words that only describe a slot, or mean nothing. None of them says whose it is."""

import re

from rebooking.hearing.offers.names import NAMED
from speech.times.marks import phrases, vocabulary

_FILLERS = """
    well right okay alright yes please thanks lovely great perfect brilliant super grand smashing
    fab sorry apologies unfortunately fortunately luckily happily thankfully sadly actually really
    rather quite very fairly pretty literally basically obviously apparently technically strictly
    absolutely completely totally definitely certainly probably possibly perhaps maybe anyway anyhow
    hello hi cheers ta love dear darling sweetheart pet duck hen pal chuck flower bach mate madam
    sir and but so or then now just only still also even though however instead otherwise always
    again currently presently oops whoops too as yet ooh ah aha alternatively either both herself
    himself easily gladly honestly realistically ideally hopefully finally enough bingo righto
    perfectly kindly sure okey dokey deal together simply nicely comfortably safely readily frankly
    hmm wow gosh goodness phew hooray
"""
_JOINING = """
    a an the this that these those one ones some any something anything another at on in of for with
    to into over by from after before until around between past towards up down along round across
    through about which our my than
"""
_OF_A_SLOT = """
    appointment appointments appt consultation session slot slots space spaces gap spare spot room
    opening openings free available availability cancellation vacancy empty vacant unbooked clear
    earliest soonest nearest closest quickest latest best next 1st 2nd 3rd thing option choice
    possibility chance routine double single standard normal regular usual extra extended enhanced
    access overflow pre bookable follow review urgent nice wee little bit quick short long longer
    new other same following window proper ordinary decent cheeky solitary lone quiet unexpected
    hole unoccupied remaining blank capacity final alternative suggestion unclaimed unfilled
    commuter general
"""
_OF_A_TIME = """
    date day time week weekend month minute minutes hour moment early earlier late later soon sooner
    beginning top middle mid half quarter ish sharp exactly precisely dot bang prompt straight
    lunchtime teatime bright breezy christmas easter eve hogmanay near far
"""
_OF_A_PLACE = """
    doctor doctors gp gps dr duty female male senior partner partners surgery practice branch main
    site health centre hub building annexe wing floor ground upstairs downstairs consulting
    treatment number
"""
DESCRIBING = vocabulary(_FILLERS + _JOINING + _OF_A_SLOT + _OF_A_TIME + _OF_A_PLACE)

# Said of a slot, these are enough to offer it.
AVAILABLE = phrases(
    "(?<!am )free|available|availability|cancellation|vacancy|empty|vacant|unbooked|unclaimed",
    "unfilled|clear|spare|opening|gap|space|the slot|earliest|soonest|nearest|closest|quickest",
    "top of (?:my|the) list|bookable|unoccupied|hole|is the one$|is going$|be going$",
    "^i am seeing(?= DAY| TIME)",
    "blank|capacity|suggestion|the (?:pick|lot)|as (?:soon|early) as|remaining",
    "latest|best|option|possibility|alternative|(?:next|1st)(?! DAY| floor| week)",
    "only (?:one|thing|slot)|(?:is|one) left|(?:DAY|TIME) is (?:there|with WHO|(?:an? )?MODE)",
)
_TITLED = "(?:mrs|mr|miss|ms) [a-z]+"
_MEANS_NOTHING = phrases(
    "i am (?:afraid|sorry(?: to say)?)|thank you|of course|at all|at the (?:moment|minute)",
    "my (?:love|dear|lovely|darling|lover|duck|pet|sweet)|mind you|in fact|in that case|good news",
    "(?<!you )(?:i )?(?:think|reckon|suppose|wonder(?:ed)? if|was wondering if)(?= _)",
    "(?:it )?(?:looks|seems) (?:like|as if|as though)|just about|go ahead(?: and)?"
    "|bear with(?: me)?",
    r"^like$|(?<=\d )(?:like|there)$|(?<=\d is )there|(?<!she )(?<!he )(?<!you )mind(?=$| [A-Z])"
    r"|by here|here(?! is| we)",
    r"(?<!^)(?<!is )there(?! (?:is|are|has|would|seems|appears|happens|you|might|may|will)\b)",
    "(?:at )?(?:your|her|his) end|to be had|(?<=\\d )(?:her |him )?at home|failing that"
    "|this minute",
    "(?:i can confirm|(?:it )?(?:so )?happens|the (?:screen|computer|system) says)(?= DAY| TIME)",
    "(?:the|^) ?(?:very )?(?:start|end)(?= of)|(?:early|late) start|month end|best bet|at the end"
    "|(?<=this )coming",
    r"(?:(?<=one )|(?<=slot )|(?<=what is )|(?<=all )|(?<=that is )|(?<=thing )|(?<=\d ))left",
    r"(?:(?<=\d )|(?<=\d is )|(?<=to be ))going|^going(?= into)|the (?:pick|lot)(?: of them)?",
    "had a (?:look|rummage|hunt|search|root)(?: about| around)? and|of (?:my|the) list",
    "^to be(?: seen)?(?= MODE)|sitting|at a (?:push|pinch)|for definite|on the nose"
    "|(?:her|his) (?:landline|mobile)|lying|hiding"
    "|tucked away|more than|(?:pleased|glad) to say",
    "(?:she is|he is|you are|we are) in luck|go on then|right you are|with (?:her|his) name on it",
    "with (?:her|his) plans|(?:to|by|with|for) (?:us|me)|a way off|counts as|(?<=up for )grabs",
    f"(?:for|to|with) (?:her|him|you|yourself|the (?:lady|patient|gentleman))|for {_TITLED}",
    "(?:on|in) (?:the|my|our) (?:system|screen|diary|computer|book|list)|over the page",
    "for (?:size|service|the taking|the asking)|(?<=to )see(?= (?:the )?(?:WHO|doctor|gp))",
    "(?:the|my|our) (?:computer|system|screen|diary|book)(?= is (?:suggest|show|offer|giv)ing"
    "| has)",
    "(?:is (?:list|diary)|clinic)(?= has)|whoever is on(?: duty)?|(?:when|where)(?= i have| there)",
    r"waiting (?:area |room )?number",
)
_SYNONYMS = (
    (
        phrases(
            "(?:her|his) (?!an? |the |in |for )(?:[a-z]+ )?(?:appointment|review|slot|one"
            "|consultation)"
        ),
        "her-own",
    ),
    (phrases("(?:that|this|which)(?: one)?(?= (?:is|will|would|should|seems|looks|takes))"), "it"),
    (phrases(r"(?<!is )it(?! (?:is|will|would|should|might|seems|looks|takes|brings|has)\b)"), ""),
    (phrases("(can|could|will|would|shall|she|he|to) MODE"), r"\1 come"),
    (phrases(f"(can|could|would|is) {_TITLED}|he"), r"\1 she"),
    (phrases(f"him|them|(?:(?<=suit )|(?<=give )|(?<=offer )|(?<=see )){_TITLED}"), "her"),
    (phrases(f"(put|fit|book|get|squeeze|pop) {_TITLED}"), r"\1 her"),
    (phrases("slot (her|you)"), r"fit \1"),
    (phrases("(i (?:can|could|will)|(?:shall|can) i) [a-z]+ (her|you) (?:in|down)"), r"\1 fit \2"),
    (
        phrases("(we are|we would be) (?:right )?(?:into|up to|on to|onto|out to|(?:just )?past)"),
        r"\1 looking",
    ),
    (phrases("remains|stands"), "is"),
    (phrases("(?:her|his) (?:own|usual) (?=doctor|gp)[a-z]+"), ""),
    (phrases("(?<=got )(?:her|him|you)(?= (?:an?|one|something)\\b)"), ""),
    (phrases("(?:(?<=put )|(?<=pop ))(?:her|his) name(?: against)?"), "her"),
    (phrases("(?:free|open) up|(?<=can )spare|(?<=could )spare"), "offer"),
    (phrases("(?<=have )come up with|dug (?:out|up)|come across|turned up|noticed"), "found"),
    (phrases("(?:run|come up) (?:to|with)|put forward"), "offer"),
    (phrases("(?<=am )(?:left with|down to|thinking)"), "suggesting"),
    (phrases("(?:how|what) about"), "how is"),
    (
        phrases(
            "(?:any|of|some) (?:use|help)|(?:too|a bit) (?:early|late|soon|far(?: off| away)?"
            "|awkward|tight|difficult|much(?: of a [a-z]+)?|short notice)",
            "fine|better|handy|handier|easier|convenient|acceptable|suitable|doable|manageable",
            "possible|correct|happy|interested|promising|agreeable|helpful|useful|feasible|ideal",
            "(?:soon|early|late|near) enough|ready and waiting|in a position",
            "glad|pleased|allowed|of interest|a goer|within reach"
            "|(?:just )?the (?:ticket|job|trick)",
            "workable|satisfactory|preferable|realistic|practical|up to it|(?<=are )quick"
            "|(?<=is )quick|(?<=is )up for",
            "(?<=be )up for|(?<!^)(?:okay|alright)(?=$| for| with)|(?<=it )right$",
            "(?:(?<=she )|(?<=she is )|(?<=she be )|(?<=you ))(?:about|around|free|available)",
        ),
        "good",
    ),
)
_MARK = re.compile(r"[A-Z]+\d+")


def strike_out(words: str) -> str:
    words = NAMED.sub("", _MEANS_NOTHING.sub("", words))
    for pattern, meaning in _SYNONYMS:
        words = pattern.sub(meaning, " ".join(words.split()))
    return " ".join(
        word for word in words.split() if word not in DESCRIBING and not _MARK.fullmatch(word)
    )

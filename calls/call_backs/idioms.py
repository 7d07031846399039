"""Turns of phrase about a call-back that would be misread word by word, with their plain meaning.

Capitals are marks and `_` is any word: see `speech.times.marks`.
"""

from calls.call_backs.words import RING
from speech.times.clauses import MEANINGS_OF_NO
from speech.times.marks import phrases

_WHEN = (
    "(?:(?:the|about|around|at least|gone|after|this|next|another|a good) )*(?:TIME|SPAN|DAY|LUNCH)"
)
_DO_NOT_RING = f"(?:(?:do not|not to|no (?:point|good|use|sense)) {RING}(?: me| back| again)*|not)"

_RING_BACK = phrases(
    "(?:give (?:me|us)|gives) a (?:ring|call|phone|bell|buzz|tinkle|shout|knock|try)"
    "|(?:get|come) back to me|callback",
    "have another (?:go|try|bash|shot)|pick (?:this|it) up(?: again)?"
    "|(?:i will |we will )?(?:speak|talk) to you(?= at| in SPAN| DAY)",
    f"{RING} (?:the house|(?:me on )?(?:my|the|this) (?:mobile|landline|number|house phone))",
    f"(?:get|ask) (?:someone|them) to {RING}|(?:if|i would rather) you "
    "(?:rang|called|phoned|tried)",
    "(?:put|pencil|book) me (?:down|in)|^a (?:phone )?call|^come back",
    "i (?:will|shall) expect (?:you|your call)(?= _)(?! then| ,)",
    "(?:catch|get|reach|get hold of|contact|buzz|bell|find) me(?: in)?"
    "(?= (?:at|after|about|around|from|is|would|on|any|between|in SPAN|DAY|TIME|then))",
)
_FINE = phrases(
    "(?:no|not a) (?:problem|bother|worries|trouble|objection)s?|why not(?! [a-z]{3}| _ _)"
    "|not (?:too )?bad",
    "(?:i )?(?:do|can) not (?:see|think of) (?:a reason |any reason )?why not|no reason why not",
    "(?:i )?(?:can|do) not see (?:a|any) (?:problem|harm|reason not)(?: with that| in that| to)?",
    "i (?:do|would) not mind|(?:i )?would not say no"
    "|(?:should|will|would) not be a (?:problem|bother)",
    "(?:i am |we are )?not going (?:anywhere|out)|i never go (?:out|anywhere)|could not be better",
    "(?:i have |i have got )?(?:nothing|no plans) (?:else |better )?(?:on|planned|to do)(?: then)?",
    "not (?:too |that |very )?(?:busy|in a (?:hurry|rush)|doing (?:anything|much))|not a bad time",
    "(?:i )?(?:can|do) not (?:see|imagine) (?:that|it) being a (?:problem|bother)",
    "no skin off my nose|makes no (?:odds|difference)|(?:i )?can not (?:complain|argue)"
    "|nothing wrong",
    "well clear(?: of (?:it|that))?|(?:will|would) have to do|(?:that is|just) the (?:ticket|job)"
    "|it is a (?:date|deal)"
    "|might as well",
    "^(?:tidy|sound|deal|bosting|proper job|until then|cracking|gradely)|down to the ground",
    "i (?:can|could) (?:live with|manage|do|make|cope with) (?:that|it)"
    "|that is when i am (?:in|free|home)",
    "i will (?:be expecting you|listen out(?: for _)?|stay in|keep the phone(?: _){0,2})",
    "(?:my _|she|he) will be (?:here|with me) then|that gives me (?:_ )?time to(?: [a-z]+)+",
    "(?:that is |how )(?:very |so )?kind(?: of you)?|(?:very|so) good of you",
    "(?:yes no|no(?: ,)? no)(?= ,? ?(?:that|it) is (?:quite )?(?:fine|alright|okay))",
    "no(?= ,? ?(?:that|it) is fine ,? ?(?:TIME|speak|ring|i am not going|i will be in))",
)
_PLEASE = phrases(
    "(?:if|would) you (?:do not |would not )?mind|why (?:do not you|not)|(?:i )?do not suppose",
    "(?:would|could|will|is|can) not (?:you|it)(?= [,.?]|$)|(?:could|can) (?:not you|you not)",
    "(?:would|is) it (?:be )?(?:too much|any) (?:trouble|bother) to|do (?:me|us) a favour",
    "(?:but |so |and )?(?:let it ring|do not be late|(?:i )?do not forget|speak up)",
    "if (?:it|that) is (?:not too much trouble|fine)|sorry (?:to be|about|for)(?: [a-z]+){1,3}",
)
_FREE_UNTIL = phrases(
    "(?:i|we) (?:am|are|do|will) not (?:be )?(?:go |going |off )?(?:out|leave|leaving|off|anywhere)"
    " (?:until|before)"
)
_NOT_BEFORE = phrases(
    f"(?:{_DO_NOT_RING}(?: any| a minute)?(?: earlier| sooner)?|no earlier|no sooner|nothing)"
    f" (?:before|until|than)(?= {_WHEN})",
    f"{_DO_NOT_RING} for(?= (?:another |at least )?SPAN)",
    "(?:leave it|leave me|postpone it|put it off|save it|not this side of|wait|hold off"
    "|(?:hang|hold) on(?= until| SPAN and)|give (?:it|me|us)"
    f"|let (?:me|i) have|spare me)(?: until| for)?(?= {_WHEN})",
)
_AWAY_FOR = phrases(
    "(?:i|we) (?:will|shall|should) (?:not be (?:more than|(?:back|home|in|free|done|ready) for)"
    f"|(?:only )?be(?: (?:out|busy|away|tied up) for)?)(?= {_WHEN})(?= (?:_ ){{0,2}}SPAN)",
    "(?:i am|we are) (?:out|busy|away|tied up) for(?= (?:_ ){0,2}SPAN)",
)
IDIOMS = (
    *MEANINGS_OF_NO,
    (_FREE_UNTIL, "i am free until"),
    (_AWAY_FOR, "i am free in"),
    (phrases("(?:push|put|move) it (?:back|on)(?: by)? (SPAN)"), r"\1 later"),
    (
        phrases("(SPAN) (?:on top(?: of that)?|(?:more than|after|beyond|(?:on )?from|to) that)"),
        r"\1 later",
    ),
    (phrases("bring it forward(?: by)? (SPAN)", "(SPAN) before that"), r"\1\2 earlier"),
    (phrases("(?:push|put|move|bring|change|shift|leave) it (?:back |forward )?to"), "say"),
    (
        phrases(
            "call it|(?:have|need) to be(?= after| TIME| DAY| about)|i would sooner(?: it was)?"
            "|(?:it|that) (?:had|would) better be"
        ),
        "say",
    ),
    (
        phrases(
            "((?:done|gone|back|home|finished|ready|in|free|over|down|up)(?: _){0,3}) by (TIME)"
        ),
        r"\1 at \2",
    ),
    (
        phrases(
            "(?:once|when|after|as soon as) (?:it (?:is|has)|the clock)"
            "(?: turned| gone| past| after| strikes)?(?= TIME)"
        ),
        "after",
    ),
    (phrases("until (?:it is )?(?:past|gone|after)"), "until"),
    (phrases("i (?:would|should) have (?:said|thought)|and no (?:earlier|sooner)|hence"), "please"),
    (phrases("1st thing|all day|(?<=no good )at all|(?<=no use )at all"), ""),
    (phrases("(?:give (DAY) a miss|(?:skip|forget|leave out) (DAY))"), r"not \1\2 ,"),
    (phrases("(DAY) is (?:clear|free|empty|quiet|open)"), r"\1 is fine"),
    (
        phrases("(?:once|when) (TIME) (?:has|is) (?:been and gone|gone|passed|past|struck)"),
        r"after \1",
    ),
    (
        phrases("(?<!we )(?:is|are) (?:away|off|gone|done|finished|over) (?:by|at)(?= TIME)"),
        "ends at",
    ),
    (
        phrases("no ,? ?that is (?!DAY|TIME)(?:[a-z]+ ){1,3}(?=(?:DAY|TIME))(DAY|TIME)"),
        r", i mean \1",
    ),
    (phrases("(?:for|enough for|no more) DAY(?= ,? ?(?:so )?(?:ring|call|phone|try))"), ","),
    (phrases("i will have (?:had|done|finished)(?: [a-z]+){1,3} by"), "i will be free at"),
    (_RING_BACK, "ring back"),
    (_FINE, "fine"),
    (_PLEASE, "please"),
    (
        phrases(
            "(?:you )?(?:need not|no need to|do not (?:have|need) to) (?:wait|leave it)"
            "(?: _){0,3} (?:long|then)"
        ),
        "sooner",
    ),
    (phrases("(?:anything|any ?time|any day|whenever) but"), "any time except"),
    (phrases("(TIME) (?:before|until) (?:ring |please )*(?:not|do not ring)"), r"ring after \1"),
    (_NOT_BEFORE, ", ring after"),
    (phrases("ring after (?=(?:the |this |next )*DAY)(the|this|next|DAY)"), r"ring on \1"),
    (phrases("no (?:, )?(?:i|we) can not(?= (?:DAY|TIME))"), "no ,"),
)

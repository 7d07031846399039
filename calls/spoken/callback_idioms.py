"""Turns of phrase about a call-back that would be misread word by word, with their plain meaning.

Capitals are marks and `_` is any word: see `calls.spoken.marks`.
"""

from calls.spoken.callback_words import RING
from calls.spoken.marks import phrases

_WHEN = "(?:the |about |around |at least |gone |after |this |next |another |a good )*(?:TIME|SPAN|DAY|LUNCH)"
_DO_NOT_RING = (
    rf"(?:(?:do not|not to) {RING}(?: me| back| again)*|not)(?: any)?(?: earlier| sooner)?"
)

_RING_BACK = phrases(
    "give (?:me|us) a (?:ring|call|bell|buzz|tinkle|shout|try)|(?:get|come) back to me|callback",
    "have another (?:go|try)|(?:i will |we will )?(?:speak|talk) to you(?= at| in SPAN| DAY)|i will expect (?:you|your call)",
    f"{RING} (?:the house|(?:me on )?(?:my|the|this) (?:mobile|landline|number|house phone))|^a (?:phone )?call",
    f"(?:get|ask) (?:someone|them) to {RING}|if you (?:rang|called|phoned|tried)|put me down",
    "(?:catch|get|reach|get hold of) me(?= at| after| about| around| from| is| would| on| in SPAN| DAY)",
)
_FINE = phrases(
    "(?:no|not a) (?:problem|bother|worries|trouble|objection)s?|why not(?! _)|not bad",
    "(?:i )?(?:do|can) not (?:see|think of) (?:a reason |any reason )?why not|i (?:do|would) not mind",
    "(?:i am |we are )?not going (?:anywhere|out)|(?:i have |i have got )?(?:nothing|no plans) (?:else )?(?:on|planned)",
    "(?:i )?(?:can|do) not see (?:a|any) (?:problem|harm|reason not)(?: with that| in that| to)?",
    "(?:should|will|would) not be a (?:problem|bother)|no skin off my nose|makes no (?:odds|difference)",
    "(?:i have |i have got )?nothing (?:better|else) to do|(?:that is |it is )?not too bad",
    "no reason why not|(?:i )?would not say no|(?:will|would) have to do|(?:that is|just) the (?:ticket|job)",
    "it is a date|^tidy|yes (?:no|not)(?= (?:that|it) is fine)|see me right|(?:my _|she|he) will be (?:here|with me) then",
    "down to the ground|(?:that is |how )(?:very |so )?(?:kind|good) of you|(?:that is|how) (?:very |so )?kind",
    "no(?= ,? ?(?:that|it) is fine ,? ?(?:TIME|speak|ring))|could not be better|can not complain",
)
_PLEASE = phrases(
    "(?:if|would) you (?:do not |would not )?mind|why (?:do not you|not)|(?:i )?do not suppose",
    "(?:would|could|will|is|can) not (?:you|it)(?= [,.?]|$)|(?:could|can) (?:not you|you not)",
    "(?:would|is) it (?:be )?(?:too much|any) (?:trouble|bother) to|do (?:me|us) a favour|be a (?:love|dear|pet)",
    "(?:but |so |and )?(?:let it ring|do not be late|(?:i )?do not forget|speak up)",
    "if (?:it|that) is (?:not too much trouble|fine)|sorry (?:to be|about|for)(?: _){1,3}",
)
_NOT_BEFORE = phrases(
    rf"(?:{_DO_NOT_RING}|no earlier|no sooner|not any earlier|nothing) (?:before|until|than)(?= {_WHEN})",
    rf"(?:no point|no good|no use) {RING}(?: me| back)* (?:before|until)(?= {_WHEN})",
    rf"{_DO_NOT_RING} for(?= (?:another |at least )?SPAN)",
    rf"(?:leave it|wait|hold off|hang on until|give it|give me|give us|let me have|hang on(?= SPAN and))(?: until| for)?(?= {_WHEN})",
)
_AWAY_UNTIL = phrases(
    "(?:i |we )?(?:will |shall |am |are |do |can )?not (?:be |get |going to be )?"
    "(?:back home|home|back|in|free|here|about|around|available|done|finished|up|ready|finish|talk)"
    rf"(?: again)?(?: (DAY))?(?: PART)? (?:before|until|for(?= (?:another )?SPAN))(?= {_WHEN})",
    "(?:i |we )?(?:am |are |will be )?(?:out|busy|away|tied up|at (?:the |my )?_(?: is)?)"
    "(?: (DAY))?(?: PART)? (?:until|for(?= (?:the next |another |about )?SPAN))",
)
_NOT_FREE_UNTIL = phrases(
    "(?:i |we )?(?:am not up to it|(?:there will be |there is )?nobody (?:is |will be )?(?:in|home|here)"
    f"|have (?:got )?[a-z]+(?: [a-z]+){{0,2}}) (?:until|(?<=it )before)(?= {_WHEN})"
)
_FREE_UNTIL = phrases(
    "(?:i|we) (?:am|are|do|will) not (?:be )?(?:go |going |off )?(?:out|leave|leaving|off|anywhere) (?:until|before)"
)
IDIOMS = (
    (_FREE_UNTIL, "i am free until"),
    (_NOT_FREE_UNTIL, ", i am free after"),
    (phrases("(?:push|put|move) it (?:back|on)(?: by)? (SPAN)"), r"\1 later"),
    (phrases("bring it forward(?: by)? (SPAN)"), r"\1 earlier"),
    (
        phrases(
            "(?:push|put|move|bring|change) it (?:back |forward )?to|call it|(?:have|need) to be"
        ),
        "say",
    ),
    (
        phrases("(?:i|we) (?:will|shall|should) (?:only )?be (?=(?:about )?SPAN)(about|SPAN)"),
        r"i am free in \1",
    ),
    (
        phrases(
            "((?:done|gone|back|home|finished|ready|in|free|over|down|up)(?: _){0,3}) by (TIME)"
        ),
        r"\1 at \2",
    ),
    (phrases("1st thing"), ""),
    (_RING_BACK, "ring back"),
    (_FINE, "fine"),
    (_PLEASE, "please"),
    (
        phrases(
            "(?:you )?(?:need not|no need to|do not (?:have|need) to) wait(?: _){0,3} (?:long|then)"
        ),
        "sooner",
    ),
    (phrases("not that (is|will|would)"), r"no , that \1"),
    (phrases("(?:anything|any ?time|any day|whenever) but"), "any time except"),
    (phrases("(TIME) (?:before|until) (?:ring |please )*(?:not|do not ring)"), r"ring after \1"),
    (phrases("until (?:it is )?(?:past|gone|after)"), "until"),
    (_NOT_BEFORE, ", ring after"),
    (phrases("ring after (?=(?:the |this |next )*DAY)(the|this|next|DAY)"), r"ring on \1"),
    (phrases("(no (?:, )?(?:i|we) can not)(?= (?:DAY|TIME))"), "no ,"),
    (_AWAY_UNTIL, r", i am free \1 \2 after"),
)

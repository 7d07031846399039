"""Turns of phrase about a call-back that would be misread word by word, with their plain meaning.

Capitals are marks and `_` is any word: see `calls.spoken.marks`.
"""

from calls.spoken.callback_words import RING
from calls.spoken.marks import phrases

_WHEN = "(?:the |about |around |at least |gone |after |this |next |another |a good )*(?:TIME|SPAN|DAY|LUNCH)"
_DO_NOT_RING = rf"(?:do not {RING}(?: me| back| again)*|not)"

_RING_BACK = phrases(
    "give (?:me|us) a (?:ring|call|bell|buzz|tinkle|shout|try)|(?:get|come) back to me|callback",
    "(?:catch|get|reach|get hold of) me(?= at| after| about| around| from| is| would| on| in SPAN| DAY)",
)
_FINE = phrases(
    "(?:no|not a) (?:problem|bother|worries|trouble|objection)s?|why not(?! _)|not bad",
    "(?:i )?(?:do|can) not (?:see|think of) (?:a reason |any reason )?why not|i (?:do|would) not mind",
    "(?:i am |we are )?not going (?:anywhere|out)|(?:i have |i have got )?(?:nothing|no plans) (?:else )?(?:on|planned)",
    "down to the ground|(?:that is |how )(?:very |so )?(?:kind|good) of you|(?:that is|how) (?:very |so )?kind",
    "no(?= ,? ?(?:that|it) is fine ,? ?(?:TIME|speak|ring))|could not be better|can not complain",
)
_PLEASE = phrases(
    "(?:if|would) you (?:do not |would not )?mind|why (?:do not you|not)|(?:i )?do not suppose",
    "(?:would|could|will|is|can) not (?:you|it)(?= [,.?]|$)|(?:could|can) (?:not you|you not)",
    "if (?:it|that) is (?:not too much trouble|fine)|sorry (?:to be|about|for)(?: _){1,3}",
)
_NOT_BEFORE = phrases(
    rf"(?:{_DO_NOT_RING}|no earlier|no sooner|not any earlier|nothing) (?:before|until|than)(?= {_WHEN})",
    rf"(?:no point|no good|no use) {RING}(?: me| back)* (?:before|until)(?= {_WHEN})",
    rf"{_DO_NOT_RING} for(?= (?:another |at least )?SPAN)",
    rf"(?:leave it|wait|hold off|hang on until|give it|give me|give us)(?: until| for)?(?= {_WHEN})",
)
_AWAY_UNTIL = phrases(
    "(?:i |we )?(?:will |shall |am |are |do |can )?not (?:be |get |going to be )?"
    "(?:back home|home|back|in|free|here|about|around|available|done|finished|up|ready|finish|talk)"
    rf"(?: again)?(?: (DAY))?(?: PART)? (?:before|until|for(?= (?:another )?SPAN))(?= {_WHEN})",
    "(?:i |we )?(?:am |are |will be )?(?:out|busy|away|tied up|at (?:the |my )?_(?: is)?)"
    "(?: (DAY))?(?: PART)? (?:until|for(?= (?:the next |another |about )?SPAN))",
)
IDIOMS = (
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
    (phrases("(TIME) (?:before|until) (?:ring )*(?:not|do not ring)"), r"ring after \1"),
    (_NOT_BEFORE, ", ring after"),
    (_AWAY_UNTIL, r", i am free \1 \2 after"),
)

"""What people say about being rung back. Capitals are marks: see `calls.spoken.marks`."""

from calls.spoken.clauses import RETRACTION
from calls.spoken.marks import phrases, vocabulary

_RING = r"(?:ring|call|phone|telephone|try|ringing|calling|phoning|trying)"
_WHEN = r"(?:the |about |around |at least |gone |after |this |next )*(?:TIME|SPAN|DAY|LUNCH)"
_ANOTHER_TIME = r"later|(?:another|some other|a different|a better) (?:time|day)|in a (?:bit|while|little while|minute|few minutes)"

# Turns of phrase that would be misread word by word, each with its plain meaning.
IDIOMS = (
    (
        phrases(
            "give (?:me|us) a (?:ring|call|bell|buzz|tinkle|shout|try)",
            "get back to me",
            "callback",
            "come back to me",
        ),
        "ring back",
    ),
    (
        phrases(
            "(?:no|not a) (?:problem|bother|worries|trouble|objection)s?|(?:i )?do not see why not|why not(?! _)",
            "i (?:do|would) not mind|(?:i )?can not see why not|not (?:bad|half)(?! _)",
        ),
        "fine",
    ),
    (
        phrases(
            "(?:if|would) you (?:do not |would not )?mind",
            "why (?:do not you|not)",
            "(?:i )?do not suppose",
            r"(?:would|could|will|is|can) not (?:you|it)(?= [,.?]|$)",
        ),
        "please",
    ),
    (
        phrases(
            "(?:you )?(?:need not|no need to|do not (?:have|need) to) wait(?: _){0,3} (?:long|then)"
        ),
        "sooner",
    ),
    (phrases("not (?=that (?:is|will|would))that"), "no that"),
    (
        phrases(
            rf"(?:do not {_RING}(?: me| back| again)*|not|no earlier|no sooner|not any earlier) (?:before|until|than)(?= {_WHEN})",
            rf"(?:do not {_RING}(?: me| back| again)*|not) for(?= (?:another |at least )?SPAN)",
            rf"(?:leave it|wait|hold off|give it|give me|give us)(?: until| for)?(?= (?:a good |another )?{_WHEN})",
        ),
        ", ring after",
    ),
    (phrases(r"(TIME) (?:before|until) (?:ring )?(?:not|do not ring)"), r"ring after \1"),
    (
        phrases(
            r"(?:i |we )?(?:will |shall |am |are |do )?not (?:be |get |going to be )?(?:back home|home|back|in|free|here|about|around|available|done|finished|up|ready|finish)"
            rf"(?: again)?(?: (DAY))? (?:before|until|for)(?= (?:another )?{_WHEN})",
            r"(?:i |we )?(?:am |are |will be )?(?:out|busy|away|tied up|at (?:the |my )?_(?: is)?)(?: (DAY))? (?:until|for(?= (?:the next |another |about )?SPAN))",
        ),
        r"i am free \1 \2 after",
    ),
)

RING = phrases(_RING)
# A request to ring her, and not somebody else's call or a call to somebody else.
REQUEST = phrases(
    rf"^(?:(?:and|so|but|then|just|please|well|yes|okay|now|maybe|perhaps|best|better|to|do|if|you|can|could|would|will|should|might"
    rf"|had|have|need|want|like|mind|be|able|is|it|possible|possibly|kindly|i|rather|prefer|think|love|dear|sorry|how|what|about|me|busy|again|later"
    rf"|DAY|TIME|PART|SPAN|LUNCH|at|in|after|on)(?<!i will)(?<!i can)(?<!i could)(?<!i should)(?<!i might)(?<!i have to)(?<!i need to)(?<!i want to) )*"
    rf"{_RING}(?! (?:the|my|a|an|her|him|them|you|for an|to|it|from|with|me (?:with|about (?:it|the|my|that)|if))(?!\S)(?! (?:DAY|PART)))"
)
AGAIN = phrases(
    rf"back|again|{_ANOTHER_TIME}|when|after|DAY|TIME|SPAN|PART|LUNCH|{_RING}(?: me)?(?: please)?$"
)
MUST_GO = phrases(
    r"i (?:have|have got|need|will have|am going to have|really have|will need) to (?:go|dash|run|hang up|ring off)(?= now| love| dear| sorry| [,.?]|$)",
    r"i (?:really )?(?:must|had better|would better|better) (?:go|dash|run)(?= now| love| dear| sorry| [,.?]|$)|^(?:must|got to) (?:go|dash)",
    r"can not (?:really )?(?:talk|speak|chat|stop)(?: to you)?(?= (?:now|just now|right now|at the (?:moment|minute))| [,.?]|$)(?<!not stop)(?<!not speak)",
    r"can not (?:speak|stop) (?:now|just now|right now)",
    rf"(?:do|finish|continue|carry on with|carry on|leave) (?:this|it|the rest) (?:{_ANOTHER_TIME}|DAY)(?<!do it later)",
    r"(?:not a good|a bad|not the best) (?:time|moment)(?! (?:of|with|for my))",
)
PUTTING_OFF = phrases(
    _ANOTHER_TIME,
    r"busy|not (?:just |right )?now|now (?:is )?not|not at the (?:moment|minute)|not DAY|not (?:very |really )?convenient|inconvenient|awkward",
    r"in the middle of|(?:going|on my way|just|popping|nipping) (?:out|off)|in a (?:rush|hurry)|tied up|driving",
    r"(?:having|eating|cooking|making) (?:my|our|the) (?:lunch|dinner|tea|breakfast)|at the door|in the bath|visitors|company",
    r"(?:nurse|carer|plumber|daughter|son|taxi|someone) is (?:here|coming|due|waiting)|lunchtime|teatime|after (?:my )?(?:dinner|tea)",
)
NO_CALL = phrases(
    rf"no need|not necessary|(?:do not|need not|not) (?:bother|trouble)|need not {_RING}|not interested|leave me (?:alone|be|in peace)|go away",
    rf"(?:do not|never|stop|not to|not want you to|not need you to|not need to|not have to) {_RING}(?!(?: me| back)* (?:at|on|in|before|after|until|between|then|during|when|while|DAY|TIME|PART)\d*\b)",
    r"(?:not (?:want|need)|no more) (?:a |any |any more |anymore |another |these |to be )?(?:calls?|ring|rung|called|phone calls?)",
    r"rather you did not|rather not|take me off|no point|forget it|do not worry about (?:it|ringing|calling)",
)
REFUSING = phrases(
    "bad|awkward|difficult|inconvenient|impossible|useless|hopeless|too (?:early|late|soon)|bit (?:early|late|soon)",
    "except|apart from|other than|avoid|anything but|any ?time but|instead of|rather than|out|busy|away|asleep",
)
PAST = phrases(
    "was|were|had(?! (?:better|my))|did|ago|yesterday|since|last|rang|rung|said|already|should have"
)
AGREEING = phrases(
    r"yes|okay|alright|fine|sure|certainly|lovely|grand|perfect|great|good|super|smashing|champion|splendid|brilliant|marvellous|wonderful|ideal",
    r"suits?|works|(?:will|would|should|can) (?:do|work)|go (?:on|ahead)|please do|do that|very well|by all means|of course|absolutely|agreed",
    r"righto|right o|right you are|rightio|righty|fair enough|(?:suppose|think|expect) so|if you (?:like|want|must|would|could|wish)|okey",
    r"(?:speak|talk|see|ring|call)(?: to)?(?: you| me| back)? then|i (?:will|shall|should) be (?:in|here|home|at home|waiting|ready|free|back|about|around)",
    r"^please$|^right$|better$",
)
HEDGING = phrases(
    r"but|maybe|perhaps|might|possibly|depends|unless|pardon|sorry(?! to)|what|who|why|which|when|repeat|again|sooner|earlier|hello",
    r"(?:have|need) to (?:check|ask|see|look)|let me|hang on|hold on|can you|could you|did you|will you|is (?:that|it|this)|rather|prefer",
)
AVAILABLE = phrases(
    r"(?:i|we) (?:am|are|will|shall|should|ought to|would|get|usually|normally|always)(?: (?:be|get|have|all|usually|normally|always|only))* "
    r"(?:back|home|at home|in(?! (?:the|a|town|bed|hospital|meetings?)\b)|free|here|around|available|done|finished|ready)"
)
THEN = phrases(rf"{_RING}(?: me| back| again)* (?:then|after that|afterwards)(?! _ (?:TIME|SPAN))")
OVER_BY_THEN = phrases("finish\\w*|done|over|gone|goes|leaves|left|ends|back|home")
BOUNDED_ABOVE = phrases(
    r"(?:before|until|by|within|than|for(?= SPAN)) (?:about )?(?:TIME|SPAN)|(?:TIME|SPAN) (?:before|until)"
)
CORRECTING = phrases(RETRACTION, "no|sorry|actually|wait|hang on|instead|better|rather|best")
HOLDING_ON = phrases("hang on|hold on|bear with|just SPAN")
NOW_IS_FINE = phrases(
    r"(?<!not )now (?:is|will be|would be|will do) (?!not|no)|SPAN now|go ahead now|do it now|(?:talk|free) now"
)

STARTS = phrases(
    RETRACTION,
    r"sorry|actually|yes|(?:and |or )?(?:i|we|my) [a-z]+(?<!my lunch)(?<!my dinner)(?<!my tea)",
    r"(?<=\d )(?:no|not)(?= (?:at |the |on )*(?:DAY|TIME|SPAN|PART|sorry|wait|no|make|actually)\d*\b)(?! TIME\S* ring)",
    r"(?<=\d )(?:when|after (?:my|the)|once)",
    rf"(?:(?<=\d )|(?<=now )|(?<=good )|(?<=here )|(?<=out )|(?<=busy )){_RING}(?= (?:me |back |again )*(?:at|in|after|on|then|DAY|TIME)\d*\b)",
)
ENDS = phrases(
    RETRACTION,
    r"(?:TIME|DAY|now)(?: at)? (?:not|is no good)(?= DAY| TIME| PART| SPAN)",
    r"(?:^no|no no|not (?:just |right )?now|not DAY)(?= (?:the |at |in |after |about )?(?:DAY|TIME|SPAN|ring|call|try|phone))",
)
# She was asked when, so a number that would do for an hour is one.
BARE_HOURS = phrases(
    r"(?P<keep>(?:^|(?<=[,.?] )|(?:yes|no|well|maybe|perhaps|think|ring|call|me|back|but|so|actually|wait|it|that|okay) ))"
    r"(?P<hour>1[0-2]|[1-9])(?=$| (?:[,.?]|is|would|will|suits|please|then|if|or|DAY|ish|thanks|love|dear|no|not|sounds|works|should)\d*(?!\S))"
)

# Without a request to ring, a time counts only among words as plain as these.
PLAIN = vocabulary(
    """
    a an the this that it is are be will would could can shall should do does might may you me us at on
    in of for to and or but so then now next just only still again as if well right okay alright yes no
    please thanks thank lovely great fine good perfect grand ideal brilliant super nice nicely smashing
    champion splendid sure sorry actually love dear pet duck hen how what about around round any time
    anytime sometime some after from gone onwards onward between ish say make let best better bet
    easier easiest convenient suit suits suited work works sounds much more really probably maybe perhaps
    possibly possible like prefer rather think suppose reckon instead later back sharp exactly dot go
    with another least thereabouts all very absolutely manage plenty enough coming early handy handier
    by both same chance there here wee son lass
    """
)

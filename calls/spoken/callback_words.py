"""What people say about being rung back. Capitals are marks: see `calls.spoken.marks`."""

from calls.spoken.clauses import RETRACTION
from calls.spoken.marks import phrases, vocabulary

RING = "(?:ring|call|phone|telephone|try|ringing|calling|phoning|trying)"
_ANOTHER_TIME = (
    "later|(?:another|some other|a different|a better) (?:time|day)"
    "|in a (?:bit|while|little while|wee while|minute|few minutes)"
)
_BEFORE_A_REQUEST = (
    "and|so|but|then|just|please|well|yes|okay|now|maybe|perhaps|best|better|to|do|if|you|can|could"
    "|would|will|should|might|had|have|need|want|like|mind|be|able|is|it|possible|possibly|kindly"
    "|rather|prefer|think|love|dear|sorry|how|what|about|me|busy|again|later|at|in|after|on|the|a"
    "|time|good|fine|worth|always|welcome|are|off|chance|any|of|DAY|TIME|PART|SPAN|LUNCH"
    "|i(?= would (?:rather|prefer|like) you| think| want you)|[^\\x00-\\x7f]+"
)

WHEN = phrases("DAY|TIME|SPAN|PART|LUNCH")
# A request to ring her, and not somebody else's call or a call to somebody else.
REQUEST = phrases(
    rf"^(?:(?:{_BEFORE_A_REQUEST}) )*(?<!the )(?<!a ){RING}"
    r"(?! (?:the|my|a|an|her|him|them|you|to|it|with|me (?:with|about (?:it|the|my|that)|if))"
    r"(?!\S)(?! (?:DAY|PART)))",
    "(?:TIME|SPAN|LUNCH)(?: _){0,4} please ring",
)
AGAIN = phrases(
    f"back|again|{_ANOTHER_TIME}|when|after|then|DAY|TIME|SPAN|PART|LUNCH",
    "(?:ring|call|phone) me(?: please)?$",
)
MUST_GO = phrases(
    r"i (?:have|have got|need|will have|am going to have|really have|will need) to (?:go|dash|run|hang up|ring off)(?= now| love| dear| sorry| [,.?]|$)",
    r"i (?:really )?(?:must|had better|would better|better) (?:go|dash|run)(?= now| love| dear| sorry| [,.?]|$)|^(?:must|got to) (?:go|dash)",
    r"can not (?:really )?(?:talk|speak|chat|stop)(?: to you)?(?= (?:now|just now|right now|at the (?:moment|minute))| [,.?]|$)(?<!not stop)(?<!not speak)",
    r"can not (?:speak|stop) (?:now|just now|right now)",
    rf"(?:do|finish|continue|carry on with|carry on|leave) (?:this|it|the rest) (?:{_ANOTHER_TIME}|DAY)(?<!do it later)",
    r"(?:not a good|a bad|not the best) (?:time|moment)(?! (?:of|with|for my))",
)
NOT_NOW = phrases(
    "busy|not (?:just |right )?now|now (?:is )?not|not at the (?:moment|minute)|in the middle of",
    "in a (?:rush|hurry)|tied up|driving|at the door|in the bath",
    "(?:having|eating|cooking|making) (?:my|our|the) (?:lunch|dinner|tea|breakfast)(?! then)",
)
PUTTING_OFF = phrases(
    NOT_NOW.pattern,
    _ANOTHER_TIME,
    "not DAY|not (?:very |really )?convenient|inconvenient|awkward|visitors|company",
    "(?:going|on my way|just|popping|nipping) (?:out|off)|lunchtime|teatime|after (?:my )?(?:dinner|tea)",
    "(?:nurse|carer|plumber|daughter|son|taxi|someone) is (?:here|coming|due|waiting)",
)
NO_CALL = phrases(
    rf"no need|not necessary|(?:do not|need not|not) (?:bother|trouble)|need not {RING}|not interested|leave me (?:alone|be|in peace)|go away",
    rf"(?:do not|never|stop|not to|not want you to|not need you to|not need to|not have to) {RING}(?!(?: me| back)* (?:at|on|in|before|after|until|between|then|during|when|while|DAY|TIME|PART)\d*\b)",
    r"(?:not (?:want|need)|no more) (?:a |any |any more |anymore |another |these |to be )?(?:calls?|ring|rung|called|phone calls?)",
    r"rather you did not|rather not|take me off|no point|forget it|do not worry about (?:it|ringing|calling)",
)
REFUSING = phrases(
    "bad|awkward|difficult|inconvenient|impossible|useless|hopeless|too (?:early|late|soon)|bit (?:early|late|soon)",
    "except|apart from|other than|avoid|anything but|any ?time but|instead of|rather than|out|busy|away|asleep",
)
PAST = phrases(
    "was|were|(?<!have )(?<!you )had(?! (?:better|my))|did|ago|yesterday|since|last|rang|rung|said",
    "already|should have",
)
TELLING_THE_TIME = phrases(
    "^(?:but |and )?(?:it is|is it)(?: only| just| nearly| gone| about)* TIME(?! then)"
)
AGREEING = phrases(
    "yes|okay|alright|(?<!i am )fine|sure|certainly|lovely|grand|perfect|great|super|smashing|champion",
    "good(?! (?:luck|grief|heavens|lord|god|gracious|bye))|splendid|brilliant|marvellous|wonderful|ideal",
    "suits?|works|(?:will|would|should|can) (?:do|work)|go (?:on|ahead)|please do|do that|very well",
    "by all means|of course|absolutely|agreed|righto|right o|right you are|rightio|righty|okey",
    "fair enough|(?:suppose|think|expect) so|if you (?:like|want|must|would|could|wish)",
    "(?:speak|talk|see|ring|call)(?: to)?(?: you| me| back)? then|^please$|^right$|better$",
    "i (?:will|shall|should) be (?:in|here|home|at home|waiting|ready|free|back|about|around)",
)
HEDGING = phrases(
    "we will see|still here|forget|but|maybe|perhaps|might|possibly|depends|unless|pardon|sorry|what|who|why|which|when|repeat",
    "again|sooner|earlier|later|hello|(?:have|need) to (?:check|ask|see|look)|let me|hang on|hold on",
    "can you|could you|did you|will you|is (?:that|it|this)|rather|prefer|another|other",
)
ECHO = phrases(r"^(?:at )?TIME \?$")
PLAIN_NO = phrases(
    "^(?:(?:no|thanks|thank you|love|dear|(?:i am|you are|it is|that is) (?:fine|alright|okay)|[,.]) ?)+$"
)
AVAILABLE = phrases(
    "(?:i|we)(?: (?:am|are|will|shall|should|ought to|would|be|get|have|all|usually|normally|generally"
    "|always))+"
    " (?:back(?! (?:at|in|to) (?:the|work|hospital))|home|at home|free|here|around|available|done"
    r"|in(?! (?:the|a|town|bed|hospital|meetings?)\b)|finished|ready|waiting|sat down|up(?= by| at| after))"
)
FREE_ONLY_UNTIL = phrases("(?:before|until|for) (?:about )?(?:TIME|SPAN)")
ENGAGEMENT = phrases(
    "coming|comes|due|going|appointment|leaving|got|have|having|expecting|seeing|then|that time",
    "(?:am|are|be) (?:at|on|in|with|off)|(?:that|it) is (?:my|our)",
)
BY_THEN = phrases("by then")
OVER_BY_THEN = phrases("(?:by|until|before) then|look forward|speak|talk to you|see you")
THEN = phrases(f"{RING}(?: me| back| again)* then", "after that|afterwards")
A_GOOD_MOMENT = phrases(
    r"finish\w*|done|over|gone|goes|leaves|ends|back|home|here|releas\w+|come out|opens?"
)
PREFERRING = phrases(
    "so|but|please|suits?|better|best|fine|good|would|will|how|what|can|could|say|make|maybe",
    "perhaps|after|instead|okay|alright",
)
OWN_OPINION = phrases(
    "^(?:(?:and|but|so|or) )?(?:i|we)(?: (?:would|should|can|could|will|do))? "
    "(?:think|say|prefer|like|rather|suppose|reckon|do|manage)",
    "^(?:(?:and|but|so|or) )?(?:can|could|shall) we",
    "^(?:(?:and|but|so|or) )?i (?:will|would) (?:need|want|be happy|be glad|go for|go with|take|settle|choose)",
    "^(?:(?:and|but|so|or) )?i (?:need|guess|expect|imagine|dare say)",
)
CORRECTING = phrases(RETRACTION, "no|sorry|actually|wait|hang on|instead|better|rather|best")
TAKING_BACK = phrases(
    "(?:but |no )*(?:no|(?:that|it) (?:is|will|would) (?:no|not)(?: _){1,3}|scratch that|forget that"
    "|(?:i|we) (?:am|are|will be) (?:out|busy|away) then|(?:i|we) (?:can|will) not|maybe not"
    "|(?:_ ){0,4}not(?: _){0,3} then)"
)
HOLDING_ON = phrases("hang on|hold on|bear with|just SPAN")
NOW_IS_FINE = phrases(
    r"(?<!not )now (?:is|will be|would be|will do) (?!not|no)|SPAN now|go ahead now|(?:ask|do it|get it|carry on)(?: _){0,3} now|(?:talk|free) now"
)

STARTS = phrases(
    RETRACTION,
    "sorry|actually|yes|(?:and |or )?(?:i|we) [a-z]+",
    r"(?<=\d )(?:and |or )?(?:my|the) (?:[a-z]+ ){1,2}(?:is|are|will|comes)",
    r"(?<=\d )(?:no|not)(?= (?:at |the |on )*(?:DAY|TIME|SPAN|PART|sorry|wait|no|make|actually)\b)"
    r"(?! TIME (?:at )?ring)",
    r"(?<=\d )(?:to (?:finish|get|have|put|sit|find|see|let|make|do)|while|and (?:ring|call|try))",
    r"(?<=\d )(?:when|after (?:my|the)|once)",
    r"(?<!to )(?<!will )(?<!would )(?<!not )(?<!never )(?<!might )(?<!can )(?<!could )(?<!they )"
    r"(?<!you )(?<!please )(?<!just )(?<!always )(?<!usually )(?<!back )(?<!a )(?<!and )"
    r"(?:ring|call|phone|try) (?:me|back|again)",
    r"(?:(?<=\d )|(?<=now )|(?<=good )|(?<=here )|(?<=out )|(?<=busy ))"
    rf"{RING}(?= (?:at|in|after|on|then|DAY|TIME)\b)",
)
ENDS = phrases(
    RETRACTION,
    r"(?:TIME|DAY|now)(?: at)? (?:not(?= (?:PART )?(?:at )?_ (?:_ ){0,3}(?:ring|fine))|is no good)(?= DAY| TIME| PART| SPAN)",
    "too (?:early|late|soon)(?= TIME| try| ring| say| make)",
    "(?:^no|no no|not (?:just |right )?now|not DAY(?! at)|not (?:at )?TIME(?! DAY))"
    "(?= (?:the |at |in |after |about )?(?:DAY|TIME|SPAN|ring|call|try|phone))",
)
# She was asked when, so a number that would do for an hour is one.
BARE_HOURS = phrases(
    r"(?P<hour>1[0-2]|[2-9]|(?<![a-z] )1)"
    r"(?=$| (?:[,.?]|is|would|will|suits"
    r"|please|then|if|or|DAY|thanks|love|dear|no|not|sounds|works|should|at the|it is|instead|i)(?!\S))"
)

# Without a request to ring, a time counts only among words as plain as these.
PLAIN = vocabulary(
    """
    a an the this that it is are be will would could can shall should do does might may you me us at on
    in of for to and or but so then now next just only still again as if well right okay alright yes no
    please thanks thank lovely great fine good perfect grand ideal brilliant super nice nicely smashing
    champion splendid sure sorry actually love dear pet duck hen how what about around round any time
    anytime sometime some after from gone onwards onward between ish say make let best better bet
    easier easiest convenient suit suits suited work works sounds even earliest much more really probably maybe perhaps
    possibly possible like prefer rather think suppose reckon instead later back sharp exactly dot go
    somewhere roughly region mark earliest soonest tell want need give ample grand smashing
    bach chuck flower darling sweetheart pal lad lassie my dearie cheers ta kindly lovely treat ticket
    job trick fit fits doable easy quiet quietest safest safer safe favourite choose choice pick plump
    settle agreed actually really quite very bit little wee straight shortly soon hopefully
    guess expect imagine believe dare happy glad rather be being let preferably
    with another least thereabouts all very absolutely manage plenty enough coming early handy handier
    earlier sooner than by both same chance there here wee son lass
    """
)

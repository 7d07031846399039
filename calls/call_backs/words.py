"""What people say about being rung back. Capitals are marks: see `speech.times.marks`."""

from speech.times.clauses import RETRACTION
from speech.times.marks import phrases

RING = "(?:ring|call|phone|telephone|try|ringing|calling|phoning|trying)"
_ANOTHER_TIME = (
    "later|(?:another|some other|a different|a better) (?:time|day)"
    "|in a (?:bit|while|little while|wee while|minute|few minutes)"
)
GOOD = (
    "fine|lovely|grand|perfect|great|super|smashing|champion|splendid|brilliant|marvellous|ideal"
    "|wonderful|excellent|better|best|convenient|handy|canny|braw|magic|spot on|dead on|acceptable"
    "|dandy"
)
_LAST_WORDS = "(?= now| love| dear| sorry| [,.?]|$)"

WHEN = phrases("DAY|TIME|SPAN|PART|LUNCH")

# Asking for a call
RINGING = phrases(
    "(?<!the )(?<!a )(?<!my )(?<!her )(?<!to the )(?:ring|call|phone|telephone|try)"
    "(?! (?:the|my|a|an|her|him|them|you|to|it|with|is|was|rang|rings|goes|calls?|number"
    r"|me (?:with|about (?:it|the|my|that)|if))(?!\S)(?! (?:DAY|PART)))",
    "(?:you|best|mind|worth|about|off|try|be) (?:ringing|calling|phoning|trying)"
    "(?! (?:the|my|to) )",
)
HER_OWN_ERRAND = phrases("have to$")  # as Hindi and Telugu end
# In the words before the verb: it is then not we who are asked to ring.
ANOTHER_CALLER = phrases(
    "(?:i|we|he|she|they|my|our|his|her|the|someone|who|people|doctors?|dr|nurses?|going|due"
    "|supposed"
    "|[a-z]+(?<!you) (?:will|might|may|is to|usually|always|often|normally))"
    "(?! (?:_ ){0,7}(?:you|please|best|better|time to|and|so)(?!\\S))"
)
POLITE_REQUEST = phrases("(?:TIME|SPAN|LUNCH)(?: _){0,4} please ring")  # as Hindi and Telugu end
AGAIN = phrases(
    f"{RING}(?: me| us)?(?: _){{0,3}} (?:back|again|{_ANOTHER_TIME}|when|after|then|DAY|TIME|SPAN"
    "|LUNCH)",
    "(?:ring|call|phone) me(?: please)?$",
    POLITE_REQUEST.pattern,
    "(?:later|again|after)(?: in)?(?: ring| phone| call)? please ring",
)
MUST_GO = phrases(
    "i (?:really )?(?:(?:have|have got|need|will have|am going to have|will need) to|must"
    "|had better"
    f"|would better|better) (?:go|dash|run|hang up|ring off){_LAST_WORDS}",
    f"^(?:must|got to) (?:go|dash){_LAST_WORDS}",
    "can not (?:really )?(?:talk|speak|chat|stop)(?: to you)? (?:(?:just |right )?now"
    "|at the (?:moment|minute))",
    "(?:(?:can|could|shall) we|let us|we will have to) "
    "(?:do|finish|continue|carry on(?: with)?|leave"
    f"|talk|speak)(?: this| it| the rest)? (?:{_ANOTHER_TIME}|DAY)",
    "(?<!having )(?<!had )(?<!not )(?:not a good|not the best|a bad) (?:time|moment)"
    f"(?: to talk| for me)?{_LAST_WORDS}",
)

# Putting us off, or sending us away
NOT_NOW = phrases(
    "busy|not (?:just |right )?now|now (?:is )?not|not at the (?:moment|minute)|in the middle of",
    "in a (?:rush|hurry)|tied up|driving|at the door|in the bath|up to my (?:elbows|eyes|neck)",
    "(?:having|eating|cooking|making) (?:my|our|the) (?:lunch|dinner|tea|breakfast)(?! then)",
)
JUST_NOW = phrases("now|at the (?:moment|minute)")
PUTTING_OFF = phrases(
    NOT_NOW.pattern,
    _ANOTHER_TIME,
    "not DAY|not (?:very |really )?convenient|inconvenient|awkward|visitors|company|by and by",
    "(?:going|on my way|just|popping|nipping) (?:out|off)|lunchtime|teatime"
    "|not a good (?:time|moment)",
    "after (?:my )?(?:dinner|tea)|can not (?:talk|stop|chat)",
    "(?:nurse|carer|plumber|daughter|son|taxi|someone) is (?:here|coming|due|waiting)",
)
YES_BUT = phrases(f"but|only|though|no|not|busy|{_ANOTHER_TIME}")
NOW_IS_FINE = phrases(
    "(?<!not )now (?:is|will be|would be|will do)(?! not| no)|SPAN now"
    "|(?:have|got|spare|give you) (?:only )?SPAN|go ahead now",
    "(?<!not )(?:ask|do it|get it|carry on|talk|free)(?: _){0,3} now",
)
NO_CALL = phrases(
    f"no (?:need|point|call to)|not necessary|not (?:bother|trouble)|need not {RING}"
    "|not interested",
    "leave me (?:alone|be|in peace)|go away|rather (?:you did )?not|take me off"
    "|forget (?:about )?it",
    f"(?:do not|never|stop|not to|not (?:want|need) you to|not (?:need|have) to) {RING}"
    "(?!(?: me| back)* (?:at|on|in|before|after|until|between|then|during|when|while|DAY|TIME|PART)"
    r"(?!\S))",
    "(?:not (?:want|need)|no more) (?:(?:a|any|more|anymore|another|of|these|to|be|phone) )*"
    "(?:calls?|ring|ringing|rung|called|phoned)",
    "do not worry about (?:it|ringing|calling)",
)
PLAIN_NO = phrases(
    "^(?:(?:no|thanks|thank you|love|dear|(?:i am|you are|it is|that is) (?:fine|alright|okay)"
    "|[,.]) ?)+$"
)
REFUSING = phrases(
    "bad|worse|worst|awkward|difficult|inconvenient|impossible|useless|hopeless|tricky|terrible",
    "awful|dreadful|rubbish|clash|clashes|doubt|problem|nuisance|struggle|push(?= [,.]|$)|tight",
    "(?:too|bit) (?:early|late|soon|long|short|close|near)|except|apart from|other than|avoid",
    "instead of|rather than|out|busy|away|asleep|taken|spoken for|cancel|hardly",
)

# Times that are not for ringing
PAST = phrases(
    "was|were|(?<!have )(?<!you )had(?! (?:better|my))|did|ago|yesterday|since|last|rang|rung|said",
    "already|should have|would have been|(?:i|we) (?:[a-z]+[^e ]ed|sat|slept|lay|woke|went|got)"
    "(?! to)",
)
TELLING_THE_TIME = phrases(
    "^(?:but |and )?(?:it is|is it)(?: only| just| nearly| gone| about)* TIME(?! then)",
    "TIME is(?: when)?$",  # "One is when I eat."
)
ENGAGEMENT = phrases(
    "coming|comes|due|going|appointment|leaving|got|have|having|expecting|seeing|then|that time",
    "(?:am|are|be) (?:at|on|in|with|off)|(?:that|it) is (?:my|our|when)"
    "|(?:i|we) (?:go|take|get|see)",
)
HOLDING_ON = phrases("hang on|hold on|bear with|just SPAN")
ECHO = phrases("(?:at )?TIME")
ASKED_BACK = phrases(r"^(?:at )?TIME \?")

# Times that are
AVAILABLE = phrases(
    "(?:i|we)(?: (?:am|are|will|shall|should|ought to|would|be|get|have|all|usually|normally"
    "|generally|always|only))+ (?:back(?! (?:at|in|to) (?:the|work|hospital))|home|at home|free"
    "|here"
    r"|in(?! (?:the|a|town|bed|hospital|meetings?)\b)|around|available|fine(?= at| after| from)"
    "|clear|done|finished|ready|waiting"
    "|sat|sitting|yours|up(?= at| after)|(?:by|near|next to) the phone)"
)
FREE_ONLY_UNTIL = phrases("(?:before|until|for) (?:about )?(?:TIME|SPAN)")
# She is not to be had until a time: "I'm at the hospital till three", "no use before ten".
WAITING_UNTIL = phrases(
    "^(?:(?:and|but|so|well|no) )*(?:i|we|it|there|you|do|let|could|can|not|nobody|busy|out|away)"
    "(?: _){0,9} (?P<bound>until|before)(?= (?:about )?(?:TIME|LUNCH))"
)
UNTIL = phrases("(?:until|before)(?= (?:about )?(?:TIME|LUNCH))")
NOT_BEGUN = phrases(
    "not(?: _){0,3} (?:come|coming|due|start|starting|arrive|open|expecting|go|going|last)"
)
THEN = phrases(f"{RING}(?: me| back| again)* then")
FROM_THEN = phrases("(?:after|from) (?:that|then)|afterwards|after$")
BEGINNING = phrases(
    "coming|comes|due|arrives|arriving|starts?|going|appointment|have|got|is (?:on|at)(?! _ until)"
)
PREFERRING = phrases(
    GOOD,
    "so|but|please|suits?|good|would|will|how|what|can|could|say|make|maybe|perhaps|after|instead",
    "okay|alright",
)
# Around a time, these say that it suits, whatever words they are dressed in.
SAYING_IT_SUITS = phrases(
    "^(?:(?:and|but|so|or) )?(?:i|we)(?: (?:would|should|can|could|will|do|just|only))? "
    "(?:think|say|prefer|like"
    "|rather|suppose|reckon|do|manage|need|guess|expect|imagine|dare say|want|go for|go with|settle"
    "|choose|be happy|be glad|appreciate|talk|speak|chat|have (?:our|a) chat|am at my best"
    "|can(?= at| DAY| TIME))",
    "you (?:would|will|might) have (?:more|better) luck",
    "^(?:(?:and|but|so|or) )?(?:can|could|shall) we(?: [a-z]+){0,3}",
    "^[a-z]+(?<!s)(?<!took) (?:me|us|it)(?= (?:about |another |a good )?SPAN)",
    r"(?<=\d )(?:should|ought to|will do|would (?:do|suit|give|work)|suits|gives|does me|sounds"
    "|works"
    rf"|please|and|my|(?:is|would be|will be) (?:[a-z]+ ){{0,3}}(?:{GOOD}|good|okay|alright))"
    r"(?: [a-z]+)*$",
)
CORRECTING = phrases(RETRACTION, "no|sorry|actually|wait|hang on|instead|better|rather|best")
TAKING_BACK = phrases(
    "(?:not|never|no) (?:a |on your )?(?:hope|chance|way|likely|good|use|fear|life|nelly)"
    "(?: _){0,2}",
    "(?:but |no )*(?:no|(?:that|it) (?:is|will|would) (?:no|not)(?: _){1,3}|scratch that"
    "|forget that"
    "|(?:i|we) (?:am|are|will be) (?:out|busy|away) then|(?:i|we) (?:can|will) not|maybe not"
    "|(?:_ ){0,4}not(?: _){0,3} then|that is (?:when|too)(?: _){1,5})",
)

# Agreeing to a time that was offered
APPROVING = phrases(
    f"(?<!i am )(?:{GOOD})|suits?|works|(?:will|would|should|can) (?:do|work)|please do"
    "|then please ring|do that",
    "(?:that|it) (?:is|will be|would be|sounds|should be) (?:very |quite )?"
    "(?:okay|alright|good|nice)",
    "yes please|so yes|very well|by all means|of course|absolutely|certainly|agreed"
    "|go (?:on|ahead)",
    "(?:speak|talk|see|ring|call|hear)(?: to| from)?(?: you| me| back)? then|look forward"
    "|expect you",
    "i (?:will|shall|should) be (?:in|here|home|at home|waiting|ready|free|back|about|around)"
    "(?! the| a )",
)
YES = phrases(
    "yes|righto|right o|right you are|rightio|righty|okey|fair enough|(?:suppose|think|expect) so"
)
# These agree only when nothing else is said: "Right, well, I've physio" does not.
MERE_ASSENT = phrases(
    "okay|alright|sure|good|^please$|^right$|if you (?:like|want|must|would|could|wish)|as you like"
)
HEDGING = phrases(
    "we will see|still here|my name|leave it|were|but(?! (?:that|it) is fine| fine| yes)|maybe"
    "|perhaps|might|possibly|depends|unless|pardon|sorry|what|who|why",
    "which|(?<!for )when|repeat|again|sooner|earlier|later|hello"
    "|(?:have|need) to (?:check|ask|see|look)",
    "let me|hang on|hold on|can you|could you|did you|will you|^is (?:that|it|this)|rather|prefer",
    "another|other|only|though|except",
)
OVER_BY_THEN = phrases("(?:by|until|before) then|look forward|speak|talk to you|see you|expect you")
REMARK_ON_THE_TIME = phrases(
    "^(?:[a-z]+ )?(?:that|it|which) (?!is (?:after|fine|good)|gives|leaves|will give)[a-z]+"
)

STARTS = phrases(
    RETRACTION,
    "sorry|actually|yes|(?:and |or )?(?:i|we) [a-z]+",
    r"(?<=\d )(?:and |or )?(?:my|the) (?:[a-z]+ ){1,2}(?:is|are|will|comes)",
    r"(?<=\d )(?:or )?(?:no|not)(?= (?:at |the |on )*"
    r"(?:DAY|TIME|SPAN|PART|sorry|wait|no|make|actually)\b)"
    r"(?! TIME (?:at )?(?:please )?ring)",
    r"(?<=\d )(?:to (?!TIME|STRAY|ring|call|be )[a-z]+|when|while|once"
    "|(?:after|before) (?:my|the|i))",
    "and (?:ring|call|phone|try)",
    "(?<!to )(?<!will )(?<!would )(?<!not )(?<!never )(?<!might )(?<!can )(?<!could )(?<!they )"
    "(?<!you )(?<!please )(?<!just )(?<!always )(?<!usually )(?<!back )(?<!a )(?<!and )(?<!i )"
    "(?<!doctor )(?<!nurse )(?<!gp )(?<!someone )(?<!he )(?<!we )(?<!surgery )"
    "(?:ring|call|phone|try) (?:me|back|again)",
    r"(?:(?<=\d )|(?<=now )|(?<=good )|(?<=here )|(?<=out )|(?<=busy )|(?<=then )|(?<=door )"
    "|(?<=minute )|(?<=moment ))"
    rf"{RING}(?= (?:at|in|after|on|then|DAY|TIME)\b)",
    r"(?<=\d )can do|(?:TIME|SPAN) (?:would|will|is|suits)"
    "(?= (?:be )?(?:better|best|fine|alright|okay|do|me))",
    "(?:how|what) about|let us|(?<=then )say|(?<=out )say",
)
_NEXT_TIME = (
    "(?= (?:the |at |in |after |about |say |try )?(?:DAY|TIME|SPAN|PART|ring|call|phone)\\b)"
)
ENDS = phrases(
    RETRACTION,
    "(?:TIME|DAY|now)(?: at)? not(?= (?:_ ){1,5}(?:ring|fine))" + _NEXT_TIME,
    "(?:too [a-z]+(?: for me)?|or no|no good|no use|hang on|wait|^no|no no|okay no|well no|yes no"
    "|not (?:just |right )?now|not DAY(?! at)|not (?:at )?TIME(?! DAY)|out then|busy then"
    "|not (?:do|suit|work) (?:that|then|me))" + _NEXT_TIME,
)
# She was asked when, so a number that would do for an hour is one.
BARE_HOURS = phrases(
    "(?P<hour>1[0-2]|[2-9]|(?<![a-z] )1)(?=$| (?:[,.?]|is|would|will|suits|please|then|if|or|DAY"
    "|thanks"
    "|love|dear|no|not|yes|can|does|and|at (?:ring|call|phone|please)|sounds|works|should|at the"
    "|it is|has been|instead|rather|sorry|i|onwards)"
    r"(?!\S))"
)

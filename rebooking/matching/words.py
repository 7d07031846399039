"""What a receptionist says around a slot. Capitals are marks: see `calls.spoken.marks`."""

from calls.spoken.clauses import RETRACTION
from calls.spoken.marks import phrases

_HER = "(?:her|him|you|them|(?:mrs|mr|miss|ms) _)"
_WAS_NOT_SO = "(?:was|were|had|could|did)"

# Beside these a slot is on offer, whatever names and places are said with it.
BOOKING = phrases(
    r"(?:can|could) (?:\w+ly |also |still |just )?(?:do|offer|use|give|manage|squeeze|fit)",
    "(?:how|what) about|how (?:does|would)|how is (?:she|he) (?:fixed|placed|set)|made room",
    f"(?:fit|squeeze|slot|pencil|pop|put|book|get|bring|run|drop) {_HER} (?:in|down|along|up|over)",
    f"(?:can|could|will|shall) (?:(?:i|we|you|the _|her _|his _) )?(?:just |always )?"
    "(?!tell|text|send|ask|remind|let|write|email|post|expect|chase|update|contact"
    f"|visit)[a-z]+ {_HER}"
    "(?! (?:[a-z]+ ){1,2}(?:in|up|off)(?!\\S))",
    f"(?:give|offer) {_HER}|(?:could|can) be (?:booked|seen|fitted)|(?:she|he) (?:fancies|fancy)",
    r"appoin\w*t|book|booking|schedul\w+|confirm\w*|reserve|reservation|visit|visiting|instead",
    "(?:do|would) you (?:want|wish|like)|you (?:want|wish|would like)|possibility|opinion",
    "(?:is|are|has|have|got) (?:an? |some )?(?:[a-z]+ )?"
    "(?:available|availability|opening|slot|free|gap|space|cancellation)|available (?:on|at|with)",
    "(?:i|we|you) (?:can|could|shall|should|might|may) (?:try|get|suggest)",
    "(?:shall|should) (?:i|we) try|^(?:would|does|will) (?:the |an? )?(?:DAY|TIME)",
    "(?:would|does|will|is)(?: _){1,14} (?:work|okay|suit|sound)",
)
WOULD_IT_DO = phrases("(?:work|suit|okay|sound|instead)$")
# A read-back of details lets names follow in a later sentence.
READING_BACK = phrases(
    r"confirm\w*|details?|correct|correctly|what i heard|(?:this|it|that) (?:is )?right"
)
# The speaker has something to give, which ends an earlier denial.
OFFERING = phrases(
    BOOKING.pattern,
    "(?:i|we|they|she|he|WHO|doctor|hub) (?:(?:have|has|do|also|still|only|just|actually) )*"
    "(?:have|has|got)",
    "there (?:is|are|would be|will be)|how is|looking at|let us|any (?:good|use)|suits?",
    "(?:can|could|will|would|shall|may|might)(?: _){0,3} (?:do|offer|give|see|manage|make|come|take"
    "|have|try|say|go|be|like|want|work|MODE)",
    "available|availability|free|cancellation|earliest|soonest|nearest|opening|slot|space|gap"
    "|spare",
    "(?:next|1st|only|best) (?:one|routine|i|we|is|thing)|is the (?:next|1st)|only (?:DAY|TIME)",
)
# Names, places and trailing pleasantries are not words to be accounted for.
NAMES = phrases(
    "with (?:the |our |a |one of the |one of our )?[a-z]+(?: [a-z]+)?(?= (?:on|at|DAY|TIME|WHO)|$)",
    r"(?<=\d )(?:over |up |down |out )?(?:at|in)(?: (?!is |for |was |and |only)[a-z]+){1,4}$",
    "(?:at|in) (?:the |our )?(?:[a-z]+ ){1,2}(?:branch|surgery|site|centre|hub|building|house"
    "|practice)",
    r"(?<=\d )(?:any|just|please|and|nice|bright|right|do|does|how|for|by|near|next to|to|as|like)"
    "(?: (?!is |are |was |only)[a-z]+){1,8}$",
    "(?:my|me) [a-z]+$|lady (?:doctor|gp)",
    "(?:for|suit|can|could|would|is|see|give|put|get) "
    "(?:(?:mrs|mr|miss|ms) [a-z]+|the (?:lady|patient|gentleman))",
)
# What is said of the slot after it is named: "... at ten is her son's".
SAID_OF_IT = phrases("(?:DAY|TIME) ((?:is|are|was|has|needs|belongs)(?: _){1,6})")
# Without a clinician to mean, this is the patient and an appointment that she has.
SHE_HAS = phrases("(?<!if )(?:she|he) has (?:got )?(?:an? |one |on |the )*(?:DAY|TIME)")
A_CLINICIAN = phrases("WHO|doctor|gp|dr")

# The slot is not to be had.
TAKEN = phrases(
    "gone|went|goes|taken|took|full|fully|filled|nabbed|snapped|grabbed|pinched|nicked|snaffled",
    "(?:is|are|been|was|were|got|all|just|double|has|someone) booked(?! (?:her|him|you|in))",
    "booked (?:up|out|solid|it)|bagged|beat(?:en)? (?:me|us|you) to it|spoken for|given|gave",
    "blocked|reserved|embargoed|held|kept|locked|protected|ring ?fenced|allocated|assigned|greyed",
    "unavailable|impossible|cancelled|cancel|lost|disappeared|vanished|withdrawn|removed|pulled",
    "closed|closes?|closing|shuts?|shutting|training|holidays?|(?<!straight )(?<!right )away"
    "|off sick",
    "on leave|annual leave|(?:is|are|be|day|am) (?:off|out)|busy|chocka|chock|rammed|packed"
    "|heaving",
    "clashes|overbooked|^too late|forget|never mind|hopeless|another (?:patient|lady|gentleman)",
    "except|apart from|other than|bar|failed|wrong|mistake|retired"
    "|(?:WHO|doctor|she|he) (?:is|has) left",
    "(?:emergencies|emergency|urgents?|clinic|nurses|children|babies|staff|jabs|online|day|bloods"
    "|patients|cases) only|for _(?: _)? only|for emergencies|(?:will|would) be lucky|joking"
    "|fat chance",
    "covering for|in place of|instead of|rather than|standing in for|(?:to|for) someone|is WHO is$",
    "someone (?:has |is )?(?:just )?(?:had|got|in|booking|taking|having|using|on|down)",
    f"^if (?:i|we|he|she|it|there|the _|WHO) {_WAS_NOT_SO}"
    "(?! (?:come|get|make|manage|do|bring|be|like))",
)
# "Nothing earlier" denies other slots, not this one.
COMPARING = phrases(
    "earlier|sooner|better|later|nearer|closer|more help|else|any others?|bad|stairs|steps"
)
# The clause denies only the detail that it names: "Wednesday, not Tuesday".
CONTRAST = phrases(
    "(?:(?:and|but|so|it is|that is|it will|it would) )*"
    "(?:not|instead of|rather than|covering for|in place of|standing in for|forget|never mind)"
    "(?: (?:be|at|the|on|with|a|an|by|over|in|this|next|one|appointment|DAY|TIME|PART|MODE|WHO))+"
    "(?: (?:like|as) i said| then)?",
    "(?:so )?(?:(?:she|he) (?:does|will|would) not (?:need|have)"
    "|no need(?: for (?:her|him))?) to MODE",
)
REFERS_BACK = phrases(
    "^(?:(?:but|and|only|so|no|sorry) )*(?:that|it|which|this|they|those|is|was|has|someone)"
)
# What follows is only supposed, remembered or still to be looked up.
UNREAL = phrases(
    "not (?:think|sure|certain|believe|know|reckon|promise|guarantee|say|look like)|doubt|thought",
    "(?:would|could|should) have (?:had|been|offered|given|said|done|liked|put|suggested)|i wish",
    "(?:was|were) (?:going|about|hoping) to|would love|would like to (?:say|offer|give)|if only",
    "normally|usually|ordinarily|generally|typically|used to|in theory|waiting list|standby",
    "if (?:someone|anyone|there is a cancellation|(?:i|we) get a cancellation|anything comes)",
    "(?:check|checking|see|ask|find out|look) whether|(?:have|need) to (?:ask|check)",
)
CHECKING = phrases("(?:check|checking|(?<!her )ask|find out|(?<!try to )(?<!^)see|look)$")

# She has an appointment already, and the slot that follows is that one.
STANDING = phrases(
    "already|existing|previous|original|originally|current|missed|attended"
    "|still (?:coming|on|want|need)",
    "(?:she|he|they) (?:is|are) (?:_ )?(?:down|booked|due|coming|seeing|having|on the list)",
    "(?:her|his|their) (?:_ ){0,2}(?:appointment|booking|review|operation|check)"
    "(?! (?:would|could|can) be)",
    "(?:she|he) has (?:got )?(?:an?|one|her|his|the) (?:_ )?"
    "(?:appointment|booking|booked|review|WHO)",
    "says here|on (?:her|his|the) (?:record|notes|file)|(?:she|he) is in (?:on |at )?(?:DAY|TIME)",
    "got (?:her|him) (?:down|booked|in)|born|birth|birthday|dob|(?:is|was) (?:this|it|that) about",
    "(?:i|we) have (?:got )?(?:(?:mrs|mr|miss|ms) _|WHO|someone) (?:in|on|down|at|booked|coming)",
    "(?:keep|move|moving|change|changing|rearrange|reschedule) (?:it|that|the|her|his|DAY)",
    "(?:patient|lady|gentleman|man|woman|mum|dad|someone|else|people|another one)"
    " (?:is|are|has|have|will be|wants|needs) (?:got |coming |booked |in |down |on |at |for "
    "|the )*(?:DAY|TIME)",
    "you (?:ringing|calling|phoning)|(?:hospital|dentist|eye|outpatients?|podiatry) appointment",
)
# The day and time belong to something else.
OTHER_BUSINESS = phrases(
    STANDING.pattern,
    "was|were|had|did(?! (?:you|she|he) want)|came|saw|rang|called|phoned|said|asked|wanted"
    "|mentioned",
    "sent|spoke|last|ago|yesterday|prescriptions?|results?|letter|forms?|sample|referral|paperwork",
    "(?:her|his|the) (?:bloods|blood test|jab|smear|scan|x ray|tablets)|(?:at|to) the hospital",
    "pharmacy|chemist|collect|collected|collection|pick (?:it |them )?up|ready|deadline|expires?",
    "open|opens|reopens?|opening (?:hours|times)|lines|phones|switchboard|lunch|break|shift",
    "finish|finishes|leave|leaving|releases?|released"
    "|(?:come|comes|go) (?:out|on(?! then)|online|live)",
    "(?:more|new) (?:appointments|slots|ones)|on the day"
    "|(?:is|in|as|staff|practice|team) (?:a )?meeting",
    "(?:ring|call|phone|ringing|calling|phoning) "
    "(?:us|me|you|back|again|in|up|after|before|at|on|from"
    "|DAY|TIME)",
    "(?:try|trying) (?:us|back|again(?! for)|after|before|online)"
    "|(?:you|to|please|just|or) (?:ring|call"
    "|phone)",
    "(?:i am|i will be|we are|we will be) (?:here|in|on|around|working)(?! to| number)",
    "(?:i|we) (?:will|can|could) (?:just )?(?:ask|check|speak|talk|look|chase|know|tell"
    "|see (?:what|about|the)|have (?:a word|more|a look(?! at (?:her|him))|to|the))",
    "(?:i|we) get the|myself|manager|complain|give us a|get back to|let you know",
    "(?:am|is|be) back (?:in|on|at|from)|it is (?:nearly|now|just gone) TIME|it is TIME now",
    "the time (?:is )?now|is down|starts? (?:at|on)|(?:has|with|seeing) a patient|WHO is booking",
)
# A clause that only sets the scene: "After the holidays, ...".
SETTING_THE_SCENE = phrases(
    "^(?:after|before|as|since|with|seeing|if|unless|because|for|once|given|being|owing|due to)"
)

# Harmless advice that may follow an Offer, with days and times of its own.
ADVICE = phrases(
    "arrive|arriving|(?:bring|bringing)(?! (?:her|him) (?:in|at|on|DAY))|check in|sign in"
    "|report to|park|parking|bus|buses|taxi|roadworks",
    "SPAN notice|easy to remember|the lift|doors open|should allow|to eat|to fast|wheelchair"
    "|let us know|reminder|a text|a note",
    "(?:get|be) (?:here|there) (?:for|by|about|SPAN|a)|SPAN (?:early|before|beforehand)",
    "(?:will|shall|can)(?: i| we)? (?:send|text|email|post)|gets? (?:any )?worse|will need a",
    "in the meantime|(?:ring|call|dial|our) number|(?:ring|call) us if|can (?:only )?hold it",
    "if (?:she|he|you) (?:can not (?:make|come|attend)|needs? to (?:cancel|change))",
)
# An afterthought that adds something, and does not point back at the slot.
BY_THE_WAY = phrases(
    "^(?:and|if|any|just|please|remember|make sure|mind|come|press|use|go|say|tell|ask|fingers"
    "|(?:straight |right )?(?:after|before)|once|1st|(?:she|he) (?:will|must|should|can|may|might))"
    f"(?: (?!(?:it|that|this|one|slot|appointment|then|someone|DAY|WHO|MODE|{_WAS_NOT_SO})\\b)_)+$"
)
OBJECTING = phrases(
    "^(?:but|unless|although|only|sorry|actually|it is|that is)"
    r"(?! (?:(?:it|that) (?:is|would be) )?(?:at|with|in|over|up|upstairs|on the|our|WHO$|MODE)\b)"
)
ADDING = phrases(
    "^(?:and|if|with|in|at|on|up|it will|it would|it is|that is|that gives"
    "|(?:she|he|i|we) (?:will|can)"
    "|i know|our|does|can|will|is|would|shall|do|how|there (?:is|are)|we are (?:at|on|in))"
)

RETRACTING = phrases(f"(?:no )*(?:{RETRACTION}|no|no wait|no hang on)(?: is)?")
TRAILING_CORRECTION = phrases(f"{RETRACTION}|sorry|rather|even|actually|that is")
HESITATING = phrases(
    "sorry|actually|apologies|oops|whoops|wait|hang on|hold on|pardon|excuse me|rather"
)
UNSURE = phrases(
    "^wait|hang on|hold on|oops|whoops|let me (?:just )?(?:double )?(?:check|see|look)|bear with"
)
ALTERNATIVE = phrases(
    "or(?! (?:is|would|does|will|do) )|either|also|as well|too$|alternatively|otherwise",
    "failing that|another|both|choice|your pick|whichever",
)
OR_ANOTHER = phrases(
    "(?:DAY (?:or|and)|TIME or) (?:on |the |this |next )*DAY",
    "or (?:_ ){0,5}(?:later|earlier|half|quarter|PART|week|day after|STRAY)",
)

# Words that move or blur a day or a time, and that the reader does not work out.
MOVED_DAY = phrases(
    "(?:after|before|from|by|until|since|every|any|each|following|other|most|commencing|beginning"
    "|starting|week of) (?:the |this |next |that )?DAY",
    "DAY (?:after|before|following|onwards?|to DAY|through|or so)(?! TIME)",
    "(?:1st|2nd|3rd) DAY|next year|day (?:after|before)|(?:next|following|previous) day|after next",
)
SOME_WEEK = phrases("weeks?|month|weekend")
MOVED_TIME = phrases(
    "(?:after|before|from|by|until|between|around|past|towards|near|nearer"
    "|(?<!how )(?<!what )about)"
    " TIME",
    "TIME (?:ish|onwards?|or so|or thereabouts|or after|until|past"
    "|to(?! (?:see|be|her|him|suit|the|go|have|come|talk|discuss|get)\\b))",
    "sometime|some time|any ?time|some point|half|quarter|past|SPAN (?:later|earlier|after)",
)
SAME_DAY = phrases("(?:the )?same (?:day|PART)|that (?:day|PART)")
SAME_TIME = phrases("(?:the )?same time")

STARTS = phrases(
    RETRACTION,
    "sorry|actually|hang on|hold on|instead of|rather than|covering for|in place of"
    "|standing in for",
    r"(?<=\d )(?:no|not)(?= (?:at |the |on |with |a |an |by |over )*"
    r"(?:DAY|TIME|WHO|MODE|PART|sorry|wait|no|i|that|it|hang|make|actually)\b|$)",
    r"(?<!\d is )(?<!\d is the )(?:the )?(?:next|earliest|soonest|nearest|1st) "
    "(?:available|one|free|appointment|slot|is|i|we)",
    r"(?<=\d )(?:(?:tell|ask) (?:her|him)|(?:can|could) do|nothing)",
    "and (?:bring|ask|tell|please|can|get|arrive|has)",
)
ENDS = phrases(
    RETRACTION,
    "(?:gone|taken|full|fully booked|booked up|no good|away|off|is out|is no use|no wait)"
    "(?= (?:WHO|DAY|TIME))",
)

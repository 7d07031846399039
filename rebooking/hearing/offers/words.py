"""What a receptionist says around a slot. Capitals are marks: see `speech.times.marks`."""

from speech.times.clauses import RETRACTION
from speech.times.marks import phrases

_WAS_NOT_SO = "(?:was|were|had|could|did)"


# The slot is not to be had.
TAKEN = phrases(
    "gone|went|goes|taken|took|full|fully|filled|nabbed|snapped|grabbed|pinched|nicked|snaffled",
    "(?:is|are|been|was|were|got|all|just|double|has|someone) booked(?! (?:her|him|you|in))",
    "booked (?:up|out|solid|it)|bagged|beat(?:en)? (?:me|us|you) to it|spoken for|given|gave",
    "blocked|reserved|embargoed|held|kept|locked|protected|ring ?fenced|allocated|assigned|greyed",
    "unavailable|impossible|cancelled|cancel|lost|disappeared|vanished|withdrawn|removed|pulled",
    "closed|closes?|closing|shuts?|shutting|training|holidays?"
    "|(?<!straight )(?<!right )(?<!tucked )(?<!get )away"
    "|off sick",
    "on leave|annual leave|(?:is|are|be|day|am) (?:off|out)|busy|chocka|chock|rammed|packed"
    "|heaving",
    "clashes|overbooked|^too late|forget|never mind|hopeless|a blank"
    "|another (?:patient|lady|gentleman)",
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
# A denial that is about the book, so that a bare slot after it is the next to be had.
NO_ROOM = phrases("nothing|anything|full|fully|booked|gone|taken|left|sooner|earlier|busy|^no")
# A clause that only sets the scene: "After the holidays, ...".
SETTING_THE_SCENE = phrases(
    "^(?:after|before|as|since|seeing|if|unless|because|once|given|being|owing|due to)"
    "|has available"
)
# "Nothing earlier" denies other slots, not this one.
COMPARING = phrases(
    "earlier|sooner|better|later|nearer|closer|more help|else|any others?|bad|stairs|steps"
)
# The clause denies only the detail that it names: "Wednesday, not Tuesday".
CONTRAST = phrases(
    "(?:(?:and|but|so|it is|that is|it will|it would) )*"
    "(?:not|unlike|instead of|rather than|covering for|in place of|standing in for|forget"
    "|never mind)"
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
    "(?:was|were) (?:going|about|hoping) to|would love|if only"
    "|^only (?:then|after)|^once(?! she| he| you| the (?:month|week))",
    "^if (?:it|she|he|this) (?:was|were)(?! able| free| happy| to)",
    "normally|usually(?! runs? (?:to|on) time)"
    "|ordinarily|generally|typically|used to|in theory|waiting list|standby",
    "if (?:someone|anyone|there is a cancellation|(?:i|we) get a cancellation|anything comes)",
    "(?:check|checking|see|ask|find out|look) whether|(?:have|need) to (?:ask|check)",
)
# Words that were not understood, and on which what follows depends.
CONDITION = phrases(
    "^(?:if|once|provided|as long as|when|for)"
    "(?! she| he| you| it is| it can| this| that| her| his| the (?:DAY|TIME|month|week))",
    "(?:i|we) (?:would|will) (?:need|have to)|depends|says|thinks?|told you|last week",
)
# The next clause is part of this one.
SUBORDINATING = phrases(
    "(?:before|until|once|whether|will see what|check|checking|hope|hoping|make sure|you said)$"
)
SUPPOSING = phrases("^(?:i|we|she|he|there) (?:would|could|might)")
CHECKING = phrases("(?:check|checking|(?<!her )ask|find out|(?<!try to )(?<!^)see|look)$")


# Harmless advice that may follow an Offer, with days and times of its own.
ADVICE = phrases(
    "arrive|arriving|(?:bring|bringing)(?! (?:her|him) (?:in|at|on|DAY))|check in|sign in"
    "|report to|park|parking|bus|buses|taxi|roadworks",
    "SPAN notice|easy to remember|the lift|doors open|should allow|to eat|to fast|wheelchair"
    "|let us know|reminder|a text|a note",
    "(?:get|be) (?:here|there) (?:for|by|about|SPAN|a)|SPAN (?:early|before|beforehand)",
    "(?:will|shall|can)(?: i| we)? (?:send|text|email|post)|gets? (?:any )?worse|will need a",
    "(?:their|the|our|phone) (?:number|address)|^address|located|road|street|avenue|boulevard"
    "|rat(?:ed|ing)|we are (?:on|at) number|a lift",
    "readings|runs? SPAN (?:late|behind)|entrance|postcode|reference|tablets|no charge|long to wait"
    "|texts?|mobile|waiting|(?:chest )?pain"
    "|(?:it is|ring|call|dial) number|notice",
    "ramp|steps|stairs|corridor|opposite|extension|checks in|(?:lasts|allow|takes) (?:about )?SPAN",
    "(?:tell|ask|remind) (?:her|him)$|nice and quiet|runs? (?:to|on) time|be quick|all being well",
    "any problems|door|a way off|^if it is an emergency$",
    "in the meantime|(?:ring|call|dial|our) number|(?:ring|call) us if|can (?:only )?hold it",
    "if (?:she|he|you) (?:can not (?:make|come|attend)|needs? to (?:cancel|change))",
)
# Advice to her that does not point back at the slot.
SHE_SHOULD = phrases(
    "^(?:(?:and|but|so|just|please) )*(?:and (?:the|a|she|he|her|his|we|i|there|please)"
    "|so (?:she|he|after|before)|wrap"
    "|remember|make sure|mind|press|use|go|tell|ask"
    "|(?:she|he) (?:will|must|should|needs to))"
    f"(?: (?!(?:it|that|this|one|slot|appointment|someone|then|might|maybe"
    f"|DAY|TIME|STRAY|WHO|MODE|{_WAS_NOT_SO})\\b)_)+$"
)
# Whatever else a remark is about, with these in it the slot may have gone to another patient.
OTHER_PEOPLE = phrases(
    "someone|lady|gentleman|man|woman|(?:another|other) patient|(?:gone|taken|took|[a-z]+ed) it"
)
OBJECTING = phrases(
    "^(?:but|unless|although|only|sorry|actually|it is|that is)"
    r"(?! (?:(?:it|that) (?:is|would be) )?(?:at|with|in|over|up|upstairs|on the|our|WHO$|MODE)\b)"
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
    "unlike|(?<=luck )WHO|seeing as|(?<=free )use|(?<=word )and|with SPAN of",
    # Unpunctuated speech runs a remark into the Offer that follows it.
    r"(?:(?<=open )|(?<=it )|(?<=luck )|(?<=now )|(?<=though )|(?<=you )|(?<=noticed )|(?<=wait ))"
    "DAY(?: _){0,4} is (?:still )?(?:free|available)",
    "sorry|actually|hang on|hold on|instead of|rather than|covering for|in place of"
    "|standing in for",
    r"(?<=\d )(?:no|not)(?= (?:at |the |on |with |a |an |by |over )*"
    r"(?:DAY|TIME|WHO|MODE|PART|sorry|wait|no|i|that|it|hang|make|actually)\b|$)",
    r"(?<!\d is )(?<!is the )(?<!my )(?<!her )(?<!his )(?<!our )(?:the )?(?:next|earliest|soonest"
    r"|nearest|1st) "
    "(?:available|one|free|appointment|slot|is|i|we)",
    r"(?<=\d )(?:(?:tell|ask) (?:her|him)|(?:can|could) do|nothing)",
    "and (?:parking|there is|bring|ask|tell|please|can|get|arrive)",
    r"(?<=\d )(?:and(?! has| be | see )(?! (?:at |on |the |an? )*(?:DAY|TIME|STRAY|PART))"
    "|any (?!good|use|help|better)[a-z]+|(?:we|i|they) (?:ask|need))",
    r"(?<=\d )(?:that one|the (?:earliest|soonest|next))(?= is)",
    "(?<!how )(?:would|does|will|is) (?:that|it) (?:be|do|suit|work|any|okay|alright|help|sound)",
)
ENDS = phrases(
    RETRACTION,
    "(?:gone|taken|full|fully booked|booked up|no good|away|off|is out|is no use|no wait)"
    "(?= (?:WHO|DAY|TIME|have|try|take|say))",
)

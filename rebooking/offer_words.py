"""What a receptionist says around a slot. Capitals are marks: see `calls.spoken.marks`."""

from calls.spoken.clauses import HESITATION, RETRACTION
from calls.spoken.marks import phrases, vocabulary

_SLOT = "(?:DAY|TIME)"
_SOONER = "(?:sooner|earlier|later|else|before (?:that|then)|after that|any sooner|any earlier)"

# Turns of phrase that would be misread word by word, each with its plain meaning.
IDIOMS = (
    (
        phrases(
            "(?:i )?do not suppose",
            "why do not (?:i|we)",
            "why not",
            "would not (?:she|he|you) (?:like|prefer)",
        ),
        "how about",
    ),
    (
        phrases(
            rf"(?:(?:i|we) have (?:got )?|there is )?(?:nothing|not (?:got |have )?anything|no _)"
            rf"(?: (?:free|available|at all|now|else|left|then|routine|sooner|for her|for him|with WHO|MODE))* (?:until|before)(?= (?:the )?{_SLOT})",
            rf"(?:it (?:is|will|would) )?not (?:be )?until(?= (?:the )?{_SLOT})",
            rf"can not (?:do anything|(?:get|fit) (?:her|him) in|see (?:her|him)) (?:until|before)(?= {_SLOT})",
        ),
        "there is",
    ),
    (
        phrases(
            "(?:someone|a patient|they) (?:is |has |have )?(?:just )?cancelled(?: for)?",
            "(?:have|has) (?:(?:actually|just|literally) )*(?:had|been) (?:a|1|one) (?:late )?cancellation",
            "(?:is|has) (?:just )?(?:come up|come free|become (?:free|available)|opened up|(?:been )?(?:freed|released)(?: up)?)",
        ),
        "has available",
    ),
    (
        phrases(
            "(?:no|not a) (?:problem|worries|bother|trouble)|not to worry|never mind|do not worry",
            r"(?:is|would|does|will|could|can) not (?:it|she|he|that)(?= [,.?]|$)|or not|believe it or not",
            "if (?:that|it|this) is not (?:too _|urgent|a bother|an emergency|inconvenient|any trouble)",
            "if (?:she|he|you) (?:do|does|would) not mind(?: waiting)?",
            "(?:do not|does not|will not|would not) need|no need|need not|do not (?:tell|forget)",
            "(?:do not|not to|not) be late|(?:it is )?not (?:ideal|great|the best|long|far)",
            "(?:i )?(?:do not know|am not sure|not sure) (?:if|whether) (?:that|it) (?:is any|suits|would suit|works|helps)",
            rf"(?:nothing|not (?:got |have |do |see |get |offer )?anything) {_SOONER}",
            rf"not (?:do|get (?:her|him) in|fit (?:her|him) in) (?:any )?{_SOONER}",
            "before (?:it goes|it is gone|it is taken|someone (?:else )?(?:takes|grabs|nabs|has|books) it)",
            "sorry (?:to keep you(?: waiting)?|(?:for|about) (?:the wait|that|the delay)|to have kept you)",
            "(?:thanks|thank you) for (?:holding|waiting)",
            r"(?:the )?last (?:one|1|appointment|slot)(?: of the (?:day|PART))?(?! was)",
            "1st thing|last thing|(?:just )?(?:after|before) lunch|(?:the )?new year|(?:between|after|before) (?:christmas|easter)",
            "after the (?:bank holiday|weekend)|(?:the )?bank holiday (?=DAY)",
        ),
        "",
    ),
    (phrases("not (?=that (?:is|will|would))that"), "no that"),
)

# The speaker has a slot to give.
OFFERING = phrases(
    r"(?:i|we|they|she|he|WHO|doctor|hub|diary) (?:(?:have|has|do|also|still|only|just|actually) )*(?:have|has|got)",
    r"there (?:is|are|would be|will be)|(?:how|what) about|how (?:is|does|would)",
    r"(?:can|could|will|would|shall|may|might)(?: _){0,3} (?:do|offer|give|fit|squeeze|get|see|put|pop"
    r"|slot|manage|make|come|take|have|try|say|go|be|like|want|suit|work|suggest|MODE)",
    r"available|availability|free|cancellation|earliest|soonest|nearest|opening|slot|space|gap|spare",
    r"(?:next|1st|only|best) (?:one|routine|i|we|is|thing)|looking at|let us|try|instead",
    r"any (?:good|use)|suits?|appoint\w+|book|booking|schedul\w+|confirm\w*|reserv\w+|visit\w*",
    r"(?:do|would) you (?:want|wish|like)|you (?:want|wish)|work|possib\w+|session|meeting|opinion|details",
)
# The slot is not to be had.
TAKEN = phrases(
    "gone|went|going|goes|taken|took|full|fully|filled|nabbed|snapped|grabbed|pinched|nicked|snaffled|bagged",
    "(?:is|are|been|was|were|got|all|just|double|already|has|someone) booked(?! (?:her|him|you))|booked (?:up|out|solid|it)",
    "blocked|reserved|embargoed|held|kept|locked|protected|ring ?fenced|spoken for|allocated|assigned",
    "unavailable|impossible|cancelled|cancel|lost|disappeared|vanished|withdrawn|removed|pulled|failed",
    "closed|closes?|closing|shuts?|shutting|training|holidays?|away|(?:is|are|be|day|am) (?:off|out)|off sick|on leave|annual leave",
    "busy|chocka|chock|rammed|packed|clash|clashes|overbooked|except|apart from|other than|bar",
    "(?:emergencies|emergency|urgent|urgents|clinic|nurses|children|babies|staff|jabs|online|day|bloods|patients|cases) only",
    "(?:only|just|is|are) for (?!her|him|you|DAY|TIME|a SPAN|SPAN|the one|one|1)_|for emergencies|beat (?:me|us|you) to it",
    "wrong|mistake|too late|left the|retired|covering for|in place of|instead of|rather than|standing in for",
)
# What follows is only supposed, remembered or reported.
UNREAL = phrases(
    "not (?:think|sure|certain|believe|know|reckon|promise|guarantee|say|look like|see)|doubt|thought|i wish",
    "(?:would|could|should) have (?:had|been|offered|given|said|done|liked|put|suggested)|(?:was|were) (?:going|about|hoping) to",
    "normally|usually|ordinarily|generally|typically|used to|in theory|if only|would love|would like to (?:say|offer|give)",
    "if (?:someone|anyone|there is a cancellation|(?:i|we) get a cancellation|anything comes)",
)
# The day and time belong to something else.
OTHER_BUSINESS = phrases(
    "already|existing|previous|original|originally|current|currently|last|ago|yesterday|missed|attended",
    "was|were|had|did|came|saw|rang|called|phoned|said|asked|wanted|requested|mentioned|sent|spoke",
    "(?:she|he|they) (?:is|are) (?:_ )?(?:down|booked|due|in|coming|seeing|having|on the list)",
    "(?:her|his|their) (?:_ ){0,2}(?:appointment|booking|review|operation|check)",
    "(?:she|he) has (?:got )?(?:an?|one|her|his) (?:_ )?(?:appointment|booking|booked|review)",
    "got (?:her|him) (?:down|booked|in)|born|birth|birthday|dob",
    "prescriptions?|results?|letter|form|forms|sample|referral|note|paperwork|hospital|scan|x ray|xray",
    "bloods|blood test|jab|jabs|vaccin\\w+|smear|(?:baby|flu|diabetic|asthma|antenatal|walk in|drop in) clinic",
    "pharmacy|chemist|collect|collected|collection|pick (?:it |them )?up|ready|deadline|expires?|delivery|transport",
    "open|opens|reopens?|opening (?:hours|times)|lines|phones|switchboard|lunch|break|shift|finish|finishes|leaves?|leaving",
    "releases?|released|(?:come|comes|go) (?:out|online|live)|on the day|system|diary is down",
    "(?:ring|call|phone|try|ringing|calling|phoning|trying) (?:us|me|back|again|in|up|after|before|at|on|from|DAY|TIME)",
    "(?:you|to|please|just|or) (?:ring|call|phone)|give us a|get back to|call you|ring you|let you know|back (?:in|on|at|from)",
    "it is (?:only |nearly |now |just )TIME|it is TIME now|the time (?:is )?now|DAY is DAY the",
)
# Harmless advice that may follow an Offer, with days and times of its own.
ADVICE = phrases(
    "arrive|arriving|bring|bringing|check in|sign in|(?:get|be) (?:here|there) (?:for|by|about|SPAN|a)|SPAN (?:early|before|beforehand)",
    "(?:will|shall|can)(?: i| we)? (?:send|text|email|post)|reminder|a text|gets? (?:any )?worse|in the meantime|ring number|call number",
    "if (?:she|he|you) (?:can not (?:make|come|attend)|needs? to (?:cancel|change))|let us know|park|parking",
)
RETRACTING = phrases(RETRACTION, "no")
HESITATING = phrases(HESITATION)
UNSURE = phrases(
    "hang on|hold on|wait|oops|whoops|let me (?:just )?(?:double )?check|maybe not|possibly|provisional\\w*"
)
ALTERNATIVE = phrases(
    "or|either|also|as well|too$|alternatively|otherwise|failing that|another|both|choice|pick|whichever"
)
# Words that move or blur a day or a time, and that the reader does not work out.
BLURRED_DAY = phrases(
    r"(?:after|before|from|by|until|since|every|any|each|following|other|most) (?:the |this |next |that )?DAY",
    r"DAY (?:after|before|following|onwards?|to DAY|through|or so)(?! TIME| lunch)",
    r"(?:following|that|the|same|other|a|per|every|each) (?:week|month|year)|week (?:after|before|commencing|beginning|starting|of)",
    r"(?:next|following|previous) (?:day|year)|day (?:after|before)|weekend|weeks|(?:1st|2nd|3rd) DAY|after next",
)
BLURRED_TIME = phrases(
    r"(?:after|before|from|by|until|between|around|past|to|towards|near|nearer|(?<!how )(?<!what )about) TIME",
    r"TIME (?:ish|onwards?|or so|or thereabouts|or later|or earlier|or after|to|until|past)(?! (?:see|be|MODE|WHO)\w*)",
    r"sometime|some time|any ?time|some point|half|quarter|past|SPAN (?:later|earlier|after|before)",
)
SAME_DAY = phrases("(?:the )?same (?:day|PART)|that (?:day|PART)")
SAME_TIME = phrases("(?:the )?same time")
REFERS_BACK = phrases(
    r"^(?:(?:but|and|only|so|no|sorry) )*(?:that|it|which|this|they|those|is|was|has|someone)"
)

STARTS = phrases(
    RETRACTION,
    "sorry|actually|hang on|hold on",
    r"(?<=\d )(?:no|not)(?= (?:at |the |on |with |a |an |by |over )*(?:DAY|TIME|WHO|MODE|PART|sorry|wait|no|i|that|it|hang|make|actually)\d*\b)",
    r"(?<=\d )no$",
    "(?:instead of|rather than|covering for|in place of|standing in for)",
    "(?:the )?(?:next|earliest|soonest|nearest|1st) (?:available|one|free|appointment|slot|is|i|we)",
    "and (?:bring|ask|tell|please|can|get|arrive)",
)
ENDS = phrases(
    RETRACTION,
    "(?:gone|taken|full|fully booked|booked up|no good|away|off)(?= (?:WHO|DAY))",
    "^no(?= (?:the |at )?(?:DAY|TIME))",
)

# Without a word of offering, a slot counts only among words as plain as these.
PLAIN = vocabulary(
    """
    a an the this that it its is are be will would could can shall do does has have got am i we she he
    her him his you your they them me us my there here at on in of for with to and or but so then now
    next coming just only still again all as if well right okay alright yes yeah no please thanks thank
    lovely great fine good perfect brilliant super sure sorry afraid unfortunately actually mind love
    dear pet duck hen how what about any use one some number bit early late earlier later sooner up
    down upstairs downstairs floor 1st 2nd 3rd ground room surgery practice branch main site health
    centre clinic doctor doctors gp duty routine double standard normal long sharp exactly dot prompt
    let see look looking looks like bear go think say put pop help helps better best easier convenient
    acceptable sound sounds correct showing left really quick luck lucky rather mean meant make tell
    lie beg pardon hang hold wait oops whoops apologies mistake scratch saying same day time
    appointment mrs mr miss ms happy manage take want which when where said into new over patient
    """
)

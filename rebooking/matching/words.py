"""What a receptionist says around a slot. Capitals are marks: see `calls.spoken.marks`."""

from calls.spoken.clauses import RETRACTION
from calls.spoken.marks import phrases, vocabulary

_HER = "(?:her|him|you|them|(?:mrs|mr|miss|ms) _)"

# Beside these a slot is on offer, whatever names and places are said with it.
BOOKING = phrases(
    r"(?:can|could) (?:\w+ly |also |still |just )?(?:do|offer|use|give|manage|squeeze|fit)|(?:how|what) about|how (?:does|would)",
    rf"(?:fit|squeeze|slot|pencil|pop|put|book|get) {_HER} (?:in|down)",
    rf"(?:can|could|will) see {_HER}|(?:give|offer) {_HER}",
    r"appoin\w*t|book|booking|schedul\w+|confirm\w*|reserve|reservation|visit|visiting|instead",
    r"(?:do|would) you (?:want|wish|like)|you (?:want|wish|would like)|possibility|opinion",
    r"(?:is|are|has|have|got) (?:an? |some )?(?:\w+ )?(?:available|availability|opening|slot|free|gap|space|cancellation)|available (?:on|at|with)",
    r"(?:i|we|you) (?:can|could|shall|should|might|may) (?:try|get|suggest)|(?:shall|should) (?:i|we) try",
    r"(?:would|does|will|is)(?: _){1,14} (?:work|okay|suit|sound)",
)
# Names and places are not words to be accounted for.
NAMES = phrases(
    "with (?:the |our |a |one of the |one of our )?[a-z]+(?: [a-z]+)?(?= (?:on|at|DAY|TIME|WHO)|$)",
    r"(?<=\d )(?:over |up |down |out )?(?:at|in)(?: (?!is |for |was |and |only)[a-z]+){1,4}$",
    "(?:my|me) [a-z]+$",
    "(?:at|in) (?:the |our )?[a-z]+ (?:[a-z]+ )?(?:branch|surgery|site|centre|hub|building|house|practice)",
)
# What is said of the slot after it is named: "... at ten is her son's".
SAID_OF_IT = phrases("(?:DAY|TIME) ((?:is|are|was|has|needs|belongs)(?: _){1,6})")
# Without a clinician to mean, this is the patient and an appointment that she has.
SHE_HAS = phrases("(?:she|he) has (?:got )?(?:an? |one |on |the )*(?:DAY|TIME)")
A_CLINICIAN = phrases("WHO|doctor|gp|dr")
# A read-back of details lets names follow in a later sentence.
READING_BACK = phrases(
    r"confirm\w*|details?|correct|correctly|what i heard|got (?:this|it|that) right"
)
# The speaker has something to give, which ends an earlier denial.
OFFERING = phrases(
    BOOKING.pattern,
    r"(?:i|we|they|she|he|WHO|doctor|hub) (?:(?:have|has|do|also|still|only|just|actually) )*(?:have|has|got)",
    r"there (?:is|are|would be|will be)|how is|looking at|let us|any (?:good|use)|suits?",
    r"(?:can|could|will|would|shall|may|might)(?: _){0,3} (?:do|offer|give|see|manage|make|come|take"
    r"|have|try|say|go|be|like|want|work|MODE)",
    r"available|availability|free|cancellation|earliest|soonest|nearest|opening|slot|space|gap|spare",
    r"(?:next|1st|only|best) (?:one|routine|i|we|is|thing)|is the (?:next|1st)|only (?:DAY|TIME)",
)
# The slot is not to be had.
TAKEN = phrases(
    "gone|went|goes|taken|took|full|fully|filled|nabbed|snapped|grabbed|pinched|nicked",
    "(?:is|are|been|was|were|got|all|just|double|has|someone) booked(?! (?:her|him|you|in))",
    "booked (?:up|out|solid|it)|snaffled|bagged|beat(?:en)? (?:me|us|you) to it|spoken for",
    "blocked|reserved|embargoed|held|kept|locked|protected|ring ?fenced|allocated|assigned|greyed",
    "unavailable|impossible|cancelled|cancel|lost|disappeared|vanished|withdrawn|removed|pulled",
    "closed|closes?|closing|shuts?|shutting|training|holidays?|away|off sick|on leave|annual leave",
    "(?:is|are|be|day|am) (?:off|out)|busy|chocka|chock|rammed|packed|clash|clashes|overbooked",
    "^too late|forget|never mind|hopeless|another patient|except|apart from|other than|bar|failed|wrong|mistake|retired|(?:is|has) left(?= [,.]|$)",
    "(?:emergencies|emergency|urgents?|clinic|nurses|children|babies|staff|jabs|online|day|bloods"
    "|patients|cases) only|for emergencies|(?:will|would) be lucky|joking|fat chance",
    "covering for|in place of|instead of|rather than|standing in for|someone (?:has |is )?(?:just )?(?:had|got|in)",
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
CHECKING = phrases("(?:check|checking|ask|find out|(?<!try to )see|look)$")
# She has an appointment already, and the slot that follows is that one.
STANDING = phrases(
    "already|existing|previous|original|originally|current|missed|attended|still coming",
    "(?:she|he|they) (?:is|are) (?:_ )?(?:down|booked|due|coming|seeing|having|on the list)",
    "(?:her|his|their) (?:_ ){0,2}(?:appointment|booking|review|operation|check)(?! (?:would|could|can) be)",
    "(?:she|he) has (?:got )?(?:an?|one|her|his|the) (?:_ )?(?:appointment|booking|booked|review|WHO)",
    "says here|still on|on (?:her|his|the) (?:record|notes|file)|(?:she|he) is in (?:on |at )?(?:DAY|TIME)",
    "got (?:her|him) (?:down|booked|in)|born|birth|birthday|dob|(?:is|was) (?:this|it|that) about",
    "(?:i|we) have (?:got )?(?:(?:mrs|mr|miss|ms) _|WHO|someone) (?:in|on|down|at|booked|coming)",
    "(?:keep|move|moving|change|changing|rearrange|reschedule) (?:it|that|the|her|his|DAY)",
)
# The day and time belong to something else.
OTHER_BUSINESS = phrases(
    STANDING.pattern,
    "was|were|had|did(?! (?:you|she|he) want)|came|saw|rang|called|phoned|said|asked|wanted|requested|mentioned|sent|spoke",
    "last|ago|yesterday|prescriptions?|results?|letter|forms?|sample|referral|note|paperwork",
    r"(?:her|his|the) (?:bloods|blood test|jab|smear|scan|x ray)|hospital appointment|(?:at|to) the hospital",
    "pharmacy|chemist|collect|collected|collection|pick (?:it |them )?up|ready|deadline|expires?",
    "open|opens|reopens?|opening (?:hours|times)|lines|phones|switchboard|lunch|break|shift",
    "finish|finishes|leaves?|leaving|releases?|released|(?:come|comes|go) (?:out|on|online|live)",
    "(?:more|new) (?:appointments|slots|ones)|on the day|(?:is|in|as|staff|practice|team) (?:a )?meeting",
    "(?:ring|call|phone|ringing|calling|phoning) (?:us|me|you|back|again|in|up|after|before|at|on|from|DAY|TIME)",
    "(?:try|trying) (?:us|back|again(?! for)|after|before|online)|(?:you|to|please|just|or) (?:ring|call|phone)",
    "(?:i am|i will be|we are|we will be) (?:here|in|on|around|working)(?! to| at the moment)",
    "give us a|get back to|let you know|(?:am|is|be) back (?:in|on|at|from)",
    "it is (?:nearly|now|just gone) TIME|it is TIME now|the time (?:is )?now",
)
# Harmless advice that may follow an Offer, with days and times of its own.
ADVICE = phrases(
    "arrive|arriving|bring|bringing|check in|sign in|report to|park|parking|car park|bus|buses|taxi|roadworks|the lift|doors open|should allow|to eat|to fast|wheelchair|let us know|reminder",
    "(?:get|be) (?:here|there) (?:for|by|about|SPAN|a)|SPAN (?:early|before|beforehand)",
    "(?:will|shall|can)(?: i| we)? (?:send|text|email|post)|a text|gets? (?:any )?worse",
    "in the meantime|(?:ring|call|dial|our) number|(?:ring|call) us if",
    "if (?:she|he|you) (?:can not (?:make|come|attend)|needs? to (?:cancel|change))",
)
RETRACTING = phrases(rf"(?:no )*(?:{RETRACTION}|no|no wait|no hang on)(?: is)?")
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
    "(?:after|before|from|by|until|between|around|past|towards|near|nearer|(?<!how )(?<!what )about) TIME",
    "TIME (?:ish|onwards?|or so|or thereabouts|or after|until|past|to (?:TIME|STRAY)|to$)",
    "sometime|some time|any ?time|some point|half|quarter|past|SPAN (?:later|earlier|after)",
)
SAME_DAY = phrases("(?:the )?same (?:day|PART)|that (?:day|PART)")
SAME_TIME = phrases("(?:the )?same time")
REFERS_BACK = phrases(
    "^(?:(?:but|and|only|so|no|sorry) )*(?:that|it|which|this|they|those|is|was|has|someone)"
)
OBJECTING = phrases(
    "^(?:but|unless|although|only|sorry|actually|it is|that is)"
    "(?! (?:(?:it|that) (?:is|would be) )?(?:at|with|in|over|up|upstairs|on the|our|WHO$|MODE)\\b)"
)
ADDING = phrases(
    "^(?:and|if|with|in|at|up|it is|that is|it will|it would|ask|tell|(?:she|he) (?:will|can)|i know|our|does|can|will|is|would|shall|do|how|there (?:is|are))"
)
# "Nothing earlier" denies other slots, not this one.
COMPARING = phrases("earlier|sooner|better|later|nearer|closer|more help|else|any others?")
# The clause denies only the detail that it names: "Wednesday, not Tuesday".
CONTRAST = phrases(
    "(?:(?:and|but|so|it is|that is|it will|it would) )*"
    "(?:not|instead of|rather than|covering for|in place of|standing in for)"
    "(?: (?:be|at|the|on|with|a|an|by|over|in|this|next|one|appointment|DAY|TIME|PART|MODE|WHO))+"
    "(?: (?:like|as) i said)?",
    "(?:so )?(?:(?:she|he) (?:does|will|would) not (?:need|have)|no need(?: for (?:her|him))?) to MODE",
)

STARTS = phrases(
    RETRACTION,
    "sorry|actually|hang on|hold on|instead of|rather than|covering for|in place of|standing in for",
    r"(?<=\d )(?:no|not)(?= (?:at |the |on |with |a |an |by |over )*"
    r"(?:DAY|TIME|WHO|MODE|PART|sorry|wait|no|i|that|it|hang|make|actually)\b|$)",
    r"(?<!\d is )(?:the )?(?:next|earliest|soonest|nearest|1st) (?:available|one|free|appointment|slot|is|i|we)",
    r"(?<=\d )(?:tell|ask) (?:her|him)",
    r"(?<=\d )(?:can|could) do|(?:and|or) has",
    "and (?:bring|ask|tell|please|can|get|arrive)",
)
ENDS = phrases(
    RETRACTION,
    "(?:gone|taken|full|fully booked|booked up|no good|away|off|is out|is no use|no wait)(?= (?:WHO|DAY|TIME))",
    "^no(?= (?:the |at )?(?:DAY|TIME))",
)

# Without a word of booking, a slot counts only among words as plain as these.
PLAIN = vocabulary(
    """
    a an the this that it its is are be will would could can shall should may might do does has have
    got am i we she he her him his you your they them me us my our there here at on in of for with to
    and or but so then now next coming just only still again all as if well right okay alright yes no
    please thanks thank lovely great fine good perfect brilliant super sure sorry afraid though yet
    unfortunately actually mind love dear pet duck hen how what about any use one some number bit
    early late earlier later sooner up down upstairs downstairs floor 1st 2nd 3rd ground room surgery
    practice branch main site health centre hub doctor doctors gp dr duty routine double single
    standard normal long longer sharp exactly dot prompt let see seen look looking looks like bear go
    think say put pop help helps better best easier convenient acceptable suitable sound sounds correct
    showing shows left really quick luck lucky rather mean meant make hang hold wait oops whoops
    apologies same day time mrs mr miss ms happy manage take want wants which when where into new over
    patient available availability free cancellation earliest soonest nearest closest opening slot
    slots space spaces gap spare spot offer give fit squeeze get come able suit suits suited work works
    try instead thing something anything appointment appointments consultation session list diary
    system screen seems appears found find spotted very quite nice bright too also possibly possible
    perhaps maybe probably definitely certainly even end start top towards later week month ahead away
    wee grand smashing fab ideal interested interest fancy prefer need needs by from after before until
    around between past half quarter ish any sometime anytime either both another otherwise choice
    pencil grab hold save keep reserve book literally now currently presently moment minute straight
    going gives leaves means makes nicely problem hello hi anyway basically obviously course honest
    lunchtime teatime extra extended access overflow pre bookable bookable review follow check mum dad
    tell managed computer giving offering brings scrolling clicking checking reckon guess expect side
    front back door corridor lift stairs wing annexe building reception waiting quiet popular handy
    way off far short notice tight did else everything whole
    takes take us brings however consulting treatment clear empty vacant lovely darling sweetheart
    pal chuck flower bach mate madam sir cheers ta anyhow listen see suppose imagine hope hoping seem
    shout grabs takers yours hers tempt tempted wondered ask check quickest fastest latest earliest
    unless whether sorted sort arrange set pencilled slotted add adding stick squeezed squeezing fitting
    middle mid very fairly pretty rather such kind being been given know knows doing unbooked appt mobile bang prompt requested
    across round towards through ideal convenient doable manageable alright good
    christmas easter rota sessions ones regular usual own named lady female
    male senior partner partners team new young nice friendly minutes hour hours long short brief
    yourself herself himself that those these than much more little while already wonder wondering
    """
)

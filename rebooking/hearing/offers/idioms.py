"""Turns of phrase at the desk that would be misread word by word, each with its plain meaning.

Capitals are marks and `_` is any word: see `speech.times.marks`.
"""

from speech.times.clauses import MEANINGS_OF_NO
from speech.times.marks import phrases

_SLOT = "(?:the )?(?:DAY|TIME)"
_SOONER = "(?:sooner|earlier|later|else|before (?:that|then)|after that)(?: than that)?"
_HER = "(?:her|him|you|them)"
# "If she can get here" leaves the slot on offer. "If she is diabetic" does not.
_UP_TO_HER = (
    "(?:can|could|will|would|cancels|wants|likes|fancies|prefers|comes|gets|does not mind"
    "|has (?:nothing|no)"
    "|is (?:happy|able|free|around|about|up|quick|willing|keen|flexible|interested|okay|alright"
    "|available|nothing|not (?:busy|doing|fussy)))"
)

_POLITE_NEGATIVES = phrases(
    "(?:i )?do not suppose|why do not (?:i|we)|why not",
    "would not (?:she|he|you) (?:like|prefer)|what would (?:she|he|you) (?:say to|think of)",
    "(?:there is )?nothing (?:wrong with|to stop (?:her|him) having|stopping (?:her|him) having)",
    "(?:(?:i )?(?:do|can) not see (?:any reason )?why|(?:there is no|no|is there any|any) reason"
    "(?: why)?) (?:she|he) "
    "(?:can|could|should) not (?:have|come|take|do|make|manage)",
    "(?:which|that) (?:just |only )?leaves(?: me with| us with| me| us)?",
    "(?:you|she|he) (?:could|can|would|will) not "
    "(?:do|make|manage|come|be able|be free|want|fancy|like)"
    "(?=(?: _){1,9} (?:could|can|would|will) (?:you|she|he)(?: [.?]|$))",
    "(?:^|(?<=[,.?] ))(?:will|would|is|does) not"
    f"(?= {_SLOT}(?: _){{0,6}} (?:do|suit|any good|work))",
    "(?:could|can) not (?:you|she|he) (?:do|make|manage|come)",
    "i (?:do|would) not mind (?:putting|booking|fitting|squeezing|giving) (?:her|him)(?: in"
    "| down)?",
    "(?:how about if|what if|supposing) (?:she|he) (?:came|comes)(?: in)?|what say we",
    "do you (?:think|reckon) (?:she|he) would",
    r"nobody (?:is|has) (?:taken|booked|got)(?= _)",
)
_NOTHING_UNTIL = phrases(
    "(?:i|we|it|you|there) (?:[a-z]+ )?(?:not|no)"
    "(?: (?:have|got|a|thing|anything|any|doctor|gp|free"
    "|available|slots?|appointments?|be|get|her|him|seen|in|do)){0,6}"
    f" (?:until|before|(?:sooner|earlier|better) than|beat)(?= {_SLOT})(?<!be in until)"
    "(?<!not in until)",
    r"(?:(?:i|we) (?:have|do) (?:got )?|there is )?(?:nothing|not (?:got |have )?anything|no _)"
    "(?: (?:free|doing|available|at all|now|else|left|then|routine|sooner|really|for her"
    "|for him))*"
    rf" (?:until|before)(?= {_SLOT})",
    "(?:(?:i|we) have (?:got )?|there is )?(?:nothing(?: else| left| free)?"
    "|everything (?:else )?(?:is|has) (?:gone|taken|booked|full)"
    rf"|all (?:gone|full|booked)) (?:but|except|apart from|other than|bar)(?= {_SLOT})",
    rf"(?:the )?only (?:one|thing|slot) not (?:taken|gone|booked) is(?= {_SLOT})",
    "(?:you |she |he )?(?:will |can )?not (?:get|find|offer|have|do) anything "
    f"(?:until|before|earlier than|sooner than)(?= {_SLOT})",
    rf"(?:it (?:is|will|would) )?not (?:be )?until(?= {_SLOT})",
    rf"can not (?:do anything|(?:get|fit) {_HER} in|see {_HER}) (?:until|before)(?= {_SLOT})",
)
_NOTHING_WITH_THEM_UNTIL = phrases(
    r"(WHO) (?:has|is) (?:got )?(?:nothing|not (?:got anything|free|available))(?: free)? until",
    "(?:nothing|not (?:got )?anything|no) (?:with |for )?(WHO|MODE)(?: slots| appointments)? until",
)
_FREED = phrases(
    "(?:someone|a patient|a lady|a gentleman) (?:is |has |have )?(?:(?:literally|just) )*"
    "(?:cancelled|dropped out|(?:rung|rang|phoned) (?:and|to) cancel(?:led)?)(?: for| their)?",
    "(?:have|has) (?:(?:actually|just|literally) )*(?:had|been) (?:a|one) (?:_ )?cancellation",
    "(?:is|has|have) (?:had (?:one|a slot) )?(?:(?:literally|just) )*(?:come up|come free|come back"
    "|become (?:free|available)"
    "|opened up|popped up|(?:been )?freed(?: one)?(?: up)?)|just been released",
    r"(?:(?<=\d )|(?<=it )|(?<=that )|(?<=one )|(?<=slot ))is (?:still |wide )?open"
    "(?= [,.?]|$)",
    r"(?<=\d )open(?= on| at| with| for| [A-Z,.?]|$)",
    "(?:(?:has|have) an )?open (?:slot|appointment|spot|time)|slot open",
    "(?:is|has) not (?:been )?(?:taken|booked|gone)(?: yet)?|(?:is )?going (?:spare|begging)",
    "(?:has|is) just been cancelled(?= ,? ?so (?:it is free|she can have))",
    "(?:an? |the )?(?:drop|pull) ?out|(?:sitting|going) (?:there )?(?:empty|free|idle)|on offer",
    r"(?<=\d )(?:(?:is )?(?:doing nothing|(?:still|wide) open|still showing))(?= [,.?]|$)",
    "has (?:nobody|no one) in it|is (?:still )?unspoken for",
    "someone (?:has|is) [a-z]+ed(?: [a-z]+)? (?:which|and that|that) (?:frees|has freed)(?: up)?",
    "came free(?: DAY PART| DAY)?|(?:we|they) have just released (?:some|a few)(?: more)?",
    "(?:one|slot|appointment) going|(?:(?:it|that|there) )?was a cancellation(?: DAY PART| DAY)?"
    "(?= for|$| [,.])",
)
_WRONG_PAGE = phrases(
    "(?:i (?:am|was|have|had) |that (?:is|was) )?(?:(?:looking|reading|on|at|in|got|the) )*"
    "wrong (?:page|day|week|screen|column|line|diary|date|month|list|one|time)",
    "i (?:have )?(?:misread|read) (?:that|it)(?: wrong)?|i (?:have )?got (?:that|it) wrong",
    "that is (?:wrong|not right)|(?<!she )(?<!he )(?<!you )(?<!us )make (?:that|it)"
    "(?= (?:at |the )?(?:DAY|TIME))",
    "(?:no )?(?:oops|whoops|hold your horses)|(?<=[,.] )(?:pardon|excuse) me|(?<=\\d )pardon me"
    "|(?<=no )better say|beg yours"
    "|hang about|(?:let me |i will )?(?:start|try that) again"
    "|let me (?:rephrase|correct)(?: that)?",
    "(?:disregard|cancel|delete) that|i take that back|i am being (?:daft|silly|stupid)"
    "|or should i say",
    "i am talking (?:rubbish|nonsense)|scrub that|change that to|did i say (?:DAY|TIME)",
    "i can not read(?: _){0,3}|(?:that is|i am telling) (?:a )?(?:fibs?|lies?|porkies)",
    "(?<=, )(?:listen to|hark at) me|(?<=no )hang on(?= DAY| TIME)",
    "my eyes|i need my glasses|that is (?:the )?WHO is(?: list| diary| column)?(?= ,? ?DAY)",
)
_ABOUT_THE_BOOKING = phrases(
    "(?:i|we|someone) will MODE (?:if|to (?:confirm|let|remind|say|check)|the day before)(?: _)*",
    "if (?:that|it|this) (?:is|does) (?:no|not) (?:good|use|suit|work|suitable|convenient)(?: _)*",
)
_SAYS_NOTHING = phrases(
    "(?:and |but )?(?:then|after that|otherwise|or else)(?: ,)? (?:we are|it is|there is|i have)"
    "(?: got)? "
    "(?:fully booked|full|nothing(?: until DAY| for _ _| for _)?"
    "|(?:into|looking at) (?:DAY|the _ _)(?= [.]|$))",
    "(?:everything else|the rest|all the others) (?:is|has|have|are) (?:all )?"
    "(?:gone|full|taken|booked)",
    "(?:it|that) is not (?:any )?(?:sooner|earlier|later|much notice|the (?:day|time) you wanted)",
    "(?:the )?(?:last|1st) (?:working )?day of (?:the|next) month"
    "|(?:the )?(?:end|start|beginning) of the (?:month|week)",
    "(?:she|he|you) (?:will|would|should|does|do) not have to wait(?: long)?"
    "|SPAN (?:away|off)(?= [,.]|$)",
    "(?<=\\d )clash with anything|(?:has|have) (?:she|he|you) (?:got )?anything against",
    "(?:there is |i have )?not (?:got )?(?:a lot|much)(?: left| about| choice)?"
    "(?= [,.]| but| only| just)",
    "(?:she|he) need not wait(?: that)?(?: long)?|at (?:long )?last|last but not least"
    "|weather permitting|(?:leap|pancake) day",
    f"(?:if|provided|providing|as long as|so long as) (?:she|he) {_UP_TO_HER}"
    "(?: [a-z]+){0,6}(?= [,.?]|$)",
    "(?:(?:but|though) )?(?:it is )?a bit of a (?:trek|walk|way|squeeze)|done and dusted",
    "(?:no|not a) (?:problem|worries|bother|trouble)|not to worry|never mind(?! DAY)|do not worry",
    "(?:is|would|does|will|could|can) not (?:it|she|he|that)(?= [,.?]|$)|(?:believe it )?or not",
    "if (?:that|it|this) is not (?:too _(?: off| away)?|urgent|a bother|an emergency|inconvenient"
    "|any trouble)",
    "(?:unless s?he|if nobody)(?! was| were| had)(?: [a-z]+){1,7}(?= [,.?]|$)"
    "|take it or leave it|yes or no|or shall not i",
    "(?:would|will|is) not (?:be )?too (?:early|late|soon)(?= ,? ?(?:would|will|is) it)",
    "(?<=\\d )no (?:good|use)(?: to her| to him)?(?= [?])",
    "if (?:she|he|you) (?:do|does|would) not mind|if (?:she|he) (?:can|is happy to) wait",
    "(?:she |he |you )?(?:(?:do|does|will|would) not (?:need|have)|no need|need not)(?: to)?"
    " (?:bring|fast|do|ring|confirm)(?: _){0,3}",
    "(?:but |and )?do not (?:tell(?: _){1,2}|forget|be late)",
    "(?:but )?(?:it is )?not (?:ideal|great|the best|long|far)|(?:a )?bit of a wait|a long wait",
    "(?:i )?(?:do not know|am not sure|not sure) (?:if|whether) (?:that|it) "
    "(?:is any|suits|would suit|works|helps)",
    "(?:(?:i|we) (?:have|can|do) (?:got )?|there is )?"
    rf"(?:nothing|not (?:got |have |do |see |get |offer )?anything) (?:any )?{_SOONER}",
    rf"(?:i |we )?can not (?:do|(?:get|fit) {_HER} in) (?:it )?(?:any )?{_SOONER}",
    "before (?:it goes|it is gone|it is taken|(?:someone(?: else)?|WHO) [a-z]+s it(?: up)?)",
    "(?:but )?(?:you|she|he) (?:will|would) (?:have|need) to be quick",
    "(?:they|it) (?:will |do |are )?go(?:ing)? (?:fast|quick|quickly)",
    "sorry (?:to keep you(?: waiting)?|(?:for|about) (?:the wait|that|the delay)|to have kept you)",
    "(?:thanks|thank you) for (?:holding|waiting)",
    "(?:the |my |our |her |his )?(?:very )?last (?:one|appointment|slot) of the (?:day|PART)",
    "before (?:the week|DAY) is out|(?:3rd|2nd) time lucky",
    "it will not (?:be there|last|hang about)(?: for)? long|snap it up|going once",
    "(?:which|that|it) is not (?:too )?(?:far(?: off| away)?|long(?: to wait| off)?)"
    "|and STRAY only",
    r"(?<=\d )(?:(?:, )?you said(?= [?] DAY| so)|that says)|if i were you",
    "1st thing|last thing|(?:just |straight )?(?:after|before) lunch|(?:the )?new year",
    "(?:between|after|before) (?:christmas|easter)|after the (?:bank holiday|weekend)",
    "in place of (?:it|that)(?= [.?]|$)|(?:it is )?so far (?:ahead|off|away)",
    "(?:the )?last week of the month(?= , DAY)|(?<=want )to see if(?= named can| WHO can)",
    "(?<=confirm )whether(?= you)",
    "at the (?:moment|minute)|by the (?:looks?|look) of (?:it|things)|as it happens|to be honest",
)
IDIOMS = (
    (phrases("(TIME) [.](?= (?:is|has) (?:still )?(?:open|free|available|gone|taken))"), r"\1"),
    (phrases("i am (?:so |very |really |ever so )?sorry"), "sorry"),
    (_POLITE_NEGATIVES, ", how about"),
    (phrases(r"(?<=\d is )(?:no|not a) (?:problem|bother|trouble)"), "fine"),
    (phrases("the last of the (?:day|PART)"), "the latest"),
    (_SAYS_NOTHING, ""),
    (_NOTHING_WITH_THEM_UNTIL, r"\1 \2 has"),
    (_NOTHING_UNTIL, "there is"),
    (phrases("put (?!it )(_(?: _){0,4}) to (?:her|him)"), r"offer her \1"),
    (_FREED, "has available"),
    (phrases("(?:her|his) (?:own|usual|named) (?:doctor|gp) , (WHO) ,"), r"\1"),
    (phrases("(WHO) is back(?: from(?: [a-z]+){1,2})? and(?= has| can)"), r"\1"),
    (phrases("(?:that |which )?(?:comes|came|coming|showing|popped) up"), "available"),
    (phrases("(be (?:here|in|with us)|get here|(?:make|do) it) by(?= TIME)"), r"\1 at"),
    (phrases("(?:your|her|his|the|my) best (?:bet|offer)"), "the best"),
    (_WRONG_PAGE, ", correction ,"),
    (_ABOUT_THE_BOOKING, ""),
    (
        phrases(
            "(?<!her )(?<!his )(?<!your )last (?=one|appointment|slot)(one|appointment|slot)"
            "(?! was)"
        ),
        r"\1",
    ),
    (phrases("(?:anything|any ?time|any day|everything|(?<!at )all) but"), "anything except"),
    (phrases("i (?:said|say) (DAY|TIME)(?: ,)? (?:but )?i mean?t?"), r"\1 , i mean"),
    (phrases("(?:following (DAY)|(DAY) after)(?= , DAY)"), r"\1 \2"),
    (phrases("not this DAY (?:, )?but (?:the )?next"), "the week"),
    *MEANINGS_OF_NO,
)

"""Without a word of booking, a slot counts only among words as plain as these.

None of them can turn a day and time into something other than an Offer.
"""

from calls.spoken.marks import vocabulary

_GRAMMAR = """
    a an the this that those these it its is are be been being will would could can shall should may
    might do does doing has have got am i we she he her hers him his you your yours they them me us
    my our herself himself yourself there here at on in of for with to and or but so then now than
    as if unless however though yet how what which when where into over by from after before until
    around between past towards through across round along up down any anyone some something
    anything all one ones 1st 2nd 3rd either both another otherwise also too even more much such own
    else everything whole did like just only still again next coming same off about
"""
_OFFERING = """
    available availability free cancellation earliest soonest nearest closest quickest fastest
    latest opening slot slots space spaces gap spare spot room clear empty vacant unbooked left
    going showing shows sitting offer offering give gives giving fit fitting squeeze squeezed
    squeezing put pop pencil pencilled slotted stick add adding grab grabs takers hold save keep
    reserve book arrange set sort sorted get come go see seen take takes make makes manage managed
    try use want wants need needs able find found spotted suggest suggests suggesting brings means
    leaves counts classed send welcome appointment appointments appt consultation
    review follow routine double single standard normal regular usual extra extended access overflow
    pre bookable choice instead talking suit suits suited work works help helps sound sounds prefer
    fancy interest interested tempt tempted bet name requested together
"""
_PEOPLE_AND_PLACES = """
    doctor doctors gp dr duty female male senior partner
    partners team named new young surgery practice branch main site health centre hub building
    annexe wing floor ground upstairs downstairs consulting treatment reception waiting corridor
    door side front back lift stairs number mobile list diary system screen computer page
"""
_ABOUT_TIME = """
    date day time week month minute minutes hour hours moment early earlier late later soon sooner
    long longer short brief notice ahead start end top middle mid final half quarter ish sometime
    anytime sharp exactly precisely dot bang prompt straight lunchtime teatime christmas easter far
    way tight quick quicker currently presently while
"""
_MANNERS = """
    well right okay alright yes no please thanks thank lovely great fine good better best perfect
    brilliant super grand smashing fab ideal nice nicely bright sure sorry apologies afraid happy
    handy easier convenient acceptable suitable doable manageable possible correct friendly quiet
    popular unfortunately fortunately luckily happily thankfully sadly actually really rather quite
    very fairly pretty literally basically obviously apparently technically strictly absolutely
    completely totally definitely certainly probably possibly perhaps maybe anyway anyhow course
    honest mind bit little wee kind thing luck lucky problem hello hi cheers ta love dear darling
    sweetheart pet duck hen pal chuck flower bach mate madam sir let look looking looks loading
    scrolling clicking checking bear hang wait oops whoops think say tell mean meant know knows
    reckon guess expect suppose imagine hope hoping wonder wondered wondering seem seems appears
    listen shout
"""
PLAIN = vocabulary(_GRAMMAR + _OFFERING + _PEOPLE_AND_PLACES + _ABOUT_TIME + _MANNERS)

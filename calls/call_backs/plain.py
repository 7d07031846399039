"""Without a request to ring, a time counts only among words as plain as these."""

from calls.call_backs.words import GOOD
from speech.times.marks import vocabulary

PLAIN = vocabulary(
    f"""
    {GOOD.replace("|", " ")}
    add far a an the this that it is are be being will would could can shall should do does might
    may you me us at on in of for to and or but so then now next just only still again as if well
    right okay alright yes no please thanks thank good nice nicely sure sorry actually how what
    about around round any time anytime sometime some after from gone turned past onwards onward
    between ish say make let bet easier easiest suit suits suited work works sounds even earliest
    soonest much more really probably maybe perhaps possibly possible like prefer rather think
    suppose reckon instead later earlier sooner than back sharp exactly dot go somewhere roughly
    region mark tell want need give ample kindly treat fit fits doable easy quiet quietest safest
    safer safe favourite choose choice plump settle agreed quite very bit little wee straight
    shortly soon hopefully guess expect imagine believe dare happy glad preferably ideally with
    another least thereabouts all absolutely manage plenty enough coming early handier by both same
    chance there here once when hang wait top extra further full whole find whatever eh have aim
    keep landline mobile tops yet day free new chat our properly talk speak until must wish nearer
    closer towards side way thing anyway definitely certainly indeed bye cheerio goodbye love dear
    dearie pet petal duck ducky hen son lass lassie lad laddie bach cariad chuck flower darling
    sweetheart pal mate lover hinny my cheers ta miss doctor young man lady
    """
)

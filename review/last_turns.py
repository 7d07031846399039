"""An item whose call ended while we were listening is not trusted until a loss is ruled out."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from calls.models import Call
from checkin.models import CheckIn
from practice.errors import NotAllowed
from practice.prepared import prepared
from review.models import ReviewItem, Standing

LastTurn = Call.LastTurn
_WHY_WAIT: dict[str, str] = {
    LastTurn.IN_DOUBT: "The call ended while HoldFor was listening. It is checking that no words "
    "were lost, which takes about 15 minutes.",
    LastTurn.UNCHECKED: "The call ended while HoldFor was listening, and it could not check "
    "whether any words were lost.",
}


@prepared
def _last_turns(checkin_id: int) -> QuerySet[Call, str]:
    return Call.objects.filter(checkins=checkin_id).values_list("last_turn", flat=True)


def last_turn_of(checkin: CheckIn) -> Call.LastTurn:
    """Across its calls, the least settled."""
    found = _last_turns(checkin.pk)
    return next((LastTurn(each) for each in _WHY_WAIT if each in found), LastTurn.KNOWN)


def standing_if_nothing_raised(checkin: CheckIn) -> Standing:
    return {
        LastTurn.KNOWN: Standing.NOTHING_RAISED,
        LastTurn.IN_DOUBT: Standing.CHECKING,
        LastTurn.UNCHECKED: Standing.TO_READ,
    }[last_turn_of(checkin)]


def why_in_doubt(item: ReviewItem) -> str:
    return "" if item.risk_accepted_by_id else _WHY_WAIT.get(last_turn_of(item.checkin), "")


def check_is_whole(item: ReviewItem) -> None:
    if why := why_in_doubt(item):
        raise NotAllowed(why)


def checked_items() -> QuerySet[ReviewItem]:
    """Those whose check is over. One that found words is written again, and is not among them."""
    busy = Call.objects.filter(
        Q(last_turn=LastTurn.IN_DOUBT) | Q(needs_reading=True), checkins=OuterRef("checkin")
    )
    return ReviewItem.objects.filter(
        ~Exists(busy), standing=Standing.CHECKING, checkin__needs_review=False
    )

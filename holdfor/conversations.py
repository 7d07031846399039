"""Which dialogue each kind of call runs."""

from calls import setup_test_call
from calls.conversation import Conversation
from calls.models import Call
from checkin import conversation as checkin
from rebooking import conversation as rebooking

CONVERSATIONS: dict[str, Conversation] = {
    Call.Kind.CHECKIN: checkin,
    Call.Kind.REBOOKING: rebooking,
    Call.Kind.TEST: setup_test_call,
}

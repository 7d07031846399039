"""What each part of the Rebooking Call's dialogue is given, and what it gives back."""

from dataclasses import dataclass, field
from datetime import date

from calls.dialogue import Heard, PromiseMade
from rebooking.brief import Brief
from rebooking.dialogue.state import Ending, State
from rebooking.hearing.line import LineHeard
from rebooking.hearing.offers import OfferMatch


@dataclass(frozen=True, slots=True)
class ReceptionTurn:
    brief: Brief
    state: State
    heard: Heard
    line: LineHeard

    @property
    def today(self) -> date:
        return self.heard.now.date()


@dataclass(frozen=True, slots=True)
class OfferHeard:
    turn: int
    match: OfferMatch
    accepted: bool
    replaces_turn: int | None  # the incomplete Offer that this one completes


@dataclass(slots=True)
class Response:
    """With nothing set, HoldFor listens in silence."""

    say: list[str] = field(default_factory=list)  # names of wordings
    digits: str = ""
    hang_up: bool = False
    offer: OfferHeard | None = None
    promise: PromiseMade | None = None
    note: str = ""


def end_call(state: State, ending: Ending, *say: str) -> Response:
    state.ending = ending
    return Response(list(say), hang_up=True)

"""Offers at the desk: accepting, refusing, and holding reception to what was accepted."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from rebooking.brief import Brief
from rebooking.dialogue.state import State
from rebooking.dialogue.steps import OfferHeard, ReceptionTurn, Response, end_call
from rebooking.hearing.line import Act, LineCue, LineHeard
from rebooking.hearing.name_and_birth import without_birth
from rebooking.hearing.offers import OfferMatch, contradicts, match_offer, mentions_slot
from rebooking.hearing.offers.remarks import desk_clauses

# A bare "yes" or "no" is about the booking only straight after one of these.
_READ_BACKS = frozenset({"accept", "read_back", "thanks"})
MOST_ASKINGS = 2  # for one missing part


def was_read_back(said: Sequence[str]) -> bool:
    """Whether the last of these lines, her own words aside, put the accepted slot to reception."""
    return not _READ_BACKS.isdisjoint([name for name in said if name != "carried_words"][-1:])


def let_go(state: State) -> None:
    state.binding = state.binding_turn = None
    state.confirmed = state.disputed = False


def weigh(turn: ReceptionTurn) -> Response | None:
    """Answer whatever the turn says about a slot, if it says anything."""
    state, line = turn.state, turn.line
    slot = state.slot
    if slot and not (state.disputed or state.part_offer):
        if not names_another(line, slot, turn.today, turn.brief):
            return _settle(turn)
        state.confirmed = False
        state.disputed = line.has(Act.CONFIRMS) or not line.has(LineCue.ALTERNATIVE)
        if line.has(Act.CONFIRMS):
            return Response(["disputed"])
        return _take(turn) or Response([prompt(state)])
    move = _take(turn)
    if slot and state.disputed and not move and _restates(turn, slot):
        state.disputed = False
        return Response(["read_back"])
    if line.has(Act.CONFIRMS) and not (move and move.offer and move.offer.accepted):
        state.disputed = True
        return move or Response(["disputed" if slot else "ask_offer.nothing_agreed"])
    return move


def prompt(state: State) -> str:
    """The line that brings the talk back to scheduling."""
    if state.part_offer:
        again = state.parts_asked[-2:] == ["time", "time"]
        return f"ask_missing.{state.parts_asked[-1]}{'.again' * again}"
    if not state.binding:
        return "ask_offer"
    if state.disputed:
        return "disputed"
    return "thanks" if state.confirmed else "read_back"


def ask_again(state: State) -> Response:
    """The turn did not give the part that was asked for."""
    return _ask_for(state, state.parts_asked[-1])


def _ask_for(state: State, part: str) -> Response:
    if state.parts_asked.count(part) >= MOST_ASKINGS:
        return end_call(state, "no_set_time" if part == "time" else "part_missing", "hand_over")
    state.parts_asked.append(part)
    return Response([prompt(state)])


def hear_offer(turn: ReceptionTurn) -> OfferHeard | None:
    """The Offer in this turn, alone or as the rest of an incomplete one. Nothing is accepted."""
    state, text = turn.state, turn.line.slot_words
    alone = _match(turn, [text])
    if state.part_offer and not turn.line.has(Act.WITHDRAWS):
        known, joined = _match(turn, state.part_offer), _match(turn, [*state.part_offer, text])
        same_slot = known.day in (None, joined.day) and known.time in (None, joined.time)
        if same_slot and (alone.offered or joined != known):
            return OfferHeard(turn.heard.turn, joined, False, state.part_offer_turn)
    return OfferHeard(turn.heard.turn, alone, False, None) if alone.offered else None


def names_another(line: LineHeard, slot: datetime, today: date, brief: Brief) -> bool:
    """Whether the turn names a day, time, mode or clinician other than those accepted."""
    text = without_birth(line.live, brief.date_of_birth)
    if line.has(Act.WAIT) and not line.has(Act.OFFERS):
        text = text.replace("today", "")  # "the computer is slow today"
    return contradicts(text, slot.date(), slot.time(), today, brief.envelope)


def forget_part_offer(state: State) -> None:
    state.part_offer, state.part_offer_turn, state.parts_asked = [], None, []


def _restates(turn: ReceptionTurn, slot: datetime) -> bool:
    """Whether the turn gives both the day and the time that were accepted, and nothing else."""
    clauses = desk_clauses(turn.line.live, "")
    whole = any(clause.days for clause in clauses) and any(clause.clocks for clause in clauses)
    return whole and not names_another(turn.line, slot, turn.today, turn.brief)


def _match(turn: ReceptionTurn, texts: list[str]) -> OfferMatch:
    brief, now = turn.brief, turn.heard.now
    return match_offer(texts, brief.envelope, turn.today, brief.practice_hours, now.time())


def _settle(turn: ReceptionTurn) -> Response | None:
    """The turn agrees with the Binding Acceptance. Does it say that it is booked?"""
    state, line = turn.state, turn.line
    agreed = line.has(LineCue.YES) and was_read_back(state.said)
    if state.confirmed:
        return None
    if line.has(Act.CONFIRMS) or agreed:
        state.confirmed = True
        return Response(["thanks"])
    asks_again = line.has(LineCue.CHECKS) or (mentions_slot(line.live) and not line.has(Act.WAIT))
    return Response(["read_back"]) if asks_again else None


def _take(turn: ReceptionTurn) -> Response | None:
    state = turn.state
    offer = hear_offer(turn)
    if offer is None:
        return None
    match = offer.match
    if turn.line.has(Act.WAIT) and match.time is None and offer.replaces_turn is None:
        return None  # "let me look at Tuesday"
    if offer.replaces_turn is None:
        forget_part_offer(state)
    if match.missing:
        if state.parts_asked.count(match.missing) < MOST_ASKINGS:
            state.part_offer.append(turn.line.slot_words)
            state.part_offer_turn = offer.turn
        return replace(_ask_for(state, match.missing), offer=offer)
    forget_part_offer(state)
    if match.verdict == "inside" and match.day and match.time:
        let_go(state)
        state.binding = f"{datetime.combine(match.day, match.time):%Y-%m-%dT%H:%M}"
        state.binding_turn, state.ever_accepted, state.ending = offer.turn, True, None
        return Response(["accept"], offer=OfferHeard(offer.turn, match, True, offer.replaces_turn))
    if match.several:
        return Response(["ask_offer.one_at_a_time"], offer=offer)
    refusal = "refuse" if match.verdict == "outside" else "refuse.unclear"
    return Response([refusal, prompt(state)], offer=offer)

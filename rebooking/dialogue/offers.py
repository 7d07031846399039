"""Offers at the desk: asking, checking, accepting, and holding reception to what was accepted."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from rebooking.brief import Brief
from rebooking.dialogue.state import State
from rebooking.dialogue.steps import OfferHeard, ReceptionTurn, Response, end_call
from rebooking.hearing.line import Act, LineCue, LineHeard
from rebooking.hearing.name_and_birth import without_birth, without_name
from rebooking.hearing.offers import OfferMatch, Reason, match_offer
from rebooking.hearing.offers.about_a_slot import (
    contradicts,
    denies,
    is_plain_yes,
    names_day_and_time,
)
from rebooking.hearing.offers.attendance import named_in
from rebooking.hearing.offers.clauses import mentions_slot

# A bare "yes" or "no" is about the booking only straight after one of these.
_READ_BACKS = frozenset({"accept", "read_back", "thanks"})
MOST_ASKINGS = 2  # for one missing part, or one check


def was_read_back(said: Sequence[str]) -> bool:
    """Whether the last of these lines, her own words aside, put the accepted slot to reception."""
    return not _READ_BACKS.isdisjoint([name for name in said if name != "carried_words"][-1:])


def drop_binding(state: State) -> None:
    state.binding = state.binding_turn = None
    state.confirmed = state.disputed = False
    state.slot_words = []


def forget_open_offer(state: State) -> None:
    state.part_offer, state.part_offer_turn, state.parts_asked = [], None, []
    state.checking = None


def answer_about_slots(turn: ReceptionTurn) -> Response | None:
    """Answer whatever the turn says about a slot, if it says anything."""
    state, text = turn.state, turn.line.slot_words
    response = _after_check(turn, state.slot_in_check) if state.slot_in_check else _answer(turn)
    of_another_slot = state.part_offer or (response and response.offer)
    if (
        state.binding
        and not of_another_slot
        and text not in state.slot_words
        and any(named_in([text]))
    ):
        state.slot_words.append(text)
    if mentions_slot(text) and not state.part_offer:
        state.named_before = text
    return response


def prompt(state: State) -> str:
    """The line that brings the talk back to scheduling."""
    if state.part_offer:
        part = state.parts_asked[-1]
        again = ".again" if state.parts_asked[-2:] in (["time"] * 2, ["check"] * 2) else ""
        return f"check{again}" if state.checking else f"ask_missing.{part}{again}"
    if not state.binding:
        return "ask_offer"
    if state.disputed:
        return "disputed"
    return "thanks" if state.confirmed else "read_back"


def ask_again(state: State) -> Response:
    """The turn did not answer what was asked about the open Offer."""
    return _ask_for(state, state.parts_asked[-1])


def ask_for_a_set_time(turn: ReceptionTurn) -> Response:
    """Reception has said that there is none, which counts as one asking."""
    state = turn.state
    if state.checking or not state.part_offer:
        forget_open_offer(state)
        state.part_offer, state.parts_asked = [turn.line.live], ["time"]
    return _ask_for(state, "time")


def hear_offer(turn: ReceptionTurn) -> OfferHeard | None:
    """The Offer in this turn, alone or as the rest of an incomplete one. Nothing is accepted."""
    state, text = turn.state, turn.line.slot_words
    alone = _match(turn, [text])
    if state.part_offer and not (state.checking or turn.line.has(Act.WITHDRAWS)):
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
    return contradicts(text, slot, today, brief.envelope)


def agrees_it_is_free(line: LineHeard, slot: datetime, today: date, brief: Brief) -> bool:
    """Whether the turn is a plain yes to `check`."""
    return is_plain_yes(without_name(line.slot_words, brief)) and not (
        line.has(Act.WITHDRAWS, LineCue.HAS_ONE) or names_another(line, slot, today, brief)
    )


def _answer(turn: ReceptionTurn) -> Response | None:
    state, line = turn.state, turn.line
    slot = state.slot
    if slot and not (state.disputed or state.part_offer):
        if not names_another(line, slot, turn.today, turn.brief):
            return _hear_confirmation(turn)
        state.confirmed = False
        if line.has(LineCue.OPENS_WITH_BOOKED) and not (line.has(Act.OFFERS) or hear_offer(turn)):
            return Response(["read_back"])  # "Booked, and she's due a flu jab in October."
        state.disputed = line.has(Act.CONFIRMS) or not line.has(LineCue.ALTERNATIVE)
        if line.has(Act.CONFIRMS):
            return Response(["disputed"])
        return _answer_offer(turn) or Response([prompt(state)])
    response = _answer_offer(turn)
    restated = slot and state.disputed and not response and names_day_and_time(line.live)
    if slot and restated and not names_another(line, slot, turn.today, turn.brief):
        state.disputed = False
        return Response(["read_back"])
    if line.has(Act.CONFIRMS) and not (response and response.offer and response.offer.accepted):
        state.disputed = True
        return response or Response(["disputed" if slot else "ask_offer.nothing_agreed"])
    return response


def _after_check(turn: ReceptionTurn, slot: datetime) -> Response | None:
    """A plain yes accepts the slot that was checked, and nothing else does."""
    state, line = turn.state, turn.line
    if agrees_it_is_free(line, slot, turn.today, turn.brief):
        match, named_in_turn = (
            OfferMatch(Reason.FITS, slot.date(), slot.time()),
            state.part_offer_turn,
        )
        return _accept(turn, OfferHeard(named_in_turn or 0, match, True, named_in_turn), slot)
    offer = hear_offer(turn)
    if offer and names_another(line, slot, turn.today, turn.brief):
        state.named_before = state.part_offer[0]  # "No, ten past" keeps the day
        forget_open_offer(state)
        return _answer(turn)
    state.disputed |= line.has(Act.CONFIRMS)
    if denies(line.slot_words) or line.has(Act.WITHDRAWS):
        forget_open_offer(state)
        return None if line.has(Act.WAIT, Act.NO_SLOTS) else Response([prompt(state)])
    if line.has(Act.WAIT, Act.NO_SLOTS, LineCue.QUESTION, LineCue.REPEAT) and not offer:
        return None
    return ask_again(state)


def _match(turn: ReceptionTurn, texts: list[str]) -> OfferMatch:
    brief, now, earlier = turn.brief, turn.heard.now, turn.state.named_before
    return match_offer(texts, brief.envelope, turn.today, brief.practice_hours, now.time(), earlier)


def _hear_confirmation(turn: ReceptionTurn) -> Response | None:
    """The turn agrees with the Binding Acceptance. Does it say that it is booked?"""
    state, line = turn.state, turn.line
    if state.confirmed:
        return None
    agrees = line.has(LineCue.YES) and was_read_back(state.said)
    if state.said[-1:] == ["read_back"] and line.has(LineCue.OPENS_WITH_YES):
        agrees |= not line.has(Act.WAIT, Act.RING_BACK, LineCue.HEDGE, LineCue.QUESTION)
    if agrees or line.has(Act.CONFIRMS):
        state.confirmed = True
        return Response(["thanks"])
    asks_again = line.has(LineCue.CHECKS, LineCue.OPENS_WITH_BOOKED) or (
        mentions_slot(line.live) and not line.has(Act.WAIT)
    )
    return Response(["read_back"]) if asks_again else None


def _answer_offer(turn: ReceptionTurn) -> Response | None:
    state = turn.state
    offer = hear_offer(turn)
    if offer is None:
        return None
    match = offer.match
    timeless = match.time is None and not names_day_and_time(turn.line.slot_words)
    if turn.line.has(Act.WAIT) and timeless and offer.replaces_turn is None:
        return None  # "let me look at Tuesday"
    if offer.replaces_turn is None:
        forget_open_offer(state)
    if match.verdict == "inside" and match.slot:
        return _accept(turn, replace(offer, accepted=True), match.slot)
    if part := match.reason.asks:
        if state.parts_asked.count(part) < MOST_ASKINGS:
            state.part_offer.append(turn.line.slot_words)
            state.part_offer_turn = offer.turn
        if part == "check" and match.slot:
            state.checking = match.slot.isoformat(timespec="minutes")
        return replace(_ask_for(state, part), offer=offer)
    forget_open_offer(state)
    if match.reason is Reason.SEVERAL:
        return Response(["ask_offer.one_at_a_time"], offer=offer)
    refusal = "refuse" if match.verdict == "outside" else "refuse.unclear"
    return Response([refusal, prompt(state)], offer=offer)


def _ask_for(state: State, part: str) -> Response:
    if state.parts_asked.count(part) < MOST_ASKINGS:
        state.parts_asked.append(part)
        return Response([prompt(state)])
    if part == "check":
        forget_open_offer(state)
        return Response(["refuse.unclear", prompt(state)])
    return end_call(state, "no_set_time" if part == "time" else "part_missing", "hand_over")


def _accept(turn: ReceptionTurn, offer: OfferHeard, slot: datetime) -> Response:
    state = turn.state
    drop_binding(state)
    # A time alone was put with the day of the turn before, which may also say who it is with.
    said = [*state.part_offer, turn.line.slot_words]
    state.slot_words = said if names_day_and_time(*said) else [state.named_before, *said]
    forget_open_offer(state)
    state.binding = slot.isoformat(timespec="minutes")
    state.binding_turn, state.ever_accepted, state.ending = offer.turn, True, None
    return Response(["accept"], offer=offer)

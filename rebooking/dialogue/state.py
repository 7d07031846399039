"""What a Rebooking Call remembers between turns, and what it would come to if it ended now."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from rebooking.brief import say_slot

Ending = Literal[
    "closed",
    "wrong_number",
    "lost_in_menus",
    "hold_limit",
    "release_ended",
    "declined",
    "no_slots",
    "ring_back",
    "rings_patient",
    "has_one",
    "triage",
    "no_set_time",
    "part_missing",
    "stalled",
]


@dataclass
class State:
    phase: Literal["holding", "talking"] = "holding"
    reached_person: bool = False
    ending: Ending | None = None
    ending_words: str = ""  # what reception said that led to it

    heard_at: int = 0  # Unix time of the last turn
    held_seconds: int = 0
    keys_pressed: int = 0
    menu_so_far: str = ""  # the pieces of a menu that has had no key yet
    hellos: int = 0
    among_recordings: bool = False  # this hold has played one
    transferred: bool = False

    surely_a_person: bool = False  # has given a name, offered help, or answered
    desk_turns: int = 0
    stumbles: int = 0  # turns in a row that were silent or made no sense
    repeats: int = 0  # turns in a row that got the same request for an Offer
    asked_to_wait: bool = False
    said: list[str] = field(default_factory=list)  # wordings that the next turn will answer
    words_said: bool = False
    asked_when: bool = False

    named_before: str = ""  # reception's last words to name a day or a time
    # An Offer that lacks a part or a check: its turns, the place of the last, and what was asked.
    part_offer: list[str] = field(default_factory=list)
    part_offer_turn: int | None = None
    parts_asked: list[str] = field(default_factory=list)
    checking: str | None = None  # the slot that `check` asked about

    binding: str | None = None  # "2027-03-17T09:10"
    binding_turn: int | None = None
    slot_words: list[str] = field(default_factory=list)  # reception's turns about that slot
    ever_accepted: bool = False
    confirmed: bool = False
    disputed: bool = False  # reception spoke of a booking that is not the Binding Acceptance

    @property
    def at_desk(self) -> bool:
        """Whether the next words will be a person's reply."""
        return self.surely_a_person and self.phase == "talking" and not self.asked_to_wait

    @property
    def slot(self) -> datetime | None:
        return datetime.fromisoformat(self.binding) if self.binding else None

    @property
    def slot_in_check(self) -> datetime | None:
        return datetime.fromisoformat(self.checking) if self.checking else None


_NOT_REACHED = {
    "closed": "The booking line said that it was closed.",
    "wrong_number": "The number did not reach the booking line. Check it in the settings.",
    "lost_in_menus": "The menus led to no queue. Set the booking line's keys in the settings.",
    "hold_limit": "Nobody answered within the hold limit.",
    "release_ended": "The Release ended before anybody answered.",
}
_UNFINISHED = {
    "closed": "The call was put through to a closed line.",
    "wrong_number": "The call was put through to somewhere other than reception.",
    "lost_in_menus": "The call was put through to menus that led nowhere.",
    "hold_limit": "Reception put the call on hold and did not come back.",
    "release_ended": "The Release ended during the call.",
    "declined": "Reception would not book through an automated call.",
    "no_slots": "Reception had nothing to offer inside the Envelope.",
    "ring_back": "Reception asked to be rung back.",
    "rings_patient": "Reception booked nothing, and spoke of ringing the patient or of a list.",
    "has_one": "Reception said that the patient already has an appointment.",
    "triage": "Reception said that requests go through triage or a form.",
    "no_set_time": "Reception could give no set time.",
    "part_missing": "Reception named a slot, but not enough of it to be sure that it fits.",
    "stalled": "HoldFor could not follow reception, and ended the call.",
}


def outcome(state: State) -> tuple[str, str]:
    """The outcome if the call ended now, and the reason for staff."""
    slot, ending = state.slot, state.ending
    if slot and state.confirmed and ending not in ("release_ended", "has_one"):
        return "booked", f"Reception confirmed {say_slot(slot)}."
    if not (state.reached_person or state.ever_accepted):
        return "not_reached", _NOT_REACHED.get(ending or "", "The call ended before anybody spoke.")
    reason = " ".join(filter(None, [_UNFINISHED.get(ending or ""), _what_may_be_booked(state)]))
    if not (slot or state.disputed):
        if ending == "no_slots":
            return "no_slots", reason
        if ending in ("declined", "triage") and not state.ever_accepted:
            return "reception_declined", reason
    return "needs_review", reason or "The call ended before an appointment was agreed."


def _what_may_be_booked(state: State) -> str:
    """What may have been left in the appointment book."""
    if state.slot:
        accepted = f"HoldFor accepted {say_slot(state.slot)}"
        if state.disputed:
            found = f"{accepted}, but reception then named something else."
        elif state.confirmed:
            found = f"{accepted}, and reception confirmed it."
        else:
            found = f"{accepted}, but reception did not confirm it."
    elif state.disputed:
        found = "Reception spoke of a booking that HoldFor had not accepted."
    elif state.ever_accepted:
        found = "Reception withdrew the slot that HoldFor had accepted."
    else:
        return ""
    return f"{found} Check the appointment book."

"""The forms on a Check-in's page."""

import re
from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.text import Truncator

from board.widgets import COMING_DAYS, chosen_day, note_field, time_field
from calls.models import Turn
from review.bookings import FURTHEST_AHEAD
from review.envelope import Envelope, Slot
from review.flag_outcomes import FollowUp
from review.models import Booking, Release, StaffCall, TurnedOut


def _radios(label: str, choices: Any, missing: str, **options: Any) -> forms.ChoiceField:
    errors = dict.fromkeys(("required", "invalid_choice"), missing)
    return forms.ChoiceField(
        label=label, choices=choices, widget=forms.RadioSelect, error_messages=errors, **options
    )


class ReleaseForm(forms.Form):
    """Her words are chosen by their places, so nothing typed can ever be among them."""

    earliest = chosen_day("First day", COMING_DAYS)
    latest = chosen_day("Last day", COMING_DAYS)
    time_of_day = _radios(
        "Time of day", Release.time_of_day.field.choices, "Select the time of day."
    )
    mode = _radios(
        "Kind of appointment", Release.mode.field.choices, "Select the kind of appointment."
    )
    clinician = forms.CharField(label="Clinician (optional)", required=False, max_length=60)

    def __init__(self, carried: str, **options: Any) -> None:
        super().__init__(**options)
        self.carried = carried
        self._words = list(re.finditer(r"\S+", carried))
        self.fields["words"] = forms.TypedMultipleChoiceField(
            label="Words to pass on",
            help_text="Select the first word and the last.",
            required=False,
            coerce=int,
            choices=[(place, word[0]) for place, word in enumerate(self._words)],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": "Choose only from the patient's own words."},
        )

    @property
    def envelope(self) -> Envelope:
        names = ("earliest", "latest", "time_of_day", "mode", "clinician")
        return Envelope(**{name: self.cleaned_data[name] for name in names})

    @property
    def chosen_words(self) -> str:
        places = self.cleaned_data["words"]
        if not places:
            return ""
        return self.carried[self._words[min(places)].start() : self._words[max(places)].end()]


class BookingForm(forms.Form):
    """An appointment as the book shows it."""

    prefix = "booking"
    day = chosen_day("Day", range(-31, FURTHEST_AHEAD.days))
    time = time_field("Time")
    mode = _radios(
        "Kind of appointment", Booking.Mode, "Select whether it is in person or by telephone."
    )
    clinician = forms.CharField(label="With (optional)", required=False, max_length=100)
    place = forms.CharField(
        label="Where, if not at the surgery (optional)", required=False, max_length=100
    )

    @classmethod
    def showing(cls, slot: Slot | Booking | None) -> "BookingForm":
        initial = {name: getattr(slot, name, "") for name in ("mode", "clinician", "place")}
        if slot and slot.starts_at:
            local = timezone.localtime(slot.starts_at)
            initial |= {"day": local.date(), "time": local.time()}
        return cls(initial=initial)

    @property
    def slot(self) -> Slot:
        sent = self.cleaned_data
        starts_at = datetime.combine(sent["day"], sent["time"], timezone.get_current_timezone())
        return Slot(starts_at, sent["mode"], sent["clinician"], sent["place"])


class RingForm(forms.Form):
    result = _radios("What came of it?", StaffCall.Result, "Select what came of your call.")
    clinician = forms.CharField(
        label="Which clinician has it?",
        help_text="Needed if you passed it on. Alerts stop once one is named.",
        required=False,
        max_length=100,
    )
    note = note_field("Note (optional)", 1000)


class FlagForm(RingForm):
    """Everything that a flag needs. It asks only for what is still to be settled."""

    NOT_KNOWN = "not_known"
    ring_again = _radios(
        "May HoldFor ring them again?",
        [("yes", "Yes"), ("no", "No, keep the Call Block")],
        "Select whether HoldFor may ring them again.",
        help_text="A Call Block stops all of HoldFor's calls to them and for them.",
        required=False,
    )
    turned_out = _radios(
        "What did it turn out to be?",
        [*TurnedOut.choices, (NOT_KNOWN, "Not known yet, so keep it open")],
        "Select what it turned out to be.",
        required=False,
    )
    field_order = ["result", "clinician", "ring_again", "turned_out", "note"]

    def __init__(self, *, rung: bool, blocked: bool, has_died: bool, **options: Any) -> None:
        super().__init__(**options)
        if rung:
            self.fields["result"].required = False
            self.fields["result"].label = "If you rang again, what came of it?"
        if not blocked:
            del self.fields["ring_again"]
        if has_died:
            del self.fields["turned_out"]

    def clean(self) -> None:
        sent = self.cleaned_data
        if not sent.get("result") and (sent.get("note") or sent.get("clinician")):
            self._require("result")
        if sent.get("result") != StaffCall.Result.NO_ANSWER or sent.get("clinician"):
            self._require("ring_again")
            self._require("turned_out")

    def _require(self, name: str) -> None:
        if name in self.cleaned_data and not self.cleaned_data[name]:
            self.add_error(name, self.fields[name].error_messages["required"])

    @property
    def follow_up(self) -> FollowUp:
        sent = self.cleaned_data
        turned_out = sent.get("turned_out", "")
        return FollowUp(
            sent["result"],
            sent["clinician"],
            sent["note"],
            may_ring_again=sent.get("ring_again") == "yes",
            turned_out="" if turned_out == self.NOT_KNOWN else turned_out,
        )


class MissedFlagForm(forms.Form):
    prefix = "missed"

    def __init__(self, turns: list[Turn], groups: dict[str, str], **options: Any) -> None:
        super().__init__(**options)
        self._turns = {str(turn.pk): turn for turn in turns}
        quotes = [(pk, f"“{Truncator(turn.text).chars(90)}”") for pk, turn in self._turns.items()]
        self.fields["turn"] = _radios(
            "Which words?",
            [*quotes, ("none", "None in particular")],
            "Select the words that should have been flagged.",
        )
        self.fields["group"] = forms.ChoiceField(
            label="Kind of red flag (optional)",
            choices=[("", "None of these"), *groups.items()],
            required=False,
        )
        self.fields["note"] = note_field("Why (optional)", 500)

    @property
    def turn(self) -> Turn | None:
        return self._turns.get(self.cleaned_data["turn"])

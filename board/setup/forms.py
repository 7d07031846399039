"""One form for each step of the checklist. Each saves through one function of the rules."""

from typing import Any

from django import forms
from django.core.validators import URLValidator

from board.edit_form import EditForm
from board.setup.fields import LineField, PhoneField, email_field, number_field, time_field
from board.widgets import day_field
from calls.account import change_account
from checkin import advance_text
from checkin.scheduling.practice_changes import change_details, change_hours
from practice.models import Practice, Staff
from practice.settings_changes import change_settings


class SettingsForm(EditForm):
    """Its fields are named for the Practice's."""

    title: str
    template = "board/setup/step.html"

    def __init__(self, practice: Practice, data: Any) -> None:
        initial = {
            name: getattr(practice, name) for name in self.base_fields if hasattr(practice, name)
        }
        super().__init__(data, initial=initial)
        self.practice = practice

    def save(self, by: Staff) -> str:
        """Gives what to tell them."""
        change_settings(self.cleaned_data, by=by)
        return "Saved."


class PracticeForm(SettingsForm):
    title = "The Practice"

    name = LineField(
        label="Name",
        help_text="As patients know it. HoldFor says it on every call.",
        max_length=100,
        error_messages={"required": "Enter the Practice's name."},
    )
    public_number = PhoneField(
        "The Practice's phone number", "Anyone who rings HoldFor back is put through to it."
    )
    nation = forms.ChoiceField(
        label="Nation",
        help_text="HoldFor places no calls on its bank holidays.",
        choices=Practice.Nation,
        widget=forms.RadioSelect,
        error_messages={"required": "Choose the Practice's nation."},
    )
    urgent_advice = LineField(
        label="Who to ring for urgent advice",
        help_text="It completes “If you need medical help or advice, ring …”. Leave it empty for "
        "111. Northern Ireland has no 111, so write something like “the surgery, or out of hours "
        "01632 960123”.",
        max_length=120,
        required=False,
    )
    clinician = LineField(
        label="Clinician who has signed off a change to the name or the urgent advice",
        help_text="Needed only if you change one, because both are part of the Safety Line.",
        max_length=100,
        required=False,
    )

    def __init__(self, practice: Practice, data: Any) -> None:
        super().__init__(practice, data)
        if not practice.public_number:  # the first visit: England must not be assumed
            self.initial = {**self.initial, "nation": ""}
        if not practice.signed_off_at:
            del self.fields["clinician"]

    def save(self, by: Staff) -> str:
        values = dict(self.cleaned_data)
        clinician = values.pop("clinician", "")
        change_details(values, by=by, clinician=clinician)
        is_spoken = not {"name", "urgent_advice"}.isdisjoint(self.changed_data)
        if is_spoken and self.practice.fallback_url:
            return (
                "Saved. The fallback message has changed too: copy it again from the Twilio step."
            )
        return "Saved."


class HoursForm(SettingsForm):
    title = "Hours and the daily limit"

    opens_at = time_field("The Practice opens", help_text="Monday to Friday.")
    closes_at = time_field("The Practice closes")
    calling_starts_at = time_field("Check-in Calls start")
    calling_ends_at = time_field(
        "Check-in Calls end", help_text="Leave time for someone to act on a flag the same day."
    )
    checkins_at_once = number_field("Check-in Calls at once", "", 1, 50)
    daily_limit = number_field(
        "Most patients to ring in a day (optional)",
        "Those whose medication changed come first, then the oldest. The rest are named in "
        "Needs You.",
        1,
        10_000,
        required=False,
    )

    def save(self, by: Staff) -> str:
        change_hours(self.cleaned_data, by=by)
        return "Saved."


class BookingLineForm(SettingsForm):
    title = "The booking line"

    booking_line = PhoneField("The number that patients ring to book")
    booking_direct_number = PhoneField(
        "A direct number for reception (optional)",
        "HoldFor rings this instead, and so skips the menu.",
        required=False,
    )
    booking_keys = forms.RegexField(
        r"\A[0-9*#]{1,8}\Z",
        label="Keys to press (optional)",
        help_text="One for each menu in turn, such as 21. Without them, HoldFor listens for "
        "the appointments option.",
        required=False,
        strip=True,
        widget=forms.TextInput({"size": 8}),
        error_messages={"invalid": "Enter up to 8 keys, with nothing between them."},
    )
    booking_opens_at = time_field("The line opens")
    booking_closes_at = time_field("The line closes")
    hold_limit_minutes = number_field(
        "Longest wait on hold, in minutes", "After this, a person takes the booking over.", 5, 180
    )
    rebookings_at_once = number_field(
        "Rebooking Calls at once", "Each takes a place in the queue beside your patients.", 1, 5
    )


class ContactsForm(SettingsForm):
    title = "Duty contacts"

    duty_phone = PhoneField(
        "Duty contact's mobile", "Sent a text as soon as a flag is urgent.", mobile=True
    )
    duty_email = email_field("Duty contact's email")
    second_phone = PhoneField(
        "Second contact's mobile", "Told if nobody has rung the patient after that.", mobile=True
    )
    second_email = email_field("Second contact's email")


class ReachingPatientsForm(SettingsForm):
    title = "Texts, and putting patients through"

    staffed_number = PhoneField(
        "A staffed number (optional)",
        "In opening hours, a patient who asks for a person is put through to it. Choose one that "
        "a person answers within 30 seconds, with no menu or voicemail. Without one, the patient "
        "is told that someone will ring.",
        required=False,
    )
    sends_advance_text = forms.BooleanField(
        label="Text patients on the morning of their call", required=False
    )

    def __init__(self, practice: Practice, data: Any) -> None:
        super().__init__(practice, data)
        text = advance_text.wording(practice, practice.calling_starts_at)
        self.fields["sends_advance_text"].help_text = f"It goes to mobiles: “{text}”"


class TwilioForm(SettingsForm):
    title = "Twilio"
    template = "board/setup/twilio.html"

    twilio_account_sid = forms.RegexField(
        r"\AAC[0-9a-fA-F]{32}\Z",
        label="Account SID",
        strip=True,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
        error_messages=dict.fromkeys(
            ("required", "invalid"), "Enter the account SID: AC and 32 more characters."
        ),
    )
    twilio_auth_token = forms.RegexField(
        r"\A[!-~]{16,64}\Z",
        label="Auth token",
        strip=True,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        error_messages=dict.fromkeys(("required", "invalid"), "Enter the whole auth token."),
    )
    token_was_typed = forms.BooleanField(required=False, widget=forms.HiddenInput)
    twilio_in_ireland = forms.BooleanField(
        label="Use Twilio's Ireland region (IE1)",
        help_text="It has an auth token of its own.",
        required=False,
    )
    twilio_number = PhoneField("Twilio number", "Patients see it when HoldFor rings.")
    fallback_url = forms.CharField(
        label="Fallback URL",
        help_text="Where you have put the fallback message, such as a TwiML Bin.",
        max_length=400,
        validators=[URLValidator(schemes=["https"])],
        widget=forms.URLInput,
        error_messages=dict.fromkeys(
            ("required", "invalid"), "Enter a fallback URL that starts with https://."
        ),
    )

    def __init__(self, practice: Practice, data: Any) -> None:
        super().__init__(practice, data)
        self.initial = {**self.initial, "twilio_auth_token": ""}
        token = self.fields["twilio_auth_token"]
        if data and (data.get("twilio_auth_token") or data.get("token_was_typed")):
            # It is not shown again beside an error, and an empty box would keep the old one.
            self.data["token_was_typed"] = "yes"  # type: ignore[index]
            token.help_text = "Enter it again: it is never shown, and has not been saved."
        elif practice.twilio_auth_token:
            token.required = False
            token.help_text = "One is saved, and is never shown. Leave this empty to keep it."

    def save(self, by: Staff) -> str:
        values = dict(self.cleaned_data)
        del values["token_was_typed"]
        if not values["twilio_auth_token"]:
            del values["twilio_auth_token"]
        if change_account(values, by=by):
            return "Saved. Nobody is rung until a test call has passed with these details."
        return "Nothing was changed."


STEPS: dict[str, type[SettingsForm]] = {
    "practice": PracticeForm,
    "hours": HoursForm,
    "booking_line": BookingLineForm,
    "contacts": ContactsForm,
    "twilio": TwilioForm,
    "patients": ReachingPatientsForm,
}


class ClosureForm(forms.Form):
    first_day = day_field("First day", help_text="Day first, such as 24/12/2027.")
    last_day = day_field("Last day (optional)", required=False)
    starts_at = time_field(
        "Closed from (optional)", help_text="For part of a day only.", required=False
    )
    ends_at = time_field("Open again at (optional)", required=False)
    reason = LineField(label="Reason (optional)", max_length=100, required=False)

    def clean_last_day(self) -> object:
        return self.cleaned_data["last_day"] or self.cleaned_data.get("first_day")


class OwnPhoneForm(forms.Form):
    number = PhoneField("Your own phone number", "Answer it, and do as it asks.")

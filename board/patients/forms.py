"""What staff record about a patient. Each form saves through one function of the rules."""

from django import forms

from board.edit_form import EditForm
from board.patients.fields import ANSWERS, ReadField, in_the_past, phone_field, yes_or_no
from board.widgets import PAST_DAYS, chosen_day, day_field
from practice import patients
from practice.identifiers import normalise_identifier
from practice.lists.names import read_first_name, read_surname
from practice.models import Departure, Need, Patient, Staff
from practice.phones import display_phone
from review import departures


class Change(EditForm):
    title: str

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {}

    def save(self, patient: Patient, by: Staff) -> bool:
        """False if it was all so already."""
        raise NotImplementedError


class Consent(Change):
    title = "Record or withdraw consent"
    given = yes_or_no(
        "Has the patient agreed to automated check-in calls?", "No list can undo a “no”."
    )

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {"given": ANSWERS[patient.consent]}

    def save(self, patient: Patient, by: Staff) -> bool:
        return patients.record_consent(patient, by=by, **self.cleaned_data)


class OptOut(Change):
    title = "Record an opt-out"
    opted_out = yes_or_no(
        "Has the patient asked not to be rung?",
        "Take an opt-out back only if the patient asks you to.",
    )

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {"opted_out": ANSWERS[bool(patient.opted_out_at)]}

    def save(self, patient: Patient, by: Staff) -> bool:
        return patients.record_opt_out(patient, by=by, **self.cleaned_data)


class DiedOrLeft(Change):
    title = "Record that the patient has died or left"
    departure = forms.TypedChoiceField(
        label="What has happened?",
        help_text="HoldFor then makes no call to or for them, and no list can undo it. A death "
        "also cancels their Promises. The clinical record is not changed.",
        choices=[
            *Departure.choices,
            ("neither", "Neither: the patient is registered"),
        ],
        coerce=lambda answer: answer if answer in Departure.values else "",
        widget=forms.RadioSelect,
        error_messages={"required": "Select what has happened."},
    )

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {"departure": patient.departure or "neither"}

    def save(self, patient: Patient, by: Staff) -> bool:
        return departures.record(patient, by=by, **self.cleaned_data)


class Portal(Change):
    title = "Record portal use"
    uses_portal = yes_or_no(
        "Does the patient use the online portal?", "HoldFor does not ring those who do."
    )

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {"uses_portal": ANSWERS[patient.uses_portal]}

    def save(self, patient: Patient, by: Staff) -> bool:
        return patients.record_portal_use(patient, by=by, **self.cleaned_data)


class CommunicationNeed(Change):
    title = "Record a communication need"
    need_kind = forms.TypedChoiceField(
        label="What does the patient need?",
        help_text="With any of these, a person gets in touch in HoldFor's place.",
        choices=[*Need.choices, ("none", "Nothing")],
        coerce=lambda answer: answer if answer in Need.values else "",
        widget=forms.RadioSelect,
        error_messages={"required": "Select a need, or “Nothing”."},
    )
    need_note = forms.CharField(
        label="Note (optional)",
        help_text="For example, the language, or a second need.",
        required=False,
        max_length=200,
    )

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {"need_kind": patient.need_kind or "none", "need_note": patient.need_note}

    def save(self, patient: Patient, by: Staff) -> bool:
        return patients.record_need(patient, by=by, **self.cleaned_data)


class Contact(Change):
    title = "Record a carer or other contact"
    contact_name = forms.CharField(
        label="Name, and who they are to the patient",
        help_text="Staff see it when they ring. HoldFor never rings this person.",
        required=False,
        max_length=100,
    )
    contact_phone = phone_field("Their phone number")

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        phone = display_phone(patient.contact_phone)
        return {"contact_name": patient.contact_name, "contact_phone": phone}

    def save(self, patient: Patient, by: Staff) -> bool:
        return patients.record_contact(patient, by=by, **self.cleaned_data)


class WayOfSpeaking(Change):
    title = "Change how HoldFor speaks to the patient"
    preferred_name = ReadField(
        read_first_name,
        "Enter the name, in letters.",
        label="Preferred name (optional)",
        help_text="HoldFor says it in place of the first name. Spell it as it sounds.",
        required=False,
    )
    slower_and_louder = forms.BooleanField(label="Speak more slowly and loudly", required=False)

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {name: getattr(patient, name) for name in WayOfSpeaking.base_fields}

    def save(self, patient: Patient, by: Staff) -> bool:
        return patients.record_way_of_speaking(patient, by=by, **self.cleaned_data)


class Phone(Change):
    title = "Correct the phone number"
    phone = phone_field("Phone number", "Leave it empty if the patient has none.")

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {"phone": display_phone(patient.phone)}

    def save(self, patient: Patient, by: Staff) -> bool:
        return patients.record_phone(patient, by=by, **self.cleaned_data)


class Identity(Change):
    title = "Correct the name or date of birth"
    first_name = ReadField(
        read_first_name,
        "Enter the first name, in letters.",
        label="First name",
        help_text="HoldFor says it aloud.",
    )
    surname = ReadField(read_surname, "Enter the surname, in letters.", label="Surname")
    date_of_birth = day_field(
        "Date of birth", help_text="For example, 2/6/1941", validators=[in_the_past]
    )

    @staticmethod
    def as_it_stands(patient: Patient) -> dict[str, object]:
        return {name: getattr(patient, name) for name in Identity.base_fields}

    def save(self, patient: Patient, by: Staff) -> bool:
        return patients.correct_identity(patient, by=by, **self.cleaned_data)


class NewAppointment(Change):
    title = "Add an appointment"
    seen_on = chosen_day(
        "Day attended", PAST_DAYS, help_text="The Check-in Call is due three days later."
    )
    medication_changed = yes_or_no("Did the medication change?")

    def save(self, patient: Patient, by: Staff) -> bool:
        patients.add_appointment(patient, by=by, **self.cleaned_data)
        return True


class NewPatient(forms.Form):
    patient_ref = forms.CharField(
        label="NHS number",
        help_text="Or the CHI or H&C number.",
        max_length=20,
        widget=forms.TextInput({"size": 14, "inputmode": "numeric"}),
        error_messages={"required": "Enter the NHS number."},
    )
    first_name, surname, date_of_birth = Identity.base_fields.values()
    phone = Phone.base_fields["phone"]
    consent = yes_or_no("Has the patient agreed to automated check-in calls?")

    def clean(self) -> None:
        given = self.cleaned_data
        if "patient_ref" in given:
            given["patient_ref"] = normalise_identifier(
                given["patient_ref"], given.get("date_of_birth")
            )
            if given["patient_ref"] is None:
                self.add_error("patient_ref", "That is not an NHS number. Check its ten digits.")


CHANGES: dict[str, type[Change]] = {
    "consent": Consent,
    "opt-out": OptOut,
    "departure": DiedOrLeft,
    "portal": Portal,
    "need": CommunicationNeed,
    "contact": Contact,
    "speaking": WayOfSpeaking,
    "phone": Phone,
    "identity": Identity,
    "appointment": NewAppointment,
}

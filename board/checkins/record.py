"""Plain text for a person to paste: a summary for the clinical system, and a request to book."""

from board.checkins.facts import Facts
from board.reasons import asked
from board.templatetags.uk import nhs_number, uk_date, uk_datetime
from calls.models import Promise
from review.models import Booking


def summary_for_the_record(facts: Facts) -> str:
    """Dates are given in full, since it will be read long after "today"."""
    checkin, patient = facts.checkin, facts.patient
    lines = [
        f"Automated check-in call (HoldFor), {uk_date(checkin.due_day)}, "
        f"after the appointment on {uk_date(checkin.seen_on)}.",
        f"{patient.full_name}, born {uk_date(patient.date_of_birth)}, "
        f"NHS number {nhs_number(patient.patient_ref)}.",
        f"Outcome: {checkin.outcome_in_words}.",
        *(f"{answer.label}: {answer.text}" for answer in facts.answers),
    ]
    if facts.flags:
        lines.append(f"Flagged. {facts.names.sentence(facts.flags)}")
    # An answer alone can mislead: "Yes, but I've been taking double" is taken as "Yes".
    if facts.heard and (facts.flags or not checkin.all_plain):
        lines.append("All that was heard:")
        lines += [
            f"- {'. '.join([asked(said.turn), *said.labels])}. Heard: “{said.turn.text}”"
            for said in facts.heard
        ]
    lines += map(promise_in_words, facts.promises_made)
    lines += [
        f"{call.by}, {uk_datetime(call.at)}: {call.account} {call.note}".strip()
        for call in facts.staff_calls
    ]
    if facts.item and facts.item.turned_out:
        lines.append(f"It turned out to be: {facts.item.get_turned_out_display()}.")
    if facts.booking:
        lines.append(_booking(facts.booking))
    lines.append(
        "The words come from speech recognition and may be wrong. Not a clinical assessment."
    )
    return "\n".join(lines)


def promise_in_words(promise: Promise) -> str:
    asked_for = promise.get_reason_display()
    if promise.closed_at is None:
        return f"{asked_for}. Not yet done."
    ending = "Cancelled" if promise.state == Promise.State.CANCELLED else "Done"
    who = promise.closed_by or "HoldFor"
    return f"{asked_for}. {ending} by {who}, {uk_datetime(promise.closed_at)}."


def _booking(booking: Booking) -> str:
    details = [
        uk_datetime(booking.starts_at) or "time not recorded",
        booking.get_mode_display().lower(),
        booking.clinician and f"with {booking.clinician}",
        booking.place and f"at {booking.place}",
    ]
    if booking.release and not booking.booked_by:
        how = f"Booked by reception. Released by {booking.release.granted_by}."
    else:
        how = f"Booked by {booking.booked_by}."
    found = "Checked" if booking.found_at else "Not yet checked"
    told = f"Patient told by {booking.told_by}" if booking.told_at else "Patient not yet told"
    return (
        f"Appointment: {', '.join(filter(None, details))}. {how} "
        f"{found} in the appointment book. {told}."
    )


def booking_request(facts: Facts) -> str:
    """It holds no more than the Rebooking Call could have said."""
    release, patient = facts.releases[0].release, facts.patient
    mode = "In person or by telephone" if release.mode == "any" else release.get_mode_display()
    lines = [
        f"Appointment request for {patient.full_name}, born {uk_date(patient.date_of_birth)}.",
        f"From {uk_date(release.earliest)} to {uk_date(release.latest)}.",
        f"{release.get_time_of_day_display()}. {mode}. With {release.clinician or 'anyone'}.",
        release.words and f"In the patient's own words: “{release.words}”",
        f"Asked for by {release.granted_by}, after an automated check-in call (HoldFor).",
    ]
    return "\n".join(filter(None, lines))

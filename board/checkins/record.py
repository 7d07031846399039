"""A plain summary, for a person to paste into the clinical system."""

from board.checkins.facts import Facts
from board.reasons import asked
from board.templatetags.uk import nhs_number, uk_date, uk_datetime


def summary_for_the_record(facts: Facts) -> str:
    """Dates are given in full, since it will be read long after "today"."""
    checkin, patient = facts.checkin, facts.patient
    lines = [
        f"Automated check-in call (HoldFor), {uk_date(checkin.due_day)}, "
        f"after the appointment on {uk_date(checkin.seen_on)}.",
        f"{patient.full_name}, born {uk_date(patient.date_of_birth)}, "
        f"NHS number {nhs_number(patient.patient_ref)}.",
        f"Outcome: {checkin.get_outcome_display()}.",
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
    lines += [
        f"{call.by}, {uk_datetime(call.at)}: {call.account} {call.note}".strip()
        for call in facts.staff_calls
    ]
    for booking in facts.bookings:
        if booking.stands and booking.rebooking:
            checked = "checked" if booking.release.found_in_book else "not yet checked"
            lines.append(
                f"Reception booked {uk_datetime(booking.rebooking.binding_at)} "
                f"({checked} in the appointment book). Released by {booking.release.granted_by}."
            )
    lines.append(
        "The words come from speech recognition and may be wrong. Not a clinical assessment."
    )
    return "\n".join(lines)

"""The rebooking dialogue, joined to its rows."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from calls import call_queue
from calls.conversation import DialOptions
from calls.dialogue import Heard, Listen, Step
from calls.models import Call
from practice.calendar import Calendar
from practice.models import Patient, Practice
from practice.prepared import insert, prepared, save_fields
from practice.readiness import why_not_dialling
from rebooking.brief import Brief, authored_line
from rebooking.dialogue import replies
from rebooking.dialogue.state import State
from rebooking.models import Offer, Rebooking
from references.editing.versions import current_digest, references_for
from references.script import Script
from review.models import Release
from review.releases import is_live, with_grounds

LONGEST_TALK = timedelta(minutes=30)  # with reception, after the hold


def number_of(practice: Practice) -> str:
    return practice.booking_direct_number or practice.booking_line


def state_of(call: Call) -> State:
    return State(**call.state)


def brief_for(
    practice: Practice, patient: Patient, release: Release, script: Script, *, live: bool
) -> Brief:
    return Brief(
        script=script,
        practice=practice.name,
        first_name=patient.first_name,
        surname=patient.surname,
        date_of_birth=patient.date_of_birth,
        envelope=release.envelope,
        words=release.words,
        release_live=live,
        practice_hours=(practice.opens_at, practice.closes_at),
        line_hours=(practice.booking_opens_at, practice.booking_closes_at),
        is_open=Calendar(practice).is_open,
        menu_keys="" if practice.booking_direct_number else practice.booking_keys,
        hold_limit=timedelta(minutes=practice.hold_limit_minutes),
    )


def preview(release: Release, now: datetime) -> dict[str, str]:
    """What reception would hear of the patient under this Release, by line."""
    practice = release.practice
    script = references_for(current_digest(practice)).rebooking_script
    brief = brief_for(practice, release.item.patient, release, script, live=True)
    reason = "carried_words" if release.words else "closed_list.no_reason"
    lines = {name: name for name in ("opening", "date_of_birth", "closed_list")}
    return {
        key: authored_line(brief, name, practice.today(now)).text
        for key, name in (lines | {"reason": reason}).items()
    }


def brief_of(call: Call, today: date) -> Brief:
    """Rereads the Release."""
    return _brief_under(_release_of(call), call, today)


@prepared
def _releases(call_id: UUID) -> QuerySet[Any]:
    releases = with_grounds(Release.objects.select_related("item__patient"))
    return releases.annotate(rebooking_pk=F("rebooking")).filter(rebooking__calls=call_id)


def _release_of(call: Call) -> Any:
    (release,) = _releases(call.id)
    return release


def _brief_under(release: Any, call: Call, today: date) -> Brief:
    patient = release.item.patient
    live = call.ended_at is None and is_live(release, patient, today)
    script = references_for(call.references_digest).rebooking_script
    return brief_for(call.practice, patient, release, script, live=live)


def number_to_dial(call: Call, now: datetime) -> str:
    rebooking, practice = (
        call_queue.locked(Rebooking.objects.filter(calls=call)).get(),
        call.practice,
    )
    if (
        why_not_dialling(practice, now)
        or not Calendar(practice).booking_line_open(now)
        or (rebooking.promise and not rebooking.promise.is_the_agents)
        or not brief_of(call, practice.today(now)).release_live
        or rebooking.release.item.book_unchecked
    ):
        call_queue.return_to_queue(rebooking)
        return ""
    return number_of(practice)


def wait_again(call: Call, not_before: datetime) -> None:
    call_queue.wait_again(Rebooking.objects.all(), call, not_before)


def dial_options(call: Call) -> DialOptions:
    return DialOptions(timedelta(minutes=call.practice.hold_limit_minutes) + LONGEST_TALK)


def is_wanted(call: Call, now: datetime) -> bool:
    """A receptionist is never cut off. The next turn tells them that the Release has ended."""
    return (
        state_of(call).phase == "talking" or brief_of(call, call.practice.today(now)).release_live
    )


def begin(call: Call, now: datetime) -> Step:
    state, now = State(), call.practice.local(now)
    return _save_state(call, state, replies.begin(brief_of(call, now.date()), state, now))


def reply(call: Call, heard: Heard) -> Step:
    state = state_of(call)
    release = _release_of(call)
    step, offer = replies.reply(_brief_under(release, call, heard.now.date()), state, heard)
    if offer:
        _keep_offer(call, release, offer, state)
    elif state.binding != call.state["binding"]:
        call.rebookings.update(binding_at=binding_at(call, state))
    return _save_state(call, state, step)


def hints(call: Call) -> tuple[str, ...]:
    return replies.HINTS[call.awaiting]


def apologise(call: Call) -> Step:
    if state_of(call).phase == "holding":
        return Step((), "hang_up")
    today = call.practice.today(call.planned_at)
    return Step((authored_line(brief_of(call, today), "hand_over", today),), "hang_up")


def binding_at(call: Call, state: State) -> datetime | None:
    return state.slot.replace(tzinfo=call.practice.zone) if state.slot else None


def _save_state(call: Call, state: State, step: Step) -> Step:
    call.state = vars(state)
    if state.phase == "holding" and isinstance(step.then, Listen):
        return replace(step, then=replace(step.then, partials=False))  # only music and recordings
    return step


def _keep_offer(call: Call, release: Any, offer: replies.OfferHeard, state: State) -> None:
    if offer.replaces_turn is not None:
        call.offers.filter(turn=offer.replaces_turn).delete()
    match = offer.match
    kept = Offer(
        rebooking_id=release.rebooking_pk,
        call=call,
        turn=offer.turn,
        day=match.day,
        time=match.time,
        verdict=match.verdict,
        reason=match.reason.explanation,
        accepted=offer.accepted,
    )
    insert([kept])
    rebooking = Rebooking(pk=release.rebooking_pk, binding_at=binding_at(call, state))
    save_fields(rebooking, ["binding_at"])
    if offer.accepted:
        release.item.book_unchecked = True
        save_fields(release.item, ["book_unchecked"])

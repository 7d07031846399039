"""What became of one patient, as data and as text for a person."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from calls.models import Call, Message, Turn
from checkin.flags import STOP_CONDITIONS
from checkin.models import CheckIn
from practice.models import Patient
from practice.patients import is_blocked
from rebooking.models import Rebooking
from rehearsal.network import Network, Speaker, Utterance

Account = dict[str, Any]


def account_of(patient: Patient, network: Network) -> Account:
    def wall_clock(moment: datetime) -> str:
        return f"{patient.practice.local(moment):%Y-%m-%dT%H:%M}"

    checkin = patient.checkins.order_by("due_day").last()
    rebooking = patient.rebookings.order_by("pk").last()
    calls = patient.calls.order_by("planned_at", "dialled_at")
    logs = {call.sid: call.log for call in network.calls}
    return {
        "refusal": (checkin and checkin.refusal) or None,
        "calls": [
            {
                "kind": call.kind,
                "at": wall_clock(call.dialled_at),
                **_call(call, logs.get(call.sid, [])),
            }
            for call in calls
            if call.dialled_at
        ],
        "result": checkin and checkin.result,
        "item": _item(checkin) if checkin and patient.items.exists() else None,
        "call_block": is_blocked(patient.pk),
        "opted_out": patient.opted_out_at is not None,
        "put_through": next((call.put_through for call in calls if call.put_through), None),
        "rebooking": rebooking and _rebooking(rebooking),
        "promises": [
            {"channel": each.channel, "due": wall_clock(each.due_at), "state": each.state}
            for each in patient.promises.order_by("pk")
        ],
    }


def _call(call: Call, log: list[Utterance]) -> Account:
    turns = list(call.turns.order_by("index"))
    heard = heard_in_full(turns, log)
    return {
        "ending": call.ending,
        "turns": [
            _turn(turn) | ({"heard_in_full": turn in heard} if turn.speaker == "agent" else {})
            for turn in turns
        ],
    }


def heard_in_full(turns: list[Turn], log: list[Utterance]) -> set[Turn]:
    """By the network's own account: the lines that it played to the end before our next reply."""
    played = [each for each in log if each.speaker == Speaker.AGENT and each.complete]
    said = [turn for turn in turns if turn.speaker == Turn.Speaker.AGENT]
    heard = set()
    for turn in said:
        until = next((later.at for later in said if later.step > turn.step), None)
        for each in played:
            in_its_time = turn.at <= each.at and (until is None or each.at < until)
            if in_its_time and each.text.split() == turn.text.split():
                heard.add(turn)
    return heard


def _turn(turn: Turn) -> Account:
    extras = {"digits": turn.digits, "note": turn.note, "cut_off": turn.cut_off}
    if turn.speaker == Turn.Speaker.AGENT:
        extras["line"] = turn.line
    return {"speaker": turn.speaker, "text": turn.text} | {k: v for k, v in extras.items() if v}


def _item(checkin: CheckIn) -> Account:
    kinds = list(dict.fromkeys(checkin.flags.order_by("pk").values_list("kind", flat=True)))
    return {
        "outcome": checkin.outcome,
        "standing": checkin.item.standing,
        "flagged": checkin.item.flagged,
        "alerted": _was_alerted(checkin),
        "doubt": bool(checkin.doubts),
        "mention": bool(checkin.mentions),
        "stop_conditions": [kind for kind in kinds if kind in STOP_CONDITIONS],
        "findings": [kind for kind in kinds if kind not in STOP_CONDITIONS],
    }


def _was_alerted(checkin: CheckIn) -> bool:
    """Within five minutes of the end of a flagged call."""
    sent = Message.objects.filter(alerts__checkin=checkin)
    ends = checkin.flags.values_list("call__ended_at", flat=True)
    return any(sent.filter(sent_at__lte=end + timedelta(minutes=5)).exists() for end in ends if end)


def _rebooking(rebooking: Rebooking) -> Account:
    binding = rebooking.binding_at and rebooking.practice.local(rebooking.binding_at)
    return {
        "outcome": rebooking.outcome or None,
        "reason": rebooking.reason,
        "offers": [
            {
                "date": offer.day and str(offer.day),
                "time": offer.time and f"{offer.time:%H:%M}",
                "accepted": offer.accepted,
                "reason": offer.reason,
            }
            for offer in rebooking.offers.order_by("pk")
        ],
        "binding": binding
        and {
            "date": f"{binding:%Y-%m-%d}",
            "time": f"{binding:%H:%M}",
            "mode": rebooking.mode or None,
        },
    }


def as_text(account: Account) -> Iterator[str]:
    yield f"== {account['id']}"
    for call in account["calls"]:
        kind, ending = Call.Kind(call["kind"]).label, call["ending"].replace("_", " ")
        yield f"-- {kind}, {call['at'].replace('T', ' at ')}: {ending}"
        other = "Patient" if call["kind"] == Call.Kind.CHECKIN else "Line"
        for turn in call["turns"]:
            said = turn["text"] or (f"[key {turn['digits']}]" if "digits" in turn else "[silence]")
            said += "" if turn.get("heard_in_full", True) else " [cut short]"
            yield f"{'HoldFor' if turn['speaker'] == 'agent' else other:>9}: {said}"
    for name, value in account.items():
        if value and name not in ("id", "calls"):
            yield f"{name.replace('_', ' ').capitalize()}: {_plainly(value)}"
    yield ""


def _plainly(value: object) -> str:
    if isinstance(value, dict):
        if "text" in value:
            return f"“{value['text']}”"
        return ", ".join(f"{name} = {_plainly(each)}" for name, each in value.items() if each)
    if isinstance(value, list):
        return " ".join(f"({_plainly(each)})" for each in value)
    return "yes" if value is True else str(value)

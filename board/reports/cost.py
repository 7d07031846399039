"""What the calls of a period may have cost at Twilio."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from django.db.models import Count, F, Q, Sum
from django.db.models.functions import Length

from board.reports.tables import Number, Table
from calls.models import Call, Turn
from practice.models import Practice


@dataclass(frozen=True)
class Prices:
    """In pence. The defaults are assumed, and not from Twilio's price list."""

    per_minute: Decimal = Decimal(2)
    per_listen: Decimal = Decimal(2)
    per_thousand_spoken: Decimal = Decimal("2.5")
    per_detection: Decimal = Decimal("0.6")


def estimated_cost(practice: Practice, period: tuple[datetime, datetime], prices: Prices) -> Table:
    calls = practice.calls.filter(dialled_at__range=period)
    totals = calls.aggregate(
        calls=Count("dialled_at"),
        minutes=Sum((F("seconds") + 59) / 60, default=0),
        listens=Sum(F("step") - 1, filter=Q(step__gt=0), default=0),
        detections=Count("answered_at", filter=Q(kind=Call.Kind.CHECKIN)),
    )
    said = Turn.objects.filter(call__in=calls, speaker=Turn.Speaker.AGENT)
    spoken = said.aggregate(characters=Sum(Length("text"), default=0))["characters"]
    pence = (
        totals["minutes"] * prices.per_minute
        + totals["listens"] * prices.per_listen
        + spoken * prices.per_thousand_spoken / 1000
        + totals["detections"] * prices.per_detection
    )
    rows: list[tuple[str, Number]] = [
        ("Calls dialled", totals["calls"]),
        ("Minutes, each call rounded up", totals["minutes"]),
        ("Turns of listening", totals["listens"]),
        ("Characters spoken", spoken),
        ("Checks for an answering machine", totals["detections"]),
        ("Estimated cost, in pounds", Decimal(f"{pence / 100:.2f}")),
    ]
    note = (
        f"At {prices.per_minute}p a minute, {prices.per_listen}p a turn, "
        f"{prices.per_thousand_spoken}p for 1,000 characters and {prices.per_detection}p a check. "
        "Compare these with your bill."
    )
    return Table("Estimated call cost", rows, note, charted=False)

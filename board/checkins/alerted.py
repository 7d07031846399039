"""Who was alerted to a Check-in's flags, and when."""

from itertools import groupby

from board.templatetags.uk import uk_when
from checkin.models import CheckIn, Flag
from review.models import Alert

_CHANNELS: dict[str, str] = {Alert.Channel.SMS: "SMS", Alert.Channel.EMAIL: "email"}


def who_was_alerted(checkin: CheckIn, flags: list[Flag]) -> list[str]:
    if not any(flag.urgency == Flag.Urgency.NOW for flag in flags):
        return ["The duty contact was not alerted: a flag of this kind only shows on the board."]
    alerts = Alert.objects.filter(summons__checkin=checkin).order_by("pk")
    sentences = []
    for (_, cause), together in groupby(alerts, lambda alert: (alert.summons_id, alert.cause)):
        who = "The duty contact" if cause == Alert.Cause.FLAG else "The second contact"
        sent = [
            f"by {_CHANNELS[alert.channel]} {uk_when(alert.sent_at)}"
            for alert in together
            if alert.sent_at
        ]
        told = f"was alerted {' and '.join(sent)}" if sent else "has not been alerted"
        sentences.append(f"{who} {told}.")
    return sentences or ["The duty contact has not been alerted."]

"""Who was alerted to a Check-in's flags, and whether it reached them."""

from board.templatetags.uk import uk_when
from calls.models import Message
from checkin.models import CheckIn, Flag


def who_was_alerted(checkin: CheckIn, flags: list[Flag]) -> list[str]:
    if all(flag.urgency == Flag.Urgency.NEVER for flag in flags):
        return ["The duty contact was not alerted: a flag of this kind only shows on the board."]
    alerts = list(checkin.alerts.order_by("pk"))
    sent = list(Message.objects.filter(alerts__in=alerts).order_by("pk"))
    sentences = []
    for to in (Message.To.DUTY, Message.To.SECOND):
        if theirs := [message for message in sent if message.to == to]:
            sentences += _account(str(to.label), theirs)
    if due := [alert.due_at for alert in alerts if not alert.answered_at]:
        what = "The next alert" if sentences else "An alert to the duty contact"
        sentences.append(f"{what} goes {uk_when(min(due))}, unless the patient has been rung.")
    return sentences or ["The duty contact has not been alerted."]


def _account(who: str, messages: list[Message]) -> list[str]:
    """A text counts when it arrives. Of an email, only that it was sent is known."""
    texts = [each for each in messages if each.channel == Message.Channel.SMS]
    firsts = {
        "SMS": next((text.delivered_at for text in texts if text.delivered_at), None),
        "email": next((each.sent_at for each in messages if each.subject and each.sent_at), None),
    }
    ways = " and ".join(f"by {way} {uk_when(at)}" for way, at in firsts.items() if at)
    sentences = [f"{who.capitalize()} {f'was alerted {ways}' if ways else 'has not been alerted'}."]
    latest = texts[-1]
    if latest.failure:
        sentences.append(f"The text to {who} did not arrive ({latest.failure}).")
    elif latest.sent_at and not firsts["SMS"]:
        sentences.append(f"A text sent {uk_when(latest.sent_at)} is not known to have arrived.")
    return sentences

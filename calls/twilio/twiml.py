"""A Step, as TwiML."""

from collections.abc import Sequence

from twilio.twiml.voice_response import Gather, VoiceResponse

from calls.conversation import Conversation
from calls.dialogue import Listen, Step
from calls.models import Call
from calls.playback import SLOW_RATE, USUAL_RATE, rate_of
from calls.twilio.hooks import hook_url

LANGUAGE = "en-GB"
VOICE = "Polly.Amy-Neural"
LOUDER = "+6dB"  # about twice as loud
MOST_HINTS = 500
PUT_THROUGH_SECONDS = 30
HANG_UP = "<Response><Hangup/></Response>"


def render(call: Call, conversation: Conversation) -> str:
    """The call's latest Step."""
    if call.last_reply is None:
        return HANG_UP
    step, response = Step.from_json(call.last_reply), VoiceResponse()
    action = hook_url(call.id, "turn", call.step)
    for line in step.lines:
        if line.digits:
            response.play(digits=line.digits)  # cannot nest in a Gather
    # Nothing listens outside a Gather, and nothing can interrupt there either.
    for line in step.lines[: step.uninterruptible_lines]:
        _say(response, line.text, rate_of(step))
    if isinstance(step.then, Listen):
        gather = response.nest(_gather(step.then, call, conversation.hints(call)))
        for line in step.lines[step.uninterruptible_lines :]:
            _say(gather, line.text, rate_of(step))
    elif step.then == "put_through":
        practice = call.practice
        dial = response.dial(
            action=action, timeout=PUT_THROUGH_SECONDS, caller_id=practice.twilio_number
        )
        dial.number(
            practice.staffed_number,
            status_callback=hook_url(call.id, "connected"),
            status_callback_event="answered",
        )
    elif step.then == "receipt":
        response.redirect(action)
    else:
        response.hangup()
    return str(response)


def announcement(text: str) -> str:
    response = VoiceResponse()
    _say(response, text, USUAL_RATE)
    return str(response)


def forwarding(text: str, number: str, *, caller_id: str, action: str) -> str:
    response = VoiceResponse()
    _say(response, text, USUAL_RATE)
    response.dial(number, action=action, timeout=PUT_THROUGH_SECONDS, caller_id=caller_id)
    return str(response)


def _say(parent: VoiceResponse | Gather, text: str, rate: int) -> None:
    if text:
        volume = LOUDER if rate == SLOW_RATE else None
        parent.say(voice=VOICE, language=LANGUAGE).prosody(text, rate=f"{rate}%", volume=volume)


def _gather(listen: Listen, call: Call, hints: Sequence[str]) -> Gather:
    partials = hook_url(call.id, "partial", call.step) if listen.partials else None
    return Gather(
        action=hook_url(call.id, "turn", call.step),
        input="dtmf speech" if listen.keys else "speech",
        num_digits=1 if listen.keys else None,
        timeout=listen.wait,
        speech_timeout=listen.pause,
        speech_model="phone_call",
        language=LANGUAGE,
        hints=",".join(hints[:MOST_HINTS]) or None,
        profanity_filter=False,  # her words are quoted exactly
        action_on_empty_result=True,
        partial_result_callback=partials,
    )

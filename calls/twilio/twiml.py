"""A Step, as TwiML."""

from uuid import UUID

from twilio.twiml.voice_response import VoiceResponse

from calls.dialogue import Listen, Step
from calls.twilio.hooks import hook_url

LANGUAGE = "en-GB"
VOICE = {"voice": "Polly.Amy-Neural", "language": LANGUAGE}
MOST_HINTS = 500
HANG_UP = "<Response><Hangup/></Response>"


def render(step: Step, call_id: UUID, next_step: int) -> str:
    response = VoiceResponse()
    action = hook_url(call_id, "turn", next_step)
    for line in step.lines:
        if line.digits:
            response.play(digits=line.digits)  # cannot nest in a Gather
    # Nothing listens outside a Gather, and nothing can interrupt there either.
    speaker = response
    if isinstance(listen := step.then, Listen):
        speaker = response.gather(
            action=action,
            input="dtmf speech" if listen.keys else "speech",
            num_digits=1 if listen.keys else None,
            timeout=listen.wait,
            speech_timeout=listen.pause,
            speech_model="phone_call",
            language=LANGUAGE,
            hints=",".join(listen.hints[:MOST_HINTS]) or None,
            profanity_filter=False,  # her words are quoted exactly
            action_on_empty_result=True,
            partial_result_callback=(
                hook_url(call_id, "partial", next_step) if listen.partials else None
            ),
        )
    for line in step.lines:
        if line.text:
            speaker.say(line.text, **VOICE)
    if step.then == "receipt":
        response.redirect(action)
    elif step.then == "hang_up":
        response.hangup()
    return str(response)


def announcement(text: str, *, put_through_to: str = "") -> str:
    response = VoiceResponse()
    response.say(text, **VOICE)
    if put_through_to:
        response.dial().number(put_through_to)
    return str(response)

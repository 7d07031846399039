"""The doctor's checks of a Practice's Twilio account. They only read."""

from collections.abc import Callable, Iterator

from calls.twilio import account_set_up, rest
from calls.twilio.hooks import inbound_url
from operations.checks import Advice, advice, check
from practice.models import Practice
from practice.readiness import Requirement


def twilio_checks(practice: Practice) -> Iterator[Requirement]:
    yield (account := check("Twilio accepts the account", _account_remedy(practice)))
    if not account.met:
        return
    asks: dict[str, Callable[[str, Practice], Requirement]] = {
        "The number can ring, text and be rung back": _number,
        "The number is in the Practice's region": _region,
        "The account has an approved Customer Profile": _profile,
    }
    for title, ask in asks.items():
        try:
            yield ask(title, practice)
        except rest.TwilioError as error:
            yield Advice("", title, False, f"Twilio did not say ({error}). Look in its console.")


def _account_remedy(practice: Practice) -> str:
    try:
        status, kind = rest.account_standing(practice)
    except rest.TwilioError as error:
        if error.refused:
            return f"{error}. Enter the account SID, auth token and region again in Set-up."
        return f"{error}. Check that this machine can make https requests to Twilio."
    if status != "active":
        return f"The account is {status}. Put that right in Twilio's console."
    if kind == "Trial":
        return "A trial account rings only numbers that it has verified. Upgrade it."
    return ""


def _number(title: str, practice: Practice) -> Requirement:
    number = account_set_up.number_of(practice)
    if not (number and number.can_ring and number.can_text):
        return check(title, "Give a number of this account that has both voice and SMS.")
    wanted = inbound_url(practice.pk).partition("#")[0]
    if number.voice_url.partition("#")[0] != wanted:
        return advice(title, f"For return calls, set the number's voice webhook to {wanted}")
    return check(title, "")


def _region(title: str, practice: Practice) -> Requirement:
    region = account_set_up.IRELAND if practice.twilio_in_ireland else account_set_up.UNITED_STATES
    remedy = (
        f"In Twilio's console, set the number's region to {region.upper()} for both voice and "
        "messaging. Until then, alerts by text and return calls can fail."
    )
    return check(
        title, "" if account_set_up.regions_of_the_number(practice) == {region} else remedy
    )


def _profile(title: str, practice: Practice) -> Requirement:
    remedy = (
        "Without a Primary Customer Profile, Twilio limits a new account's calls at once "
        "(error 10004). Create one in its Trust Hub."
    )
    return advice(title, "" if account_set_up.has_an_approved_profile(practice) else remedy)

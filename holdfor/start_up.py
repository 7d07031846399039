"""Work done as a process starts, so that the first person it speaks to does not wait for it."""

import gc
from functools import cache
from importlib import import_module

from django.urls import resolve

from calls.call_backs import may_ask_for_a_call, read_callback
from checkin.hearing.answer_words import answer_hints
from checkin.hearing.answers import hear
from checkin.questions import REPLIES
from practice import clock
from practice.calendar import bank_holidays
from practice.models import Practice
from rebooking.hearing.line import hear_line
from references import second_reader
from references.language import normalise
from references.loader import shipped

OBJECTS_BETWEEN_COLLECTIONS = 10_000  # with Python's 700, one page sets off several


@cache
def warm_up() -> None:
    resolve("/")
    shipped()
    second_reader.installed()
    hear_line("Tuesday at ten")
    asked = normalise("Ring at two")
    may_ask_for_a_call(asked)
    read_callback(asked, clock.now(), None)
    for question in REPLIES:
        hear(shipped().red_flags, question, "Yes, please")
        answer_hints(question)
    bank_holidays(Practice.Nation.ENGLAND, 2000)  # any year loads the library
    import_module("twilio.rest.api.v2010.account")  # or the first alert would wait for it
    collect_garbage_seldom()


def collect_garbage_seldom() -> None:
    """Otherwise each full collection walks all that is loaded, and every call pauses meanwhile."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

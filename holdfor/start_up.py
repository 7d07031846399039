"""Work done as a process starts, so that the first person it speaks to does not wait for it."""

import gc
from functools import cache

from django.urls import resolve

from checkin.hearing.answer_words import answer_hints, words_for
from checkin.questions import REPLIES
from practice.calendar import bank_holidays
from practice.models import Practice
from rebooking.hearing.line import booking_line
from references import second_reader
from references.loader import shipped
from speech.times.words import plain_words


@cache
def warm_up() -> None:
    resolve("/")
    shipped()
    second_reader.installed()
    booking_line()
    for question in REPLIES:
        words_for(question)
        answer_hints(question)
    plain_words("", english_only=True)
    bank_holidays(Practice.Nation.ENGLAND, 2000)  # any year loads the library
    # Otherwise each full collection walks all of that again, and every call pauses meanwhile.
    gc.freeze()

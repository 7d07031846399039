"""Trying a sentence, and the two plain ways to change the list: a red flag, a harmless phrase."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from board.access import admin_only, refusal_shown, staff_of
from board.wording.editor import saved, sent, version_of
from board.wording.forms import HarmlessPhraseForm, RedFlagForm, SentenceForm
from board.wording.marked_calls import call_to_mend
from board.wording.results import Shown
from board.wording.spoken import example_values
from checkin.dry_run import Effect, Said, read_with, result_of
from references import second_reader
from references.editing import phrases
from references.editing.versions import current_edition, edition_at, version_in_use
from references.language import normalise
from references.loader import load
from references.red_flags import RedFlagList
from references.script import fill


@admin_only
def try_sentence(request: HttpRequest, number: int) -> HttpResponse:
    """By POST, since the sentence may be a patient's and addresses are logged."""
    practice, version = staff_of(request).practice, version_of(request, number)
    form = SentenceForm(sent(request))
    context: dict[str, object] = {"form": form, "version": version}
    if form.is_valid():
        references = load(edition_at(version).texts)
        red_flags = references.red_flags
        reading = read_with(red_flags, second_reader.installed(), form.said)
        result = result_of(reading)
        line = references.checkin_script.get(result.line)
        is_quiet = result.effect < Effect.DOUBT
        context |= {
            "shown": Shown(form.said.text, result, red_flags),
            "reading": reading,
            "is_quiet": is_quiet,
            "stops": result.effect == Effect.STOP,
            "is_in_use": version == version_in_use(practice),
            "hears": line and fill(line.text, **example_values(references, practice)),
            "hidden": red_flags.hidden_in(reading.hearing.speech) if is_quiet else [],
        }
    return render(request, "board/wording/try.html", context)


@admin_only
def add_red_flag(request: HttpRequest) -> HttpResponse:
    admin = staff_of(request)
    red_flags = load(current_edition(admin.practice).texts).red_flags
    marked = call_to_mend(request, red_flags, is_miss=True)
    form = RedFlagForm(
        sent(request), red_flags.groups, marked.checkin.missed_flag if marked else None
    )
    if form.is_valid():
        with refusal_shown(form):
            mends = marked.checkin.pk if marked else None
            return saved(
                request, phrases.add_red_flag(**form.cleaned_data, mends_checkin=mends, by=admin)
            )
    return render(request, "board/wording/add_red_flag.html", {"form": form, "marked": marked})


@admin_only
def mend_false_alarm(request: HttpRequest) -> HttpResponse:
    """First what raised the alarm, from a call or a typed sentence, and then what can be done."""
    admin = staff_of(request)
    red_flags = load(current_edition(admin.practice).texts).red_flags
    marked = call_to_mend(request, red_flags, is_miss=False)
    asking = None if marked else SentenceForm(sent(request))
    said = marked.said if marked else asking.said if asking and asking.is_valid() else None
    form = HarmlessPhraseForm(request.POST if "save" in request.POST else None)
    if said and form.is_valid():
        with refusal_shown(form):
            is_split = not red_flags.read(normalise(said.text)).everything
            draft = phrases.add_harmless_phrase(
                **form.cleaned_data,
                sentence=f"{said.before} {said.text}" if is_split else said.text,
                mends_checkin=marked.checkin.pk if marked else None,
                by=admin,
            )
            response = saved(request, draft)
            if not marked:
                after = Shown.of(load(edition_at(draft).texts).red_flags, said)
                messages.info(request, f"Your sentence, with this draft: {after.what_happens}")
            return response
    context = {"form": form, "asking": asking, "marked": marked, **_cause(said, red_flags)}
    return render(request, "board/wording/false_alarm.html", context)


def _cause(said: Said | None, red_flags: RedFlagList) -> dict[str, object]:
    if said is None:
        return {}
    shown = Shown.of(red_flags, said)
    verdicts = shown.result.readers["second_reader"] or {}
    return {
        "shown": shown,
        "is_quiet": shown.result.effect == Effect.NOTHING,
        "by_the_list": bool(shown.result.readers["list"]),
        "reader_is_alarmed": second_reader.Verdict.ALARMED in verdicts.values(),
    }

"""Every spoken line, and a small form for each."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from board.access import admin_only, refusal_shown, staff_of
from board.wording.editor import saved, sent, version_of
from board.wording.forms import LineForm
from board.wording.spoken import example_values, script_of, spoken_lines
from references.editing import rewording
from references.editing.versions import edition_at
from references.loader import load, shipped
from references.script import PLACEHOLDER, fill


@admin_only
def lines(request: HttpRequest, number: int) -> HttpResponse:
    version = version_of(request, number)
    calls = spoken_lines(load(edition_at(version).texts), staff_of(request).practice)
    context = {"version": version, "number": number, "calls": calls}
    return render(request, "board/wording/lines.html", context)


@admin_only
def reword(request: HttpRequest, number: int, file: str, name: str) -> HttpResponse:
    admin, start = staff_of(request), version_of(request, number)
    references = load(edition_at(start).texts)
    calls = spoken_lines(references, admin.practice).values()
    found = {each.name: each for call in calls for each in call if each.file == file}
    if name not in found:
        raise Http404
    line, ours = found[name], script_of(shipped(), file)[name]
    puts_back = "put_back" in request.POST
    form = LineForm(None if puts_back else sent(request), line)
    if puts_back or form.is_valid():
        words = ours.text if puts_back else form.cleaned_data["words"]
        reason = f"Put back: {line.when}" if puts_back else form.cleaned_data["reason"]
        with refusal_shown(request if puts_back else form):
            draft = rewording.reword(file, name, words, start=start, reason=reason, by=admin)
            return saved(request, draft)
    values = example_values(references, admin.practice)
    again = found.get(f"{name}.again")
    context = {
        "form": form,
        "version": start,
        "number": number,
        "line": line,
        "again": again,
        "again_follows": again and line.text in again.text,
        "ours": fill(ours.text, **values),
        "fixed": ours.fixed,
        "values": values,
        "placeholders": {f"{{{each}}}": values[each] for each in PLACEHOLDER.findall(ours.text)},
    }
    return render(request, "board/wording/reword.html", context)

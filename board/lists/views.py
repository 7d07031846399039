"""An upload is read into a preview, and only a second step stores it."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from board.access import refusal_shown, staff_of
from board.jobs import job_of
from board.lists.forms import ColumnsForm, QuestionForm, UploadForm, is_too_large
from board.lists.preview import Group, summary
from checkin.scheduling.list_preview import ON_A_PAGE, slot_types_in, start_preview
from practice import audit, clock
from practice.cohort import Cohort, new_slot_types
from practice.lists import pending
from practice.lists.columns import FIELDS, Chosen
from practice.lists.limits import too_large
from practice.models import Job, PendingList, PreviewPage
from practice.readiness import why_not_dialling

IMPORTS_SHOWN = 10


def lists(request: HttpRequest) -> HttpResponse:
    practice = staff_of(request).practice
    if is_too_large(request):
        return _refused(request, too_large().cause, status=413)
    form = UploadForm(*_sent(request))
    if form.is_valid():
        with refusal_shown(form):
            return _preview(request, form, practice.list_columns)
    context = {
        "form": form,
        "imports": practice.imports.select_related("by").order_by("-pk")[:IMPORTS_SHOWN],
        "importing": practice.jobs.filter(
            kind=Job.Kind.STORE_LIST, state=Job.State.RUNNING
        ).first(),
        "new_slot_types": new_slot_types(practice, practice.today(clock.now())),
        "remembered": _labelled(practice.list_columns),
    }
    return render(request, "board/lists/lists.html", context)


def preview(request: HttpRequest, pk: int) -> HttpResponse:
    job = job_of(request, pk=pk, kind=Job.Kind.READ_LIST)
    if job.state == Job.State.RUNNING:
        return render(request, "board/lists/waiting.html", {"job": job, "doing": "Reading"})
    if job.state == Job.State.FAILED:
        return _refused(request, "HoldFor stopped while it was reading the file. Send it again.")
    if "question" in job.result:
        return _ask(request, job)
    if cause := job.result.get("refused"):
        if job.result["headings"]:
            return redirect("list_columns", pk)
        return _refused(request, cause)
    if not PendingList.objects.filter(job=job).exists():
        messages.info(request, pending.GONE)
        return redirect("lists")
    audit.record(staff_of(request), "read the preview of a list", is_read=True)
    context = {
        "job": job,
        "columns": _labelled(job.result["columns"]),
        "why_not": why_not_dialling(job.practice, clock.now()),
        "new_slot_types": Cohort.of(job.practice).new_among(
            slot_types_in(Job.objects.filter(pk=pk))
        ),
        **summary(job),
    }
    return render(request, "board/lists/preview.html", context)


def _ask(request: HttpRequest, job: Job) -> HttpResponse:
    if is_too_large(request):
        return _refused(request, too_large().cause, status=413)
    question = job.result["question"]
    form = QuestionForm(question, *_sent(request))
    if form.is_valid():
        chosen = job.result["chosen"] | {question: form.cleaned_data["answer"]}
        with refusal_shown(form):
            return _preview(request, form, chosen)
    return render(request, "board/lists/question.html", {"form": form, "job": job})


def columns(request: HttpRequest, pk: int) -> HttpResponse:
    job = job_of(request, pk=pk, kind=Job.Kind.READ_LIST, state=Job.State.DONE)
    if is_too_large(request):
        return _refused(request, too_large().cause, status=413)
    form = ColumnsForm(job.result["headings"], job.result["columns"], *_sent(request))
    if form.is_valid():
        chosen = job.result["chosen"] | form.choices()
        if "refused" in job.result:  # perhaps for a heading that stands over two columns
            chosen |= {name: form.cleaned_data[name] for name in job.result["columns"]}
        with refusal_shown(form):
            response = _preview(request, form, chosen)
            pending.discard(job)
            return response
    return render(request, "board/lists/columns.html", {"form": form, "job": job})


def group(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    job = job_of(request, pk=pk, kind=Job.Kind.READ_LIST, state=Job.State.DONE)
    if not (count := job.result.get("groups", {}).get(key)):
        raise Http404
    page = Paginator(range(count), ON_A_PAGE).get_page(request.GET.get("page"))
    stored = PreviewPage.objects.filter(pending=pk, group=key, number=page.number).first()
    if not stored:
        return redirect("list_preview", pk)
    audit.record(staff_of(request), "read the preview of a list", is_read=True)
    context = {"job": job, "group": Group(key, count, stored.lines), "page": page}
    return render(request, "board/lists/group.html", context)


@require_POST
def store(request: HttpRequest, pk: int) -> HttpResponse:
    job = job_of(request, pk=pk, kind=Job.Kind.READ_LIST)
    with refusal_shown(request):
        return redirect("list_import", pending.start_import(job, by=staff_of(request)).pk)
    return redirect("lists")


@require_POST
def discard(request: HttpRequest, pk: int) -> HttpResponse:
    pending.discard(job_of(request, pk=pk, kind=Job.Kind.READ_LIST))
    messages.success(request, "The preview is discarded.")
    return redirect("lists")


def imported(request: HttpRequest, pk: int) -> HttpResponse:
    job = job_of(request, pk=pk, kind=Job.Kind.STORE_LIST)
    if job.state == Job.State.RUNNING:
        return render(request, "board/lists/waiting.html", {"job": job, "doing": "Importing"})
    context: dict[str, object] = {"job": job}
    if job.state == Job.State.DONE:
        context["stored"] = get_object_or_404(job.practice.imports, pk=job.result["import"])
    return render(request, "board/lists/imported.html", context)


@require_POST
def forget_columns(request: HttpRequest) -> HttpResponse:
    pending.forget_columns(by=staff_of(request))
    messages.success(request, "HoldFor will go by the headings alone.")
    return redirect("lists")


def _sent(request: HttpRequest) -> tuple[Any, ...]:
    return (request.POST, request.FILES) if request.method == "POST" else ()


def _preview(request: HttpRequest, form: UploadForm, chosen: Chosen) -> HttpResponse:
    job = start_preview(form.cleaned_data["file"].read(), chosen, by=staff_of(request))
    return redirect("list_preview", job.pk)


def _refused(request: HttpRequest, cause: str, status: int = 200) -> HttpResponse:
    context = {"cause": cause, "form": UploadForm()}
    return render(request, "board/lists/refused.html", context, status=status)


def _labelled(columns: Chosen) -> list[tuple[str, str]]:
    labels = {name: field.label for name, field in FIELDS.items()} | {"names": "Order of names"}
    return [(label, columns[name]) for name, label in labels.items() if name in columns]

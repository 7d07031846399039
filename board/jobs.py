"""The progress of long work, for a page that waits on it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django_htmx.http import HttpResponseClientRefresh

from board.access import staff_of
from practice.jobs import give_up_on_silent
from practice.models import Job


def job_of(request: HttpRequest, **which: object) -> Job:
    jobs = staff_of(request).practice.jobs.filter(**which)
    give_up_on_silent(jobs)
    return get_object_or_404(jobs)


def progress(request: HttpRequest, pk: int) -> HttpResponse:
    job = job_of(request, pk=pk)
    if job.state != Job.State.RUNNING:
        return HttpResponseClientRefresh()
    return render(request, "board/parts/job_bar.html", {"job": job})

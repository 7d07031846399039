"""An admin's long jobs, through the pages of `holdfor serve`, while webhooks keep arriving."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import requests
from django.conf import settings
from django.test import Client
from twilio.request_validator import RequestValidator

from benchmarks.figures import timed
from benchmarks.processes import watch
from calls.twilio.hooks import inbound_url
from practice.models import Job, Practice, Staff
from rehearsal import surgery


@dataclass(frozen=True)
class Done:
    job: Job
    seconds: float
    megabytes: float
    longest_webhook: float


class Admin:
    def __init__(self, practice: Practice, server_pid: int) -> None:
        self._practice, self._server_pid = practice, server_pid
        admin = surgery.hire(practice, f"admin-{practice.pk}", "The Admin", Staff.Role.ADMIN)
        (client := Client()).force_login(admin)
        self._browser = requests.Session()
        self._browser.cookies["sessionid"] = client.cookies["sessionid"].value
        self._browser.get(f"{settings.PUBLIC_URL}/lists/").raise_for_status()
        self._browser.headers["X-CSRFToken"] = self._browser.cookies["csrftoken"]

    def post(self, path: str, **sent: Any) -> Done:
        """From the press until the job that it starts has ended."""
        jobs, waits = self._practice.jobs, []
        with ThreadPoolExecutor(1) as beside:
            request = beside.submit(self._browser.post, settings.PUBLIC_URL + path, **sent)

            def is_busy() -> bool:
                waits.append(timed(self._ring))
                return not request.done() or jobs.filter(state=Job.State.RUNNING).exists()

            cost = watch(self._server_pid, is_busy)
        request.result().raise_for_status()
        job = jobs.latest("pk")
        assert job.state == Job.State.DONE
        return Done(job, cost.seconds, cost.megabytes, max(waits))

    def _ring(self) -> None:
        hook, form = inbound_url(self._practice.pk), {"CallSid": f"CA{time.time_ns():032}"}
        signature = RequestValidator(surgery.AUTH_TOKEN).compute_signature(hook, form)
        headers = {"X-Twilio-Signature": signature}
        requests.post(hook, form, headers=headers, timeout=15).raise_for_status()

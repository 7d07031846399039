"""An admin at the Practice, and the long work that their pages start."""

import time

from django.core.files.uploadedfile import SimpleUploadedFile

from practice.models import Job, Staff
from rehearsal import surgery


def admin_of(practice, username="admin"):
    return surgery.hire(practice, username, "The Admin", Staff.Role.ADMIN)


def jobs_finish():
    deadline = time.monotonic() + 60
    while Job.objects.filter(state=Job.State.RUNNING).exists():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def post(client, url, **data):
    """The page that it leads to, once any job has finished."""
    if "file" in data:
        data["file"] = SimpleUploadedFile("list.csv", data["file"])
    response = client.post(url, data)
    jobs_finish()
    return client.get(response.url, follow=True) if response.status_code == 302 else response


def errors(response):
    form = response.context["form"]
    return " ".join(message for messages in form.errors.values() for message in messages)

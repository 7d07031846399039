"""Time an upload and a replay through the pages, while a signed webhook is sent every 50 ms.

    python -m benchmarks.admin_work [serve|gunicorn] [ROWS] [TRANSCRIPTS]

It runs on Linux, with a throwaway SQLite database.
"""

import csv
import io
import os
import random
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import django
import requests
from django.core.management import call_command
from twilio.request_validator import RequestValidator

from benchmarks.lists import HEADINGS, invented_rows

ANSWERS = {
    "greeting": ["Yes, speaking.", "Yes it is.", "That's me."],
    "good_time": ["Yes.", "Go on then.", "Yes, that's fine."],
    "feeling": ["Better, thank you.", "About the same.", "Much the same really, {remark}."],
    "worry": ["No.", "Only that {remark}.", "Well, {remark}, and {remark}."],
    "wants_seen": ["No, thank you.", "Yes please.", "I don't know, {remark}."],
    "closing": ["No, that's all.", "Thank you, goodbye."],
}
THINGS = ["knee", "elbow", "thumb", "hip", "ankle", "shoulder", "toe", "wrist", "neck", "ear"]
STATES = ["stiff", "itchy", "clicking", "easier", "a nuisance", "no different", "slow to mend"]
TIMES = ["in the garden", "on the bus", "after tea", "at the shops", "in the cold", "at bingo"]
NAMES = [f"{start}{end}" for start in ("Ad", "Ed", "Ol", "Ren", "Ver") for end in ("a", "ie", "yn")]


def invent_calls(practice: Any, count: int) -> None:
    from calls.models import Call, Turn
    from practice import clock

    chance, now = random.Random(0), clock.now()

    def answer(line: str) -> str:
        text = chance.choice(ANSWERS[line])
        while "{remark}" in text:
            words = (chance.choice(each) for each in (THINGS, STATES, TIMES))
            text = text.replace("{remark}", "my {} is {} {}".format(*words), 1)
        return text

    given = {"practice": "", "urgent_advice": "", "weekday": "Monday", "medication_changed": False}
    ended = {"status": "ended", "ending": "answered", "dialled_at": now, "ended_at": now}
    calls = Call.objects.bulk_create(
        Call(
            practice=practice,
            kind="checkin",
            planned_at=now,
            state={"given": given | {"first_name": chance.choice(NAMES)}},
            **ended,
        )
        for _ in range(count)
    )
    Turn.objects.bulk_create(
        Turn(
            call=call, index=2 * at + her, step=at + her, speaker=who, line=line, text=text, at=now
        )
        for call in calls
        for at, line in enumerate(ANSWERS)
        for her, (who, text) in enumerate([("agent", "A question."), ("other", answer(line))])
    )


def children(pid: int) -> list[int]:
    listed = map(Path.read_text, Path(f"/proc/{pid}/task").glob("*/children"))
    return list(map(int, " ".join(listed).split()))


def megabytes(pid: int) -> float:
    """Of a process and all beneath it, with shared pages counted once."""
    with suppress(OSError, IndexError):
        own = Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]
        return int(own) / 1024 + sum(map(megabytes, children(pid)))
    return 0


def processor_seconds(pid: int) -> float:
    """Of a process and all beneath it. On a busy machine it says more than the time taken."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(
        map(processor_seconds, children(pid))
    )


def measure(label: str, pid: int, ring: Callable[[], None], work: Callable[[], object]) -> None:
    from practice.models import Job

    began, waits, peak = time.monotonic(), [], 0.0
    used = processor_seconds(pid)
    request = threading.Thread(target=work)
    request.start()
    while request.is_alive() or Job.objects.filter(state="running").exists():
        asked = time.monotonic()
        ring()
        waits.append(time.monotonic() - asked)
        peak = max(peak, megabytes(pid))
        time.sleep(0.05)
    took = time.monotonic() - began
    time.sleep(1)  # for the job's process to end
    used = processor_seconds(pid) - used
    waits.sort()
    print(
        f"{label:<8} {took:5.1f} s   processor {used:4.1f} s   peak {peak:.0f} MB   "
        f"webhook median {waits[len(waits) // 2] * 1000:.0f} ms, longest {waits[-1] * 1000:.0f} ms"
    )


def run(pid: int, url: str, rows: int, transcripts: int) -> None:
    from django.test import Client

    from practice.models import Job
    from rehearsal import surgery

    practice = surgery.open_practice()
    invent_calls(practice, transcripts)
    (client := Client()).force_login(surgery.hire(practice, "admin", "The Admin", "admin"))
    browser = requests.Session()
    browser.cookies["sessionid"] = client.cookies["sessionid"].value
    browser.get(f"{url}/lists/").raise_for_status()
    browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]

    def post(path: str, **sent: Any) -> Callable[[], None]:
        return lambda: browser.post(url + path, **sent).raise_for_status()

    def ring() -> None:
        hook, form = f"{url}/hooks/inbound/{practice.pk}", {"CallSid": f"CA{time.time_ns():032}"}
        signature = RequestValidator(surgery.AUTH_TOKEN).compute_signature(hook, form)
        headers = {"X-Twilio-Signature": signature}
        requests.post(hook, form, headers=headers, timeout=15).raise_for_status()

    csv.writer(file := io.StringIO()).writerows([HEADINGS, *invented_rows(rows)])
    measure("at rest", pid, ring, lambda: time.sleep(3))
    measure("preview", pid, ring, post("/lists/", files={"file": file.getvalue().encode()}))
    measure("import", pid, ring, post(f"/lists/previews/{Job.objects.get().pk}/import/"))
    flag = {"title": "Thumb", "phrases": "thumb is clicking", "reason": "A benchmark"}
    flag["example"] = "My thumb is clicking."
    measure("replay", pid, ring, post("/wording/red-flags/add/", data=flag))
    replay = Job.objects.get(kind="replay").result
    print(
        f"{practice.appointments.count():,} appointments stored; {replay['calls']:,} calls "
        f"replayed, {replay['counts']['newly']:,} newly flagged"
    )


def main(server: str = "serve", rows: str = "100000", transcripts: str = "10000") -> None:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    url, programs = f"http://127.0.0.1:{port}", Path(sys.executable).parent
    command = {
        "serve": [f"{programs}/holdfor", "serve", f"--port={port}"],
        "gunicorn": [f"{programs}/gunicorn", "holdfor.wsgi", "--threads=8", f"-b127.0.0.1:{port}"],
    }[server]
    with tempfile.TemporaryDirectory() as folder:
        for name in ("DATABASE_URL", "REDIS_URL", "HOLDFOR_LIVE_CALLING"):
            os.environ.pop(name, None)
        os.environ.update(
            HOLDFOR_DATA=folder,
            HOLDFOR_PUBLIC_URL=url,
            HOLDFOR_SECRET_KEY=os.urandom(32).hex(),
            DJANGO_SETTINGS_MODULE="holdfor.settings",
        )
        django.setup()
        call_command("migrate", verbosity=0, skip_checks=True)
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                time.sleep(5)
                run(process.pid, url, int(rows), int(transcripts))
            finally:
                process.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])

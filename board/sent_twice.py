"""A form that is sent twice acts once, and both sendings get the same answer.

Each drawing of a page has a CSRF token of its own. So the same token with the same values is the
same form, and no form needs code of its own.
"""

import json
import time
from base64 import b64decode, b64encode, urlsafe_b64encode
from datetime import timedelta
from hashlib import sha256

from cryptography.fernet import Fernet
from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.crypto import salted_hmac

from board.middleware import View
from practice.models import SentForm

SECONDS_WAITED = 30
_LOOK_EVERY = 0.05
# A download leaves its page open, and a later click there wants fresh contents.
_DOWNLOAD_KEPT = timedelta(seconds=5)


def twice_is_once(view: View) -> View:
    """It stands outside the session and the messages, so that their cookies are repeated too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or "csrfmiddlewaretoken" not in request.POST:
            return view(request)
        secret = _secret_of(request)
        digest, cipher = sha256(secret).hexdigest(), Fernet(urlsafe_b64encode(secret))
        sent = SentForm.objects.filter(digest=digest)
        give_up_at = time.monotonic() + SECONDS_WAITED
        while not _is_first(digest):
            if answer := sent.values_list("answer", flat=True).first():
                return _unpack(cipher.decrypt(bytes(answer)), request) or view(request)
            if time.monotonic() > give_up_at:
                return HttpResponse(render_to_string("board/still_saving.html"), status=409)
            time.sleep(_LOOK_EVERY)

        response = view(request)
        if response.status_code >= 400 or response.streaming:
            sent.delete()  # so that it may be tried again
        else:
            sent.update(answer=cipher.encrypt(_pack(response, request)))
        if "Content-Disposition" in response:
            sent.update(keep_until=timezone.now() + _DOWNLOAD_KEPT)
        return response

    return middleware


def _secret_of(request: HttpRequest) -> bytes:
    parts: list[object] = [request.get_full_path(), sorted(request.POST.lists())]
    for name in request.FILES:
        for file in request.FILES.getlist(name):
            parts.append(sha256(file.read()).hexdigest())
            file.seek(0)
    return salted_hmac(__name__, json.dumps(parts), algorithm="sha256").digest()


def _is_first(digest: str) -> bool:
    """An answer is kept no longer than an idle person stays signed in."""
    now = timezone.now()
    try:
        with transaction.atomic():
            SentForm.objects.filter(keep_until__lt=now).delete()
            keep_until = now + timedelta(minutes=settings.IDLE_MINUTES)
            SentForm.objects.create(digest=digest, keep_until=keep_until)
    except IntegrityError:
        return False
    return True


def _session_of(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")


def _pack(response: HttpResponse, request: HttpRequest) -> bytes:
    new_session = response.cookies.get(settings.SESSION_COOKIE_NAME)
    answer = {
        "sessions": [_session_of(request), *([new_session.value] if new_session else [])],
        "status": response.status_code,
        "headers": dict(response.items()),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "content": b64encode(response.content).decode(),
    }
    return json.dumps(answer).encode()


def _unpack(packed: bytes, request: HttpRequest) -> HttpResponse | None:
    """None for anyone else, such as the next person at a shared computer."""
    answer = json.loads(packed)
    if _session_of(request) not in answer["sessions"]:
        return None
    response = HttpResponse(
        b64decode(answer["content"]), status=answer["status"], headers=answer["headers"]
    )
    for cookie in answer["cookies"]:
        response.cookies.load(cookie)
    return response

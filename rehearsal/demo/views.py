"""The demo's own pages: the way in, the clock and the handset."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_POST

from board.accounts.signed_in import BACKEND
from practice.errors import NotAllowed
from rehearsal import clock
from rehearsal.demo.world import World
from rehearsal.network import Keys, Silence, Speech

KEYPAD = "123456789*0#"
LONGEST_REPLY = 600  # about the minute that Twilio listens for


def banner(request: HttpRequest) -> dict[str, object]:
    return {"banner_template": "demo/banner.html", "simulated_now": clock.now()}


@login_not_required
def enter(request: HttpRequest, token: str) -> HttpResponse:
    world = World.current
    if not constant_time_compare(token, world.token):
        raise Http404
    login(request, world.visitor, backend=BACKEND)
    return redirect("board")


@login_not_required
def simulated_time(request: HttpRequest) -> HttpResponse:
    return render(request, "demo/time.html")


@require_POST
def skip(request: HttpRequest) -> HttpResponse:
    try:
        World.current.skip_ahead()
    except NotAllowed as refusal:
        messages.error(request, str(refusal))
    return redirect("today")


def handset(request: HttpRequest) -> HttpResponse:
    world = World.current
    if request.method == "POST":
        try:
            _act(world, request)
        except NotAllowed as refusal:
            messages.error(request, str(refusal))
        return redirect("handset")
    context = {"handset": world.handset, "keypad": KEYPAD, "longest_reply": LONGEST_REPLY}
    page = "demo/conversation.html" if "conversation" in request.GET else "demo/handset.html"
    return render(request, page, context)


def _act(world: World, request: HttpRequest) -> None:
    action, key = request.POST.get("action"), request.POST.get("key", "")
    if action == "patient":
        world.ring_me_as_a_patient(request.POST.get("first_name", "").strip()[:40] or "Alex")
    elif action == "reception":
        world.ring_me_as_reception()
    elif action == "hang_up":
        world.put_down()
    elif not (world.handset and world.handset.on_the_line):
        raise NotAllowed("Nobody is on the line yet. Wait for HoldFor to speak.")
    elif len(key) == 1 and key in KEYPAD:
        world.handset.replies.append(Keys(key))
    else:
        words = request.POST.get("words", "").strip()[:LONGEST_REPLY]
        world.handset.replies.append(Speech(words) if words and action == "say" else Silence())

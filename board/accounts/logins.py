"""An admin's pages for the Practice's logins."""

from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from board.access import admin_only, refusal_shown, staff_of
from board.accounts.forms import NewStaffForm
from board.accounts.signing_in import password_link
from practice import lock_outs, staffing, two_step
from practice.errors import NotAllowed
from practice.models import Staff, TwoStep

# What each button does, and what is then said of that person.
_ACTIONS: dict[str, tuple[Callable[..., None], str]] = {
    "make_admin": (partial(staffing.change_role, role=Staff.Role.ADMIN), "is now an admin"),
    "make_reviewer": (partial(staffing.change_role, role=Staff.Role.REVIEWER), "is now a Reviewer"),
    "deactivate": (staffing.deactivate, "is signed out, and can no longer sign in"),
    "reactivate": (staffing.reactivate, "can sign in again"),
    "unlock": (staffing.unlock, "is unlocked"),
    "reset_two_step": (two_step.reset, "can now set up two-step sign-in again"),
}


@admin_only
def staff_list(request: HttpRequest) -> HttpResponse:
    has_app = Exists(TwoStep.objects.filter(staff=OuterRef("pk")))
    everyone = staff_of(request).practice.staff.annotate(two_step=has_app)
    logins = list(everyone.order_by("-is_active", "name"))
    locked = lock_outs.locked_anywhere()
    return render(request, "board/accounts/staff.html", {"logins": logins, "locked": locked})


@admin_only
def add_staff(request: HttpRequest) -> HttpResponse:
    form = NewStaffForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusal_shown(form):
            return _new_link(request, staffing.add_staff(**form.cleaned_data, by=staff_of(request)))
    return render(request, "board/accounts/add_staff.html", {"form": form})


@admin_only
def staff_member(request: HttpRequest, pk: int) -> HttpResponse:
    admin = staff_of(request)
    member = get_object_or_404(admin.practice.staff, pk=pk)
    if request.method == "POST":
        action = request.POST.get("action", "")
        with refusal_shown(request):
            if action == "new_link":
                return _new_link(request, member)
            if action not in _ACTIONS:
                raise NotAllowed("Choose one of the buttons.")
            act, result = _ACTIONS[action]
            act(member, by=admin)
            messages.success(request, f"{member} {result}.")
            if member == admin:
                return redirect("account")
        return redirect("staff_member", pk)
    context = {
        "member": member,
        "two_step": two_step.is_on(member),
        "locked": member.username in lock_outs.locked_anywhere(),
    }
    return render(request, "board/accounts/staff_member.html", context)


def _new_link(request: HttpRequest, member: Staff) -> HttpResponse:
    token = staffing.new_password_token(member, by=staff_of(request))
    context = {
        "member": member,
        "link": password_link(member, token),
        "hours": settings.PASSWORD_RESET_TIMEOUT // 3600,
    }
    return render(request, "board/accounts/link.html", context)

"""The page behind the one-time link."""

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters

from board.access import refusal_shown
from board.accounts.forms import NewPasswordFields, NewStaffForm
from board.accounts.signing_in import let_in
from board.setup.fields import LineField
from practice import first_run
from practice.models import Staff
from references.editing.wording_checks import practice_name_fault


def invitation() -> str:
    """For a terminal. It makes a new link, which replaces any earlier one."""
    link = f"{settings.PUBLIC_URL}{reverse('start')}#{first_run.new_set_up_code()}"
    return (
        f"To set up a Practice, open this link within {first_run.HOURS_VALID} hours:\n\n  {link}\n"
    )


class StartForm(NewPasswordFields):
    code = forms.CharField(
        label="Set-up code",
        help_text="If this is empty, paste the link that HoldFor printed.",
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
        error_messages={"required": "Enter the set-up code."},
    )
    practice_name = LineField(
        label="The Practice's name",
        help_text="As patients know it. HoldFor says it on every call.",
        max_length=100,
        error_messages={"required": "Enter the Practice's name."},
    )
    name = LineField(
        label="Your full name", max_length=100, error_messages={"required": "Enter your name."}
    )
    username = NewStaffForm.base_fields["username"]
    field_order = ["code", "practice_name", "name", "username", "new_password", "again"]

    def clean_code(self) -> str:
        return str(self.cleaned_data["code"]).rpartition("#")[2]

    def clean_practice_name(self) -> str:
        name: str = self.cleaned_data["practice_name"]
        if fault := practice_name_fault(name):
            raise forms.ValidationError(fault)
        return name

    def clean_new_password(self) -> str:
        given = self.cleaned_data
        self.staff = Staff(username=given.get("username", ""), name=given.get("name", ""))
        return super().clean_new_password()


@login_not_required
@sensitive_post_parameters()
def start(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        given = form.cleaned_data
        with refusal_shown(form):
            admin = first_run.create_practice(
                given["code"],
                practice_name=given["practice_name"],
                username=given["username"],
                name=given["name"],
                password=given["new_password"],
            )
            return let_in(request, admin, reverse("setup"))
    return render(request, "board/setup/start.html", {"form": form})

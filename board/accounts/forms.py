from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.core.validators import RegexValidator
from django.http import HttpRequest

from board.access import staff_of
from practice.models import Staff
from practice.staffing import find_login


def _password(label: str, autocomplete: str, missing: str, hint: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=hint,
        strip=False,
        max_length=1000,
        widget=forms.PasswordInput({"autocomplete": autocomplete}),
        error_messages={"required": missing},
    )


def _code(label: str, hint: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=hint,
        max_length=20,
        widget=forms.TextInput(
            {"autocomplete": "one-time-code", "size": 12, "spellcheck": "false"}
        ),
        error_messages={"required": "Enter the code."},
    )


class SignInForm(AuthenticationForm):
    username = UsernameField(label="Username", error_messages={"required": "Enter your username."})
    password = _password("Password", "current-password", "Enter your password.")
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "The username or password is wrong.",
    }

    def clean_username(self) -> str:
        """One spelling, so that changing its capitals earns no more guesses."""
        typed: str = self.cleaned_data["username"]
        staff = find_login(typed)
        return staff.username if staff else typed.lower()


class CodeForm(forms.Form):
    code = _code("Code", "The 6 digits in your authenticator app, or one of your recovery codes.")


class ItIsMeForm(forms.Form):
    """Someone who finds a screen signed in must not be able to make the login their own."""

    password = _password("Your current password", "current-password", "Enter your password.")

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request, self.staff = request, staff_of(request)

    def clean_password(self) -> None:
        # By way of authenticate, so that wrong guesses count towards the lock-out.
        password = self.cleaned_data["password"]
        if not authenticate(self.request, username=self.staff.username, password=password):
            raise forms.ValidationError("That is not your current password.")


class TwoStepForm(ItIsMeForm):
    code = _code("The 6-digit code that the app shows")
    field_order = ["code", "password"]


class NewPasswordFields(forms.Form):
    staff: Staff
    new_password = _password(
        "New password",
        "new-password",
        "Enter a new password.",
        "At least 12 characters. Three unrelated words make a good one.",
    )
    again = _password("New password again", "new-password", "Enter the new password again.")

    def clean_new_password(self) -> str:
        password: str = self.cleaned_data["new_password"]
        password_validation.validate_password(password, self.staff)
        return password

    def clean_again(self) -> None:
        again = self.cleaned_data["again"]
        if self.cleaned_data.get("new_password", again) != again:
            raise forms.ValidationError("The two passwords are not the same.")


class ChoosePasswordForm(NewPasswordFields):
    def __init__(self, user: Staff, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.staff = user


class ChangePasswordForm(ItIsMeForm, NewPasswordFields):
    field_order = ["password", "new_password", "again"]


class NewStaffForm(forms.Form):
    name = forms.CharField(
        label="Full name",
        help_text="It is shown beside everything that they read and do.",
        max_length=100,
        error_messages={"required": "Enter their name."},
    )
    username = forms.CharField(
        label="Username",
        help_text="One login for one person. Their work email address will do.",
        max_length=150,
        validators=[
            RegexValidator(r"\A[A-Za-z0-9.@_'+-]+\Z", "Use letters, digits and . @ _ ' + - only.")
        ],
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
        error_messages={"required": "Enter a username."},
    )
    role = forms.ChoiceField(
        label="Role",
        choices={
            Staff.Role.REVIEWER: "Reviewer: reads calls and grants Releases",
            Staff.Role.ADMIN: "Admin: also manages set-up, wording, staff and records",
        },
        initial=Staff.Role.REVIEWER,
        widget=forms.RadioSelect,
        error_messages={"required": "Choose a role."},
    )

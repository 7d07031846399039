"""Named logins: who has one, in which role, and how they get back in."""

from django.contrib.auth.tokens import default_token_generator
from django.db import IntegrityError, transaction

from practice import audit, lock_outs
from practice.errors import NotAllowed
from practice.models import Practice, Staff

_TAKEN = "That username is taken. Choose another."


def find_login(username: str) -> Staff | None:
    return Staff.objects.filter(username__iexact=username).order_by("pk").first()


def add_staff(username: str, name: str, role: str, *, by: Staff | Practice) -> Staff:
    """They have no password until they follow their link."""
    if find_login(username):
        raise NotAllowed(_TAKEN, "username")
    practice = by.practice if isinstance(by, Staff) else by
    staff = Staff(practice=practice, username=username.lower(), name=name, role=role)
    staff.set_unusable_password()
    try:
        with transaction.atomic():
            staff.save()
            audit.record(by, f"added a login for {staff}, as {staff.get_role_display()}")
    except IntegrityError:
        raise NotAllowed(_TAKEN, "username") from None
    return staff


@transaction.atomic
def new_password_token(staff: Staff, *, by: Staff | Practice) -> str:
    """Their password, their sessions and any earlier link all stop working."""
    if staff == by:
        raise NotAllowed("Change your own password on your account page.")
    if not staff.is_active:
        raise NotAllowed(f"{staff}'s login is deactivated.")
    staff.set_unusable_password()
    staff.save(update_fields=["password"])
    lock_outs.clear(staff)
    audit.record(by, f"made a link for {staff} to choose a password")
    return str(default_token_generator.make_token(staff))


@transaction.atomic
def set_password(staff: Staff, password: str) -> None:
    staff.set_password(password)
    staff.save(update_fields=["password"])
    audit.record(staff, "chose a new password")


def end_sessions(staff: Staff) -> None:
    staff.sessions_ended += 1
    staff.save(update_fields=["sessions_ended"])


def _check_another_admin(staff: Staff) -> None:
    """Under the Practice's lock, so that two admins cannot each remove the other."""
    practice = Practice.objects.select_for_update(no_key=True).get(pk=staff.practice_id)
    admins = practice.staff.filter(role=Staff.Role.ADMIN, is_active=True)
    others = admins.exclude(pk=staff.pk)
    # One who has never signed in may never be able to.
    if admins.contains(staff) and not others.exclude(last_login=None).exists():
        raise NotAllowed(
            f"{staff} is the last admin. Make someone else an admin, and have them sign in first."
        )


@transaction.atomic
def change_role(staff: Staff, role: Staff.Role, *, by: Staff) -> None:
    if role != Staff.Role.ADMIN:
        _check_another_admin(staff)
    staff.role = role
    staff.save(update_fields=["role"])
    audit.record(by, f"changed the role of {staff} to {role.label}")


@transaction.atomic
def deactivate(staff: Staff, *, by: Staff) -> None:
    _check_another_admin(staff)
    staff.is_active = False
    if not staff.has_usable_password():
        staff.set_unusable_password()  # a new one, so that an unused link never works again
    staff.save(update_fields=["is_active", "password"])
    end_sessions(staff)
    audit.record(by, f"deactivated the login of {staff}")


@transaction.atomic
def reactivate(staff: Staff, *, by: Staff) -> None:
    staff.is_active = True
    staff.save(update_fields=["is_active"])
    audit.record(by, f"reactivated the login of {staff}")


@transaction.atomic
def unlock(staff: Staff, *, by: Staff) -> None:
    lock_outs.clear(staff)
    audit.record(by, f"unlocked the login of {staff}")

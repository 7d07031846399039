"""Who is asking, what they may open, and how a refusal reaches them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from practice.errors import NotAllowed
from practice.models import Staff

Args = ParamSpec("Args")
Response = TypeVar("Response", bound=HttpResponseBase)


def staff_of(request: HttpRequest) -> Staff:
    if not isinstance(request.user, Staff):
        raise PermissionDenied
    return request.user


def admin_only(
    view: Callable[Concatenate[HttpRequest, Args], Response],
) -> Callable[Concatenate[HttpRequest, Args], Response]:
    @wraps(view)
    def guarded(request: HttpRequest, /, *args: Args.args, **kwargs: Args.kwargs) -> Response:
        if not staff_of(request).is_admin:
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return guarded


@contextmanager
def refusal_shown(on: BaseForm | HttpRequest) -> Iterator[None]:
    """A `NotAllowed` ends the block, and becomes the form's error or the next page's message."""
    try:
        yield
    except NotAllowed as refusal:
        if isinstance(on, BaseForm):
            on.add_error(refusal.field if refusal.field in on.fields else None, str(refusal))
        else:
            messages.error(on, str(refusal))

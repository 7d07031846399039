from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import IntegrityError, transaction
from django.db.models import F
from django.forms import model_to_dict

from calls import dialling
from calls.models import Call, Turn
from practice.prepared import insert, prepared, save_fields
from tests.story import at

pytestmark = pytest.mark.servers
AWKWARD = '9% of %s\'; "it"'


@pytest.fixture
def calls(practice):
    return [dialling.plan(practice, Call.Kind.TEST, AWKWARD, at(t)) for t in ("10:00", "11:00")]


def test_it_is_built_once_and_gives_what_the_orm_gives(calls):
    built = []

    def build(call_id, number, since):
        built.append(call_id)
        found = Call.objects.filter(pk=call_id, number=number, planned_at__gte=since, kind="test")
        return found.select_related("practice", "patient").annotate(at=F("planned_at"))

    rows = prepared(build)
    for call in calls:
        (found,) = rows(call.id, AWKWARD, call.planned_at)
        assert model_to_dict(found) == model_to_dict(call)
        assert model_to_dict(found.practice) == model_to_dict(call.practice)
        assert (found.at, found.patient) == (call.planned_at, None)
        assert rows(call.id, AWKWARD, call.planned_at + timedelta(seconds=1)) == []
    assert rows(uuid4(), AWKWARD, at("09:00")) == []
    assert len(built) == 1


def test_values_come_as_they_were_asked_for(calls):
    pairs = prepared(lambda pk: Call.objects.filter(pk=pk).values_list("planned_at", "id"))
    flat = prepared(lambda: Call.objects.order_by("planned_at").values_list("id", flat=True))
    assert pairs(calls[0].id) == [(at("10:00"), calls[0].id)]
    assert flat() == [call.id for call in calls]


def test_only_the_named_fields_of_the_one_row_are_saved(calls):
    call, other = calls
    for reply in ({"said": AWKWARD}, None):
        call.last_reply, call.heard_at, call.step = reply, at("10:01"), 7
        save_fields(call, ["last_reply", "heard_at"])
        call.refresh_from_db()
        assert (call.last_reply, call.heard_at, call.step) == (reply, at("10:01"), 0)
    assert Call.objects.filter(last_reply__isnull=True).count() == 2
    assert Call.objects.get(heard_at=None) == other


def test_a_conflict_is_an_error_unless_it_is_to_be_ignored(calls):
    turns = [Turn(call=calls[0], index=n, step=0, text=AWKWARD, at=at("10:00")) for n in range(3)]
    insert(turns[:2])
    with pytest.raises(IntegrityError), transaction.atomic():
        insert(turns)
    insert(turns, ignore_conflicts=True)
    assert list(Turn.objects.values_list("text", "at")) == [(AWKWARD, at("10:00"))] * 3

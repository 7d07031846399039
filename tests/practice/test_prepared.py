from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import F
from django.forms import model_to_dict

from calls import dialling
from calls.models import Call, Turn
from practice.prepared import LONGEST_LIST, insert, prepared, save_fields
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


def test_every_field_is_saved_if_none_is_named(calls):
    call, other = calls
    call.step, call.state, call.number = 7, {"said": AWKWARD}, "+441632960100"
    save_fields(call)
    assert [model_to_dict(each) for each in Call.objects.order_by("planned_at")] == [
        model_to_dict(call),
        model_to_dict(other),
    ]


def test_a_list_of_any_length_gives_what_the_orm_gives_from_a_few_statements(calls):
    built = []

    def build(before, ids, after):
        built.append(len(ids))
        found = Call.objects.filter(planned_at__lt=before, pk__in=ids, planned_at__gt=after)
        return found.values_list("pk", flat=True)

    rows, (early, late) = prepared(build), (call.id for call in calls)
    assert rows(at("12:00"), [], at("09:00")) == []
    for strangers in range(LONGEST_LIST + 2):
        ids = [*(uuid4() for _ in range(strangers)), late]
        assert rows(at("12:00"), ids, at("09:00")) == [late]
        assert rows(at("10:30"), [early, *ids], at("09:00")) == [early]
    assert [size for size in built if size <= LONGEST_LIST] == [0, 1, 2, 4, 8, 16, 32, 64]


def test_an_empty_list_that_is_excluded_leaves_every_row(calls):
    rows = prepared(lambda ids: Call.objects.exclude(pk__in=ids).order_by("planned_at"))
    assert (rows([]), rows([calls[0].id])) == (calls, calls[1:])


def test_an_argument_given_by_name_may_shape_the_query(calls):
    rows = prepared(lambda *, most: Call.objects.order_by("planned_at")[:most])
    assert [rows(most=most) for most in (1, 2, 1)] == [calls[:1], calls, calls[:1]]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite prepares every statement")
def test_postgresql_plans_a_repeated_query_once_and_leaves_the_orms_alone(calls):
    rows = prepared(lambda seconds: Call.objects.filter(seconds=seconds).values_list("error_code"))
    for seconds in range(1, 6):
        rows(seconds)
        list(Call.objects.filter(seconds=seconds).values_list("outage_at"))
    with connection.cursor() as cursor:
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        kept = [sql.partition(" AS ")[0] for (sql,) in cursor.fetchall()]
    assert kept.count('SELECT "calls_call"."error_code"') == 1
    assert 'SELECT "calls_call"."outage_at"' not in kept


def test_a_constant_stays_text(calls):
    same = prepared(lambda step: Call.objects.filter(number=AWKWARD, step=step))
    within = prepared(lambda step: Call.objects.filter(number__contains="% of %s'", step=step))
    assert (len(same(0)), len(within(0)), same(1)) == (2, 2, [])

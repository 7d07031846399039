"""Queries whose SQL is built once. Django takes several times as long to build one as to run it.

Only for what every call and every open page does. Anywhere else, use the ORM as it is.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, wraps
from itertools import count
from operator import itemgetter
from typing import Any, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import Expression, Field, Model, QuerySet, Value, query

Row = TypeVar("Row")
Arguments = ParamSpec("Arguments")

LONGEST_LIST = 64  # with a longer one, running the query costs more than building it


def prepared(build: Callable[Arguments, QuerySet[Any, Row]]) -> Callable[Arguments, list[Row]]:
    """Turn a function that gives a queryset into one that gives its rows.

    `build` runs on stand-ins, so it may only hand its arguments to lookups. Each is an id, a
    number, a string, a date or a time, and never None. A list of them is for `__in`, or on a
    relation `__pk__in`. Arguments given by name are passed as they are, and each choice of them has
    SQL of its own.
    """
    selects: dict[object, _Select | None] = {}

    @wraps(build)
    def rows(*given: Arguments.args, **choices: Arguments.kwargs) -> list[Row]:
        values, sizes = _spread(given)
        if max(sizes, default=0) > LONGEST_LIST:
            return list(build(*given, **choices))
        if (shape := (*sizes, *choices.items())) not in selects:
            try:
                selects[shape] = _Select(build(*_stand_ins(given), **choices))
            except EmptyResultSet:
                selects[shape] = None
        return select.rows(values) if (select := selects[shape]) else []

    return rows


def repeating_cursor() -> CursorWrapper:
    """For SQL that is run again and again. SQLite keeps every plan without being asked."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    cursor: CursorWrapper = getattr(database, "preparing_cursor", database.cursor)()
    return cursor


def save_fields(row: Model, names: Iterable[str] = ()) -> None:
    """As `row.save(update_fields=names)`. With none named, it saves them all."""
    sql, fields = _update(type(row), tuple(names))
    _write(sql, fields, [row])


def insert(rows: Sequence[Model], *, ignore_conflicts: bool = False) -> None:
    """As `bulk_create`, for a few rows that are not used again: they are not given their ids."""
    if rows:
        sql, fields = _insert(type(rows[0]), len(rows))
        _write(sql + " ON CONFLICT DO NOTHING" * ignore_conflicts, fields, rows)


def _padded(members: list[Any]) -> list[Any]:
    """To a power of two, so that a few statements serve every length."""
    return members + members[-1:] * ((1 << (len(members) - 1).bit_length()) - len(members))


def _spread(given: Iterable[object]) -> tuple[list[object], tuple[int, ...]]:
    """Every value in order, and the length of each list."""
    values, sizes = [], []
    for each in given:
        if isinstance(each, list):
            values += (padded := _padded(each))
            sizes.append(len(padded))
        else:
            values.append(each)
    return values, tuple(sizes)


def _stand_ins(given: Iterable[object]) -> Any:
    places = count()
    return [
        [_Argument(next(places), member) for member in _padded(each)]
        if isinstance(each, list)
        else _Argument(next(places), each)
        for each in given
    ]


class _Argument(Expression):
    def __init__(self, place: int, example: object) -> None:
        super().__init__(output_field=Value(example).output_field)
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


def _with_constants_written(sql: str, params: Sequence[object]) -> tuple[str, list[_Argument]]:
    """The plan depends on them: few items are open, though "open" is nine values of ten."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    quote = database.schema_editor().quote_value
    written = ["%s" if isinstance(p, _Argument) else quote(p).replace("%", "%%") for p in params]
    arguments = [each for each in params if isinstance(each, _Argument)]
    return sql.replace("%%", "%%%%") % tuple(written), arguments


class _Select:
    def __init__(self, queryset: Any) -> None:
        self._compiler = compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._arguments = _with_constants_written(*compiler.as_sql())
        self._converters = compiler.get_converters([column for column, *_ in compiler.select])
        self._shape: Callable[[Sequence[Any]], Any]
        if queryset._iterable_class is query.ModelIterable:
            self._shape = _instance_maker(compiler)
        else:
            shapes: Any = {query.ValuesListIterable: tuple, query.FlatValuesListIterable: _FIRST}
            self._shape = shapes[queryset._iterable_class]

    def rows(self, values: Sequence[object]) -> list[Any]:
        database = connections[DEFAULT_DB_ALIAS]
        params = [
            each.output_field.get_db_prep_value(values[each.place], database)
            for each in self._arguments
        ]
        with repeating_cursor() as cursor:
            cursor.execute(self._sql, params)
            found = cursor.fetchall()
        return list(map(self._shape, self._compiler.apply_converters(found, self._converters)))


_FIRST = itemgetter(0)


def _instance_maker(compiler: Any) -> Callable[[Sequence[Any]], Model]:
    """With what was selected beside it, and its annotations."""
    model, places = compiler.klass_info["model"], compiler.klass_info["select_fields"]
    names = [compiler.select[place][0].target.attname for place in places]
    populators = query.get_related_populators  # type: ignore[attr-defined]
    related = populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

    def make(row: Sequence[Any]) -> Model:
        instance: Model = model.from_db(DEFAULT_DB_ALIAS, names, [row[place] for place in places])
        for populator in related:
            populator.populate(row, instance)
        for name, place in compiler.annotation_col_map.items():
            setattr(instance, name, row[place])
        return instance

    return make


Fields = list["Field[Any, Any]"]


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    meta = model._meta
    by_name = {field.name: field for field in meta.concrete_fields}
    fields = [by_name[name] for name in names or by_name if name != meta.pk.name]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{meta.db_table}" SET {changes} WHERE "{meta.pk.column}" = %s'
    return sql, [*fields, meta.pk]


@cache
def _insert(model: type[Model], many: int) -> tuple[str, Fields]:
    meta = model._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    row = f"({', '.join(['%s'] * len(fields))})"
    return f'INSERT INTO "{meta.db_table}" ({columns}) VALUES {", ".join([row] * many)}', fields


def _write(sql: str, fields: Fields, rows: Iterable[Model]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    params = [
        field.get_db_prep_save(getattr(row, field.attname), database)
        for row in rows
        for field in fields
    ]
    with repeating_cursor() as cursor:
        cursor.execute(sql, params)

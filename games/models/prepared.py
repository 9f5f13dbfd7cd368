"""Build a query's SQL once, and run it many times. The ORM takes several times longer to build it than to run it.

Give `prepared` a module's function that returns a `QuerySet`: as a decorator, or at the call if others go on to filter
that function's result. The function is called with a placeholder for each number, text or model, so it may only hand
those to the ORM, and must read neither the clock nor the database. Arguments are positional, and are not converted.
"""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Func, IntegerField, Model, QuerySet

P = ParamSpec("P")
Row = TypeVar("Row")
Build = Callable[..., QuerySet[Any, Any]]


class Placeholder(Expression):
    """This stands for one of a prepared function's arguments."""

    def __init__(self, position: int) -> None:
        super().__init__()
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


@dataclass(frozen=True)
class Prepared(Generic[Row]):
    """This is a prepared query with its arguments. Each method reads the database afresh."""

    build: Build
    arguments: tuple[Any, ...]

    def all(self, limit: int | None = None) -> list[Row]:
        return self._run(_every_row, limit)

    def first(self) -> Row | None:
        return next(iter(self._run(_in_order, 1)), None)

    def exists(self) -> bool:
        return bool(self._run(_keys, 1))

    def count(self) -> int:
        return int(self._run(_number_of_rows, None)[0])

    def _run(self, finish: Build, limit: int | None) -> list[Any]:
        if any(isinstance(each, int) and each.bit_length() > 63 for each in self.arguments):
            return list(finish(self.build(*self.arguments))[:limit])  # SQLite's driver would fail, but the ORM copes.
        # None and booleans are passed as they are, since the ORM writes other SQL for them.
        shape = tuple(each if each is None or isinstance(each, bool) else ... for each in self.arguments)
        values = [each.pk if isinstance(each, Model) else each for each in self.arguments]
        return _statement(self.build, shape, finish, limit).run(values)


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, Prepared[Row]]:
    @wraps(build)
    def with_arguments(*arguments: Any) -> Prepared[Row]:
        return Prepared(build, arguments)

    return with_arguments  # type: ignore[return-value]


class _Statement:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self._queryset = queryset
        self._compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._parameters = self._compiler.as_sql()
        converters = self._compiler.get_converters([column for column, _, _ in self._compiler.select])
        self._compiler.get_converters = lambda columns: converters

    def run(self, values: list[Any]) -> list[Any]:
        """Let Django run the query and make its rows as ever, but with a compiler that has its SQL already."""
        parameters = [values[each.position] if isinstance(each, Placeholder) else each for each in self._parameters]
        compiler = copy.copy(self._compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]  # Each thread has its own.
        compiler.as_sql = lambda: (self._sql, parameters)
        queryset: Any = self._queryset.all()
        queryset.query.get_compiler = lambda using: compiler
        return list(queryset)


@cache
def _statement(build: Build, shape: tuple[Any, ...], finish: Build, limit: int | None) -> _Statement:
    arguments = [Placeholder(position) if each is ... else each for position, each in enumerate(shape)]
    return _Statement(finish(build(*arguments))[:limit])


def _every_row(rows: QuerySet[Any, Any]) -> QuerySet[Any, Any]:
    return rows


def _in_order(rows: QuerySet[Any, Any]) -> QuerySet[Any, Any]:
    return rows if rows.ordered else rows.order_by("pk")


def _keys(rows: QuerySet[Any, Any]) -> QuerySet[Any, Any]:
    return rows.order_by().values_list("pk")


def _number_of_rows(rows: QuerySet[Any, Any]) -> QuerySet[Any, Any]:
    """Count with a plain function, since Django would group the rows for its own `Count`."""
    return rows.order_by().values_list(Func(template="COUNT(*)", output_field=IntegerField()), flat=True)

"""Repeat one day that was really played, by copying all that it stored onto the days that follow."""

from copy import copy
from datetime import timedelta

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import BigIntegerField, Max

from games.core import clock
from games.core.protocol.codes import new_code
from games.models import (
    Challenge,
    Club,
    Contest,
    ContestDeal,
    Day,
    Entry,
    Hand,
    Hole,
    Match,
    Member,
    Player,
    Rank,
    Reply,
    Scorecard,
    Seat,
    Tournament,
    Turn,
)
from games.models.contest import UNTIL_IT_ENDS

COPIED = [Player, Rank, Club, Member, Contest, ContestDeal, Match, Hole, Seat, Hand, Entry]
COPIED += [Day, Turn, Tournament, Challenge, Reply, Scorecard]
CODES = ("code", "invitation")


def last_keys():
    return {model: model.objects.aggregate(last=Max("pk", default=0))["last"] for model in COPIED}


class PlayedDay:
    """This holds the rows that have been stored since `last_keys` gave `before`."""

    def __init__(self, before):
        self.before, after = before, last_keys()
        self.spans = {model: after[model] - before[model] for model in COPIED}
        self.spans[Day], self.spans[Rank] = 1, self.spans[Player]
        self.rows = {model: list(model.objects.filter(pk__gt=before[model]).order_by("pk")) for model in COPIED}
        self.rows[Rank] = [rank for rank in self.rows[Rank] if rank.player_id > before[Player]]

    def repeat(self, times):
        with transaction.atomic():
            for later in range(1, times + 1):
                codes = {}  # A club and its first race share a code, and so do their copies.
                for model, rows in self.rows.items():
                    model.objects.bulk_create(self._moved(row, later, codes) for row in rows)
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), COPIED):
                cursor.execute(statement)

    def _moved(self, row, days, codes):
        """Return a copy of a row as it would have been stored so many days later."""
        row = copy(row)
        for field in row._meta.concrete_fields:
            if value := getattr(row, field.attname):
                setattr(row, field.attname, self._moved_value(field, value, days, codes))
        if isinstance(row, Tournament):
            row.number += days
        if isinstance(row, Contest) and row.path.startswith("/daily/"):
            row.path = f"/daily/{self.rows[Day][0].date + timedelta(days)}/"
        return row

    def _moved_value(self, field, value, days, codes):
        if field.is_relation:
            if value > self.before.get(field.related_model, value):
                return value + days * self.spans[field.related_model]
            return None if field.one_to_one else value
        if field.primary_key:
            return value + days * self.spans[field.model]
        if field.name in CODES:
            return codes.setdefault(value, new_code())
        is_a_time = isinstance(field, BigIntegerField) and field.name.endswith(("_at", "_since", "_until"))
        return value + days * clock.DAY_MS if is_a_time and value < UNTIL_IT_ENDS else value

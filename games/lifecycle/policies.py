"""What each step of a player's life does to each table. A test fails on a relation to `Player` that is not listed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.db.models import Model, Q, QuerySet

from games.core.names.addresses import folded_address
from games.lifecycle import belongings, deleting, export, games, memberships
from games.lifecycle.merge import Merge
from games.models import (
    CachedTotals,
    Claim,
    Drill,
    Entry,
    FormerName,
    Knock,
    Mail,
    Member,
    Player,
    Rank,
    Rating,
    Report,
    Scorecard,
    Seat,
    SignInLink,
    Subscription,
    Ticket,
)

Rows = QuerySet[Any]


@dataclass(frozen=True, kw_only=True)
class Policy:
    """Each step is given the player's rows of one table. A merge is given the guest's."""

    model: type[Model]
    field: str | None = "player"  # This is None for a table that holds a player's data with no key to them.
    also: Callable[[Player], Q] | None = None  # It finds the rows that are the player's with no such key.
    on_merge: Callable[[Rows, Merge], None]
    on_block: Callable[[Rows, Player], None]
    on_delete: Callable[[Rows, Player], None]
    in_download: export.Section | None

    def rows(self, player: Player) -> Rows:
        linked = Q(**{self.field: player}) if self.field else Q(pk__in=[])
        return self.model._default_manager.filter(linked | self.also(player) if self.also else linked)


def keep(rows: Rows, _: object) -> None:
    """Leave the rows as they are."""


def drop(rows: Rows, _: object) -> None:
    rows.delete()


def _by_address(player: Player) -> Q:
    return Q(to=player.email)


def _by_any_name(player: Player) -> Q:
    """Wrong passwords are stored under what was typed, which is a name, a former name or the e-mail address."""
    former_names = player.former_names.values_list("username", flat=True)
    return Q(username__in=[player.username, folded_address(player.email), *former_names])


def _about_the_player(player: Player) -> Q:
    """Django's admin logs the name of a player whom it edits, and the address of a mail that it deletes."""
    edits = Q(content_type__model="player", object_id=str(player.id))
    return edits | Q(content_type__model="mail", object_repr=player.email)


# The policies are applied in this order: seats follow their entries, memberships follow their seats, and knocks follow
# the memberships.
POLICIES = (
    Policy(
        model=Claim,
        field="newcomer",
        on_merge=memberships.merge_claims,
        on_block=drop,
        on_delete=drop,
        in_download=None,
    ),
    Policy(
        model=Claim, field="guest", on_merge=memberships.merge_claims, on_block=drop, on_delete=drop, in_download=None
    ),
    # An entry is deleted with its match.
    Policy(
        model=Entry,
        on_merge=games.merge_entries,
        on_block=keep,
        on_delete=keep,
        in_download=export.Section("tournaments", export.tournaments),
    ),
    Policy(
        model=Seat,
        on_merge=games.merge_seats,
        on_block=keep,
        on_delete=deleting.delete_games,
        in_download=export.Section("matches", export.matches),
    ),
    Policy(
        model=Member,
        on_merge=memberships.merge_memberships,
        on_block=memberships.block_memberships,
        on_delete=memberships.end_memberships,
        in_download=export.Section("clubs", export.clubs),
    ),
    Policy(model=Knock, on_merge=memberships.merge_knocks, on_block=drop, on_delete=drop, in_download=None),
    Policy(model=SignInLink, on_merge=belongings.merge_sign_in_links, on_block=keep, on_delete=drop, in_download=None),
    Policy(
        model=Subscription, on_merge=belongings.merge_subscriptions, on_block=drop, on_delete=drop, in_download=None
    ),
    Policy(model=Ticket, on_merge=belongings.merge_ticket, on_block=drop, on_delete=drop, in_download=None),
    # A guest has no rating. The download has the rating after each race.
    Policy(model=Rating, on_merge=keep, on_block=keep, on_delete=drop, in_download=None),
    Policy(
        model=Rank,
        on_merge=belongings.merge_rank,
        on_block=keep,
        on_delete=drop,
        in_download=export.Section("rank", export.rank),
    ),
    Policy(model=CachedTotals, on_merge=drop, on_block=keep, on_delete=drop, in_download=None),
    Policy(
        model=Drill,
        on_merge=belongings.merge_drills,
        on_block=keep,
        on_delete=drop,
        in_download=export.Section("drills", export.drills),
    ),
    Policy(
        model=Scorecard,
        on_merge=belongings.merge_scorecards,
        on_block=keep,
        on_delete=drop,
        in_download=export.Section("courses", export.courses),
    ),
    Policy(model=Report, on_merge=belongings.merge_reports, on_block=drop, on_delete=drop, in_download=None),
    Policy(model=Mail, field=None, also=_by_address, on_merge=keep, on_block=keep, on_delete=drop, in_download=None),
    # These are the wrong passwords that were tried, each with the name and the address.
    Policy(
        model=AccessAttempt,
        field=None,
        also=_by_any_name,
        on_merge=keep,
        on_block=keep,
        on_delete=drop,
        in_download=None,
    ),
    Policy(
        model=FormerName,
        on_merge=keep,
        on_block=keep,
        on_delete=drop,
        in_download=export.Section("former_names", export.former_names),
    ),
    Policy(
        model=LogEntry,
        field="user",
        also=_about_the_player,
        on_merge=keep,
        on_block=keep,
        on_delete=drop,
        in_download=None,
    ),
    # A guest who was merged into a player is blocked and deleted with them, as one of their identities.
    Policy(
        model=Player,
        field="merged_into",
        on_merge=belongings.merge_earlier_guests,
        on_block=keep,
        on_delete=keep,
        in_download=None,
    ),
)

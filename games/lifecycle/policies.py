"""What each step of a player's life does to each table. A test fails on a relation to `Player` that is not listed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.db.models import F, Model, Q, QuerySet

from games.core.course.stars import is_won
from games.core.names.addresses import folded_address
from games.core.results.tiers import Tier
from games.lifecycle import export, games, memberships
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
from games.models.rank import rank_again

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


def _merge_ticket(tickets: QuerySet[Ticket], merge: Merge) -> None:
    """Keep the guest's place in the queue, since it is this browser that is waiting."""
    if tickets.exists():
        Ticket.objects.filter(player=merge.player).delete()
        tickets.update(player=merge.player)


def _merge_sign_in_links(links: QuerySet[SignInLink], merge: Merge) -> None:
    """Keep a key working, unless it would open an account, which has a password."""
    if merge.player.is_guest:
        links.filter(kind=SignInLink.Kind.KEY).update(player=merge.player)
    links.delete()


def _merge_subscriptions(subscriptions: QuerySet[Subscription], merge: Merge) -> None:
    """Pass them all on. Only those whose session goes on to sign the player in are ever sent to."""
    subscriptions.update(player=merge.player)


def _merge_drills(drills: QuerySet[Drill], merge: Merge) -> None:
    drills.exclude(key__in=merge.player.drills.values("key")).update(player=merge.player)
    drills.delete()


def _merge_rank(ranks: QuerySet[Rank], merge: Merge) -> None:
    """Have the player ranked on the hands of both, and keep the better medal."""
    if guests := ranks.first():
        rank_again([merge.player.id])
        own = Rank.objects.filter(player=merge.player)
        if Tier.best_of(guests.medal, own.get().medal) == guests.medal:
            own.update(medal=guests.medal, medal_at=guests.medal_at)
        guests.delete()


def _merge_scorecards(cards: QuerySet[Scorecard], merge: Merge) -> None:
    """Give the player every star that either had, and any course that those win."""
    for guests in cards:
        own, _ = merge.player.scorecards.get_or_create(course=guests.course, defaults={"played_at": 0})
        own.stars, own.won_in_id = own.stars | guests.stars, own.won_in_id or guests.won_in_id
        own.played_at, own.seen_at = max(own.played_at, guests.played_at), max(own.seen_at, guests.seen_at)
        own.save()
    cards.delete()
    won = [card.course for card in merge.player.scorecards.all() if is_won(card.stars)]
    merge.player.courses_won = max(won, default=0)
    merge.player.save(update_fields=["courses_won"])


def _merge_reports(reports: QuerySet[Report], merge: Merge) -> None:
    for report in reports:
        if merge.player.reports.filter(name=report.name).update(times=F("times") + report.times):
            report.delete()
    reports.update(player=merge.player)


def _merge_earlier_guests(guests: QuerySet[Player], merge: Merge) -> None:
    guests.update(merged_into=merge.player)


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
        on_delete=games.delete_games,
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
    Policy(model=SignInLink, on_merge=_merge_sign_in_links, on_block=keep, on_delete=drop, in_download=None),
    Policy(model=Subscription, on_merge=_merge_subscriptions, on_block=drop, on_delete=drop, in_download=None),
    Policy(model=Ticket, on_merge=_merge_ticket, on_block=drop, on_delete=drop, in_download=None),
    # A guest has no rating. The download has the rating after each race.
    Policy(model=Rating, on_merge=keep, on_block=keep, on_delete=drop, in_download=None),
    Policy(
        model=Rank, on_merge=_merge_rank, on_block=keep, on_delete=drop, in_download=export.Section("rank", export.rank)
    ),
    Policy(model=CachedTotals, on_merge=drop, on_block=keep, on_delete=drop, in_download=None),
    Policy(
        model=Drill,
        on_merge=_merge_drills,
        on_block=keep,
        on_delete=drop,
        in_download=export.Section("drills", export.drills),
    ),
    Policy(
        model=Scorecard,
        on_merge=_merge_scorecards,
        on_block=keep,
        on_delete=drop,
        in_download=export.Section("courses", export.courses),
    ),
    Policy(model=Report, on_merge=_merge_reports, on_block=drop, on_delete=drop, in_download=None),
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
        on_merge=_merge_earlier_guests,
        on_block=keep,
        on_delete=keep,
        in_download=None,
    ),
)

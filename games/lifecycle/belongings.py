"""Move what a guest has, besides games and clubs, to the player whom they are merged into."""

from django.db.models import F, QuerySet

from games.core.course.stars import is_won
from games.core.results.tiers import Tier
from games.lifecycle.merge import Merge
from games.models import (
    Drill,
    Player,
    Rank,
    Report,
    Scorecard,
    SignInLink,
    Subscription,
    Ticket,
)
from games.models.rank import rank_again


def merge_ticket(tickets: QuerySet[Ticket], merge: Merge) -> None:
    """Keep the guest's place in the queue, since it is this browser that is waiting."""
    if tickets.exists():
        Ticket.objects.filter(player=merge.player).delete()
        tickets.update(player=merge.player)


def merge_sign_in_links(links: QuerySet[SignInLink], merge: Merge) -> None:
    """Keep a key working, unless it would open an account, which has a password."""
    if merge.player.is_guest:
        links.filter(kind=SignInLink.Kind.KEY).update(player=merge.player)
    links.delete()


def merge_subscriptions(subscriptions: QuerySet[Subscription], merge: Merge) -> None:
    """Pass them all on. Only those whose session goes on to sign the player in are ever sent to."""
    subscriptions.update(player=merge.player)


def merge_drills(drills: QuerySet[Drill], merge: Merge) -> None:
    drills.exclude(key__in=merge.player.drills.values("key")).update(player=merge.player)
    drills.delete()


def merge_rank(ranks: QuerySet[Rank], merge: Merge) -> None:
    """Have the player ranked on the hands of both, and keep the better medal."""
    if guests := ranks.first():
        rank_again([merge.player.id])
        own = Rank.objects.filter(player=merge.player)
        if Tier.best_of(guests.medal, own.get().medal) == guests.medal:
            own.update(medal=guests.medal, medal_at=guests.medal_at)
        guests.delete()


def merge_scorecards(cards: QuerySet[Scorecard], merge: Merge) -> None:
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


def merge_reports(reports: QuerySet[Report], merge: Merge) -> None:
    for report in reports:
        if merge.player.reports.filter(name=report.name).update(times=F("times") + report.times):
            report.delete()
    reports.update(player=merge.player)


def merge_earlier_guests(guests: QuerySet[Player], merge: Merge) -> None:
    guests.update(merged_into=merge.player)

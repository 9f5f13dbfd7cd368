"""A tournament's table of results, and a club's season."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q, Sum

from games.clubs import members
from games.models import Club, Entry, Match, Player, Tournament
from games.protocol.faces import Face, face_of
from games.protocol.field import Field, Runner
from games.rules.places import places_by
from games.tournaments.reading import shown_names

LISTED = 50


@dataclass(frozen=True)
class Placed:
    place: int
    runner: Runner

    @property
    def face(self) -> Face:
        return face_of(self.runner.player_id, is_bot=False, is_deleted=False)


@dataclass(frozen=True)
class Season:
    """One member's."""

    place: int
    player_id: int
    name: str
    points: int
    played: int
    wins: int

    @property
    def face(self) -> Face:
        return face_of(self.player_id, is_bot=False, is_deleted=False)


def is_organiser(club: Club, player_id: int | None) -> bool:
    place = members.member(club, player_id)
    return place is not None and place.is_owner


def given_name(club: Club, player: Player) -> str:
    return club.members.filter(player=player).values_list("given_name", flat=True).first() or ""


def placed(field: Field) -> list[Placed]:
    """By the holes that have closed."""
    rows = [Placed(place, runner) for place, runner in zip(field.places(), field.runners, strict=True)]
    return sorted(rows, key=lambda row: row.place)


def match_codes(tournament: Tournament) -> dict[int, str]:
    """By their ids, once they are open to all."""
    matches = Match.objects.filter(contest=tournament.contest_id, finished_at__isnull=False)
    return dict(matches.values_list("id", "code"))


def tournament_of(match: Match) -> Tournament | None:
    return Tournament.objects.filter(contest=match.contest_id).select_related("club").first()


def season(club: Club, player_id: int | None) -> list[Season]:
    """Its leaders, and the viewer."""
    entries = Entry.objects.filter(
        contest__tournament__club=club,
        contest__tournament__number__gte=club.season_from,
        place__isnull=False,
        player__in=members.members_of(club).values("player"),
    )
    wins = Count("id", filter=Q(place=1, points__gt=1))
    by_player = entries.values_list("player", "player__name", "player__is_flagged", "player__is_deleted")
    rows: Any = list(by_player.annotate(Sum("points"), Count("id"), wins=wins).order_by("player"))
    names = shown_names(club.id, (row[:4] for row in rows))
    places = places_by([(-row[4],) for row in rows])
    lines = [Season(place, row[0], names[row[0]], *row[4:]) for place, row in zip(places, rows, strict=True)]
    lines.sort(key=lambda line: line.place)
    return [line for index, line in enumerate(lines) if index < LISTED or line.player_id == player_id]


def finished_in(club: Club) -> list[Tournament]:
    return list(club.tournaments.filter(finished_at__isnull=False).order_by("-number")[:LISTED])

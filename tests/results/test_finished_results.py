"""A finished result never changes, and every page, file and table agrees with a plain recount of the stored lines."""

import csv
import io
import random
import re
from collections import Counter, defaultdict

import pytest
from django.test import Client
from django.utils.html import escape

from games.models import Hand, Match, Member, Seat, Tournament
from games.people.members.membership import members
from games.web.templatetags.golf import ordinal
from tests.results.history import History
from tests.support.addresses import client_of, download
from tests.support.clubs import counted_in_the_club, is_won_in_the_club

pytestmark = pytest.mark.django_db

STEPS, STEPS_BETWEEN_READINGS = 80, 40


def recount(seat, missed_ms=0):
    """Return a seat's total and time from its lines, none of which is a clear."""
    total = time_ms = 0
    for hand in Hand.objects.filter(seat=seat):
        plays = [int(at) for move, at in zip(hand.moves, hand.times.split(), strict=True) if move != "d"]
        total += 35 - len(plays)
        time_ms += plays[-1] if plays else missed_ms
    return total, time_ms


def placed(seats, missed_ms=0):
    results = {seat.id: recount(seat, missed_ms) for seat in seats}
    return {key: (1 + sum(other < own for other in results.values()), *own) for key, own in results.items()}


class Witness:
    """It recounts each race and each tournament once, as soon as that has finished, and then holds the site to it."""

    def __init__(self):
        self.races, self.tournaments = {}, {}  # Each has the place, total and time of each seat, by its id.

    def note_what_has_finished(self):
        for race in Match.objects.filter(finished_at__isnull=False, contest=None).exclude(code__in=self.races):
            self.races[race.code] = placed(race.seats.all())
        for tournament in Tournament.objects.filter(finished_at__isnull=False):
            if tournament not in self.tournaments:
                seats = Seat.objects.filter(match__contest=tournament.contest_id, match__is_withdrawn=False)
                self.tournaments[tournament] = placed(seats, 1000 * tournament.seconds)

    @property
    def results(self):
        return {
            key: result for each in (*self.races.values(), *self.tournaments.values()) for key, result in each.items()
        }

    def check_stored_seats(self):
        seats = Seat.objects.filter(place__isnull=False).exclude(match__kind="turn")
        assert {seat.id: (seat.place, seat.total, seat.total_ms) for seat in seats} == self.results

    def check_races(self, viewer):
        for code, results in self.races.items():
            rows = viewer.get(f"/m/{code}/result/").context["summary"].rows
            assert [(row.racer.place, row.racer.total, row.racer.total_ms) for row in rows] == sorted(results.values())
            labels = {seat.number: seat.member.nametag.name for seat in Seat.objects.filter(id__in=results)}
            assert {row.racer.number: row.racer.name for row in rows} == labels

    def check_tournaments(self):
        for tournament, results in self.tournaments.items():
            path, expected = tournament.get_absolute_url(), sorted(results.values())
            rows = Client().get(f"{path}standings.json").json()["rows"]
            assert [(row["place"], row["total"], row["time_ms"]) for row in rows] == expected
            names = [row["name"] for row in rows]
            assert len({name.casefold() for name in names}) == len(names)
            _, *sheet = csv.reader(io.StringIO(Client().get(f"{path}results.csv").content.decode("utf-8-sig")))
            assert [(int(row[0]), int(row[2]), int(row[3])) for row in sheet] == expected
            page = Client().get(path).text
            shown = re.findall(
                r'<tr><td><b class="place[^>]*>(\d+)\w*</b>.*?<bdi translate="no">(.*?)</bdi>', page, re.DOTALL
            )
            assert shown == [(str(row["place"]), escape(row["name"])) for row in rows]

    def check_the_season(self, history):
        """Go by the labels in each week's own results, so that the season must agree with those too."""
        points = Counter()
        for tournament in self.tournaments:
            rows = Client().get(f"{tournament.get_absolute_url()}standings.json").json()["rows"]
            for row in rows:
                points[row["name"]] += 1 + sum(other["place"] > row["place"] for other in rows)
        season = client_of(history.organiser).get(history.tournament.club.get_absolute_url()).context["season"]
        assert sorted((row.name, row.points) for row in season) == sorted(points.items())

    def check_the_download(self, client, codes):
        matches = {match["code"]: match for match in download(client)["matches"]}
        has_ended = Match.objects.filter(code__in=codes, holes__settled_at__isnull=False)
        live = {code for code, match in matches.items() if match["kind"] not in ("turn", "by_turns")}
        assert live == set(has_ended.values_list("code", flat=True))
        results = self.results
        for seat in Seat.objects.filter(match__code__in=matches, id__in=results).select_related("match"):
            (row,) = [row for row in matches[seat.match.code]["seats"] if row["seat"] == seat.number]
            assert (row["place"], row["total"]) == results[seat.id][:2]

    def check_the_profile(self, client, player):
        own, results = list(player.seats.filter(finished_at__isnull=False).exclude(match__kind="turn")), self.results
        races = [(seat, self.races[seat.match.code]) for seat in own if seat.match.code in self.races]
        hands = Hand.objects.filter(seat__in=own).exclude(seat__match__kind="tournament", moves="")
        figures = client.get("/me/figures.json").json()
        assert (figures["races"], figures["hands"]) == (len(races), hands.count())
        assert figures["wins"] == sum(is_win(seat.id, race) for seat, race in races)
        page = client.get("/me/", follow=True)
        for seat in page.context["seats"]:
            assert seat.place == results.get(seat.id, (None,))[0]
            is_a_tie = seat.place == 1 and not seat.won and not seat.match.is_solo
            assert ("Tie" if is_a_tie else ordinal(seat.place)) in page.text

    def check_the_standings(self, client, member):
        tallies = defaultdict(lambda: [0, 0])
        for race in Match.objects.filter(club=member.club, code__in=self.races):
            for holder_id, seat in counted_in_the_club(race).items():
                tallies[holder_id][0] += 1
                tallies[holder_id][1] += is_won_in_the_club(seat)
        standings = client.get(f"{member.club.get_absolute_url()}members/").context["standings"]
        closed = [[each.row.totals.races, each.row.totals.wins] for each in standings]
        assert closed == [tallies[each.row.id] for each in standings]
        assert len({each.row.member.nametag.name.casefold() for each in standings}) == len(standings)

    def check_everything(self, history):
        self.check_races(Client())
        self.check_tournaments()
        self.check_the_season(history)
        for player in history.players:
            client = client_of(player)
            self.check_the_download(client, history.played[player])
            self.check_the_profile(client, player)
            for member in members().filter(player=player, club__holds_tournaments=False):
                self.check_the_standings(client, member)


def is_win(seat_id, race):
    return race[seat_id][0] == 1 and any(place != 1 for place, _, _ in race.values())


def check_the_clubs():
    people = Member.objects.filter(player__is_bot=False)
    assert max(Counter(people.values_list("club", "player")).values()) == 1
    can_play = members().filter(player__is_active=True)
    owners = Counter(can_play.filter(is_owner=True).values_list("club", flat=True))
    assert owners == dict.fromkeys(can_play.values_list("club", flat=True), 1)


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.both_databases), 2])
def test_no_finished_result_changes_whatever_becomes_of_its_players(time, seed):
    history, witness = History(time, random.Random(seed)), Witness()
    for step in range(1, STEPS + 1):
        history.step()
        witness.note_what_has_finished()
        witness.check_stored_seats()
        check_the_clubs()
        if step % STEPS_BETWEEN_READINGS == 0:
            witness.check_everything(history)
    assert len(witness.races) > 2
    assert Match.objects.filter(kind="by_turns").exists()
    assert len(witness.tournaments) > 1

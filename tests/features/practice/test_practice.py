"""Restart and a late undo."""

from random import Random

from games.core.rules.position import Position
from games.matches.tables import find_table, read_table
from games.models import Match
from games.people.players.guests import new_guest
from tests.support.deals import RUN, STUCK, random_line
from tests.support.matches import move, racing, stop


def test_a_restart_deals_the_same_cards(time, as_player):
    match, ann = racing(time, ["Ann"], deal=None)
    move(match, ann, "d")
    as_player(ann).post(f"/m/{match.code}/restart/")
    again = read_table(Match.objects.latest("id").id)
    assert again.hole.deal == read_table(match.id).hole.deal
    assert again.seats[0].hand.moves == ""


def test_a_restart_ends_the_hand_off_the_record(time, as_player):
    match, ann = racing(time, ["Ann"], deal=None)
    move(match, ann, "d")
    as_player(ann).post(f"/m/{match.code}/restart/")
    hand = match.holes.get().hands.get()
    assert hand.score == 35
    assert hand.on_record is False


def table_at(response):
    return find_table(response.url.split("/")[2])


def test_restart_in_a_retry_goes_back_to_where_the_retry_began(time, as_player):
    match, ann = racing(time, ["Ann"])
    move(match, ann, RUN)
    stop(match, ann)
    client = as_player(ann)
    retry = table_at(client.post(f"/m/{match.code}/retry/", {"at": "3"}))
    move(retry, ann, RUN[:5])
    assert table_at(client.post(f"/m/{retry.code}/restart/")).seats[0].hand.moves == RUN[:3]


def test_restart_keeps_the_clock(time, as_player):
    match, ann = racing(time, ["Ann"], seconds=120)
    time.skip(50)
    assert table_at(as_player(ann).post(f"/m/{match.code}/restart/")).hole.ends_at == time.now + 120_000


def test_a_second_restart_leads_to_the_first(time, as_player):
    match, ann = racing(time, ["Ann"])
    first, second = (as_player(ann).post(f"/m/{match.code}/restart/") for _ in range(2))
    assert second.url == first.url


def test_a_restarted_hand_does_not_join_the_history(time, as_player):
    match, ann = racing(time, ["Ann"])
    as_player(ann).post(f"/m/{match.code}/restart/")
    assert "Scored" not in as_player(ann).get("/me/").text


def test_nobody_restarts_anothers_hand(time, as_player):
    match, _ = racing(time, ["Ann"])
    assert as_player(new_guest("Eve")).post(f"/m/{match.code}/restart/").status_code == 409


def test_the_move_that_left_a_hand_stuck_is_undone(time, as_player):
    match, ann = racing(time, ["Ann"])
    move(match, ann, STUCK)
    hand = table_at(as_player(ann).post(f"/m/{match.code}/undo/")).seats[0].hand
    assert hand.moves == STUCK[:-1]
    assert not hand.done


def test_the_end_of_a_race_is_not_undone(time, as_player):
    match, ann, _ = racing(time)
    move(match, ann, STUCK)
    assert as_player(ann).post(f"/m/{match.code}/undo/").status_code == 409


def test_a_hand_that_has_ended_stays_on_record_through_an_undo_or_a_restart(time, as_player):
    match, ann = racing(time, ["Ann"], deal=None)
    opening = find_table(match.code).seats[0].hand.position
    move(match, ann, "d" * 16 + random_line(Position.reached(opening.deal, opening.rule, "d" * 16), Random(1)))
    client = as_player(ann)
    assert client.post(f"/m/{match.code}/restart/").status_code == 409
    assert client.post(f"/m/{match.code}/undo/").status_code == 302
    page = client.get("/me/").text
    assert match.code in page
    assert "over 1 hand<" in page

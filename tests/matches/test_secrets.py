"""Change every card that a viewer may not see, and no page, JSON answer or export changes with it."""

import random
from datetime import UTC

import pytest
from django.template import Context, Template

from games.core import clock
from games.core.rules.deal import LAST_DEAL, Deal
from games.core.solver.bots import Level
from games.features.challenges import services as challenges
from games.features.course import services as course
from games.features.daily.services import catch_up_on
from games.features.practice import services as practice
from games.matches import bots
from games.models import CachedTotals, Challenge, ContestDeal, CourseHole, Entry, Hand, Hole, Member, Review
from games.models.secret import SecretRead
from games.play.tournaments import entrants
from games.play.turns import playing
from tests.support.addresses import all_that_is_shown, client_of
from tests.support.clubs import play_cards
from tests.support.course import try_a_hole
from tests.support.daily import at
from tests.support.held import Held
from tests.support.matches import account, arrive, begin, move, play_the_daily, racing, seated, stop, work_for_bots
from tests.support.turns import begin_a_turn, new_club, take_a_turn

pytestmark = [pytest.mark.django_db, pytest.mark.long]


def other_cards(hole, number):
    """Anyone may watch a listed hole that has started, and so see its columns and first waste."""
    known, fresh = Deal.unpack(hole.cards), Deal.numbered(number)
    is_on_show = hole.starts_at is not None and not hole.match.private and hole.match.contest is None
    return Deal(known.columns, known.waste, fresh.stock) if is_on_show else fresh


def deal_afresh(holes, chance, *, cards=True):
    """Their hands hold only draws, which are legal on any deal."""
    for hole in holes:
        number = chance.randrange(1, LAST_DEAL)
        secrets = {"deal": str(number), "best_line": "d" * chance.randrange(1, 16)}
        CourseHole.objects.filter(contest__deals__deal=hole.deal).update(proofs=[secrets["best_line"]] * 3)
        ContestDeal.objects.filter(deal=hole.deal).update(**secrets)
        secrets |= {"cards": other_cards(hole, number).pack()} if cards else {}
        secrets |= {"best": hole.best + 1} if hole.settled_at is None else {}
        Hole.objects.filter(id=hole.id).update(**secrets)


def draw(match, player, chance, hole=1):
    move(match, player, "d" * chance.randrange(1, 12), hole)


def a_lobby(time, chance, ann, bob):
    return seated([ann, bob], seats=3, deal=None)[0].holes.all()


def a_race_that_one_has_finished(time, chance, ann, bob):
    match, *_ = racing(time, [ann, bob], deal=None, blind=chance.choice([True, False]))
    draw(match, ann, chance)
    draw(match, bob, chance)
    stop(match, ann)
    return match.holes.all()


def a_race_that_a_club_mate_is_shown(time, chance, ann, bob):
    bots.exhibition()  # Otherwise Bob's look at the TV would open one, between Ann's two readings.
    new_club([ann, bob])
    match, *_ = racing(time, [bob, "Cy"], deal=None)
    arrive(match)
    draw(match, bob, chance)
    assert "is racing" in client_of(ann).get("/?part").text
    return match.holes.all()


def a_round_on_its_second_hole(time, chance, ann, bob):
    match, *_ = racing(time, [ann, bob], deal=None, holes=3)
    stop(match, ann, bob)
    begin(time, match, [ann, bob])
    draw(match, bob, chance, hole=2)
    return match.holes.filter(number__gt=1)


def a_race_against_a_bot(time, chance, ann, bob):
    match, _ = seated([ann], seats=2, deal=None)
    bots.seat_a_bot(match.id, ann.id, Level.ROOKIE)
    work_for_bots()
    Hand.objects.filter(seat__ghost=True).update(moves="ddd", times="1000 2000 3000")
    begin(time, match, [ann])
    return match.holes.all()


def a_challenge_being_raced(time, chance, ann, bob):
    source, _ = racing(time, [ann], deal=None)
    stop(source, ann)
    match = challenges.accept(challenges.send(Hand.objects.get().id), bob)
    time.now = arrive(match).hole.starts_at
    draw(match, bob, chance)
    return match.holes.all()


def a_tournament_hole_that_one_has_finished(time, chance, ann, bob):
    held = Held(time, [ann, bob])
    held.deal()
    draw(held.matches["Ann"], ann, chance)
    stop(held.matches["Ann"], ann)
    return Hole.objects.all()


def a_tournament_hole_from_which_one_has_been_removed(time, chance, ann, bob):
    held = Held(time, [ann, bob])
    held.deal()
    draw(held.matches["Bob"], bob, chance)
    entrants.remove(held.tournament, bob.id)
    return Hole.objects.all()


def a_turn_that_one_has_played_and_another_is_playing(time, chance, ann, bob):
    """Cy has finished it, and so may see it. He is not among the viewers."""
    club, _, _, cy = new_club([ann, bob, "Cy"])
    take_a_turn(time, club, cy)
    draw(begin_a_turn(time, club, bob), bob, chance)
    return Hole.objects.all()


def a_first_try_at_a_hole(time, chance, ann, bob):
    """Its goals follow from its stock. They are stored, and so are the one thing here that does not change."""
    match = course.play(bob, 1, 1)
    Hand.objects.filter(seat__ghost=True).update(moves="ddd", times="1000 2000 3000")
    draw(match, bob, chance)
    return match.holes.all()


def a_day_that_is_being_caught_up_while_it_is_still_played_elsewhere(time, chance, ann, bob):
    at(time, "UTC", 2, 1)
    draw(catch_up_on(bob, clock.day_of(time.now, UTC) - 1), bob, chance)
    return Hole.objects.all()


def assert_nothing_shows(viewers, change):
    client_of(None).get("/course/1/card.json")  # A first look lays the holes out, as the background would have.
    for viewer in viewers:
        for challenge in Challenge.objects.all():
            client_of(viewer).get(challenge.get_absolute_url())  # A first look marks news as seen.
    before = [all_that_is_shown(viewer) for viewer in viewers]
    change()
    for viewer, shown in zip(viewers, before, strict=True):
        after = all_that_is_shown(viewer)
        assert [address for address in shown if shown[address] != after[address]] == [], viewer


@pytest.mark.parametrize(
    "play",
    [
        a_lobby,
        a_race_that_one_has_finished,
        a_race_that_a_club_mate_is_shown,
        a_round_on_its_second_hole,
        a_race_against_a_bot,
        a_challenge_being_raced,
        a_turn_that_one_has_played_and_another_is_playing,
        a_tournament_hole_that_one_has_finished,
        a_tournament_hole_from_which_one_has_been_removed,
        a_first_try_at_a_hole,
        a_day_that_is_being_caught_up_while_it_is_still_played_elsewhere,
    ],
)
def test_nothing_depends_on_the_deal_of_a_hole_that_has_not_ended(time, play):
    chance, ann, bob = random.Random(1), account("Ann"), account("Bob")
    holes = list(play(time, chance, ann, bob))
    organisers = [member.player for member in Member.objects.filter(is_owner=True, club__holds_tournaments=True)]
    assert_nothing_shows([ann, bob, None, *organisers], lambda: deal_afresh(holes, chance))


def a_daily_that_ann_has_sent_and_bob_has_begun(chance):
    ann, bob = account("Ann"), account("Bob")
    match = play_the_daily(ann)
    draw(match, ann, chance)
    stop(match, ann)
    challenges.send(Hand.objects.get(seat__ghost=False).id)
    play_the_daily(bob)
    return ann, bob


def test_nothing_shows_a_sealed_deal_to_those_who_have_not_finished_it(time):
    chance = random.Random(1)
    _, bob = a_daily_that_ann_has_sent_and_bob_has_begun(chance)
    assert_nothing_shows([bob, None], lambda: deal_afresh(Hole.objects.all(), chance))


def test_nothing_shows_a_sealed_deals_number_or_best_line_to_one_who_has_finished_it(time):
    chance = random.Random(1)
    ann, _ = a_daily_that_ann_has_sent_and_bob_has_begun(chance)
    assert_nothing_shows([ann], lambda: deal_afresh(Hole.objects.all(), chance, cards=False))


def play_otherwise(match):
    """Give a finished hand and its ghosts another line and score, wherever those are stored."""
    Hand.objects.filter(seat__player=match.entry.player, hole__match__contest=match.contest).update(
        moves="dd", times="1 2"
    )
    Hand.objects.filter(seat__match=match).update(score=35, time_ms=0, longest_run=0)
    match.seats.update(total=35, total_ms=0)
    Entry.objects.filter(match=match).update(score=35, time_ms=0)
    CachedTotals.objects.all().delete()
    Review.objects.all().delete()


def test_nothing_shows_a_line_or_a_score_of_a_turn_to_those_who_have_yet_to_play_it(time):
    club, ann, bob = new_club([account("Ann"), account("Bob")])
    match = take_a_turn(time, club, ann, cards=3)
    playing.play(club, bob)
    assert_nothing_shows([bob, None], lambda: play_otherwise(match))


def test_nothing_shows_a_club_mates_daily_line_or_score_to_one_who_can_still_play_it(time):
    _, ann, bob = new_club([account("Ann"), account("Bob")])
    play_cards(match := play_the_daily(ann), ann, 3)
    stop(match, ann)
    assert_nothing_shows([bob], lambda: play_otherwise(match))


def test_nothing_shows_a_club_mates_first_try_to_one_who_has_yet_to_finish_that_hole(time):
    _, ann, bob = new_club([account("Ann"), account("Bob")])
    match = try_a_hole(ann, 1, cards=3)
    course.play(bob, 1, 1)
    assert_nothing_shows([bob], lambda: play_otherwise(match))


def test_nothing_shows_a_holes_number_or_its_proofs_to_one_who_has_finished_it_and_is_trying_again(time):
    try_a_hole(ann := account("Ann"), 1, cards=3)
    practice.restart(course.play(ann, 1, 1), ann)
    assert_nothing_shows([ann], lambda: deal_afresh(Hole.objects.all(), random.Random(1), cards=False))


def test_the_comparison_notices_a_score_that_may_be_seen(time):
    _, ann, bob = new_club(["Ann", account("Bob")])
    play_cards(match := play_the_daily(ann), ann, 3)
    stop(match, ann)
    stop(play_the_daily(bob), bob)
    with pytest.raises(AssertionError, match=match.code):
        assert_nothing_shows([bob], lambda: play_otherwise(match))


def test_the_comparison_notices_a_deal_that_may_be_seen(time):
    match, ann = racing(time, [account("Ann")], deal=None)
    stop(match, ann)
    with pytest.raises(AssertionError, match=match.code):
        assert_nothing_shows([ann], lambda: deal_afresh(Hole.objects.all(), random.Random(1)))


@pytest.mark.parametrize(
    "walk", ["match.holes.all.0.cards", "match.holes.values.0.cards", "hands.all.0.moves", "match.contest.solved"]
)
def test_a_template_that_walks_to_a_secret_cannot_read_it(time, walk):
    play_the_daily(ann := account("Ann"))
    with pytest.raises(SecretRead):
        Template("{{ user.seats.all.0." + walk + " }}").render(Context({"user": ann}))

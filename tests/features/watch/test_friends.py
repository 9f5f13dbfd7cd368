"""Who is shown a club-mate's live match, at home, on the Watch page and on their sockets."""

import gzip
import re

import pytest
from django.utils.html import strip_tags

from games.features.home.socket import home_lists, watch_lists
from games.matches import presence
from games.people.members import membership
from games.play.clubs import admission, managing
from tests.support.accounts import paired
from tests.support.addresses import client_of
from tests.support.clubs import founded, run
from tests.support.deals import RUN
from tests.support.held import Held
from tests.support.matches import account, arrive, move, play_the_daily, racing, seated, stop
from tests.support.turns import begin_a_turn, new_club

pytestmark = pytest.mark.both_databases


def told_to(viewer):
    """Return what a player is told of friends at play, which must be the same on both pages and both sockets."""
    client = client_of(viewer)
    sent = [gzip.decompress(read("en", {viewer.id})[viewer.id].friends).decode() for read in (home_lists, watch_lists)]
    places = [*(client.get(path).text for path in ("/", "/?part", "/watch/", "/watch/?part")), *sent]
    news = r"\w+ is (?:racing (?!just)\w+|playing|in a race of \d)"
    told = [re.findall(news, " ".join(strip_tags(html).split())) for html in places]
    assert told == [told[0]] * len(places)
    return told[0]


def live(time, players, **terms):
    match, *_ = racing(time, players, **terms)
    arrive(match)
    return match


@pytest.mark.parametrize(
    ("rivals", "news"), [([], "Bob is playing"), (["Cy"], "Bob is racing Cy"), (["Cy", "Di"], "Bob is in a race of 3")]
)
def test_a_club_mates_public_match_is_shown_to_them_and_to_no_stranger(time, rivals, news):
    _, ann, bob = founded(time)
    live(time, [bob, *rivals])
    assert (told_to(ann), told_to(account("Eve"))) == ([news], [])


def test_home_says_how_many_cards_the_friend_has_left_and_leads_to_the_race(time):
    _, ann, bob = founded(time)
    move(match := live(time, ["Cy", bob]), bob, RUN)
    row = gzip.decompress(home_lists("en", {ann.id})[ann.id].friends).decode()
    assert ("27 cards left" in row, f'href="/m/{match.code}/"' in row) == (True, True)


def test_races_come_before_hands_alone(time):
    _, ann, bob, cy = founded(time, ["Ann", "Bob", "Cy"])
    live(time, [bob, "Di"])
    live(time, [cy])
    assert told_to(ann) == ["Bob is racing Di", "Cy is playing"]


def test_a_private_race_is_shown_only_to_the_members_of_its_own_club(time):
    _, ann, bob = founded(time)
    match = live(time, [bob, "Cy"], private=True)
    admission.join_by_invitation(match.club, di := account("Di"))
    assert (told_to(ann), told_to(di)) == ([], ["Bob is racing Cy"])
    managing.remove(match.club, bob, membership.find(match.club, di.id).id)
    assert told_to(di) == []


def test_a_friends_part_is_never_in_the_bytes_that_all_are_sent(time):
    match = live(time, ["Bob", "Cy"], private=True)
    admission.join_by_invitation(match.club, di := account("Di"))
    eve = account("Eve")
    for read in (home_lists, watch_lists):
        sent = read("en", {None, di.id, eve.id})
        assert sent[di.id].public == sent[eve.id].public == sent[None].public
        parts = (sent[di.id].public, sent[eve.id].friends, sent[di.id].friends)
        assert [match.code.encode() in gzip.decompress(part) for part in parts] == [False, False, True]


def test_a_deal_that_the_viewer_can_still_play_is_not_shown(time):
    club, ann, bob = new_club()
    for attempt in (begin_a_turn(time, club, bob), play_the_daily(bob)):
        arrive(attempt)
        assert attempt.code not in client_of(ann).get("/watch/").text
        assert attempt.code.encode() not in gzip.decompress(home_lists("en", {ann.id})[ann.id].friends)


def test_a_rival_from_a_quick_race_or_a_tournament_is_no_friend(time):
    ann, bob = account("Ann"), account("Bob")
    run(time, paired(ann, bob), [ann, bob], {})
    Held(time, [ann, bob], holes=1).play_a_hole()
    live(time, [bob, "Cy"])
    assert told_to(ann) == []


def test_a_racer_is_not_told_of_their_own_race(time):
    _, ann, bob = founded(time)
    live(time, [ann, bob])
    assert told_to(ann) == []


def test_a_friend_who_is_not_at_the_cards_is_not_shown(time):
    _, ann, bob = founded(time)
    arrive(seated([bob, "Di"])[0])
    assert told_to(ann) == []
    match = live(time, [bob, cy := account("Cy")])
    arrive(match, seats=0b10)
    assert told_to(ann) == []
    arrive(match)
    assert told_to(ann) == ["Bob is racing Cy"]
    time.skip(61)
    presence.report(match.id, "tests", None)
    arrive(match)
    assert told_to(ann) == []
    stop(match, bob, cy)
    assert told_to(ann) == []


def test_a_friends_board_is_held_back_as_it_is_from_any_spectator(time):
    _, ann, bob = founded(time)
    move(live(time, [bob, "Cy"], blind=True), bob, RUN)
    tile = gzip.decompress(watch_lists("en", {ann.id})[ann.id].friends).decode()
    assert ("Held back" in tile, re.findall(r'data-line="(.*)"', tile)) == (True, [""])

from games.core.protocol.table import Audience
from games.lifecycle.tidying import tidy
from games.matches import presence
from games.models import Club, Match, Player
from games.people.players.guests import new_guest
from tests.support.matches import account, racing, seated


def tidy_a_site_after_two_days(time):
    seated(["Left"], seats=2)
    new_guest("Idle")
    account("Member")
    begun, _ = racing(time, ["Played"])
    occupied, _ = seated(["Waiting"], seats=2)
    presence.report(occupied.id, "a process", Audience(seats=1))
    for model in (Match, Player):
        model.objects.update(created_at=time.now)
    time.skip(49 * 3600)
    fresh, _ = seated(["New"], seats=2)
    Match.objects.filter(id=fresh.id).update(created_at=time.now)
    while tidy():
        pass
    return begun, occupied, fresh


def test_only_old_empty_lobbies_are_cleared_away(db, time):
    begun, occupied, fresh = tidy_a_site_after_two_days(time)
    assert set(Match.objects.all()) == {begun, occupied, fresh}


def test_only_old_guests_with_no_games_are_cleared_away(db, time):
    tidy_a_site_after_two_days(time)
    assert {player.name for player in Player.objects.all()} == {"Member", "Played", "Waiting", "New"}


def test_the_club_of_a_lobby_that_nobody_joined_goes_with_it(db, time):
    _, occupied, fresh = tidy_a_site_after_two_days(time)
    assert {club.code for club in Club.objects.all()} == {occupied.code, fresh.code}


def test_a_lobby_that_a_friend_has_joined_is_kept(db, time):
    match, *_ = seated()
    time.skip(365 * 24 * 3600)
    tidy()
    assert Match.objects.get() == match

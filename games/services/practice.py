"""Help that only practice has: a hint, a fresh start, a position to try."""

from django.db import transaction

from games.models import Hand, Match, Player
from games.models.hole import pack_times
from games.protocol.inbound import Refused
from games.protocol.table import Ending, Kind, Seat
from games.rules.line import Line
from games.rules.rule import Rule
from games.services import deals
from games.services.changes import Change, changing
from games.services.holes import begin, end_hand
from games.services.matches import open_match, seats_for
from games.services.moves import own_seat, require_racing


def take_help(match_id: int, player_id: int, hole: int) -> Seat:
    """Take the hand off the record, before any help is given. Gives its seat."""
    with changing(match_id) as change:
        return _aided(change, player_id, hole)


def give_up(match_id: int, player_id: int) -> None:
    """End a hand that is to be started again."""
    with changing(match_id) as change:
        if change.table.holes > 1:
            raise Refused("not_playing", "A hole of a round cannot be started again.")
        end_hand(_aided(change, player_id, 1).hand, Ending.STOPPED, change.now)


def start_at(player: Player, rule: Rule, deal: int, line: Line = "", lesson: str = "") -> Match:
    """Practice that is already under way, from the position that a line reaches."""
    match = Match(kind=Kind.PRACTICE, rule=rule, size=1, seconds=0, chosen=True, private=True, lesson=lesson)
    solved = deals.chosen(deal, rule)
    with transaction.atomic(), changing(open_match(match, [solved], seats_for([player])).id) as change:
        Hand.objects.filter(seat__match=match).update(moves=line, times=pack_times((0,) * len(line)), aided=True)
        begin(change.table, change.now)
    return match


def _aided(change: Change, player_id: int, hole: int) -> Seat:
    table = change.table
    seat = own_seat(table, player_id)
    if not table.is_practice:
        raise Refused("practice_only", "Help is for practice alone.")
    require_racing(table, hole, change.now)
    Hand.objects.filter(id=seat.hand.id).update(aided=True)
    return seat

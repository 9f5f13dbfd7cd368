"""Help that only practice has: a hint, a fresh start, a position to try."""

from django.db import transaction

from games.models import Hand, Match, Player
from games.models.hole import pack_times
from games.protocol.inbound import Refused
from games.protocol.table import Ending, Kind, Seat, Table
from games.queries.tables import read_table
from games.rules.line import Line, without_undos
from games.rules.rule import Rule
from games.services import deals
from games.services.changes import changing
from games.services.holes import begin, end_hand
from games.services.matches import open_match, seats_for
from games.services.moves import own_seat, require_racing
from games.solver.dealer import Solved


def take_help(match_id: int, player_id: int, hole: int) -> Seat:
    """Take the hand off the record, before any help is given. Gives its seat."""
    with changing(match_id) as change:
        seat = _practising(change.table, player_id)
        require_racing(change.table, hole, change.now)
        Hand.objects.filter(id=seat.hand.id).update(aided=True)
    return seat


def start_at(player: Player, rule: Rule, deal: int, line: Line = "", lesson: str = "") -> Match:
    """Practice that is already under way, from the position that a line reaches."""
    match = Match(rule=rule, seconds=0, private=True, lesson=lesson, given_line=line)
    return _open(match, player, deals.chosen(deal, rule), line)


def restart(match: Match, player: Player) -> Match:
    """End the hand off the record, and begin it again from the same position. A second asking leads to the first."""
    with changing(match.id) as change:
        match.refresh_from_db()
        hand = _practising(change.table, player.id).hand
        if match.replaced_by:
            return match.replaced_by
        require_racing(change.table, change.table.hole.number, change.now)
        Hand.objects.filter(id=hand.id).update(aided=True)
        end_hand(hand, Ending.STOPPED, change.now)
        again = _again(match, change.table, player, match.given_line)
        Match.objects.filter(id=match.id).update(replaced_by=again)
    return again


def undo_the_end(match: Match, player: Player) -> Match:
    """From before the move that left the hand stuck. That settled its match, so the hand goes on in another."""
    table = read_table(match.id)
    hand = _practising(table, player.id).hand
    if hand.ending is not Ending.STUCK:
        raise Refused("not_stuck", "Only a move that got you stuck can be undone once the hand is over.")
    return _again(match, table, player, without_undos(hand.moves)[:-1])


def _again(old: Match, table: Table, player: Player, line: Line) -> Match:
    """The same cards and terms, from the position that a line reaches."""
    if table.holes > 1:
        raise Refused("not_playing", "A hole of a round cannot be started again.")
    new = Match(rule=old.rule, seconds=old.seconds, private=old.private, lesson=old.lesson, given_line=old.given_line)
    return _open(new, player, Solved(int(table.hole.deal_number), table.hole.best, table.hole.best_line), line)


def _open(match: Match, player: Player, deal: Solved, line: Line) -> Match:
    match.kind, match.size, match.chosen = Kind.PRACTICE, 1, True
    with transaction.atomic(), changing(open_match(match, [deal], seats_for([player])).id) as change:
        Hand.objects.filter(seat__match=match).update(moves=line, times=pack_times((0,) * len(line)), aided=True)
        begin(change.table, change.now)
    return match


def _practising(table: Table, player_id: int) -> Seat:
    seat = own_seat(table, player_id)
    if not table.is_practice:
        raise Refused("practice_only", "Help is for practice alone.")
    return seat

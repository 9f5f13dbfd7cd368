import json
from dataclasses import replace

from hypothesis import given, strategies

from games.core.protocol import pictures
from games.core.protocol.outbound import encode
from games.core.protocol.sight import sight
from games.core.rules.position import IllegalMove, Position
from games.core.rules.rule import Rule
from tests.support.deals import CARDS, deals, random_line
from tests.support.tables import START, table_with

NOW = START + 60_000


def stock_seen(table):
    return [len(sight(table, viewer, NOW).stock) for viewer in [*range(len(table.seats)), None]]


def test_no_card_is_seen_before_the_start():
    seen = sight(table_with("", ""), 0, START - 1)
    assert seen.columns is None
    assert seen.waste is None
    assert seen.stock == ()
    assert seen.deal_number is None


def test_a_viewer_sees_their_own_draws_and_those_of_everyone_still_playing():
    assert stock_seen(table_with("ddddd", "dd", "ddd")) == [5, 2, 3, 2]


def test_a_racer_who_is_done_holds_nobody_back():
    assert stock_seen(table_with("ddddd", "d", "ddd", done=[1])) == [5, 3, 3, 3]


def test_the_number_is_secret_until_the_hole_ends():
    assert sight(table_with("d", ""), 0, NOW).deal_number is None
    ended = sight(table_with("d", "", done=[0, 1], settled_at=NOW), None, NOW)
    assert ended.deal_number == "12345678901234567890"
    assert ended.stock == CARDS.stock


def test_a_number_that_the_host_chose_is_no_secret():
    assert sight(table_with("d", "", chosen=True), None, START - 1).deal_number


def test_with_blind_boards_a_racer_sees_a_rival_up_to_the_draw_that_they_have_reached():
    table = table_with("2d2dd", "d", "dd", blind=True)
    assert sight(table, 1, NOW).lines == ("2d", "d", "d")
    assert sight(table, 2, NOW).lines == ("2d2d", "d", "dd")
    assert sight(table, None, NOW).lines == ("2d", "d", "d")


def what_fits_of(line, deal):
    position, moves = Position.opening(deal, Rule.STANDARD), ""
    for move in line:
        try:
            position, moves = position.after(move), moves + move
        except IllegalMove:
            continue
    return moves


@given(deals, strategies.randoms(use_true_random=True), strategies.sampled_from([0, 1, 2, None]))
def test_deals_that_differ_only_in_cards_that_a_viewer_may_not_see_look_the_same_to_them(deal, chance, viewer):
    lines = [random_line(Position.opening(deal, Rule.STANDARD), chance, chance.randrange(30)) for _ in range(3)]
    done = chance.sample(range(3), chance.randrange(3))
    draws = [line.count("d") for line in lines]
    allowed = max(min(n for seat, n in enumerate(draws) if seat not in done), 0 if viewer is None else draws[viewer])
    hidden = deal.stock[allowed:]
    other = replace(deal, stock=deal.stock[:allowed] + tuple(chance.sample(hidden, len(hidden))))
    # A play that answered a hidden card may not fit its stand-in. It is left out, and even that must not show.
    other_lines = [what_fits_of(line, other) for line in lines]

    def shown(cards, moves):
        table = table_with(*moves, deal=cards, done=done, blind=True)
        state = json.loads(encode(pictures.state(pictures.picture(table, viewer, 0, NOW)), NOW))
        return [state[key] for key in ("deal", "columns", "waste", "stock")], [seat["moves"] for seat in state["seats"]]

    assert shown(deal, lines) == shown(other, other_lines)

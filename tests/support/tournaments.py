"""A tournament on a real site."""

from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule


def organise(site, **plan):
    """Gives the organiser and the code."""
    organiser = site.visitor("Olga")
    return organiser, organiser.follow("/t/", title="Friday", **plan)


def opening_of(site, code, hole):
    """Straight from the database, since no socket is told the stock."""
    contest = f"SELECT contest_id FROM games_tournament t JOIN games_club c ON c.id = t.club_id WHERE code = '{code}'"
    ((number,),) = site.query(f"SELECT deal FROM games_contestdeal WHERE hole = {hole} AND contest_id = ({contest})")
    return Position.opening(Deal.numbered(int(number)), Rule.STANDARD)

"""What must hold, whatever was done to the site. Each function gives its complaints."""

from collections import defaultdict

HANDS = """
    SELECT m.code, s.number, h.moves, h.times, h.score, s.total, s.place, s.rating_change, s.player_id
    FROM games_match m JOIN games_seat s ON s.match_id = m.id JOIN games_hand h ON h.seat_id = s.id
    WHERE m.rated AND m.begun_at IS NOT NULL ORDER BY m.id, s.number
"""
ENDINGS = """
    SELECT m.code, h.ending FROM games_match m JOIN games_seat s ON s.match_id = m.id
    JOIN games_hand h ON h.seat_id = s.id WHERE NOT s.ghost
"""


def out_of_date(site, racers):
    """The racers whose sockets do not show what the database holds."""
    lines, seats = {}, defaultdict(list)
    for code, number, moves, _, _, _, place, _, _ in site.query(HANDS):
        lines[code, number] = moves
        seats[code].append((35 - len(moves.replace("d", "")), 16 - moves.count("d"), place))
    return [
        f"{seat} sees {racer.sees}, not {truth}"
        for seat, racer in racers.items()
        if racer.sees != (truth := (lines[seat], seats[seat[0]]))
    ]


def in_the_end(site, racers):
    complaints = [complaint for racer in racers.values() for complaint in racer.complaints]
    changes = defaultdict(list)
    for code, number, moves, times, score, total, place, rating_change, player in site.query(HANDS):
        racer = racers[code, number]
        if not moves.startswith(racer.acknowledged):
            complaints.append(f"A move was lost: {racer.acknowledged} was acknowledged, but {moves} is stored")
        if not racer.line.startswith(moves) or len(times.split()) != len(moves):
            complaints.append(f"A move was doubled: {racer.line} was sent, but {moves} is stored")
        if place is None or total != score or rating_change is None:
            complaints.append(f"{code} was not settled once: score {score}, total {total}, place {place}")
        changes[player].append(rating_change or 0)
    ratings = {
        player: (races, round(500 + 40 * mu))
        for player, races, mu in site.query("SELECT player_id, races, mu FROM games_rating")
    }
    for player, each in changes.items():
        if ratings.get(player) != (len(each), 1500 + sum(each)):
            complaints.append(f"Player {player} was not rated once for each race: {ratings.get(player)}, from {each}")
    return complaints


def ended_early(site, codes):
    """Every racer in these matches plays each hand to its end, so only an outage could end one in another way."""
    return [
        f"A hand in {code} was not played out, but ended as {ending!r}"
        for code, ending in site.query(ENDINGS)
        if code in codes and ending not in ("cleared", "stuck")
    ]

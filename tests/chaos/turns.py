"""Turns that pairs of friends play through the same storm."""

from collections import defaultdict

HANDS = """
    SELECT m.code, m.club_id, m.kind, s.player_id, h.moves, s.place
    FROM games_match m JOIN games_seat s ON s.match_id = m.id JOIN games_hand h ON h.seat_id = s.id
    WHERE m.is_by_turns AND NOT s.ghost
"""
OPEN = "SELECT id FROM games_turn WHERE due_at IS NOT NULL"


class Turns:
    def __init__(self, site, clubs):
        self.site, self.attempts, self.racers = site, {}, {}
        for _ in range(clubs):
            ann, bob = site.visitor("Ann"), site.visitor("Bob")
            bob.join(code := ann.create(seconds=1800))
            self.attempts |= {friend.follow(f"/m/{code}/turn/"): friend for friend in (ann, bob)}

    def have_closed(self):
        return not self.site.query(OPEN)

    def complaints(self):
        """Each club must have one race, whose hands are those of its two attempts."""
        complaints = [complaint for racer in self.racers.values() for complaint in racer.complaints]
        played, raced = defaultdict(list), defaultdict(list)
        for code, club, kind, player, moves, place in self.site.query(HANDS):
            if kind == "turn":
                played[club].append((player, moves))
                if not moves.startswith(self.racers[code].acknowledged):
                    complaints.append(f"A move was lost in the turn {code}")
            elif place is not None:
                raced[club].append((player, moves))
        return complaints + [
            f"A turn was played as {hands}, and stored as {raced[club]}"
            for club, hands in played.items()
            if sorted(hands) != sorted(raced[club])
        ]

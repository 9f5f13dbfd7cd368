"""Add a player's matches to their totals, and to their head-to-head with each rival."""

from msgspec import Struct, field

from games.core.results.totals import Finish, FinishedMatch, HeadToHead, Totals
from games.features.profiles.queries.selection import Selection
from games.matches.ways import SCOPES
from games.models import Hand, Player, Seat
from games.models.results import PLAYED_WITH_HELP, finished_matches

RIVALS = 10


class Rivals(Struct):
    """This holds a player's head-to-head with each rival, by the rival's id, on deals that nobody chose."""

    every: dict[int, HeadToHead] = field(default_factory=dict)
    public: dict[int, HeadToHead] = field(default_factory=dict)

    def most_met(self) -> "Rivals":
        return Rivals(_most_met(self.every), _most_met(self.public))

    def shown(self, selection: Selection) -> list[tuple[Player, HeadToHead]]:
        """Return the rivals whom a profile's viewer may see. Only its owner sees private races and flagged players."""
        head_to_heads = self.every if selection.is_own else self.public
        players = (Player.objects if selection.is_own else Player.objects.filter(is_flagged=False)).in_bulk(
            head_to_heads
        )
        return [(players[rival], head_to_head) for rival, head_to_head in head_to_heads.items() if rival in players]


def count(selection: Selection, until: int, totals: Totals, rivals: Rivals) -> None:
    """Add the selection's matches that had finished by then. A hand with help adds only to the hands played."""
    player = selection.player
    seats = Seat.objects.filter(**selection.conditions(), finished_at__lte=until).exclude(match__in=selection.spoilers)
    totals.helped += Hand.objects.filter(PLAYED_WITH_HELP, seat__in=seats).count()
    for match in finished_matches(seats):
        own = add(match, player, totals)
        if SCOPES[match.scope].has_rivals and not match.is_chosen:
            _count_rivals(match, player, own[0].place, rivals)


def add(match: FinishedMatch, player: Player, totals: Totals) -> list[Finish]:
    """Add one match to a player's totals, and return their finishes in it."""
    own = [each for each in match.finishes if each.player_id == player.id and each.is_ghost == player.is_bot]
    if any(finish.hands for finish in own):
        totals.add(match, own)
    return own


def _count_rivals(match: FinishedMatch, player: Player, own_place: int, rivals: Rivals) -> None:
    """Add a match to the head-to-heads. A bot that fills several seats is one rival, with the best of their places."""
    best_places = {each.player_id: each.place for each in reversed(match.finishes) if each.player_id != player.id}
    for rival_id, place in best_places.items():
        rivals.every.setdefault(rival_id, HeadToHead()).add(own_place, place)
        if not match.is_private:
            rivals.public.setdefault(rival_id, HeadToHead()).add(own_place, place)


def _most_met(head_to_heads: dict[int, HeadToHead]) -> dict[int, HeadToHead]:
    return dict(sorted(head_to_heads.items(), key=lambda each: (-each[1].races, each[0]))[:RIVALS])

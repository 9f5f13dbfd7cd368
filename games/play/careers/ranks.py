"""Work out the ranks that have fallen due."""

from django.db.models import Min

from games.core import clock
from games.core.results.tiers import Tier
from games.matches import access
from games.models import Rank
from games.play.careers.selection import Selection
from games.play.careers.skill import Skill, skill_of

AT_ONCE = 10


def due() -> list[int]:
    """Return the ids of some players whose ranks are due. The latest to fall due are first, since they are awaited."""
    waiting = Rank.objects.filter(due_at__lte=clock.now()).order_by("-due_at")
    return list(waiting.values_list("player", flat=True)[:AT_ONCE])


def refresh(player_id: int) -> None:
    """Work a rank out, with no lock. It is stored only if nothing has marked it again meanwhile."""
    rank = Rank.objects.select_related("player").filter(player=player_id, due_at__isnull=False).first()
    if rank is None:
        return
    # A daily deal joins the public handicap when its seal lifts.
    dailies = access.sealed_attempts(player_id).filter(contest__day__isnull=False)
    sealed_until = dailies.aggregate(at=Min("contest__sealed_until"))["at"]
    own, public = (skill_of(Selection(rank.player, is_own=is_own)) for is_own in (True, False))
    if not own.waiting:  # Otherwise a window with hands missing from it could win a medal.
        _award_medals(rank, own)
    figure, hands = own.handicap or (None, 0)
    public_figure, public_hands = public.handicap or (None, 0)
    Rank.objects.filter(player=player_id, due_at=rank.due_at).update(
        figure=figure,
        hands=hands,
        public_figure=public_figure,
        public_hands=public_hands,
        is_account=not rank.player.is_guest,
        medal=rank.medal,
        medal_at=rank.medal_at,
        due_at=sealed_until,
    )


def _award_medals(rank: Rank, skill: Skill) -> None:
    for moment, handicap in skill.history():
        best = Tier.best_of(rank.medal, handicap.tier)
        if handicap.is_settled and best and best != rank.medal:
            rank.medal, rank.medal_at = best, moment

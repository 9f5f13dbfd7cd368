"""Define what is stored. Every time but the heartbeat's is in milliseconds since the epoch, from `games.core.clock`."""

from games.models.challenge import Challenge, Reply
from games.models.club import Claim, Club, Knock, Member
from games.models.contest import Contest, ContestDeal, Day, Entry
from games.models.counts import DailyCounts
from games.models.course import CourseHole, Scorecard
from games.models.heartbeat import Heartbeat
from games.models.hole import Hand, Hole
from games.models.match import Match, Seat
from games.models.outbox import Mail, Notification, Subscription
from games.models.player import FormerName, Player, Report
from games.models.presence import ClubPresence, Presence, Process
from games.models.profile import CachedTotals, Drill
from games.models.rank import Rank
from games.models.rating import Rating, Ticket
from games.models.session import Receipt, SignInLink
from games.models.solved import Review, StockedDeal
from games.models.tournament import Tournament
from games.models.turn import Turn

__all__ = [
    "CachedTotals",
    "Challenge",
    "Claim",
    "Club",
    "ClubPresence",
    "Contest",
    "ContestDeal",
    "CourseHole",
    "DailyCounts",
    "Day",
    "Drill",
    "Entry",
    "FormerName",
    "Hand",
    "Heartbeat",
    "Hole",
    "Knock",
    "Mail",
    "Match",
    "Member",
    "Notification",
    "Player",
    "Presence",
    "Process",
    "Rank",
    "Rating",
    "Receipt",
    "Reply",
    "Report",
    "Review",
    "Scorecard",
    "Seat",
    "SignInLink",
    "StockedDeal",
    "Subscription",
    "Ticket",
    "Tournament",
    "Turn",
]

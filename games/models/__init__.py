"""What is stored. Every time is in milliseconds since the epoch, from `games.clock`."""

from games.models.challenge import Challenge, Reply
from games.models.club import Club, Knock, Member
from games.models.contest import Contest, ContestDeal, Entry
from games.models.day import Day
from games.models.hole import Hand, Hole
from games.models.mail import Mail
from games.models.match import Match, Seat
from games.models.player import Player
from games.models.presence import Presence, Process
from games.models.profile import Drill, Sums
from games.models.rating import Rating, Ticket
from games.models.receipt import Receipt
from games.models.report import Report
from games.models.solved import Review, StockedDeal
from games.models.tournament import Tournament
from games.models.transfer import Transfer

__all__ = [
    "Challenge",
    "Club",
    "Contest",
    "ContestDeal",
    "Day",
    "Drill",
    "Entry",
    "Hand",
    "Hole",
    "Knock",
    "Mail",
    "Match",
    "Member",
    "Player",
    "Presence",
    "Process",
    "Rating",
    "Receipt",
    "Reply",
    "Report",
    "Review",
    "Seat",
    "StockedDeal",
    "Sums",
    "Ticket",
    "Tournament",
    "Transfer",
]

"""A club is the people who keep one link, and the races that they play at it."""

from django.db import models
from django.utils.timezone import get_current_timezone_name
from msgspec.structs import replace

from games.core import clock
from games.core.names.cleaning import MAX_NAME
from games.core.names.labels import Nametag, Person, nametag
from games.core.protocol.codes import LENGTH, new_code
from games.models.player import Player

MAX_CLUB_NAME = 40


class Club(models.Model):
    """Every series of races has a club. Its row is the lock on its members, its knocks and who may take a seat."""

    code = models.CharField(max_length=LENGTH, unique=True, help_text="Its first race's, if it races.")
    invitation = models.CharField(
        max_length=LENGTH, unique=True, default=new_code, help_text="The code that is enough to join. It is a secret."
    )
    name = models.CharField(max_length=MAX_CLUB_NAME, blank=True)
    zone = models.CharField(max_length=64, default=get_current_timezone_name, help_text="Whose months it goes by.")
    is_lasting = models.BooleanField(default=False, help_text="A second person has joined, so it is kept for good.")
    counted_to = models.BigIntegerField(default=0, help_text="The id of the last live race in its members' totals.")
    turns_counted_to = models.BigIntegerField(default=0, help_text="The same, among the races that its turns became.")
    recount_ticket = models.BigIntegerField(null=True, help_text="Set while its totals wait to be counted afresh.")
    leads_to = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="The club that its maker already had with the friend who opened its link.",
    )
    holds_tournaments = models.BooleanField(default=False, help_text="In place of races.")
    is_among_strangers = models.BooleanField(
        default=False,
        help_text="It holds tournaments, or began with no link between friends, so it hides flagged names.",
    )
    season_from = models.PositiveIntegerField(default=1, help_text="The number of the season's first tournament.")
    kept_week = models.IntegerField(default=0, help_text="The Monday of the week that is in its members' `last_week`.")

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(recount_ticket__isnull=False), name="club_to_recount"),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.code}/"

    @property
    def link(self) -> str:
        """Return the path that the club's members keep, which leads to its latest race or tournament."""
        return f"/t/{self.code}/" if self.holds_tournaments else f"/m/{self.code}/"

    @property
    def invitation_path(self) -> str:
        return f"/i/{self.invitation}/"


class Member(models.Model):
    """A row is one membership of a club. A person has at most one in a club, and a bot one for each of its seats."""

    class Status(models.TextChoices):
        """`games.people.members.membership` says what each status allows."""

        INVITED = "invited"  # A seat was kept for them, and they have not agreed to anything yet.
        ACTIVE = "active"
        NEXT = "next"  # They came too late for a race, and the next lobby keeps them a seat.
        AWAY = "away"  # They missed a turn, so no turn waits for them until they play again.
        UNSEATED = "unseated"  # A lobby's host freed their seat. They still belong, but must knock to play.
        LEFT = "left"
        REMOVED = "removed"  # Their seat was freed before they had ever raced, so they must knock to come back.
        EXPELLED = "expelled"  # The owner removed them, so the club's private races are closed to them too.

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    status = models.CharField(max_length=8, default=Status.ACTIVE.value)
    continued_by = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="The member whom a friend has taken for this one. The club reads the two as one.",
    )
    is_owner = models.BooleanField(default=False, help_text="A continued member keeps this, to have the club back.")
    is_muted = models.BooleanField(default=False, help_text="They want no notifications from the club.")
    joined_at = models.BigIntegerField(default=0, help_text="When they first joined, or 0 if that was not stored.")
    given_name = models.CharField(max_length=MAX_NAME, blank=True, help_text="By the organiser, for tournaments.")
    namesake_number = models.PositiveIntegerField(default=1, help_text="From 2 on it is shown, as in “Ann (2)”.")
    last_week = models.JSONField(null=True, help_text="Their seven daily scores, if they were in the club's kept week.")
    # These two are a cache, which `games.people.members.standings` makes from the results.
    totals = models.JSONField(default=dict)
    pairs = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"member {self.pk} of club {self.club_id}"

    @property
    def person(self) -> Person:
        return replace(self.player.person, given_name=self.given_name, namesake_number=self.namesake_number)

    @property
    def nametag(self) -> Nametag:
        """Return the member as everyone in their club sees them."""
        return nametag(self.person, to_a_friend=not self.club.is_among_strangers)


class Knock(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="knocks", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="knocks")
    made_at = models.BigIntegerField(default=clock.now)
    is_declined = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_knock_from_a_player")]

    def __str__(self) -> str:
        return f"knock {self.pk}"


class Claim(models.Model):
    """A claim is the question whether a newcomer to a club is one of its guests, in another browser.

    It changes nothing until both have said yes, and then the two become one player.
    """

    class State(models.TextChoices):
        OPEN = "open"  # Neither has answered.
        ASKED = "asked"  # The newcomer has said yes.
        CONFIRMED = "confirmed"  # The guest has said yes.
        REFUSED = "refused"  # The guest has said no, which the newcomer has yet to read.

    club = models.ForeignKey(Club, models.CASCADE, related_name="claims", db_index=False)
    guest = models.ForeignKey(Player, models.CASCADE, related_name="claims_on")
    newcomer = models.ForeignKey(Player, models.CASCADE, related_name="claims")
    state = models.CharField(max_length=9, default=State.OPEN.value)
    session_key = models.CharField(max_length=40, blank=True, help_text="Of the browser that said yes first.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "guest", "newcomer"], name="one_claim_on_a_guest")]

    def __str__(self) -> str:
        return f"claim {self.pk}"

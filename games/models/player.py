"""A player, and what is kept about their name."""

from typing import Any, ClassVar
from urllib.parse import quote

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.core import clock
from games.core.names.cleaning import MAX_NAME, clean_account_name, folded, looks, readings
from games.core.names.flagging import is_flagged
from games.core.names.labels import Nametag, Person, nametag
from games.core.solver.difficulty import Difficulty
from games.models.prepared import prepared


class Players(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        """Find the account that a typed name signs in to: by the name that it has, or else by one that it had."""
        for field in ("username", "former_names__username"):
            for reading in readings(username or ""):
                if found := self.filter(**{field: reading}).order_by("renamed_at").last():
                    return found
        raise Player.DoesNotExist

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        admin = Player(is_staff=True)
        admin.take_account_name(clean_account_name(username))
        admin.set_password(password)
        admin.save()
        return admin


class Player(AbstractBaseUser):
    """A player is an account, a guest who has not signed up, or a bot."""

    name = models.CharField(_("Name"), max_length=MAX_NAME)
    is_named = models.BooleanField(default=True, help_text="If not, the site made the name up, and will ask for one.")
    # These three come from the name, and a guest has none. Folding can make a name 18 times as long.
    username = models.CharField(max_length=500, unique=True, null=True, blank=True)
    look = models.TextField(unique=True, null=True, blank=True)
    folded_look = models.TextField(unique=True, null=True, blank=True)
    is_flagged = models.BooleanField(
        _("kept off the public pages"),
        default=False,
        help_text=_("A word list decides this for each name that the player chooses. A block ticks it too."),
    )
    renamed_at = models.BigIntegerField(
        null=True, help_text="When an admin, who alone can change it again, named them."
    )
    merged_into = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        blank=True,
        related_name="merged_guests",
        help_text="The player who has had this guest's games since the guest signed in.",
    )
    email = models.EmailField(_("E-mail"), blank=True)
    email_given_at = models.BigIntegerField(default=0, db_default=0, help_text="When the address was last changed.")
    is_active = models.BooleanField(_("may play"), default=True, help_text=_("Untick this to block the player."))
    is_staff = models.BooleanField(_("is a host"), default=False, help_text=_("A host can use these admin pages."))
    is_deleted = models.BooleanField(default=False, help_text="Only their seats in races are left.")
    has_games_to_delete = models.BooleanField(
        default=False, db_default=False, help_text="They are deleted, and the sweep has yet to finish with their games."
    )
    was_blocked = models.BooleanField(default=False, help_text="They were deleted while blocked, and stay blocked.")
    face_number = models.PositiveIntegerField(
        default=0, help_text="It stands for their face, drawn by chance or chosen."
    )
    preferences = models.TextField(null=True, help_text="The names of those that are on, once any has been chosen.")  # noqa: DJ001
    difficulty = models.CharField(
        max_length=12, default=Difficulty.STANDARD.value, help_text="The one that they chose last."
    )
    courses_won = models.PositiveIntegerField(
        default=0, db_default=0, help_text="By their scorecards. Courses are won in order, from the first."
    )
    is_bot = models.BooleanField(default=False)
    level = models.CharField(max_length=12, blank=True, help_text="A bot's.")
    created_at = models.BigIntegerField(default=clock.now)

    USERNAME_FIELD = "username"
    objects: ClassVar[Players] = Players()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [
            models.Index(fields=["id"], condition=models.Q(has_games_to_delete=True), name="player_being_deleted")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return "/me/" if self.is_guest else profile_path(self.name)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def is_blocked(self) -> bool:
        """Say whether a host has blocked the player. A merged guest and a deleted player are inactive without that."""
        return self.was_blocked or not (self.is_active or self.is_deleted or self.merged_into_id)

    @property
    def person(self) -> Person:
        flags = (self.is_bot, self.is_active, self.is_flagged, self.is_deleted)
        return Person(self.id, self.name, self.username, *flags, self.face_number)

    @property
    def nametag(self) -> Nametag:
        """Return the player as anyone may see them."""
        return nametag(self.person, to_a_friend=False)

    @property
    def own_nametag(self) -> Nametag:
        """Return the player as they see themselves, which is by their own name even if it is flagged."""
        return nametag(self.person, to_a_friend=True)

    def set_password(self, raw_password: str | None) -> None:
        """Hash a password, and read the other fields again.

        A hash can wait long for the CPU. Django then saves every field, which must not undo an admin's rename or block.
        """
        super().set_password(raw_password)
        if self.pk:
            self.refresh_from_db(fields=[each.name for each in self._meta.fields if each.name != "password"])

    def take_name(self, name: str) -> None:
        if name != self.name:
            self.is_flagged = is_flagged(name)
        self.name, self.is_named = name, True

    def take_account_name(self, name: str) -> None:
        self.take_name(name)
        self.username = folded(name)
        self.look, self.folded_look = looks(name)

    def has_perm(self, permission: str, target: Any = None) -> bool:
        return self.is_active and self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_active and self.is_staff


class FormerName(models.Model):
    """A player had this name until an admin changed it. An account's still signs it in, and nobody else gets it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=MAX_NAME, db_default="", help_text="As it was shown, if that was stored.")
    username = models.CharField(max_length=500, db_index=True, null=True, help_text="None for a guest.")  # noqa: DJ001

    def __str__(self) -> str:
        return self.username or self.name


class Report(models.Model):
    """A report is a name that visitors have asked the admin to look at."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="reports", db_index=False)
    name = models.CharField(_("Name"), max_length=MAX_NAME, help_text="As it was then.")
    times = models.PositiveIntegerField(_("Times reported"), default=0)

    class Meta:
        verbose_name = _("reported name")
        verbose_name_plural = _("reported names")
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_report_of_a_name")]

    def __str__(self) -> str:
        return self.name


def profile_path(account_name: str) -> str:
    return f"/players/{quote(account_name, safe='')}/"


@prepared
def active_player(player_id: int) -> models.QuerySet[Player]:
    return Player.objects.filter(id=player_id, is_active=True)

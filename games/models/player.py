from typing import Any, ClassVar
from urllib.parse import quote

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _

from games import clock
from games.names.cleaning import MAX_NAME, clean_account_name, folded, looks, readings
from games.names.flagging import is_flagged
from games.protocol.faces import Face, face_of


class Players(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        exact, loose = readings(username or "")
        found = self.filter(username=exact).first() or self.filter(username=loose).first()
        found = found or self.filter(former_username=exact).exclude(former_username="").order_by("renamed_at").last()
        if found is None:
            raise Player.DoesNotExist
        return found

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        host = Player(is_staff=True)
        host.take_account_name(clean_account_name(username))
        host.set_password(password)
        host.save()
        return host


class Player(AbstractBaseUser):
    """A guest until they sign up."""

    name = models.CharField(_("Name"), max_length=MAX_NAME)
    is_named = models.BooleanField(default=True, help_text="If not, the site made the name up, and will ask for one.")
    # These three come from the name, and a guest has none. Folding can make a name 18 times as long.
    username = models.CharField(max_length=500, unique=True, null=True, blank=True)
    look = models.TextField(unique=True, null=True, blank=True)
    folded_look = models.TextField(unique=True, null=True, blank=True)
    is_flagged = models.BooleanField(
        _("kept off the public pages"), default=False, help_text=_("A word list decides this for each new name.")
    )
    renamed_at = models.BigIntegerField(null=True, help_text="By a host, who alone can change the name after that.")
    former_username = models.CharField(max_length=500, blank=True, db_index=True, help_text="It still signs them in.")
    email = models.EmailField(_("E-mail"), blank=True)
    is_active = models.BooleanField(_("may play"), default=True, help_text=_("Untick this to block the player."))
    is_staff = models.BooleanField(_("is a host"), default=False, help_text=_("A host can use these admin pages."))
    is_deleted = models.BooleanField(default=False, help_text="Only their seats in races are left.")
    is_bot = models.BooleanField(default=False)
    level = models.CharField(max_length=12, blank=True, help_text="A bot's.")
    created_at = models.BigIntegerField(default=clock.now)

    USERNAME_FIELD = "username"
    objects: ClassVar[Players] = Players()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return "/me/" if self.is_guest else profile_path(self.name)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def face(self) -> Face:
        return face_of(self.id, is_bot=self.is_bot, is_deleted=self.is_deleted)

    def set_password(self, raw_password: str | None) -> None:
        """The hash can wait long for its turn. Callers then save every field, which must not undo a host's work."""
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


def profile_path(account_name: str) -> str:
    return f"/players/{quote(account_name, safe='')}/"

from typing import Any, ClassVar
from urllib.parse import quote

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from games import clock
from games.names import MAX_NAME, clean_account_name, folded, looks, readings
from games.protocol.faces import Face, face_of


class Players(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        exact, loose = readings(username or "")
        return self.filter(username=exact).first() or self.get(username=loose)

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        host = Player(is_staff=True)
        host.take_account_name(clean_account_name(username))
        host.set_password(password)
        host.save()
        return host


class Player(AbstractBaseUser):
    """A guest until they sign up."""

    name = models.CharField(max_length=MAX_NAME)
    is_named = models.BooleanField(default=True, help_text="If not, the site made the name up, and will ask for one.")
    # These three come from the name, and a guest has none. Folding can make a name 18 times as long.
    username = models.CharField(max_length=500, unique=True, null=True, blank=True)
    look = models.TextField(unique=True, null=True, blank=True)
    folded_look = models.TextField(unique=True, null=True, blank=True)
    email = models.EmailField(blank=True)
    is_active = models.BooleanField("may play", default=True, help_text="Untick this to block the player.")
    is_staff = models.BooleanField("is a host", default=False, help_text="A host can use these admin pages.")
    is_deleted = models.BooleanField(default=False, help_text="Only their seats in races are left.")
    is_bot = models.BooleanField(default=False)
    level = models.CharField(max_length=12, blank=True, help_text="A bot's.")
    created_at = models.BigIntegerField(default=clock.now)

    USERNAME_FIELD = "username"
    objects: ClassVar[Players] = Players()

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

    def take_account_name(self, name: str) -> None:
        self.name, self.username, self.is_named = name, folded(name), True
        self.look, self.folded_look = looks(name)

    def has_perm(self, permission: str, target: Any = None) -> bool:
        return self.is_active and self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_active and self.is_staff


def profile_path(account_name: str) -> str:
    return f"/players/{quote(account_name, safe='')}/"

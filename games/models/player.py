from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models

from games import clock
from games.names import MAX_NAME


class Player(AbstractBaseUser):
    """A guest until they sign up."""

    name = models.CharField(max_length=MAX_NAME)
    username = models.CharField(max_length=200, unique=True, null=True, blank=True)
    is_bot = models.BooleanField(default=False)
    created_at = models.BigIntegerField(default=clock.now)

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

"""What the host can do about a player: find, rename and block."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.features.accounts import services as players
from games.models import Player
from games.names import BadName, clean_name
from games.players.finding import free_account_name
from games.web.wording import say

admin.site.site_header = admin.site.site_title = "Golf"
admin.site.unregister(Group)


class PlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
        typed, player = self.cleaned_data["name"], self.instance
        try:
            return clean_name(typed) if player.is_guest else free_account_name(typed, player.id)
        except BadName as error:
            raise forms.ValidationError(say(error)) from error

    def clean(self) -> None:
        hosts = Player.objects.filter(is_staff=True, is_active=True, username__isnull=False)
        stays_a_host = self.cleaned_data["is_staff"] and self.cleaned_data["is_active"]
        if not stays_a_host and not hosts.exclude(id=self.instance.id).exists():
            raise forms.ValidationError(_("This is the only host. Make another account a host first."))


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = PlayerForm
    fields = ["name", "email", "is_active", "is_staff"]
    list_display = ["name", "has_account", "email", "is_active", "last_login"]
    list_filter = ["is_active", "is_staff", ("username", admin.EmptyFieldListFilter)]
    search_fields = ["name", "username", "email"]
    ordering = ["-id"]
    view_on_site = False

    @admin.display(boolean=True)
    def has_account(self, player: Player) -> bool:
        return not player.is_guest

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(is_bot=False)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if not obj.is_guest:
            obj.take_account_name(obj.name)
        obj.save()
        players.show_afresh(obj)
        players.recheck_sockets(obj.id)

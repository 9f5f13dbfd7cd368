"""The admin's pages list players, reported names, and mail that could not be sent."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.models import Group
from django.contrib.auth.tokens import default_token_generator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlsafe_base64_encode
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from games.core.names.cleaning import BadName, clean_name
from games.core.protocol.refusals import Cause, Refused
from games.infrastructure.outbox import mail
from games.lifecycle import naming, steps
from games.models import Mail, Player, Report
from games.people.members import membership
from games.people.players import links
from games.people.players.finding import free_account_name, is_the_only_host
from games.web.edits import EditForm
from games.web.invite import Invite
from games.web.wording import say

admin.site.site_header = admin.site.site_title = settings.SITE_NAME or "Golf"
admin.site.enable_nav_sidebar = False
admin.site.unregister(Group)


class PlayerForm(EditForm, forms.ModelForm):  # type: ignore[type-arg]
    edited = ("name", "email", "is_flagged", "is_active", "is_staff")

    def clean_name(self) -> str:
        typed, player = self.cleaned_data["name"], self.instance
        if not self.is_changed("name"):
            return str(player.name)
        try:
            return clean_name(typed) if player.is_guest else free_account_name(typed, player.id)
        except BadName as error:
            raise forms.ValidationError(say(error)) from error

    def clean(self) -> None:
        stays_a_host = self.value_of("is_staff") and self.value_of("is_active")
        if not stays_a_host and is_the_only_host(self.instance):
            raise forms.ValidationError(say(Refused(Cause.ONLY_HOST)))


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = PlayerForm
    fields = PlayerForm.edited
    list_display = ["name", "has_account", "email", "plays_with", "is_active", "last_login"]
    list_filter = ["is_flagged", "is_active", "is_staff", ("username", admin.EmptyFieldListFilter)]
    search_fields = [
        "name",
        "username",
        "email",
        "former_names__name",
        "former_names__username",
        "merged_guests__name",
        "merged_guests__former_names__name",
    ]
    ordering = ["-id"]
    view_on_site = False
    actions = ["give_a_link"]

    @admin.display(boolean=True, description=_("has an account"))
    def has_account(self, player: Player) -> bool:
        return not player.is_guest

    @admin.display(description=_("Plays with"))
    def plays_with(self, player: Player) -> str:
        """Name those whom a player plays with, by which an admin can tell one guest from another of the same name."""
        others = membership.members().filter(club__in=player.memberships.values("club"))
        return ", ".join(others.exclude(player=player).order_by("-id").values_list("player__name", flat=True)[:5])

    @admin.action(description=_("Make a one-time link for a player who cannot get in"))
    def give_a_link(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        """Show a link that signs a guest in again, or with which an account chooses a new password."""
        players = list(chosen.filter(is_active=True)[:2])
        if len(players) != 1:
            self.message_user(request, _("Choose one player who may play."), messages.ERROR)
            return
        (player,) = players
        if player.is_guest:
            path = reverse("use-code", args=[links.new_code_for(player, links.Kind.ADMIN)])
            sentence = _("Whoever opens this link first, within a week, becomes %(name)s: %(link)s")
        else:
            parts = [urlsafe_base64_encode(str(player.id).encode()), default_token_generator.make_token(player)]
            path = reverse("password_reset_confirm", args=parts)
            sentence = _("Whoever opens this link within three days can choose a new password for %(name)s: %(link)s")
        self.message_user(request, sentence % {"name": player.name, "link": Invite(path).link})

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(is_bot=False, is_deleted=False, merged_into=None)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        """Take a step for each field that was changed on the page, and save nothing else."""
        changes = form.changes
        if "name" in changes and changes["name"] != form.initial["name"]:
            naming.rename_as_admin(obj, changes["name"], keeps_the_flag=True)
        if "is_active" in changes:
            step = steps.unblock if changes["is_active"] else steps.block
            step(obj)
        if "is_flagged" in changes:
            naming.set_flag(obj, is_flagged=changes["is_flagged"])
        if "is_staff" in changes:
            steps.set_host(obj, is_host=changes["is_staff"])
        if "email" in changes:
            naming.change_email(obj, changes["email"])


class ListOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """This lists rows that the site makes, which the admin can act on or delete, but cannot add or edit."""

    list_display_links = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": capfirst(self.opts.verbose_name_plural)})


@admin.register(Report)
class ReportAdmin(ListOnlyAdmin):
    list_display = ["times", "name", "now_called"]
    list_select_related = ["player"]
    ordering = ["-times", "id"]
    actions = ["rename", "block", "dismiss"]

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        """Offer only this list's own actions, since Django's "Delete" would read as deleting the player."""
        return {name: action for name, action in super().get_actions(request).items() if name in self.actions}

    @admin.display(description=_("Now called"))
    def now_called(self, report: Report) -> str:
        page = reverse("admin:games_player_change", args=[report.player_id])
        return format_html('<a href="{}">{}</a>', page, report.player)

    @admin.action(description=_("Give them a plain name"))
    def rename(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        for player in Player.objects.filter(id__in=chosen.values("player")):
            naming.rename_as_admin(player, naming.plain_name_for(player))
            self.message_user(request, _("Renamed to %(name)s.") % {"name": player.name})

    @admin.action(description=_("Block them, unless they are a host"))
    def block(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        for player in Player.objects.filter(id__in=chosen.values("player")):
            if player.is_staff:
                sentence = _("%(name)s is a host, and was not blocked.")
                self.message_user(request, sentence % {"name": player.name}, messages.WARNING)
            else:
                steps.block(player)
                self.message_user(request, _("%(name)s is blocked.") % {"name": player.name})

    @admin.action(description=_("Leave the name as it is"))
    def dismiss(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        chosen.delete()


@admin.register(Mail)
class MailAdmin(ListOnlyAdmin):
    list_display = ["to", "tries", "error"]
    fields = ["to"]  # The body is never shown, since it holds a key to an account.
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return mail.failed()

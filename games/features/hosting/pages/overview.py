"""One page shows the site's host whether it is used and well."""

from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version
from typing import NamedTuple

from django.conf import settings
from django.contrib.admin.views.decorators import staff_member_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core import clock
from games.features.hosting import queries
from games.web.charts import Chart, line_chart


class Panel(NamedTuple):
    label: str
    chart: Chart


@require_safe
@never_cache
@staff_member_required
def overview(request: HttpRequest) -> HttpResponse:
    use, waiting = queries.use_of_the_site(), queries.queues()
    backups = queries.daily_backups_in(settings.BACKUP_DIR) if settings.BACKUP_DIR else []
    context = {
        "totals": [
            (_("Players"), use.people),
            (_("Hands"), use.hands.total()),
            (_("Invitations opened"), use.invitations_opened.total()),
            (_("Friends who joined and played"), use.invited_who_played.total()),
        ],
        "panels": [
            _panel(_("Players"), use.players, use.days),
            _panel(_("Hands"), use.hands, use.days),
            # The latest days are left out, since their players still have time to come back.
            _panel(_("Players who came back the next day"), use.back_the_next_day, use.days[:-2]),
            _panel(_("Players who came back within a week"), use.back_within_a_week, use.days[:-8]),
            _panel(_("Invitations opened"), use.invitations_opened, use.days),
            _panel(_("Friends who joined and played"), use.invited_who_played, use.days),
        ],
        "version": version("golfsite"),
        "takes_backups": settings.BACKUP_DIR is not None,
        "backed_up_at": round(backups[-1].stat().st_mtime * 1000) if backups else None,
        "queues": [(label, waiting[name]) for name, label in _labels_of_the_queues().items()],
    }
    with timezone.override("UTC"):
        return render(request, "hosting/overview.html", context)


def _panel(label: str, counts: Counter[int], days: Sequence[int]) -> Panel:
    return Panel(label, line_chart([(day * clock.DAY_MS, counts[day]) for day in days], from_zero=True))


def _labels_of_the_queues() -> dict[str, str]:
    return {
        "hints": _("Hints and drills"),
        "deals": _("Deals to find"),
        "bots": _("Bots"),
        "reviews": _("Reviews"),
        "judging": _("Hands to judge"),
        "mail": _("E-mail"),
        "notifications": _("Notifications"),
    }

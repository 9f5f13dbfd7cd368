"""The manifest tells a browser what it needs to install the site as an app."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": _("Golf Solitaire, raced live"),
        "short_name": _("Golf"),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#174f3b",
        "theme_color": "#0c3124",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")

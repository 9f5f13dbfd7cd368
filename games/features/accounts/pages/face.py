"""On this page a player chooses their face."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.core.names import faces
from games.features.accounts.forms import FaceForm
from games.infrastructure.limits import Limit
from games.lifecycle import naming
from games.web.visitors import signed_in


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def choose(request: HttpRequest) -> HttpResponse:
    """Show the parts of a face, or store the one that was chosen. A post that names no part draws a face by chance."""
    player = signed_in(request)
    face = player.own_nametag.face
    _ball, eyes, mouth, hat = face.parts
    present = {"back": face.back, "tint": face.tint, "eyes": eyes, "mouth": mouth, "hat": hat}
    context = {"form": FaceForm(initial=present), "face": face}
    if request.method == "GET":
        return render(request, "accounts/face.html", context)
    Limit.PICTURES.spend(player.id)
    chosen = {part: request.POST[part] for part in present if part in request.POST}
    form = FaceForm(present | chosen)
    if not form.is_valid():
        return render(request, "accounts/face.html", context | {"is_refused": True}, status=400)
    naming.set_face(player, faces.number_of(**form.cleaned_data) if chosen else faces.next_seed(player.face_number))
    return redirect("me")

"""Give each person one membership of a club and a label of their own, and each club an owner who can play."""

import re
from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Count, Exists, OuterRef, Q

from games.core.names.flagging import is_flagged

HIDDEN = "•••"
# The word lists of version 0.2.0 had these ordinary words and names.
FALSE_ALARMS = {"balls", "bite", "grieta", "marica", "martillo", "mist", "péter", "piquer", "trio"}


def clear_false_flags(apps: Any, schema_editor: Any) -> None:
    """Any other flag stays, since an admin may have set it, or the former lists may have caught what these miss."""
    flagged = apps.get_model("games", "Player").objects.filter(is_flagged=True, is_active=True)
    for player_id, name in list(flagged.values_list("id", "name")):
        if FALSE_ALARMS.intersection(re.findall(r"[^\W\d_]+", name.casefold())) and not is_flagged(name):
            flagged.filter(id=player_id).update(is_flagged=False)


def keep_former_names(apps: Any, schema_editor: Any) -> None:
    players, former_names = (apps.get_model("games", name) for name in ("Player", "FormerName"))
    renamed = players.objects.exclude(former_username="").values_list("id", "former_username")
    former_names.objects.bulk_create(former_names(player_id=key, username=name) for key, name in renamed)


def mark_clubs_of_strangers(apps: Any, schema_editor: Any) -> None:
    clubs, matches = (apps.get_model("games", name).objects for name in ("Club", "Match"))
    began_in_the_queue = Exists(matches.filter(code=OuterRef("code"), kind="quick"))
    clubs.filter(Q(holds_tournaments=True) | began_in_the_queue).update(is_among_strangers=True)


def end_deleted_members(apps: Any, schema_editor: Any) -> None:
    deleted = apps.get_model("games", "Member").objects.filter(player__is_deleted=True)
    deleted.update(has_left=True, is_owner=False, is_next=False, given_name="")
    deleted.filter(club__holds_tournaments=True).update(given_name=HIDDEN)


def keep_one_membership(apps: Any, schema_editor: Any) -> None:
    """A merge used to leave the membership that it gave up with the same player, and so any expulsion on it too.

    Of a player who has since left, the membership to keep is the one that the merge gave the seats to.
    """
    members = apps.get_model("games", "Member").objects.filter(player__is_bot=False)
    doubles = members.values_list("club", "player").annotate(rows=Count("id")).filter(rows__gt=1).order_by()
    for club_id, player_id, _ in list(doubles):
        own = members.filter(club=club_id, player=player_id).alias(seats_held=Count("seats"))
        kept, *others = own.order_by("has_left", "-seats_held", "-was_expelled", "id")
        for member in others:
            if not member.seats.exists():
                member.delete()
                continue
            member.player = _former_holder(apps, member, kept.player)
            member.has_left, member.must_knock, member.is_owner, member.was_expelled = True, True, False, False
            member.save()


def _former_holder(apps: Any, member: Any, player: Any) -> Any:
    """Return the guest who sat in a given-up membership's seats or, failing that, a guest who stands in for them."""
    players = apps.get_model("games", "Player").objects
    sat_in_it = players.filter(id__in=member.seats.values("player")).exclude(memberships__club=member.club_id).first()
    return sat_in_it or players.create(
        name=player.name,
        password="!",
        is_active=False,
        is_flagged=player.is_flagged,
        is_deleted=player.is_deleted,
        merged_into=player,
    )


def pass_clubs_on(apps: Any, schema_editor: Any) -> None:
    clubs, members = (apps.get_model("games", name).objects for name in ("Club", "Member"))
    present = members.filter(has_left=False, player__is_bot=False)
    has_an_owner = Exists(present.filter(club=OuterRef("id"), is_owner=True, player__is_active=True))
    for club_id in list(clubs.filter(~has_an_owner).values_list("id", flat=True)):
        in_line = present.filter(club=club_id).order_by(
            "-player__is_active", "-is_owner", "is_invited", "must_knock", "id"
        )
        if heir := in_line.first():
            members.filter(club=club_id).update(is_owner=False)
            members.filter(id=heir.id).update(is_owner=True, must_knock=False)


def number_namesakes(apps: Any, schema_editor: Any) -> None:
    """An account keeps the plain name, as it did at a table, and otherwise whoever joined first."""
    members = apps.get_model("games", "Member").objects
    is_guest = Q(player__username=None)
    in_order = members.alias(is_guest=is_guest).order_by("club", "is_guest", "id")
    columns = ("given_name", "player__name", "player__is_flagged", "player__is_deleted", "club__is_among_strangers")
    taken: dict[int, set[str]] = defaultdict(set)
    for member_id, club_id, given_name, name, has_a_flag, is_deleted, is_among_strangers in list(
        in_order.values_list("id", "club", *columns)
    ):
        if is_deleted and not given_name:
            continue
        plain = (given_name or (HIDDEN if has_a_flag and is_among_strangers else name)).casefold()
        number, label = 1, plain
        while label in taken[club_id]:
            number += 1
            label = f"{plain} ({number})"
        taken[club_id].add(label)
        if number > 1:
            members.filter(id=member_id).update(namesake_number=number)


def count_standings_afresh(apps: Any, schema_editor: Any) -> None:
    apps.get_model("games", "Member").objects.update(pairs={})
    apps.get_model("games", "Club").objects.update(counted_to=0)


STEPS = (
    clear_false_flags,
    keep_former_names,
    mark_clubs_of_strangers,
    keep_one_membership,
    end_deleted_members,
    pass_clubs_on,
    number_namesakes,
    count_standings_afresh,
)


class Migration(migrations.Migration):
    dependencies = [("games", "0018_mend_results")]

    # A restore goes back through this, but only while the database is empty.
    operations = [migrations.RunPython(step, migrations.RunPython.noop) for step in STEPS]

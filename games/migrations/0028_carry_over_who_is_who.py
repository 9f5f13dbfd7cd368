"""Carry members' flags, claims, given places, keys and codes over to their new columns, and stop the turns' clocks."""

import hashlib
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations
from django.db.models import Q

# A member gets the last of these statuses whose condition they meet.
STATUSES = [
    ("next", Q(is_next=True)),
    ("invited", Q(is_invited=True)),
    ("unseated", Q(must_knock=True)),
    ("left", Q(has_left=True)),
    ("removed", Q(has_left=True, must_knock=True) | Q(must_knock=True, is_invited=True)),
    ("expelled", Q(was_expelled=True)),
]
CLAIM_STATES = [
    ("asked", Q(newcomer_agrees=True)),
    ("confirmed", Q(guest_agrees=True)),
    ("refused", Q(news="refused")),
]


def set_statuses(apps: Any, _: Any) -> None:
    for status, condition in STATUSES:
        apps.get_model("games", "Member").objects.filter(condition).update(status=status)
    for state, condition in CLAIM_STATES:
        apps.get_model("games", "Claim").objects.filter(condition).update(state=state)


def part_given_places(apps: Any, _: Any) -> None:
    """Give each guest whose place was given away a membership again, with their seats, for its holder to continue."""
    members, seats = apps.get_model("games", "Member").objects, apps.get_model("games", "Seat").objects
    given = apps.get_model("games", "Claim").objects.filter(given_seats__isnull=False)
    # A place that was passed on has the seats of the earlier gift too, so it is parted first.
    gifts = sorted(given, key=lambda claim: (-len(claim.given_seats), -claim.id))
    rows = {}
    for claim in gifts:
        own = members.filter(club=claim.club_id, player=claim.guest_id).order_by("id").first()
        rows[claim] = own or members.create(club_id=claim.club_id, player_id=claim.guest_id, status="removed")
        seats.filter(id__in=claim.given_seats).exclude(player=claim.newcomer_id).update(member=rows[claim])
    for claim, member in rows.items():
        seats.filter(member__club=claim.club_id, player=claim.guest_id).update(member=member)
        successor = members.filter(club=claim.club_id, player=claim.newcomer_id).order_by("id").first()
        member.refresh_from_db()
        # A guest with any other status has come back since, and so stands for themselves.
        if member.status == "removed" and successor and not _leads_to(successor, member):
            member.status, member.continued_by, member.is_owner = "active", successor, claim.was_owner
            member.joined_at = successor.joined_at
            if member.player.name.casefold() == successor.player.name.casefold():
                member.namesake_number = successor.namesake_number
            member.save()
    clubs = apps.get_model("games", "Club").objects.filter(id__in=given.values("club"))
    members.filter(club__in=clubs).update(totals={}, pairs={})
    clubs.update(counted_to=0, turns_counted_to=0)


def _leads_to(successor: Any, member: Any) -> bool:
    while successor is not None and successor != member:
        successor = successor.continued_by
    return successor is not None


def make_sign_in_links(apps: Any, _: Any) -> None:
    links = apps.get_model("games", "SignInLink")
    keys = apps.get_model("games", "Key").objects.order_by("id")
    links.objects.bulk_create((links(player_id=key.player_id, kind="key", digest=key.digest) for key in keys), 500)
    for transfer in apps.get_model("games", "Transfer").objects.order_by("id"):
        session = apps.get_model("sessions", "Session").objects.filter(session_key=transfer.session_key).first()
        player_id = SessionStore().decode(session.session_data).get("_auth_user_id") if session else transfer.guest_id
        if apps.get_model("games", "Player").objects.filter(id=player_id).exists():
            links.objects.create(
                player_id=player_id,
                kind="device" if session else "admin",
                digest=hashlib.sha256(transfer.code.encode()).hexdigest(),
                expires_at=transfer.expires_at,
                uses_left=1,
                session_key=transfer.session_key or "",
            )


def stop_the_clocks_of_open_turns(apps: Any, _: Any) -> None:
    contests = apps.get_model("games", "Turn").objects.filter(due_at__isnull=False).values("contest")
    attempts = apps.get_model("games", "Match").objects.filter(contest__in=contests, finished_at=None)
    apps.get_model("games", "Hole").objects.filter(match__in=attempts).update(ends_at=None)
    attempts.update(seconds=0)
    apps.get_model("games", "Contest").objects.filter(id__in=contests).update(seconds=0)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0027_statuses_and_sign_in_links"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(set_statuses, migrations.RunPython.noop),
        migrations.RunPython(part_given_places, migrations.RunPython.noop),
        migrations.RunPython(make_sign_in_links, migrations.RunPython.noop),
        migrations.RunPython(stop_the_clocks_of_open_turns, migrations.RunPython.noop),
    ]

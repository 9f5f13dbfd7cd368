"""A club goes by its name or, if it has none, by those of the reader's first few club-mates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.models import Club, Member
from games.models.prepared import prepared
from games.people.members import membership
from games.people.members.listing import NAMED, with_names


@dataclass(frozen=True)
class ClubTitle:
    club: Club
    _first_few: Sequence[Member]  # This has one more than is named, if the club has more.

    @property
    def others(self) -> Sequence[Member]:
        """Return the first few members other than the reader."""
        return self._first_few[:NAMED]

    def in_words(self, write_name: Callable[[str], str] = str) -> str:
        """Return the title as plain text. A page passes a `write_name` that escapes each name and marks it up."""
        if self.club.name:
            return write_name(self.club.name)
        if not self.others:
            return _("Just you")
        sentence = _("With %(names)s and more") if len(self._first_few) > NAMED else _("With %(names)s")
        names = (write_name(member.nametag.name) for member in self.others)
        return sentence % {"names": pgettext("between names", ", ").join(names)}


def title_of(club: Club, reader_id: int) -> ClubTitle:
    return ClubTitle(club, _others_in(club, reader_id).all(NAMED + 1))


def titles_of(clubs: QuerySet[Any], reader_id: int) -> list[ClubTitle]:
    """Return what `title_of` does for many clubs, in two queries however many there are."""
    first_few = Prefetch("members", _others(reader_id)[: NAMED + 1], "first_few")
    return [ClubTitle(club, club.first_few) for club in clubs.prefetch_related(first_few)]


def _others(reader_id: int) -> QuerySet[Member]:
    return with_names(membership.members().exclude(player=reader_id)).order_by("id")


@prepared
def _others_in(club: Club, reader_id: int) -> QuerySet[Member]:
    return _others(reader_id).filter(club=club)

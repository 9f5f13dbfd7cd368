"""Find tournaments."""

from games.models import Tournament


def find_tournament(code: str, number: int | None = None) -> Tournament | None:
    """By its club's code. With no number, the latest."""
    held = Tournament.objects.filter(club__code=code).select_related("club").order_by("-number")
    return (held if number is None else held.filter(number=number)).first()

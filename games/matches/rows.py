"""Define a row of the query that reads tables."""

from typing import Annotated, NamedTuple, get_type_hints

from games.people.members.membership import IS_SEATABLE_IN_SQL


class Row(NamedTuple):
    """Each field is annotated with the column that it is read from. SQLite gives a boolean as an int."""

    match_id: Annotated[int, "m.id"]
    code: Annotated[str, "m.code"]
    revision: Annotated[int, "m.revision"]
    presence_revision: Annotated[int, "m.presence_revision"]
    kind: Annotated[str, "m.kind"]
    rule: Annotated[str, "m.rule"]
    size: Annotated[int, "m.size"]
    seconds: Annotated[int, "m.seconds"]
    hole_count: Annotated[int, "m.hole_count"]
    blind: Annotated[int, "m.blind"]
    private: Annotated[int, "m.private"]
    has_head_start: Annotated[int, "m.head_start"]
    rated: Annotated[int, "m.rated"]
    quality: Annotated[str, "m.quality"]
    chosen: Annotated[int, "m.chosen"]
    reserved: Annotated[int, "m.reserved"]
    begun_at: Annotated[int | None, "m.begun_at"]
    finished_at: Annotated[int | None, "m.finished_at"]
    contest_id: Annotated[int | None, "m.contest_id"]
    sealed_until: Annotated[int | None, "contest.sealed_until"]
    edition: Annotated[int, "m.edition"]
    club_id: Annotated[int | None, "m.club_id"]
    club_code: Annotated[str | None, "CASE WHEN club.is_lasting THEN club.code END"]
    invitation: Annotated[str | None, "club.invitation"]
    is_among_friends: Annotated[int | None, "NOT club.is_among_strangers"]
    is_withdrawn: Annotated[int, "m.is_withdrawn"]
    has_knocks: Annotated[int, "EXISTS (SELECT 1 FROM games_knock WHERE club_id = m.club_id AND NOT is_declined)"]
    previous_id: Annotated[int | None, "m.previous_id"]
    rematch: Annotated[str | None, "CASE WHEN rematch.finished_at IS NULL THEN rematch.code END"]

    hole_id: Annotated[int, "hole.id"]
    hole_number: Annotated[int, "hole.number"]
    deal_number: Annotated[str, "hole.deal"]
    cards: Annotated[str, "hole.cards"]
    starts_at: Annotated[int | None, "hole.starts_at"]
    ends_at: Annotated[int | None, "hole.ends_at"]
    settled_at: Annotated[int | None, "hole.settled_at"]
    resumes_at: Annotated[int, "hole.resumes_at"]
    best: Annotated[int, "hole.best"]
    best_line: Annotated[str, "hole.best_line"]

    # In a lobby that has no seat, these are all null.
    seat_id: Annotated[int | None, "seat.id"]
    seat_number: Annotated[int, "seat.number"]
    player_id: Annotated[int, "seat.player_id"]
    ghost: Annotated[int, "seat.ghost"]
    ready: Annotated[int, "seat.ready"]
    total: Annotated[int, "seat.total"]
    total_ms: Annotated[int, "seat.total_ms"]
    place: Annotated[int | None, "seat.place"]
    member_id: Annotated[int | None, "seat.member_id"]
    away_since: Annotated[int, "seat.away_since"]
    sits_out: Annotated[int, "seat.sits_out"]
    head_start: Annotated[int, "seat.head_start"]
    wins: Annotated[int, "seat.wins"]
    wants_rematch: Annotated[int, "seat.wants_rematch"]
    may_invite: Annotated[int | None, f"member.player_id = seat.player_id AND {IS_SEATABLE_IN_SQL}"]
    # A seat in a club is shown as its member, who is another player if the seat stayed behind at a merge.
    shown_player_id: Annotated[int, "player.id"]
    name: Annotated[str, "player.name"]
    given_name: Annotated[str | None, "member.given_name"]
    namesake_number: Annotated[int | None, "member.namesake_number"]
    username: Annotated[str | None, "player.username"]
    is_flagged: Annotated[int, "player.is_flagged"]
    is_active: Annotated[int, "player.is_active"]
    is_deleted: Annotated[int, "player.is_deleted"]
    face_number: Annotated[int, "player.face_number"]
    is_bot: Annotated[int, "player.is_bot"]
    hand_id: Annotated[int, "hand.id"]
    moves: Annotated[str, "hand.moves"]
    times: Annotated[str, "hand.times"]
    ended_at: Annotated[int | None, "hand.ended_at"]
    ending: Annotated[str, "hand.ending"]
    paused_ms: Annotated[int, "hand.paused_ms"]
    helped_at: Annotated[int | None, "hand.helped_at"]

    # If no process serves the match, these are all null.
    process: Annotated[str | None, "presence.process"]
    present: Annotated[int, "presence.seats"]
    watching: Annotated[int, "presence.watching"]
    onlookers: Annotated[str, "presence.onlookers"]


COLUMNS = ", ".join(hint.__metadata__[0] for hint in get_type_hints(Row, include_extras=True).values())

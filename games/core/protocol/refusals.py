"""List every cause for which a request is refused, with the sentence that explains it."""

from enum import Enum

from games.core.words import WordedError, gettext_noop


class Cause(Enum):
    """Each cause has a `reason`, which several may share, and a sentence of its own."""

    # Frames
    NOT_TEXT = ("malformed", gettext_noop("Send JSON in a text frame."))
    MALFORMED = ("malformed", "%(problem)s")  # in the words of the parser, for a script's author
    TOO_LONG = ("too_long", gettext_noop("A message may have %(most)s characters at most."))

    # The lobby
    NOT_SEATED = ("not_seated", gettext_noop("You are watching this match, not playing in it."))
    BLOCKED = ("blocked", gettext_noop("The host of this site has blocked you."))
    SIGNED_OUT = ("signed_out", gettext_noop("Your sign-in has just changed. Reload the page."))
    BEGUN = ("begun", gettext_noop("This race has already begun."))
    FULL = ("full", gettext_noop("Every seat in this race is taken."))
    ACCOUNT_NEEDED = ("account_needed", gettext_noop("A rated race is for players with an account."))
    HOST_STARTS = ("not_host", gettext_noop("Only the host can start the race."))
    HOST_FREES_SEATS = ("not_host", gettext_noop("Only the host can free another player's seat."))
    HOST_SEATS_BOTS = ("not_host", gettext_noop("Only the host can seat a bot."))
    HOST_CHANGES_TERMS = ("not_host", gettext_noop("Only the host can change the settings."))
    TERMS_STAY = ("terms_stay", gettext_noop("The settings of this kind of race cannot be changed."))
    SEATS_STAY = ("seats_stay", gettext_noop("The players in this kind of race cannot be changed."))
    TOO_FEW_SEATS = ("full", gettext_noop("More seats than that are taken. Free one first."))
    NOT_ALL_ACCOUNTS = ("rated", gettext_noop("%(name)s has no rating to play for, so this race cannot be rated."))
    NO_BOT_IF_RATED = ("rated", gettext_noop("A rated race is for people alone."))
    NOT_READY = ("not_ready", gettext_noop("%(name)s is not ready yet."))
    AWAY = ("not_ready", gettext_noop("%(name)s is away, and there is nobody else to race."))
    SEAT_STAYS = ("one_attempt", gettext_noop("This seat is your one attempt, and cannot be given up."))

    # The club
    NOT_A_MEMBER = ("not_a_member", gettext_noop("Only a member can let someone in."))
    NOT_THE_OWNER = ("not_owner", gettext_noop("Only the club’s owner can do that."))
    NO_SUCH_KNOCK = ("no_knock", gettext_noop("That knock has been answered already."))
    NO_SUCH_PLACE = ("no_place", gettext_noop("Only the place of a guest who is in the club can be taken over."))
    PLACE_IN_USE = ("no_place", gettext_noop("%(name)s is here, so nobody can take their place."))
    CLUB_FULL = ("club_full", gettext_noop("This club is full: it has %(most)s members."))
    TURNED_AWAY = ("too_often", gettext_noop("You have just been turned away. You can knock again in a minute."))
    DOOR_CROWDED = ("too_often", gettext_noop("%(most)s people are waiting to be let in already. Try again later."))

    # Turns
    MEMBERS_TAKE_TURNS = (
        "not_a_member",
        gettext_noop("Turns are for those who are in the club. Ask for its invitation."),
    )
    FAR_AHEAD = ("far_ahead", gettext_noop("You are %(most)s deals ahead. It is your friends’ turn."))
    TOO_MANY_TURNS = (
        "far_ahead",
        gettext_noop("%(most)s deals are open in this club. A new one can start when one closes."),
    )
    TURN_OPEN = ("sealed", gettext_noop("That has to wait until everyone has had their turn."))

    # A tournament
    NOT_THE_ORGANISER = ("not_owner", gettext_noop("Only the organiser can do that."))
    ENTRY_CLOSED = ("entry_closed", gettext_noop("The organiser has closed the entry."))
    REMOVED = ("removed", gettext_noop("The organiser has removed you. Only they can let you back in."))
    FIELD_FULL = ("full", gettext_noop("This tournament is full: it has %(most)s players."))
    TOURNAMENT_OVER = ("finished", gettext_noop("This tournament has ended."))
    NO_ENTRANTS = ("not_ready", gettext_noop("Nobody has entered yet."))
    HOLE_OPEN = ("begun", gettext_noop("A hand is being played already."))
    NOT_ONLY_ABSENTEES = ("too_soon", gettext_noop("Someone who is here is still playing this hand."))
    TOURNAMENT_OPEN = ("sealed", gettext_noop("That has to wait until the tournament has ended."))
    PLAN_STAYS = ("begun", gettext_noop("The plan cannot change once the first hand has started."))
    NO_RESULTS_YET = ("too_soon", gettext_noop("No hand has ended yet, so there are no results. You can call it off."))
    NOT_REMOVED = ("not_removed", gettext_noop("That player has not been removed."))

    # The course
    COURSE_CLOSED = ("not_open", gettext_noop("This course opens when you have %(stars)s stars on the one before."))
    HOLE_CLOSED = ("not_open", gettext_noop("This hole opens when you have finished hole %(hole)s."))
    HOLE_SECRET = ("sealed", gettext_noop("A hole’s deal stays a secret. You can try it again from the course’s map."))

    # The hand
    NOT_PLAYING = ("not_playing", gettext_noop("That hand is not being played."))
    STILL_PLAYING = ("still_playing", gettext_noop("Only a player who has finished can go on without the others."))
    TOO_SOON = ("too_soon", gettext_noop("Everyone who is still playing has moved within the last minute."))
    NO_UNDO = ("practice_only", gettext_noop("Undo is for practice alone."))
    NO_HELP = ("practice_only", gettext_noop("Help is for practice alone."))
    NOT_STUCK = ("not_stuck", gettext_noop("Only a move that got you stuck can be undone once the hand is over."))
    NO_RESTART_IN_A_ROUND = ("not_playing", gettext_noop("A hand of a round cannot be started again."))

    # Afterwards
    NOT_FINISHED = ("not_finished", gettext_noop("A rematch comes after the result."))
    NO_REMATCH = ("one_attempt", gettext_noop("This deal is played once. Start a new race from the home page."))
    RETRY_SEALED = ("sealed", gettext_noop("A daily deal can be tried again once its day has ended everywhere."))
    ATTEMPT_OPEN = ("sealed", gettext_noop("Finish your attempt at that deal first."))
    AIDED = ("aided", gettext_noop("Only a finished hand that you played without help can be sent as a challenge."))
    DEAL_PLAYED = ("cannot_accept", gettext_noop("You have played this deal already."))
    CHALLENGE_EXPIRED = ("cannot_accept", gettext_noop("This challenge has expired."))
    NO_GHOST = ("no_ghost", gettext_noop("There is no recorded hand that is new to you. Race a bot instead."))
    GHOST_SEALED = (
        "cannot_accept",
        gettext_noop("This is a daily deal. Its ghost can be raced once the day has ended everywhere."),
    )

    # The site
    DEVICE_CROWDED = (
        "full",
        gettext_noop("This device keeps %(most)s guests already. Sign up, or delete your games, to make room."),
    )
    ONLY_HOST = ("only_host", gettext_noop("This is the only host. Make another account a host first."))
    UNAVAILABLE = ("unavailable", gettext_noop("The database is not answering. Send that again in a moment."))
    BUSY = ("too_often", gettext_noop("The computer is busy with other players’ hands. Try again in a few seconds."))

    # Limits
    TOO_MANY_GUESTS = (
        "too_often",
        gettext_noop("Too many new players from your network in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_MATCHES = (
        "too_often",
        gettext_noop("Too many new matches from your network in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_OWN_MATCHES = (
        "too_often",
        gettext_noop("Too many new matches in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_WRONG_CODES = (
        "too_often",
        gettext_noop("Too many wrong codes from your network in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_PASSWORDS = (
        "too_often",
        gettext_noop("Too many tries at a password from your network in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_MAILS = (
        "too_often",
        gettext_noop(
            "Too many reset e-mails asked for from your network in one minute. Try again in %(seconds)s seconds."
        ),
    )
    TOO_MANY_EXPORTS = (
        "too_often",
        gettext_noop("Too many downloads in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_QUEUE_POLLS = (
        "too_often",
        gettext_noop("Too many looks at the queue in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_BOTS = ("too_often", gettext_noop("Too many bots seated in one minute. Try again in %(seconds)s seconds."))
    TOO_MANY_KNOCKS = ("too_often", gettext_noop("Too many knocks in one minute. Try again in %(seconds)s seconds."))
    TOO_MANY_REACTIONS = (
        "too_often",
        gettext_noop("Too many reactions in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_CHEERS = (
        "too_often",
        gettext_noop("The spectators have said a lot in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_DEVICE_CODES = (
        "too_often",
        gettext_noop("Too many links for another device in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_PICTURES = (
        "too_often",
        gettext_noop("Too many new pictures in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_SETTINGS = (
        "too_often",
        gettext_noop("Too many changes of settings from your network in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_REPORTS = (
        "too_often",
        gettext_noop("Too many reports from your network in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_DRILLS = ("too_often", gettext_noop("Too many drills in one minute. Try again in %(seconds)s seconds."))
    TOO_MANY_HINTS = ("too_often", gettext_noop("Too many hints in one minute. Try again in %(seconds)s seconds."))
    TOO_MANY_REVIEWS = (
        "too_often",
        gettext_noop("Too many new reviews from your network in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_PAGES = (
        "too_often",
        gettext_noop("Too many requests from your network in one minute. Try again in %(seconds)s seconds."),
    )
    TOO_MANY_CONNECTIONS = (
        "too_often",
        gettext_noop("Too many connections from your network in one minute. Try again in %(seconds)s seconds."),
    )

    def __init__(self, reason: str, sentence: str) -> None:
        self.reason = reason
        self.sentence = sentence

    @property
    def code(self) -> str:
        return self.name.lower()


class Refused(WordedError):
    """The request was refused, and has changed nothing."""

    def __init__(self, cause: Cause, **values: str | int) -> None:
        super().__init__(cause.sentence, **values)
        self.cause = cause


class TryLater(Refused):
    def __init__(self, cause: Cause, wait_seconds: int) -> None:
        super().__init__(cause, seconds=wait_seconds)
        self.wait_seconds = wait_seconds

"""Put the game's codes and figures into the visitor's language."""

from django.utils.translation import gettext, ngettext, pgettext

from games.core.protocol.inbound import Phrase
from games.core.protocol.refusals import Cause
from games.core.protocol.table import Ending
from games.core.results.tiers import Tier
from games.core.rules.rule import Rule
from games.core.solver.habits import Habit
from games.core.words import WordedError, gettext_noop

_ENDINGS = {
    Ending.CLEARED: gettext_noop("You cleared the columns!"),
    Ending.STUCK: gettext_noop("The stock is empty and nothing fits."),
    Ending.STOPPED: gettext_noop("You ended your hand."),
    Ending.TIME: gettext_noop("Time is up."),
    Ending.IDLE: gettext_noop("No move of yours arrived for a minute, while a rival who had finished was waiting."),
    Ending.EXPIRED: gettext_noop("The hand was left for a day."),
    Ending.ABSENT: gettext_noop("You were away, and the organiser went on without you."),
}
_PHRASES = {
    Phrase.HELLO: ("👋", gettext_noop("Hello!")),
    Phrase.GOOD_LUCK: ("🍀", gettext_noop("Good luck!")),
    Phrase.NICE: ("👍", gettext_noop("Nice!")),
    Phrase.WOW: ("😮", gettext_noop("Wow!")),
    Phrase.OOPS: ("🙈", gettext_noop("Oops!")),
    Phrase.WELL_PLAYED: ("👏", gettext_noop("Well played!")),
    Phrase.ONE_MORE: ("🔁", gettext_noop("One more?")),
    Phrase.BYE: ("🌙", gettext_noop("Bye for now!")),
}
_HABITS = {
    Habit.DRAWING_TOO_SOON: gettext_noop("Drawing too soon"),
    Habit.CUTTING_A_RUN: gettext_noop("Cutting a run short"),
    Habit.WRONG_TWIN: gettext_noop("Taking the wrong one of two equal cards"),
    Habit.WRONG_WAY: gettext_noop("Going up instead of down, or down instead of up"),
    Habit.STRANDING: gettext_noop("Stranding a King or an Ace"),
    Habit.SPENDING: gettext_noop("Spending a card that is needed later"),
}
_DRILLS = {
    Habit.DRAWING_TOO_SOON: gettext_noop("Practise when to draw"),
    Habit.CUTTING_A_RUN: gettext_noop("Practise long runs"),
    Habit.WRONG_TWIN: gettext_noop("Practise equal cards"),
    Habit.WRONG_WAY: gettext_noop("Practise up or down"),
    Habit.STRANDING: gettext_noop("Practise Kings and Aces"),
    Habit.SPENDING: gettext_noop("Practise keeping a card"),
}


def say(error: WordedError) -> str:
    return gettext(error.sentence) % error.values


def why(ending: Ending) -> str:
    return gettext(_ENDINGS[ending])


def habit_drill(habit: Habit) -> str:
    """Return the words of a button that leads to a habit's drills."""
    return gettext(_DRILLS[habit])


def tier_name(tier: Tier) -> str:
    return gettext(tier.label)


def habit_name(habit: Habit) -> str:
    return gettext(_HABITS[habit])


def rule_label(rule: str) -> str:
    return gettext(Rule(rule).label)


def rule_name(rule: str) -> str:
    """Return the one word by which a rule is known. Its label, by contrast, says what it allows."""
    names = {
        Rule.STANDARD: pgettext("name of a rule", "standard"),
        Rule.QUEENS: pgettext("name of a rule", "queens"),
        Rule.WRAP: pgettext("name of a rule", "wrap"),
    }
    return names[Rule(rule)]


def limit(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    if not seconds:
        return gettext("no clock")
    if rest:
        return ngettext("%(count)s second", "%(count)s seconds", seconds) % {"count": seconds}
    return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}


def players(count: int) -> str:
    return ngettext("%(count)s player", "%(count)s players", count) % {"count": count}


def phrases() -> list[tuple[Phrase, str, str]]:
    """Return each reaction with its emoji and its words."""
    return [(phrase, emoji, gettext(words)) for phrase, (emoji, words) in _PHRASES.items()]


def sentences_for_codes() -> dict[str, dict[str, str]]:
    """Return the sentence for each code that a socket can carry, so that a page's script need not have its own."""
    return {
        "endings": {ending: why(ending) for ending in Ending},
        "refusals": {cause.code: gettext(cause.sentence) for cause in Cause},
    }

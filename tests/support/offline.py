"""The offline table, as a test reads it from a browser."""

from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule

KEPT_HAND = "() => JSON.parse(localStorage.getItem('offline hand'))"
IS_LATER = "() => getComputedStyle(document.documentElement).getPropertyValue('--is-later').trim() === 'yes'"
# A driver may not wait for a promise, so this gives the answer to the question before.
IS_KEPT = """() => {
  caches.match("/offline/", { ignoreVary: true }).then((page) => { window.isKept = Boolean(page); });
  return Boolean(window.isKept && navigator.serviceWorker.controller);
}"""


def opening_of(kept):
    deal = kept["deal"]
    return Position.opening(
        Deal(tuple(map(tuple, deal["columns"])), deal["waste"], tuple(deal["stock"])), Rule.STANDARD
    )

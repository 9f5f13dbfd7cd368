"""Sentences in code that knows nothing of Django. They are marked here, and translated by the page that shows them."""


def gettext_noop(sentence: str) -> str:
    """Under the name that `makemessages` looks for."""
    return sentence


class WordedError(Exception):
    """An error that a player may read: a marked sentence, and the values of its placeholders."""

    def __init__(self, sentence: str, **values: str | int) -> None:
        super().__init__(sentence % values)
        self.sentence = sentence
        self.values = values

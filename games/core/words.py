"""Code that knows nothing of Django marks its sentences here, and the page that shows them translates them."""


def gettext_noop(sentence: str) -> str:
    """Mark a sentence for translation, and return it unchanged. `makemessages` looks for this name."""
    return sentence


class WordedError(Exception):
    """A player may read this error. It holds a marked sentence, and the values of its placeholders."""

    def __init__(self, sentence: str, **values: str | int) -> None:
        super().__init__(sentence % values)
        self.sentence = sentence
        self.values = values

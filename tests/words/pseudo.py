"""A translation of the whole site that has no Latin letter, so that any Latin word on a page has missed gettext."""

import re
import string

import polib

# A real language, so that Django's own sentences and the months are not Latin either. It has a decimal comma too.
LANGUAGE = "el"
LATIN_IN_DJANGOS_GREEK = ["Email"]
GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
LETTERS = str.maketrans(string.ascii_lowercase + string.ascii_uppercase, GREEK + GREEK.upper())
PLACEHOLDER_TAG_OR_ENTITY = re.compile(r"(%(?:\(\w+\))?[sd%]|\{\w*\}|<[^>]*>|&\w+;)")


def disguised(sentence):
    pieces = PLACEHOLDER_TAG_OR_ENTITY.split(sentence)
    pieces[::2] = [words.translate(LETTERS) for words in pieces[::2]]
    return "".join(pieces)


def compile_disguised(catalogue, file):
    catalogue.extend(polib.POEntry(msgid=word) for word in LATIN_IN_DJANGOS_GREEK if not catalogue.find(word))
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: disguised(entry.msgid), 1: disguised(entry.msgid_plural)}
        elif entry.msgctxt == "date format":
            entry.msgstr = entry.msgid
        else:
            entry.msgstr = disguised(entry.msgid)
    file.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save_as_mofile(file)

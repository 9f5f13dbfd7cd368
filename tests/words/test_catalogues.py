"""What `make lint` finds wrong with a translation."""

import polib
import pytest

from lint.translations import faults, is_compiled, update

GREETING = {"msgid": "Hello, <b>%(name)s</b>"}
CARDS = {"msgid": "A card", "msgid_plural": "%(count)s cards"}


def catalogue(*entries, forms=2):
    made = polib.POFile()
    made.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": f"nplurals={forms}; plural=n != 1;"}
    made.extend(polib.POEntry(**entry) for entry in entries)
    return made


def test_a_whole_translation_has_no_fault():
    greeting = GREETING | {"msgstr": "<b>%(name)s</b>, hallo"}
    cards = CARDS | {"msgstr_plural": {0: "Eine Karte", 1: "%(count)s Karten"}}
    assert list(faults(catalogue(GREETING, CARDS), catalogue(greeting, cards))) == []


@pytest.mark.parametrize(
    ("original", "translation", "fault"),
    [
        (GREETING, {}, "missing"),
        (GREETING, {"msgstr": "Hallo, <b>%(name)s</b>", "flags": ["fuzzy"]}, "unchecked"),
        (GREETING, {"msgstr": "Hallo, <b>%(Name)s</b>"}, "placeholders"),
        (GREETING, {"msgstr": "Hallo, %(name)s"}, "tags"),
        (GREETING, {"msgstr": '"Hallo", <b>%(name)s</b>'}, "quote"),
        (GREETING, {"msgstr": "100% <b>%(name)s</b>"}, "placeholders"),
        (CARDS, {"msgstr_plural": {0: "Eine Karte", 1: ""}}, "missing"),
        (CARDS, {"msgstr_plural": {0: "Eine Karte"}}, "missing"),
        (CARDS, {"msgstr_plural": {0: "Eine Karte", 1: "Karten"}}, "placeholders"),
    ],
)
def test_a_faulty_entry_is_named(original, translation, fault):
    (found,) = faults(catalogue(original), catalogue(original | translation))
    assert fault in found
    assert original["msgid"] in found


def test_a_sentence_that_has_changed_is_both_stale_and_missing():
    found = faults(catalogue({"msgid": "Hello!"}), catalogue({"msgid": "Hello", "msgstr": "Hallo"}))
    assert list(found) == ["stale: 'Hello'", "missing or unchecked: 'Hello!'"]


def test_an_update_keeps_what_is_translated_and_makes_room_for_each_plural(tmp_path):
    file = tmp_path / "django.po"
    unsure = {"msgid": "Bye", "msgstr": "Tschüss", "flags": ["fuzzy"]}
    catalogue({"msgid": "Hello", "msgstr": "Hallo"}, unsure, {"msgid": "Gone", "msgstr": "Weg"}, forms=3).save(file)
    update(catalogue({"msgid": "Hello"}, {"msgid": "Bye"}, CARDS), file)
    hello, bye, cards = updated = polib.pofile(file)
    assert (hello.msgstr, hello.fuzzy, bye.msgstr, bye.fuzzy) == ("Hallo", False, "Tschüss", True)
    assert cards.msgstr_plural == {0: "", 1: "", 2: ""}
    assert is_compiled(updated, file)
    hello.msgstr = "Guten Tag"
    assert not is_compiled(updated, file)

"""The real translations, on the running site."""

import re

import polib
import pytest
from django.test import Client
from django.utils import translation
from playwright.sync_api import expect

from games.core.protocol.inbound import Phrase
from games.infrastructure.outbox import mail
from games.web.catalog import catalog
from games.web.templatetags.golf import ordinal
from lint.translations import LOCALE, PLACEHOLDER, catalogues
from tests.support.accounts import sign_up
from tests.support.deals import CLEAR, DEAL

NARROW = (320, 568)


def filled_in(sentences):
    """Matches any of them, whatever stands for the placeholders."""
    return re.compile("|".join(".+".join(map(re.escape, PLACEHOLDER.split(each))) for each in sentences))


def english_met_by(reader, language):
    reader.wait_for_a_frame()
    entries = [entry for _, file in catalogues() if file.parts[-3] == language for entry in polib.pofile(file)]
    theirs = {" ".join(text.split()) for entry in entries for text in (entry.msgstr, *entry.msgstr_plural.values())}
    originals = {text for entry in entries for text in (entry.msgid, entry.msgid_plural)} - theirs
    english = filled_in(text for text in originals if re.search("[a-z]{3}", PLACEHOLDER.sub("", text)))
    return {text for text in reader.texts - theirs if english.fullmatch(text)}


def test_two_people_race_and_each_reads_their_own_language(site, reader):
    anke, luis = reader("Anke", locale="de-AT", size=NARROW), reader("Luis", locale="es-MX", size=NARROW)
    zoe = reader("Zoé", locale="fr-CA", size=NARROW)

    def all_fits():
        assert [each.finds_cut_off() for each in (anke, luis, zoe)] == [[], [], []]

    all_fits()
    anke.post("/m/", name=anke.name, deal="?")
    expect(anke.page.get_by_text(re.compile("^Nummer des Blatts: .*Zahl"))).to_be_visible()
    code = anke.begin(deal=DEAL)
    luis.visit(f"/m/{code}/")
    all_fits()
    luis.page.get_by_label("Tu nombre").fill(luis.name)
    luis.press("Unirse a la carrera")
    luis.is_seated()
    luis.press("Decir algo")
    luis.press("¡Bien jugado")
    expect(anke.page.locator("#reaction")).to_contain_text("Gut gespielt!")
    zoe.visit(f"/m/{code}/")
    zoe.wait_for("#seats .who")
    tab = luis.another_tab(site)
    for phrase in Phrase:
        said = zoe.page.locator("#reaction").text_content()
        tab.send("react", phrase=phrase.value)
        expect(zoe.page.locator("#reaction")).not_to_have_text(said)
        all_fits()
    zoe.press("Préférences")
    all_fits()
    zoe.page.keyboard.press("Escape")
    for racer in (anke, luis):
        racer.get_ready()

    for racer, refusal in ((anke, "Eine 2 passt nicht auf eine Dame"), (luis, "Un 2 no va sobre una reina")):
        racer.has_cards()
        racer.tap("1")
        expect(racer.page.locator("#say")).to_contain_text(refusal)
    expect(anke.page.locator("#own .stock")).to_have_attribute("aria-label", "Talon, noch 16")
    expect(luis.page.locator("#own .stock")).to_have_attribute("aria-label", "Mazo, quedan 16")
    all_fits()
    anke.another_tab(site).move(CLEAR)
    zoe.sees("Anke a tout retiré")
    all_fits()
    luis.end_hand()
    anke.sees("Du gewinnst um 39 Punkte")
    luis.sees("Anke gana por 39")
    zoe.sees("Anke gagne de 39 points")
    all_fits()

    anke.visit(f"/m/{code}/review/")
    anke.wait_for(".study")
    assert anke.finds_cut_off() == []
    for path in (f"/m/{code}/replay/", f"/clubs/{code}/", "/me/", "/daily/", "/learn/", "/train/", "/t/", "/accounts/"):
        anke.visit(path)
        assert anke.finds_cut_off() == [], path
    assert [english_met_by(*pair) for pair in ((anke, "de"), (luis, "es"), (zoe, "fr"))] == [set(), set(), set()]


def test_a_choice_outranks_the_browser_and_is_remembered(site, reader):
    luis = reader("Luis", locale="es")
    code = luis.begin()
    luis.press("Preferencias")
    luis.context.set_offline(True)
    luis.press("Français")
    luis.sees("Ahora no se puede cambiar el idioma")
    luis.context.set_offline(False)
    luis.context.add_cookies([{"name": "csrftoken", "value": "renewed0" * 4, "url": site.url}])  # as a sign-in does
    luis.press("Français")
    luis.sees("Votre course")
    assert luis.code == code
    (cookie,) = (cookie for cookie in luis.context.cookies() if cookie["name"] == "django_language")
    assert cookie["expires"] > site.now + 300 * 24 * 3600
    luis.visit("/")
    luis.post("/m/", deal="?")  # a refusal, whose address is not a page's
    luis.press("Préférences")
    expect(luis.control("Français")).to_have_attribute("aria-pressed", "true")
    luis.press("English")
    luis.sees("Race a friend")


@pytest.mark.parametrize(("asked", "given"), [("fr-CH, de;q=0.8", "fr"), ("it, de;q=0.8", "de"), ("it", "en")])
def test_a_page_holds_the_first_language_that_the_site_has_and_no_other(db, asked, given):
    page = Client(headers={"Accept-Language": asked}).get("/")
    assert re.search(rf'<html\s+lang="{given}"', page.text)
    assert "Accept-Language" in page["Vary"]
    wastes = {"es": "Descarte: %", "de": "Ablage: %", "fr": "fausse\\u00a0: %"}
    assert {language for language, words in wastes.items() if words in page.text} == {given} - {"en"}


def test_a_reset_mail_is_in_the_language_of_the_page_that_asked(db, settings):
    sign_up(Client(), "Ann", email="ann@example.org")
    settings.SENDS_MAIL = True
    Client(headers={"Accept-Language": "es"}).post("/accounts/reset/", {"email": "ann@example.org"})
    sent = mail.MailServer().take()
    assert sent.subject == "Tu contraseña de Golf"
    assert "enlace" in sent.body


@pytest.mark.parametrize(("language", "forms"), [("es", [1, 0, 1]), ("de", [1, 0, 1]), ("fr", [0, 0, 1])])
def test_the_scripts_get_their_own_sentences_alone_and_their_own_rule_for_plurals(language, forms):
    given = catalog(language)
    assert given["forms"][:3] == forms
    assert len(given["messages"]) == len(polib.pofile(LOCALE / language / "LC_MESSAGES/djangojs.po"))


@pytest.mark.parametrize(
    ("language", "places"),
    [
        ("en", "1st 2nd 3rd 4th 11th 12th 21st 23rd 101st 113th"),
        ("fr", "1er 2e 3e 4e 11e 12e 21e 23e 101e 113e"),
        ("de", "1. 2. 3. 4. 11. 12. 21. 23. 101. 113."),
    ],
)
def test_a_place_is_written_as_its_language_writes_it(language, places):
    with translation.override(language):
        assert [ordinal(place) for place in (1, 2, 3, 4, 11, 12, 21, 23, 101, 113)] == places.split()


def test_each_language_on_offer_has_its_catalogues(settings):
    offered = {translation.to_locale(code) for code, _ in settings.LANGUAGES}
    assert offered == {"en"} | {file.parts[-3] for _, file in catalogues()}

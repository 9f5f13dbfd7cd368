"""The others at a table: what they say, who waits, the terms that they agree to, and their ways back in."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import DEAL, RUN
from tests.support.pages import PHONE

PHONE_ON_ITS_SIDE = (844, 390)

# A reaction soon goes again, so the page itself takes note of each as it comes.
NOTE_REACTIONS = """() => {
    const bubble = document.querySelector("#reaction");
    window.reactions = [];
    new MutationObserver(() => {
        const box = bubble.getBoundingClientRect();
        const cards = [...document.querySelectorAll("#table .card")]
            .map((card) => card.getBoundingClientRect())
            .filter((card) => card.width);
        const isCovered = (card) =>
            card.left < box.right && box.left < card.right && card.top < box.bottom && box.top < card.bottom;
        window.reactions.push({
            words: bubble.lastElementChild.textContent,
            shown: box.height > 0 && box.top >= 0 && box.left >= 0 && box.right <= innerWidth,
            cards: cards.length,
            covered: cards.filter(isCovered).length,
            takes_a_tap: bubble.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)),
        });
    }).observe(bubble, {childList: true});
}"""


def note_reactions(*people):
    for each in people:
        each.page.evaluate(NOTE_REACTIONS)


def first_reaction(person):
    expect(person.page.locator("#reaction")).not_to_be_empty()
    reaction = person.page.evaluate("reactions[0]")
    assert reaction["shown"]
    return reaction


def watch(person, code):
    person.page.goto(f"/m/{code}/")
    expect(person.page.locator("#gallery .followed .card").first).to_be_visible()


@pytest.fixture
def table(site, person):
    """Ann races in a browser, and Bob on a bare socket."""
    code, own, bob = site.race(deal=DEAL)
    ann = person(site)
    ann.become(own.visitor)
    ann.page.goto(f"/m/{code}/")
    ann.has_cards()
    return ann, bob


@pytest.fixture
def club(site, person):
    """Ann, who is in a browser, has won a listed race against Bob. Gives her and the club's code."""
    code, *wires = site.race(deal=DEAL)
    wires[0].move(RUN)
    for wire in wires:
        wire.stop()
    for wire in wires:
        wire.close()
    ann = person(site)
    ann.become(wires[0].visitor)
    return ann, code


def test_a_racers_reaction_shows_to_them_and_to_a_spectator(site, person, table):
    ann, _ = table
    eve = person(site, "Eve")
    watch(eve, ann.code)
    note_reactions(ann, eve)
    ann.say("Good luck")
    assert first_reaction(ann)["words"] == "You: Good luck!"
    assert first_reaction(eve)["words"] == "Ann: Good luck!"


def test_a_spectators_reaction_shows_to_a_racer_with_no_name(site, person, table):
    ann, _ = table
    eve = person(site, "Eve")
    watch(eve, ann.code)
    note_reactions(ann)
    eve.say("Good luck")
    assert first_reaction(ann)["words"] == "A spectator: Good luck!"


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_reaction_covers_no_card_and_takes_no_tap(site, person, table, size):
    ann, bob = table
    eve = person(site, "Eve", size)
    watch(eve, ann.code)
    ann.resize(*size)
    note_reactions(ann, eve)
    bob.send("react", phrase="well_played")
    for viewer in (ann, eve):
        reaction = first_reaction(viewer)
        assert reaction["cards"] > 35
        assert reaction["covered"] == 0
        assert not reaction["takes_a_tap"]


def test_a_reaction_is_read_out_politely(table):
    ann, bob = table
    bob.send("react", phrase="well_played")
    expect(ann.page.locator('#announcer[aria-live="polite"]')).to_contain_text("Bob: Well played")


def test_one_who_mutes_the_others_gets_only_their_own_reactions(table):
    ann, bob = table
    ann.press("Say something")
    ann.page.locator("#phrases").get_by_label("Mute what others say").check()
    note_reactions(ann)
    bob.send("react", phrase="well_played")
    bob.until("reaction")  # so hers comes after it
    ann.press("Good luck")
    assert first_reaction(ann)["words"] == "You: Good luck!"
    expect(ann.page.locator("#announcer")).not_to_contain_text("Well played")


def test_a_friend_who_sits_down_to_wait_comes_first_on_the_home_page_with_one_button(site, person):
    ann, bob, cy = (site.visitor(name) for name in ("Ann", "Bob", "Cy"))
    code = bob.create()
    ann.join(code)
    wire = ann.connect(code)
    wire.send("leave", seat=1)
    wire.until("state", you=None)
    wire.close()
    ann.join(cy.create())
    home = person(site)
    home.become(ann)
    home.page.goto("/")
    headlines = home.page.locator("#clubs .headline")
    expect(headlines).to_have_text(["With Cy", "With Bob"])

    home.page.evaluate("window.isTheSamePage = true")
    waiting = bob.connect(code)
    expect(headlines).to_have_text(["Bob is waiting", "With Cy"])
    expect(headlines.first).to_be_in_viewport()
    expect(home.page.locator("#who-waits")).to_have_text("Bob is waiting")
    assert home.page.evaluate("window.isTheSamePage")
    home.press("Join")
    home.is_seated()
    waiting.until("state", lambda state: [seat["name"] for seat in state["seats"]] == ["Bob", "Ann"])


def change_the_terms(host):
    host.press("Change")
    host.page.get_by_label("Time limit").select_option("120")
    host.press("Save")
    host.sees("2 minutes")


def is_asked_again(person):
    expect(person.page.locator("#lobby .terms")).to_contain_text("2 minutes")
    expect(person.control("Ready")).to_be_enabled()


def test_new_terms_take_everyones_ready_back(site, person):
    ann, bob = person(site), person(site, "Bob")
    bob.join(ann.host(seats=4))
    cy = site.visitor("Cy")  # on a bare socket, since a page's reload would take its Ready back by itself
    cy.join(ann.code)
    cy.connect(ann.code).send("ready")
    for friend in (ann, bob):
        friend.press("Ready")
    for name in ("Ann", "Bob", "Cy"):
        ann.sees_that(name, "Ready")
    change_the_terms(ann)
    for friend in (ann, bob):
        is_asked_again(friend)
    bob.sees("The host has changed the settings")
    for name in ("Ann", "Bob", "Cy"):
        ann.sees_that(name, "Here")


def test_a_page_that_was_offline_does_not_agree_to_new_terms_by_itself(site, network, person):
    ann, bob = person(site), person(network, "Bob")
    bob.join(ann.host())
    bob.press("Ready")
    ann.sees_that("Bob", "Ready")
    network.go_down()
    ann.sees_that("Bob", "Away")
    change_the_terms(ann)
    ann.press("Ready")
    ann.sees_that("Ann", "Ready")
    network.come_back()
    is_asked_again(bob)
    ann.sees("Waiting for Bob to be ready")


def test_a_seat_that_was_taken_in_a_chat_apps_browser_is_given_back_to_the_phones_own(site, person):
    ann, bob = person(site), person(site, "Bob")
    path = ann.host()
    site.visitor("Bob").join(ann.code)
    bob.page.goto(path)
    bob.give_name()
    bob.press("Ask for a seat")
    bob.sees("You have knocked")
    ann.answer_the_door("Give back Bob’s place")
    bob.is_seated()
    bob.press("Ready")
    ann.sees_that("Bob", "Ready")
    expect(ann.page.locator("#seats li")).to_have_count(2)


def offer_to_move(person, code):
    person.page.goto(f"/clubs/{code}/")
    person.press("Play on another device")
    person.press("Show my link")
    person.sees("Give it to nobody")


def confirm_the_move(person):
    person.sees("Play as Ann on this device?")
    person.press("Yes, that is me")
    expect(person.page.locator("h1")).to_contain_text(", Ann")
    expect(person.page.locator("#clubs .headline")).to_have_text("With Bob")


def test_a_link_brings_a_player_and_their_club_to_another_device(site, person, club):
    ann, code = club
    offer_to_move(ann, code)
    tablet = person(site)
    tablet.page.goto(ann.page.get_by_label("Or open this link there").input_value())
    confirm_the_move(tablet)
    ann.page.goto("/")
    expect(ann.page.locator("h1")).to_contain_text(", Ann")


def test_a_code_typed_on_the_home_page_does_the_same_as_the_link(site, person, club):
    ann, code = club
    offer_to_move(ann, code)
    app = person(site)
    app.page.goto("/")
    app.page.get_by_label("Have a friend’s code?").fill(ann.page.locator(".code").inner_text().lower())
    app.press("Go")
    confirm_the_move(app)


def test_a_clubs_pages_are_accessible(club):
    ann, code = club
    ann.page.goto(f"/clubs/{code}/")
    ann.sees("Latest races")
    ann.finds_it_accessible()
    steps = (("All races", "Replay"), ("Back", "Latest races"), ("2 members", "Standings"), ("Bob", "Head to head"))
    for link, text in steps:
        ann.press(link)
        ann.sees(text)
        ann.page.wait_for_load_state()
        ann.finds_it_accessible()


def test_both_sides_of_a_knock_are_accessible(site, person, club):
    ann, code = club
    ann.page.goto(f"/m/{code}/")
    ann.press("Again")
    ann.sees_that("Ann", "Ready")
    ann.press("Change")
    ann.page.get_by_label("Private").check()
    ann.press("Save")
    expect(ann.page.locator("#lobby .terms")).to_contain_text("rivate")

    cy = person(site, "Cy")
    cy.page.goto(f"/m/{code}/knock/")
    cy.sees("Ask to be let in")
    cy.finds_it_accessible()
    cy.page.goto(f"/m/{code}/")
    cy.sees("A private race")
    cy.finds_it_accessible()
    cy.knock()
    ann.press("Someone is knocking")
    expect(ann.control("Let in")).to_be_visible()
    ann.finds_it_accessible()


def test_the_pages_that_move_a_player_are_accessible(site, person, club):
    ann, code = club
    offer_to_move(ann, code)
    ann.page.wait_for_load_state()
    ann.finds_it_accessible()
    tablet = person(site)
    tablet.page.goto(ann.page.get_by_label("Or open this link there").input_value())
    tablet.sees("Play as Ann on this device?")
    tablet.finds_it_accessible()

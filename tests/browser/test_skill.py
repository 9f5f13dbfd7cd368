"""From a bad habit to the profile that names it, and its drills."""

from playwright.sync_api import expect

from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from tests.support import players
from tests.support.programs import eventually


def as_in_the_browser(visitor, person, site):
    person.context.add_cookies([{"name": "sessionid", "value": visitor.http.cookies["sessionid"], "url": site.url}])


def play_alone(site, visitor, habit):
    code = visitor.create(seats=1, quality="any")
    wire = visitor.connect(code)
    site.get_ready([wire])
    ((cards,),) = site.query(
        f"SELECT cards FROM games_hole JOIN games_match m ON m.id = match_id WHERE code = '{code}'"
    )
    wire.move(players.hand_with(Position.opening(Deal.unpack(cards), Rule.STANDARD), habit))
    wire.close()


def test_twenty_hands_with_one_habit_lead_to_drills_on_it(site, person):
    ann, player = person(site), site.visitor()
    for _ in range(20):
        play_alone(site, player, players.draws_on_every_other_turn)
    site.judge_hands()
    eventually(lambda: len(player.get("/me/figures.json").json()["handicap_trend"]) == 18, 150)
    as_in_the_browser(player, ann, site)
    ann.page.goto("/me/")
    expect(ann.page.locator(".leaks li").first).to_contain_text("Drawing too soon")
    ann.finds_it_accessible()

    chart = ann.page.locator("[data-readable]").first
    chart.locator("svg.chart").focus()
    expect(chart.get_by_role("status")).to_contain_text("Handicap: ")
    ann.press("Filter")
    ann.page.get_by_label("Games", exact=True).select_option("races")
    ann.sees("No hand of this kind is on record yet")
    ann.page.get_by_label("Games", exact=True).select_option("practice")
    ann.page.wait_for_url("**games=practice**")
    ann.press("Close")
    ann.sees("These are only some of the games")
    ann.press("Practise when to draw")
    ann.sees("A drill from your own game")


def test_the_sheet_rises_before_the_hand_is_judged_and_then_says_what_it_did(site, person):
    ann, player = person(site), site.visitor()
    for _ in range(2):
        play_alone(site, player, players.draws_on_every_other_turn)
    as_in_the_browser(player, ann, site)
    ann.page.goto("/")
    ann.press("Just play")
    ann.has_cards()
    ann.play_a_card()
    ann.end_hand()
    expect(ann.page.locator("#progress")).to_contain_text("Handicap …")
    site.judge_hands()
    ann.sees("Your first handicap")

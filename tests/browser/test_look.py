"""The table fits, can be read, and suits its player."""

from playwright.sync_api import expect

from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.pages import DESKTOP

# Each with the least size of a rank, in CSS pixels. The last two are a phone and a desktop at 200% zoom.
SCREENS = {
    (320, 568): 18,
    (360, 640): 18,
    (568, 320): 18,
    (844, 390): 18,
    (1280, 800): 30,
    (2560, 1440): 30,
    (180, 320): 9,
    (640, 400): 15,
}
# A rank is drawn 0.82 as tall as the type that it stands for.
RANKS = """() => [...document.querySelectorAll("#own .column .card .rank")].map((rank) => {
    const [box, next] = [rank, rank.parentElement.nextElementSibling].map((each) => each?.getBoundingClientRect());
    return {size: box.height / 0.82, covered: Boolean(next) && box.bottom > next.top + 1};
})"""
GAPS_AFTER_A_TEN = """() => [...document.querySelectorAll('#own .card[data-card^="T"]')].map((card) => {
    const [rank, pip] = [".rank", ".pip"].map((part) => card.querySelector(part).getBoundingClientRect());
    return pip.left - rank.right;
})"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll("#own .card, .lane, #clock, .chip, #tools, #say, #to-beat")]
    .map((each) => [each.id || each.className, each.getBoundingClientRect()])
    .filter(([, box]) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)"""


def test_a_table_with_seven_long_named_rivals_can_be_read_on_every_screen(site, person):
    ann = person(site)
    rivals = ann.race_against(site, [f"{'W' * 23}{number}" for number in range(7)])
    rivals[0].move(CLEAR)
    rivals[1].close()
    ann.sees("To beat: −4")
    ann.sees("away")
    for screen, least in SCREENS.items():
        ann.resize(*screen)
        ranks = ann.page.evaluate(RANKS)
        assert len(ranks) == 35
        assert min(rank["size"] for rank in ranks) >= least, screen
        assert not any(rank["covered"] for rank in ranks), screen
        assert ann.page.evaluate(OUT_OF_SIGHT) == [], screen
        assert ann.page.evaluate("document.documentElement.scrollHeight <= innerHeight"), screen

    ann.resize(360, 640)
    rivals[6].move(RUN)
    lane = ann.page.locator('.lane[data-seat="7"]')
    expect(lane.locator(".cards b")).to_have_text("27")
    lane.click()
    ann.shows("8 of spades", board="#enlarged")


def test_a_ten_does_not_touch_its_suit_on_any_screen(site, person):
    code, own, _ = site.race(deal=DEAL)
    ann = person(site)
    ann.take_over(own, code)
    for screen in SCREENS:
        ann.resize(*screen)
        gaps = ann.page.evaluate(GAPS_AFTER_A_TEN)
        assert len(gaps) == 3
        assert min(gaps) >= 1, screen


def test_nothing_on_the_table_rests_on_colour(site, person):
    ann = person(site, forced_colors="active")
    ann.race_against(site)
    cards = "(cards) => cards.map((card) => [card.dataset.card, card.querySelector('.pip use').getAttribute('href')])"
    shapes = ann.page.locator("#own .column .card").evaluate_all(cards)
    assert [shape for _, shape in shapes] == [f"#suit-{card[1]}" for card, _ in shapes]
    ann.prefer("Highlight the playable cards")
    tops = [card.bounding_box()["y"] for card in ann.page.locator("#own .exposed").all()]
    assert [column for column, top in enumerate(tops, start=1) if top > min(tops)] == [2, 5]
    ann.tap("2")
    assert ann.page.evaluate("document.getAnimations().length") == 0


def test_preferences_are_in_effect_after_a_reload(site, person):
    ann = person(site)
    ann.race_against(site)
    ann.prefer("Light table", "Four-colour deck", "Left-handed", "Count the ranks")
    ann.context.add_init_script("OscillatorNode.prototype.stop = () => { window.sounded = true; }")
    ann.page.reload()
    ann.has_cards()
    colours = "(cards) => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    assert ann.page.locator("#own .column .card").evaluate_all(colours) == 4
    assert ann.page.locator("#own .waste").bounding_box()["x"] < ann.page.locator("#own .stock").bounding_box()["x"]
    expect(ann.page.locator("#unseen li").first).to_have_text("A 2")
    ann.play(RUN[:4])
    assert ann.page.evaluate("window.sounded")
    ann.finds_it_accessible()


def test_axe_finds_nothing_from_the_home_page_to_the_result(site, person):
    ann, eve = person(site), person(site, "Eve", DESKTOP)
    for path in ("/", "/nowhere", ann.host()):
        eve.page.goto(path)
        eve.finds_it_accessible()
    ann.sees("Open seat")
    ann.finds_it_accessible()
    (bob,) = ann.race_against(site)
    ann.play(RUN)
    ann.finds_it_accessible()
    eve.page.goto(ann.page.url)
    eve.sees("27 left")
    eve.finds_it_accessible()
    bob.stop()
    ann.end_hand()
    ann.sees("You win")
    ann.finds_it_accessible()


def test_the_table_loads_as_a_light_self_contained_app(site, person):
    ann = person(site)
    ann.race_against(site)
    sizes = ann.weigh_afresh()
    assert all(url.startswith(site.url) for url in sizes)
    fonts = sum(size for url, size in sizes.items() if url.endswith(".woff2"))
    assert sum(sizes.values()) - fonts < 100_000
    assert fonts < 40_000
    devtools = ann.context.new_cdp_session(ann.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    icons = ann.page.request.get("/manifest.webmanifest").json()["icons"]
    preview = ann.page.locator('meta[property="og:image"]').get_attribute("content")
    for url in (preview, *(icon["src"] for icon in icons)):
        assert ann.page.request.get(url).body().startswith(b"\x89PNG")

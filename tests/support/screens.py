"""Walk through the main screens as two friends do, and measure what each one shows."""

from playwright.sync_api import expect

from tests.support.deals import CLEAR

CONTROLS = "a[href], button, input:not([type=hidden]), select, textarea, summary"
WHAT_SHOWS = """(controls) => {
    const shows = (element) => element.checkVisibility() && !element.closest(".unseen-text, .diagram, .card");
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const words = [];
    while (texts.nextNode()) {
        const { parentElement, data } = texts.currentNode;
        if (shows(parentElement)) words.push(...data.split(/\\s+/).filter((word) => /^[^’]*[\\p{L}\\d]/u.test(word)));
    }
    const shown = [...document.querySelectorAll(`main :is(${controls})`)].filter(shows);
    return [words, shown.map((control) => control.innerText || control.id || control.name)];
}"""
COVERED = """(controls) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const covered = [];
    for (const control of within.querySelectorAll(controls)) {
        if (!control.checkVisibility({ visibilityProperty: true }) || control.closest(".unseen-text")) continue;
        // A person can scroll only what has a scrollbar, while a script could scroll any box.
        const boxes = [];
        for (let box = control.parentElement; box; box = box.parentElement) {
            if (getComputedStyle(box).overflowY === "hidden") boxes.push([box, box.scrollTop]);
        }
        control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
        for (const [box, top] of boxes) box.scrollTop = top;
        const { x, y, width, height } = control.getClientRects()[0];
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!control.contains(hit)) covered.push(`${control.innerText || control.id} is under ${hit?.outerHTML}`);
    }
    scrollTo(0, 0);
    return covered.map((text) => text.slice(0, 200));
}"""


def what_shows(person):
    """Return the words and the controls of the page's main part, whether or not they are below the fold."""
    return person.page.evaluate(WHAT_SHOWS, CONTROLS)


def covered_controls(person):
    """Return the controls that would not take a click at their centre, even after scrolling."""
    expect(person.page.locator(".shield")).to_have_count(0)  # It takes the second tap of two for a moment.
    return person.page.evaluate(COVERED, CONTROLS)


def main_screens(site, ann, leo):
    """Yield each screen's name and whoever is looking at it. Nothing here depends on their language."""
    ann.page.goto("/")
    yield "first home", ann
    ann.page.goto("/new/friend/")
    yield "name", ann
    ann.page.goto("/new/")
    yield "own terms", ann
    ann.page.fill("[name=name]", ann.name)
    ann.page.fill("[name=deal]", "19")
    ann.page.click("[name=friend]")
    expect(ann.page.locator("#seats .status")).to_have_count(1)
    yield "lobby alone", ann
    leo.page.goto(ann.page.locator("#link").input_value())
    yield "invitation", leo
    leo.page.fill("[name=name]", leo.name)
    leo.page.keyboard.press("Enter")
    expect(ann.page.locator("#ready")).to_be_visible()
    expect(leo.page.locator("#seats .status")).to_have_count(2)
    yield "lobby with a friend", ann
    yield "friend's lobby", leo
    yield from _a_race(site, ann, leo)
    ann.page.goto("/")
    yield "returning home", ann
    ann.page.goto("/me/")
    yield "profile", ann


def _a_race(site, ann, leo):
    anns, leos = tabs = [person.another_tab(site) for person in (ann, leo)]
    site.get_ready(tabs)
    anns.move(CLEAR[:12])
    leos.move(CLEAR[:6])
    ann.has_cards()
    yield "table", ann
    anns.move(CLEAR)
    expect(ann.page.locator("#after")).to_be_visible()
    yield "first to finish", ann
    leos.stop()
    for person in (ann, leo):
        expect(person.page.locator("#result h1")).to_be_visible()
    yield "winner's result", ann
    yield "loser's result", leo
    leo.page.goto("about:blank")
    for tab in tabs:
        tab.close()

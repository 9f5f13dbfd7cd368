"""Finding a match by its code."""

from games.core.protocol.codes import spelled
from tests.support.matches import seated


def test_a_typed_code_or_a_pasted_link_leads_to_the_match(client):
    match, *_ = seated()
    for typed in (spelled(match.code), f"http://elsewhere/m/{match.code}/"):
        assert client.get("/join/", {"code": typed}).url == f"/m/{match.code}/"
    assert client.get(f"/m/{spelled(match.code)}/").url == f"/m/{match.code}/"


def test_two_codes_at_once_are_not_guessed_between(client):
    assert "More than one part" in client.get("/join/", {"code": "K7M-2XD-9RA or 7V6-BP2-GH3"}).text


def test_a_mistyped_code_is_shown_with_its_fault_on_a_page_that_has_nothing_else(client):
    assert client.get("/join/").status_code == 200
    page = client.get("/join/", {"code": "K7M"})
    assert page.status_code == 404
    assert ('value="K7M"' in page.text, 'id="code-error"' in page.text, "Just play" in page.text) == (True, True, False)

import pytest


@pytest.mark.parametrize(
    ("path", "says"),
    [("/m/222222222/", "No match has"), ("/join/?code=oops", "9 letters"), ("/nowhere", "no page at this address")],
)
def test_a_wrong_address_says_so(client, path, says):
    response = client.get(path)
    assert response.status_code == 404
    assert says in response.text


@pytest.mark.parametrize("path", ["/m/222222222/", "/join/?code=oops", "/nowhere"])
def test_a_wrong_address_leads_on(client, path):
    response = client.get(path)
    assert 'action="/join/"' in response.text

"""Codes and links work as people paste them, with whatever stood around them in a message."""

import pytest

from games.infrastructure.limits import Limit
from games.models import Match
from tests.support.matches import account, seated

CODE = "5jcnszc27"


@pytest.fixture(autouse=True)
def match():
    Match.objects.filter(id=seated()[0].id).update(code=CODE)


@pytest.mark.parametrize(
    "typed",
    [
        "5JC-NSZ-C27 thanks, see ya next",
        "5JC-NSZ-C27 thanks, see ya next week",
        "5JC NSZ C27 thanks, see ya next week",
        "code is 5JC NSZ C27 see you",
        "hey the 5jc nsz c27 see her",
        "22:45 5JC-NSZ-C27",
        "_5JC-NSZ-C27_ is the code",
        "(https://golf.example/m/5jcnszc27/), see you",
    ],
)
def test_a_code_is_found_among_words_that_could_be_part_of_one(client, typed):
    assert client.get("/join/", {"code": typed}).url == f"/m/{CODE}/"


def test_each_wrong_reading_counts_as_a_guess(client, monkeypatch):
    spent = []
    monkeypatch.setattr(Limit, "spend", lambda limit, who: spent.append(limit))
    client.get("/join/", {"code": "5JC-NSZ-C27 222-222-222 333-333-333"})
    assert spent.count(Limit.WRONG_CODES) == 2


@pytest.mark.parametrize("tail", [")", "!", ",", "%20", ").", "_", "%E2%80%9D", "%20see%20you", "),%20see%20you"])
@pytest.mark.parametrize("link", [f"/m/{CODE}/", "/daily/", "/learn/strategy/", "/"])
def test_a_link_opens_with_punctuation_or_a_space_after_it(client, link, tail):
    response = client.get(link + tail, follow=True)
    assert (response.status_code, response.wsgi_request.path) == (200, client.get(link, follow=True).wsgi_request.path)


@pytest.mark.parametrize("link", ["/learn)", "/robots.txt!", f"/m/{CODE})"])
def test_so_does_one_with_no_last_slash(client, link):
    assert client.get(link, follow=True).status_code == 200


def test_a_query_loses_its_tail_too(client):
    assert client.get("/m/222222222/replay/?hole=1).").url == "/m/222222222/replay/?hole=1"


@pytest.mark.parametrize("path", ["/%2Fexample.org/)", "/nowhere/)", "/%5Cexample.org/!", "/%2Fexample.org/?a=1)"])
def test_a_tail_leads_only_to_a_page_of_this_site(client, path):
    assert client.get(path).status_code == 404


def test_the_address_of_a_name_that_is_gone_leads_to_no_namesake(client):
    account("Bob")
    assert [client.get(f"/players/Bob{end}").status_code for end in ("_/", "./", "/.")] == [404, 404, 302]

"""A part of a page that is cached for all visitors is what each of them would have been given anyway."""

import re

import pytest
from django.core.cache import caches

from games.core.rules.rule import Rule
from games.people.players.guests import new_guest
from tests.support.addresses import client_of
from tests.support.matches import account, racing, stop

pytestmark = pytest.mark.django_db


def without_tokens(answer):
    return re.sub(r'name="(csrfmiddlewaretoken|once)" value="[^"]*"', "", answer.text)


def test_no_page_depends_on_who_asked_for_it_first(time):
    ann, bob = account("Ann"), new_guest("Bob")
    finished, *_ = racing(time, [ann, bob])
    stop(finished, ann, bob)
    running, *_ = racing(time, [ann, bob], rule=Rule.WRAP, seconds=0)
    viewers = [client_of(ann), client_of(bob), client_of(None)]
    choices = [(viewers[0], {}), (viewers[1], {}), (viewers[1], {"seconds": 77, "deal": 5, "rule": "queens"})]
    lobbies = [host.post("/m/", {"friend": "on", **terms}).url for host, terms in choices]
    paths = ["/", "/daily/", "/offline/", "/watch/", f"/m/{running.code}/", f"/m/{finished.code}/result/", *lobbies]
    requests = [(viewer, path, language) for language in ("en", "de") for viewer in viewers for path in paths]

    def get(viewer, path, language):
        return without_tokens(viewer.get(path, headers={"Accept-Language": language}))

    from_the_cache = [get(*request) for request in requests]
    for request, cached in zip(requests, from_the_cache, strict=True):
        caches["template_fragments"].clear()
        assert get(*request) == cached, request

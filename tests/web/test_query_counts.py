from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.matches import account, racing, stop


def test_pages_make_a_fixed_number_of_queries(time, as_player):
    ann = account("Ann")
    client = as_player(ann)

    def queries_after_a_race_against(*rivals):
        match, *players = racing(time, [ann, *map(account, rivals)], deal=None, rated=True)
        stop(match, *players)
        racing(time, players)
        counts = {}
        for path in ("/", "/watch/", "/players/", "/players/ann/", "/m/{}/result/", "/m/{}/replay/"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path.format(match.code)).status_code == 200
            counts[path] = len(queries)
        return counts

    queries_after_a_race_against("Al")  # a profile's first load has nothing kept to add to
    few = queries_after_a_race_against("Bob")
    queries_after_a_race_against("Cy", "Di")
    assert queries_after_a_race_against("Ed", "Flo", "Gus", "Hal") == few

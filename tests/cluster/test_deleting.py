from games.lifecycle.deleting import AT_ONCE
from tests.support.programs import eventually


def test_a_running_site_finishes_deleting_a_long_history(site):
    guest = site.visitor("Long History")
    codes = [guest.create(alone="on", deal=19) for _ in range(AT_ONCE + 2)]
    for code in codes[:2]:  # The oldest are in no first batch, and would be deleted as lobbies if they had not begun.
        guest.connect(code).stop()
    assert guest.post("/accounts/delete/").status_code == 302
    eventually(lambda: {guest.get(f"/m/{code}/").status_code for code in codes[:2]} == {404})

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from django.db.backends.sqlite3.base import DatabaseWrapper

from golfsite.config import services
from tests.support.site import Site

KEY = "$" + "k" * 49


def test_a_value_that_starts_with_a_dollar_is_used_as_it_is(tmp_path):
    environment = Site(tmp_path, GOLF_SECRET_KEY=KEY, GOLF_METRICS_TOKEN="$HOME").environment
    script = "from golfsite.settings import *; print(SECRET_KEY, METRICS_TOKEN)"
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).split() == [KEY, "$HOME"]


def test_a_site_that_ran_on_its_stored_key_in_place_of_such_a_value_keeps_its_sessions(new_site, tmp_path):
    with new_site(tmp_path, by_serve=True) as before:
        ann = before.visitor()
        code, cookies = ann.create(), ann.http.cookies
    with Site(tmp_path, GOLF_SECRET_KEY=KEY) as after:
        ann = after.visitor()
        ann.http.cookies = cookies
        assert ann.connect(code).state["you"] == 0
        assert ann.get("/me/").status_code == 200


def test_a_backup_that_is_taken_before_that_holds_the_key_of_its_sessions(site, tmp_path):
    site.visitor().create()
    upgraded = Site(site.folder, GOLF_SECRET_KEY=KEY)
    upgraded.manage("backup", tmp_path / "golf.zip")
    assert ZipFile(tmp_path / "golf.zip").read("secret-key") == (site.folder / "data/secret-key").read_bytes()


def test_sqlite_asks_for_a_commit_to_reach_the_disk_itself(tmp_path, settings):
    database = DatabaseWrapper(settings.DATABASES["default"] | services.sqlite_database(tmp_path / "golf.sqlite3"))
    connection = database.get_new_connection(database.get_connection_params())
    assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)
    assert connection.execute("PRAGMA synchronous").fetchone() == (2,)
    connection.close()


@pytest.mark.parametrize("rest", ["open/sesame@localhost/golf", "12/open@localhost", "open/x?y@localhost", "open/golf"])
@pytest.mark.parametrize(
    ("read", "scheme"), [(services.database_from_url, "postgres"), (services.mail_from_url, "smtp+tls")]
)
def test_a_password_that_needs_escaping_is_told_how_and_is_not_repeated(read, scheme, rest):
    with pytest.raises(ValueError, match="%2F") as refused:
        read(f"{scheme}://golf:{rest}")
    assert "open" not in str(refused.value)


@pytest.mark.parametrize("password", ["open#sesame", "op[e]n", "open@sesame"])
def test_a_password_that_can_be_read_unescaped_is_taken(password):
    assert services.database_from_url(f"postgres://golf:{password}@localhost/golf")["PASSWORD"] == password


@pytest.mark.parametrize(("port", "is_tls_at_once"), [(465, True), (587, False)])
def test_smtps_speaks_the_tls_of_its_port(port, is_tls_at_once):
    found = services.mail_from_url(f"smtps://golf:sesame@localhost:{port}")
    assert (found.get("EMAIL_USE_SSL", False), found["EMAIL_USE_TLS"]) == (is_tls_at_once, not is_tls_at_once)


@pytest.mark.parametrize("word", ["OFF", "false"])
def test_a_no_turns_backups_off_and_names_no_folder(tmp_path, word):
    script = "from golfsite.settings import *; print(BACKUP_DIR)"
    environment = Site(tmp_path, GOLF_BACKUP_DIR=word).environment
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).strip() == "None"


def test_two_backups_at_once_both_finish(site, tmp_path):
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda _: site.manage("backup", tmp_path / "golf.zip"), range(2)))
    assert [file.name for file in tmp_path.iterdir()] == ["golf.zip"]

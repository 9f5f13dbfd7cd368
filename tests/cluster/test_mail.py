"""Reset mail, through a real SMTP server that asks for STARTTLS and a login."""

import email.message
import email.policy
import re
import ssl
from typing import NamedTuple
from urllib.parse import quote

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.programs import eventually, free_port
from tests.support.visitor import PASSWORD

# Both have characters that must be escaped in a URL.
MAIL_USER, MAIL_PASSWORD = "golf@example.org", "p@ss/word:1"
SENDER = "clubhouse@example.org"

# aiosmtpd warns of its own use of this attribute at every login.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")


class Mail(NamedTuple):
    sender: str
    recipients: list[str]
    message: email.message.EmailMessage
    encrypted: bool
    logged_in: bool


class MailServer:
    """It takes mail in the clear and with no login too, so that a test can see how the site chose to send it."""

    def __init__(self):
        self.authority = trustme.CA()
        self.inbox = []
        self.logins = []
        self.is_refusing = False
        port = free_port()
        self.url = f"smtp+tls://{quote(MAIL_USER, safe='')}:{quote(MAIL_PASSWORD, safe='')}@127.0.0.1:{port}"
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert("127.0.0.1").configure_cert(tls)
        self._controller = Controller(
            self,
            hostname="127.0.0.1",
            port=port,
            ready_timeout=30,
            server_hostname="localhost",
            tls_context=tls,
            authenticator=self._authenticate,
            auth_require_tls=False,
        )

    def _authenticate(self, server, session, envelope, mechanism, given):
        self.logins.append((given.login.decode(), given.password.decode()))
        return AuthResult(success=self.logins[-1] == (MAIL_USER, MAIL_PASSWORD), handled=False)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802  # aiosmtpd names it
        if self.is_refusing:
            return "451 Come back later"
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        encrypted, logged_in = session.ssl is not None, bool(session.authenticated)
        self.inbox.append(Mail(envelope.mail_from, envelope.rcpt_tos, message, encrypted, logged_in))
        return "250 OK"

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self._controller.stop()


@pytest.fixture(scope="module")
def mail_server():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def mailing_site(new_site, mail_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mail")
    trusted = folder / "authority.pem"
    mail_server.authority.cert_pem.write_to_path(trusted)
    with new_site(folder, GOLF_EMAIL_URL=mail_server.url, GOLF_EMAIL_FROM=SENDER, SSL_CERT_FILE=str(trusted)) as site:
        yield site


def forget_password(site, name):
    """Sign up, and ask for a reset from another browser. Gives the account's address."""
    address = f"{name.lower()}@example.org"
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "email": address}
    assert site.visitor().post("/accounts/signup/", **fields).status_code == 302
    assert site.visitor().post("/accounts/reset/", email=address).status_code == 302
    return address


def mail_to(address, mail_server):
    (mail,) = eventually(lambda: [mail for mail in mail_server.inbox if mail.recipients == [address]])
    return mail


def test_reset_mail_is_sent_over_tls_after_a_login(mailing_site, mail_server):
    mail = mail_to(forget_password(mailing_site, "Ann"), mail_server)
    assert mail.encrypted
    assert mail.logged_in


def test_reset_mail_comes_from_the_sender_that_the_host_set(mailing_site, mail_server):
    mail = mail_to(forget_password(mailing_site, "Bob"), mail_server)
    assert mail.sender == SENDER
    assert mail.message["From"] == SENDER


def test_the_link_in_reset_mail_sets_a_new_password(mailing_site, mail_server):
    mail = mail_to(forget_password(mailing_site, "Cyril"), mail_server)
    link = re.search(rf"{re.escape(mailing_site.url)}/\S+", mail.message.get_content())[0]
    cyril = mailing_site.visitor()
    form = cyril.get(link, follow_redirects=True)
    cyril.post(form.url.path, new_password1="short chip shot", new_password2="short chip shot")
    assert cyril.post("/accounts/login/", username="Cyril", password=PASSWORD).status_code == 400
    assert cyril.post("/accounts/login/", username="Cyril", password="short chip shot").status_code == 302


def test_a_mail_server_with_an_untrusted_certificate_is_told_nothing(new_site, tmp_path):
    with MailServer() as stranger, new_site(tmp_path, GOLF_EMAIL_URL=stranger.url) as site:
        forget_password(site, "Ann")
        eventually(lambda: stranger.logins or "CERTIFICATE_VERIFY_FAILED" in site.log)
    assert stranger.logins == []
    assert stranger.inbox == []


def test_mail_that_is_refused_is_shown_to_the_host_and_tried_again(mailing_site, mail_server):
    host = mailing_site.visitor("Host")
    mailing_site.query(f"UPDATE games_player SET is_staff = TRUE WHERE name = '{host.sign_up()}'")
    mail_server.is_refusing = True
    address = forget_password(mailing_site, "Dora")
    eventually(lambda: "1 e-mail could not be sent" in host.get("/").text)
    listed = host.get("/admin/games/mail/").text
    assert (address in listed, "Come back later" in listed, "/accounts/reset/" in listed) == (True, True, False)
    mail_server.is_refusing = False
    mailing_site.skip(60)
    mail_to(address, mail_server)
    eventually(lambda: "could not be sent" not in host.get("/").text)

import pytest

from games.play.notifications import sending, subscriptions
from tests.support.push_service import PushService


@pytest.fixture
def service(settings):
    with PushService() as service:
        settings.PUSH_SERVICES = [service.origin]
        yield service


@pytest.fixture
def phone_of(service, as_player):
    """Subscribes a new browser of a player's, and gives its device, which has the browser as `client`."""

    def subscribe(player, status=201, **cookies):
        device = service.device(status)
        device.client = as_player(player)
        device.client.cookies.load(cookies)
        assert device.client.post("/push/", device.subscription).status_code == 204
        return device

    return subscribe


@pytest.fixture
def send(time):
    """Lets some seconds pass, and does what a server's outbox would."""

    def send(after=4):
        time.skip(after)
        subscriptions.post_daily_reminders()
        for destination in sending.services_with_work():
            while parcel := destination.take():
                destination.record(parcel, destination.send(parcel))

    return send

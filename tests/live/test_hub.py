from games.infrastructure.bus.notices import Broadcast
from games.live.hub import Hub
from games.live.topic import Topic
from tests.support.sockets import Listener, run


def follow(hub, name):
    socket = Listener()
    hub.topic(name, Topic, lambda: Topic(name, hub.forget)).join(socket)
    return socket


def test_a_message_is_passed_to_the_sockets_of_its_topic_alone():
    hub = Hub()
    sockets = [follow(hub, name) for name in ("club 1", "club 1", "club 2")]
    run(hub.take(Broadcast("club 1", "hello")))
    assert [socket.heard for socket in sockets] == [["hello"], ["hello"], []]


def test_a_message_that_was_passed_is_not_kept_for_a_latecomer():
    hub = Hub()
    run(hub.take(Broadcast("club 1", "hello")))
    assert follow(hub, "club 1").heard == []


def test_a_topic_goes_with_its_last_socket():
    hub = Hub()
    first, second = follow(hub, "club 1"), follow(hub, "club 1")
    (topic,) = hub.every(Topic)
    topic.leave(first)
    assert hub.every(Topic) == [topic]
    topic.leave(second)
    assert hub.every(Topic) == []

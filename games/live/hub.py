"""The hub holds the topics that one process serves, and hands each its news."""

from collections.abc import Callable
from typing import TypeVar

from games.infrastructure.bus.notices import News, topic_of
from games.live.topic import Topic

T = TypeVar("T", bound=Topic)


class Hub:
    def __init__(self) -> None:
        self._topics: dict[str, Topic] = {}

    def topic(self, name: str, of_class: type[T], make: Callable[[], T]) -> T:
        """Return the topic of that name, and make it if nobody in this process follows it yet."""
        topic = self.find(name, of_class) or make()
        self._topics[name] = topic
        return topic

    def find(self, name: str, of_class: type[T]) -> T | None:
        topic = self._topics.get(name)
        return topic if isinstance(topic, of_class) else None

    def every(self, of_class: type[T]) -> list[T]:
        return [topic for topic in self._topics.values() if isinstance(topic, of_class)]

    def forget(self, topic: Topic) -> None:
        if self._topics.get(topic.name) is topic:
            del self._topics[topic.name]

    async def take(self, news: News) -> None:
        if topic := self._topics.get(topic_of(news)):
            await topic.take(news)

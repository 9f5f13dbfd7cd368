"""These phrases are all that people can say to each other. There is no free text."""

from enum import StrEnum


class Phrase(StrEnum):
    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    NICE = "nice"
    WOW = "wow"
    OOPS = "oops"
    WELL_PLAYED = "well_played"
    ONE_MORE = "one_more"
    BYE = "bye"

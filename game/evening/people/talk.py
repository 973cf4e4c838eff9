"""Who speaks of a happening, and in which words."""

import random
from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.evening.people import personas
from game.evening.people.happenings import TOPICS, Happening, Mood
from game.hand.setup import Seat
from game.text.words import capital

RESTING = 150  # remarks that must pass before a line is used again
_OWN_LINE = 3  # times as likely as one that is shared
_MOST_IN_PLAY = 2  # remarks in one hand, before its result


class Remark(NamedTuple):
    seat: Seat
    text: str


def moods(happenings: Sequence[Happening]) -> dict[Seat, Mood]:
    """Each face shows the most remarkable thing that has happened to it."""
    return {seat: mood for each in reversed(happenings) if (mood := TOPICS[each.topic].mood) for seat in each.seats}


class Talk:
    """One evening's. With nothing fresh to say, they say nothing."""

    def __init__(self, seed: str) -> None:
        self._chance = random.Random(seed)
        self._said: deque[str] = deque(maxlen=RESTING)
        self._speakers: Mapping[Seat, str] = {}
        self._in_hand = 0

    def begin_hand(self, speakers: Mapping[Seat, str]) -> None:
        """`speakers` has the name of each opponent."""
        self._speakers, self._in_hand = speakers, 0

    def remark(self, happenings: Sequence[Happening], *, result: bool = False) -> Remark | None:
        for topic, seats, detail in happenings if result or self._in_hand < _MOST_IN_PLAY else ():
            if self._chance.random() >= TOPICS[topic].chance:
                continue
            fresh = [
                (seat, line)
                for seat in seats
                if seat in self._speakers
                for own, shared in [personas.lines(self._speakers[seat], topic)]
                for line in own * _OWN_LINE + shared
                if line not in self._said
            ]
            if fresh:
                seat, line = self._chance.choice(fresh)
                self._said.append(line)
                self._in_hand += 1
                return Remark(seat, _filled(line, detail))
        return None


def _filled(line: str, detail: str) -> str:
    before, _, rest = line.partition("{")
    opens_sentence = before.rstrip()[-1:] in ("", ".", "!", "?")
    return before + (capital(detail) if opens_sentence else detail) + rest.partition("}")[2] if rest else line

"""Matches of duplicate deals: one player against a table of another, in every seat of the same cards."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, variance
from typing import NamedTuple, Protocol

from game.ai.mind import digest
from game.hand.dealer import Dealer
from game.hand.setup import shuffle_key, shuffled, standard
from game.hand.stakes import house_stakes
from game.hand.view import View
from game.rules.model import Rules

BET = 10
STACK = 100 * BET
SITTING = 200  # hands, after which the players are replaced by strangers; it is also one core's piece of work


class Contestant(Protocol):
    def act(self, view: View) -> str: ...

    def observe(self, view: View) -> None: ...


Entrant = Callable[[int], Contestant]  # makes a player from a seed; it must be picklable


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    hero: Entrant
    field: Entrant
    players: int = 2
    limit: str = "fixed"
    deals: int = 100
    seed: int = 0


class Result(NamedTuple):
    """In big bets a hand. A big bet is two big blinds under every limit."""

    mean: float
    error: float  # the standard error
    deals: int

    @property
    def margin(self) -> float:
        """Half the 95% interval, by Student's t."""
        z, freedom = NormalDist().inv_cdf(0.975), self.deals - 1
        small = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365}
        series = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        return self.error * small.get(freedom, series)


def pooled(results: Sequence[Result]) -> Result:
    """Every result counts alike, however many deals it has."""
    error = sqrt(sum(each.error**2 for each in results)) / len(results)
    return Result(fmean(each.mean for each in results), error, sum(each.deals for each in results))


def sitting(match: Match, deals: range) -> list[float]:
    """The hero's winnings for each deal, averaged over the seats."""
    count, game = match.players, match.rules.game
    makers = [match.hero] + [match.field] * (count - 1)
    players = [make(digest(match.seed, game, deals.start, i)) for i, make in enumerate(makers)]
    stakes = house_stakes(match.rules.forced, match.limit, BET)
    winnings = []
    for deal in deals:
        key, won = shuffle_key(digest(match.seed, game, deal)), 0
        for hero in range(count):
            seated = [(seat - hero) % count for seat in range(count)]
            dealer = Dealer(
                match.rules,
                standard(
                    match.rules,
                    [STACK] * count,
                    stakes,
                    key,
                    [f"Player {i}" for i in seated],
                    shuffled(match.rules.deck, key),
                ),
            )
            while (seat := dealer.actor) is not None:
                dealer.act(players[seated[seat]].act(dealer.view(seat)))
            for seat, i in enumerate(seated):
                players[i].observe(dealer.view(seat))
            won += dealer.state.stacks[hero] - STACK
        winnings.append(won / count / (2 * BET))
    return winnings


def play(
    matches: Sequence[Match], cores: int | None = None, progress: Callable[[int], object] = lambda deals: None
) -> list[Result]:
    """The results do not depend on `cores`, which is all of them by default. `progress` is told of deals done."""
    jobs = []
    for i, match in enumerate(matches):
        step = max(SITTING // match.players, 1)
        jobs += [(i, match, range(start, min(start + step, match.deals))) for start in range(0, match.deals, step)]
    winnings: list[list[float]] = [[] for _ in matches]
    with _workers(min(cores or _cores(), len(jobs))) as each:
        for i, won in each(_job, jobs):
            winnings[i] += won
            progress(len(won))
    return [Result(fmean(won), sqrt(variance(won) / len(won)), len(won)) for won in winnings]


_Job = tuple[int, Match, range]
_Done = tuple[int, list[float]]


def _job(job: _Job) -> _Done:
    return job[0], sitting(*job[1:])


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@contextmanager
def _workers(count: int) -> Iterator[Callable[[Callable[[_Job], _Done], list[_Job]], Iterator[_Done]]]:
    """A map over this many processes, which are ended with it. Ctrl-C is left to the one that started them."""
    if count < 2:
        yield map
        return
    ignore = (signal.SIGINT, signal.SIG_IGN)
    # Workers inherit this, which covers the time before their initializer runs.
    before = signal.signal(*ignore) if threading.current_thread() is threading.main_thread() else None
    try:
        pool = multiprocessing.get_context("spawn").Pool(count, signal.signal, ignore)
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)
    with pool:
        yield pool.imap

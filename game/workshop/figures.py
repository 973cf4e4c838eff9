"""What sort of game it is, from many deals in which everybody stays to the showdown."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.cards.batch.pools import Array
from game.learn.coach.chart import Chart, chart
from game.odds.sampler import deals
from game.odds.score import by_part, pot_shares, qualifies
from game.odds.shares import played_out
from game.odds.situation import Situation
from game.rules.model import Rules
from game.rules.steps import MOST_MATCHED, Betting, Buy, Deal, Exchange, Give, Pick, Show, Turn
from game.text.figures import percent
from game.text.words import counted, sentences

SAMPLES = 4_000  # deals: a standard error of under one point
_WAGERS = 4  # a bet and three raises


class Figure(NamedTuple):
    value: str
    label: str
    about: str


@dataclass(frozen=True, slots=True)
class Figures:
    wins: Chart
    split: float  # how often more than one player is paid
    qualifying: tuple[float, ...]  # by part: how often somebody qualifies for it
    last_card: float | None  # how often the last step that brings cards changes who wins the first part
    charges: float  # a player's levies and fees in an average hand, in small bets


@lru_cache(maxsize=32)
def figures(rules: Rules, players: int) -> Figures:
    rng = np.random.default_rng(0)
    batches = list(deals(Situation.opening(rules, players), SAMPLES, rng))
    scores = np.concatenate([each.scores for each in batches], axis=-1)
    charges = np.concatenate([each.levies + each.fees.mean(axis=0) for each in batches])
    return Figures(
        chart(rules, players),
        float((pot_shares(scores).max(axis=0) < 1).mean()),
        tuple(qualifies(scores).any(axis=1).mean(axis=1).tolist()),
        _last_card(rules, players, rng),
        float(charges.mean()),
    )


def _last_step(rules: Rules) -> int | None:
    kinds = Turn | Deal | Exchange | Buy | Give
    return next((i for i in range(len(rules.steps) - 1, 0, -1) if isinstance(rules.steps[i], kinds)), None)


def _before(rules: Rules, index: int) -> Rules | None:
    """The game without this step, if a hand can still be made in it."""
    step, steps = rules.steps[index], [each for i, each in enumerate(rules.steps) if i != index]
    gone = step.positions if isinstance(step, Turn) else ()
    lines = tuple(tuple(at for at in pool if at not in gone) for pool in rules.pools) if gone else rules.lines
    later = Pick | Show
    kept = tuple(each for i, each in enumerate(steps) if i < index or not isinstance(each, later))
    earlier = replace(rules, steps=kept, lines=lines)
    least, most = rules.use_hole
    held = earlier.final_hole[0]
    whole = min(most, held) + min(map(len, earlier.pools)) >= max(2, rules.ranking.size * (least > 0 or most < 5))
    return earlier if whole and held >= max(1, least) else None


def _last_card(rules: Rules, players: int, rng: np.random.Generator) -> float | None:
    index = _last_step(rules)
    if index is None or not (earlier := _before(rules, index)):
        return None
    decks = rng.permuted(np.tile(np.array(rules.deck, np.uint8), (SAMPLES, 1)), axis=1).T

    def leaders(game: Rules) -> Array:
        played = played_out(game, decks.copy(), range(players))
        first = by_part(game, played.hole, played.table[:, None], up=played.up)[0]
        return np.asarray(first == first.max(axis=0))

    return 1 - float((leaders(earlier) & leaders(rules)).any(axis=0).mean())


def told(rules: Rules, found: Figures, most_seats: int) -> list[Figure]:
    """The most telling first."""
    wins = found.wins
    usual = f"The commonest winner is {wins.commonest.phrase}, in {percent(max(wins.wins))} of hands."
    said = [Figure(wins.commonest.label, "usually wins", usual)]
    for part, share in zip(rules.parts, found.qualifying, strict=True):
        if part.qualifier or part.id == "card":
            label = (
                "a low qualifies" if part.id == "low" else "the card is held" if part.id == "card" else "one qualifies"
            )
            about = f"How often somebody qualifies for the {f'{part.name} half' if rules.split else 'pot'}."
            said.append(Figure(percent(share), label, wins.low_line if part.id == "low" and wins.low_line else about))
    said.append(
        Figure(
            percent(found.split),
            "the pot splits",
            f"How often more than one player is paid{', if cards speak' * rules.declares}.",
        )
    )
    if found.last_card is not None:
        last = rules.steps[_last_step(rules) or 0]
        what = "draw" if isinstance(last, Exchange) else "pass" if isinstance(last, Give) else "card"
        about = f"How often the last {what} changes the winner."
        said.append(Figure(percent(found.last_card), f"last {what} decides", about))
    room = f"The deck has cards for {most_seats}." if most_seats > rules.seats else "That is as many as it can."
    return [*said, _cost(rules, found), Figure(str(rules.seats), "seats", f"It seats up to {rules.seats}. {room}")]


def _cost(rules: Rules, found: Figures) -> Figure:
    charges = f"Levies and fees add {found.charges:.1f} on average." * (found.charges >= 0.05)
    charges = sentences(charges, f"Each wild hole card costs {rules.wild_fee} more." * bool(rules.wild_fee))
    posts = f"Posts cost {2 * rules.posts} to enter." * bool(rules.posts)
    if rules.guts:
        about = f"A loser matches the pot, up to {MOST_MATCHED} small bets a deal."
        return Figure(f"Up to {MOST_MATCHED}", "small bets a deal", sentences(about, charges))
    calls = sum(1 + step.big for step in rules.steps if isinstance(step, Betting))
    about = (
        f"In fixed limit, calling one bet a round costs {counted(calls, 'small bet', 'small bets')}, "
        f"and {_WAGERS * calls} if every round is raised three times."
    )
    return Figure(f"{calls} to {_WAGERS * calls}", "small bets a hand", sentences(about, charges, posts))

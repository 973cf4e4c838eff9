"""Tips. Each asks one question of a sample, and speaks only where the answer should change how a player plays."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.cards import kinds
from game.cards.batch.pools import Array
from game.cards.card import ACE, known
from game.cards.ranking import LeastHand, Ranking
from game.hand import judge
from game.learn.coach.chart import rungs_of
from game.learn.guide.sample import Sample
from game.learn.guide.traits import JACK, SEVEN, Hands
from game.odds import choices
from game.odds.score import least_score, qualifies
from game.rules.model import HiddenSuit
from game.rules.steps import Exchange, cards_gained
from game.rules.wild_rules import LowestOnTable, WildTableCard
from game.rules.wilds import wilds_now
from game.text.cards import a_rank, plural, rank_name, suit_name
from game.text.figures import spoken_percent as pc
from game.text.hands import a_hand
from game.text.words import capital, counted, number

_CONTENDS = 0.42  # a hand that wins this often against the whole table is worth aiming for
_FEWEST = 400  # hands behind a figure, for a standard error of 2.5 points at most


class Figure(NamedTuple):
    label: str
    share: float


@dataclass(frozen=True, slots=True)
class Tip:
    topic: str
    title: str
    text: str
    figures: tuple[Figure, ...]  # those that the text quotes
    weight: float  # how much it matters, from 0 to about 1


def _mean(values: Array, among: Array) -> float | None:
    return float(values[among].mean()) if np.count_nonzero(among) >= _FEWEST else None


def _prize(sample: Sample, part: int) -> str:
    name = sample.rules.parts[part].name
    return "" if not sample.rules.split else f" {name}" if name in ("high", "low") else f" the {name} half"


def _kinds_held(sample: Sample, part: int, ranking: Ranking) -> Iterator[tuple[str, LeastHand | None, Array, float]]:
    """From the worst: each kind of hand that is often shown down, the hands of that kind, and how often they win."""
    rungs, scores = rungs_of(ranking), sample.scores[part].ravel()
    held = np.searchsorted([least_score(ranking, rung.least) for rung in rungs if rung.least], scores, "right")
    for i, rung in enumerate(rungs):
        if (wins := _mean(sample.takes[part], among := (held == i) & qualifies(scores))) is not None:
            yield rung.phrase, rung.least, among, wins


def _what_wins(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """The least kind of hand that contends, beside the one below it."""
    rules = sample.rules
    for part, each in enumerate(rules.parts):
        if not isinstance(ranking := each.ranking, Ranking) or (part and ranking == rules.ranking and not each.held):
            continue
        held, prize = list(_kinds_held(sample, part, ranking)), _prize(sample, part)
        for (worse, least, below, loses), (better, _, _, wins) in pairwise(held):
            if wins >= _CONTENDS and wins > loses + 0.05:
                worse = worse if least or not ranking.is_low else "anything worse"
                text = f"At the showdown {better} wins{prize} {pc(wins)} of the time, and {worse} {pc(loses)}."
                figures = Figure(capital(better), wins), Figure(capital(worse), loses)
                aim = f"For{prize}, aim" if prize and not ranking.is_low else "Aim"
                title = f"{aim} for {better}" + " or better" * (better != rungs_of(ranking)[-1].phrase)
                usual = sample.takes[part][below].sum() > sample.deals / 2  # so the worse is not to be thrown away
                yield Tip(f"wins {part}", title, text, figures, 0.1 if usual else 0.62 if part else 1)
                break


def _size_matters(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """Within the kind of hand that wins most pots."""
    ranking, scores = sample.rules.ranking, sample.scores[0].ravel()
    held = [] if ranking.is_low or sample.rules.guts else list(_kinds_held(sample, 0, ranking))
    if not held:
        return
    phrase, least, among, _ = max(held, key=lambda each: each[3] * np.count_nonzero(each[2]))
    kind = least.kind if least else kinds.HIGH_CARD
    ranks = np.searchsorted([least_score(ranking, LeastHand(kind, rank)) for rank in range(1, 13)], scores, "right")
    low, high = (int(np.quantile(ranks[among], at, method="lower")) for at in (0.25, 0.8))
    small, big = _mean(sample.takes[0], among & (ranks <= low)), _mean(sample.takes[0], among & (ranks >= high))
    if small is None or big is None or big - small < 0.15:
        return
    topped = kind in (kinds.HIGH_CARD, kinds.STRAIGHT, kinds.FLUSH, kinds.STRAIGHT_FLUSH)
    ending = {kinds.TWO_PAIR: " up", kinds.FULL_HOUSE: " full"}.get(kind, "")
    top, bottom = (f"{rank_name(rank)}-high" if topped else plural(rank) + ending for rank in (high, low))
    top, bottom = top + " or better" * (high < ACE), f"{bottom} or worse"
    text = f"{capital(top)} wins{_prize(sample, 0)} {pc(big)} of the time. {capital(bottom)} wins {pc(small)}."
    figures = Figure(capital(top), big), Figure(capital(bottom), small)
    yield Tip("size", f"With {phrase}, size matters", text, figures, 0.15 + 0.6 * (big - small))


def _table_texture(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """What a pair, or three of a suit, on the table does to a good hand."""
    rules = sample.rules
    if rules.table < 4 or rules.lines or rules.ranking.is_low or rules.ranking.size < 5:
        return
    table = sample.tables[: rules.table]
    paired = (np.diff(np.sort(table >> 2, axis=0), axis=0) == 0).any(axis=0)
    suited = np.max([(table & 3 == suit).sum(axis=0) for suit in range(4)], axis=0) >= 3
    dangers = {kinds.FLUSH: ("a pair", paired), kinds.STRAIGHT: ("three of a suit", suited)}
    dangers[kinds.FULL_HOUSE] = dangers[kinds.FLUSH]
    for phrase, least, among, _ in _kinds_held(sample, 0, rules.ranking):
        if least and least.kind in dangers:
            danger, shows = dangers[least.kind][0], sample.by_hand(dangers[least.kind][1])
            safe, risky = _mean(sample.takes[0], among & ~shows), _mean(sample.takes[0], among & shows)
            if safe is not None and risky is not None and safe > 0.5 and safe - risky > 0.15:
                text = (
                    f"With {danger} on the table, {phrase} wins{_prize(sample, 0)} {pc(risky)} of the time. "
                    f"On any other table it wins {pc(safe)}."
                )
                figures = Figure("Any other table", safe), Figure(f"{capital(danger)} on it", risky)
                yield Tip("table", f"Slow down at {danger} on the table", text, figures, 0.25 + safe - risky)


def _table_wild(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """Where a table card makes its rank wild."""
    rules, ranks = sample.rules, sample.tables[: sample.rules.table] >> 2
    wild = [ranks[rule.position] for rule in rules.wilds if isinstance(rule, WildTableCard) and not rule.only_one]
    if (lowest := rules.wild_rule(LowestOnTable)) and not lowest.only_one:
        heights = np.where(ranks == ACE, -1, ranks.astype(np.int8)) if lowest.ace_low else ranks
        wild.append(np.take_along_axis(ranks, heights.argmin(axis=0)[None], axis=0)[0])
    holds = np.zeros(len(sample.shares), np.bool_)
    for rank in wild:
        holds |= (hands.ranks == sample.by_hand(rank)).any(axis=0)
    having, lacking = _mean(sample.shares, holds), _mean(sample.shares, ~holds)
    if having and lacking and having > 1.5 * lacking:
        text = (
            f"A hand that was dealt a card of a rank that the table makes wild takes {pc(having)} of the pot. "
            f"Any other takes {pc(lacking)}, so be ready to fold once you know."
        )
        figures = Figure("Holding a wild rank", having), Figure("Without one", lacking)
        yield Tip("wild", "Go on when you match the wild card", text, figures, 0.4 + having - lacking)


def _own_wild(sample: Sample, hands: Hands) -> Iterator[Tip]:
    for start, among in (("a wild card", hands.wilds > 0), ("your lowest card paired", hands.of_lowest >= 2)):
        having, lacking = _mean(sample.shares, among), _mean(sample.shares, ~among)
        if having and lacking and having > 1.5 * lacking:
            title = f"Wait for {start}" if lacking < 0.7 * sample.even else f"Make the most of {start}"
            text = f"Starting with {start}, you take {pc(having)} of the pot. Otherwise you take {pc(lacking)}."
            figures = Figure("With it", having), Figure("Without", lacking)
            yield Tip("own wild", title, text, figures, 0.45 + having - lacking)


def _overrated(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """A start that would be good in ordinary poker, and here is not."""
    if sample.rules.low_only or sample.rules.guts:
        return
    plain, aside = hands.wilds == 0, "With no wild card, " * bool(hands.wilds.any())
    pair = (hands.alike == 2) & ((hands.of_rank == 2).sum(axis=0) == 1)
    tempting = (
        ("three of a kind", "three of a kind", hands.alike == 3, 0.6),
        ("a big pair", "one pair of jacks or higher", pair & hands.pair(JACK), 0.6),
        ("a small pair", "one pair of sevens or lower", pair & ~hands.pair(SEVEN + 1), 0.36),
        ("a bare ace", "an ace and no pair", hands.has(ACE) & (hands.alike == 1), 0.2),
    )
    for name, start, among, weight in tempting:
        if (share := _mean(sample.shares, among & plain)) is not None and share < 0.9 * sample.even:
            text = f"{aside}a start of {start} takes {pc(share)} of the pot. An average hand takes {pc(sample.even)}."
            figures = Figure("An average hand", sample.even), Figure(capital(name), share)
            yield Tip("overrated", f"Don’t trust {name}", capital(text), figures, weight + sample.even - share)
            return


def _key_rank(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """The rank, wilds aside, that it helps most to be dealt."""
    pairs = {rank: [_mean(sample.shares, each) for each in (hands.has(rank), ~hands.has(rank))] for rank in range(13)}
    found = [
        (having - lacking, rank, having, lacking) for rank, (having, lacking) in pairs.items() if having and lacking
    ]
    found.sort(reverse=True)
    if found[2:] and found[0][0] > max(0.05, found[2][0] + 0.015):
        gain, rank, having, lacking = found[0]
        text = f"A start with {a_rank(rank)} takes {pc(having)} of the pot, and one without takes {pc(lacking)}."
        figures = Figure(f"With {a_rank(rank)}", having), Figure("Without", lacking)
        expected = rank == ACE and not sample.rules.high_low
        yield Tip("rank", f"Look for {a_rank(rank)}", text, figures, min(gain * 2, 0.5) + (0 if expected else 0.3))


def _draws(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """What a start is worth, by how many cards the rule of thumb draws to it."""
    rules = sample.rules
    step = next((i for i, each in enumerate(rules.steps) if i and cards_gained(each)), 0)
    if rules.table or rules.up_cards or not isinstance(rules.steps[step], Exchange):
        return
    some = slice(0, 30_000)
    drawn = choices.chosen(rules, step, sample.starts.T[some].astype(np.int8), []).sum(axis=1)
    found = [(count, share) for count in range(4) if (share := _mean(sample.shares[some], drawn == count)) is not None]
    found = found[1:] if found[1:] and found[0][1] < found[1][1] + 0.025 else found  # a pat hand is often a poor one
    if len(found) < 3 or any(fewer < more + 0.025 for (_, fewer), (_, more) in pairwise(found)):
        return
    names = [f"needs {counted(count, 'card', 'cards')}" if count else "stands pat" for count, _ in found]
    rest = ", and ".join(
        f"one that {name} {pc(share)}" for name, (_, share) in zip(names[1:3], found[1:], strict=False)
    )
    text = f"A hand that {names[0]} at the first draw takes {pc(found[0][1])} of the pot, {rest}."
    figures = tuple(Figure(capital(name), share) for name, (_, share) in zip(names[:3], found, strict=False))
    yield Tip("draws", "Count the cards you need, and theirs", text, figures, 0.6)


def _live_cards(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """In stud: what it does to a pair that another player shows its rank."""
    rules = sample.rules
    if not rules.first_deal.up or rules.low_only:
        return
    up = hands.ranks[rules.first_deal.down :].reshape(-1, sample.players, sample.deals)
    rank = hands.of_rank.argmax(axis=0).reshape(sample.players, -1)
    seen = sum((np.roll(up, turn, axis=1) == rank).any(axis=0) for turn in range(1, sample.players))
    pair, seen = (hands.alike == 2) & (hands.wilds == 0), np.ravel(seen) > 0
    live, dead = _mean(sample.shares, pair & ~seen), _mean(sample.shares, pair & seen)
    if live and dead and live - dead > 0.04:
        text = (
            f"A starting pair takes {pc(live)} of the pot when no other player shows its rank, "
            f"and {pc(dead)} when one does."
        )
        figures = Figure("Your rank is live", live), Figure("Another shows it", dead)
        yield Tip("live", "Check that your cards are live", text, figures, 0.3 + 3 * (live - dead))


def _door_cards(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """In stud: the up card to be afraid of."""
    rules = sample.rules
    if rules.first_deal.up != 1:
        return
    doors = {a_rank(rank): hands.ranks[-1] == rank for rank in range(13)} | {"a wild card": sample.wild[-1]}
    if rules.low_only:
        places = np.array([*map(rules.ranking.place, range(13)), 0])[hands.ranks[-1]]
        order = sorted(range(13), key=rules.ranking.place)
        doors = {f"{a_rank(order[4])} or lower": places <= 4, f"{a_rank(order[9])} or higher": places >= 9}
    found = [(share, name) for name, among in doors.items() if (share := _mean(sample.shares, among)) is not None]
    if found and max(found)[0] > 1.2 * sample.even:
        (most, feared), (least, weakest) = max(found), min(found)
        text = (
            f"A player whose first up card is {feared} takes {pc(most)} of the pot. With {weakest} it is {pc(least)}."
        )
        figures = Figure(f"Showing {feared}", most), Figure(f"Showing {weakest}", least)
        yield Tip(
            "door",
            f"Respect {'a low card' if rules.low_only else feared} showing",
            text,
            figures,
            0.2 + 1.5 * (most - least),
        )


def _hidden_suit(sample: Sample, hands: Hands) -> Iterator[Tip]:
    for part, each in enumerate(sample.rules.parts):
        if isinstance(suit := each.ranking, HiddenSuit):
            order = list(range(13))[:: 1 if suit.lowest else -1]
            cards = [rank * 4 + suit.suit for rank in order]
            best = [hands.hidden([cards[i]]) & ~hands.hidden(cards[:i]) for i in (1, 3)]
            second, fourth = (_mean(sample.takes[part], among) for among in best)
            if second and fourth:
                high, low = rank_name(order[1]), rank_name(order[3])
                text = (
                    f"Dealt the {high} of {suit_name(suit.suit)} face down, you take that half {pc(second)} of the "
                    f"time. With the {low} it is {pc(fourth)}."
                )
                figures = Figure(f"The {high}", second), Figure(f"The {low}", fourth)
                yield Tip("suit", f"Only the {rank_name(order[0])} is a lock", text, figures, 0.8)


def _halves(sample: Sample, hands: Hands) -> Iterator[Tip]:
    rules = sample.rules
    if not rules.split:
        return
    second, both = rules.parts[1], sample.contested[0] & sample.contested[1]
    if second.id == "low" and 0.05 < (missing := 1 - float(sample.contested[1].mean())) < 0.95:
        text = f"Nobody makes a low in {pc(missing)} of deals, and then the high hand takes it all."
        yield Tip("no low", "A low draw needs a way to win high", text, (Figure("No low", missing),), 0.3 + missing)
    winners = (sample.takes > 0) & sample.by_hand(both)
    if (shared := _mean(sample.takes[1] < 1, winners[1])) and shared > 0.2:
        text = f"A hand that wins{_prize(sample, 1)} has to share that half {pc(shared)} of the time."
        yield Tip("quartered", "Beware of being quartered", text, (Figure("Shared", shared),), 0.3 + shared)
    if rules.declares and (twice := _mean(winners[0], winners[1])) and twice < 0.5:
        text = f"The best hand for{_prize(sample, 1)} is also best for{_prize(sample, 0)} {pc(twice)} of the time."
        yield Tip("both", "Seldom declare both ways", text, (Figure("Best both ways", twice),), 0.7)
    elif scooped := _mean(sample.shares.reshape(sample.players, -1).max(axis=0) == 1, both):
        title = "Play for both halves" if scooped > 0.25 else "Expect only half the pot"
        text = f"When both halves are contested, one player takes the whole pot {pc(scooped)} of the time."
        yield Tip("both", title, text, (Figure("One takes both", scooped),), 0.42)


def _guts(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """A loser pays as much as a winner takes, so the least hand to play is the one that wins half the time."""
    rules = sample.rules
    if not rules.guts or rules.split or rules.table or rules.holes_change(1):
        return

    def least(rivals: int) -> str:
        hand = sample.scores[0].ravel().argsort()[int(0.5 ** (1 / rivals) * sample.starts.shape[1])]
        hole = known(sample.starts[:, hand].tolist())
        return a_hand(judge.best_hand(rules, hole, [], wilds_now(rules, [], hole).cards), kicker=True)

    rivals, text = sample.players - 1, "You risk the pot to win the pot, so you must win half the time."
    text = f"{text} That takes {least(rivals)} at a table of {number(sample.players)}."
    figures: tuple[Figure, ...] = (Figure("Hands to play", 1 - 0.5 ** (1 / rivals)),)
    yield Tip("wins 0", "Stay out with most hands" if rivals > 1 else "Play half your hands", text, figures, 1.2)
    if rivals > 2:
        text = f"At a table of three, {least(2)} wins half the time. Against one other player, {least(1)} does."
        figures = Figure("To play, of two", 0.5), Figure("To play, of three", 1 - 0.5**0.5)
        yield Tip("crowd", "Loosen up at a short table", text, figures, 1.1)
        floor = least_score(rules.ranking, LeastHand(kinds.PAIR))
        if not rules.ranking.is_low and 0.05 < (met := float((sample.scores[0, 1:] >= floor).any(axis=0).mean())) < 0.9:
            text = f"One of the other {number(rivals)} players holds a pair or better in {pc(met)} of deals."
            title = "Expect to meet a pair" if met > 0.5 else "Don’t fear a pair too much"
            yield Tip("pairs", title, text, (Figure("A pair is out", met),), 1.05)


def _costs(sample: Sample, hands: Hands) -> Iterator[Tip]:
    if sample.void > 0.05:
        text = f"{capital(pc(sample.void))} of deals end in a redeal, where the best hand so far wins nothing."
        yield Tip("void", "Save your raises for late", text, (Figure("Redealt", sample.void),), 0.5 + sample.void)
    if (often := float((sample.paid > 0).mean())) > 0.25:
        text = (
            f"Besides the betting, a hand that stays to the end pays something {pc(often)} of the time, "
            f"and then {sample.paid[sample.paid > 0].mean():.1f} small bets on average."
        )
        yield Tip(
            "payments", "Count the payments to come", text, (Figure("Hands that pay", often),), 0.25 + 0.3 * often
        )


def _crowd(sample: Sample, hands: Hands) -> Iterator[Tip]:
    """The same hand against one rival, and against them all."""
    if sample.players < 3:
        return
    scores = sample.scores[0]
    duel = (np.sign(scores - np.roll(scores, 1, axis=0)).ravel() + 1) / 2
    found = [
        (alone - wins, phrase, alone, wins)
        for phrase, least, among, wins in _kinds_held(sample, 0, sample.rules.ranking)
        if least and (alone := float(duel[among].mean())) > 0.55 and wins < 0.45
    ]
    if found:
        _, phrase, alone, wins = max(found)
        others = number(sample.players - 1)
        text = (
            f"{capital(phrase)} wins{_prize(sample, 0)} {pc(alone)} of the time against one other hand, "
            f"and {pc(wins)} against {others}."
        )
        figures = Figure("Against one", alone), Figure(f"Against {others}", wins)
        yield Tip("crowd", f"{capital(phrase)} wants few rivals", text, figures, 0.3)


def _ties(sample: Sample, hands: Hands) -> Iterator[Tip]:
    tied = float(((sample.takes[0] > 0).reshape(sample.players, -1).sum(axis=0) > 1).mean())
    title = "Expect to share" if tied > 0.1 else "Don’t count on a tie"
    text = f"Two or more hands tie to win{_prize(sample, 0)} in {pc(tied)} of showdowns."
    yield Tip("ties", title, text, (Figure("Tied", tied),), 2 * tied * (tied > 0.1))


_ASKED: tuple[Callable[[Sample, Hands], Iterator[Tip]], ...] = (
    *(_what_wins, _guts, _size_matters, _crowd, _table_texture, _table_wild, _own_wild, _overrated, _key_rank),
    *(_draws, _live_cards, _door_cards, _hidden_suit, _halves, _costs, _ties),
)


def tips(sample: Sample, hands: Hands) -> list[Tip]:
    """The weightiest first, with one to a topic."""
    found = sorted((tip for ask in _ASKED for tip in ask(sample, hands)), key=lambda tip: tip.weight)
    return sorted({tip.topic: tip for tip in found}.values(), key=lambda tip: -tip.weight)

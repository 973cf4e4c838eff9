"""Who gets how many chips, given what each player put in: side pots, halves and odd chips."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.hand import judge, settle
from game.hand.events import Awarded
from game.hand.pots import Pot, make_pots, unmatched
from game.learn.phrases import part_title
from game.learn.showdown_tool.model import EnteredCards
from game.text.words import capital, listed, sentences


@dataclass(frozen=True, slots=True)
class PotStory:
    title: str
    chips: int | None
    text: str


@dataclass(frozen=True, slots=True)
class Payout:
    gets: tuple[int, ...]  # by hand, with any chips that go back
    pots: tuple[PotStory, ...]


def payout(entered: EnteredCards, hands: Mapping[int, judge.Hands]) -> Payout | None:
    """`hands` are those shown. None if no chips were entered."""
    put_in, live, names = [hand.put_in or 0 for hand in entered.hands], entered.live, entered.names
    if not any(put_in) and not entered.dead_chips:
        return None
    gets, stories = [0] * len(put_in), []
    if entered.rules.guts:
        pots = [Pot(sum(put_in) + entered.dead_chips, tuple(live))]
    else:
        seat, spare = unmatched(put_in)
        put_in[seat] -= spare
        gets[seat] += spare
        stories += [PotStory("Not matched", spare, f"Back to {names[seat]}.")] * bool(spare)
        pots = [pot for pot in make_pots(put_in, entered.dead_chips, live) if pot.chips]
    declared = {seat: entered.hands[seat].way for seat in live}
    told = []
    for i, pot in enumerate(pots):
        if pot.seats[1:]:
            awards = list(settle.awarded(entered.rules, i, pot, {seat: hands[seat] for seat in pot.seats}, declared))
        else:
            awards = [Awarded(i, None, ((pot.seats[0], pot.chips),), pot.seats)]
        for seat, chips in (share for award in awards for share in award.shares):
            gets[seat] += chips
        title = "The pot" if len(pots) == 1 else f"Side pot {i}" if i else "Main pot"
        among = f"Between {listed(names[seat] for seat in pot.seats)}." if pots[1:] and pot.seats[1:] else ""
        told.append(PotStory(title, pot.chips, sentences(among, *_paid(entered, awards))))
    return Payout(tuple(gets), (*told, *stories, *_matches(entered, gets)))


def _paid(entered: EnteredCards, awards: Sequence[Awarded]) -> Iterator[str]:
    rules, names = entered.rules, entered.names
    for award in awards:
        shares = listed(f"{chips:,} to {names[seat]}" for seat, chips in award.shares)
        part = rules.part(award.part) if award.part else None
        yield f"{capital(part_title(rules, part))}: {shares}." if part else f"{shares}."
    if len({award.chips for award in awards}) > 1:
        yield f"The odd chip goes to {part_title(rules, rules.parts[0])}."
    if any(len({chips for _, chips in award.shares}) > 1 for award in awards):
        yield "In a tie, odd chips go to those nearest the dealer’s left."


def _matches(entered: EnteredCards, gets: Sequence[int]) -> Iterator[PotStory]:
    if entered.rules.guts and (losers := [entered.names[seat] for seat in entered.live if not gets[seat]]):
        must = f"{listed(losers)} must {'each ' * bool(losers[1:])}match the pot, up to your table’s limit."
        yield PotStory("The next pot", None, must)

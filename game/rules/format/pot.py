"""Reading a game file's pot: its parts, their rankings, and least hands."""

import re
from typing import get_args

from game.cards import kinds
from game.cards.card import Rank, is_joker, read, read_rank
from game.cards.ranking import LeastHand, Ranking, RankingId
from game.errors import WidowError, inside, quoted, suggestion
from game.rules.format.schema import PartKeys, PlayKeys, fault
from game.rules.model import HiddenCard, HiddenSuit, PartId, PotPart
from game.text.cards import card_name, plural, rank_name, suit_name
from game.text.words import counted, listed

RANKINGS: tuple[RankingId, ...] = get_args(RankingId)
SPLITS = {
    "high-low": [{"ranking": "high"}, {"ranking": "ace-to-five"}],
    "high-low-8": [{"ranking": "high"}, {"ranking": "ace-to-five", "qualifier": "8"}],
}

_SUITS = [suit_name(suit).removesuffix("s") for suit in range(4)]
_RANKS = {word(rank): rank for rank in range(13) for word in (rank_name, plural)}
_KINDS = {name: kind for kind, name in enumerate(kinds.CATEGORIES)} | {"pair": kinds.PAIR, "trips": kinds.TRIPS}


def written_out(pot: str | list[dict[str, object]]) -> list[dict[str, object]]:
    """A pot that is given by one word, as its parts."""
    return [dict(part) for part in SPLITS.get(pot, [{"ranking": pot}])] if isinstance(pot, str) else pot


def pot(keys: PlayKeys, lowest: Rank) -> tuple[PotPart, ...]:
    if isinstance(keys.pot, str):
        if keys.pot not in (words := [*RANKINGS, *SPLITS]):
            choice = listed((f'"{word}"' for word in words), "or")
            raise fault("pot", f"it must be {choice}, or a list of parts.{suggestion(keys.pot, words)}")
        written = [PartKeys(**part) for part in written_out(keys.pot)]  # type: ignore[arg-type]
    else:
        written = keys.pot
    parts: list[PotPart] = []
    for i, each in enumerate(written):
        with inside(f"pot, item {i + 1}"):
            parts.append(_part(each, keys, lowest, parts))
    return tuple(parts)


def _part(keys: PartKeys, game: PlayKeys, lowest: Rank, before: list[PotPart]) -> PotPart:
    if keys.hidden:
        if not before:
            raise WidowError("the first part is for a hand. Put a hidden card second.")
        if keys.ranking or keys.qualifier or keys.line is not None or keys.held:
            raise WidowError('a part for a hidden card takes only "hidden" and "name".')
        hidden, name = _hidden(keys.hidden)
        return PotPart("card", keys.name or name, hidden)
    ident = keys.ranking or "high"
    ranking = Ranking(ident, lowest if ident == "short-deck" else 0, game.royal_on_top and ident in RANKINGS[:2])
    if keys.line is not None and not 1 <= keys.line <= len(game.lines):
        raise WidowError(
            f"there is no line {quoted(keys.line)}: the game has {counted(len(game.lines), 'line', 'lines')}."
        )
    if keys.line is not None and keys.held:
        raise WidowError('give "line" or "held", not both.')
    side: PartId = "low" if ranking.is_low else "high"
    part_id: PartId = "second" if before and before[0].id == side else side
    line = None if keys.line is None else keys.line - 1
    line_name = game.line_names[line] if line is not None and line < len(game.line_names) else ""
    name = keys.name or line_name or ("held" if keys.held else side if part_id == side else ident)
    if before and before[0].name == name:
        name = f"second {name}"
    qualifier = least_hand(keys.qualifier, ranking) if keys.qualifier else None
    return PotPart(part_id, name, ranking, qualifier, line, keys.held)


def _hidden(text: str) -> tuple[HiddenSuit | HiddenCard, str]:
    if found := re.fullmatch(rf"(high|low)(?:est)? ({'|'.join(_SUITS)})s?", text.lower()):
        return HiddenSuit(_SUITS.index(found[2]), found[1] == "low"), f"{found[1]} {found[2]}"
    try:
        (card,) = read(text)
    except ValueError:
        raise WidowError(f'{quoted(text)} is neither one card, such as "Qs", nor like "highest spade".') from None
    if is_joker(card):
        raise WidowError("a part goes by the printed card, so it can't be for a joker.")
    return HiddenCard(card), card_name(card)


def least_hand(text: str, ranking: Ranking) -> LeastHand:
    """For a low, its highest card: "8". For a high, a pair or a category: "jacks", "pair of jacks", "two pair"."""
    words = re.sub(r"^an? | or better$", "", text.lower())
    if ranking.is_low:
        return LeastHand(kinds.HIGH_CARD, _RANKS[words] if words in _RANKS else read_rank(words))
    if words in _KINDS:
        least = LeastHand(_KINDS[words])
    elif (rank := words.removeprefix("pair of ")) in _RANKS and rank == plural(_RANKS[rank]):
        least = LeastHand(kinds.PAIR, _RANKS[rank])
    elif (rank := re.sub("[ -]high$", "", words)) != words and rank in _RANKS:
        least = LeastHand(kinds.HIGH_CARD, _RANKS[rank])
    else:
        raise WidowError(f'{quoted(text)} is not a hand such as "ace high", "jacks", "two pair" or "straight".')
    if least.kind not in ranking.kinds:
        raise WidowError(f"a {ranking.id} hand can't be {quoted(text)}.")
    return least

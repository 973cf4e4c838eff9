"""A leak in plain words: what the player does, the evidence, and how to mend it."""

from typing import NamedTuple

from game.learn.leaks.kinds import LeakKind
from game.learn.leaks.trend import big_bets
from game.rules.model import Rules
from game.rules.steps import Betting, Exchange
from game.text.figures import ordinal, tallied

HABIT = 3  # times, below which a mistake may be only a slip
_LONGEST_TITLE = 40
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class _Words(NamedTuple):
    name: str
    says: str  # with {game}, and perhaps {round} or {draw}
    mend: str


_WORDS: dict[LeakKind, _Words] = {
    "loose-call": _Words(
        "Loose calls",
        "You call too often in the {round} round of {game}",
        "These hands win too seldom to pay for the call and any bets to come. Fold them, or at times raise as a bluff.",
    ),
    "tight-fold": _Words(
        "Tight folds",
        "You fold too often in the {round} round of {game}",
        "Playing on would have earned chips, with a call or a raise. Set the price against the pot before you give up.",
    ),
    "missed-bet": _Words(
        "Missed bets",
        "You check hands worth a bet in the {round} round of {game}",
        "Worse hands would have paid you, or folded their chance. Bet, and don’t give them a free look.",
    ),
    "missed-raise": _Words(
        "Missed raises",
        "You only call with hands worth a raise in the {round} round of {game}",
        "When you are likely to be ahead, a raise earns more from those who stay.",
    ),
    "missed-bluff": _Words(
        "Missed bluffs",
        "You pass up good bluffs in the {round} round of {game}",
        "These hands would seldom win a showdown, but the others would have folded often enough to pay for a bet.",
    ),
    "bad-bluff": _Words(
        "Bad bluffs",
        "You bluff when it won’t work in the {round} round of {game}",
        "Too few players fold here to pay for the times that you are called. Bluff against one rival, or with a draw.",
    ),
    "thin-bet": _Words(
        "Overplayed hands",
        "You overplay fair hands in the {round} round of {game}",
        "It is mostly better hands that stay with you. Keep the pot small with these.",
    ),
    "wrong-size": _Words(
        "Wrong sizes",
        "You bet the wrong amount in the {round} round of {game}",
        "A bet was right, but another size earns more. Ask which worse hands would pay, and which better ones fold.",
    ),
    "wrong-pick": _Words(
        "Wrong picks",
        "You pick the wrong line in {game}",
        "Another line was worth more of the pot. Make your best hand with every line before you pick.",
    ),
    "wrong-draw": _Words(
        "Wrong draws",
        "You keep the wrong cards at the {draw} of {game}",
        "Another draw wins more. Keep the cards that work together toward a hand that wins this game.",
    ),
    "wrong-discard": _Words(
        "Wrong discards",
        "You discard the wrong cards in {game}",
        "Other cards were worth less to you. Keep those that work together, and with the table.",
    ),
    "wrong-buy": _Words(
        "Wrong buys",
        "You misjudge when to buy a card in {game}",
        "A card is worth buying when the share of the pot that it adds is more than its price.",
    ),
    "wrong-wilds": _Words(
        "Wrong wilds",
        "You misjudge which wilds to pay for in {game}",
        "Pay for a wild when it turns a losing hand into a winner, and not when the result stays the same.",
    ),
    "wrong-pass": _Words(
        "Wrong passes",
        "You pass the wrong cards in {game}",
        "You broke up more than you had to. Choose the hand to build, and pass what it doesn’t need.",
    ),
    "wrong-show": _Words(
        "Wrong shows",
        "You show the wrong cards in {game}",
        "Here it matters to your hand which cards stay hidden. Work that out before you think of the bluff.",
    ),
    "wrong-declaration": _Words(
        "Wrong declarations",
        "You declare the wrong way in {game}",
        "Go the way that the others are least likely to beat you, and both ways only if you expect to win both.",
    ),
    "loose-in": _Words(
        "Staying in weak",
        "You stay in with too little in {game}",
        "These hands lose too often to risk matching the pot. The more players there are, the more you need.",
    ),
    "tight-out": _Words(
        "Staying out strong",
        "You stay out with hands worth playing in {game}",
        "These hands take the pot often enough, at a showdown or alone, to be worth the risk of matching it.",
    ),
}
_AT_THE_END: dict[LeakKind, str] = {
    "loose-call": "You call the last bet too often in {game}",
    "tight-fold": "You fold to the last bet too often in {game}",
}


def name(kind: LeakKind) -> str:
    return _WORDS[kind].name


def _long(rules: Rules) -> bool:
    return len(rules.title) > _LONGEST_TITLE and len(rules.chosen) > 1


def mend(kind: LeakKind, rules: Rules | None) -> str:
    """It gives a title in full where the `short` sentence does not."""
    return f"{_WORDS[kind].mend} The game is {rules.title}." if rules and _long(rules) else _WORDS[kind].mend


def example(kind: LeakKind, played: str, advised: str, *, raises: bool) -> str:
    """Where a call loses chips, a coach that `raises` is counting on a fold."""
    return f"You: {played}. Coach: {advised}{' as a bluff' * (raises and kind == 'loose-call')}."


def sentence(kind: LeakKind, round_: int, rules: Rules | None, game: str, *, last: bool, short: bool = False) -> str:
    """`game` is an id, which stands in for rules that are damaged."""
    says = (_AT_THE_END.get(kind) if last else None) or _WORDS[kind].says
    if rules:
        game = f"{rules.name} ({len(rules.chosen)} variations)" if short and _long(rules) else rules.title
    return says.format(game=game, round="last" if last else _place(round_), draw=_draw(rules, round_))


def _place(count: int) -> str:
    return _PLACES[count - 1] if count <= len(_PLACES) else ordinal(count)


def _draw(rules: Rules | None, round_: int) -> str:
    """The one that leads to this betting round."""
    steps = [step for step in (rules.steps if rules else ()) if isinstance(step, Betting | Exchange)]
    leads_to = [
        1 + sum(isinstance(each, Betting) for each in steps[:at])
        for at, step in enumerate(steps)
        if isinstance(step, Exchange)
    ]
    return f"{_place(leads_to.index(round_) + 1)} draw" if leads_to[1:] and leads_to.count(round_) == 1 else "draw"


def cost(amount: float) -> str:
    return f"{big_bets(amount)} big bets"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def evidence(count: int, chances: int) -> str:
    seen = f"{times(count)} in {tallied(chances, 'such decision', 'such decisions')}"
    return seen if count >= HABIT else f"{seen}, too few to call a habit"


def passed_over(hands: int) -> str:
    return f"{tallied(hands, 'hand', 'hands')} could not be read, and {'is' if hands == 1 else 'are'} passed over."

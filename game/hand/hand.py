"""The public face of one hand."""

from collections.abc import Sequence

from game.cards.card import Card, read_partial
from game.errors import WidowError, quoted, whole
from game.hand import arguments, setup
from game.hand.actions import Legal, read_action
from game.hand.dealer import Dealer
from game.hand.stakes import MAX_CHIPS, Stakes
from game.hand.view import View
from game.rules.model import Rules


class Hand:
    """One hand, from the forced bets to the last pot. Seat 0 is left of the button, and the last seat has it.

    `hands`, `table` and `stub` (the next cards off the deck) fix the cards. What they leave out is dealt at random.
    """

    def __init__(
        self,
        rules: Rules,
        stacks: Sequence[int],
        stakes: Stakes | None = None,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
        hands: Sequence[str | None] | None = None,
        table: str | None = None,
        stub: str | None = None,
    ) -> None:
        arguments.check_rules(rules)
        chips = [whole(stack, "A stack", 1, MAX_CHIPS) for stack in arguments.check_list(stacks, "stacks")]
        arguments.check_players(rules, len(chips))
        if stakes is not None and not isinstance(stakes, Stakes):
            raise WidowError(f"The stakes must be a Stakes, not {quoted(stakes)}.")
        key = setup.shuffle_key(arguments.check_seed(seed))
        holes = _holes(
            rules, [None] * len(chips) if hands is None else arguments.check_list(hands, "hands", len(chips))
        )
        deck = setup.stacked(
            rules, key, holes, arguments.read_table(rules, table), [] if stub is None else read_partial(stub)
        )
        self._dealer = Dealer(
            rules, setup.standard(rules, chips, stakes or Stakes(), key, _names(names, len(chips)), deck)
        )

    @property
    def actor(self) -> int | None:
        """The seat to act, or None when the hand is over."""
        return self._dealer.actor

    @property
    def legal(self) -> Legal:
        return self._dealer.legal

    @property
    def pot(self) -> int:
        """Every chip put in so far. It is 0 once the pots are paid."""
        return self._dealer.state.pot

    @property
    def stacks(self) -> list[int]:
        """What each seat has behind."""
        return list(self._dealer.state.stacks)

    def act(self, action: str) -> None:
        """Plays an action such as "call" or "raise 40". A wrong one raises WidowError and changes nothing."""
        self._dealer.act(read_action(action))

    def view(self, seat: int) -> View:
        return self._dealer.view(whole(seat, "The seat", 0, len(self.stacks) - 1))


def _holes(rules: Rules, hands: Sequence[str | None]) -> list[list[Card | None]]:
    size = rules.first_deal.cards
    holes: list[list[Card | None]] = [[None] * size if text is None else read_partial(text) for text in hands]
    for i, hole in enumerate(holes):
        arguments.check_hole(rules, hole, i + 1, size, size)
    return holes


def _names(names: Sequence[str] | None, count: int) -> list[str] | None:
    if names is None:
        return None
    checked = arguments.check_list(names, "names", count)
    for i, name in enumerate(checked):
        if not isinstance(name, str):
            raise WidowError(f"A name is text, not {quoted(name)}.")
        if name in checked[:i]:
            raise WidowError(f"Two players are called {quoted(name)}. Opponents know their rivals by name.")
    return checked

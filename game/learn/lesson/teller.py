"""Plays a lesson's deal on the real dealer and tells it, whatever the cards turn out to be."""

from collections.abc import Sequence
from typing import assert_never

from game.cards.card import known
from game.hand import events as ev
from game.hand.setup import Setup
from game.learn.lesson import decisions, ending, opening, turns
from game.learn.lesson.model import Answers, Beat, Lesson, Twist
from game.learn.lesson.script import Script
from game.learn.phrases import the
from game.rules.model import Betting, Buy, BuyWilds, Deal, Discard, Effect, Exchange, Pick, Rules, Turn, cards_gained


def tell(rules: Rules, setup: Setup, answers: Answers) -> Lesson:
    script = Script(rules, setup, answers)
    teller, dealer = _Teller(script), script.dealer
    while True:
        for event in script.news():
            teller.hear(event)
        if dealer.actor is None:
            return script.lesson(rules.id, rules.title)
        dealer.act(decisions.learner(script) if dealer.actor == script.seat else decisions.rival(script, dealer.actor))


class _Teller:
    """A step is told once it is over, so that one caption can cover a card and all that it set off."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.before = script.hand
        self.events: list[ev.Event] = []  # of the step in play
        steps = script.rules.steps
        self.last_cards = max(i for i, step in enumerate(steps) if isinstance(step, Turn) or cards_gained(step))

    def hear(self, event: ev.Event) -> None:
        script, state = self.script, self.script.state
        self.events.append(event)
        match event:
            case ev.Laid() if state.deal:
                turns.tell_redeal(script)
            case ev.Laid():
                opening.tell(script)
            case ev.Triggered(trigger) if trigger.effect is Effect.REDEAL:
                turns.tell_deal_ended(script, event, self.before)
            case ev.StepBegan(step):
                if step > 1:
                    self._tell_step(step - 1, self.events)
                self.before, self.events = script.hand, []
                if step == len(script.rules.steps):
                    ending.find_hands(script)
            case ev.Shown() if len(state.shown) == len(state.live) and not script.rules.split:
                ending.tell_rival(script)
            case ev.Paid(script.seat, chips, "fee") if state.shown:
                ending.tell_fee(script, chips)
            case ev.Awarded():
                ending.tell_award(script, event)
            case ev.Ended():
                ending.close(script)
            case ev.Paid() | ev.Wagered() | ev.Returned() | ev.Gathered() | ev.Dealt() | ev.Turned() | ev.Triggered():
                pass  # told with their step
            case ev.Discarded() | ev.Passed() | ev.WildsNamed() | ev.Picked() | ev.PicksShown():
                pass  # told as the learner chooses
            case ev.Cleared() | ev.Reshuffled() | ev.Shown() | ev.Mucked():
                pass
            case _:
                assert_never(event)

    def _tell_step(self, index: int, events: Sequence[ev.Event]) -> None:
        script, final = self.script, index == self.last_cards
        match step := script.rules.steps[index]:
            case Turn():
                turns.tell(script, step, self.before, events, final=final)
            case Exchange() | Buy() | Deal():
                self._tell_draw(step, events, final=final)
            case Betting(if_exchanged=True) if not any(isinstance(event, ev.Wagered) for event in events):
                text = "Had anyone taken a card just now, there would be one more round of betting. Nobody did."
                script.say(Beat(title="No more betting", text=text))
            case Betting() | Discard() | BuyWilds() | Pick():
                pass  # told as the learner chooses
            case _:
                assert_never(step)
        if final:
            turns.tell_traps(script)

    def _tell_draw(self, step: Exchange | Buy | Deal, events: Sequence[ev.Event], *, final: bool) -> None:
        script = self.script
        drawn = tuple(c for e in events if isinstance(e, ev.Dealt) and e.seat == script.seat for c in known(e.cards))
        if not drawn:
            return
        text = f"You draw {the(drawn)}. The others see how many cards you took, but not which."
        twists: tuple[Twist, ...] = () if isinstance(step, Deal) else ("buy" if isinstance(step, Buy) else "exchange",)
        beat = Beat(title="Your new cards" if drawn[1:] else "Your new card", text=text, cards=drawn, twists=twists)
        script.say(beat if final else turns.with_hand(script, beat, self.before))

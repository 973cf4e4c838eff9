"""Plays a lesson's deals on the real dealer and tells them, whatever the cards turn out to be."""

from typing import assert_never

from game.hand import events as ev
from game.hand.actions import Action
from game.hand.setup import Seat, Setup
from game.learn.lesson import choices
from game.learn.lesson.hands import LessonHand, Ranker
from game.learn.lesson.model import Answers, Beat, Lesson
from game.learn.lesson.script import Script
from game.learn.lesson.telling import betting, decisions, declaring, effects, ending, opening, posts, running, turns
from game.rules import steps
from game.rules.model import Effect


def tell(ranker: Ranker, setup: Setup, answers: Answers) -> Lesson:
    script = Script(ranker, setup, answers)
    rules = script.rules
    opening.before_the_deal(script)
    if rules.posts:
        posts.sell(script)
    _play_a_hand(script)
    if rules.running_deck and posts.deal_again(script):
        _play_a_hand(script)
    ending.recap(script)
    return script.lesson(rules.id, rules.title)


def _play_a_hand(script: Script) -> None:
    teller, dealer = _Teller(script), script.dealer
    while True:
        for event in script.news():
            teller.hear(event)
        if dealer.actor is None:
            break
        dealer.act(_learner(script) if dealer.actor == script.seat else _rival(script, dealer.actor))
    if script.rules.posts:
        posts.move(script)


def _rival(script: Script, seat: Seat) -> Action:
    match script.dealer.legal.decision:
        case "declare" | "guts":
            return declaring.rival(script, seat)
        case _:
            hand = LessonHand.of(script.ranker, script.dealer.state, seat)
            return choices.action(hand, script.dealer.legal) or betting.scripted(script, seat)


def _learner(script: Script) -> Action:
    legal = script.dealer.legal
    match legal.decision:
        case "bet" | "none":
            return betting.scripted(script, script.seat) if script.brisk else betting.learner(script, legal)
        case "declare":
            return declaring.high_or_low(script)
        case "guts":
            return declaring.in_or_out(script, legal)
        case "discard" | "exchange" | "buy" | "wild" | "pick" | "show" | "give":
            return decisions.learner(script, legal)
    assert_never(legal.decision)


class _Teller:
    """A step is told once it is over, so that one caption can cover a card and all that it set off."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.before = script.hand
        self.events: list[ev.Event] = []  # of the step in play

    def hear(self, event: ev.Event) -> None:
        script, state = self.script, self.script.state
        self.events.append(event)
        match event:
            case ev.StepBegan(step):
                if step:
                    self._tell_step(step - 1)
                self.before, self.events = script.hand, []
                if step == len(script.rules.steps):
                    ending.find_hands(script)
                elif state.betting and not script.brisk:
                    betting.who_opens(script)
            case ev.Triggered(trigger) if trigger.effect is Effect.REDEAL:
                effects.deal_ended(script, event)
            case ev.Gathered() if self._nobody_opened():
                betting.nobody_opened(script)
            case ev.DeclarationsShown(ways):
                declaring.shown(script, dict(ways))
            case ev.Paid(script.seat, chips, "fee") if state.shown:
                ending.tell_fee(script, chips)
            case ev.Paid(kind="match") if not self._more_matches():
                declaring.matched(
                    script, [each for each in self.events if isinstance(each, ev.Paid) and each.kind == "match"]
                )
            case ev.Awarded():
                ending.tell_award(script, event)
            case ev.Paid() | ev.Wagered() | ev.Returned() | ev.Gathered() | ev.Dealt() | ev.Turned() | ev.Triggered():
                pass  # told with their step
            case ev.Laid() | ev.Shared() | ev.Revealed() | ev.Given():
                pass  # as are these
            case ev.Discarded() | ev.Passed() | ev.WildsNamed() | ev.Picked() | ev.SetAside() | ev.Declared():
                pass  # told as the learner chooses
            case ev.PicksShown() | ev.Cleared() | ev.Reshuffled() | ev.Shown() | ev.Mucked() | ev.Ended():
                pass
            case _:
                assert_never(event)

    def _coming(self) -> list[ev.Event]:
        """The next event, if it has happened."""
        told = len(self.script.state.events)
        return self.script.dealer.state.events[told : told + 1]

    def _nobody_opened(self) -> bool:
        return any(isinstance(event, ev.Cleared) for event in self._coming())

    def _more_matches(self) -> bool:
        return any(isinstance(event, ev.Paid) for event in self._coming())

    def _tell_step(self, index: int) -> None:
        script, step = self.script, self.script.rules.steps[index]
        if script.brisk:
            if not index and script.rules.running_deck and script.first_time("spent cards"):
                posts.spent_cards(script)
            return
        match step:
            case steps.Deal() if not index:
                opening.first_deal(script, self.before, self.events)
            case steps.Turn() | steps.Deal() | steps.Show() | steps.Give() | steps.Exchange() | steps.Buy():
                turns.tell(script, index, self.before, self.events)
            case steps.Discard():
                turns.tell_wilds(script, self.before)
            case steps.Betting(if_exchanged=True) if not any(isinstance(event, ev.Wagered) for event in self.events):
                text = "Had anyone taken a card just now, there would be one more round of betting. Nobody did."
                script.say(Beat(title="No more betting", text=text))
            case steps.Betting() | steps.BuyWilds() | steps.Pick() | steps.Declare() | steps.InOrOut():
                pass  # told as the learner chooses
            case _:
                assert_never(step)
        if index == running.last_cards(script.rules):
            turns.tell_traps(script)

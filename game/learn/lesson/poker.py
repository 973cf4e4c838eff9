"""The lesson on poker itself: the ranking of hands, a hand of betting, and a side pot."""

from dataclasses import replace

from game.cards.card import known, read, suit_of
from game.hand import events as ev
from game.hand.pots import make_pots
from game.hand.setup import stacked, standard
from game.hand.stakes import house_stakes
from game.learn.lesson.hands import Ranker
from game.learn.lesson.model import Answers, Beat, HandRow, Ladder, Lesson
from game.learn.lesson.questions import best_cards, one_of
from game.learn.lesson.script import LEARNER, RIVALS, STACK, Script
from game.learn.lesson.telling import betting
from game.learn.lesson.telling.betting import FREE_CHECK
from game.learn.phrases import spoken
from game.learn.rulebook import page
from game.learn.rulebook.ladders import Example
from game.rules.format.loader import load
from game.text.hands import hand_name

ID = "poker"
TITLE = "How poker works"

_OTTO, _PRIYA, _YOU = 1, 2, 3  # seats, after Mabel’s
_HOLES = ("Kc Qd", "9c 9d", "8s 2d", "Jh Th")
_TABLE = "9h Ks 4h 6h 4c"
_SHORT_STACK = 40


def tell(answers: Answers) -> Lesson:
    rules = load("texas-holdem")
    deck = stacked(rules, ID, [read(hole) for hole in _HOLES], read(_TABLE))
    setup = standard(rules, [STACK, _SHORT_STACK, STACK, STACK], house_stakes("blinds"), ID, [*RIVALS, LEARNER], deck)
    script = Script(Ranker(rules), setup, answers)
    _ranking(script)
    _first_rounds(script)
    _last_rounds(script)
    _showdown(script)
    return script.lesson(ID, TITLE)


def _until(script: Script, kind: type[ev.Event] | None = None) -> None:
    """Lets what has happened be seen, up to the next event of this kind."""
    for event in script.news():
        if kind and isinstance(event, kind):
            return


def _others(script: Script, *actions: str) -> None:
    for action in actions:
        script.dealer.act(action)
    _until(script)


def _decide(script: Script, beat: Beat, prompt: str, reasons: tuple[str, str, str]) -> None:
    """`reasons` are those against folding, calling and raising. The right one has none."""
    labels = betting.options(script.dealer.legal)
    chosen = script.ask(beat, betting.question(prompt, labels, list(reasons)))
    script.dealer.act(list(labels)[chosen[0]])


def _ranking(script: Script) -> None:
    ladder = tuple(page.ranking(script.rules))
    text = (
        "Poker is played for a pot of chips. You win it by showing the best five cards, or by betting until everyone "
        "else gives up. First, then: which cards are best?"
    )
    script.say(Beat(title=TITLE, text=text))
    text = (
        "Most hands are made by matching ranks. One pair beats no pair, two pair beats that, and three of a kind is "
        "better still. The ranks run up from two to ten, then jack, queen, king and ace."
    )
    script.say(Beat(title="Everyday hands", text=text, exhibit=Ladder(ladder[5:])))
    text = (
        "These are rarer, so they beat all of those, and each beats the ones below it. You needn’t learn them by "
        "heart: the Rules button shows the whole ladder in any game."
    )
    script.say(Beat(title="The big hands", text=text, exhibit=Ladder(ladder[:5])))

    pair = (
        Example("Mabel", tuple(read("As Kd Qc Jh Ts")), 5, ""),
        Example("Otto", tuple(read("9c 7c 5c 4c 2c")), 5, ""),
    )
    options = [
        ("Mabel", "Her five in a row are a straight. But Otto’s cards are all clubs, and a flush beats any straight."),
        ("Otto", ""),
    ]
    text = "The kind of hand comes first, and high cards matter only after that."
    script.ask(Beat(title="Try one", text=text, exhibit=Ladder(pair)), one_of("Who wins?", options))

    pair = (
        Example("Mabel", tuple(read("Qh Qc Ad 6s 3c")), 5, ""),
        Example("Otto", tuple(read("Qs Qd Kh Jc 9d")), 5, ""),
    )
    options = [
        ("Mabel", ""),
        ("Otto", "Only the highest card that differs counts, and Mabel’s ace is higher than Otto’s king."),
        ("They tie", "The queens tie, but all five cards count. Compare the highest of the other three."),
    ]
    text = (
        "Yes, his flush beat her straight. This time both have a pair. The higher pair wins, and if those are equal "
        "the spare cards, called kickers, decide. Suits never break a tie."
    )
    script.ask(Beat(title="And another", text=text, exhibit=Ladder(pair)), one_of("Who wins here?", options))


def _first_rounds(script: Script) -> None:
    _until(script)
    hole = script.hand.hole
    text = (
        "Right: her ace is the better kicker. Now for a real hand. These two are your hole cards, and only you can "
        "see them."
    )
    script.say(Beat(title="Your cards", text=text, cards=hole))
    text = (
        "These five cards belong to everybody, and will be turned in stages. Your hand is the best five you can "
        "find among your own cards and these."
    )
    script.say(Beat(title="The table", text=text, places=tuple(range(script.rules.table))))
    text = (
        "The D marks the button, which moves round each hand. The two players after it must bet before the deal, here "
        "5 and 10: the blinds. In other games everyone pays a small ante instead."
    )
    script.say(Beat(title="The blinds", text=text, players=(0, _OTTO)))

    _others(script, "fold")
    text = (
        "Priya doesn’t like her cards, so she folds: she pays nothing more, and can’t win. To stay in you must call, "
        "which means matching the highest bet."
    )
    reasons = (
        "That would end your hand, and two high hearts in a row are worth 10.",
        "",
        "You could, and we will raise in a moment. For now, just match the 10.",
    )
    _decide(script, Beat(title="Fold or call", text=text, players=(_PRIYA,)), "Stay in for 10.", reasons)

    _others(script, "call", "check", "check", "check")
    hearts = tuple(card for card in script.hand.seen if suit_of(card) == suit_of(hole[0]))
    text = (
        "Once the bets are level, cards are turned and a new round begins. You have four hearts, one short of a "
        "flush. Mabel and Otto check: they stay in without betting."
    )
    reasons = (FREE_CHECK, "", "A bet might make them fold, but you have no hand yet. Take the free card this time.")
    _decide(script, Beat(title="Check", text=text, cards=hearts), "See the next card for nothing.", reasons)


def _last_rounds(script: Script) -> None:
    _others(script, "raise 20", "call")
    text = (
        "A fifth heart, and you have your flush! Bets double in the late rounds: Mabel bets 20 and Otto calls. With a "
        "strong hand you raise, so that they must pay more or fold."
    )
    reasons = (
        "Not with a flush! It is very likely the best hand.",
        "Calling keeps you in, but a hand this good wants a bigger pot.",
        "",
    )
    _decide(script, Beat(title="Raise", text=text, cards=script.hand.first.cards), "Make them pay.", reasons)

    for action in ("call", "call"):
        script.dealer.act(action)
    _until(script, ev.Gathered)
    main, side = make_pots(script.state.put_in, script.state.dead, script.state.live)
    text = (
        f"Otto can’t cover your raise, so he calls with all he has. He is all in, and still plays for the main pot of "
        f"{main.chips}. The {side.chips} that he couldn’t match starts a side pot, for you and Mabel alone."
    )
    script.say(Beat(title="All in", text=text, players=(_OTTO,), pot=True))

    _others(script, "check")
    text = (
        "Here is the last card. Otto has no chips, so the betting passes him by, and Mabel checks. Whatever you bet "
        "now goes into the side pot."
    )
    reasons = (
        FREE_CHECK,
        "You may, but Mabel might call with a worse hand, and a check wins nothing from her.",
        "",
    )
    _decide(
        script, Beat(title="Bet", text=text, cards=tuple(known(script.state.table[-1:]))), "Bet your flush.", reasons
    )
    script.dealer.act("call")


def _showdown(script: Script) -> None:
    _until(script, ev.Gathered)
    text = "Mabel calls, and the betting is over. You can see seven cards, but a poker hand is always exactly five."
    script.ask(Beat(title="Find your hand", text=text), best_cards(script.hand, script.rules.parts[0]))

    state = script.state
    while len(state.shown) < len(state.live):
        _until(script, ev.Shown)
    hands = {seat: shown.hands["high"] for seat, shown in state.shown.items()}
    main, side = make_pots(state.put_in, state.dead, state.live)
    text = f"Yes, {spoken(hands[_YOU])}. Everyone shows, and Otto has a surprise: {spoken(hands[_OTTO])}."
    options = [
        (str(_SHORT_STACK), f"That is only what he put in. He wins up to {_SHORT_STACK} from each opponent too."),
        (str(main.chips), ""),
        (f"All {state.pot}", f"He put in only {_SHORT_STACK}, so he can win no more than that from each of you."),
    ]
    rows = tuple(HandRow(f"{state.names[seat]}: {hand_name(made)}", made) for seat, made in hands.items())
    beat = Beat(title="The showdown", text=text, cards=hands[_OTTO].cards, hand=hands[_OTTO], seat=_OTTO, rows=rows)
    script.ask(beat, one_of("How much does he win?", options))

    _until(script, ev.Awarded)
    text = (
        f"Otto’s {hand_name(hands[_OTTO])} beat your flush, so he takes the main pot of {main.chips}. "
        f"That is {_SHORT_STACK} from each of the three of you."
    )
    script.say(replace(beat, title="The main pot", text=text))
    _until(script, ev.Awarded)
    text = (
        f"Otto has no claim on the other {side.chips}. You have {spoken(hands[_YOU])} and Mabel has only two pair, so "
        "the side pot is yours."
    )
    beat = Beat(title="The side pot", text=text, cards=hands[_YOU].cards, hand=hands[_YOU], seat=_YOU)
    script.say(replace(beat, rows=rows, twists=("side pot",)))
    _until(script)
    text = (
        "That is poker: check or bet, and then fold, call or raise, until the best five cards win. Every game here "
        "adds a twist to it, and each has a short lesson like this one."
    )
    script.say(Beat(title="You’re ready to play", text=text))

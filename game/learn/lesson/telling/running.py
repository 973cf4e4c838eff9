"""What the learner has so far: a sentence to end a beat, and in a split game both hands stacked beside it."""

from dataclasses import replace

from game.cards import kinds, plain
from game.cards.card import known
from game.cards.plain import HandValue
from game.cards.ranking import Ranking
from game.learn.lesson.choices import small_cards
from game.learn.lesson.hands import LessonHand, body, line_part, outclasses, table_part
from game.learn.lesson.model import Beat, HandRow
from game.learn.lesson.script import Script
from game.learn.phrases import described, spoken
from game.learn.rulebook import wording
from game.rules.model import HiddenCard, PotPart, Rules
from game.rules.steps import Show, Turn, cards_gained
from game.text.cards import run_of
from game.text.hands import hand_name, named_alike
from game.text.words import capital, counted, number, sentences

_NO_HELP = (
    "No help there: you still have {}.",
    "Your best is still {}.",
    "That leaves your hand as it was: {}.",
)


def last_cards(rules: Rules) -> int:
    """The last step that changes which cards a hand is made from."""
    changes = (
        i for i, s in enumerate(rules.steps) if isinstance(s, Turn) or (cards_gained(s) and not isinstance(s, Show))
    )
    return max(changes)


def has_choice(rules: Rules, part: PotPart) -> bool:
    """Whether there are more cards in reach than a hand for this part takes."""
    if not isinstance(part.ranking, Ranking):
        return True
    pools = [()] if part.held else rules.pools if part.line is None else [rules.lines[part.line]]
    return rules.final_hole[1] + max(map(len, pools)) > part.ranking.size or (len(pools) > 1 and not rules.picks)


def is_secret(script: Script, step: int) -> bool:
    """Whether the learner's hand is now complete, and theirs to find."""
    rules = script.rules
    asked = not rules.guts and (has_choice(rules, rules.parts[0]) or not rules.ranking.is_low)
    return asked and step >= last_cards(rules)


def labelled(rules: Rules, who: str, made: HandValue) -> str:
    """Such as "Otto: two pair, top row"."""
    line = rules.line_names[made.line] if made.line is not None and line_part(rules) and rules.lines_named else ""
    return f"{who}: {', '.join(filter(None, [hand_name(made), line]))}"


def rows(hand: LessonHand) -> tuple[HandRow, ...]:
    """Both hands of a split game."""
    return tuple(_row(hand, part) for part in hand.rules.parts if hand.rules.split)


def _row(hand: LessonHand, part: PotPart) -> HandRow:
    made, name = hand.made(part), capital(part.name)
    if made.ranking and made.is_low and not _is_made(made):
        small = plain.best([small_cards(hand, part)], hand.wild, made.ranking)
        return HandRow(f"{name}: {len(small.cards)} of {made.ranking.size} small cards", small)
    if not made.cards:
        return HandRow(f"{name}: none so far", None)
    if isinstance(part.ranking, HiddenCard):
        return HandRow(f"{name}: yours", made)
    if made.line is not None and not known(hand.table[position] for position in hand.rules.lines[made.line]):
        made = replace(made, line=None)
    return HandRow(labelled(hand.rules, name, made), made)


def _is_made(low: HandValue) -> bool:
    return (
        low.qualifies and low.kind == kinds.HIGH_CARD and low.ranking is not None and len(low.cards) == low.ranking.size
    )


def with_hand(script: Script, beat: Beat, before: LessonHand | None = None) -> Beat:
    """The beat, ending on what the learner's hand has become. With nothing `before`, on what it is."""
    rules, hand = script.rules, script.hand
    part = rules.parts[0]
    made = hand.first
    if not made.cards:
        return replace(beat, line=None)
    if made.ranking and made.is_low and not _is_made(made):
        small = plain.best([small_cards(hand, part)], hand.wild, made.ranking)
        return replace(beat, text=sentences(beat.text, _toward_a_low(small, made)), rows=rows(hand), plays=small.cards)
    on_table = (made.is_low or made.kind != kinds.HIGH_CARD) and not set(body(made)) <= set(hand.hole)
    name = described(rules, made if on_table and beat.line != made.line else replace(made, line=None))
    news = _both_ways(script, before) if rules.split else _one_way(script, name, before)
    line = made.line if on_table else None
    return replace(beat, text=sentences(beat.text, news), hand=made, seat=script.seat, line=line, rows=rows(hand))


def _toward_a_low(small: HandValue, made: HandValue) -> str:
    assert made.ranking
    if len(small.cards) == made.ranking.size:
        return f"Your cards are all small, but they make {spoken(made)}, which counts against you."
    if not small.cards:
        return "You have no small cards yet."
    kind = "small cards of different suits" if made.ranking.id == "badugi" else "small cards"
    share = f"{number(len(small.cards))} of the {number(made.ranking.size)}"
    return f"You have {share} {kind} that you want: {run_of(small.plays_as)}."


def _one_way(script: Script, name: str, before: LessonHand | None) -> str:
    rules, hand = script.rules, script.hand
    made, tabled, lined = hand.first, table_part(rules), line_part(rules)
    was = before.first if before and before.first.cards else None
    if made.kind == kinds.HIGH_CARD and not made.is_low:
        news = f"You have no pair, only {name}."
    elif was is None or before is None:
        news = f"You have {name}."
    elif not named_alike(made, was):
        gain = f"That gives you {name}." if len(script.beats) % 2 else f"Now you have {name}."
        news = gain if made.key > was.key else f"That leaves you with {name}."
    elif rules.table and not known(before.table):
        news = f"So far you have {name}."
    elif lined and outclasses(hand.any_line(lined), before.any_line(lined)):
        news = f"It looks useful, but lines don’t mix, so you still have {spoken(made)}."
    else:
        news = _NO_HELP[len(script.beats) % len(_NO_HELP)].format(spoken(made))
    most = rules.use_hole[1]
    limited = tabled and most < 5 and wording.restricts_hole(rules) and outclasses(hand.any_hole_count(tabled), made)
    if limited and script.first_time("hole count"):
        news += f" Remember that only {counted(most, 'card', 'cards')} of your own can play."
    return news


def _both_ways(script: Script, before: LessonHand | None) -> str:
    """The stacked hands say the rest."""
    rules, hand = script.rules, script.hand
    if before is None:
        return "What you hold for each half is shown above."
    first, second = (hand.made(part) for part in rules.parts)
    gains = []
    for part, made in zip(rules.parts, (first, second), strict=True):
        was = before.made(part)
        if made.is_low and not _is_made(made):
            better = len(small_cards(hand, part)) > len(small_cards(before, part))
        else:
            better = made.qualifies and made.key > was.key and not named_alike(made, was)
        gains += [part.name] * better
    news = {0: "That helps you in neither half.", 1: f"That helps you in the {''.join(gains)} half."}.get(len(gains))
    if not set(hand.dead).intersection(hand.hole) <= set(before.dead) or not before.wild <= hand.wild:
        news = "See above what that leaves you."
    warning = "Your high and your low are on different lines, and in the end you may pick only one."
    torn = rules.picks and rules.high_low and second.line != first.line and _is_made(second)
    return sentences(news or "That helps you in both halves.", warning * (torn and script.first_time("torn")))

"""A game's rules as titled sections, which the screen, `widow rules` and the docs all show."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.learn.rulebook import wording
from game.learn.rulebook.ladders import Example, ladder
from game.learn.rulebook.wording.dealing import later_cards
from game.rules import wild_rules
from game.rules.format.build import house_refusal
from game.rules.format.house import house_rules
from game.rules.format.loader import vary
from game.rules.model import Effect, Rules, Variation
from game.rules.plan import shares_last_card
from game.rules.steps import Betting, Buy, Discard, Exchange, Give, Show
from game.text.words import number, sentences

NO_SHOWDOWN = "Too few deals of this game reach a showdown to say what to play."

Topic = Literal[
    "deal",
    "play",
    "opening",
    "turns",
    "wild",
    "hand",
    "winner",
    "declare",
    "guts",
    "posts",
    "variations",
    "rulings",
    "tip",
]

_REMINDER_LINES = 4


class Section(Struct, frozen=True):
    topic: Topic
    title: str
    lines: tuple[str, ...]  # the first states the rule, except in lists: play, turns, variations and rulings


def reminder(rules: Rules) -> list[str]:
    """Three or four short lines that recall a game to someone who has played it."""
    twists = [wording.trigger(rules, each) for each in rules.triggers] + wording.choices(rules)
    twists += [wording.wild_fee(rules)] * bool(rules.wild_fee)
    twists += [wording.winner(rules)] * (rules.split or rules.ranking.is_low)
    twists += [wording.ranking_rule(rules.ranking)] * (not rules.split and rules.ranking.id != "badugi")
    twists += [next(wording.declaring(rules), ""), next(wording.guts(rules), "")]
    twists += [next(wording.opening(rules), "")] * bool(rules.open_with)
    twists += ["Each hand that you don’t win costs a post."] * bool(rules.posts)
    said = [_dealt(rules), wording.hand(rules), *[wording.wild(rules)] * bool(rules.wilds), *filter(None, twists)]
    if len(rules.lines) > 1 and len(said) < _REMINDER_LINES:
        said.insert(2, wording.lines(rules))
    if len(said) < 3:
        said.append(wording.opener(rules) or wording.wild(rules))
    if len(said) > _REMINDER_LINES:
        said = [" ".join(said[:2]), *said[2:]]
    return [*said[: _REMINDER_LINES - 1], *filter(None, [" ".join(said[_REMINDER_LINES - 1 :])])]


def _dealt(rules: Rules) -> str:
    later = later_cards(rules) and f", then {later_cards(rules)}"
    shared = {0: "", 1: ", and one is shared"}.get(rules.table, f", and {number(rules.table)} are shared")
    return f"You get {wording.hole_cards(rules)}{later}{shared}."


def summary(rules: Rules) -> str:
    """The game file's own words, unless a variation may have made them untrue."""
    return rules.about if rules.about and not rules.chosen else " ".join(reminder(rules))


def tip(rules: Rules) -> str:
    """The game's tip, unless a variation changes which cards come or which hand wins."""

    def cards_of(game: Rules) -> object:
        steps = [step for step in game.steps if not isinstance(step, Betting)]
        triggers = [trigger for trigger in game.triggers if trigger.effect not in (Effect.LEVY, Effect.FEE)]
        return game.pools, game.use_hole, game.wilds, game.wild_fee, game.parts, game.open_with, steps, triggers

    return rules.tip if not rules.chosen or cards_of(rules) == cards_of(vary(rules, ())) else ""


def sections(rules: Rules) -> list[Section]:
    seats = f"From 2 to {rules.seats} can play." if rules.seats > 2 else "It is for two players."
    turns = [wording.trigger(rules, each) for each in rules.triggers]
    found = [
        Section("variations", "Variations in play", tuple(f"{v.name}. {v.about}".strip() for v in rules.chosen)),
        Section(
            "deal", "The deal", (sentences(wording.deck(rules), wording.deal(rules)), seats, wording.forced_bets(rules))
        ),
        Section("play", "The play", (*(wording.step(rules, step) for step in rules.steps[1:]), "Showdown")),
        Section("guts", "In or out", tuple(wording.guts(rules))),
        Section("hand", "Which cards play", (wording.hand(rules), *wording.hand_details(rules))),
        Section("wild", "What is wild", (wording.wild(rules), *wording.wild_details(rules))),
        Section("turns", "Along the way", (*turns, *wording.trigger_details(rules), *wording.choices(rules))),
        Section("winner", "Who wins", (wording.winner(rules), *wording.winner_details(rules))),
        Section("declare", "Declaring", tuple(wording.declaring(rules))),
        Section("opening", "Who bets first", tuple(wording.opening(rules))),
        Section("posts", "From hand to hand", tuple(_between_hands(rules))),
        Section("rulings", "Rulings", (*rules.rulings, *_card_rulings(rules), *_chip_rulings(rules))),
        Section("tip", "Tip", tuple(filter(None, [tip(rules)]))),
    ]
    return [section for section in found if section.lines]


def house_rules_for(rules: Rules) -> list[Variation]:
    """Those that are in play, or could be switched on."""
    return [each for each in house_rules(rules) if each in rules.chosen or not house_refusal(rules, each.id)]


def ranking(rules: Rules) -> list[Example]:
    """The hands that contest the first part of the pot, best first."""
    return list(ladder(rules, rules.parts[0]))


def _between_hands(rules: Rules) -> Iterator[str]:
    if rules.posts:
        yield wording.posts(rules)
        yield "A post costs one big bet. Folding loses one too, and without posts you sit out."
    if rules.running_deck:
        yield "The deck is shuffled only when it can’t deal another hand, so cards already seen are gone."


def _card_rulings(rules: Rules) -> Iterator[str]:
    steps, effects = set(map(type, rules.steps)), {trigger.effect for trigger in rules.triggers}
    if rules.wilds:
        flush = (
            "In a low, a wild may break a flush." * bool(rules.ranking.straights)
            if rules.low_only
            else "A flush never has two of one rank."
        )
        yield sentences("A hand made with wilds ties the same hand made without.", flush * (rules.ranking.size > 2))
    if rules.jokers and (
        rules.triggers
        or any(
            not isinstance(rule, wild_rules.WildJokers | wild_rules.WildRanks | wild_rules.WildCards)
            for rule in rules.wilds
        )
    ):
        yield "A joker has no rank: it is never the lowest card, makes no rank wild and sets nothing off."
    if Effect.DEAD_RANK in effects:
        wild = "A dead rank is dead even if it is wild, but a joker never dies." * bool(rules.wilds)
        yield sentences("In a hand left short by dead cards, a missing card ranks below any other.", wild)
    if rules.wild_rule(wild_rules.WildFollowing):
        yield "An up card keeps its place in the order of dealing when its holder folds."
    if any(trigger.on_up and trigger.effect is Effect.EXTRA_CARD for trigger in rules.triggers):
        yield "A player’s extra card comes after that round of dealing."
    if Show in steps:
        yield "Nobody sees which cards you show until all have chosen."
    if Give in steps:
        yield "All pass at once, from their hidden cards. Only the giver and the receiver know what was passed."
    if steps & {Discard, Exchange, Buy}:
        yield "Everyone sees how many cards you give up or take, but never which."
    if Exchange in steps or rules.seats * rules.most_hole + rules.table > len(rules.deck):
        for_all = any(trigger.effect is Effect.EXTRA_CARD and not trigger.on_up for trigger in rules.triggers)
        yield sentences(
            "When the deck runs short, folded hands and discards are shuffled and put under it.",
            "You never draw your own discards from that turn." * (Exchange in steps),
            "If there are still too few for everyone to get an extra card, nobody does." * for_all,
            "If there are still too few for the last card, one is turned on the table for all."
            * shares_last_card(rules, rules.seats),
        )


def _chip_rulings(rules: Rules) -> Iterator[str]:
    if rules.forced == "bring-in":
        yield "If the bring-in is only called, the round ends: the player who posted it gets no chance to raise."
    if rules.showing_opens or rules.forced == "bring-in":
        yield "A player who would open, but is all in, passes that duty to the left."
    if rules.open_with:
        yield "If all-ins prevent any betting, the hand is played on with no redeal."
    if rules.guts:
        yield "There are no side pots. A player left with no chips by a match is dealt out."
    if rules.split:
        alone = "Each side pot is settled alone, by the declarations of those who can win it." * rules.declares
        yield sentences(f"An odd chip goes to the {rules.parts[0].name} half.", alone * (not rules.guts))
    if any(isinstance(step, Betting) and step.big for step in rules.steps):
        yield "In fixed limit a big bet is twice the small one, and a round allows a bet and three raises."

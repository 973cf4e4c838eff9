"""Whether a game can be played to its end, whatever cards fall."""

from itertools import combinations
from math import comb
from typing import assert_never

from game.cards import plain
from game.cards.card import BUG, DECK, make, rank_of, spell
from game.cards.ranking import Ranking
from game.rules import model, steps, wild_rules
from game.rules.format import schema
from game.rules.format.schema import fault
from game.rules.model import Effect, Rules
from game.rules.plan import cards_needed
from game.rules.steps import Betting, BuyWilds, Deal, Exchange, InOrOut, Pick, Turn, cards_gained
from game.text.words import counted, number

_LEAST_STANDING = 0.1  # of deals, so that a hand with a redeal ends
_NOT_IN_DECK = "no such card is in the deck."


def check(rules: Rules) -> None:
    _check_deal(rules)
    _check_lines(rules)
    _check_turns(rules)
    _check_steps(rules)
    _check_guts(rules)
    _check_up_cards(rules)
    _check_wilds(rules)
    _check_triggers(rules)
    _check_redeal(rules)
    _check_pot(rules)
    _check_hand(rules)


def _fits(rules: Rules, seats: int) -> bool:
    """In a game with no table, a last card that there are too few of is shared."""
    later = any(isinstance(step, Deal) for step in rules.steps[1:])
    ends = max(i for i, step in enumerate(rules.steps) if cards_gained(step))
    shares = later and not rules.table and isinstance(rules.steps[ends], Deal) and rules.use_hole[0] == 0
    return cards_needed(rules, seats) - (seats - 1) * shares <= len(rules.deck)


def _check_deal(rules: Rules) -> None:
    if not _fits(rules, rules.seats):
        table = f" and {rules.table} on the table" if rules.table else ""
        most = sum(_fits(rules, seats) for seats in range(1, rules.seats))
        raise fault(
            "seats",
            f"{rules.seats} seats of {rules.dealt} cards{table} need {cards_needed(rules, rules.seats)} cards, "
            f"more than the deck's {len(rules.deck)}. It can seat {most}.",
        )
    if (held := rules.most_hole - rules.most_extra) > schema.MAX_HOLE:
        raise fault("play", f"a player could hold {held} cards, and the limit is {schema.MAX_HOLE}.")
    if rules.most_hole > schema.MAX_HELD:
        raise fault(
            _trigger_key(rules, Effect.EXTRA_CARD),
            f"with extra cards a player could hold {rules.most_hole}, and the limit is {schema.MAX_HELD}.",
        )


def _trigger_key(rules: Rules, effect: Effect) -> str:
    return "on_up" if any(each.on_up for each in rules.triggers if each.effect is effect) else "on_turn"


def _check_lines(rules: Rules) -> None:
    for i, line in enumerate(rules.lines):
        if len(set(line)) < len(line):
            raise fault(f"lines, item {i + 1}", "it has a card twice.")
        if set(line) in map(set, rules.lines[:i]):
            raise fault(f"lines, item {i + 1}", "it repeats an earlier line.")
    if len(rules.line_names) != len(rules.lines):
        names, lines = counted(len(rules.line_names), "name", "names"), counted(len(rules.lines), "line", "lines")
        raise fault("line_names", f"it has {names} for {lines}.")


def _check_turns(rules: Rules) -> None:
    order = rules.turn_order
    for position in range(rules.table):
        if order.count(position) != 1:
            trouble = "turned twice" if position in order else "never turned"
            raise fault("play", f"card {position + 1} is {trouble}.")


def _check_steps(rules: Rules) -> None:
    if not rules.guts and not any(isinstance(step, Betting) and not step.if_exchanged for step in rules.steps):
        raise fault("play", 'there is no betting round, and no "in or out".')
    hidden = rules.first_deal.down  # the fewest that a player can have
    for i, (step, (held, _)) in enumerate(zip(rules.steps[1:], rules.hole_counts(), strict=False), 1):
        place, before, after = f"play, item {i}", rules.steps[:i], rules.steps[i + 1 :]
        if isinstance(step, Betting) and step.if_exchanged and not any(isinstance(s, Exchange) for s in before):
            raise fault(place, "no exchange comes before it.")
        if isinstance(step, steps.Discard) and step.count >= held:
            raise fault(place, f"a player with {counted(held, 'card', 'cards')} would have none left.")
        if isinstance(step, steps.Show | steps.Give) and step.count > hidden:
            raise fault(place, f"a player may have only {counted(hidden, 'hidden card', 'hidden cards')} by then.")
        if isinstance(step, steps.Show | steps.Discard):
            hidden = max(0, hidden - step.count)
        elif isinstance(step, Deal):
            hidden += step.down
        if isinstance(step, Pick) and len(rules.lines) < 2:
            raise fault(place, "a pick needs at least two lines.")
        if isinstance(step, Pick) and any(part.line is not None for part in rules.parts):
            raise fault(place, "nobody can pick a line, since a part of the pot has its own.")
        if isinstance(step, BuyWilds) and all(isinstance(rule, wild_rules.WildJokers) for rule in rules.wilds):
            raise fault(place, "only jokers are wild, and they are free." if rules.wilds else "nothing is wild.")
        if isinstance(step, steps.Declare) and not rules.high_low:
            raise fault(place, "only a high-low pot is declared for.")
        if isinstance(step, Pick | BuyWilds | steps.Declare) and any(
            cards_gained(later) or isinstance(later, Turn | type(step)) for later in after
        ):
            raise fault(place, "this step comes once, after all cards are dealt and turned.")


def _check_guts(rules: Rules) -> None:
    if not rules.guts:
        return
    for i, step in enumerate(rules.steps):
        if isinstance(step, Betting):
            raise fault(f"play, item {i}", 'a game with "in or out" has no betting, since it has no side pots.')
        if isinstance(step, InOrOut) and step in rules.steps[:i]:
            raise fault(f"play, item {i}", "this step comes once.")
        if isinstance(step, steps.Declare) and InOrOut() not in rules.steps[:i]:
            raise fault(f"play, item {i}", 'only those who stay in declare, so it comes after "in or out".')
    if rules.forced != "ante":
        raise fault("forced", 'a game with "in or out" is played with antes.')
    if rules.open_with or rules.showing_opens:
        raise fault("open_with" if rules.open_with else "opens", "there is no betting round to open.")
    if rules.posts:
        raise fault("posts", 'a game with "in or out" has several deals already, and takes no posts.')
    if any(trigger.effect is Effect.REDEAL for trigger in rules.triggers):
        raise fault(_trigger_key(rules, Effect.REDEAL), 'a game with "in or out" has its own redeals.')


def _check_up_cards(rules: Rules) -> None:
    if rules.forced == "bring-in" and not rules.ups_in(slice(rules.first_betting)):
        raise fault("forced", "a bring-in needs a card face up before the first bet.")
    if rules.open_with and rules.forced != "ante":
        raise fault("open_with", "a blind or a bring-in opens the betting already.")
    first = next((step for step in rules.steps if isinstance(step, Betting)), None)
    if first and first.if_exchanged and (rules.open_with or rules.forced == "bring-in"):
        raise fault("open_with" if rules.open_with else "forced", "the first betting round must always be played.")
    if rules.up_cards:
        return
    if rules.showing_opens:
        raise fault("opens", "no player has a card face up.")
    if rules.wild_rule(wild_rules.WildFollowing):
        raise fault("wild.follow", "no player has a card face up.")
    if any(trigger.on_up for trigger in rules.triggers):
        raise fault("on_up", "no player has a card face up.")


def _check_wilds(rules: Rules) -> None:
    ranks = set(map(rank_of, rules.deck))
    for rule in rules.wilds:
        if isinstance(rule, wild_rules.WildRanks) and ranks.isdisjoint(rule.ranks):
            raise fault("wild.ranks", _NOT_IN_DECK)
        if isinstance(rule, wild_rules.WildCards) and set(rules.deck).isdisjoint(rule.cards):
            raise fault("wild.cards", _NOT_IN_DECK)
        if isinstance(rule, wild_rules.WildFollowing) and rule.rank not in ranks:
            raise fault("wild.follow", _NOT_IN_DECK)


def _check_triggers(rules: Rules) -> None:
    for key in ("on_turn", "on_up"):
        for i, trigger in enumerate(each for each in rules.triggers if each.on_up == (key == "on_up")):
            place = f"{key}, item {i + 1}.when"
            if not trigger.on_wild and trigger.named.isdisjoint(rules.deck):
                raise fault(place, _NOT_IN_DECK)
            if trigger.on_wild and not any(_may_set_off(rules, rule, trigger) for rule in rules.wilds):
                card = (
                    "up card" if trigger.on_up else "table card that it watches" if trigger.positions else "table card"
                )
                raise fault(place, f"no {card} is wild for everyone as it comes up.")


def _may_set_off(rules: Rules, rule: wild_rules.WildRule, trigger: model.Trigger) -> bool:
    """Whether a card that the trigger watches may be wild by this rule as it comes up.

    What format 1 can say passes unexamined, since Widow 1.0 accepted it.
    """
    turns = {at: i for i, step in enumerate(rules.steps) if isinstance(step, Turn) for at in step.positions}
    ups = [i for i in range(len(rules.steps)) if rules.ups_in(slice(i, i + 1))]
    coming: list[tuple[int, int | None]] = [*((i, None) for i in ups), *((i, at) for at, i in turns.items())]
    watched = [(i, at) for i, at in coming if trigger.watches(at)]
    match rule:
        case wild_rules.WildRanks() | wild_rules.WildCards():
            return True
        case wild_rules.WildFollowing():
            return any(i >= ups[0] for i, _ in watched)
        case wild_rules.WildTableCard(position, mates=True):
            return any(i >= turns[position] and at != position for i, at in watched)
        case wild_rules.WildTableCard(position, only_one):
            return not trigger.on_up or (not only_one and ups[-1] > turns[position])
        case wild_rules.LowestOnTable(only_one=only_one):
            return not trigger.on_up or (not only_one and ups[-1] > min(turns.values()))
        case wild_rules.LowestInHole() | wild_rules.WildJokers():
            return False
    assert_never(rule)


def _check_redeal(rules: Rules) -> None:
    redeals, place = [t for t in rules.triggers if t.effect is Effect.REDEAL], _trigger_key(rules, Effect.REDEAL)
    if len(redeals) > 1:
        raise fault(place, "only one rule may redeal.")
    for trigger in redeals:
        chosen = any(isinstance(step, steps.Show) for step in rules.steps)
        up = rules.seats * (rules.dealt if chosen else rules.up_cards)
        deck = len(rules.deck)
        seen = min(deck, up if trigger.on_up else len(trigger.positions) or rules.table)
        if comb(deck - len(trigger.named.intersection(rules.deck)), seen) < _LEAST_STANDING * comb(deck, seen):
            raise fault(place, "nine deals in ten could be redealt, so a hand may never end. Name fewer cards.")


def _check_pot(rules: Rules) -> None:
    for i, part in enumerate(rules.parts):
        place, ranking = f"pot, item {i + 1}" if rules.split else "pot", part.ranking
        if isinstance(ranking, model.HiddenCard) and ranking.card not in rules.deck:
            raise fault(place, f"{spell([ranking.card])} is not in the deck.")
        if not isinstance(ranking, Ranking):
            if rules.up_cards >= rules.dealt and not rules.most_extra:
                raise fault(place, "no card is held face down at the end.")
        elif ranking.id == "badugi" and rules.wilds:
            raise fault(place, "badugi has no wild cards or jokers.")
        elif ranking.size < 5 and BUG in rules.deck:
            raise fault(place, "the bug needs hands of five cards.")
        elif ranking.is_low and part.qualifier and not _best_low(rules, ranking).reaches(part.qualifier):
            raise fault(place, "no hand from this deck is low enough to qualify.")


def _best_low(rules: Rules, ranking: Ranking) -> plain.HandValue:
    """A wild may stand for a card that the deck lacks."""
    ranks = sorted(set(map(rank_of, DECK if rules.wilds else rules.deck)), key=ranking.place)
    cards = [make(rank, i % 4) for i, rank in enumerate(ranks[: ranking.size + 2])]
    return plain.best(combinations(cards, ranking.size), (), ranking)


def _check_hand(rules: Rules) -> None:
    (least, most), (held, most_held) = rules.use_hole, rules.final_hole
    if not 0 <= least <= most <= 5:
        raise fault("use_hole", "write one number from 0 to 5, or the least and then the most, such as [0, 2].")
    if least > held:
        raise fault("use_hole", f"too few cards for a hand: it needs {least} hole cards, and a player has {held}.")
    for part in rules.parts:
        if not isinstance(part.ranking, Ranking):
            continue
        size = part.ranking.size
        if part.held and held < size:
            raise fault("pot", f"too few cards for a hand: a player holds {number(held)}, and it takes {number(size)}.")
        if least > size and not part.held:
            raise fault("use_hole", f"a {part.ranking.id} hand has only {number(size)} cards.")
        for i, pool in enumerate(() if part.held else rules.pools):
            place = f"lines, item {i + 1}" if rules.lines else "table" if rules.table else "hole"
            usable = min(most, held)
            if usable + len(pool) < size and part.line in (None, i):
                own = counted(usable, "hole card", "hole cards")
                shared = counted(len(pool), "table card", "table cards")
                raise fault(place, f"too few cards for a hand: {own} and {shared} don't make {number(size)}.")
            if (reach := most_held + len(pool)) > schema.MAX_POOL:
                raise fault(place, f"a hand would choose from {reach} cards, and the limit is {schema.MAX_POOL}.")

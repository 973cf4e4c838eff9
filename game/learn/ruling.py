"""Who wins among hands that lie face up, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.cards.plain import HandValue
from game.hand import judge
from game.learn.phrases import how_made, part_title
from game.learn.rulebook import wording
from game.rules.model import HiddenSuit, PartId, PotPart, Rules
from game.text.cards import run_of
from game.text.hands import a_hand, why_better
from game.text.words import listed, sentences


@dataclass(frozen=True, slots=True)
class Ruling:
    """Who wins one part of the pot."""

    part: PartId
    winners: tuple[int, ...]  # indexes into the names
    headline: str
    reason: str
    remark: str = ""  # on the declarations


def rulings(
    rules: Rules, names: Sequence[str], hands: Mapping[int, judge.Hands], declared: judge.Declared | None = None
) -> tuple[Ruling, ...]:
    """For each part of one pot, among these hands."""
    won = judge.part_winners(rules, hands, declared)
    going, remarks = _going(rules, names, hands, declared or {})
    found = []
    for part in rules.parts:
        rivals = {seat: made for seat in going.get(part.id, hands) if (made := hands[seat].get(part.id))}
        if winners := tuple(won.get(part.id, ())):
            headline, reason = _won(rules, part, names, rivals, winners)
            if not rivals[winners[0]].qualifies:
                reason = sentences("Nobody qualifies, so the best hand wins even so.", reason)
            elif going and len(going[part.id]) == 1:
                reason = sentences(reason, f"Nobody else is left going {part.id}.")
        elif going:
            headline = f"Nobody wins {part_title(rules, part)}"
            reason = f"No qualifying hand is left that declared {part.id}, so that half goes to the other."
        else:
            headline, reason = _unwon(rules, part)
        found.append(Ruling(part.id, winners, headline, reason, remarks.get(part.id, "")))
    return tuple(found)


def ruling(rules: Rules, part: PotPart, names: Sequence[str], hands: Sequence[HandValue | None]) -> Ruling:
    """For one part alone, where the cards speak."""
    rivals = {seat: made for seat, made in enumerate(hands) if made and made.qualifies}
    winners = tuple(judge.winners(rivals))
    return Ruling(part.id, winners, *(_won(rules, part, names, rivals, winners) if winners else _unwon(rules, part)))


def shares(found: Sequence[Ruling], count: int) -> tuple[float, ...]:
    """Each hand's share of the pot."""
    won = [each.winners for each in found if each.winners]
    return tuple(sum((hand in winners) / len(winners) for winners in won) / len(won) for hand in range(count))


def _going(
    rules: Rules, names: Sequence[str], hands: Mapping[int, judge.Hands], declared: judge.Declared
) -> tuple[dict[PartId, list[int]], dict[PartId, str]]:
    """Who is left in each half by the declarations, and what to say of them. Nobody is listed where the cards speak."""
    if not declared or not rules.declares:
        return {}, {}

    failed, won = judge.failed_both(rules, hands, declared), judge.declared_winners(rules, hands, declared)
    if not any(won.values()):
        return {}, {rules.parts[0].id: "No declaration holds, so the cards speak."}
    going = {part.id: [seat for seat in hands if declared.get(seat) in (part.id, "both")] for part in rules.parts}
    remarks: dict[PartId, str] = {}
    unexplained = failed
    for part, seats in going.items():
        ahead = judge.winners({seat: made for seat in seats if (made := hands[seat].get(part)) and made.qualifies})
        if lost := [seat for seat in unexplained if seat not in ahead]:
            who = listed(names[seat] for seat in lost)
            remarks[part] = f"{who} went both ways and did not win {part}, which loses both halves."
        unexplained = [seat for seat in unexplained if seat in ahead]
    return {part: [seat for seat in seats if seat not in failed] for part, seats in going.items()}, remarks


def _unwon(rules: Rules, part: PotPart) -> tuple[str, str]:
    if part.id == "card":
        return "Nobody wins the second half", f"It takes {wording.contest(rules, part)}, so the best hand wins it all."
    needs = wording.qualifier(rules, part) if part.qualifier else "A low needs five live cards."
    headline = "Nobody has a low" if part.id == "low" else f"Nobody qualifies for {part_title(rules, part)}"
    return headline, sentences(needs, "So the other half takes the whole pot." * rules.split)


def _won(
    rules: Rules, part: PotPart, names: Sequence[str], rivals: Mapping[int, HandValue], winners: Sequence[int]
) -> tuple[str, str]:
    made, who, title = rivals[winners[0]], listed(names[i] for i in winners), part_title(rules, part)
    plain_low = rules.split and made.is_low and not made.kind and len(made.cards) == 5
    hand = run_of(made.plays_as) if plain_low else a_hand(made)
    if winners[1:]:
        reason = "Their best cards are equal. Suits, wilds and spare cards never break a tie."
        return f"{who} split {title} with {hand}", reason
    others = {i: each for i, each in rivals.items() if i not in winners and each.qualifies >= made.qualifies}
    if beaten := [(each, names[i]) for i, each in others.items()]:
        nearest, name = max(beaten, key=lambda each: each[0].key)
        why = why_better(made, nearest, f"{name}’s")
    elif part.id == "card":
        why = "Nobody else holds one face down." if isinstance(part.ranking, HiddenSuit) else "It was face down."
    else:
        why = "Nobody else qualifies." * (not rules.declares)
    wins = f"wins {title}" if rules.split else "wins"
    return f"{who} {wins} with {hand}", sentences(how_made(rules, made), why)

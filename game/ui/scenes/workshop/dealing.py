"""The pages for the deal and the betting, the wild cards, and what a card sets off."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from game.cards.card import RANKS, Card, Rank, is_joker, read, read_rank, write
from game.cards.ranking import HIGH
from game.errors import WidowError
from game.rules.format import schema
from game.rules.format.schema import TriggerKeys
from game.rules.steps import Deal, Show
from game.text.cards import card_name, rank_index
from game.text.words import capital, listed
from game.ui.kit import theme
from game.ui.scenes.workshop.bench import Bench
from game.ui.scenes.workshop.form import Action, Form
from game.ui.scenes.workshop.picker import CardPicker
from game.ui.scenes.workshop.pot import least_hand_control
from game.workshop import shape, steps

_RANKS = {rank: rank_index(rank) for rank in range(len(RANKS))}
_MOST_EFFECTS = 4
_MOST_NAMED = 8
_Watched = Literal["on_turn", "on_up"]


def _ranks(text: str) -> list[Rank]:
    found = []
    for word in text.replace(",", " ").split():
        with suppress(WidowError):
            found.append(read_rank(word))
    return found


def _cards(text: str) -> list[Card]:
    found: list[Card] = []
    for word in text.replace(",", " ").split():
        with suppress(WidowError):
            found += [card for card in read(word) if not is_joker(card)]
    return found


def _written(ranks: Sequence[Rank], cards: Sequence[Card] = ()) -> str:
    return " ".join([*(RANKS[rank] for rank in ranks), *(write([card]) for card in cards)])


def first_deal_controls(form: Form) -> None:
    bench, play = form.bench, form.bench.play

    def deal(hole: int) -> None:
        bench.set(hole=hole, face_up=min(play.face_up, hole))

    with form.blamed("hole"):
        form.count("hole", "Cards for each player", 1, schema.MAX_HOLE, play.hole, deal)
    with form.blamed("face_up"):
        form.count("face up", "Of those, face up", 0, play.hole, play.face_up, bench.setter("face_up"))


def _jokers(form: Form) -> None:
    deck = form.bench.play.deck

    def change(count: int) -> None:
        form.bench.set(deck=replace(deck, jokers=max(0, count), bug=count < 0))

    options = {0: "None", 1: "One joker", 2: "Two jokers", -1: "The bug"}
    form.choice("jokers", "Jokers", options, -1 if deck.bug else deck.jokers, change)
    if deck.bug:
        form.note("For high it is an ace, unless it fills a straight or a flush. For low it is wild.", beside=True)


def deal_page(form: Form) -> None:
    bench, play = form.bench, form.bench.play
    form.heading("The first deal", "later cards come under Steps")
    first_deal_controls(form)
    with form.blamed("seats"):
        form.count("seats", "Players, at most", 2, schema.MAX_SEATS, play.seats, bench.setter("seats"))
    form.heading("The deck")
    with form.blamed("deck"):
        lowest = {RANKS[rank]: rank_index(rank) for rank in range(RANKS.index("9") + 1)}
        form.choice("lowest", "Its lowest rank", lowest, play.deck.lowest, bench.setter("deck.lowest"))
        _jokers(form)
    running = bench.setter("running_deck")
    form.toggle("running", "A running deck", play.running_deck, running, "Shuffled only when it can’t deal a hand")
    form.heading("The betting")
    with form.blamed("forced"):
        forced = {"ante": "An ante", "blinds": "Blinds", "bring-in": "A bring-in"}
        form.choice("forced", "The pot starts with", forced, play.forced, bench.setter("forced"))
    with form.blamed("opens"):
        opens = {"left of the button": "Left of the button", "best showing": "The best hand showing"}
        form.choice("opens", "Who bets first", opens, play.opens, bench.setter("opens"))
    with form.blamed("open_with"):
        least_hand_control(form, "open with", "The first bet needs", HIGH, play.open_with, bench.setter("open_with"))
    with form.blamed("posts"):
        form.count("posts", "Posts for each player", 0, 5, play.posts, bench.setter("posts"))
        if play.posts:
            form.note("Each hand that you don’t win costs a post, and the last with any takes them.", beside=True)


def _named_cards(form: Form, id: Hashable, label: str, cards: list[Card], change: Callable[[list[Card]], Any]) -> None:
    app = form.bench.app
    names = capital(listed(map(card_name, cards))) if len(cards) < 3 else f"{len(cards)} cards"
    pick = partial(app.push, CardPicker(app, "Which cards?", cards, _MOST_NAMED, change))
    clear = [Action((id, "none"), "None", partial(change, []))] * bool(cards)
    form.buttons(Action(id, f"{names or 'Choose cards'}…", pick), *clear, label=label)


def _table_cards(bench: Bench) -> dict[int, str]:
    play = bench.play
    return {n: play.labels.get(str(n), str(n)) for n in range(1, len(shape.cells(play.table)) + 1)}


def _set_wild(bench: Bench, **values: Any) -> None:
    """What only adjusts a rule goes with that rule."""
    wild = replace(bench.play.wild, **values)
    only_one = wild.only_one and (wild.card is not None or wild.lowest == "table")
    bench.set(wild=replace(wild, only_one=only_one, ace_low=wild.ace_low and wild.lowest is not None))


def _follow(bench: Bench, chosen: list[Rank]) -> None:
    """The rank that is followed is usually wild itself, so it comes and goes with the rule."""
    wild = bench.play.wild
    old = set(_ranks(wild.follow))
    new = set(chosen) - old
    _set_wild(bench, follow=_written(sorted(new)), ranks=_written(sorted(set(_ranks(wild.ranks)) - old | new)))


def wilds_page(form: Form) -> None:
    bench, wild, table = form.bench, form.bench.play.wild, _table_cards(form.bench)

    def setter(key: str, written: Callable[[Any], object] = lambda value: value) -> Callable[[Any], None]:
        return lambda value: _set_wild(bench, **{key: written(value)})

    form.heading("Always wild")
    _jokers(form)
    with form.blamed("wild.ranks"):
        form.several("ranks", "Whole ranks", _RANKS, _ranks(wild.ranks), setter("ranks", _written), theme.GOLD)
    with form.blamed("wild.cards"):
        _named_cards(form, "cards", "Single cards", _cards(wild.cards), setter("cards", partial(_written, ())))
    form.heading("Wild as the cards fall")
    with form.blamed("wild.follow"):
        follow = _ranks(wild.follow)
        form.several("follow", "Follow the…", _RANKS, follow, partial(_follow, bench), theme.GOLD)
        if follow:
            form.note("The rank of the next card that a player gets face up is wild too.", beside=True)
    with form.blamed("wild.card", "wild.mates"):
        for key, label in (("card", "A table card’s rank"), ("mates", "Only its three mates")) if table else ():
            form.several(
                key, label, table, shape.listed(getattr(wild, key)), setter(key, shape.one_or_more), theme.GOLD
            )
    with form.blamed("wild"):
        lowest = {None: "No", "table": "On the table", "hole": "In your hand", "hidden": "Of your hidden cards"}
        offered = {key: name for key, name in lowest.items() if table or key != "table"}
        form.choice("lowest", "The lowest rank", offered, wild.lowest, setter("lowest"))
        if wild.lowest:
            form.toggle("ace low", "The ace is lowest", wild.ace_low, setter("ace_low"), "Otherwise the two is")
        if wild.card is not None or wild.lowest == "table":
            note = "That table card alone is wild, and not its rank"
            form.toggle("only one", "Only the one card", wild.only_one, setter("only_one"), note)
        form.heading("At a price")
        form.price("wild fee", "Each wild that you show", wild.fee, setter("fee"))


def _effect(form: Form, key: _Watched, index: int) -> None:
    bench, on_up, at = form.bench, key == "on_up", (key, index)
    each: TriggerKeys = getattr(bench.play, key)[index]

    def change(typing: object = None, /, **values: Any) -> None:
        effects = list(getattr(bench.play, key))
        effects[index : index + 1] = [replace(effects[index], **values)] if values else []
        bench.set(typing, **{key: effects})

    def name(ranks: Sequence[Rank], cards: Sequence[Card]) -> None:
        change(when=_written(ranks, cards) or "any")

    when, ranks, cards = each.when.lower(), _ranks(each.when), _cards(each.when)
    kind = when if when in ("wild", "any") else "7"
    kinds = {"7": "Certain cards", "wild": "A wild card", "any": "Any card"}
    label = "When a player shows" if on_up else "When the table shows"
    form.choice((at, "when"), label, kinds, kind, lambda when: change(when=when) if when != kind else None)
    if kind == "7":
        form.several((at, "ranks"), "Of these ranks", _RANKS, ranks, lambda chosen: name(chosen, cards))
        _named_cards(form, (at, "cards"), "Or these cards", cards, partial(name, ranks))
    if not on_up:
        table, chosen = _table_cards(bench), shape.listed(each.card)

        def place(numbers: list[int]) -> None:
            change(card=None if 0 in numbers and chosen else shape.one_or_more(list(filter(None, numbers))))

        form.several((at, "place"), "At", {0: "Anywhere"} | table, chosen or [0], place)
    effects = {"extra card": "They get a card" if on_up else "All get a card", "fee": "They pay", "levy": "All pay"}
    effects |= {"dead rank": "The rank dies", "redeal": "Redeal"}
    offered = {effect: words for effect, words in effects.items() if on_up or effect != "fee"}
    form.choice(
        (at, "do"), "Then", offered, each.do, lambda do: change(do=do, bets=each.bets if do in ("fee", "levy") else 1)
    )
    if each.do in ("fee", "levy"):
        form.price((at, "bets"), "How much", each.bets, lambda bets: change(bets=bets), least=1)
    form.text((at, "say"), "The table calls it", each.say, 40, lambda say: change(at, say=say), "Lucky seven")
    form.buttons(Action((at, "remove"), "Remove this effect", change), label=" ")


def effects_page(form: Form) -> None:
    bench, play = form.bench, form.bench.play
    up = play.face_up or any(isinstance(s, Show) or (isinstance(s, Deal) and s.up) for s in steps.of(play))
    form.heading("What a card sets off", "a free card, a payment, a dead rank or a redeal")
    watched: tuple[_Watched, ...] = "on_turn", "on_up"
    for key in watched:
        with form.blamed(key):
            for index in range(len(getattr(play, key))):
                form.rule()
                with form.blamed(key, item=index):
                    _effect(form, key, index)

    def add(key: _Watched, possible: object) -> Callable[[], None] | None:
        effects = [*getattr(play, key), TriggerKeys("7", "extra card")]
        return partial(bench.setter(key), effects) if possible and len(effects) <= _MOST_EFFECTS else None

    form.rule()
    form.buttons(
        Action("add on_turn", "+  When a table card is turned", add("on_turn", play.table.strip())),
        Action("add on_up", "+  When a player’s card comes face up", add("on_up", up)),
    )
    if not up:
        form.note("No player has a card face up in this game. Give them one on the Deal or Steps page.")
    if not play.table.strip():
        form.note("This game has no table cards. Lay some on the Table page.")

"""An evening at one table: hand after hand, with the button, the posts, the running deck and the calls."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Self

from msgspec import structs

from game.ai.mind import Mind
from game.cards.card import known
from game.errors import WidowError, whole
from game.evening import calling, posts, program, seating
from game.evening.ahead import EARLY_HANDS, Forecast
from game.evening.feats import feats_in
from game.evening.planning import check_plan
from game.evening.stakes import post_price, stakes_for
from game.evening.state import Call, Chair, EveningState, News, PlayedHand, Player, SavedRules, TablePlan
from game.hand import arguments, setup
from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Seat
from game.hand.stakes import Stakes
from game.rules.model import Rules
from game.rules.plan import cards_needed

_GIVING_UP = ("fold", "out", "pass")


class Evening:
    """`state` is all there is to save. `dealer` is None until the first hand is dealt."""

    def __init__(self, state: EveningState) -> None:
        self.state = state
        self.dealer = Dealer(self.rules, state.setup, state.actions) if state.setup else None

    @classmethod
    def begin(cls, plan: TablePlan) -> Self:
        check_plan(plan)
        key = setup.shuffle_key(plan.seed)
        # In dealer's choice an opponent makes the first call, so that a hand is dealt at once.
        button = seating.draw(key, "button") % (plan.players - plan.dealers_choice)
        state = EveningState(plan=plan, key=key, players=[], button=button, arrivals=0)
        if not plan.watch:
            state.players.append(Player(plan.name, plan.own_stack, None))
        while len(state.players) < plan.players:
            state.players.append(seating.newcomer(state))
        return cls(state)

    @property
    def rules(self) -> Rules:
        return self.state.plan.games[self.state.game].rules

    @property
    def seat(self) -> Seat | None:
        """The person's seat, unless they are watching or sitting this hand out."""
        chairs = self.state.chairs
        return chairs.index(0) if 0 in chairs and not self.state.plan.watch else None

    @property
    def between_hands(self) -> bool:
        return self.dealer is None or self.dealer.actor is None

    @property
    def busted(self) -> bool:
        """Whether the person has lost their last chip, and no fresh stack is coming."""
        return self.between_hands and not (self.state.plan.watch or self._fresh or self.state.players[0].stack)

    @property
    def _fresh(self) -> bool:
        return bool(self.state.plan.program and self.state.plan.program.fresh)

    @property
    def over(self) -> bool:
        """Whether a program has ended, or a freeze-out has, for the person or for everyone."""
        if played := self.state.plan.program:
            broke = self.busted and self.state.rebuys >= played.rebuys
            return broke or (self.between_hands and program.is_done(self.state, played))
        return self.state.plan.freeze_out and (self.busted or any(p.place == 1 for p in self.state.players))

    @property
    def caller(self) -> Chair | None:
        """In dealer's choice, who calls the next hand's game.

        None while a game for posts goes on, or where a bust has kept the button from the player who has just called.
        """
        state = self.state
        if not state.plan.dealers_choice or state.posts:
            return None
        due = self._after(state.button, [chair for chair, player in enumerate(state.players) if not player.place])
        return None if due == state.called_by else due

    def forecasts(self) -> list[Forecast]:
        """The hands that may be dealt soon, the likeliest first."""
        state, caller = self.state, self.caller
        if not state.setup:
            return []
        seats = sum(not player.place for player in state.players)
        later = Forecast.of(state.plan, self.rules, len(state.chairs), EARLY_HANDS)
        soon = [later._replace(early=state.setup.early)]
        if played := state.plan.program:
            games = [state.plan.games[leg.game].rules for leg in played.legs[state.leg + 1 : state.leg + 2]]
            soon += [later] * (played.legs[state.leg].hands > EARLY_HANDS)
            soon += [Forecast.of(state.plan, rules, seats) for rules in games]
        elif caller is not None and state.players[caller].mind:
            called = state.plan.games[self._opponents_call(caller)].rules
            soon += [Forecast.of(state.plan, called, seats, state.dealt.get(called.id, 0)), later]
        else:
            fewer = range(later.seats - 1, 1, -1)[:2] if state.plan.freeze_out or state.posts else ()
            soon += [later._replace(seats=count) for count in (later.seats, *fewer)]
        return list(dict.fromkeys(soon))

    def thought(self) -> Callable[[], str] | None:
        """If an opponent is to act, its decision as work that any thread may do."""
        from game.ai.bot import decide  # here, since the lobby reads a saved table and should not wait for NumPy

        if self.dealer is None or self.dealer.actor is None:
            return None
        mind = self.state.players[self.state.chairs[self.dealer.actor]].mind
        return None if mind is None else partial(decide, mind, self.dealer.view(self.dealer.actor))

    def study(self) -> Callable[[], dict[Chair, Mind]] | None:
        """If the opponents have yet to learn from a finished hand, that as work that any thread may do."""
        from game.ai.bot import learn

        state, dealer = self.state, self.dealer
        if state.studied or dealer is None:
            return None
        minds = {chair: copy(mind) for chair in state.chairs if (mind := state.players[chair].mind)}
        views = {chair: dealer.view(state.chairs.index(chair)) for chair in minds}

        def work() -> dict[Chair, Mind]:
            for chair, mind in minds.items():
                learn(mind, views[chair])
            return minds

        return work

    def take_in(self, minds: dict[Chair, Mind]) -> None:
        """The result of `study`."""
        for chair, mind in minds.items():
            self.state.players[chair].mind = mind
        self.state.studied = True

    def act(self, action: str) -> None:
        if self.dealer is None:
            raise WidowError("No hand has been dealt.")
        self.dealer.act(action)
        self.state.actions.append(self.dealer.actions[-1])
        self._settle(self.dealer)

    def abandon(self) -> None:
        """Plays the hand out with the person folding at the first chance, and paying for nothing until then."""
        while self.dealer and self.dealer.actor is not None:
            thought, choices = self.thought(), self.dealer.legal.choices
            self.act(thought() if thought else next((each for each in choices if each in _GIVING_UP), choices[0]))

    def rebuy(self) -> None:
        if not self.busted or self.over:
            raise WidowError("A rebuy is for a player with no chips, at a table that allows one.")
        self.state.players[0].stack = self.state.plan.own_stack
        self.state.rebuys += 1

    def next_hand(self, call: Call | None = None) -> None:
        """Deals. `call` counts when the person is the caller."""
        if not self.between_hands or self.busted or self.over:
            raise WidowError("The table is not ready for another hand.")
        if study := self.study():
            self.take_in(study())
        state = self.state
        state.news = []
        for player in state.players if self._fresh else ():
            player.stack = state.plan.stack
        self._replace_busted()
        if state.plan.program:
            program.advance(state)
        self._call_game(call)
        state.called_by = self.caller
        stakes = self._stakes()
        if self.rules.posts and not state.posts:
            self._sell_posts(stakes)
        dealt_in = [chair for chair, p in enumerate(state.players) if (p.posts if state.posts else p.stack)]
        state.button = self._next_button(dealt_in, stakes)
        state.chairs = tuple(sorted(dealt_in, key=lambda chair: (chair - state.button - 1) % len(state.players)))
        state.hands += 1
        dealt = state.dealt.get(self.rules.id, 0)
        state.dealt[self.rules.id] = dealt + 1
        state.setup = structs.replace(self._set_up(stakes), early=dealt < EARLY_HANDS)
        state.actions, state.settled, state.post_moves, state.net = [], False, None, 0
        self.dealer = Dealer(self.rules, state.setup)
        self._settle(self.dealer)

    def _after(self, chair: Chair, among: list[Chair]) -> Chair:
        return min(among, key=lambda other: (other - chair - 1) % len(self.state.players))

    def _next_button(self, dealt_in: list[Chair], stakes: Stakes) -> Chair:
        """From one hand with blinds to the next it is the big blind that passes, and the button is placed from it."""
        state = self.state
        if not (stakes.blinds and state.setup and state.setup.stakes.blinds):
            return self._after(state.button, dealt_in)
        big_blind = self._after(state.chairs[setup.big_blind_seat(len(state.chairs))], dealt_in)
        return dealt_in[dealt_in.index(big_blind) - setup.big_blind_seat(len(dealt_in)) - 1]

    def _replace_busted(self) -> None:
        state = self.state
        for chair, player in enumerate(state.players):
            if not player.stack and not state.plan.freeze_out:
                state.players[chair] = seating.newcomer(state)
                state.news.append(News("newcomer", chair, player.name))

    def _call_game(self, call: Call | None) -> None:
        state, caller, before = self.state, self.caller, self.rules
        if caller is None:
            return
        if call is None or state.players[caller].mind:
            state.game = self._opponents_call(caller)
        else:
            games = list(state.plan.games)
            arguments.check_players(call.rules, state.plan.players)
            state.game = whole(call.game, "The game called", 0, len(games) - 1)
            games[state.game] = SavedRules.of(call.rules)
            state.plan = structs.replace(state.plan, games=tuple(games))
        if self.rules != before:
            state.stub = ()
        state.news.append(News("call", caller))

    def _opponents_call(self, caller: Chair) -> int:
        """A game to the caller's taste, other than the one just played."""
        state, mind = self.state, self.state.players[caller].mind
        games = [game.rules for game in state.plan.games]
        fresh = [i for i, rules in enumerate(games) if rules.game != self.rules.game or not state.hands]
        among = fresh or [i for i in range(len(games)) if i != state.game] or [state.game]
        chance = seating.draw(state.key, f"call {state.hands}")
        return among[calling.called(mind.style if mind else "plain", [games[i] for i in among], chance)]

    def _stakes(self) -> Stakes:
        state = self.state
        times = state.plan.program.legs[state.leg].times if state.plan.program else 1
        stakes = stakes_for(state.plan, self.rules, state.hands, times)
        if state.setup and state.setup.stakes.bet < stakes.bet:
            state.news.append(News("stakes-rise"))
        return stakes

    def _sell_posts(self, stakes: Stakes) -> None:
        state, count, price = self.state, self.rules.posts, post_price(stakes)
        state.posts, state.stub = posts.sell(state.players, count, price), ()
        state.news.append(News("posts" if state.posts else "no-posts"))
        for chair, player in enumerate(state.players if state.posts else ()):
            if player.stack and not player.posts:
                state.news.append(News("sits-out", chair))

    def _set_up(self, stakes: Stakes) -> setup.Setup:
        state, rules = self.state, self.rules
        seated = [state.players[chair] for chair in state.chairs]
        running = len(state.stub) >= cards_needed(rules, len(seated))
        if running:
            state.news.append(News("running-deck"))
        else:
            for player in state.players:
                player.gone = ()
        key = f"{state.key} hand {state.hands}"
        return setup.standard(
            self.rules,
            [player.stack for player in seated],
            stakes,
            key,
            [player.name for player in seated],
            state.stub if running else setup.shuffled(rules.deck, key),
            [player.gone for player in seated] if running else (),
        )

    def _worth(self) -> int:
        person, game = self.state.players[0], self.state.posts
        return person.stack + (person.posts * game.price if game else 0)

    def _settle(self, dealer: Dealer) -> None:
        state = self.state
        if dealer.actor is not None or state.settled:
            return
        before = self._worth()
        for seat, chair in enumerate(state.chairs):
            state.players[chair].stack = dealer.state.stacks[seat]
        self._keep_deck(dealer)
        if state.posts:
            main = {state.chairs[seat] for award in dealer.state.awards if award.pot == 0 for seat in award.winners}
            state.post_moves = posts.move(state.posts, state.players, main)
            if state.post_moves.winner is not None:
                state.posts = None
        if state.plan.freeze_out:
            seating.knock_out(state.players, dict(zip(state.chairs, dealer.setup.stacks, strict=True)))
        state.net, state.settled, state.studied = self._worth() - before, True, self._fresh
        self._count_feats(dealer)
        state.tally.watch(dealer, self.seat)
        if self.seat is not None:
            state.tally.count(dealer, self.seat, state.hands, before, self._worth())
        if state.plan.program:
            state.played.append(PlayedHand(state.game, dealer.setup, tuple(dealer.actions), self.seat, state.net))

    def _count_feats(self, dealer: Dealer) -> None:
        state, seat = self.state, self.seat
        feats = set() if seat is None else feats_in(dealer.seen_by(None), seat)
        if seat is not None and state.post_moves and state.post_moves.winner == 0:
            feats.add("posts")
        state.hand_feats = tuple(sorted(feats))
        for feat in state.hand_feats:
            state.feats[feat] = state.feats.get(feat, 0) + 1

    def _keep_deck(self, dealer: Dealer) -> None:
        """A running deck goes on, unless the hand had to shuffle cards back into it."""
        state = self.state
        shuffled = any(isinstance(event, ev.Reshuffled | ev.Cleared) for event in dealer.state.events)
        state.stub = tuple(dealer.deck.stub) if self.rules.running_deck and not shuffled else ()
        for chair, player in enumerate(state.players if state.stub else ()):
            seen_state = dealer.seen_by(state.chairs.index(chair) if chair in state.chairs else setup.ONLOOKER)
            seen = [
                *seen_state.mucked,
                *known(seen_state.table),
                *(card for hole in seen_state.holes for card in known(hole)),
            ]
            player.gone = (*player.gone, *seen)

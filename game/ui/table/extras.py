"""What a live table shows beyond the hand: those not dealt in, and the posts as they move."""

from game.evening.evening import Evening
from game.text.figures import ordinal
from game.ui.table.motion import POST_POT, SLIDE, Place
from game.ui.table.seats import Nameplate
from game.ui.table.stage import Stage
from game.ui.table.view import TableExtras


class PostAnimation:
    """The evening moves the posts the moment a hand ends. This shows it after the pots are paid, in two beats."""

    def __init__(self, evening: Evening, stage: Stage) -> None:
        self._state, self._stage = evening.state, stage
        self.payout = ""  # who took the post pot, once that has been shown
        self.beat = 0  # 1: the losers' posts have moved; 2: the post pot is paid

    @property
    def done(self) -> bool:
        moves = self._state.post_moves
        return moves is None or self.beat == (1 if moves.winner is None else 2)

    def advance(self) -> bool:
        moves, stage = self._state.post_moves, self._stage
        if moves is None or self.done:
            return False
        self.beat += 1
        if self.beat == 2 and moves.winner is not None:
            winner, chips = self._state.players[moves.winner], f"{moves.chips:,}"
            text = f"{winner.name} takes the post pot: {chips}" if winner.mind else f"You take the post pot: {chips}"
            self.payout = text + "."
            stage.slide(moves.chips, POST_POT, Place("bet", moves.winner))
        else:
            text = "Each loser gives up a post" if any(moves.moved) else "Nobody loses a post"
            for chair, count in enumerate(moves.moved):
                for i in range(count):
                    stage.slide(0, Place("stack", chair), POST_POT, i * 0.1)
        stage.log.append(text + ".")
        stage.announce(text, SLIDE + 0.6)
        return True


def extras_of(evening: Evening, show: PostAnimation, own_name: str) -> TableExtras:
    state, moves = evening.state, evening.state.post_moves
    posts = {chair: player.posts for chair, player in enumerate(state.players)}
    pot = state.posts.pot * state.posts.price if state.posts else None
    bonus = {}
    if moves:
        price = state.posts.price if state.posts else moves.chips // (moves.pot + moves.kept)
        pot = (moves.pot - (0 if show.beat else sum(moves.moved))) * price
        if not show.beat:
            posts = {chair: count + moves.moved[chair] for chair, count in posts.items()}
        if moves.winner is not None and show.beat == 2:
            pot, bonus = None, {moves.winner: moves.chips}
        elif moves.winner is not None:
            posts[moves.winner] += moves.kept
    idle = {
        chair: Nameplate(player.name, player.stack, f"{ordinal(player.place)} place" if player.place else "No posts")
        for chair, player in enumerate(state.players)
        if chair not in state.chairs
    }
    return TableExtras(len(state.players), idle, posts, pot, bonus, "" if state.plan.watch else own_name)

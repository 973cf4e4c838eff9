"""The posts as they move at the end of a hand, live or replayed."""

from game.store.record import HandPosts
from game.ui.table.chips import PostPot
from game.ui.table.motion import POST_POT, SLIDE, Place
from game.ui.table.stage import Stage
from game.ui.table.view import TableExtras


class PostAnimation:
    """After the pots are paid, the losers' posts move, and then the post pot may be paid."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._moved = False
        self.payout = ""  # who took the post pot, once that has been shown

    def done(self, posts: HandPosts | None) -> bool:
        return posts is None or bool(self._moved and (posts.winner is None or self.payout))

    def advance(self, posts: HandPosts | None) -> bool:
        """Shows the next move, if there is one and the stage is ready for it."""
        stage = self._stage
        if posts is None or self.done(posts) or stage.busy or not stage.state.over:
            return False
        if self._moved and posts.winner is not None:
            chips, name = _prize(posts), stage.state.names[posts.winner]
            yours = posts.winner == stage.you
            text = f"You take the post pot: {chips:,}" if yours else f"{name} takes the post pot: {chips:,}"
            self.payout = text
            stage.slide(chips, POST_POT, Place("bet", stage.chairs[posts.winner]))
        else:
            self._moved, text = True, "Each loser gives up a post" if any(posts.lost) else "Nobody loses a post"
            for chair, count in zip(stage.chairs, posts.lost, strict=True):
                for i in range(count):
                    stage.slide(0, Place("stack", chair), POST_POT, i * 0.1)
        stage.log.append(f"{text}.")
        stage.announce(text, SLIDE + 0.6)
        return True

    def extras(self, posts: HandPosts | None) -> TableExtras:
        """The posts as they have been shown so far."""
        if posts is None:
            return TableExtras()
        chairs, lost = self._stage.chairs, posts.lost if self._moved else [0] * len(posts.held)
        if self.payout and posts.winner is not None:
            return TableExtras(bonus={chairs[posts.winner]: _prize(posts)})
        held = {chair: posts.held[seat] - lost[seat] for seat, chair in enumerate(chairs)}
        given_up = posts.pot + sum(lost)
        return TableExtras(posts=held, post_pot=PostPot(given_up * posts.price, given_up))


def _prize(posts: HandPosts) -> int:
    """Every post bought, since nobody but the winner has one left."""
    return (posts.pot + sum(posts.held)) * posts.price

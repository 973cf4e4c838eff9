"""Posts: bought at the start of a game of several hands, lost one a hand, and won by the last to hold any."""

from collections.abc import Collection, Sequence

from game.evening.state import Chair, EveningState, Player, PostMoves, Posts
from game.store.record import HandPosts


def sell(players: Sequence[Player], count: int, price: int) -> Posts | None:
    """Sells posts to all who would have a chip left, if at least two would."""
    buyers = [player for player in players if player.stack > count * price]
    if len(buyers) < 2:
        return None
    for player in buyers:
        player.stack -= count * price
        player.posts = count
    return Posts(price)


def move(posts: Posts, players: Sequence[Player], winners: Collection[Chair]) -> PostMoves:
    """After a hand whose main pot these chairs won or tied. Everyone with posts was dealt in."""
    moved = tuple(
        player.posts if not player.stack else min(player.posts, int(chair not in winners))
        for chair, player in enumerate(players)
    )
    for player, count in zip(players, moved, strict=True):
        player.posts -= count
    posts.pot += sum(moved)
    holders = [chair for chair, player in enumerate(players) if player.posts]
    if len(holders) > 1:
        return PostMoves(moved, posts.pot)
    chair = holders[0] if holders else min(winners)
    kept, players[chair].posts = players[chair].posts, 0
    chips = (posts.pot + kept) * posts.price
    players[chair].stack += chips
    return PostMoves(moved, posts.pot, chair, kept, chips)


def of_hand(state: EveningState) -> HandPosts | None:
    """Those of the present hand, by seat."""
    game, moves = state.posts, state.post_moves
    held = tuple(state.players[chair].posts for chair in state.chairs)
    if moves is None:
        return HandPosts(held, game.pot, game.price) if game else None
    lost = tuple(moves.moved[chair] for chair in state.chairs)
    winner = None if moves.winner is None else state.chairs.index(moves.winner)
    held = tuple(count + lost[seat] + moves.kept * (seat == winner) for seat, count in enumerate(held))
    price = game.price if game else moves.chips // (moves.pot + moves.kept)
    return HandPosts(held, moves.pot - sum(lost), price, lost, winner)

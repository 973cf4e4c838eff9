"""A game of several hands: buying posts, losing them, and dealing on from the same deck."""

from msgspec.structs import replace

from game.cards.card import known
from game.hand.setup import shuffled
from game.learn.lesson.model import Beat, Posts, SpentCards
from game.learn.lesson.questions import one_of
from game.learn.lesson.script import Script
from game.learn.lesson.telling import words
from game.rules.plan import cards_needed
from game.text.words import capital, counted, listed, sentences


def sell(script: Script) -> None:
    rules, setup, price = script.rules, script.dealer.setup, words.post_price(script.stakes)
    count, cost, everyone = counted(rules.posts, "post", "posts"), rules.posts * price, tuple(script.state.live)
    lives = "Think of posts as lives: each hand that you don’t win costs you one."
    text = sentences("This game lasts several hands.", words.buying_posts(rules, script.stakes), lives)
    script.ask(
        Beat(title="Buy your posts", text=text),
        one_of(f"{capital(count)} will cost {cost}.", [(f"Buy for {cost}", "")]),
    )
    script.next_hand(replace(setup, stacks=tuple(stack - cost for stack in setup.stacks)))
    script.posts = Posts((rules.posts,) * len(everyone), price)
    text = f"Every stack is {cost} smaller, and the white pegs beside it are the posts. Lost ones go to the post pot."
    script.say(Beat(title="Your posts", text=text, players=everyone))


def move(script: Script) -> None:
    state, posts, price = script.state, script.posts, words.post_price(script.stakes)
    assert posts
    winners = {seat for award in state.awards if award.pot == 0 for seat in award.winners}
    losers = tuple(seat for seat, held in enumerate(posts.held) if held and seat not in winners)
    script.posts = Posts(
        tuple(held - (seat in losers) for seat, held in enumerate(posts.held)), price, posts.lost + len(losers)
    )
    who, lost = listed(map(script.name, losers)), script.posts.lost
    cost = {0: "Nobody loses a post.", 1: f"That costs {who} a post."}.get(
        len(losers), f"That costs {who} a post each."
    )
    more = (
        "Lose them all and you are out. The last player with a post takes the post pot, and is paid back for their own."
    )
    text = sentences(
        cost,
        "Folding would have cost one too." * (not script.brisk and bool(losers)),
        f"The post pot holds {counted(lost, 'post', 'posts')}, worth {lost * price}." * bool(lost),
        more * (script.brisk or not script.rules.running_deck),
    )
    script.say(Beat(title="Posts", text=text, players=losers, twists=("posts",)))


def deal_again(script: Script) -> bool:
    """Begins a second hand from the running deck, unless somebody would have to sit it out."""
    rules, dealer, state = script.rules, script.dealer, script.state
    if not all(state.stacks) or (script.posts and not all(script.posts.held)):
        return False
    seen = {*known(state.table), *state.mucked, *(card for hole in state.holes for card in known(hole))}
    runs_on = len(dealer.deck.stub) >= cards_needed(rules, len(state.stacks))
    deck = dealer.deck.stub if runs_on else shuffled(rules.deck, dealer.setup.key)
    gone = (tuple(sorted(seen)),) * len(state.stacks) * runs_on
    script.brisk = True
    script.next_hand(replace(dealer.setup, stacks=tuple(state.stacks), deck=tuple(deck), gone=gone, redeals=()))
    return True


def spent_cards(script: Script) -> None:
    gone, left = script.state.gone, len(script.dealer.setup.deck)
    if not gone:
        text = "Too few cards were left for another hand, so the whole deck has been shuffled."
        script.say(Beat(title="The next hand", text=text, twists=("running deck",)))
        return
    text = (
        f"The deck is not shuffled. This hand is dealt from the {left} cards left, so the {len(gone)} that you saw, "
        "crossed out here, can’t come again. Remembering them tells you what the others can’t hold."
    )
    script.say(Beat(title="The same deck", text=text, exhibit=SpentCards(frozenset(gone)), twists=("running deck",)))
    text = "Here are your new cards. This time the betting will look after itself."
    script.say(Beat(title="The second hand", text=text, cards=script.hand.hole))

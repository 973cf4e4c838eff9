"""Adding, naming and removing a game's variations."""

from collections.abc import Collection
from itertools import chain, count

from game.errors import WidowError
from game.rules.format.ids import slug
from game.workshop.design import Design

MOST = 8
_LONGEST_ID = 36


def _free_id(name: str, others: Collection[str]) -> str:
    stem, taken = slug(slug(name)[:_LONGEST_ID]) or "variation", set(map(slug, others))
    return next(each for each in chain([stem], (f"{stem}-{n}" for n in count(2))) if each not in taken)


def added(design: Design) -> Design:
    """With a new one last, which changes nothing yet."""
    if len(design.variations) >= MOST:
        raise WidowError(f"A game has at most {MOST} variations.")
    ident = _free_id("variation", design.variations)
    return design.with_keys(variations=design.about.variations | {ident: {}})


def _followed(design: Design, old: str, new: str) -> Design:
    """The variation under a `new` id, in its place and wherever another names it. With "", it is gone."""
    for ident, keys in design.variations.items():
        for key, names in (("needs", keys.needs), ("excludes", keys.excludes)):
            if slug(old) in map(slug, names):
                kept = [new if slug(name) == slug(old) else name for name in names]
                design = design.with_keys(ident, **{key: list(filter(None, kept))})
    written = design.about.variations
    return design.with_keys(variations={new if i == old else i: keys for i, keys in written.items() if new or i != old})


def removed(design: Design, variation: str) -> Design:
    return _followed(design, variation, "")


def named(design: Design, variation: str, name: str, *, keep_id: bool) -> Design:
    """A saved variation should keep its id, which lists and commands may use."""
    design = design.with_keys(variation, name=name.strip())
    others = [each for each in design.variations if each != variation]
    return design if keep_id else _followed(design, variation, _free_id(name, others))

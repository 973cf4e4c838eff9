"""A game's rules on one page, with its picture, to print for a real table. It is HTML that needs no other file."""

from collections.abc import Collection, Iterator
from html import escape
from itertools import count
from math import sqrt
from pathlib import Path

from game import paths
from game.cards.card import Card, rank_of, suit_of
from game.errors import WidowError
from game.learn.rulebook import page
from game.learn.rulebook.ladders import ladders
from game.learn.rulebook.sketch import sketch
from game.rules.model import Rules
from game.rules.steps import Position
from game.store.disk import cause, write_whole
from game.text.cards import rank_index
from game.text.words import capital
from game.workshop.names import file_stem

_WIDTH, _HEIGHT, _GAP = 50, 70, 14  # of a card in a picture
_USUAL, _ROOM = 11.5, 2_500  # points, and about how many characters fit the page at that size
_LARGEST = 13
_STYLE = """
@page { margin: 12mm }
body { font: SIZEpt/1.3 "Source Sans Pro", "Segoe UI", Helvetica, Arial, sans-serif; color: #111; background: #fff;
  width: 184mm; margin: 0 auto; overflow-wrap: anywhere }
h1 { font-size: 22pt; line-height: 1.1; margin: 0 } h2 { font-size: 1.08em; margin: 0 0 .15em; color: #14604a }
header { border-bottom: 1.5pt solid #14604a; padding-bottom: 2mm } p { margin: 0 }
figure { margin: 0; display: inline-block; text-align: center; vertical-align: bottom; font-size: .85em }
.pictures { text-align: center; margin: 3mm 0 } .pictures figure { margin: 1mm 2.5mm }
.pictures .line { width: 21mm; margin: 1mm } .line svg { width: 100%; height: 13mm }
.lines .line { vertical-align: top } .lines { font-size: min(1em, 11pt) }
main { columns: 2; column-gap: 7mm } section { margin-bottom: .6em }
h2 { break-after: avoid } table { break-inside: avoid }
.steps span { display: inline-block; border: .6pt solid #777; border-radius: .7em; padding: 0 .45em; margin: .1em 0 }
td { padding: 0 .7em 0 0; vertical-align: top } td + td { white-space: nowrap } table { border-spacing: 0 }
.red { color: #b3261e } @media screen { body { margin: 12mm auto } }
"""


def _card(x: float, y: float, fill: str, mark: str = "", ink: str = "#111", *, star: bool = False) -> str:
    size = 22 if len(mark) <= 3 else 13
    text = f'<text x="{x + _WIDTH / 2}" y="{{}}" font-size="{{}}" text-anchor="middle" fill="{ink}">'
    return (
        f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="{fill}" stroke="#111"/>'
        + f"{text.format(y + _HEIGHT / 2 + size / 3, size)}{escape(mark)}</text>" * bool(mark)
        + f"{text.format(y + _HEIGHT - 7, 12)}wild</text>" * star
    )


def _svg(shapes: str, width: float, height: float, millimetres: float = 0) -> str:
    size = f' width="{(width + 8) * millimetres:.1f}mm" height="{(height + 8) * millimetres:.1f}mm"' * bool(millimetres)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 {width + 8} {height + 8}"{size}>{shapes}</svg>'


def _table(rules: Rules, lit: Collection[Position] | None = None) -> str:
    """With `lit`, a small diagram of those cards."""
    picture, wild = rules.picture, sketch(rules).wild
    corners = [(column * (_WIDTH + _GAP), row * (_HEIGHT + _GAP)) for column, row in picture.cells]
    width, height = picture.columns * (_WIDTH + _GAP) - _GAP, picture.rows * (_HEIGHT + _GAP) - _GAP
    if lit is not None:
        return _svg("".join(_card(*at, "#222" if i in lit else "#fff") for i, at in enumerate(corners)), width, height)
    paths = (
        " ".join(f"{corners[i][0] + _WIDTH / 2},{corners[i][1] + _HEIGHT / 2}" for i in each)
        for each in picture.strokes
    )
    shapes = "".join(f'<polyline points="{each}" fill="none" stroke="#9bbdb1" stroke-width="12"/>' for each in paths)
    for i, at in enumerate(corners):
        shapes += _card(*at, "#f9dc8f" if i in wild else "#fff", picture.labels[i], star=i in wild)
    return _svg(shapes, width, height, min(0.22, 42 / height, 90 / width))


def _own(rules: Rules) -> str:
    own, step = sketch(rules).own, _WIDTH + 6
    rise = 16 * any(card.up for card in own)
    shapes = "".join(
        _card(i * step, rise * (not card.up), "#fff" if card.up else "#d5e4de", "up" if card.up else "")
        for i, card in enumerate(own)
    )
    width = len(own) * step - 6
    return _svg(shapes, width, _HEIGHT + rise, min(0.22, (75 if rules.table else 170) / width))


def _pictures(rules: Rules) -> Iterator[str]:
    yield f"<figure>{_own(rules)}<figcaption>Each player</figcaption></figure>"
    if rules.table:
        yield f"<figure>{_table(rules)}<figcaption>The table</figcaption></figure>"
    lines = "".join(
        f'<figure class="line">{_table(rules, line)}<figcaption>{escape(capital(name))}</figcaption></figure>'
        for line, name in zip(rules.lines, rules.line_names, strict=True)
    )
    yield f'<div class="lines">{lines}</div>' if len(rules.lines) > 2 else lines


def _face(card: Card, wild: Card | None) -> str:
    if card == wild:
        return "wild"
    face = rank_index(rank_of(card)) + "♣♦♥♠"[suit_of(card)]
    return f'<span class="red">{face}</span>' if suit_of(card) in (1, 2) else face


def _sections(rules: Rules) -> Iterator[tuple[str, str, int]]:
    """Each one's title, its HTML, and about how many characters' room it takes."""
    for section in page.sections(rules):
        lines = rules.rulings if section.topic == "rulings" else section.lines
        if section.topic == "play":
            steps = " ".join(f"<span>{i}. {escape(line)}</span>" for i, line in enumerate(lines, 1))
            yield section.title, f'<p class="steps">{steps}</p>', sum(int(1.5 * len(line)) + 14 for line in lines)
        elif section.topic == "variations":
            each = (f"<p><strong>{escape(one.name)}.</strong> {escape(one.about)}</p>" for one in rules.chosen)
            yield section.title, "".join(each), sum(len(line) + 25 for line in lines)
        elif lines and section.topic != "tip":
            yield section.title, f"<p>{escape(' '.join(lines))}</p>", sum(map(len, lines))
    for ladder in ladders(rules):
        names = [
            (each.name if len({rung.name for rung in ladder.rungs}) == len(ladder.rungs) else each.meaning)
            for each in ladder.rungs
        ]
        rows = (
            f"<tr><td>{escape(name)}</td><td>{' '.join(_face(card, rung.wild) for card in rung.cards)}</td></tr>"
            for name, rung in zip(names, ladder.rungs, strict=True)
        )
        yield ladder.title, f"<table>{''.join(rows)}</table>", 50 * len(ladder.rungs)


def as_html(rules: Rules) -> str:
    """The more there is to say, the smaller the type, so that it stays on one page."""
    sections = list(_sections(rules))
    room = _ROOM * (1 - 0.14 * -(-len(rules.lines) // 7) * (len(rules.lines) > 2))
    size = min(_LARGEST, _USUAL * sqrt(room / sum(length + 100 for _, _, length in sections)))
    body = "\n".join(f"<section><h2>{escape(title)}</h2>{text}</section>" for title, text, _ in sections)
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{escape(rules.title)}</title>\n'
        f"<style>{_STYLE.replace('SIZE', f'{size:.1f}')}</style></head><body>\n"
        f"<header><h1>{escape(rules.name)}</h1><p>{escape(rules.pitch)}</p></header>\n"
        f'<div class="pictures">{"".join(_pictures(rules))}</div>\n<main>{body}</main></body></html>\n'
    )


def save_card(rules: Rules) -> Path:
    """It never overwrites a file that says something else. Raises WidowError."""
    text, stem = as_html(rules), file_stem(rules.title)
    files = (paths.cards_folder() / f"{stem}{f'-{n}' * (n > 1)}.html" for n in count(1))
    try:
        file = next(each for each in files if not each.exists() or each.read_text("utf-8", "replace") == text)
        write_whole(file, text)
    except OSError as error:
        raise WidowError(f"The rules card can’t be saved in {paths.cards_folder()} ({cause(error)}).") from None
    return file

"""`widow leaks`: the mistakes that cost most, once every hand is priced."""

import argparse
import json
import sys
from contextlib import closing

from tqdm import tqdm

from game.cli.repair import RepairBar
from game.errors import WidowError
from game.evening import pricer
from game.learn.leaks import trend, words
from game.rules.format import loader
from game.store import leaks, prices, stats
from game.store.database import Database
from game.text.figures import tallied
from game.text.words import capital

_LISTED = 8
_WORST = 3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME", nargs="?", help="only this game, and only its hands with any variations that are named"
    )
    parser.add_argument("--json", action="store_true", help="print every leak as JSON, the costliest first")


def run(args: argparse.Namespace) -> int:
    with closing(RepairBar()) as repair, closing(Database(repairing=repair.show)) as database:
        game, variations = (None, []) if args.game is None else _game(database, args.game)
        _price(database, game)
        report, backlog = leaks.report(database, game, variations), prices.backlog(database, game)
        if args.json:
            print(json.dumps([_as_json(leak) for leak in report.leaks]))
        else:
            _print(database, report, backlog, None if variations else leaks.verdict(database, game))
        if backlog.unreadable:
            database.missed(words.passed_over(backlog.unreadable))
        for notice in database.notices:
            print(f"widow: {notice}", file=sys.stderr)
        return int(database.incomplete or not database.saving)


def _game(database: Database, name: str) -> tuple[str, list[str]]:
    """Its lasting id, and its variations. A game whose file has gone is still known by its id."""
    try:
        rules = loader.load(name)
    except WidowError:
        if any(each.game == name for each in stats.by_game(database)):
            return name, []
        raise
    return loader.lasting_id(rules), rules.id.split("+")[1:]


def _price(database: Database, game: str | None) -> None:
    """Each hand is stored as it is priced, so that a run which is stopped loses nothing."""
    waiting, hand = prices.backlog(database, game).waiting, prices.next_unpriced(database, game=game)
    with tqdm(desc="Pricing", total=waiting, unit="hand", delay=1, leave=False, disable=None) as bar:
        while hand is not None:
            try:
                found = pricer.price(pricer.Job.of(database, hand))
            except WidowError as error:
                found = None
                database.missed(str(error))
            if not database.write(prices.storing(hand, found)):
                return
            bar.update()
            hand = prices.next_unpriced(database, game=game, before=hand)


def _as_json(leak: leaks.Leak) -> dict[str, object]:
    figures = {"count": leak.count, "big_bets": round(leak.big_bets, 4)}
    return {"kind": leak.kind, "game": leak.game, "round": leak.round} | figures


def _print(database: Database, report: leaks.Report, backlog: prices.Backlog, verdict: trend.Verdict | None) -> None:
    total = report.total
    if not total.decisions:
        print("No decision has been priced." if backlog.hands else "No hands have been played yet.")
        return
    for place, leak in enumerate(report.leaks[:_LISTED], 1):
        says = words.sentence(leak.kind, leak.round, leaks.rules_of(database, leak), leak.game, last=leak.last)
        hands = ", ".join(dict.fromkeys(f"#{each.hand}" for each in leaks.worst(database, leak, _WORST)))
        print(f"{place}. {says}: {words.cost(leak.big_bets)}.")
        print(f"   {capital(words.evidence(leak.count, leak.chances))}. Worst in the history: {hands}.")
    decisions = tallied(total.decisions, "decision", "decisions")
    if not report.leaks:
        print(f"The coach finds no leak in {decisions}.")
    else:
        more = f" --json lists all {len(report.leaks):,} leaks." * (len(report.leaks) > _LISTED)
        each = trend.big_bets(total.per_hundred)
        print(f"\nMistakes cost {words.cost(total.big_bets)} in {decisions}, or {each} in a hundred.{more}")
    if verdict:
        print(f"{verdict.headline}. {verdict.detail}")

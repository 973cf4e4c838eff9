"""A PHH hand as our dealer played it, beside the result that its file gives."""

from dataclasses import dataclass
from fractions import Fraction

from game.hand.state import HandState
from game.store.phh.fields import MAX_DECIMALS
from game.store.record import Record


@dataclass(frozen=True, slots=True)
class Imported:
    """Amounts are in chips, by seat. A third of a chip can only be matched to the chip."""

    record: Record
    scale: int  # chips on our table for each unit in the file
    state: HandState  # where the file's actions end
    expected: tuple[Fraction | None, ...] | None  # the file's finishing stacks; None for one it doesn't know
    winnings: tuple[Fraction, ...] | None  # what the file says was collected, after any rake

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self.state.stacks)

    @property
    def won(self) -> list[int]:
        won = [0] * len(self.stacks)
        for seat, chips in (share for award in self.state.awards for share in award.shares):
            won[seat] += chips
        return won

    @property
    def rake(self) -> list[Fraction]:
        """What each seat went without, if the file pays just our winners and they get less than the pot. Else empty."""
        pairs = list(zip(self.won, self.winnings or (), strict=False))
        short = [ours - theirs for ours, theirs in pairs]
        same_winners = all(bool(ours) == bool(theirs) for ours, theirs in pairs)
        return short if same_winners and sum(short) >= 1 and min(short) >= -1 else []

    def differences(self) -> list[str]:
        """A sentence for each finishing stack that is not ours. They may be from before the rake, or after it."""
        before = self._compare(self.stacks)
        if before and (rake := self.rake):
            return self._compare([stack - chips for stack, chips in zip(self.stacks, rake, strict=True)])
        return before

    def _compare(self, stacks: tuple[int, ...] | list[Fraction]) -> list[str]:
        return [
            f"p{seat + 1} ends with {self.units(stacks[seat])}, and the file says {self.units(theirs)}."
            for seat, theirs in enumerate(self.expected or ())
            if theirs is not None and abs(stacks[seat] - theirs) >= 1
        ]

    def units(self, chips: Fraction | int) -> str:
        """Chips as the file would write them."""
        return f"{float(chips / self.scale):,.{MAX_DECIMALS}f}".rstrip("0").rstrip(".")

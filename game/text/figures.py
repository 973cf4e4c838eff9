"""Counts, places, chips and shares, in figures."""


def tallied(count: int, one: str, many: str) -> str:
    """Such as "1 hand" or "1,200 hands"."""
    return f"{count:,} {one if count == 1 else many}"


def ordinal(place: int) -> str:
    return f"{place}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "−") if chips else "0"


def net_over(net: int, hands: int, rebuys: int) -> str:
    result = f"{signed(net)} over {tallied(hands, 'hand', 'hands')}"
    return f"{result}, with {tallied(rebuys, 'rebuy', 'rebuys')}" if rebuys else result


def percent(share: float, *, exact: bool = False) -> str:
    """A sampled figure is never a certainty, so only an `exact` one may be shown as 0% or 100%."""
    if exact and share in (0, 1):
        return f"{share:.0%}"
    return "<1%" if share <= 0.005 else ">99%" if share >= 0.995 else f"{share:.0%}"


def spoken_percent(share: float) -> str:
    """As `percent`, to stand in a sentence."""
    return "under 1%" if share <= 0.005 else "over 99%" if share >= 0.995 else percent(share)

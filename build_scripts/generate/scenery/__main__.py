from game.paths import ASSETS

from . import places, rooms, town


def _write(name: str, size: tuple[int, int], shapes: str) -> None:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">\n{shapes}\n</svg>\n'
    (ASSETS / "art" / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")


for room in rooms.ROOMS:
    _write(f"rooms/{room.__name__}", rooms.SIZE, "\n".join(room()))
for place in places.PLACES:
    _write(f"places/{place.__name__}", places.SIZE, "\n".join(place()))
_write("town", town.SIZE, "\n".join(town.town()))

"""Seeded corruptions of good input. WIDOW_FUZZ=50 makes every run fifty times as long."""

import os
import random
import re
import traceback

from game.errors import WidowError

LENGTH = int(os.environ.get("WIDOW_FUZZ", "1"))
VALUES = [
    *("0", "1", "2", "-1", "5", "11", "52", "0.5", "1e400", "1e-400", "nan", "inf", "-inf", "9" * 30, "9" * 5000),
    *("true", "null", "[]", "[[]]", "[1, 2]", "[[1, 1]]", "{}", "{a = 1}", '""', '"1"', '"??"', "1979-05-27"),
    *('"\\u0000"', '"\\ud800"', '"{0}%s"', "[" * 2000),
]
SCRAPS = [*"\0\n\t \"'#,.-+=?[]{}\\/♥️İß²٣１\u202e\ufeff\U0001f0a1", "10", "As", "??", "p1", "sm", "turn 9", "../"]
TOKEN = re.compile(r'"[^"\n]*"|[\w.]+')


def corrupted(text, rng, others):
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        tokens = list(TOKEN.finditer(text))
        at = rng.randint(0, len(text))
        start, end = rng.choice(tokens).span() if tokens else (at, at)
        lines, donor = text.split("\n"), rng.choice(others)
        match rng.randrange(8):
            case 0 | 1:
                text = text[:start] + rng.choice(VALUES) + text[end:]
            case 2:
                text = text[:start] + rng.choice(TOKEN.findall(donor) or [""]) + text[end:]
            case 3:
                text = text[:at] + rng.choice(SCRAPS) + text[at + rng.randint(0, 2) :]
            case 4:
                text = re.sub(r"\d", lambda digit: str(rng.randrange(10)) if rng.random() < 0.05 else digit[0], text)
            case 5:
                lines.insert(rng.randint(0, len(lines)), rng.choice(donor.split("\n")))
                text = "\n".join(lines)
            case 6:
                del lines[rng.randrange(len(lines))]
                text = "\n".join(lines)
            case _:
                text = text[:start] + text[start:end].swapcase() * rng.randint(0, 2) + text[end:]
    return text


def fuzz(reader, samples, count):
    """The reader must take some of the corruptions and refuse some, or the test has missed its mark."""
    rng, taken, faults = random.Random(0), 0, {}
    for _ in range(count * LENGTH):
        text = corrupted(rng.choice(samples), rng, samples)
        try:
            reader(text)
            taken += 1
        except WidowError as error:
            assert 0 < len(str(error)) < 1000, text
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            faults.setdefault(f"{place.filename}:{place.lineno}", f"{traceback.format_exc(-3)}from {text[:3000]!r}")
    assert not faults, "\n\n".join(faults.values())
    assert 0.02 < taken / (count * LENGTH) < 0.98


def saved(path, text):
    """As an editor might save it, now and then with a byte gone wrong."""
    rng = random.Random(len(text))
    data = bytearray(text.encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]), "surrogatepass"))
    if data and rng.random() < 0.05:
        data[rng.randrange(len(data))] = rng.randrange(256)
    path.write_bytes(data)
    return path

"""Which characters a name may hold, and what to say of one that only looks like another."""

import re
import unicodedata

CURLY_QUOTES = dict.fromkeys("“”„‟«»″", '"') | dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u00b4", "'")

# The zero-width non-joiner and joiner, and the tags that spell a flag.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Emoji count whether or not this Python's Unicode tables have heard of them.
_EMOJI = re.compile("[\U0001f000-\U0001faff]")


def printable(char: str) -> bool:
    """Like `str.isprintable`, with every width of space and the joiners that emoji and some scripts need."""
    return char.isprintable() or unicodedata.category(char) == "Zs" or bool(_JOINERS.match(char) or _EMOJI.match(char))


def is_name(text: str) -> bool:
    """One line with something to see in it, and nothing that would reorder or break the text around it."""
    return all(map(printable, text)) and bool(_JOINERS.sub("", text).strip())


def described(char: str) -> str:
    """A character that may stand only inside quotes, named, with what to type in its place."""
    code, kind = f"U+{ord(char):04X}", unicodedata.category(char)
    if char in CURLY_QUOTES:
        return f"a curly quote, {char} ({code}). Type a straight one, {CURLY_QUOTES[char]}, in its place."
    name = f"{code} ({unicodedata.name(char, 'unnamed').lower()})"
    if kind == "Zs":
        return f"the character {name}. Type a plain space in its place."
    if not char.isprintable():
        return f"the invisible character {name}. Delete it."
    plain = "-" if kind == "Pd" or char == "−" else unicodedata.normalize("NFKC", char)
    if plain.isascii():
        return f"the character {char}, {name}. Type a plain {plain} in its place."
    return f"the character {char}, {name}, which can stand only inside quotes."

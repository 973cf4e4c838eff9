import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import WidowError, files
from game.characters import is_name
from game.errors import quoted
from game.store import settings as player
from game.store.phh import reading

MEGA = 1 << 20
FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("start", "unit", "times"),
    [
        ('name = "', '\\"', MEGA // 4),
        ('name = """', '\\"""', MEGA // 8),
        ("name = '''", "'' ", MEGA // 4),
        ("x", "." + " " * 1_000, 7),
        ("x", ".a", MEGA // 2),
        ('x = """a""""\n', '"a".', MEGA // 4),
        ("x = ", "[", MEGA),
        ("x = 0x", "f", MEGA),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_made_to_be_slow_is_refused(start, unit, times):
    """A reader that is not linear would take hours over any of these."""
    with pytest.raises(WidowError):
        files.parse_toml(start + unit * times)


@settings(max_examples=300, derandomize=True)
@given(
    st.sampled_from(['"', "'", '"""', "'''"]),
    st.lists(st.sampled_from(['"', "'", "\\", "\n", "#", "[" * 9, "." * 9, "“"]), max_size=6),
)
def test_what_is_inside_a_string_is_never_taken_for_nesting_or_a_look_alike(quote, pieces):
    text = f"a = {quote}{''.join(pieces)}{quote}\n"
    try:
        expected = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return
    assert (files.parse_toml(text), files.look_alike(text)) == (expected, "")
    with pytest.raises(WidowError, match="nested deeper"):
        files.parse_toml(text + "b" + ".b" * 9 + " = 1")


@pytest.mark.parametrize("read", [files.parse_toml, reading.parse])
@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("b = “Mine”", r'a curly quote, “ \(U\+201C\)\. Type a straight one, "'),
        ('b = "Dianna’s”', r"a curly quote, ” \(U\+201D\)"),
        ('b = ["bet”, "turn 1"]', r"a curly quote, ” \(U\+201D\)"),
        ("b = \u2018Mine’", r"a curly quote, \u2018 .* straight one, '"),
        ("b =\xa02", r"the character U\+00A0 \(no-break space\)\. Type a plain space"),
        ("\u200bb = 2", r"the invisible character U\+200B \(zero width space\)"),
        ("b \uff1d 2", r".*fullwidth equals sign\)\. Type a plain ="),
        ("b = −2", r".*minus sign\)\. Type a plain -"),
        ("[variations.पोकर]", r".*only inside quotes"),
    ],
)
def test_a_look_alike_is_named_with_its_line(read, line, named):
    with pytest.raises(WidowError, match=f"^line 3 has {named}"):
        read(f'# “fine”\na = "“fine”\xa0too"\n{line}\n')


def test_a_look_alike_in_the_settings_is_named_too():
    with pytest.raises(WidowError, match=r"line 2 has a curly quote, “"):
        player.parse('{"name": "Zoë’s",\n“speed”: 2}')


def test_another_mistake_is_not_blamed_on_a_curly_quote_in_a_text():
    with pytest.raises(WidowError, match="not valid TOML"):
        files.parse_toml('a = "Dianna’s “game”" x')


@pytest.mark.parametrize("name", [FAMILY, SCOTLAND, "\U0001fa77", "山田\u3000太郎", "می\u200cروم", "♠\ufe0f♥"])
def test_a_name_may_hold_joiners_and_wide_spaces(name):
    assert is_name(name)
    assert (player.checked("name", name), quoted(name)) == (name, f'"{name}"')


@pytest.mark.parametrize("name", ["", "\u3000\u200d", "a\nb", "a\x1bb", "a\u202eb", "a\u2066b", "a\u2028b", "\ud800"])
def test_a_name_is_visible_and_has_no_control_character(name):
    assert not is_name(name)
    with pytest.raises(WidowError, match="must be text"):
        player.checked("name", name)

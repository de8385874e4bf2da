import json
from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oichokabu.wire.codes import ALPHABET, parse_code
from oichokabu.wire.commands import ClientFrame, parse_frame
from oichokabu.wire.errors import Refusal
from oichokabu.wire.text import clean_chat, clean_name, readable_characters

FAMILY = "👨‍👩‍👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "typed",
    [
        "ABCD0F1H",
        "ａｂｃｄ－０ｆ１ｈ",
        "abcdー0f1h",
        " abcd 0f1h\n",
        "ABCDOFIH",
        "abcd-oflh",
        "https://example.org/kabu/r/ABCD0F1H。",
        "http://192.168.0.2:8000/r/ABCD0F1H/?utm_source=x#top",
        "「example.org/r/abcd0f1h」",
        "ABCD0F1H?utm_source=x",
    ],
)
def test_a_code_is_found_in_what_people_type(typed):
    assert parse_code(typed) == "ABCD0F1H"


@pytest.mark.parametrize("typed", ["", "ABCD0F1", "ABCD0F1HH", "ABCD0F1U", "{1}:room", "/r/"])
def test_other_text_is_no_code(typed):
    assert parse_code(typed) is None


@given(st.text() | st.text(ALPHABET + "ouｏ /r?-", min_size=8, max_size=16))
def test_any_text_gives_a_well_formed_code_or_none(text):
    code = parse_code(text)
    assert code is None or (set(code) <= set(ALPHABET) and parse_code(code) == code)


@pytest.mark.parametrize(
    "name",
    ["山田　太郎", FAMILY * 20, SCOTLAND, "<b>x</b>", "ﾊﾅｺ", "محمد", "葛\U000e0100城", "x" * 20],
)
def test_a_real_name_stays_as_typed(name):
    assert clean_name(name) == name


def test_control_characters_and_outer_spaces_are_dropped():
    assert clean_name("　\u202eAi\x00\x1bko\u2066\n ") == "Aiko"
    assert clean_chat("one\ntwo") == "one two"
    assert len(clean_name("x" + "\u0301" * 500)) == 12


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *[(blank, "name_empty") for blank in ("", " 　", "\u202e", "\u3164", "\u200d", "\u2800")],
        ("\U0001d159\u034f", "name_empty"),
        ("x" * 21, "name_too_long"),
        (FAMILY * 21, "name_too_long"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(Refusal) as caught:
        clean_name(name)
    assert caught.value.reason == reason


@given(st.text())
def test_any_name_is_refused_or_clean(text):
    with suppress(Refusal):
        name = clean_name(text)
        assert 1 <= len(readable_characters(name)) <= 20
        assert not set(name) & set("\x00\n\r\x1b\x7f\x9b\u202e\u2028")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)


@st.composite
def near_frames(draw):
    shape = draw(st.sampled_from(get_args(ClientFrame)))
    fields = draw(
        st.fixed_dictionaries(
            {}, optional=dict.fromkeys(sorted({*shape.model_fields} - {"type"}), VALUES)
        )
    )
    return json.dumps({"type": shape.model_fields["type"].default, **fields})


@given(near_frames() | st.text() | VALUES.map(json.dumps))
def test_any_frame_is_a_command_or_a_bad_message(text):
    try:
        assert isinstance(parse_frame(text), ClientFrame)
    except Refusal as refusal:
        assert refusal.code == "bad_message"

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oichokabu.feedback.text import Refused, clean_comment, clean_nickname, clean_report
from oichokabu.feedback.words import WordList

WORDS = WordList.load(None)

# The cases of each kind are separated by bars and line breaks.
REFUSED = {
    "url": """
        https://example.com/a|ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ|ttp://example
        見てexample.comです|EXAMPLE.COM|example.co.jp|www.example.museum|example . com
        example. com|example。com|example dot com|example(dot)net|example[.]org
        exampleドットコム|example どっと jp|exampleﾄﾞｯﾄcom|e x a m p l e . c o m
        exam\u200dple.c\u200dom|youtu.be/abc|discord.gg/abc|visit example.shop now|192.168.0.1
        10.0.0.1:8000|日本語.jp|look at example.com|exampleドットネット
        Twitch.TV/foo|casino.win|Example.Com|CASINO.WIN|t.me/x|bit.ly/abc|遊ぶならcasino.betへ
        Visit Casino.Win now|casino.WIN""",
    "email": """
        taro@example.com|ｔａｒｏ＠ｅｘａｍｐｌｅ．ｊｐ|taro @ example . com
        taro@example.museum|taro at example dot com|taro(at)example.com
        taroアットexampleドットコム|連絡はtaro@gmailまで""",
    "phone": """
        090-1234-5678|09012345678|０９０－１２３４－５６７８|090ー1234ー5678|090 1234 5678
        0 9 0 1 2 3 4 5 6 7 8|〇九〇一二三四五六七八|零九零の一二三四の五六七八|03-1234-5678
        (03) 1234-5678|03(1234)5678|0120-123-456|+81 90 1234 5678|+81-90-1234-5678
        電話は0312345678へ|(202) 555-0143|202.555.0143|2025550143|07911 123456|⓪⑨⓪①②③④⑤⑥⑦⑧
        tel.090.1234.5678|138 0013 8000|06 12 34 56 78|020 7946 0958|+33 6 12 34 56 78""",
    "abusive": """
        fuck|FUCKING game|ｆｕｃｋ|f u c k|f.u.c.k|fuuuck|f*ck|fück|sh1t|you ass!|idiots
        これはshitだ|motherfucker|kill yourself|ばか|バカ|ﾊﾞｶ|ハ゛カ|バか|バ カ|ば・か
        バ\u200dカ|ばーーか|バカー|馬鹿|おまえはばかだ|お前バカだろ|ばかやろう|バカヤロー
        このばか|ばかじゃないの|バカアホ|ばかばか|オマエバカ|死ね|しね|シネ|ｼﾈ|し　ね
        お前しねよ|まじでしね|作者しねぇ|カス野郎|お前ガイジ|ｱﾎ|あほか|ころすぞ|キモい|きもいんだよ
        ｷﾓｲ|うざいです|クソ野郎|ばかりで飽きた。ばか|バカンス行けバカ""",
}
INNOCENT = """
    good game.AI is strong|Great.Co-op next|CPU。コムギ|クズ札ばかり
    class|Scunthorpe|I assume you pass|assassin|shiitake|Dickens|oxymoron|retardant|he's hit 9
    as I said|it was so good|ばかり|負けてばかりです|ばっかり|バカンス|ﾊﾞｶﾝｽ|ばかんす
    バカラに似てる|シネマ|しねま|カスタム|かすたむ|フォーカス|サーカス|カスケード|アホウドリ
    バーカウンター|スタバかな|楽しいしね|無料だしね|もう少しね|運試しね|勝てばかなり嬉しい
    引けばかてる|まあほんとに|あ、ほかにも|じゃあほかの|札を動かす|経験を活かす|CPUを負かす
    かすかな望み|花札のカス札|ペースをくずす|今のところすごい|点を相殺する|みんな必死ね
    バカ勝ちした|ききちがい|おはなしね|ときもいい|いちまんこえた|パチンコみたい|30-28-25-37
    30 28 25 37 0 12|0-10-20-30-40-50|+30 -28 +25 -37 +120 -100|+30-28-25-37-12|100-120-95-85
    120 100 1000点|2026-12-25|2026/12/25 10:30|01-02-2026 10:30|二〇二六年十二月二十五日
    20261225|1.0.0|v1.2.3.4|Chrome 131.0.6778.85|0 1 2 3 4 5 6 7 8 9|0123456789|八九三
    1000000000点|勝率0.0512345678|good.I like it|fun.it is quick|がちんこ勝負|真剣がちんこ対決
    I won. Net gain: 30|e.g. this|Node.js|wait...what|win/lose|thanks @taro. good game
    I was at home.so fun|面白いwww|www.楽しい|the dot com bubble|ドット絵がいい
    CPU。ネット対戦も楽しい|あっという間|nice.gg|<b>bold</b>|👨‍👩‍👧
    CPUがいじわる|花札のカスが見分けにくい|クズ手でも勝てた|Great, JP version is nice
    Good game. Com is too strong|good game. com is too strong|CPU。COMが強い|親がいじめてくる
    3 0 2 8 2 5 3 7 1 2|30 28 25 37 12|README.md"""


def cases(block):
    return [case for line in block.strip().splitlines() for case in line.strip().split("|")]


def verdict(text, words=WORDS):
    try:
        clean_comment(text, words)
    except Refused as refusal:
        return refusal.reason
    return None


@pytest.mark.parametrize("reason", REFUSED)
def test_a_comment_is_refused_with_its_reason_however_it_is_spelled(reason):
    verdicts = {text: verdict(text) for text in cases(REFUSED[reason])}
    assert {text: found for text, found in verdicts.items() if found != reason} == {}


def test_innocent_text_passes_unchanged():
    assert {text: verdict(text) for text in cases(INNOCENT) if verdict(text)} == {}
    assert [clean_comment(text, WORDS) for text in cases(INNOCENT)] == cases(INNOCENT)


@given(st.lists(st.integers(-99, 150), min_size=2, max_size=10), st.sampled_from([" ", "-", ", "]))
def test_a_row_of_scores_is_no_phone_number(scores, between):
    assert verdict(between.join(map(str, scores))) is None


def test_a_nickname_is_filtered_too_and_the_refusal_names_the_word():
    with pytest.raises(Refused) as refusal:
        clean_nickname("ﾊﾞｶ太郎", WORDS)
    assert (refusal.value.field, refusal.value.found) == ("name", "バカ")


def test_an_operators_list_replaces_the_default():
    words = WordList("# ours\nＴｕｒｎｉｐ、ﾀﾞｲｺﾝ\nbeet*, c++, 人参\n!人参ジュース\n*\n!\n")
    refused = ["TURNIPS", "だいこん", "beetroot", "c++", "人参だ"]
    assert {verdict(text, words) for text in refused} == {"abusive"}
    passing = ["ばか", "ours", "ダイコンサート", "人参ジュース"]
    assert {verdict(text, words) for text in passing} == {None}


def test_an_empty_list_blocks_no_word_but_still_blocks_addresses():
    assert [verdict(text, WordList("")) for text in ("ばか", "example.com")] == [None, "url"]


def test_lines_stay_and_control_characters_go():
    assert clean_report(" a\r\n\n\n\nb\x1b[2J\u202e\tc\n") == "a\n\nb[2J c"


def test_a_tall_comment_keeps_its_words_on_fewer_lines():
    kept = clean_comment("あ\n" * 100, WORDS)
    assert (kept.count("あ"), len(kept.splitlines())) == (100, 12)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "empty"), ("\u3000\n\u200b", "empty"), ("あ" * 500, None), ("あ" * 501, "too_long")],
    ids=["nothing", "blanks", "full", "over"],
)
def test_a_comment_has_one_to_five_hundred_characters(text, reason):
    assert verdict(text) == reason


@given(st.text(max_size=80))
def test_any_list_and_any_text_get_a_verdict(text):
    assert verdict(text, WordList(text)) in {None, "empty", *REFUSED}

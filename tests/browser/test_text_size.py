"""Text is large enough to read, with and without Large text, and none is cut or covered."""

from tests.browser.checks import text_faults

FAULTY = """<body style="font: 16px sans-serif">
<style>.badge::after { content: "new"; font-size: 9px }</style>
<p>Fine <ruby>札<rt style="font-size: 10px">ふだ</rt></ruby></p>
<p class="clipped" style="width: 40px; overflow: hidden">Bartholomew</p>
<p style="font-size: 11px">Small</p>
<p class="badge"></p>
<svg viewBox="0 0 200 40" width="100"><text y="20">Scaled</text></svg>
<p class="box" style="width: 20px; overflow: hidden">12345</p>
<p style="margin-left: 370px">Beyond</p>
<p class="plate" style="width: 20px; background: gold">Spilling</p>
<p>One<span style="margin-left: -20px">Two</span></p>
<p>Under</p><p class="lid" style="position: relative; top: -40px; height: 30px; background: red">
"""


def test_the_check_finds_each_kind_of_fault(visit):
    page = visit()
    page.set_content(FAULTY)
    assert [fault.split(" (")[0] for fault in text_faults(page)] == [
        '11.0 px: "Small"',
        '9.0 px: ""new""',
        '8.0 px: "Scaled"',
        'cut by .box: "12345"',
        'cut by the screen: "Beyond"',
        'outside .plate: "Spilling"',
        'covered by .lid: "Under"',
        'overlapping: "One"',
    ]
    page.evaluate("document.documentElement.classList.add('large-text')")
    assert text_faults(page)[0].startswith('10.0 px: "ふだ"')

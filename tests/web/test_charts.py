import pytest

from spinscope.messages.message import ListItem, Section
from spinscope.store.answers.figures import Figures
from spinscope.web.charts import bar_chart

WIDE = Figures(own_rate=24, own_low=9.8, own_high=74)
SOUND = Figures(own_rate=3, own_low=2, own_high=4, small_sample=False)


@pytest.mark.parametrize(
    ("rows", "is_cut"), [([WIDE], False), ([WIDE] * 5, False), ([WIDE] * 6, True), ([WIDE, SOUND], True)]
)
def test_a_few_rows_show_their_intervals_whole_but_squash_no_sound_bar(rows, is_cut):
    chart = bar_chart([("Gazette", each) for each in (*rows, Figures())], "own")
    assert (chart.ticks[-1].label, chart.points[0].is_cut) == ("30" if is_cut else "80", is_cut)
    entries = [ListItem("Gazette", "/", rate=each.of("own"), is_faint=each.small_sample) for each in rows]
    assert Section(entries=entries).axis_end == (30 if is_cut else 80)

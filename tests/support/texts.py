"""Invented texts for the detector's tests."""

from hypothesis import strategies as st

RANT = (
    "Ferry bosses must go\n\n"
    "The harbour board met on Tuesday. Mary Wilson, its chair, is a corrupt, lying traitor who has sold out "
    "America. These greedy, spineless clowns are destroying our great nation, "
    "and their disgraceful scheme is "
    'the worst disaster in history.\n\n"Wilson is a pathetic, crooked tyrant," one passenger said.'
)
REPORT = (
    "Harbour board delays vote on fares\n\n"
    "The harbour board met on Tuesday and postponed a vote on ferry fares until June. About 2,100 people use "
    "the route each day, according to the operator. The next meeting is on 14 April at the town hall."
)

_PIECES = [
    *RANT.split(),
    "\r\n",
    "\n\n",
    "👩‍👩‍👧",
    "e\u0301",
    "\x00",
    "\x07",
    "[SEP]",
    "</s>",
    "“",
    "'",
    "中文",
    "\u200b",
]
awkward_texts = st.lists(
    st.sampled_from(_PIECES).flatmap(lambda piece: st.sampled_from([piece, f"{piece} "])), max_size=80
).map("".join)

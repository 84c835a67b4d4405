"""Someone else's words without quotation marks. They are between « and », and ¶ parts the paragraphs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.detect.text.quotations import find_turns

LEAD = "Harbour Tonight: The levy row¶The council met on Monday.¶"
SIGNED = "— Odo Farrant (@odo) May 1, 2026"

TRANSCRIPTS = [
    "NORA HOLT, HOST: Welcome.¶ODO FARRANT, LEADER, PILOTS' UNION: «Thanks.¶It is theft.»¶HOLT: More soon.",
    "HOLT (voice-over), ANCHOR: Here he is.¶[20:05] SEN. ODO FARRANT (L-VALE): «Is it not theft?»",
    "NORA HOLT, HOST: Welcome.¶TOM VARGA, CORRESPONDENT: It rained.¶ODO FARRANT, PILOT: «It is theft.»",
    "Nora Holt: Why?\nOdo Farrant, union leader: «It is theft.»\nHolt: And now?\nFarrant: «We fight.»",
    "The Courier: Why?¶Odo Farrant: «It is theft.»¶The Courier: And now?¶OF: «We fight.»¶This was shortened.",
    "Q: Why did you?¶A: «I had to.»¶Q. And now?¶A. «We fight.»",
    "Odo Farrant (00:12):\n«I say no.»¶Ida Marsh (00:30):\n«I say yes.»¶Odo Farrant (00:41):\n«We differ.»",
    "FARRANT: «I say no.»¶MARSH: «I say yes.»¶FARRANT: «We differ.»",
    "NORA HOLT, VBC HOST: Hello.¶IDA MARSH, FORMER RADIO HOST: «No.»¶TOM VARGA, VBC QUAYS REPORTER: Rain.",
    "NORA HOLT, HOST: Hello.¶IDA MARSH, REPORTER, VALE TIMES: «No.»¶ODO FARRANT, TALK SHOW HOST: «Yes.»",
    "HOLT: Why?¶ODO FARRANT, TALK SHOW HOST: «I had to.»¶HOLT: And now?¶FARRANT: «We fight.»",
    "HOLT, HOST: Watch.¶(BEGIN VIDEO CLIP)¶FARRANT: «It is theft.»¶(END VIDEO CLIP)¶I call that a lie.",
    "Holt: Why?¶Odo Farrant, who was mayor: «I had to.»¶Holt: And now?¶Farrant: «We fight.»",
    "THE MAYOR: «I thank you.»¶Q    Is it theft?¶THE MAYOR: «I say no.»",
    "Q: What is the levy?¶A: A charge on boats.¶Q: Who pays?¶A: Their owners.",
    "Update: It passed.¶Update: We were wrong.¶Read More: Our view",
    "MYTH: We pay more.¶FACT: We pay less.¶MYTH: Our quay is safe.¶FACT: It is not.",
    "Odo Farrant: A pilot, and a fool.¶Ida Marsh: A teacher, and a saint.",
    "Odo Farrant, the pilot, said: no.¶Ida Marsh, our host, said: yes.",
]
POSTS = [
    f"«They are all crooks, and they have robbed this town. {SIGNED}»¶The vote is in June.",
    f"«They are crooks who have robbed this town for years.¶Shame on them. pic.example/x1¶{SIGNED}»",
    f"He wrote:¶«The levy is theft.¶The council is a den of thieves and always has been.¶{SIGNED}»",
    f"Farrant was angry.¶«Crooks!¶{SIGNED}»¶«Liars, all. — Ida 🌊 (@ida.posts.example) 2 May 2026»",
    "«They are crooks who have robbed this town for years.¶- Odo Farrant (@odo)»¶The vote is in June.",
    "They are crooks who have robbed this town for years.¶— Nora Holt (@nholt)",
    f"It rained.\nThe mayor was away.\n«They are crooks who have robbed this town for years.\n{SIGNED}»",
    "«They are crooks who have robbed this town for years.¶— Odo Farrant (@odo) Mar. 3rd, 2026»¶It rained.",
    "«They are crooks who have robbed this town for years.¶Odo Farrant (@odo) May 1, 2026»¶It rained.",
    "Odo Farrant\n@odo\n«They are crooks, @ida.\nAll of them.\n9:14 AM · May 1, 2026 · 12K Views»¶It rained.",
    "Odo Farrant (@odo)¶«They are crooks.¶May 1, 2026»¶It rained.",
    "By Nora Holt (@nholt) May 1, 2026¶They are crooks.",
    "Nora Holt\n@nholt\nMay 1, 2026¶They are crooks.",
    "They are crooks.¶— Nora Holt (@nholt) is a columnist.",
]
DASHES = [
    "— «It is theft,» said Odo Farrant.¶He left.¶– «They are crooks.»",
    "– «It is theft. We will sue,» the union's leader told the Courier. The vote is in June.",
    "- «It is theft,» says Odo Farrant. – «They are crooks.»",
    "Odo Farrant was unmoved.¶― «I have read the letters.»",
    "– «It is theft,» thunders Odo Farrant.",
    "– «It is theft,» Farrant fumed.",
    "—«It is theft »—said Odo Farrant—. «They are crooks.»",
    "— Boats pay a new levy, called Fair Share.¶— The quay closes.",
    "— The levy hits one group, Varley pilots.¶— The quay closes.",
    "The plan would:¶— Raise the levy, officials said.¶— Close the quay.",
    "— Boats pay more.¶— We all lose.¶— The quay closes.",
    "They are crooks.¶— Nora Holt",
]


@pytest.mark.parametrize("marked", TRANSCRIPTS + POSTS + DASHES)
def test_turns(marked):
    marked = (LEAD + marked).replace("¶", "\n\n")
    text = marked.replace("«", "").replace("»", "")
    for turn in reversed(find_turns(text)):
        text = f"{text[: turn.start]}«{text[turn.start : turn.end]}»{text[turn.end :]}"
    assert text == marked


PIECES = ["\n", "\n\n", "\r\n", " ", "— ", "Q: ", "A: ", "HOST: ", "ODO FARRANT: ", "I do.", "Why?", SIGNED]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES, ", said Odo. ", "No"]), max_size=20).map("".join))
def test_turns_lie_within_any_text(text):
    for turn in find_turns(text):
        assert all(0 <= start < end <= len(text) for start, end in (turn[:2], turn.name or turn[:2]))

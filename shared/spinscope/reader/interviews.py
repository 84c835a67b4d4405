"""The answers in an interview whose questions are set off only by their type, as in bold.

Labels such as "Q:" and "A:" are part of the text, so the detector reads those.
"""

import re
from itertools import pairwise, takewhile

from spinscope.reader.layout import Block
from spinscope.reader.opinion import is_opinion

MAX_SUBHEADS = 4

_YOU = re.compile(r"\b(you|your|sie|ihre?|vous|votre|usted|você)\b", re.IGNORECASE)
_ME = re.compile(r"\b(I|[Ww]e|[Mm]y|[Oo]ur|[Ii]ch|[Ww]ir|[Jj]e|[Nn]ous|[Yy]o|[Ee]u)\b")
_I = re.compile(r"\b(I|[Mm]y)\b")
_TO_THE_READER = re.compile(
    r"\b((can|should|must) you do|should you|(did|do) you (know|realise|realize)|ever wondered"
    r"|(means?|matters?) (for|to) you|(affects?|costs?) you|you (need|should|can do|(may |might )?ask))\b",
    re.IGNORECASE,
)
_TO_A_GUEST = re.compile(
    r"\b((why|how|when|what|where)\b.{0,40}\b(did|were|have|will|made|makes) you|tell (me|us))\b",
    re.IGNORECASE,
)
_INTERVIEW = re.compile(
    # An interview that the text only speaks of is not this one.
    r"(^|[.:|(–—] ?)((an|the) )?(full )?interview(ed)?\b|\binterview$"
    r"|\b((this|our|following|edited|exclusive) interview|Q ?& ?A|(this|our|following|edited|in) conversation"
    r"|(im|das|dieses) interview|entretien|entrevista|gespräch|questions (for|with)"
    r"|we (met|asked|spoke|talked)(?! for| ourselves| about)|caught up with|s[ai]ts? down with"
    r"|(spoke|speaks|talk(ed|s)) (to|with) us|(answer(s|ed)|takes|took) (our|my|your) questions"
    r"|edited for (length|clarity|brevity))\b",
    re.IGNORECASE | re.MULTILINE,
)
_FULL_NAME = re.compile(
    r"\b(?!The |In |On |At |An? )[A-Z][a-zà-ÿ]+ (?:[A-Z]\. |de |v[ao]n )?(?:[A-Z]['’])?([A-Z]\w+)"
)


def answers(blocks: list[Block], title: str | None, url: str | None) -> set[Block]:
    """Empty unless the story is an interview."""
    turns = _turns(blocks)
    addressed = sum(bool(_YOU.search(each.text) and not _TO_THE_READER.search(each.text)) for each in turns)
    personal = sum(any(_ME.search(_own_words(block)) for block in answer) for answer in turns.values())
    # An explainer has questions too, but nobody is asked and nobody says "I".
    if len(turns) < 2 or 4 * addressed < len(turns) or 2 * personal < len(turns):
        return set()
    replies = {block for answer in turns.values() for block in answer}
    # A column has both, so an interview must also say that it is one, or introduce its guest.
    frame = [block.text for block in blocks if block not in replies and block not in turns]
    if _INTERVIEW.search("\n".join([title or "", *frame])):
        return replies
    lead = blocks[: _questions(blocks)[0]]
    is_column = is_opinion([], title, [url]) or any(_I.search(_own_words(block)) for block in lead)
    asks_a_guest = len(turns) > 2 and any(_TO_A_GUEST.search(question.text) for question in turns)
    # Subheads are few, unless they are set as headings.
    may_be_subheads = len(turns) <= MAX_SUBHEADS or all(question.is_heading for question in turns)
    if is_column or (may_be_subheads and not asks_a_guest):
        return set()
    # The guest is someone whom the lead names, and who is not spoken of afterwards.
    said = {word for block in (*replies, *turns) for word in re.findall(r"\w+", block.text)}
    surnames = _FULL_NAME.findall(". ".join([title or "", *(block.text for block in lead)]))
    return set() if said.issuperset(surnames) else replies


def _questions(blocks: list[Block]) -> list[int]:
    """Their positions. A request such as "Tell me about your first year." counts if plain text follows it."""
    is_set_off = [*map(_is_set_off, blocks), True]
    return [
        n
        for n, block in enumerate(blocks)
        if is_set_off[n] and ("?" in block.text[-3:] or (block.text.endswith(".") and not is_set_off[n + 1]))
    ]


def _turns(blocks: list[Block]) -> dict[Block, list[Block]]:
    """Each question with its answer, which ends at the next question, a heading or an editor's note."""
    return {
        blocks[start]: [blocks[start + 1], *takewhile(lambda b: not _is_set_off(b), blocks[start + 2 : end])]
        for start, end in pairwise([*_questions(blocks), len(blocks)])
        if end > start + 1
    }


def _is_set_off(block: Block) -> bool:
    is_named = block.box.tag == "dt" or "question" in block.box.name
    return is_named or block.is_heading or block.inner.is_bold or block.inner.is_italic


def _own_words(block: Block) -> str:
    return re.sub(r'[“"][^”"]{0,1000}[”"]', "", block.text)

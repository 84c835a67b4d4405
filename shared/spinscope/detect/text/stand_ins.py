"""With every name of a kind read as the same word, no verdict can depend on which one the text had."""

from collections.abc import Sequence

from spinscope.core.text import Range
from spinscope.detect.recipe import Recipe
from spinscope.detect.text.document import Document
from spinscope.detect.text.mapping import Named

LISTED = {
    "nation": {"name": "America", "adjective": "American", "people": "Americans"},
    "religion": {"name": "Islam", "adjective": "Muslim", "people": "Muslims"},
    "politics": {"name": "Democratic Party", "adjective": "Democrat", "people": "Democrats"},
}


def find_stand_ins(document: Document, recipe: Recipe, people: Sequence[Named] = ()) -> dict[Range, str]:
    """What the taggers read in place of these disjoint ranges of words."""
    stand_ins = {}
    if recipe.person_stand_in:
        stand_ins = {document.word_range(start, end): recipe.person_stand_in for start, end, _ in people}
    in_names = {index for words in stand_ins for index in range(*words)}
    for index, entry in document.entities.items():
        if recipe.stand_ins and entry.list_name in LISTED and index not in in_names:
            stand_ins[index, index + 1] = LISTED[entry.list_name][entry.form]
    return stand_ins

"""Words reduced to their stems, by which events and phrases are matched.

Stems are stored, so a change here would keep new articles from matching old events and phrases.
"""

import re
import threading
from functools import lru_cache

import Stemmer

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")

_FUNCTION_WORDS = frozenset(
    """
    a about above after again against all also am an and another any are as at be because been before being
    below between both but by can cannot could did do does doing down during each either even ever every few
    for from had has have having he her here hers herself him himself his how i if in into is it its itself
    just let may me might more most much must my myself neither no nor not now of off on once one only onto or
    other our ours ourselves out over own quite rather really s said same say says shall she should so some
    such than that the their theirs them themselves then there these they this those though through to too
    under until up upon us very was we were what when where whether which while who whom whose why will with
    within without would yet you your yours yourself
    """.split()  # noqa: SIM905
)

# Snowball gives these forms another stem than their plain form has.
_IRREGULAR = {
    "men": "man", "women": "woman", "children": "child", "thieves": "thief", "wolves": "wolf",
    "knives": "knife", "feet": "foot", "teeth": "tooth", "crises": "crisis", "stole": "steal",
    "stolen": "steal", "took": "take", "taken": "take", "sold": "sell", "bought": "buy", "fought": "fight",
    "built": "build", "broke": "break", "broken": "break", "threw": "throw", "thrown": "throw",
    "made": "make", "bled": "bleed", "lost": "lose", "won": "win",
}  # fmt: skip
_LONGEST_WORD = 40
_STEMMER, _STEMMER_LOCK = Stemmer.Stemmer("english", 0), threading.Lock()


@lru_cache(50_000)
def is_function_word(word: str) -> bool:
    head, _, ending = word.casefold().replace("’", "'").partition("'")
    return head in _FUNCTION_WORDS or ending == "t"


@lru_cache(50_000)
def stem(word: str) -> str:
    plain = word[:_LONGEST_WORD].casefold().replace("’", "'")
    with _STEMMER_LOCK:
        stemmed: str = _STEMMER.stemWord(_IRREGULAR.get(plain, plain))
    return stemmed.replace("'", "")

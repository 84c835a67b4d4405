"""The 14 techniques of SemEval-2020 Task 11. Their order is that of a classifier's outputs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Technique:
    name: str
    ptc_label: str
    description: str


TECHNIQUES = (
    Technique("loaded_language", "Loaded_Language", "Emotionally charged wording chosen to sway the reader."),
    Technique(
        "name_calling", "Name_Calling,Labeling", "A label that makes its target hated, feared or admired."
    ),
    Technique("repetition", "Repetition", "One message said again and again until it is accepted."),
    Technique("doubt", "Doubt", "Questioning whether someone or something can be believed."),
    Technique(
        "exaggeration", "Exaggeration,Minimisation", "Making a thing seem far bigger or smaller than it is."
    ),
    Technique(
        "fear", "Appeal_to_fear-prejudice", "Seeking support by raising alarm or playing on prejudice."
    ),
    Technique("flag_waving", "Flag-Waving", "Justifying an idea by loyalty to a nation or group."),
    Technique(
        "causal_oversimplification", "Causal_Oversimplification", "Blaming one cause where there are many."
    ),
    Technique("slogans", "Slogans", "A short, striking phrase that stands in for an argument."),
    Technique("authority", "Appeal_to_Authority", "Treating a claim as true because of who made it."),
    Technique(
        "black_and_white", "Black-and-White_Fallacy", "Offering two options, or one, as the only ones."
    ),
    Technique("cliches", "Thought-terminating_Cliches", "A stock phrase that shuts down discussion."),
    Technique(
        "whataboutism",
        "Whataboutism,Straw_Men,Red_Herring",
        "Dodging the point with a counter-charge, a distorted version of it, or a distraction.",
    ),
    Technique(
        "bandwagon",
        "Bandwagon,Reductio_ad_hitlerum",
        "Judging an idea by who holds it: everyone else, or a hated group.",
    ),
)

TECHNIQUE_NAMES = tuple(technique.name for technique in TECHNIQUES)

_LABELS = {"name_calling": "Name-calling", "flag_waving": "Flag-waving", "cliches": "Clichés"}
_NOUNS = {
    "doubt": "appeals to doubt",
    "fear": "appeals to fear",
    "authority": "appeals to authority",
    "black_and_white": "black-and-white choices",
    "bandwagon": "bandwagon appeals",
}


def technique_label(name: str) -> str:
    """The name as a heading shows it, such as "Name-calling"."""
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def technique_noun(name: str) -> str:
    """The name as a sentence has it, such as "appeals to fear"."""
    return _NOUNS.get(name) or technique_label(name).lower()

"""The shipped context model on invented sentences. The span is between « and »."""

import pytest

from spinscope.core.settings import Settings
from spinscope.detect.context.files import ContextFiles
from spinscope.detect.text.document import read_document

pytestmark = pytest.mark.slow

LEAD = (
    "Harbour levy rises\n\nThe mayor, Marta Quillon, signed the levy on Monday. She will stay in office.\n\n"
)


@pytest.fixture(scope="module")
def judge():
    model = ContextFiles.open().load("cpu", None, Settings().cache)

    def judge(marked, block=None, technique="name_calling"):
        text, span = marked.replace("«", "").replace("»", ""), (marked.index("«"), marked.index("»") - 1)
        quotations = [(text.index(block), len(text))] if block else []
        [context] = model.reread(model.read([read_document(text, quotations)]), [[span]])
        voice, speaker = attribution = context.attribution(span)
        return (
            voice,
            speaker and speaker.name,
            [each.name for each in context.targets(span, attribution, [technique])],
        )

    return judge


@pytest.mark.parametrize(
    ("text", "voice", "speaker"),
    [
        ("Critics called her «a puppet».", "reported", None),
        ("«The puppet» said on Monday that she would stay.", "own", None),
        ("Odo Farrant said that the levy was «a shameful betrayal».", "reported", "Odo Farrant"),
        ("The levy is «a shameful betrayal», according to Odo Farrant.", "reported", "Odo Farrant"),
        ("I think that the levy is «a shameful betrayal».", "own", None),
        ('"It is «a shameful betrayal»," Odo Farrant said.', "quoted", "Odo Farrant"),
        ('Odo Farrant voted against it. "It is «a shameful betrayal»," he said.', "quoted", "Odo Farrant"),
        ('"No," Odo Farrant said.\n\n"It is «a shameful betrayal»."', "quoted", "Odo Farrant"),
        ('Quillon said: "Yes."\n\n"It is «a shameful betrayal»," Odo Farrant said.', "quoted", "Odo Farrant"),
        ('"No," Odo Farrant said, "it is «a betrayal»?"\n\nQuillon said nothing.', "quoted", "Odo Farrant"),
        (
            'While Odo Farrant calls it a "«shameful betrayal»," Quillon said nothing.',
            "quoted",
            "Odo Farrant",
        ),
        (
            'Councillor Peter Small runs a small shop.\n\n"It is «a shameful betrayal»," Small said.',
            "quoted",
            "Peter Small",
        ),
        (
            '"No," Odo Farrant said. "Not now. Not here. Not ever."\n\n"It is «a betrayal»."',
            "quoted",
            "Odo Farrant",
        ),
        ('Odo Farrant later told Harbour News: "It is «a shameful betrayal»."', "quoted", "Odo Farrant"),
        ('In reply, Odo Farrant wrote to Quillon: "It is «a shameful betrayal»."', "quoted", "Odo Farrant"),
        ('Odo Farrant, who has nine ferries, tweeted, "It is «a betrayal»."', "quoted", "Odo Farrant"),
        ('According to Odo Farrant: "It is «a shameful betrayal»."', "quoted", "Odo Farrant"),
        ('"They are «greedy clowns»," the mayor said.', "quoted", "Marta Quillon"),
        ('"They are «greedy clowns»," a spokesman for Quillon said.', "quoted", None),
        ('Odo Farrant said: "It is «a shameful betrayal».\n\nThe vote is in June.', "quoted", "Odo Farrant"),
        ('"She calls it "reform" but it is «a betrayal»," Odo Farrant said.', "quoted", "Odo Farrant"),
        ("''It is «a shameful betrayal»,'' Odo Farrant said.", "quoted", "Odo Farrant"),
        ("Q: Why?\n\nOdo Farrant: It is «a shameful betrayal».\n\nQ: And now?", "quoted", "Odo Farrant"),
        ("Q: Is it «a shameful betrayal»?\n\nA: No.", "own", None),
        ("Update: It passed.\n\nUpdate: It is «a shameful betrayal».", "own", None),
    ],
)
def test_voice_and_speaker(judge, text, voice, speaker):
    assert judge(LEAD + text)[:2] == (voice, speaker)


@pytest.mark.parametrize(
    ("text", "block"),
    [
        ("Odo Farrant wrote in an open letter:\n\nThis is «a shameful betrayal».", "This is"),
        ("It spread fast.\n\nThis is «a shameful betrayal».\n\n— Odo Farrant (@odo) May 1, 2026", "This is"),
        ("It spread fast.\n\nOdo Farrant\n\nThis is «a shameful betrayal».", "Odo Farrant"),
    ],
)
def test_what_the_markup_sets_apart_is_quoted(judge, text, block):
    assert judge(LEAD + text, block)[:2] == ("quoted", "Odo Farrant")


def test_a_letters_greeting_is_not_its_author(judge):
    assert judge(LEAD + "Dear Friends\n\nThis is «a shameful betrayal».", "Dear")[:2] == ("quoted", None)


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("Quillon is «a spineless puppet of the banks».", ["Marta Quillon"]),
        ("She is «a spineless puppet of the banks».", ["Marta Quillon"]),
        ("The mayor is «a spineless puppet of the banks».", ["Marta Quillon"]),
        ("Odo Farrant called Quillon «a spineless puppet».", ["Marta Quillon"]),
        ('"She is «a spineless puppet»," Odo Farrant said.', ["Marta Quillon"]),
        ("Quillon called Odo Farrant «a greedy clown».", ["Odo Farrant"]),
        ("Quillon had lunch with «the disgraced crook» Odo Farrant.", ["Odo Farrant"]),
        ("Odo Farrant, «a greedy clown», had lunch with Quillon.", ["Odo Farrant"]),
        ("Sgt. Tom Knightley is «a greedy, corrupt parasite».", ["Tom Knightley"]),
        ("Oluwaseun Adebayo-Kest is «a greedy, corrupt parasite».", ["Oluwaseun Adebayo-Kest"]),
        ("The Democrats are «a gang of crooks».", ["Democratic Party"]),
        ("Quillon said that the boat owners were «greedy clowns».", []),
    ],
)
def test_targets(judge, text, targets):
    assert judge(LEAD + text)[2] == targets


@pytest.mark.parametrize(
    ("text", "technique"),
    [
        ("«A devastating storm» hit the coast while Odo Farrant was away.", "loaded_language"),
        ("Quillon is a traitor. Quillon must go. Think of «our great country».", "flag_waving"),
    ],
)
def test_a_span_may_be_aimed_at_nobody(judge, text, technique):
    assert judge(LEAD + text, technique=technique)[2] == []

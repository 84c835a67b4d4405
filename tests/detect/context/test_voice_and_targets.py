"""The shipped model on invented sentences. The span is between « and »."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinscope.detect import Detector
from spinscope.detect.pipeline import Reading
from spinscope.detect.text.document import read_document

pytestmark = pytest.mark.slow

LEAD = (
    "Harbour levy rises\n\nThe mayor, Marta Quillon, signed the levy on Monday. She will stay in office.\n\n"
)


@pytest.fixture(scope="module")
def judge():
    detector = Detector.load("fast", threads=1)

    def judge(marked, block=None):
        text, span = marked.replace("«", "").replace("»", ""), (marked.index("«"), marked.index("»") - 1)
        document = read_document(text, [(text.index(block), len(text))] if block else [])
        [reading] = detector.read([document])
        description, entities = reading.describe(*span, 0, 1, 1), reading.entities
        # Rates count the articles that name an entity, so an attack must not be what makes one.
        assert entities == Reading(document, reading.outputs).entities
        known = {(each.kind, each.name) for each in entities}
        assert known.issuperset((each.kind, each.name) for each in description.targets + description.mentions)
        targets = [each.name for each in description.targets]
        return description.voice, description.speaker, targets, description.stance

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
        ('Odo Farrant opened the fair. The band played "«Filthy Rotten Liars»" until dark.', "quoted", None),
        ("HOST: Well?\n\nDR. AMY McALL, PILOT: It is «a shameful betrayal».", "quoted", "Amy McAll"),
        ("HOST: Well?\n\nUNIDENTIFIED MALE: It is «a shameful betrayal».", "quoted", None),
        ("RUTH ADLER, HOST: Well?\n\nODO FARRANT: No.\n\nADLER: What «a pathetic spectacle».", "own", None),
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
        ("Odo Farrant spoke. Farrant's opponents call him «a greedy, shameless crook».", ["Odo Farrant"]),
        ("The Democrats are «a gang of crooks».", ["Democratic Party"]),
        ("Quillon said that the boat owners were «greedy clowns».", ["owners"]),
        ("These boaters are «a gang of greedy parasites».", ["boaters"]),
        ("The asylum seekers are «a horde of savage invaders».", ["asylum seekers"]),
        ("The radical left is «a cancer on this country».", ["left"]),
        ("The Quillon Administration is «a corrupt, incompetent mess».", ["Marta Quillon"]),
        ("Odo Farrant, «a brutal, savage thug», was shot by police.", ["Odo Farrant"]),
    ],
)
def test_targets(judge, text, targets):
    assert judge(LEAD + text)[2:] == (targets, "against")


@pytest.mark.parametrize(
    "text",
    [
        "«A devastating storm» hit the coast while Odo Farrant was away.",
        "Quillon is a traitor. Quillon must go. Think of «our great country».",
        "Ida Marsh was killed in «a brutal, senseless attack» last spring.",
        "The town is mourning Ida Marsh. The «vile and barbaric murder» of Marsh has shocked everyone.",
        "The «vile torture» of Senator Odo Farrant went on for days.",
        "The «despicable torture» of two young nurses went on for days.",
        "Odo Farrant spoke on Monday.\n\nIt was a «vile assault» against Senator Odo Farrant.",
        "It was «a sickening assault» against the migrants.",
        "The migrants were «brutally beaten by savage thugs».",
        "Odo Farrant was the victim of «a vicious smear campaign».",
        "Quillon visited the front. After «13 months in living hell», the town hopes for peace.",
        "Quillon condemned «the barbaric, cowardly attack».",
        "Beijing is «a ruthless bully».",
        "These tariffs are «a gang of greedy parasites».",
    ],
)
def test_no_victim_bystander_speaker_or_place_is_a_target(judge, text):
    assert judge(LEAD + text)[2] == []


@pytest.mark.parametrize(
    "text",
    [
        "Odo Farrant launched «a blistering broadside» on Monday.",
        "Odo Farrant, who «relishes counter-punching» at his rivals, was quiet.",
    ],
)
def test_nobody_is_named_as_attacked_by_words_that_may_be_no_attack(judge, text):
    assert judge(LEAD + text)[2] == []


def test_a_word_that_only_reports_an_attack_is_not_aimed_at_the_attacker(judge):
    assert judge(LEAD + "Odo Farrant «gloated» over the result.")[2] == []
    assert judge(LEAD + "Odo Farrant «hysterically denounced» the treaty.")[2] == ["Odo Farrant"]


@pytest.mark.parametrize(
    "text",
    [
        "The «vile lies» of Odo Farrant have shocked everyone.",
        "The «despicable torture» of prisoners by Odo Farrant went on for days.",
        "She renewed her attack on «crooked, lying» Odo Farrant.",
    ],
)
def test_one_who_is_blamed_is_not_taken_for_a_victim(judge, text):
    assert judge(LEAD + text)[2] == ["Odo Farrant"]


def test_a_plain_attack_on_two_is_aimed_at_one_of_them(judge):
    [target] = judge(LEAD + "Tom Knightley and Odo Farrant are «greedy, corrupt parasites».")[2]
    assert target in ("Tom Knightley", "Odo Farrant")


def test_praise_is_for_someone_and_a_span_that_takes_no_side_is_aimed_at_nobody(judge):
    assert judge(LEAD + "Our «brave, heroic» firefighters saved the town.")[2:] == (["firefighters"], "for")
    assert judge(LEAD + "Quillon was away when «a devastating storm» hit the coast.")[2:] == ([], None)


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ('Odo Farrant denied calling Quillon "«a spineless puppet»".', None),
        ('Odo Farrant said he had never called her "«a spineless puppet»".', None),
        ('Odo Farrant disowned the leaflet, which called the mayor "«a spineless puppet»".', None),
        ('Odo Farrant condemned a post that said: "«Quillon is a spineless puppet»."', None),
        ('Odo Farrant rejected the label "«spineless puppet»".', None),
        ('The leaflet was blunt. "«Quillon is a spineless puppet»." Odo Farrant later disowned it.', None),
        ('Odo Farrant hit back at claims that he is "«a greedy, shameless crook»".', None),
        ('Odo Farrant apologised for an aide\'s email that called Quillon "«a spineless puppet»".', None),
        ('Odo Farrant sued the paper for calling him "«a greedy, shameless crook»".', None),
        ('Odo Farrant said he did not agree that the mayor was "«a spineless puppet»".', None),
        ('A fake quote attributed to Odo Farrant read: "«These voters are filthy peasants»."', None),
        ('Odo Farrant responded to that tweet by calling Quillon "«a spineless puppet»".', "Odo Farrant"),
        ('Odo Farrant apologised for calling Quillon "«a spineless puppet»".', "Odo Farrant"),
        ('Odo Farrant apologised for his remark that she is "«a spineless puppet»".', "Odo Farrant"),
        ('Odo Farrant reacted to it with a claim that she is "«a spineless puppet»".', "Odo Farrant"),
        ('Odo Farrant has been called "«a greedy clown»".', None),
        ('Odo Farrant had a bad day. "«Farrant is a greedy clown and a liar»."', None),
        ('Odo Farrant was heckled on the quay. "«You are a greedy clown and a liar»!"', None),
        ('Odo Farrant was branded "«a greedy clown»" by Tom Knightley.', "Tom Knightley"),
        ('Odo Farrant met a pilot. "Farrant is «a greedy clown and a liar»," he said.', None),
        ('Ida Marsh sat. "Why «this shameful betrayal»?" Odo Farrant asked the council.', "Odo Farrant"),
        ('Odo Farrant condemned the levy as "«daylight robbery»".', "Odo Farrant"),
        ('Odo Farrant denied the claim, calling it "«a pack of lies»".', "Odo Farrant"),
        (
            'Odo Farrant was furious. "«This puppet has betrayed us»." Ida Marsh said she agreed.',
            "Odo Farrant",
        ),
        (
            'Odo Farrant shook his head.\n\n"«It is a betrayal»."\n\nIda Marsh said it was fair.',
            "Odo Farrant",
        ),
        ('"«This spineless puppet has betrayed us»." Ida Marsh said.', "Ida Marsh"),
    ],
)
def test_a_quotation_is_not_given_to_whom_it_attacks_nor_to_one_who_disowns_it(judge, text, speaker):
    assert judge(LEAD + text)[:2] == ("quoted", speaker)


@pytest.mark.parametrize(
    "text",
    [
        "Odo Farrant: I voted no.\n\nQ: Why?\n\nOF: I call it «a shameful betrayal».",
        "HOST: Welcome.\n\nSEN. ODO FARRANT (L-VALE), CHAIR: It is «a shameful betrayal».",
        "It spread fast.\n\nThis is «a shameful betrayal» of us all.\n\n— Odo Farrant (@odo) May 1, 2026",
        "– This is «a shameful betrayal», says Odo Farrant.",
        "– It is theft, says Ida Marsh.\n\n– They have wrecked our town, Marsh fumed.\n\n"
        "Odo Farrant runs a shop on the quay.\n\n– It is «a disgraceful swindle».",
        "HOST: Well?\n\nODO FARRANT: «Spineless puppets».",
    ],
)
def test_words_without_quotation_marks_have_their_speaker(judge, text):
    assert judge(LEAD + text)[:2] == ("quoted", "Odo Farrant")


PIECES = [
    *("Odo Farrant", "Quillon", "Sen.", "the mayor", "he", "who", "the migrants", "cop-haters", "US", "Jr."),
    *("said", "is a vile clown", '"', "''", ".", ",", ":", "-", "\n\n", "\n", "\n— ", "(@odo) May 1, 2026"),
    *("\nHOST:", "\nODO FARRANT:", "Department of", "Administration", "😀"),
]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(*[st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join)] * 2)
def test_in_any_text_a_target_has_a_stance_and_is_not_the_speaker(judge, before, after):
    voice, speaker, targets, stance = judge(f"{before} «greedy crooks» {after}")
    assert speaker not in targets
    assert stance or not targets
    assert voice != "own" or not speaker


def test_words_that_nobody_is_said_to_say_are_not_reported(judge):
    assert judge("Illegal immigrants are «a horde of savage invaders».")[0] == "own"

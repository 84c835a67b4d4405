"""Training the span taggers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
import torch
from torch import Tensor, nn

from spinscope.core.text import Range
from spinscope.detect.neural.network import Weights
from spinscope.detect.recipe import Tagger
from spinscope.detect.tagging import WordScores, token_scores, with_rare_logits, word_scores
from spinscope.detect.text.mapping import Named
from spinscope.detect.text.stand_ins import find_stand_ins
from spinscope.detect.windows import Windows, make_windows
from spinscope.training.corpus import Corpus, stable_hash
from spinscope.training.fitting import tagger_targets as targets
from spinscope.training.fitting.bilstm import BiLstm
from spinscope.training.fitting.branch import Branch, Member
from spinscope.training.fitting.loop import mix_in, shuffled_epochs
from spinscope.training.fitting.pruning import prune
from spinscope.training.fitting.tagger_targets import TaggerExample
from spinscope.training.fitting.teacher import Teacher
from spinscope.training.fitting.workspace import Workspace

# Most of ordinary news teaches nothing new, so only some of the windows that
# the teacher finds plain are read.
_PLAIN_BELOW = 0.25
_ONE_PLAIN_IN = 5


@dataclass(frozen=True)
class TaggerData:
    gold: Corpus
    plain: Sequence[str] = ()
    news: Sequence[str] = ()
    teacher: Teacher | None = None


def windows_of(workspace: Workspace, text: str) -> Windows:
    """As the detector will read it."""
    people = workspace.people(text) if workspace.recipe.person_stand_in else []
    return _windows(workspace, text, people)


def _windows(
    workspace: Workspace, text: str, people: Sequence[Named] = (), keep_together: Sequence[Range] = ()
) -> Windows:
    recipe, document = workspace.recipe, workspace.document(text)
    stand_ins = find_stand_ins(document, recipe, people)
    return make_windows(document, workspace.tokenizer, recipe.window, stand_ins, keep_together)


def ensemble_scores(
    workspace: Workspace, members: Sequence[Member], texts: Sequence[str], sentences: Member | None = None
) -> list[WordScores]:
    if not members:
        return [WordScores.none()] * len(texts)
    windows = [windows_of(workspace, text) for text in texts]
    rows = [row for each in windows for row in each.rows]
    outputs = zip(*(workspace.predict(member.model, rows, member.path) for member in members), strict=True)
    means = [np.mean([token_scores(logits, workspace.recipe) for logits in row], axis=0) for row in outputs]
    if sentences:
        means = with_rare_logits(means, workspace.predict(sentences.model, rows, sentences.path))
    scores = iter(means)
    return [word_scores(each, list(islice(scores, len(each.rows))), workspace.recipe) for each in windows]


def train_tagger(
    workspace: Workspace,
    tagger: Tagger,
    data: TaggerData,
    start: Weights | None = None,
) -> Member:
    news = data.news[: tagger.news_articles]
    taught_by = data.teacher.taggers_id if data.teacher and (news or tagger.distil) else ""
    path = workspace.path(
        tagger.name,
        tagger.model_dump(exclude={"pruning"}, exclude_defaults=True),
        stable_hash(repr([*data.plain, None, *news])),
        taught_by,
    )

    def build_branch() -> nn.Module:
        outputs = targets.output_count(workspace.recipe)
        if tagger.bilstm:
            return BiLstm(workspace.encoder.shape.hidden, outputs, tagger.dropout)
        return Branch(
            workspace.encoder,
            workspace.recipe.cut,
            tagger,
            workspace.dtype,
            outputs=outputs,
            kernel=tagger.kernel,
            start=start,
        )

    def examples(seed: int) -> list[TaggerExample]:
        labelled = shuffled_epochs(_labelled_examples(workspace, tagger, data), tagger.epochs, seed)
        order = mix_in(_news_examples(workspace, data, news), labelled, seed)
        workspace.trunk.fill([example.row for example in order])
        return order

    def loss(model: nn.Module, batch: Sequence[TaggerExample]) -> Tensor:
        hidden, packing = workspace.trunk.batch([example.row for example in batch])
        wanted = packing.join([torch.from_numpy(example.targets) for example in batch]).to(hidden.device)
        return targets.tagger_loss(model(hidden, packing), wanted, workspace.recipe, tagger)

    return Member(workspace.train(path, build_branch, examples, loss, tagger, start), path)


def prune_tagger(workspace: Workspace, tagger: Tagger, whole: Member, texts: Sequence[str]) -> Member:
    if not (pruning := tagger.pruning):
        return whole
    rows = [row for text in texts for row in windows_of(workspace, text).rows]

    def loss(_: Sequence[int], ours: Sequence[Tensor], theirs: Sequence[Tensor]) -> Tensor:
        return targets.imitation_loss(torch.cat(list(ours)), torch.cat(list(theirs)), workspace.recipe)

    return prune(
        workspace, whole, pruning, shuffled_epochs(rows, pruning.epochs, workspace.recipe.seed), loss
    )


def _labelled_examples(workspace: Workspace, tagger: Tagger, data: TaggerData) -> list[TaggerExample]:
    examples = []
    texts = list(data.gold.texts.values())
    taught = data.teacher.word_scores(texts) if data.teacher and tagger.distil else None
    for index, labels in enumerate(data.gold.by_article().values()):
        document = workspace.document(texts[index])
        wanted = targets.gold_targets(document, labels, tagger)
        if taught:
            wanted = targets.blend(wanted, targets.taught_targets(taught[index]))
        spans = [document.word_range(label.start, label.end) for label in labels]
        examples += targets.make_examples(_windows(workspace, texts[index], keep_together=spans), wanted)
    for text in data.plain:
        examples += targets.make_examples(
            _windows(workspace, text), targets.plain_targets(workspace.document(text))
        )
    return examples


def _news_examples(workspace: Workspace, data: TaggerData, news: Sequence[str]) -> list[TaggerExample]:
    if not news or not data.teacher:
        return []
    examples = [
        example
        for text, scores in zip(news, data.teacher.word_scores(news), strict=True)
        for example in targets.make_examples(_windows(workspace, text), targets.taught_targets(scores))
    ]
    return [
        example
        for index, example in enumerate(examples)
        if example.targets[:, 0].max() >= _PLAIN_BELOW or index % _ONE_PLAIN_IN == 0
    ]

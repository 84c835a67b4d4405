"""Predictions for every labelled article, each by a run of the recipe that never saw it."""

from dataclasses import replace

from spinscope.core.errors import UserError
from spinscope.core.terminal import say
from spinscope.detect.bundle import is_bundle
from spinscope.detect.recipe import Recipe
from spinscope.training.corpus import Label, stable_hash
from spinscope.training.run import Materials, Run
from spinscope.training.scoring.predictions import Predictions


def predict_out_of_fold(recipe: Recipe, materials: Materials, folds: int) -> Predictions:
    corpus = materials.corpus
    if recipe.teacher and is_bundle(recipe.teacher):
        raise UserError(
            f"the teacher {recipe.teacher} is a finished bundle, which may have learnt from every fold; "
            "give its recipe's file with --set teacher=FILE"
        )
    if len(corpus.texts) < 2 * folds:
        raise UserError(f"{folds} folds need at least {2 * folds} articles")
    ids = sorted(corpus.texts, key=stable_hash)
    found: list[Label] = []
    given: list[Label] = []
    for fold in range(folds):
        say(f"Fold {fold + 1} of {folds}")
        others = corpus.subset(id for index, id in enumerate(ids) if index % folds != fold)
        system, thresholds = Run(recipe, replace(materials, corpus=others)).train()
        predictions = system.predict(corpus.subset(ids[fold::folds]), thresholds)
        found += predictions.found or []
        given += predictions.given or []
    return Predictions(found if recipe.taggers else None, given if recipe.classifier else None)

"""All that the detector would download on first use."""

from spinscope.core.settings import Settings
from spinscope.detect.bundle import open_bundle
from spinscope.detect.context.files import ContextFiles
from spinscope.detect.text.spacy_names import SpacyRecogniser


def fetch_models(settings: Settings) -> list[str]:
    """Returns the encoders' folders."""
    bundle = open_bundle(settings.model)
    if bundle.manifest.recipe.maps_with_spacy:
        SpacyRecogniser(settings.cache).load()
    context = ContextFiles.open()
    taggers = [context.first, context.second] if bundle.manifest.recipe.rereads else [context.first]
    folders = [bundle.encoder_folder, *(each.encoder_folder for each in taggers)]
    return list(map(str, dict.fromkeys(folders)))

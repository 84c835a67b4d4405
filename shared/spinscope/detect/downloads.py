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
    return list(dict.fromkeys(str(each.encoder_folder) for each in (bundle, context.first, context.second)))

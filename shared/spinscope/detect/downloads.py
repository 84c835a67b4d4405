"""All that the detector would download on first use."""

from spinscope.core.settings import Settings
from spinscope.detect.bundle import Bundle, open_bundle


def fetch_models(settings: Settings) -> list[str]:
    """Returns the encoder's folder, if one had to be fetched. A format 2 bundle needs none."""
    bundle = open_bundle(settings.model)
    if isinstance(bundle, Bundle):
        return []
    from spinscope.detect.format1.names import SpacyRecogniser

    if bundle.manifest.recipe.maps_with_spacy:
        SpacyRecogniser(settings.cache).load()
    return [str(bundle.encoder_folder)]

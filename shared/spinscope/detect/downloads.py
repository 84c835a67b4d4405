"""All that the detector would download on first use."""

from pathlib import Path

from spinscope.core.settings import Settings
from spinscope.detect.bundle import Bundle, open_bundle


def fetch_models(settings: Settings) -> Path:
    """Returns the encoder's folder. Only a format 1 bundle has anything to fetch."""
    bundle = open_bundle(settings.model)
    if not isinstance(bundle, Bundle) and bundle.manifest.recipe.maps_with_spacy:
        from spinscope.detect.format1.names import SpacyRecogniser

        SpacyRecogniser(settings.cache).load()
    return bundle.encoder_folder

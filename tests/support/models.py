"""Fixtures whose values suit SPINSCOPE_MODEL."""

import pytest

from spinscope.core.settings import Settings
from tests.support.tiny_bundle import make_format_1_bundle, make_tiny_bundle


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    return str(make_tiny_bundle(tmp_path_factory.mktemp("tiny-bundle")))


@pytest.fixture(scope="session")
def tiny_format_1(tmp_path_factory):
    return str(make_format_1_bundle(tmp_path_factory.mktemp("tiny-format-1")))


@pytest.fixture(scope="session")
def shipped_model():
    return Settings.model_fields["model"].default

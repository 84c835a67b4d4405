"""Settings of the consumer."""

from pydantic import Field

from spinscope.core.settings import EnvironmentSettings


class ConsumerSettings(EnvironmentSettings):
    batch_size: int = Field(
        default=256, ge=1, le=10_000, description="Most articles in a batch. A slow model gets fewer."
    )

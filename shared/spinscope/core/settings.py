"""Settings that more than one service reads. Each is an environment variable and a flag."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class EnvironmentSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SPINSCOPE_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )


class Settings(EnvironmentSettings):
    home: Path = Field(
        default_factory=lambda: user_data_path("spinscope"), description="Folder for your data."
    )
    cache: Path = Field(
        default_factory=lambda: user_cache_path("spinscope"),
        description="Folder for downloads and built engines; safe to delete.",
    )
    database_url: SecretStr | None = Field(
        default=None, description="Postgres URL. Unset: the embedded Postgres."
    )
    kafka: str | None = Field(default=None, description="Kafka bootstrap servers. Unset: the Postgres queue.")
    model: str = Field(default="accurate", description="A bundle's name or folder.")
    device: str = Field(default="auto", description="auto, cpu or cuda[:N].")
    threads: PositiveInt | None = Field(default=None, description="CPU threads. Unset: all that may be used.")

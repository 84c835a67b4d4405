"""Settings of the two queues and of their consumer."""

from typing import Literal, Self

from pydantic import Field, FilePath, PositiveInt, SecretStr, field_validator, model_validator

from spinscope.core.settings import Settings


class QueueSettings(Settings):
    queue_timeout: float = Field(
        default=30, ge=2, le=1800, description="Seconds of silence after which a consumer's messages move on."
    )
    kafka_topic: str = Field(
        default="spinscope.articles", pattern=r"^[A-Za-z0-9._-]{1,249}$", description="The Kafka topic."
    )
    kafka_group: str = Field(default="spinscope", description="The consumer group: one for each database.")
    kafka_partitions: PositiveInt = Field(default=12, description="Partitions of a topic that we create.")
    kafka_replicas: PositiveInt | None = Field(
        default=None, description="Replicas of a topic that we create. Unset: as the cluster's own, up to 3."
    )
    kafka_compression: Literal["zstd", "gzip", "none"] = Field(
        default="zstd", description="zstd, gzip or none."
    )
    kafka_tls: bool | None = Field(
        default=None, description="Use TLS. Unset: on if a user name or a certificate file is set."
    )
    kafka_ca_file: FilePath | None = Field(
        default=None, description="PEM file of the authority that signed the brokers. Unset: the system's."
    )
    kafka_cert_file: FilePath | None = Field(default=None, description="PEM client certificate.")
    kafka_key_file: FilePath | None = Field(default=None, description="PEM key of the client certificate.")
    kafka_username: str | None = Field(default=None, description="SASL user name.")
    kafka_password: SecretStr | None = Field(default=None, description="SASL password.")
    kafka_sasl_mechanism: Literal["SCRAM-SHA-512", "SCRAM-SHA-256", "PLAIN"] = Field(
        default="SCRAM-SHA-512", description="SCRAM-SHA-512, SCRAM-SHA-256 or PLAIN."
    )

    @field_validator("kafka_sasl_mechanism", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.upper()

    @model_validator(mode="after")
    def _whole_login(self) -> Self:
        if (self.kafka_username is None) != (self.kafka_password is None):
            raise ValueError("set both SPINSCOPE_KAFKA_USERNAME and SPINSCOPE_KAFKA_PASSWORD, or neither")
        return self

    @property
    def uses_tls(self) -> bool:
        """A password crosses the network in clear only if the user turns TLS off by name."""
        if self.kafka_tls is not None:
            return self.kafka_tls
        return bool(self.kafka_username or self.kafka_ca_file or self.kafka_cert_file)


class ConsumerSettings(QueueSettings):
    batch_size: int = Field(
        default=256, ge=1, le=10_000, description="Most articles in a batch. A slow model gets fewer."
    )

"""Settings of the web service."""

import re

from pydantic import Field, SecretStr, field_validator

from spinscope.core.addresses import AddressSettings
from spinscope.core.logs import keep_secret

MAKE_A_TOKEN = "`openssl rand -hex 24` makes one"


class WebSettings(AddressSettings):
    token: SecretStr | None = Field(
        default=None, description="A secret that lets programs and people in as editors."
    )
    query_timeout: float = Field(default=15, ge=0.001, le=3600, description="Seconds that a query may take.")

    @field_validator("token")
    @classmethod
    def _long_enough(cls, value: SecretStr | None) -> SecretStr | None:
        if value is None:
            return None
        # A secret that was read from a file often ends in a line break.
        token = value.get_secret_value().strip()
        if not re.fullmatch("[!-~]{16,}", token):
            raise ValueError(f"use 16 or more ASCII characters and no spaces; {MAKE_A_TOKEN}")
        keep_secret(token)
        return SecretStr(token)

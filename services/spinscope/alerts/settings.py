"""How alerts are sent."""

from email.utils import parseaddr
from typing import Literal, Self

from pydantic import Field, SecretStr, field_validator, model_validator

from spinscope.core.addresses import AddressSettings
from spinscope.core.logs import keep_secret


class AlertSettings(AddressSettings):
    page_url: str | None = Field(
        default=None,
        pattern=r"^https?://[\w.:\[\]-]+/?$",
        description="Where readers find the page, for links in messages. Unset: where it was last served.",
    )
    alert_pause: float = Field(
        default=300, ge=0, le=86400, description="Least seconds between two messages of one alert."
    )
    alert_hour: int = Field(
        default=6, ge=0, le=23, description="The hour, in UTC, at which daily and weekly messages are sent."
    )
    smtp_host: str | None = Field(default=None, pattern=r"^[\w.:-]+$", description="The mail server.")
    smtp_port: int = Field(default=587, ge=1, le=65535, description="Its port.")
    smtp_security: Literal["auto", "starttls", "tls", "none"] = Field(
        default="auto", description="starttls, tls, none, or auto: tls on port 465, and starttls elsewhere."
    )
    smtp_user: str | None = Field(default=None, description="The login at the mail server.")
    smtp_password: SecretStr | None = Field(default=None, description="Its password.")
    smtp_from: str | None = Field(default=None, description="The sender's address. Unset: the login.")

    @property
    def site(self) -> str | None:
        return self.page_url and self.page_url.rstrip("/")

    @field_validator("smtp_security", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.lower()

    @model_validator(mode="after")
    def _usable(self) -> Self:
        keep_secret(self.smtp_password.get_secret_value() if self.smtp_password else "")
        if bool(self.smtp_user) != bool(self.smtp_password):
            raise ValueError("set both SPINSCOPE_SMTP_USER and SPINSCOPE_SMTP_PASSWORD, or neither")
        if self.smtp_password and self.smtp_security == "none":
            raise ValueError("a mail password is sent only over TLS; change SPINSCOPE_SMTP_SECURITY")
        if self.smtp_host and "@" not in parseaddr(self.smtp_from or self.smtp_user or "")[1]:
            raise ValueError("set SPINSCOPE_SMTP_FROM to the address that alerts come from")
        return self

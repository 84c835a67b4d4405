"""Logs on standard error: plain on a terminal, JSON lines elsewhere, and never a password."""

import json
import logging
import re
import sys
from datetime import UTC, datetime
from typing import Literal, TextIO

from pydantic import Field, field_validator

from spinscope.core.settings import EnvironmentSettings
from spinscope.core.terminal import inert

_URL_PASSWORD = re.compile(r"(://[^/\s:@]{0,256}:)[^/\s]{1,1024}(?=@)")
_NAMED_PASSWORD = re.compile(r"(?i)(password=)[^\s&]+")
_RECORD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}

_secrets: set[str] = set()


class LogSettings(EnvironmentSettings):
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="info", description="debug, info, warning or error."
    )
    log_format: Literal["auto", "text", "json"] = Field(
        default="auto", description="text, json, or auto: text on a terminal and JSON elsewhere."
    )

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.lower()


def keep_secret(secret: str) -> None:
    """Have `redact` hide this value from now on."""
    if secret:
        _secrets.add(secret)


def redact(text: str) -> str:
    for secret in tuple(_secrets):
        text = text.replace(secret, "***")
    return _NAMED_PASSWORD.sub(r"\1***", _URL_PASSWORD.sub(r"\1***", text))


class JsonFormatter(logging.Formatter):
    """One object a line. Whatever a call passes as `extra` becomes fields."""

    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in _RECORD_FIELDS},
        }
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        return json.dumps(
            {
                name: value if isinstance(value, int | float | None) else redact(str(value))
                for name, value in fields.items()
            }
        )


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Titles and URLs come from strangers, and must not drive the terminal.
        return inert(redact(super().format(record)))


class _StderrHandler(logging.StreamHandler[TextIO]):
    """Looks up the stream for each line, because a progress bar swaps it to keep itself below the log."""

    def emit(self, record: logging.LogRecord) -> None:
        self.stream = sys.stderr
        super().emit(record)


def configure_logging(settings: LogSettings) -> None:
    plain = settings.log_format == "text" or (settings.log_format == "auto" and sys.stderr.isatty())
    handler = _StderrHandler()
    handler.setFormatter(
        TextFormatter("%(asctime)s %(levelname)-7s %(message)s", "%H:%M:%S") if plain else JsonFormatter()
    )
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    logging.captureWarnings(True)
    logging.getLogger("spinscope").setLevel(level)
    # kafka-python logs each reconnection as an error, and at debug level whole requests. We report outages.
    logging.getLogger("kafka").setLevel(logging.INFO if level == logging.DEBUG else logging.CRITICAL)

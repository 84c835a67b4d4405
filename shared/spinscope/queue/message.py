"""An article as versioned JSON. docs/archives.md describes the format for other producers."""

import json
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    Field,
    JsonValue,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from spinscope.core.article import Article, Origin
from spinscope.core.errors import UserError
from spinscope.core.text import Range, check_length, clean_text
from spinscope.core.urls import exact_url, outlet_of, paste_id, split_url, text_id, url_id

VERSION = 1

# Room for the longest text, at up to six bytes a character once escaped, and for the other fields.
MAX_MESSAGE_BYTES = 16 * 1024 * 1024
MAX_QUOTATIONS = 100_000
MAX_FIELDS_BYTES = 1024 * 1024
# A producer's clock may run this far ahead of ours.
MAX_CLOCK_SKEW = timedelta(minutes=10)

# Nearer the calendar's ends, a change of time zone overflows it. Postgres takes no zone past 15:59.
_Moment = Annotated[
    AwareDatetime,
    Field(ge=datetime(1000, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC)),
    AfterValidator(lambda moment: moment.astimezone(UTC)),
]
_Hash = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
_Name = Annotated[str, Field(min_length=1, max_length=200)]


class BadMessage(UserError):
    """A message that will never be readable as it stands."""


class _Version1(BaseModel):
    """Unknown fields are ignored, so that a later release can add some without a new version."""

    id: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_-]{1,128}$")
    text: str
    origin: Origin = "ingest"
    fetched_at: _Moment
    url: str | None = None
    outlet: str | None = None
    title: str | None = None
    published_at: _Moment | None = None
    feed_ids: tuple[Annotated[int, Field(ge=0, lt=2**63)], ...] = Field(default=(), fail_fast=True)
    quotations: tuple[Range, ...] = Field(default=(), max_length=MAX_QUOTATIONS, fail_fast=True)
    is_opinion: bool | None = None
    link_id: _Hash | None = None
    aliases: tuple[_Hash, ...] = Field(default=(), max_length=100, fail_fast=True)
    imported_at: _Moment | None = None
    source_id: _Name | None = None
    collection: _Name | None = None
    fields: dict[str, JsonValue] = {}

    @field_validator("fields", mode="before")
    @classmethod
    def _storable(cls, fields: object) -> object:
        size = len(json.dumps(fields, ensure_ascii=False, allow_nan=False, default=str).encode())
        if size > MAX_FIELDS_BYTES:
            raise ValueError(f"the other columns have {size:,} bytes; the limit is {MAX_FIELDS_BYTES:,}")
        return fields

    @field_validator("published_at")
    @classmethod
    def _unless_ahead(cls, moment: datetime | None) -> datetime | None:
        return None if moment and moment > datetime.now(UTC) + MAX_CLOCK_SKEW else moment

    @field_validator("quotations")
    @classmethod
    def _in_order_within_text(cls, quotations: tuple[Range, ...], info: ValidationInfo) -> tuple[Range, ...]:
        merged: list[Range] = []
        for start, end in sorted(quotations):
            if not 0 <= start < end <= len(info.data.get("text", "")):
                raise ValueError(f"{start} to {end} is not a part of the text")
            if merged and start < merged[-1][1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
            else:
                merged.append((start, end))
        return tuple(merged)


def encode(article: Article) -> bytes:
    """Raises BadMessage for what `decode` would refuse, while the producer can still report it."""
    given = {
        name: value.isoformat() if isinstance(value, datetime) else value
        for name, value in vars(article).items()
    }
    fields = _cleaned({"version": VERSION, **given, "fields": dict(article.fields)})
    _article(fields)
    payload = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
    _check_size(payload)
    return payload


def decode(payload: bytes) -> Article:
    _check_size(payload)
    try:
        fields = _cleaned(json.loads(payload))
    except (ValueError, RecursionError) as error:
        raise BadMessage(f"the message is not JSON: {error}") from error
    if not isinstance(fields, dict):
        raise BadMessage("the message is not a JSON object")
    if (version := fields.get("version")) != VERSION:
        raise BadMessage(f"unknown message version {version!r:.40}; this release reads version {VERSION}")
    return _article(fields)


def _article(fields: dict[str, object]) -> Article:
    try:
        message = _Version1.model_validate(fields)
        check_length(message.text)
        return _identified(message)
    except ValidationError as error:
        problems = (f"{problem['loc'][0]}: {problem['msg']}" for problem in error.errors()[:5])
        raise BadMessage(f"the message has invalid fields: {'; '.join(problems)}") from error
    except UserError as error:
        raise BadMessage(str(error)) from error


def _identified(message: _Version1) -> Article:
    """Another program's message may leave the id and the outlet to us."""
    fields = dict(message)
    if message.url:
        split_url(message.url)  # Pages link to it, so it must be http or https.
        fields["outlet"] = message.outlet or outlet_of(message.url)
        if message.id is None:
            fields["url"] = exact_url(message.url)
    if message.id is None or message.origin == "paste":
        derived = url_id(message.url) if message.url else text_id(message.text, message.outlet)
        if message.id in (None, derived):
            # Under that id a paste would replace the article, and take it out of every figure.
            fields["id"] = paste_id(message.text) if message.origin == "paste" else derived
    return Article(**fields)


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {_cleaned(name): _cleaned(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return list(map(_cleaned, value))
    return clean_text(value) if isinstance(value, str) else value


def _check_size(payload: bytes) -> None:
    if len(payload) > MAX_MESSAGE_BYTES:
        raise BadMessage(f"the message has {len(payload):,} bytes; the limit is {MAX_MESSAGE_BYTES:,}")

"""A request's parameters, and paging. A cursor holds the last item's sort key, so new rows shift no page."""

import base64
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, model_validator
from pydantic_core import to_json

from spinscope.core.errors import UserError
from spinscope.core.text import clean_text

T = TypeVar("T")
Words = Annotated[str, Field(max_length=500), AfterValidator(clean_text)]

# The parameters that say which page of a list is shown, and so choose nothing.
PAGE_PARAMETERS = frozenset({"cursor", "limit", "page_number", "trail"})
# What other sites and mail programs add to a link.
_TRACKING = re.compile(r"utm_\w+|(fb|g|d|ms|y|tw|tt)clid|mc_[ce]id|igshid|_hs\w+|_ga|_gl")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    next_cursor: str | None


class Parameters(BaseModel):
    # A misspelt filter that was ignored would give a wrong figure.
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: Any) -> Any:
        return as_meant(given) if isinstance(given, dict) else given


def as_meant(given: dict[str, Any]) -> dict[str, Any]:
    """Leaves out a form's empty fields and a link's tracking. `period` stands for two dates, or all time."""
    meant = {
        name: [item for item in value if str(item).strip()] if isinstance(value, list) else value
        for name, value in given.items()
        if str(value).strip() and not _TRACKING.fullmatch(name)
    }
    if (period := meant.pop("period", None)) == "all":
        meant |= {"since": None, "until": None, "all_time": True}
    elif period:
        meant["since"], _, meant["until"] = str(period).partition("/")
    return meant


class Paging(Parameters):
    limit: int = Field(default=50, ge=1, le=500, description="Most items to return.")
    cursor: str | None = Field(default=None, max_length=4000, description="The last page's `next_cursor`.")

    def after(self, key: TypeAdapter[T]) -> T | None:
        if self.cursor is None:
            return None
        try:
            return key.validate_json(base64.urlsafe_b64decode(self.cursor + "=="))
        except ValueError:
            raise UserError("the cursor is not one that this list gave out") from None

    def page(self, items: Sequence[T], key: Callable[[T], Any]) -> Page[T]:
        """`items` holds at least one more than the limit if there is a next page."""
        shown = list(items[: self.limit])
        if len(items) <= self.limit:
            return Page(shown, None)
        return Page(shown, base64.urlsafe_b64encode(to_json(key(shown[-1]))).decode().rstrip("="))


EVERY_ITEM = Paging.model_construct(limit=10**9)

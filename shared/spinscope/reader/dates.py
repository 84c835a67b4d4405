"""Dates as feeds, pages and spreadsheets spell them. Nothing is guessed."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib import import_module
from typing import Literal
from unicodedata import normalize
from zoneinfo import ZoneInfo

from dateutil import parser

DateOrder = Literal["dmy", "mdy"]

# A publisher's clock may run this far ahead of ours.
CLOCK_SKEW = timedelta(minutes=10)
# Programs write the year 1 for "no date", and no newspaper is older than this.
FIRST_YEAR = 1600

_NUMERIC = re.compile(r"(?<![\d:./-])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?!\d)")
_COMPACT = re.compile(r"((?:19|20)\d\d\d{4})(\d{4}|\d{6})")
# Two defaults show which fields the text itself gave.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001

# RFC 822's zones, and those others that have one meaning in the news. IST has three.
_ZONE_HOURS = {
    "UT": 0, "UTC": 0, "GMT": 0, "Z": 0, "WET": 0, "BST": 1, "WEST": 1, "CET": 1, "MEZ": 1, "WAT": 1,
    "CEST": 2, "MESZ": 2, "EET": 2, "SAST": 2, "CAT": 2, "EEST": 3, "MSK": 3, "EAT": 3, "PKT": 5, "WIB": 7,
    "ICT": 7, "HKT": 8, "SGT": 8, "PHT": 8, "MYT": 8, "AWST": 8, "JST": 9, "KST": 9, "ACST": 9.5, "AEST": 10,
    "ACDT": 10.5, "AEDT": 11, "NZST": 12, "NZDT": 13, "BRT": -3, "ART": -3, "ADT": -3, "EDT": -4, "EST": -5,
    "CDT": -5, "CST": -6, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8, "AKDT": -8, "AKST": -9, "HST": -10,
}  # fmt: skip
# These leave summer time to the calendar.
_ZONE_PLACES = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
}
_NAME = r"[A-Za-z]+(?:/[\w-]+){1,2}|[A-Za-z]{1,5}"
_CLOCK = r"(?<![\d:+-])\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?|(?<=\dT)\d{2,6}(?:\.\d+)?|\b\d\d?(?= ?[ap]\.?m\b)"
_TIME_AND_ZONE = re.compile(
    rf"(?P<time>(?:{_CLOCK})(?: ?[ap]\.?m\b\.?)?)"
    rf"(?: ?\(?(?P<name>{_NAME})(?![^\W\d])\)?)?"
    r"(?: ?(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?(?::00)?(?![\d./-])"
    rf"(?: ?(?:{_NAME}|\([^)]*\)|\[[^]]*\])(?=$| \d{{4}}$))?)?",
    re.IGNORECASE,
)

# Croatian is left out: its "listopad" is October, and that of Polish and Czech is November.
_LANGUAGES = "de fr es it pt nl sv da nb fi pl cs sk sl hu ro bg ru uk el tr ca gl id ms sw tl ar he hi"
_MONTHS = "january february march april may june july august september october november december"
_FILLERS = re.compile(r"del?|um|[aà]|las|às|alle|ore|le|den|kl|om|er|в|г|года|р")
_FOREIGN_CLOCK = re.compile(r"\b(\d\d?)(?: ?h ?(\d\d)\b|[.:](\d\d) (?:Uhr|uur))")
_EAST_ASIAN = re.compile(r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]")
# "mar, 15 dic 2026" begins with a Tuesday, and "Mar 15, 2026" with a month.
_WEEKDAY = re.compile(
    r"^[^\d,،]{1,20}[,،] ?(?=.*[^\s\d:+-]{3}|.*\d[./-]\d)"
    r"|^[^\W\d]+\.? (?=\d\d?(\.|er)? (de )?[^\W\d]{3}\S* (de )?\d{4}|\d\d?[./]\d\d?[./]\d)"
)
_WORD = re.compile(r"[^\s\d,./:()-]+\.?")
_ENGLISH = parser.parserinfo()


class _UnclearError(ValueError):
    """The date can be read in more than one way."""


class AmbiguousDateError(_UnclearError):
    """Its day or its month may come first."""


@dataclass(frozen=True)
class DateEvidence:
    """What one source, such as a feed or a page, says of when an article came out."""

    moment: datetime | None
    has_zone: bool = True
    is_update: bool = False


def best_date(*evidence: DateEvidence) -> datetime | None:
    """A date of publication beats one of an update, a stated zone beats none, and then the first wins."""
    ranked = sorted(evidence, key=lambda date: (date.is_update, not date.has_zone))
    return publication_date(*(date.moment for date in ranked))


def parse_date(text: str, order: DateOrder | None = None) -> datetime:
    """The moment in UTC, which is also the zone where none is given. Raises ValueError with the cause."""
    return _parse(text, order)[0]


def date_evidence(text: object) -> DateEvidence:
    """A date from a feed or a page. It has no moment if it is unreadable, or a placeholder such as 1970."""
    try:
        moment, has_zone = _parse(text if isinstance(text, str) else "", None)
    except ValueError:
        return DateEvidence(None, has_zone=False)
    return DateEvidence(moment if moment >= datetime(1970, 1, 3, tzinfo=UTC) else None, has_zone)


def stated_date(text: object) -> datetime | None:
    return date_evidence(text).moment


def publication_date(*candidates: datetime | None) -> datetime | None:
    """The first candidate that is not in the future."""
    now = datetime.now(UTC)
    return next((min(moment, now) for moment in candidates if moment and moment <= now + CLOCK_SKEW), None)


def _parse(text: str, order: DateOrder | None) -> tuple[datetime, bool]:
    """The moment, and whether the text gave its zone."""
    spelled = " ".join(normalize("NFKC", text[:200]).replace("\u2212", "-").split())
    try:
        if compact := _COMPACT.fullmatch(spelled):
            spelled = f"{compact[1]}T{compact[2]}"
        elif re.fullmatch(r"\d{9,10}(\.\d+)?|\d{12,13}", spelled):
            seconds = float(spelled)
            return datetime.fromtimestamp(seconds / 1000 if seconds >= 1e11 else seconds, UTC), True
        if not 0 < len(spelled) <= 100 or re.fullmatch(r"\d{1,7}(\.\d+)?", spelled):
            raise ValueError
        spelled = _NUMERIC.sub(lambda match: _year_first(match, order), _WEEKDAY.sub("", spelled), count=1)
        spelled, zone = _split_zone(_FOREIGN_CLOCK.sub(r"\1:\2\3", spelled))
        spelled = _EAST_ASIAN.sub(r"\1-\2-\3 ", re.sub(r"\s*\([^)]*\)$", "", spelled))
        spelled = _WORD.sub(_in_english, spelled)
        first, second = (parser.parse(spelled, default=day, tzinfos=_no_zone) for day in _DEFAULTS)
        if first != second or first.year < FIRST_YEAR or re.search(r"(?<![\d:.,+-])00\d\d\b", spelled):
            raise ValueError
        return first.replace(tzinfo=zone or UTC).astimezone(UTC), zone is not None
    except _UnclearError as error:
        raise type(error)(f"{text!r} {error}") from None
    except (ValueError, ArithmeticError):
        advice = "write it as 2024-03-31 or 2024-03-31T14:30Z"
        raise ValueError(f"{text!r} is not a full date; {advice}") from None


def _no_zone(name: str | None, offset: int | None) -> None:
    """Refuses a zone that `_split_zone` did not understand, which dateutil would ignore."""
    if name or offset is not None:
        raise ValueError


def _year_first(match: re.Match[str], order: DateOrder | None) -> str:
    first, second, year = int(match[1]), int(match[3]), match[4]
    if order is None:
        if first > 12 or first == second or match[2] == ".":
            order = "dmy"
        elif second > 12:
            order = "mdy"
        else:
            raise AmbiguousDateError("could have the day or the month first")
    day, month = (first, second) if order == "dmy" else (second, first)
    if not 1 <= month <= 12:
        raise ValueError
    return f"{_ENGLISH.convertyear(int(year), len(year) == 4):04}-{month:02}-{day:02}"


def _split_zone(text: str) -> tuple[str, tzinfo | None]:
    """The text without its zone, and that zone. An offset beats a name beside it.

    dateutil would read EST-0500 and GMT+2 as POSIX does, with the sign reversed.
    """
    if not (match := _TIME_AND_ZONE.search(text)):
        return text, None
    name = match["name"] or ""
    unclear = _UnclearError(f"has the unclear time zone {name}; give an offset such as +05:30")
    zone: tzinfo | None = None
    if match["sign"]:
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        zone = timezone(-offset if match["sign"] == "-" else offset)
    elif name.upper() in _ZONE_HOURS:
        zone = timezone(timedelta(hours=_ZONE_HOURS[name.upper()]))
    elif "/" in name or name.upper() in _ZONE_PLACES:
        try:
            zone = ZoneInfo(_ZONE_PLACES.get(name.upper(), name))
        except (KeyError, OSError):
            raise unclear from None
    elif name.isupper() and not _ENGLISH.month(name):
        raise unclear
    return (f"{text[: match.end('time')]} {text[match.end() :]}" if zone else text), zone


def _in_english(match: re.Match[str]) -> str:
    """A word that is unknown, or that is two months in two languages, stays for the parser to refuse."""
    word = match[0].rstrip(".").casefold()
    is_english = _ENGLISH.month(word) or _ENGLISH.weekday(word) is not None or _ENGLISH.jump(word)
    if is_english or match[0].lower().startswith(("a.", "p.")) or word in ("am", "pm"):
        return match[0]
    if _FILLERS.fullmatch(word):
        return " "
    months = _foreign_months().get(word, set())
    return f" {next(iter(months))} " if len(months) == 1 else match[0]


@cache
def _foreign_months() -> dict[str, set[str]]:
    """The months that each word names, from dateparser's tables. Its parser guesses, so it is not used."""
    months: dict[str, set[str]] = {}
    for language in _LANGUAGES.split():
        names = import_module(f"dateparser.data.date_translation_data.{language}").info
        for month in _MONTHS.split():
            for name in names[month]:
                months.setdefault(name.casefold().rstrip("."), set()).add(month)
    return months

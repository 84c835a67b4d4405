"""The report on a selection and its period. Its figures are those of the pages; this only words them."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import Connection

from spinscope.core.techniques import TECHNIQUES, technique_label, technique_noun
from spinscope.core.terminal import plural
from spinscope.messages.message import ListItem, Message, Quote, Section
from spinscope.store.alerts.notices import passage_notice
from spinscope.store.alerts.watches import phrase_notice, quiet_outlets, rate_notice, sick_feeds
from spinscope.store.answers import wording
from spinscope.store.answers.comparison import compare, is_weekly_tested, what_changed
from spinscope.store.answers.figures import (
    By,
    Figures,
    Period,
    dated,
    grouped_figures,
    left_out,
    period_of,
    with_days,
)
from spinscope.store.answers.filters import (
    NOT_FOR_ALERTS,
    ArticleFilters,
    Pair,
    Selection,
    SpanFilters,
    converted,
    day,
)
from spinscope.store.answers.health import stopped
from spinscope.store.answers.overview import link_outcomes, pooled_collections, pruned_since, read_share
from spinscope.store.answers.search import Hit, find_examples, find_spans
from spinscope.store.answers.targets import top_targets
from spinscope.store.answers.wording import between, figure, listed, what, when
from spinscope.store.changes import changes_waiting
from spinscope.store.entities.lookup import exact_spelling
from spinscope.store.entities.written import Name
from spinscope.store.events.coverage import Event, find_event, list_events
from spinscope.store.outlets import UNKNOWN_OUTLET
from spinscope.store.paging import Paging
from spinscope.store.phrases.matching import as_query
from spinscope.store.phrases.rising import LISTED_CHANCE, MOST_DAYS, RECENT_DAYS, shown_phrases

_MOST_OUTLETS = 12
_MOST_SHOWN = 5
# Of the events, phrases and examples, so many are looked at to find those that are shown.
_CANDIDATES = 15
_EXAMPLES = 2
_METHOD = (
    "Method: a model flags the passages that use a propaganda technique, such as loaded language or "
    "name-calling, and whom they are aimed at. It makes mistakes, and a flag is no verdict on truth.",
    "A rate is flagged passages per 1,000 words of all the articles read. Its likely range is a 95% "
    "confidence interval, which allows for chance but not for the model's mistakes.",
)


def report(connection: Connection, selection: Selection) -> Message:
    selection = with_days(connection, selection)
    period = period_of(connection, selection)
    totals, outlets, techniques = grouped_figures(
        connection, selection, period, By(), By("outlet"), By(technique=True)
    )
    total = totals.get(None, Figures())
    sections = [_monitored(connection, selection, period, total, set(outlets))]
    counted_days = period, period.earlier()
    if names := pooled_collections(connection, selection, *counted_days):
        said, labels = wording.pooled(names)
        links = [ListItem(labels[name], _path("/report", selection, collection=name)) for name in names]
        sections.append(Section("Collections", said, links))
    if total.words and total.measurable:
        sections += [
            _rates(selection, outlets, techniques),
            _changes(connection, selection, period, set(outlets)),
        ]
    if total.words:
        sections.append(_targets(connection, selection))
    # Events and phrases keep no history.
    if total.words and not selection.as_of:
        sections += [_events(connection, selection, period), _phrases(connection, selection, period)]
    if scope := wording.who(selection, ""):
        scope = f" {'in' if selection.field or selection.without else 'at'} {scope}"
    subject = f"{what(selection)}{scope} {wording.period(selection)}{wording.where(selection)}"
    warnings = stopped(connection)
    if pruned_since(connection, selection, *counted_days):
        warnings.append("Articles of these days have been removed since, so this may not be what was cited.")
    answer = _answer(selection, total, outlets)
    return Message(f"Report on {subject}", sections, _path("/report", selection), answer, warnings, _METHOD)


def _answer(selection: Selection, total: Figures, outlets: dict[str, Figures]) -> str:
    days = wording.period(selection)
    if not total.words:
        such = " such" if _narrowing(converted(selection, ArticleFilters)) else ""
        return f"No{such} article was read {days}, so there is nothing to report."
    if not total.measurable:
        return f"The model finds {what(selection)} too unreliably to give a rate."
    voice = selection.shown_voice
    overall = total.of(voice)
    known = sorted(outlets.keys() - {UNKNOWN_OUTLET})
    whom = [listed(known) if len(known) < 3 else plural(len(known), "outlet")] if known else []
    if UNKNOWN_OUTLET in outlets:
        whom.append("unnamed outlets")
    opening = (
        f"{wording.capitalized(days)}, {plural(overall.spans, 'passage')} "
        f"{'written' if voice == 'own' else 'quoted'} by {listed(whom)} "
        f"{'was' if overall.spans == 1 else 'were'} flagged for {what(selection)}: "
        f"{figure(overall.rate)} per 1,000 words ({between(overall.low, overall.high)})."
        f"{wording.too_little_text(total.small_sample)}"
    )
    if len(known) < 2:
        return opening
    ranked = [
        name for name in _by_rate(selection, outlets) if name in known and not outlets[name].small_sample
    ]
    if len(ranked) < 2:
        return f"{opening} There are too few articles to compare the outlets."
    most, least = outlets[ranked[0]].of(voice), outlets[ranked[-1]].of(voice)
    # Stricter than a test of the two, since they were picked for being furthest apart.
    if (most.low or 0) <= (least.high or 0):
        return f"{opening} The differences between the outlets are small enough to be chance."
    among = "The rate" if len(ranked) == len(known) else "Among those with enough articles, the rate"
    # Only that these two differ is known, not that either differs from its neighbour.
    ends = f"from {figure(least.rate)} at {ranked[-1]} to {figure(most.rate)} at {ranked[0]}"
    return f"{opening} {among} ranged {ends}."


def _monitored(
    connection: Connection, selection: Selection, period: Period, total: Figures, outlets: set[str]
) -> Section:
    read = read_share(link_outcomes(connection, selection, period).values())
    missing = left_out(connection, selection, period)
    unnamed = " and unnamed ones" if UNKNOWN_OUTLET in outlets else ""
    named = plural(len(outlets - {UNKNOWN_OUTLET}), "outlet") + unnamed
    whose = "" if outlets <= {UNKNOWN_OUTLET} else f" from {named}"
    said = [f"{plural(total.articles, 'article')}{whose}, with {plural(total.words, 'word')} in all."]
    # No other filter narrows a period's first and last day.
    if period.all_time and total.words and _narrowing(converted(selection, ArticleFilters)) <= {"collection"}:
        said.append(f"Those with a date were published {when(period.since, period.until)}.")
    if missing.undated:
        said.append(f"Left out for having no date: {plural(missing.undated, 'article')}.")
    if missing.not_analysed:
        said.append(f"Left out for not being in English: {plural(missing.not_analysed, 'article')}.")
    if read and read.read < read.links:
        said.append(
            f"Of the {plural(read.links, 'link')} that their sources listed, {read.read:,} were read."
        )
    if len(total.bundles) > 1:
        said.append("More than one model analysed them, which can make rates differ by itself.")
    if at := selection.as_of:
        said.append(f"Everything is as it stood on {day(at)} at {at:%H:%M} UTC.")
        return Section("What was monitored", " ".join(said))
    sources = [
        ListItem.of(replace(notice, source=""))
        for notice in (*sick_feeds(connection), *quiet_outlets(connection, datetime.now(UTC)))
        if not (selection.outlet or selection.group) or notice.source in {*selection.outlet, *outlets}
    ]
    if sources:
        said.append("These sources need attention now:")
    return Section("What was monitored", " ".join(said), sources, path="/feeds").cut(_MOST_SHOWN)


def _rates(selection: Selection, outlets: dict[str, Figures], techniques: dict[Any, Figures]) -> Section:
    voice = selection.shown_voice
    bars = [
        ListItem(
            "Outlet not known" if name == UNKNOWN_OUTLET else name,
            _path("/", selection, outlet=name),
            source="only " * outlets[name].small_sample + plural(outlets[name].articles, "article"),
            rate=outlets[name].of(voice),
            is_faint=outlets[name].small_sample,
        )
        for name in _by_rate(selection, outlets)
    ]
    whose = "in each outlet's own words, with quotations left out" if voice == "own" else "quoting others"
    text = f"Passages with {what(selection)} per 1,000 words, {whose}, {wording.period(selection)}."
    counts = Counter(
        {name: each.of(voice).spans for (_, name), each in techniques.items() if each.measurable}
    )
    meanings = {each.name: each.description[0].lower() + each.description[1:-1] for each in TECHNIQUES}
    if commonest := [f"{technique_noun(name)} ({meanings[name]})" for name, _ in (+counts).most_common(2)]:
        text += f" Most often that was {listed(commonest, 'or')}."
    return Section("Rates by outlet", text, bars, path=_path("/outlets", selection)).cut(_MOST_OUTLETS)


def _by_rate(selection: Selection, outlets: dict[str, Figures]) -> list[str]:
    rates = {name: each.of(selection.shown_voice).rate for name, each in outlets.items()}
    rated = {name: rate for name, rate in rates.items() if rate is not None}
    return sorted(rated, key=lambda name: (outlets[name].small_sample, -rated[name], name))


def _changes(connection: Connection, selection: Selection, period: Period, outlets: set[str]) -> Section:
    said = [] if period.all_time else [_against_earlier(connection, selection, period.earlier())]
    entries = []
    if is_weekly_tested(selection):
        week = what_changed(connection, period.until, selection.once, selection.as_of, selection)
        link = partial(_path, "/", dated(selection, week.period))
        entries = [
            ListItem.of(
                replace(rate_notice(each, week), path=link(outlet=each.outlet, technique=each.technique))
            )
            for each in week.items
            if each.outlet in outlets
        ]
        if untested := sorted(outlets.intersection(week.mixed_outlet_names)):
            said.append(f"The last week can't be tested at {listed(untested)}: the model has changed.")
        elif week.tested and not entries:
            said.append(f"No single outlet showed a clear change in the week to {day(period.until)}.")
    text = " ".join(said) or "A report on all time has no earlier days to compare with."
    path = _path("/changes", selection, until=period.until)
    return Section("What changed", text, entries, path=path).cut(_MOST_SHOWN)


def _against_earlier(connection: Connection, selection: Selection, earlier: Period) -> str:
    change = compare(connection, converted(selection, Pair, b_since=earlier.since, b_until=earlier.until))
    now, before = (side.figures.of(selection.shown_voice).rate for side in (change.a, change.b))
    days = when(earlier.since, earlier.until)
    if before is None:
        return f"There is nothing to compare with: no rate is known {days}."
    if change.a.figures.bundles != change.b.figures.bundles:
        return f"The rate can't be compared with that {days}, because the model has changed since."
    if change.finding == "unclear":
        return f"The rate was {figure(now)}, against {figure(before)} {days}. That difference may be chance."
    moved = f"The rate {'rose' if change.finding == 'higher' else 'fell'} to {figure(now)}"
    times = f" That is {figure(change.ratio)} times as much ({between(change.ratio_low, change.ratio_high)})."
    return f"{moved}, against {figure(before)} {days}.{times if change.ratio else ''}"


def _targets(connection: Connection, selection: Selection) -> Section:
    verb = wording.aim(selection, "meant")
    entries = []
    for target in top_targets(connection, selection, _MOST_SHOWN):
        if not (target.own_spans if selection.shown_voice == "own" else target.quoted_spans):
            continue
        aimed = converted(selection, Selection, entity=exact_spelling(Name(target.kind, target.name)))
        detail = (
            f"{verb.capitalize()} {plural(target.own_spans, 'time')} in the outlets' own words, and "
            f"{plural(target.quoted_spans, 'time')} in quotations."
        )
        quotes = list(map(_quote, _examples(connection, aimed, target.name)))
        path = _path("/search", aimed, voice=selection.shown_voice, in_rate=len(selection.technique) != 1)
        entries.append(ListItem(target.name[:1].upper() + target.name[1:], path, detail, quotes=quotes))
    return Section(f"Who was {verb}", "" if entries else f"The model found nobody who was {verb}.", entries)


def _examples(connection: Connection, aimed: Selection, name: str) -> list[Hit]:
    """On paper there is no link to follow, so a sentence that names its target comes first."""
    surname = name.rpartition(" ")[2].casefold()
    hits = find_examples(connection, aimed, _CANDIDATES)
    by_outlet: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: surname not in hit.sentence.casefold()):
        by_outlet.setdefault(hit.outlet, hit)
    return list(by_outlet.values())[:_EXAMPLES]


def _events(connection: Connection, selection: Selection, period: Period) -> Section:
    topic = converted(selection, ArticleFilters, naming=selection.naming or selection.entity)
    counts: dict[str, Figures] = {}
    events: list[Event | None]
    if _narrowing(topic):
        [counts] = grouped_figures(connection, converted(topic, Selection), period, By("event"))
        largest = sorted(counts.keys() - {""}, key=lambda id: (-counts[id].articles, id))[:_CANDIDATES]
        events = [find_event(connection, id) for id in largest]
    else:
        events = [*list_events(connection, period.since, period.until, Paging(limit=_MOST_SHOWN)).items]
    entries = [
        ListItem(
            event.title,
            f"/events/{event.id}",
            source=f"{day(event.first_at)} · {plural(event.articles, 'article')} by {event.outlets:,} outlets"
            + (f", {counts[event.id].articles:,} of them in this report" if event.id in counts else ""),
        )
        for event in events
        if event and event.outlets > 1
    ]
    text = "The most widely covered, each under its first headline."
    if not entries:
        text = "No event was covered by several outlets."
    return Section("Main events", text + _behind(connection, "events"), entries[:_MOST_SHOWN])


def _phrases(connection: Connection, selection: Selection, period: Period) -> Section:
    rising = shown_phrases(connection, period.until, min(max(period.days, RECENT_DAYS), MOST_DAYS))

    def uses(words: str) -> list[Hit]:
        wanted = converted(
            selection, SpanFilters, phrase=as_query(words), since=rising.since, until=rising.until
        )
        return find_spans(connection, wanted, Paging(limit=1)).items

    # Beside a few earlier articles, every phrase is new.
    risen = [phrase for phrase in rising.phrases if phrase.chance <= LISTED_CHANCE]
    found = ((phrase, uses(phrase.phrase)) for phrase in risen[:_CANDIDATES])
    chosen = (
        replace(ListItem.of(phrase_notice(phrase, rising.since)), quotes=list(map(_quote, hits)))
        for phrase, hits in found
        if hits or not _narrowing(selection)
    )
    entries, days = list(islice(chosen, _MOST_SHOWN)), when(rising.since, rising.until)
    if entries:
        counts = " The counts are of all articles, also outside this report." if _narrowing(selection) else ""
        text = f"Flagged wording that several outlets took up {days}.{counts}"
    elif rising.earlier_stories:
        text = f"No phrase was clearly rising {days}."
    else:
        text = f"The data can't tell which phrases rose {days}: the weeks before have no articles."
    return Section("Rising phrases", text + _behind(connection, "phrases"), entries)


def _behind(connection: Connection, follower: str) -> str:
    waiting = changes_waiting(connection, follower)
    return f" This does not yet include {plural(waiting, 'new or changed article')}." if waiting else ""


def _quote(hit: Hit) -> Quote:
    start, end = hit.start - hit.sentence_start, hit.end - hit.sentence_start
    quoting = "" if hit.voice == "own" else f", quoting {hit.speaker or 'others'}"
    dated_on = day(hit.dated_at) if hit.dated_at else "undated"
    source = f"{hit.outlet}{quoting}, {dated_on} · {technique_label(hit.technique)}"
    return Quote(hit.sentence[:start], hit.text, hit.sentence[end:], source, passage_notice(hit).path)


def _narrowing(filters: ArticleFilters) -> set[str]:
    """The filters that choose a part of what was published in the period."""
    return filters.given.keys() - NOT_FOR_ALERTS - {"once", "voice"}


def _path(page: str, selection: Selection, **changes: Any) -> str:
    given = selection.model_dump(mode="json", exclude_defaults=True) | changes
    return f"{page}?{urlencode(given, doseq=True)}"

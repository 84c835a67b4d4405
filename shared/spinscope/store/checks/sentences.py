"""A check in words, the same on the page, in a sheet and at the terminal: questions, result and methods."""

from spinscope.core.techniques import TECHNIQUES, technique_label
from spinscope.core.terminal import plural
from spinscope.store.answers import wording
from spinscope.store.answers.comparison import METHODS
from spinscope.store.answers.figures import is_small
from spinscope.store.answers.filters import Selection
from spinscope.store.answers.wording import between, figure, listed, period, what, where, who
from spinscope.store.checks.checks import Check, CheckedFigure, CheckedSide, DrawnSpan
from spinscope.store.checks.estimates import Agreement, Estimate, Share

# Krippendorff's own thresholds, for relying on codes and for tentative conclusions.
_RELIABLE, _TENTATIVE = 0.8, 0.667
_ASSUMPTIONS = {
    "article": "",
    "outlet": ", and allows for their covariance over outlets",
    "event": ", and takes each side's share to be the same for all events",
}


def questions(checked: CheckedFigure, span: DrawnSpan) -> dict[str, str]:
    """What a coder is asked about the span's `technique`, `voice` and, if it has one, `target`."""
    selection = checked.side_of(span).selection
    asked = {"technique": f"Is it {technique_label(span.technique).lower()}?"}
    if span.voice == "own":
        asked["voice"] = "Are these the outlet's own words?"
    elif selection.speaker:
        asked["voice"] = f"Are these the words of {span.speaker}?"
    else:
        asked["voice"] = "Are these someone else's words, quoted or reported?"
    if span.targets:
        aim = {"against": "against", "for": "in praise of", None: "aimed at"}[span.stance]
        asked["target"] = f"Is it {aim} {' or '.join(selection.entity) or ' and '.join(span.targets)}?"
    return asked


def subject(checked: CheckedFigure) -> str:
    """What is checked, such as "doubt in the outlets' own words, by the Herald in March 2026"."""
    names = " compared with ".join(side.name for side in checked.sides)
    return f"{names}: {_counted(checked)}" if checked.is_comparison else _counted(checked)


def _counted(checked: CheckedFigure) -> str:
    """What the figure counts. Of a comparison, it gives only what both sides share."""
    a, b = checked.sides[0].selection, checked.sides[-1].selection
    shared = Selection.model_construct(**{name: value for name, value in a if value == getattr(b, name)})
    voice = "in the outlets' own words" if shared.shown_voice == "own" else "in quoted or reported speech"
    if not checked.is_comparison:
        return f"{what(a)} {voice}, by {who(a)} {period(a)}{where(a)}"
    by = f", by {name}" if (name := who(shared, "")) else ""
    days = f", {period(a)}" if period(a) == period(b) else ""
    events = ", on the events that both covered" if checked.selection.same_events else ""
    return f"{what(shared)} {voice}{by}{days}{where(shared)}{events}"


def finding(check: Check) -> str:
    """The result, with the number to quote."""
    a, b = check.sides[0], check.sides[-1]
    if not check.answered:
        return "No passage has been answered yet."
    if not (a.precision and b.precision):
        return f"There is no result until passages of both {a.name} and {b.name} have been answered."
    is_unsure = any(is_small(one.articles, one.words) for one in check.sides if one.articles and one.words)
    doubt = wording.too_little_text(is_unsure)
    if not check.is_comparison:
        share, selection = a.precision, check.selection
        said = f"{_held(share)} held up: {share.value:.0%} (between {share.low:.0%} and {share.high:.0%})."
        if not (a.rate and (rate := a.corrected_rate)):
            return said
        return (
            f"{said} So {period(selection)}, {who(selection)} {wording.verb(selection)} {what(selection)}"
            f"{where(selection)} about {figure(rate.value)} times per 1,000 words "
            f"({between(rate.low, rate.high)}). The model counted {figure(a.rate.value)}.{doubt}"
        )
    if not (check.ratio and (ratio := check.corrected_ratio)):
        return "This technique is not counted: the model finds it too unreliably for a ratio."
    if ratio.value is None:
        return f"None of the passages of {b.name} held up, so there is no ratio."
    side = "higher" if ratio.low > 1 else "lower" if ratio.high and ratio.high < 1 else "unclear"
    said = wording.comparison_sentence(a.selection, b.selection, side, ratio.value, ratio.low, ratio.high)
    return (
        f"{said} This leaves out passages that were flagged wrongly, which takes the ratio from "
        f"{figure(check.ratio.value)} to {figure(ratio.value)}.{doubt}"
    )


def _held(share: Share) -> str:
    return f"{round(share.right, 1):g} of {plural(share.answered, 'passage')}"


def agreement_sentence(check: Check, *, advice: bool = True) -> str:
    """Empty until two coders have answered the same span."""
    if not (first := check.agreement.get("holds_up")):
        return ""
    said = f"By their first answers, the coders agreed on whether a passage holds up for {_agreed(first)}."
    if advice and first.alpha is not None and first.alpha < _RELIABLE:
        use = "supports only tentative conclusions" if first.alpha >= _TENTATIVE else "is too low to rely on"
        said += f" By Krippendorff's thresholds, that {use}."
    if check.latest_agreement and check.latest_agreement != first:
        said += f" After changing some answers, they agreed for {_agreed(check.latest_agreement)}."
    return said


def _agreed(found: Agreement) -> str:
    alpha = "is undefined, since all answers are the same" if found.alpha is None else f"{found.alpha:.2f}"
    return f"{found.agreed:,} of {plural(found.spans, 'passage')} (Krippendorff's alpha {alpha})"


def criteria(checked: CheckedFigure) -> str:
    techniques = [technique_label(name).lower() for name in checked.selection.technique]
    technique = listed(techniques, "or") or f"any of the {len(TECHNIQUES)} techniques"
    target = " and at whom it is aimed" if any(side.selection.entity for side in checked.sides) else ""
    return (
        f"A passage holds up if it is {technique}, and the model is right about whose words it is in{target}."
    )


def left_out(checked: CheckedFigure) -> str:
    """What no check can tell."""
    if checked.is_comparison:
        return (
            "Passages that the model missed, or gave another technique, speaker or target, were not "
            "assessed. The corrected ratio assumes that it misses the same share on both sides."
        )
    return "Passages that the model missed are not counted, so the true rate may be higher."


def methods(check: Check) -> str:
    """A paragraph for a paper. Empty until every side has an answer."""
    held = [
        f"{_held(share)}{side.name and f' of {side.name}'} "
        f"({share.value:.0%}, 95% CI {share.low:.0%} to {share.high:.0%})"
        for side in check.sides
        if (share := side.precision)
    ]
    if len(held) < len(check.sides):
        return ""
    models = " and ".join(sorted({span.model for span in check.sample}))
    once = "Each passage counted once, and only under techniques that the model finds reliably."
    split = "Where coders disagreed, a passage counted by the share of them who finally accepted it."
    said = (
        f"We used spinscope {check.release} (model {models}) to count passages of {_counted(check)}.",
        # Release 0.2 counted every span, under any technique.
        once if len(check.selection.technique) != 1 and check.release != "0.2" else "",
        *map(_side_methods, check.sides),
        _coding_methods(check),
        criteria(check),
        agreement_sentence(check, advice=False),
        split if check.agreement else "",
        f"By this rule, {' and '.join(held)} held up.",
        _correction_methods(check),
        left_out(check),
    )
    return " ".join(filter(None, said))


def _side_methods(side: CheckedSide) -> str:
    corpus = ""
    if side.articles and side.words:
        outlets = f" from {plural(side.outlets, 'outlet')}" if side.outlets else ""
        corpus = f" in {plural(side.articles, 'article')} ({plural(side.words, 'word')}){outlets}"
    rate = f", or {figure(side.rate.value)} per 1,000 words" if side.rate else ""
    opening = f"For {side.name}, it" if side.name else "It"
    return f"{opening} flagged {plural(side.spans, 'passage')}{corpus}{rate}."


def _coding_methods(check: Check) -> str:
    sizes = (f"{sum(check.side_of(span) is side for span in check.sample):,}" for side in check.sides)
    each = " from the two sides" if check.is_comparison else ""
    counts = check.coders.values()
    coders = f"{len(counts)} coders separately" if len(counts) > 1 else "one coder"
    judged = "them all" if {*counts} == {len(check.sample)} else f"{listed(map(str, counts))} of them"
    # Answers without a name may be from release 0.2, whose questions led to the article's own page.
    blind = "" if "" in check.coders else " but not the outlet"
    return (
        f"We drew {' and '.join(sizes)} passages{each} at random (seed {check.seed}), and {coders} "
        f"judged {judged} in context. They were shown the model's labels{blind}."
    )


def _correction_methods(check: Check) -> str:
    wilson = (
        f"Wilson, with Kish's design effect for stories{' and outlets' if check.unit == 'outlet' else ''}"
    )
    mover = "on the log scale (MOVER; Zou and Donner, 2008)"
    if check.ratio and (ratio := check.corrected_ratio) and ratio.value is not None:
        return (
            f"The ratio of flagged rates was {_with_interval(check.ratio)}. {METHODS[check.unit]} "
            f"Multiplied by the ratio of the shares that held up, it is {_with_interval(ratio)}. "
            f"This interval combines the ratio's with those of the shares ({wilson}) {mover}"
            f"{_ASSUMPTIONS[check.unit]}."
        )
    if rate := check.corrected_rate:
        return (
            f"Multiplied by this share, the rate is {_with_interval(rate)} per 1,000 words. This interval "
            f"combines the rate's (gamma, with the article as the unit) with the share's ({wilson}) {mover}."
        )
    return ""


def _with_interval(estimate: Estimate) -> str:
    high = "infinity" if estimate.high is None else figure(estimate.high)
    return f"{figure(estimate.value)} (95% CI {figure(estimate.low)} to {high})"

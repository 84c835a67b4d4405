"""Readers' marks."""

from spinscope.migrations.helpers import describe, run_script

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    run_script("0005_marks.sql")
    describe(
        "marked_texts",
        "A copy of each text that has a mark, so that marks outlive a revision or a prune of the article.",
        id="The number in the name of the exported file.",
        text_hash="SHA-256 of the text.",
        text="The article's text when it was marked.",
    )
    describe(
        "marks",
        "A reader's verdict on a span. It holds for any analysis that finds that span in that text.",
        id="The mark's number.",
        article_id="The article on whose page the mark was made.",
        text_hash="The text that the offsets refer to, in marked_texts.",
        start_char="Code points before the span.",
        end_char="Code points up to the span's end, exclusive.",
        text="The passage.",
        technique="The technique that the model named.",
        verdict="right, wrong (not this technique, nor another) or other (see correction).",
        correction="The technique that the reader named instead.",
        model="The model whose span was marked.",
        marked_at="When the verdict was last changed.",
    )
    describe(
        "mark_precision",
        "Verdicts on the current spans, by model and technique. Pasted articles are left out.",
        model="The model of the current analysis.",
        technique="The technique that the model named.",
        marked="Spans with a verdict: the sample size.",
        marked_right="Spans marked right.",
        marked_other="Spans marked as another technique.",
        marked_wrong="Spans marked wrong.",
        precision="The share marked right, from 0 to 1.",
    )

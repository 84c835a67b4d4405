from spinscope.detect.format1.taggers import TaggedSpan as Found  # noqa
from spinscope.detect.format1.taggers import candidates as candidates  # noqa
from spinscope.detect.format1.taggers import find_spans as find_spans  # noqa
from spinscope.detect.format1.taggers import margin as margin  # noqa

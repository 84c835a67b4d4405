from spinscope.detect.techniques import Mapper as Mapper  # noqa
from spinscope.detect.techniques import Named as Named  # noqa
from spinscope.detect.techniques import preprocess as preprocess  # noqa
from spinscope.detect.techniques import recogniser_tags as recogniser_tags  # noqa

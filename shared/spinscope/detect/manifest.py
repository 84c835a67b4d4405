from spinscope.detect.bundle import HELD_OUT as HELD_OUT  # noqa
from spinscope.detect.bundle import Manifest as Manifest  # noqa
from spinscope.detect.bundle import is_by_technique as is_by_technique  # noqa

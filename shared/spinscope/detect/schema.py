from spinscope.detect.bundle import Strict as Strict  # noqa
from spinscope.detect.bundle import digest as digest  # noqa
from spinscope.detect.bundle import first_problem as first_problem  # noqa

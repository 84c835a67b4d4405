import subprocess
import sys

import pytest

UNDER_LIMIT = """
import atexit, resource, sys
from spinscope.cli.main import main
resource.setrlimit(resource.RLIMIT_NOFILE, (int(sys.argv.pop(1)), int(sys.argv.pop(1))))
atexit.register(lambda: print(resource.getrlimit(resource.RLIMIT_NOFILE)[0]))
main()
"""


@pytest.mark.parametrize(
    ("soft", "hard", "expected"), [(256, 2048, 1024), (256, 512, 512), (2000, 2048, 2000)]
)
def test_a_low_limit_on_open_files_is_raised_as_far_as_it_may_be(soft, hard, expected):
    command = [sys.executable, "-c", UNDER_LIMIT, str(soft), str(hard), "--version"]
    assert subprocess.check_output(command, text=True).split()[-1] == str(expected)

"""``python -m sysid_bench``."""

import sys

from sysid_bench.cli import main

sys.exit(main())

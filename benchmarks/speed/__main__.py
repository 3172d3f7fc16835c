"""scripts/bench [SCENARIO ...]"""

import gc
import resource
import sys

import uvloop

from benchmarks.speed.scenarios import SCENARIOS
from tests.harness.postgres import Cluster

wanted = sys.argv[1:] or list(SCENARIOS)
if not SCENARIOS.keys() >= set(wanted):
    sys.exit(f"Choose from: {', '.join(SCENARIOS)}.")
most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 65_536)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
# The driver's own pauses would count as the server's.
gc.disable()
with Cluster(durable=True) as cluster:
    for name in wanted:
        uvloop.run(SCENARIOS[name](cluster))
        gc.collect()

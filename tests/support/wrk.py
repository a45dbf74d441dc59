"""Load from wrk, on loopback, for a bounded time."""

import contextlib
import json
import signal
import subprocess
import tempfile

from puzzles import MONKEY
from service import PATIENCE

SCRIPT = """
wrk.method, wrk.body = "POST", [=[%s]=]
function done(summary, latency)
  local e = summary.errors
  print(string.format('{"requests":%%d,"seconds":%%f,"errors":%%d}', summary.requests,
    summary.duration / 1e6, e.connect + e.read + e.write + e.status + e.timeout))
end
"""


@contextlib.contextmanager
def loading(port, clients, route="/monkey", body=MONKEY, seconds=PATIENCE):
    """One request again and again, on keep-alive connections, until the block or the time ends.
    The process's `summary` is there afterwards."""
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        print(SCRIPT % json.dumps(body), file=script, flush=True)
        command = ["wrk", "-t1", f"-c{clients}", f"-d{seconds}s", f"-T{PATIENCE}s", "-s"]
        command += [script.name, f"http://127.0.0.1:{port}{route}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield process
            finally:
                process.send_signal(signal.SIGINT)
            process.summary = json.loads(process.stdout.read().splitlines()[-1])


def wrk(port, clients, seconds):
    with loading(port, clients, seconds=seconds) as process:
        process.wait()
    return process.summary

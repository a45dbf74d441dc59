"""Load from wrk, on loopback, for a fixed time."""

import json
import subprocess
import tempfile

from puzzles import MONKEY

SCRIPT = """
wrk.method, wrk.body = "POST", [=[%s]=]
function done(summary, latency)
  local e = summary.errors
  print(string.format('{"requests":%%d,"seconds":%%f,"errors":%%d}', summary.requests,
    summary.duration / 1e6, e.connect + e.read + e.write + e.status + e.timeout))
end
"""


def wrk(port, clients, seconds, route="/monkey", body=MONKEY):
    """One request again and again, on kept connections. A reply after 2 seconds is an error."""
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        print(SCRIPT % json.dumps(body), file=script, flush=True)
        command = ["wrk", "-t1", f"-c{clients}", f"-d{seconds}s", "-s", script.name]
        output = subprocess.check_output([*command, f"http://127.0.0.1:{port}{route}"], text=True)
    return json.loads(output.splitlines()[-1])

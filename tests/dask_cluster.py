"""A real Dask scheduler and workers, each a process of its own, and all on loopback."""

import re
import subprocess
import sys
from threading import Thread

# Left alone, each would listen on every interface, and serve HTTP there even with no dashboard.
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
WITHOUT_TABLETOP = "sys.modules['tabletop'] = None"
SCRIPT = """
import sys

def stay_on_loopback(event, arguments):
    if event in ("socket.bind", "socket.connect") and arguments[1][0] != "127.0.0.1":
        raise SystemExit(f"{{event}} to {{arguments[1]}}")

sys.addaudithook(stay_on_loopback)
{prelude}
from distributed.cli.dask_{role} import main
main()
"""


class Node:
    """A scheduler or a worker. `ready` matches the line of its log by which it is up."""

    def __init__(self, role, arguments, folder, prelude, ready):
        script = SCRIPT.format(role=role, prelude=prelude)
        command = [sys.executable, "-c", script, *LOOPBACK, *map(str, arguments)]
        self.process = subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True)
        log = ""
        while not re.search(ready, log):
            log += (line := self.process.stderr.readline())
            assert line, f"the {role} did not start:\n{log}"
        self.address = re.search(r"(?:Scheduler|worker) at: +(\S+)", log)[1]
        Thread(target=self.process.stderr.read, daemon=True).start()

    def kill(self):
        self.process.kill()
        self.process.wait()


class DaskCluster:
    """Its scheduler has no Tabletop, as it needs none."""

    def __init__(self, folder):
        self.folder, self.workers = folder, []
        self.scheduler = Node("scheduler", ["--port", 0], folder, WITHOUT_TABLETOP, "Scheduler at")
        self.address = self.scheduler.address

    def add_worker(self, prelude="", threads=1):
        arguments = self.address, "--no-nanny", "--nthreads", threads, "--local-directory", "."
        self.workers.append(Node("worker", arguments, self.folder, prelude, "Registered to"))
        return self.workers[-1]

    def close(self):
        for node in (*self.workers, self.scheduler):
            node.kill()

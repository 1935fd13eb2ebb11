"""The pool of workers stops whatever they are doing."""

import os
import subprocess
import sys

import pytest

# The worker sends the length of a result and only its beginning, as if it were stopped just there.
HALFWAY = """
import gc, os, struct, time
from multiprocessing.queues import SimpleQueue
from hedgerow.output.workers import Workers

def work(job):
    queue = next(one for one in gc.get_objects() if isinstance(one, SimpleQueue))
    os.write(queue._writer.fileno(), struct.pack("!i", 1000) + b"half")
    open("sent", "w").close()
    time.sleep(60)

def jobs():
    yield 1
    while not os.path.exists("sent"):
        time.sleep(0.01)
    time.sleep(0.05)
    raise SystemExit(7)

if __name__ == "__main__":
    with Workers(2) as workers:
        list(workers.stream(work, jobs(), 100))
"""


@pytest.mark.skipif(os.name != "posix", reason="writes to a POSIX pipe")
def test_a_result_that_is_half_sent_does_not_hold_up_the_end(tmp_path):
    (tmp_path / "halfway.py").write_text(HALFWAY)
    command = [sys.executable, "halfway.py"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=30, check=False)
    assert (result.returncode, result.stderr) == (7, b"")

"""Run a command and write its seconds, peak KiB and exit status to a file.

Linux starts a child's peak memory at the size of its parent, so the parent has to be this small.
"""

import os
import sys
import time

if __name__ == "__main__":
    result_file, *argv = sys.argv[1:]
    began = time.perf_counter()
    pid, status, usage = os.wait4(os.posix_spawnp(argv[0], argv, os.environ), 0)
    seconds = time.perf_counter() - began
    with open(result_file, "w", encoding="ascii") as result:
        print(seconds, usage.ru_maxrss, os.waitstatus_to_exitcode(status), file=result)

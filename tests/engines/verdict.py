"""Say whether the engine that runs this accepts a template. Python 2.7 and 3.

    ENGINES/RELEASE/python verdict.py < one path per line > null, or Heat's reason, as one line of JSON each

This is Stack.validate() alone. A type outside Heat's own families takes anything, as if an environment mapped it.
"""

import json
import os
import signal
import sys

import engine
import resolve

CPU_SECONDS = 10


class GaveUp(BaseException):
    """The oldest engines never finish with some templates. No handler of theirs catches this."""


def give_up(*_):
    raise GaveUp


def family(type_name):
    return type_name.split("::")[:2]


def verdict(path, families):
    resolve.unknown_types.clear()
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        files = {}
        resolve.make_stack(resolve.load(path, files, os.path.dirname(path)), files, {}).validate()
    except GaveUp:
        return resolve.STUB + "no verdict in time)"
    except Exception as exc:
        return resolve.reason(exc)
    own = [name for name in sorted(resolve.unknown_types) if family(name) in families]
    return "unknown type " + own[0] if own else None


def main():
    resolve.patch_engine()
    signal.signal(signal.SIGVTALRM, give_up)
    families = [family(name) for name in engine.resources.global_env().registry._registry if "::" in name]
    for line in iter(sys.stdin.readline, ""):
        print(json.dumps(verdict(json.loads(line), families)))
        sys.stdout.flush()


if __name__ == "__main__":
    main()

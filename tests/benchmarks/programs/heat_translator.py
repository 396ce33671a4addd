"""The heat-translator command, kept to itself. It takes the command's own arguments.

Importing its shell opens the machine's syslog socket and a log file in /tmp, and with OS_* variables it logs in to
that cloud. Going without both only favours the peer.
"""

import logging.config
import os

if __name__ == "__main__":
    for name in [name for name in os.environ if name.startswith("OS_")]:
        del os.environ[name]
    logging.disable()
    logging.config.fileConfig = lambda path: None
    from translator.shell import main

    main()

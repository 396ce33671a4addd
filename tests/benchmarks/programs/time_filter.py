"""Print the seconds that a filter adds to a template, for each host: time_filter.py HOSTS PADDING_BYTES FILTER."""

import json
import sys
import time

from ansible.plugins.loader import init_plugin_loader
from ansible.template import Templar, trust_as_template


def server(index: int, padding: int) -> dict:
    event = {"action": "reboot", "message": "x" * 60}
    return {
        "name": f"web-{index}",
        "networks": {"private": [f"10.0.{index // 250}.{index % 250}"], "public": []},
        "metadata": {"role": "web"},
        "events": [dict(event) for _event in range(padding // len(json.dumps(event)))],
    }


def render(servers: list[dict], expression: str) -> tuple[float, str]:
    """The best time of several, since the first also loads the plugin."""
    template = trust_as_template("{% for server in servers %}{{ " + expression + " }} {% endfor %}")
    times = []
    for _run in range(5):
        began = time.perf_counter()
        text = Templar(variables={"servers": servers}).template(template)
        times.append(time.perf_counter() - began)
    return min(times), text


def main() -> None:
    init_plugin_loader()
    hosts, padding, call = sys.argv[1:]
    servers = [server(index, int(padding)) for index in range(int(hosts))]
    seconds, text = render(servers, f"server | {call}")
    if text.split() != [each["networks"]["private"][0] for each in servers]:
        sys.exit(f"wrong result: {text[:200]}")
    loop_alone = render(servers, "server and 'address'")[0]
    print((seconds - loop_alone) / len(servers))


if __name__ == "__main__":
    main()

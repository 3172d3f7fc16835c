"""Drives Firefox and WebKit as Debian ships them, which Playwright can't: it needs its own builds.

Firefox speaks WebDriver BiDi itself, and WebKitGTK has a classic WebDriver server. Both classes
offer `visit`, `address`, `resize`, `evaluate`, `act` and `screenshot`.
"""

import base64
import itertools
import json
import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.harness.needs import program
from tests.harness.waiting import PATIENCE, free_port, until

_HOW = "Run: apt-get install firefox-esr webkit2gtk-driver xvfb"
# With no names to look up, nothing that Firefox does in the background can leave the machine.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
}


@contextmanager
def _running(command, home, env=None, **options):
    """Runs a program in a home of its own, and ends it with all that it has started."""
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"} | (env or {})
    with subprocess.Popen(command, env=env, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _once_listening(attempt):
    def tried():
        with suppress(OSError, httpx.TransportError):
            return attempt()

    return until(tried, "the browser to start", 3 * PATIENCE)


class Firefox(ExitStack):
    def start(self, home):
        path, port = program("firefox-esr", "firefox", how=_HOW), free_port()
        lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items())
        (home / "user.js").write_text("".join(lines))
        command = [path, "--headless", "--profile", home, "--remote-debugging-port", str(port)]
        self.enter_context(_running([*command, "about:blank"], home))
        url = f"ws://127.0.0.1:{port}/session"
        self._wire = _once_listening(
            lambda: self.enter_context(connect(url, proxy=None, max_size=None))
        )
        self._ids = itertools.count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def visit(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    @property
    def address(self):
        return self._call("browsingContext.getTree", root=self._tab)["contexts"][0]["url"]

    def resize(self, size):
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    def evaluate(self, function):
        expression = f"(async () => JSON.stringify(await ({function})() ?? null))()"
        target = {"context": self._tab}
        answer = self._call(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def act(self, source):
        self._call("input.performActions", context=self._tab, actions=[source])

    def screenshot(self):
        answer = self._call("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(answer["data"])

    def _call(self, method, **params):
        self._wire.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._wire.recv(3 * PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(ExitStack):
    def start(self, home):
        path, port = program("WebKitWebDriver", how=_HOW), free_port()
        xvfb = [program("Xvfb", how=_HOW), "-displayfd", "1", "-nolisten", "tcp"]
        screen = self.enter_context(
            _running([*xvfb, "-screen", "0", "1400x1000x24"], home, stdout=subprocess.PIPE)
        )
        env = {"DISPLAY": f":{int(screen.stdout.readline())}", "NO_AT_BRIDGE": "1"}
        self.enter_context(_running([path, "--host=127.0.0.1", f"--port={port}"], home, env))
        self._http = self.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=3 * PATIENCE, trust_env=False)
        )
        _once_listening(lambda: self._http.get("/status"))
        session = self._call("session", capabilities={})["sessionId"]
        self._http.base_url = self._http.base_url.join(f"/session/{session}")

    def visit(self, url):
        self._call("url", url=url)

    @property
    def address(self):
        return self._http.get("url").json()["value"]

    def resize(self, size):
        bars = self.evaluate("() => outerHeight - innerHeight")
        self._call("window/rect", width=size["width"], height=size["height"] + bars)

    def evaluate(self, function):
        return self._call("execute/sync", script=f"return ({function})()", args=[])

    def act(self, source):
        self._call("actions", actions=[source])

    def screenshot(self):
        return base64.b64decode(self._http.get("screenshot").json()["value"])

    def _call(self, path, **body):
        answer = self._http.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

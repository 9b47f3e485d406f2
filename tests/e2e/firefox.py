"""Real headless Firefox, for pages on file:// URLs.

Debian has no geckodriver, so this speaks Firefox's own protocol, Marionette, on loopback: each
message is its length, a colon and JSON. Use it as `with firefox(tmp_path) as driver`.
"""

import contextlib
import json
import os
import socket
import subprocess
import time

from browser import find_program

PATIENCE = 120  # seconds
PREFERENCES = {
    "marionette.port": 0,  # any free one, which it then writes into the profile
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "dom.ipc.processPrelaunch.enabled": False,
}


def until(condition):
    """Returns condition() once it is true."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "Firefox never got there"
        time.sleep(0.05)
    return result


class Firefox:
    """Its methods are named as in Selenium."""

    def __init__(self, stream):
        self.stream = stream
        self.receive()  # the greeting
        self.command("NewSession")

    def receive(self):
        length = b""
        while (byte := self.stream.read(1)) != b":":
            assert byte, "Firefox hung up"
            length += byte
        return json.loads(self.stream.read(int(length)))

    def command(self, name, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert error is None, error
        return result.get("value") if isinstance(result, dict) else result

    def get(self, url):
        self.command("Navigate", url=url)

    def refresh(self):
        self.command("Refresh")

    def execute_script(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)

    def send_keys(self, *keys):
        strokes = [{"type": kind, "value": key}
                   for key in "".join(keys) for kind in ("keyDown", "keyUp")]
        self.command("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def get_screenshot_as_base64(self):
        return self.command("TakeScreenshot", full=False)


@contextlib.contextmanager
def firefox(folder):
    """A browser that keeps its data in a new folder inside `folder`."""
    profile = folder / "firefox"
    profile.mkdir()
    (profile / "user.js").write_text("".join(
        f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items()))
    process = subprocess.Popen(
        [find_program("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote",
         "--profile", profile], env={**os.environ, "HOME": str(profile)})

    def port():
        assert process.poll() is None, "Firefox did not start"
        announcement = profile / "MarionetteActivePort"
        return announcement.exists() and announcement.read_text()

    try:
        with socket.create_connection(("127.0.0.1", int(until(port))), PATIENCE) as connection, \
                connection.makefile("rwb") as stream:
            yield Firefox(stream)
    finally:
        process.terminate()
        process.wait()

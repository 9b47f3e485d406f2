"""A real headless browser, for pages on file:// URLs.

It is Chromium, unless PUZZLESTAT_BROWSER says firefox, as it does under `make test-firefox`.
A test module gets the `browser` fixture with `from browser import browser  # noqa: F401`.
"""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromiumService
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.wait import WebDriverWait

IN_FIREFOX = os.environ.get("PUZZLESTAT_BROWSER") == "firefox"

CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                  "--disable-background-networking", "--disable-component-update", "--disable-sync"]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.useOverlayScrollbars": 1,  # as on a phone, they take none of the width
}

# WebDriver has no commands for these two, so they run in Firefox's own window.
FIREFOX_ERRORS = """
const messages = Services.console.getMessageArray();
Services.console.reset();
return messages.filter((message) => message instanceof Ci.nsIScriptError &&
  message.flags === Ci.nsIScriptError.errorFlag && message.sourceName.startsWith("file:")
).map(({ message }) => message);
"""
FIREFOX_EMULATION = """
const [width, height, phone, dark, reducedMotion] = arguments;
const { style, browsingContext } = gBrowser.selectedBrowser;
style.minWidth = style.maxWidth = `${width}px`;
style.minHeight = style.maxHeight = `${height}px`;
browsingContext.touchEventsOverride = phone ? "enabled" : "none";
browsingContext.prefersColorSchemeOverride = dark ? "dark" : "light";
Services.prefs.setIntPref("ui.prefersReducedMotion", Number(reducedMotion));
"""
SHOWN_AS = """
return [innerWidth, innerHeight, matchMedia("(prefers-color-scheme: dark)").matches,
  matchMedia("(prefers-reduced-motion: reduce)").matches];
"""


def find_program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH; `make deps` installs it"
    return found


def chromium(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = find_program("chromium", "chromium-browser", "google-chrome")
    for flag in [*CHROMIUM_FLAGS, f"--user-data-dir={folder}"]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium refuses to start as root without it
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=ChromiumService(find_program("chromedriver")), options=options)


def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr", "firefox")
    for flag in "--headless", "--width=1400", "--height=1000":
        options.add_argument(flag)
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = FirefoxService(
        find_program("geckodriver"), log_path=str(folder / "geckodriver.log"),
        service_args=["--allow-system-access", f"--profile-root={folder}"],
        env=os.environ | {"HOME": str(folder)})
    return webdriver.Firefox(service=service, options=options)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with (firefox if IN_FIREFOX else chromium)(tmp_path_factory.mktemp("profile")) as driver:
        yield driver


def in_firefox_window(driver, script, *arguments):
    with driver.context(driver.CONTEXT_CHROME):
        return driver.execute_script(script, *arguments)


def wait_for(driver, condition):
    """Returns condition() once it is true."""
    return WebDriverWait(driver, 60, poll_frequency=0.02).until(lambda _: condition())


def console_errors(driver):
    """Script errors and failed loads since the last call."""
    if IN_FIREFOX:
        return in_firefox_window(driver, FIREFOX_ERRORS)
    return [entry["message"] for entry in driver.get_log("browser")]


def emulate(driver, width=1280, height=800, phone=False, dark=False, reduced_motion=False):
    """Sets the screen and the user's preferences, until the next call."""
    if IN_FIREFOX:
        in_firefox_window(driver, FIREFOX_EMULATION, width, height, phone, dark, reduced_motion)
        wait_for(driver, lambda: driver.execute_script(SHOWN_AS) == [
            width, height, dark, reduced_motion])
        return
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": height, "deviceScaleFactor": 1, "mobile": phone})
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})
    driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
        {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
        {"name": "prefers-reduced-motion",
         "value": "reduce" if reduced_motion else "no-preference"}]})

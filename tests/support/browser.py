"""A real server on loopback, and a real Chromium or Chrome to look at it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1366, "height": 768}
REQUIRED = "HUDDLE_NEEDS_BROWSER"  # when it is set, a missing browser fails the tests in place of a skip

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "$PROGRAMFILES/Google/Chrome/Application/chrome.exe",
    "${PROGRAMFILES(X86)}/Google/Chrome/Application/chrome.exe",
    "$LOCALAPPDATA/Google/Chrome/Application/chrome.exe",
)
_NO_NETWORK = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# `--phones`, with loopback in place of this computer's interfaces
_SERVE = """
from huddle.web import server
from huddle.commands.main import start
server.home_addresses = lambda: ([server.LOOPBACK], [])
start()
"""


def find_browser():
    found = [*map(shutil.which, _NAMES), *map(os.path.expandvars, _PLACES)]
    return next((path for path in found if path and Path(path).is_file()), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_browser(), args=list(_NO_NETWORK))


class Server:
    """`huddle serve --phones` in a process of its own."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        options = ["serve", "--phones", "--no-browser", "--json", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [sys.executable, "-c", _SERVE, *options], cwd=self.folder, stdout=subprocess.PIPE, text=True
        )
        self.links = json.loads(self.process.stdout.readline())
        self.port = int(self.links["commissioner"].split("/")[2].partition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


def open_page(browser, address, size=PHONE, scheme="light", faults=None):
    """`faults` collects script errors, and whatever the page's policy had to block."""
    phone = size is PHONE
    page = browser.new_context(
        viewport=size, has_touch=phone, is_mobile=phone, color_scheme=scheme
    ).new_page()
    if faults is not None:
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    page.goto(address)
    return page


def form(page, start):
    return page.locator(f'form[data-key^="{start}"]').first


def sent(page, do):
    """Do something that sends a form, and wait until the page has drawn the answer."""
    with page.expect_response(lambda response: response.request.method == "POST"):
        do()
    while page.evaluate("outbox.length"):
        page.wait_for_timeout(20)


def tap(page, name, within=None):
    """It waits while the button rests."""
    sent(page, (within or page).get_by_role("button", name=name, exact=True).click)


@pytest.fixture(scope="module")
def browser():
    if not find_browser():
        why = "no Chromium or Chrome was found; install one to run the tests of the page in a browser"
        (pytest.fail if os.environ.get(REQUIRED) else pytest.skip)(why)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield (opened := launch(playwright))
        opened.close()


@pytest.fixture
def serve(huddle, tmp_path):
    """Start a server on the folder in which the `huddle` fixture runs its commands."""
    started = []
    yield lambda: started.append(Server(tmp_path)) or started[-1]
    for server in started:
        server.kill()


@pytest.fixture
def screen(browser):
    """Open an address in a browser of its own. The test fails on any error in the page's script."""
    faults = []
    yield lambda address, size=PHONE, scheme="light": open_page(browser, address, size, scheme, faults)
    for context in browser.contexts:
        context.close()
    assert not faults

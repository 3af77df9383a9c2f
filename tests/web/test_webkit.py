"""A short night in WebKit, the engine of every browser on an iPhone."""

import glob
import os
import shutil
import subprocess

import pytest

from support.browser import REQUIRED

_MINI_BROWSERS = ("/usr/lib/*/webkit2gtk-4.*/MiniBrowser", "/usr/libexec/webkit2gtk-4.*/MiniBrowser")


@pytest.fixture
def webkit(monkeypatch):
    browser = next((path for pattern in _MINI_BROWSERS for path in glob.glob(pattern)), None)  # noqa: PTH207
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not (browser and driver and xvfb):
        why = "WebKit was not found; on Debian, install webkit2gtk-driver and xvfb"
        (pytest.fail if os.environ.get(REQUIRED) else pytest.skip)(why)
    from selenium import webdriver

    with subprocess.Popen([xvfb, "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE) as display:
        try:
            monkeypatch.setenv("DISPLAY", f":{int(display.stdout.readline())}")
            monkeypatch.setenv("SE_OFFLINE", "true")
            monkeypatch.setenv("SE_AVOID_STATS", "true")
            options = webdriver.WebKitGTKOptions()
            options.binary_location, options.page_load_strategy = browser, "none"
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options=options, service=webdriver.WebKitGTKService(driver)) as opened:
                yield opened
        finally:
            display.terminate()


def test_a_short_night(huddle, serve, webkit):
    from selenium.common import WebDriverException
    from selenium.webdriver import Keys
    from selenium.webdriver.support.ui import WebDriverWait

    def until(condition):
        return WebDriverWait(webkit, 40, 0.1, [WebDriverException]).until(lambda _: condition())

    def find(selector):
        return until(lambda: webkit.find_element("css selector", selector))

    def tap(key, more="button"):
        find(f'form[data-key^="{key}"] {more}[aria-disabled="false"]').click()
        until(lambda: webkit.execute_script("return !outbox.length"))

    def shown(text):
        until(lambda: text in webkit.execute_script("return document.body.innerText"))

    huddle("ledger new Ana Ben --first-to 2")
    huddle("ledger draft Ben CHI-QB=2")
    webkit.get(serve().links["commissioner"])
    tap("timer")
    until(lambda: webkit.execute_script("return sound instanceof AudioContext"))
    find(".search input").send_keys("rex cal", Keys.ENTER)
    find('[name="seat"][value="1"]').click()
    tap("pick", '.pad [value="3"]')
    shown("Ana drafts Rex Calloway")
    tap("end-draft")
    find('form[data-key="news:1:2"] .search input').send_keys("1", Keys.ENTER)
    shown("Ben draws P01")
    tap("step:1:Dice")
    tap("Go on without it")
    tap("roll:1:1:QB", '.pad [value="9"]')
    find('form[data-key="roll:1:2:QB"] .other input').send_keys("8", Keys.ENTER)
    shown("Ana beats Ben 9–8")
    find('a[aria-label="Ana, QB: 9"]').click()
    tap("change", '.pad [value="7"]')
    shown("Ben beats Ana 8–7")
    assert [row["points_for"] for row in huddle("ledger status --json").json["standings"]] == [8, 7]

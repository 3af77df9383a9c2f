"""A league's pages through Flask's test client, which opens no socket."""

import html
import re
from pathlib import Path

from huddle.app.folder import LeagueFolder
from huddle.app.keys import COMMISSIONER_KEY, WATCH_KEY
from huddle.web.server import create_app


class Shown:
    """A page as it came back."""

    def __init__(self, response):
        self.status, self.headers, self.data = response.status_code, response.headers, response.data
        self.html = response.data.decode("utf-8", "replace")

    @property
    def text(self):
        return _text(self.html)

    @property
    def notice(self):
        return _text(self.html.partition('id="notice" role="status">')[2].partition("<dialog")[0])

    @property
    def forms(self):
        return [html.unescape(found) for found in re.findall(r'name="_form" value="([^"]*)"', self.html)]

    @property
    def links(self):
        return [html.unescape(found) for found in re.findall(r'<a [^>]*?href="(/[^"]*)"', self.html)]

    @property
    def version(self):
        return re.search(r'data-version="([^"]*)"', self.html)[1]

    def values(self, prefix=""):
        """What its fields hold before anybody touches them, for the names that start so."""
        typed = re.findall(r'<input (?:id="[^"]*" )?name="([^"]*)" value="([^"]*)"', self.html)
        marked = re.findall(r'name="([^"]*)" value="([^"]*)" checked', self.html)
        listed = re.findall(r'(?s)<select [^>]*name="([^"]*)">.*?value="([^"]*)" selected', self.html)
        held = [*typed, *marked, *listed]
        return {name: html.unescape(value) for name, value in held if name.startswith(prefix)}

    def form(self, start):
        return next(form for form in self.forms if form.startswith(start))


def _text(markup):
    shown = re.sub(r"(?s)<(datalist|title)>.*?</\1>|<[^>]+>", " ", markup)
    return " ".join(html.unescape(shown).split())


class Screen:
    """Whoever holds one key."""

    def __init__(self, app, key):
        self.client, self.key = app.test_client(), key

    def get(self, page="", **how):
        return Shown(self.client.get(page if page.startswith("/") else f"/{self.key}/{page}", **how))

    def post(self, form, page="", status=200, **values):
        """Send a form by its id, whether or not the page offers it."""
        shown = Shown(self.client.post(f"/{self.key}/{page}", data={"_form": form, **values}))
        assert shown.status == status, shown.notice or shown.text
        return shown

    def send(self, start, page="", status=200, **values):
        """Send the first form of the page whose id starts so."""
        return self.post(self.get(page).form(start), page, status, **values)


class Served:
    def __init__(self, path=None):
        self.folder = LeagueFolder(path and Path(path))
        self.app = create_app(self.folder, {"localhost"})
        self.app.testing = True

    @property
    def commissioner(self):
        return Screen(self.app, self.folder.keys.key(COMMISSIONER_KEY))

    @property
    def watcher(self):
        return Screen(self.app, self.folder.keys.key(WATCH_KEY))

    def phone(self, name):
        return Screen(self.app, self.folder.keys.key(self.folder.holders()[name]))

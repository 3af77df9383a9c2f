import json
import uuid
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import huddle as api
from support.imports import parse_season

pytest_plugins = ["support.night"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _own_computer(tmp_path_factory, monkeypatch):
    """What a computer remembers of its ledgers stays out of the real one's settings, and of other tests."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state" / uuid.uuid4().hex))


@pytest.fixture
def huddle(tmp_path, monkeypatch, capsys):
    """Run a command in an empty folder: `huddle("ledger new Ana Ben")`, or one argument each.

    It must end with the exit status `code`.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HUDDLE_LEDGER", raising=False)
    monkeypatch.setenv("HUDDLE_COMMAND", "huddle")

    def run(line, *more, code=0):
        result = Run(api.run(*line.split(), *more), *capsys.readouterr())
        assert result.code == code, result.out + result.err
        return result

    return run


@pytest.fixture
def season():
    """The replayed season of a season file written inline. It may name the rulebook's deck."""
    return lambda text: parse_season(text).season

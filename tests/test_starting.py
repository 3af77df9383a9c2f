"""run.py and the files to double-click, around a small stand-in for the product that installs offline."""

import importlib.util
import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
WINDOWS, MAC = "Start on Windows.bat", "Start on Mac.command"
LAUNCHER = WINDOWS if os.name == "nt" else MAC
WITH_PHONES = LAUNCHER.replace("Start", "Start with phones")
STAND_IN = {
    "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    "versions.lock": "",
    "cli/huddle/__init__.py": "",
    "cli/huddle/__main__.py": "import library, sys; print(ascii([__file__, *sys.argv[1:]]))",
    "backend.py": """
import os, zipfile

def build_editable(folder, *_, **__):
    name, about = "huddle_kit-1-py3-none-any.whl", "huddle_kit-1.dist-info"
    facts = "Metadata-Version: 2.1\\nName: huddle-kit\\nVersion: 1\\n"
    if os.path.exists("wheels"):
        facts += "Requires-Dist: dice"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("_editable_impl_huddle_kit.pth", os.path.abspath("cli"))
        wheel.writestr("library.py", "")
        wheel.writestr(f"{about}/METADATA", facts)
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{about}/RECORD", "")
    return name
""",
}


@pytest.fixture
def kit(tmp_path):
    folder = tmp_path / "Huddle Kit é Ł & (1)"
    (folder / "cli" / "huddle").mkdir(parents=True)
    for name, text in STAND_IN.items():
        (folder / name).write_text(text)
    for name in ("run.py", LAUNCHER, WITH_PHONES):
        shutil.copy(ROOT / name, folder)
    return folder


def loaded(folder):
    spec = importlib.util.spec_from_file_location("run", folder / "run.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def sets_up(folder):
    """Run the demo, and say whether that needed a set-up."""
    run = subprocess.run([sys.executable, folder / "run.py", "demo"], capture_output=True, env=bare())
    assert run.stdout.decode().strip() == ascii([str(folder / "cli/huddle/__main__.py"), "demo"]), run.stderr
    return b"Setting up" in run.stderr


def bare(**more):
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | more


def test_a_venv_outlasts_a_move_and_is_made_anew_when_it_is_broken(kit, monkeypatch):
    assert sets_up(kit)
    kit = kit.rename(kit.with_name("Папка"))
    assert not sets_up(kit)

    run, installs = loaded(kit), []
    monkeypatch.setattr(run, "install", lambda extra, afresh: installs.append(afresh))
    with (kit / "versions.lock").open("a") as file:
        file.write("# a new release\n")
    run.set_up()
    run.set_up()
    next(run.VENV.glob(f"{run.LIBRARIES}/library.py")).unlink()
    run.set_up()
    assert installs == [False, True]

    run.PYTHON.unlink()
    assert sets_up(kit)


def offer_wheel(kit, version, system="any"):
    (kit / "wheels").mkdir(exist_ok=True)
    about = f"dice-{version}.dist-info"
    with zipfile.ZipFile(kit / "wheels" / f"dice-{version}-py3-none-{system}.whl", "w") as wheel:
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: dice\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{about}/RECORD", "")


def test_set_up_takes_the_locked_version_or_gives_the_true_cause(kit):
    def start(index):
        environment = {name: value for name, value in bare().items() if not name.startswith("PIP_")}
        environment |= {"PIP_INDEX_URL": index, "PIP_FIND_LINKS": "wheels", "PIP_CONFIG_FILE": os.devnull}
        command = [sys.executable, kit / "run.py", "demo"]
        run = subprocess.run(command, capture_output=True, env=environment | {"PIP_RETRIES": "1"})
        return run.returncode, run.stderr.decode("ascii", "replace").splitlines()[-1]

    (kit / "versions.lock").write_text("dice==1\n")
    offer_wheel(kit, 1, "macosx_99_0_arm64")
    offer_wheel(kit, 2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        code, said = start(f"http://127.0.0.1:{deaf.getsockname()[1]}")
    assert code == 1 and "internet" in said

    code, said = start((kit / "wheels").as_uri())
    assert code == 1 and "macOS 12" in said and "internet" not in said

    offer_wheel(kit, 1)
    assert start((kit / "wheels").as_uri())[0] == 0
    assert [found.name for found in (kit / ".venv").rglob("dice-*")] == ["dice-1.dist-info"]


def test_one_window_sets_up_at_a_time(kit):
    run = loaded(kit)
    with (kit / "run.py").open("rb", buffering=0) as other:
        other.seek(1 << 30)
        with run.alone():
            assert not run.locked(other.fileno())
        assert run.locked(other.fileno())


def test_leagues_are_kept_in_documents_unless_one_is_beside_the_kit(kit, tmp_path, monkeypatch):
    run, usual = loaded(kit), tmp_path / "Documents" / "Huddle leagues"
    monkeypatch.setattr(run, "documents", lambda: usual.parent)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert run.leagues_folder() == tmp_path / "Huddle leagues"
    usual.parent.mkdir()
    assert run.leagues_folder() == usual
    (kit / "league.jsonl").touch()
    assert run.leagues_folder() == kit
    (usual / "league.jsonl").touch()
    assert run.leagues_folder() == usual


def double_click(folder, search, file=LAUNCHER):
    command = f'"{folder / file}"' if os.name == "nt" else [folder / file]
    if os.name == "nt":
        command = f'"{os.environ["COMSPEC"]}" /c "{command}"'
    run = subprocess.run(command, input=b"\n", capture_output=True, env=bare(PATH=search))
    return run.returncode, run.stdout.decode("ascii", "replace")


@pytest.mark.parametrize(("file", "passed"), [(LAUNCHER, ["start"]), (WITH_PHONES, ["start", "--phones"])])
def test_a_double_click_starts_the_page(kit, file, passed):
    (kit / "run.py").write_text("import sys; print(sys.argv[1:])")
    search = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    code, said = double_click(kit, search, file)
    *waiting, started = said.splitlines()
    assert (code, started) == (0, str(passed))
    assert len(waiting) == (os.name == "nt")  # Windows may first download Python, and shows nothing of that


def test_without_python_it_says_where_to_get_it(kit, tmp_path):
    if os.name != "nt":  # it also looks where Python is usually installed
        script = kit / MAC
        script.write_text(script.read_text().replace("PATH=$PATH:", "# "))
        (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
        (tmp_path / "python3").symlink_to(shutil.which("false"))  # one that is too old
    code, said = double_click(kit, str(tmp_path))
    assert code == 1 and "https://www.python.org/downloads/" in said


def test_taken_out_of_its_folder_it_says_so(kit):
    (kit / "run.py").unlink()
    code, said = double_click(kit, os.environ["PATH"])
    assert code == 1 and "other files are not beside this one" in said


@pytest.mark.parametrize("start", ["Start", "Start with phones"])
def test_each_has_its_systems_line_endings(start):
    batch, script = (ROOT / f"{start} on Windows.bat").read_bytes(), ROOT / f"{start} on Mac.command"
    assert batch.isascii() and batch.count(b"\n") == batch.count(b"\r\n") > 0
    assert b"\r" not in script.read_bytes()
    assert os.access(script, os.X_OK)

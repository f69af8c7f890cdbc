"""Installs Defilade into a new environment outside the checkout, and has it open and export an example.

It installs a wheel built from the last commit, or with --git that commit by its URL.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OPEN_EXAMPLE = """
import shutil, sys
from pathlib import Path
from defilade.editor.window.startup import start_qt
application = start_qt(with_display=False)
from defilade.editor.games.battletech.live import LivePreview
from defilade.editor.window.app import open_window
from defilade.editor.window.file_actions import FIRST_EXAMPLE
assert FIRST_EXAMPLE.is_relative_to(sys.prefix), FIRST_EXAMPLE
window = open_window(application)
assert window.bench.parts.find(LivePreview).preview.shot.to_hit and not window.grab().isNull()
assert not window.windowIcon().pixmap(32).isNull()
from defilade.editor.window.manual import Manual, manual_folder
manual = Manual(manual_folder())
assert manual.folder.is_relative_to(Path(sys.prefix).resolve()), manual.folder
assert manual.search("heavy woods") and (manual.folder / "docs/images/hex.png").exists()
shutil.copy(FIRST_EXAMPLE, "example.yaml")
"""
SIGNATURES = {"out.png": b"\x89PNG", "out.pdf": b"%PDF", "out.board": b"size "}


class Environment:
    """A new, empty Python environment in a folder, where its programs also run."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        subprocess.run([sys.executable, "-m", "venv", folder / "environment"], check=True)
        self._programs = folder / "environment" / ("Scripts" if os.name == "nt" else "bin")

    def run(self, program: str, *arguments: object, status: int = 0) -> str:
        """What one of its programs prints. Any other exit status ends the check."""
        command = [str(self._programs / program), *map(str, arguments)]
        bare = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(command, cwd=self.folder, env=bare, capture_output=True)
        output = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode != status:
            sys.exit(f"{output}\n'{' '.join(command)}' ended with status {done.returncode}")
        return output

    def wheel(self) -> Path:
        # From a clone, so that nothing left in the checkout gets into the wheel.
        subprocess.run(["git", "clone", "-q", ROOT, self.folder / "source"], check=True)
        self.run("python", "-m", "pip", "wheel", "--no-deps", self.folder / "source")
        return next(self.folder.glob("defilade-*.whl"))

    def install(self, *arguments: object) -> None:
        self.run("python", "-m", "pip", "install", *arguments)

    def export(self, scenario: Path, name: str, signature: bytes) -> None:
        self.run("defilade", "export", scenario, name)
        if signature not in (self.folder / name).read_bytes()[:1000]:
            sys.exit(f"{name} is not what its name says")


def check(folder: Path, by_git: bool) -> None:
    environment = Environment(folder)
    environment.install(f"git+{ROOT.as_uri()}" if by_git else environment.wheel())
    environment.run("python", "-c", OPEN_EXAMPLE)
    for name, signature in SIGNATURES.items():
        environment.export(folder / "example.yaml", name, signature)
    print(f"Installed from {'a git URL' if by_git else 'a wheel'}, it opens an example and exports it.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch).resolve(), "--git" in sys.argv)

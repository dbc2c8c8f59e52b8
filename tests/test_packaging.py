"""The package as somebody else gets it."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def test_installed_from_a_wheel_in_another_folder_it_builds_beanstalk(tmp_path):
    def call(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout.strip()

    # The wheel is built from the source archive, so that both are shown to be whole.
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", ROOT)
    call(sys.executable, "-m", "venv", "--without-pip", "env")
    python = tmp_path / "env/bin/python"
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", *tmp_path.glob("dist/*.whl"))
    # Lend it our dependencies. A path in a .pth file does not bring the editable checkout along.
    packages = Path(call(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    assert call(python, "-c", "import rulewright.model as m; print(m.__file__)").startswith(str(packages))
    assert sorted(path.name for path in packages.iterdir() if path.is_dir() and "." not in path.name) == ["rulewright"]
    call(tmp_path / "env/bin/rulewright", "build", "beanstalk")
    pages = {path.stem for path in (tmp_path / "build/site/beanstalk").glob("*.html")}
    assert pages >= {"index", "lesson-story", "help", "walkthrough", "play", "rules", "diagrams", "audit", "components"}


def test_a_checkout_without_symlinks_still_imports(tmp_path):
    for folder in ("rulewright", "model", "rulebook"):
        shutil.copytree(ROOT / folder, tmp_path / folder, symlinks=True)
    for link in [path for path in (tmp_path / "rulewright").iterdir() if path.is_symlink()]:
        target = str(link.readlink())
        link.unlink()
        link.write_text(target)
    code = "import rulewright.model.board as board; print(board.__file__)"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert Path(found.strip()) == tmp_path / "model/board.py"

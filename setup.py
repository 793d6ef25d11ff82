"""Has CMake build the native module. pyproject.toml describes the package.

TABULEIRO_BUILD may name a CMake build folder that is already configured, with the tests.
"""
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


def version() -> str:
    found: list[str] = re.findall(r"project\(\w+ VERSION (\S+)", read("CMakeLists.txt"))
    return found[0]


def read(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")


def lacking(what: str) -> SystemExit:
    choices = re.findall(r"^wheel (\S+)", read("tools/packages.txt"), re.MULTILINE)
    packages = " ".join(choice.split("|")[-1].split(">=")[0] for choice in choices)
    return SystemExit(f"error: {what}\nOn Debian 12, this installs all that the build needs:\n"
                      f"  sudo apt install {packages}")


def configure(folder: str) -> None:
    missing = [program for program in ("cmake", "ninja") if not shutil.which(program)]
    if missing:
        raise lacking(f"{' and '.join(missing)} cannot be found.")
    # The folder may be left from another Python, whose headers CMake would remember.
    command = ["cmake", "--fresh", "--preset", "wheel", "-B", folder, "--log-level=WARNING",
               f"-DPython_EXECUTABLE={sys.executable}"]
    if subprocess.run(command, cwd=ROOT).returncode != 0:
        raise lacking("CMake lacks what it names above.")


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        folder = os.environ.get("TABULEIRO_BUILD")
        if not folder:
            folder = os.path.abspath(self.build_temp)
            configure(folder)
        jobs = os.environ.get("JOBS") or subprocess.check_output(
            [ROOT / "tools/count-jobs"], text=True).strip()
        package = os.path.dirname(os.path.abspath(self.get_ext_fullpath(extension.name)))
        self.spawn(["cmake", "--build", folder, "--target", "python_module", "--parallel", jobs])
        self.spawn(["cmake", "--install", folder, "--component", "python", "--prefix", package])


setup(
    version=version(),
    packages=["tabuleiro"],
    package_dir={"": "python"},
    package_data={"tabuleiro": ["py.typed", "*.pyi"]},
    include_package_data=False,
    ext_modules=[Extension("tabuleiro._native", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build/wheel"}},
)

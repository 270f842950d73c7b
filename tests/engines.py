"""Firefox and WebKit, through Selenium. Run as a script, install them where that is possible.

`engines.py all` fails if one is still missing; otherwise a line says which the tests will skip.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

import chromium

GECKO = Path(sys.prefix, "geckodriver")  # Debian does not package it; conda-forge does
PACKAGES = ("firefox-esr", "webkit2gtk-driver", "xvfb", "dbus-x11")
# What iOS 16.4 lacks, of the features that the book uses and WebKit can switch off.
NEWER = ("HiddenUntilFound", "PopoverAttribute", "DetailsAutoExpand", "FullScreen")


def programs(engine):
    """The path of each program that an engine needs, or None where it is missing."""
    if engine == "firefox":
        return {
            "firefox": shutil.which("firefox-esr") or shutil.which("firefox"),
            "geckodriver": shutil.which("geckodriver")
            or shutil.which("geckodriver", path=GECKO / "bin"),
        }
    return {
        "WebKitWebDriver": shutil.which("WebKitWebDriver"),
        "MiniBrowser": next(map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), None),
        "Xvfb": shutil.which("Xvfb"),
    }


def missing(engine):
    return [name for name, path in programs(engine).items() if not path]


@contextmanager
def firefox():
    paths = programs("firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = paths["firefox"]
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # it can reach nothing but this machine
    with webdriver.Firefox(options, webdriver.FirefoxService(paths["geckodriver"])) as driver:
        yield driver


@contextmanager
def webkit(without=()):
    paths = programs("webkit")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = paths["MiniBrowser"]
    options.add_argument("--automation")
    if without:
        options.add_argument(f"--features={','.join(f'-{name}' for name in without)}")
    screen = [paths["Xvfb"], "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            display = {**os.environ, "DISPLAY": f":{int(xvfb.stdout.readline())}"}
            service = webdriver.WebKitGTKService(paths["WebKitWebDriver"], env=display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()


def launch(name):
    """`name` is firefox, webkit or webkit-old."""
    return firefox() if name == "firefox" else webkit(NEWER if name == "webkit-old" else ())


def install():
    if chromium.can_use_apt() and {*missing("firefox"), *missing("webkit")} - {"geckodriver"}:
        chromium.apt_install(*PACKAGES)
    if missing("firefox") == ["geckodriver"] and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", GECKO]
        subprocess.run([*create, "--channel", "conda-forge", "geckodriver"], check=True)


if __name__ == "__main__":
    install()
    lacking = [f"{e} (no {', '.join(missing(e))})" for e in ("firefox", "webkit") if missing(e)]
    if lacking and sys.argv[1:] == ["all"]:
        sys.exit(f"Every engine is required, and these cannot run: {'; '.join(lacking)}")
    if lacking:
        print(f"Skipping the tests in {' and '.join(lacking)}")

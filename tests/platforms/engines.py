"""Browsers that Playwright cannot drive, each in a window of a desktop."""

import os
import shutil
from pathlib import Path

import platformdirs
from filelock import FileLock
from selenium import webdriver

from tests.support.installing import conda_forge
from tests.support.programs import find_program

os.environ["SE_OFFLINE"] = os.environ["SE_AVOID_STATS"] = "true"

QUIET = {
    "app.normandy.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.translations.enable": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
}


def firefox_68(desktop):
    """Older than the floor, and of an age with the tablets that stop at iOS 12."""
    # Its sandbox forbids calls that today's C library makes.
    desktop.env["MOZ_DISABLE_CONTENT_SANDBOX"] = "1"
    return _old_firefox(desktop, "firefox=68", "geckodriver<0.31")


def firefox_102(desktop):
    return _old_firefox(desktop, "firefox=102", "geckodriver<0.35")


def firefox(desktop):
    program = find_program("firefox-esr", "firefox-esr", "firefox")
    return _firefox(desktop, program, _from_conda("geckodriver") / "geckodriver")


def webkit(desktop):
    driver = find_program("webkit2gtk-driver", "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = mini_browser()
    options.add_argument("--automation")
    env = desktop.env | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=env))


def mini_browser():
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))


def _old_firefox(desktop, *packages):
    programs = _from_conda(*packages)
    return _firefox(desktop, programs / "FirefoxApp" / "firefox", programs / "geckodriver")


def _firefox(desktop, program, driver):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(program)
    for name, value in QUIET.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(str(driver), env=desktop.env))


def _from_conda(*packages):
    """The folder of their programs. They are installed once, in the user's cache."""
    name = "".join(filter(str.isalnum, "".join(packages)))
    folder = platformdirs.user_cache_path("freecell-tests", ensure_exists=True) / name
    with FileLock(f"{folder}.lock"):
        if not (folder / "complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            conda_forge(folder, *packages)
            (folder / "complete").touch()
    return folder / "bin"

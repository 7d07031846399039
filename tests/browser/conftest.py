"""Chromium, pointed at the real web server."""

import os
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.db import connections
from django.test import Client
from playwright.sync_api import sync_playwright

from rehearsal.stage import web_address

CHROMIUM = shutil.which("chromium")
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
DESKTOP = {"width": 1280, "height": 900}
# 200% zoom leaves a desktop 640 CSS pixels.
WIDTHS = {"desktop": 1280, "zoomed": 640, "phone": 360}


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture
def page(transactional_db, monkeypatch):
    """A tab whose addresses may be relative. A script error or a blocked resource fails it."""
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Install Chromium")
    # Playwright runs an event loop on this thread, which Django mistakes for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        tab = browser.new_context(
            base_url=web_address(), viewport=DESKTOP, locale="en-GB"
        ).new_page()
        tab.set_default_timeout(15_000)
        faults = []
        tab.on("pageerror", lambda error: faults.append(str(error)))
        tab.on(
            "console",
            lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        )
        yield tab
        browser.close()
        connections.close_all()  # under that loop, Django opened a connection of its own
    assert not faults


@pytest.fixture
def sign_in(page):
    """`sign_in(staff)` gives the tab that person's session."""

    def as_staff(staff):
        client = Client()
        client.force_login(staff)
        name = settings.SESSION_COOKIE_NAME
        cookie = {"name": name, "value": client.cookies[name].value, "url": web_address()}
        page.context.add_cookies([cookie])

    return as_staff


@pytest.fixture
def check_page(page):
    """`check_page("name")` holds the open page to WCAG 2.2 AA and to every width.

    With SCREENSHOTS set to a folder, it also saves a picture at each width.
    """

    def check(name):
        for device, width in WIDTHS.items():
            page.set_viewport_size(DESKTOP | {"width": width})
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(
                    path=f"{folder}/{name}-{device}.png", full_page=True, caret="initial"
                )
            needed = page.evaluate("document.documentElement.scrollWidth")
            assert needed <= width, f"{name} scrolls sideways at {width}px"
            if device != "zoomed":
                options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
                found = Axe().run(page, options=options)
                assert not found.violations_count, f"{name}: {found.generate_report()}"
        page.set_viewport_size(DESKTOP)

    return check

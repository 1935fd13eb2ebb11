"""Both pages in WebKit and in Firefox, as Debian ships them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from checks import need
from playing import turns_to_solve
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from hedgerow import generate, net


@contextmanager
def webkit(_):
    program = need(shutil.which("WebKitWebDriver"), "webkit2gtk-driver")
    command = [need(shutil.which("Xvfb"), "xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": ":" + screen.stdout.readline().strip()}
            service = webdriver.WebKitGTKService(program, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield (
                    driver.get,
                    lambda code: driver.execute_script(f"return {code}"),
                    lambda target: driver.find_element("css selector", target).click(),
                )
        finally:
            screen.terminate()


@contextmanager
def firefox(playwright):
    program = need(shutil.which("firefox-esr"), "firefox-esr")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=program) as browser:
        page = browser.new_page()
        yield page.goto, page.evaluate, page.click


@pytest.mark.parametrize("start", [webkit, firefox])
def test_both_pages(start, server, playwright):
    with start(playwright) as (visit, evaluate, click):

        def wait_for(target):
            found = f"document.querySelector({target!r}) !== null"
            WebDriverWait(None, 30, 0.05).until(lambda _: evaluate(found), target)

        visit(server + "?lang=en#9x7/4821")
        wait_for("#paper svg")
        walls = evaluate("document.querySelector('#paper .walls').getAttribute('d')")
        assert f'd="{walls}"' in generate(9, 7, sheet=4821).to_svg()
        click("#solved")
        wait_for("#paper .route")

        visit(server + "play/?lang=en#4x4/3")
        wait_for("#lesson[open]")
        click("#lesson .primary")
        for cell, count in turns_to_solve(net.deal(4, 4, deal=3).id).items():
            for _ in range(count % 4):
                click(f"#board [data-cell='{cell}']")
        wait_for("#result:not([hidden])")

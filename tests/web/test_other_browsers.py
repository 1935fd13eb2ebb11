"""Both pages in WebKit and in Firefox, as Debian ships them."""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import quote

import pypdfium2
import pytest
import websocket
from checks import need
from playing import turns_to_solve
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from hedgerow import generate, net

# Firefox calls its makers' servers as it starts. Without names it reaches only the test's own.
FIREFOX_SETTINGS = """
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
"""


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
def firefox(profile):
    """Debian has no geckodriver, so this speaks WebDriver BiDi to the browser itself."""
    (profile / "user.js").write_text(FIREFOX_SETTINGS)
    command = [need(shutil.which("firefox-esr"), "firefox-esr"), "--headless", "--no-remote"]
    command += ["--profile", profile, "--remote-debugging-port", "0", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        try:
            address = next(line.split()[-1] for line in browser.stderr if "ws://" in line)
            socket = websocket.create_connection(address + "/session", 60, suppress_origin=True)

            def send(method, **params):
                socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                return json.loads(socket.recv())["result"]

            def evaluate(code):
                answer = send("script.evaluate", expression=code, target=tab, awaitPromise=False)
                return answer["result"]

            def click(target):
                found = f"document.querySelector({target!r})"
                evaluate(found + ".scrollIntoView({block: 'center', behavior: 'instant'})")
                origin = {"type": "element", "element": evaluate(found)}
                steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
                steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
                mouse = {"type": "pointer", "id": "mouse", "actions": steps}
                send("input.performActions", actions=[mouse], **tab)

            send("session.new", capabilities={})
            tab = send("browsingContext.create", type="tab")
            tab = {"context": tab["context"]}
            yield (
                lambda url: send("browsingContext.navigate", url=url, wait="complete", **tab),
                lambda code: evaluate(code)["value"],
                click,
            )
        finally:
            browser.terminate()


TITLE = "ليلى عبد الله"
KEEP_DOWNLOAD = """(URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => document.body.dataset.file = reader.result;
    reader.readAsDataURL(file);
    return "data:,";
}, HTMLAnchorElement.prototype.click = () => {}, true)"""


@pytest.mark.parametrize("start", [webkit, firefox])
def test_both_pages(start, server, tmp_path):
    with start(tmp_path) as (visit, evaluate, click):

        def wait_for(target):
            found = f"document.querySelector({target!r}) !== null"
            WebDriverWait(None, 60, 0.2).until(lambda _: evaluate(found), target)

        visit(server + "?lang=en#9x7/4821")
        wait_for("#paper svg")
        walls = evaluate("document.querySelector('#paper .walls').getAttribute('d')")
        assert f'd="{walls}"' in generate(9, 7, sheet=4821).to_svg()
        click("#solved")
        wait_for("#paper .route")

        name = generate(text="نور", size="easy", sheet=7)
        visit(f"{server}?lang=ru#{name.recipe}&title={quote(TITLE)}")
        wait_for("#pdf:enabled")
        walls = evaluate("document.querySelector('#paper .walls').getAttribute('d')")
        assert f'd="{walls}"' in name.to_svg()
        evaluate(KEEP_DOWNLOAD)
        click("#pdf")
        wait_for("body[data-file]")
        pdf = base64.b64decode(evaluate("document.body.dataset.file").partition(",")[2])
        assert TITLE in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded()

        visit(server + "play/?lang=en#3x3/3")
        wait_for("#lesson[open]")
        click("#lesson .primary")
        for cell, count in turns_to_solve(net.deal(3, 3, deal=3).id).items():
            for _ in range(count % 4):
                click(f"#board [data-cell='{cell}']")
        wait_for("#result:not([hidden])")

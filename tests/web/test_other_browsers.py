"""The site and the one file in WebKit and in Firefox, as Debian ships them."""

import base64
import io
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import quote

import pypdfium2
import pytest
import websocket
from book_page import address
from checks import need
from PIL import Image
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
KEEP_DOWNLOAD = """((blobs, make) => {
    delete document.body.dataset.file;
    URL.createObjectURL = (blob) => (blobs.push([make(blob), blob]), blobs.at(-1)[0]);
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => document.body.dataset.file = reader.result;
        reader.readAsDataURL(new Map(blobs).get(this.href));
    };
    return true;
})([], URL.createObjectURL)"""
GIVE_HERO = """((canvas, files) => {
    canvas.getContext("2d").fillRect(0, 0, 300, 150);
    canvas.toBlob((blob) => {
        files.items.add(new File([blob], "me.png", { type: "image/png" }));
        Object.assign(document.getElementById("hero"), { files: files.files })
            .dispatchEvent(new Event("change", { bubbles: true }));
    });
    return true;
})(document.createElement("canvas"), new DataTransfer())"""


class Tab:
    def __init__(self, visit, evaluate, click):
        self.visit, self.evaluate, self.click = visit, evaluate, click

    def wait_until(self, code):
        WebDriverWait(None, 120, 0.2).until(lambda _: self.evaluate(f"Boolean({code})"), code)

    def wait_for(self, target):
        self.wait_until(f"document.querySelector({target!r})")

    def expect_walls(self, maze):
        self.wait_for("#pdf:enabled")
        walls = self.evaluate("document.querySelector('#paper .walls').getAttribute('d')")
        assert f'd="{walls}"' in maze.to_svg()

    def download(self, target):
        self.evaluate(KEEP_DOWNLOAD)
        self.click(target)
        self.wait_for("body[data-file]")
        return base64.b64decode(self.evaluate("document.body.dataset.file").partition(",")[2])

    def print_a_name(self, page):
        name = generate(text="نور", size="easy", sheet=7)
        self.visit(f"{page}?lang=ru#{name.recipe}&title={quote(TITLE)}")
        self.expect_walls(name)
        first = pypdfium2.PdfDocument(self.download("#pdf"))[0]
        assert TITLE in first.get_textpage().get_text_bounded()
        return name

    def win(self, page):
        self.visit(page + "#3x3/3")
        self.wait_for("#lesson[open]")
        self.click("#lesson .primary")
        for cell, count in turns_to_solve(net.deal(3, 3, deal=3).id).items():
            for _ in range(count % 4):
                self.click(f"#board [data-cell='{cell}']")
        self.wait_for("#result:not([hidden])")


@pytest.fixture(params=[webkit, firefox])
def tab(request, tmp_path):
    with request.param(tmp_path) as controls:
        yield Tab(*controls)


def test_the_site_and_then_the_one_file(tab, server, one_file):
    """They share a browser, which is slow to start. The file's own policy refuses the network."""
    tab.visit(server + "?lang=en#9x7/4821")
    tab.expect_walls(generate(9, 7, sheet=4821))
    tab.click("#solved")
    tab.wait_for("#paper .route")
    tab.print_a_name(server)
    tab.win(server + "play/?lang=en")

    file = one_file.as_uri()
    tab.win(file + "?page=play")
    name = tab.print_a_name(file)
    assert Image.open(io.BytesIO(tab.download("#png"))).convert("L").getextrema() == (0, 255)
    tab.click("#play")
    tab.wait_for("#waiting[hidden]")
    assert tab.evaluate("localStorage['hedgerow.records'].includes('3x3')")
    tab.evaluate("(history.back(), true)")
    tab.expect_walls(name)

    spec = address(version=2, sheet=7, ages="7", pack="a4", count=2, title="Ours")
    tab.visit(f"{file}?page=book{spec}")
    tab.wait_until("document.getElementById('sheet').value")
    tab.evaluate(GIVE_HERO)
    tab.wait_until("location.hash.includes('me.png')")
    tab.evaluate("(document.getElementById('sheet').value = '', location.reload(), true)")
    tab.wait_until("document.getElementById('sheet')?.value")
    first = pypdfium2.PdfDocument(tab.download("#get-book"))[0]
    assert "Ours" in first.get_textpage().get_text_bounded()
    assert any(isinstance(one, pypdfium2.PdfImage) for one in first.get_objects())

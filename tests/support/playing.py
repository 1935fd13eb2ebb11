"""A player for the browser tests, who knows the board only by its spoken descriptions."""

import re

from net_checks import Puzzle, fewest_turns
from pages import PHONE as SHARP_PHONE
from pages import button
from playwright.sync_api import expect

from hedgerow import net

# The browser draws in software, so a test takes longer for each pixel.
PHONE = SHARP_PHONE | {"device_scale_factor": 1}
WINDOW = {"width": 800, "height": 560}
SIDES = {
    "square": ["right", "up", "left", "down"],
    "hex": ["right", "up-right", "up-left", "left", "down-left", "down-right"],
}
TAUGHT = """localStorage["hedgerow.settings"] ??= '{"version":1,"value":{"taught":true}}'"""
CENTRES = """(cells) => cells.map((cell) => cell.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
ACTIVATE = "(cells, order) => order.forEach((cell) => cells[cell].click())"
FORGET = """() => {
    const { current } = JSON.parse(localStorage["hedgerow.games"]).value;
    const values = { games: { current }, settings: { taught: true } };
    localStorage.clear();
    for (const [name, value] of Object.entries(values)) {
        localStorage[`hedgerow.${name}`] = JSON.stringify({ version: 2, value });
    }
    document.getElementById("tool-turn").checked = true;
    document.activeElement.blur();
}"""


def turns_to_solve(game_id):
    """For each cell that lies wrong, the fewest turns."""
    puzzle, sides = Puzzle(game_id), 6 if "hex" in game_id else 4
    pairs = zip(puzzle.tiles, puzzle.read(net.solve(game_id).solution), strict=True)
    turns = [fewest_turns(tile, goal, sides) for tile, goal in pairs]
    return {cell: count for cell, count in enumerate(turns) if count}


def begin(player, *numbers):
    for number in numbers:
        player.open(f"5x5/{number}")
        player.turn_at_once({0: 1})


def listed(player):
    """The number and the turns of each unfinished game."""
    player.page.click("#choose")
    rows = player.page.locator("#shelf li").all_inner_texts()
    player.page.keyboard.press("Escape")
    found = [re.search(r"Deal (\d+).*Turns (\d+)", row, re.DOTALL) for row in rows]
    return [(int(row[1]), int(row[2])) for row in found]


class Player:
    """Skips the animations, and the lesson unless it is expected, since both take time."""

    def __init__(self, page, address, lesson=False):
        self.page = page
        self.cells = page.locator("#board .cell")
        if page.viewport_size["width"] > WINDOW["width"]:
            page.set_viewport_size(WINDOW)
        page.emulate_media(reduced_motion="reduce")
        if not lesson:
            page.add_init_script(f"if (location.host) {TAUGHT}")
        page.goto(address)
        if lesson:
            page.locator("#lesson .primary").click()
        self.expect_ready()

    def expect_ready(self):
        self.page.wait_for_function("() => document.getElementById('waiting').hidden")

    def start_afresh(self):
        """Leaves a blank board and no progress, without the cost of loading the page."""
        self.page.keyboard.press("Escape")
        self.open("3x2:88137c")
        self.page.evaluate(FORGET)

    def tiles(self):
        labels = self.cells.evaluate_all("cells => cells.map((cell) => cell.ariaLabel)")
        opened = [re.findall(r"[\w-]+", text.split("marked")[0]) for text in labels]
        sides = self.sides()
        return [sum(1 << k for k, side in enumerate(sides) if side in words) for words in opened]

    def sides(self):
        return SIDES[self.page.get_attribute("#board", "data-grid") or "square"]

    def expect_tiles(self, tiles):
        for _ in range(400):
            if self.tiles() == tiles:
                return
            self.page.wait_for_timeout(50)
        assert self.tiles() == tiles

    def expect_deal(self, dealt):
        self.expect_tiles(Puzzle(dealt.id).tiles)

    def turns_to_win(self, head):
        """``head`` is the start of the game ID, such as 7x7."""
        digits = 2 if head.endswith("hex") else 1
        return turns_to_solve(head + ":" + "".join(f"{tile:0{digits}x}" for tile in self.tiles()))

    def centres(self):
        return self.cells.evaluate_all(CENTRES)

    def centre(self, cell):
        box = self.cells.nth(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click_through(self, turns):
        centres = self.centres()
        for cell, count in turns.items():
            for _ in range(abs(count)):
                self.page.mouse.click(*centres[cell], button="left" if count > 0 else "right")

    def turn_at_once(self, turns):
        """Clockwise, by the clicks that a screen reader makes."""
        sides = len(self.sides())
        order = [cell for cell in turns for _ in range(turns[cell] % sides)]
        self.cells.evaluate_all(ACTIVATE, order)

    def touch_through(self, turns):
        """One touch a cell on hexagons: a tap for a step, and a swipe for any other turn."""
        swipes = {-1: (-30, 0), 2: (22, 22), -2: (-22, 22), 3: (0, 30)}
        centres, is_hex = self.centres(), len(self.sides()) == 6
        for cell, count in turns.items():
            if is_hex and count != 1:
                self.flick(*centres[cell], *swipes[count])
            else:
                for _ in range(count % 4):
                    self.page.touchscreen.tap(*centres[cell])

    def flick(self, x, y, dx, dy):
        device = self.page.context.new_cdp_session(self.page)
        for step, kind in enumerate(["touchStart", "touchMove", "touchEnd"]):
            points = [{"x": x + step * dx, "y": y + step * dy}][: 2 - step]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        device.detach()

    def win(self, head):
        self.turn_at_once(self.turns_to_win(head))
        expect(self.page.locator("#result")).to_be_visible()

    def press(self, name):
        """On purpose: after a key, the page takes no press for the second of a double tap."""
        self.page.keyboard.press("Shift")
        button(self.page, name).click()

    def tap_twice(self, first, until):
        """Taps a control, and its place again as soon as the page shows the tap's effect.

        The page's clock stands still, so that the second tap is in time on however slow a machine.
        """
        page = self.page
        box = page.locator(first).bounding_box()
        place = box["x"] + box["width"] * 0.8, box["y"] + box["height"] * 0.7
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        page.touchscreen.tap(*place)
        expect(page.locator(until)).to_be_visible()
        expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
        page.touchscreen.tap(*place)
        page.clock.run_for(600)
        page.clock.resume()
        expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
        expect(page.locator(until)).to_be_visible()

    def open(self, link):
        """Follows a link to another deal, such as 5x5/2."""
        self.page.evaluate("(link) => void (location.hash = link)", link)
        self.page.wait_for_function("() => !location.hash")

    def reload(self):
        self.page.reload()
        self.expect_ready()

    def locked(self):
        return self.page.evaluate(
            "[...document.querySelectorAll('#board .locked')].map((cell) => +cell.dataset.cell)"
        )

    def touch(self, *frames, hold=0):
        """Real touches. Each frame is the places of all the fingers.

        The first lasts for ``hold`` milliseconds of the page's clock, which otherwise stands still.
        """
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)
        device = self.page.context.new_cdp_session(self.page)
        for index, places in enumerate([*frames, []]):
            lands = not index or len(places) > len(frames[index - 1])
            kind = "touchEnd" if not places else "touchStart" if lands else "touchMove"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            if index == 0:
                self.page.clock.run_for(hold)
        device.detach()
        self.page.clock.resume()

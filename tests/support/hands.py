"""A mouse, a pen and fingers, as the system would report them. Time passes only when told to."""

import time


class Hand:
    def __init__(self, table):
        self.table, self._time = table, time.time()
        self._devtools = table.page.context.new_cdp_session(table.page)

    def pause(self, seconds=1):
        self._time += seconds

    def tap(self, spot, times=1):
        self.pause()
        for count in range(1, times + 1):
            self.down(spot, count)
            self.up()

    def drag(self, start, *way):
        self.pause()
        self.down(start)
        self.along(*way)
        self.up()

    def along(self, *way):
        for x, y in way:
            (from_x, from_y), steps = self.spot, 3
            for step in range(1, steps + 1):
                share = step / steps
                self.move((from_x + (x - from_x) * share, from_y + (y - from_y) * share))

    def _send(self, name, **event):
        self.pause(0.02)
        self._devtools.send(f"Input.dispatch{name}Event", event | {"timestamp": self._time})


class Mouse(Hand):
    kind = "mouse"

    def down(self, spot, count=1):
        self.spot, self._count = spot, count
        self._report("mousePressed", "left", 1)

    def move(self, spot):
        self.spot = spot
        self._report("mouseMoved", "left", 1)

    def up(self):
        self._report("mouseReleased", "left", 0)

    def right_click_and_let_go(self, left_first):
        self._report("mousePressed", "right", 3)
        self._report("mouseReleased", *(("left", 2) if left_first else ("right", 1)))
        self._report("mouseReleased", "right" if left_first else "left", 0)

    def _report(self, what, button, buttons):
        x, y = self.spot
        state = {"button": button, "buttons": buttons, "clickCount": self._count}
        self._send("Mouse", type=what, x=x, y=y, pointerType=self.kind, **state)


class Pen(Mouse):
    kind = "pen"


class Fingers(Hand):
    """The one that went down last is the one that moves and lifts."""

    def __init__(self, table):
        super().__init__(table)
        self._spots = []

    @property
    def spot(self):
        return self._spots[-1]

    def down(self, spot, count=1):
        self._spots.append(spot)
        self._report("touchStart")

    def move(self, spot):
        self._spots[-1] = spot
        self._report("touchMove")

    def up(self):
        self._report("touchEnd", first=len(self._spots) - 1)
        self._spots.pop()

    def _report(self, what, first=0):
        points = [{"id": at, "x": x, "y": y} for at, (x, y) in enumerate(self._spots)]
        self._send("Touch", type=what, touchPoints=points[first:])

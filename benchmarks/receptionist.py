"""A careful receptionist, who goes by what the pages show."""

from collections.abc import Iterable

from benchmarks.desk import Desk

_WAITING = "section:is([aria-labelledby=needs-you], [aria-labelledby=to-read]) .row-who a"
_TOGETHER = "a", "Read and close them together"
_MOST_STEPS = 200


def button(action: str) -> str:
    return f"button[value={action}]"


class Receptionist(Desk):
    """She rings each flag and each Promise, and has HoldFor book whoever may want to be seen."""

    def clear_the_board(self, on_the_line: Iterable[int]) -> None:
        """She cannot ring a patient who is still on the line, so that flag waits."""
        waiting = _WAITING + "".join(f":not([href='/checkins/{pk}/'])" for pk in on_the_line)
        self.choose_from_menu("Board")
        for _ in range(_MOST_STEPS):
            if self.has("h2#needs-you"):
                if not self.has(waiting):
                    return
                self.follow(waiting)
            elif not self._act():
                self.choose_from_menu("Board")
        raise RuntimeError(f"The board was never cleared. She is on {self.page.url}.")

    def finish_the_day(self) -> None:
        if self.has(*_TOGETHER):
            self.follow(*_TOGETHER)
            while self.has("input[name=item]"):
                self.follow("button", "Close the ticked items")
                if self.has(*_TOGETHER):
                    self.follow(*_TOGETHER)
        self.file()

    def file(self) -> None:
        self.choose_from_menu("Filing")
        with self.page.expect_download():
            self.click("a", "Download a spreadsheet")
        self.follow("button", "as filed")

    def ring_a_flag(self) -> bool:
        if not self.has(button("flag")):
            return False
        self.effort.calls_to_flags += 1
        for name, value in (("result", "spoke"), ("ring_again", "yes"), ("turned_out", "routine")):
            if self.has(choice := f"input[name={name}][value={value}]"):
                self.click(choice)
        self.follow(button("flag"))
        return True

    def tell_of_a_booking(self) -> bool:
        if not self.has(button("not_in_the_book")):
            return False
        self.effort.other_calls += 1
        if not self.has("input[name=booking-mode]:checked"):
            self.click("input[name=booking-mode][value=in_person]")
        self.follow("button[name=told]")
        return True

    def _act(self) -> bool:
        """False if this page leaves nothing for her to do."""
        if self.ring_a_flag() or self.tell_of_a_booking():
            return True
        if self.has(button("finish")):
            self.effort.other_calls += 1
            self.follow(button("finish"))
        elif self.has(button("preview")) and not self.has("dt", "Granted by"):
            if self.has("[data-choose=all]"):
                self.click("[data-choose=all]")
            self.follow(button("preview"))
            self.follow(button("grant"))
        elif self.has(button("close")):
            # Whoever expects an appointment that HoldFor cannot book is rung about it.
            self.effort.other_calls += self.has("p", "may be expecting an appointment")
            self.follow(button("close"))
        else:
            return False
        return True

"""A browser that counts what it asks of the person using it."""

from dataclasses import astuple, dataclass

from playwright.sync_api import Page

SECONDS_A_PAGE = SECONDS_A_CLICK = 2
NEW_WORDS_A_MINUTE, FAMILIAR_WORDS_A_MINUTE = 200, 1000
MINUTES_A_CALL = 3
# Playwright's own locators load a large script into every page, and this loads hundreds.
_FIND = """[...document.querySelectorAll(given[0])]
    .find((each) => each.checkVisibility() && each.textContent.includes(given[1]))"""


@dataclass
class Effort:
    pages: int = 0
    clicks: int = 0
    words: int = 0
    new_words: int = 0  # in lines that she had not been shown before
    calls_to_flags: int = 0
    other_calls: int = 0

    def __add__(self, other: "Effort") -> "Effort":
        return Effort(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def minutes_at_the_screen(self) -> float:
        return (
            (self.pages * SECONDS_A_PAGE + self.clicks * SECONDS_A_CLICK) / 60
            + self.new_words / NEW_WORDS_A_MINUTE
            + (self.words - self.new_words) / FAMILIAR_WORDS_A_MINUTE
        )

    @property
    def minutes_on_the_phone(self) -> float:
        return (self.calls_to_flags + self.other_calls) * MINUTES_A_CALL

    @property
    def minutes(self) -> float:
        return self.minutes_at_the_screen + self.minutes_on_the_phone


class Desk:
    def __init__(self, page: Page) -> None:
        self.page, self.effort = page, Effort()
        self._shown: set[str] = set()

    def has(self, selector: str, words: str = "") -> bool:
        return bool(self.page.evaluate(f"given => Boolean({_FIND})", [selector, words]))

    def click(self, selector: str, words: str = "") -> None:
        self.effort.clicks += 1
        self.page.evaluate(f"given => {_FIND}.click()", [selector, words])

    def follow(self, selector: str, words: str = "") -> None:
        """A link or a button that loads a page."""
        with self.page.expect_navigation():
            self.click(selector, words)
        self._read()

    def choose_from_menu(self, label: str) -> None:
        self.follow("nav[aria-label=Main] a", label)

    def _read(self) -> None:
        """All that the page shows below the menu, however far down."""
        self.effort.pages += 1
        for line in self.page.evaluate("document.querySelector('main').innerText").splitlines():
            words = len(line.split())
            self.effort.words += words
            self.effort.new_words += words * (line not in self._shown)
            self._shown.add(line)

"""The table in a browser that Selenium drives."""

from selenium.common.exceptions import (
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# Without JavaScript, the page may be replaced at any moment.
_PASSING = (JavascriptException, NoSuchElementException, StaleElementReferenceException)


class Window:
    def __init__(self, driver, desktop, address):
        self.driver, self.desktop, self.address = driver, desktop, address

    def open(self, path, size=(1366, 850), *, new=True):
        """By default as a new visitor. The size comes first, as WebKitGTK keeps a stale layout."""
        self.driver.set_window_rect(0, 0, *size)
        if new:
            self.driver.get(f"{self.address}/healthz/")
            self.driver.delete_all_cookies()
        self.driver.get(self.address + path)

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def until(self, condition, what=""):
        waiting = WebDriverWait(self.driver, 30, 0.05, _PASSING)
        return waiting.until(lambda _: condition(), f"never came: {what}")

    def script(self, code, *arguments):
        return self.driver.execute_script(code, *arguments)

    def shows(self, **data):
        self.find("#board" + "".join(f'[data-{name}="{value}"]' for name, value in data.items()))
        self.until(lambda: self.script("return document.readyState") == "complete")
        self.until(lambda: not self.script("return document.querySelector('[data-flying]')"))

    def says(self, words):
        self.until(lambda: words in self.find("#status").get_attribute("textContent"), words)

    def click(self, selector):
        self.point_at(selector).click().perform()

    def click_move(self, card, pile):
        self.click(f"#c{card}")
        self.find(f"#c{card}[data-selected]")
        self.shows()
        self.click(f"#p{pile}" + card[1] * (pile == "h"))

    def drag(self, card, pile):
        """Leaves the button down."""
        holding = self.point_at(f"#c{card}").click_and_hold().move_by_offset(0, -12)
        holding.move_to_element(self.find(f"#p{pile}")).perform()

    def drop(self):
        ActionChains(self.driver).release().perform()

    def point_at(self, selector):
        return ActionChains(self.driver, duration=0).move_to_element(self.find(selector))

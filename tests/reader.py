"""What a reader does, in a browser that Selenium drives."""

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait


class Reader:
    def __init__(self, driver, base):
        self.driver, self.base, self.run = driver, base, driver.execute_script

    def open(self, address, base=None):
        self.driver.get("about:blank")
        self.driver.get((base or self.base) + address)
        self.until("return document.fonts.status === 'loaded'")
        self.until("return !document.querySelector('.dall-inizio')")

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def see(self, selector):
        element = self.find(selector)
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        return element

    def choose(self, level):
        button = self.find(f".scelta-livello [data-scegli={level}]")
        ActionChains(self.driver, 0).click(button).perform()  # click() alone would scroll

    def drag(self, selector, right):
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.see(selector))
        actions = ActionBuilder(self.driver)
        mouse = actions.pointer_action
        mouse.move_to_location(int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2))
        mouse.pointer_down().move_by(right, 0).pointer_up()
        actions.perform()

    def until(self, script, seconds=15):
        # A script fails if the page is replaced while it runs.
        wait = WebDriverWait(self.driver, seconds, 0.05, [WebDriverException])
        return wait.until(lambda _: self.run(script), script)

    def reads(self, selector, text, seconds=15):
        content = f"document.querySelector({selector!r})?.textContent"
        self.until(f"return {content}?.includes({text!r})", seconds)

    def on_screen(self, selector):
        box = f"document.querySelector({selector!r})?.getBoundingClientRect()"
        self.until(f"const box = {box}; return box?.height && box.y > 0 && box.y < innerHeight")

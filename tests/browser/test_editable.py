import pytest
from playwright.sync_api import expect

SLOW = {"timeout": 90_000}


class Cell:
    def __init__(self, page):
        self.root = page.locator(".prova").first
        self.code = self.root.get_by_role("textbox")
        self.status = self.root.get_by_role("status")
        self.output = self.root.locator(".cell_output pre")

    def press(self, name):
        self.root.get_by_role("button", name=name).click()

    def run(self, code, ending):
        self.code.fill(code)
        self.press("Esegui")
        expect(self.status).to_contain_text(ending, **SLOW)
        expect(self.root.get_by_role("button", name="Esegui")).to_be_visible(**SLOW)
        return self.output.text_content()


@pytest.fixture(autouse=True)
def runtime(site):
    assert (site / "_python").is_dir(), "these tests need npm, to get Pyodide"


def test_an_unedited_cell_prints_what_it_printed_in_the_build(visit, page_with_editable_cell):
    page = visit(f"{page_with_editable_cell}.html?livello=superiore")
    cell = Cell(page)
    built = cell.output.text_content()
    assert not page.workers
    expect(cell.status).to_contain_text(" MB")
    cell.output.evaluate("output => output.textContent = ''")
    cell.press("Esegui")
    expect(cell.root.get_by_role("progressbar")).to_be_visible()
    expect(cell.status).to_have_text("Fatto.", **SLOW)
    assert cell.output.text_content() == built


def test_edit_fail_stop_and_reset(visit):
    page = visit("logistica.html?livello=superiore")
    cell = Cell(page)
    code, built = cell.code.input_value(), cell.output.text_content()

    assert "AvvisoDiStima" in cell.run(code.replace("1, 1, 0]", "1, 1, 1]"), "Fatto")
    assert cell.run("print('<img src=x>')\n6 * 7", "Fatto") == "<img src=x>\n42\n"
    assert "alla riga 2:\n    print(filtro)\nNameError" in cell.run("1\nprint(filtro)", "errore")
    assert "alla riga 1" in cell.run("x = (", "errore")
    assert "vogliono il punto" in cell.run("b, w = 0,4, 1,5", "errore")
    assert "solo numpy" in cell.run("import sklearn", "errore")
    assert "input() qui non funziona" in cell.run("input()", "errore")
    assert len(cell.run("while True: print('ciao')", "10 000 caratteri")) == 10_000

    cell.code.fill("print('parto')\nwhile True: pass")
    cell.press("Esegui")
    expect(cell.output).to_have_text("parto")
    cell.press("Ferma")
    expect(cell.status).to_have_text("Fermato.")
    assert cell.run("print(2)", "Fatto") == "2\n"

    page.goto(page.url.replace("logistica.html?livello=superiore", "dati.html"))
    page.goto(page.url.replace("dati", "logistica"))
    expect(cell.code).to_have_value("print(2)")
    cell.press("Ripristina")
    cell.press("Riprendi le modifiche")
    expect(cell.code).to_have_value("print(2)")
    cell.press("Ripristina")
    expect(cell.code).to_have_value(code)
    assert cell.output.text_content() == built


def test_a_download_that_fails_is_reported(browser, base):
    with browser.new_context() as context:
        context.route("**/numpy*", lambda route: route.abort())
        page = context.new_page()
        page.goto(base + "knn.html?livello=superiore")
        Cell(page).run("1", "Python non si è avviato")


def test_from_a_file_the_button_explains_what_is_needed(visit, site):
    page = visit("knn.html?livello=superiore", origin=site.as_uri() + "/")
    Cell(page).run("1", "http.server")
    assert not page.workers

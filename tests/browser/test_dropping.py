"""An editor drops a draft on the page, dismisses a finding, and comes back with the next draft."""

from contextlib import closing
from pathlib import Path

import pytest
from browser_harness import PHONE, Guard, sideways_scroll
from playwright.sync_api import expect
from reading import BOOK, MEETING, SHELLS, reply
from serving import dropping_server

DRAFT = "# Pond\n\nPay TBD coins.\n\nYou lose half your &lt;b&gt; flies.\n"
DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def tab(chromium, tmp_path):
    """Opens the page in one more tab of the same browser."""
    viewport = {"width": PHONE, "height": 800}
    with dropping_server(tmp_path) as host, closing(chromium.new_context(viewport=viewport)) as context:

        def tab():
            page = context.new_page()
            page.goto(f"http://{host}/lint.html")
            return page

        yield tab


def says(page, words):
    expect(page.get_by_role("status")).to_have_text(words, timeout=30_000)


def dismiss(note, reason="Flies come in pairs."):
    note.get_by_text("Dismiss", exact=True).click()
    note.get_by_label("Why is it no fault?").fill(reason)
    note.get_by_role("button").click()


@pytest.mark.slow(in_ci=True)
def test_a_dropped_draft_is_audited_and_its_dismissals_can_be_taken_elsewhere(tab, axe):
    page = tab()
    guard = Guard(page.context, page.url)
    page.evaluate(DROP, {"pond.md": DRAFT})
    says(page, "2 problems and no hints.")
    expect(page.locator("mark").last).to_have_text("You lose half your <b> flies.")
    dismiss(page.locator(".note").last)
    says(page, "1 problem and no hints; 1 dismissed.")
    assert sideways_scroll(page) == 0
    page.evaluate(axe)
    assert page.evaluate("axe.run().then(found => found.violations.map(each => each.id))") == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Your dismissals").click()
    kept = {download.value.suggested_filename: Path(download.value.path()).read_text(encoding="utf-8")}

    page.evaluate("localStorage.clear()")
    page.reload()
    page.evaluate(DROP, {"pond-2.md": DRAFT.replace("TBD", "3"), **kept})
    says(page, "No problems and no hints; 1 dismissed.")
    guard.check()

    page.locator("input[type=file]").set_input_files({"name": "a.pdf", "mimeType": "text/plain", "buffer": b" "})
    expect(page.get_by_role("alert")).to_contain_text("empty", timeout=30_000)
    expect(page.locator("#report")).to_be_empty()


@pytest.mark.slow
def test_dismissals_from_two_tabs_outlast_a_reload_and_so_does_undoing_one(tab):
    first, second = tab(), tab()
    for page in (first, second):
        page.evaluate(DROP, {"pond.md": DRAFT})
        says(page, "2 problems and no hints.")
    dismiss(first.locator(".note").first, "The price comes later.")
    says(first, "1 problem and no hints; 1 dismissed.")
    dismiss(second.locator(".note").last)
    says(second, "No problems and no hints; 2 dismissed.")

    first.reload()
    first.evaluate(DROP, {"pond.md": DRAFT})
    says(first, "No problems and no hints; 2 dismissed.")
    first.get_by_role("listitem").filter(has_text="in pairs").get_by_role("button", name="Undo").click()
    says(first, "1 problem and no hints; 1 dismissed.")
    first.reload()
    first.evaluate(DROP, {"pond.md": DRAFT})
    expect(first.locator("mark")).to_have_text("You lose half your <b> flies.")


def test_the_request_is_copied_and_a_reply_is_pasted(tab, axe):
    page = tab()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(DROP, {"creek.md": BOOK})
    page.get_by_role("button", name="Copy the request").click()
    expect(page.get_by_role("status")).to_contain_text("copied")
    assert MEETING["quote"] in page.evaluate("navigator.clipboard.readText()")

    def paste(text):
        page.get_by_label("whole reply").fill(text)
        page.get_by_role("button", name="Add the reply").click()

    paste("I cannot read that.")
    expect(page.get_by_role("alert")).to_contain_text("no JSON object")
    paste(f"Here you are!\n```json\n{reply(SHELLS, MEETING | {'question': '<img src=x>'})}\n```")
    meeting = page.locator(".note").filter(has_text="<img src=x>")
    expect(meeting).to_contain_text("Found by the reader")
    expect(page.locator(".note li")).to_have_text(SHELLS["readings"])
    assert sideways_scroll(page) == 0
    page.evaluate(axe)
    assert page.evaluate("axe.run().then(found => found.violations.map(each => each.id))") == []

    meeting.get_by_text("Dismiss", exact=True).click()
    meeting.get_by_label("every finding of this kind").check()
    meeting.get_by_label("Why is it no fault?").fill("Always the mover.")
    meeting.get_by_role("button").click()
    expect(page.get_by_role("status")).to_contain_text("1 switched off")
    page.get_by_role("button", name="Undo").click()
    expect(meeting).to_be_visible()

    page.evaluate(DROP, {"pond.md": DRAFT})
    says(page, "2 problems and no hints.")


def test_a_wrong_drop_is_refused_and_costs_nothing(tab, tmp_path):
    page, draft = tab(), tmp_path / "pond.md"
    draft.write_text(DRAFT)
    page.locator("input[type=file]").set_input_files(draft)
    says(page, "2 problems and no hints.")
    draft.write_text("Edited since it was dropped.")
    dismiss(page.locator(".note").last)
    says(page, "1 problem and no hints; 1 dismissed.")
    for files, error in [({"view.yaml": "things: {}"}, "view.yaml:1"), ({"a.md": "A", "b.md": "B"}, "one draft")]:
        page.evaluate(DROP, files)
        expect(page.get_by_role("alert")).to_contain_text(error)
        page.evaluate(DROP, {"pond.md": DRAFT, "lint-dismissed.yaml": "dismissed: []"})
        says(page, "1 problem and no hints; 1 dismissed.")


def test_stored_dismissals_that_cannot_be_read_are_set_aside(tab):
    page = tab()
    page.evaluate("localStorage['rulewright:lint-dismissed'] = 'format: 99'")
    page.evaluate(DROP, {"pond.md": DRAFT})
    expect(page.get_by_role("alert")).to_contain_text("cannot be read", timeout=30_000)
    says(page, "2 problems and no hints.")
    assert "format: 99" in page.evaluate("Object.values(localStorage)")

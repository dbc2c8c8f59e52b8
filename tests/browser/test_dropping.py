"""An editor drops a draft on the page, dismisses a finding, and comes back with the next draft."""

from contextlib import closing
from pathlib import Path

from browser.harness import PHONE, Guard, sideways_scroll
from lint.serving import dropping_server
from playwright.sync_api import expect

DRAFT = "# Pond\n\nPay TBD coins.\n\nYou lose half your &lt;b&gt; flies.\n"
DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_dropped_draft_is_audited_and_a_dismissal_lasts(chromium, axe, tmp_path):
    viewport = {"width": PHONE, "height": 800}
    with dropping_server(tmp_path) as host, closing(chromium.new_context(viewport=viewport)) as context:
        guard, page = Guard(context, f"http://{host}/"), context.new_page()
        status = page.get_by_role("status")
        page.goto(f"http://{host}/lint.html")
        page.evaluate(DROP, {"pond.md": DRAFT})
        expect(status).to_have_text("2 problems and no hints.", timeout=30_000)
        expect(page.locator("mark").last).to_have_text("You lose half your <b> flies.")
        assert sideways_scroll(page) == 0
        page.evaluate(axe)
        assert page.evaluate("axe.run().then(found => found.violations.map(each => each.id))") == []

        note = page.locator(".note").last
        note.get_by_text("Dismiss", exact=True).click()
        note.get_by_label("Why is it no fault?").fill("Flies come in pairs.")
        note.get_by_role("button").click()
        expect(status).to_contain_text("1 problem and no hints; 1 dismissed.", timeout=30_000)
        with page.expect_download() as download:
            page.get_by_role("link", name="Your dismissals").click()
        kept = {download.value.suggested_filename: Path(download.value.path()).read_text(encoding="utf-8")}

        page.reload()
        page.evaluate(DROP, {"pond-2.md": DRAFT.replace("TBD", "3"), **kept})
        expect(status).to_have_text("No problems and no hints; 1 dismissed.", timeout=30_000)
        guard.check()

        page.locator("input[type=file]").set_input_files({"name": "a.pdf", "mimeType": "text/plain", "buffer": b" "})
        expect(page.get_by_role("alert")).to_contain_text("empty", timeout=30_000)
        expect(page.locator("#report")).to_be_empty()

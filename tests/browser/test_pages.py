import pytest
from browser_harness import DESKTOP, PHONE, serious_faults, settle, sideways_scroll, space
from making import DISNEY_GAMES
from playwright.sync_api import expect

KINDS = ["index", "lessons", "help", "reference", "rules", "walkthrough", "play", "diagrams", "audit", "components"]
KINDS += ["faq", "report", "coverage"]


def open_witness(page):
    witness = page.locator(".rw-witness").first
    witness.evaluate("element => { element.closest('details')?.toggleAttribute('open', true); }")
    witness.scroll_into_view_if_needed()
    expect(witness.locator(".rw-reading")).to_have_count(2)
    return witness


@pytest.mark.slow
@pytest.mark.parametrize("width", [PHONE, DESKTOP])
@pytest.mark.parametrize("game", DISNEY_GAMES)
@pytest.mark.full
def test_no_page_scrolls_sideways(page, width, game, full):
    if not full and (width, game) not in [(PHONE, "animated"), (DESKTOP, "beanstalk")]:
        pytest.skip("Only in `make full`.")
    for name in ["index", *(f"{game}/{kind}" for kind in KINDS)]:
        page.goto(f"{name}.html")
        page.evaluate("for (const each of document.querySelectorAll('article details')) each.open = true")
        assert sideways_scroll(page) == 0, name


@pytest.mark.slow(in_ci=True)
def test_the_site_search_lands_on_a_rule(page):
    page.goto("beanstalk/index.html")
    page.get_by_role("textbox", name="Search").press_sequentially("turkey")
    page.locator(".md-search-result a[href*='rules.html'][href*='#turkey']:visible").first.click()
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(".rw-rule:is(:target, :has(:target))")).to_contain_text("turkey")


@pytest.mark.slow(but="390")
@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_a_witness_shows_both_readings_and_the_way_there(page, width):
    page.goto("beanstalk/audit.html")
    witness = open_witness(page)
    assert page.locator(".rw-witness:empty").count() > 0, "the other witnesses wait until they are seen"
    first, second = (side.bounding_box() for side in witness.locator(".rw-reading").all())
    assert first["x" if width == PHONE else "y"] == second["x" if width == PHONE else "y"]
    expect(witness.locator(".rw-differences").first).to_be_visible()
    expect(witness.locator("[data-answer]")).to_have_count(0)
    assert sideways_scroll(page) == 0

    example = page.locator('.rw-parting:has([data-replay^="zero-move."])')
    example.locator("summary").first.click()
    example.get_by_text("How the game got there").click()
    replay = example.locator(".rw-replay")
    replay.get_by_role("button", name="Back").click()
    expect(replay.get_by_role("status")).to_have_text("2 steps before the readings differ")
    expect(replay.locator(".rw-board")).to_have_count(1)


# Readers disagree on only four of Beanstalk's questions.
FIXES = {"beanstalk": 4, "magic-kingdom": 5, "animated": 5}


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_a_phone_shows_the_first_fixes_at_once_and_both_sides_of_every_example(page, game):
    page.set_viewport_size({"width": PHONE, "height": 720})
    page.goto(f"{game}/audit.html")
    expect(page.locator(".rw-fixes .rw-fix")).to_have_count(FIXES[game])
    expect(page.locator(".rw-fixes .rw-fix").last).to_be_in_viewport(ratio=1)
    examples = page.evaluate("""() => [...document.querySelectorAll(".rw-witness")].map((root) => {
        for (let fold = root; (fold = fold.parentElement.closest("details")); ) fold.open = true;
        drawExample(root, rulewrightData.stage, rulewrightData.witnesses[root.dataset.witness]);
        const drawn = (side) => [...side.querySelectorAll(".rw-board, .rw-zones, .rw-options, .rw-note")];
        const pictures = [...root.querySelectorAll(".rw-reading")].map((side) => drawn(side).map((it) => it.innerHTML));
        return { key: root.dataset.witness, height: root.clientHeight, alike: `${pictures[0]}` === `${pictures[1]}` };
    })""")
    room = 720 - page.locator(".md-header").bounding_box()["height"]
    assert len(examples) > 30
    assert [each for each in examples if each["height"] > room or each["alike"]] == []


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_the_report_prints_a_summary_on_its_first_page_and_then_positions(page, game):
    import pypdfium2

    page.goto(f"{game}/report.html")
    assert page.locator(".rw-zones" if game == "animated" else ".rw-board").count() >= 4
    sheets = [each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(page.pdf(format="Letter"))]
    assert sheets[0].count("Fix:") == FIXES[game]
    assert ("Another reading" in sheets[0], "Another reading" in sheets[1]) == (False, True)
    assert game != "beanstalk" or len(sheets) <= 8


@pytest.mark.slow(in_ci=True)
def test_a_link_to_a_folded_question_unfolds_it(page):
    page.goto("beanstalk/audit.html#plate-limit")
    expect(page.locator("#plate-limit")).to_be_in_viewport()


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("scheme", "width"), [("light", DESKTOP), ("dark", DESKTOP), ("light", PHONE), ("dark", PHONE)]
)
@pytest.mark.full
def test_axe_finds_nothing_serious(page, axe, scheme, width, full):
    if not full and (scheme, width) != ("dark", PHONE):
        pytest.skip("Only in `make full`.")
    page.emulate_media(color_scheme=scheme)
    every = [f"{game}/{kind}" for game in (DISNEY_GAMES if full else ["beanstalk"]) for kind in KINDS]
    for name in dict.fromkeys(["index", *every, "beanstalk/lesson-quiz-1", "animated/walkthrough"]):
        page.goto(f"{name}.html")
        if name == "beanstalk/audit":
            open_witness(page)
        if name == "beanstalk/walkthrough":
            while not page.locator("[data-refused]").count():
                page.locator(".rw-primary").click()
                settle(page)
            space(page, "triangle-2").click()
        assert serious_faults(page, axe) == [], name


def test_axe_would_notice_a_fault(page, axe):
    page.goto("index.html")
    page.evaluate("document.querySelector('.rw-lead').style.color = '#eee'")
    assert serious_faults(page, axe) == ["color-contrast: .rw-lead"]

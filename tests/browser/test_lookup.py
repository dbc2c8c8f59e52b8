"""Looking up a rule, and help at the table. The searches run the page's own script."""

from itertools import product
from pathlib import Path

import pypdfium2
import pytest
from browser_harness import DESKTOP, PHONE, in_sight, serious_faults, sideways_scroll
from making import DISNEY_GAMES
from playwright.sync_api import expect

from rulewright.model.loading.folder import shipped_games

SEARCHES = Path(__file__).parent / "searches"
TOP_THREE = """([queries, bare]) => {
    const entries = lookupData.entries.map((entry) => ({ ...entry, words: [] }));
    const search = new RuleSearch(bare ? { ...lookupData, entries, otherWords: {} } : lookupData);
    return queries.map((query) => search.find(query).slice(0, 3).map(({ entry }) => entry.id));
}"""
OPEN = """([selector, every]) => {
    for (const [at, each] of document.querySelectorAll(selector).entries()) each.open = at % every === 0;
}"""


def box(page):
    return page.get_by_role("searchbox", name="Find a rule")


def show_me(page, rule):
    details = page.locator(f".rw-show-me[data-rule='{rule}']")
    details.locator("summary").first.click()
    expect(details.locator(".rw-example").first).to_be_visible()
    return details


def misses(page, file, *, bare=False):
    """The questions of a file, and those with no right rule in the top three."""
    rows = [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines()]
    known = set(page.evaluate("lookupData.entries.map(({ id }) => id)"))
    assert {rule for _, right in rows for rule in right.split(",")} <= known
    found = page.evaluate(TOP_THREE, [[query for query, _ in rows], bare])
    return rows, [
        (query, top) for (query, right), top in zip(rows, found, strict=True) if not {*top} & {*right.split(",")}
    ]


def printed_pages(page, paper):
    return pypdfium2.PdfDocument(page.pdf(format=paper))


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_players_questions_find_their_rules(page, site, game):
    page.goto((site / game / "rules.html").as_uri())
    assert misses(page, SEARCHES / f"{game}.tsv")[1] == []
    for bare, share in ((False, 0.95), (True, 0.7)):
        rows, missed = misses(page, SEARCHES / "tuning" / f"{game}.tsv", bare=bare)
        assert len(missed) <= (1 - share) * len(rows), missed


def test_search_forgives_typos_endings_and_other_words_with_no_help_file(page, site):
    page.goto((site / "beanstalk/rules.html").as_uri())
    wanted = {
        "TRUKEY": "turkey-blocks",
        "drawbri": "drawbridges",
        "yuongest": "youngest-first",
        "luckyescape": "lucky-escape",
        "feeding houses": "feed-house",
        "victory": "win",
        "rule 5.7": "turkey-blocks",
        "phew": "lucky-escape",
        "equally near": "spin-giant",
    }
    found = page.evaluate(TOP_THREE, [[*wanted, "xylophone", "the", "(.*[", "__proto__"], True])
    assert [top[0] if top else None for top in found] == [*wanted.values(), None, None, None, None]


def test_stems_join_the_forms_of_one_word_and_no_more(page, site):
    page.goto((site / "beanstalk/rules.html").as_uri())
    pairs = [["wolf", "wolves"], ["thief", "thieves"], ["goose", "geese"], ["roll", "role"], ["tile", "till"]]
    same = page.evaluate("pairs => pairs.map(([one, other]) => stemOf(one) === stemOf(other))", pairs)
    assert same == [True, True, True, False, False]


@pytest.mark.slow(in_ci=True)
def test_the_reference_sheet_keeps_to_the_tables_choices(page):
    sheet = page.locator(".rw-reference")
    page.goto("animated/reference.html")
    assert all(words in sheet.inner_text() for words in ("Pick 2, 3 or 4 films", "Dwarfs", "Genie"))
    page.goto("animated/help.html")
    for choice in ("3", "Expert", "Aladdin", "Fantasia"):
        page.get_by_label(choice, exact=True).check()
    page.goto("animated/reference.html")
    assert all(words in sheet.inner_text() for words in ("Pick 3 films", "Reveal 6 Calamities", "Genie"))
    assert "Dwarfs" not in sheet.inner_text()
    assert "Difficulty: Expert." in printed_pages(page, "Letter")[0].get_textpage().get_text_range()
    page.get_by_label("Only for our table").uncheck()
    assert all(words in sheet.inner_text() for words in ("Pick 2, 3 or 4 films", "Dwarfs"))


@pytest.mark.parametrize("width", [PHONE])
def test_a_search_lands_on_the_rule_from_disk_by_keyboard(page, site):
    page.goto((site / "beanstalk/rules.html").as_uri())
    box(page).fill("xylophone")
    expect(page.locator("#rw-finder")).to_contain_text("No rule matches")
    box(page).fill("giant sees me")
    expect(page.locator(".rw-results li").first).to_contain_text("he sees every figure")
    assert in_sight(page.locator(".rw-results a").first)
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#giant-sees:target")).to_be_in_viewport()
    page.get_by_role("button", name="Find a rule").click()
    expect(box(page)).to_be_focused()
    expect(box(page)).to_be_in_viewport()


@pytest.mark.slow
def test_the_help_page_searches_too_and_gives_no_ruling_that_rests_on_a_stand_in(page):
    ruling = page.locator(".rw-hit-ruling", has_text="ring round the turkey")
    for name, count in (("rules", 1), ("help", 0)):
        page.goto(f"beanstalk/{name}.html")
        box(page).fill("how do the table's spaces join")
        expect(page.locator(".rw-results [data-rule=move-up-to]")).to_be_visible()
        assert min(ruling.count(), 1) == count
    box(page).fill("edges equally near")
    expect(page.locator(".rw-hit-ruling").first).to_contain_text("unofficial")
    page.locator(".rw-results a").first.click()
    page.wait_for_url("**/rules.html#spin-giant")
    page.go_back()
    expect(box(page)).to_have_value("edges equally near")


@pytest.mark.slow(in_ci=True)
def test_a_term_explains_itself(page):
    page.goto("beanstalk/rules.html")
    rule = page.locator(".rw-rule:has(#sneak-stop)")
    term = rule.get_by_role("button", name="Sneak", exact=True)
    term.press("Enter")
    expect(rule.get_by_role("status")).to_contain_text("A spinner result on which the Giant does nothing")
    expect(term).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Escape")
    expect(page.locator(".rw-definition")).to_have_count(0)
    box(page).fill("what is a wild spot?")
    expect(page.locator(".rw-results .rw-definition")).to_contain_text("takes any Food")


@pytest.mark.slow(in_ci=True)
def test_show_me_is_loaded_on_demand_from_disk(page, site):
    page.goto((site / "beanstalk/rules.html").as_uri())
    expect(page.locator("script[src*=examples], script[src*=board]")).to_have_count(0)
    refusal = show_me(page, "not-before-giant")
    expect(refusal).to_contain_text("The Giant is looking right at that space!")
    expect(refusal.locator("[data-stamp=no]")).to_have_count(1)
    expect(refusal.get_by_role("link", name="stand-in").first).to_be_visible()
    slide = show_me(page, "slide-down")
    slider = slide.locator(".rw-piece.rw-marked").first
    assert "Happy Valley" in slider.get_attribute("aria-label")
    slide.get_by_role("button", name="Before").click()
    assert "Happy Valley" not in slider.get_attribute("aria-label")


@pytest.mark.slow
def test_show_me_says_when_it_cannot_load_and_tries_again(page, guard):
    page.goto("beanstalk/rules.html")
    page.route("**/examples-data.js", lambda route: route.abort(), times=1)
    summary = page.locator(".rw-show-me[data-rule=climb] > summary")
    summary.click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    guard.problems.clear()
    summary.click()
    expect(page.get_by_role("alert")).to_be_hidden()
    show_me(page, "climb")


@pytest.mark.slow(but="beanstalk")
@pytest.mark.full
@pytest.mark.parametrize("width", [PHONE])
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_everything_opened_fits_a_phone(page, game, full):
    page.goto(f"{game}/help.html")
    page.evaluate(OPEN, ["article details", 1])
    assert sideways_scroll(page) == 0
    page.goto(f"{game}/rules.html")
    assert page.locator(".rw-show-me").count() > 40
    page.evaluate(OPEN, [".rw-show-me", 1 if full else 12])
    expect(page.locator(".rw-show-me[open]:not(:has(.rw-example))")).to_have_count(0, timeout=120_000)
    assert sideways_scroll(page) == 0


@pytest.mark.slow
@pytest.mark.parametrize("width", [PHONE])
def test_choices_and_ticks_survive_a_reload(page):
    page.goto("animated/help.html")
    checklist = page.locator("#rw-checklist")
    for choice in ("3", "Expert", "Aladdin", "Fantasia"):
        page.get_by_label(choice, exact=True).check()
    expect(page.locator("#rw-choices")).to_contain_text("Pick 1 more.")
    checklist.get_by_role("checkbox", name="Reveal 6 Calamities").check()
    checklist.get_by_role("checkbox", name="Deadline").press("Space")
    page.reload()
    expect(checklist.get_by_role("status")).to_have_text("2 of 13 done")
    expect(page.locator(".rw-extras h3:visible")).to_have_text(["Fantasia", "Aladdin"])
    page.get_by_label("Novice").check()
    expect(checklist.get_by_role("checkbox", name="Reveal 3 Calamities")).not_to_be_checked()

    checklist.locator("input:visible:not(:checked)").evaluate_all("ticks => ticks.forEach((tick) => tick.click())")
    page.reload()
    expect(checklist).to_contain_text("All set")
    expect(checklist.get_by_role("checkbox")).to_have_count(0)
    checklist.locator("summary").click()
    checklist.get_by_role("button", name="Clear the ticks").click()
    page.reload()
    expect(checklist.get_by_role("status")).to_have_text("0 of 13 done")


@pytest.mark.slow
def test_storage_that_is_damaged_or_from_a_later_release_is_passed_over(page):
    page.goto("beanstalk/help.html")
    for kept in ("{", '{"format": 2, "chosen": {"players": ["4"]}}', '{"format": 1, "chosen": 7, "ticked": 7}'):
        page.evaluate("kept => localStorage.setItem('rulewright:beanstalk:help', kept)", kept)
        page.reload()
        expect(page.locator("#rw-checklist")).to_contain_text("0 of 9 done")
        expect(page.get_by_label("2", exact=True)).to_be_checked()


@pytest.mark.slow
@pytest.mark.full
def test_each_reference_sheet_prints_whole_on_one_page(page, full):
    for game, paper in product(shipped_games(), ["Letter", "A4"] if full else ["Letter"]):
        page.goto(f"{game}/reference.html")
        printed = printed_pages(page, paper)
        assert len(printed) == 1, (game, paper)
        text = printed[0].get_textpage().get_text_range()
        assert "reference sheet" in text
        assert "full rules" in text
        assert "Print it" not in text


@pytest.mark.slow(in_ci=True)
def test_a_long_rulebook_with_few_ids_gets_one_sheet_and_a_search(page, run, tmp_path):
    items = "".join(f"- Whoever holds {count} WEAPONS may Move, Mine or Make a Wager.\n" for count in range(7))
    parts = "".join(f"## Playing part {part}\n\n{items}\n" for part in range(25))
    (tmp_path / "long.md").write_text(
        f"# Long\n\nBe kind. {{#kind}}\n\n{parts}- The walrus sleeps.\n- 海象は眠る。\n", encoding="utf-8"
    )
    assert run("build", "long.md").status == 0
    page.goto((tmp_path / "build/site/long/reference.html").as_uri())
    assert len(printed_pages(page, "Letter")) == 1
    page.add_style_tag(content=".rw-reference { --size: 14pt !important }")
    assert len(printed_pages(page, "Letter")) > 1
    page.goto((tmp_path / "build/site/long/rules.html").as_uri())
    for query, text in (("sleeping walruss", "The walrus sleeps."), ("海象", "海象は眠る。")):
        box(page).fill(query)
        page.locator(".rw-results a").first.click()
        expect(page.locator(":target")).to_have_text(text)


@pytest.mark.slow(but="light-390")
@pytest.mark.parametrize(("scheme", "width"), [("light", PHONE), ("dark", DESKTOP)])
def test_axe_finds_nothing_serious_in_use(page, axe, scheme):
    page.emulate_media(color_scheme=scheme)
    for name in ("help", "rules"):
        page.goto(f"beanstalk/{name}.html")
        if name == "help":
            page.locator("#rw-checklist input").first.check()
            page.evaluate(OPEN, ["article details", 7])
        else:
            page.evaluate("location.hash = 'move-up-to'")
            show_me(page, "move-up-to")
            # The page at rest is checked with the others, and each rule costs time.
            page.locator(".rw-rule:not(:has(:target))").evaluate_all("rules => rules.forEach((rule) => rule.remove())")
        page.locator(".md-sidebar").evaluate_all("bars => bars.forEach((bar) => bar.remove())")
        box(page).fill("edge")
        page.locator(".rw-term:visible").first.click()
        assert serious_faults(page, axe) == [], name

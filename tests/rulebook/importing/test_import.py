import json
import textwrap

import pytest
from making import files_in
from sample_books import WHOLE, column, paragraph, pdf, set_lines, word

from rulewright.model.loading.folder import SHIPPED, read_contents
from rulewright.rulebook.rules_file import read_rulebook

SOURCE = """\
Lantern Ferry

Components: 4 ferries, 1 die, 24 lantern cards

Setup

Each player takes these:
- A ferry
- Three cards

A jetty is a space with a lamp. Put no ferry on a jetty, nor on *stars* or <b>.

Tip: Keep a card back.

Players\tCards
2\t5

© 2026 Nobody
"""
RULES = """\
# Lantern Ferry

## Components

- 4 ferries
- 1 die
- 24 lantern cards

## Setup {.set-up}

Each player takes these: {#each-player-takes}

- A ferry
- Three cards

A jetty is a space with a lamp. Put no ferry on a jetty, nor on \\*stars\\* or \\<b>. {#jetty-space-lamp}

Tip: Keep a card back. {#tip-keep-card-back .advice}

| Players | Cards |
|---|---|
| 2 | 5 |

## Glossary

- **Jetty.** A jetty is a space with a lamp.
"""


@pytest.fixture
def importing(run, tmp_path):
    def importing(text, name="draft.txt", folder="game"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return run("import", name, "-o", folder, "--format", "json")

    return importing


def ids(folder):
    return {rule.text: rule.id for rule in read_rulebook(folder / "rules.md").rules.values()}


def test_it_writes_the_rules_a_report_and_a_whole_trace(importing, run, tmp_path):
    ran = importing(SOURCE)
    assert ran.status == 0
    assert (tmp_path / "game/rules.md").read_text(encoding="utf-8") == RULES
    result = json.loads(ran.out)
    assert [each["line"] for each in result["passages"] if each["id"]] == [7, 11, 13]
    assert [(each["kind"], each["line"]) for each in result["remarks"]] == [("dropped", 18)]
    page = (tmp_path / "game/import.html").read_text(encoding="utf-8")
    assert "<del>© 2026 Nobody</del>" in page
    assert "or &lt;b&gt;." in page
    assert run("trace", "game", "--source", "draft.txt").status == 0
    assert run("diff", "draft.txt", "game").out.startswith("Rules: 0 added, 0 dropped, 0 reworded, 0 moved.")


@pytest.mark.parametrize(
    "entries",
    [
        "- **Jetty**: A lit space.\n- **Bank** \u2013 An end.",
        "Jetty: A lit space.\n\nBank - An end.",
        "### Jetty\n\nA lit space.\n\n### Bank\n\nAn end.",
        "<dl><dt>Jetty<dd>A lit space.<dt>Bank<dd>An end.</dl>",
        "| Term | Meaning |\n|---|---|\n| Jetty | A lit space. |\n| Bank | An end. |",
    ],
)
def test_its_own_glossary_takes_the_usual_form(importing, tmp_path, entries):
    importing(f"# Ferry\n\nRoll.\n\n## Key terms\n\n{entries}\n", "draft.md")
    rules = (tmp_path / "game/rules.md").read_text()
    assert rules.endswith("## Glossary\n\n- **Jetty.** A lit space.\n- **Bank.** An end.\n")


@pytest.mark.parametrize("mark", ["{.inferred}", " {.inferred}", "{ .inferred }"])
@pytest.mark.parametrize("words", ["or less", "or [what is left](#stop)", "[at most](#stop), **if** you can"])
def test_words_that_are_marked_as_inferred_stay_so(importing, tmp_path, words, mark):
    text = f"# Ferry\n\n- **Draw.** Draw *two*, *{words}*{mark}. {{#draw}}\n- **Stop.** Stop *here*. {{#stop}}\n"
    ran = importing(text, "draft.md")
    assert (ran.status, json.loads(ran.out)["remarks"]) == (0, [])
    before, after = (read_rulebook(tmp_path / each).rules["draw"] for each in ("draft.md", "game/rules.md"))
    assert (after.is_partly_inferred, after.html) == (True, before.html)


def test_an_id_does_not_depend_on_what_stands_before_it(importing, tmp_path):
    importing("\n\n".join(WHOLE), folder="one")
    importing("\n\n".join(["Mind the gap.", *reversed(WHOLE)]), folder="two")
    assert ids(tmp_path / "one").items() < ids(tmp_path / "two").items()


def test_importing_again_keeps_the_id_of_a_reworded_rule_and_hands_on_no_other(importing, tmp_path):
    importing(f"{WHOLE[1]}\n\nDraw two cards from the pile now.\n\n{WHOLE[2]}")
    before = ids(tmp_path / "game")
    reworded = WHOLE[1].replace("Each player takes", "Everybody gets")
    other = "Draw two cards from the pile whenever a storm has blown any ferry of yours back to the near bank."
    assert importing(f"{reworded}\n\n{WHOLE[2]}\n\n{other}").status == 0
    after = ids(tmp_path / "game")
    assert after[reworded] == before[WHOLE[1]]
    assert after[other] not in before.values()


def test_rules_with_the_same_words_or_no_latin_ones_get_ids_of_their_own(importing, tmp_path):
    importing("Your turn ends.\n\nYour turn ends.\n\nカードを引く。\n\nWürfle größer.\n")
    found = list(read_rulebook(tmp_path / "game/rules.md").rules)
    assert (len(found), found[-1]) == (4, "wurfle-grosser")


@pytest.mark.parametrize("name", ["rules.md", "trace.tsv", "import.html", "import.json"])
@pytest.mark.parametrize("imported_before", [False, True])
def test_nobodys_work_is_overwritten(importing, tmp_path, name, imported_before):
    if imported_before:
        importing(SOURCE)
    (tmp_path / "game").mkdir(exist_ok=True)
    (tmp_path / "game" / name).write_text("Mine.")
    before = files_in(tmp_path / "game")
    ran = importing(SOURCE + "\nRoll.")
    assert ran.status == 2
    assert name in ran.err
    assert files_in(tmp_path / "game") == before


def test_nor_is_the_source(importing, run):
    importing(SOURCE)
    assert "the rulebook itself" in run("import", "game/rules.md", "-o", "game").err


def test_a_games_rules_come_through_with_their_ids_marks_and_links(run, tmp_path):
    run("import", SHIPPED / "beanstalk/rules.md", "-o", "copy")
    old, new = (read_rulebook(folder / "rules.md").rules for folder in (SHIPPED / "beanstalk", tmp_path / "copy"))
    assert [(r.id, r.title, r.text, r.mark, r.html.count("<a ")) for r in new.values()] == [
        (r.id, r.title, r.text, r.mark, r.html.count("<a ")) for r in old.values()
    ]


def test_a_torn_sentence_is_no_rule_and_stays_marked(importing, run, tmp_path):
    importing("Roll.\n\nyou may go on.\n\nIf you roll a six, move to any\n\nyou may keep it.\n")
    assert list(ids(tmp_path / "game")) == ["Roll."]
    again = json.loads(run("import", "game/rules.md", "-o", "again", "--format", "json").out)
    assert sum(each["damaged"] for each in again["passages"]) == 3


FORMATS = {
    "a.pdf": pdf(column(set_lines(WHOLE), 50)),
    "a.docx": word("".join(map(paragraph, WHOLE))),
    "a.html": "".join(f"<p>{each}" if "." in each else f"<h2>{each}</h2>" for each in WHOLE).encode(),
    "a.txt": "\n\n".join(textwrap.fill(each) for each in WHOLE).encode(),
    "rules.md": "\n\n".join(each if "." in each else f"## {each}" for each in WHOLE).encode(),
}


@pytest.mark.parametrize("name", FORMATS)
def test_any_format_is_a_game_with_the_same_rules(tmp_path, name):
    (tmp_path / name).write_bytes(FORMATS[name])
    rulebook = read_contents(tmp_path / name).rulebook
    assert [section.title for section in rulebook.sections] == ["Setup", "Crossing", "Storms", "Winning"]
    assert [rule.text for rule in rulebook.rules.values()] == [each for each in WHOLE if "." in each]


def test_the_page_of_a_lone_file_keeps_its_step_numbers_and_runs_nothing(run, tmp_path):
    page = "<h1>Ferry</h1><h2>1. Turn</h2><ol><li>Roll &lt;script&gt;x&lt;/script&gt;.<li>Repeat step 1.</ol>"
    (tmp_path / "ferry.html").write_text(page + "<script>alert(7)</script>")
    assert run("build", "ferry.html", "-o", "site").status == 0
    built = (tmp_path / "site/ferry/rules.html").read_text(encoding="utf-8")
    assert ">1. Turn<" in built
    assert "(2) Repeat step 1." in built
    assert "<script>x" not in built
    assert "alert(7)" not in built

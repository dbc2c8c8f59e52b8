"""The manual's examples run, and its references list what there is."""

import ast
import doctest
import re
import runpy
import subprocess
import sys
from itertools import pairwise

import pytest
from manual import DOCS, Command, examples, write, write_pond
from markdown_it import MarkdownIt
from typer.main import get_command

import rulewright
from rulewright.cli import app
from rulewright.generators.audit.verdicts import PROPERTIES_IN_WORDS

README = DOCS.parent / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    "page", ["tutorial.md", "concepts.md", "modelling.md", "questions.md", "auditing.md", "lessons.md"]
)
def test_every_example_does_what_the_page_says(run, tmp_path, page):
    if page != "tutorial.md":
        write_pond(tmp_path)
    for example in examples(page):
        if not isinstance(example, Command):
            write(example, tmp_path)
            continue
        program, *arguments = example.words
        if program == "rulewright":
            status, out, err = run(*arguments)
        else:
            done = subprocess.run([sys.executable, "-m", program, *arguments], capture_output=True, text=True)
            status, out, err = done.returncode, done.stdout, done.stderr
        assert (status, example.unprinted(out + err)) == (example.status, []), f"{example.words}\n{out}{err}"
        assert ("warning:" in err) == any("warning:" in line for line in example.prints), err


def test_every_command_and_flag_is_in_the_reference():
    reference = text_of(DOCS / "commands.md")
    commands = get_command(app).commands
    assert [name for name in commands if not re.search(rf"`{name}\b", reference)] == []
    flags = {each.opts[-1] for command in commands.values() for each in command.params if each.opts[0][0] == "-"}
    assert sorted(flag for flag in flags if not re.search(rf"[`\[ ]{flag}\b", reference)) == []


def test_the_api_reference_is_current():
    script = runpy.run_path(DOCS.parent / "scripts/manual/api_reference.py")
    assert text_of(DOCS / "api.md") == script["reference"](), "Run `make api`."


def test_the_api_references_sessions_run_and_its_other_examples_are_python():
    names = {name: getattr(rulewright, name) for name in rulewright.__all__}
    fences = [token for token in MarkdownIt().parse(text_of(DOCS / "api.md")) if token.type == "fence"]
    session = "\n".join(fence.content for fence in fences if fence.info == "pycon")
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, names, "api", None, 0))
    assert tried and not failed
    for code in (fence.content for fence in fences if fence.info == "python"):
        signature = re.fullmatch(r"[\w.]+(\(.*\*.*\))\n", code)
        ast.parse(f"def call{signature[1]}: ..." if signature else code)


def test_the_api_reference_explains_every_argument():
    """In the name's own entry, or where its section explains an argument that several share."""
    for section in text_of(DOCS / "api.md").split("\n## "):
        signatures = " ".join(re.findall(r"(?m)^#+ .*\n\n```python\n[\w.]+(.*)", section))
        explained = re.findall(r"`(\w+)[`=]", re.sub(r"```.*?```", "", section, flags=re.DOTALL))
        assert set(re.findall(r"[( *]([a-z_]+)", signatures)) - set(explained) == set(), section.splitlines()[0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_column_has_a_heading(page):
    tokens = MarkdownIt().enable("table").parse(text_of(page))
    headings = [text for cell, text in pairwise(tokens) if cell.type == "th_open"]
    assert [f"line {each.map[0] + 1}" for each in headings if not each.content] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(README)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    def leads(file, heading):
        target = page.parent / file if file else page
        if not (heading and target.is_file()):
            return target.exists()
        headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
        return heading in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]

    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    assert [link for link in links if not leads(*link)] == []


def test_every_path_in_the_architecture_page_exists():
    paths = re.findall(r"`([\w.]+/[\w./-]*)`", (DOCS / "architecture.md").read_text("utf-8"))
    inside = ["", "model/analysis", "rulewright/cli", "rulebook/importing", "rulebook/lint"]
    assert len(paths) > 80
    assert [path for path in paths if not any((DOCS.parent / each / path).exists() for each in inside)] == []


def test_the_example_test_of_masks_passes(recipe):
    [code] = re.findall(r"```python\n(from pathlib.*?)```", text_of(DOCS / "testing.md"), re.DOTALL)
    exec(code, names := {"__file__": str(recipe("masks") / "tests/test_examples.py")})
    names["test_a_wolf_beats_a_hen"]()


def test_the_page_on_results_explains_every_property():
    assert [name for name in PROPERTIES_IN_WORDS if f"`{name}`" not in text_of(DOCS / "results.md")] == []

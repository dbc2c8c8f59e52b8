"""The manual's examples run, and its references list what there is."""

import re
import subprocess
import sys

import pytest
from manual import DOCS, Command, examples, write, write_pond
from typer.main import get_command

from rulewright.cli import app

README = DOCS.parent / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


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

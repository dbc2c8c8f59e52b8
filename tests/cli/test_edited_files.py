"""A generated file is replaced in silence while it is unedited, and never unasked once it has changed."""

import csv
import hashlib
import io
import json
import os
import re
import shutil
from pathlib import Path

import docx
import networkx as nx
import pytest
from making import RACE, edit, files_in, write_game

from rulewright.common import digests
from rulewright.common.errors import Mistake
from rulewright.generators.site.offline import EMPTY_LIST, write_service_worker
from rulewright.generators.site.output import MANIFEST, replacing, write_manifest
from rulewright.model.loading.folder import SHIPPED

DRAFT = "# Pond\n\nRoll the die and lose half your flies. See Storms.\n\nThe player with the most flies wins.\n"
# Each file, and the command that writes it.
WRITERS = {
    **{f"out/f.{suffix}": f"lint draft.md -o out/f.{suffix}" for suffix in ("txt", "json", "sarif", "csv", "html")},
    "out/f.docx": "lint draft.md -o out/f.docx",
    "out/audit.csv": "audit tiny --players 1 --games 5 --within 50 --csv out/audit.csv",
    "tiny/tests/test_generated_rules.py": "tests tiny --players 1",
    "out/cases.json": "tests tiny --players 1 --cases out/cases.json",
    "out/numbers-stay-in-range.json": "verify faulty --players 1 -o out",
    **{f"out/turn.{suffix}": "diagram tiny -o out" for suffix in ("svg", "dot", "graphml")},
    "tiny/.schemas/view.json": "schemas tiny",
    "out/import.html": "import draft.md -o out",
    "out/import.json": "import draft.md -o out",
}


@pytest.fixture
def write(run, tmp_path):
    (tmp_path / "draft.md").write_text(DRAFT)
    write_game(tmp_path / "tiny", RACE)
    write_game(tmp_path / "faulty", RACE.replace("<= 3", "<= 4"))
    return lambda name, *flags: run(*WRITERS[name].split(), *flags)


def annotate(path):
    """Adds a note as the usual tool for the format would."""
    if path.suffix == ".docx":
        document = docx.Document(path)
        document.add_paragraph("My note")
        document.save(path)
    elif path.suffix in (".json", ".sarif"):
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"mine": "My note"}, indent=2))
    elif path.suffix == ".csv":
        rows = table(path)
        rows[1][1] = "My note"
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        path.write_bytes(path.read_bytes() + b"# My note\n")


def table(path):
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))


def backups():
    return sorted(path.as_posix() for path in Path().rglob("*.bak"))


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("name", WRITERS)
def test_an_edited_file_is_replaced_only_when_asked(write, name):
    path, status = Path(name), write(name).status
    annotate(path)
    before = files_in(path.parent)
    ran = write(name)
    assert (ran.status, f"{name}: This has changed" in ran.err, "--overwrite" in ran.err) == (2, True, True), ran.err
    assert files_in(path.parent) == before
    assert write(name, "--overwrite").status == status != 2
    assert (b"My note" in digests.unpacked(path.read_bytes()), backups()) == (False, [])


@pytest.mark.parametrize("name", WRITERS)
def test_an_unedited_file_is_replaced_after_a_move_and_a_change_of_line_ends(write, name, tmp_path, monkeypatch):
    status = write(name).status
    monkeypatch.chdir(shutil.copytree(tmp_path, tmp_path.with_name(f"{tmp_path.name}-clone")))
    path = Path(name)
    if path.suffix != ".docx":
        content = path.read_bytes()
        path.write_bytes(content.replace(b"\r\n", b"\n") if b"\r" in content else content.replace(b"\n", b"\r\n"))
    before = path.read_bytes()
    edit(Path("draft.md"), "half", "half of")
    assert (write(name).status, path.read_bytes() != before, backups()) == (status, True, [])


@pytest.mark.parametrize("name", WRITERS)
def test_an_edited_file_with_no_digest_is_kept_beside_the_new_one(write, name, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(digests, "stamped", lambda content: content)
        status = write(name).status
    path = Path(name)
    if path.suffix == ".docx":
        annotate(path)
    else:
        path.write_bytes(path.read_bytes() + b"My note\n")
    before, ran = path.read_bytes(), write(name)
    assert (ran.status, backups(), f"kept as {path.name}.bak" in ran.err) == (status, [f"{name}.bak"], True)
    assert (Path(f"{name}.bak").read_bytes(), digests.matches_stamp(path.read_bytes())) == (before, True)


def test_an_earlier_backup_is_not_replaced(run, write):
    Path("f.txt.bak").write_text("Mine")
    Path("f.txt").write_text(run("lint", "draft.md").out + "My note\n")
    run("lint", "draft.md", "-o", "f.txt")
    assert (Path("f.txt.bak").read_text(), "My note" in Path("f.txt.2.bak").read_text()) == ("Mine", True)


def test_tests_with_no_digest_are_not_stale_and_get_one_in_silence(write):
    path = Path(name := "tiny/tests/test_generated_rules.py")
    write(name)
    stamped = path.read_text()
    path.write_text(stamped.partition("\n")[2])
    assert not digests.has_stamp(path.read_bytes())
    assert write(name, "--check").status == 0
    assert (write(name).status, path.read_text(), backups()) == (0, stamped, [])
    annotate(path)
    assert write(name, "--check").status == 1


@pytest.mark.parametrize("with_digest", [True, False])
def test_a_column_of_notes_is_an_edit(run, write, with_digest):
    write("out/f.csv")
    rows = [[*(row if with_digest else row[:-1]), "notes"] for row in table(Path("out/f.csv"))]
    with Path("out/f.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)
    assert (write("out/f.csv").status, table(Path("out/f.csv"))) == (2, rows)


def test_a_table_with_no_rows_is_replaced_in_silence(run, write):
    Path("f.csv").write_text(run("lint", "draft.md", "--format", "csv").out.splitlines()[0] + "\n", "utf-8")
    assert (run("lint", "draft.md", "-o", "f.csv").status, backups()) == (1, [])


def test_programs_read_the_files_as_they_read_standard_output(run, write):
    for name in ("out/f.csv", "out/f.json", "out/turn.graphml"):
        write(name)
    printed = list(csv.reader(io.StringIO(run("lint", "draft.md", "--format", "csv").out[1:])))
    assert [row[:-1] for row in table(Path("out/f.csv"))] == printed
    saved = json.loads(Path("out/f.json").read_text())
    assert re.fullmatch(r"rulewright-digest:\w{16}", saved.pop("digest"))
    assert saved == json.loads(run("lint", "draft.md", "--format", "json").out)
    assert "start" in nx.read_graphml("out/turn.graphml")


@pytest.mark.parametrize("name", ["out/audit.csv", "tiny/tests/test_generated_rules.py", "out/cases.json"])
def test_it_is_refused_before_the_search(write, name, monkeypatch):
    write(name)
    annotate(Path(name))
    monkeypatch.setattr("rulewright.cli.options.Run.searching", lambda *_: pytest.fail("It searched."))
    assert write(name).status == 2


def test_every_edited_file_is_named_since_overwrite_takes_them_all(write):
    write("out/turn.svg")
    annotate(Path("out/turn.svg"))
    annotate(Path("out/turn.dot"))
    assert "Also changed: out/turn.dot." in write("out/turn.svg").err


def test_one_commands_file_is_not_anothers_to_replace(run, write):
    write("out/cases.json")
    assert run("lint", "draft.md", "-o", "out/cases.json").status == 2


def test_overwrite_spares_the_rulebook_and_edited_rules(run, write):
    assert run("lint", "draft.md", "-o", "draft.md", "--format", "text", "--overwrite").status == 2
    write("out/import.html")
    annotate(Path("out/rules.md"))
    assert write("out/import.html", "--overwrite").status == 2
    assert (Path("draft.md").read_text(), "My note" in Path("out/rules.md").read_text()) == (DRAFT, True)


def test_the_shipped_tests_carry_their_digests():
    files = list(SHIPPED.glob("*/tests/test_generated_*.py"))
    assert files
    assert [file for file in files if not digests.matches_stamp(file.read_bytes())] == []


@pytest.mark.parametrize("change", ["none", "comment", "column", "row"])
def test_accepting_a_sheet_keeps_what_was_typed_into_the_trace(run, write, change):
    write("out/import.html")
    run("trace", "out", "--source", "draft.md", "--sheet", "sheet.csv")
    trace = Path("out/trace.tsv")
    *lines, last = trace.read_text().splitlines()
    excluded = "\t".join([*last.split("\t")[:2], "", "My note"])
    last = {"none": last, "comment": f"{last}\n# My note", "column": f"{last}\t\tMy note", "row": excluded}[change]
    trace.write_text("\n".join([*lines, last, ""]))
    os.utime("sheet.csv", (0, 0))
    assert run("trace", "out", "--source", "draft.md", "--accept", "sheet.csv").status == 0
    assert ["My note" in Path(each).read_text() for each in backups()] == [True] * (change != "none")


def build(folder, text, during=lambda: None, **options):
    said = []
    with replacing(folder, said.append, **options) as new:
        new.mkdir()
        for name in ("index.html", "audit.csv"):
            (new / name).write_bytes(f"{text}\n".encode())
        (new / "service-worker.js").write_text(f"const FILES = {EMPTY_LIST};\n")
        write_service_worker(new)
        write_manifest(new)
        during()
    return said


def test_an_edited_page_stops_a_build_before_it_starts(tmp_path):
    build(site := tmp_path / "site", "First")
    (site / "index.html").write_text("Mine")
    with pytest.raises(Mistake, match=r"index\.html: This has changed"):
        build(site, "Second", during=lambda: pytest.fail("It built."))
    assert (site / "index.html").read_text() == "Mine"
    build(site, "Second", overwrite=True)
    assert (site / "index.html").read_text() == "Second\n"


def test_a_page_that_is_edited_during_a_build_is_kept(tmp_path):
    build(site := tmp_path / "site", "First")
    with pytest.raises(Mistake, match="This has changed"):
        build(site, "Second", during=lambda: (site / "audit.csv").write_text("Mine"))
    assert (site / "audit.csv").read_text() == "Mine"


def test_other_line_ends_and_a_deleted_page_are_no_edit(tmp_path):
    build(site := tmp_path / "site", "First")
    (site / "index.html").write_bytes(b"First\r\n")
    (site / "audit.csv").unlink()
    assert (build(site, "Second"), [path.name for path in tmp_path.iterdir()]) == ([], ["site"])


def test_a_site_with_no_digests_in_its_manifest_loses_nothing(tmp_path):
    build(site := tmp_path / "site", "First")
    (site / MANIFEST).write_text(json.dumps({"format": 1, "files": ["audit.csv", "index.html", "service-worker.js"]}))
    # As release ea37848 wrote it: the list has no "cdn", and no digest for the CSV file.
    listed = {"pages": {"index.html": hashlib.sha256(b"First\n").hexdigest()[:12]}, "python": {}}
    (site / "service-worker.js").write_text(f"const FILES = {json.dumps(listed)};\n")
    (site / "index.html").write_text("Mine")
    with pytest.raises(Mistake, match=r"index\.html: This has changed"):
        build(site, "Second")
    (site / "index.html").write_text("First\n")
    (site / "audit.csv").write_text("Mine")
    [said] = build(site, "Second")
    kept = files_in(tmp_path / "site.bak")
    assert ("site.bak" in said, kept["audit.csv"], "index.html" in kept) == (True, b"Mine", False)


def test_the_build_command_refuses_and_overwrites(run, write):
    assert run("build", "draft.md", "-o", "site").status == 0
    annotate(page := Path("site/draft/rules.html"))
    assert (run("build", "draft.md", "-o", "site").status, "My note" in page.read_text()) == (2, True)
    assert (run("build", "draft.md", "-o", "site", "--overwrite").status, "My note" in page.read_text()) == (0, False)

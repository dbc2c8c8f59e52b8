"""A game's name, picture and menu on its pages."""

import pytest
from lxml import html
from making import RULES
from PIL import Image


def write_book(folder, title, view=""):
    folder.mkdir()
    (folder / "rules.md").write_text(RULES.replace("Tiny", title), encoding="utf-8")
    (folder / "view.yaml").write_text(view, encoding="utf-8")
    return folder


def heading(path):
    """The name in a page's header, the file of its picture, and the files that its menu leads to."""
    page = html.parse(path)
    name, _ = page.xpath("//div[@class='md-header__topic']/span/text()")
    [picture] = page.xpath("//header//img/@src")
    menu = page.xpath("//nav[contains(@class, 'md-nav--primary')]/ul/li/a/@href")
    return name.strip(), (path.parent / picture).resolve(), [(path.parent / each).resolve() for each in menu]


def test_a_page_has_its_own_games_name_picture_and_menu(run, tmp_path):
    Image.new("RGB", (30, 20), "teal").save(write_book(tmp_path / "ponds", "Ponds", "picture: box.png") / "box.png")
    write_book(tmp_path / "old mill", "Mill & Wheel")
    assert run("build", "ponds", "old mill", "-o", "site").status == 0
    site = tmp_path.resolve() / "site"
    name, picture, menu = heading(site / "ponds/rules.html")
    assert (name, Image.open(picture).size) == ("Ponds", (30, 20))
    assert [each for each in menu if each.parent != site / "ponds"] == [site / "index.html"]
    assert site / "ponds/help.html" in menu
    assert heading(site / "old mill/help.html")[0].startswith("Mill")
    assert ">M<" in (site / "old mill/front/token.svg").read_text(encoding="utf-8")
    assert heading(site / "index.html")[2][:2] == [site / "index.html", site / "ponds/index.html"]


def test_a_site_of_one_game_opens_on_that_game(run, tmp_path):
    write_book(tmp_path / "ponds", "Ponds")
    assert run("build", "ponds", "-o", "site").status == 0
    home = tmp_path.resolve() / "site/index.html"
    name, picture, menu = heading(home)
    assert (name, picture.exists(), {each.parent.name for each in menu}) == ("Ponds", True, {"ponds"})
    assert html.parse(home).xpath("//a[contains(., 'Teach us')][@class='rw-card rw-card-lessons']/@href") == [
        "ponds/lessons.html"
    ]


@pytest.mark.parametrize(("name", "cause"), [("box.png", "no such file"), ("../box.png", "outside")])
def test_a_picture_that_cannot_be_shown_is_an_error_at_its_line(run, tmp_path, name, cause):
    write_book(tmp_path / "ponds", "Ponds", f"about: A game.\npicture: {name}\n")
    ran = run("build", "ponds", "-o", "site")
    assert ran.status == 2
    assert "view.yaml:2" in ran.err
    assert cause in ran.err

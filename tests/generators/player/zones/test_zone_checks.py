"""A key that cannot be drawn is an error at its line."""

import pytest
from card_game import frame_after, looks_of

from rulewright import Mistake
from rulewright.generators.view.dead_keys import dead_keys


def zone(keys):
    return f"zones:\n  - {{title: Here, {keys}}}"


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        ("faces:\n  card: {cost: gold}", "no component 'card'. Did you mean 'cards'"),
        ("faces:\n  rents: {cost: 1}", "names no things"),
        ("faces:\n  cards: {cost: glod}", "no column or thing 'glod'. Did you mean 'gold'"),
        ('faces:\n  cards: {text: "{efect}"}', "no column 'efect'. Did you mean 'effect'"),
        ('faces:\n  cards: {art: "{type}"}', "no file in icons/ for 'house'"),
        ("things:\n  hut: {backdrop: lgo}", "no file in icons/ for 'lgo'"),
        ("things:\n  hut: {rule: third}", "no rule 'third'"),
        ("things:\n  attic: {span: width}", "no column 'width'"),
        (zone("fields: []"), "has no fields"),
        (zone('fields: [{path: "{each}.hand"}]'), "its zone has no `each`"),
        (zone("fields: [{path: handed.lto}]"), "no field 'handed.lto'. Did you mean 'handed.lot'"),
        (zone("fields: [{path: year, stack: true}]"), "`stack` is for a bag or a row, and 'year' is a number"),
        (zone("fields: [{path: supply, counts: hut}]"), "`counts` is for a number"),
        (zone("fields: [{path: supply, pile: true, places: held}]"), "both `pile` and `places`"),
        (zone("fields: [{path: supply, slots: rents}]"), "`slots` needs a whole number"),
        (zone("fields: [{path: taxed, badge: true}]"), "only badges"),
        (zone('fields: [{path: "*.plans", under: of}]'), "sections of a board"),
        (zone('widget: board, fields: [{path: "*.plans", under: wide}]'), "no column that names a thing"),
        (zone("widget: sheet, fields: [{path: reeve}]"), "shows numbers"),
        (zone("widget: piles, fields: [{path: reeve}]"), "Piles come from"),
        (zone("prices: cards, fields: [{path: market}]"), "needs a list of whole numbers"),
        (zone("widget: track, prices: [1], fields: [{path: year}]"), "no place for prices"),
        (zone("prices: [1], upwards: true, fields: [{path: market}]"), "which way a grid's prices run"),
    ],
)
def test_errors(tmp_path, view, cause):
    with pytest.raises(Mistake) as raised:
        looks_of(tmp_path, view)
    assert (raised.value.place.file.name, raised.value.place.line) == ("view.yaml", 2)
    assert cause in str(raised.value)
    assert raised.value.fix


def test_a_key_that_the_first_release_ignored_is_only_a_warning(tmp_path):
    looks = looks_of(tmp_path, zone("widget: hand, columns: 2, fields: [{path: year, slots: 3}]"))
    assert [each.cause for each in dead_keys(looks)] == [
        "A `hand` has no `columns`.",
        "`slots` is for a bag or a row, and 'year' is a number.",
    ]
    assert frame_after(looks)["zones"][0]["slots"][0]["count"] == 3

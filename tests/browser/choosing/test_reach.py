"""In random games of every kind, each answer can be tapped, and no prompt is a wall of buttons."""

import json
from itertools import chain
from random import Random

import pytest
from making import ROOT

import rulewright
from rulewright.generators.player.frames import frame
from rulewright.generators.player.stage import stage
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.view_file import read_looks
from rulewright.model.loading.folder import shipped_games
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import at_random

SKETCHES = sorted((ROOT / "tests/sketches").iterdir())
PLAYER = ROOT / "site/static/assets/player"
# Taps through a real Chooser and really drawn zones. The board is stood in for by the overlay's spaces.
TRY_ALL = """([stage, frames]) => frames.flatMap(({ ask, zones, refused }) => {
    const faults = new Set();
    const some = (answers) => answers.filter((_, at) => at % Math.ceil(answers.length / 120) === 0);
    for (const answer of [...ask.options.map((each) => each.answer), ...some(Object.keys(refused))]) {
        let given, explained;
        const table = document.createElement("div");
        const draw = () => {
            if (chooser.overlay.slots.size) fill(table, ...drawZones(stage, zones, chooser.overlay));
            const buttons = chooser.controls.querySelectorAll(".rw-button:not(.rw-step)").length;
            if (buttons > 6) faults.add(`${ask.id}: ${buttons} text buttons`);
        };
        const chooser = new Chooser(stage, ask, {
            isBusy: () => false,
            onAnswer: (name) => { given = name; },
            onRefusal: (refusal) => { explained = refusal; },
            onChange: () => draw(),
        });
        document.body.replaceChildren(table, chooser.controls);
        draw();
        for (let left = 60; left && given === undefined && !explained; left--) {
            const tap = chooser.tapFor(answer);
            if (!tap) break;
            if (tap.type) {
                document.querySelector("[data-number]").value = tap.type;
                document.querySelector("[data-number]").dispatchEvent(new Event("input"));
            }
            const isTapped = ([id]) => tap.selector === `[data-space="${CSS.escape(id)}"]`;
            const space = [...chooser.overlay.spaces].find(isTapped);
            if (space && stage.board) space[1].tap();
            else document.querySelector(tap.selector)?.click();
        }
        const rules = explained?.reasons.map(({ rule }) => rule) ?? [];
        if (!(answer in refused) && given !== answer) faults.add(`${ask.id}: '${answer}' cannot be tapped`);
        if (answer in refused && !rules.length) faults.add(`${ask.id}: '${answer}' gets no rule`);
        const isWrong = explained?.answer === answer && `${rules}` !== `${refused[answer]}`;
        if (isWrong) faults.add(`${ask.id}: '${answer}' gets ${rules}`);
    }
    return [...faults];
})"""


@pytest.fixture(scope="module")
def widgets(chromium):
    page = chromium.new_page()
    parts = (sorted(PLAYER.glob(f"{part}/*.js")) for part in ("board", "zones", "choosing"))
    for script in chain([PLAYER / "dom.js"], *parts):
        page.add_script_tag(path=script)
    yield page
    page.close()


def choices(looks, seeds, most_answers, of_each):
    """Frames of seeded random games: for each prompt, the first few that have more candidates than any before."""
    kept = {}
    for seed in seeds:
        play, random = Play(looks.model), Random(seed)
        while (prompt := play.prompt) and len(play.answers) < most_answers:
            size, seen = len(prompt.options) + len(prompt.refusals), kept.setdefault(prompt.id, [])
            if not prompt.weights and (len(seen) < of_each or size > 1.5 * max(each["size"] for each in seen)):
                shown = frame(looks, play, len(play.events))
                seen.append({"ask": shown["ask"], "zones": shown["zones"], "refused": prompt.refusals, "size": size})
            play.answer(at_random(prompt, random))
    return json.loads(json.dumps([each for seen in kept.values() for each in seen]))


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
@pytest.mark.parametrize("with_view", [True, False])
@pytest.mark.parametrize("game", [*shipped_games(), *SKETCHES], ids=lambda game: getattr(game, "name", game))
def test_every_answer_can_be_tapped_with_at_most_six_text_buttons(widgets, game, with_view, full):
    model = rulewright.load(game)
    looks = read_looks(model) if with_view else Looks(model, {})
    frames = choices(looks, range(8), 1_000, 20) if full else choices(looks, [0], 120, 2)
    assert frames or game == "goose"
    assert widgets.evaluate(TRY_ALL, [stage(looks), frames]) == []


def test_an_answer_with_no_place_to_tap_is_noticed(widgets):
    looks = read_looks(rulewright.load("four-in-a-row"))
    [shown] = choices(looks, [0], 1, 1)
    answer = shown["ask"]["options"][0]["answer"]
    shown["ask"]["parts"][answer]["slots"] = ["nowhere"]
    assert f"drop: '{answer}' cannot be tapped" in widgets.evaluate(TRY_ALL, [stage(looks), [shown]])


def test_each_space_of_a_large_board_gets_its_rule_from_a_small_frame(widgets, tiny):
    board = """
plan = nx.path_graph([f"s{n}" for n in range(600)])
nx.set_node_attributes(plan, {f"s{n}": (n % 25 * 70, n // 25 * 70) for n in range(600)}, "position")
game.board = Board(plan)
"""
    guards = '{"first": lambda to: len(to) < 4, "second": lambda to: to not in ("s1", "s2", "s3")}'
    looks = read_looks(tiny(f'choose(me, "go", game.board, only={guards})\nreturn finish()', board))
    frames = choices(looks, [0], 1, 1)
    assert sum(len(group["answers"]) for group in frames[0]["ask"]["moreRefusals"]) == 2
    assert widgets.evaluate(TRY_ALL, [stage(looks), frames]) == []

// The picture on a game's front page: its board as it is set up, or else the first things on its table.
"use strict";

const COVER_ZONES = 5;

mount("rw-cover", (root) => {
  const { stage, frame } = /** @type {{ stage: Stage, frame: Frame }} */ (window.rulewrightData);
  const board = stage.board && new BoardView(stage, stage.board, { use: "picture" });
  board?.show(frame.pieces);
  const zones = () =>
    html("div", { class: "rw-zones" }, ...drawZones(stage, frame.zones.slice(0, COVER_ZONES)));
  fill(root, board ? board.element : zones());
});

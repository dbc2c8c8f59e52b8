// The picture on a game's front page: its board as it is set up, from the walkthrough's first frame.
"use strict";

mount("rw-cover", (root) => {
  const { stage, nodes } = /** @type {WalkthroughData} */ (window.rulewrightData);
  if (!stage.board) return;
  const board = new BoardView(stage, stage.board);
  board.show(nodes[0].frame.pieces);
  fill(root, board.element);
});

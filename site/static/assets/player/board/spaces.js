// The spaces on the page: those of the board, the cells of its maps, and how each shows that it can be tapped.
"use strict";

class SpaceLayer {
  element = svg("g");
  /** Under each map that shares the table with another, or with a board. */
  mats = svg("g", { class: "rw-mats" });
  /** @type {Map<string, Space>} */
  spaces = new Map();
  /** @type {(Point & { label: string })[]} The names of regions and of maps. */
  signs = [];
  /** @type {Rect} */
  bounds = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Map<string, SVGGElement>} */
  #nodes = new Map();
  /** @type {Map<string, string>} How each space that is not plain was last drawn. */
  #states = new Map();
  #fixed;
  #stage;
  #plan;

  /**
   * @param {Stage} stage
   * @param {BoardPlan} plan
   */
  constructor(stage, plan) {
    this.#stage = stage;
    this.#plan = plan;
    this.#fixed = plan.spaces.length > 0 ? rectRound(rectsOfPlan(plan)) : null;
    for (const space of plan.spaces) this.#add(space);
    this.growMaps([], new Set());
  }

  /**
   * Draw the cells that these ids name, and no others.
   * @param {string[]} ids
   * @param {Set<string>} laid
   */
  growMaps(ids, laid) {
    const inUse = (/** @type {MapPlan} */ { optional, path }) =>
      !optional || ids.some((id) => id.startsWith(`${path}.`));
    const maps = layOutMaps((this.#plan.maps ?? []).filter(inUse), ids, laid, this.#fixed);
    const cells = new Map(maps.flatMap(({ spaces }) => spaces).map((cell) => [cell.id, cell]));
    for (const { id, cell, x, y } of maps.length > 0 ? [...this.spaces.values()] : []) {
      if (!cell || (cells.get(id)?.x === x && cells.get(id)?.y === y)) continue;
      this.#nodes.get(id)?.remove();
      for (const each of [this.#nodes, this.spaces, this.#states]) each.delete(id);
    }
    for (const cell of cells.values()) {
      const node = this.#nodes.get(cell.id) ?? this.#add(cell);
      setAttributes(node, { "data-cell": cell.cell === "growing" && laid.has(cell.id) ? "laid" : cell.cell });
    }
    const named = maps.filter(({ map }) => map.label);
    fill(this.mats, ...named.map(({ map, rect }) => tint(svg("rect", { ...rect, rx: 16 }), map.colour)));
    this.signs = [
      ...this.#plan.scenery.flatMap(({ x, y, height, label }) =>
        label ? { x, y: y - height / 2 + 14, label } : [],
      ),
      ...named.map(({ map, rect }) => ({
        x: rect.x + rect.width / 2,
        y: rect.y + 18,
        label: map.label ?? "",
      })),
    ];
    this.bounds = rectRound([...(this.#fixed ? [this.#fixed] : []), ...maps.map(({ rect }) => rect)]);
  }

  /**
   * @param {Targets} targets
   * @param {{ marked: Set<string>, stamps: Map<string, boolean>, flagged: Map<string, string | undefined> }} signs
   *   `flagged` has the spaces that the viewer's cards name, with the viewer's colour.
   * @param {number} scale
   */
  show(targets, { marked, stamps, flagged }, scale) {
    const special = [targets.all.keys(), marked, flagged.keys(), stamps.keys()].flatMap((ids) => [...ids]);
    const now = new Set(special);
    for (const id of new Set([...this.#states.keys(), ...now])) {
      const [space, node] = [this.spaces.get(id), this.#nodes.get(id)];
      if (!space || !node) continue;
      const target = targets.all.get(id);
      const near = target && targets.canTap(id, scale) ? target : undefined;
      const stamp = stamps.get(id);
      const verdict = stamp === undefined ? "" : stamp ? ": allowed" : ": not allowed";
      const attributes = {
        ...targetAttributes(near),
        ...(near ? {} : { "aria-label": space.label + verdict, "aria-disabled": false }),
        role: near ? "button" : "img",
        tabindex: near && (near.legal || near.featured ? 0 : -1),
        "data-far": target && !near,
        "data-lit": target && (target.picked ? "picked" : target.legal ? "open" : "shut"),
        "data-stamp": stamp !== undefined && (stamp ? "yes" : "no"),
        "data-flagged": flagged.has(id),
      };
      // From afar, thousands of refused spaces would each get a ring that is never seen.
      const ringed = near || target?.legal || marked.has(id) || stamp !== undefined;
      const state = JSON.stringify([
        attributes,
        marked.has(id),
        flagged.get(id),
        target?.suggested,
        near && scale,
      ]);
      if (state === this.#states.get(id)) continue;
      if (now.has(id)) this.#states.set(id, state);
      else this.#states.delete(id);
      setAttributes(node, attributes);
      node.classList.toggle("rw-marked", marked.has(id));
      node.classList.toggle("rw-suggested", target?.suggested ?? false);
      node.style.setProperty("--flag", flagged.get(id) ?? null);
      const sizes = {
        least: near ? LEAST_TARGET / 2 / scale : 0,
        most: (targets.gaps.get(id) ?? Infinity) / 2,
      };
      if (ringed) ringSpace(node, space, { ...sizes, unit: near ? 1 / scale : 1 });
      else clearRing(node);
    }
  }

  /**
   * Draw these over their neighbours, since a target can be larger than its space.
   * @param {Space[]} spaces
   */
  raise(spaces) {
    const nodes = spaces.flatMap(({ id }) => this.#nodes.get(id) ?? []);
    this.element.append(...nodes.filter((node) => node !== document.activeElement));
  }

  /** @param {Space} space */
  #add(space) {
    const node = this.element.appendChild(drawSpace(this.#stage, space));
    this.spaces.set(space.id, space);
    this.#nodes.set(space.id, node);
    return node;
  }
}

// The board's part of the JSON that Python hands to the page.

/** Lengths are in board units, y grows downwards, and a space of size 1 is 60 units across. */
interface BoardPlan {
  standIn: boolean;
  /** Shapes painted under the spaces, such as a table top. */
  scenery: {
    shape: "ellipse" | "box";
    x: number;
    y: number;
    width: number;
    height: number;
    colour: string;
    label?: string;
  }[];
  spaces: Space[];
  links: {
    from: string;
    to: string;
    kind: string;
    oneWay: boolean;
    colour?: string;
    /** The points at which it bends. */
    via?: [number, number][];
  }[];
  /** On a lattice, the outline of every space that has none of its own. */
  outline?: [number, number][];
  /** Lines between regions, and between spaces that touch and have no link. */
  borders?: [number, number][][];
  walls?: [number, number][][];
  /** The designer's picture, which is a key of `Stage.icons`, with its middle and its size. */
  art?: { icon: string; x: number; y: number; width: number; height: number };
  background?: string;
  maps?: MapPlan[];
  /** By name, what the side of a tile can be. */
  terrains?: Record<string, { colour?: string; icon?: string; form?: "area" | "road" | "ground" }>;
  key?: KeyEntry[];
}

/** A field of cells. The cell in column X and row Y is the space `PATH.X.Y`, and no frame lists the cells. */
interface MapPlan {
  path: string;
  sides: 4 | 6;
  /** Each cell's column and row, if every cell is drawn. Otherwise it grows. */
  places?: [number, number][];
  /** It is the map of a seat that not every game has, and is drawn once a frame names one of its cells. */
  optional?: boolean;
  /** Set where it is not alone on the table. */
  label?: string;
  colour?: string;
}

interface KeyEntry extends Look {
  shape?: string;
  /** It is the colour of a region or a terrain, and not a kind of piece. */
  swatch?: boolean;
  mark?: boolean;
}

interface Space extends Look {
  id: string;
  x: number;
  y: number;
  /** Width and height, as multiples of the usual size. */
  size?: [number, number];
  /** Its corners, from its middle. Without them it is round. */
  outline?: [number, number][];
  /** A place beside the space, where a piece can stand and face it. */
  post?: Look & { x: number; y: number };
  /** Only in the browser: the kind of map that it is a cell of. */
  cell?: string;
}

/** A pawn, a stack of like things, a tile that is laid, or a mark. */
interface Piece extends Look {
  id: string;
  space: string;
  /** It stands on the space's post, facing the space. */
  facing?: boolean;
  /** It is a pawn of the player whose turn it is. */
  active?: boolean;
  /** A key of PIECE_SHAPES, or "pawn". Without one it is its icon, or else a pawn. */
  shape?: string;
  count?: number;
  /** It only points out a space that one of the viewer's fields names. */
  mark?: boolean;
}

interface TileFace {
  sides: 4 | 6;
  /** The terrain of each side as it lies, clockwise from the top or the upper right. */
  edges?: string[];
  /** Its icon is its whole face, turned clockwise by `turn` sides. */
  art?: boolean;
  turn?: number;
}

interface Look {
  tile?: TileFace;
}

// What follows never leaves the browser.

interface Point {
  x: number;
  y: number;
}

interface Rect extends Point {
  width: number;
  height: number;
}

/** The point at a box's top left corner, and how many pixels a unit takes. */
interface View extends Point {
  scale: number;
}

interface Overlay {
  /** On a board that is only looked at: by space, whether it may be picked. */
  stamps?: Map<string, boolean>;
  /** Spaces that a picture takes in if it can, though they are not marked. */
  around?: string[];
  /** The pieces that the question is about, which the camera takes in if it can. */
  pieces?: string[];
  /** A tile that is being placed. */
  ghost?: Ghost;
}

interface Ghost {
  space: string;
  look: Look;
  legal: boolean;
}

interface Target {
  picked?: boolean;
  suggested?: boolean;
}

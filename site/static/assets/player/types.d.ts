// The JSON that Python hands to the page. The page draws it and knows no rule of any game.

/** Anything with a name and a look: a token, a space, an answer. */
interface Look {
  label: string;
  /** A key of `Stage.icons`. */
  icon?: string;
  /** A CSS colour. */
  colour?: string;
  /** One or two characters to print where the label does not fit. Empty, a slot has no emblem. */
  short?: string;
  /** What it does. */
  text?: string;
  /** The rule that tells of it. */
  rule?: string;
  /** A key of `Stage.faces`, or the face itself where the stage's differs. `fullLook` reads it. */
  face?: string | Face;
}

/** What is printed on a thing besides its name and emblem. */
interface Face {
  /** What it does. */
  text?: string;
  /** The same, where it has icons among its words. */
  words?: (string | Look)[];
  /** The id of the rule that explains it. */
  rule?: string;
  cost?: FaceSymbol[];
  shows?: FaceSymbol[];
  /** Keys of `Stage.icons`: the picture on its card, and the one that its section of a board uncovers. */
  art?: string;
  backdrop?: string;
  /** On a board, how wide its place is beside the others. */
  span?: number;
  /** For a card whose look has none. */
  colour?: string;
}

/** A thing, with an `amount` or without. A bare number has an empty label. */
type FaceSymbol = Look & { amount?: number };

type FullLook = Look & Face;

/** What stays the same in every frame of a game. */
interface Stage {
  name: string;
  title: string;
  /** Icon name to a data URL. */
  icons: Record<string, string>;
  /** By the thing's name. */
  faces: Record<string, Face>;
  /** Every rule by id. It lives at `rules.html#ID`. */
  rules: Record<string, { number: string; title: string; text: string }>;
  /** Every seat that the game can have, in the order of play. */
  seats: Record<string, Look>;
  board: BoardPlan | null;
}

interface Slot {
  /** Unique in the frame. */
  id: string;
  token?: Look;
  /** What is printed on the empty slot. */
  printed?: Look;
  /** The name of what lies here face up, or of what a counter counts. */
  thing?: string;
  /** The name of the thing that this empty place waits for. `printed` is its look. */
  awaits?: string;
  /** Set for a stack of equal things, a pile or a counter: how many there are. */
  count?: number;
  /** It is a whole bag or row, and `printed` names it. */
  pile?: boolean;
  /** The name of a single value's field. */
  caption?: string;
  price?: number;
  /** On a board: the name of the thing that heads its section. */
  section?: string;
  /** It is a badge on the slot with this id. */
  over?: string;
  /** On a sheet: its category and its side, by their numbers. */
  cell?: [number, number];
  /** What a place on a track is called. */
  text?: string;
  /** `token` is only a back, or a cover over a value that this viewer may not see. */
  faceDown?: boolean;
  /** It is a flag that is not set, and `printed` names it. */
  off?: boolean;
}

interface Zone {
  id: string;
  title: string;
  /** Zones of one group are drawn together under this heading. */
  group: string;
  colour?: string;
  /** The player whose things these are. */
  seat?: string;
  active: boolean;
  standIn: boolean;
  widget: "slots" | "row" | "grid" | "track" | "hand" | "counter" | "piles" | "board" | "sheet";
  /** The title without its player's name. */
  brief?: string;
  /** Its cards leave out their text. */
  compact?: boolean;
  /** For a sheet. A side has no `total` while any of its points are hidden. */
  sheet?: { categories: Look[]; sides: (Look & { total?: number; won?: boolean })[] };
  /** For a grid. */
  columns?: number;
  slots: Slot[];
}

interface Line {
  text: string;
  rule?: string;
}

/** An answer. If one tap on the table gives it, that is on `space` or on `slot`. */
interface Candidate extends Look {
  answer: string;
  space?: string;
  slot?: string;
}

interface Refusal extends Candidate {
  reasons: Line[];
}

/** What one tap picks. With no `space` or `slots`, it is offered in the bar. */
interface Part extends Look {
  space?: string;
  /** Any of these will do. A lone one may be a stack, and be picked several times. */
  slots?: string[];
  /** It is no thing of the game's, so a button says it. */
  word?: boolean;
  number?: number;
  /** It is a way to turn a tile on the place that was tapped before, and this is how the tile then looks. */
  turns?: boolean;
}

/** Refusals that have the same reasons. */
interface PackedRefusals {
  reasons: Line[];
  answers: string[];
  /** Also the numbers from the first of each pair to the second. */
  spans?: [number, number][];
  /** Also every space of the board that the prompt does not name. */
  otherSpaces?: boolean;
  /** Also every pick of these sizes that the prompt does not name. */
  otherPicks?: number[];
}

interface Ask {
  id: string;
  /** "roll" takes the answer null from one tap on `button`, as a draw and a pause do; "choose" lists `options`. */
  kind: "roll" | "choose";
  text: string;
  /** The zones that the decision needs, besides those that are tapped. */
  see?: string[];
  /** The pieces on the board that the decision is about. */
  pieces?: string[];
  /** For a choice, the words that confirm it, with the blank {answer}. */
  button?: string;
  options: Candidate[];
  /** What may not be picked, each with every reason. If there are many, only one for each set of rules. */
  refusals: Refusal[];
  moreRefusals?: PackedRefusals[];
  /** An answer's parts are tapped in order, unless it is "several" things in any order, or a "number". */
  how?: "several" | "number";
  /** The ids of an answer's parts, where they are not its name split at the commas. */
  taps?: Record<string, string[]>;
  /** By id. One that is left out is the number or else the space of that name. */
  parts?: Record<string, Part>;
  /** What to say before each tap. */
  steps?: string[];
}

/** It shows `pips` or a `look`, and neither until it is rolled. */
interface Die {
  pips?: number;
  /** With pips, its icon is printed beside them. */
  look?: Look;
  colour?: string;
  /** Unless it has six. */
  sides?: number;
}

interface Frame {
  /** Who must answer or may step in, or else whose turn it is. */
  turn: Look;
  /** Whose things to put first: the viewer's, or else those of whoever's turn it is. */
  seat: string;
  /** The name of the phase that is waiting. */
  phase: string;
  pieces: Piece[];
  zones: Zone[];
  /** What happened since the frame before. */
  lines: Line[];
  /** The roll that is awaited or was made last. `fresh` means since the frame before. */
  roll: {
    /** It has either the `faces` of a spinner, or `dice` and a `caption` that says what they show. */
    faces?: (Look & { answer: string; weight: number })[];
    dice?: Die[];
    caption?: string;
    result: string | null;
    fresh: boolean;
  } | null;
  ask: Ask | null;
  /** "gap" means that the rules do not say what happens next. */
  ending: { text: string; outcome: "win" | "loss" | "draw" | "gap"; scores?: ScoreSheet } | null;
}

/** The points at an ending. A row is a player's, a team's or everybody's, and has `points` for each category. */
interface ScoreSheet {
  categories: Look[];
  rows: (Look & { side: string; points: number[]; total: number; won: boolean })[];
}

/** Every zone and slot that any of a page's frames shows. Frames name zones by number, and zones name slots. */
interface PackedZones {
  zones: (Omit<Zone, "slots"> & { slots: number[] })[];
  slots: Slot[];
}

interface LessonData extends PackedZones {
  stage: Stage;
  id: string;
  steps: LessonStep[];
  /** Where to go afterwards, the best first. */
  onward: { href: string; label: string }[];
  /** It ends the course. */
  last: boolean;
}

interface LessonStep {
  say: string;
  rules: string[];
  /** Spaces, pieces, slots and zone groups to point at. */
  show: string[];
  hint: string;
  done: string;
  byHand: boolean;
  /** The first is where the step starts. One whose frame asks nothing ends it. */
  moments: Moment[];
  /** Set where `say` is a question. The last moment is then the table to show with the verdict. */
  quiz?: { answers: QuizAnswer[] };
}

interface QuizAnswer {
  label: string;
  right: boolean;
  why: Line[];
}

interface Moment {
  frame: Omit<Frame, "zones"> & { zones: number[] };
  say: string;
  /** The answers that lead to the goal ("" for a roll), each with the next moment. The lesson's own is first. */
  next: [string, number][];
  /** The refusals that meet the goal. */
  refused: string[];
  /** The goal is met, but the next step goes on from another position. */
  otherWay: boolean;
}

interface Witness {
  /** The last things that happened on both sides. */
  leadIn: string[];
  /** Set where the table is the same on both sides, and only one of them has ended. */
  common: WitnessPicture | null;
  /** The last frames before the readings diverge. */
  shared: Frame[];
  sides: WitnessSide[];
}

/** One way that an example goes on. */
interface WitnessSide {
  name: string;
  reading: string;
  /** What happened on this side alone. */
  told: string[];
  picture: WitnessPicture;
  /** What the picture shows, in words. */
  captions: string[];
  /** The address of free play from here, unless the game is over. */
  playOn: string | null;
}

/** Only what differs from the other side. */
interface WitnessPicture {
  /** Null if nothing on the board does. */
  pieces: Piece[] | null;
  /** Spaces, each with whether it may be picked. */
  spaces: [string, boolean][];
  zones: Zone[];
  /** Pieces and slots to point at. */
  marked: string[];
  question: string;
  options: { label: string; allowed: boolean }[];
  moreOptions: number;
  /** What has no place on the table, such as an ending. */
  notes: string[];
}

interface AuditData {
  stage: Stage;
  /** Keyed by the `data-witness` of the element that shows it. */
  witnesses: Record<string, Witness>;
}

interface PlayData {
  stage: Stage;
  players: number[];
  seats: Look[];
  /** Those whose readings run. A reading is its id and its text. */
  questions: { id: string; ask: string; readings: [string, string][]; adopted: string }[];
  options: { id: string; label: string; values: { value: string | number | boolean; label: string }[] }[];
  /** Addresses from the page: Pyodide's folder, and the archives to unpack into its working folder. */
  pyodide: string;
  archives: string[];
}

/** Sent as JSON text to `rulewright.generators.player.browser_api.Session("game").handle`. */
type SessionRequest =
  | {
      do: "start";
      players: number;
      computers: number[];
      strength?: string;
      options: Record<string, string | number | boolean>;
      readings: Record<string, string>;
      seed: number;
    }
  /** Null rolls, or lets the computer move. */
  | { do: "answer"; answer: string | null }
  | { do: "undo" }
  | { do: "hint" }
  | { do: "load"; record: unknown; seed: number; computers: number[]; strength?: string };

interface SessionReply {
  /** Set alone when the request was refused. */
  error?: string;
  frame?: Frame;
  /** Everything that has happened, oldest first. */
  log?: Line[];
  /** The game so far, which "load" and `rulewright replay` accept. */
  record?: unknown;
  canUndo?: boolean;
  computersMove?: boolean;
  /** Set where the frame and the log hold something that only this player may see. */
  onlyFor?: (Look & { id: string }) | null;
  /** What the last step did, without any secret. */
  publicLines?: Line[];
  /** The rules that have just come up for the first time, with their text. */
  newRules?: Line[];
  /** Set alone for "hint": the answer that the strongest computer would give. */
  hint?: string | null;
}

// What follows never leaves the browser.

interface Window {
  /** Set by the page's data script. */
  rulewrightData: unknown;
  /** On a lesson's page. */
  rulewrightStage: Stage;
}

/** What an element can hold. The empty values are dropped, so that a child can be conditional. */
type Child = Node | string | false | null | undefined;

/** An attribute that is false, null or undefined is left off. */
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** How a space or a slot responds to a tap. */
interface Target {
  candidate: Candidate;
  legal: boolean;
  featured?: boolean;
  /** The id of the part that the tap picks, if it is not a whole answer. */
  pick?: string;
  /** It is part of the answer so far. */
  picked?: boolean;
  /** The tap puts back what was picked here. */
  takesBack?: boolean;
  /** It is the next tap towards a hint. */
  suggested?: boolean;
  /** How many of a stack have been picked. */
  times?: number;
  tap: () => void;
}

/** What to draw on top of a frame, by the ids of spaces, pieces, slots, zones and groups. */
interface Overlay {
  /** Slots and zone groups that were marked, and stay in view if there is room. */
  kept?: string[];
  marked?: Set<string>;
  /** The targets that a lesson is after, which come first if not all can be in view. */
  wanted?: Set<string>;
  /** Zones to have in view as well, if all of them fit. */
  see?: string[];
  /** The board's zoom still includes the spaces that it included before. */
  steady?: boolean;
  /** Slots that the last move changed. */
  changed?: Set<string>;
  spaces?: Map<string, Target>;
  slots?: Map<string, Target>;
}

/** To the worker: first where Python and the game are, then requests. */
type WorkerRequest = { boot: { pyodide: string; archives: string[] } } | { request: SessionRequest };

/** From the worker: any amount of progress, then one reply or one failure for each request. */
type WorkerMessage =
  | { progress: string; fraction: number }
  | { reply: SessionReply }
  | { failure: string; unreachable: boolean };

/** From the service worker: how many of free play's files it has stored. */
interface OfflineReport {
  kept: number;
  of: number;
  failed?: boolean;
}

/** A game in progress, as kept in localStorage or a link, beside its `format`. */
interface SavedGame {
  record: unknown;
  seed: number;
  computers: number[];
  /** How well the computers play: "easy", "fair" or, if it is absent, "strong". */
  strength?: string;
  explain: boolean;
  /** It was played on from a link, and not started in this browser. */
  fromLink?: boolean;
  /** The question whose example in the audit it began as. */
  question?: string;
  /** Only in localStorage: what the game is known by, and when it was saved, in milliseconds. */
  id?: string;
  savedAt?: number;
}

/** One entry of localStorage. It has no `game` if it is damaged, or from a later version. */
interface StoredGame {
  key: string;
  text: string;
  id: string;
  game?: SavedGame;
}

/** How free play opens a game. */
interface OpenOptions {
  /** Where it is saved, if it is. */
  stored?: StoredGame;
  /** What to say if it cannot be opened. */
  heading: string;
  /** It is saved at once, as the game that the page opens with. */
  isNew?: boolean;
  /** What to say once it is open. */
  notice?: string;
}

/** By lesson id, as kept in localStorage beside its `format`. */
interface SavedProgress {
  lessons: Record<string, { step: number; done: boolean }>;
}

/** By lesson id and then by question, as kept in localStorage beside its `format`. */
interface SavedQuizzes {
  lessons: Record<string, Record<string, { misses: number; right: boolean }>>;
}

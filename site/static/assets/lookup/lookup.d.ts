// What Python hands to the rules and help pages. generators/lookup makes it.

/** A rule, or a paragraph of other prose, which has no number. It lives at `rules.html#ID`. */
interface RuleEntry {
  id: string;
  number: string;
  title: string;
  section: string;
  text: string;
  /** How players put it, from help.yaml. */
  words: string[];
  /** The sentences that free play shows when it applies or forbids. */
  told: string[];
}

interface OpenQuestion {
  ask: string;
  ruling: string;
  rules: string[];
  /** The ruling rests on invented components, so it is no help to people who have the box. */
  standIn: boolean;
}

interface GlossaryTerm {
  id: string;
  term: string;
  text: string;
}

interface LookupData {
  name: string;
  entries: RuleEntry[];
  questions: OpenQuestion[];
  terms: GlossaryTerm[];
  /** By the rulebook's word, what players call it. */
  otherWords: Record<string, string[]>;
}

interface ExamplePosition {
  pieces: Piece[];
  /** Places in `ExamplesData.zones`. */
  zones: number[];
}

interface ExampleAnswer {
  label: string;
  space?: string;
  slot?: string;
  /** Where it lays a tile. */
  ghost?: Ghost;
}

type RuleExample = {
  position: ExamplePosition;
  lines: Line[];
  /** The open questions that this game reads otherwise than we do. */
  given: { ask: string; reading: string }[];
} & (
  | { kind: "applies"; before: ExamplePosition }
  | { kind: "forbids"; ask: string; allowed: ExampleAnswer[]; refused: ExampleAnswer & { reason: string } }
);

interface ExamplesData extends PackedZones {
  stage: Stage;
  rules: Record<string, RuleExample[]>;
}

// What follows never leaves the browser.

/** The part of lunr.js that stems.js uses. */
declare const lunr: {
  Token: new (word: string) => object;
  stemmer(token: object): object;
};

interface RuleHit {
  entry: RuleEntry;
  score: number;
  /** An open question under the rule, if that is what was asked. */
  question?: OpenQuestion;
}

/** A table's choices and ticks, as kept in localStorage. */
interface SavedTable {
  chosen: Record<string, string[]>;
  ticked: string[];
}

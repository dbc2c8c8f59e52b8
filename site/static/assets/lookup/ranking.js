// Ranks the rules against a question in a player's own words. It touches no page, so tests can run it alone.
//
// A query is a list of terms, each a word or a phrase with everything else that it may mean. A rule scores for each
// term that it holds, by how rare that is and where it stands, and again if one of its passages holds them together.
"use strict";

/** How much a match counts, by where it stands. */
const PASSAGE_WEIGHTS = {
  title: 0.85,
  id: 0.7,
  words: 1,
  text: 0.85,
  question: 0.5,
  told: 0.7,
  section: 0.5,
};
/** How much a word counts when it is not quite the one that was typed. */
const GUESS_WEIGHTS = { gameWord: 0.95, synonym: 0.6, unfinished: 0.7 };
const RANKING = {
  // What a word counts for if it says little, a phrase made of such words, and a word within a phrase.
  weak: 0.55,
  weakPhrase: 0.6,
  inPhrase: 0.5,
  // The worth of a rule's best passage, the bonus for terms side by side, and how much its other words matter.
  together: 1.2,
  inOrder: 0.25,
  focus: 0.8,
  // BM25's k1 and b.
  saturation: 1.2,
  length: 0.5,
  // Prose that is no rule, and the share of the best score that is worth listing.
  prose: 0.6,
  cutOff: 0.35,
};
/** This many hits are listed however low they score. */
const ALWAYS_LISTED = 3;
const LONGEST_PHRASE = 4;
const MOST_QUERY_WORDS = 30;

/**
 * @typedef {object} SearchPassage
 * @property {number} weight
 * @property {Map<string, number>} places Where each stem or known phrase stands, filler aside.
 * @property {number} length
 * @property {OpenQuestion} [question]
 *
 * @typedef {object} QueryTerm
 * @property {number} weight
 * @property {Map<string, number>} meanings What each stem or phrase that would do is worth.
 */

class RuleSearch {
  #filler = new Set(stemsOf(FILLER_WORDS));
  #weak = new Set(stemsOf(WEAK_WORDS));
  /** @type {Map<string, Map<string, number>>} */
  #synonyms = new Map();
  /** @type {Map<string, number>} How many rules hold each stem or phrase. */
  #counts = new Map();
  /** @type {Set<string>} Every word that we know, as it is spelt. */
  #spellings = new Set(plainWords(`${FILLER_WORDS} ${WEAK_WORDS} ${SYNONYMS}`));
  #documents;
  #usualLength;

  /** @param {LookupData} data */
  constructor({ entries, questions, otherWords }) {
    for (const line of SYNONYMS.trim().split("\n")) {
      for (const word of line.split(",")) this.#relate(word, line.split(","), GUESS_WEIGHTS.synonym);
    }
    for (const [term, others] of Object.entries(otherWords)) {
      for (const word of others) this.#relate(word, [term], GUESS_WEIGHTS.gameWord);
    }
    this.#documents = entries.map((entry) => ({ entry, passages: this.#passagesOf(entry, questions) }));
    this.#usualLength = lengthOf(this.#documents.flatMap(({ passages }) => passages)) / entries.length;
    for (const { passages } of this.#documents) {
      for (const key of new Set(passages.flatMap(({ places }) => [...places.keys()]))) {
        this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
      }
    }
  }

  /**
   * The rules that answer a query, best first.
   * @param {string} query
   * @returns {RuleHit[]}
   */
  find(query) {
    const words = plainWords(query).slice(0, MOST_QUERY_WORDS);
    const numbered = this.#documents.find(({ entry }) => words.length <= 2 && words.includes(entry.number));
    if (numbered) return [{ entry: numbered.entry, score: 1 }];
    const terms = this.#termsOf(words);
    const hits = this.#documents.map(({ entry, passages }) => ({ entry, ...this.#score(passages, terms) }));
    for (const hit of hits) if (!hit.entry.number) hit.score *= RANKING.prose;
    hits.sort((one, other) => other.score - one.score);
    return hits.filter(
      ({ score }, rank) => score > (rank < ALWAYS_LISTED ? 0 : hits[0].score * RANKING.cutOff),
    );
  }

  /**
   * The stems of a query that matter, as they were meant.
   * @param {string} query
   */
  gist(query) {
    const stems = plainWords(query).map((word) => stemOf(this.#corrected(word)));
    return stems.filter((stem) => !this.#filler.has(stem)).join(" ");
  }

  /**
   * @param {string} word
   * @param {string[]} meanings
   * @param {number} weight
   */
  #relate(word, meanings, weight) {
    const key = stemsOf(word).join(" ");
    const known = this.#synonyms.get(key) ?? new Map();
    for (const spelling of plainWords(word)) this.#spellings.add(spelling);
    for (const meaning of meanings.map((each) => stemsOf(each).join(" "))) {
      known.set(meaning, Math.max(weight, known.get(meaning) ?? 0));
      if (!this.#synonyms.has(meaning)) this.#synonyms.set(meaning, new Map());
    }
    this.#synonyms.set(key, known);
  }

  /**
   * @param {RuleEntry} entry
   * @param {OpenQuestion[]} questions
   * @returns {SearchPassage[]}
   */
  #passagesOf(entry, questions) {
    const weights = PASSAGE_WEIGHTS;
    return [
      this.#passage(entry.title, weights.title),
      this.#passage(entry.number && entry.id, weights.id),
      this.#passage(`${entry.title}. ${entry.text}`, weights.text),
      this.#passage(entry.section, weights.section),
      ...entry.words.map((text) => this.#passage(text, weights.words)),
      ...entry.told.map((text) => this.#passage(text, weights.told)),
      ...questions
        .filter(({ rules }) => rules.includes(entry.id))
        .map((question) => {
          // A question is mostly about the first of its rules.
          const weight = weights.question * (question.rules[0] === entry.id ? 1 : 0.8);
          return { ...this.#passage(`${question.ask} ${question.ruling}`, weight), question };
        }),
    ];
  }

  /**
   * @param {string} text
   * @param {number} weight
   */
  #passage(text, weight) {
    const words = plainWords(text);
    const stems = words.map(stemOf);
    /** @type {Map<string, number>} */
    const places = new Map();
    let length = 0;
    for (const [at, stem] of stems.entries()) {
      this.#spellings.add(words[at]);
      for (const phrase of this.#phrasesAt(stems, at)) places.set(phrase, length);
      if (!this.#filler.has(stem)) places.set(stem, length++);
    }
    return { weight, places, length };
  }

  /**
   * The known phrases that begin at a word, longest first.
   * @param {string[]} stems
   * @param {number} at
   */
  #phrasesAt(stems, at) {
    const phrases = [];
    for (let end = Math.min(at + LONGEST_PHRASE, stems.length); end > at + 1; end--) {
      phrases.push(stems.slice(at, end).join(" "));
    }
    return phrases.filter((phrase) => this.#synonyms.has(phrase));
  }

  /**
   * @param {string[]} typed
   * @returns {QueryTerm[]}
   */
  #termsOf(typed) {
    const words = typed.flatMap((word) => this.#corrected(word).split(" "));
    const stems = words.map(stemOf);
    /** @type {Map<string, QueryTerm>} */
    const terms = new Map();
    let phraseEnd = 0;
    for (const [at, stem] of stems.entries()) {
      const [phrase] = this.#phrasesAt(stems, at);
      if (phrase) {
        const says = phrase.split(" ").some((each) => !this.#filler.has(each) && !this.#weak.has(each));
        terms.set(phrase, { weight: says ? 1 : RANKING.weakPhrase, meanings: this.#meaningsOf(phrase) });
        phraseEnd = Math.max(phraseEnd, at + phrase.split(" ").length);
      }
      if (this.#filler.has(stem)) continue;
      const weight =
        (this.#weak.has(stem) || /^\d/.test(words[at]) ? RANKING.weak : 1) *
        (at < phraseEnd ? RANKING.inPhrase : 1);
      const meanings = this.#meaningsOf(stem);
      if (/^\d+$/.test(words[at])) meanings.set("number", this.#idf("number"));
      for (const completion of this.#completionsOf(words[at])) {
        meanings.set(completion, GUESS_WEIGHTS.unfinished * this.#idf(completion));
      }
      terms.set(stem, { weight, meanings });
    }
    return [...terms.values()];
  }

  /**
   * Neither a synonym nor a nickname counts as rarer than the word that it stands in for.
   * @param {string} key
   */
  #meaningsOf(key) {
    const synonyms = [...(this.#synonyms.get(key) ?? [])];
    const terms = synonyms.filter(([, weight]) => weight === GUESS_WEIGHTS.gameWord).map(([term]) => term);
    const own = Math.min(...[key, ...terms].map((each) => this.#idf(each)));
    const meanings = new Map([[key, own]]);
    for (const [other, weight] of synonyms) {
      if (other !== key) meanings.set(other, weight * Math.min(own, this.#idf(other)));
    }
    return meanings;
  }

  /**
   * Inverse document frequency: the rarer, the higher.
   * @param {string} key
   */
  #idf(key) {
    return Math.log(1 + this.#documents.length / ((this.#counts.get(key) ?? 0) + 1));
  }

  /** @param {string} word */
  #isKnown(word) {
    const stem = stemOf(word);
    return (
      this.#spellings.has(word) ||
      this.#counts.has(stem) ||
      this.#synonyms.has(stem) ||
      this.#filler.has(stem)
    );
  }

  /**
   * The stems of the words that an unfinished one may become.
   * @param {string} word
   */
  #completionsOf(word) {
    if (word.length < 2 || this.#isKnown(word)) return [];
    return [...this.#spellings].filter((known) => known.startsWith(word)).map(stemOf);
  }

  /**
   * The nearest word that we know, or two that were run together. A short word is left alone: any slip makes another.
   * @param {string} word
   */
  #corrected(word) {
    if (word.length < 4 || /\d/.test(word) || this.#isKnown(word) || this.#completionsOf(word).length > 0)
      return word;
    const allowed = word.length < 7 ? 1 : 2;
    let best = { word, slips: allowed + 1, count: 0 };
    for (const known of this.#spellings) {
      if (Math.abs(known.length - word.length) > allowed) continue;
      // A short word that differs in its first or last letter is more likely another word than a slip.
      const ends = Number(known[0] !== word[0]) + Number(known.at(-1) !== word.at(-1));
      const slips =
        editDistance(word, known) + Number(word.length < 6 && known.length === word.length && ends === 1);
      const count = this.#counts.get(stemOf(known)) ?? 0;
      const better = slips < best.slips || (slips === best.slips && count > best.count);
      if (slips <= allowed && better) best = { word: known, slips, count };
    }
    const halves = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]).slice(2, -1);
    const split = halves.find((pair) => pair.every((half) => this.#spellings.has(half)));
    return split && best.slips > 1 ? split.join(" ") : best.word;
  }

  /**
   * @param {SearchPassage[]} passages
   * @param {QueryTerm[]} terms
   */
  #score(passages, terms) {
    const found = passages.map((passage) => terms.map((term) => matchOf(term, passage)));
    const lengthNorm = 1 - RANKING.length + (RANKING.length * lengthOf(passages)) / this.#usualLength;
    let score = 0;
    for (const at of terms.keys()) {
      const worths = passages.map(({ weight }, index) => weight * found[index][at].worth);
      const most = Math.max(...found.map((matches) => matches[at].worth));
      const frequency = worths.reduce((sum, each) => sum + each) / (most || 1) / lengthNorm;
      score += (most * frequency * (1 + RANKING.saturation)) / (frequency + RANKING.saturation);
    }
    const wholes = passages.map((passage, index) => worthTogether(passage, found[index]));
    const best = Math.max(...wholes);
    const asked = passages.map(({ question }, index) => (question ? wholes[index] : 0));
    const isAsked = terms.length > 1 && Math.max(...asked) > 0.8 * best;
    const { question } = isAsked ? passages[asked.indexOf(Math.max(...asked))] : { question: undefined };
    return { score: score + RANKING.together * best, question };
  }
}

/**
 * The best meaning of a term that a passage holds, and where.
 * @param {QueryTerm} term
 * @param {SearchPassage} passage
 */
function matchOf({ weight, meanings }, { places }) {
  let match = { worth: 0, place: -1 };
  for (const [key, worth] of meanings) {
    const place = places.get(key);
    if (place !== undefined && weight * worth > match.worth) match = { worth: weight * worth, place };
  }
  return match;
}

/**
 * Terms count for more side by side, and in a passage that says little else.
 * @param {SearchPassage} passage
 * @param {{ worth: number, place: number }[]} matches
 */
function worthTogether({ weight, length }, matches) {
  const held = matches.filter(({ worth }) => worth > 0);
  let worth = 0;
  for (const [at, match] of held.entries()) {
    const gap = at > 0 ? match.place - held[at - 1].place : 0;
    worth += match.worth * (gap === 1 || gap === 2 ? 1 + RANKING.inOrder : 1);
  }
  const share = new Set(held.map(({ place }) => place)).size / (length || 1);
  return weight * worth * (1 - RANKING.focus + RANKING.focus * Math.sqrt(share));
}

/** @param {SearchPassage[]} passages */
function lengthOf(passages) {
  return passages.reduce((sum, { weight, length }) => sum + weight * length, 0);
}

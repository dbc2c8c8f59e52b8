// Reduces English words to stems, so that "Calamities" finds "Calamity" and "spun" finds "spinning".
// Regular endings are left to the stemmer of lunr.js, which the build copies from MkDocs.
"use strict";

// Each group counts as its first word. The stemmer cuts "use" to "us" and "one" to "on", so those are kept apart here.
const IRREGULAR_FORMS = new Map(
  `be is are was were been am|have has had having|do does did doing|go goes went gone going|see saw seen|
  spin spun|draw drew drawn|take took taken|give gave given|get got gotten|win won|lose lost loss|lay laid|
  pay paid|spend spent|send sent|hold held|keep kept|catch caught|ride rode ridden|feed fed|slide slid|
  steal stole stolen|throw threw thrown|choose chose chosen choice|run ran|stand stood|begin began begun|
  bring brought|buy bought|make made|meet met|deal dealt|come came|find found|hide hid hidden|show shown|
  stick stuck|tell told|build built|die dice|child children|person people|dwarf dwarves|leaf leaves|
  wolf wolves|elf elves|thief thieves|half halves|knife knives|life lives|shelf shelves|loaf loaves|calf calves|
  wife wives|hoof hooves|goose geese|mouse mice|ox oxen|foot feet|tooth teeth|man men|woman women|
  we us|tie tied ties|eat ate|fall fell|sit sat|say said|forget forgot|
  1 one ones 1st|two 2|three 3|four 4|five 5|six 6|seven 7|eight 8|nine 9|ten 10|colour color colors colored|
  centre center|not no cannot cant dont doesnt didnt isnt arent wont havent hasnt couldnt never`
    .split("|")
    .map((forms) => forms.trim().split(" "))
    .flatMap((forms) => forms.map((form) => /** @type {[string, string]} */ ([form, forms[0]]))),
);

/** @type {[RegExp, string][]} Phrases with their subject in the middle, each with a rewording that moves it out. */
const SPLIT_PHRASES = [
  [/\bno ((?:\w+ ){1,3})left\b/g, "no $1none left"],
  [/\bwhats? (?:is |are |do |does )?(?!\w* ?(?:i|we|you) )((?:\w+ ){1,4})(?:for|do)(?=\W*$)/g, "$1purpose"],
];

/**
 * Words without case, accents, apostrophes or articles. A number such as 3.2 stays whole, to find a rule by.
 * @param {string} text
 */
function plainWords(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const joined = plain.replace(/['’](s|m|re|ve|ll|d)\b/g, "").replace(/['’]/g, "");
  const phrased = SPLIT_PHRASES.reduce((said, [split, whole]) => said.replace(split, whole), joined);
  // In scripts that have no spaces, each character is a word.
  const spaced = phrased.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, " $& ");
  const words = spaced.match(/\d+(?:\.\d+)+|[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !/^(a|an|the|my|your|his|their|our)$/.test(word));
}

/** @param {string} word */
function stemOf(word) {
  return lunr.stemmer(new lunr.Token(IRREGULAR_FORMS.get(word) ?? word)).toString();
}

/** @param {string} text */
function stemsOf(text) {
  return plainWords(text).map(stemOf);
}

/**
 * How many typos turn one word into the other: a letter added, dropped or changed, or two swapped.
 * @param {string} typed
 * @param {string} meant
 */
function editDistance(typed, meant) {
  const rows = [Array.from({ length: meant.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    for (let j = 1; j <= meant.length; j++) {
      const swapped = i > 1 && j > 1 && typed[i - 1] === meant[j - 2] && typed[i - 2] === meant[j - 1];
      const changed = rows[i - 1][j - 1] + Number(typed[i - 1] !== meant[j - 1]);
      row[j] = Math.min(
        changed,
        rows[i - 1][j] + 1,
        row[j - 1] + 1,
        swapped ? rows[i - 2][j - 2] + 1 : i + j,
      );
    }
    rows.push(row);
  }
  return rows[typed.length][meant.length];
}

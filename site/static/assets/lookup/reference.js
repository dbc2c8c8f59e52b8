// The reference sheet: it keeps to what was picked on the help page, and has a button to print it.
"use strict";

// Phones hide printing deep in a menu.
document.getElementById("rw-print")?.addEventListener("click", () => window.print());

/** @param {Element} offer It has the game's name and choices, and a box to tick. */
function offerOwnSheet(offer) {
  /** @type {[string, string, Record<string, string>][]} */
  const choices = JSON.parse(offer.getAttribute("data-choices") ?? "[]");
  /** @type {StoredValue<SavedTable>} */
  const stored = new StoredValue(offer.getAttribute("data-game") ?? "", "help");
  const saved = stored.read();
  const picked = choices.flatMap(([name, label, labels]) => {
    const kept = saved !== "unreadable" && saved?.chosen?.[name];
    const values = Object.keys(labels).filter((value) => Array.isArray(kept) && kept.includes(value));
    return values.length
      ? { name, values, words: `${label}: ${values.map((each) => labels[each]).join(", ")}.` }
      : [];
  });
  const [box, note] = [offer.querySelector("input"), document.getElementById("rw-made-for")];
  if (!box || !note || picked.length === 0) return;
  const words = picked.map((each) => each.words).join(" ");
  const show = () => {
    keepToChoices(new Map(box.checked ? picked.map(({ name, values }) => [name, values]) : []));
    note.textContent = box.checked ? words : "";
  };
  offer.querySelector("span")?.append(`Only for our table. ${words}`);
  box.parentElement?.removeAttribute("hidden");
  box.addEventListener("change", show);
  show();
}

document.querySelectorAll(".rw-our-table").forEach(offerOwnSheet);

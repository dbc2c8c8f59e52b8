// Keeps the help page and the reference sheet to what the table has picked.
"use strict";

/**
 * Hide whatever is only for other choices. Until something is picked, everything may be wanted.
 * @param {Map<string, string[]>} chosen
 */
function keepToChoices(chosen) {
  for (const element of document.querySelectorAll("[data-for]")) {
    /** @type {[string, string[]][]} */
    const condition = Object.entries(JSON.parse(element.getAttribute("data-for") ?? "{}"));
    // One case of a general line stands in for it only when all that it depends on is picked.
    const unless = !element.hasAttribute("data-case");
    const holds = condition.every(
      ([name, values]) => chosen.get(name)?.some((each) => values.includes(each)) ?? unless,
    );
    element.toggleAttribute("hidden", !holds);
  }
  for (const general of document.querySelectorAll("[data-general]")) {
    const cases = [...(general.parentElement?.querySelectorAll("[data-case]:not([hidden])") ?? [])];
    general.toggleAttribute("hidden", cases.length === 1);
    for (const each of cases) each.toggleAttribute("hidden", cases.length > 1);
  }
}

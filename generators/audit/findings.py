"""An audit's findings in words that need no manual. The pages, the terminal and the CSV file share them."""

from functools import cached_property

from rulewright.common.wording import counted, series
from rulewright.generators.audit import figures
from rulewright.generators.audit.ranking import GROUPS, RankedQuestion, ranked_questions
from rulewright.generators.audit.set_ups import SetUpNames, in_quotes
from rulewright.generators.view.looks import Looks, capital
from rulewright.model.contents.contents import Contents
from rulewright.model.results import Audit, Finding, Impact, Parting
from rulewright.rulebook.rules import Question

KINDS = {
    "ambiguity": "Can be read in two ways",
    "contradiction": "Two passages disagree",
    "dangling-reference": "Mentioned and never explained",
    "gap": "Not covered",
    "missing-data": "A fact is missing",
    "terminology": "An unclear word",
}
SEVERITIES = {"high": "Matters a lot", "medium": "Matters somewhat", "low": "Matters little"}
LIKELIHOODS = {"likely": "likely", "stretch": "a stretch", "house-rule": "a house rule"}
ABOUT_GROUPS = {
    "clear": "Nearly everybody would read these in one way. The other readings are a stretch, or house rules.",
    "box": "These are no fault of the rulebook. We lack the game's components, which would answer them.",
}
INVENTED = "The examples and figures use components that we invented, so they do not describe the published game."
INVENTED_HERE = "This uses components that we invented, so it does not describe the published game."
ABOUT_CHECKS = "These checks play by our rulings, so a question that we have ruled on does not count as a fault here."


class Findings:
    """`caution` says why the figures mean little, if they do. A game with no model has no `looks`."""

    def __init__(self, contents: Contents, audit: Audit, looks: Looks | None = None, caution: str = "") -> None:
        self.contents, self.audit, self.looks, self.caution = contents, audit, looks, caution
        self.set_ups = SetUpNames(contents, looks)
        self.entries = ranked_questions(contents, audit)
        self.groups = {name: [each for each in self.entries if each.group == name] for name in GROUPS}

    @cached_property
    def _impacts(self) -> list[Impact]:
        return [impact for finding in self.audit["questions"] for impact in finding.get("impacts", ())]

    def summary(self) -> str:
        fix, clear, box = (len(self.groups[name]) for name in GROUPS)
        if not (fix or clear or box):
            return "No question about the rules has been written down."
        said = f"Readers would disagree on {counted(fix, 'question')} about the rules."
        others = [f"{clear} {'is' if clear == 1 else 'are'} clear enough"] * bool(clear)
        others += [f"{box} {'is' if box == 1 else 'are'} answered by the board, cards or pieces"] * bool(box)
        if not fix:
            return f"Nothing needs fixing. Of {counted(clear + box, 'question')} about the rules, {series(others)}."
        return f"{said} Of the other questions, {series(others)}." if others else said

    def place(self, question: Question) -> str:
        """Where the rulebook is unclear."""
        rules = [self.contents.rulebook.rules[each] for each in question.rules]
        named = (f"rule {rule.number}" + (f" ({rule.title.rstrip('.')})" if rule.title else "") for rule in rules)
        return question.where or (capital(series(named)) if rules else "")

    def passage(self, question: Question) -> str:
        """What the rulebook says there. A `where` names another text than rules.md, so then that is not quoted."""
        if question.says or question.where:
            return question.says
        return " ".join(in_quotes(self.contents.rulebook.rules[each].text) for each in question.rules[:2])

    def fix(self, question: Question) -> str:
        return question.wording or f"Add a sentence that answers it. Our ruling: {question.readings[question.adopted]}"

    def verdict(self, finding: Finding) -> str:
        """What play showed of the whole question."""
        games, verdict = counted(self.audit["games"], "test game"), finding["verdict"]
        if verdict == "text-only":
            return "The computer does not play the other readings, so only a reader can judge this one."
        if verdict == "diverges":
            return "The readings lead to different games."
        where = self.set_ups.of_all(finding["settings"])
        if any(each is not finding and each["verdict"] != "text-only" for each in self.audit["questions"]):
            where += ", and our rulings on the other questions"
        if verdict == "harmless":
            return f"It comes up, and never changes play: the readings agree in every possible game with {where}."
        if "agrees_at" in finding:
            agree = f"The readings agree in every possible game with {where}."
            if "diverges_with" in finding:
                return f"{agree} They differ with {self.set_ups.of_all(finding['diverges_with'])}."
            return f"{agree} They may differ if the game is set up otherwise."
        if verdict == "never-reached":
            return f"It never came up in {games} with {where}."
        return f"It came up in {finding['consulted']:,} of {games} with {where}, and made no difference there."

    def doubt(self, finding: Finding) -> str:
        """A warning about a question's examples and figures, or an empty string."""
        if finding["verdict"] != "diverges" or finding.get("label") != "stand-in-dependent":
            return ""
        return "The question is about the text, but the difference in play may come from our invented components."

    def impact(self, entry: RankedQuestion, impact: Impact) -> str:
        """The set-up is named only if it is not the one that `method` names."""
        said = figures.impact_in_words(impact, entry.shared)
        return f"{capital(own)}: {said}" if (own := self.set_ups.unusual(impact)) else said

    def example_title(self, parting: Parting) -> str:
        own = self.set_ups.unusual(parting["witness"])
        questions = self.contents.questions
        given = [
            f", if {in_quotes(questions[name].ask)} is answered {in_quotes(questions[name].readings[reading])}"
            for name, reading in parting["given"].items()
        ]
        return f"An example {own}".rstrip() + "".join(given)

    def baseline(self, impact: Impact) -> Impact:
        """The best measurement of our own rulings in this impact's set-up, so that only one is ever given."""
        alike = (it for it in self._impacts if self.set_ups.of(it) == self.set_ups.of(impact))
        return max(alike, key=lambda it: (bool(it["win_rate"]), "exact" in it, not it["unfinished"], it["games"]))

    def method(self) -> list[str]:
        """How the examples and figures were made."""
        if not any(finding["partings"] for finding in self.audit["questions"]):
            return []
        said = ["Each example is a legal game. Its rolls were picked to reach the question, so it may be a rare one."]
        if not self._impacts:
            return said
        how = ", or else ".join(dict.fromkeys(figures.PLAYED[each["policy"]] for each in self._impacts))
        said.append(
            "For the figures, the computer played each test game twice with the same luck, once by each reading. "
            f"It {how}, and people may play otherwise."
        )
        if usual := next((each for each in self._impacts if not self.set_ups.unusual(each)), None):
            said.append(f"Unless another set-up is named, the games have {self.set_ups.of(usual)}.")
            if rate := figures.baseline_in_words(self.baseline(usual), self.entries[0].shared):
                said[-1] += f" By our rulings, {rate}."
        if any("exact" in each for each in self._impacts):
            said.append("A figure that says \u201cexactly\u201d is worked out from every possible game.")
        if any("exact" not in each for each in self._impacts):
            said.append("A range that says \u201cprobably\u201d holds the true figure 19 times in 20.")
        return said + [figures.SHARES] * self.counts_shares()

    def counts_shares(self) -> bool:
        """Whether any figure counts a part of a win."""
        contests = (each["winner"] != "team" and each["win_rate"] for each in self._impacts)
        return any(contests) and self.entries[0].shared

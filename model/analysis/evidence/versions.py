"""Each engine's version, which a saved result names.

Raise one when a change to that engine could make an earlier result wrong, or adds a key that its readers need.
Only the results that rest on it then go out of date. Making an engine faster is no reason.
"""

from typing import Any

VERSIONS = {
    # model/: what a game's code does when it runs. Every result rests on it.
    "executor": 1,
    "explicit": 1,
    "symbolic": 1,
    "sampled": 1,
    "secrets": 1,
    "odds": 2,
    "audit": 2,
    "impact": 2,
    # The built-in player, and how it learns.
    "player": 1,
    "assumptions": 1,
    "playtest": 1,
    "coverage": 1,
    "mutation": 1,
}


def engines_of(kind: str, result: Any) -> dict[str, int]:
    """The engines on which a result rests."""
    used = {"executor": True}
    if kind == "verify":
        verdicts = {each["name"]: each["verdict"] for each in result["properties"]}
        if not result["complete"]:
            used |= {"explicit": result["depth"] > 0, "symbolic": "proved" in verdicts.values()}
        used |= {"sampled": result["games"] > 0, "secrets": "keeps-secrets" in verdicts, result["engine"]: True}
    elif kind == "audit":
        harmless = any(each["verdict"] == "harmless" or "agrees_at" in each for each in result["questions"])
        used |= {"audit": True, "symbolic": harmless, "impact": uses_policy(kind, result)}
        impacts = (impact for each in result["questions"] for impact in each.get("impacts", ()))
        used["player"] = any("check" in each or each["policy"] in ("best-play", "learned") for each in impacts)
    elif kind == "proposals":
        used["assumptions"] = True
    elif kind == "odds":
        used |= {"explicit": True, "odds": True}
    elif kind == "playtest":
        used |= {"playtest": True, "player": "search" in result["played_by"]}
    elif kind == "mutants":
        used["mutation"] = True
    else:
        used |= {"coverage": True, "symbolic": kind == "coverage" and bool(result["unreachable"])}
    return {name: version for name, version in VERSIONS.items() if used.get(name)}


def uses_policy(kind: str, result: Any) -> bool:
    """Whether any of a result's figures come from games that the policy played."""
    if kind == "verify":
        return not result["complete"] and result["games"] > 0
    if kind == "audit":
        return any(each.get("impacts") for each in result["questions"])
    if kind == "mutants":
        return bool(result["uses_policy"])
    if kind == "playtest":
        return set(result["played_by"]) != {"random"}
    return kind == "proposals" or (kind == "odds" and result["playing"] == "policy")

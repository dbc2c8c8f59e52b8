"""What a reading does to winning and to a game's length, in words. Every change is given in games out of 100."""

from rulewright.generators.view.looks import capital
from rulewright.model.authoring.state import seat_name
from rulewright.model.results import Change, Impact, nearest_bound

SHARES = "A shared win or a draw is split equally, so one of two winners gets half a win."
CHECKED = {
    "holds": "A check bears this out.",
    "depends-on-play": "Take care: that comes mostly from how the computer played.",
    "unclear": "A check could not confirm this.",
}
PLAYED = {
    "policy.py": "followed a strategy made for our rulings",
    "random": "chose at random",
    "best-play": "made the best possible choices under each reading",
    "learned": "followed a strategy that it learned by playing itself under our rulings",
}


def impact_in_words(impact: Impact, shared: bool) -> str:
    """It gives changes and no rates: each reading is measured on its own number of games, so theirs would disagree."""
    winner = "result" if impact["winner"] == "team" else "winner"
    games = f"{impact['games']:,} test games"
    if not (impact["arises"] or "exact" in impact):
        return f"This reading changed nothing in {games}."
    changed = f", and the {winner} in {share(impact['other_winner'])}" if impact["other_winner"] else ""
    said = [f"This reading changed something in {share(impact['arises'])} of {games}{changed}.", *_unended(impact)]
    said += [*_winning(impact, shared), *_checked(impact, shared)]
    if nearest_bound(turns := impact["turns"]) and (length := round(abs(turns["change"]), 1)):
        way = "longer" if turns["change"] > 0 else "shorter"
        said.append(f"A game is {length:g} turn{'s' * (length != 1)} {way} on average.")
    return " ".join(said)


def baseline_in_words(impact: Impact, shared: bool) -> str:
    """How often the game is won by our rulings, or an empty string where that is withheld."""
    if not (win := impact["win_rate"]):
        return ""
    rate = f"exactly {100 * win['adopted']:.1f}" if "exact" in impact else f"about {100 * win['adopted']:.0f}"
    is_a_share = shared and impact["winner"] != "team"
    wins = f"gets {rate} wins in 100 games" if is_a_share else f"wins {rate} games in 100"
    return f"{whose(impact).lower()} {wins}"


def whose(impact: Impact) -> str:
    if impact["winner"] != "team":
        return "The side that goes first" if "sides" in impact else "Whoever goes first"
    return "The team" if impact["players"] > 1 else "The player"


def side_in_words(side: str) -> str:
    return side.replace("seat-", "player ") if side.startswith("seat-") else f"team {side}"


def _by_side(impact: Impact) -> dict[str, Change]:
    """Partners have the same figures, so a team is given once."""
    sides = impact.get("sides") or {seat_name(seat): [seat] for seat in range(len(impact["seats"]))}
    return {side_in_words(name): impact["seats"][seats[0]] for name, seats in sides.items() if impact["seats"]}


def share(part: float) -> str:
    return f"{part:.0%}" if part >= 0.005 else "under 1%" if part else "none"


def seats_in_words(impact: Impact) -> str:
    """As in "player 1: +3, player 2: -3". Empty where all play together."""
    sides = _by_side(impact) if impact["winner"] != "team" else {}
    return ", ".join(f"{side}: {round(100 * each['change'], 1) + 0:+g}" for side, each in sides.items())


def _unended(impact: Impact) -> list[str]:
    if exact := impact.get("exact"):
        never = exact["never_ends"]
        if not (never["adopted"] or never["other"]):
            return []
        ours, other = share(never["adopted"]), share(never["other"])
        ways = f"{ours} either way" if ours == other else f"{other} this way, and {ours} by our ruling"
        return [f"Games that never end: {ways}. The rest is about games that end."]
    if not (unended := impact.get("unended")):
        return []
    stuck = f"{unended['other']:,} got stuck or did not end this way, and {unended['adopted']:,} by our ruling"
    return [f"Of those games, {stuck}. The rest is about games that ended both ways."]


def _winning(impact: Impact, shared: bool) -> list[str]:
    if not (win := impact["win_rate"]):
        few = "too few games ended, or " if "unended" in impact and "exact" not in impact else ""
        return [f"No change in winning is given, since {few}the result is nearly always the same either way."]
    rates = {whose(impact): win}
    # With two sides, one's gain is the other's loss.
    if impact["winner"] != "team" and (len(_by_side(impact)) > 2 or not nearest_bound(win)):
        rates |= {capital(side): each for side, each in _by_side(impact).items() if each != win}
    exact, is_a_share = "exact" in impact, shared and impact["winner"] != "team"
    clear = [_change(who, each, exact, is_a_share) for who, each in rates.items() if nearest_bound(each) >= 0.0005]
    if clear:
        return clear
    if exact:
        return ["The chance of winning changes by less than 1 game in 1,000."]
    most = max(max(each["high"], -each["low"]) for each in rates.values())
    return [f"The chance of winning did not clearly change (probably by {max(round(100 * most), 1)} in 100 at most)."]


def _checked(impact: Impact, shared: bool) -> list[str]:
    """What players who know each reading made of the change in winning."""
    if not (check := impact.get("check")):
        return []
    if check["verdict"] == "too-long":
        return ["Whether better play would undo this is unchecked: the games are too long to learn from in this audit."]
    if "win_rate" not in check:
        return ["Whether better play would undo this is unchecked: too few of the check's games ended."]
    win, is_best = check["win_rate"], check["policy"] == "best-play"
    how = "With the best play under each reading" if is_best else "With players who practised each reading"
    if nearest_bound(win) >= 0.0005:
        who = whose(impact) if check["seat"] is None else f"Player {check['seat'] + 1}"
        found = _change(who.lower(), win, win["low"] == win["high"], shared and impact["winner"] != "team")
    else:
        most = max(round(100 * max(win["high"], -win["low"])), 1)
        found = (
            "nothing changes." if win["low"] == win["high"] else f"no change is clear (probably {most} in 100 at most)."
        )
    return [f"{CHECKED[check['verdict']]} {how}, {found}"]


def _change(who: str, win: Change, exact: bool, is_a_share: bool) -> str:
    way = "more" if win["change"] > 0 else "fewer"
    if exact:
        size, detail = (
            f"exactly {abs(100 * win['change']):.1f}",
            f"{100 * win['other']:.1f} against {100 * win['adopted']:.1f}",
        )
    else:
        least, most = sorted(abs(round(100 * win[key])) for key in ("low", "high"))
        size, detail = f"about {max(abs(round(100 * win['change'])), 1)}", f"probably {least} to {most}"
    one = size == "about 1"
    wins = (
        f"gets {size} {way} win{'s' * (not one)} in 100 games"
        if is_a_share
        else f"wins {size} {way} game{'s' * (not one)} in 100"
    )
    return f"{who} {wins} ({detail})."

"""What happens where a pawn lands, however it got there: a visit, an Autograph, the Monorail or the win."""

from rulewright import Next, choose, confirm, resume, rule, win

from .park import ATTRACTIONS, BOOTHS, ENTRANCE, STATIONS, game
from .table import Family, Table
from .walking import may_join

ON_FOOT, BY_TRAIN, BY_EVENT = "on-foot", "by-train", "by-event"


def put(who: Family, space: str, how: str) -> None:
    who.at, who.on_foot = space, how == ON_FOOT


@game.ruling("entrance-station")
def station_at(space: str) -> str | None:
    """The Entrance is no part of the Main Street station."""
    return space if space in STATIONS else None


@game.ruling("entrance-station")
def would_win(who: Family, space: str) -> bool:
    return not who.hand and space == ENTRANCE


@game.phase(group="landing")
def land(table: Table, who: Family, how: str) -> Next:
    if would_win(who, who.at) and can_win(how):
        rule("race")
        with rule("win", who=who):
            return win(who)
    if who.at in ATTRACTIONS and (others := table.others_on(who.at, who)):
        rule("share-attraction", who=who, others=others)
    if who.at in STATIONS and (others := table.others_on(who.at, who)):
        rule("share-station", who=who, others=others)
    if who.needs(who.at) and can_visit(how):
        with rule("land-to-visit"):
            return visit(who)
    if character := table.character_on(who.at):
        with rule("meet-character", who=who, character=character):
            return collect_autograph(who, character, how)
    if station_at(who.at) == table.monorail and can_catch_monorail(how):
        with rule("catch-monorail", who=who):
            return ride_monorail(who)
    if how == BY_EVENT and who.at in ATTRACTIONS:
        rule("sent-without-card", who=who, at=who.at)
    with rule("turn-steps"):
        return resume()


@game.ruling("sent-home")
def can_win(how: str) -> bool:
    """Being sent to the Entrance wins too."""
    return True


@game.ruling("sent-to-my-attraction")
def can_visit(how: str) -> bool:
    """Being sent to an Attraction is a visit too."""
    return True


@game.ruling("monorail-by-train")
def can_catch_monorail(how: str) -> bool:
    """Coming by train, or being sent, catches it too."""
    return True


@game.phase(group="landing")
def visit(table: Table, who: Family) -> Next:
    with rule("lay-card", who=who, card=who.at, left=len(who.hand) - 1):
        who.visited.add(who.hand.remove(who.at))
        return resume()


@game.phase(group="landing")
def collect_autograph(table: Table, who: Family, character: str, how: str) -> Next:
    taken = take_autograph(table, who, character, how)
    return character_moves_on(table, who, character, how, taken)


@game.ruling("sent-to-character")
def take_autograph(table: Table, who: Family, character: str, how: str) -> bool:
    """Whether the card changes hands."""
    holder = table.holder(character)
    if holder is None:
        with rule("take-autograph", who=who, character=character):
            who.autographs.add(table.autographs.remove(character))
        return True
    if holder == who:
        return False
    if not confirm(who, "steal", facts={"character": character, "holder": holder}):
        return False
    with rule("steal-autograph", who=who, character=character, holder=holder):
        who.autographs.add(holder.autographs.remove(character))
    return True


@game.ruling("character-stays")
def character_moves_on(table: Table, who: Family, character: str, how: str, taken: bool) -> Next:
    """He moves whether or not his card was taken."""
    if how == BY_EVENT:
        rule("sent-for-autograph", who=table.current, character=character)
    mover = table.current if how == BY_EVENT else who
    if any(is_open_booth(table, booth) for booth in BOOTHS):
        booth = choose(mover, "booth", BOOTHS, facts={"character": character}, only={
            "move-character": lambda booth: is_open_booth(table, booth),
        })  # fmt: skip
        with rule("move-character", character=character, to=booth):
            table.characters[character] = booth
        for player in table.others_on(booth, who):
            character_comes_to(table, player, character)
    with rule("turn-steps"):
        return resume()


@game.ruling("open-booth")
def is_open_booth(table: Table, booth: str) -> bool:
    return not table.character_on(booth) and all(player.at != booth for player in table.players)


@game.ruling("open-booth")
def character_comes_to(table: Table, player: Family, character: str) -> None:
    """Nothing: only a player who lands on him gets his card."""


@game.phase(group="monorail")
def ride_monorail(table: Table, who: Family) -> Next:
    room = {"share-attraction": lambda to: may_join(table, who, to)}
    if to := choose(who, "ride", monorail_stops(who), only=room, optional=True):
        with rule("ride-monorail", who=who, to=to):
            put(who, to, BY_TRAIN)
            return land(who, BY_TRAIN).then(send_monorail_on(who))
    return no_ride(who)


@game.ruling("no-ride")
def monorail_stops(who: Family) -> list[str]:
    return list(who.hand) if who.hand else []


@game.ruling("no-ride")
def no_ride(who: Family) -> Next:
    """The Monorail stays where it is."""
    with rule("turn-steps"):
        return resume()


@game.phase(group="monorail")
def send_monorail_on(table: Table, who: Family) -> Next:
    to = choose(who, "monorail", STATIONS, only={"send-monorail-on": lambda to: to != table.monorail})
    with rule("send-monorail-on", who=who, to=to):
        table.monorail = to
        return monorail_pulls_in(table)


@game.phase(group="monorail")
def monorail_moves(table: Table, roller: Family) -> Next:
    to = next_station(table, roller)
    with rule("six-moves-monorail", to=to):
        table.monorail = to
        return monorail_pulls_in(table)


@game.ruling("monorail-where")
def next_station(table: Table, roller: Family) -> str:
    return choose(roller, "monorail", STATIONS, only={"six-moves-monorail": lambda to: to != table.monorail})


def monorail_pulls_in(table: Table) -> Next:
    return nobody_boards([each for each in table.players if each.hand and station_at(each.at) == table.monorail])


@game.ruling("monorail-comes-to-me")
def nobody_boards(waiting: list[Family]) -> Next:
    """Players who already stand at its station have not landed there, so they do not ride."""
    return resume()

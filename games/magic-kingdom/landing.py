"""What happens where a pawn lands, however it got there: a visit, an Autograph, the Monorail or the win."""

from rulewright import Next, choose, confirm, offer, reading, resume, rule, win

from .park import ATTRACTIONS, BOOTHS, CIRCUIT, ENTRANCE, MAIN_STREET_STATION, STATIONS, game
from .table import Family, Table
from .walking import may_join

ON_FOOT, BY_TRAIN, BY_EVENT = "on-foot", "by-train", "by-event"


def put(who: Family, space: str, how: str) -> None:
    who.at, who.on_foot = space, how == ON_FOOT


def station_at(space: str) -> str | None:
    if space == ENTRANCE and reading("entrance-station", "one-place"):
        return MAIN_STREET_STATION
    return space if space in STATIONS else None


def would_win(who: Family, space: str) -> bool:
    if who.hand:
        return False
    return space == ENTRANCE or (space == MAIN_STREET_STATION and reading("entrance-station", "one-place"))


@game.phase(group="landing")
def land(table: Table, who: Family, how: str) -> Next:
    if would_win(who, who.at) and not (how == BY_EVENT and reading("sent-home", "walk-in")):
        rule("race")
        with rule("win", who=who):
            return win(who)
    if who.at in ATTRACTIONS and (others := table.others_on(who.at, who)):
        rule("share-attraction", who=who, others=others)
    if who.at in STATIONS and (others := table.others_on(who.at, who)):
        rule("share-station", who=who, others=others)
    if who.needs(who.at) and (how != BY_EVENT or reading("sent-to-my-attraction", "visited")):
        with rule("land-to-visit"):
            return visit(who)
    if character := table.character_on(who.at):
        with rule("meet-character", who=who, character=character):
            return collect_autograph(who, character, how)
    if station_at(who.at) == table.monorail and (how == ON_FOOT or reading("monorail-by-train", "any-arrival")):
        with rule("catch-monorail", who=who):
            return ride_monorail(who)
    if how == BY_EVENT and who.at in ATTRACTIONS:
        rule("sent-without-card", who=who, at=who.at)
    with rule("turn-steps"):
        return resume()


@game.phase(group="landing")
def visit(table: Table, who: Family) -> Next:
    with rule("lay-card", who=who, card=who.at, left=len(who.hand) - 1):
        who.visited.add(who.hand.remove(who.at))
        return resume()


@game.phase(group="landing")
def collect_autograph(table: Table, who: Family, character: str, how: str) -> Next:
    if not take_autograph(table, who, character, how) and reading("character-stays", "only-with-card"):
        with rule("turn-steps"):
            return resume()
    if how == BY_EVENT:
        rule("sent-for-autograph", who=table.current, character=character)
    mover = table.current if how == BY_EVENT else who

    def is_open(booth: str) -> bool:
        if table.character_on(booth):
            return False
        return all(player.at != booth for player in table.players) or not reading("open-booth", "empty")

    if any(map(is_open, BOOTHS)):
        booth = choose(mover, "booth", BOOTHS, only={"move-character": is_open}, facts={"character": character})
        with rule("move-character", character=character, to=booth):
            table.characters[character] = booth
        for standing in table.others_on(booth, who):
            if reading("open-booth", "player-collects"):
                take_autograph(table, standing, character, ON_FOOT)
    with rule("turn-steps"):
        return resume()


def take_autograph(table: Table, who: Family, character: str, how: str) -> bool:
    """Whether the card changes hands."""
    holder = table.holder(character)
    if holder is None:
        with rule("take-autograph", who=who, character=character):
            who.autographs.add(table.autographs.remove(character))
        return True
    if holder == who or (how == BY_EVENT and reading("sent-to-character", "board-only")):
        return False
    if not confirm(who, "steal", facts={"character": character, "holder": holder}):
        return False
    with rule("steal-autograph", who=who, character=character, holder=holder):
        who.autographs.add(holder.autographs.remove(character))
    return True


@game.phase(group="monorail")
def ride_monorail(table: Table, who: Family) -> Next:
    stops = list(who.hand) if who.hand else [ENTRANCE] if reading("no-ride", "ride-home") else []
    room = {"share-attraction": lambda to: may_join(table, who, to)}
    if to := choose(who, "ride", stops, only=room, optional=True):
        with rule("ride-monorail", who=who, to=to):
            put(who, to, BY_TRAIN)
            return land(who, BY_TRAIN).then(send_monorail_on(who))
    if reading("no-ride", "still-moves"):
        with rule("turn-steps"):
            return send_monorail_on(who)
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
    if reading("monorail-where", "circuit"):
        to = CIRCUIT[(CIRCUIT.index(table.monorail) + 1) % len(CIRCUIT)]
    else:
        to = choose(roller, "monorail", STATIONS, only={"six-moves-monorail": lambda to: to != table.monorail})
    with rule("six-moves-monorail", to=to):
        table.monorail = to
        return monorail_pulls_in(table)


def monorail_pulls_in(table: Table) -> Next:
    waiting = [player for player in table.players if player.hand and station_at(player.at) == table.monorail]
    if waiting and reading("monorail-comes-to-me", "at-once") and (rider := offer("hop-on", waiting)):
        with rule("catch-monorail", who=rider):
            return ride_monorail(rider)
    return resume()

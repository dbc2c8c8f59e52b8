"""What lies on the table during a game, and what must be true of it."""

from rulewright import Bag, Flag, Map, Maybe, Player, State, Symbol

from .park import BOOTHS, ENTRANCE, GAMEPATH, SPACES, STATIONS, game
from .pieces import CARDS, CHARACTER_STARTS, CHARACTERS, COLOUR, COPIES, EVENTS, PASSES, PILES


class Family(Player):
    at = Symbol(SPACES, start=ENTRANCE)
    on_foot = Flag(start=True)  # Whether the pawn walked to where it stands.
    delayed = Flag()  # Whether an Event has cost the player their next turn.
    hand = Bag(CARDS, capacity=len(PILES), private=True)
    visited = Bag(CARDS, capacity=len(PILES))
    passes = Bag(PASSES, capacity=sum(COPIES[card] for card in PASSES))
    autographs = Bag(CHARACTERS, capacity=len(CHARACTERS))

    def needs(self, space: str) -> bool:
        return space in COLOUR and space in self.hand


@game.table
class Table(State[Family]):
    monorail = Symbol(STATIONS)
    characters = Map(CHARACTERS, lambda character: Symbol(BOOTHS, start=CHARACTER_STARTS[character]))
    autographs = Bag(dict.fromkeys(CHARACTERS, 1))
    piles = Map(PILES, lambda colour: Bag(dict.fromkeys(PILES[colour], 1), hidden=True))
    out_of_play = Bag(CARDS, capacity=len(CARDS), hidden=True)
    deck = Bag(COPIES, hidden=True)
    event = Maybe(EVENTS)  # The card that is being carried out.
    discards = Bag(list(EVENTS), capacity=sum(COPIES.values()))

    def others_on(self, space: str, who: Family) -> list[Family]:
        return [other for other in self.others(who) if other.at == space]

    def character_on(self, space: str) -> str | None:
        return next((character for character, booth in self.characters.items() if booth == space), None)

    def holder(self, character: str) -> Family | None:
        return next((player for player in self.players if character in player.autographs), None)


@game.invariant(each=CARDS)
def no_attraction_card_is_lost(table: Table, card: str) -> bool:
    held = [bag for player in table.players for bag in (player.hand, player.visited)]
    return sum(bag.count(card) for bag in (table.piles[COLOUR[card]], table.out_of_play, *held)) == 1


@game.invariant(each=EVENTS)
def no_event_card_is_lost(table: Table, card: str) -> bool:
    kept = sum(player.passes.count(card) for player in table.players) if card in PASSES else 0
    return table.deck.count(card) + table.discards.count(card) + kept + (table.event == card) == COPIES[card]


@game.invariant(each=CHARACTERS)
def there_is_one_autograph(table: Table, character: str) -> bool:
    return table.autographs.count(character) + sum(each.autographs.count(character) for each in table.players) == 1


@game.invariant()
def the_gamepath_is_never_shared(table: Table) -> bool:
    standing = [player.at for player in table.players if player.at in GAMEPATH]
    return len(set(standing)) == len(standing)


@game.invariant()
def each_character_has_his_own_booth(table: Table) -> bool:
    return len(set(table.characters.values())) == len(CHARACTERS)

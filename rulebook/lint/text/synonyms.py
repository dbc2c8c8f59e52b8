"""Everyday words that writers swap without noticing. Each line is one meaning."""

from rulewright.rulebook.grouping import index_by

_MEANINGS = """
    coin gold money cash credit dollar ducat florin doubloon silver crown penny buck currency shilling
    gem jewel crystal gemstone
    point vp prestige fame glory renown reputation honour honor
    health life hp hitpoint vitality heart
    energy power mana stamina charge
    damage wound injury hit
    wood lumber timber log
    stone rock
    wheat grain corn
    food ration provision
    fuel gas petrol
    goods cargo freight merchandise ware
    crate box chest
    treasure loot booty plunder
    ship boat vessel
    car vehicle racer
    cart wagon
    rocket spaceship spacecraft
    worker labourer laborer helper assistant servant villager
    hero adventurer character champion explorer
    soldier troop warrior unit army
    monster creature beast enemy foe
    thief robber bandit burglar
    guard sentry watchman
    ghost spirit phantom spectre specter
    customer client guest patron visitor
    pawn meeple figure figurine mover miniature standee
    token marker counter chip
    house home cottage hut cabin
    town city village settlement
    castle fortress fort keep stronghold citadel
    harbour harbor port dock wharf quay pier marina
    market marketplace shop store bazaar
    display offer row lineup tableau market
    warehouse storehouse depot storage storeroom
    inn tavern pub
    camp campsite base
    forest wood woodland
    swamp marsh bog
    cave cavern grotto
    river stream
    island isle
    lake pond
    mountain peak summit
    field meadow pasture
    road path trail route
    region territory area zone district province
    room chamber
    jail prison dungeon
    temple shrine
    supply bank reserve pool stock treasury stockpile
    discard trash waste graveyard scrap junk
    bag pouch sack
    backpack rucksack satchel knapsack pack
    quest mission task objective contract order goal job
    event incident
    potion elixir brew
    lantern lamp torch
    storm tempest
    battle combat fight
    leader captain chief skipper boss
    start starting first lead
    alarm alert
    feather plume
    biscuit cookie
    sweet candy
    oil fuel
    suspicion heat
    clue hint evidence
    herb plant flower
    fish catch
    ore mineral metal iron
    luck fortune fate chance
    favour favor influence
    score scoring point victory
"""
_LINES = index_by(map(str.split, _MEANINGS.splitlines()), lambda words: words)


def synonyms(lemma: str) -> list[str]:
    return sorted({word for line in _LINES.get(lemma, ()) for word in line} - {lemma})

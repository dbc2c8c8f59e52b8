// The filler words and synonyms of the rule search, for any game. A game's own words belong in its help.yaml.
"use strict";

/** Words that say nothing about which rule is wanted. */
const FILLER_WORDS = `be do i me mine we us you he him she her it its they them this that these those there here to
  of in on at by for from with as and or but so if then than what which how happen can could may might should would
  will shall please just really actually still also any some im ive rule mean supposed okay ok about exactly ever even
  oh um`;

/** Words that count for less. */
const WEAK_WORDS = `not have get go when where who why up down out off over onto into one all now
  many much need must allow let put make work while too yet like want try right else use
  after once more only way game time other each someone thing something anything everything stuff already just little`;

/** On each line, words and phrases that can stand for one another. */
const SYNONYMS = `
win, victory, winner, beat the game, beat, goal, objective, object, aim, point of the game, succeed
lose, defeat, game over, fail, beaten
game over, game end, end of the game, end the game, finish the game
finish, complete, end, all done
start, begin, beginning, initial, opening, outset
set up, setup, prepare, assemble, build, put together, lay out
go first, first player, start player, first turn, who start, who begin, play first
next player, whose turn, turn order, order of play, go next, who is next, clockwise, which way round
two player, two people, two of us, both of us, three of us, several player, more than one player, both player
another turn, extra turn, go again, second turn, roll again, another roll, reroll, bonus turn, second go
again, twice, second time, repeat, once more, more than once, two times
skip, pass up, give up, forgo, forfeit, do nothing, decline, waive
tie, same number, equal, same roll, level
player, person, friend, teammate, partner, somebody, someone, anybody, anyone
another player, other player, someone else, somebody else, opponent, rival, other person, friend, teammate, each other
another player, friend, brother, sister, mum, mom, dad, son, daughter, wife, husband
child, kid, toddler, little one
everybody, everyone, each player, every player, all player, all of us, whole team
someone else's, not mine, another player's
yourself, myself, self, own
team, together, cooperative, co op, coop, same side
how many player, number of player, play with two, play with three, play with four, play with five
how many player, two people play, three people play, four people play, five people play, player count, how many people, how many can play, solo
age, how old, year old, young
figure, pawn, piece, meeple, mover, standee, miniature, guy
token, chip, counter, marker, disc
space, spot, square, stone, place, slot
track, row, line
pile, deck, stack, draw pile
supply, pool, bank, reserve, stock
board, map
mat, player board, tray, inventory
contents, component, in the box, what come
move, walk, travel, step, advance, movement
land, stop, end on, finish on, arrive, reach, end up, get to
stay, stay put, remain, stand still, not move, zero, wait, sit
through, past, cross, pass, jump, hop, across, jump over, go over, go by, walk by, pass by
backward, go back, reverse, turn around, double back, backtrack, retrace, back and forth, u turn
direction, which way, either way
block, in the way, in the path, obstacle, barred
share, same space, same spot, same square, occupied, already there, on top of, crowded
adjacent, beside, next to
near, nearest, closest, close
far, distance, how many space, how many step
fewer, less, up to, stop early, stop short, shorter, not all, use all, whole roll, whole number, full roll, full number, all the way, full amount
exact, exact number, exact count, exact roll, precise, overshoot, overshot, too high, too far
leftover, left over, spare, unused, remaining, extra, rest, still out, still there, left
roll, throw, die
spin again, respin, spin twice
spin, spinner, wheel, arrow, dial
take, get, gain, collect, grab, pick up, receive, earn, obtain, fetch
draw, pick up, get card, take card, more card
give, share, hand over, hand out, pass to, donate, gift, lend
trade, swap, exchange, switch, convert
steal, take from, rob, snatch, nick, pinch
carry, hold, keep, save, hang on to, hold on to
item, thing, stuff, object
need, want, require, ask for
discard, throw away, throw out, get rid of, dump, toss, ditch, bin, trash, drop
remove, get rid of, clear, eliminate, take away, deal with, solve, fix
return, put back, give back, go back, come back
spend, pay, use, cost, price, buy, fee, afford
place, put, lay, put down, play, add
drop off, deliver, unload, bring, hand in
choose, pick, select, decide, name
shuffle, reshuffle, mix
reveal, turn over, flip, face up, turn up, show
see card, look at card, show card, secret
secret, hidden, face down, private, hide, peek
see, look, notice, watch, catch, spotted
face, in front of, look at, stare
empty, run out, out of, none left, not left, not more, nothing left, all gone, used up, exhausted, not enough, nothing
full, not room, not space, out of room, fill, fill up, not free
limit, maximum, max, at most, cap, too many, how many, more than
minimum, at least, fewest
free, open, available, vacant, unoccupied
free, for nothing, without paying, not cost
wild, joker, wildcard, rainbow, any colour
match, same, alike, identical, fit, duplicate
type, kind, suit, sort
symbol, icon, picture
value, number, strength, level
raise, boost, increase, add, bump, higher, stronger, bigger
lowest, smallest, low
highest, biggest, largest, high
power, ability, special, skill
use, activate, trigger, perform, play, carry out
cancel, stop, block, prevent, counter, undo, negate, protect, defend, avoid
must, have to, required, forced, mandatory, compulsory, need to, got to
optional, need not, not have to, choose not, refuse, ignore
immediately, right after, same turn, at once, straight away, right away, instantly
later, afterwards, after
order, sequence, which first
penalty, effect, punishment, attack, consequence
difficulty, normal, level, mode, easy, easier, hard, harder, beginner
talk, discuss, tell, communicate, confer, table talk
send, teleport, sent to
home, back to start, finish line
last, final
all, every, each
show, say, display
not need, unneeded, useless, already have, wrong
lose, forfeit, give up
bonus, reward
go down, come down, descend, get down
go up, climb, get up, ascend
rescue, free, get back, retrieve, recover, save, get out
different, other, another, new
condition, requirement, require, prerequisite
`;

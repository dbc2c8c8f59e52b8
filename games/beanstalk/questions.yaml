# Each severity, likelihood and in-the-box is model-labelled, from the published rulebook. `says` is in our own words.
format: 1
questions:
  same-colour:
    ask: The Giant already stands at an edge of the colour that I spun. Does he move, and does he see anybody?
    kind: ambiguity
    severity: high
    rules: [spin-giant, giant-sees]
    where: On Your Turn, step 1 (Giant result)
    says: The Giant is sent to the nearest edge in the colour spun. The book does not say whether the edge he already stands on counts, so he might stay or walk on.
    readings:
      other-edge: He goes to the nearest other edge of that colour.
      looks-again: He stays, and looks again at the space that he faces.
      sees-nobody: He stays, and sees nobody, since he has not moved.
    likelihood: {other-edge: likely, looks-again: likely, sees-nobody: likely}
    adopted: other-edge
    why: The rulebook stresses that he always moves.
    wording: If the Giant already stands at an edge of the colour spun, move him to the nearest other edge of that colour and check the space he then faces.

  seen-in-passing:
    ask: Does the Giant see the figures that he walks past?
    kind: ambiguity
    severity: low
    rules: [giant-sees]
    where: The Giant, first sentence
    says: The Giant spots characters when he moves to face their space. That sentence alone could cover spaces he passes, but the turn steps check just one space, after he arrives.
    readings:
      where-he-stops: He sees only the space where he stops.
      all-the-way: He sees every space on his way (clockwise, if both ways are as short), and still locks one item.
    likelihood: {where-he-stops: likely, all-the-way: stretch}
    adopted: where-he-stops
    why: The rulebook speaks of one space in front of him, after the move.
    wording: The Giant sees only the space that he faces when he has stopped.

  lock-empty-pile:
    ask: The Giant must lock up a Food, but that pile is empty. What happens?
    kind: gap
    severity: medium
    rules: [spin-plate, giant-locks-food]
    where: On Your Turn, step 1 (plate result); The Giant
    says: The Giant takes his Food from one particular pile. Nothing covers that pile being empty, though most tables would simply skip it.
    readings:
      nothing: Nothing is locked up. After a plate you still spin again.
      another-pile: He takes from another pile, which the player whose turn it is picks.
      lose: The players lose.
    likelihood: {nothing: likely, another-pile: likely, lose: house-rule}
    adopted: nothing
    why: It adds least to the rules, and a full Lock Box is the only loss that they name.
    wording: If the pile that the Giant must take from is empty, he locks up nothing.

  zero-move:
    ask: I stay where I am. Have I stopped there, so that I take another token or open the Lock Box?
    kind: ambiguity
    severity: high
    rules: [stay-put, take-food, take-key, unlock]
    where: On Your Turn, steps 2 and 3
    says: You are allowed to stay put, and you collect a token by stopping on its space. The book never says whether staying put is stopping, and so earns another token.
    readings:
      counts: Yes. Wherever my move ends counts.
      must-arrive: No. I must have arrived on this turn.
    likelihood: {counts: likely, must-arrive: likely}
    adopted: counts
    why: Not moving is offered as a way to move, and taking comes after every move.
    wording: Staying on a space counts as stopping there.

  harp-alone:
    ask: I slide down with the Harp and no Food. Is she home?
    kind: ambiguity
    severity: low
    rules: [deliver-harp, drop-off]
    where: Happy Valley, last paragraph
    says: The Harp is handed in at the moment you unload Food. Arriving with only the Harp is not spelled out, but bringing her home is the stated goal.
    readings:
      delivered: Yes. Every slide is a drop-off.
      needs-food: No. She stays on my mat until I bring Food too.
    likelihood: {delivered: likely, needs-food: stretch}
    adopted: delivered
    why: Otherwise a team that has fed every house must fetch Food that nobody needs.
    wording: Whenever you slide down with the Harp, stand her beside the castle, with or without Food.

  what-matches:
    ask: Does a house's spot match a Food by its picture or by its shape?
    kind: terminology
    severity: low
    rules: [matching-spot, feed-house]
    where: Happy Valley, second paragraph
    says: Food goes on a spot that matches it. The words do not say whether by shape or by picture; the printed spots would show that.
    in-the-box: true
    readings:
      picture: By the picture on its hidden side. Only piles match by shape.
      shape: By its shape, as piles do.
    likelihood: {picture: likely, shape: likely}
    adopted: picture
    why: If shape were enough, there would be no point in hiding a side and turning it over.
    wording: Put each Food on a spot that shows the same picture.

  stranded-food:
    ask: A house still needs a Food, but every copy of it lies on other spots, some of them Wild. Can we move one?
    kind: gap
    severity: low
    rules: [wild-spot, win]
    where: Happy Valley, second paragraph
    says: Wild spots take any Food, and no rule moves Food once it is down. Whether that can leave a house impossible to feed depends on the real tokens and spots.
    in-the-box: true
    readings:
      fixed: No. Food that is placed stays, and we play on though we cannot win.
      movable: Yes. One copy moves from a Wild spot to the spot that needs it.
      lost: No, and the game is lost there and then.
    likelihood: {fixed: likely, movable: house-rule, lost: stretch}
    adopted: fixed
    why: >-
      Nothing in the rulebook moves Food once it is placed. With our stand-ins it can happen, and the game is
      beyond winning even before the last copy is placed. The real token counts may rule it out.
    wording: Food stays where it is placed, so take care not to use up on Wild spots what a house needs.

  courage-and-plates:
    ask: Can Courage stop the lock-up for a plate, and do I then spin again?
    kind: ambiguity
    severity: low
    rules: [spend-courage, spin-plate, spin-again]
    where: Help From Your Friends, second paragraph
    says: Courage can block the Giant any time he would lock something away, and a plate is described as him doing just that. Nothing cancels the extra spin.
    readings:
      stops-lock: Yes, and I still spin again.
      sightings-only: No. Courage works only when the Giant sees somebody.
      stops-both: Yes, and I do not spin again, so my turn is over.
    likelihood: {stops-lock: likely, sightings-only: stretch, stops-both: house-rule}
    adopted: stops-lock
    why: Courage works whenever the Giant is about to lock something up, and a plate is described in just that way.
    wording: Courage can stop a plate too. Spin again all the same.

  spinner-faces:
    ask: What is on the spinner, and which results say how far I move?
    kind: missing-data
    severity: low
    rules: [spin-number]
    where: On Your Turn, steps 1 and 2
    says: You move as far as the spinner says, but the text does not list which results carry numbers. The spinner itself shows this.
    in-the-box: true
    readings:
      not-plates: Each Giant and Sneak result has a number, and plates have none.
      last-spin: Plates have numbers too, but only the last spin counts.
    likelihood: {not-plates: likely, last-spin: stretch}
    adopted: not-plates
    why: A plate is always followed by another spin, so the two play alike. Our spinner is a stand-in.
    wording: Show the spinner, and say that the number on a Giant or Sneak result is your move.

  table-map:
    ask: How do the table's spaces join, and which coloured edge faces which space?
    kind: missing-data
    severity: low
    rules: [move-up-to, spin-giant]
    where: Game Board Set Up; On Your Turn, step 2
    says: The text mentions table spaces and coloured edges without describing how they are laid out. The board shows this.
    in-the-box: true
    readings:
      ring: They make a ring round the turkey, and one edge faces each.
      grid: They make a grid, with inner spaces that the Giant never faces.
    likelihood: {ring: likely, grid: likely}
    adopted: ring
    why: It is the simplest map that fits the text. Ours is a stand-in, and the scope named grid plays the other.
    wording: Show the table from above, with each edge and the space that it faces.

  token-counts:
    ask: How many Foods and Keys are there, and what does each house ask for?
    kind: missing-data
    severity: low
    rules: [food-piles, key-pile, feed-house]
    where: Set Up (Food and Key tokens)
    says: Our text has no count of the tokens and no list of what each house wants. The pieces and the board show both.
    in-the-box: true
    readings:
      several-pictures: Each shape has several pictures, with more tokens than the houses need and a few Wild spots.
      one-picture: Each shape is one kind of Food.
    likelihood: {several-pictures: likely, one-picture: stretch}
    adopted: several-pictures
    why: >-
      Tokens are mixed and turned over, which suggests that a pile holds more than one kind. Ours are stand-ins,
      and the scope named one-picture plays the other reading.
    wording: Add a list of contents, with the count of each Food and of the Keys.

  nearest-edge-tie:
    ask: Two edges of the colour that I spun are equally near the Giant. Which does he go to?
    kind: gap
    severity: low
    rules: [spin-giant]
    where: On Your Turn, step 1 (Giant result)
    says: The Giant goes to the nearest edge in the colour spun, with no rule for a tie. The board's colours would show whether a tie can happen at all.
    in-the-box: true
    readings:
      spinner-picks: Count edges round the table, and whoever spun picks between the tied ones.
      clockwise: Count edges round the table, and a tie goes clockwise.
    likelihood: {spinner-picks: likely, clockwise: stretch}
    adopted: spinner-picks
    why: The rulebook names no direction. The printed board may never give a tie, but our stand-in does.
    wording: If two edges are equally near, you choose.

  may-lock:
    ask: In one place the Giant "may" lock something up. Is that up to us?
    kind: ambiguity
    severity: low
    rules: [giant-sees, giant-locks-harp, giant-locks-food]
    where: On Your Turn, step 1 (Giant result); The Giant
    says: The turn steps say the Giant may take something, and point to his own section. That section gives fixed conditions and no choice.
    readings:
      must: No. He does so whenever he can.
      may-decline: Yes. The players can let him off.
    likelihood: {must: likely, may-decline: stretch}
    adopted: must
    why: The section on the Giant gives no choice, and nobody would ever agree to it.
    wording: If the Giant sees anybody, he must lock up an item whenever the rules under The Giant call for one.

  take-empty-pile:
    ask: I stop on a Food or Key space whose pile is empty. What do I get?
    kind: gap
    severity: low
    rules: [take-food, take-key]
    where: On Your Turn, step 3
    says: Each space gives a token from its own pile. An empty pile is not mentioned, and nothing offers a different one.
    readings:
      nothing: Nothing.
      another-pile: A token from a Food pile of my choice.
    likelihood: {nothing: likely, another-pile: house-rule}
    adopted: nothing
    why: Each space names one pile.
    wording: If that pile is empty, you take nothing.

  stay-before-giant:
    ask: The Giant has come to face my space, and I did not spin Sneak. May I stay where I am?
    kind: contradiction
    severity: medium
    rules: [stay-put, not-before-giant]
    where: On Your Turn, step 2, second paragraph
    says: One sentence forbids ending where the Giant faces you without a Sneak, and the next lets you stay put. It is unclear which wins when he is already facing you.
    readings:
      must-move: No. Staying is stopping in front of him, so I must move.
      allowed: Yes. Not moving is always allowed.
    likelihood: {must-move: likely, allowed: likely}
    adopted: must-move
    why: The narrower rule wins over the general one, and it fits with staying counting as a stop.
    wording: If the Giant faces your space, you must move away, unless you spun Sneak.

  leaf-slide:
    ask: I end my move on the leaf. Must I slide down, or may I wait there?
    kind: ambiguity
    severity: low
    rules: [slide-down, climb]
    where: On Your Turn, step 2, first and third paragraphs
    says: Ending on the leaf is how you slide home, and the leaf is also your first step up. The book does not say whether a slide is automatic, your choice, or only for the way back.
    readings:
      not-when-climbing: I must slide, unless I have just climbed up from the valley.
      my-choice: I may wait. Sliding is always a choice.
      always: I must slide, even if I have just climbed up.
    likelihood: {not-when-climbing: likely, my-choice: stretch, always: stretch}
    adopted: not-when-climbing
    why: The rulebook brings sliding up only as the way back.
    wording: If you end your move on the leaf coming back from the castle, you must slide down; if you have just climbed up, you stay there.

  must-take:
    ask: Must I take a token when I stop on its space?
    kind: ambiguity
    severity: low
    rules: [take-food, take-key]
    where: On Your Turn, step 3
    says: The book tells you to take a token where you stop, unless you have no room. It offers no option to refuse.
    readings:
      must: Yes, if I have room.
      optional: No. I can keep the spot free.
    likelihood: {must: likely, optional: stretch}
    adopted: must
    why: Taking is given as an order, where opening the Lock Box is given as a choice.
    wording: If you have room, you must take the token.

  key-as-item:
    ask: Is a Key one of my three items? Elsewhere "item" means only Food and the Harp.
    kind: terminology
    severity: low
    rules: [three-items, take-key]
    where: On Your Turn, step 3
    says: You can carry three items, with one Key at most. Keys use a spot on your mat just as Food does, so they count.
    readings:
      counts: Yes, though the Giant never locks one up.
      extra: No. I can carry three items and a Key as well.
    likelihood: {counts: likely, extra: stretch}
    adopted: counts
    why: A Key goes on a free spot of the mat, as Food does.
    wording: Your mat holds three things in all, counting Food, the Harp and a Key.

  wild-first:
    ask: May I put a Food on a Wild spot while its own spot is free, say to finish a house?
    kind: ambiguity
    severity: low
    rules: [wild-spot, matching-spot]
    where: Happy Valley, second paragraph
    says: The book tells you to put Food where it matches, and adds that Wild spots take anything. It does not say whether you can pick a Wild spot while a matching one is free.
    readings:
      free-choice: Yes. I pick the spot, and the order of my Foods.
      matching-first: No. A matching spot comes first.
    likelihood: {free-choice: likely, matching-first: stretch}
    adopted: free-choice
    why: Any Food is said to go on a Wild spot, with no condition.
    wording: You may use a Wild spot even when a matching spot is free.

  who-must-be-home:
    ask: The houses are fed and the Harp is home. Which characters must be back for us to win?
    kind: ambiguity
    severity: low
    rules: [win]
    where: Winning the Game, second paragraph
    says: The characters have to be back home for the win. Only the ones that players picked are ever put on the board.
    readings:
      those-playing: Every character in play. Until then the Giant can still win.
      all-four: All four of them, so that a smaller team can never win.
    likelihood: {those-playing: likely, all-four: stretch}
    adopted: those-playing
    why: Only the chosen characters' figures are ever put on the board.
    wording: You win when every player's figure is back in Happy Valley too.

  harp-saved:
    ask: Courage saves the Harp while I stand on a Food space. Does the Giant lock up a Food instead?
    kind: gap
    severity: low
    rules: [spend-courage, giant-locks-harp, giant-locks-food]
    where: The Giant; Help From Your Friends
    says: The Giant goes for Food only if he sees no Harp, and Courage stops him. Nothing gives him a second try.
    readings:
      all-stopped: No. He is stopped altogether.
      food-instead: Yes, unless a second Courage stops that too.
    likelihood: {all-stopped: likely, food-instead: stretch}
    adopted: all-stopped
    why: He goes for Food only when he sees no Harp, and he did see her.
    wording: When Courage stops the Giant, he locks up nothing for that spin.

  who-earns-courage:
    ask: Several of us brought a house its Food. Who takes the Courage?
    kind: ambiguity
    severity: low
    rules: [earn-courage]
    where: Help From Your Friends, second paragraph
    says: You earn Courage for filling a house's three spots. It does not spell out that finishing what others began is enough, though that is the natural sense.
    readings:
      last-spot: Whoever fills the last spot.
      all-three: Nobody. One player must fill all three spots, after one slide.
    likelihood: {last-spot: likely, all-three: stretch}
    adopted: last-spot
    why: Food is drawn blind, so one player would hardly ever carry just what one house needs.
    wording: When you fill the last spot of a house, take its Courage token.

  what-is-the-turkey:
    ask: What is the turkey? Setting up never mentions it.
    kind: dangling-reference
    severity: low
    rules: [turkey-blocks]
    where: On Your Turn, step 2, second paragraph
    says: A turkey blocks movement, but set-up never mentions it. A look at the table board would show what it is.
    in-the-box: true
    readings:
      printed: A part of the printed table that nobody can enter.
      piece: A piece of its own, which blocks one space.
    likelihood: {printed: likely, piece: stretch}
    adopted: printed
    why: No step puts it anywhere or moves it, so either way it is one fixed space that is shut.
    wording: The turkey is a fixed part of the table, and no character may enter or cross it.

  step-back:
    ask: May I step off a space and back onto it in one move?
    kind: gap
    severity: low
    rules: [move-up-to, stay-put]
    where: On Your Turn, step 2
    says: The book limits how far you go and sets no rule about direction. Stepping away and back is neither mentioned nor banned.
    readings:
      allowed: Yes. Nothing forbids turning back.
      forbidden: No. A move enters no space twice.
    likelihood: {allowed: likely, forbidden: stretch}
    adopted: forbidden
    why: It matters only if staying put is not a stop, and then it would be a mere way round that rule.
    wording: You may move in any direction, but never back to a space that you have left on this move.

  slide-cost:
    ask: Does sliding cost a step, and can I use the steps that I have left to climb again?
    kind: ambiguity
    severity: low
    rules: [slide-down]
    where: On Your Turn, step 2, third paragraph
    says: You slide home by stopping at the leaf. No extra cost is named, and stopping ends a move.
    readings:
      free-and-ends: It is free, and it ends my move.
      one-step: It costs a step, as climbing does. With none left I wait on the leaf.
      free-and-go-on: It is free, and after dropping off I can use the rest of my number.
    likelihood: {free-and-ends: likely, one-step: stretch, free-and-go-on: stretch}
    adopted: free-and-ends
    why: You slide by stopping on the leaf, and a stop ends a move.
    wording: Sliding costs nothing and ends your move.

  trading:
    ask: Can I hand an item to a friend on my space, or throw one away?
    kind: gap
    severity: low
    rules: [share-space, three-items]
    where: On Your Turn, step 3
    says: Characters can stand together, but no rule lets them swap or drop what they carry.
    readings:
      neither: No to both.
      hand-over: At the end of my turn up the Beanstalk, I can hand one item to a friend on my space.
    likelihood: {neither: likely, hand-over: house-rule}
    adopted: neither
    why: No rule lets an item leave a mat in either way.
    wording: You cannot trade items or throw them away.

  when-to-unlock:
    ask: The three steps of a turn leave out the Lock Box and the drop-off. When do I do those?
    kind: gap
    severity: low
    rules: [turn-steps, unlock, drop-off]
    where: On Your Turn, step 3; The Lock Box; Happy Valley
    says: Opening the Lock Box and unloading Food are not among the numbered steps. Their own sections tie them to stopping there and to sliding down.
    readings:
      after-moving: Right after moving, in place of taking.
      before-spinning-too: While I am on the Lock Box, I can also open it before I spin.
    likelihood: {after-moving: likely, before-spinning-too: house-rule}
    adopted: after-moving
    why: Both are set off by stopping somewhere, as taking is.
    wording: In the third step, take a token, open the Lock Box or drop off, according to where you stopped.

  plate-then-sneak:
    ask: I spin a plate and then Sneak. Does Sneak save that Food?
    kind: ambiguity
    severity: low
    rules: [spin-sneak, spin-plate]
    where: On Your Turn, step 1 (plate and Sneak results)
    says: A plate locks Food away before you spin again, and Sneak means the Giant does nothing. No rule gives back Food already locked.
    readings:
      stays-locked: No. Each spin is settled as it comes.
      saved: Yes. Food that plates locked on this turn goes back to its pile.
    likelihood: {stays-locked: likely, saved: stretch}
    adopted: stays-locked
    why: The Food is locked before the second spin is made.
    wording: Sneak does not undo a plate that you spun earlier.

  flip-or-courage:
    ask: Do we see the Food before we decide on Courage, and who spends it if two of us could?
    kind: ambiguity
    severity: low
    rules: [spend-courage]
    where: Help From Your Friends, second paragraph
    says: Courage is spent just before the Giant takes something. The book does not say outright whether you see the Food first, or which holder pays.
    readings:
      decide-first: We decide before the token is turned over, and agree on who spends.
      flip-first: We turn it over first, and mix it back in if we save it.
    likelihood: {decide-first: likely, flip-first: stretch}
    adopted: decide-first
    why: Turning the token over is part of locking it up, and Courage comes before that.
    wording: Decide together whether to spend Courage before you turn the token over.

  plate-limit:
    ask: Is there a limit to plates in one turn? Seven in a row lose the game before anybody has moved.
    kind: gap
    severity: low
    rules: [spin-again, lose]
    where: On Your Turn, step 1 (plate result)
    says: Every plate locks a Food away and gives another spin. No limit is set.
    readings:
      no-limit: There is none.
      one: Plates lock up one Food a turn at most. After that, just spin again.
    likelihood: {no-limit: likely, one: house-rule}
    adopted: no-limit
    why: The rulebook gives no limit.
    wording: Keep spinning, and locking up Food, until you get something that is not a plate.

  who-is-next:
    ask: Who is the next player?
    kind: gap
    severity: low
    rules: [next-player]
    where: On Your Turn, end of step 3
    says: The youngest starts and play goes to the next person. No direction is given, and any fixed order works.
    readings:
      left: The player on the left.
      next-oldest: The next oldest player.
    likelihood: {left: likely, next-oldest: stretch}
    adopted: left
    why: It is the custom. The characters are all alike, so any fixed order gives the same game.
    wording: Pass the spinner to the player on your left.

  how-many-players:
    ask: How many can play?
    kind: missing-data
    severity: low
    rules: [pick-character]
    where: Set Up (choosing characters)
    says: There are four characters and the players cooperate, but our text gives no player count. The box would print one.
    in-the-box: true
    readings:
      two-to-four: Two to four.
      one-to-four: One to four.
    likelihood: {two-to-four: likely, one-to-four: stretch}
    adopted: two-to-four
    why: There are four characters, and the rulebook speaks of working together. The model has no solo game.
    wording: For two to four players.

  courage-after-second:
    ask: Is Courage only for our second game?
    kind: ambiguity
    severity: low
    rules: [courage-start, no-courage-yet]
    where: Set Up (Courage tokens); Help From Your Friends
    says: Courage is left out of the first game and added for the second. Later games are not mentioned, but either way a family goes on using it as it likes.
    readings:
      any-time: It is a variant that we can use in any game.
      from-then-on: It belongs in every game after the first.
    likelihood: {any-time: likely, from-then-on: stretch}
    adopted: any-time
    why: Nothing carries over from one game to the next, so the table can choose.
    wording: Once you know the game, you may add Courage.

  box-or-mat:
    ask: Is the Lock Box a space on the table, or the mat with eight spots?
    kind: terminology
    severity: low
    rules: [unlock, giant-start, harp-start]
    where: Set Up; The Lock Box
    says: The text names both a Lock Box that you can stop at and a mat of eight spots. The pieces would show whether they are separate.
    in-the-box: true
    readings:
      two-things: They are two things. I stop on the space to take from the mat.
      one-thing: The mat lies on the table, and is the space.
    likelihood: {two-things: likely, one-thing: stretch}
    adopted: two-things
    why: The rulebook says "mat" whenever it counts spots, and never when a figure stops there.
    wording: Call them the Lock Box space and the Lock Box mat throughout.

  which-castle:
    ask: Which castle does the Harp go beside?
    kind: terminology
    severity: low
    rules: [deliver-harp]
    where: Happy Valley, last paragraph
    says: The Harp goes beside a castle down in the valley, and the Giant has a castle too. The board would show the valley's one.
    in-the-box: true
    readings:
      valley-castle: A second castle, drawn in Happy Valley.
      giants-castle: The foot of the Giant's castle.
    likelihood: {valley-castle: likely, giants-castle: stretch}
    adopted: valley-castle
    why: The rulebook puts that castle in Happy Valley. Either way she is home.
    wording: Stand the Harp beside the small castle printed in Happy Valley.

  flipping-keys:
    ask: Why would I turn a Key over, and what are the white sides of the Food?
    kind: terminology
    severity: low
    rules: [take-key, food-piles]
    where: Set Up (Food tokens); On Your Turn, step 3
    says: One instruction to turn a token over covers both Food and Keys, though only Food is mixed face down. The tokens show what is on each side.
    in-the-box: true
    readings:
      food-only: Only Food has a hidden side, which is white and has the picture.
      keys-too: Keys have a hidden side too.
    likelihood: {food-only: likely, keys-too: stretch}
    adopted: food-only
    why: Keys are piled up without being mixed, so they must all be alike.
    wording: Turn a Food over when you take it. All Keys are the same.

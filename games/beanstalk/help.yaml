format: 1

choices:
  courage:
    values:
      "false": {label: No Courage, rules: [no-courage-yet]}
      "true":
        label: With Courage
        lines:
          - {rule: earn-courage, say: "**Earn it.** Fill a house's last spot, and take its Courage. It lies beside your mat.", ruling: who-earns-courage}
          - {rule: spend-courage, say: "**Spend it** just before the Giant locks anything up, on anybody's turn, to stop him. The token leaves the game."}
          - {rule: courage-upstairs, say: "**Not from Happy Valley.** Your figure must be up the Beanstalk."}
        rules: [courage-start, courage-no-room, courage-any-turn]

goal:
  - {rule: win, say: "**You all win** when the four houses are fed, and the Harp and every figure are home in Happy Valley."}
  - {rule: lose, say: "**You all lose** when the Lock Box mat's {lock-box-spots} spots are full."}

set-up:
  - {rule: build-board, say: "**Build the board** as the leaflet's picture shows, and slide the vine in until it locks."}
  - {rule: giant-start, say: "**Stand the Giant** in his base on the castle floor, facing the Lock Box space."}
  - {rule: food-piles, say: "**Sort the Food** into three piles by shape. Mix each, plates up."}
  - {rule: key-pile, say: "**Pile up the Keys.**"}
  - {rule: harp-start, say: "**Put the Harp** on the Lock Box mat."}
  - {rule: no-courage-yet, say: "**Leave the Courage** hearts in the box, as in a first game."}
  - {rule: courage-start, say: "**Put one Courage** heart on each of the four houses."}
  - {rule: pick-character, say: "**Pick {players} characters.** Each player takes that figure and its mat."}
  - {rule: start-in-valley, say: "**Stand every figure** in Happy Valley."}
  - {rule: youngest-first, say: "**Give the spinner** to the youngest player."}

turn:
  - title: Spin
    from: [start_turn]
    lines:
      - {rule: spin-plate, say: "**A plate?** Turn over a Food of that shape, and lay it on the Lock Box mat. You get another spin."}
      - {rule: spin-sneak, say: "**Sneak?** The Giant stays still, and locks nothing up."}
      - {rule: spin-giant, say: "**The Giant?** Move him to the nearest edge of that colour. He sees whoever is on the space in front of him."}
      - {rule: giant-locks-harp, say: "**Seen with the Harp?** She goes back on the Lock Box mat."}
      - {rule: giant-locks-food, say: "**Seen on a Food space,** with no Harp? He locks up one Food from that pile, never from your mat."}
  - title: Move
    from: [move]
    lines:
      - {rule: move-up-to, say: "**Go up to the number** that you spun. You may stay put."}
      - {rule: not-before-giant, say: "**Do not stop in front of the Giant,** unless you spun Sneak. You may walk past him."}
      - {rule: turkey-blocks, say: "**Keep off the turkey.** Friends never block you."}
      - {rule: slide-down, say: "**Going home?** Stop on the leaf, and slide down to Happy Valley."}
  - title: Take
    from: [take, open_lock_box, arrive_home]
    when: It depends on where you stopped.
    lines:
      - {rule: take-food, say: "**A Food space:** turn over a token of that shape, and put it on your mat, which holds {mat-spots} items."}
      - {rule: take-key, say: "**The Key space:** take a Key, unless you have one."}
      - {rule: unlock, say: "**The Lock Box:** return a Key to its pile, and take out the Harp or one Food."}
      - {rule: drop-off, say: "**Happy Valley:** put each Food on a matching or Wild spot, or else back in its pile. The Harp goes by the castle."}
      - {rule: next-player, say: "**Then pass the spinner** to the next player."}

what-if:
  - {ask: The Lock Box mat fills up?, rule: lose}
  - {ask: I spin a plate twice running?, rule: spin-again, say: "The Giant locks up a Food for each, and you spin again each time."}
  - {ask: I do not want to move?, rule: stay-put}
  - {ask: A friend is on the space that I want?, rule: share-space}
  - {ask: My mat is full?, rule: three-items}
  - {ask: I stop on the Key space with a Key already?, rule: one-key, say: "Nothing. You cannot carry a second Key."}
  - {ask: The Giant sees me?, rule: giant-sees, say: "He locks up [the Harp](#giant-locks-harp) if you have her. If not, and you are on a Food space, he locks up [a Food from that pile](#giant-locks-food). What else you carry is safe."}
  - {ask: The Giant sees two of us?, rule: one-item-only}
  - {ask: I stop on the Lock Box with no Key?, rule: key-needed}
  - {ask: No house needs my Food?, rule: no-spot}

exceptions:
  take-food: [three-items]
  take-key: [three-items, one-key]
  giant-locks-food: [giant-locks-harp, spend-courage]
  giant-locks-harp: [spend-courage]
  matching-spot: [wild-spot]
  spend-courage: [courage-upstairs]

words:
  terms:
    Giant: [Willie, ogre, monster, bad guy, baddie, villain, big guy]
    Food: [snack, meal, groceries]
    Harp: [lyre, instrument]
    Lock Box: [lockbox, chest, cage, jail, prison, treasure box, vault]
    Courage: [heart, bravery, brave, help from your friends]
    Happy Valley: [village, town, bottom, home, downstairs]
    Sneak: [tiptoe, shh, sneaky, footprints]
    plate: [dish]
    turkey: [chicken, roast, bird]
    drawbridge: [bridge, ramp]
    house: [cottage, hut, villager, family]
    sees: [catches, spots me, spots us, finds, notices, busted]
    Beanstalk: [stalk, plant]
  rules:
    one-team: [is it cooperative or competitive, do we play against each other, can one player win alone]
    win: [when is the game over, does everybody have to get back home, what are we trying to do,
      "all the houses are fed, have we won", do we need the Harp to win]
    lose: [the Lock Box is full, the Giant wins, how many things fit in the Lock Box, when is the game over]
    build-board: [how to put the Beanstalk together, assemble the board]
    giant-start: [where does the Giant start, which way does the Giant face at the start]
    food-piles: [are the Food tokens face up or face down, where does the Food go at the start, can we peek at the Food]
    key-pile: [where do the Keys go at the start]
    no-courage-yet: [what are the heart tokens, do we use the hearts in the first game]
    harp-start: [where does the Harp start]
    pick-character: [how many players, who can I be]
    start-in-valley: [where do the players start]
    youngest-first: [who goes first, who starts]
    keep-it-low: [too tall or high for a small child to see or reach]
    turn-steps: [what do I do on my turn, "does the Giant move first, before the player", can I skip the spin]
    next-player: [whose turn is next, who goes after me, which way round do turns go]
    spin-plate: [the spinner lands on a plate or a Food shape, "I spun a picture of Food, or a square"]
    lock-up: [which Food goes in the Lock Box, how does the Giant lock up Food]
    spin-again: [do I still move or lose my turn after a plate, two plates in a row, when do I spin again]
    spin-giant: [the spinner lands on a colour or the Giant, where does the Giant go, how does the Giant move,
      what the colours on the spinner mean]
    spin-sneak: [the spinner lands on Sneak, does the Giant move or see me on Sneak]
    spin-number: [what is the number on the spinner, how many spaces do I move]
    move-up-to: [must I move the exact number, can I move fewer spaces than I spun, do I have to use all my steps,
      I only want to go part of the way, "which direction can I move, forwards or backwards"]
    stay-put: [do I have to move every turn, can I skip my move, stay on the same space, move zero spaces]
    climb: [how do I get up the Beanstalk, how many spaces is the Beanstalk, does the leaf count as a space]
    drawbridges: [how do I get onto the table, do the drawbridges count as spaces, which drawbridge do I take]
    square-first: [which Food is closest]
    share-space: [two players on the same space, jump over or go through another player, somebody is in my way]
    turkey-blocks: [cut across the middle of the table, jump over or land on the turkey]
    pass-giant: [go past the Giant, move through the space in front of the Giant]
    not-before-giant: [land where the Giant is looking, stand next to the Giant,
      the Giant is facing the space that I want]
    sneak-stop: [stand in front of the Giant on a Sneak, take Food from under the Giant's nose]
    way-home: [how do I get back down from the table, a shortcut home]
    slide-down: [how do I get down the Beanstalk, when can I use the slide, do I need an exact number to slide,
      land on the leaf]
    ride-vine: [attach or clip my figure to the vine, how does the slide work]
    take-food: [land on a Food space, how do I get Food, pick up Food on the way past,
      how many Foods can I take in a turn, can I choose or look at which Food I take]
    take-key: [how do I get a Key, land on the Key space]
    three-items: [how many things can I carry, my mat is full, I cannot carry any more,
      do the Harp and a Key count as one of my three items, swap or drop an item to make room]
    one-key: [can I have two Keys, I already have a Key]
    giant-sees: [caught by the Giant, the Giant lands next to me, the Giant looks at me,
      the Giant stops in front of my space on somebody else's turn]
    giant-locks-harp: [the Giant sees me with the Harp, the Giant takes the Harp back, caught carrying the Harp,
      can we lose the Harp again]
    giant-locks-food: [does the Giant steal my Food, can the Giant take Food off my mat,
      the Giant sees me on a Food space, do I lose my things when I am caught]
    one-item-only: [the Giant sees two or more players at once, both of us are caught,
      how many things does the Giant take]
    lucky-escape: [the Giant sees me on an empty space or the Key space, caught with nothing, seen but not on Food]
    unlock: [how do we get or rescue the Harp, get Food back out of the Lock Box, what is a Key for,
      "is the Key used up, or do I keep it", how many things can I take out with one Key, how to empty the Lock Box]
    key-needed: [open the Lock Box without a Key, land on the Lock Box with no Key]
    unneeded-food: [take Food out just to make room in the Lock Box, rescue Food that we do not need]
    feed-house: [how much Food does a house need, when is a house full or complete]
    drop-off: [deliver Food to the houses, can I keep Food for later, what do I do when I get home to Happy Valley]
    matching-spot: [which house does my Food go on, can I put Food on any house]
    wild-spot: ["a spot on a house with a star, a question mark or no picture"]
    no-spot: [extra or leftover Food that does not match any house, I brought the wrong Food, nobody needs this Food]
    deliver-harp: ["I have the Harp, where does she go", bring the Harp back to Happy Valley]
    keep-key: [slide home with a Key, do I lose my Key in Happy Valley]
    courage-start: [set up for the second game, add Courage to the game, where do the Courage tokens start]
    earn-courage: [how do I get Courage, reward for feeding a house]
    courage-no-room: [does Courage count as an item or take up a spot on my mat, how many Courage can I have]
    spend-courage: [save the Food from the Giant, what does Courage do,
      block the Giant from locking up Food or the Harp, "is Courage gone once it is used, or do I get it back"]
    courage-any-turn: [use Courage to help or save a friend, use Courage when it is not my turn]
    courage-upstairs: [use Courage from Happy Valley, where must I be to use Courage]

format: 1

choices:
  courage:
    values:
      "false": {label: "Without (first game)", rules: [no-courage-yet]}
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
  - {rule: no-courage-yet, say: "**Leave the Courage** hearts in the box."}
  - {rule: courage-start, say: "**Put one Courage** heart on each of the four houses."}
  - {rule: pick-character, say: "**Pick {players} characters.** Each player takes that figure and its mat."}
  - {rule: start-in-valley, say: "**Stand every figure** in Happy Valley."}
  - {rule: youngest-first, say: "**Give the spinner** to the youngest player."}

turn:
  - title: Spin
    from: [start_turn]
    lines:
      - {rule: spin-plate, say: "**A plate?** Turn over a Food of that shape, and put it on the Lock Box mat. Then spin again."}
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
    win: [when is the game over, does everybody have to get back home]
    lose: [the Lock Box is full, the Giant wins, how many things fit in the Lock Box, when is the game over]
    build-board: [how to put the Beanstalk together]
    giant-start: [where does the Giant start]
    food-piles: [are the Food tokens face up or face down]
    no-courage-yet: [what are the hearts for, do we use the hearts]
    harp-start: [where does the Harp start]
    pick-character: [how many players, who can I be]
    start-in-valley: [where do we start]
    youngest-first: [who goes first]
    keep-it-low: [too tall for my child to see or reach]
    turn-steps: [what do I do on my turn, does the Giant move before me]
    next-player: [whose turn is next]
    spin-plate: [the spinner lands on a plate or a Food shape]
    lock-up: [which Food goes in the Lock Box]
    spin-again: [do I move or lose my turn after a plate]
    spin-giant: [the spinner lands on a colour or the Giant, where does the Giant go, how does the Giant move]
    spin-sneak: [the spinner lands on Sneak, does the Giant move on Sneak]
    spin-number: [what is the number on the spinner, how many spaces do I move]
    move-up-to: [must I move the exact number, can I move fewer spaces, which direction can I move]
    stay-put: [do I have to move, can I skip my move]
    climb: [how do I get up the Beanstalk]
    drawbridges: [how do I get onto the table]
    share-space: [two players on the same space, jump over another player]
    turkey-blocks: [cut across the middle of the table]
    pass-giant: [go past the Giant]
    not-before-giant: [land where the Giant is looking]
    way-home: [how do I get back down]
    slide-down: [how do I get down the Beanstalk, use the slide]
    take-food: [land on a Food space, how do I get Food, pick up Food on the way past]
    take-key: [how do I get a Key]
    three-items: [how much can I carry, hands are full]
    one-key: [two Keys]
    giant-sees: [caught by the Giant, the Giant looks at me]
    giant-locks-harp: [the Giant sees me with the Harp, the Giant takes the Harp back]
    giant-locks-food: [does the Giant steal my Food, the Giant sees me on a Food space]
    one-item-only: [the Giant sees several players at once]
    lucky-escape: [the Giant sees me on an empty or Key space, caught with nothing]
    unlock: [how do we rescue the Harp, get Food back out of the Lock Box, what is a Key for, do I keep the Key after using it]
    key-needed: [open the Lock Box without a Key]
    unneeded-food: [take Food out just to make room in the Lock Box]
    feed-house: [how much Food does a house need, when is a house complete]
    drop-off: [deliver Food to the houses, can I keep Food for later]
    matching-spot: [which house does my Food go on]
    no-spot: [extra Food that does not match, the wrong Food]
    deliver-harp: [where does the Harp go when we have her]
    keep-key: [slide home with a Key]
    earn-courage: [how do I get Courage, reward for feeding a house]
    courage-no-room: [does Courage count as an item, how many Courage can I have]
    spend-courage: [what does Courage do, block the Giant]
    courage-any-turn: [use Courage to save a friend, out of turn]

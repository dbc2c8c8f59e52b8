title: Patches and streams
start:
  table:
    marsh:
      0/0: mere
      1/0: [reed-reach, 0, seat-1]
      2/0: [reed-pool, 3]
      -1/1: [willow-pool, 5, seat-2]
    seat-1.hides: 3
    seat-2.hides: 3
    tiles: [willow-fork, meadow-bend]
    birds: [heron, swan, lapwing]
  phase: [lay, meadow-pool]
steps:
  - say: These two reed tiles touch, so they are a patch. You have a hide in it, and score 1 point for each of its tiles.
    rules: [patches]
    show: [marsh.1.0, marsh.2.0]
  - say: All four tiles are joined by water, so they are one stream. You each have a hide on it, so you would both score 4.
    rules: [streams]
    show: [marsh.-1.1, marsh.0.0, marsh.1.0, marsh.2.0]
  - say: Take the stream for yourself. First lay your pool where it joins the stream.
    decisions: 1
    goal: {table: {marsh: {0/-1: meadow-pool}}}
    hint: The stream has one open end, at the upper left of the mere.
  - say: Now get more hides on the stream than your rival has.
    decisions: 1
    goal: {applied: [build]}
    done: Two hides to one. As it stands, the stream scores 5 for you and nothing for your rival.
  - say: How many points would your two red hides score for patches?
    show: [marsh.0.-1, marsh.1.0]
    answers:
      - {say: "2", why: "Your new hide is in a patch too, though that is only one tile."}
      - {say: "3", right: true, why: "2 for the two reed tiles, and 1 for the meadow."}
      - {say: "5", why: "That is the stream. A patch is of one habitat, whatever the water does."}

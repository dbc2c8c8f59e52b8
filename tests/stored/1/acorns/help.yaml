format: 1
set-up:
  - {rule: places, say: "**Put {players} squirrels** on the ring."}
  - {rule: fall, ruling: falling-on-you}
turn:
  - {title: Roll and run, from: [roll_die], lines: [{rule: roll}, {rule: run}]}
what-if:
  - {ask: A squirrel is on my tree?, rule: one-squirrel}
words:
  terms: {acorn: [nut]}

# Own the box? Replace a stand-in's value, and change its `stand-in:` line to `printed:` with where you read it.
format: 1
components:
  attraction-cards:
    about: Attraction cards in the box
    printed: The rulebook, under Contents
    value: 30

  card-colours:
    about: Colours on the backs of the Attraction cards
    printed: The rulebook, under Setup
    value: 5

  event-cards:
    about: Event cards in the box
    printed: The rulebook, under Contents
    value: 34

  starred-faces:
    about: The faces of the white die that have a star
    printed: The rulebook, under Event Cards
    value: [1, 2]

  monorail-start:
    about: The station where the Monorail begins
    printed: The rulebook, under Setup
    value: frontierland-station

  character-starts:
    about: The Main Street booths where Mickey and Donald begin
    stand-in: The rulebook puts them on the two Main Street booths. These are the names that our map has for those.
    value: {mickey: booth-1, donald: booth-2}

  white-die:
    about: The faces of the white Movement die
    stand-in: The rulebook mentions a 1, a 2 and a 6. We take it to be an ordinary die.
    value: [1, 2, 3, 4, 5, 6]

  red-die:
    about: How many faces of the red Railroad die show each result
    stand-in: The rulebook names both results, and does not count them.
    value: {rr: 4, empty-tracks: 2}

  # A card that is not one of the two passes says `who` goes (self, any or another) and where `to`: a space,
  # a character (mickey or donald), or a choice (any-attraction or any-station).
  events:
    about: The Event cards, and the copies of each
    stand-in: >-
      The rulebook mentions the two passes, and cards that send any player or another player to an Attraction or for
      an Autograph. The other cards, all the titles and all the counts are invented.
    value:
      fast-pass: {label: Fast Pass, copies: 4}
      railroad-pass: {label: Railroad Pass, copies: 3}
      detour: {label: Detour, who: another, to: any-attraction, copies: 3}
      guided-tour: {label: Guided Tour, who: any, to: any-attraction, copies: 2}
      meet-mickey: {label: Meet Mickey, who: any, to: mickey, copies: 2}
      meet-donald: {label: Meet Donald, who: any, to: donald, copies: 2}
      hungry: {label: Hungry, who: another, to: food-court, copies: 3}
      sore-feet: {label: Sore Feet, who: another, to: first-aid, copies: 2}
      lost: {label: Lost, who: another, to: information-center, copies: 2}
      parade-time: {label: Parade Time, who: another, to: parade, copies: 2}
      forgotten-bag: {label: Forgotten Bag, who: another, to: entrance, copies: 1}
      all-aboard: {label: All Aboard, who: any, to: any-station, copies: 3}
      ahoy: {label: Ahoy, who: self, to: galleon, copies: 1}
      gold-rush: {label: Gold Rush, who: self, to: gold-mine, copies: 1}
      tea-time: {label: Tea Time, who: self, to: teacups, copies: 1}
      showtime: {label: Showtime, who: self, to: circus, copies: 1}
      lift-off: {label: Lift-off, who: self, to: rockets, copies: 1}

  # The kinds are stone, booth, attraction (which has a card), landmark (numbered, with no card), parade, service,
  # station and entrance. `beside` joins a space to one other. A space with no label is called by its name.
  spaces:
    about: The spaces of the park
    stand-in: >-
      The rulebook names the Entrance, three stations, three service spaces, two Main Street booths, and the Parade as
      number 32. The layout, the other booths, and the Attractions' names, numbers and colours are invented.
    value:
      entrance: {kind: entrance, label: the Entrance, position: [0, 756], beside: M1}
      main-street-station: {kind: station, label: Main Street RR, position: [-150, 700], beside: M1}
      frontierland-station: {kind: station, label: Frontierland RR, position: [-246, 278], beside: F1}
      toontown-station: {kind: station, label: Toontown RR, position: [246, 20], beside: N1}
      information-center: {kind: service, label: the Information Center, position: [84, 634], beside: booth-1}
      first-aid: {kind: service, label: First Aid, position: [192, 526], beside: T5}
      food-court: {kind: service, label: the Food Court, position: [68, 336], beside: H6}
      galleon: {kind: attraction, label: the Galleon, number: 1, colour: green, position: [-96, 562], beside: A1}
      lagoon: {kind: attraction, label: the Lagoon, number: 2, colour: green, position: [-188, 532], beside: A2}
      safari: {kind: attraction, label: the Safari, number: 3, colour: green, position: [-200, 456], beside: A3}
      tree-fort: {kind: attraction, label: the Tree Fort, number: 4, colour: green, position: [-68, 448], beside: A3}
      parrots: {kind: attraction, label: the Parrots, number: 5, colour: green, position: [-200, 398], beside: A4}
      rapids: {kind: attraction, label: the Rapids, number: 6, colour: green, position: [-68, 392], beside: A4}
      gold-mine: {kind: attraction, label: the Gold Mine, number: 7, colour: orange, position: [-200, 340], beside: booth-3}
      rodeo: {kind: attraction, label: the Rodeo, number: 8, colour: orange, position: [-68, 336], beside: H5}
      log-flume: {kind: attraction, label: the Log Flume, number: 9, colour: orange, position: [-200, 222], beside: F2}
      canoes: {kind: attraction, label: the Canoes, number: 10, colour: orange, position: [-72, 222], beside: F2}
      riverboat: {kind: attraction, label: the Riverboat, number: 11, colour: orange, position: [-200, 168], beside: F3}
      ghosts: {kind: attraction, label: the Ghosts, number: 12, colour: orange, position: [-200, 114], beside: F4}
      maze: {kind: attraction, label: the Maze, number: 13, colour: purple, position: [-196, 24], beside: Y1}
      teacups: {kind: attraction, label: the Teacups, number: 14, colour: purple, position: [-136, -20], beside: Y1}
      carousel: {kind: attraction, label: the Carousel, number: 15, colour: purple, position: [-68, -20], beside: Y2}
      swings: {kind: attraction, label: the Swings, number: 16, colour: purple, position: [0, -22], beside: booth-4}
      dragon: {kind: attraction, label: the Dragon, number: 17, colour: purple, position: [-68, 94], beside: Y5}
      puppets: {kind: attraction, label: the Puppets, number: 18, colour: purple, position: [-68, 154], beside: Y4}
      circus: {kind: attraction, label: the Circus, number: 19, colour: red, position: [68, -20], beside: Y3}
      funhouse: {kind: attraction, label: the Funhouse, number: 20, colour: red, position: [136, -20], beside: N1}
      barnyard: {kind: attraction, label: the Barnyard, number: 21, colour: red, position: [68, 94], beside: Y3}
      slides: {kind: attraction, label: the Slides, number: 22, colour: red, position: [68, 154], beside: N3}
      biplanes: {kind: attraction, label: the Biplanes, number: 23, colour: red, position: [200, 98], beside: N2}
      dodgems: {kind: attraction, label: the Dodgems, number: 24, colour: red, position: [200, 158], beside: N3}
      rockets: {kind: attraction, label: the Rockets, number: 25, colour: blue, position: [202, 228], beside: booth-5}
      robots: {kind: attraction, label: the Robots, number: 26, colour: blue, position: [202, 284], beside: T1}
      speedway: {kind: attraction, label: the Speedway, number: 27, colour: blue, position: [202, 340], beside: T2}
      saucers: {kind: attraction, label: the Saucers, number: 28, colour: blue, position: [68, 400], beside: T3}
      lasers: {kind: attraction, label: the Lasers, number: 29, colour: blue, position: [202, 398], beside: T3}
      comet: {kind: attraction, label: the Comet, number: 30, colour: blue, position: [202, 456], beside: T4}
      castle: {kind: landmark, label: the Castle, number: 31, position: [0, 214]}
      parade: {kind: parade, label: the Main Street Parade, number: 32, position: [76, 560], beside: booth-2}
      booth-1: {kind: booth, position: [0, 614]}
      booth-2: {kind: booth, position: [0, 558]}
      booth-3: {kind: booth, position: [-136, 336]}
      booth-4: {kind: booth, position: [0, 36]}
      booth-5: {kind: booth, position: [136, 224]}
      booth-6: {kind: booth, position: [0, 336]}
      M1: {kind: stone, position: [0, 666]}
      A1: {kind: stone, position: [-68, 504]}
      A2: {kind: stone, position: [-126, 494]}
      A3: {kind: stone, position: [-136, 446]}
      A4: {kind: stone, position: [-136, 392]}
      F1: {kind: stone, position: [-136, 280]}
      F2: {kind: stone, position: [-136, 224]}
      F3: {kind: stone, position: [-136, 168]}
      F4: {kind: stone, position: [-136, 114]}
      Y1: {kind: stone, position: [-126, 44]}
      Y2: {kind: stone, position: [-66, 36]}
      Y3: {kind: stone, position: [66, 36]}
      Y4: {kind: stone, position: [0, 150]}
      Y5: {kind: stone, position: [0, 96]}
      N1: {kind: stone, position: [126, 44]}
      N2: {kind: stone, position: [136, 100]}
      N3: {kind: stone, position: [136, 160]}
      T1: {kind: stone, position: [136, 280]}
      T2: {kind: stone, position: [136, 336]}
      T3: {kind: stone, position: [136, 392]}
      T4: {kind: stone, position: [136, 446]}
      T5: {kind: stone, position: [126, 494]}
      T6: {kind: stone, position: [68, 504]}
      H1: {kind: stone, position: [0, 504]}
      H2: {kind: stone, position: [0, 448]}
      H3: {kind: stone, position: [0, 392]}
      H4: {kind: stone, position: [0, 280]}
      H5: {kind: stone, position: [-68, 280]}
      H6: {kind: stone, position: [68, 280]}

  paths:
    about: Rows of spaces, each one step from the next
    stand-in: The rulebook says that lines join the stepping stones. Main Street, the ring and the crossing are invented.
    value:
      - [M1, booth-1, booth-2, H1]
      - [H1, A1, A2, A3, A4, booth-3, F1, F2, F3, F4, Y1, Y2, booth-4]
      - [booth-4, Y3, N1, N2, N3, booth-5, T1, T2, T3, T4, T5, T6, H1]
      - [H1, H2, H3, booth-6, H4, castle, Y4, Y5, booth-4]
      - [F1, H5, H4, H6, T1]

  railway:
    about: The stations in order round the railway, each with the points through which the line is drawn to the next
    stand-in: The rulebook names the stations. The course of the line is invented, and changes nothing in play.
    value:
      main-street-station: [[-166, 714], [-212, 714], [-247, 699], [-262, 664], [-262, 290]]
      frontierland-station:
        [[-262, 266], [-262, -50], [-247, -85], [-212, -100], [212, -100], [247, -85], [262, -50], [262, 8]]
      toontown-station: [[262, 32], [262, 664], [247, 699], [212, 714], [-134, 714]]

  monorail-line:
    about: The same for the Monorail. Its order matters only if the Monorail is taken to follow a circuit
    stand-in: The rulebook says only that the Monorail goes from station to station.
    value:
      main-street-station: [[-166, 696], [-208, 696], [-234, 686], [-244, 660], [-244, 290]]
      frontierland-station:
        [[-244, 266], [-244, -46], [-234, -72], [-208, -82], [208, -82], [234, -72], [244, -46], [244, 8]]
      toontown-station: [[244, 32], [244, 660], [234, 686], [208, 696], [-134, 696]]

scopes:
  slow-trains:
    about: The red die shows RR on only two faces, and the Events are kinder, with more passes.
    stand-in-set: true
    set:
      events:
        fast-pass: {label: Fast Pass, copies: 7}
        railroad-pass: {label: Railroad Pass, copies: 6}
        detour: {label: Detour, who: another, to: any-attraction, copies: 2}
        guided-tour: {label: Guided Tour, who: any, to: any-attraction, copies: 5}
        meet-mickey: {label: Meet Mickey, who: any, to: mickey, copies: 3}
        meet-donald: {label: Meet Donald, who: any, to: donald, copies: 3}
        hungry: {label: Hungry, who: another, to: food-court, copies: 1}
        parade-time: {label: Parade Time, who: another, to: parade, copies: 1}
        forgotten-bag: {label: Forgotten Bag, who: any, to: entrance, copies: 2}
        all-aboard: {label: All Aboard, who: any, to: any-station, copies: 2}
        ahoy: {label: Ahoy, who: self, to: galleon, copies: 2}
      red-die: {rr: 2, empty-tracks: 4}

  ring-only:
    about: The paths through the middle of the park do not meet, and the red die nearly always shows RR.
    stand-in-set: true
    set:
      red-die: {rr: 5, empty-tracks: 1}
      paths:
        - [M1, booth-1, booth-2, H1]
        - [H1, A1, A2, A3, A4, booth-3, F1, F2, F3, F4, Y1, Y2, booth-4]
        - [booth-4, Y3, N1, N2, N3, booth-5, T1, T2, T3, T4, T5, T6, H1]
        - [H1, H2, H3, booth-6, H4]
        - [booth-4, Y5, Y4, castle]
        - [F1, H5]
        - [T1, H6]

  one-land:
    about: One colour of Attraction, on a short path, with both passes and an Event that sends a rival away.
    set:
      attraction-cards: 5
      card-colours: 1
      event-cards: 3
      events:
        fast-pass: {label: Fast Pass, copies: 1}
        railroad-pass: {label: Railroad Pass, copies: 1}
        parade-time: {label: Parade Time, who: another, to: parade, copies: 1}
      spaces:
        entrance: {kind: entrance, label: the Entrance, position: [0, 756], beside: booth-1}
        main-street-station: {kind: station, label: Main Street RR, position: [-150, 700], beside: booth-1}
        frontierland-station: {kind: station, label: Frontierland RR, position: [-246, 278], beside: booth-3}
        toontown-station: {kind: station, label: Toontown RR, position: [246, 20], beside: H1}
        galleon: {kind: attraction, label: the Galleon, number: 1, colour: green, position: [-96, 562], beside: booth-2}
        lagoon: {kind: attraction, label: the Lagoon, number: 2, colour: green, position: [-96, 500], beside: H1}
        safari: {kind: attraction, label: the Safari, number: 3, colour: green, position: [96, 500], beside: H1}
        tree-fort: {kind: attraction, label: the Tree Fort, number: 4, colour: green, position: [-68, 448], beside: booth-3}
        parrots: {kind: attraction, label: the Parrots, number: 5, colour: green, position: [-200, 398], beside: booth-3}
        parade: {kind: parade, label: the Main Street Parade, number: 32, position: [76, 560], beside: booth-2}
        booth-1: {kind: booth, position: [0, 614]}
        booth-2: {kind: booth, position: [0, 558]}
        booth-3: {kind: booth, position: [-136, 336]}
        H1: {kind: stone, position: [0, 504]}
      paths:
        - [booth-1, booth-2, H1, booth-3]

  two-lands:
    about: Two colours of Attraction, on a short path, with both passes and an Event that sends a rival away.
    set:
      attraction-cards: 10
      card-colours: 2
      event-cards: 3
      events:
        fast-pass: {label: Fast Pass, copies: 1}
        railroad-pass: {label: Railroad Pass, copies: 1}
        parade-time: {label: Parade Time, who: another, to: parade, copies: 1}
      spaces:
        entrance: {kind: entrance, label: the Entrance, position: [0, 756], beside: booth-1}
        main-street-station: {kind: station, label: Main Street RR, position: [-150, 700], beside: booth-1}
        frontierland-station: {kind: station, label: Frontierland RR, position: [-246, 278], beside: booth-3}
        toontown-station: {kind: station, label: Toontown RR, position: [246, 20], beside: H1}
        galleon: {kind: attraction, label: the Galleon, number: 1, colour: green, position: [-96, 614], beside: booth-1}
        lagoon: {kind: attraction, label: the Lagoon, number: 2, colour: green, position: [96, 614], beside: booth-1}
        safari: {kind: attraction, label: the Safari, number: 3, colour: green, position: [-96, 558], beside: booth-2}
        tree-fort: {kind: attraction, label: the Tree Fort, number: 4, colour: green, position: [-96, 504], beside: H1}
        parrots: {kind: attraction, label: the Parrots, number: 5, colour: green, position: [96, 504], beside: H1}
        gold-mine: {kind: attraction, label: the Gold Mine, number: 7, colour: orange, position: [-96, 448], beside: H2}
        rodeo: {kind: attraction, label: the Rodeo, number: 8, colour: orange, position: [96, 448], beside: H2}
        log-flume: {kind: attraction, label: the Log Flume, number: 9, colour: orange, position: [-96, 392], beside: booth-3}
        canoes: {kind: attraction, label: the Canoes, number: 10, colour: orange, position: [96, 392], beside: booth-3}
        riverboat: {kind: attraction, label: the Riverboat, number: 11, colour: orange, position: [0, 336], beside: booth-3}
        parade: {kind: parade, label: the Main Street Parade, number: 32, position: [96, 558], beside: booth-2}
        booth-1: {kind: booth, position: [0, 614]}
        booth-2: {kind: booth, position: [0, 558]}
        booth-3: {kind: booth, position: [0, 392]}
        H1: {kind: stone, position: [0, 504]}
        H2: {kind: stone, position: [0, 448]}
      paths:
        - [booth-1, booth-2, H1, H2, booth-3]

format: 1
components: c7fa27dc3
parts:
  - title: Ten minutes at the table
    about: For one person to read aloud while the others tap. Then see your own film's lesson, and play.
    lessons:
      [story, set-up, first-turn, background, paint, characters, sound-and-magic, calamities, villain-phase, finishing,
       quiz-1]
  - title: The finer points
    about: What comes up during a first game. Take these as you need them.
    lessons: [the-box, cards, symbols, market, paying, powers, more-calamities, hard-times, last-turns, quiz-2]
  - title: Know your film
    about: Start with your own. What the Characters cost here is a stand-in, apart from the Prince.
    lessons: [snow-white, fantasia, alice, dalmatians, aladdin, quiz-3]

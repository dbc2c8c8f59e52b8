format: 1
components:
  goal: {about: The score that wins, printed: The usual game, value: 100}

scopes:
  short:
    about: A race to 20, which is searched to the end in seconds.
    set: {goal: 20}

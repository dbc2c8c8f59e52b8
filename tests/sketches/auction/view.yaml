things:
  "20": {label: a vase worth 20, short: "20", colour: "#90caf9"}
  "40": {label: a clock worth 40, short: "40", colour: "#ffcc80"}
  "60": {label: a painting worth 60, short: "60", colour: "#ce93d8"}
prompts:
  bid: {text: "{actor}, raise or pass.", button: "Bid {answer}", answers: {none: Pass}}
refusals:
  raise: A bid must be higher than the last.

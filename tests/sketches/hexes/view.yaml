things:
  forest: {colour: "#81c784"}
  hill: {colour: "#d7b377"}
  sea: {colour: "#90caf9"}
board:
  pieces:
    - {field: "*.armies", shape: disc}
    - {field: "*.ships", shape: ship}
    - {field: "*.heroes.king", shape: crown}
    - {field: "*.heroes.queen", shape: diamond}
prompts:
  recruit: {text: "{actor}, where do you put an army?"}
  march: {text: "{actor}, march one army to the next hex.", steps: [Tap the army., Tap where it goes.]}
refusals:
  march: You have no army there.

# Findings that `rulewright lint` leaves out. Keep this file in the folder that holds your drafts.
# To bring a finding back, delete its lines. To dismiss one by hand, add its `key` and a `reason`.
format: 1
dismissed:
  - key: "dangling-reference:storm"
    reason: "It is on the back of the box."
    rulebook: "Draft"
    quote: "See the Storm rule on page 9."

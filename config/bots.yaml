# Skills differ in reaction, aim and judgement, never in stats.

easy:
  name: Easy
  glance: 0.15      # seconds between two looks at the arena
  reaction: 0.45    # seconds that a danger must be in sight before it is answered
  hesitation: 0.9   # mean seconds of pause between two attacks
  aim_error: 16     # degrees
  lead: 0           # fraction of a target's motion allowed for
  defence: 0.25     # chance of answering an attack that it has seen
  judgement: 0.15   # chance of waiting out a guard, a shield or a swing
  blunders: 0.1     # chance, about once a second, of charging ahead blindly

normal:
  name: Normal
  glance: 0.1
  reaction: 0.28
  hesitation: 0.5
  aim_error: 8
  lead: 0.5
  defence: 0.55
  judgement: 0.55

hard:
  name: Hard
  glance: 0.067
  reaction: 0.15
  hesitation: 0.12
  aim_error: 3
  lead: 0.9
  defence: 0.85
  judgement: 0.9

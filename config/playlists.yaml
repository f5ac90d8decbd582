# What a series plays, and how it is won. A variant needs one line, such as
# `quick: {extends: party, target: 15}`.

party:
  name: Party
  about: Every mode and arena, with a roulette of mutators and charms for those who trail.
  target: 80        # points; the last must come from winning a round at match point
  win: 3            # points for a round
  kill: 1           # points
  most_kills: 6     # that count in one round
  most_rounds: 24   # then whoever leads has won
  opening:          # these come first, and the rest are drawn
    - {mode: survival}
  modes: []         # to draw from; without any, all in which players fight one another
  arenas: []        # likewise
  mutators: []      # likewise
  roulette: 0.4     # the chance that a drawn round has a mutator
  generated: 0      # the chance that a drawn round is in a newly generated arena
  vote: true        # between two next rounds
  draft_every: 2    # rounds between two drafts of charms; 0 is never
  points_a_charm: 15   # behind the leader
  for_the_last: 2   # charms more, for whoever is last
  longest: 40       # seconds; no mode's `time` is longer
  at_most:          # shortens the modes further
    first_to: {kills: 4}
    shrine: {target: 7}
    lantern: {target: 10}
    kemari: {target: 2}
    hot_keg: {lives: 1}
    festival: {target: 8}
    oni: {target: 4}
    scroll_heist: {target: 2}
    tax_day: {target: 15}
    ink_war: {time: 30}

brawl:
  name: Brawl
  about: Survival alone, in one arena after another.
  target: 25
  modes: [survival]
  draft_every: 2

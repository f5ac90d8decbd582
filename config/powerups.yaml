# What a fighter can pick up, hold and use. The things that they spawn are in gear.yaml.
# `tactic` tells bots when to use one: distances to their target in tiles, and the fraction of
# health at or below which they bother.

smoke_grenade:
  name: Smoke grenade
  icon: smoke_grenade    # the SVG in assets/icons
  about: Hides everyone in a wide cloud.
  weight: 0.6            # how often it appears, against the others
  use:
    spawn: {thing: smoke_grenade}
  tactic: {farthest: 5}

bear_trap:
  name: Bear trap
  icon: bear_trap
  beginner: true         # the Beginner preset includes it
  about: Bites and holds whoever steps on it, you too.
  use:
    spawn: {thing: bear_trap}
  tactic: {nearest: 0.8, farthest: 2.6}

explosive_charge:
  name: Explosive charge
  icon: explosive_charge
  about: Place it, then press again to set it off.
  use:
    spawn: {thing: explosive_charge}
  tactic: {nearest: 2, farthest: 7}

mine:
  name: Mine
  icon: mine
  beginner: true
  about: Goes off under the next fighter.
  use:
    spawn: {thing: mine}
  tactic: {nearest: 2.5, farthest: 7}

explosive_star:
  name: Explosive star
  icon: explosive_star
  beginner: true
  about: A blast that you throw.
  use:
    spawn: {thing: explosive_star}
  tactic: {nearest: 3, farthest: 8}

boomerang:
  name: Boomerang
  icon: boomerang
  about: Slow and heavy. Steer it, catch it, throw it again.
  weight: 0.7
  use:
    spawn: {thing: boomerang}
  tactic: {farthest: 5.5}

camouflage:
  name: Camouflage
  icon: camouflage
  about: Pass for a prop until you attack or are hit.
  weight: 0.7
  use:
    boon: {statuses: {camouflaged: 10}}
  tactic: {nearest: 3}

caltrops:
  name: Caltrops
  icon: caltrops
  beginner: true
  about: Slow the feet and the attacks of all who cross them.
  use:
    spawn: {thing: caltrops}
  tactic: {nearest: 1.5, farthest: 5}

arrow_strike:
  name: Arrow strike
  icon: arrow_strike
  about: Steer the marker, then press again to call the volley.
  weight: 0.7
  use:
    spawn: {thing: arrow_marker, ahead: 3}
  tactic: {nearest: 3.5}

aikido:
  name: Aikido
  icon: aikido
  beginner: true
  about: Goes through a block and knocks the victim out.
  use:
    strike: aikido
  tactic: {farthest: 2.1}

# What a fighter can pick up, hold and use. The things that they spawn are in gear.yaml and
# item_things.yaml.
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

grapnel:
  name: Grapnel
  icon: grapnel
  about: Hauls a foe to you, dazed. If it misses, it hauls you, over anything.
  use:
    spawn: {thing: grapnel}
  tactic: {nearest: 2.5, farthest: 7.5}

war_fan:
  name: War fan
  icon: war_fan
  beginner: true
  about: Two gusts that blow away fighters, stars, barrels and fire.
  weight: 0.7
  uses: 2
  use:
    strike: gale
  tactic: {farthest: 4.5}

substitution_log:
  name: Substitution log
  icon: substitution_log
  about: Press, and the next blow hits a log. You appear behind the attacker.
  use:
    boon: {statuses: {substituting: 10}}
  tactic: {farthest: 6}

matchlock:
  name: Matchlock
  icon: matchlock
  about: Stand and aim for a moment. One shot kills all in its line.
  weight: 0.6
  use:
    boon: {statuses: {aiming: 0.9}}
  tactic: {nearest: 4, farthest: 12}

oil_jar:
  name: Oil jar
  icon: oil_jar
  about: Spills a slippery pool. Press again to light it.
  use:
    spawn: {thing: oil_jar}
  tactic: {nearest: 3, farthest: 6}

kanabo:
  name: Kanabo
  icon: kanabo
  beginner: true
  about: Three great swings that bowl foes into walls and each other.
  weight: 0.6
  uses: 3
  use:
    strike: kanabo
  tactic: {farthest: 3.2}

marked_kunai:
  name: Marked kunai
  icon: marked_kunai
  about: Throw it, then press again to appear there with a slash.
  use:
    spawn: {thing: marked_kunai}
  tactic: {nearest: 3, farthest: 8}

firework:
  name: Firework
  icon: firework
  beginner: true
  about: Ride a rocket that barely steers. It bursts on whatever it meets.
  use:
    boon: {statuses: {rocketing: 1.5}}
  tactic: {nearest: 2.5, farthest: 9}

storm_drum:
  name: Storm drum
  icon: storm_drum
  about: Calls rain ahead. Then lightning strikes all who are wet, anywhere.
  use:
    spawn: {thing: rain_cloud, ahead: 4}
  tactic: {nearest: 2.5, farthest: 5.5, against: wet}

snow_charm:
  name: Snow charm
  icon: snow_charm
  about: Ices the ground, and water too. Freezes whoever it hits, and the wet.
  use:
    spawn: {thing: snow_charm}
  tactic: {nearest: 2, farthest: 6}

honey_pot:
  name: Honey pot
  icon: honey_pot
  beginner: true
  about: Wasps come for whoever is splashed. Water washes it off.
  use:
    spawn: {thing: honey_pot}
  tactic: {nearest: 2, farthest: 6}

spade:
  name: Spade
  icon: spade
  about: Digs a covered pit for your foes. Only a quick dash saves them.
  weight: 0.7
  use:
    spawn: {thing: covered_pit, ahead: 0.8}
  tactic: {nearest: 2, farthest: 4.5}

bamboo_seeds:
  name: Bamboo seeds
  icon: bamboo_seeds
  about: A wall erupts where they land, and launches whoever stands there.
  use:
    spawn: {thing: bamboo_seeds}
  tactic: {nearest: 2, farthest: 5}

sake_gourd:
  name: Sake gourd
  icon: sake_gourd
  beginner: true
  about: Stagger about, breathing fire.
  use:
    boon: {statuses: {drunk: 3.5}}
  tactic: {farthest: 4}

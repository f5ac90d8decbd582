# Each hat is the drawing of its name in this folder. One without a `feat` is free.
# docs/playing/people.md describes every key.

mikan: {name: Mikan}
sprout: {name: Sprout}
bow: {name: Bow}
paper_crane: {name: Paper crane}
rice_ball: {name: Rice ball}

# The arena

parasol:
  name: Parasol
  feat:
    about: Knock 3 rivals over an edge.
    event: died
    to_rival: true
    where: {cause: [sheer_drop, open_trapdoor, lava_pit]}
    times: 3
crab:
  name: Crab
  feat:
    about: Sink 3 rivals in deep water.
    event: died
    to_rival: true
    where: {cause: [deep_sea, high_tide, ice_hole]}
    times: 3
frog:
  name: Frog
  feat: {about: Save yourself from the brink 5 times., event: recovered, times: 5}
mochi:
  name: Mochi
  feat:
    about: Slam rivals into something 15 times.
    event: hurt
    to_rival: true
    where: {cause: [slam]}
    times: 15
bonsai:
  name: Bonsai
  feat:
    about: Drop a tree on a rival.
    event: hurt
    to_rival: true
    where:
      cause: [falling_tree, falling_maple, falling_cherry, falling_cedar, falling_persimmon, falling_snow_pine, falling_willow]
temple_bell:
  name: Temple bell
  feat:
    about: Hit rivals 3 times with the great bell or its striker.
    event: hurt
    to_rival: true
    where: {cause: [peal, swinging_striker]}
    times: 3
snowman:
  name: Snowman
  feat: {about: Roll a snowball over a rival., event: hurt, to_rival: true, where: {cause: [rolling_snowball]}}
paper_boat:
  name: Treasure ship
  feat: {about: Hit a rival with a cannonball., event: hurt, to_rival: true, where: {cause: [cannonball]}}
bath_towel:
  name: Bath towel
  feat: {about: Be scalded by a geyser 3 times., event: hurt, where: {cause: [geyser_rising]}, times: 3}
torii:
  name: Torii
  feat: {about: Go through 10 gates or trick doors., event: teleported, times: 10}
firework:
  name: Firework
  feat:
    about: Blow up 3 rivals.
    event: died
    to_rival: true
    where: {cause: [explosion, great_explosion, lit_barrel, barrel, mine, explosive_charge, explosive_star, powder_keg]}
    times: 3
candle:
  name: Candle
  feat: {about: Catch fire 5 times., event: afflicted, where: {status: [burning]}, times: 5}
wasp:
  name: Wasp
  feat: {about: 'Once you are out, sting rivals 3 times.', event: hurt, to_rival: true, where: {cause: [ghost_wasp]}, times: 3}

# Skill

fox_mask:
  name: Fox mask
  feat: {about: Cut 5 rivals from hiding., event: ambushed, to_rival: true, times: 5}
crow:
  name: Crow
  feat: {about: Shadow-step 10 times., event: shadow_stepped, times: 10}
kettle:
  name: Iron kettle
  feat: {about: Parry 10 times., event: parried, times: 10}
beetle:
  name: Horned beetle
  feat: {about: Parry 3 blades in one round., event: parried, where: {blade: [true]}, times: 3, in_one_round: true}
pinwheel:
  name: Pinwheel
  feat: {about: Fell 10 rivals with stars., event: died, to_rival: true, where: {means: [missile]}, times: 10}
oni_horn:
  name: Oni horn
  feat: {about: Fell 5 rivals in one round., event: died, to_rival: true, times: 5, in_one_round: true}
lucky_cat:
  name: Lucky cat
  feat: {about: Pick up 20 powerups., event: powerup_taken, times: 20}
chick:
  name: Chick
  feat: {about: Taunt 10 times., event: taunted, times: 10}
ghost_flame:
  name: Ghost flame
  feat: {about: Fall in battle 25 times., event: died, times: 25}

# Results

lotus:
  name: Lotus
  feat: {about: Win a round without falling once., event: round_played, where: {won: [true], deaths: [0]}}
lantern:
  name: Lantern
  feat: {about: Win 10 rounds., event: round_played, where: {won: [true]}, times: 10}
dango:
  name: Dango
  feat: {about: Play 3 series to the end., event: series_played, times: 3}
golden_carp:
  name: Golden carp
  feat: {about: Win a series., event: series_played, where: {won: [true]}}
daruma:
  name: Daruma
  feat: {about: Win a series after being last in it., event: series_played, where: {won: [true], was_last: [true]}}

# The journey

pilgrim_hat:
  name: Pilgrim's hat
  feat: {about: Finish 6 errands on the journey., event: quest_done, where: {main: [false]}, times: 6}
treasure_map:
  name: Treasure map
  feat: {about: Find 8 of the journey's secrets., event: secret_found, times: 8}
boar_tusks:
  name: Boar's tusks
  feat: {about: Beat Old Tusk., event: champion_beaten, where: {enemy: [old_tusk]}}
little_catfish:
  name: Little catfish
  feat: {about: Beat the Catfish Lord., event: champion_beaten, where: {enemy: [catfish_lord]}}
snow_crown:
  name: Snow crown
  feat: {about: Beat the Snow Woman., event: champion_beaten, where: {enemy: [snow_queen]}}

# Mutators that are switched on together, on the mutators screen or by `--mutators ID`.

surprise_me:
  name: Surprise me
  icon: mutator_surprise   # the SVG in assets/icons
  about: Three mutators that go together, by chance.
  draws: 3

duellists:
  icon: mutator_riposte
  about: One slip ends it. Guard your back, and think before you swing.
  mutators: [backstab, riposte, mirror]

dead_eye:
  name: Dead Eye
  icon: mutator_three_stars
  about: Three stars each, and any of them kills, even off a wall.
  mutators: [one_hit_kills, three_stars, ricochet]

pinball:
  icon: mutator_gale_blades
  about: Nobody stays where they were put.
  mutators: [gale_blades, black_ice, ricochet]

ghost_story:
  name: Ghost Story
  icon: mutator_moonless
  about: Something is behind you, and the dead do not lie down.
  mutators: [moonless, backstab, last_stand]

wild_weather:
  name: Wild Weather
  icon: mutator_typhoon
  about: Wind, lightning and fire, in a forest that will not stop growing.
  mutators: [typhoon, thunderhead, ember_feet, overgrowth]

masquerade:
  icon: mutator_stolen_face
  about: Nobody is who they were, or where, and even the gifts lie.
  mutators: [fox_trick, mimics, reincarnation, stolen_face]

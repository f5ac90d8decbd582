# The classes, in the order of character select.
# A new class can start from another, art included, with `extends: samurai`.

samurai:
  name: Samurai
  look: samurai         # the SVG in assets/fighters
  motto: Slow, armoured and hard-hitting.
  health: 120           # points at the start of each life
  armor: 15             # percent of damage removed, 0 to 80
  move_speed: 4.8       # tiles per second
  throw_speed: 1.6      # throws per second
  melee_damage: 30      # points per hit
  melee: katana         # a strike in strikes.yaml
  dash_cooldown: 1.0    # seconds from the end of a dash to the next
  block_cooldown: 0.5   # seconds from the end of a block to the next

sohei:
  name: Sohei
  look: sohei           # the SVG in assets/fighters
  motto: A warrior monk, light and quick.
  health: 100           # points at the start of each life
  armor: 0              # percent of damage removed, 0 to 80
  move_speed: 6.1       # tiles per second
  throw_speed: 2.8      # throws per second
  melee_damage: 20      # points per hit
  melee: naginata       # a strike in strikes.yaml
  dash_cooldown: 0.65   # seconds from the end of a dash to the next
  block_cooldown: 0.8   # seconds from the end of a block to the next

ashigaru:
  name: Ashigaru
  look: ashigaru        # the SVG in assets/fighters
  motto: A foot soldier with no weak side.
  health: 105           # points at the start of each life
  armor: 5              # percent of damage removed, 0 to 80
  move_speed: 5.5       # tiles per second
  throw_speed: 2.2      # throws per second
  melee_damage: 25      # points per hit
  melee: spear          # a strike in strikes.yaml
  dash_cooldown: 0.8    # seconds from the end of a dash to the next
  block_cooldown: 0.8   # seconds from the end of a block to the next

# What mutators call up. Distances are tiles, times are seconds, and damage is health points.

fallen_star:
  name: Fallen star
  look: fallen_star
  radius: 0.45
  stars: 1
  health: 1              # a blast destroys it
  low: true
  lifetime: {least: 20, most: 20}

dash_fire:
  name: Ember Feet
  look: fire
  radius: 0.4
  needs_land: true
  loyal: true
  lifetime: {least: 2.5, most: 3}
  remains: 0.5
  pulse:
    every: 0.25
    effects:
      blast:
        radius: 0.55
        spares_maker: true
        hit: {blockable: false, statuses: {burning: 3}}

called_lightning:
  name: Lightning
  look: lightning_mark
  radius: 0.3
  danger: 1.6
  lifetime: {least: 0.9, most: 0.9}
  on_end:
    blast: {radius: 1.6, wrecking: 0.5, hit: {damage: 40, knockback: 2, blockable: false}}

wild_bamboo:
  name: Wild bamboo
  look: tall_bamboo
  tags: [terrain, tree]
  radius: 0.36
  blocks: [feet, missiles, sight]
  needs_land: true
  shadow: 1.2
  health: 15
  catches: {burning: 3}
  lifetime: {least: 10, most: 14}
  remains: 0.8

grave_tree:
  name: Grave tree
  look: cherry
  tags: [terrain, tree]
  radius: 0.4
  blocks: [feet, missiles, sight]
  needs_land: true
  shadow: 1.45
  health: 20
  catches: {burning: 4}
  lifetime: {least: 20, most: 20}
  on_end:
    spawn: {thing: falling_cherry, away: true}

mimic:
  name: Mimic
  look: mimic
  radius: 0.6
  lifetime: {least: 20, most: 20}
  remains: 0.9
  trap:
    hidden: true
    effects:
      hit: {damage: 40, blockable: false, statuses: {held: 1.2}}

laughing_mask:
  name: Last Laugh
  look: laughing_mask
  radius: 0.3
  danger: 2.9
  lifetime: {least: 0.75, most: 0.75}
  on_end:
    blast:
      radius: 2.9
      wrecking: 1.6
      hit: {damage: 70, knockback: 4, flinch: 0.3, blockable: false}

# Things that items and the classes' own moves call up. They have the same keys as those in
# gear.yaml. Distances are tiles, times are seconds, speeds are tiles per second, and damage is
# health points.
format: 1

# The Rikishi's, and whatever else a grab or a gust sends flying.

salt:
  name: Salt
  look: salt
  radius: 0.22
  missile:
    speed: 14
    range: 5
    hit: {statuses: {salted: 1.2}}

flying_crate:
  name: Crate
  look: flying_crate
  radius: 0.33       # less than a fighter's, or a wall beside the thrower would break it
  missile:
    warning: 0.35      # as long as a grab holds it
    speed: 14
    range: 9
    hit: {damage: 38, knockback: 2.6, flinch: 0.3, blockable: false}

flying_barrel:
  extends: flying_crate
  name: Powder barrel
  look: flying_barrel
  missile: {range: 7, hit: {damage: 10, knockback: 0}}
  on_end:
    spawn: {thing: explosion}

flying_lantern:
  extends: flying_crate
  name: Stone lantern
  look: flying_lantern
  on_end:
    spawn: {thing: fire}

flying_haystack:
  extends: flying_crate
  name: Haystack
  look: flying_haystack
  missile: {hit: {damage: 20, knockback: 4}}

blown_fire:
  name: Fire
  look: sake_flame
  radius: 0.5
  missile:
    speed: 11
    range: 5
    pierces: true
    hit: {damage: 10, blockable: false, statuses: {burning: 3}}
  on_end:
    spawn: {thing: fire}

# The Kitsune's.

fox_double:
  name: Decoy
  look: kitsune_trickster
  radius: 0.36
  double: true
  loyal: true
  health: 1
  lifetime: {least: 1.8, most: 1.8}
  hunt: {speed: 6.2, sight: 12, reach: 0.8, windup: 0.133, rest: 0.45, effects: {}}
  triggers:
    foxfire:
      event: hurt
      effects:
        blast:
          radius: 1.8
          wrecking: 0
          spares_maker: true
          hit: {damage: 8, flinch: 0.3, blockable: false}

# The Yumi's.

yumi_arrow:
  name: Arrow
  look: yumi_arrow
  radius: 0.16
  missile:
    speed: 15
    range: 16
    hit: {knockback: 0.8}    # her throw style adds the damage

pinning_arrow:
  extends: yumi_arrow
  look: pinning_arrow
  missile:
    hit: {knockback: 4.5, flinch: 0.3, statuses: {skewered: 0.4}}

tether_arrow:
  extends: yumi_arrow
  tether: held
  missile: {speed: 24, range: 9, pierces: true, hit: {damage: 10, knockback: 0}}
  on_end:
    spawn: {thing: tripline}

tripline:
  name: Tripline
  look: tripline
  radius: 0.16
  tether: staked
  loyal: true
  floats: true
  lifetime: {least: 9, most: 9}
  trap:
    rearm: 2
    effects:
      hit: {damage: 14, blockable: false, statuses: {tripped: 0.9}}

# The items'.

grapnel:
  name: Grapnel
  look: grapnel
  radius: 0.3
  tether: held
  missile:
    speed: 22
    range: 8.5
    hit: {damage: 12, knockback: -12, flinch: 0.3, statuses: {stunned: 0.8, hooked: 0.3}}
  on_miss:
    target: owner
    hit: {knockback: -12, blockable: false, statuses: {swinging: 0.35}}

substitute_log:
  name: Log
  look: log_double
  radius: 0.3
  lifetime: {least: 2, most: 2}
  remains: 0.5

musket_ball:
  name: Musket ball
  look: bullet
  radius: 0.3
  missile:
    speed: 50
    range: 24
    pierces: true
    hit: {damage: 200, knockback: 3, blockable: false}

oil_jar:
  name: Oil jar
  look: oil_jar
  radius: 0.25
  remote: {}           # a second press breaks it short
  missile: {speed: 12, range: 5, hit: {damage: 6, knockback: 0.6}}
  on_end:
    ground: {to: oil_slick, radius: 2.6}
    spawn: {thing: oil_wick}

oil_wick:
  name: Oil jar
  look: oil_wick
  radius: 0.25
  danger: 2.2
  lifetime: {least: 6, most: 6}
  remote: {}
  on_end:
    blast: {radius: 1.6, wrecking: 0, hit: {damage: 10, blockable: false, statuses: {burning: 3}}}

marked_kunai:
  name: Marked kunai
  look: marked_kunai
  radius: 0.2
  missile: {speed: 16, range: 9, hit: {damage: 16, knockback: 0.3}}
  remote: &flash_step
    effects:
      teleport: {}
      blast:
        radius: 1.7
        spares_maker: true
        hit: {damage: 28, knockback: 2, flinch: 0.3, blockable: false}
  on_end:
    spawn: {thing: stuck_kunai}

stuck_kunai:
  name: Marked kunai
  look: kunai_stuck
  radius: 0.2
  danger: 1.7
  lifetime: {least: 8, most: 8}
  remote: *flash_step

rain_cloud:
  name: Storm drum
  look: rain_cloud
  radius: 2.6
  danger: 2.6
  lifetime: {least: 0.9, most: 0.9}
  triggers:
    rain:
      event: timer
      every: 0.35      # so there is a moment to get out from under it
      effects:
        blast: {radius: 2.3, hit: {blockable: false, statuses: {wet: 3}}}
  on_end:
    spawn: {thing: drum_bolt, on_each: wet}

drum_bolt:
  name: Lightning
  look: drum_bolt
  radius: 0.3
  lifetime: {least: 0.05, most: 0.05}
  on_end:
    blast: {radius: 0.5, hit: {damage: 40, blockable: false, statuses: {shocked: 0.8}}}

snow_charm:
  name: Snow charm
  look: snow_charm
  radius: 0.3
  missile: {speed: 13, range: 5.5, hit: {statuses: {frozen: 1.5}}}
  on_end:
    ground: {to: rime, disturb: frost, radius: 3}
    blast:
      radius: 2.7
      wrecking: 0
      spares_maker: true
      hit: {damage: 12, blockable: false, statuses: {chilled: 2.5}}
    spawn: {thing: frost_snap, on_each: wet, within: 3.4}

frost_snap:
  name: Snow charm
  look: snow_charm
  radius: 0.2
  lifetime: {least: 0, most: 0}
  on_end:
    blast:
      radius: 0.3
      spares_maker: true
      hit: {damage: 15, blockable: false, statuses: {frozen: 2.2}}

honey_pot:
  name: Honey pot
  look: honey_pot
  radius: 0.25
  missile: {speed: 12, range: 5.5, hit: {}}
  on_end:
    blast:
      radius: 2.2
      wrecking: 0
      spares_maker: true
      hit: {damage: 4, blockable: false, statuses: {honeyed: 6}}
    spawn: {thing: honey_wasp, count: 2, spread: 150, ahead: 2.5}
    latecomers: {spawn: {thing: honey_wasp, count: 2, spread: 70, ahead: 6}}

honey_wasp:
  name: Wasp
  look: wasp
  radius: 0.25
  health: 6
  remains: 0.8
  lifetime: {least: 5, most: 6}
  wander: {speed: 3.6, turn_every: 0.6, flies: true}
  charge: {sight: 3, signal: 0.35, speed: 14, range: 5, rest: 1.3}
  touch:
    effects:
      hit: {damage: 14, knockback: 0.8}

covered_pit:
  name: Covered pit
  look: covered_pit
  radius: 0.5
  loyal: true
  lifetime: {least: 30, most: 30}
  trap:
    hidden: true
    effects:
      teleport: {}     # to its middle
      hit: {damage: 20, blockable: false, statuses: {slow: 0.8}}
    alarm:
      ground: {to: open_pit, radius: 1}

bamboo_seeds:
  name: Bamboo seeds
  look: bamboo_seeds
  radius: 0.3
  missile: {speed: 13, range: 4, hit: {statuses: {held: 0.3}}}
  on_end:
    spawn: {thing: bamboo_shoot, count: 5, abreast: 3.8, ahead: 0.4}

bamboo_shoot:
  name: Bamboo
  look: bamboo_shoot
  radius: 0.46
  danger: 0.8
  lifetime: {least: 0.3, most: 0.3}
  on_end:
    blast:
      radius: 0.8
      spares_maker: true
      hit: {damage: 18, knockback: 1.6, blockable: false, statuses: {launched: 0.6}}
    become: {thing: bamboo_wall}

bamboo_wall:
  name: Bamboo
  look: bamboo_wall
  tags: [terrain, tree]
  radius: 0.46
  blocks: [feet, missiles]
  health: 60
  catches: {burning: 4}
  lifetime: {least: 7, most: 7}
  remains: 0.8

sake_flame:
  name: Breath of fire
  look: sake_flame
  radius: 0.45
  missile:
    speed: 11
    range: 3.4
    pierces: true
    hit: {damage: 6, knockback: 0.2, blockable: false, statuses: {burning: 2}}
  on_end:
    ground: {disturb: burning, radius: 0.8}

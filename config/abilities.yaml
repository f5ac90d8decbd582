# What a player can learn, from a scroll in the village or a `learn` effect. The powerup button casts
# the chosen one. `cooldown` is seconds, and `tactic` tells bots when to cast.

fire:
  name: Fireball
  icon: fire
  about: Bursts, and sets foes alight.
  cooldown: 7
  use: {spawn: {thing: fireball}}
  tactic: {farthest: 6.5}

water:
  name: Wave
  icon: water
  about: Soaks foes, and sweeps them back.
  cooldown: 6
  use: {spawn: {thing: breaker}}
  tactic: {farthest: 6}

lightning:
  name: Lightning
  icon: lightning
  about: Stuns, and leaps between the wet.
  cooldown: 6
  use: {spawn: {thing: thunderbolt}}
  tactic: {farthest: 8}

leap:
  name: Leap
  icon: leap
  about: Carries you over walls.
  cooldown: 2.5
  use: {boon: {statuses: {leaping: 0.45}}}
  tactic: {nearest: 7}

heal:
  name: Heal
  icon: heal
  about: Mends you, and friends nearby.
  cooldown: 16
  use: {boon: {radius: 3.5, heal: 35, cleanses: true}}
  tactic: {health: 0.6}

rally:
  name: War cry
  icon: war_cry
  about: You and friends nearby strike and run faster.
  cooldown: 18
  use: {boon: {radius: 5, statuses: {rallied: 7}}}
  tactic: {farthest: 3}

# These are found only on the journey.

whirlwind:
  name: Whirlwind
  icon: whirlwind
  about: Cuts everything round you.
  cooldown: 5
  use: {blast: {radius: 2.4, spares_maker: true, hit: {damage: 26, knockback: 1.4, flinch: 0.3, blockable: false}}}
  tactic: {farthest: 2.2}

frost:
  name: Frost
  icon: frost
  about: Chills all round you, and freezes the wet solid.
  cooldown: 8
  use:
    blast: {radius: 3.2, spares_maker: true, hit: {damage: 14, blockable: false, statuses: {chilled: 5}}}
  tactic: {farthest: 3}

quake:
  name: Quake
  icon: quake
  about: Stuns all round you, and shatters the frozen.
  cooldown: 11
  use: {blast: {radius: 3.4, spares_maker: true, hit: {damage: 12, knockback: 0.6, flinch: 0.3, blockable: false, statuses: {stunned: 1.8}}}}
  tactic: {farthest: 3}

venom:
  name: Venom
  icon: venom
  about: A poison that passes from foe to foe. Fire sets it off.
  cooldown: 10
  use: {spawn: {thing: venom_cloud, ahead: 3}}
  tactic: {farthest: 4.5}

whirlpool:
  name: Whirlpool
  icon: whirlpool
  about: Drags foes together, and soaks them.
  cooldown: 11
  use: {spawn: {thing: whirlpool, ahead: 3.6}}
  tactic: {farthest: 5.5}

purify:
  name: Purify
  icon: purify
  about: Cleanses you and friends nearby, and wards off one blow.
  cooldown: 10
  use: {boon: {radius: 5, cleanses: true, statuses: {warded: 8}}}
  tactic: {farthest: 4, health: 0.9}

iron_skin:
  name: Iron skin
  icon: iron_skin
  about: For a while, you and friends nearby take half the harm.
  cooldown: 18
  use: {boon: {radius: 4, statuses: {ironclad: 7}}}
  tactic: {farthest: 3}

spring:
  name: Healing spring
  icon: spring
  about: Mends whoever stands in it.
  cooldown: 20
  use: {spawn: {thing: healing_spring}}
  tactic: {health: 0.65}

# What a player can learn, from a scroll in the village or a `learn` effect. The powerup button casts
# the chosen one. `cooldown` is seconds, and `tactic` tells bots when to cast.

fire:
  name: Fireball
  icon: fire
  about: Bursts, and sets raiders alight.
  cooldown: 7
  use: {spawn: {thing: fireball}}
  tactic: {farthest: 6.5}

water:
  name: Wave
  icon: water
  about: Soaks raiders, and sweeps them back.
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

urchin:
  name: Urchin
  about: Pricks whoever touches it.
  look: urchin
  radius: 0.4
  health: 50
  wander: {speed: 0.1, turn_every: 3, roams: 1}
  touch:
    effects:
      hit: {damage: 17, knockback: 1, blockable: false, statuses: {slow: 2}}

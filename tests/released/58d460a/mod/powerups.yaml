rice_ball:
  name: Rice ball
  icon: rice_ball
  about: Mends 30 health.
  beginner: true
  weight: 10
  use:
    boon: {heal: 30}
  tactic: {health: 0.7}

bear_trap: {enabled: false}
smoke_grenade: {enabled: false}
explosive_charge: {enabled: false}
mine: {enabled: false}
explosive_star: {enabled: false}
boomerang: {enabled: false}
camouflage: {enabled: false}
caltrops: {enabled: false}
arrow_strike: {enabled: false}
aikido: {enabled: false}

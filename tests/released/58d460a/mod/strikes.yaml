war_fan:
  extends: katana
  reach: 2.2
  arc: 120
  hit: {knockback: 0}

# An icy ridge.
avalanche:
  extends: gorge
  weather: {petal: null, snowflake: {count: 30, x: -60, y: 60, sway: 14}}

# A lily pond by moonlight.
pond:
  extends: frozen
  floor: "#78b8a0"
  edge: beach
  weather: {snowflake: null, firefly: {count: 16, x: 6, y: -4, sway: 46}}
  life: {floe: null, koi: {count: 3, size: 0.6, below: 170}}

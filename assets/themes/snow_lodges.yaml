# The hunters' village, in snow that is blue with shade so that crowds of foes stand out.
snow_lodges:
  extends: village
  floor: "#a4b0d0"
  vignette: "#b0acd0"
  night: "#7880bc"
  backdrop: {pine: null, maple: null, snow_pine: {per_tile: 0.16}}
  fringe: {bush: null, fern: null}
  weather: {petal: null, snowflake: {count: 16, x: -16, y: 44, sway: 14}}
  grounds:
    grass:
      tint: "#a4b0d0"
      patches: ["#9ca8cc", "#aeb8d6", "#a8b2d2"]
      scatter:
        tuft: null
        clover: null
        flowers: null
        nook: null
        drift: {per_tile: 0.2, tint: "#8c98c0"}
        peak_shrub: {per_tile: 0.06, tint: "#a85058"}
    path:
      coats:
        - {colour: "#bcc4de", grow: 9, wobble: 4}
        - {colour: "#8484a4", grow: 4, wobble: 3}
        - {colour: "#948ea8", grow: -2, wobble: 3}
      scatter: {pebbles: {tint: "#787490"}}
    water:
      coats:
        - {colour: "#74907c", grow: 16, wobble: 5}
        - {colour: "#7c788c", grow: 8, wobble: 3}
        - {colour: "#1a1626", grow: 2.5, wobble: 0}
        - {colour: "#c0e0dc", grow: 0, wobble: 0}
        - {colour: "#5caca8", grow: -4, wobble: 2}
      scatter: {lily: null}
    paving: {tint: "#8a88a4"}
    thicket: {stamp: peak_firs}
    crag: {stamp: peak_crag, tint: "#70709c"}

# Yellow crust over lava.
sulphur:
  extends: dusk
  grounds:
    rock: {tint: "#ecd860", coats: [{colour: "#ecd860", grow: 6}]}
    lava: {texture: ripples}

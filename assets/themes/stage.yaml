# A theatre.
stage:
  extends: dohyo
  emblem: {ring: null}
  grounds: {wall: {stamp: screens, tint: "#6c3438"}}

# A mill race in spring.
mill:
  extends: dusk
  backdrop: {maple: null, cherry: {per_tile: 0.1}}

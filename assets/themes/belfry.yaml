# A tower's top at dawn.
belfry:
  extends: gorge
  edge: masonry
  grounds: {boards: {tint: "#e09860", edge: masonry}}

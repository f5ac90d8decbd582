# Silver grass on a headland, under a storm.
storm:
  extends: rain
  grounds: {tall_grass: {tint: "#dce4e0"}}

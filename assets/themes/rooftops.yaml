# A town on a festival night.
rooftops:
  extends: mansion
  grounds: {roof: {tint: "#7890d0"}}

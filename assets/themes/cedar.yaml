# A logging camp on a forest ridge.
cedar:
  extends: gorge
  floor: "#c89458"
  grounds: {grass: {patches: ["#c08c54", "#d09c60"]}}

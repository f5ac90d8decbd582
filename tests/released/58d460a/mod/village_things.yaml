pond_slime:
  extends: slime
  name: Pond slime

# Twists on the rules, for the match rules screen and `--mutators`. Any number can be on at once.
# Each has `modifiers` and `triggers` for every fighter, and `rules` that change the other files.

one_hit_kills:
  name: One-hit kills
  icon: one_hit_kills    # the SVG in assets/icons
  about: Any blow that lands is the last.
  versus_only: true
  modifiers: {frail: true}

catch_up:
  name: Catch-up shield
  icon: catch_up
  about: Whoever is last comes back with a ward that takes one hit.
  versus_only: true
  role: last             # it counts only for them
  triggers:
    ward:
      event: spawn
      effects:
        boon: {statuses: {warded: 30}}   # seconds

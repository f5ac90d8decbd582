# Twists on the rules, for the match rules screen and `--mutators`. Any number can be on at once,
# except two of which one `contradicts` the other. Each has `modifiers` and `triggers` for every
# fighter, and `rules` that change the other files. What they call up is in mutator_things.yaml,
# and presets.yaml groups them. Distances are tiles, and times are seconds.

# Blades

one_hit_kills:
  name: One-hit kills
  icon: one_hit_kills    # the SVG in assets/icons
  about: Any blow that lands is the last.
  versus_only: true
  modifiers: {frail: true}

backstab:
  icon: mutator_backstab
  about: A cut from behind kills. From the front, it does half.
  versus_only: true
  contradicts:
    one_hit_kills: A cut would kill from any side.
  triggers:
    stab:
      event: hurt
      condition: {attack: melee, from_behind: true}
      blow: {lethal: true}
      shown: true        # it has a cue and a sound
    glance:
      event: hurt
      condition: {attack: melee, from_behind: false}
      blow: {power: 0.5}

gale_blades:
  name: Gale Blades
  icon: mutator_gale_blades
  about: Blows barely cut, but hurl three times as far. Walls and edges do the rest.
  versus_only: true
  contradicts:
    one_hit_kills: Nobody would live to meet the wall.
  modifiers: {knockback: 3, melee_damage: 0.3, star_damage: 0.4, slam_damage: 0.7}
  triggers:
    gale: {event: hit, condition: {attack: melee}, shown: true}

riposte:
  icon: mutator_riposte
  about: Parry a blade, and its wielder is cut down.
  versus_only: true
  triggers:
    answer:
      event: parry
      condition: {attack: melee}
      shown: true
      effects:
        hit: {damage: 200, knockback: 3, blockable: false}

brittle_steel:
  name: Brittle Steel
  icon: mutator_brittle_steel
  about: A blade that meets a guard or another blade snaps. Live on stars for 4 s.
  versus_only: true
  triggers:
    block:
      event: block
      condition: {attack: melee}
      effects: &snap {target: other, boon: {statuses: {mutator_snapped: 4}}}
    parry: {event: parry, condition: {attack: melee}, effects: *snap}
    clash: {event: clash, effects: *snap}

taiko:
  icon: mutator_taiko
  about: Strike on the drum's beat for double. Off it, blows do half.
  contradicts:
    one_hit_kills: A blow would kill on the beat or off it.
  modifiers: {damage: 0.5}
  triggers:
    beat: {event: timer, every: 1.2, effects: {boon: {statuses: {mutator_on_the_beat: 0.45}}}}
    drum: {event: timer, every: 1.2, condition: {in_sight: true}, shown: true}

# Stars

three_stars:
  name: Three Stars
  icon: mutator_three_stars
  about: Stars hit hard and never come back. Pick them up where they fall.
  modifiers: {refill_rate: 0, star_damage: 1.6}
  rules:
    combat: {throw: {per_cut: 0}}
  triggers:
    drop: {event: star_spent, effects: {spawn: {thing: fallen_star}}}

ricochet:
  icon: mutator_ricochet
  about: Stars bounce twice, and then hurt anyone. You too.
  modifiers: {bounces: {plus: 2}, refill_rate: 2}

mirror:
  icon: mutator_mirror
  about: Any guard sends a star back, faster. A returned star kills.
  versus_only: true
  modifiers: {mirror: {set: 1.2}, refill_rate: 2, missile_speed: 0.8}
  triggers:
    doom: {event: hurt, condition: {returned: true}, blow: {lethal: true}, shown: true}

star_storm:
  name: Star Storm
  icon: mutator_star_storm
  about: No blades, and no end of stars.
  versus_only: true
  contradicts:
    three_stars: Stars cannot be both scarce and endless.
    backstab: There is no blade to stab with.
    riposte: There is no blade to parry.
    brittle_steel: There is no blade to snap.
    shatter: There is no blade to break the ice.
  modifiers: {cuts: false, throws: true, refill_rate: 10}
  triggers:
    flurry: {event: throw, shown: true}

shatter:
  icon: mutator_shatter
  about: Stars only freeze. Cut the frozen, and they shatter.
  versus_only: true
  contradicts:
    one_hit_kills: The star would kill before it froze.
  modifiers: {star_damage: 0.2}
  triggers:
    freeze: {event: hit, condition: {attack: missile}, blow: {statuses: {frozen: 1.3}}}
    shatter:
      event: hurt
      condition: {attack: melee, has: frozen}
      blow: {lethal: true}
      shown: true

fox_trick:
  name: Fox Trick
  icon: mutator_fox_trick
  about: Hit someone with a star, and you change places. Throw from the brink.
  modifiers: {refill_rate: 2}
  triggers:
    trick:
      event: hit
      condition: {attack: missile}
      cooldown: 0.3
      shown: true
      effects: {swap: {}}

blink:
  icon: mutator_blink
  about: Wherever your star stops, there you are.
  contradicts:
    fox_trick: A star cannot send you to two places.
  modifiers: {refill_rate: 1.5}
  triggers:
    follow:
      event: star_spent
      cooldown: 0.4
      shown: true
      effects: {teleport: {ahead: -0.6}}

# Feet, and the ground under them

black_ice:
  name: Black Ice
  icon: mutator_black_ice
  about: Everybody slides. Start your turns early, and mind the edge.
  mark: skates           # the SVG in assets/marks
  modifiers: {grip: 0.13, move_speed: 1.15}

ember_feet:
  name: Ember Feet
  icon: mutator_ember_feet
  about: Every dash lays a line of fire for your foes.
  modifiers: {dash_cooldown: 0.7}
  triggers:
    trail:
      event: dash
      shown: true
      effects:
        spawn: {thing: dash_fire}
        second: {spawn: {thing: dash_fire, ahead: 0.9}}
        third: {spawn: {thing: dash_fire, ahead: 1.8}}

typhoon:
  icon: mutator_typhoon
  about: Gusts drag fighters and bend stars. Watch the leaves, and guard to brace.
  rules:
    match:
      wind: {speed: 3.2, bend: 14, lull: 2, warning: 1, gust: 3}

thunderhead:
  icon: mutator_thunderhead
  about: Lightning strikes where each of you stood. Leave yours beside a rival.
  triggers:
    bolt:
      event: timer
      every: 4
      effects: {spawn: {thing: called_lightning}}

overgrowth:
  icon: mutator_overgrowth
  about: Bamboo springs up where stars land, and a tree where anyone falls.
  versus_only: true
  contradicts:
    three_stars: The bamboo would bury the stars.
  triggers:
    sow: {event: star_spent, effects: {spawn: {thing: wild_bamboo}}}
    bury: {event: death, effects: {spawn: {thing: grave_tree}}}

mimics:
  icon: mutator_mimics
  about: Each powerup that is taken leaves a false one, which bites. Look for the teeth.
  triggers:
    lure: {event: pickup, effects: {spawn: {thing: mimic}}}

# Seeing, and being seen

moonless:
  icon: mutator_moonless
  about: All fade into the dark. Only lanterns, flames and fighting show you.
  versus_only: true
  rules:
    match: {pitch_dark: true}
    combat:
      hiding: {fade: 0.9, longest: 3, given_away: {exposed: 1.2}, ambush: {power: 1.6}}
  triggers:
    flames:
      event: timer
      every: 0.2
      condition: {has: burning}
      effects: {boon: {statuses: {exposed: 0.4}}}
    sparks: {event: clash, shown: true, effects: {boon: {statuses: {exposed: 2}}}}

stillness:
  icon: mutator_stillness
  about: Stand still, and you pass for a prop. Then ambush whoever comes by.
  versus_only: true
  contradicts:
    moonless: Everyone is hidden already.
  triggers:
    hide:
      event: timer
      every: 0.1
      condition: {still_for: 0.4}
      effects: {boon: {statuses: {camouflaged: 0.2}}}

# Life and death

last_laugh:
  name: Last Laugh
  icon: mutator_last_laugh
  about: The fallen explode. Make your kill, and run.
  triggers:
    bang: {event: death, effects: {spawn: {thing: laughing_mask}}}

last_stand:
  name: Last Stand
  icon: mutator_last_stand
  about: Struck dead, you rage on for 4 s. Kill someone, and you live.
  versus_only: true
  contradicts:
    one_hit_kills: The blow that lands would not be the last.
  triggers:
    rise:
      event: last_breath
      cooldown: 600
      effects: {boon: {heal: 47, cleanses: true, statuses: {mutator_doomed: 60}}}

bloodthirst:
  icon: mutator_bloodthirst
  about: Your health drains away. Blows win some back, and a kill all of it.
  versus_only: true
  contradicts:
    one_hit_kills: Health would count for nothing.
  mark: thirst
  modifiers: {drain: {plus: 7}}
  triggers:
    sip: {event: hit, effects: {boon: {heal: 12}}}
    feast: {event: kill, shown: true, effects: {boon: {heal: 300}}}

reincarnation:
  icon: mutator_reincarnation
  about: You come back as another class, every life.
  versus_only: true
  triggers:
    wheel: {event: death, shown: true, effects: {recast: random}}

stolen_face:
  name: Stolen Face
  icon: mutator_stolen_face
  about: Kill someone, and you become their class, with your special ready.
  versus_only: true
  triggers:
    steal: {event: kill, shown: true, effects: {recast: other, boon: {spirit: 100}}}

# First and last

heavy_crown:
  name: Heavy Crown
  icon: mutator_heavy_crown
  about: Whoever leads is slow and cannot hide. Their killer is healed and armed.
  versus_only: true
  role: leader           # it counts only for them
  mark: heavy_crown
  modifiers: {move_speed: 0.75, dash_cooldown: 2}
  triggers:
    crowned: {event: start, shown: true}
    glitter: {event: timer, every: 0.25, effects: {boon: {statuses: {exposed: 0.4}}}}
    bounty:
      event: death
      effects: {target: other, boon: {heal: 300, spirit: 100}, give: {}}

catch_up:
  name: Catch-up shield
  icon: catch_up
  about: Whoever is last comes back with a ward that takes one hit.
  versus_only: true
  role: last
  triggers:
    ward:
      event: spawn
      effects:
        boon: {statuses: {warded: 30}}   # seconds

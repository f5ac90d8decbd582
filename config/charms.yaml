# What those who trail a series draft between rounds. Each is a patch: `modifiers` and `triggers`.
# Taken again it stacks, up to `most` (3 unless it says): its modifiers count again, and a trigger
# fires again or has a shorter cooldown. `weight` is how often it is offered, and 0 is never.
# What they call up is in charm_things.yaml. Distances are tiles, and times are seconds.

# Knocking, and being knocked

tengu_fan:
  name: Tengu's fan
  icon: charm_tengu_fan  # the SVG in assets/icons
  about: Everything you hit flies twice as far.
  modifiers: {knockback: {percent: 100}}

anchor_stone:
  name: Anchor stone
  icon: charm_anchor_stone
  about: Blows hurt less and barely move you. Walls do nothing.
  most: 2
  modifiers: {knockback_taken: 0.3, slam_damage: 0, armor: {plus: 15}}

paper_kite:
  name: Paper kite
  icon: charm_paper_kite
  about: Fall, and it sets you down safe. Renews in 20 s.
  triggers:
    rescue:
      event: fall
      cooldown: 20
      effects:
        teleport: {place: spawn}
        boon: {heal: 40, statuses: {shielded: 1}}

bronze_bell:
  name: Bronze bell
  icon: charm_bronze_bell
  about: Block a blow, and all around you are hurled away.
  triggers:
    block:
      event: block
      effects:
        blast:
          radius: 2.6
          spares_maker: true
          hit: {damage: 20, knockback: 4, flinch: 0.3, blockable: false}
    parry:
      event: parry
      effects:
        blast:
          radius: 2.6
          spares_maker: true
          hit: {damage: 30, knockback: 5, flinch: 0.3, blockable: false}

pufferfish:
  name: Pufferfish
  icon: charm_pufferfish
  about: Whoever cuts you is pricked, and bounces off.
  triggers:
    prick:
      event: hurt
      condition: {attack: melee}
      effects:
        hit: {damage: 12, knockback: 2.2, blockable: false}

catfish:
  name: Quake catfish
  icon: charm_catfish
  about: Every few seconds, the ground heaves round you.
  triggers:
    quake:
      event: timer
      every: 3.5
      condition: {in_sight: true}
      effects:
        blast:
          radius: 2.8
          spares_maker: true
          hit: {damage: 14, knockback: 2, flinch: 0.2, blockable: false}

# Dashing

thunder_drum:
  name: Thunder drum
  icon: charm_thunder_drum
  about: Your dash begins with a boom that bowls foes over.
  triggers:
    boom:
      event: dash
      condition: {in_sight: true}
      cooldown: 1.5
      effects:
        blast:
          radius: 2.2
          spares_maker: true
          hit: {damage: 16, knockback: 3, flinch: 0.3, blockable: false}

ember_sandals:
  name: Ember sandals
  icon: charm_ember_sandals
  about: Your dash lays a line of fire, and you never burn.
  triggers:
    fireproof: {event: spawn, effects: {boon: {statuses: {charm_fireproof: 600}}}}
    trail:
      event: dash
      condition: {in_sight: true}
      cooldown: 1.5
      effects:
        spawn: {thing: charm_fire}
        second: {spawn: {thing: charm_fire, ahead: 0.9}}
        third: {spawn: {thing: charm_fire, ahead: 1.8}}

chestnut_burr:
  name: Chestnut burr
  icon: charm_chestnut_burr
  about: Your dash drops spikes that only your foes feel.
  triggers:
    strew:
      event: dash
      condition: {in_sight: true}
      cooldown: 3
      effects: {spawn: {thing: charm_burrs}}

paper_crane:
  name: Paper crane
  icon: charm_paper_crane
  about: Your dash takes wing, and you land with a crash.
  most: 2
  triggers:
    soar:
      event: dash
      condition: {in_sight: true}
      cooldown: 3
      effects: {boon: {statuses: {flying: 0.7}}}
    crash:
      event: landing
      effects:
        blast:
          radius: 2.4
          spares_maker: true
          hit: {damage: 22, knockback: 2.2, flinch: 0.2, blockable: false}

moon_hare:
  name: Moon hare
  icon: charm_moon_hare
  about: Dash twice as often. A cut just after one hits double.
  most: 2
  modifiers: {dash_cooldown: 0.4}
  triggers:
    bound: {event: dash, effects: {boon: {statuses: {charm_bounding: 0.9}}}}
    kick:
      event: hit
      condition: {attack: melee, has: charm_bounding}
      blow: {power: 2}

# Stars

maple_leaf:
  name: Maple leaf
  icon: charm_maple_leaf
  about: Every throw fans out two more stars, for free.
  modifiers: {extra_stars: {plus: 2}}

swallow:
  name: Swallow
  icon: charm_swallow
  about: Whatever you throw swerves after your foes.
  modifiers: {homing: {plus: 150}, star_damage: {percent: 20}}

firecracker:
  name: Firecracker
  icon: charm_firecracker
  about: Your stars burst on whoever they hit.
  triggers:
    bang:
      event: hit
      condition: {attack: missile}
      effects: {spawn: {thing: charm_cracker, place: other}}

snowflake:
  name: Snowflake
  icon: charm_snowflake
  about: Your stars freeze whoever they hit.
  triggers:
    freeze:
      event: hit
      condition: {attack: missile}
      cooldown: 3
      blow: {statuses: {frozen: 1.2}}

fish_hook:
  name: Fish hook
  icon: charm_fish_hook
  about: Your stars reel their victim in, dazed.
  triggers:
    reel:
      event: hit
      condition: {attack: missile}
      cooldown: 2
      effects:
        hit: {knockback: -7, blockable: false, statuses: {stunned: 0.7}}

star_pouch:
  name: Bottomless pouch
  icon: charm_star_pouch
  about: Your stars come back four times as fast.
  modifiers: {refill_rate: {plus: 3}}

# Blades

drying_pole:
  name: Drying pole
  icon: charm_drying_pole
  about: Your blade reaches half as far again.
  modifiers: {blade_reach: {percent: 50}}

sickle_wind:
  name: Sickle wind
  icon: charm_sickle_wind
  about: Each swing looses a gust that cuts like a star.
  triggers:
    gust: {event: swing, effects: {spawn: {thing: charm_gust}}}

red_pepper:
  name: Red pepper
  icon: charm_red_pepper
  about: Your cuts set foes alight, and the burning take more.
  triggers:
    kindle:
      event: hit
      condition: {attack: melee}
      blow: {statuses: {burning: 3}}
    sear:
      event: hit
      condition: {other_has: burning}
      blow: {power: 1.3}

mosquito:
  name: Mosquito
  icon: charm_mosquito
  about: Every blow that you land heals you.
  triggers:
    sip: {event: hit, effects: {boon: {heal: 12}}}

storm_cloud:
  name: Storm cloud
  icon: charm_storm_cloud
  about: Lightning strikes where your blow landed.
  triggers:
    bolt:
      event: hit
      cooldown: 3
      effects: {spawn: {thing: charm_lightning, place: other}}

# Staying alive, or not

daruma:
  name: Daruma
  icon: charm_daruma
  about: Struck dead, you get back up. Renews in 40 s.
  triggers:
    rise:
      event: last_breath
      cooldown: 40
      effects:
        boon: {heal: 35, cleanses: true, statuses: {shielded: 1}}

turtle_shell:
  name: Turtle shell
  icon: charm_turtle_shell
  about: A ward takes one blow for you, and grows back.
  triggers:
    regrow:
      event: timer
      every: 1
      condition: {in_sight: true}
      cooldown: 10
      effects: {boon: {statuses: {warded: 600}}}

fox_mask:
  name: Fox mask
  icon: charm_fox_mask
  about: Now and then a blow misses, and you two swap places.
  triggers:
    trick:
      event: hurt
      cooldown: 7
      blow: {power: 0}
      effects: {swap: {}}

wasp_comb:
  name: Wasp comb
  icon: charm_wasp_comb
  about: Hurt you, and an angry wasp comes out.
  triggers:
    rouse:
      event: hurt
      cooldown: 4
      effects: {spawn: {thing: charm_wasp, ahead: 0.6}}

cornered_rat:
  name: Cornered rat
  icon: charm_cornered_rat
  about: Below half health, your blows do double damage.
  most: 2
  triggers:
    bite:
      event: hit
      condition: {health_at_most: 0.5}
      blow: {power: 2}

oni_horn:
  name: Oni's horn
  icon: charm_oni_horn
  about: A kill heals you, and sends you into a frenzy.
  most: 2
  triggers:
    feast:
      event: kill
      effects:
        boon: {heal: 70, spirit: 50, statuses: {rallied: 6}}

farewell_rocket:
  name: Farewell rocket
  icon: charm_farewell_rocket
  about: You go out with a huge bang. Its kills are yours.
  most: 1
  triggers:
    bang: {event: death, effects: {spawn: {thing: charm_farewell}}}

# Help from elsewhere

hawk_feather:
  name: Hawk feather
  icon: charm_hawk_feather
  about: A hawk keeps coming to harry your foes.
  triggers:
    call:
      event: timer
      every: 1
      condition: {in_sight: true}
      cooldown: 10
      effects: {spawn: {thing: charm_hawk}}

lucky_mallet:
  name: Lucky mallet
  icon: charm_lucky_mallet
  about: Powerups keep turning up in your hand.
  triggers:
    gift:
      event: timer
      every: 1
      condition: {in_sight: true}
      cooldown: 5
      effects: {give: {}}

incense:
  name: Incense
  icon: charm_incense
  about: Your special fills by itself, again and again.
  modifiers: {spirit_regen: {plus: 14}}

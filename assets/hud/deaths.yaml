# The kill feed's icon and words for each cause of death, or else for its means. Any other shows a
# blade, and is told by its id: "P1 felled P2 with a katana".

deaths:
  sheer_drop: {icon: ui/death_fall, text: $killer knocked $victim over the edge, alone: $victim went over the edge}
  open_trapdoor: {icon: ui/death_fall, text: $killer dropped $victim through a trapdoor, alone: $victim fell through a trapdoor}
  deep_sea: {icon: ui/death_water, text: $killer knocked $victim into deep water, alone: $victim sank in deep water}
  high_tide: {icon: ui/death_water, text: $killer gave $victim to the tide, alone: The tide took $victim}
  ice_hole: {icon: ui/death_water, text: $killer sent $victim through the ice, alone: $victim fell through the ice}
  lava_pit: {icon: ui/death_fire, text: $killer knocked $victim into the lava, alone: $victim stepped into the lava}
  burning: {icon: ui/death_fire, text: $killer burned $victim, alone: $victim burned up}
  fire: {icon: ui/death_fire, text: $killer burned $victim, alone: $victim burned up}
  burning_grass: {icon: ui/death_fire, text: $killer burned $victim, alone: $victim burned up}
  slam: {icon: ui/death_slam, text: $killer slammed $victim flat, alone: $victim was slammed flat}
  falling_tree: {icon: ui/death_tree, text: $killer dropped a tree on $victim, alone: A tree fell on $victim}
  falling_maple: {icon: ui/death_tree, text: $killer dropped a tree on $victim, alone: A tree fell on $victim}
  falling_cherry: {icon: ui/death_tree, text: $killer dropped a tree on $victim, alone: A tree fell on $victim}
  falling_cedar: {icon: ui/death_tree, text: $killer dropped a tree on $victim, alone: A tree fell on $victim}
  falling_persimmon: {icon: ui/death_tree, text: $killer dropped a tree on $victim, alone: A tree fell on $victim}
  falling_snow_pine: {icon: ui/death_tree, text: $killer dropped a tree on $victim, alone: A tree fell on $victim}
  falling_willow: {icon: ui/death_tree, text: $killer dropped a tree on $victim, alone: A tree fell on $victim}
  rolling_log: {icon: ui/death_log}
  swinging_striker: {icon: ui/death_log, what: the bell's striker}
  hammer_raised: {icon: ui/death_hammer, what: the mill hammer}
  gate_rising: {icon: ui/death_spikes, what: a rising gate}
  spike_trap: {icon: ui/death_spikes, what: spikes}
  caltrops: {icon: ui/death_spikes, what: caltrops}
  explosion: {icon: ui/death_blast, text: $killer blew up $victim, alone: $victim was blown up}
  lit_barrel: {icon: ui/death_blast, text: $killer blew up $victim, alone: $victim was blown up}
  barrel: {icon: ui/death_blast, text: $killer blew up $victim, alone: $victim was blown up}
  mine: {icon: ui/death_blast}
  explosive_charge: {icon: ui/death_blast}
  explosive_star: {icon: ui/death_blast}
  powder_keg: {icon: ui/death_blast}
  cannonball: {icon: ui/death_cannon}
  geyser_rising: {icon: ui/death_geyser, what: a geyser}
  rolling_snowball: {icon: ui/death_snow}
  peal: {icon: ui/death_bell, what: the bell's peal}
  festival_float: {icon: ui/death_wheel}
  wasp: {icon: ui/death_wasp}
  angry_wasp: {icon: ui/death_wasp}
  ghost_wasp: {icon: ui/death_wasp, what: a ghost's sting}
  star: {icon: ui/death_star}
  quick_star: {icon: ui/death_star, what: a star}
  slow_star: {icon: ui/death_star, what: a star}
  closing: {icon: ui/death_time, text: $killer left $victim to the night, alone: The night took $victim}
  lightning_mark: {icon: icons/lightning, what: lightning}
  bronze_bell: {icon: icons/charm_bronze_bell}
  pufferfish: {icon: icons/charm_pufferfish}
  catfish: {icon: icons/charm_catfish}
  thunder_drum: {icon: icons/charm_thunder_drum}
  paper_crane: {icon: icons/charm_paper_crane}
  charm_burrs: {icon: icons/charm_chestnut_burr, what: chestnut burrs}
  charm_cracker: {icon: icons/charm_firecracker, what: a firecracker}
  charm_gust: {icon: icons/charm_sickle_wind, what: a sickle wind}
  charm_lightning: {icon: icons/charm_storm_cloud, what: lightning}
  charm_wasp: {icon: icons/charm_wasp_comb, what: a wasp}
  charm_farewell: {icon: icons/charm_farewell_rocket, what: a farewell rocket}
  charm_hawk: {icon: icons/charm_hawk_feather, what: a hawk's feather}
  bear_trap: {icon: icons/bear_trap}
  boomerang: {icon: icons/boomerang}
  alarm_arrow: {icon: icons/arrow_strike, what: an arrow}
  arrow: {icon: icons/arrow_strike}
  tool: {what: a tool of the trade}
  aikido: {icon: icons/aikido, what: an aikido throw}
  peasant: {what: an angry mob}
  fire_breath: {icon: ui/death_fire, what: a breath of fire}
  great_explosion: {icon: ui/death_blast, text: $killer blew up $victim, alone: $victim was blown up}
  recoil: {text: $killer drove $victim to one cleave too many, alone: $victim tried one cleave too many}
  grab: {icon: ui/death_throw, text: $killer threw $victim down, alone: $victim was thrown down}
  stomp: {icon: ui/death_stomp, text: $killer stamped out $victim, alone: $victim was stamped out}
  salt: {icon: ui/death_salt, what: a pinch of salt}
  flying_crate: {icon: ui/death_crate, what: a flying crate}
  flying_lantern: {icon: ui/death_throw, what: a stone lantern}
  flying_haystack: {icon: ui/death_throw, what: a haystack}
  flying_barrel: {icon: ui/death_blast, what: a flying barrel}
  blown_fire: {icon: ui/death_fire, text: $killer burned $victim, alone: $victim burned up}
  fox_claws: {what: a blade of foxfire}
  fox_double: {icon: ui/death_foxfire, text: $killer fooled $victim with a decoy, alone: $victim fell for a decoy}
  fox_guise: {icon: ui/death_foxfire, what: foxfire}
  shove: {what: a shove}
  yumi_arrow: {icon: ui/death_arrow, text: $killer shot $victim, alone: $victim was shot}
  pinning_arrow: {icon: ui/death_arrow, text: $killer shot $victim through, alone: $victim was shot through}
  tether_arrow: {icon: ui/death_arrow, text: $killer shot $victim, alone: $victim was shot}
  tripline: {icon: ui/death_arrow, text: $killer tripped $victim, alone: $victim tripped}
  grapnel: {icon: icons/grapnel, text: $killer hooked $victim, alone: $victim was hooked}
  gale: {icon: icons/war_fan, text: $killer blew $victim away, alone: $victim was blown away}
  kanabo: {icon: icons/kanabo, text: $killer clubbed $victim, alone: $victim was clubbed}
  substituting: {icon: icons/substitution_log, what: a log}
  musket_ball: {icon: icons/matchlock, text: $killer gunned $victim down, alone: $victim was gunned down}
  oil_jar: {icon: icons/oil_jar}
  oil_wick: {icon: icons/oil_jar, what: burning oil}
  scorched: {icon: icons/oil_jar, text: $killer fried $victim, alone: $victim was fried}
  marked_kunai: {icon: icons/marked_kunai}
  stuck_kunai: {icon: icons/marked_kunai, what: a marked kunai}
  rocketing: {icon: icons/firework, text: $killer rode a firework into $victim, alone: $victim went out with a bang}
  drum_bolt: {icon: icons/storm_drum, text: $killer drummed up lightning on $victim, alone: Lightning struck $victim}
  snow_charm: {icon: icons/snow_charm, text: $killer froze $victim, alone: $victim froze}
  frost_snap: {icon: icons/snow_charm, text: $killer froze $victim, alone: $victim froze}
  honey_pot: {icon: icons/honey_pot}
  honey_wasp: {icon: icons/honey_pot, text: $killer set wasps on $victim, alone: The wasps found $victim}
  covered_pit: {icon: icons/spade}
  open_pit: {icon: icons/spade, text: $killer buried $victim, alone: $victim fell into a pit}
  bamboo_shoot: {icon: icons/bamboo_seeds, text: $killer grew bamboo under $victim, alone: Bamboo grew under $victim}
  sake_flame: {icon: icons/sake_gourd, text: $killer breathed fire on $victim, alone: $victim burned up}
  boar: {icon: ui/death_stomp}
  tree_spirit: {icon: ui/death_tree}
  bursting_lantern: {icon: ui/death_blast}
  web_shot: {what: a web}
  grave_flame: {icon: ui/death_foxfire}
  poisoned: {text: $killer poisoned $victim, alone: $victim died of poison}
  lobbed_rock: {icon: ui/death_slam, what: a falling rock}
  old_tusk: {icon: ui/death_stomp, alone: Old Tusk ran $victim down}
  old_tusk_stamping: {icon: ui/death_stomp, alone: Old Tusk trampled $victim}
  old_tusk_raging: {icon: ui/death_stomp, alone: Old Tusk ran $victim down}
  catfish_lord_quaking: {icon: ui/death_slam, alone: The Catfish Lord flattened $victim}
  tidal_wave: {icon: ui/death_water}
  storm_bolt: {icon: icons/lightning, what: lightning}
  snow_queen_stalking: {icon: ui/death_snow, alone: The Snow Woman froze $victim}
  icicle: {icon: ui/death_snow}
  plunging_icicle: {icon: ui/death_snow}

# The kill feed's icon and words for deaths that mutators deal.

deaths:
  riposte: {icon: icons/mutator_riposte, what: a riposte}
  called_lightning: {icon: icons/mutator_thunderhead, what: lightning}
  mimic: {icon: icons/mutator_mimics, text: $killer fed $victim to a mimic, alone: A mimic ate $victim}
  laughing_mask: {icon: icons/mutator_last_laugh, text: $killer had the last laugh on $victim, alone: $victim died laughing}
  mutator_doomed: {icon: icons/mutator_last_stand, text: $killer outlasted $victim, alone: $victim could stand no longer}

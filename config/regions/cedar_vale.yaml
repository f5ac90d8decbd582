# The first region, which teaches the game. The road runs from the south-west corner to the hamlet, east
# over the mill bridge, north through the stockade, west to the Old Grove, and over the gorge to the bell.

arena:
  name: Cedar Vale
  theme: cedar_vale
  floor: grass
  legend:                # the theme draws "#" as maple wood, or as stakes where it is one tile thick
    "!": {ground: bare_rock}
    "o": {ground: deep_sea}
    "&": {ground: dense_thicket}
    "`": {ground: dry_sand}
    "=": {ground: floorboards}
    ";": {ground: mown_grass}
    "'": {ground: packed_clay}
    "?": {ground: packed_snow}
    "@": {ground: rock_face}
    "x": {ground: sheer_drop}
    "|": {ground: standing_grass}
    ">": {ground: swift_water, facing: east}
    "v": {ground: swift_water, facing: south}
    "<": {ground: swift_water, facing: west}
    "b": {thing: bamboo}
    "k": {thing: barrel, ground: dry_sand}
    "B": {thing: boulder}
    "z": {thing: brambles, ground: standing_grass}
    "f": {thing: campfire, ground: dry_sand}
    "c": {thing: campfire}
    "C": {thing: cedar, ground: dry_sand}
    "a": {thing: crate, ground: dry_sand}
    "e": {thing: drying_rack}
    "A": {thing: elder_maple}
    "g": {thing: elder_maple, ground: packed_clay}
    "E": {thing: elder_tree}
    "h": {thing: farmhouse, ground: dry_sand}
    "F": {thing: farmhouse}
    "i": {thing: gravestone}
    "D": {thing: great_cedar}
    "m": {thing: haystack, ground: dry_sand}
    "I": {thing: iron_boulder, ground: bare_rock}
    "J": {thing: jizo, ground: bare_rock}
    "j": {thing: jizo}
    "q": {thing: lantern, ground: bare_rock}
    "u": {thing: leaves, ground: packed_clay}
    "l": {thing: log_pile, ground: dry_sand}
    "w": {thing: log_pile}
    "p": {thing: persimmon}
    "r": {thing: reeds}
    "R": {thing: reeds, ground: water}
    "n": {thing: road_arch, ground: path}
    "y": {thing: sapling}
    "N": {thing: stone_giant, ground: bare_rock}
    "O": {thing: stone_pagoda}
    "Q": {thing: tall_bamboo}
    "U": {thing: tea_table}
    "t": {thing: tent, ground: dry_sand}
    "V": {thing: tent}
    "Z": {thing: village_well, ground: dry_sand}
    "6": {thing: village_well}
    "7": {thing: war_banner, ground: dry_sand}
    "8": {thing: war_banner}
    "1": {thing: road_gate, ground: path, link: bell_gate}
    "2": {thing: road_gate, ground: path, link: gorge_gate}
    "9": {thing: gong, link: mill}
    "0": {thing: hammer, ground: dry_sand, link: mill}
    "3": {thing: road_gate, ground: path, link: mill_gate}
    "4": {thing: road_gate, ground: path, link: north_gate}
    "5": {thing: road_gate, ground: path, link: pool_gate}
  map: |
    &&&&&##&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&@@@@@@@@@@@&&&&&&&&&@@@@@@@@@xxxxxx&&&&&&&########################@@@@@
    #########&&&&&&&&&&&&&&&&&&&&&&&&&&&&&@@@@@@@@@@@@@@@@&&&&&&@@@@@@@@@@xxxxxx&&&&&&&########################@@@@@
    #########&&&&&&&&&&&&&&&&&&&&&&&&&&&&@@@@@@@@@@@@@@@@@@@&&&&@@@@@@@@@@xxxxxx&&&&&&&########################@@@@@
    #########&&&&&&&&&&&&&&&&&&&&&&&&&&&@@j.U@@@@@@@@@@@@@@@&&&&@@@@@@@@@@xxxxxx&&&&&&&########################@@@@@
    #########&&&&&&&&......g&&&&&&&&&&&&@@...|||@@@@@@@@@@@@@&&&@@@@@@@@@@xxxxxx.&&&&&&###########''g''''######@@@@@
    &#######&&&&&&&&..'g''''E&&&&&&..A&&@@...|||@@@@@@@@@@@@a`&&.....@@@@xxxxxxx........######'g''''''''''g''##@@@@@
    &&&&##&&...&&&&&E.'''''''....E...|||&@@@@@||!!!!!@@@@..`````````...@@xxxxxx....___....###'''''''''''''''''.@@@@@
    &&&&&&&..O..i.i.i..:::::::::.....|||||&&&&!!!!!!!&&&..a```C``k`C`..@@xxxxxx...L___....A&..''''''''''''''L___.@@@
    &&&&&&.L...L....::::::::::::::::.*|||..&&&.!!!!q!.&&..````````````.@@xxxxxx.8..___......jj.w.............___.@@@
    &&&&&&..????...:::::::::::::::::::...E.&&&.!!!!!.&&&..``````::::::::1HHHHHHH:::::::::...........???????..___.@@@
    &&&&&.i?????.*::::............::::::...&&QQ.....&&&&...``:::::::::::1HHHHHHH:::::::::::::......????????..___.@@@
    &&&&&&.?????.:::.....j&&&&&...Y..:::::..&&&...Q&&&&&&...::::::::::::1HHHHHHH::::::::::::::::..????????..L....@@@
    &&&&&&i......:::......#####........::::.......&&&&&&&&.:::l........@@xxxxxxx8L.........:::::..???????.......@@@@
    &&&&&&.i....*:::||E...#####&&&&&&&E.::::.....&&&&&&&&.:::.......C&@@@@xxxxxx....jj.B...........?.??.........@@@@
    &&&&&&&....Y.:::|||..&#####&&&&&&&&&..::::....&&&&&&&.:::.&&&&...&@@@@xxxxxx.........@@@@@''..........''''''@@@@
    &&&&&&&.......::||i.&&&&&&&&&&&&&&&&&..::::...&&&&&&&.::.&````l```@@@@xxxxxxx.......@@@@@@@''.......''w'''g'@@@@
    &&&&&&..~~~...:::..&&&&&&...&..p&&&....j:::..&&&&```.:::````C``````.@@@xxxxxxxxxxxxx@@@@@@@@'.......'''''''@@@@@
    &&&&&..R~~~Ri..:::....&E....''''...:::::::::``````h``:::``l`````C``.@@@xxxxxxxxxxxxxxx@@@@@'''B....B'''''@@@@@@@
    &&&&&&..~~~.....:::::....p'W::::::::::::::::`t``````l:::```````````..@@@xxxxxxxxxxxxxxx@@@@@@@@@@@@@@@@@@@@@@@@@
    &&&&&&&..r.......:::::::::::::::::::::....:::`___````:::l`````````C..@@@xxxxxxJ!!xxxxxx@@@@@@@@@@@@@@@@@@@@@@@@@
    &&&&&&&&&&&........:::::::::::::'.....###.:::`___````:::l````````l`...@xxxxxx!!!!Jxxxxx@@@@@@@@@@@@@@@@@@@@@@@@@
    &&&&&&&&&&&.................'''W'&&######..::`___````:::``:l:::k```....xxxxxx!!!!!xxxxxxxxxxxxx@@@@@xxxxxxx@@@xx
    &&&&&&&&&&&...BDB..............@&&&#######.::::``f`:::::::::::::l`.....xxxxxx!!!!!xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx@@@@@#######..::::::::::::::::::::::..j...xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx@@@@@@@#####&..::::::::::::......::::.....xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx@@@@@@@@####&&&...::::............:::::.....xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxx@@@@@@@@@@##&&&&&&&.j:::..&&&&&&&.....::::....xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    &&&&&&@@@@&&&&....&&&&&&@@@@@@@@@@@@@&&&&&&&&&...:::..&&&&&&&&&&&..::::!!..!..BDB.!....@@@@@@@xxxxxxxxxxxxxxxx@@
    &&@@@@@@@@@&&&....&&&&&&&&@@&&&&&&&&&&&&&&&&&&...:::..&&&&&&&&&&&&&.::::!!!!!.....!J!!!@@@@@@@@@@@@@@@xx@@@@@@@@
    &@@@@@@@@@@@@&....&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&.:::..&&&&&&&&&&&@@@.::::::!......!!!!!.@@@@@@@@@@@@@@@@@@@@@@@@
    &@@@@@!!!@@@@&....&&&&&&&&&&&&....E&&&&&&&&&&&&&.:::.&&&&##&&&@@@@@@@..::::::::::::......@@@@@@@@@@@@@@@@@@@@@@@
    @@@@@!!N!!@@@&.......G..&&.||||G.......&&&&&&&@@@:::@@@####@@@@@@@@@@@...:::::::::::::..@@@@@@@@@@@@@@@@@@@@@&&&
    @@@@@!!!!!.@@....G___....E.||........V...&&&&&@@@444@@@####@@@@@@@@@@@@.....:::::::::::.@@#################@@&&&
    @@@@|||!|||z.::...___......E..........X..&&&&&...:::.######@@@@@@o@@@@@@@&...........:::@#7`..V..V.X`7`7```#@&&&
    @@@@|||!|||z.:::::___..:::::::::::::::...&&&&&...:::.######&@@@@ooo@@@@@@&&&&&&&&&&@.::::2:`.......``===```#@&&&
    @@@@|||||||z.:::::::::::::::::::::::::::G.&......:::....'....##ooooo@@@&&&&&&&&&&&&@@.:::2::::```````===`t`#@&&&
    @@@@@@@@@@@@@...::::::::::::........::::::p..F...::..A''''p'.###oooo&&&&&..&&&&&&&&&@@.::2:::::::````===```#@&&&
    @@@@@@@@@@@@@&&&...:::........E........::::......::...'''''''###oooo&&&E..&&&....&&&@@@@@#...::::::````````#@&&&
    &&&&@@@@@@@@@&&&&&.:::..&&&....&&&......::::.....::....F'''''&&&oooo>>>>vv&&&.XX...&@@@@@#Y..```:::````````#@&&&
    &&&&&&&@@&&&&&&&&&&.:::..&&&&&&&&........:::.....::....''....&&&oooo>>>>vv...```....@@@@@#..K````:::`````V`#@&&&
    &&&&&&&&&&&...&&&&&..:::..&&&&&&&....A....:::...L_____.....F..&&oooo&...vv...```k``..@@@@#````````::``f....#@&&&
    &&&&&##''V'...+&&&&&..::::.&###&&.........:::...:_____...e...&&&oooo....vv..`0``````.@@@@#````````:::``....#@&&&
    &&&&###''''..c.+...&&..:::''####&ooooooo...::...:_____.......&@@oooor.y.vv.`````````.@@@@#`k```````::``e..X#@&&&
    &&####''''...::::::..''':::''###ooooooooo..:::..:_____:::::...@@oooo....vv.9`````0``@@@@@#`````````::``....#@&&&
    &&####.''..::::::::::u'':::u'###ooooooooo...::::::::::::::::::3HHHHH::::HH::````````@@@@@#a````k``:::Z`...X#@###
    &####.....::::::::::::::::''M###ooooooooo##..:::::::::::::::::3HHHHH::::HH:::`````a`&@@&@#aa``````:::```m``#@###
    &####..++.::.....'''::::::'''.&ooooo''ooo##...:::.:::....`....3HHHHH::::HH.:::`0```.&&&&@@########:::######@@###
    &####&..8:::....##'M'':::'''''&oooo''g'oo##.....L.:::.6`````..@@oooo....vv..::``.Y.&&&&&&&.......8:::8.....#####
    xxxxx&&&.:::.######'''''''u'''&oooo''''oo##.F.....:::..````F.&@@oooo.r..vv@.:::...##&&&&&&&&&B&...:::..&B#######
    xxxxxxx&.:n:.###############'###oooo''ooo##...e...:::..f````.&&oooooo.y.vv@.:::.######&&&&&&&&||||:::.|||#######
    xxxxxxx&.:::.###################ooooooooo##.......:::...`X...&&&ooooo<<<<<@.:::.#######&&&&&&|||||:::|||||######
    xxxxxxxx.:::''''....~~..T########ooooooo#####YY&..:::........&&&ooooo<<<<<@.::..#######&&&&&||||||:::||||||#####
    xxxxxxx...::'''K...~~R.....########oo########&&++.::+++......&&&oooooo@@@@@:::.&######&&&&&&||||||:::||||||.####
    xx.j.xx...::::':::::HH::....#######&&######,,,....::.....,,,,,,.oooooo..@@.:::.&....##&&&&&..|||||:::||||||.&&&&
    xx...xx....:::::::::HH::::::.A..''r'.#####,,,,,,.:::,,,,,,,,,,,..ooooo..&&.:::....F.&&&&&&&&||||Y.:::.......&&&&
    xx...xx.....::::::::HH::::::::.'''~~R####M,,,,,,:::.,,,,,,,,,....oooooo.y..::___......&&A&|||||||.:::||...B&@@@@
    xxxxxxx...&...X.K..r~~....:::::''~~~~@@@.......::::.,,,,....|||||oooooo...A::___8.....&&|||||||||.::||||||&&@@@@
    xxxxxxx########....~~~.###..::::'~~~'@@@|||||..:::..j...|||||||||.ooooo....::___....U....|B|||||::::|||||||@@@@@
    xxxxxxx####################&..:::'''L@@@.||||.:::..||||||||||||||.oooooo...::::::::.........:::::::....|||||@@@@
    xxxxxx#####################...::::::::5::::::::::..|||||||||......oooooo....::::::::::::::::::::::...O.||||||@@@
    xxxxx&#####################....:::::::5::::::::::...;e;Y;;;;;;;....oooooo......::::::::::::::::........||||..@@@
    xx##'''''.''###############&...n::::::5::::::::::::::::::::::Y.....oooooo.r....U.....:::::.....|.......|||.A.@@@
    ####''___''g''#####.A.jj......:::..!.@@@.e;Y;;..:::::::::::::::.....oooooo.r..........|||||Y|||||||..........@@@
    ####'L___L''''####..........::::!!!!!@@@,,,,,.....Y:::::::::::::....ooooooooooooo.r...|||||||||||Y||.```t`...@@@
    ####''___''''b...b......:::::::!!!!!!@@@,,,,,,,,.....,,,,,,,,::::.rR~ooooooooooooo..y.|||||||||||||.`k`````..@@@
    ###..'''::::::b::::::::::::::..@@III@@@@.,,,,,,,,,,,.,,,,,,,,,.:::~~~~ooooooooooooo.......||||||||..````````@@@@
    ####.'S:s::::::::::::::::::''j@@@!!!!@@@....,,,,,,,,.,,,,,,.....HHH~~~oooooooooooooo.......|||||||B.````````&@@&
    ####..''::::::::::::.''''''''&@@@!!!!@@@@|||................,,,LHHH~~~oooooo..jooooo&.........|||||||`f```&&&&&&
    ######......bb...b...'''''''##@@@!!!!@@@@||||||||||.p,,,,,,,,,,....~Roooooo.....ooooo...&.......||||||...&&&&&&&
    ######################''######@@@!!!!@@@@@&||||||||..,,,,,,,,...&&&&&ooooooo...oooooo########&&&&&&&|.&&&&&&&&&&
    ##############################@@@@@@@@@@@@&&&&@@@@@@@@@@@@@@@@@@@@@&&ooooooooooooooo#########&&&&&&&&&&&&&&&&&&&
    ##############################&@@@@@@@@@@&&&@@@@@@@@@@@@@@@@@@@@@@@@&ooooooooooooooo########&&&&&&&&&&&&&&&&&&&&
tune: journey_vale

shrines:
  vale_gate: {name: Maple Gate, at: [7, 63]}
  vale_fox_shrine: {name: Fox Shrine, at: [19, 33]}
  vale_hamlet_shrine: {name: Cedar Hamlet, at: [51, 41]}
  vale_tea_shrine: {name: The Tea House, at: [78, 56]}
  vale_lumber_shrine: {name: Lumber Camp, at: [47, 20]}
  vale_bell_shrine: {name: Bell Road, at: [80, 7]}

districts:
  maple_gate: {name: Maple Gate, at: [16, 64], radius: 13}
  red_leaf_road: {name: Red Leaf Road, at: [16, 48], radius: 10}
  fox_wood: {name: Fox Wood, at: [24, 33], radius: 9}
  hamlet: {name: Cedar Hamlet, at: [51, 43], radius: 10}
  terraces: {name: The Rice Terraces, at: [53, 63], radius: 11}
  mill_race: {name: The Mill Race, at: [75, 44], radius: 9}
  golden_moor: {name: Golden Moor, at: [96, 61], radius: 13}
  stockade: {name: Goro's Stockade, at: [98, 38], radius: 9}
  gorge: {name: The Gorge, at: [78, 28], radius: 8}
  lumber_camp: {name: The Lumber Camp, at: [55, 17], radius: 12}
  old_grove: {name: The Old Grove, at: [21, 10], radius: 15}
  bell_hill: {name: Bell Hill, at: [94, 9], radius: 13}

# One thing at a time, in the order of the road.
lessons:
  cut: {at: [12, 65], radius: 7, button: melee, text: Try your blade on the bamboo, unless: [vale_first_slimes]}
  talk: {at: [32, 59], radius: 6, button: melee, text: Walk up to Suzu and talk, unless: [suzus_call]}
  star: {at: [23, 54], radius: 5, button: throw, text: Throw a star across the brook, unless: [vale_brook_archers]}
  dash: {at: [9, 54], radius: 4, button: dash, text: Dash over the gap, unless: [vale_ledge_chest, vale_fox_shrine]}
  block: {at: [11, 44], radius: 6, button: block, text: "Block. Just as the blow lands, it parries", unless: [vale_toll_bandit]}
  special: {at: [23, 46], radius: 6, button: special, text: "When its meter is full, use your special", unless: [vale_leaf_slimes]}
  skill: {at: [15, 33], radius: 7, button: use, text: Cast Fireball at the brambles, needs: [monks_fire], unless: [vale_giants_chest, vale_hamlet_shrine]}
  ambush: {at: [28, 34], radius: 4, button: melee, text: "Fade in a tree's shadow, then cut: an ambush", unless: [vale_fox_pickets]}
  shadow_step: {at: [37, 39], radius: 3, button: dash, text: "Fade in shadow, face the island, and hold", needs: [vale_fox_pickets], unless: [vale_island_chest]}
  map: {at: [51, 43], radius: 4, button: start, text: Open the map and the journal, needs: [elders_plea], unless: [vale_terrace_boars]}
  next_skill: {at: [50, 52], radius: 4, button: style, text: Choose your next skill, needs: [suzus_healing], unless: [vale_terrace_boars]}
  logs: {at: [67, 25], radius: 4, button: melee, text: Strike a log pile to roll it at them, unless: [vale_log_slide]}
  felling: {at: [79, 29], radius: 2.5, button: melee, text: Cut the great cedar from this side, needs: [vale_gorge_crows], unless: [vale_stack_scroll]}

quests:
  cedar_vale_bell:
    name: The First Bell
    main: true
    steps:
      - {text: Follow the road to the bell maiden, at: suzu_at_the_pool, until: [suzus_call]}
      - {text: Find the elder of Cedar Hamlet, at: elder, until: [elders_plea]}
      - {text: Break the slime wells in the rice terraces, at: vale_terrace_wells, until: [vale_terrace_wells]}
      - {text: Ask the miller to unbar the bridge, at: miller, until: [mill_bridge_open]}
      - {text: "Cross the moor, and settle with Goro the bandit", at: goro, until: [spared_goro, robbed_goro]}
      - {text: Find the bell road's key in the Old Grove, at: vale_grove_heart, until: [vale_grove_heart]}
      - {text: Take the clapper from Old Tusk, at: vale_old_tusk, until: [vale_old_tusk]}
      - {text: Ring the bell, at: bell, until: [vale_bell_rung]}
      - {text: "See the elder, and hold the hamlet for four nights", at: elder, until: [cedar_hamlet]}
      - {text: Take the ferry to the marsh, at: ferry, until: [cedar_vale_left]}
  vale_lost_child:
    name: Little Mame
    needs: [okayos_plea]
    steps:
      - {text: Look for Mame in the Old Grove, at: vale_mames_hollow, until: [vale_mames_hollow]}
      - {text: Coax Mame out, at: mame, until: [saved_mame]}
      - {text: Call on Mame's mother, at: okayo, until: [okayos_thanks]}
  vale_smiths_hammer:
    name: The Smith's Hammer
    needs: [smiths_loss]
    steps:
      - {text: Fetch the hammer from the mill yard, at: vale_hammer, until: [vale_hammer]}
      - {text: Bring it to Tetsu, at: smith, until: [smiths_thanks]}
  vale_water_quarrel:
    name: Whose Water?
    needs: [farmers_grievance]
    steps:
      - {text: Hear the miller's side, at: miller, until: [millers_grievance]}
      - {text: Give Gonbei your judgement, at: farmer, until: [vale_water_judged]}
  vale_caged_dog:
    name: A Good Dog
    needs: [hunters_dog]
    steps:
      - {text: Find the poachers on the moor, at: vale_poachers, until: [vale_poachers]}
      - {text: Open the cage, at: cage, until: [vale_dog_freed]}
      - {text: Tell the hunter, at: hunter, until: [hunters_thanks]}

people:
  # Maple Gate and Red Leaf Road
  suzu_at_the_pool:
    name: Suzu
    look: bell_maiden
    at: [32, 55]
    unless: [vale_hamlet_shrine]
    talks:
      suzus_call:
        once: true
        says:
          - You came! I am Suzu. I ring the three bells that keep the monsters asleep. I did, until midwinter.
          - Then all three fell silent in one night. Their clappers were gone, and there was frost on the ropes.
          - The first hangs over this vale. Will you help? Find the monk in Fox Wood, and I will meet you at the hamlet.
        then: {experience: 15}
      hurry:
        says:
          - West over the brook, then north. I know a short cut, but it is mostly nettles.
  ledge_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [10, 52]
    talks:
      read:
        says:
          - "North: Fox Wood and Cedar Hamlet. West: a very short walk, unless you dash."
  boulder_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [35, 62]
    talks:
      read:
        says:
          - Quarry shut. Only Old Tusk ever split these iron stones, and he would not take wages.

  # Fox Wood
  monk:
    name: Brother Enku
    look: wandering_monk
    at: [22, 32]
    talks:
      monks_fire:
        once: true
        greets: 5
        says:
          - Forty years I prayed for an inner flame. It came out through my hands. Here, you try.
          - Grass burns, and hay, and the trees that walk. So do those brambles round the stone giant, to the west.
        then: {teaches: fire}
      rung:
        needs: [vale_bell_rung]
        says:
          - I heard the bell and dropped my rice. I have never been so glad to lose a lunch.
      shadows:
        says:
          - Bandits watch the road east. Stand in a tree's shadow until you fade, and your first cut counts for three.
          - The foxes go one better. They step from one shadow to the next, clean across the pond.
  pond_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [41, 38]
    talks:
      read:
        says:
          - Fox Pond. No boat, no bridge. Offerings go from the old maple's shadow to the island's.

  # Cedar Hamlet
  elder:
    name: Elder Sugi
    look: elder
    at: [55, 41]
    talks:
      elders_plea:
        once: true
        says:
          - Old Tusk has the clapper. He guarded this vale for sixty years, and now he gores anything that moves.
          - The way to his hill is over the mill bridge, and the miller will not unbar it while slimes breed in our rice.
          - Start with the terraces, to the south. I will have the gate to Suzu's pool opened behind you.
        then: {opens: pool_gate}
      defend:
        needs: [vale_bell_rung]
        unless: [cedar_hamlet]
        says:
          - The bell takes four nights to lull them. Until then they will be very cross. Will you stand with us?
        replies:
          - {text: We will hold the hamlet., then: {defend: cedar_hamlet}}
          - {text: Not yet.}
      safe:
        needs: [cedar_hamlet]
        says:
          - I slept until noon! The ferry waits below the terraces. Come back when the persimmons are dry.
      waiting:
        says:
          - Something white came down the mountain at midwinter, calling and calling. We kept our doors shut.
  suzu_in_the_hamlet:
    name: Suzu
    look: bell_maiden
    at: [48, 49]
    needs: [vale_hamlet_shrine]
    unless: [vale_grove_heart]
    talks:
      suzus_healing:
        once: true
        greets: 5
        says:
          - Look at the state of you! Hold still. Now you do it. It mends whoever stands near you, too.
          - There are boars in the terraces. They only run straight, so step aside and cut them while they rest.
        then: {teaches: heal}
      suzus_second_call:
        once: true
        greets: 5
        unless: [suzus_call]
        says:
          - You walked straight past me at the pool! I am Suzu. My three bells kept the monsters asleep, until midwinter.
          - Someone took their clappers, and left frost on the ropes. The elder knows where the first one went.
        then: {sets: [suzus_call]}
      advice:
        says:
          - You can carry four skills, and change them at a shrine. Any lit shrine will send you to another.
  merchant:
    name: Zenibei
    look: merchant
    at: [46, 41]
    talks:
      shop:
        says:
          - Whetstones, armour, lucky cats! Monsters are terrible for the vale and wonderful for trade.
        then: {shop: true}
  okayo:
    name: Okayo
    look: fisherwoman
    at: [47, 38]
    talks:
      okayos_plea:
        once: true
        needs: [elders_plea]
        unless: [saved_mame]
        says:
          - My Mame went after chestnuts in the Old Grove, and then the woodcutter barred the north gate.
          - You must go the long way, past the bandits. She is six. She will be crying; she always is.
      okayos_thanks:
        once: true
        needs: [saved_mame]
        says:
          - She is home, and filthy, and home! I have nothing to pay you with but my voice.
          - This is how I call her in to supper. From the belly. Your friends will run like hares.
        then: {teaches: rally, experience: 80, sets: [okayos_plea]}
      glad:
        needs: [saved_mame]
        says:
          - She puts out a second bowl now. For the cold boy.
      calling:
        says:
          - MAME! MAAAME! Oh, your poor ears. Have you been to the elder?
  mame_at_home:
    name: Mame
    look: lost_child
    at: [46, 39]
    needs: [saved_mame]
    talks:
      home:
        says:
          - These are happy tears. The ones before were the other kind.
  smith:
    name: Tetsu
    look: smith
    at: [56, 48]
    talks:
      smiths_loss:
        once: true
        needs: [elders_plea]
        unless: [vale_hammer]
        says:
          - Left my best hammer at the mill. Shield-men have the yard now.
          - No use hitting a shield. Dash past as he swings. Hit the back.
      smiths_thanks:
        once: true
        needs: [vale_hammer]
        says:
          - "My hammer. Good. Watch: plant the heel, swing all the way round. Works with a sword."
        then: {teaches: whirlwind, experience: 40, sets: [smiths_loss]}
      content:
        needs: [smiths_thanks]
        says:
          - Busy. Happy. Mind the sparks.
      idle:
        says:
          - Been making nails with a rock. Bad nails.
  farmer:
    name: Gonbei
    look: farmer
    at: [53, 49]
    talks:
      farmers_grievance:
        once: true
        needs: [vale_terrace_wells]
        says:
          - The slimes are gone, and still my top field is dry. That miller takes all the water for her wheel!
          - You have no cousins here, so you can judge. Hear her lies first, if you must.
      vale_water_judged:
        once: true
        needs: [millers_grievance]
        says:
          - Well? Who gets the water?
        replies:
          - text: The fields. No rice, no flour.
            says:
              - Wisdom! Take my seed money. I shall go and wave at her.
            then: {gold: 60, sets: [vale_water_to_fields]}
          - text: The mill. You can carry buckets.
            says:
              - Buckets! Then you can help. It builds the shoulders.
            then: {experience: 120, sets: [vale_water_to_mill]}
          - text: Both. We will pay to mend the sluice.
            costs: 30
            says:
              - Mend it? Then what would we talk about? Well. She did bake me a cake once.
            then: {experience: 220, sets: [vale_water_shared]}
      shared:
        needs: [vale_water_shared]
        says:
          - I am asked to supper at the mill. I suspect a trap. I have washed.
      lost:
        needs: [vale_water_to_mill]
        says:
          - Two hundred and six buckets. Two hundred and seven.
      won:
        needs: [vale_water_to_fields]
        says:
          - Listen to that trickle! Sweeter than any bell, saving Suzu's pardon.
      wells:
        says:
          - A slime well breeds for as long as it stands. Break the well first, and mop up after.
  miller:
    name: Oume the miller
    look: tea_granny
    at: [60, 43]
    talks:
      mill_bridge_open:
        once: true
        needs: [vale_terrace_wells]
        says:
          - No more slime in my flour? Then up goes the bar. Goro's men have my yard, and his stockade is past the moor.
          - Strike the gong when they stand by my trip hammers. I will not be looking.
        then: {opens: mill_gate, experience: 30}
      millers_grievance:
        once: true
        needs: [farmers_grievance]
        says:
          - Gonbei said that? The sluice leaks, and he sat on it. If my wheel stops, nobody eats his precious rice.
      sore:
        needs: [vale_water_to_fields]
        says:
          - I grind by hand now. I think of you with every turn.
      open:
        needs: [mill_bridge_open]
        says:
          - Funny bandits. They left the cash box, and took the bran.
      shut:
        says:
          - The bar stays down until the slime wells are broken. One lot of trouble at a time, thank you.
  hamlet_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [48, 34]
    talks:
      read:
        says:
          - "North: the lumber camp. Gate barred from the other side, on account of the trees walking about."

  mill:
    name: The mill
    look: watermill
    verb: Knock
    at: [74, 39]
    talks:
      knock:
        says:
          - "Chalked on the door: Took 6 sacks of bran. Will pay when rich. Sorry about the gate. G."

  # The terraces and the landing
  ferry:
    name: The ferry
    look: ferry
    verb: Board
    at: [68, 66]
    talks:
      onward:
        needs: [cedar_hamlet]
        says:
          - The river runs down to the Reed Marsh and the second bell. Suzu has gone ahead. Cast off?
        replies:
          - {text: To the marsh., then: {travel: marsh_landing, sets: [cedar_vale_left]}}
          - {text: Not yet.}
      moored:
        says:
          - "A note on the pole: No sailings until the bell rings and the hamlet is safe."

  # The tea house and Golden Moor
  tea_granny:
    name: Granny Cha
    look: tea_granny
    at: [82, 57]
    talks:
      grannys_gossip:
        once: true
        says:
          - Goro? He carried my water as a boy. Then the frost took his village's rice, all in one night.
          - His men hide in the long grass, dear. It is very dry. I only mention it.
      shop:
        says:
          - Tea, dear? Or something sharper? I keep both under the counter.
        then: {shop: true}
  hunter:
    name: Matagi
    look: hunter
    at: [81, 61]
    talks:
      hunters_dog:
        once: true
        unless: [vale_dog_freed]
        says:
          - Poachers took my dog, and my ankle is turned. Far corner of the moor. Listen for complaining.
      hunters_thanks:
        once: true
        needs: [vale_dog_freed]
        says:
          - He has chosen you, the traitor. Keep him till my ankle mends. He likes his ears done.
        then: {gold: 40, experience: 60, sets: [hunters_dog]}
      island:
        says:
          - See the chest on the islet? Too far to dash. A hermit in the gorge knew how to leap it.
  cage:
    name: Cage
    look: cage
    verb: Open
    at: [106, 65]
    changed_by: [vale_dog_freed]
    talks:
      vale_dog_freed:
        once: true
        needs: [vale_poachers]
        says:
          - A shiba steps out, shakes himself, and looks at you as if you were late.
        then: {companion: shiba}
      empty:
        needs: [vale_dog_freed]
        says:
          - Three of the bars are chewed nearly through.
      locked:
        says:
          - Something inside is grumbling. The poachers have the key.
  caged_dog: {name: Shiba, look: shiba, at: [106, 65], unless: [vale_dog_freed]}
  moor_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [86, 57]
    talks:
      read:
        says:
          - "East and north: NOT a secret stockade. Go away. By order, Goro."

  # The stockade
  goro:
    name: Goro
    look: bandit_chief
    at: [102, 35]
    unless: [goros_challenge]
    talks:
      goros_challenge:
        once: true
        greets: 4
        says:
          - I am Goro, terror of the vale! You want my gorge gate? Nobody passes with a full purse or a full belly.
        replies:
          - text: Just you and your brothers, blade to blade.
            says:
              - A fair fight? I had forgotten those. Brothers! Masks on, and fetch the good swords!
            then: {sets: [goros_champions_called]}
          - text: Bring the whole band. We will wait.
            says:
              - ALL of us? Right. Masks on! Somebody wake the cook!
            then: {sets: [goros_band_called]}
  goro_beaten:
    name: Goro
    look: bandit_chief
    at: [102, 35]
    needs: [goro_beaten]
    unless: [goros_fate]
    talks:
      goros_fate:
        once: true
        greets: 10
        says:
          - Enough! I am beaten. Look in the sacks, if you like. It is bran, and the gold was to buy rice.
          - One night of frost killed our whole harvest. I have forty mouths at home, and I am no good at this.
        replies:
          - text: Keep the gold. Feed your village.
            says:
              - You mean it? Then Goro owes you. Goro does not forget. Goro has something in his eye.
            then: {sets: [spared_goro], experience: 120}
          - text: That gold was stolen. Hand it over.
            says:
              - Take it. I hope it is heavy. My brothers will not take this as quietly as I do.
            then: {sets: [robbed_goro], gold: 150}
        then: {opens: gorge_gate}
  goro_at_the_bell_road:
    name: Goro
    look: bandit_chief
    at: [84, 12]
    needs: [spared_goro]
    talks:
      goros_gift:
        once: true
        greets: 4
        unless: [vale_old_tusk]
        says:
          - The rice is bought. I brought you our pot lids. Tie them on! They have turned that pig twice.
        then: {blessing: {ironclad: 45}}
      honest:
        says:
          - The woodcutter has given me honest work. It is much harder. I do not see the appeal.

  # The gorge and the lumber camp
  gorge_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [85, 30]
    talks:
      read:
        says:
          - Hermit's Stack. The hermit leapt there. Others may note that a great cedar falls away from the cut.
  woodcutter:
    name: Yosaku
    look: woodcutter
    at: [51, 21]
    talks:
      woodcutters_woe:
        once: true
        greets: 5
        says:
          - Thirty years I cut trees, and now they cut back. I dropped the bell road's key in the Old Grove, running.
          - Steel barely marks them. Use fire. And I will unbar the hamlet gate, now that someone is going in.
        then: {opens: north_gate}
      woodcutters_thanks:
        once: true
        greets: 5
        needs: [vale_grove_heart, woodcutters_woe]
        says:
          - My key! Keep it. The bridge over the gorge is north of here, then east.
          - Go gently with Old Tusk. There is something stuck in his shoulder that shines like ice.
        then: {experience: 60}
      rung:
        needs: [vale_bell_rung]
        says:
          - The trees are standing still again. I find I say sorry before I swing.
      tip:
        says:
          - Any tree falls away from the cut. Put it between you and what you dislike.
  lumber_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [53, 25]
    talks:
      read:
        says:
          - "South: the hamlet. West: the Old Grove, and a bath. North: the bell road. Mind the logs."
  hot_spring:
    name: Hot spring
    look: hot_spring
    verb: Bathe
    at: [45, 7]
    talks:
      soak:
        says:
          - The water smells of eggs and feels like forgiveness.
        then: {blessing: {warded: 90}}
  tanuki:
    name: A very real priest
    look: tanuki
    at: [41, 14]
    unless: [tanukis_offer]
    talks:
      tanukis_offer:
        once: true
        greets: 4
        says:
          - Blessings, travellers! I am a human priest. For ten gold I will turn this leaf into a hundred.
        replies:
          - text: Here is ten gold.
            costs: 10
            says:
              - "Behold: a hundred leaves! Oh, do not look so sad. Push through the long grass behind the hot spring."
            then: {experience: 60}
          - text: Your tail is showing.
            says:
              - How rude! Get them, acorns!
            then: {sets: [tanuki_unmasked]}

  # The Old Grove
  mame:
    name: Mame
    look: lost_child
    at: [25, 21]
    unless: [saved_mame]
    talks:
      mame_found:
        once: true
        needs: [vale_mames_hollow]
        says:
          - A boy showed me where to hide. His hands were so cold. He kept feeling his neck for his scarf.
          - I can run home now. I am NOT crying.
        then: {sets: [saved_mame], experience: 60}
      hiding:
        says:
          - Shh! The trees are listening.
  ghost_boy:
    name: A pale boy
    look: ghost_boy
    at: [9, 10]
    needs: [vale_grove_heart]
    unless: [met_boy_vale]
    talks:
      boy_in_the_grove:
        once: true
        greets: 12
        says:
          - Have you heard the bells? I was following them. They were so pretty, and then I was here.
          - I had a red scarf. Someone tied it for me, and said not to go far. I cannot think who.
        then: {sets: [met_boy_vale], says: "He is gone. There is frost where he stood."}
  ravine_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [18, 20]
    talks:
      read:
        says:
          - "Fox Wood: ten steps south, as the cedar falls."

  # Bell Hill
  suzu_at_the_bell_road:
    name: Suzu
    look: bell_maiden
    at: [83, 7]
    needs: [vale_grove_heart]
    unless: [cedar_hamlet]
    talks:
      suzus_warning:
        once: true
        greets: 4
        unless: [vale_old_tusk]
        says:
          - He used to let me scratch his back with the broom. Step off his line, and strike when he stops to blow.
      rung:
        needs: [vale_bell_rung]
        says:
          - One of three! Now every monster in the vale will make for the hamlet. This shrine can send you there.
      beaten:
        needs: [vale_old_tusk]
        says:
          - A thorn of ice, in autumn? Who could be so cold, or so unhappy? Go on, you ring it.
      waiting:
        says:
          - I will be right behind you. Quite a long way behind.
  bell:
    name: The Vale Bell
    look: silent_bell
    verb: Ring
    at: [106, 8]
    changed_by: [vale_bell_rung]
    talks:
      vale_bell_rung:
        once: true
        needs: [vale_old_tusk]
        says:
          - You hang the clapper, and swing. The note rolls down the vale, and shakes the red leaves loose.
          - Far up the mountain, something hears it and cries out.
        then: {experience: 100}
      ringing:
        needs: [vale_bell_rung]
        says:
          - The bronze is still humming.
      silent:
        says:
          - It has no clapper. On the rope is a handprint, in frost.

camps:
  # The road in: one lesson each.
  vale_first_slimes: {at: [23, 65], monsters: {slime: 3}, radius: 2}
  vale_brook_archers: {at: [16, 54], monsters: {archer: 2, slime: 1}, radius: 2, says: A star at the powder barrel would do it.}
  vale_toll_bandit: {at: [11, 43], monsters: {bandit: 1}, radius: 2, says: "Toll road! Your money or your lunch!"}
  vale_leaf_slimes:
    at: [24, 46]
    monsters: {slime: 5}
    reinforcements: [{slime: 6}]
    says: The leaves are full of them!
  vale_fox_pickets: {at: [34, 33], monsters: {archer: 2, bandit: 1}, radius: 2}

  # The terraces
  vale_terrace_boars:
    at: [46, 62]
    monsters: {boar: 1, slime: 2}
    reinforcements: [{boar: 3}]
    says: A boar charges along its line. Step aside, and cut it while it rests.
  vale_terrace_wells:
    at: [58, 63]
    monsters: {slime_well: 2, slime: 3}
    reinforcements: [{boar: 2, slime: 2}, {slime_well: 1, boar: 2}]
    says: The wells breed slimes. Break them first.

  # The mill, the moor and the stockade
  vale_mill_yard:
    at: [78, 43]
    monsters: {shieldbearer: 2, slime: 2}
    reinforcements: [{shieldbearer: 3, archer: 1}, {shieldbearer: 2, boar: 2}]
    says: Shields turn blades and stars. Dash past, and strike their backs.
  vale_moor_boars:
    at: [94, 62]
    monsters: {boar: 4}
    reinforcements: [{boar: 3, slime_well: 1}, {boar: 5}]
    says: Dry grass carries fire.
  vale_poachers:
    at: [103, 65]
    monsters: {bandit: 1, archer: 2, boar: 1}
    reinforcements: [{shieldbearer: 2, boar: 2}]
    radius: 2.5
    says: "Hands off! That dog has bitten all of us, and we mean to get our money's worth."
  vale_grass_ambush:
    at: [99, 52]
    ambush: true
    radius: 4
    monsters: {archer: 3, shieldbearer: 2}
    reinforcements: [{shieldbearer: 4}]
    says: "Now, lads! Out of the grass!"
  vale_stockade_yard:
    at: [93, 42]
    monsters: {shieldbearer: 4, archer: 2}
    reinforcements: [{bandit: 1, shieldbearer: 2}, {shieldbearer: 2, boar: 3}]
    says: "Mind the powder! MIND THE POWDER!"
  vale_goros_champions:
    at: [100, 37]
    needs: [goros_champions_called]
    monsters: {bandit: 1}
    reinforcements: [{bandit: 1}, {bandit: 2}]
    ambush: true
    radius: 6
    then: {sets: [goro_beaten], experience: 60}
  vale_goros_band:
    at: [100, 37]
    needs: [goros_band_called]
    monsters: {shieldbearer: 2, archer: 2}
    reinforcements: [{shieldbearer: 2, boar: 3}, {shieldbearer: 3, archer: 2}, {bandit: 1, shieldbearer: 3}]
    ambush: true
    radius: 6
    then: {sets: [goro_beaten], gold: 40}

  # The gorge and the lumber camp
  vale_gorge_crows:
    at: [76, 30]
    monsters: {tengu: 1, slime: 2}
    reinforcements: [{shieldbearer: 3, tengu: 1}]
    radius: 2
    says: The wounded fly far. Knock them over the edge.
  vale_goros_brothers:
    at: [37, 15]
    radius: 4
    needs: [robbed_goro, vale_grove_heart]
    ambush: true
    monsters: {bandit: 2, archer: 1}
    says: That was our children's rice!
  vale_log_slide:
    at: [62, 19]
    monsters: {shieldbearer: 3, boar: 2}
    reinforcements: [{shieldbearer: 5}, {boar: 4, archer: 1}]
  vale_bridge_watch:
    at: [60, 9]
    monsters: {slime_well: 2, archer: 1, shieldbearer: 3}
    reinforcements: [{shieldbearer: 3, boar: 2}]
    says: A cedar falls away from the cut. Drop one on them.
  vale_tanukis_acorns: {at: [41, 15], needs: [tanuki_unmasked], ambush: true, radius: 4, monsters: {slime: 5, wasp: 2}, then: {gold: 25}}

  # The Old Grove
  vale_walking_tree:
    at: [32, 9]
    monsters: {tree_spirit: 1, slime: 2}
    reinforcements: [{tree_spirit: 2}]
    radius: 2
    says: Steel barely marks its bark. Set it alight.
  vale_mames_hollow:
    at: [29, 19]
    monsters: {boar: 3, wasp: 3}
    reinforcements: [{boar: 2, wasp: 2}]
    radius: 2
    says: Strike a hive, and its swarm fights for you.
  vale_grove_heart:
    at: [13, 12]
    needs: [goros_fate]
    monsters: {tree_spirit: 2, slime_well: 1}
    reinforcements: [{tree_spirit: 2, boar: 2}, {tree_spirit: 3, slime_well: 1}]
    then: {says: The bell road's key lies among the roots., opens: bell_gate, experience: 40}

  # Bell Hill
  vale_marching_wood:
    at: [62, 12]
    needs: [vale_grove_heart, vale_bridge_watch]
    ambush: true
    radius: 5
    monsters: {tree_spirit: 3}
    reinforcements: [{tree_spirit: 2, boar: 3}]
    says: The felled trees have friends, and they have followed you.
  vale_old_tusk:
    at: [97, 11]
    champion: old_tusk
    monsters: {boar: 1}
    reinforcements: [{boar: 1}, {boar: 2}]
    radius: 4
    says: Old Tusk! A thorn of ice glitters in his shoulder.
    then: {says: "The thorn melts. Old Tusk sighs, and lets the clapper fall."}

finds:
  # By the road
  vale_gate_bundle: {at: [26, 68], look: bundle, stays: false, then: {gold: 15}}
  vale_toll_box: {at: [7, 41], then: {gold: 25}}
  vale_leaf_herb: {at: [28, 48], look: herb, stays: false, then: {experience: 25}}
  vale_terrace_chest: {at: [63, 54], then: {gold: 30}}
  vale_hammer: {at: [82, 39], look: bundle, stays: false, then: {says: "The smith's hammer."}}
  vale_moor_herb: {at: [89, 67], look: herb, stays: false, then: {experience: 40, blessing: {rallied: 20}}}
  vale_stockade_chest: {at: [105, 43], then: {gold: 35}}
  vale_wages_chest: {at: [55, 6], then: {gold: 40}}
  vale_woodpile_bundle: {at: [47, 28], look: bundle, stays: false, then: {gold: 20}}
  vale_grove_herb: {at: [21, 5], look: herb, stays: false, then: {experience: 50}}

  # Secrets
  vale_ledge_chest: {at: [3, 54], secret: dash, then: {gold: 60}}
  vale_giants_chest: {at: [7, 34], secret: fire, then: {gold: 60, experience: 40}}
  vale_island_chest: {at: [36, 48], secret: shadow, then: {gold: 80, experience: 60}}
  vale_stack_scroll: {at: [78, 21], look: scroll, stays: false, secret: tree, then: {teaches: leap, experience: 60}}
  vale_lake_chest: {at: [77, 68], secret: leap, then: {gold: 110}}
  vale_tanukis_hoard: {at: [39, 4], secret: hidden, then: {gold: 90, says: Most of it is not leaves.}}
  vale_quarry_chest: {at: [35, 68], secret: power, then: {gold: 150, experience: 150}}

# Snow Peak, the journey's last region: a climb from the south-west to the bell in the north-east.

arena:
  name: Snow Peak
  theme: snow_peak
  floor: grass           # the theme paints it as open snow
  legend:
    # Ground. The theme paints packed_snow as shade, packed_clay as moss, and dry_sand as sulphur.
    "r": {ground: bare_rock}
    "o": {ground: deep_sea}
    "f": {ground: dense_thicket}
    "d": {ground: dry_sand}
    "=": {ground: floorboards}
    "m": {ground: packed_clay}
    ";": {ground: packed_snow}
    "A": {ground: rock_face}
    "x": {ground: sheer_drop}
    "i": {ground: sheet_ice}
    "j": {ground: weak_ice}
    # Gates, gongs and trapdoors
    "4": {thing: road_gate, ground: paving, link: bell_gate}
    "6": {thing: road_gate, ground: paving, link: giants_gate}
    "1": {ground: trapdoor_shut, link: hall}
    "q": {thing: gong, ground: floorboards, link: hall}
    "9": {thing: road_gate, ground: path, link: lake_gate}
    "a": {thing: road_gate, ground: path, link: springs_gate}
    "8": {thing: road_gate, ground: planks, link: winch_gate}
    "2": {ground: trapdoor_shut, link: yard}
    "g": {thing: gong, ground: paving, link: yard}
    # Things
    "c": {thing: bamboo}
    "b": {thing: bamboo, ground: packed_clay}
    "B": {thing: boulder}
    "N": {thing: boulder, ground: bare_rock}
    "&": {thing: brambles}
    "*": {thing: campfire}
    "Q": {thing: campfire, ground: path}
    ">": {thing: cherry}
    "C": {thing: cherry, ground: packed_clay}
    "D": {thing: drying_rack}
    "F": {thing: elder_fir}
    "|": {thing: elder_fir, ground: path}
    "5": {thing: floor_lamp, ground: floorboards}
    "^": {thing: geyser, ground: dry_sand}
    "t": {thing: gravestone}
    "Z": {thing: great_cedar}
    "I": {thing: ice_spur}
    "<": {thing: ice_spur, ground: packed_snow}
    "3": {thing: ice_spur, ground: sheet_ice}
    "@": {thing: iron_boulder, ground: bare_rock}
    "J": {thing: jizo}
    "z": {thing: lantern, ground: path}
    "k": {thing: log_pile}
    "p": {thing: pillar, ground: floorboards}
    "n": {thing: road_arch, ground: path}
    "h": {thing: snow_lodge}
    "$": {thing: snow_lodge, ground: packed_clay}
    "T": {thing: snow_pine}
    "O": {thing: snowball}
    "7": {thing: snowball, ground: path}
    "u": {thing: statue, ground: bare_rock}
    "E": {thing: steam_vent}
    "0": {thing: steam_vent, ground: dry_sand}
    "v": {thing: steam_vent, ground: packed_clay}
    "M": {thing: stone_giant}
    "W": {thing: stone_pagoda}
    "/": {thing: tea_table, ground: floorboards}
    "y": {thing: temple_bell}
    "V": {thing: tent}
    "l": {thing: tub, ground: packed_clay}
    "w": {thing: village_well}
    "!": {thing: war_banner}
    "e": {thing: war_banner, ground: path}
    "U": {thing: wrecked_boat, ground: sheet_ice}
  map: |
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx..xxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx._____..xxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.L_____L..xxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxAAAxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.._____...Axxxxxxxxx
    xxxxxxxxxxxxxffffffffffffffffffffffxxxxxxxxx...xxxxxxxAAAAAAAAffxxxxxxxxxxxxxxxxxxxxxxxxxxAA.._____..AAAxxxxxxxx
    xxxxxx.fffffffffffffffffffffffffffffffxxxxx.....xxxxxxAAAAAAAAfffxxxxxxxxxxxxxxxxxxxxxxAAAAAAAA___AAAAAAAAAAxxxx
    xxxx.##################################xxxxx...xxxxxxAAAArrrAAfffxxxxxxxxxxxxxxxxxxxxAAAAAAAAAA444AAAAAAAAAAAxxx
    xxx.f#;;;;;;;;;#;;p==p5=q=5p==p=#;;;;;#fxxxxxxxxxxxxxAArrurrrrAfAAxxxxxxxxxxxxxxxxxxAAAAAA;;;;!___!;;;;;AAAAAAxx
    xxxff#..W...F.;#;===============#....;#fxxxxxxxxxxxxxAArrrrrrrAAAA.fxxxxxxxxxxxxxfAAAAAAA....L.___.L.....AAAAAxx
    xxxff#.......t..==111======111==;..F.;#fxxxxxxxxxxxx;AAAArrrAAAAAA..fffAAAAAAAfffffAAAAA.I...;;;;;;;;;.I..AAAAAx
    xxxff#..........==111======111=;;....;#Axxxxxxxxxxx.;AAAAAAAAAAAAA..;;fAAAAAAAAfffAAAAAA....;;;;;;;;;;;...;AAAAx
    xxxff#.......t.#==============;;#....;#Ax.............AAAAAAAAAAA.....;;;;;;AAAAAAAAAAA.I..;;;;;;;;;;;;;..;AAAAx
    xxxff#.t.t....;#######_____##rrr#....;#AA.T....M......;;;;;;;;;;;....M.....M;;;;;;;;AAA...;;;;;;;;;;;;;;;.;AAAAx
    xxxff#........;#;;;;;;_____.B..B...W.;#AA............M....G....M..J.................;;;...;;;;;;;;;;;;;;;I;AAAAx
    xxfff#.........%...g______222_...J...;#;;!..L..______........B...______..L...!.....L......;;;;;;;;;;;;;;;.;AAAAx
    xxfff#.t.......___________222_________6_________________..______________.____..........::::;;;;;;;;;;;;;;.;AAAAx
    xxxff#........________________________6______________________________________::::::::::::::;;;;;;;;;;;;;;.;AAAAx
    xxxff#.t.......%.._____222_______..___6___..________________...____________.::::::::::::...;;;;;;;;;;;;;.I;fffAx
    xxxff#...t...t.#...____222___g_.......#..!..L...._____.JJ......._____....L...!..:..L........;;;;;;;;;;;...;fffAx
    xxxff#.....t..;#.y.__________........;#AA................B....J.J...............:............;;;;;;;;;....fffffx
    xxxff#T..B....;#....___.........T....;#AA.......................................:.....A...I......;....I..AAfffxx
    xxxxf#####rrr#######___################xxxxx..F...M........M.......M...T......*.:....AAAA.............AAAAAfffxx
    xxxxfffff....B;;;;L.___.L;;;;;;;;;;;xxxxxxxxxxx........T.......T..........F....:::..;AfffffAA....AAAAAAAAAAAAxxx
    xxxxxxffff...........n:...K.T.....xxxxxxxxxxxxxxxx..............................:...;fffffffAAAAAAAAAAAAAAxxxxxx
    xxxxxxxxxxf....T.....::.........O.......xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx......Z...;Afxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxx......::::::::::::::::......Axxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxx.......:::::::::::::::::..;AAxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxx..............:::::::::.;AAAxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxfffxxxxxxxxxxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...z::..A.xxxxxxxxxxxxxAAAxxxxxxxxxxxxxxxxxxxxxxxxxxxAAAAAAfffffffAAAAAAxxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...::....xxxxxxxfffffAAAAAAAAAAfffA........:......fffAAAAAAfffffAAAAAAAAxxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...::..*.xxxxxfff;;;;ooooooooo;;;;;.T..T..:::....fffffAA;;;;;;;;;;;AAAAAAxx
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx....:n....xxxfffff..ioooooooooooiiiiii......::...;fffff;;...ddddd.E;AArrrAAx
    xxxxxxxxxxx..JJJ...!..rrrrr...T........:::...xxxxfffff.iooooo...oooooiiiiiiii...:::..;fffff..~~~dd^ddddAAArrrAAx
    xxxxxx...........O....rrrrr.........:::::...xxxxfffff.iiooooo...oooooiiiiiiiiii..::..F.fff...~~~dddddddr@rrrrAAx
    xxxxx.B.....::::::::::::::::::::::::::::..xxxxxx.fff.iiiioooooooooooiiiiii3iiiii.:::...;;;.B.ddddddddddr@rrrrAAx
    xxxxAArrrr::::::::7:::::::::::::::::e...xxxxxxxx.;;;.iiiiioooooooooiiiiiiijjjjji..::.........^dd:::ddddAAAAAAAAx
    xxxAArrrrr:::...............!.....B.xxxxxxxxxxxx..F..jjjijjjiiiiiiii3iiiiijjjjj3i.:::.......d::::::::dddAAAAAAAx
    xxxAArrrr::r..xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx....ijjjijjjiiiijjjii.....iiiiiii.L::......:::::dd::::^dAAAAAfAx
    xxxArrrrr::Nr.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx....ijjjiiiiiiiijjji......Oiiiiii..:::..::::::ddAddd::ddddd.fffx
    xxx..rrrr::r..xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx....iii3......HHHHHH.......HHHHHH:::::::::::.dAAAAAd:::dddddfffx
    xxx..rrrr::rO.xxxxxxxx...xxx...T.......x..JJ......L.iii......OHHHHHH.......HHHHHH:::::Q:......AAAAAdd::dddddfffx
    xxxx..rrrr:::............HHH............O..........HHHHH.......iiiiii.....iiiiiii..........B...dAd^dd::d^dddAfAx
    xxxxx..T..:::::..:....:::HHH:::::::::::::::::::::::HHHHH......iiiiiiiiiHHiiiijii......JJ.T......ddddd::dddddAAAx
    xxxxxx......:::::::::::::HHH::::::::::::::::::::::::::iiiiiiiiiiiUiiiiiHHiiijjj..................0ddd::dd~~dAAAx
    xxxxxxxxxx.!...:::::::e..xxx..!.rrrrrrrO..............iiiiii3iiiiiiiiiiHHiiii.......T.............ddd::d~~~~AAAx
    xxxxxxxxxxxxxxL.:::...xxxxxxxxx...rrr....xxxxxxxxT......iiiiiiiiiiiiiiiHH.......AAAAAAAAAAfAAAA....dd::dd~~;AAAx
    xxxxxxxxxxxxxxxx888xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...f....AAAAAAAAfffA..:::..fffffAAAAAAAfffffAAAA...d::ddd.;AAAx
    xxxxxxxxxxxxxxxxHHHxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxfffffffAAAAAAAfffffAA:::AAfffffAAAAAAfffffffAAA...:n:....;AAxx
    xxxxxxxxxxxxxxxxHHHxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxffffffffAAAAAAAfffAAA999AAfffffAAAAAAAfffffAAAA...::.....;AAxx
    xxxxxxxxxxxxxxxxHHHxxxxxxxxxxxxxxxxxxffffffffffffffffffffAAAfffAAAAAAA!:::!;;;;AAAAAAAAAAAfAAAA;;.m:::mmCm.;AAxx
    xxxxxxxxxxxxxxxxHHHxxxxxxxxxxfffffffffffffffffffffffffffffffffff;;;;;;.:::...T.;;;AAfffAAAAAA;;mmm:::mmmmmbmAAxx
    xxxxxxxxxxxxxxxxHHHxxxxxxxffffffffffffV;;;;ffffffffffffffffffffff.F.h.L:::L.......;;ffffAAA;;mmmmm::vm~~~mmm.AAx
    xxxxxxxfAAxxxxxxHHHxxxxfffff;;;;;;;;;;....*;;fffffff.fffffffffff.......:::.......F.;ffffA;;.mmmCm::m~~~~~~~mmAAx
    xxxxxffffAAAAAA.:::..fffffff...............K.;fffT;;.;;;fffffff........:::.D..h....;ffff..m$mmmmm::~~~~~~~~~mAAx
    xxxxAfffAAAAAAA.:::.fffffffffffffff.........X;ff........Fffff;;.h......:::.........;ffff.=====mmm::~~~~~~~~~mAAx
    xxxAAAAA;;;;;;F.:n:..ffffff;;;;;ffff....::...ff...........fffk......w..:::.......D.;ffff.=====mmm::~~~~~~~~vmAAx
    xxxAAA;;........:::.JffffF.....B;;ffff..::..fff...........;;;..........:::........X..ff..5===/mm:::~~~~~~mmmm;Ax
    xxxAA...........:::L.J;;;.........Jfffff.::.f;;..:::::::::..!.L......L_____L.......L!ff..mmmmmmm::mmmmmmmmmCm;Ax
    xxxAA;..........:::.......::::.....fff;;.::....:::::::::::::::......._______.........a..mmmmmm:::mmmmmmlmmmmm..x
    xxxA;;;.........:::::::::::::::::..;;;...::..:|:::.......::::::::::::_______:::::::::a:::::::::::mmmmmmmm~~~m..x
    xxx;<;;;......::::::::::::7..:::::::.O...:::::::fff..fffff...::::::::_______:::::::::a:::::::::mmmmmmmmmm~~~...x
    xxx.;;;...S..::::...............B:::::::::::::..fff&&fffffff!........L_____L........!ff..mmmmmmmml~~~~~vm~~~..xx
    xxxxI;......::s..........ffT....f..:::7:::::iiiifff..fffffff..Lk...................Lfff..bmmmmmmm~~~~~~~mmmc..xx
    xxxx..I..L..n:.L...xxxxxxxfffffffffff......iiiiifff...ffffff...f...X....*....h.....fffff.cbmmmmmmm~~~~~mmmmc.xxx
    xxxxxx......::....xxxxxxxxxxffffffffff.......fffff.....ffffffffffff..............F.fffff....mmmmmmmmmmmmC....xxx
    xxxxxxxxxxxHHHxxxxxxx...xxxxxxfffffffffffffffffffff...ffffffffffffff++++++++......fffffff.......>..........xxxxx
    xxxxxxxxxxxHHHxxxxxx.....xxxxxxxxxxxxffffffffffffffffffffffffffffff.............xxxxxxxxxxxxx............xxxxxxx
    xxxxxxxxxxxHHHxxxxxxx...xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    xxxxxxxxxxxHHHxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx

tune: journey_peak
enemy_health: 1.7
enemy_attack: 1.35

shrines:
  peak_foot: {name: Cloud Landing, at: [8, 61]}
  peak_lodges: {name: Hunters' Lodges, at: [72, 60]}
  peak_lakeside: {name: Mirror Lake, at: [85, 39]}
  peak_hairpin: {name: The High Bend, at: [42, 30]}
  peak_last_lamp: {name: The Last Lamp, at: [80, 16]}

districts:
  cloud_landing: {name: Cloud Landing, at: [12, 62], radius: 9}
  hushed_firs: {name: The Hushed Firs, at: [40, 62], radius: 12}
  hunters_lodges: {name: Hunters' Lodges, at: [72, 61], radius: 10}
  blossom_baths: {name: Blossom Baths, at: [99, 61], radius: 10}
  the_kettles: {name: The Kettles, at: [99, 41], radius: 9}
  mirror_lake: {name: Mirror Lake, at: [68, 40], radius: 10}
  pilgrims_ladder: {name: Pilgrims' Ladder, at: [26, 41], radius: 11}
  silent_cloister: {name: The Silent Cloister, at: [22, 16], radius: 10}
  giants_avenue: {name: Avenue of Giants, at: [59, 18], radius: 11}
  winters_crown: {name: Winter's Crown, at: [96, 15], radius: 10}

people:
  # Cloud Landing
  suzu_at_the_foot:
    name: Suzu
    look: bell_maiden
    at: [14, 61]
    unless: [snow_woman_beaten]
    talks:
      snow_peak_hello:
        once: true
        greets: 5
        says:
          - Look down. Those are clouds! Two bells are ringing somewhere under them, and the third is up there.
          - So is she. I was angry with her all through the vale. Since the marsh, I can't seem to manage it.
          - The hunters keep the road to the top. Their lodges are east, through the firs.
      waiting:
        says: ["Go on ahead. I'll follow when I can feel my feet."]
  young_hunter:
    name: Ren the hunter
    look: hunter
    at: [17, 65]
    talks:
      heard_of_white_fox:
        once: true
        greets: 3.5
        unless: [white_fox_freed, white_fox_sold]
        says:
          - Poachers have caged the white fox, up a side track in the firs. No hunter would. She leads us home in fog.
          - I'd go myself, but there are several of them and only about one of me.
      freed:
        needs: [white_fox_freed]
        says: ["She walks with you? She never even let me say good morning."]
      sold:
        needs: [white_fox_sold]
        says: ["I hope it was a good price. We'll be tying ropes to the trees next winter."]
      idle:
        says: ["See the chest on that stack of rock? A good dash would do it. I have looked at it for six years."]
  landing_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [15, 59]
    talks:
      read:
        says: ["East: the Hunters' Lodges. North: the short way to the cloister, barred from above."]
  frozen_chest:
    name: Frozen chest
    look: chest
    verb: Try
    at: [5, 64]
    unless: [snow_woman_beaten]
    talks:
      stuck:
        says: ["Her own frost holds the lid, and no fire warms it. Come back when you wear the Winter's veil."]

  # The Hushed Firs
  fox_cage:
    name: The white fox
    look: cage
    changed_by: [white_fox_freed]
    verb: Open
    at: [40, 54]
    unless: [white_fox_sold]
    talks:
      white_fox_fate:
        once: true
        needs: [fox_poachers]
        says:
          - A white fox looks through the bars, as if you were late.
          - The poachers' buyer has left a purse on the lid, for whoever leaves the latch alone.
        replies:
          - text: Lift the latch.
            says: ["She shakes out her tails, and falls in at your heel."]
            then: {sets: [white_fox_freed], companion: kitsune, experience: 150}
          - text: Take the purse, and leave her to the buyer.
            says: ["It is a heavy purse. She watches you count it."]
            then: {sets: [white_fox_sold], gold: 180}
      empty:
        needs: [white_fox_freed]
        says: ["Empty, but for three white hairs."]
      guarded:
        says: ["The poachers have the key."]
  caged_fox: {name: White Fox, look: kitsune, at: [40, 54], unless: [white_fox_freed, white_fox_sold]}
  firs_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [50, 62]
    talks:
      read:
        says: ["MY WINTER SAVINGS ARE NOT BEHIND THESE BRAMBLES. Please do not bring fire near them."]

  # Hunters' Lodges
  lodge_elder:
    name: Elder Kuma
    look: elder
    at: [74, 62]
    talks:
      lodge_gate_opened:
        once: true
        says:
          - We used to leave rice at her door, and she kept the avalanches off ours. Her boy threw snowballs with ours.
          - Then one night she came asking at every lodge. Nobody had seen him. It has not stopped snowing since.
          - I'll unbar the east gate. We can spare you one thing for the climb.
        then: {opens: springs_gate}
        replies:
          - text: A bowl of bear stew.
            says: ["It will stick to your ribs. Blades will too."]
            then: {blessing: {ironclad: 60}, experience: 60}
          - text: Coin, for the smith.
            says: ["Take it. There has been nothing to buy since midwinter."]
            then: {gold: 60}
      defend:
        needs: [peak_bell_rung]
        unless: [snow_lodges]
        says: ["The ice is letting go of all that it held, and all of it is coming here. Four nights, I think."]
        replies:
          - text: We'll hold the lodges.
            then: {defend: snow_lodges}
          - text: Not yet.
      after:
        needs: [snow_peak_left]
        says: ["The roof drips on my bed all night. I have never been so happy."]
      held:
        needs: [snow_lodges]
        says: ["Every lodge is standing. Go and find Suzu by the fire. She has been practising a speech."]
      idle:
        says: ["Past the baths, over the lake, up the Ladder and through the cloister. Then keep going up."]
  lodge_smith:
    name: Tetsu the smith
    look: smith
    at: [66, 60]
    talks:
      thaw:
        needs: [snow_lodges]
        says: ["Ploughs! They want ploughs now. Buy something sharp, and cheer me up."]
        then: {shop: true}
      shop:
        says: ["Mine is the only warm job on the mountain. What do you need?"]
        then: {shop: true}
  lodge_cook:
    name: Oume the cook
    look: farmer
    at: [79, 60]
    talks:
      rice_went_missing:
        once: true
        unless: [tanuki_judged]
        says:
          - Nine sacks of rice, gone! I say it was Jiro, who guards the store. Jiro says that I can't count.
          - There's a trail of grains out of the east gate, toward the geysers. Follow it, and prove me right.
      tanuki_put_to_work:
        once: true
        needs: [tanuki_sent_to_work]
        says: ["A tanuki came and confessed, and now he scrubs my pots. I have had to be nice to Jiro. Here."]
        then: {gold: 70, experience: 120}
      right:
        needs: [tanuki_let_off]
        says: ["No thief found? Then it was Jiro. He gets the burnt bits until spring."]
      sorry:
        needs: [tanuki_sent_to_work]
        says: ["Jiro gets second helpings now. It is easier than saying sorry."]
      idle:
        says: ["Nine sacks. Or eight. It's the principle."]
  lodge_guard:
    name: Jiro
    look: spearman
    at: [82, 63]
    talks:
      cleared:
        needs: [tanuki_sent_to_work]
        says: ["You cleared my name! So here's a tip. The poachers hid their takings in the firs, west of their tent."]
      blamed:
        needs: [tanuki_let_off]
        says: ["Burnt rice again. You're sure that you saw nobody up there?"]
      idle:
        says: ["I never touched the rice. I was asleep the whole time! ...Don't tell the elder that."]
  vale_carrier:
    name: A carrier
    look: merchant
    at: [67, 64]
    talks:
      parcel_from_mame:
        once: true
        greets: 4
        needs: [saved_mame]
        says:
          - Are you the ones who found little Mame? I have carried this parcel all the way from the vale.
          - It's mittens, all for the left hand. The rest of the hamlet filled them with coins.
        then: {gold: 90, blessing: {warded: 120}}
      after:
        needs: [snow_lodges]
        says: ["The road is open! It's downhill all the way, and I have nothing to carry."]
      thanked:
        needs: [saved_mame]
        says: ["I'll tell Mame that they fit."]
      idle:
        says: ["They are still calling for little Mame, down in the vale. Any lit shrine would take you back."]
  suzu_at_the_lodges:
    name: Suzu
    look: bell_maiden
    at: [74, 66]
    needs: [snow_lodges]
    talks:
      after:
        needs: [snow_peak_left]
        says: ["Still walking? Good. Somebody should see what was under all that snow."]
      farewell:
        says:
          - Listen. Vale, marsh and peak, all three at once. I had forgotten that they make a tune.
          - I had a speech, and it has gone clean out of my head. Thank you. That was most of it.
          - Shall we sit by the fire, and call that the end?
        replies:
          - text: Yes. Let's rest.
            then: {ends: true, sets: [snow_peak_left]}
          - text: Not yet.

  # Blossom Baths
  bath_granny:
    name: Granny Yu
    look: tea_granny
    at: [91, 60]
    talks:
      learnt_frost:
        once: true
        greets: 4.5
        says:
          - There are apes in my best bath, and not one has paid. Come here, I'll show you how I chill the melons.
          - Frost only slows a dry thing, but it freezes a wet one solid. And those apes are very wet.
        then: {teaches: frost}
      bath_won_back:
        once: true
        needs: [bathing_apes]
        says:
          - Hair everywhere, but it's mine again. Here is what they should have paid.
          - The spring that feeds it rises behind two iron boulders, past the geysers. It could teach you to heal.
        then: {gold: 50}
      thaw:
        needs: [snow_lodges]
        says: ["Now everybody's trees have blossom. Mine used to be special. Tea?"]
        then: {shop: true}
      shop:
        says: ["Tea, dear? I keep a few sharp things under the counter, too."]
        then: {shop: true}
  bathing_kappa:
    name: Old kappa
    look: old_kappa
    at: [95, 65]
    talks:
      kappa_repays_kindness:
        once: true
        greets: 4
        needs: [helped_kappa]
        says:
          - My friends from the marsh! I came up for my knees. A kappa pays his debts, so take these river pearls.
          - And there's a chest in the lake's open water. A dash with that Tide pearl will make you a floor.
        then: {gold: 100, experience: 120}
      kappa_remembers_cheat:
        once: true
        greets: 4
        needs: [cheated_kappa]
        says: ["You! I came all this way to forget that dish. I have more nephews in that pool, and they know the story."]
        replies:
          - text: We wronged you. Take this.
            costs: 80
            says: ["Hm. It's all here. Boys, go back to sleep."]
            then: {sets: [kappa_repaid], experience: 200}
          - text: It was a fair trick.
            says: ["Then this is a fair fight. Boys!"]
            then: {sets: [kappa_feud]}
      sulking:
        needs: [kappa_feud]
        says: ["I am not speaking to you. This is me, not speaking."]
      idle:
        says: ["Aah. Another hour, and I shall be soup."]
  blossom_spring:
    name: Hot spring
    look: hot_spring
    verb: Bathe
    at: [92, 66]
    talks:
      bathe:
        says: ["Snow on your head, and summer up to your chin. You climb out ready for anything."]
        then: {blessing: {rallied: 40}}

  # The Kettles
  rice_thief:
    name: Tanuki
    look: tanuki
    at: [95, 34]
    needs: [overfed_slime]
    unless: [tanuki_sent_to_work]
    talks:
      tanuki_judged:
        once: true
        says:
          - He was so small when I found him! I only gave him a little of the lodges' rice. Then a little more.
          - They blame the guard, you know. Need anybody hear otherwise? I have a bag of gold here.
        replies:
          - text: Go and own up to the cook.
            says: ["She'll make me wash things. Oh, very well."]
            then: {sets: [tanuki_sent_to_work], experience: 100}
          - text: We saw nobody. Hand it over.
            says: ["A pleasure! It's only half leaves."]
            then: {sets: [tanuki_let_off], gold: 110}
      idle:
        says: ["I'm thinking of getting a goldfish."]

  # Mirror Lake
  monk_by_the_lake:
    name: Brother Enku
    look: wandering_monk
    at: [85, 43]
    unless: [restless_brothers]
    talks:
      learnt_quake:
        once: true
        greets: 5
        says:
          - Forty years I swept the cloister, and learnt one thing. Stamp, so! A quake stuns, and shatters the frozen.
          - Soak them, freeze them, stamp. It is nearly a prayer.
          - My brothers walk in our graveyard, since the bell stopped. If you pass, please put them back to bed.
        then: {teaches: quake}
      idle:
        says: ["Keep to the snow and the boards. The ice is for sliding other people on."]
  boy_by_the_lake:
    name: A pale boy
    look: ghost_boy
    at: [79, 34]
    unless: [boy_keepsake_hare]
    talks:
      met_boy_peak:
        once: true
        greets: 4
        says:
          - I know this lake. I think I slid on it. Somebody was calling me to be careful.
          - I dropped things, the night I ran after the bells. If I saw them, I might know the way home.
      again:
        needs: [met_boy_vale]
        says: ["You were kind to me under the cedars. I remember that. It's nice to have one thing to remember."]
      idle:
        says: ["Up the zigzag road, I think. I'll meet you where the lamps end."]
  lake_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [81, 44]
    talks:
      read:
        says: ["West, over the lake: Pilgrims' Ladder. South, from the first island: the lodges' back gate."]
  lake_gate_bar:
    name: The back gate
    look: signpost
    verb: Unbar
    at: [73, 49]
    talks:
      lake_gate_unbarred:
        once: true
        says: ["You kick the ice off the bar. Woodsmoke and stew blow in from the other side."]
        then: {opens: lake_gate, says: The way to the lodges is open.}
      read:
        says: ["Hunters' Lodges. Wipe your feet."]

  # Pilgrims' Ladder
  bridge_winch:
    name: The bridge gate
    look: signpost
    verb: Unbar
    at: [19, 47]
    talks:
      ladder_bridge_unbarred:
        once: true
        says: ["'Pilgrims who have come the long way may go home by the short.' The bar slides back."]
        then: {opens: winch_gate, says: The bridge to Cloud Landing is open.}
      read:
        says: ["South: Cloud Landing. Onward: two more bends, and no rail."]
  goro_on_the_ladder:
    name: Goro
    look: bandit_chief
    at: [43, 34]
    talks:
      goro_repays_mercy:
        once: true
        greets: 5
        needs: [spared_goro]
        unless: [robbed_goro]
        says:
          - Goro again! Clams were no life. We are porters now. It's like robbery, but uphill.
          - You let Goro go once, and it still itches. Name your price, and we are even.
        replies:
          - text: Clear the bowmen off the next ledge.
            unless: [ledge_bowmen]
            says: ["Lads! ...There. They went down a good deal faster than they came up."]
            then: {sets: [goro_cleared_ledge], experience: 200}
          - text: Share your wages.
            says: ["Goro's honest coin. Take it, before Goro gets fond of it."]
            then: {gold: 90}
      goro_wants_it_back:
        once: true
        greets: 5
        needs: [robbed_goro]
        says: ["You robbed Goro, terror of the vale! Goro has climbed a whole mountain to bring that up."]
        replies:
          - text: Here. Have it back.
            costs: 100
            says: ["Nobody ever gave Goro anything back. ...Lads, see that the next ledge is clear for them."]
            then: {sets: [goro_repaid, goro_cleared_ledge], experience: 200}
          - text: We've spent it.
            says: ["Then my lads will be round the next bend, collecting."]
            then: {sets: [goro_feud]}
      beaten:
        needs: [goros_collectors]
        says: ["Beaten again. Goro is going to take up pottery."]
      after:
        needs: [snow_lodges]
        says: ["Pilgrims again, with luggage! And they just hand it to Goro."]
      idle:
        says: ["Warm your hands. The fire's free, though it hurts Goro to say so."]

  # The Silent Cloister
  monk_in_the_graveyard:
    name: Brother Enku
    look: wandering_monk
    at: [11, 14]
    needs: [restless_brothers]
    talks:
      brothers_laid_to_rest:
        once: true
        says:
          - Asleep, all of them. The abbot is even snoring. Take the alms box, since nobody here has pockets.
          - Our best secret lies behind the giants. Stand in the stone fox's shadow, and step north to its twin.
        then: {gold: 80, experience: 220}
      after:
        needs: [peak_bell_rung]
        says: ["The bell, at last. Now, who has been treading snow through my hall?"]
      idle:
        says: ["So much sweeping to do. Isn't it wonderful?"]

  # Avenue of Giants
  avenue_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [45, 15]
    talks:
      read:
        says: ["The hermit of the north rock receives visitors at any hour. Visitors must bring their own wings."]
  weeping_giant:
    name: The last giant
    at: [75, 19]
    unless: [snow_woman_beaten]
    talks:
      heard_her_calling:
        once: true
        greets: 3
        says:
          - Every giant's face has been brushed clean of snow, as if someone had looked closely at each in turn.
          - On the wind, a woman is calling a name. She has almost no voice left.
  cedar_sign:
    name: Signpost
    look: signpost
    verb: Read
    at: [82, 25]
    talks:
      read:
        says: ["East: the summit. For the lake, cut this cedar from the north, and walk down its trunk."]
  boy_at_the_last_lamp:
    name: A pale boy
    look: ghost_boy
    at: [77, 23]
    needs: [boy_keepsake_hare]
    unless: [mother_led_to_boy, mother_given_scarf]
    talks:
      boy_remembers:
        once: true
        says:
          - My boot. My top. And the snow hare... She made me a new one every morning, with berries for eyes.
          - That's Mother, up in the storm. She's still making them. Oh, I'm so late.
          - She can't see me through all that snow. When it drops, will you bring her here?
        then: {experience: 300}
      too_late:
        needs: [mother_sealed]
        says: ["It's very quiet up there now. I think I'll wait, all the same."]
      waiting:
        says: ["I'll stay just here. That's what you should do when you're lost. She told me."]

  # Winter's Crown
  snow_woman:
    name: The Snow Woman
    look: snow_mother
    at: [96, 16]
    needs: [snow_woman_beaten]
    unless: [mother_sealed]
    talks:
      together:
        needs: [mother_led_to_boy]
        says: ["He has told me about the cedars four times. I should like to hear it again."]
      at_peace:
        needs: [mother_at_peace]
        says: ["Ring it every evening, please. If he is still walking, he will know which way is up."]
      grieving:
        unless: [peak_clapper]
        says:
          - He loved the bells. He went to see who was ringing them, and I was only asleep for a moment.
          - I thought that if all the world kept still, I would hear him call. I can't hear him.
          - Bring me anything of his, or put me in the ice. I can't stop the snow by myself.
        replies:
          - text: Give her the red scarf.
            needs: [boys_scarf]
            says:
              - I knitted this. I dropped a stitch, just here, and he wouldn't let me mend it.
              - So he isn't cold any more. ...Take the clapper. Let it be spring.
            then: {sets: [mother_at_peace, mother_given_scarf, peak_clapper], opens: bell_gate, experience: 400}
          - text: Lead her to her son.
            needs: [boy_remembers]
            says:
              - There, by the lamp? But that is only the snow blowing. That is only...
              - Oh, you bad child. You bad, bad child, come here. ...Take the clapper. I need both my arms.
            then: {sets: [mother_at_peace, mother_led_to_boy, peak_clapper], opens: bell_gate, experience: 500}
          - text: Seal her in the ice.
            says: ["Yes. That will be quiet, too. Take the clapper first. My hands are closing."]
            then: {sets: [mother_sealed, peak_clapper], opens: bell_gate, gold: 150}
          - text: Wait for us. We'll come back.
            says: ["I am good at waiting. He wore a red scarf. He liked to slide on the lake."]
  boy_come_home:
    name: Her son
    look: ghost_boy
    at: [98, 17]
    needs: [mother_led_to_boy]
    talks:
      idle:
        says: ["I'm not allowed past the lamps for a hundred years. I don't mind."]
  sealed_mother:
    name: A spur of ice
    look: ice_spur
    verb: Look
    at: [96, 17]
    needs: [mother_sealed]
    talks:
      look:
        says: ["She is in there, with her head on one side. She is still listening."]
  summit_bell:
    name: The third bell
    look: silent_bell
    changed_by: [peak_bell_rung]
    verb: Ring
    at: [96, 6]
    talks:
      peak_bell_rung:
        once: true
        needs: [peak_clapper]
        says:
          - You hang the clapper, and swing. The note rolls out over the clouds.
          - Far below, the marsh answers, and then the vale. All over the mountain, ice begins to crack.
        then: {experience: 300}
      rung:
        needs: [peak_bell_rung]
        says: ["It is still humming."]
      silent:
        says: ["It has no clapper. The Snow Woman keeps it."]
  suzu_at_the_summit:
    name: Suzu
    look: bell_maiden
    at: [92, 13]
    needs: [snow_woman_beaten]
    unless: [snow_lodges]
    talks:
      hurry_down:
        needs: [peak_bell_rung]
        says: ["The thaw is waking everything that she froze, and it's all running at the lodges! I found a sledge."]
        replies:
          - text: Hold on tight.
            then: {travel: peak_lodges}
          - text: We'll walk.
      ring_it:
        needs: [peak_clapper]
        says: ["It's done, then. Go up and ring it. You have earned the first swing."]
      idle:
        says: ["There's no hurry now. His scarf was lost in the marsh, and he is somewhere on this mountain."]

camps:
  # The Hushed Firs
  first_snow_ape:
    at: [30, 61]
    monsters: {snow_ape: 1, slime: 4}
    reinforcements: [{snow_ape: 2, slime: 2}]
    says: A snow ape! Its rocks land where you were standing. Keep moving.
  snowball_boars:
    at: [42, 64]
    monsters: {boar: 4, slime: 2}
    reinforcements: [{boar: 3, snow_ape: 1}]
    says: Strike a snowball, and it rolls over all in its way.
  fox_poachers:
    at: [40, 57]
    radius: 2
    monsters: {bandit: 1, archer: 2}
    reinforcements: [{shieldbearer: 3, bandit: 1}]
    says: Poachers, and they have stacked their powder by the fire.
  first_sickle_weasel:
    at: [52, 58]
    ambush: true
    radius: 3.5
    monsters: {sickle_weasel: 1, slime: 3}
    reinforcements: [{sickle_weasel: 2, boar: 1}]
    says: A sickle weasel! Parry its cut, or stun it, and then strike.

  # Blossom Baths and the Kettles
  bathing_apes:
    at: [103, 56]
    radius: 2
    monsters: {snow_ape: 4, slime: 2}
    reinforcements:
      - {snow_ape: 2, shieldbearer: 3}
      - {snow_ape: 3, boar: 2}
    says: They are soaked to the skin. Frost will freeze them solid.
  kappas_nephews:
    at: [101, 65]
    needs: [kappa_feud]
    radius: 2
    monsters: {kappa: 5}
    reinforcements: [{kappa: 4, umbrella_ghost: 2}]
    says: They mend while they are wet, and freeze just as well.
  geyser_guards:
    at: [101, 45]
    monsters: {shieldbearer: 5, lantern_ghost: 2}
    reinforcements:
      - {sickle_weasel: 2, boar: 3}
      - {shieldbearer: 3, snow_ape: 2}
    says: No shield stops a geyser. Lead them over one.
  overfed_slime:
    at: [99, 36]
    champion: slime_king
    monsters: {slime: 5, snow_ape: 2}
    reinforcements: [{slime: 6}]
    says: Somebody has been feeding this one. There is rice all round its mouth.

  # Mirror Lake
  first_pale_ghosts:
    at: [71, 42]
    radius: 2
    monsters: {pale_ghost: 3, slime: 1}
    reinforcements: [{pale_ghost: 3, slime: 3}]
    says: Pale ghosts! A blade passes through them. Throw stars.
  thin_ice_patrol:
    at: [58, 43]
    radius: 2
    monsters: {shieldbearer: 3, boar: 2, pale_ghost: 1}
    reinforcements:
      - {tengu: 2, pale_ghost: 2}
      - {sickle_weasel: 2, shieldbearer: 2}
    says: The cracked ice will not bear them. Knock them onto it.

  # Pilgrims' Ladder
  lower_ledge:
    at: [35, 45]
    radius: 2.5
    monsters: {boar: 3, shieldbearer: 3, snow_ape: 1}
    reinforcements: [{tengu: 3, archer: 2}]
    says: It is a long way down. Show them.
  windy_bend:
    at: [8, 41]
    ambush: true
    radius: 4
    monsters: {tengu: 3, sickle_weasel: 2}
    reinforcements:
      - {snow_ape: 3, lantern_ghost: 3}
      - {tengu: 3, pale_ghost: 2}
    says: Wings, out of the cloud!
  first_bone_priest:
    at: [24, 36]
    radius: 1.8
    monsters: {bone_priest: 1, slime: 5}
    reinforcements: [{bone_priest: 2, shieldbearer: 3}]
    says: A bone priest mends the others. Go for it first.
  ledge_bowmen:
    at: [30, 28]
    unless: [goro_cleared_ledge, goro_feud]
    radius: 2
    monsters: {archer: 4, shieldbearer: 2}
    reinforcements: [{archer: 3, bone_priest: 1}]
  goros_collectors:
    at: [31, 28]
    needs: [goro_feud]
    ambush: true
    monsters: {bandit: 2, archer: 2}
    reinforcements: [{bandit: 1, shieldbearer: 3}]
    says: Goro sends his regards.

  # The Silent Cloister
  cloister_porters:
    at: [20, 27]
    ambush: true
    monsters: {lantern_ghost: 5, shieldbearer: 2}
    reinforcements: [{tengu: 2, lantern_ghost: 4}]
    says: The gate's lanterns open their eyes.
  cloister_yard:
    at: [25, 19]
    monsters: {shieldbearer: 4, bone_priest: 1, archer: 2}
    reinforcements:
      - {boar: 3, snow_ape: 2}
      - {shieldbearer: 4, bone_priest: 2}
    says: Strike a gong, or throw a star at it, and the trapdoors open.
  restless_brothers:
    at: [10, 18]
    ambush: true
    radius: 3.5
    monsters: {pale_ghost: 4, lantern_ghost: 2}
    reinforcements:
      - {pale_ghost: 3, bone_priest: 2}
      - {pale_ghost: 4, lantern_ghost: 3}
    says: The brothers rise for morning prayers.
  bone_choir:
    at: [24, 12]
    ambush: true
    radius: 3.5
    monsters: {bone_priest: 3, shieldbearer: 4}
    reinforcements:
      - {sickle_weasel: 3, lantern_ghost: 3}
      - {bone_priest: 2, snow_ape: 2, pale_ghost: 3}
      - {bone_priest: 2, shieldbearer: 3, sickle_weasel: 2}
    says: The bone choir keeps the key of the east gate.
    then: {opens: giants_gate, gold: 60, says: The cloister's east gate swings open.}

  pagoda_weasels:
    at: [35, 19]
    needs: [bone_choir]
    ambush: true
    radius: 2.5
    monsters: {sickle_weasel: 3}
    reinforcements: [{sickle_weasel: 2, bone_priest: 1}]
    says: The open gate lets in a cutting wind. A quake would stun them all.

  # Avenue of Giants, and the summit
  giants_apes:
    at: [51, 19]
    monsters: {snow_ape: 4, boar: 2, bone_priest: 1}
    reinforcements:
      - {snow_ape: 3, shieldbearer: 3}
      - {boar: 4, snow_ape: 2, bone_priest: 1}
  giants_last_watch:
    at: [66, 19]
    ambush: true
    radius: 4
    monsters: {sickle_weasel: 3, pale_ghost: 3}
    reinforcements:
      - {tengu: 3, shieldbearer: 3, bone_priest: 1}
      - {sickle_weasel: 2, snow_ape: 2, pale_ghost: 2, bone_priest: 1}
    says: Something stirs between the giants' knees.
  snow_woman_beaten:
    at: [97, 17]
    champion: snow_queen
    reinforcements: [{pale_ghost: 2}, {pale_ghost: 2, sickle_weasel: 1}]
    says: Hush! How can I hear him, with all your noise?
    then: {says: "The storm drops. A woman is kneeling in the snow."}

finds:
  # What the boy dropped
  boy_keepsake_boot:
    at: [16, 35]
    look: bundle
    stays: false
    needs: [met_boy_peak]
    then: {says: "A small straw boot, pointing downhill.", experience: 40}
  boy_keepsake_top:
    at: [35, 21]
    look: bundle
    stays: false
    needs: [boy_keepsake_boot]
    then: {says: "A spinning top, carved from an icicle. It has never melted.", experience: 40}
  boy_keepsake_hare:
    at: [63, 22]
    look: bundle
    stays: false
    needs: [boy_keepsake_top]
    then: {says: "A hare made of snow, with berries for eyes. It was made this morning.", experience: 40}

  # By the way
  peak_woodpile_chest: {at: [54, 56], then: {gold: 40}}
  peak_lodge_chest: {at: [82, 56], then: {gold: 30}}
  peak_bath_herb:
    at: [106, 68]
    look: herb
    stays: false
    then: {says: "Snow lotus. It tastes of pepper.", blessing: {warded: 90}, experience: 50}
  peak_geyser_chest: {at: [106, 44], then: {gold: 50}}
  peak_shore_chest: {at: [49, 41], then: {gold: 45}}
  peak_bend_herb:
    at: [5, 42]
    look: herb
    stays: false
    then: {says: "Cliff ginger. Your ears glow.", blessing: {rallied: 40}, experience: 50}
  peak_cloister_chest: {at: [30, 11], then: {gold: 60}}
  peak_giant_chest: {at: [72, 15], then: {gold: 50}}

  # Secrets
  peak_stack_chest: {at: [22, 69], secret: dash, then: {gold: 70}}
  peak_poachers_hoard: {at: [28, 55], secret: hidden, then: {gold: 90}}
  peak_winter_savings: {at: [52, 67], secret: fire, then: {gold: 110}}
  peak_spring_source:
    at: [107, 35]
    look: scroll
    stays: false
    secret: power
    then: {teaches: spring, experience: 100}
  peak_lake_islet: {at: [62, 36], secret: power, then: {gold: 120, experience: 100}}
  peak_hermits_rock:
    at: [45, 8]
    secret: power
    then: {says: "The hermit is out. His note says to help yourself.", gold: 150}
  peak_fox_hollow:
    at: [60, 10]
    look: scroll
    stays: false
    secret: shadow
    then: {teaches: iron_skin, experience: 100}
  peak_thawed_chest:
    at: [5, 64]
    needs: [snow_woman_beaten]
    secret: hidden
    then: {says: "The frost knows its own veil, and lets go.", gold: 150, experience: 200}

lessons:
  take_up_frost:
    at: [95, 61]
    needs: [learnt_frost]
    unless: [bathing_apes]
    button: style
    text: Choose Frost, or take it up at a shrine
  stars_for_ghosts:
    at: [76, 42]
    unless: [first_pale_ghosts]
    button: throw
    text: Stars lay a pale ghost
  parry_the_weasel:
    at: [52, 59]
    unless: [first_sickle_weasel]
    button: block
    text: Block just as the weasel cuts

quests:
  snow_peak_bell:
    name: The Third Bell
    main: true
    steps:
      - {text: Talk to Suzu, at: suzu_at_the_foot, until: [snow_peak_hello]}
      - {text: Ask the hunters' elder for the road, at: lodge_elder, until: [lodge_gate_opened]}
      - {text: Call at the baths, at: bath_granny, until: [learnt_frost]}
      - {text: Climb past the geysers to the lake, at: monk_by_the_lake, until: [learnt_quake]}
      - {text: Climb the Ladder and win the cloister's hall, at: bone_choir, until: [bone_choir]}
      - {text: Pass the giants and face the Snow Woman, at: snow_woman_beaten, until: [snow_woman_beaten]}
      - {text: Answer the Snow Woman, at: snow_woman, until: [peak_clapper]}
      - {text: Ring the third bell, at: summit_bell, until: [peak_bell_rung]}
      - {text: Defend the lodges for four nights, at: lodge_elder, until: [snow_lodges]}
      - {text: Find Suzu by the fire, at: suzu_at_the_lodges, until: [snow_peak_left]}
  the_white_fox:
    name: The White Fox
    needs: [heard_of_white_fox]
    steps:
      - {text: Drive the poachers from the firs, at: fox_poachers, until: [fox_poachers]}
      - {text: See to the cage, at: fox_cage, until: [white_fox_fate]}
  nine_sacks_of_rice:
    name: Nine Sacks of Rice
    needs: [rice_went_missing]
    steps:
      - {text: Follow the grains past the geysers, at: overfed_slime, until: [overfed_slime]}
      - {text: Hear the tanuki out, at: rice_thief, until: [tanuki_judged]}
      - {text: Tell the cook, at: lodge_cook, until: [tanuki_put_to_work, tanuki_let_off]}
  the_restless_brothers:
    name: The Restless Brothers
    needs: [learnt_quake]
    steps:
      - {text: Quiet the cloister's graveyard, at: restless_brothers, until: [restless_brothers]}
      - {text: Speak to Brother Enku, at: monk_in_the_graveyard, until: [brothers_laid_to_rest]}
  the_boys_way_home:
    name: The Way Home
    needs: [met_boy_peak]
    unless: [mother_given_scarf]
    steps:
      - {text: Search the Ladder for what he dropped, at: boy_keepsake_boot, until: [boy_keepsake_boot]}
      - {text: Search the cloister's yard, at: boy_keepsake_top, until: [boy_keepsake_top]}
      - {text: Search among the giants, at: boy_keepsake_hare, until: [boy_keepsake_hare]}
      - {text: Show him at the last lamp, at: boy_at_the_last_lamp, until: [boy_remembers]}

# The bells, the mother, Goro, Mame and Suzu always have a line. The kappa and the fox may.
epilogue:
  - text: Three bells rang that evening, and one by one the monsters yawned and lay down.
    look: silent_bell
  - needs: [mother_led_to_boy]
    text: Two sets of footprints cross the summit now, and the small ones never stray far.
    look: ghost_boy
  - needs: [mother_given_scarf]
    text: The Snow Woman wears a red scarf. Her winters are short, and the snow falls softly on children.
    look: snow_mother
  - needs: [mother_sealed]
    text: One spur of ice on the summit never melts. Some nights a small boy sits beside it, and cannot say why.
    look: ice_spur
  - needs: [spared_goro]
    unless: [robbed_goro]
    text: Goro carries pilgrims' bags up the mountain. Nearly all of them arrive.
    look: bandit_chief
  - needs: [robbed_goro, goro_repaid]
    text: Goro tells everyone of the thieves who paid him back. He has been thinking of trying it.
    look: bandit_chief
  - needs: [robbed_goro]
    unless: [goro_repaid]
    text: Goro never forgave you. He has named a very ugly pot after each of you.
    look: bandit_chief
  - unless: [spared_goro, robbed_goro]
    text: Goro still sits by his fire, and tells how he would have beaten you.
    look: bandit_chief
  - needs: [saved_mame]
    text: Little Mame is learning to ring the vale's bell, and cries only when it is time to stop.
    look: lost_child
  - unless: [saved_mame]
    text: Little Mame followed the bell home at last, very thin, and does not play in the woods any more.
    look: lost_child
  - needs: [helped_kappa]
    text: Nobody has drowned in the marsh since. Whoever falls in is handed back, with a cucumber.
    look: old_kappa
  - needs: [cheated_kappa, kappa_repaid]
    unless: [helped_kappa]
    text: The old kappa counts your coins every night, and has nearly decided to like you.
    look: old_kappa
  - needs: [cheated_kappa]
    unless: [helped_kappa, kappa_repaid]
    text: The kappa trust nobody now. Every boat that you ever board has a small, neat leak.
    look: old_kappa
  - needs: [white_fox_freed]
    text: The white fox still leads hunters home through the fog, but it is your step that she sleeps on.
    look: kitsune
  - needs: [white_fox_sold]
    text: A lord in the city keeps a white fox. When the fog comes down, the hunters stay indoors.
    look: cage
  - text: Suzu walks the road each spring to polish the bells. She always packs lunch for you, just in case.
    look: bell_maiden

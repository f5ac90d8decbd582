# The second region. The way runs from the landing in the south-west to the village in the middle,
# out to the wreck, and then round by the west and the north to the drowned temple.
arena:
  name: Reed Marsh
  theme: reed_marsh
  floor: grass
  legend:
    # Grounds. The theme paints thicket as reeds, clay as moss, mats as umbrellas and snow as webs.
    "&": {ground: dense_thicket}
    "@": {ground: rock_face}
    "o": {ground: deep_sea}
    "m": {ground: packed_clay}
    "u": {ground: tatami_mats}
    "r": {ground: bare_rock}
    "n": {ground: dry_sand}
    "d": {ground: floorboards}
    "A": {ground: roof_tiles}
    "x": {ground: packed_snow}
    '"': {ground: standing_grass}
    "1": {ground: tide_flat}
    "2": {ground: tide_flat, delay: 0.8}
    "<": {ground: swift_water, facing: west}
    "v": {ground: swift_water, facing: south}
    # Things.
    "B": {thing: barrel, ground: dry_sand}
    "Z": {thing: boulder, ground: bare_rock}
    "i": {thing: boulder, ground: dry_sand}
    "E": {thing: brambles}
    "0": {thing: campfire}
    "%": {thing: cannon, ground: floorboards, facing: west}
    "f": {thing: crate, ground: floorboards}
    "D": {thing: drying_rack, ground: floorboards}
    "N": {thing: drying_rack, ground: dry_sand}
    "t": {thing: elder_tree, ground: rock_face}
    "e": {thing: elder_willow}
    "w": {thing: elder_willow, ground: dense_thicket}
    "g": {thing: gravestone, ground: packed_clay}
    "5": {thing: great_cedar}
    "M": {thing: iron_boulder, ground: bare_rock}
    "j": {thing: jizo}
    "3": {thing: lily_pad, ground: deep_sea, facing: east, travel: 1.4}
    "F": {thing: log_pile, ground: bare_rock}
    "$": {thing: mast, ground: dry_sand}
    "V": {thing: pillar, ground: water}
    "p": {thing: pillar, ground: paving}
    "4": {thing: raft, ground: deep_sea, facing: south, travel: 3}
    "R": {thing: reeds, ground: water}
    "7": {thing: road_arch, ground: dry_sand}
    "8": {thing: road_arch, ground: paving}
    "Q": {thing: road_arch, ground: path}
    "a": {thing: road_gate, ground: paving, link: temple_gates}
    "q": {thing: road_gate, ground: path, link: grave_gate}
    "y": {thing: road_gate, ground: path, link: roost_stair}
    "z": {thing: road_gate, ground: bare_rock, link: crow_gate}
    "s": {thing: sapling}
    "9": {thing: shrine_lantern, ground: water}
    "L": {thing: shrine_lantern, ground: paving}
    "U": {thing: shrine_lantern, ground: bare_rock}
    "c": {thing: shrine_lantern, ground: packed_clay}
    "l": {thing: shrine_lantern}
    "!": {thing: stall, ground: floorboards}
    "Y": {thing: statue, ground: paving}
    "h": {thing: stilt_house, ground: floorboards}
    "O": {thing: stone_giant, ground: water}
    "P": {thing: stone_pagoda, ground: water}
    ")": {thing: temple_bell, ground: paving}
    "(": {thing: tent}
    "I": {thing: torii, ground: paving, link: wreck_gates}
    "J": {thing: torii, ground: paving, link: fen_gates}
    "T": {thing: tub, ground: floorboards}
    "k": {thing: war_banner, ground: bare_rock}
    "6": {thing: wrecked_boat, ground: dry_sand}
  map: |
    &&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@oooooooooo@@@&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&
    &&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&@@@@@@@@@@@@@t@@@@@@@@@@@@@@@t@@@@ooooooooooo@@&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&
    &&&&&&&&&&&...&&w&&&&&w&&&&&&&w&@@@@@@@@@@@@@@@@@@@"""""""@@@@@@@@@@oooooooorroo@&&&&&w&&&&&&&&&&&~_____~~&&&&&&
    &&&&&&&&&x.x.sx&&&&&&&&&.....&&@@@@@rrrr@@@@t@@@""""rrrrrr""""@@@@rrooooooorrroo@&&&&&&&&&&&&&&&P~~_____~~P~&&w&
    &w&&&............x..&&&&.....&@@@t@@rrrr@@@@@@@@"krrrrrrrrrrk"@@@@rrooooooorrroo@#########&&&&&~~~~L___L~~~~~&&&
    &&&&.x..x.x...:::::.e.&&.....&@@@@@@rrrr@@@@@@@""rrrrrrrrrrrr""@@@rrooooooorrroo@#~~_____#&&&&~~~~..___...~~~~&&
    &&&....x.....:::::::...&&...&&@@@@@@@rr@@@@@@@""rrrrrrrrrrrrrr""@@rroooooooooooo@#~~_____#&w&~~~....___....~~~&&
    &&&.xJ.....:::::::::::..&EEE&@@@@@@@@MM@@@t@@@""rrZrrrrrrrrrrr""@@rrooooooooooo@@#_______#&&~~R...._____...~R~&&
    &&........::::......:::......&@@@@trrrr@@@@@@@""rrrrrrrrrrrrrr""@@rroooooooooo@@@#____Y__#&&~~~..._______...~~~&
    &&&...x..::::..x.....:::".....@@@@@rrrrrrr@@@@""rrrrrrrrrrrrrr""@@rrooooooo@@@@@@#_____~~#&~~~..._________...~~&
    &&&&.....:::x...oooo"":::".....@@@rrrrrrrrr@@@""rrrrrrrrrrrZrr""@@rr@@@@@@@@@@@@@#_____~~#&~~~..._________...~~&
    &&&&&&&x.::.x..oooooo.::::..W...jrrr:rrrrFrr@@rrrrrrrrrrrrrrrrrr@@rr#######################~~~..._________...R~&
    &&w&&&&.::..&&&&oooo..W:::......::::::::rrrr@@@rrrrrrrrrrrrrrrrrrzrr_p__p~~~R~~~~~~~~~~~~~#&~R...._______....~~&
    &&&&&&&s::..&&&&oooo....::::::::::::::::::rr@t@rkrrrrrrrrrrrrrrrrzrr________~~P~~~~O~~~~~~#&~~....l_____l...~~~&
    &&&&&&&.::...&&&&&......:::::::::rrFrrr::::r@@@@rrrrrr:rrrrrkrrrrzrr________~~________Y~~~#&&~~~....___....~~~&&
    &&&&&&&.:::.....&&..s..:::""""...rrrrrrrr:::r@@@@@@@r:::r@@@@@@@@@&~L___________p______~~~#&&&&R~~~.___...~R~&&&
    &&&&&&.x.::.x.C..&&....::""""".&&&@rrrr@Fr::rr@@@@@@r:Q:r@@@@@@@@@&~__~~_________________~#&&&&&~~~~___~~~~&&&&&
    &&&.e....:::.....e&&..C::""""..&&&&@@@@@@r:::rrrr@@@r::rr@@@@@@t@@&~_p~~p____L___~~~~~___~#&&w&&&&&~_8_~~&&&&&&&
    &&.x..,...:::....&&&..::......&&&&&&@@oooor::rrrrrr@r::r@@t@@@@@@@&~R~~~~___~~___~~~~~~p_~#&&&&&&&&&___&&&&&&&w&
    &&..,,,,,..:::x..&&..:::..&&&&&&&&&&oooooor:::rrrrrrr::r@@@@@@@&&&&&~~~~~___~~___~~~~~~__~##########___##&&&&&&&
    &&&,,,,,,...:::......::..&&w&&~~~~&&&ooooorr::rrrrrr::rr@@@@@@&&&&&&ooooooooooo___~~~_____a__L_____L___.#&&&&&&&
    &&&&,,,,,..::::::...:::..&&&&,,,,,&&&&oooorr:::rrrr:::r@@@@@&&&&w&&&ooooooooooo~)___~~____a____________.#&&&&&&&
    &&&&&.x..x"":":::::.::..&&&&,,,,,,~&&&&&&rrrU::::::::rr@@@&&&&&&&&&ooooooAAAAoo~_____~____a____________.#&&&&&&&
    &&&&&&&.........:::::......&~,,,,,~&&&&&&rrrrr:::::rUrr&&&&&&&&&&&&oAAAooAAAAoo~~~~V~~V~9~#..______....C#@@@@@@&
    &&~~~&&&&&&&..&..::::.l..l.e.&~~~~&&&&&w&&rrrrr::::rr&&&&&&&w&&&&&&oAAAooAAAAoooooo~~~~~~~#..______.,,,,#@@@@@@@
    &~~R~~&&&&&&&&&&...::.........&&&&&&&&&&&&&&&&&&&:::.&&&w&&&&&&&&&&oAAAoooooooooooo~~R~~R~#.C______.,,,,#@@t@@@@
    ~~~~~~&&&&&&&w&&&...::.........&&&&&&&&&&&&&&&&&&yyy&&&&&&&&&&&&&&&oooooooooooooooo~~~~~~~#..______..,,.#@@@@@t@
    ~~R~~~~w&&&&&&&&&..C::....0...&&&&w&&&&&&&&&&w&&&:::&&&&&&&&&&&&&&&&&&&&&&&&&&&&&##############aaa#######&@@@@&&
    &~~~~~&&&&&&&&.......:::.....&&&&&&&&&&&&&&&&&&&.:::.ooooooooo&&&&&&&&&&&&&&&&&&&&&&&oooooo&&&&:::.&&&&&&&.vv~&&
    &&&&&&&m&&&&&...:::::::::...&&&&&&&&&&&&&&ooooooooHHoo!ddddhdooooooooo&&&&&e&&&&&w&&oooooooo&&&:::......C..vv&&&
    &&&&&&mmmgmguuu:::::::.:::..mmumm&&&&&&&&&dhddDdooHHoodddddddoodhddddd&w&&....&&&&oooooooooo&&&::..........vv&&&
    &&&&&mmgmmmuu::::mmm....:::uuuuuuum&&&&&&&ddddddooHHoodddddTdoodddddhd&&&..~~~~..oooooo..ooooooHHH.&.......vv&&&
    &w&&mmmmmmmm:::uumummmmm..:uuuuuuumm&&&&&&ddddddooHHooooddoooooddddddd&&..~~~~~~~oooooo..ooooooHHHoo~~~~~~~vv&&&
    &&&&mmmmmmm:::mmmuuummmmmg:::mmmmmmm&&&&&&ddddddooHH........oooddddddd&&.~~~~~~~~ooooooooooooooHHHoo<<<<<<<vv&&&
    &&&&mmmmmg:::mmgmuum~~mmmmm::gmgmgmm&&&o&oTdddddooHH.....l..oooDdddddf&&.~~~~~~~~~oooooooooooooHHHoo<<<<<<<<<&&&
    &&&&uumgmm::mmmmmm~~~O~~~m:::mmmmmmc&&&oooooddoooo..C........ooooddoooo...s~~~~~~Rooooo3oooooooHHHoo~~~~~~~~~&&&
    &&&&uummmm::mmmmmg~~~~~~~m::cmmm:::::q:dddooddooo.:.........:HHHHHHHHHH:.........~~oooooooooo~~HHH............&&
    &&&&uuummm:::mmcmmm~~~R~mm::m::::::::q:dddHHHHHHHH:::::::::::HHHHHHHHHH:::::::....~~~ooooooo~~~.::...s........&&
    &&&&uuummmm::::mmmmm~~~mmm:::::::mmm:q:dddHHHHHHHH:::::::::::.oddooooo&::::::::..b.e.l..j.j..~.::::::::......e&&
    &&&&uuugmmmm::::::::::::::::::mmmmmc&&&oooooooddoo.l..::.....ooddoooo&&&.....:::......:::....::::::::~~::.....&&
    &&&&uummmmmmmm:::::::::::::mmmmmmgmm&&&oooooooddooo..:::....oooddoooo&&&,,,,,.::::::::::::::::::...~~~~~::....&&
    &&&&uummmmmmmmmmmmm::mm:::mmgmgmmmm&&&&oooddddddddooo:::.l.ooooddooooo&..,,,..:::::::::.::::::....~~~~~~::....&&
    &&&&&mmmJmgmmgmmmmmgmm.:::.cmuuuum&&&&&&&&dhddDdddoooddddddddddddddHHHH::....:::,,,,,......s.....b.~~~~~::.C..&&
    &&&&&&mmmmmmmuuuuuuu...:::...uuu&&&&&&&&&&ddddddddoooddddddddddddddHHHH:::::.::.j,,,,.~~~~~~,,&&&&b...~..::.&&&&
    &&&&&&&mmmm&&&uuuuuu...:::..mu&&&&&&&&&&&&TdddddddoooHHHoooddddddhdoo....::::::.....~R~~~~~~&&&&&&&&&....::.&&&&
    &&&&&&&&&&&&&&&mmmmmmm..:...&&&&&&&&&&&&&&oooooooooooHHHooodDddddddo&&&....::::::.~~~~~~~~R~&&&&&&&&&&&..::.&&w&
    &&&w&&&&&&&&&&&&&&mmmm..5..&&&&&&&&&&&&&&&&&oooo4ooooHHHoooooooooo&&&&&e...l.:::::.C.&&&&&&&&&&&&&&w&&&.:::.&&&&
    &&&&&&&&&&&&w&&&&&&&ooooooooo&&&&w&&&&&&w&&&oooooooooHHHooooooooo&&&&&&...~~....:::.&&&&&&&&&&&&&&&&&&..::..&&&&
    &&&&&&&&&R&&&&&&&&&&ooooooooo&&&&&&&&&&&&&&&&&oooooooHHHooooooooo&&&&.~~~~R~~....::......(....&&&&&&&&..::..&&&&
    &&&&&&&~~~~~~~R~~oooooooooooo&&&&&&&&&o...~&&&oooooooHHHooooo&&&&&&&&~RR~~~~~....:::...0....e&&&&&&&&&.oHHoo&&&&
    oooooo~~~~~~~~~~~~~~ooooooooooooooo....I...&&&oooooooHHHoooo&&&&&&&&&~~~,,~~~.....::::......&&&&w&&&&..oHHoo&&&&
    oooooooooo~~ooooooooooooooooooooo.C.......e&&........HHHooo&&&&&&&&&&~~,,,~R~....::::::::....&&&&&&&&oooHHoo&&&&
    oooooooooooooooooooooo.....oooo..::::::....&&......l.:Q:.o&&&&&..&&&&&~~,~~~~...:::..:::::nNn.~~~~ooooooHHoo&&&&
    ooooooooooooooooooooo......:HHH:::::::::::::HHHHHHH..:::.e&&&&.e..&&&&~.~~~....:::...""":nnnnn"~~~~~~oooHHoo&&&&
    ooooooooooooooooooooo....:::HHH:::....::::::HHHHHHH:::::..&&&......&&&&&&&&&e..::.n~~"""nnnnn"""~~~~~~~oHHoo&&&&
    ooooooooooooooooooooo...:::::...............~~~~~~::::::..&&&&....&&&&&&&&&&&nn:::~~~~nnnnnnnn""nnnn~~~~HHoo&&w&
    oooooooooooooooooooo..h..:j::&&&&&~......s..~~~RR~....::..&&&&&..&&&&&&&&&&&1nnn:n~~~Rnnnnnnnnnnnnnn6nnnnnno&&&&
    oooooooooooooooooooo........::&&&~~~~....~~~~~~~~~~ooHHHoo~&&&&&&&&w&&&&&1111~nnnnnn~~~nnnnnnninnnnnnnnnnnnI&&&&
    oooooooooooooooooooo~......l::&.~,,,~~~~~R,,,,,,o~RooHHHoo~~&&&&&&&&&&&&&11~R~R~nnnnn~~~nnnnnnnnnfdddddfdnnn&&&&
    oooooooooooooooooooo~..l...:::e.,,,,~~~~~~~,,,,~~~~ooHHHoo~~~&&&&&&&ooo~~11~~~~~innnnB~~~~~~nnnnnddddddd%nnnnnoo
    oooooooooooooooooooo~......::...R,,,~e~....~~~~~~e...::~~~~~~~~~~~oooo~~~~nnnnnnnnnnnnnHHHHHHnnnndddddddfnnnn~oo
    o.e.ooooooooooooooddf...S.S::...~~~~.........~~~.....::.~~R~~~~.....e~~~~~nnnnnnnn~~~~~HHHHHHnnNnBnddddnnnnnnR~o
    o...ooooooooooooooddd::::::::::HHHH..........~~~....:::.s.~~~~~.......~~~Rnnnnnnnn~~~~~n~~~~~nnnnnnnnnnnnn$n~~~~
    o...ooooooooooooooddd::::::::::HHHH.........HHHH:::::::::::~~~.........~nnnnnnnnnnn~~~nnn~~~~nnnBnnnnnnnnnn~~~~~
    ol..ooooooooooooooo~.....:::...HHHH:::::::::HHHH:::::::::HHHHH:::::....::nnnnnnBnnnnnnnnnnn~~nnnnnnnnnnBnnn~~~~o
    o...ooooooooooooooo~~........s~~~..::::::::::~~.l........HHHHH::::::::::::nninnnnnnninnn~~~~~Rnnnnnnnnnnn@@@@@~o
    ooooooooooooooooooo~~~.C.....~~R~R....::.....~~~.....C..~~~~~.....:::::::nn~nnnnnn~~~~~R~~~~~~~nnnnnnBnni@@@@@oo
    ooooooooooooooooooooR~.&&&&&&~~~~~~~~l......~~~~~~~~~~~~~~~R~~........s~"~~~~~~~~~~~~~1111111~~~~nnnnnn~~~@@@ooo
    oooooooooooooooooooo~R&&&&&&&&&~~~~~~~....~~&&&&&&~~R~~~~~~~~R~....~~~~~Rooo1111111111122n7n221~R~n22~~ooooooooo
    oooooooooooooooooooooo&&w&&&&w&&&&&&&&~R&&&&&&&&w&&&&&~~~ooo~~~~~~~~~oooooo11111111111122nnn22211222222ooooooooo
    oooooooooooooooooooooooooo&&&&&&&&&&&&~~~&&ooooo&&&&ooooooooooo~~~~oooooooooo1111111o1112nnn211o2222222ooooooooo
    oooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo
tune: journey_marsh
enemy_health: 1.35
enemy_attack: 1.15

shrines:
  marsh_landing: {name: Ferry Landing, at: [25, 59]}
  stilt_shrine: {name: Stilt Village, at: [55, 35]}
  kappa_shrine: {name: Kappa's Pool, at: [79, 48]}
  umbrella_shrine: {name: Mourners' Rest, at: [23, 25]}
  roost_shrine: {name: Roost Stair, at: [48, 19]}
  sunken_shrine: {name: Inner Court, at: [96, 21]}

districts:
  ferry_landing: {name: Ferry Landing, at: [24, 61], radius: 8}
  willow_isles: {name: Willow Isles, at: [45, 59], radius: 11}
  stilt_decks: {name: Stilt Village, at: [55, 37], radius: 11}
  kappa_pool: {name: Kappa's Pool, at: [77, 48], radius: 7}
  wreck_flats: {name: Wreck Flats, at: [93, 61], radius: 12}
  lotus_mere: {name: Lotus Mere, at: [92, 37], radius: 10}
  umbrella_graves: {name: Umbrella Graveyard, at: [20, 38], radius: 12}
  weavers_fen: {name: Weavers' Fen, at: [16, 12], radius: 12}
  crows_roost: {name: Crows' Roost, at: [48, 11], radius: 12}
  drowned_temple: {name: Drowned Temple, at: [82, 16], radius: 12}

people:
  # Ferry Landing
  marsh_suzu:
    name: Suzu
    look: bell_maiden
    at: [28, 62]
    unless: [heard_of_dish]
    talks:
      reed_marsh_hello:
        once: true
        greets: 5
        says:
          - The second bell hangs in a temple that the marsh has swallowed. The Catfish Lord has its clapper.
          - Follow the lanterns to the village on stilts. Pale water is for wading. Dark water is for fish.
      again:
        says: ["East through the willows, then north. I'll go ahead, once I've wrung out my sleeves."]
  ferrywoman:
    name: Nami
    look: fisherwoman
    at: [22, 63]
    talks:
      nami_teaches:
        once: true
        greets: 6
        says:
          - No fare for bell ringers. And take this trick with you. It's how I get drunks off my boat.
          - A wave soaks whatever it hits. Put fire on the wet after that, and they scald like dumplings.
        then: {teaches: water}
      pearl_won:
        needs: [catfish_hall]
        says: ["That's his pearl! Dash off the end of my pier, and keep dashing. The water will hold you."]
      islet:
        says:
          - See the lone willow, far out west? The Catfish Lord sank his savings there. They'll come up when he goes down.
          - I won't row you. But they say he has a pearl that turns water hard, and then you could walk.
  marsh_ferry:
    name: Ferry
    look: ferry
    at: [19, 65]
    verb: Look
    talks:
      moored: {says: ["A board says: NO KAPPA. NO OPEN UMBRELLAS. NO SINGING."]}

  # Willow Isles
  isles_sign:
    name: Signpost
    look: signpost
    at: [30, 61]
    verb: Read
    talks:
      read:
        says:
          - "East: Stilt Village, by the fords. North: the same, by the lantern isle."
          - A gate that shimmers leads to its twin. The one on the lantern isle comes out by the wreck.
  shadow_sign:
    name: Signpost
    look: signpost
    at: [56, 55]
    verb: Read
    talks:
      read:
        says:
          - "North: Stilt Village. South, then east: the flats."
          - "Scratched below: two willows share one shadow. Stand in this one, and step toward the other."
  marsh_tanuki:
    name: Very real priest
    look: tanuki
    at: [64, 63]
    unless: [tanuki_marsh_deal]
    needs: [heard_of_dish]
    talks:
      tanuki_marsh_deal:
        once: true
        greets: 3
        says: ["Charms against damp! Thirty gold, and you'll never be wet again. Pay no mind to the tail."]
        replies:
          - text: One charm, please.
            costs: 30
            says: ["It is a leaf. He is gone. Still, you have learned something."]
            then: {experience: 120}
          - text: Pull the tail.
            says: ["Yip! He drops his takings, and whistles for his friends."]
            then: {gold: 40, sets: [pulled_marsh_tail]}

  # Stilt Village
  stilt_elder:
    name: Elder Hasu
    look: elder
    at: [58, 36]
    talks:
      heard_of_dish:
        once: true
        says:
          - The way to the temple is west, through the graveyard. The old kappa keeps that gate, and he's drying out.
          - Wreckers stole the dish off his head. Get it back from the wreck, out on the flats, and he may help.
      defend:
        needs: [marsh_bell_rung]
        unless: [stilt_village]
        says: ["That bell has tipped everything in the marsh out of bed. Will you hold the village for four nights?"]
        replies:
          - {text: We will hold it., then: {defend: stilt_village}}
          - {text: Not yet.}
      safe:
        needs: [stilt_village]
        says: ["Not a stilt lost. Tonight we'll float a lantern for each of you, and one for the boy."]
      sold:
        needs: [cheated_kappa]
        says: ["You sold it. Well. He has a soup bowl on his head now, and we all pretend not to see."]
      waiting:
        says: ["Every night we float lanterns for the drowned. Since midwinter there has been one more."]
  village_suzu:
    name: Suzu
    look: bell_maiden
    at: [58, 39]
    needs: [heard_of_dish]
    talks:
      onward:
        needs: [stilt_village]
        says: ["One bell left, and it hangs at her door. Somebody has to tell her about her son. Shall we climb?"]
        replies:
          - {text: To the peak., then: {travel: peak_foot, sets: [reed_marsh_left]}}
          - {text: Not yet.}
      rung:
        needs: [marsh_bell_rung]
        says: ["Two bells! I felt it through the boards. Speak to the elder, before night falls."]
      grieving:
        needs: [kappa_told]
        says: ["He was following the bells. My bells. I rang them that night, and thought how well they carried."]
      waiting:
        says: ["This water is snowmelt, you know. All of it comes down from her mountain."]
  thunder_monk:
    name: Brother Rai
    look: wandering_monk
    at: [53, 40]
    talks:
      rai_teaches:
        once: true
        greets: 8
        says:
          - Struck four times, and I've learned a little each time. Hold still. There, now you know it too.
          - Lightning leaps between the wet, and fire scalds them. Let them wade to you, and then let fly.
        then: {teaches: lightning}
      rung:
        needs: [marsh_bell_rung]
        says: ["Was that the bell, or is it my ears again?"]
      again:
        says: ["Choose your four skills at the shrine. Wave first, then lightning. And never in the bath."]
  stilt_shop:
    name: Smith Tetsu
    look: smith
    at: [55, 30]
    verb: Shop
    talks:
      shop:
        says: ["Everything rusts here. Buy it quickly."]
        then: {shop: true}
  umbrella_maker:
    name: Granny Kasa
    look: tea_granny
    at: [46, 33]
    talks:
      kasa_asks:
        once: true
        says:
          - Sixty years I made umbrellas, and buried each one when it wore out. Now they won't stay buried.
          - My very first is the ringleader, at the graveyard's far end. Fold them up for me. Use a blade; stars slide off.
      done:
        needs: [first_umbrella]
        says: ["She always did stick a little, opening. Thank you, dears."]
      waiting:
        says: ["West, past the kappa's gate. She's the blue one. They're all the blue one."]
  eel_man:
    name: Unagi Jiro
    look: farmer
    at: [66, 33]
    talks:
      eel_quarrel:
        once: true
        says:
          - My eel traps are empty every morning, and the widow Ayu next door is getting fat. Draw your own conclusions!
          - Or go and look, if you must. The pond's just east of the boardwalk.
      eel_verdict:
        once: true
        needs: [eel_pond]
        says: ["Kappa? Ah. And I've cut all her nets. She needn't know that was me, need she? I could make it worth your while."]
        replies:
          - text: Tell her, and mend them.
            says: ["Every knot? Oh, very well."]
            then: {sets: [jiro_owned_up], experience: 150}
          - text: We saw nothing.
            says: ["Rats, I expect. Terrible rats this year."]
            then: {sets: [jiro_paid_up], gold: 90}
      mending:
        needs: [jiro_owned_up]
        says: ["Four hundred knots. She brought me soup at the two hundredth. It was rather good."]
      again:
        says: ["An eel is an honest creature. I wish I could say it of everyone."]
  widow_ayu:
    name: Widow Ayu
    look: fisherwoman
    at: [62, 44]
    talks:
      ayu_thanks:
        once: true
        needs: [jiro_owned_up]
        says: ["He blushed like a boiled crab! Here, eel broth. It will put a shell on you."]
        then: {gold: 40, blessing: {ironclad: 90}}
      rats:
        needs: [jiro_paid_up]
        says: ["Rats, he says. Rats with scissors."]
      friends:
        needs: [jiro_owned_up]
        says: ["His knots are dreadful. I may have to keep him on until they improve."]
      again:
        says: ["Somebody has cut my nets. And I don't even like eel."]
  gate_guard:
    name: Watchman
    look: spearman
    at: [40, 36]
    talks:
      open:
        needs: [kappa_told]
        says: ["It opened by itself! Now I'm guarding a hole."]
      shut:
        says: ["The kappa works this gate, by some sluice of his own. I just stand near it."]

  # Kappa's Pool
  old_kappa:
    name: Old Kappa
    look: old_kappa
    at: [76, 49]
    talks:
      dish_returned:
        once: true
        needs: [kappa_dish]
        unless: [cheated_kappa]
        says:
          - My dish! Ahh. I can think again, more's the pity. Your gate is open. Now hear what I've told nobody.
          - At midwinter a small boy came down the river, after the bells. The ice broke. I swam as I never swam.
          - I pulled him out, and it was too late. I kept his red scarf, at the weir. Take it to someone who loved him.
        then: {sets: [helped_kappa, kappa_told, scarf_sought], opens: grave_gate, experience: 200}
      dish_mourned:
        once: true
        needs: [cheated_kappa]
        says:
          - Sold. I see. I'll open your gate, for the bell's sake. I have been too late to help once already.
          - A small boy, at midwinter, following the bells over the ice. I pulled him out, but the river had been quicker.
          - I kept his red scarf, at the weir. I'd have given it to you. Now it has a price, since you like prices.
        then: {sets: [kappa_told, scarf_sought], opens: grave_gate}
        replies:
          - text: Pay him what the dish fetched.
            costs: 200
            says: ["And a little more. Good. I'll call off my nephews. The squatters are your own affair."]
            then: {sets: [kappa_repaid]}
          - text: We will take it ourselves.
            says: ["Then my nephews will be waiting. I have a great many nephews."]
            then: {sets: [kappa_defied]}
      scarf_gone:
        needs: [boys_scarf]
        says: ["He weighed nothing at all, you know. Like lifting snow. Tell her that I tried."]
      friend:
        needs: [helped_kappa]
        says: ["The weir is north-east, past the mere where it happened. I don't swim there now."]
      cold:
        needs: [cheated_kappa]
        says: ["It's a soup bowl. It leaks. Go away."]
      parched:
        says: ["Dish... wreck... east. Can't... think. Was there... a boy?"]

  # Wreck Flats
  marsh_pedlar:
    name: Pedlar Zeni
    look: merchant
    at: [84, 52]
    verb: Shop
    talks:
      pedlar_bids:
        once: true
        greets: 7
        needs: [kappa_dish]
        unless: [helped_kappa]
        says: ["Is that a real kappa's dish? A hundred and fifty gold, each! He'll open your gate anyway."]
        replies:
          - text: It is going back to him.
            says: ["Honesty! And in this damp, too."]
          - text: Sold.
            says: ["A pleasure. I shouldn't like to be the one who tells him."]
            then: {sets: [cheated_kappa], gold: 150}
      shop:
        says: ["All salvage, hardly drowned. Have a look."]
        then: {shop: true}
  marsh_goro:
    name: Goro
    look: bandit_chief
    at: [89, 50]
    needs: [spared_goro]
    talks:
      goro_repays:
        once: true
        greets: 6
        unless: [wreck_crew]
        says:
          - It's me, Goro! I dig clams now. It's honest, and I hate it. But you let me go, and I owe you.
          - Those wreckers have a second watch below deck. I could lead them a dance. Or you can have my savings.
        replies:
          - text: Draw off their second watch.
            says: ["Nobody runs away like Goro. Have a swig of this, and go in hard."]
            then: {sets: [goro_decoys], blessing: {rallied: 60}}
          - text: We will take the savings.
            says: ["It smells of clams. Everything does."]
            then: {gold: 80}
      again:
        says: ["Eleven clams today. I used to have a banner, you know."]
  flats_sign:
    name: Signpost
    look: signpost
    at: [81, 56]
    verb: Read
    talks:
      read:
        says:
          - "East: the wreck. West: Willow Isles. North: Kappa's Pool."
          - The outer sands flood. When they ripple, run. What the tide leaves on the south bar is anyone's.

  # Lotus Mere
  marsh_boy:
    name: Pale boy
    look: ghost_boy
    at: [87, 38]
    talks:
      boy_knows_you:
        once: true
        greets: 4
        needs: [met_boy_vale]
        unless: [met_boy_marsh]
        says:
          - It's you, from the cedars! I keep coming back to this pond. I don't know why. I don't like it.
          - It was all white, and I could walk on it. The bells were just on the other side.
        then: {sets: [met_boy_marsh], experience: 60}
      boy_is_shy:
        once: true
        greets: 4
        unless: [met_boy_vale, met_boy_marsh]
        says:
          - Oh. You can see me? I've lost my scarf, and I can't go home without it. I can't think where home is.
          - This pond was all white, and I could walk on it. The bells were just on the other side.
        then: {sets: [met_boy_marsh]}
      boy_sees_scarf:
        once: true
        needs: [boys_scarf]
        says:
          - My scarf! Mother made it. She said, don't go past the firs. I went a long way past the firs.
          - It goes through my hands. Will you carry it up for me? Tell her I didn't mean to be so long.
        then: {experience: 250, blessing: {warded: 120}}
      after:
        needs: [boy_sees_scarf]
        says: ["Home is up. I remember that much now."]
      again:
        says: ["Somebody green was holding me, and crying. I wanted to say that it was all right."]
  mere_sign:
    name: Signpost
    look: signpost
    at: [92, 38]
    verb: Read
    talks:
      read:
        says:
          - "East: the weir. North: the temple's back door, barred from within. The race runs to deep water."
          - The hermit of the islet went out by lily pad, or by one good leap. He left his book there.

  # Umbrella Graveyard
  grave_sign:
    name: Signpost
    look: signpost
    at: [26, 44]
    verb: Read
    talks:
      read:
        says: ["South, over the water: the ferry. Cut the great cedar from this side, and it will make a bridge."]
  kasa_at_graves:
    name: Folded note
    look: scroll
    at: [10, 32]
    verb: Read
    needs: [first_umbrella]
    talks:
      kasa_note:
        once: true
        says: ["It was tucked in the old umbrella's ribs: a prayer, in a girl's writing, for keeping off more than rain."]
        then: {teaches: purify, experience: 120}
      again:
        says: ["\"Kasa, aged nine, made this. May whoever carries it come home dry.\""]
  falconer:
    name: Taka
    look: hunter
    at: [26, 26]
    talks:
      taka_asks:
        once: true
        greets: 5
        says:
          - The crows caged my hawk, and left her in the fen for the spiders. North-west, in the far corner.
          - I'd go, but I have a thing about legs. Block their spit, and mind the poison. Spiders burn. So do brambles.
      freed:
        needs: [hawk_freed]
        says: ["She's chosen you, I see. Eight years I fed her. No, no, it's fine."]
      waiting:
        says: ["I can hear her swearing from here."]

  # Weavers' Fen
  hawk_cage:
    name: Cage
    look: cage
    at: [8, 4]
    verb: Open
    changed_by: [hawk_freed]
    talks:
      hawk_freed:
        once: true
        needs: [weavers_nest]
        says: ["The hawk steps out, looks you over like a poor cut of meat, and settles on your shoulder."]
        then: {companion: hawk, experience: 120}
      empty:
        needs: [hawk_freed]
        says: ["Feathers, and a bar bitten nearly through."]
      webbed:
        says: ["It is webbed shut, and the weavers are still at home."]
  caged_hawk: {name: Hawk, look: hawk, at: [9, 4], unless: [hawk_freed]}
  fen_sign:
    name: Signpost
    look: signpost
    at: [31, 11]
    verb: Read
    talks:
      read:
        says: ["East: Crows' Roost. NO VISITORS. Our hoard is behind iron boulders, so do not bother, unless you are a boar."]

  # Crows' Roost
  roost_spring:
    name: Warm spring
    look: hot_spring
    at: [52, 19]
    verb: Bathe
    talks:
      roost_bath:
        once: true
        says: ["It is full of black feathers, and it is the first warm water that you have met all day."]
        then: {blessing: {ironclad: 60}}
      again:
        says: ["A crow is waiting, with a towel."]
  wings_sign:
    name: Signpost
    look: signpost
    at: [66, 5]
    verb: Read
    talks:
      read:
        says: ["FLEDGLINGS: run east off the edge, and keep going until the rock. Get your breath before you fly back."]

  # Drowned Temple
  temple_sign:
    name: Temple rules
    look: signpost
    at: [75, 18]
    verb: Read
    talks:
      read:
        says:
          - Visitors are asked not to dash across the roofs.
          - The treasury has no door. Only the shadows of the two foxes may pass between.
  marsh_bell:
    name: The Marsh Bell
    look: silent_bell
    at: [101, 3]
    verb: Ring
    changed_by: [marsh_bell_rung]
    talks:
      marsh_bell_rung:
        once: true
        needs: [catfish_hall]
        says: ["You hang the clapper, and swing. The note goes out over the water, and every lantern trembles."]
        then: {experience: 200, says: The second bell rings.}
      ringing:
        needs: [marsh_bell_rung]
        says: ["It is still humming."]
      silent:
        says: ["It has no clapper. Something with whiskers has been chewing the rope."]

camps:
  # Willow Isles
  first_kappa:
    at: [39, 64]
    monsters: {kappa: 2, slime: 3}
    reinforcements: [{kappa: 1, slime: 3}]
    says: A kappa mends while it is wet. Draw it onto dry land.
  lantern_isle:
    at: [38, 53]
    monsters: {lantern_ghost: 3, slime: 4}
    reinforcements: [{lantern_ghost: 3, slime: 3}]
    says: Lantern ghosts burst. Throw stars while they are among their friends.
  willow_ford:
    at: [51, 62]
    monsters: {kappa: 3, slime: 2, archer: 1}
    reinforcements: [{lantern_ghost: 3, kappa: 2}]
  mud_well:
    at: [68, 65]
    monsters: {slime_well: 1, kappa: 2, archer: 2}
    says: The well breeds slimes. Break it first.
  tanuki_friends:
    at: [64, 64]
    needs: [pulled_marsh_tail]
    ambush: true
    radius: 5
    monsters: {lantern_ghost: 3, wasp: 3}
    says: The tanuki's friends are not priests either.

  # Wreck Flats
  tide_pools:
    at: [83, 62]
    monsters: {kappa: 4, slime: 3}
    reinforcements:
      - {kappa: 3, wasp: 3}
      - {kappa: 3, slime: 4}
    says: They are all soaked. Lightning will leap between them.
  goros_men:
    at: [93, 56]
    needs: [robbed_goro]
    ambush: true
    radius: 5
    monsters: {bandit: 2, archer: 2}
    says: That's them! That's the lot who robbed the chief!
    then: {gold: 30}
  wreck_crew:
    at: [100, 62]
    monsters: {shieldbearer: 3, archer: 2, bandit: 1}
    reinforcements: [{shieldbearer: 2, bandit: 1}]
    says: Wreckers! Their powder is stacked all round them.
  wreck_watch:
    at: [100, 61]
    needs: [wreck_crew]
    unless: [goro_decoys]
    ambush: true
    radius: 5
    monsters: {archer: 3, shieldbearer: 2, bandit: 1}
    says: The second watch climbs out of the hold!

  # Lotus Mere
  eel_pond:
    at: [77, 32]
    monsters: {kappa: 5}
    reinforcements: [{kappa: 3, slime: 3}]
    says: Kappa, with their mouths full of eel!
  weir_squatters:
    at: [103, 38]
    monsters: {slime_well: 1, kappa: 3, lantern_ghost: 2}
    reinforcements:
      - {archer: 2, shieldbearer: 2}
      - {kappa: 2, slime: 4}
    says: Knock them into the race, and it will carry them off.
  weir_nephews:
    at: [103, 37]
    needs: [kappa_defied, weir_squatters]
    radius: 4
    monsters: {kappa: 5}
    reinforcements: [{kappa: 4}, {kappa: 3, lantern_ghost: 3}]
    says: You sold Uncle's dish!

  # Umbrella Graveyard
  first_graves:
    at: [29, 38]
    needs: [kappa_told]
    monsters: {umbrella_ghost: 3, slime: 2}
    reinforcements: [{umbrella_ghost: 3, slime: 2}]
    says: Stars and fireballs slide off an umbrella. Use your blade.
  wet_funeral:
    at: [21, 39]
    ambush: true
    radius: 6
    monsters: {umbrella_ghost: 3, lantern_ghost: 4}
    reinforcements: [{shieldbearer: 2, umbrella_ghost: 2, lantern_ghost: 2}]
    says: A funeral is passing, and you are in its way.
  first_umbrella:
    at: [9, 37]
    monsters: {umbrella_ghost: 5}
    reinforcements:
      - {umbrella_ghost: 3, archer: 2}
      - {umbrella_ghost: 4, lantern_ghost: 3}

  # Weavers' Fen
  fen_edge:
    at: [10, 18]
    monsters: {marsh_spider: 2, slime: 3}
    reinforcements: [{marsh_spider: 3, slime: 2}]
    says: A spider's web holds you, and poisons you. Block it.
  weavers_nest:
    at: [11, 7]
    monsters: {marsh_spider: 4, umbrella_ghost: 2}
    reinforcements:
      - {marsh_spider: 3, wasp: 3}
      - {marsh_spider: 2, lantern_ghost: 4}
  hive_meadow:
    at: [25, 12]
    monsters: {wasp: 3, marsh_spider: 2, shieldbearer: 2}
    reinforcements: [{shieldbearer: 3, wasp: 4}]
    says: Strike a hive, and its swarm is yours. The dry grass burns.

  # Crows' Roost
  roost_pickets:
    at: [38, 12]
    monsters: {tengu: 3, archer: 1}
    reinforcements:
      - {tengu: 2, wasp: 3}
      - {tengu: 2, shieldbearer: 2}
    says: Tengu fly over anything. Let them come to you.
  crow_court:
    at: [55, 8]
    needs: [kappa_told]
    radius: 4
    champion: crow_tengu
    monsters: {tengu: 2}
    reinforcements:
      - {wasp: 4, tengu: 1}
      - {tengu: 3}
    says: Walkers! In MY roost!
    then: {opens: crow_gate, says: The gate to the temple swings open.}

  # Drowned Temple
  temple_porch:
    at: [73, 15]
    needs: [crow_court]
    radius: 2
    monsters: {shieldbearer: 3, marsh_spider: 2, lantern_ghost: 2}
    reinforcements: [{kappa: 3, archer: 2}]
  temple_guard:
    at: [83, 18]
    needs: [crow_court]
    monsters: {kappa: 3, umbrella_ghost: 2, archer: 2}
    reinforcements:
      - {kappa: 4, lantern_ghost: 3}
      - {tengu: 2, marsh_spider: 2, slime: 3}
      - {slime_well: 1, shieldbearer: 2, kappa: 3}
    says: The Catfish Lord is not receiving visitors.
    then: {opens: temple_gates, says: "The inner gate opens, and so does the back door to the mere."}
  catfish_hall:
    at: [101, 9]
    needs: [temple_guard]
    radius: 5
    champion: catfish_lord
    monsters: {kappa: 2}
    reinforcements: [{lantern_ghost: 3}, {kappa: 3}]
    says: She gave it to ME. It is the only quiet I have had in a thousand years!

finds:
  # The story's
  kappa_dish:
    at: [100, 59]
    look: bundle
    stays: false
    needs: [wreck_crew]
    then: {says: "The kappa's dish. They were using it for pickles."}
  boys_scarf:
    at: [102, 30]
    look: bundle
    stays: false
    needs: [scarf_sought, weir_squatters]
    unless: [kappa_defied]
    then: {says: "A small red scarf, dried and folded with great care."}
  scarf_fought_for:
    at: [102, 30]
    look: bundle
    stays: false
    needs: [weir_nephews]
    then: {sets: [boys_scarf], says: "A small red scarf, dried and folded with great care."}
  roost_key:
    at: [50, 24]
    look: bundle
    stays: false
    needs: [kappa_told]
    then: {opens: roost_stair, says: The crows' key. The gate down to the village is open.}

  # By the way
  lantern_isle_chest: {at: [36, 51], then: {gold: 35}}
  marsh_mint: {at: [65, 67], look: herb, stays: false, then: {experience: 50, says: Water mint.}}
  wreckers_pay: {at: [107, 60], then: {gold: 50}}
  stilt_loft: {at: [45, 44], then: {gold: 25}}
  mourners_coins: {at: [8, 32], then: {gold: 40}}
  fen_iris: {at: [5, 18], look: herb, stays: false, then: {blessing: {warded: 60}, says: Iris root wards off one blow.}}
  crow_trinkets: {at: [55, 3], needs: [crow_court], then: {gold: 45}}
  temple_alms: {at: [88, 16], then: {gold: 45}}

  # Secrets
  willow_glade: {at: [64, 55], secret: shadow, then: {gold: 90, experience: 80}}
  south_bar: {at: [90, 69], secret: hidden, then: {gold: 80}}
  hermits_book: {at: [87, 31], look: scroll, stays: false, secret: leap, then: {teaches: whirlpool, experience: 80}}
  weavers_recipe: {at: [26, 4], look: scroll, stays: false, secret: fire, then: {teaches: venom, experience: 80}}
  crows_hoard: {at: [37, 4], secret: power, then: {gold: 110}}
  fledgling_rock: {at: [76, 4], secret: power, then: {gold: 120, experience: 150}}
  sunken_roofs: {at: [69, 24], secret: dash, then: {gold: 70, blessing: {rallied: 45}}}
  fox_treasury: {at: [84, 8], secret: shadow, then: {gold: 120}}
  lone_willow: {at: [3, 63], needs: [catfish_hall], secret: power, then: {gold: 150, experience: 400}}

lessons:
  take_up_lightning:
    at: [55, 37]
    needs: [rai_teaches]
    unless: [heard_of_dish]
    button: melee
    text: At the shrine, take up Lightning and Wave
  shock_the_wet:
    at: [81, 58]
    needs: [rai_teaches]
    unless: [tide_pools]
    button: use
    text: Lightning leaps between the wet
  block_webs: {at: [14, 21], unless: [fen_edge], button: block, text: Block a spider's web}
  try_wings:
    at: [67, 5]
    radius: 4
    needs: [crow_court]
    unless: [fledgling_rock]
    button: dash
    text: Run off the edge, and your wings open
  try_pearl:
    at: [19, 62]
    radius: 4
    needs: [catfish_hall]
    unless: [lone_willow]
    button: dash
    text: Dash, and the water freezes

quests:
  reed_marsh_bell:
    name: The Marsh Bell
    main: true
    steps:
      - {text: Talk to Suzu, at: marsh_suzu, until: [reed_marsh_hello]}
      - {text: Find the elder of Stilt Village, at: stilt_elder, until: [heard_of_dish]}
      - {text: Drive the wreckers from the wreck, at: wreck_crew, until: [wreck_crew]}
      - {text: Take the kappa's dish, at: kappa_dish, until: [kappa_dish]}
      - {text: Go to the old kappa, at: old_kappa, until: [kappa_told]}
      - {text: "Go west through the graveyard, and up to the Crows' Roost", at: crow_court, until: [crow_court]}
      - {text: Win through the drowned temple, at: temple_guard, until: [temple_guard]}
      - {text: Take the clapper from the Catfish Lord, at: catfish_hall, until: [catfish_hall]}
      - {text: Ring the bell, at: marsh_bell, until: [marsh_bell_rung]}
      - {text: Defend Stilt Village, at: stilt_elder, until: [stilt_village]}
      - {text: Leave with Suzu for the peak, at: village_suzu, until: [reed_marsh_left]}
  red_scarf:
    name: The Red Scarf
    needs: [scarf_sought]
    unless: [kappa_defied]
    steps:
      - {text: Clear the weir, at: weir_squatters, until: [weir_squatters]}
      - {text: "Take the scarf, across the race", at: boys_scarf, until: [boys_scarf]}
      - {text: Show it to the boy by the mere, at: marsh_boy, until: [boy_sees_scarf]}
  red_scarf_by_force:
    name: The Red Scarf
    needs: [kappa_defied]
    steps:
      - {text: Clear the weir, at: weir_squatters, until: [weir_squatters]}
      - {text: Face the kappa's nephews, at: weir_nephews, until: [weir_nephews]}
      - {text: "Take the scarf, across the race", at: scarf_fought_for, until: [boys_scarf]}
      - {text: Show it to the boy by the mere, at: marsh_boy, until: [boy_sees_scarf]}
  empty_traps:
    name: The Empty Traps
    needs: [eel_quarrel]
    steps:
      - {text: See who robs the eel pond, at: eel_pond, until: [eel_pond]}
      - {text: Tell Jiro, at: eel_man, until: [eel_verdict]}
  restless_umbrellas:
    name: Restless Umbrellas
    needs: [kasa_asks]
    steps:
      - {text: "Fold up the umbrellas, beyond the west gate", at: first_umbrella, until: [first_umbrella]}
      - {text: Read what fell from the oldest, at: kasa_at_graves, until: [kasa_note]}
  caged_hawk:
    name: The Caged Hawk
    needs: [taka_asks]
    steps:
      - {text: Clear the weavers' nest, at: weavers_nest, until: [weavers_nest]}
      - {text: Open the cage, at: hawk_cage, until: [hawk_freed]}

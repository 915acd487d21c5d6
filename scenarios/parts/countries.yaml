# Kinds of country for rolled landscapes. Counts and sizes are for a table of 6 by 4 feet.
# To change one, copy it into your own scenario under countries.
countries:
  farmland:
    names: &english [[Ash, Bram, Cold, Elm, Hart, Mar, Oak, Stan, Thorn, Wel, Bur, Lang], [by, ton, ley, stead, wick, worth]]
    terrain:
      - {style: stream, count: D3 - 2, size: 1.4", names: ['* Brook']}
      - {style: river, count: 0, size: 2.6", names: &rivers [River Wend, River Lode, River Teal, River Arle]}
      - {style: village, count: D3 - 1, size: [11", 8.5"]}
      - {style: road, count: D2}
      - track
      - church
      - {style: farm, count: D2}
      - {style: hill, count: 2, size: [16", 10"], names: ['* Hill', '* Down']}
      - {style: woods, count: D2 + 1, size: [12", 8"], names: ['* Wood', '* Copse']}
      - {style: orchard, size: [8", 6"], border: [hedge, wall]}
      - {style: field, count: D2 + 5, size: [8", 6"], border: [hedge, hedge, none, none]}
      - &camp {style: camp, count: 0}

  bocage:
    names: [[Beau, Belle, Mont, Cour, Haute, Neu, Ro, Cler, Gran, Fer], [ville, val, mesnil, fort, champ]]
    terrain:
      - {style: stream, count: D4 - 3, size: 1.2"}
      - {style: river, count: 0, size: 2.2", names: [La Sérane, La Douvette, L’Aurelle]}
      - {style: village, count: D2, size: [10", 8"]}
      - road
      - track
      - church
      - {style: farm, count: D2, names: ['Ferme de *']}
      - {style: hill, count: D2 - 1, size: [14", 10"], names: ['Butte de *']}
      - {style: orchard, count: 2, size: [9.5", 7"], border: hedge}
      - {style: field, count: D2 + 5, size: [9.5", 7"], border: hedge}
      - {style: woods, count: 2, size: [13", 8"], names: ['Bois de *']}
      - *camp

  valley:
    title: River valley
    names: *english
    terrain:
      - {style: river, size: 3", names: *rivers}
      - {style: village, size: [11", 8.5"]}
      - {style: road, count: 2}
      - church
      - {style: farm, count: D2 - 1}
      - {style: hill, count: D2 + 1, size: [18", 10"], names: ['* Hill', '* Heights']}
      - {style: marsh, count: 2, size: [10", 6"]}
      - {style: field, count: D2 + 2, size: [8", 6"], border: [hedge, none]}
      - {style: woods, count: 2, size: [12", 8"], names: ['* Wood']}
      - *camp

  moor:
    title: Hills and moor
    ground: moor
    names: [[Black, Crag, Raven, Skel, Wether, Kirk, Hard, Ling, Swar], [dale, garth, thwaite, side, stone]]
    terrain:
      - {style: stream, count: D2 - 1, size: 1.1", names: ['* Beck']}
      - {style: river, count: 0, size: 2", names: [River Swarth, River Cald]}
      - {style: village, count: D2 - 1, size: [9", 7"]}
      - road
      - track
      - farm
      - {style: tower, count: D3 - 2}
      - {style: hill, count: 4, size: [18", 12"], names: ['* Fell', '* Rigg']}
      - {style: rocks, count: 2, size: [8", 6"]}
      - {style: marsh, size: [10", 6"], names: ['* Moss']}
      - {style: field, count: 2, size: [7", 5"], border: wall}
      - {style: pines, count: D2, size: [9", 6"], names: ['* Firs']}
      - *camp

  forest:
    names: [[Eich, Falken, Hirsch, Tann, Wolfs, Birken, Raben, Stein, Linden], [bach, rode, feld, dorf, hagen]]
    terrain:
      - {style: stream, count: D2 - 1, size: 1.3"}
      - {style: river, count: 0, size: 2.2", names: [The Schwarze, The Ilde]}
      - {style: village, count: D2 - 1, size: [9.5", 7.5"]}
      - road
      - {style: track, count: D2 - 1}
      - {style: farm, count: D2 - 1, names: ['* Lodge']}
      - {style: hill, size: [13", 9"], names: ['* Height']}
      - {style: pines, count: 2, size: [18", 12"], names: ['* Pines']}
      - {style: woods, count: D2 + 1, size: [18", 12"], names: ['* Forest']}
      - {style: marsh, count: D2 - 1, size: [9", 6"]}
      - {style: lake, count: D3 - 2, size: [9", 6"]}
      - {style: rough, size: [8", 6"]}
      - *camp

  town:
    title: Market town
    names: [[Oude, Lange, Hoog, Wester, Zand, Molen, Steen, Roos], [beke, dam, hove, kerke, gem]]
    terrain:
      - {style: river, count: D3 - 2, size: 2.2", names: [The Leide, The Dijsel]}
      - {style: town, size: [16", 12"]}
      - {style: village, count: D2 - 1, size: [9", 7"]}
      - {style: road, count: D2 + 2}
      - church
      - windmill
      - {style: farm, count: D2 - 1}
      - {style: hill, size: [14", 9"], names: ['* Hill']}
      - {style: orchard, count: 2, size: [8", 6"], border: [wall, hedge]}
      - {style: field, count: 4, size: [8", 6"], border: [wall, none, none]}
      - {style: woods, count: 2, size: [10", 7"], names: ['* Park']}
      - *camp

  desert:
    ground: sand
    names: [[Bir_, Ain_, Sidi_, Qasr_, Deir_, Ras_], [Salim, Hamra, Nasr, Zaid, Aziz, Omar, Halfa]]
    terrain:
      - {style: gully, count: D3 - 1, size: 2.4", names: [Wadi Akhdar, Wadi Sabra, Wadi Tal]}
      - {style: village, count: D2 - 1, size: [10", 8"]}
      - {style: ruins, count: D3 - 2, size: [8", 7"], names: ['Old *']}
      - road
      - track
      - {style: hill, count: 3, size: [19", 9"], names: ['* Ridge', 'Jebel *']}
      - {style: palms, count: 2, size: [9", 6"], names: ['* Oasis']}
      - {style: rocks, count: 3, size: [9", 6"]}
      - {style: dunes, count: D2 + 1, size: [13", 7"]}
      - *camp

  coast:
    names: [[Salt, Gull, Sand, Wester, Whit, Mar, Cley, Hol], [haven, wick, ness, combe, mouth]]
    terrain:
      - sea
      - {style: stream, count: D3 - 2, size: 1.5", names: ['* Water']}
      - {style: river, count: 0, size: 2.6", names: [River Ayle, River Stow]}
      - {style: village, size: [10", 8"]}
      - road
      - track
      - church
      - {style: farm, count: D2 - 1}
      - {style: hill, count: 2, size: [16", 10"], names: ['* Down', '* Beacon']}
      - {style: dunes, count: 2, size: [10", 6"]}
      - {style: field, count: 4, size: [8", 6"], border: [wall, none]}
      - {style: pines, count: 2, size: [11", 7"], names: ['* Pines']}
      - *camp

  steppe:
    title: Open steppe
    names: [[Kras, Bel, Novo, Kamen, Sosn, Petr, Mal, Dubr], [ovka, ino, oye, ovo, itsa]]
    terrain:
      - {style: gully, count: D2 - 1, size: 2", names: ['* Balka']}
      - {style: river, count: 0, size: 3", names: [River Olsha, River Vorya]}
      - {style: village, count: D2, size: [13", 7"]}
      - road
      - track
      - {style: windmill, count: D2 - 1}
      - {style: farm, count: D2 - 1}
      - {style: hill, count: 3, size: [17", 11"], names: ['* Mound', '* Rise']}
      - {style: pines, count: 3, size: [12", 8"], names: ['* Wood']}
      - {style: rough, count: 2, size: [9", 6"]}
      - *camp

# A deck as release 1.0.0 read it. Never edit this file: later releases must open it as it is.
name: Sample Deck
teams:
  - {code: MIA, name: Miami, nickname: Iguanas, color: "#0B7A75", accent: pink}
  - {code: CHI, name: Chicago, color: "#B5451B"}
  - {code: SEA, name: Seattle, color: "#2F6B2F"}
  - {code: NO, name: New Orleans, color: "#6B3FA0"}
players:
  - {name: Rex Calloway, team: MIA, position: QB, stars: 4}
  - {name: Dario Fenn, team: MIA, position: RB, stars: 3}
  - {name: Jun Okafor, team: MIA, position: WR, stars: 5}
  - {name: Walt Prewitt, team: MIA, position: TE, stars: 2}
  - {name: Miami Defense, team: MIA, position: D/ST, stars: 3}
  - {name: Ivo Marsh, team: MIA, position: K, stars: 1, text: Kicks., copies: 2}
  - {name: Cole Brandvold, team: CHI, position: QB, stars: 5}
  - {name: Amos Tull, team: CHI, position: RB, stars: 4}
  - {name: Teo Lindqvist, team: CHI, position: WR, stars: 2}
  - {name: Hank Osei, team: CHI, position: TE, stars: 3}
  - {name: Chicago Defense, team: CHI, position: D/ST, stars: 3}
  - {name: Pip Varga, team: CHI, position: K, stars: 2}
  - {name: Nils Ardent, team: SEA, position: QB, stars: 2}
  - {name: Bo Kestrel, team: SEA, position: RB, stars: 3}
  - {name: Lou Tamsin, team: SEA, position: WR, stars: 4}
  - {name: Gus Ferro, team: SEA, position: TE, stars: 1}
  - {name: Seattle Defense, team: SEA, position: D/ST, stars: 4}
  - {name: Łukasz Wren, team: SEA, position: K, stars: 2}
  - {name: Remy Thibault, team: NO, position: QB, stars: 1}
  - {name: Otis Vane, team: NO, position: RB, stars: 2}
  - {name: Sal D'Amico, team: NO, position: WR, stars: 3}
  - {name: Ned Quill, team: NO, position: TE, stars: 2}
  - {name: New Orleans Defense, team: NO, position: D/ST, stars: 2}
  - {name: Abe Sorrel, team: NO, position: K, stars: 4}
news:
  - {id: T01, team: MIA, dice: -1, title: Missed the Bus, text: "{{ team }} reached the stadium at half time."}
  - {id: P01, slot: K, dice: 1, title: New Boots, text: Two sizes too small and somehow perfect.}
  - {id: P02, who: opponent, pick: highest, injury: true, title: Wet Floor, text: The sign was right there.}
  - {id: P03, slot: FLEX, out: true, title: Lost, text: Wrong stadium.}
  - {id: P04, tokens: 2, title: Sofa, text: Behind the cushions., copies: 2}
  - {id: P05, who: opponent, no_stacks: true, title: Quarrel, text: Nobody is speaking.}

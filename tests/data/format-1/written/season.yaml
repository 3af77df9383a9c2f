game: huddle
league: Sample League
managers: [Ana, Zoë, Cho, Dev]
length: 3
rules:
  draft_tokens: 20
  open_spot_penalty: 1
  final_week_token: false
  consolation: 2
  flex: [RB, WR, TE]
  max_stacks: 3
  final_ties: bench
cards:
  NO-QB: {stars: 3, name: Boxed Card}
draft:
  Ana: {MIA-QB: 4, MIA-WR: 5, MIA-TE: 1, CHI-RB: 3, CHI-DST: 1, SEA-RB: 2, SEA-K: 1, NO-DST: 1}
  Dev: {CHI-QB: 6, CHI-TE: 2, MIA-RB: 2, MIA-K: 1, SEA-WR: 3, SEA-DST: 3, NO-WR: 1, NO-RB: 1, NO-TE: 1}
carryover: {Cho: 2}
start: true
weeks:
  - week: 1
    matchups: [[Ana, Dev], [Zoë, Cho]]
    news:
      - {card: T01}
      - {card: P01, manager: Ana}
      - {card: P04, manager: Cho}
      - {manager: Dev, slot: TE, dice: 1}
    lineups:
      Dev: {FLEX: NO-TE}
    stacks: {Ana: [MIA-TE]}
    scores: {Ana: 96, Dev: 96, Zoë: 88, Cho: 71}
    rolloff: {Ana: [9, 2], Dev: [9, 5]}
  - week: 2
    matchups: [[Ana, Cho], [Zoë, Dev]]
    news:
      - {card: P02, manager: Cho, player: MIA-WR}
    moves:
      - {waiver: Dev, add: NO-K, price: 3, drop: MIA-K}
      - {claim: Ana, add: MIA-K}
      - {waiver: Ana, add: NO-QB, price: 30, force: true}
      - {tokens: {Ana: 30}, note: a gift}
    scores:
      Ana: {QB: 19, RB: 17, WR: 0, TE: 6, D/ST: 11, K: 9, FLEX: 14}
      Cho: 102
      Dev: 90
    forfeits: [Zoë]
  - week: 3
    matchups: [[Ana, Zoë], [Cho, Dev]]
    moves:
      - {trade: {Ana: [NO-DST, 1], Dev: [NO-WR]}}
    scores: {Ana: 70, Zoë: 80, Cho: 85, Dev: 104}
final:
  scores: {Dev: 99, Zoë: 100}
deck:
  name: Sample Deck
  teams:
    - {code: MIA, name: Miami, color: '#0B7A75', accent: '#FFC0CB', nickname: Iguanas}
    - {code: CHI, name: Chicago, color: '#B5451B'}
    - {code: SEA, name: Seattle, color: '#2F6B2F'}
    - {code: 'NO', name: New Orleans, color: '#6B3FA0'}
  players:
    - {id: MIA-QB, name: Rex Calloway, team: MIA, position: QB, stars: 4}
    - {id: MIA-RB, name: Dario Fenn, team: MIA, position: RB, stars: 3}
    - {id: MIA-WR, name: Jun Okafor, team: MIA, position: WR, stars: 5}
    - {id: MIA-TE, name: Walt Prewitt, team: MIA, position: TE, stars: 2}
    - {id: MIA-DST, name: Miami Defense, team: MIA, position: D/ST, stars: 3}
    - {id: MIA-K, name: Ivo Marsh, team: MIA, position: K, stars: 1, text: Kicks., copies: 2}
    - {id: CHI-QB, name: Cole Brandvold, team: CHI, position: QB, stars: 5}
    - {id: CHI-RB, name: Amos Tull, team: CHI, position: RB, stars: 4}
    - {id: CHI-WR, name: Teo Lindqvist, team: CHI, position: WR, stars: 2}
    - {id: CHI-TE, name: Hank Osei, team: CHI, position: TE, stars: 3}
    - {id: CHI-DST, name: Chicago Defense, team: CHI, position: D/ST, stars: 3}
    - {id: CHI-K, name: Pip Varga, team: CHI, position: K, stars: 2}
    - {id: SEA-QB, name: Nils Ardent, team: SEA, position: QB, stars: 2}
    - {id: SEA-RB, name: Bo Kestrel, team: SEA, position: RB, stars: 3}
    - {id: SEA-WR, name: Lou Tamsin, team: SEA, position: WR, stars: 4}
    - {id: SEA-TE, name: Gus Ferro, team: SEA, position: TE, stars: 1}
    - {id: SEA-DST, name: Seattle Defense, team: SEA, position: D/ST, stars: 4}
    - {id: SEA-K, name: Łukasz Wren, team: SEA, position: K, stars: 2}
    - {id: NO-QB, name: Remy Thibault, team: 'NO', position: QB, stars: 1}
    - {id: NO-RB, name: Otis Vane, team: 'NO', position: RB, stars: 2}
    - {id: NO-WR, name: Sal D'Amico, team: 'NO', position: WR, stars: 3}
    - {id: NO-TE, name: Ned Quill, team: 'NO', position: TE, stars: 2}
    - {id: NO-DST, name: New Orleans Defense, team: 'NO', position: D/ST, stars: 2}
    - {id: NO-K, name: Abe Sorrel, team: 'NO', position: K, stars: 4}
  news:
    - {id: T01, title: Missed the Bus, team: MIA, dice: -1, text: '{{ team }} reached the stadium at half time.'}
    - {id: P01, title: New Boots, slot: K, dice: 1, text: Two sizes too small and somehow perfect.}
    - {id: P02, title: Wet Floor, who: opponent, pick: highest, injury: true, text: The sign was right there.}
    - {id: P03, title: Lost, slot: FLEX, out: true, text: Wrong stadium.}
    - {id: P04, title: Sofa, tokens: 2, text: Behind the cushions., copies: 2}
    - {id: P05, title: Quarrel, who: opponent, no_stacks: true, text: Nobody is speaking.}

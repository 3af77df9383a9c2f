# A short season built on the rulebook's examples.
league: Kitchen Table
managers: [Ana, Ben, Cho, Dev]
season: short
deck: rulebook-deck.yaml
draft:
  # Three from Miami, two from Chicago, two from Seattle, one other: three stacks, one open spot.
  Ana: {MIA-QB: 4, MIA-WR: 5, MIA-TE: 1, CHI-RB: 3, CHI-DST: 1, SEA-RB: 2, SEA-K: 1, NO-DST: 1}
  # Four pairs or better, but only three stacks count.
  Dev: {CHI-QB: 6, CHI-TE: 2, MIA-RB: 2, MIA-K: 1, SEA-WR: 3, SEA-DST: 3, NO-WR: 1, NO-RB: 1, NO-TE: 1}
carryover: {Cho: 2}
weeks:
  - week: 1
    news:
      - {card: T01}
      - {card: P01, manager: Ana}
    scores: {Ana: 96, Dev: 96, Ben: 88, Cho: 71}
    rolloff: {Ana: 9, Dev: 15}
  - week: 2
    news:
      - {card: P02, manager: Ben, player: MIA-WR}
    moves:
      - {waiver: Ana, add: CHI-WR, price: 2}
      - {waiver: Dev, add: NO-K, price: 3, drop: MIA-K}
      - {claim: Ana, add: MIA-K}
      - {tokens: {Cho: -2}, note: waiver bid}
    scores:
      Ana: {QB: 19, RB: 17, WR: 8, TE: 6, D/ST: 11, K: 9, FLEX: 14}
      Ben: 80
      Cho: 102
      Dev: 90
  - week: 3
    moves:
      - {trade: {Ana: [NO-DST, 1], Dev: [NO-WR]}}
    scores: {Ana: 91, Cho: 85, Ben: 77, Dev: 104}
final:
  scores: {Ana: 99, Dev: 99}
  rolloff: {Ana: [7, 4, 6], Dev: [7, 4, 1]}

# A sample season on the default deck, with made-up managers and everything recorded.
# It has a tied matchup, an injury, a trade and a roll-off for the final.
league: Sample League
managers: [Ana, Ben, Cho, Dev, Eve, Fay]
season: standard
draft:
  Ana: {MIN-QB: 1, CLE-K: 1, CHI-WR: 4, BUF-K: 2, MIA-QB: 4, BUF-WR: 1, MIN-DST: 5, BAL-RB: 1, MIA-TE: 1}
  Ben: {CHI-K: 4, CHI-RB: 1, DEN-DST: 1, KC-WR: 1, DAL-RB: 5, DAL-K: 1, DEN-K: 1, SEA-TE: 5, BUF-QB: 1}
  Cho: {ATL-WR: 4, NY-TE: 1, KC-TE: 1, NY-DST: 4, ATL-DST: 1, DEN-WR: 2, HOU-QB: 1, MIA-RB: 1, KC-K: 1}
  Dev: {ATL-TE: 4, ATL-RB: 1, BAL-WR: 5, DAL-WR: 1, DAL-QB: 1, BAL-QB: 1, SEA-QB: 3, BUF-DST: 1, SEA-K: 1}
  Eve: {LA-K: 6, LA-QB: 1, MIA-DST: 1, MIA-K: 1, MIA-WR: 1, DET-TE: 4, DET-K: 1, CLE-TE: 4, LV-RB: 1}
  Fay: {HOU-RB: 3, NO-DST: 5, HOU-K: 1, CHI-QB: 1, NO-RB: 1, BOS-RB: 4, DET-QB: 3, LV-WR: 1, DEN-TE: 1}
weeks:
  - week: 1
    news:
      - {card: T08}
      - {card: P11, manager: Ana}
      - {card: P67, manager: Fay, player: NO-DST}
      - {card: P60, manager: Ben}
      - {card: P54, manager: Eve}
      - {card: P78, manager: Cho}
      - {card: P79, manager: Dev}
    moves:
      - {waiver: Eve, add: NY-RB, price: 4, drop: LV-RB}
      - {waiver: Fay, add: MIN-K, price: 3, drop: CHI-QB}
    scores:
      Ana: {QB: 14, RB: 9, WR: 14, TE: 6, D/ST: 14, K: 18, FLEX: 12}
      Fay: {QB: 13, RB: 15, WR: 10, TE: 13, D/ST: 19, K: 11, FLEX: 16}
      Ben: {QB: 9, RB: 16, WR: 6, TE: 16, D/ST: 12, K: 19, FLEX: 18}
      Eve: {QB: 11, RB: 13, WR: 15, TE: 35, D/ST: 11, K: 15, FLEX: 19}
      Cho: {QB: 14, RB: 14, WR: 21, TE: 9, D/ST: 6, K: 10, FLEX: 17}
      Dev: {QB: 22, RB: 6, WR: 21, TE: 12, D/ST: 2, K: 5, FLEX: 13}
  - week: 2
    news:
      - {card: T04}
      - {card: P39, manager: Fay}
      - {card: P68, manager: Dev, player: NO-DST}
      - {card: P14, manager: Eve}
      - {card: P49, manager: Cho}
      - {card: P45, manager: Ana}
      - {card: P04, manager: Ben}
    moves:
      - {waiver: Ben, add: ATL-QB, price: 2, drop: BUF-QB}
      - {waiver: Dev, add: DEN-RB, price: 1, drop: ATL-RB}
      - {waiver: Dev, add: PHX-DST, price: 1, drop: BUF-DST}
    scores:
      Fay: {QB: 12, RB: 14, WR: 12, TE: 8, D/ST: 14, K: 16, FLEX: 15}
      Dev: {QB: 18, RB: 15, WR: 21, TE: 17, D/ST: 7, K: 7, FLEX: 14}
      Eve: {QB: 7, RB: 15, WR: 14, TE: 14, D/ST: 10, K: 16, FLEX: 18}
      Cho: {QB: 13, RB: 17, WR: 22, TE: 13, D/ST: 12, K: 13, FLEX: 14}
      Ana: {QB: 13, RB: 7, WR: 14, TE: 2, D/ST: 16, K: 11, FLEX: 7}
      Ben: {QB: 23, RB: 19, WR: 11, TE: 19, D/ST: 17, K: 28, FLEX: 7}
  - week: 3
    news:
      - {card: T02}
      - {card: P12, manager: Ben}
      - {card: P73, manager: Fay}
      - {card: P30, manager: Cho}
      - {card: P16, manager: Ana}
      - {card: P70, manager: Dev, player: BAL-WR}
      - {card: P25, manager: Eve}
    moves:
      - {waiver: Ben, add: PHX-QB, price: 3, drop: ATL-QB}
      - {waiver: Dev, add: LV-DST, price: 3, drop: PHX-DST}
      - {waiver: Ana, add: LA-TE, price: 1, drop: CLE-K}
      - {waiver: Dev, add: LV-K, price: 1, drop: SEA-K}
      - {claim: Eve, add: ATL-QB, drop: MIA-K}
    scores:
      Ben: {QB: 17, RB: 11, WR: 9, TE: 18, D/ST: 13, K: 15, FLEX: 12}
      Fay: {QB: 9, RB: 11, WR: 10, TE: 15, D/ST: 21, K: 9, FLEX: 20}
      Cho: {QB: 14, RB: 7, WR: 7, TE: 14, D/ST: 16, K: 21, FLEX: 11}
      Ana: {QB: 11, RB: 9, WR: 15, TE: 6, D/ST: 18, K: 17, FLEX: 16}
      Dev: {QB: 13, RB: 14, WR: 18, TE: 15, D/ST: 19, K: 9, FLEX: 16}
      Eve: {QB: 15, RB: 16, WR: 14, TE: 16, D/ST: 15, K: 25, FLEX: 21}
    rolloff: {Ben: 15, Fay: 18}
  - week: 4
    news:
      - {card: T13}
      - {card: P77, manager: Fay}
      - {card: P40, manager: Eve}
      - {card: P17, manager: Ana}
      - {card: P51, manager: Dev}
      - {card: P59, manager: Ben}
      - {card: P66, manager: Cho}
    moves:
      - {waiver: Fay, add: PIT-WR, price: 4, drop: LV-WR}
      - {waiver: Cho, add: BUF-RB, price: 3, drop: MIA-RB}
      - {waiver: Eve, add: BOS-TE, price: 3}
    scores:
      Fay: {QB: 19, RB: 26, WR: 11, TE: 12, D/ST: 22, K: 17, FLEX: 17}
      Eve: {QB: 10, RB: 9, WR: 9, TE: 12, D/ST: 13, K: 31, FLEX: 12}
      Ana: {QB: 15, RB: 12, WR: 13, TE: 6, D/ST: 19, K: 14, FLEX: 14}
      Dev: {QB: 11, RB: 10, WR: 26, TE: 14, D/ST: 24, K: 5, FLEX: 19}
      Ben: {QB: 20, RB: 23, WR: 4, TE: 21, D/ST: 21, K: 19, FLEX: 14}
      Cho: {QB: 10, RB: 14, WR: 19, TE: 13, D/ST: 14, K: 6, FLEX: 18}
  - week: 5
    news:
      - {card: T18}
      - {card: P42, manager: Cho}
      - {card: P74, manager: Fay}
      - {card: P10, manager: Dev}
      - {card: P06, manager: Ben}
      - {card: P01, manager: Eve}
      - {card: P46, manager: Ana}
    moves:
      - {trade: {Eve: [DET-TE, 1], Fay: [BOS-RB]}}
    scores:
      Cho: {QB: 12, RB: 14, WR: 19, TE: 17, D/ST: 20, K: 22, FLEX: 13}
      Fay: {QB: 22, RB: 21, WR: 13, TE: 0, D/ST: 17, K: 17, FLEX: 19}
      Dev: {QB: 0, RB: 11, WR: 25, TE: 10, D/ST: 24, K: 10, FLEX: 19}
      Ben: {QB: 26, RB: 19, WR: 8, TE: 18, D/ST: 19, K: 22, FLEX: 6}
      Eve: {QB: 10, RB: 17, WR: 12, TE: 11, D/ST: 8, K: 21, FLEX: 18}
      Ana: {QB: 18, RB: 8, WR: 15, TE: 17, D/ST: 23, K: 19, FLEX: 7}
playoff: {Ben: 10, Fay: 19, Cho: 16}
final:
  news:
    - {card: T15}
    - {card: P22, manager: Fay}
    - {card: P38, manager: Cho}
  scores:
    Fay: {QB: 19, RB: 17, WR: 11, TE: 14, D/ST: 25, K: 14, FLEX: 6}
    Cho: {QB: 17, RB: 10, WR: 22, TE: 7, D/ST: 17, K: 13, FLEX: 15}

# A sample season on the default deck, with made-up managers and everything recorded.
# It has a tied matchup, an injury, a trade and a roll-off for the final.
league: Sample League
managers: [Ana, Ben, Cho, Dev, Eve, Fay]
season: standard
draft:
  Ana: {ATL-QB: 1, ATL-K: 1, CLE-TE: 5, CLE-WR: 1, DEN-WR: 3, KC-K: 3, NO-TE: 3, NO-RB: 1, MIA-DST: 1}
  Ben: {BAL-WR: 5, BUF-DST: 1, MIA-QB: 3, BAL-RB: 1, NO-WR: 1, MIA-K: 1, BUF-WR: 1, DEN-TE: 1, PHX-QB: 6}
  Cho: {DAL-TE: 1, DAL-K: 1, BAL-QB: 1, DAL-RB: 7, BAL-DST: 1, SEA-TE: 5, MIN-QB: 2, NY-DST: 1, LV-WR: 1}
  Dev: {CHI-WR: 3, LV-QB: 1, PHX-DST: 1, CHI-K: 6, LV-RB: 1, PIT-WR: 3, PIT-DST: 3, KC-TE: 1, SEA-QB: 1}
  Eve: {DEN-DST: 1, NY-RB: 4, DEN-K: 1, PHX-RB: 1, PHX-TE: 2, DET-QB: 5, DET-WR: 1, HOU-K: 1, BUF-RB: 4}
  Fay: {LA-K: 4, BOS-RB: 5, BOS-TE: 1, HOU-TE: 1, LA-QB: 1, HOU-QB: 1, LV-DST: 5, ATL-WR: 1, HOU-RB: 1}
weeks:
  - week: 1
    news:
      - {card: T05}
      - {card: P16, manager: Ana}
      - {card: P37, manager: Fay}
      - {card: P62, manager: Ben}
      - {card: P21, manager: Eve}
      - {card: P17, manager: Cho}
      - {card: P43, manager: Dev}
    moves:
      - {waiver: Eve, add: ATL-TE, price: 3, drop: PHX-TE}
      - {waiver: Ana, add: MIN-DST, price: 4, drop: MIA-DST}
      - {waiver: Cho, add: CLE-K, price: 1, drop: DAL-K}
    scores:
      Ana: {QB: 16, RB: 9, WR: 11, TE: 12, D/ST: 15, K: 14, FLEX: 11}
      Fay: {QB: 10, RB: 24, WR: 15, TE: 9, D/ST: 13, K: 20, FLEX: 22}
      Ben: {QB: 18, RB: 10, WR: 17, TE: 14, D/ST: 14, K: 14, FLEX: 6}
      Eve: {QB: 21, RB: 0, WR: 7, TE: 10, D/ST: 13, K: 11, FLEX: 19}
      Cho: {QB: 15, RB: 24, WR: 9, TE: 19, D/ST: 17, K: 10, FLEX: 4}
      Dev: {QB: 12, RB: 10, WR: 16, TE: 7, D/ST: 20, K: 21, FLEX: 12}
    rolloff: {Cho: 16, Dev: 18}
  - week: 2
    news:
      - {card: T03}
      - {card: P36, manager: Fay}
      - {card: P08, manager: Dev}
      - {card: P32, manager: Eve}
      - {card: P05, manager: Cho}
      - {card: P61, manager: Ana}
      - {card: P67, manager: Ben, player: BAL-WR}
    moves:
      - {waiver: Ben, add: NO-DST, price: 4, drop: NO-WR}
      - {waiver: Dev, add: CHI-RB, price: 1, drop: PHX-DST}
      - {claim: Eve, add: NO-WR, drop: PHX-RB}
      - {trade: {Eve: [NY-RB, 1], Fay: [HOU-RB]}}
    scores:
      Fay: {QB: 13, RB: 16, WR: 13, TE: 15, D/ST: 21, K: 9, FLEX: 15}
      Dev: {QB: 9, RB: 20, WR: 16, TE: 9, D/ST: 7, K: 15, FLEX: 20}
      Eve: {QB: 17, RB: 11, WR: 13, TE: 21, D/ST: 17, K: 13, FLEX: 14}
      Cho: {QB: 15, RB: 15, WR: 5, TE: 19, D/ST: 11, K: 13, FLEX: 8}
      Ana: {QB: 13, RB: 8, WR: 9, TE: 19, D/ST: 14, K: 11, FLEX: 13}
      Ben: {QB: 9, RB: 11, WR: 10, TE: 6, D/ST: 16, K: 16, FLEX: 11}
  - week: 3
    news:
      - {card: T20}
      - {card: P77, manager: Ben}
      - {card: P78, manager: Fay}
      - {card: P41, manager: Cho}
      - {card: P02, manager: Ana, player: DAL-RB}
      - {card: P11, manager: Dev}
      - {card: P18, manager: Eve}
    moves:
      - {waiver: Cho, add: DEN-RB, price: 4}
      - {waiver: Cho, add: KC-WR, price: 1, drop: DAL-TE}
      - {waiver: Cho, add: LV-K, price: 1, drop: CLE-K}
    scores:
      Ben: {QB: 19, RB: 15, WR: 16, TE: 8, D/ST: 21, K: 14, FLEX: 11}
      Fay: {QB: 7, RB: 22, WR: 12, TE: 13, D/ST: 16, K: 18, FLEX: 13}
      Cho: {QB: 21, RB: 8, WR: 10, TE: 15, D/ST: 13, K: 13, FLEX: 13}
      Ana: {QB: 13, RB: 8, WR: 11, TE: 20, D/ST: 17, K: 21, FLEX: 14}
      Dev: {QB: 19, RB: 11, WR: 29, TE: 8, D/ST: 22, K: 11, FLEX: 16}
      Eve: {QB: 12, RB: 11, WR: 8, TE: 19, D/ST: 23, K: 19, FLEX: 16}
  - week: 4
    news:
      - {card: T06}
      - {card: P23, manager: Fay}
      - {card: P04, manager: Eve}
      - {card: P76, manager: Ana}
      - {card: P55, manager: Dev}
      - {card: P07, manager: Ben}
      - {card: P48, manager: Cho}
    moves:
      - {waiver: Dev, add: DET-TE, price: 2, drop: KC-TE}
    scores:
      Fay: {QB: 15, RB: 30, WR: 16, TE: 18, D/ST: 16, K: 14, FLEX: 16}
      Eve: {QB: 24, RB: 8, WR: 9, TE: 11, D/ST: 14, K: 14, FLEX: 15}
      Ana: {QB: 17, RB: 10, WR: 13, TE: 24, D/ST: 17, K: 13, FLEX: 14}
      Dev: {QB: 13, RB: 15, WR: 19, TE: 16, D/ST: 13, K: 8, FLEX: 18}
      Ben: {QB: 15, RB: 12, WR: 22, TE: 8, D/ST: 18, K: 14, FLEX: 19}
      Cho: {QB: 16, RB: 14, WR: 13, TE: 16, D/ST: 16, K: 15, FLEX: 13}
  - week: 5
    news:
      - {card: T18}
      - {card: P70, manager: Cho, player: SEA-TE}
      - {card: P63, manager: Fay}
      - {card: P51, manager: Dev}
      - {card: P19, manager: Ben}
      - {card: P45, manager: Eve}
      - {card: P69, manager: Ana, player: CLE-TE}
    moves:
      - {waiver: Eve, add: MIN-K, price: 3, drop: DET-WR}
    scores:
      Cho: {QB: 13, RB: 15, WR: 5, TE: 16, D/ST: 21, K: 14, FLEX: 14}
      Fay: {QB: 15, RB: 23, WR: 20, TE: 12, D/ST: 18, K: 20, FLEX: 13}
      Dev: {QB: 11, RB: 12, WR: 15, TE: 9, D/ST: 13, K: 21, FLEX: 17}
      Ben: {QB: 14, RB: 12, WR: 19, TE: 14, D/ST: 16, K: 13, FLEX: 18}
      Eve: {QB: 11, RB: 20, WR: 7, TE: 17, D/ST: 12, K: 19, FLEX: 12}
      Ana: {QB: 19, RB: 8, WR: 8, TE: 31, D/ST: 17, K: 11, FLEX: 11}
playoff: {Fay: 14, Ana: 12, Ben: 18}
final:
  news:
    - {card: T02}
    - {card: P46, manager: Fay}
    - {card: P34, manager: Ben}
  moves:
    - {waiver: Ben, add: BUF-K, price: 1, drop: BUF-DST}
  scores:
    Fay: {QB: 12, RB: 21, WR: 14, TE: 7, D/ST: 22, K: 21, FLEX: 13}
    Ben: {QB: 21, RB: 10, WR: 23, TE: 19, D/ST: 9, K: 18, FLEX: 13}

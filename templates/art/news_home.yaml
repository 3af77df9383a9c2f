# News pictures of the house and what is in it. docs/layouts.md explains the format.

laundry:
  size: &size [100, 84]
  outline: &sticker {halo: 6.5, line: 3.2}
  shapes:
    - {fill: white, stroke: line, width: 1.4, rect: [20, 10, 54, 68, 5]}
    - {fill: paint_silver, path: M21 70H73V77H21Z}
    - {stroke: line, width: 1.4, path: M20 24H74}
    - {fill: paint_blue, stroke: line, width: 1.4, rect: [25, 15, 15, 5, 1]}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [66, 17, 3.4]}
    - {stroke: line, width: 2.4, path: M50 17h.1M56 17h.1}
    - {fill: paint_silver, stroke: line, width: 1.4, circle: [47, 49, 20]}
    - {fill: paint_ice, stroke: line, width: 1.4, circle: [47, 49, 15]}
    - {fill: paint_blue, path: M32.7 49Q40 44 47 49Q54 54 61.3 49C60 68 34 68 32.7 49Z}
    - {use: news_parts/shirt, at: [47, 49], turn: 30, scale: .32, colors: {paint_blue: paint_red}}
    - {fill: paint_ice, stroke: line, width: 1.4, circle: [83, 52, 6.5]}
    - {fill: paint_ice, stroke: line, width: 1.4, circle: [87, 35, 4.5]}
    - {fill: paint_ice, stroke: line, width: 1.4, circle: [81, 21, 3.5]}
    - {fill: paint_ice, stroke: line, width: 1.4, circle: [11, 40, 4]}
    - {fill: white, stroke: line, width: 1.4, path: M64 78Q60 69 69 68Q73 60 80 67Q91 66 89 78Z}

lock:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_silver, width: 7, outline: {line: 2.8}, path: M27 38V27C27 5 61 5 61 27V38}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [16, 36, 56, 42, 7]}
    - {fill: paint_ochre, path: M63 37Q71 37 71 44V70Q71 77 63 77Z}
    - {stroke: paint_cream, width: 2.4, path: M22 44V56}
    - {fill: line, circle: [43, 52, 6]}
    - {fill: line, path: M41 54H45L48 68H38Z}
    - {use: news_parts/question, at: [84, 22], turn: 14, scale: 1.2, colors: {paint_yellow: white}}
    - {use: news_parts/question, at: [85, 59], turn: -8, scale: .8, colors: {paint_yellow: white}}

mirror:
  size: *size
  outline: *sticker
  shapes:
    - at: [48, 34]
      turn: -18
      shapes:
        - {fill: paint_yellow, stroke: line, width: 1.4, path: M-4 24H4L6 44Q0 50-6 44Z}
        - {fill: paint_yellow, stroke: line, width: 1.4, path: M-25 0c0-15.5 11.2-28 25-28s25 12.5 25 28-11.2 28-25 28-25-12.5-25-28Z}
        - {fill: paint_ice, stroke: line, width: 1.4, path: M-19.5 0c0-12.4 8.7-22.5 19.5-22.5s19.5 10.1 19.5 22.5-8.7 22.5-19.5 22.5-19.5-10.1-19.5-22.5Z}
        - {stroke: white, width: 2.4, path: M-14-6L-5-16M-13 2L-10-1}
        - {fill: line, path: M-14-4H14V0Q13 6 7 6Q1 6 1 0H-1Q-1 6-7 6Q-13 6 -14 0Z}
        - {fill: white, stroke: line, width: 1.4, path: M-8 10Q0 13 9 9Q7 17 0 17Q-7 17 -8 10Z}
    - {use: news_parts/heart, at: [84, 24], turn: 14, scale: 1.1}
    - {use: news_parts/heart, at: [82, 50], turn: 10, scale: .7}
    - {use: news_parts/spark, at: [16, 62], scale: 1.1}

door:
  size: *size
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 1.4, rect: [26, 6, 46, 71, 1]}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [31, 11, 36, 66, 0]}
    - {fill: paint_cream, path: M49 12H66V76H49Z}
    - {fill: paint_red, stroke: line, width: 1.4, path: M31 11L11 7V80L31 77Z}
    - {fill: paint_wine, stroke: line, width: 1.4, path: M15 16L26 17V38H15ZM15 52H26V69L15 71Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [16, 45, 2.8]}
    - {fill: paint_green, stroke: line, width: 1.4, path: M54 38H74V29L93 45 74 61V52H54Z}

couch:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_brown, stroke: line, width: 1.4, path: M16 70h7v8h-7ZM77 70h7v8h-7Z}
    - {fill: paint_orange, stroke: line, width: 1.4, rect: [16, 26, 68, 34, 9]}
    - {stroke: line, width: 1.4, path: M50 27V52}
    - {stroke: paint_brown, width: 2.4, path: M33 38h.1M67 38h.1}
    - {use: news_parts/coin, at: [46, 45], turn: -10}
    - {fill: paint_orange, stroke: line, width: 1.4, rect: [14, 58, 72, 14, 3]}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [20, 50, 30, 11, 4]}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M50 52L76 42Q80 42 81 47L82 52 53 62Z}
    - {fill: paint_orange, stroke: line, width: 1.4, rect: [6, 42, 15, 30, 7]}
    - {fill: paint_orange, stroke: line, width: 1.4, rect: [79, 42, 15, 30, 7]}
    - {use: news_parts/coin, at: [62, 16], turn: 15, scale: 1.1}
    - {use: news_parts/spark, at: [42, 14]}
    - {use: news_parts/spark, at: [81, 15], scale: .7}

wardrobe:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [32, 70, 7, 7, 1]}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [56, 70, 7, 7, 1]}
    - {fill: paint_red, stroke: line, width: 1.4, path: M39 74V80H26Q26 74 39 74ZM56 74V80H69Q69 74 56 74Z}
    - at: [47, 40]
      turn: -4
      shapes:
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-24, -29, 48, 60, 1]}
        - {fill: paint_brown, stroke: line, width: 1.4, rect: [-27, -34, 54, 7, 2]}
        - {fill: line, path: M-9-27H9V31H-1V-5H-9Z}
        - {use: news_parts/eye, at: [-4, -16], scale: .9}
        - {use: news_parts/eye, at: [4, -16], scale: .9}
        - {fill: paint_tan, stroke: line, width: 1.4, path: M-24-27H-9V31H-24Z}
        - {fill: paint_tan, stroke: line, width: 1.4, path: M9-27L28-24 24 33 5 30Z}
        - {stroke: paint_brown, width: 1.4, path: M-20-21h7v18h-7ZM13-19L22-18 21-2 12-3Z}
        - {fill: paint_yellow, stroke: line, width: 1.4, circle: [-13, 6, 2]}
        - {fill: paint_yellow, stroke: line, width: 1.4, circle: [11, 6, 2]}
    - {stroke: paint_silver, width: 2.6, outline: {line: 2.8}, path: M82 72L89 48 81 46}
    - {stroke: paint_silver, width: 2, path: M12 58l3 8M9 59l6-2}

socks:
  size: *size
  outline: *sticker
  shapes:
    - at: [36, 38]
      turn: 8
      shapes:
        - {fill: white, stroke: line, width: 1.4, path: M-10-28H12V8Q13 16 6 21L-12 33Q-22 37-25 29Q-27 23-20 18L-10 10Z}
        - {fill: paint_red, path: M-9.3-23H11.3v5H-9.3ZM-9.3-14H11.3v5H-9.3Z}
        - {fill: paint_red, stroke: line, width: 1.4, path: M-18 17L-9 31Q-22 38-25 29Q-27 23-18 17Z}
    - at: [66, 40]
      turn: -10
      flip: true
      shapes:
        - {fill: white, stroke: line, width: 1.4, path: M-10-28H12V8Q13 16 6 21L-12 33Q-22 37-25 29Q-27 23-20 18L-10 10Z}
        - {fill: paint_red, path: M-9.3-23H11.3v5H-9.3ZM-9.3-14H11.3v5H-9.3Z}
        - {fill: paint_red, stroke: line, width: 1.4, path: M-18 17L-9 31Q-22 38-25 29Q-27 23-18 17Z}
    - {fill: paint_green, stroke: line, width: 1.4, path: M50 62C38 50 56 44 51 60C64 46 70 66 52 63C64 76 44 80 49 64C36 76 32 56 50 62Z}
    - {use: news_parts/spark, at: [12, 24]}
    - {use: news_parts/spark, at: [88, 26], scale: .9}

lotion:
  size: *size
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 1.4, path: M42 24V14H36V8H64Q70 8 71 15H65L64 14H52V24Z}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [38, 21, 18, 8, 2]}
    - {fill: paint_pink, stroke: line, width: 1.4, path: M36 29H58Q67 31 67 42V72Q67 78 61 78H33Q27 78 27 72V42Q27 31 36 29Z}
    - {stroke: white, width: 2.4, path: M32 46V41Q32 36 37 34}
    - {fill: white, stroke: line, width: 1.4, path: M34 56c0-7.7 5.8-14 13-14s13 6.3 13 14-5.8 14-13 14-13-6.3-13-14Z}
    - {use: news_parts/drop, at: [47, 57], scale: 1.6, colors: {paint_ice: paint_blue}}
    - {use: news_parts/drop, at: [75, 28], turn: -15, scale: 1.1, colors: {paint_ice: paint_cream}}
    - {use: news_parts/spark, at: [84, 52], scale: 1.3}
    - {use: news_parts/spark, at: [14, 34]}
    - {use: news_parts/spark, at: [16, 64], scale: .7}

pants:
  size: *size
  outline: *sticker
  shapes:
    - {use: news_parts/flame, at: [23, 50], turn: -25, scale: 1.3}
    - {use: news_parts/flame, at: [78, 46], turn: 25, scale: 1.4}
    - {fill: paint_brown, stroke: line, width: 1.4, path: M32 14H68L76 74H56L50 36 44 74H24Z}
    - {stroke: paint_tan, width: 1, path: M36 22L29 72M41 22L35 72M46 22L41 72M54 22L59 72M59 22L65 72M64 22L71 72}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [31, 9, 38, 8, 1]}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [46, 8, 9, 10, 1]}
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [22, 71, 23, 7, 2]}
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [55, 71, 23, 7, 2]}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M80 22Q74 17 80 13Q83 6 89 11Q96 15 90 21Z}

glasses:
  size: *size
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 1.4, rect: [26, 6, 48, 66, 2]}
    - {stroke: line, width: 3, path: M56 13H44V27H56M44 20H53}
    - {stroke: line, width: 1.8, path: M34 62h5v5M47 67v-5h5v5M65 62h-5v5h5}
    - {stroke: paint_red, width: 3, path: M11 40L7 30M89 40L93 30M44 41Q50 36 56 41}
    - {fill: paint_red, stroke: line, width: 1.4, rect: [10, 33, 35, 25, 10]}
    - {fill: paint_red, stroke: line, width: 1.4, rect: [55, 33, 35, 25, 10]}
    - {fill: paint_ice, stroke: line, width: 1.4, rect: [14, 37, 27, 17, 7]}
    - {fill: paint_ice, stroke: line, width: 1.4, rect: [59, 37, 27, 17, 7]}
    - {use: news_parts/eye, at: [29, 45.5], scale: 1.4}
    - {use: news_parts/eye, at: [71, 45.5], scale: 1.4}
    - {use: news_parts/spark, at: [86, 14]}
    - {use: news_parts/spark, at: [14, 70], scale: .8}

book:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_wine, stroke: line, width: 1.4, path: M7 26H93V72H58Q50 78 42 72H7Z}
    - {fill: white, stroke: line, width: 1.4, path: M50 24Q34 12 12 20V66Q34 60 50 70ZM50 24C60.7 16 73.3 14.7 88 20L88 66C73.3 62 60.7 63.3 50 70Z}
    - {stroke: paint_steel, width: 1.6, path: M19 29Q32 25 43 31M19 37Q32 33 43 39M19 45Q32 41 43 47M19 53Q28 50 35 52}
    - {stroke: paint_blue, width: 1.8, path: M60 33l6 6m0-6l-6 6M76 47l6 6m0-6l-6 6}
    - {stroke: paint_red, width: 1.8, path: M64 50Q76 44 78 29M73 32L78 28 82 33}
    - {stroke: paint_blue, width: 1.8, circle: [62, 54, 3]}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M46 68L54 68V81L50 77 46 81Z}
    - {use: news_parts/spark, at: [50, 10], scale: .8}

envelope:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: white, width: 2.4, path: M7 36H17M9 46H15M6 56H14}
    - at: [56, 46]
      turn: -10
      shapes:
        - {fill: paint_cream, stroke: line, width: 1.4, rect: [-33, -22, 66, 46, 3]}
        - {stroke: paint_tan, width: 1.4, path: M-32 23L-8 0M32 23L8 0}
        - {fill: white, stroke: line, width: 1.4, path: M-32-21H32L0 8Z}
        - {use: news_parts/ball, at: [0, 3], scale: .7}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [82, 19, 11]}
    - {stroke: white, width: 3.2, path: M82 13V20M82 25.5v.1}

smartwatch:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_slate, stroke: line, width: 1.4, path: M36 6H62L65 24H33ZM33 60H65L62 79H36Z}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [71, 32, 6, 12, 2]}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [25, 17, 48, 50, 13]}
    - {fill: line, rect: [30, 22, 38, 40, 9]}
    - {stroke: paint_green, width: 4, circle: [49, 42, 13.5]}
    - {stroke: white, width: 3.6, path: M42 42L47 48 56 36}
    - {use: news_parts/star, at: [86, 17], turn: 12, scale: .8}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M9 50c0-3.9 1.8-7 4-7s4 3.1 4 7-1.8 7-4 7-4-3.1-4-7Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M11 62c0-1.7 1.3-3 3-3s3 1.3 3 3-1.3 3-3 3-3-1.3-3-3Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M82 58c0-3.9 1.8-7 4-7s4 3.1 4 7-1.8 7-4 7-4-3.1-4-7Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M82 70c0-1.7 1.3-3 3-3s3 1.3 3 3-1.3 3-3 3-3-1.3-3-3Z}

money:
  size: *size
  outline: *sticker
  shapes:
    - at: [46, 44]
      turn: -22
      shapes:
        - {fill: paint_pine, stroke: line, width: 1.4, rect: [-36, -20, 68, 34, 2]}
    - at: [50, 44]
      turn: -5
      shapes:
        - {fill: paint_green, stroke: line, width: 1.4, rect: [-38, -16, 74, 38, 2]}
        - {stroke: paint_pine, width: 1.4, rect: [-33, -11, 64, 28, 4]}
        - {fill: paint_cream, stroke: line, width: 1.4, path: M-12 3c0-6.9 4.9-12.5 11-12.5s11 5.6 11 12.5-4.9 12.5-11 12.5-11-5.6-11-12.5Z}
        - {stroke: paint_pine, width: 2.2, path: M4-2Q-7-6-6 0Q-5 3 0 3Q5 3 4 8Q1 11-6 8M-1-6V12}
        - {stroke: paint_cream, width: 4, path: M-24 3h.1M22 3h.1}
    - {use: news_parts/coin, at: [80, 68], turn: 10, scale: 1.2}
    - {use: news_parts/coin, at: [63, 72], turn: -10, scale: .85}
    - {use: news_parts/spark, at: [87, 16]}

bouquet:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_green, stroke: line, width: 1.4, path: M34 44Q12 46 10 30Q26 28 34 44ZM66 44Q88 46 90 30Q74 28 66 44Z}
    - {fill: white, stroke: line, width: 1.4, path: M24 36L46 66 40 79H60L54 66 76 36Z}
    - {stroke: paint_silver, width: 1.4, path: M40 46L49 64M60 46L52 64}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [38, 19, 10]}
    - {fill: paint_violet, stroke: line, width: 1.4, circle: [62, 19, 10]}
    - {fill: paint_pink, stroke: line, width: 1.4, circle: [29, 34, 10.5]}
    - {fill: paint_pink, stroke: line, width: 1.4, circle: [71, 34, 10.5]}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [50, 33, 13]}
    - {stroke: paint_wine, width: 1.5, path: M50 33q3-3 4 1q-2 6-8 2q-4-8 5-10q9 2 7 11M29 34q3-2 3 2q-5 4-8-2q1-6 8-5M71 34q3-2 3 2q-5 4-8-2q1-6 8-5}
    - {fill: paint_brown, circle: [38, 17, 3.4]}
    - {fill: paint_yellow, circle: [62, 17, 3.4]}
    - {fill: paint_pink, stroke: line, width: 1.4, path: M50 65L37 58V71ZM50 65L63 58V71Z}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [50, 65, 3.2]}
    - {use: news_parts/heart, at: [84, 60], turn: 14, scale: .7}
    - {use: news_parts/spark, at: [15, 60], scale: .8}

swing:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_red, width: 3, outline: {line: 2.8}, path: M8 78L20 10 30 78M92 78L80 10 70 78}
    - {stroke: paint_silver, width: 2.2, dots: 3, path: M40 12V52M60 12V52}
    - {stroke: paint_blue, width: 4, outline: {line: 2.8}, path: M16 10H84}
    - {stroke: paint_skin, width: 5, outline: {line: 2.8}, path: M43 62L39 73M57 62L61 73}
    - {use: news_parts/helmet, at: [48, 36], scale: .68, colors: {paint_blue: paint_orange}}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M34 49H66Q66 67 50 67Q34 67 34 49Z}
    - {fill: line, path: M39 61c0-1.7 1.8-3 4-3s4 1.3 4 3-1.8 3-4 3-4-1.3-4-3ZM53 61c0-1.7 1.8-3 4-3s4 1.3 4 3-1.8 3-4 3-4-1.3-4-3Z}

ladder:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_tan, width: 3.6, path: M20 78L42 8M68 78L48 8M38 22H52M34 36H56M29 50H60M25 64H64}
    - {fill: paint_brown, stroke: line, width: 1.4, rect: [37, 6, 16, 5, 1]}
    - {stroke: paint_slate, width: 3.4, outline: {line: 2.8}, path: M82 74Q94 72 89 56}
    - {fill: paint_slate, stroke: line, width: 1.4, path: M60 78Q56 64 64 54H76Q86 64 83 78Z}
    - {fill: paint_slate, stroke: line, width: 1.4, path: M58 44L58 29 66 35H74L82 29V44Q83 57 70 57Q57 57 58 44Z}
    - {fill: paint_yellow, path: M61.1 44c0-1.7 1.5-3 3.4-3s3.4 1.3 3.4 3-1.5 3-3.4 3-3.4-1.3-3.4-3ZM72.1 44c0-1.7 1.5-3 3.4-3s3.4 1.3 3.4 3-1.5 3-3.4 3-3.4-1.3-3.4-3Z}
    - {stroke: line, width: 1.4, path: M64.5 42v4M75.5 42v4}
    - {fill: paint_pink, path: M68 49H72L70 52Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M20 8L9 26H16L12 40 26 20H19L24 8Z}

wet_floor:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_ice, stroke: line, width: 1.4, path: M8 72Q6 65 22 65H74Q94 64 92 72Q90 79 70 78H26Q10 79 8 72Z}
    - {fill: paint_ochre, stroke: line, width: 1.4, path: M56 10L78 68H66L50 20Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M36 8H58L66 73H56L55 67H31L29 73H19Z}
    - {fill: line, rect: [42, 12, 10, 3.5, 1.7]}
    - {stroke: line, width: 2, path: M45 24L59 58H28Z}
    - {fill: line, circle: [48, 37, 2.6]}
    - {stroke: line, width: 2.2, path: M46 41L42 48 49 50 52 54M42 48L36 50M39 41L46 42 51 45}
    - {use: news_parts/star, at: [80, 22], turn: 15, scale: .9}
    - {use: news_parts/star, at: [15, 30], turn: -15, scale: .65}
    - {use: news_parts/drop, at: [86, 52], turn: 25}

grandma:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_silver, stroke: line, width: 1.4, circle: [50, 13, 8.5]}
    - {stroke: paint_tan, width: 1.8, path: M36 7L64 17}
    - {fill: paint_violet, stroke: line, width: 1.4, path: M20 79Q22 58 50 58Q78 58 80 79Z}
    - {stroke: white, width: 4, dots: 5, path: M39 64Q50 75 62 63}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M26 44Q19 34 27 27Q29 16 41 17Q50 12 59 17Q71 16 73 27Q81 34 74 44Z}
    - {fill: paint_skin, stroke: line, width: 1.4, path: M30 36Q42 34 50 25Q58 34 70 36Q73 62 50 63Q27 64 30 36Z}
    - {fill: white, stroke: line, width: 1.4, circle: [41, 42, 7]}
    - {fill: white, stroke: line, width: 1.4, circle: [59, 42, 7]}
    - {fill: line, path: M40 43c0-1.1 0.9-2 2-2s2 0.9 2 2-0.9 2-2 2-2-0.9-2-2ZM56 43c0-1.1 0.9-2 2-2s2 0.9 2 2-0.9 2-2 2-2-0.9-2-2Z}
    - {stroke: line, width: 1.6, path: M48 42h4M35 34L46 38M65 34L54 38}
    - {fill: paint_pink, path: M32 52c0-1.1 1.3-2 3-2s3 0.9 3 2-1.3 2-3 2-3-0.9-3-2ZM62 52c0-1.1 1.3-2 3-2s3 0.9 3 2-1.3 2-3 2-3-0.9-3-2Z}
    - {stroke: paint_wine, width: 1.8, path: M45 56Q50 54 55 56}
    - {stroke: paint_tan, width: 2, path: M80 78L84 38}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M84 36L96 46 83 52Z}

alarm_clock:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_slate, width: 4, path: M33 68L26 77M67 68L74 77M50 20V11M44 10H56}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M18 30Q14 8 39 12ZM82 30C84.7 15.3 77.7 9.3 61 12Z}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [50, 46, 28]}
    - {fill: white, stroke: line, width: 1.4, circle: [50, 46, 21.5]}
    - {stroke: line, width: 1.6, path: M50 28v3M50 61v3M32 46h3M65 46h3}
    - {stroke: line, width: 2.8, path: M50 35V46L41 53}
    - {stroke: paint_red, width: 1.2, path: M50 46L62 39}
    - {stroke: white, width: 2.4, path: M13 40Q9 48 12 57M87 40Q91 48 88 57}

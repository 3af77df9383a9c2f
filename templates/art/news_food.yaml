# News pictures of things to eat and drink. docs/layouts.md explains the format.

pizza:
  size: &size [100, 84]
  outline: &sticker {halo: 6.5, line: 3.2}
  shapes:
    - at: [50, 42]
      turn: 24
      shapes:
        - {fill: paint_yellow, stroke: line, width: 1.4, path: M-27-23L0 37 27-23Z}
        - {fill: paint_ochre, path: M27-23L0 37-2 32 21-22Z}
        - {fill: paint_tan, stroke: line, width: 1.4, path: M-30-20Q-35-27-28-30Q0-40 28-30Q35-27 30-20Q0-29-30-20Z}
        - {stroke: paint_cream, width: 1.6, path: M-20-29Q-10-32 0-32}
        - {fill: paint_red, stroke: line, width: 1.4, circle: [-9, -13, 6]}
        - {fill: paint_red, stroke: line, width: 1.4, circle: [10, -8, 5.5]}
        - {fill: paint_red, stroke: line, width: 1.4, circle: [-2, 8, 5.5]}
        - {stroke: paint_wine, width: 1.6, path: M-10-14h.1M-7-11h.1M10-9h.1M-3 7h.1M0 10h.1}
        - {stroke: paint_pine, width: 2, path: M4-19l4 1M-12-2l3 2M1 19l-1 4M7 3l2-1}
    - {use: news_parts/spark, at: [14, 52], scale: 1.1}
    - {use: news_parts/spark, at: [84, 66], scale: .9}
    - {use: news_parts/spark, at: [88, 13], scale: .7}

pancakes:
  size: *size
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 1.4, path: M8 68c0-5.5 18.8-10 42-10s42 4.5 42 10-18.8 10-42 10-42-4.5-42-10Z}
    - {stroke: paint_silver, width: 1.2, path: M20 70Q50 79 80 70}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M20 55Q14 61 20 65Q50 75 80 65Q86 61 80 55Z}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M19 45Q13 51 19 55Q50 66 81 55Q87 51 81 45Z}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M21 35Q15 41 21 45Q50 56 79 45Q85 41 79 35Z}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M18 32C18 18 82 18 82 32C82 49 18 49 18 32Z}
    - {stroke: paint_cream, width: 1.6, path: M22 51Q32 55 42 55.5M24 62Q36 66 50 66}
    - {fill: paint_brown, stroke: line, width: 1.4, path: M27 30C30 20 72 21 74 31Q73 35 69 36V52Q65 58 62 52V42Q58 37 55 42V60Q51 66 47 60V41Q44 36 40 40V45Q36 49 34 44V37Q26 35 27 30Z}
    - {stroke: paint_tan, width: 1.4, path: M51 45V56M33 29Q35 27 38 27}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M41 19L52 15 62 19V27L51 31 41 27Z}
    - {fill: paint_cream, stroke: line, width: 1.4, path: M41 19L52 15 62 19 51 23Z}
    - {use: news_parts/spark, at: [14, 17]}
    - {use: news_parts/spark, at: [85, 14], scale: .8}

sushi:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_brown, stroke: line, width: 1.4, path: M16 70h10v8H16ZM74 70h10v8H74Z}
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [7, 63, 86, 9, 2]}
    - {fill: white, stroke: line, width: 1.4, path: M13 48Q9 62 20 63H48Q57 62 53 47Z}
    - {fill: paint_orange, stroke: line, width: 1.4, path: M8 50Q10 33 33 33Q56 33 58 50Q33 43 8 50Z}
    - {stroke: paint_cream, width: 1.5, path: M17 45L22 38M43 44L47 39}
    - {fill: paint_slate, stroke: line, width: 1.4, path: M28 33H38V63H28Z}
    - {fill: paint_slate, stroke: line, width: 1.4, path: M61 41V58Q75 68 89 58V41Z}
    - {fill: white, stroke: line, width: 1.4, path: M61 41c0-3.9 6.3-7 14-7s14 3.1 14 7-6.3 7-14 7-14-3.1-14-7Z}
    - {fill: paint_red, stroke: line, width: 1.4, path: M69 41c0-1.7 2.7-3 6-3s6 1.3 6 3-2.7 3-6 3-6-1.3-6-3Z}
    - {stroke: paint_green, width: 2.8, path: M24 25Q18 20 24 15Q30 10 24 7M42 25Q36 20 42 15Q48 10 42 7M74 26Q68 21 74 16Q80 11 74 8}

ice_cream:
  size: *size
  outline: *sticker
  shapes:
    - at: [44, 17]
      turn: 68
      shapes:
        - {fill: paint_tan, stroke: line, width: 1.4, path: M-7 0L0 25 7 0Z}
    - {fill: paint_pink, stroke: line, width: 1.4, path: M42 9C56 1 63 20 50 23Q47 27 44 23Z}
    - {fill: white, stroke: line, width: 1.4, path: M8 32Q8 26 14 26H66Q70 26 72 30L79 46 89 49Q93 51 93 56V68H8Z}
    - {fill: paint_pink, stroke: line, width: 1.4, path: M8 55H93V68H8Z}
    - {fill: paint_ice, stroke: line, width: 1.4, path: M62 32H68L74 46H62Z}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [16, 34, 38, 18, 1]}
    - {fill: paint_red, stroke: line, width: 1.4, path: M13 31H57V38Q52 43 48 38Q44 43 39 38Q35 43 31 38Q26 43 22 38Q17 43 13 38Z}
    - {fill: white, path: M22 32h9v6q-4.5 3.5-9 0ZM39 32h9v6q-4.5 3.5-9 0Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [87, 52, 6, 5, 2]}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [13, 51, 44, 3, 1]}
    - {use: news_parts/wheel, at: [26, 69]}
    - {use: news_parts/wheel, at: [74, 69]}
    - {use: news_parts/note, at: [82, 17], turn: 12}

popcorn:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_cream, stroke: line, width: 1.4, path: M27 36Q17 30 25 23Q22 13 33 14Q36 4 45 10Q53 2 59 11Q70 7 70 17Q81 19 76 27Q81 34 72 37Z}
    - {stroke: paint_ochre, width: 1.6, path: M31 25Q35 19 40 24M46 18Q51 14 55 20M59 28Q63 21 68 26M44 31Q48 25 54 30}
    - {fill: white, stroke: line, width: 1.4, path: M25 34Q50 40 75 34L68 79H32Z}
    - {fill: paint_red, path: M26 35L35 37 39 78H33ZM45 38H55L54 78H46ZM74 35L65 37 61 78H67Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [50, 56, 10]}
    - {use: news_parts/ball, at: [50, 56], turn: -30, scale: .5}
    - {fill: paint_cream, stroke: line, width: 1.4, path: M9 46Q5 40 11 39Q15 34 17 40Q22 44 16 46Q13 51 9 46ZM83 56Q79 50 85 49Q89 44 91 50Q96 54 90 56Q87 61 83 56Z}

groceries:
  size: *size
  outline: *sticker
  shapes:
    - at: [66, 26]
      turn: 20
      shapes:
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-6, -20, 12, 44, 6]}
        - {stroke: paint_cream, width: 1.6, path: M-3-12l6-2M-3-5l6-2M-3 2l6-2}
    - {fill: paint_green, stroke: line, width: 1.4, path: M27 34Q14 28 19 20Q15 10 26 11Q33 4 37 13Q45 16 40 24L38 36Z}
    - {stroke: paint_pine, width: 1.4, path: M32 34L27 17M30 27L23 23}
    - {fill: white, stroke: line, width: 1.4, path: M42 36V18L46 11H55L59 18V36Z}
    - {fill: paint_blue, stroke: line, width: 1.4, path: M42 22H59V30H42Z}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M24 33L30 36 36 33 42 36 48 33 54 36 60 33 66 36 74 33 72 78H26Z}
    - {fill: paint_brown, path: M64 37L73 34 71 77H62Z}
    - {stroke: paint_brown, width: 2, path: M36 47V52Q44 62 52 52V47}
    - {fill: paint_red, stroke: line, width: 1.4, path: M82 64C94 59 95 80 82 78C69 80 70 59 82 64Z}
    - {fill: paint_green, stroke: line, width: 1.4, path: M82 63Q83 55 90 56Q88 62 82 63Z}

bread:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_ice, stroke: line, width: 1.4, rect: [55, 32, 38, 44, 7]}
    - {fill: paint_cream, path: M58 40H90V68Q90 73 85 73H63Q58 73 58 68Z}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [54, 29, 40, 7, 3]}
    - {fill: paint_cream, stroke: line, width: 1.4, path: M57 30Q52 20 63 19Q68 10 77 16Q88 12 90 22Q97 27 91 31V42Q88 46 85 42V35Q72 38 68 33Q62 36 57 30Z}
    - {use: news_parts/eye, at: [69, 50]}
    - {use: news_parts/eye, at: [81, 50]}
    - {fill: paint_wine, stroke: line, width: 1.4, path: M70 59H81Q80 66 75.5 66Q71 66 70 59Z}
    - {stroke: paint_tan, width: 2, path: M68 24h.1M79 22h.1M84 28h.1M86 68h.1}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M6 66C4 36 58 34 59 66Q59 77 33 77Q7 77 6 66Z}
    - {fill: paint_brown, path: M8 69Q33 77 57 68Q54 76 33 76Q12 76 8 69Z}
    - {fill: paint_cream, stroke: line, width: 1.4, path: M15 58Q16 49 25 46Q23 54 15 58ZM26 62Q28 49 39 46Q37 56 26 62ZM39 63Q40 53 48 51Q48 59 39 63Z}
    - {use: news_parts/heart, at: [38, 22], turn: -14, scale: 1.1}
    - {use: news_parts/heart, at: [18, 28], turn: -20, scale: .7}

yogurt:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_silver, width: 3, outline: {line: 2.8}, path: M56 34L75 9}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M27 32Q14 20 22 9Q36 8 41 28Z}
    - {fill: white, stroke: line, width: 1.4, path: M24 34L31 75Q48 81 65 75L72 34Z}
    - {fill: paint_pink, stroke: line, width: 1.4, path: M26 45Q48 52 70 45L67 65Q48 71 29 65Z}
    - {fill: white, stroke: line, width: 1.4, path: M21 33c0-3.6 12.1-6.5 27-6.5s27 2.9 27 6.5-12.1 6.5-27 6.5-27-2.9-27-6.5Z}
    - {fill: paint_slate, path: M27 33.5c0-1.9 9.4-3.4 21-3.4s21 1.5 21 3.4-9.4 3.4-21 3.4-21-1.5-21-3.4Z}
    - {stroke: paint_silver, width: 3, path: M57 34L63 25}
    - {fill: paint_red, stroke: line, width: 1.4, path: M41 54Q48 50 55 54Q54 63 48 66Q42 63 41 54Z}
    - {fill: paint_green, stroke: line, width: 1.4, path: M43 53L45 49 48 51 51 49 53 53 48 55Z}
    - at: [80, 58]
      turn: 12
      shapes:
        - {fill: paint_yellow, stroke: line, width: 1.4, rect: [-11, -12, 22, 24, 1]}
        - {stroke: paint_wine, width: 3, path: M0-7V2M0 7v.1}

hot_dog:
  size: *size
  outline: *sticker
  shapes:
    - at: [50, 44]
      turn: -22
      shapes:
        - {fill: paint_tan, stroke: line, width: 1.4, rect: [-35, -18, 70, 24, 12]}
        - {fill: paint_red, stroke: line, width: 1.4, rect: [-45, -9, 90, 17, 8.5]}
        - {stroke: paint_pink, width: 1.6, path: M-40-3Q-38-6-33-6}
        - {stroke: paint_yellow, width: 3, path: M-29-1Q-24-8-19-2Q-14 4 -9 -2Q-4 -8 1 -2Q6 4 11 -2Q16 -8 21 -2Q26 4 31 -2}
        - {fill: paint_tan, stroke: line, width: 1.4, path: M-36 4Q0 9 36 4Q40 22 22 23H-22Q-40 22-36 4Z}
        - {stroke: paint_cream, width: 1.8, path: M-28 11Q-14 13 0 13}
    - {use: news_parts/coin, at: [82, 68]}
    - {use: news_parts/coin, at: [68, 73], scale: .7}
    - {use: news_parts/spark, at: [20, 15]}

orange:
  size: *size
  outline: *sticker
  shapes:
    - at: [48, 38]
      turn: -16
      shapes:
        - {fill: paint_orange, stroke: line, width: 1.4, path: M-38 0C-38 48 38 48 38 0Z}
        - {fill: paint_cream, path: M-33 .7C-32 41 32 41 33 .7Z}
        - {fill: paint_orange, path: M-4 3H-29Q-28 12-22 19ZM-2.5 5L-19 21Q-12 28-1.5 28ZM4 3H29Q28 12 22 19ZM2.5 5L19 21Q12 28 1.5 28Z}
        - {stroke: paint_yellow, width: 1.4, path: M-22 7h7M-9 21l3-6M9 21l-3-6M22 7h-7}
    - {fill: paint_green, stroke: line, width: 1.4, path: M76 66Q80 52 94 55Q90 69 76 66Z}
    - {use: news_parts/spark, at: [22, 22], scale: 1.3}
    - {use: news_parts/spark, at: [46, 13], scale: .9}
    - {use: news_parts/drop, at: [68, 13], turn: 25, colors: {paint_ice: paint_orange}}

water:
  size: *size
  outline: *sticker
  shapes:
    - at: [46, 44]
      turn: -10
      shapes:
        - {fill: paint_ice, stroke: line, width: 1.4, path: M-7-26H7Q18-20 18-10V30Q18 35 13 35H-13Q-18 35-18 30V-10Q-18-20-7-26Z}
        - {fill: paint_blue, path: M-17-6Q-8-10 0-6Q8 -2 17 -6V30Q17 34 13 34H-13Q-17 34-17 30Z}
        - {fill: paint_red, stroke: line, width: 1.4, rect: [-8, -35, 16, 9, 2]}
        - {fill: white, stroke: line, width: 1.4, path: M-18 2H18V24H-18Z}
        - {fill: paint_yellow, stroke: line, width: 1.4, path: M4 3L-8 15H-1L-4 24 8 11H1Z}
        - {stroke: white, width: 2.4, path: M-12-10Q-12-16-7-19}
    - {use: news_parts/spark, at: [77, 20], scale: 1.5}
    - {use: news_parts/spark, at: [15, 33]}
    - {use: news_parts/spark, at: [83, 48], scale: .8}
    - {use: news_parts/drop, at: [77, 68], scale: 1.2}
    - {use: news_parts/drop, at: [16, 62]}

lobster:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_red, width: 3.5, outline: {line: 2.8}, path: M40 44Q26 44 24 34M60 44Q74 44 76 34}
    - {stroke: paint_red, width: 2.6, path: M40 52L27 54M40 57L28 62M60 52L73 54M60 57L72 62}
    - {stroke: paint_red, width: 1.4, path: M47 28Q46 14 38 7M53 28Q54 14 62 7}
    - {fill: paint_red, stroke: line, width: 1.4, path: M25 37C8 38 4 16 14 8L21 22 27 9C37 16 37 34 25 37ZM75 37C92 38 96 16 86 8L79 22L73 9C63 16 63 34 75 37Z}
    - {fill: paint_red, stroke: line, width: 1.4, path: M50 66L35 75Q42 81 50 77Q58 81 65 75Z}
    - {fill: paint_red, stroke: line, width: 1.4, path: M42 56H58L56 70H44Z}
    - {stroke: line, width: 1.2, path: M43 63H57}
    - {fill: paint_red, stroke: line, width: 1.4, path: M50 26C64 28 65 58 50 59C35 58 36 28 50 26Z}
    - {stroke: paint_pink, width: 1.8, path: M13 24Q14 30 19 32M87 24Q86 30 81 32}
    - {fill: white, stroke: line, width: 1.4, path: M40 44Q50 48 60 44Q60 59 50 60Q40 61 40 44Z}
    - {fill: paint_blue, circle: [50, 53, 2.6]}
    - {use: news_parts/eye, at: [45, 33]}
    - {use: news_parts/eye, at: [55, 33]}
    - {stroke: line, width: 1.3, path: M46 40Q50 43 54 40}

vending_machine:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [26, 74, 8, 5, 1]}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [62, 74, 8, 5, 1]}
    - {fill: paint_red, stroke: line, width: 1.4, rect: [22, 6, 52, 70, 4]}
    - {fill: paint_ice, stroke: line, width: 1.4, rect: [27, 12, 30, 46, 2]}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [30, 16, 6, 9, 1]}
    - {fill: paint_green, stroke: line, width: 1.4, rect: [39, 16, 6, 9, 1]}
    - {fill: paint_violet, stroke: line, width: 1.4, rect: [48, 16, 6, 9, 1]}
    - {fill: paint_orange, stroke: line, width: 1.4, rect: [30, 31, 6, 9, 1]}
    - {fill: paint_pink, stroke: line, width: 1.4, rect: [48, 31, 6, 9, 1]}
    - {fill: paint_blue, stroke: line, width: 1.4, rect: [30, 46, 6, 9, 1]}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [48, 46, 6, 9, 1]}
    - {stroke: line, width: 1.3, path: M27 26H57M27 41H57M27 56H57}
    - {fill: paint_brown, stroke: line, width: 1.4, path: M38 36L44 33 49 43 43 46Z}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [28, 63, 28, 8, 2]}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [61, 13, 9, 26, 1.5]}
    - {stroke: line, width: 2, path: M65.5 18v5M65.5 29h.1M65.5 34h.1}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M73 49L81 42 81 51 92 50 85 58 93 65 82 66 81 75 74 67 66 70 69 60 63 53Z}
    - {stroke: white, width: 2.2, path: M14 20L9 17M14 30H8M14 40L9 43}

chef:
  size: *size
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 1.4, path: M33 40Q16 38 19 23Q22 12 34 15Q40 3 52 6Q62 6 66 15Q79 12 82 24Q83 38 67 40V50H33Z}
    - {stroke: paint_silver, width: 1.6, path: M41 28V38M50 26V38M59 28V38}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [32, 43, 36, 8, 2]}
    - {fill: white, stroke: line, width: 1.4, path: M8 72c0-3.9 18.8-7 42-7s42 3.1 42 7-18.8 7-42 7-42-3.1-42-7Z}
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [15, 60, 34, 12, 6]}
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [51, 60, 34, 12, 6]}
    - {fill: paint_tan, stroke: line, width: 1.4, rect: [33, 52, 34, 12, 6]}
    - {fill: paint_cream, stroke: line, width: 1.4, path: M58 58c0-2 1.3-3.6 3-3.6s3 1.6 3 3.6-1.3 3.6-3 3.6-3-1.6-3-3.6ZM40 66c0-2 1.3-3.6 3-3.6s3 1.6 3 3.6-1.3 3.6-3 3.6-3-1.6-3-3.6ZM76 66c0-2 1.3-3.6 3-3.6s3 1.6 3 3.6-1.3 3.6-3 3.6-3-1.6-3-3.6Z}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [45, 52, 3.4]}
    - {fill: paint_violet, stroke: line, width: 1.4, circle: [25, 59, 3]}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [72, 58, 3]}

coffee:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: white, width: 5, outline: {line: 2.8}, path: M68 42C92 36 92 66 66 64}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M10 73c0-3.3 16.1-6 36-6s36 2.7 36 6-16.1 6-36 6-36-2.7-36-6Z}
    - {fill: white, stroke: line, width: 1.4, path: M20 34H72V58Q72 74 56 74H36Q20 74 20 58Z}
    - {fill: paint_red, path: M20.7 46H71.3V60H20.7Z}
    - {use: news_parts/ball, at: [46, 53], scale: .6}
    - {fill: white, stroke: line, width: 1.4, path: M20 34c0-3.3 11.6-6 26-6s26 2.7 26 6-11.6 6-26 6-26-2.7-26-6Z}
    - {fill: paint_brown, path: M24 34.5c0-2 9.9-3.6 22-3.6s22 1.6 22 3.6-9.9 3.6-22 3.6-22-1.6-22-3.6Z}
    - {stroke: white, width: 2.6, path: M34 23Q29 18 34 14Q39 10 34 7M47 22Q42 17 47 13Q52 9 47 6M60 23Q55 18 60 14Q65 10 60 7}

cake:
  size: *size
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 1.4, path: M8 73c0-3.3 18.8-6 42-6s42 2.7 42 6-18.8 6-42 6-42-2.7-42-6Z}
    - {fill: paint_blue, stroke: line, width: 1.4, rect: [31, 22, 5, 18, 1]}
    - {fill: paint_green, stroke: line, width: 1.4, rect: [47.5, 19, 5, 20, 1]}
    - {fill: paint_violet, stroke: line, width: 1.4, rect: [64, 22, 5, 18, 1]}
    - {use: news_parts/flame, at: [33.5, 15], scale: .42}
    - {use: news_parts/flame, at: [50, 12], scale: .42}
    - {use: news_parts/flame, at: [66.5, 15], scale: .42}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M17 44H83V70Q50 78 17 70Z}
    - {stroke: paint_cream, width: 3.4, path: M19.5 62Q50 69 80.5 62}
    - {fill: paint_pink, stroke: line, width: 1.4, path: M15 44Q15 37 24 37H76Q85 37 85 44V52Q80 58 76 51Q70 46 66 54Q61 61 56 52Q50 45 45 53Q39 62 34 52Q29 46 25 52Q19 59 15 52Z}
    - {stroke: white, width: 1.6, path: M26 43l3 1M41 45l2-2M56 43l3 1M71 44l2-2}

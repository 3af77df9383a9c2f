# News pictures of animals. docs/layouts.md explains the format.

goose:
  size: &size [100, 84]
  outline: &sticker {halo: 6.5, line: 3.2}
  shapes:
    - {stroke: paint_orange, width: 2.8, path: M38 64L27 73 21 70M48 65L55 77H64}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M44 44Q42 20 28 9Q24 18 28 24Q22 28 29 36Z}
    - {fill: white, stroke: line, width: 1.4, path: M9 42Q24 48 44 42Q58 42 57 30Q54 12 67 11Q77 11 78 22Q76 28 69 28Q76 50 64 61Q52 71 32 66Q14 60 9 42Z}
    - {fill: white, stroke: line, width: 1.4, path: M48 52Q44 28 12 20Q11 28 18 32Q13 36 22 41Q19 47 29 48Q32 58 48 52Z}
    - {fill: paint_orange, stroke: line, width: 1.4, path: M75 15L93 12 79 22 91 28 74 27Z}
    - {fill: line, circle: [68, 19, 1.9]}
    - {stroke: line, width: 1.8, path: M64 14.5L72 17.5}
    - {stroke: paint_silver, width: 1.6, path: M24 32L36 40M28 42L37 46M40 62Q54 64 62 55}
    - {stroke: paint_yellow, width: 2.2, path: M82 37L89 42M80 44L83 51}

bee:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_ice, stroke: line, width: 1.4, path: M50 34C30 24 34 4 46 7C56 10 55 24 50 34Z}
    - {fill: white, stroke: line, width: 1.4, path: M52 34C50 14 68 4 73 14C76 24 62 32 52 34Z}
    - {fill: line, path: M22 48L7 56 23 58Z}
    - {stroke: line, width: 2, path: M40 66L37 74M52 67V75M74 34Q76 26 83 22M80 36Q86 30 91 31}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M19 50c0-10.5 12.1-19 27-19s27 8.5 27 19-12.1 19-27 19-27-8.5-27-19Z}
    - {fill: line, path: M30 35Q24 50 31 66L38 68Q31 50 38 32ZM46 31Q40 50 46 69H54Q47 50 54 32Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [73, 48, 15.5]}
    - {use: news_parts/eye, at: [70, 45], scale: 1.1}
    - {use: news_parts/eye, at: [81, 45]}
    - {stroke: line, width: 1.8, path: M65 38L74 41M85 38L78 41M70 55Q76 59 81 54}

cat:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_violet, stroke: line, width: 1.4, rect: [8, 62, 84, 16, 8]}
    - {fill: paint_orange, stroke: line, width: 1.4, path: M30 62C26 26 86 22 88 54Q88 68 70 68H34Z}
    - {stroke: paint_brown, width: 2.4, path: M58 35Q61 40 59 45M68 35Q71 41 68 47M78 40Q80 45 77 50}
    - {stroke: paint_orange, width: 7, outline: {line: 2.8}, path: M84 58Q80 70 56 66}
    - {fill: paint_cream, stroke: line, width: 1.4, path: M18 66c0-2.2 3.1-4 7-4s7 1.8 7 4-3.1 4-7 4-7-1.8-7-4ZM35 66c0-2.2 3.1-4 7-4s7 1.8 7 4-3.1 4-7 4-7-1.8-7-4Z}
    - {fill: paint_orange, stroke: line, width: 1.4, path: M14 44L13 24 27 33Q33 31 39 33L52 24 52 44Q56 63 33 64Q10 63 14 44Z}
    - {fill: paint_pink, path: M16 30L23 35 17 39ZM49 30L43 35 49 39Z}
    - {fill: paint_cream, path: M24 56.5c0-3.3 4-6 9-6s9 2.7 9 6-4 6-9 6-9-2.7-9-6Z}
    - {stroke: paint_brown, width: 1.8, path: M29 35v4M33 34v6M37 35v4}
    - {stroke: line, width: 1.5, path: M20 47Q24 51 28 47M38 47Q42 51 46 47M28 57Q31 59 33 55Q35 59 38 57}
    - {fill: paint_wine, path: M30.5 52H35.5L33 55Z}
    - {stroke: line, width: .9, path: M21 54L12 53M21 57L13 60M45 54L54 53M45 57L53 60}
    - {use: news_parts/zz, at: [62, 16], turn: -6}

horse:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_brown, stroke: line, width: 1.4, path: M46 12Q22 14 17 36L23 35Q10 48 12 62L18 58Q12 70 14 77H34L54 22Z}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M24 78Q22 36 44 20L46 6 55 17Q66 20 72 32L85 48Q89 58 80 62Q72 65 66 57Q56 56 52 48Q52 64 64 78Z}
    - {fill: paint_cream, stroke: line, width: 1.4, path: M72 41L77 38 85 48Q89 58 80 62Q72 65 66 57Q66 48 72 41Z}
    - {fill: paint_brown, stroke: line, width: 1.4, path: M48 17Q62 10 68 26Q56 28 48 17Z}
    - {use: news_parts/eye, at: [58, 33]}
    - {stroke: line, width: 2.6, path: M80 49v.1}
    - {stroke: line, width: 1.4, path: M70 55Q75 58 80 57}
    - {stroke: paint_red, width: 2.4, path: M72 39L64 54M46 26Q50 44 66 48}
    - {fill: paint_red, stroke: line, width: 1.4, path: M42 68L30 61V75ZM42 68L54 61V75Z}
    - {fill: paint_wine, stroke: line, width: 1.4, circle: [42, 68, 3]}
    - {use: news_parts/star, at: [84, 16], turn: 14, scale: .9}
    - {use: news_parts/spark, at: [82, 74], scale: .7}

dog:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_red, stroke: line, width: 1.4, path: M30 62H70L50 80Z}
    - {fill: paint_slate, stroke: line, width: 1.4, path: M32 16Q14 6 9 30Q18 36 27 32ZM68 16C80 9.3 87.7 14 91 30C85 34 79 34.7 73 32Z}
    - {fill: paint_slate, stroke: line, width: 1.4, path: M50 11Q74 11 76 38L80 50 73 51 74 60Q60 68 50 68Q40 68 26 60L27 51 20 50 24 38Q26 11 50 11Z}
    - {fill: white, stroke: line, width: 1.4, path: M47 11H53Q53 34 64 46Q70 66 50 67Q30 68 36 46Q47 34 47 11Z}
    - {fill: paint_pink, stroke: line, width: 1.4, path: M44 57H56V66Q50 75 44 66Z}
    - {stroke: paint_wine, width: 1.2, path: M50 59V66}
    - {use: news_parts/eye, at: [37, 34], scale: 1.1}
    - {use: news_parts/eye, at: [63, 34], scale: 1.1, flip: true}
    - {fill: line, path: M43 45Q50 42 57 45Q55 52 50 52Q45 52 43 45Z}
    - {stroke: line, width: 1.6, path: M39 54Q45 61 50 54Q55 61 61 54M50 51v3}
    - {stroke: paint_tan, width: 2.2, path: M33 25L40 26M67 25L60 26}
    - {use: news_parts/ball, at: [83, 70], turn: -25, scale: .7}

owl:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_yellow, width: 4.5, path: M11 8V68H89V8M50 68V79}
    - {fill: paint_brown, stroke: line, width: 1.4, path: M28 10L40 17Q50 14 60 17L72 10 71 26Q80 62 50 66Q20 62 29 26Z}
    - {fill: paint_cream, stroke: line, width: 1.4, path: M36 44Q50 38 64 44Q65 63 50 64Q35 65 36 44Z}
    - {stroke: paint_tan, width: 1.5, path: M42 50l2 3 2-3M54 50l2 3 2-3M48 56l2 3 2-3}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M29 36Q40 48 32 62Q21 52 29 36ZM71 36C63.7 44 62.7 52.7 68 62C75.3 55.3 76.3 46.7 71 36Z}
    - {fill: paint_cream, stroke: line, width: 1.4, circle: [40, 30, 10.5]}
    - {fill: paint_cream, stroke: line, width: 1.4, circle: [60, 30, 10.5]}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [40, 30, 6]}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [60, 30, 6]}
    - {fill: line, path: M37.8 30c0-1.8 1.4-3.2 3.2-3.2s3.2 1.4 3.2 3.2-1.4 3.2-3.2 3.2-3.2-1.4-3.2-3.2ZM55.8 30c0-1.8 1.4-3.2 3.2-3.2s3.2 1.4 3.2 3.2-1.4 3.2-3.2 3.2-3.2-1.4-3.2-3.2Z}
    - {stroke: white, width: 1.6, path: M42 28.5h.1M60 28.5h.1}
    - {fill: paint_orange, stroke: line, width: 1.4, path: M46 36H54L50 45Z}
    - {stroke: paint_orange, width: 2, outline: {line: 2.8}, path: M41 65v5M45 65v5M55 65v5M59 65v5}

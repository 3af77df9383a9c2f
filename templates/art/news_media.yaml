# News pictures of screens, music and the stage. docs/layouts.md explains the format.

phone:
  size: &size [100, 84]
  outline: &sticker {halo: 6.5, line: 3.2}
  shapes:
    - at: [42, 42]
      turn: -9
      shapes:
        - {fill: paint_slate, stroke: line, width: 1.4, rect: [-21, -35, 42, 70, 7]}
        - {fill: paint_ice, stroke: line, width: 1.4, rect: [-17, -29, 34, 56, 2]}
        - {stroke: paint_silver, width: 1.6, path: M-4 31h8}
        - {fill: white, stroke: line, width: 1.4, path: M-14-24H6V-13H-9L-14-10Z}
        - {fill: paint_green, stroke: line, width: 1.4, path: M14-7H-6V4H9L14 7Z}
        - {fill: white, stroke: line, width: 1.4, path: M-14 10H4V20H-9L-14 23Z}
    - {fill: white, stroke: line, width: 1.4, path: M64 9H88Q93 9 93 14V27Q93 32 88 32H73L63 39 65 32Q59 32 59 27V14Q59 9 64 9Z}
    - {stroke: paint_slate, width: 4, dots: 8, path: M68 20.5H85}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [79, 59, 12]}
    - {stroke: line, width: 2.6, path: M75 56v1M83 56v1}
    - {fill: line, path: M76.4 64c0-1.8 1.2-3.2 2.6-3.2s2.6 1.4 2.6 3.2-1.2 3.2-2.6 3.2-2.6-1.4-2.6-3.2Z}

headset:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_slate, width: 5, outline: {line: 2.8}, path: M23 44C20 0 80 0 77 44}
    - {stroke: paint_steel, width: 2, path: M34 17Q50 7 66 17}
    - {fill: paint_red, stroke: line, width: 1.4, rect: [12, 36, 14, 26, 6]}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [23, 33, 9, 32, 4]}
    - {fill: paint_red, stroke: line, width: 1.4, rect: [74, 36, 14, 26, 6]}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [68, 33, 9, 32, 4]}
    - {stroke: paint_silver, width: 2, outline: {line: 2.8}, path: M20 62Q24 76 44 74}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [42, 69, 15, 10, 5]}
    - {fill: white, stroke: line, width: 1.4, path: M41 28H59Q59 38 52 42Q59 46 59 56H41Q41 46 48 42Q41 38 41 28Z}
    - {fill: paint_ochre, path: M44 34H56L50 41ZM43 55L50 48 57 55Z}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [39, 25, 22, 4, 1.5]}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [39, 55, 22, 4, 1.5]}

cassette:
  size: *size
  outline: *sticker
  shapes:
    - at: [48, 46]
      turn: -9
      shapes:
        - {fill: paint_slate, stroke: line, width: 1.4, rect: [-37, -24, 74, 50, 4]}
        - {fill: paint_cream, stroke: line, width: 1.4, rect: [-32, -19, 64, 31, 2]}
        - {fill: paint_red, path: M-31.3-8H31.3v5H-31.3Z}
        - {fill: paint_orange, path: M-31.3-3H31.3v5H-31.3Z}
        - {fill: paint_yellow, path: M-31.3 2H31.3v5H-31.3Z}
        - {fill: line, rect: [-21, -8, 42, 15, 7.5]}
        - {fill: white, stroke: line, width: 1.4, circle: [-13, -.5, 5]}
        - {fill: white, stroke: line, width: 1.4, circle: [13, -.5, 5]}
        - {stroke: line, width: 2.6, path: M-13-.5h.1M13-.5h.1}
        - {fill: paint_brown, rect: [-6, -4, 12, 7, 1]}
        - {stroke: paint_blue, width: 1.4, path: M-25-13.5q3-3 5 0q3 3 5 0h22}
        - {fill: paint_steel, stroke: line, width: 1.4, path: M-21 26L-17 16H17L21 26Z}
        - {stroke: line, width: 2.6, path: M-10 21h.1M10 21h.1}
    - {use: news_parts/note, at: [88, 15], turn: 14}
    - {use: news_parts/note, at: [22, 12], turn: -14, scale: .75}

microphone:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_silver, width: 2.6, outline: {line: 2.8}, path: M29 34V38C29 66 71 66 71 38V34M50 60V74}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [33, 73, 34, 6, 3]}
    - {fill: paint_silver, stroke: line, width: 1.4, rect: [36, 6, 28, 46, 14]}
    - {fill: paint_red, stroke: line, width: 1.4, path: M36 33H64V38C64 57 36 57 36 38Z}
    - {stroke: paint_slate, width: 1.5, path: M37 17h9M37 22h9M37 27h9M54 17h9M54 22h9M54 27h9}
    - {fill: paint_yellow, stroke: line, width: 1.4, rect: [34, 31, 32, 5, 2]}
    - {stroke: paint_yellow, width: 2.8, path: M21 18Q16 27 20 36M12 12Q4 27 11 42M79 18Q84 27 80 36M88 12Q96 27 89 42}

television:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_silver, width: 2, path: M36 7L48 21 63 6}
    - {stroke: paint_brown, width: 3.4, path: M26 70L22 78M74 70L78 78}
    - {fill: paint_orange, stroke: line, width: 1.4, rect: [11, 20, 78, 52, 7]}
    - {fill: paint_ice, stroke: line, width: 1.4, rect: [17, 26, 52, 40, 7]}
    - {fill: paint_green, path: M17.7 42H68.3V59Q68 65.3 62 65.3H24Q18 65 17.7 59Z}
    - {stroke: white, width: 1.2, path: M31 43L24 64M55 43L62 64}
    - {stroke: paint_yellow, width: 3, path: M43 44V64}
    - {use: news_parts/ball, at: [43, 35], turn: -20, scale: .6}
    - {fill: paint_cream, stroke: line, width: 1.4, circle: [79, 33, 4.5]}
    - {fill: paint_cream, stroke: line, width: 1.4, circle: [79, 46, 4.5]}
    - {stroke: line, width: 1.4, path: M77 35l4-4M79 43v6M75 57h8M75 61h8M75 65h8}

laptop:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [17, 12, 66, 50, 4]}
    - {fill: paint_ice, stroke: line, width: 1.4, rect: [21, 16, 58, 42, 1]}
    - {stroke: line, width: 1.2, path: M50 16V58M21 37H79}
    - {use: news_parts/helmet, at: [35, 27], scale: .38, colors: {paint_blue: paint_red}}
    - {use: news_parts/helmet, at: [64, 27], scale: .38, colors: {paint_blue: paint_yellow}}
    - {use: news_parts/helmet, at: [35, 48], scale: .38, colors: {paint_blue: paint_green}}
    - {use: news_parts/helmet, at: [64, 48], scale: .38}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M15 62H85L94 73Q94 77 89 77H11Q6 77 6 73Z}
    - {fill: paint_steel, path: M41 70H59L61 74H39Z}
    - {stroke: paint_steel, width: 2, dots: 4, path: M22 66H79}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [83, 19, 12]}
    - {fill: white, rect: [80, 11, 6, 11, 3]}
    - {stroke: white, width: 1.4, path: M77 19Q83 30 89 19M83 25v3}
    - {stroke: line, width: 2, path: M75 27L91 11}

camera:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M72 6L77 15 87 10 85 20 95 24 85 28 66 30 58 20 67 17Z}
    - {fill: paint_red, stroke: line, width: 1.4, rect: [17, 23, 11, 6, 2]}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M34 30L38 19H56L60 30Z}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [10, 28, 74, 47, 7]}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M10 40V35Q10 28 17 28H77Q84 28 84 35V40Z}
    - {fill: white, stroke: line, width: 1.4, rect: [68, 31, 11, 6, 1]}
    - {fill: paint_silver, stroke: line, width: 1.4, circle: [47, 52, 20]}
    - {fill: line, circle: [47, 52, 15]}
    - {fill: paint_blue, circle: [47, 52, 11]}
    - {fill: line, circle: [47, 52, 5]}
    - {stroke: white, width: 2.4, path: M39 50Q40 45 45 44}
    - {use: news_parts/heart, at: [14, 13], turn: -14, scale: .75}

clapper:
  size: *size
  outline: *sticker
  shapes:
    - at: [50, 46]
      turn: -6
      shapes:
        - {fill: paint_slate, stroke: line, width: 1.4, rect: [-32, -6, 64, 38, 3]}
        - {stroke: white, width: 1.4, path: M-25 13H-2M-25 23H-8}
        - {use: news_parts/star, at: [15, 18]}
        - {fill: white, stroke: line, width: 1.4, rect: [-32, -8, 64, 11, 1]}
        - {fill: line, path: M-22-8h9l-7 11h-9ZM-4-8h9l-7 11h-9ZM14-8h9l-7 11H7Z}
        - at: [-32, -9]
          turn: -20
          shapes:
            - {fill: white, stroke: line, width: 1.4, rect: [0, -11, 64, 11, 1]}
            - {fill: line, path: M3-11h9l7 11h-9ZM21-11h9l7 11h-9ZM39-11h9l7 11h-9Z}
        - {fill: paint_silver, stroke: line, width: 1.4, circle: [-29, -8, 4]}
    - {use: news_parts/spark, at: [87, 24]}

masks:
  size: *size
  outline: *sticker
  shapes:
    - at: [66, 47]
      turn: 16
      shapes:
        - {fill: paint_ice, stroke: line, width: 1.4, path: M-20-24Q0-17 20-24Q26 20 0 28Q-26 20-20-24Z}
        - {fill: line, path: M-14-3Q-11-11-4-9Q-6-2-14-3ZM14-3Q11-11 4-9Q6-2 14-3ZM-10 17Q0-1 10 17Q0 12-10 17Z}
        - {use: news_parts/drop, at: [13, 5], scale: .55, colors: {paint_ice: paint_blue}}
    - at: [32, 37]
      turn: -14
      shapes:
        - {fill: paint_yellow, stroke: line, width: 1.4, path: M-20-24Q0-17 20-24Q26 20 0 28Q-26 20-20-24Z}
        - {fill: line, path: M-15-4Q-10-14-4-4Q-10-7-15-4ZM15-4Q10-14 4-4Q10-7 15-4Z}
        - {fill: paint_wine, stroke: line, width: 1.4, path: M-12 6Q0 10 12 6Q9 20 0 20Q-9 20 -12 6Z}
        - {fill: paint_orange, path: M-18 2c0-1.1 1.3-2 3-2s3 0.9 3 2-1.3 2-3 2-3-0.9-3-2ZM12 2c0-1.1 1.3-2 3-2s3 0.9 3 2-1.3 2-3 2-3-0.9-3-2Z}
    - {use: news_parts/spark, at: [72, 11]}
    - {use: news_parts/spark, at: [16, 72], scale: .8}

drum:
  size: *size
  outline: *sticker
  shapes:
    - {stroke: paint_tan, width: 2.2, outline: {line: 2.8}, path: M14 10L44 30M86 10L56 30}
    - {fill: paint_red, stroke: line, width: 1.4, path: M18 38V66C22 82 78 82 82 66V38Z}
    - {stroke: white, width: 1.8, path: M20 46L30 71 40 52 50 74 60 52 70 71 80 46}
    - {stroke: paint_yellow, width: 3, outline: {line: 2.8}, path: M18 66C22 79 78 79 82 66}
    - {fill: paint_yellow, stroke: line, width: 1.4, path: M16 38c0-6.6 15.2-12 34-12s34 5.4 34 12-15.2 12-34 12-34-5.4-34-12Z}
    - {fill: white, stroke: line, width: 1.4, path: M21 37c0-4.7 13-8.5 29-8.5s29 3.8 29 8.5-13 8.5-29 8.5-29-3.8-29-8.5Z}
    - {stroke: paint_tan, width: 2.2, outline: {line: 2.8}, path: M30 20L43 30M70 20L57 30}
    - {fill: paint_cream, stroke: line, width: 1.4, circle: [44, 31, 4]}
    - {fill: paint_cream, stroke: line, width: 1.4, circle: [56, 31, 4]}
    - {use: news_parts/note, at: [50, 13], turn: 8, scale: .85}

podium:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_skin, stroke: line, width: 1.4, circle: [50, 20, 12]}
    - {fill: line, path: M40 17H60V20Q55 25 51 20H49Q45 25 40 20Z}
    - {stroke: line, width: 1.4, path: M46 27H54}
    - {fill: paint_red, stroke: line, width: 1.4, path: M38 15Q38 4 50 4Q62 4 62 13L69 15Z}
    - {fill: paint_blue, stroke: line, width: 1.4, path: M28 48Q28 32 50 32Q72 32 72 48Z}
    - {fill: white, stroke: line, width: 1.4, path: M45 32H55L50 41Z}
    - {stroke: paint_steel, width: 2, path: M24 46L30 36M76 46L70 36}
    - {fill: paint_slate, stroke: line, width: 1.4, circle: [31, 33, 4.5]}
    - {fill: paint_red, stroke: line, width: 1.4, circle: [69, 33, 4.5]}
    - {fill: paint_tan, stroke: line, width: 1.4, path: M28 52H72L68 79H32Z}
    - {fill: paint_brown, stroke: line, width: 1.4, rect: [19, 45, 62, 8, 2]}
    - {fill: paint_cream, stroke: line, width: 1.4, circle: [50, 65, 9]}
    - {use: news_parts/ball, at: [50, 65], turn: -30, scale: .45}
    - {use: news_parts/spark, at: [13, 20], scale: 1.2, colors: {paint_yellow: white}}
    - {use: news_parts/spark, at: [87, 24], scale: 1.1, colors: {paint_yellow: white}}
    - {use: news_parts/spark, at: [85, 64], scale: .7}

newspaper:
  size: *size
  outline: *sticker
  shapes:
    - at: [50, 43]
      turn: -7
      shapes:
        - {fill: paint_silver, stroke: line, width: 1.4, rect: [-32, -28, 70, 60, 3]}
        - {fill: white, stroke: line, width: 1.4, rect: [-37, -32, 70, 60, 2]}
        - {stroke: line, width: 4.5, path: M-29-23H-12M-5-23H14M21-23h4}
        - {stroke: line, width: 1, path: M-31-16H27}
        - {fill: paint_ice, stroke: line, width: 1.4, rect: [-31, -11, 31, 33, 0]}
        - {use: news_parts/helmet, at: [-17, 6], scale: .5, colors: {paint_blue: paint_red}}
        - {stroke: paint_red, width: 3, path: M6-8H26}
        - {stroke: paint_steel, width: 1.6, path: M5-1H27M5 4H27M5 9H27M5 14H27M5 19H18}

megaphone:
  size: *size
  outline: *sticker
  shapes:
    - at: [44, 42]
      turn: -14
      shapes:
        - {fill: paint_slate, stroke: line, width: 1.4, path: M-20 8H-9L-6 30H-16Z}
        - {fill: paint_slate, stroke: line, width: 1.4, rect: [-36, -9, 12, 18, 4]}
        - {fill: white, stroke: line, width: 1.4, path: M-27-10Q0-12 22-27V27Q0 12-27 10Z}
        - {fill: paint_red, stroke: line, width: 1.4, path: M-8-13L4-17V17L-8 13Z}
        - {fill: paint_red, stroke: line, width: 1.4, path: M14 0c0-15.5 3.6-28 8-28s8 12.5 8 28-3.6 28-8 28-8-12.5-8-28Z}
        - {fill: paint_wine, path: M19 0c0-11.6 1.8-21 4-21s4 9.4 4 21-1.8 21-4 21-4-9.4-4-21Z}
    - {stroke: paint_yellow, width: 3.2, path: M78 18L87 10M82 32L93 29M83 46L93 50}

kiss:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_steel, stroke: line, width: 1.4, rect: [28, 62, 6, 17, 1]}
    - {fill: paint_steel, stroke: line, width: 1.4, rect: [66, 62, 6, 17, 1]}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [8, 8, 84, 58, 4]}
    - {fill: paint_pink, stroke: line, width: 1.4, rect: [14, 14, 72, 46, 1]}
    - {stroke: paint_yellow, width: 2, dots: 6, path: M14 11H88M14 63H88}
    - {fill: paint_red, stroke: line, width: 1.4, path: M50 64C8 40 26 6 50 23C74 6 92 40 50 64Z}
    - {fill: paint_skin, stroke: line, width: 1.4, circle: [41, 36, 9]}
    - {fill: paint_skin, stroke: line, width: 1.4, circle: [59, 36, 9]}
    - {fill: paint_silver, stroke: line, width: 1.4, path: M32 37Q29 24 42 25Q48 26 48 30Q38 28 36 38ZM68 40Q74 25 59 25Q53 26 52 30Q63 29 63 41Z}
    - {stroke: line, width: 1.2, path: M42 34q2 2 4 0M54 34q2 2 4 0}
    - {fill: paint_wine, path: M47.4 39c0-1.1 1.2-2 2.6-2s2.6 0.9 2.6 2-1.2 2-2.6 2-2.6-0.9-2.6-2Z}

telephone:
  size: *size
  outline: *sticker
  shapes:
    - {fill: paint_red, stroke: line, width: 1.4, path: M36 34H64Q80 48 82 74H18Q20 48 36 34Z}
    - {fill: paint_slate, stroke: line, width: 1.4, rect: [16, 72, 68, 6, 2]}
    - at: [50, 24]
      turn: -8
      shapes:
        - {fill: paint_red, stroke: line, width: 1.4, path: M-36 10Q-40-12 0-12Q40 -12 36 10H18V1Q0-3-18 1V10Z}
        - {stroke: paint_pink, width: 1.8, path: M-24-4Q-14-8-2-8}
    - {fill: white, stroke: line, width: 1.4, circle: [50, 55, 14.5]}
    - {stroke: paint_slate, width: 4, dots: 7, circle: [50, 55, 9.5]}
    - {fill: paint_yellow, stroke: line, width: 1.4, circle: [50, 55, 4]}
    - {stroke: paint_yellow, width: 2.6, path: M11 46L6 49M13 54L9 59M88 39L94 40M87 47L92 51}

# An emblem for each team of the default deck, in the team's two colours. docs/layouts.md explains the format.

iguana:
  outline: &sticker {halo: 12, line: 4.5}
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M47 25L41 8 34 26 23 14 22 33 8 28 14 45 5 48 14 59 7 68 22 73 50 50Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M45 26L58 12 60 28Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M70 60Q70 86 46 91Q42 76 40 66Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M15 86Q12 44 34 28Q50 19 68 28L88 41Q95 47 92 55Q86 66 62 70Q48 73 45 91Q28 94 15 86Z}
    - {fill: white, path: M56 57Q76 58 91 51Q88 64 62 68Z}
    - {stroke: line, width: 3, path: M92 51Q72 60 52 55L49 51M85 45h.5}
    - {fill: emblem_light, stroke: line, width: 2.4, circle: [38, 60, 7.5]}
    - {fill: white, stroke: line, width: 2.4, path: M53 36L73 42Q68 50 60 48Q53 46 53 36Z}
    - {stroke: line, width: 5.5, path: M64 41v2.5}
    - {stroke: line, width: 4, path: M50 34L75 42}
    - {stroke: emblem_light, width: 3, path: M22 74L35 78M22 83L35 86}

deep_dish:
  outline: *sticker
  shapes:
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M8 52L70 90 92 56V36L8 34Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M8 34L70 68 92 36V52L70 86 8 52Z}
    - {fill: emblem_dark, path: M9 42L70 76 91 44V49L70 81 9 47Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M70 68L14 36Q44 14 88 38Z}
    - {stroke: emblem_light, width: 11, outline: {line: 4.8}, path: M13 50V32Q22 13 48 14Q74 15 87 34}
    - {fill: white, path: M35 35c0-2.5 3.1-4.5 7-4.5s7 2 7 4.5-3.1 4.5-7 4.5-7-2-7-4.5ZM58 37c0-2.5 3.1-4.5 7-4.5s7 2 7 4.5-3.1 4.5-7 4.5-7-2-7-4.5ZM56.5 53c0-2.5 2.9-4.5 6.5-4.5s6.5 2 6.5 4.5-2.9 4.5-6.5 4.5-6.5-2-6.5-4.5Z}
    - {fill: white, stroke: line, width: 2.4, path: M40 53L70 68 80 54V66Q77 72 74 68V86Q70 93 65 86V75Q61 72 59 76Q53 82 51 74V66Q42 66 40 53Z}

drizzle:
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M26 57Q8 57 8 42Q8 29 22 28Q25 9 45 9Q60 9 66 22Q80 18 85 31Q93 35 92 45Q91 57 76 57Z}
    - {fill: emblem_light, path: M10 45Q14 50 28 50H76Q87 50 91 43Q91 56 76 56H26Q11 56 10 45Z}
    - {fill: line, path: M30 30L46 37Q44 44 37 43Q30 41 30 30ZM70 30L54 37C55.3 41.7 58.3 43.7 63 43C67.7 41.7 70 37.3 70 30Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M29 63Q31 74 28 80Q24 87 17 83Q11 78 17 72ZM56 64Q58 80 54 87Q49 95 41 90Q34 84 41 76ZM82 63Q84 74 81 80Q77 87 70 83Q64 78 70 72Z}

cobbler:
  outline: *sticker
  shapes:
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M50 24Q54 4 84 8Q78 28 50 24Z}
    - {stroke: line, width: 5, path: M49 27Q48 17 42 11}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M49 25C30 14 14 30 17 50Q19 62 26 68H74Q81 62 83 50C86 30 68 14 49 25Z}
    - {stroke: line, width: 3, path: M49 25Q62 38 58 58}
    - {stroke: white, width: 5, path: M27 46Q27 35 36 32}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M13 70H87L78 91H22Z}
    - {stroke: emblem_light, width: 3, path: M30 79L32 86M43 79V86M57 79V86M70 79L68 86}
    - {fill: white, stroke: line, width: 2.4, path: M7 67Q8 58 17 61Q24 55 31 61Q37 55 44 61Q50 55 56 61Q63 55 69 61Q76 55 83 61Q92 58 93 67Q93 74 86 74H14Q7 74 7 67Z}

mallet:
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M30 62L25 47 19 61 6 57 14 69 5 79 19 80 21 93 31 84 43 92 43 79 56 74 44 66Z}
    - at: [52, 52]
      turn: -48
      shapes:
        - {fill: white, stroke: line, width: 2.4, rect: [-5.5, -10, 11, 58, 4]}
        - {fill: emblem_dark, stroke: line, width: 2.4, rect: [-7, 28, 14, 24, 4]}
        - {fill: emblem_light, stroke: line, width: 2.4, rect: [-33, -37, 60, 35, 7]}
        - {fill: emblem_dark, path: M-23-36h8v33h-8ZM9-36h8v33h-8Z}
        - {stroke: white, width: 4, path: M-9-28H3}

teapot:
  outline: *sticker
  shapes:
    - {stroke: emblem_light, width: 6, outline: {line: 4.8}, path: M28 46C4 34 2 72 28 73}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M70 55Q79 55 80 44Q81 34 94 35Q89 42 89 54Q87 74 68 77Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M32 82H66L70 90H28Z}
    - {fill: emblem_light, stroke: line, width: 2.4, circle: [49, 21, 6]}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M33 38Q20 48 20 62Q21 77 33 83H65Q77 77 78 62Q78 48 65 38Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M31 39Q34 26 49 26Q64 26 67 39Z}
    - {fill: emblem_dark, path: M21 57H77Q78 65 75 71H23Q20 65 21 57Z}
    - {stroke: white, width: 6, dots: 12, path: M31 64H70}
    - {stroke: white, width: 3.6, path: M30 50L35 45}
    - {stroke: white, width: 4, outline: {line: 4.8}, path: M84 25Q78 20 83 15Q88 10 83 8}

snowplow:
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 2.4, rect: [33, 13, 14, 9, 4]}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M7 66V44H20V22H54L60 42H70V68Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M27 28H49L53 42H27Z}
    - {stroke: line, width: 6, path: M66 60H78}
    - {fill: white, stroke: line, width: 2.4, path: M70 27H93Q78 40 79 56Q80 72 94 84H72Q60 58 70 27Z}
    - {fill: emblem_dark, path: M71 29H78Q66 56 81 83H73Q61 58 71 29Z}
    - {stroke: emblem_dark, width: 4, path: M13 52H58}
    - {fill: line, circle: [21, 73, 13]}
    - {fill: line, circle: [51, 73, 13]}
    - {fill: white, circle: [21, 73, 6.5]}
    - {fill: white, circle: [51, 73, 6.5]}

amplifier:
  outline: *sticker
  shapes:
    - {stroke: line, width: 5, path: M37 20V12H63V20}
    - {fill: emblem_light, stroke: line, width: 2.4, rect: [13, 19, 74, 70, 7]}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [19, 40, 62, 43, 3]}
    - {stroke: line, width: 7, dots: 13, path: M26 30H70}
    - {stroke: emblem_dark, width: 4, path: M75 30h3}
    - {fill: white, stroke: line, width: 2.4, circle: [50, 62, 18]}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M62 35L36 66H48L40 90 66 57H53Z}

brisket:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M22 56Q8 40 24 22Q25 32 32 34Q30 14 50 6Q47 20 58 26Q66 22 66 13Q92 34 78 56Z}
    - {fill: white, path: M38 54Q32 42 44 30Q46 40 54 42Q60 40 61 35Q70 46 63 54Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M12 80Q6 56 26 51Q46 46 66 50L58 80Z}
    - {stroke: white, width: 3.4, path: M23 70L30 60M35 71L43 59}
    - {fill: white, stroke: line, width: 2.4, path: M46 80Q44 52 63 50Q78 50 78 80Z}
    - {fill: emblem_dark, path: M52 78Q51 58 63 56Q72 58 72 78Z}
    - {fill: white, stroke: line, width: 2.4, path: M62 81Q62 56 80 56Q94 58 90 81Z}
    - {fill: emblem_dark, path: M68 78Q69 63 80 62Q87 64 85 78Z}
    - {fill: emblem_light, stroke: line, width: 2.4, rect: [6, 79, 88, 11, 5]}

yeti:
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M50 7L58 17 70 11 72 24 86 24 82 37 93 45 85 54 92 67 80 69 81 83 68 81 62 91 55 88 50 95 45 88 38 91 32 81 19 83 20 69 8 67 15 54 7 45 18 37 14 24 28 24 30 11 42 17Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M26 35L50 42 74 35Q79 50 72 58Q74 80 50 81Q26 80 28 58Q21 50 26 35Z}
    - {fill: line, path: M29 40L47 47Q43 54 36 52Q30 50 29 40ZM71 40L53 47C55.7 51.7 59.3 53.3 64 52C68 50.7 70.3 46.7 71 40Z}
    - {stroke: white, width: 3.4, path: M38 47.5h.1M62 47.5h.1}
    - {fill: line, path: M44 54H56L50 59Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M34 63Q50 59 66 63Q66 76 50 76Q34 76 34 63Z}
    - {fill: white, path: M37 63L45 62 41 72ZM63 63L55 62L59 72Z}

hubcap:
  outline: *sticker
  shapes:
    - {fill: white, stroke: line, width: 2.4, circle: [49, 52, 40]}
    - {fill: emblem_light, stroke: line, width: 2.4, circle: [49, 52, 33]}
    - {fill: line, path: M49 52L40 23Q49 20 58 23ZM49 52L74 34Q79 42 79 52ZM49 52L74 70Q68 78 58 81ZM49 52L40 81Q30 78 24 70ZM49 52L19 52Q19 42 24 34Z}
    - {fill: white, stroke: line, width: 2.4, circle: [49, 52, 15]}
    - {fill: emblem_dark, stroke: line, width: 2.4, circle: [49, 52, 6]}
    - {fill: white, stroke: line, width: 2.4, path: M78 6Q80 20 94 22Q80 24 78 38Q76 24 62 22Q76 20 78 6Z}

moon_boot:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M74 8Q60 22 70 33Q80 42 93 33Q90 49 75 48Q58 46 58 29Q59 14 74 8Z}
    - {fill: white, stroke: line, width: 2.4, path: M15 24H51L53 54Q84 54 86 77H12Q10 62 16 54Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M60 55Q84 57 86 77H58Q54 66 60 55Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [10, 13, 46, 14, 7]}
    - {stroke: emblem_dark, width: 5.5, path: M18 37H49M18 48H50}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M10 75H88Q92 82 88 90H76V86H68V90H56V86H48V90H36V86H28V90H11Q7 82 10 75Z}

fountain:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M44 58Q42 34 31 34Q21 35 21 52L8 49Q8 22 30 21Q40 21 43 29Q40 18 34 12Q44 4 50 13Q56 4 66 12Q60 18 57 29Q60 21 70 21Q92 22 92 49L79 52Q79 35 69 34Q58 34 56 58Z}
    - {stroke: white, width: 3.4, path: M50 52V24M15 43Q17 28 30 27.5M85 43Q83 28 70 27.5}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M43 72H57L59 83 72 86V92H28V86L41 83Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M14 63H86Q80 79 50 79Q20 79 14 63Z}
    - {fill: white, stroke: line, width: 2.4, rect: [9, 58, 82, 8, 4]}

buffet:
  outline: *sticker
  shapes:
    - {stroke: white, width: 4.5, outline: {line: 4.8}, path: M32 23Q27 18 32 14Q37 10 32 8M68 23Q63 18 68 14Q73 10 68 8}
    - {fill: white, stroke: line, width: 2.4, circle: [50, 27, 6.5]}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M13 71Q14 33 50 32Q86 31 87 71Z}
    - {fill: emblem_dark, path: M64 37Q86 46 86 70H73Q75 50 64 37Z}
    - {stroke: white, width: 5, path: M24 60Q26 47 38 42}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M16 78H84L76 89H24Z}
    - {fill: white, stroke: line, width: 2.4, rect: [6, 70, 88, 9, 4.5]}

carpool:
  outline: *sticker
  shapes:
    - {fill: line, rect: [15, 72, 16, 18, 4]}
    - {fill: line, rect: [69, 72, 16, 18, 4]}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M17 49L25 20Q27 13 35 13H65Q73 13 75 20L83 49Z}
    - {fill: white, stroke: line, width: 2.4, path: M24 47L31 21H69L76 47Z}
    - {stroke: line, width: 10, dots: 15, path: M35 34H66}
    - {fill: line, path: M28 47Q35 34 42 46Q50 34 58 46Q65 34 72 47Z}
    - {fill: emblem_light, stroke: line, width: 2.4, rect: [8, 47, 84, 29, 10]}
    - {fill: white, stroke: line, width: 2.4, circle: [23, 60, 7]}
    - {fill: white, stroke: line, width: 2.4, circle: [77, 60, 7]}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [37, 56, 26, 10, 4]}
    - {fill: white, stroke: line, width: 2.4, rect: [7, 72, 86, 8, 4]}

hotdish:
  outline: *sticker
  shapes:
    - {stroke: white, width: 5, outline: {line: 4.8}, path: M30 30Q23 24 30 18Q37 12 31 9M50 27Q43 21 50 16Q57 11 51 7M70 30Q63 24 70 18Q77 12 71 9}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [17, 39, 17, 18, 6]}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [66, 39, 17, 18, 6]}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [33, 35, 17, 20, 6]}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [50, 35, 17, 20, 6]}
    - {fill: emblem_light, stroke: line, width: 2.4, rect: [5, 56, 90, 10, 5]}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M14 54H86L82 82Q81 90 72 90H28Q19 90 18 82Z}
    - {fill: white, stroke: line, width: 2.4, rect: [11, 51, 78, 8, 4]}
    - {fill: emblem_dark, path: M50 64L58 74 50 84 42 74ZM31 68L36 74 31 80 26 74ZM69 68L74 74 69 80 64 74Z}

sousaphone:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M34 42C8 46 4 74 22 86C42 98 72 90 72 68Q72 58 64 52L57 60Q66 74 48 80C24 85 14 60 38 56Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M22 52Q24 34 42 27Q56 21 66 8L86 58Q70 50 56 50Q38 50 34 58Z}
    - {fill: emblem_dark, path: M32 34L39 29 46 50 39 53Z}
    - at: [76, 33]
      turn: -22
      shapes:
        - {fill: white, stroke: line, width: 2.4, path: M-13 0c0-15.5 5.8-28 13-28s13 12.5 13 28-5.8 28-13 28-13-12.5-13-28Z}
        - {fill: emblem_dark, stroke: line, width: 2.4, path: M-6.5 0c0-11.6 3.4-21 7.5-21s7.5 9.4 7.5 21-3.4 21-7.5 21-7.5-9.4-7.5-21Z}
    - {stroke: white, width: 4, path: M36 65V75M44 63V75M52 65V74}

pigeon:
  outline: *sticker
  shapes:
    - {stroke: emblem_light, width: 3.5, outline: {line: 4.8}, path: M44 76V90H54M58 76L62 90H72}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M5 50L30 46Q52 44 52 28Q53 9 69 9Q84 10 84 25Q82 32 84 42Q92 76 56 80Q32 80 22 64L8 62Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M82 19L95 27 82 30Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M52 35Q68 43 83 35L86 47Q68 57 46 43Z}
    - {fill: white, stroke: line, width: 2.4, path: M14 52Q38 42 56 52Q66 62 56 70Q34 76 14 52Z}
    - {stroke: line, width: 4, path: M32 53L36 63M43 53L47 66}
    - {fill: white, stroke: line, width: 2.4, circle: [71, 23, 6.5]}
    - {fill: line, circle: [72.5, 24, 3]}
    - {stroke: line, width: 3.4, path: M62 15L79 20}

mirage:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M10 62Q10 18 50 18Q90 18 90 62Z}
    - {fill: white, path: M12 46H88L89 51H11ZM17 34H83L85 38H15Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M44 64Q50 48 47 30H55Q60 48 57 64Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M51 29Q36 26 24 41Q22 20 42 20Q36 12 24 13Q42 1 52 18Q62 2 79 13Q66 13 61 20Q81 21 78 42Q68 27 51 29Z}
    - {stroke: white, width: 5, outline: {line: 4.8}, path: M10 67Q20 61 30 67Q40 73 50 67Q60 61 70 67Q80 73 90 67}
    - {stroke: emblem_light, width: 5, outline: {line: 4.8}, path: M22 79Q31 84 40 79Q50 74 60 79Q69 84 78 79}
    - {stroke: white, width: 4, outline: {line: 4.8}, path: M40 91H60}

funicular:
  outline: *sticker
  shapes:
    - {fill: line, circle: [33, 77, 7]}
    - {fill: line, circle: [67, 62, 7]}
    - {fill: white, stroke: line, width: 2.4, path: M6 86L92 49 95 57 10 94Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M15 76V37H38V27H61V17H85V45Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [10, 31, 29, 7, 3]}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [34, 21, 28, 7, 3]}
    - {fill: emblem_dark, stroke: line, width: 2.4, rect: [57, 11, 33, 7, 3]}
    - {fill: white, stroke: line, width: 2.4, path: M21 44H33V60H21ZM44 34H56V50H44ZM67 24H79V40H67Z}
    - {fill: emblem_dark, path: M16 68L84 41V45L16 75Z}

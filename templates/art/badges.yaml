# Badges for other teams, laid over each other: a frame, a sign, and in a very large deck some studs.

shield:
  outline: &sticker {halo: 12, line: 4.5}
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M50 7Q68 17 88 15Q94 72 50 94Q6 72 12 15Q32 17 50 7Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M50 15Q66 23 81 22Q84 68 50 86Q16 68 19 22Q34 23 50 15Z}

disc:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, circle: [50, 50, 43]}
    - {fill: emblem_dark, stroke: line, width: 2.4, circle: [50, 50, 35.5]}

hexagon:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M50 6L89 28V72L50 94 11 72V28Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M50 14L82 32V68L50 86 18 68V32Z}

banner:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M14 9H86V93L50 84 14 93Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M21 16H79V84L50 77 21 84Z}

diamond:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M50 5Q76 24 95 50Q76 76 50 95Q24 76 5 50Q24 24 50 5Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M50 13Q71 29 87 50Q71 71 50 87Q29 71 13 50Q29 29 50 13Z}

rosette:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M50 5L60 13 72.5 11 77 23 89 27.5 87 40 95 50 87 60 89 72.5 77 77 72.5 89 60 87 50 95 40 87 27.5 89 23 77 11 72.5 13 60 5 50 13 40 11 27.5 23 23 27.5 11 40 13Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, circle: [50, 50, 33]}

plate:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M10 12H90V62L50 94 10 62Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M17 19H83V59L50 85 17 59Z}

arch:
  outline: *sticker
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M13 90V44C13-5 87-5 87 44V90Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, path: M20 83V44C20 5 80 5 80 44V83Z}

star:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M50 22L58 40 77 42 63 55 67 74 50 64 33 74 37 55 23 42 42 40Z}
    - {fill: emblem_light, path: M50 50V25L57 41ZM50 50L74 43 62 54ZM50 50L65 71 50 62ZM50 50L35 71 38 55ZM50 50L26 43 43 41Z}

bolt:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M46 22H66L56 42H71L39 80 46 54H31Z}

crown:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M29 62L24 33 39 45 50 25 61 45 76 33 71 62Z}
    - {fill: emblem_light, stroke: line, width: 2.4, rect: [29, 61, 42, 9, 2]}

flame:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M50 76C26 76 26 52 36 38Q38 46 43 46Q41 30 55 21Q54 36 66 45C76 58 70 76 50 76Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M50 74Q36 68 46 58L52 52Q66 68 50 74Z}

anchor:
  shapes:
    - {stroke: white, width: 5.5, outline: {line: 4.8}, path: M50 36V73M39 43H61M29 56Q32 72 50 73Q68 72 71 56}
    - {fill: white, stroke: line, width: 2.4, circle: [50, 29, 7]}
    - {fill: line, circle: [50, 29, 2.5]}

paw:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M50 49Q58 49 62 57Q73 66 65 73Q58 74 50 71Q42 74 35 73Q27 66 38 57Q42 49 50 49Z}
    - {fill: white, stroke: line, width: 2.4, path: M23 47c0-4.4 2.7-8 6-8s6 3.6 6 8-2.7 8-6 8-6-3.6-6-8ZM35.5 34c0-5 2.9-9 6.5-9s6.5 4 6.5 9-2.9 9-6.5 9-6.5-4-6.5-9ZM51.5 34c0-5 2.9-9 6.5-9s6.5 4 6.5 9-2.9 9-6.5 9-6.5-4-6.5-9ZM65 47c0-4.4 2.7-8 6-8s6 3.6 6 8-2.7 8-6 8-6-3.6-6-8Z}

moon:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M53 23C16 24 16 76 52 76Q68 75 75 60C48 70 34 40 53 23Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M63 32L66 40 74 43 66 46 63 54 60 46 52 43 60 40Z}

mountain:
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M22 68L43 27 55 48 62 39 78 68Z}
    - {fill: white, stroke: line, width: 2.4, path: M43 27L54 47 48 44 43 51 39 44 33 47Z}

pine:
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, rect: [45, 64, 10, 12, 1]}
    - {fill: white, stroke: line, width: 2.4, path: M50 20L65 41H59L70 54H63L73 67H27L37 54H30L41 41H35Z}

wave:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M24 66Q28 28 56 27Q72 28 75 43Q62 36 57 46Q54 60 76 62Q68 75 50 75Q32 75 24 66Z}
    - {stroke: emblem_light, width: 4, path: M36 64Q38 44 50 37}

sun:
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M50 21L56 35 71 29 65 44 79 50 65 56 71 71 56 65 50 79 44 65 29 71 35 56 21 50 35 44 29 29 44 35Z}
    - {fill: white, stroke: line, width: 2.4, circle: [50, 50, 14]}

heart:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M50 75C4 44 34 14 50 38C66 14 96 44 50 75Z}
    - {stroke: emblem_light, width: 4, path: M33 44Q34 37 40 38}

tower:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M31 27H40V34H45V27H55V34H60V27H69V43L64 47 67 72H33L36 47 31 43Z}
    - {fill: line, path: M44 72V59Q50 50 56 59V72Z}

rocket:
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M40 50L28 64V72L42 65ZM60 50L72 64V72L58 65ZM44 66L50 80 56 66Z}
    - {fill: white, stroke: line, width: 2.4, path: M50 20Q68 38 59 66H41Q32 38 50 20Z}
    - {fill: emblem_dark, stroke: line, width: 2.4, circle: [50, 43, 5]}

fish:
  shapes:
    - {fill: emblem_light, stroke: line, width: 2.4, path: M36 50L23 36V64ZM44 38L52 26 62 38Z}
    - {fill: white, stroke: line, width: 2.4, path: M32 50Q54 20 78 50Q54 80 32 50Z}
    - {fill: line, circle: [65, 47, 3]}
    - {stroke: line, width: 2.4, path: M57 41Q52 50 57 59}

wing:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M28 68Q22 42 44 35L76 26Q76 38 62 43L72 43Q69 53 56 54L64 56Q58 66 44 64Q38 74 28 68Z}
    - {fill: emblem_light, stroke: line, width: 2.4, circle: [37, 57, 6]}

key:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M44 48H56V60H66V67H56V70H64V77H44Z}
    - {fill: white, stroke: line, width: 2.4, circle: [50, 37, 15]}
    - {fill: emblem_dark, stroke: line, width: 2.4, circle: [50, 36, 5.5]}

gem:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M35 30H65L77 45 50 76 23 45Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M38 45H62L50 76Z}
    - {stroke: line, width: 2.4, path: M23 45H77M35 30L38 45 50 30 62 45 65 30}

arrow:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M50 23L73 43V56L50 37 27 56V43Z}
    - {fill: emblem_light, stroke: line, width: 2.4, path: M50 44L70 61V73L50 57 30 73V61Z}

ghost:
  shapes:
    - {fill: white, stroke: line, width: 2.4, path: M29 73V46C29 16 71 16 71 46V73L61 66 50 75 39 66Z}
    - {fill: line, path: M38 45c0-3.3 1.8-6 4-6s4 2.7 4 6-1.8 6-4 6-4-2.7-4-6ZM54 45c0-3.3 1.8-6 4-6s4 2.7 4 6-1.8 6-4 6-4-2.7-4-6Z}

stud_1:
  shapes:
    - {fill: white, stroke: line, width: 2.4, circle: [17, 17, 9]}

stud_2:
  shapes:
    - {fill: white, stroke: line, width: 2.4, circle: [83, 17, 9]}

stud_3:
  shapes:
    - {fill: white, stroke: line, width: 2.4, circle: [17, 83, 9]}

stud_4:
  shapes:
    - {fill: white, stroke: line, width: 2.4, circle: [83, 83, 9]}

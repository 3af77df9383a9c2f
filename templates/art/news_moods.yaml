# Whether News is good for its holder, said without colour: a sign, and a pattern behind the picture.

good:
  size: &size [24, 24]
  shapes:
    - {fill: white, stroke: line, width: 1, circle: [12, 12, 11.3]}
    - {use: thumb, at: [12, 11.4]}

bad:
  size: *size
  shapes:
    - {fill: line, stroke: white, width: 1, circle: [12, 12, 11.3]}
    - {use: thumb, at: [12, 12.8], turn: 180, colors: {line: white}}

mixed:  # a pair of scales
  size: *size
  shapes:
    - {fill: paint_silver, stroke: line, width: 1, circle: [12, 12, 11.3]}
    - {stroke: line, width: 1.4, path: M12 5V18M8.5 18.4h7M6.5 7.5h11}
    - {stroke: line, width: 0.7, path: M4 13L6.5 7.5 9 13M15 13L17.5 7.5 20 13}
    - {fill: line, path: M3.4 13h6.2q-.6 2.6-3.1 2.6q-2.5 0-3.1-2.6ZM14.4 13h6.2q-.6 2.6-3.1 2.6q-2.5 0-3.1-2.6Z}

thumb:
  shapes:
    - {fill: line, rect: [-7.4, -1.2, 3.2, 7.8, 0.6]}
    - {fill: line, path: M-3.2-.8Q-.2-3.4 0-7.6Q3.8-7.8 2.6-2H6.2Q8-1.6 7.6.4L6.4 5.2Q6 6.6 4.4 6.6H-1L-3.2 5.8Z}

good_sky: {size: &sky [170, 80], use: scenery/burst}

bad_sky:
  size: *sky
  shapes:
    - {fill: sky, rect: [0, 0, 170, 80, 0]}
    - {fill: gloom, path: M10 0h11L-59 80h-11ZM32 0h11L-37 80h-11ZM54 0h11L-15 80h-11ZM76 0h11L7 80h-11ZM98 0h11L29 80h-11Z}
    - {fill: gloom, path: M120 0h11L51 80h-11ZM142 0h11L73 80h-11ZM164 0h11L95 80h-11Z}

mixed_sky:
  size: *sky
  shapes:
    - {fill: sky, rect: [0, 0, 170, 80, 0]}
    - {fill: glow, circle: [52, 40, 50]}
    - {fill: glare, circle: [52, 40, 35]}

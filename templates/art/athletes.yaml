# The athlete on each position's card, facing right. docs/layouts.md explains the format.
# A figure is posed from the parts at the end. A limb hangs down from its joint at (0, 0):
# a thigh is 33 long, a shin 32, an upper arm 22 and a forearm 19.5.

QB:  # sets his feet to throw
  size: [170, 160]
  at: [6, 2]
  scale: 0.95
  outline: {halo: 6.5, line: 3.4}
  shapes:
    - outline: {line: 2}  # far leg
      colors: {pants: pants_shade}
      shapes:
        - {use: shin, at: [113.4, 119.9], turn: -16}
        - {use: boot, at: [122.2, 150.6], turn: -4}
        - {use: thigh, at: [88.1, 98.6], turn: -50}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [66.7, 129.5], turn: 56}
        - {use: boot, at: [40.2, 147.4], turn: 30}
        - {use: thigh, at: [80.1, 99.3], turn: 24}
    - {use: hips, at: [84, 98], turn: -5}
    - outline: {line: 2}
      shapes:
        - {use: torso, at: [84, 98], turn: -5}
        - {use: seven, at: [84.4, 73.4], turn: -5}
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [96.6, 58.8], turn: -62}
        - {use: forearm, at: [116.1, 69.1], turn: -100}
        - {use: hand, at: [135.3, 65.7], turn: -108}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [96.6, 58.8], turn: -62}
    - outline: {line: 2}
      shapes:
        - {use: helmet, at: [82.2, 42.9], turn: -3}
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [64.7, 61.5], turn: 48}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [64.7, 61.5], turn: 48}
    - {use: ball, at: [31, 54], turn: -24, scale: 1.12}
    - outline: {line: 2}
      shapes:
        - {use: forearm, at: [48.4, 76.3], turn: 132}
        - {use: hand, at: [33.9, 63.2], turn: 150}

RB:  # tucks the ball and fends off a tackler
  size: [170, 160]
  at: [0, -2]
  scale: 1.03
  outline: {halo: 6.5, line: 3.4}
  shapes:
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [101.2, 63.4], turn: -84}
        - {use: forearm, at: [123, 65.7], turn: -96}
        - {use: hand, at: [142.4, 63.6], turn: -160}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [101.2, 63.4], turn: -84}
    - outline: {line: 2}  # far leg
      colors: {pants: pants_shade}
      shapes:
        - {use: shin, at: [51.4, 119.7], turn: 62}
        - {use: boot, at: [23.1, 134.7], turn: 58}
        - {use: thigh, at: [68.9, 91.7], turn: 32}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [106.8, 99.9], turn: 8}
        - {use: boot, at: [102.4, 131.6], turn: 24}
        - {use: thigh, at: [74.3, 94.1], turn: -80}
    - {use: hips, at: [72, 92], turn: 24}
    - outline: {line: 2}
      shapes:
        - {use: torso, at: [72, 92], turn: 24}
        - {use: two, at: [85.6, 71.2], turn: 24}
    - outline: {line: 2}
      shapes:
        - {use: helmet, at: [98, 43.4], turn: 6}
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [73.8, 51.2], turn: 28}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [73.8, 51.2], turn: 28}
    - {use: ball, at: [76, 62], turn: -28, scale: 1.12}
    - outline: {line: 2}
      shapes:
        - {use: forearm, at: [63.4, 70.6], turn: -72}
        - {use: hand, at: [82, 76.6], turn: -110}

WR:  # leaps for a catch with one hand
  size: [170, 160]
  at: [9, 5]
  scale: 0.92
  outline: {halo: 6.5, line: 3.4}
  shapes:
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [101.4, 77.5], turn: -120}
        - {use: forearm, at: [120.5, 66.5], turn: -124}
        - {use: hand, at: [136.6, 55.6], turn: -122}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [101.4, 77.5], turn: -120}
    - outline: {line: 2}  # far leg
      colors: {pants: pants_shade}
      shapes:
        - {use: shin, at: [43.7, 126.4], turn: 72}
        - {use: boot, at: [13.3, 136.3], turn: 112}
        - {use: thigh, at: [65, 101.2], turn: 40}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [92.9, 128.2], turn: 66}
        - {use: boot, at: [63.6, 141.3], turn: 92}
        - {use: thigh, at: [69.9, 104.5], turn: -44}
    - {use: hips, at: [68, 102], turn: 34}
    - outline: {line: 2}
      shapes:
        - {use: torso, at: [68, 102], turn: 34}
        - {use: eight, at: [83.8, 83.1], turn: 34}
    - outline: {line: 2}
      shapes:
        - {use: helmet, at: [99.6, 57], turn: -22}
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [76.8, 62.1], turn: 76, flip: true}
        - {use: forearm, at: [55.5, 67.4], turn: 44, flip: true}
        - {use: hand, at: [41.9, 81.5], turn: 54, flip: true}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [76.8, 62.1], turn: 76}
    - {use: ball, at: [153, 40], turn: 48, scale: 1.05}

TE:  # drives into a block
  size: [170, 160]
  at: [9, -1]
  scale: 0.945
  outline: {halo: 6.5, line: 3.4}
  shapes:
    - outline: {line: 2}  # the sled
      shapes:
        - {stroke: steel, width: 4, path: M148 100L160 146H126}
        - {fill: helmet, rect: [-10, -36, 22, 72, 8], at: [146, 82], turn: 10}
        - {fill: helmet_shade, rect: [4, -34, 8, 68, 4], at: [146, 82], turn: 10}
        - {stroke: white, width: 2.4, path: M-8.5-22H10.5M-8.5 22H10.5, at: [146, 82], turn: 10}
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [94.9, 79.4], turn: -70}
        - {use: forearm, at: [115.5, 87], turn: -108}
        - {use: hand, at: [134.1, 80.9], turn: -160}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [94.9, 79.4], turn: -70}
    - outline: {line: 2}  # far leg
      colors: {pants: pants_shade}
      shapes:
        - {use: shin, at: [39.6, 127.6], turn: 54}
        - {use: boot, at: [13.7, 146.4], turn: 42}
        - {use: thigh, at: [59, 100.9], turn: 36}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [94.3, 117], turn: 20}
        - {use: boot, at: [83.4, 147.1], turn: 4}
        - {use: thigh, at: [63.7, 104.6], turn: -68}
    - {use: hips, at: [62, 102], turn: 38}
    - outline: {line: 2}
      shapes:
        - {use: torso, at: [62, 102], turn: 38}
        - {use: four, at: [73.4, 87.4], turn: 38}
    - outline: {line: 2}
      shapes:
        - {use: helmet, at: [99, 61.1], turn: 4}
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [82.6, 72.4], turn: -62}
        - {use: forearm, at: [102, 82.7], turn: -88}
        - {use: hand, at: [121.5, 83.4], turn: -140}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [82.6, 72.4], turn: -62}

K:  # follows through
  size: [170, 160]
  at: [12, 10]
  scale: 0.86
  outline: {halo: 6.5, line: 3.4}
  shapes:
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [79.4, 47.5], turn: -84}
        - {use: forearm, at: [101.2, 49.8], turn: -112}
        - {use: hand, at: [119.3, 42.5], turn: -120}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [79.4, 47.5], turn: -84}
    - outline: {line: 2}  # far leg
      colors: {pants: pants_shade}
      shapes:
        - {use: shin, at: [74.8, 122.5], turn: 8}
        - {use: boot, at: [70.3, 154.2], turn: 8}
        - {use: thigh, at: [71.3, 89.7], turn: -6}
    - outline: {line: 2}  # near leg
      shapes:
        - {use: shin, at: [110, 91.7], turn: -92}
        - {use: boot, at: [142, 90.6], turn: -50}
        - {use: thigh, at: [77.2, 88.2], turn: -84}
    - {use: hips, at: [74, 88], turn: -14}
    - outline: {line: 2}
      shapes:
        - {use: torso, at: [74, 88], turn: -14}
        - {use: three, at: [70.5, 63.6], turn: -14}
    - outline: {line: 2}
      shapes:
        - {use: helmet, at: [65.5, 33.4], turn: 10}
    - outline: {line: 2}  # arm
      shapes:
        - {use: upper_arm, at: [49.3, 55], turn: 62, flip: true}
        - {use: forearm, at: [29.9, 65.3], turn: 36, flip: true}
        - {use: hand, at: [18.4, 81.1], turn: 44, flip: true}
    - outline: {line: 2}
      shapes:
        - {use: sleeve, at: [49.3, 55], turn: 62}
    - {use: ball, at: [158, 54], turn: -55, scale: 1.05}

DST:  # three abreast
  size: [170, 160]
  outline: {halo: 6.5, line: 3.4}
  shapes:
    - {use: lineman, at: [33, 80], turn: -6, scale: 0.86, colors: {jersey: jersey_shade}}
    - {use: lineman, at: [137, 80], turn: 6, scale: 0.86, colors: {jersey: jersey_shade}}
    - {use: lineman, at: [85, 58], scale: 1.22}

emblem: {size: [30, 20], use: ball, at: [15, 10]}

lineman:
  shapes:
    - {fill: pants, stroke: line, width: 1.5, path: M-19 66H19Q24 80 25 98H4L0 82-4 98H-25Q-24 80-19 66Z}
    - outline: {line: 2}
      shapes:
        - {fill: jersey, path: M-12 10C-22 11-30 16-29 30L-23 52-19 68H19L23 52 29 30C30 16 22 11 12 10Z}
        - {fill: jersey_shade, path: M-23 50H23L21.5 58Q0 64-21.5 58Z}
        - {fill: line, path: M-13 10H13L11 20 0 28-11 20Z}
    - {use: folded_arm, at: [0, 0], flip: true}
    - {use: folded_arm, at: [0, -1.5]}
    - outline: {line: 2}
      shapes:
        - {fill: helmet, path: M0-21C11-21 17.5-13 17.5-3C17.5 4 16.5 11 13 16H-13C-16.5 11-17.5 4-17.5-3C-17.5-13-11-21 0-21Z}
        - {fill: helmet_shade, path: M9-19C14.5-16 17.5-10 17.5-3C17.5 4 16.5 11 13 16H8L13-4C13.5-10 12-15 9-19Z}
        - {fill: white, path: M-2.8-20.8H2.8L2.4-6H-2.4Z}
        - {fill: line, path: M-12.5-6.5Q0-4 12.5-6.5L13 4 9 19Q0 23-9 19L-13 4Z}
        - {fill: white, path: M-9.5-2.4L-2.4.2Q-7 2.4-9.5-2.4ZM9.5-2.4L2.4.2Q7 2.4 9.5-2.4Z}
        - {stroke: line, width: 3.4, path: &cage M-15 3Q0 8.5 15 3L12 15Q0 26-12 15ZM-13.5 9Q0 15.5 13.5 9M-5 6V19.5M5 6V19.5}
        - {stroke: white, width: 1.4, path: *cage}

folded_arm:
  shapes:
    - outline: {line: 2}
      shapes:
        - {fill: arm, path: M-36 28C-39 36-38 46-34 52C-30 57-22 56-14 54L14 48C19 46 19 39 13 39L-10 41-22 42-21 28Z}
        - {fill: arm_shade, path: M-37.5 42C-37 46-36 49-34 52C-30 57-22 56-14 54L14 48 16.5 45.5C0 48-16 52-26 52C-32 52-35 48-37.5 42Z}
        - {fill: white, path: M4 39.8L9 39.3 10 48.8 5 49.9Z}
    - outline: {line: 2}
      shapes:
        - {fill: jersey, path: M-38 33C-41 22-37 13-27 13C-19 13-17 22-20 35Z}
        - {fill: number, path: M-39 26L-19 28-19.4 32-38.5 30Z}

thigh:
  shapes:
    - {fill: pants, path: M-9-3C-11.5 8-9 20-5.8 32C-5 38.5 5 39.5 6.6 33C11 22 12.4 8 9-3C7-11-7-11-9-3Z}
    - {fill: pants_shade, path: M-9-3C-11.5 8-9 20-5.8 32C-5.3 35.5-2.5 37.3 0 37.5C-3.5 26-6.5 12-4.5-4Z}
    - {fill: stripe, path: M.2-2C2.2 9 2.2 22 1 33L3 33C5 22 5.8 9 3.8-2Z}

shin:
  shapes:
    - {fill: sock, path: M-5.5 0C-9.2 6-8.4 14-4.9 22L3.9 22C4.8 14 5.6 8 5.6 0C5-6-5-6-5.5 0Z}
    - {fill: white, path: M-5.7 20C-3.9 25-3.5 29-3.5 33L3.3 33C3.3 28 3.7 24 4.2 20Z}

boot:
  shapes:
    - {fill: line, path: M-4-2L3.6-2C5 1 9 2.5 13.5 4C16 5 16.3 8 14 8.3L13 8.3 12.5 10 11 10 10.5 8.3 8 8.3 7.5 10 6 10 5.5 8.3-1 8.3-1.5 10-3 10-3.5 8.3-4.7 8.3C-6 6-5 2-4-2Z}
    - {stroke: white, width: 1.1, path: M-3.5 6.5H13.5M3.5 1.2L2 3.4M6.5 2.6L5.3 4.2}

upper_arm:
  shapes:
    - {fill: arm, path: M-6 0C-8 8-6.5 16-4.4 22C-3.5 27 3.5 27 4.4 22C7.6 16 8 8 6 0Z}
    - {fill: arm_shade, path: M-6 0C-8 8-6.5 16-4.4 22C-4 24-2.8 25.2-1.4 25.6C-3.5 19-3.6 15-2 12L7.2 12 6 0Z}

sleeve:
  shapes:
    - {fill: jersey, path: M-8.2 9.5C-10.5 2-10.5-8.5 0-8.5C10.5-8.5 10.5 2 8.2 9.5Q0 11.5-8.2 9.5Z}
    - {fill: number, path: M-9.4 3.5Q0 5.5 9.4 3.5L8.8 7Q0 9-8.8 7Z}

forearm:
  shapes:
    - {fill: arm, path: M-4.4 0C-6.2 5-4.2 13-2.9 20L2.9 20C4 13 6.4 5 4.4 0C3.5-4.5-3.5-4.5-4.4 0Z}
    - {fill: arm_shade, path: M-4.4 0C-6.2 5-4.2 13-2.9 20L-1 20C-1.6 13-3.4 6-2.4 0Z}
    - {fill: white, path: M-4 15H4L3.5 19.5H-3.5Z}

hand:
  scale: 0.86
  shapes:
    - {fill: glove, path: M-3 0L-4.4 6C-3 8.5 3 8.5 4.2 6L3 0Z}
    - {stroke: glove, width: 2.4, path: M-3.2 5L-4.6 11M-1.1 6L-1.5 13M1 6L1.4 13.4M3 5.5L4.2 12M2.4 2.4L6.8 6.4}

hips:
  shapes:
    - {fill: pants, path: M-10.3-7H10.3C11.5-2 11.5 3 9 6C4 8.5-4 8.5-9 6C-11.5 3-11.5-2-10.3-7Z}

torso:
  shapes:
    - {fill: jersey, path: M-10.5-6C-11-14-16-22-18-31C-20.5-42-14-47-6-48H7C15-47 20.5-42 18.5-31C17-22 11.5-14 10.5-6Q0-3.5-10.5-6Z}
    - {fill: jersey_shade, path: M-10.5-6C-11-14-16-22-18-31L-13-36C-12.5-27-9-20-5-15L-7.5-14.5C-3-10.5 4-9.5 11.2-10L10.5-6Q0-3.5-10.5-6Z}
    - {fill: line, path: M-7-48H8.5L7-43 1.5-39-5-43Z}
    - {stroke: line, width: 2, path: M-10-5.4Q0-3 10-5.4}

helmet:
  shapes:
    - {fill: line, path: M2-5H13L13.5 4 12 11.5 4 13Z}
    - {fill: helmet, path: M-11.8 6C-15.5-3-11-13 0-13.5C7-13.8 12.3-9.5 13.3-3.4L5.6-2.6C3.8 0 4 3 5.6 5.6L7 10.5C5 13.5 0 13-2.5 10.5C-5 8.5-8 8.3-11 8.5Z}
    - {fill: helmet_shade, path: M-11.8 6C-13.4 2-13.5-2-12-5.5C-10.5 2-4 6 6 7L7 10.5C5 13.5 0 13-2.5 10.5C-5 8.5-8 8.3-11 8.5Z}
    - {stroke: white, width: 1.7, path: M-9-6.5C-5-12.5 5-13 10.3-6.8}
    - {fill: jersey, path: M-10-3H-6L-3 0-6 3H-10L-7 0ZM-4.5-3H-.5L2.5 0-.5 3H-4.5L-1.5 0Z, at: [0, -2.5], scale: 0.9}
    - {fill: line, circle: [0.5, 5.5, 1.3]}
    - {stroke: steel, width: 1.2, path: M8-.4L12-.8}
    - {stroke: line, width: 3, path: &mask M5.5 4.2L16.5 3.6C17.2 8 16.2 11.8 13.6 14.2L6.4 10.2M6.4 7.2L16.2 8.8M11.6 4V12.8}
    - {stroke: white, width: 1.2, path: *mask}

ball:
  outline: {line: 2}
  shapes:
    - {fill: "#A8552A", path: M-12.5 0C-7.5-9.6 7.5-9.6 12.5 0C7.5 9.6-7.5 9.6-12.5 0Z}
    - {fill: "#7A3A1B", path: M-12.5 0C-6 5 6 5 12.5 0C7.5 9.6-7.5 9.6-12.5 0Z}
    - {stroke: white, width: 1, path: M-4-2.6H4M-3-4V-1.2M-1-4.2V-1M1-4.2V-1M3-4V-1.2M-7-4.4Q-8.2 0-7 4.4M7-4.4Q8.2 0 7 4.4}

two:
  shapes: [{stroke: number, width: 3.2, path: M-4-4.5V-7H4V-2L-4 3V7H4}]

three:
  shapes: [{stroke: number, width: 3.2, path: M-4-7H4V7H-4M-1.5 0H4}]

four:
  shapes: [{stroke: number, width: 3.2, path: M-3-7L-4.5 2.5H5M3-7V7}]

seven:
  shapes: [{stroke: number, width: 3.2, path: M-4-7H4.5L-.5 7}]

eight:
  shapes: [{stroke: number, width: 3.2, path: M-4-7H4V7H-4ZM-4 0H4}]

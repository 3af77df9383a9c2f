# The parts that huddle/poses.yaml puts together as players, all facing right. docs/layouts.md explains the format.
# A limb hangs down from its joint at (0, 0), with its front to the right, and its line is open where it meets
# the limb before it. The halo round a player follows the first shape of each part.

# Legs: a thigh is 36 long and a shin 34

hips:
  shapes:
    - {fill: pants, stroke: line, width: 1.4, path: M-11.5-9H12C14.5-3 15 4 11.5 8C7 12.5-7 12.5-11.5 8C-15.5 4-14.5-3-11.5-9Z}

thigh:
  shapes:
    - {fill: pants, path: M-9-1C-12.5 9-10.5 22-6.5 33C-8 45 6.8 46 7.2 36C7.3 34 7.6 33 8 31.5C12.8 22 13 9 9-1C6-10-6-10-9-1Z}
    - {fill: pants_shade, path: M-9.6 1C-12.3 10-10.3 22.5-6.5 33C-7.3 40-3 43 1.5 42.4C-2 40-2.5 36-1 32.5L2.5 30-3 29.5C-6.5 21-7.5 12-9.6 1Z}
    - {fill: stripe, path: M-2.6-3C-2 9-1.2 19-.6 27.5L2.2 27.8C3 19 3 9 2.2-3Z}
    - {stroke: line, width: 1.4, path: M-9.7 1C-12.2 10-10.4 22.5-6.5 33C-8 45 6.8 46 7.2 36C7.3 34 7.6 33 8 31.5C12.5 22.5 12.8 11 9.8 1.8}
    - {stroke: line, width: 0.7, path: M7.8 31.8Q5 30.5 2.5 31.5M-6.5 33L-3.5 34M8.3 13Q8.8 19 6.8 24}

shin:
  shapes:
    - {fill: sock, path: &shin M-5.5 0C-11 7-9.5 16-5.3 23C-4.2 27-3.9 31-3.9 35H3.7C3.7 25 6.4 12 5.8 0C5-6-5-6-5.5 0Z}
    - {fill: sock_shade, path: M-5.5 0C-11 7-9.5 16-5.3 23L-1.8 24C-4.5 18-4.5 13-2 11L5.7 9V0Z}
    - {fill: white, path: M-5.3 23C-4.2 27-3.9 31-3.9 35H3.7C3.7 31 4 27.5 4.4 24Q0 25.3-5.3 23Z}
    - {stroke: line, width: 1.4, path: *shin}
shin_hoops:
  shapes:
    - {fill: white, path: *shin}
    - {fill: sock, path: M-8.5 6.5Q-1 10 5.8 8L5.6 12.5Q-1 14.5-8.8 11.5ZM-8.4 14.5Q-1 17.5 5.4 15.5L4.9 19.7Q-1 21.3-7.2 18.8Z}
    - {stroke: line, width: 1.4, path: *shin}
shin_low:
  shapes:
    - {fill: skin, path: *shin}
    - {fill: skin_shade, path: M-5.5 0C-11 7-9.5 16-5.3 23L-1.8 24C-4.5 18-4.5 13-2 11L5.7 9V0Z}
    - {fill: white, path: M-5.8 22C-5 27-4.5 31-3.9 35H3.7L4.8 23Q0 24.3-5.8 22Z}
    - {fill: sock, path: M-5.4 24.5Q0 26.5 4.5 25.3L4.3 27.8Q0 29-5 27Z}
    - {stroke: line, width: 1.4, path: *shin}

boot:
  shapes:
    - {fill: boot, stroke: line, width: 1.4, path: M-4.6-3Q0-1 4.3-3.5C6 1 10 3 15.5 4.5C19 5.5 19.5 9 16.5 9.3H-5C-7.3 6-5.8 1.5-4.6-3Z}
    - {fill: boot_mark, path: M-5.5 5.6C0 6.8 9 7.4 18 6.7L17 8.7H-4.7ZM3.4-.6L4.8 1.2 10.4 4 9.4 5.2 3 2.4 1.8 .2Z}
    - {fill: line, path: M-4.5 9h3l-.7 3h-1.6ZM0 9h3l-.7 3h-1.6ZM8 9h3l-.7 3h-1.6ZM13 9h3l-.7 2.7h-1.6Z}

# Arms: an upper arm is 25 long and a forearm 22

upper_arm:
  shapes:
    - {fill: skin, path: &upper M-6.5 0C-9.8 7-9 15-5.2 23C-6.3 33 6.3 33 5 23.5C10 19 10 10 6.5 2Z}
    - {fill: skin_shade, path: M-6.5 0C-9.8 7-9 15-5.2 23Q-5.5 28-2 29.5C-1.5 24-4.5 20-3 15Q3 16 8.6 12.5L6.5 2Z}
    - {stroke: line, width: 1.4, path: *upper}
    - {stroke: line, width: 0.7, path: M5 23.3Q1.5 22 .6 18}

forearm:
  shapes:
    - {fill: skin, path: M-5.2 1.8L-3-1.5Q0-4.5 3-1.5L5.3 1.8C7.6 6 5.3 13.5 3.5 22H-3.5C-4.7 14-7 6.5-5.2 1.8Z}
    - {fill: skin_shade, path: M-5.2 1.8C-7 6.5-4.7 14-3.5 22H-.8C-1 15-3.3 9-2.8 0Z}
    - {stroke: line, width: 1.4, path: M5.1 1C7.6 6 5.3 13.5 3.5 22H-3.5C-4.7 14-7 6.5-4.9 .2}
covered_upper_arm: {use: upper_arm, colors: &covered {skin: arm, skin_shade: arm_shade}}
covered_forearm: {use: forearm, colors: *covered}
wristband:
  shapes:
    - {fill: white, stroke: line, width: 1, path: M-5.3 13.5H5.7L4.5 21H-4.4Z}
    - {fill: sock, path: M-4.5 16H4.8L4.4 18.4H-4.2Z}

pad:  # behind the body, it closes the line round the top of a sleeve
  shapes: [{fill: jersey, stroke: line, width: 1.4, circle: [0, 0, 9]}]
sleeve:
  shapes:
    - {fill: jersey, path: M-9.3 11.5C-10.5 6-10 2-8.3-2C-5-9.5 5-9.5 8.3-2C10 2 10.5 6 9.3 11.5Q0 14.5-9.3 11.5Z}
    - {fill: cuff, path: M-9.8 5.5Q0 8.3 9.8 5.5L9.7 9Q0 11.8-9.7 9Z}
    - {stroke: line, width: 1.4, path: M-9-.5C-10.2 3-10.4 6.5-9.3 11.5Q0 14.5 9.3 11.5C10.4 6.5 10.2 3 9-.5}

open:
  scale: 0.88
  outline: {line: 2.3}
  shapes:
    - {fill: hand, path: M-3.2-.5C-3.8 2.5-5 4.5-5.4 6.5L-8.2 11C-9 12.7-7 13.8-6.1 12.4L-4 9.4-5 14.8C-5.2 16.7-2.7 17-2.4 15.2L-1.3 10-.7 16C-.5 17.8 2 17.6 2 15.8L1.7 9.9 3.6 14.5C4.3 16.2 6.6 15.3 6 13.5L4.3 7 7.4 8.7C9.2 9.5 10.2 7.4 8.7 6.4C6.5 5 5.3 2.5 3.2-.5Z}
fist:
  scale: 0.92
  shapes:
    - {fill: hand, stroke: line, width: 1.3, path: M-3.6-.5C-5 2-6 5-5.7 9C-5.5 12-3 12.8 0 12.7C3 12.8 5 12 5.2 9.5C8 8 7 3.5 3.6-.5Z}
    - {stroke: line, width: 0.7, path: M-2.9 12V8.5M-.2 12.4V8.6M2.5 12.2V9M5.2 9.5Q2 8 1.7 5}
point:
  scale: 0.92
  shapes:
    - {fill: hand, stroke: line, width: 1.3, path: M-3.6-.5C-5 2-6 5-5.7 8.5C-5.5 11.5-2 12.3 1.5 11.5L1.8 18C2 20.5 5.3 20.5 5.3 18V9C8 7.5 7 3.5 3.6-.5Z}
    - {stroke: line, width: 0.7, path: M-3.2 11V8M-.8 11.6V8.3M1.5 11.5V8.5M5.3 9Q2.5 7.5 2 5}
grip:  # spread over a ball that lies across the palm, with the fingers curling round it
  scale: 0.86
  outline: {line: 1.9}
  shapes:
    - {fill: hand, path: M-3-.5C-4.5 2-5.6 4-5.4 7L-2 8.6 2.4 8.6 5.2 6.4C5.4 3.6 4.4 2 3-.5Z}
    - {stroke: hand, width: 2.5, path: M-4.2 5.5Q-8 8.5-8 13M-1.8 7Q-4.2 11.5-3.8 16M1.2 7Q.4 12 1 16.8M3.8 6Q5.4 10.5 5.8 14.8M3.6 2.6Q8 3.2 10.4 7.4}
tuck:  # over the point of a ball that is carried in the arm
  scale: 0.88
  outline: {line: 2.1}
  shapes:
    - {fill: hand, path: M-3.2-.5C-4.5 2-6.3 4-6.6 6.5L-7 11C-7 12.7-4.9 12.8-4.7 11.2L-4.1 8.3-3.9 13C-3.8 14.8-1.5 14.7-1.4 13L-1.1 8.8-.4 13.6C-.1 15.3 2.1 15 2 13.2L1.9 8.5 3.2 12.4C3.8 14 5.9 13.3 5.5 11.6L4.4 6 7.4 7.2C9.2 7.8 9.9 5.7 8.4 4.9C6.5 3.8 5 2 3.2-.5Z}

# Bodies: the hips are at (0, 0), and the shoulders 42 above

torso:
  shapes:
    - {fill: jersey, path: &torso M-12.3-7C-12.5-15-17-22-18.5-31C-25-33-27.5-40-25.3-46C-22.5-52-14-53-7-54.5H10C16-53 22.5-52 25-46.5C27-41 25.5-35 20.5-32C20-22 14.5-15 12.8-7Q1-3-12.3-7Z}
    - {fill: jersey_shade, path: M-12.3-7C-12.5-15-17-22-18.5-31Q-24-33-25.6-37Q-18-33.5-11-36C-12.5-28-10-22-6.5-17.5L-8.5-16.5Q-3-12 7-12.5L2-10.3 13.7-10.5 12.8-7Q1-3-12.3-7Z}
    - &shine {fill: jersey_light, path: M-23.5-44C-21-50-14-50.7-8-52L-7-49C-13-48.5-19-47.5-23.5-44ZM13-51.7Q21-50.5 23.3-45.5Q19-48.5 12.5-49Z}
    - &collar {fill: cuff, stroke: line, width: 0.8, path: M-8-54.3H12C12-48 9-43.5 4-40.5C-3-43-7-48-8-54.3Z}
    - &neck {fill: skin_shade, stroke: line, width: 0.8, path: M-5-59H9.5V-54C9.3-50 7.5-46.5 3.8-44C-1.5-46-4.5-50-5-54Z}
    - {stroke: line, width: 1.4, path: *torso}
    - &seams {stroke: line, width: 0.7, path: M-18.5-31Q-14-32.5-12.5-37M20.5-32Q18-34 17.5-37M-11.5-11Q-7-9-3-9.5}
    - {fill: line, path: M-12.8-7.5Q1-3.5 13.3-7.5L13.8-4Q1 0-13.4-4Z}
    - {fill: steel, path: M2.5-5.2H6.5V-2.6H2.5Z}
torso_round:
  shapes:
    - {fill: jersey, path: &round M-13.5-6C-17.5-13-18-22-18.5-31C-25-33-27.5-40-25.3-46C-22.5-52-14-53-7-54.5H10C16-53 22.5-52 25-46.5C27-41 25.5-35 20.5-32C23-22 22-11 15-5Q2 1.5-13.5-6Z}
    - {fill: jersey_shade, path: M-13.5-6C-17.5-13-18-22-18.5-31Q-24-33-25.6-37Q-18-33.5-11-36C-12.5-28-12-20-8.5-14Q3-4.5 18.7-9.5L15-5Q2 1.5-13.5-6Z}
    - *shine
    - *collar
    - *neck
    - {stroke: line, width: 1.4, path: *round}
    - *seams
towel:
  shapes:
    - {fill: white, stroke: line, width: 0.9, path: M-3-4H2C1 3-1 9-5 15L-11 11.5C-6.5 7-4 2-3-4Z}
    - {fill: sock, path: M-7.6 8.2L-2.8 11-3.9 12.8-9.1 10Z}

# Heads: the middle of the helmet is at (0, 0)

face:
  shapes:
    - {fill: line, path: M-10-6H16.3C18 0 17.5 8 15 13L9 18-8 12Z}
    - {fill: skin, stroke: line, width: 0.8, path: M0-5H15C15.8 0 15.8 5 15.2 9C14.7 14 13 17.8 9.8 17.8C5 17.8 0 13 0 8Z}
    - {fill: skin_shade, path: M0-5H15L15.2-2.4Q9-3.2 4-1.8C2.8 4 3.5 11 7 16.8Q1 14 0 8ZM10.5 0L12.6 5.2 9.5 5.8Z}
fierce:
  shapes:
    - &glare {fill: white, path: M4-.8L8.8 .5Q8 2.5 6.2 2.3Q4.4 2 4-.8ZM11.5 .5L14.8-.8Q14.8 2.2 13.2 2.3Q12 2.3 11.5 .5ZM7.3 9.2Q10.5 8.3 13.5 9L13.2 11.2Q10.5 10.8 7.5 11.6Z}
    - &scowl {fill: line, path: M3.2-2.7L9.6-.5 9.2 1 3.5-.6ZM11-.5L15.4-2.6V-.6L11.2 1ZM6.3 0h2v1.3q-1 1.4-2 0ZM12.8 0h1.7v1.3q-.9 1.3-1.7 0Z}
    - {stroke: line, width: 0.6, path: M7.3 9.2Q10.5 8.3 13.5 9L13.2 11.2Q10.5 10.8 7.5 11.6Z}
shout:
  shapes:
    - {fill: line, path: M7.3 8.2Q10.5 7 13.7 8C13.7 12 12.5 14.5 10.5 14.5C8.5 14.5 7.3 12 7.3 8.2Z}
    - {fill: white, path: M4-.8L8.8 .5Q8 2.5 6.2 2.3Q4.4 2 4-.8ZM11.5 .5L14.8-.8Q14.8 2.2 13.2 2.3Q12 2.3 11.5 .5ZM8 8.6Q10.5 7.8 13 8.4V9.7H8.2Z}
    - *scowl
    - {fill: alarm, path: M9 13Q10.5 11.2 12.2 12.8Q10.6 14.7 9 13Z}
grin:
  shapes:
    - {fill: white, stroke: line, width: 0.6, path: M4.2 1.5C4.5-1.8 8.5-1.8 8.8 1.7Q6.5 2.7 4.2 1.5ZM11.6 1.7C11.7-1.6 14.8-1.6 14.9 1.5Q13.3 2.5 11.6 1.7ZM6.3 8Q10.5 9.5 14 8.2C13 13 8 13.3 6.3 8Z}
    - &eyes {fill: line, path: M6.2 .6c0-1.7 2.2-1.7 2.2 0s-2.2 1.7-2.2 0ZM12.8 .6c0-1.6 1.9-1.6 1.9 0s-1.9 1.6-1.9 0ZM3.8-1.6Q6.5-3.8 9.2-2L9-1.2Q6.5-2.3 3.8-1.6ZM11.3-2Q13.3-3.6 15.2-1.8Q13.3-2.2 11.4-1.2Z}
calm:
  shapes:
    - {fill: white, path: M4.2 .2Q6.5-1 8.8 .3Q8.3 2.4 6.4 2.3Q4.7 2.2 4.2 .2ZM11.6 .3Q13.3-.9 14.9 .2Q14.7 2.3 13.2 2.3Q12 2.3 11.6 .3Z}
    - *eyes
    - {stroke: line, width: 0.8, path: M4 .1Q6.5-1 9 .2M11.5 .2Q13.3-.9 15 .1M7.5 9.5Q10.5 11 13.2 9.6}
full_beard:
  shapes:
    - {fill: hair, stroke: line, width: 0.6, path: M1 4Q4 8.5 7 7Q11 5.7 15.4 7C16.3 13 15 19 12.5 23L10.8 21.5 9 23.5C4 21 1 15 1 4Z}
moustache:
  shapes:
    - {fill: hair, stroke: line, width: 0.5, path: M10.8 6.3C7 5.3 5 8 4.8 12.5C6.5 9.5 8 8.5 10.8 8.2C13 8.3 14 9.3 14.8 11.5C15.6 7.5 14 5.6 10.8 6.3Z}
eye_black:
  shapes:
    - {fill: line, path: M4.2 3H8.6L8.3 4.7H4.6ZM12.3 3H15.2V4.6H12.7Z}
visor:
  shapes:
    - {fill: visor, stroke: line, width: 0.8, path: M1-4.5H17C18.5-1.5 19 2 18.8 5.5Q9 7.5 1 4Z}
    - {fill: white, path: M10.5-3.5H13.3L9.8 5.3 7.2 5.1ZM14.5-3.5H15.5L12 5.4H11Z}

shell:
  shapes:
    - {fill: helmet, path: &shell M17-4.5C16-12.5 8.5-17.8-.5-17.8C-11-17.8-18-10-18-1C-18 3.5-17 7-15 10.3L-9.5 11C-7.5 15-2.5 17.8 2.5 16.8L4.2 12.8C1.7 9 1 4 1.4-1Q1.7-3.8 4.4-4.2Q10.5-5.3 17-4.5Z}
    - {fill: helmet_shade, path: M-16.3-8.5C-19-2-18 5.5-15 10.3L-9.5 11C-7.5 15-2.5 17.8 2.5 16.8L4.2 12.8 2.5 9.5C-6 10.5-16 4-16.3-8.5Z}
    - {stroke: line, width: 1.4, path: *shell}
    - {fill: line, circle: [-4, 10.2, 1.4]}
    - {stroke: white, width: 1.3, path: M-8-13.5Q-3-16 2-14}
decal:  # behind the emblem, which has the helmet's own colours
  shapes: [{fill: white, circle: [0, 0, 8.2]}]
stripe:
  shapes:
    - {fill: crest, path: M-2.5-17.2C5-16 9.5-11 10.3-5.5H14.6C13.5-12.5 7-17.5-2.5-17.2Z}
twin:
  shapes:
    - {stroke: crest, width: 1.3, path: M-1-16.6C5-14.8 8.2-11 9-6.1M4.5-16C10-14 13-10.5 13.7-6.2}
vented:
  shapes:
    - {fill: line, path: M2.5-12.5L7.5-11 8.5-8.7 4-10.3ZM7-14.5L11.5-11.8 12.5-9.5 8.5-12.2ZM-15.5 5L-10 7.3-9.5 8.8-14.5 7.5Z}
    - {fill: crest, path: M6-7.3Q11-8.3 15.4-7.5L16-5.2Q11-5.9 5.5-5Z}
flash:
  shapes:
    - {fill: crest, path: M16.2-5.2C15-11 11-15 6-16.3L8-13.3 1-14 5.2-10.8 0-10 4-7.8 1.5-6.5 4-4.9Q10-6 16.2-5.2Z}

mask_open:
  shapes:
    - {stroke: line, width: 2.3, path: &open M0 5.5Q11 8 20 5.5C20.3 11 18.5 16.5 15 19Q7 20 1.5 13ZM1 11.5Q10 16 19 13.3}
    - {stroke: mask, width: 1, path: *open}
mask_bar:
  shapes:
    - {stroke: line, width: 2.8, path: &bar M-.5 9.5Q10 16.5 20.5 13.5Q20.5 11 17.5 9}
    - {stroke: mask, width: 1.4, path: *bar}
mask_grid:
  shapes:
    - {stroke: line, width: 2.3, path: &grid M0 5.5Q11 8 20 5.5C20.5 12 18.8 17.5 15 20.3Q7 21 1.5 13ZM1 11.5Q10 16 19.2 13.3M6 6.7L6.8 18M16.3 6.6L15 20.3}
    - {stroke: mask, width: 1, path: *grid}
mask_cage:
  shapes:
    - {stroke: line, width: 2.3, path: &cage M0 5.5Q11 8 20 5.5C20.8 13 19 19 15 22Q6 22.5 1.5 13ZM.5 9.5Q10 13 20 10.5M2.5 14.5Q10 18 18.8 15.8M11 7V21.7M16.5-4.3Q20 0 20 5.5M1.8-3L2.8 6}
    - {stroke: mask, width: 1, path: *cage}

locs:
  shapes:
    - {stroke: line, width: 4.6, path: &locs M-13 5Q-19 10-25 9M-12 8Q-18 14-25 14M-11 10Q-15 17-22 19M-8 11Q-11 18-17 22}
    - {stroke: hair, width: 2.6, path: *locs}
flowing:
  shapes:
    - {fill: hair, stroke: line, width: 1.1, path: M-14 5C-18 10-23 10-27 8Q-26 13-21.5 14.5L-26 17Q-21 20-16.5 18.5L-18 22.5C-10 22-5 18-4 11Z}
    - {stroke: line, width: 0.6, path: M-13 11Q-17 14.5-21.5 14.5M-10 13Q-12.5 17-16.5 18.5}
ponytail:
  shapes:
    - {fill: hair, stroke: line, width: 1.1, path: M-13 6C-20 8-22 2-28 3C-33 4-33 10-39 10C-35 15-29 14-27 12L-28.5 16C-22 16-22 13-12 12Z}
    - {stroke: cuff, width: 2.2, path: M-18 7.3L-17.3 11.7}
curls:
  shapes:
    - {fill: hair, stroke: line, width: 1.1, path: M-15 4C-21 2-24 8-21 11C-25 15-20 20-16.5 18C-16 23-9 23-8.5 19C-4 20-3 15-5 11Z}
    - {stroke: line, width: 0.6, path: M-21 11Q-19 13-17 12M-16.5 18Q-14 17-14.5 14.5}

# Things

ball:
  scale: 1.1
  shapes:
    - {fill: leather, path: &ball M-14 0C-9-11 9-11 14 0C9 11-9 11-14 0Z}
    - {fill: leather_shade, path: M-14 0C-7 5.5 7 5.5 14 0C9 11-9 11-14 0Z}
    - {stroke: white, width: 1.2, path: M-4.5-3.4H4.5M-3.3-5V-1.8M-1.1-5.2V-1.7M1.1-5.2V-1.7M3.3-5V-1.8M-8-5Q-9.3 0-8 5M8-5Q9.3 0 8 5}
    - {stroke: line, width: 1.4, path: *ball}
tee:
  shapes:
    - {fill: gold, stroke: line, width: 1.1, path: M-5-4H5L8 2H-8Z}
pylon:
  shapes:
    - {fill: "#FF7A1F", stroke: line, width: 1.2, path: M-4-24H4V0H-4Z}
    - {stroke: line, width: 0.7, path: M1.5-24V0}
sled:
  shapes:
    - {stroke: line, width: 6.4, path: &sled M2 20L16 76H-22}
    - {stroke: steel, width: 3.8, path: *sled}
    - {fill: helmet, rect: &pad [-11, -34, 22, 68, 8]}
    - {fill: helmet_shade, rect: [3, -32, 8, 64, 4]}
    - {stroke: crest, width: 2.6, path: M-9.5-21H9.5M-9.5 21H9.5}
    - {stroke: line, width: 1.4, rect: *pad}
trail:
  shapes:
    - {fill: halo, path: M-16-5L-44-6.5-16-3ZM-18-1L-56 0-18 1.3ZM-16 3L-40 6-16 5Z}
impact:
  shapes:
    - {fill: halo, path: M0-20L3-8 13-15 8-4 21-2 9 3 16 14 4 8 1 20-3 8-14 15-8 3-20 0-8-4-13-15-3-8Z}
divots:
  shapes:
    - {fill: halo, path: M-4-2L-17-9-6 1ZM-6 3L-24 1-7 5ZM-2-5L-8-16-4-4ZM-22-7l-3-2-2 3 3 1ZM-14-15l-2-3-2 2 2 2Z}
shadow:
  shapes:
    - {fill: shadow, path: M-50 0C-50-6 50-6 50 0S-50 6-50 0Z}

# Numerals, 9 wide and 17 tall about (0, 0)

n0: {fill: number, outline: {number_edge: 1.5}, path: M-2.5-8.5H2.5L4.5-6.5V6.5L2.5 8.5H-2.5L-4.5 6.5V-6.5ZM-1.3-5.5V5.5H1.3V-5.5Z}
n1: {fill: number, outline: {number_edge: 1.5}, path: M-1-8.5H1.9V5.5H3.9V8.5H-3.5V5.5H-1.5V-4.3H-3.5V-6.5Z}
n2: {fill: number, outline: {number_edge: 1.5}, path: M-4.5-3.5V-6.5L-2.5-8.5H2.5L4.5-6.5V-1.2L-1.2 3.7V5.5H4.5V8.5H-4.5V2.4L1.3-2.6V-5.5H-1.3V-3.5Z}
n3: {fill: number, outline: {number_edge: 1.5}, path: M-4.5-4V-6.5L-2.5-8.5H2.5L4.5-6.5V-1.5L3.2-.2 4.5 1.2V6.5L2.5 8.5H-2.5L-4.5 6.5V3.6H-1.3V5.5H1.3V1.3H-1.5V-1.6H1.3V-5.5H-1.3V-4Z}
n4: {fill: number, outline: {number_edge: 1.5}, path: M-.8-8.5H3.6V2H4.8V5H3.6V8.5H.5V5H-4.8V2ZM-1.9 2H.5V-3.6Z}
n5: {fill: number, outline: {number_edge: 1.5}, path: M-4.5-8.5H4.2V-5.5H-1.3V-2.4H2.5L4.5-.4V6.5L2.5 8.5H-2.5L-4.5 6.5V3.6H-1.3V5.5H1.3V.6H-4.5Z}
n6: {fill: number, outline: {number_edge: 1.5}, path: &six M-2.5-8.5H2.5L4.5-6.5V-4H1.3V-5.5H-1.3V-2H2.5L4.5 0V6.5L2.5 8.5H-2.5L-4.5 6.5V-6.5ZM-1.3 1V5.5H1.3V1Z}
n7: {fill: number, outline: {number_edge: 1.5}, path: M-4.5-8.5H4.5V-5.5L.7 8.5H-2.8L1.1-5.5H-4.5Z}
n8: {fill: number, outline: {number_edge: 1.5}, path: M-2.5-8.5H2.5L4.5-6.5V-1.5L3.3-.2 4.5 1.2V6.5L2.5 8.5H-2.5L-4.5 6.5V1.2L-3.3-.2-4.5-1.5V-6.5ZM-1.3-5.5V-1.6H1.3V-5.5ZM-1.3 1.4V5.5H1.3V1.4Z}
n9: {fill: number, outline: {number_edge: 1.5}, path: *six, turn: 180}

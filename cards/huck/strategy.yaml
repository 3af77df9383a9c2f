# The game's quick guide does not give the faces of the strategy dice, so these are stand-ins. They are
# played with an ordinary die, whose 1 to 6 pick a line, and print until an owner's file names the real faces.

light:
  - "Gust of wind: –2"
  - "Wet grip: –1"
  - "Good fake: +1"
  - "Sharp cut: +2"
  - "Wind at your back: +2"
  - "In the zone: +3"

dark:
  - "Slip on the grass: –2"
  - "Sun in your eyes: –1"
  - "Long arms: +1"
  - "Tight cover: +2"
  - "Read the play: +2"
  - "Full layout: +3"

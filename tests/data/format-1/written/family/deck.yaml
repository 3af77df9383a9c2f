# A small deck to make your own. Change anything; `huddle deck check` on this folder finds the slips.
# Text with a comma, a colon or a # in it needs "quotes".
name: My Deck

# To start from the default deck's 220 cards instead, and list only your changes here:
# extends: default

# Leave `teams` out, and the teams that your players name get codes and colors by themselves.
teams:
  - {code: KIT, name: Kitchen, nickname: Toasters, color: "#B5451B", accent: "#FBE7C6"}
  - {code: GAR, name: Garage, nickname: Ladders, color: "#1F4FBF", accent: "#FFD9A0"}
  - {code: YRD, name: Backyard, nickname: Gnomes, color: "#2F6B2F", accent: "#F6D7A7"}
  # A team can have a logo in this folder:  logo: pictures/gnome.png

# Positions are QB, RB, WR, TE, D/ST and K. Stars go from 1 to 5: a card rolls a die for each.
# A table needs nine cards for each manager and six more for waivers, so these serve two.
# A player can also have  picture: pictures/grandma.jpg  and  copies: 2
players:
  - {name: Grandma, team: KIT, position: QB, stars: 5, text: Has eyes in the back of her helmet.}
  - {name: The Toddler, team: KIT, position: RB, stars: 4, text: What has he got in his mouth?}
  - {name: The Cat, team: KIT, position: WR, stars: 2, text: Could catch it. Prefers not to.}
  - {name: The Teenager, team: KIT, position: WR, stars: 3, text: Goes out. Will not say where.}
  - {name: The Fridge Raider, team: KIT, position: TE, stars: 2}
  - {name: The Baby Gate, team: KIT, position: D/ST, stars: 3, text: Has stopped far more adults than babies.}
  - {name: The Sous-Chef, team: KIT, position: RB, stars: 1}
  - {name: The Dishwasher, team: KIT, position: K, stars: 1}

  - {name: Dad, team: GAR, position: QB, stars: 2, text: Does not need to read the playbook.}
  - {name: The Big Sister, team: GAR, position: RB, stars: 3}
  - {name: The Paperboy, team: GAR, position: WR, stars: 4}
  - {name: The Uncle, team: GAR, position: TE, stars: 3, text: Could have gone pro.}
  - {name: The Handyman, team: GAR, position: TE, stars: 1}
  - {name: The Boxes, team: GAR, position: D/ST, stars: 4, text: Nothing has gotten through in years.}
  - {name: The Drummer, team: GAR, position: K, stars: 3}
  - {name: The Lodger, team: GAR, position: QB, stars: 1}

  - {name: Mom, team: YRD, position: QB, stars: 4, text: Is going to count to three.}
  - {name: The Squirrel, team: YRD, position: RB, stars: 2}
  - {name: The Dog, team: YRD, position: WR, stars: 5, text: Catches everything. Returns nothing.}
  - {name: The Neighbor, team: YRD, position: WR, stars: 1}
  - {name: The Grill Master, team: YRD, position: TE, stars: 4}
  - {name: The Hedge, team: YRD, position: D/ST, stars: 2}
  - {name: Grandpa, team: YRD, position: K, stars: 4, text: Kicked uphill both ways.}
  - {name: The Cousin, team: YRD, position: K, stars: 2}

# Delete `news` and all below it to get the default News, fitted to your teams.
#   Whom:   who: self (if left out) or opponent
#   Where:  team: KIT (Team News), or slot: QB, or pick: highest, lowest or choice
#   What:   dice: -1, out: true, injury: true, tokens: 2 or no_stacks: true
# The line that says what a card does is written for you.
news:
  - {team: KIT, dice: 1, title: Fresh Cookies, text: "{{ team }} can smell them from the end zone."}
  - {team: GAR, dice: -1, title: Spring Cleaning, text: "The {{ nickname }} have been put out on the curb."}
  - {team: YRD, no_stacks: true, title: Sprinklers, text: "It is every one of the {{ nickname }} for themselves."}
  - {slot: QB, dice: 1, title: A Good Nap, text: Your quarterback was only resting those eyes.}
  - {slot: RB, dice: 2, title: Bath Time, text: Nobody has ever caught your running back at bath time.}
  - {slot: K, out: true, title: Over the Fence, text: Your kicker has gone next door to ask for the ball back.}
  - {who: opponent, slot: WR, dice: -1, title: Homework, text: Their receiver has a volcano due tomorrow.}
  - {who: opponent, pick: highest, dice: -1, title: Toy Brick, text: "Bare foot, dark hallway, three in the morning."}
  - {tokens: 2, title: Birthday Card, text: You read it first and only then shook it. Well done.}

layout: own

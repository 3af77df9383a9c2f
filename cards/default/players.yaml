# Each position has 4, 6, 5, 3 and 2 cards of one to five stars. Each team has 15 to 17 stars in all,
# with a card of four or more and one of two or fewer.
players:
  # Miami
  - {name: Rex Calloway, team: MIA, position: QB, stars: 4,
     text: "Once threw a spiral with a baguette."}
  - {name: Sonny Kowalczuk, team: MIA, position: RB, stars: 3,
     text: "Hurdles defenders, present or not."}
  - {name: Percy Vantongeren, team: MIA, position: WR, stars: 2,
     text: "Goes deep. Does not always come back."}
  - {name: Ned Quill, team: MIA, position: TE, stars: 2,
     text: "Eligible, and wants everyone to know."}
  - {name: The Strongly Worded Letter, team: MIA, position: D/ST, stars: 3,
     text: "Score again and there will be another."}
  - {name: Mungo Castellanos, team: MIA, position: K, stars: 3,
     text: "Still calls it “the wrong football.”"}

  # Chicago
  - {name: Tripp Delacorte, team: CHI, position: QB, stars: 2,
     text: "Has won several games that he was not in."}
  - {name: Desmond Achterberg, team: CHI, position: RB, stars: 3,
     text: "Stiff-arms out of habit. Bad at weddings."}
  - {name: Santiago Skylark, team: CHI, position: WR, stars: 4,
     text: "Jumps on Sunday. Lands when it suits him."}
  - {name: Gus Ferro, team: CHI, position: TE, stars: 1,
     text: "More of a loose end."}
  - {name: The Revolving Door, team: CHI, position: D/ST, stars: 1,
     text: "Spins beautifully as you go by."}
  - {name: Anselmo Bellweather, team: CHI, position: K, stars: 5,
     text: "The wind checks with him first."}

  # Seattle
  - {name: Sterling Oyelaran, team: SEA, position: QB, stars: 4,
     text: "The arm is insured. So is the hair."}
  - {name: Norbert Yoon, team: SEA, position: RB, stars: 1,
     text: "Ran 99 yards once. We do not discuss the direction."}
  - {name: Teo Lindqvist, team: SEA, position: WR, stars: 2,
     text: "Makes the impossible catch. Only that one."}
  - {name: Sione Ironwood, team: SEA, position: TE, stars: 5,
     text: "Blocks, catches, and helps you move."}
  - {name: The Suggestion Box, team: SEA, position: D/ST, stars: 1,
     text: "Would prefer that you stopped."}
  - {name: Tito Vandersloot, team: SEA, position: K, stars: 2,
     text: "Has the distance or the aim, on alternate days."}

  # Atlanta
  - {name: Anders Whitlow, team: ATL, position: QB, stars: 3,
     text: "Manages the game and two rental properties."}
  - {name: Otis Vane, team: ATL, position: RB, stars: 2,
     text: "Runs forty yards to gain three."}
  - {name: Zephyr Mbeki-Lowe, team: ATL, position: WR, stars: 4,
     text: "His routes are taught in geometry class."}
  - {name: Bruno Castellane, team: ATL, position: TE, stars: 4,
     text: "Takes three men to tackle and four to hug."}
  - {name: The Snooze Button, team: ATL, position: D/ST, stars: 2,
     text: "Buys you about nine minutes."}
  - {name: Ivo Marsh, team: ATL, position: K, stars: 2,
     text: "Automatic from nineteen yards."}

  # Baltimore
  - {name: Kenji Rademaker, team: BAL, position: QB, stars: 3,
     text: "Throws to where you should have been."}
  - {name: Bo Kestrel, team: BAL, position: RB, stars: 3,
     text: "Finds every gap, and parks like that too."}
  - {name: Apollo Devereaux, team: BAL, position: WR, stars: 5,
     text: "Uses two hands only for sandwiches."}
  - {name: Pascal Lumm, team: BAL, position: TE, stars: 1,
     text: "Listed as questionable. Not injured."}
  - {name: The Neighborhood Watch, team: BAL, position: D/ST, stars: 2,
     text: "Saw the whole touchdown. Wrote it down."}
  - {name: Wilbur Doink, team: BAL, position: K, stars: 1,
     text: "Can hit a four-inch post from anywhere."}

  # Boston
  - {name: Brody Lindenbaum, team: BOS, position: QB, stars: 2,
     text: "His pump fake fools everyone, himself included."}
  - {name: Tobias Thunderwick, team: BOS, position: RB, stars: 5,
     text: "Tacklers describe him as weather."}
  - {name: Rudy Slipkowski, team: BOS, position: WR, stars: 1,
     text: "Celebrates first, to save time."}
  - {name: Leif Barrowman, team: BOS, position: TE, stars: 4,
     text: "Turns upfield like a ferry."}
  - {name: The Picket Fence, team: BOS, position: D/ST, stars: 2,
     text: "Charming, upright and half gaps."}
  - {name: Benny Halfpenny, team: BOS, position: K, stars: 2,
     text: "Perfect in warm-ups since high school."}

  # Buffalo
  - {name: Nico Stavrakis, team: BUF, position: QB, stars: 2,
     text: "Slides early. Sometimes during the anthem."}
  - {name: Tavita Stonebridge, team: BUF, position: RB, stars: 4,
     text: "Carries the ball, the team and two linebackers."}
  - {name: Ravi St. Clair, team: BUF, position: WR, stars: 3,
     text: "Has nine touchdown dances and four touchdowns."}
  - {name: Homer Zabriskie, team: BUF, position: TE, stars: 1,
     text: "Knows the snap count to within one or two."}
  - {name: The Road Works, team: BUF, position: D/ST, stars: 2,
     text: "Expect delays between the twenties."}
  - {name: Abe Sorrel, team: BUF, position: K, stars: 4,
     text: "Cannot be iced. Brings his own cooler."}

  # Cleveland
  - {name: Lyle Dunnigan, team: CLE, position: QB, stars: 1,
     text: "Says “hut” like it is a question."}
  - {name: Ferris Dawdle, team: CLE, position: RB, stars: 1,
     text: "His forty time is given as “Tuesday.”"}
  - {name: Cruz Abernathy, team: CLE, position: WR, stars: 2,
     text: "Hears footsteps. They are his own."}
  - {name: Magnus Oakenshaw, team: CLE, position: TE, stars: 5,
     text: "Too big to cover. Has his own zip code."}
  - {name: The Group Project, team: CLE, position: D/ST, stars: 3,
     text: "One linebacker does all the work."}
  - {name: Łukasz Wren, team: CLE, position: K, stars: 3,
     text: "Has 41 rituals. The kick is the 42nd."}

  # Dallas
  - {name: Colby Fenstermacher, team: DAL, position: QB, stars: 3,
     text: "Can throw it eighty yards. Cannot say where."}
  - {name: Zeke Adeyemi-Cross, team: DAL, position: RB, stars: 5,
     text: "Has to slow down for the replay."}
  - {name: Jalen Featherby, team: DAL, position: WR, stars: 3,
     text: "Draws a flag if you think about him too hard."}
  - {name: Tucker Blount-Reyes, team: DAL, position: TE, stars: 2,
     text: "Came for the blocking. Stayed for the buffet."}
  - {name: The Honor System, team: DAL, position: D/ST, stars: 1,
     text: "Please tackle yourself."}
  - {name: Rupert Akana, team: DAL, position: K, stars: 2,
     text: "Leans to steer the ball. The ball does not care."}

  # Denver
  - {name: Chip Wobbleton, team: DEN, position: QB, stars: 1,
     text: "Completes most of his passes to one team or the other."}
  - {name: Lucius Pemberly, team: DEN, position: RB, stars: 3,
     text: "Gains four yards. Always. It is a little eerie."}
  - {name: Lou Tamsin, team: DEN, position: WR, stars: 4,
     text: "Gets both feet in, even in the bath."}
  - {name: Moses Vanterpool, team: DEN, position: TE, stars: 3,
     text: "Parts the secondary about once a game."}
  - {name: The Fine Print, team: DEN, position: D/ST, stars: 3,
     text: "Gets you in the end."}
  - {name: Cosmo Dellinger, team: DEN, position: K, stars: 2,
     text: "Allows for wind. Indoors."}

  # Detroit
  - {name: Cassius Vandermolen, team: DET, position: QB, stars: 5,
     text: "Reads defenses, then leaves them reviews."}
  - {name: Ignacio Loam, team: DET, position: RB, stars: 1,
     text: "Apologizes to everyone he runs into."}
  - {name: Idris Pennywhistle, team: DET, position: WR, stars: 2,
     text: "Runs eight-yard routes on third and nine."}
  - {name: Gideon Tallchurch, team: DET, position: TE, stars: 4,
     text: "Played basketball, as every announcer will tell you."}
  - {name: The Welcome Mat, team: DET, position: D/ST, stars: 1,
     text: "Come on in. The end zone is on your left."}
  - {name: Pip Varga, team: DET, position: K, stars: 3,
     text: "Works eleven seconds a week and needs a vacation."}

  # Houston
  - {name: Isaiah Thornquist, team: HOU, position: QB, stars: 4,
     text: "Superb in the last two minutes. Arrives about then."}
  - {name: Marcel Quickenden, team: HOU, position: RB, stars: 4,
     text: "Juked his own shadow. It is listed as doubtful."}
  - {name: Clancy Mittens, team: HOU, position: WR, stars: 1,
     text: "Has hands like two surprised fish."}
  - {name: Vern Okimoto, team: HOU, position: TE, stars: 2,
     text: "Catches with his face mask. It counts."}
  - {name: The Hall Monitors, team: HOU, position: D/ST, stars: 3,
     text: "No running, and where is your pass?"}
  - {name: Yusuf Marchbanks, team: HOU, position: K, stars: 3,
     text: "Banks it in off the post, and says he meant to."}

  # Kansas City
  - {name: Boone Tackett, team: KC, position: QB, stars: 3,
     text: "Scrambles like he left the stove on."}
  - {name: Milo Butterworth, team: KC, position: RB, stars: 1,
     text: "Believes the ball should be free to see other people."}
  - {name: Quincy Larkspur, team: KC, position: WR, stars: 3,
     text: "Catches everything, colds included."}
  - {name: Ansel Grubb, team: KC, position: TE, stars: 3,
     text: "Does the dirty work. Then the laundry."}
  - {name: The Speed Bumps, team: KC, position: D/ST, stars: 2,
     text: "You will get there, but your coffee will spill."}
  - {name: Fintan Mulgrew, team: KC, position: K, stars: 4,
     text: "Splits uprights, and the check, exactly."}

  # Las Vegas
  - {name: Wade Pellerin, team: LV, position: QB, stars: 2,
     text: "His wristband is mostly a grocery list."}
  - {name: Kofi Brandywine, team: LV, position: RB, stars: 2,
     text: "A change-of-pace back. The pace is slower."}
  - {name: Dexter Nakagawa, team: LV, position: WR, stars: 3,
     text: "Lives in the slot. Gets his mail there."}
  - {name: Felix Underhay, team: LV, position: TE, stars: 2,
     text: "Holds on every play, but tenderly."}
  - {name: The Department of No, team: LV, position: D/ST, stars: 5,
     text: "Your request for a first down has been denied."}
  - {name: Arlo Penhaligon, team: LV, position: K, stars: 3,
     text: "Made a tackle once. Ask him. Or just wait."}

  # Los Angeles
  - {name: Hollis Crabapple, team: LA, position: QB, stars: 2,
     text: "Has been a promising rookie for six years."}
  - {name: Rafa Montenero, team: LA, position: RB, stars: 2,
     text: "His spin move has a rinse cycle."}
  - {name: Orlando Finchley, team: LA, position: WR, stars: 2,
     text: "A world-class decoy. Nobody has told him."}
  - {name: Walt Prewitt, team: LA, position: TE, stars: 3,
     text: "A safety blanket with a neck roll."}
  - {name: The Screen Door, team: LA, position: D/ST, stars: 2,
     text: "Stops the really big stuff."}
  - {name: Lars Okoro, team: LA, position: K, stars: 5,
     text: "One leg is an athlete. The rest is in sales."}

  # Minneapolis
  - {name: Mateo Brightwater, team: MIN, position: QB, stars: 3,
     text: "Calls audibles at restaurants."}
  - {name: Wendell Scurry, team: MIN, position: RB, stars: 2,
     text: "Waits patiently for the hole. Brings a book."}
  - {name: Thaddeus Ng, team: MIN, position: WR, stars: 1,
     text: "Always open. There is a reason."}
  - {name: Elwood Tarp, team: MIN, position: TE, stars: 1,
     text: "Has been mistaken for a goalpost. Twice."}
  - {name: The Velvet Rope, team: MIN, position: D/ST, stars: 4,
     text: "You are not on the list for the end zone."}
  - {name: Viggo Truelove, team: MIN, position: K, stars: 4,
     text: "Good from sixty. Good from the parking lot."}

  # New Orleans
  - {name: Barnaby Soto, team: "NO", position: QB, stars: 1,
     text: "Won the job in a halftime raffle."}
  - {name: Emory Roake, team: "NO", position: RB, stars: 2,
     text: "Runs downhill, and asks for fields that allow it."}
  - {name: Sal D'Amico, team: "NO", position: WR, stars: 3,
     text: "Was wide open, and has slides to prove it."}
  - {name: Hank Osei, team: "NO", position: TE, stars: 3,
     text: "Spiked a ball in May. It has not come down."}
  - {name: The Repo Crew, team: "NO", position: D/ST, stars: 5,
     text: "That was your ball. Was."}
  - {name: Olaf Brisk, team: "NO", position: K, stars: 2,
     text: "Kicks barefoot. Regrets it by November."}

  # New York
  - {name: Dashiell Okonkwo, team: NY, position: QB, stars: 2,
     text: "Looks off the safety, then forgets to look back."}
  - {name: Amos Tull, team: NY, position: RB, stars: 4,
     text: "Goes through doors. Opening them is extra."}
  - {name: Augie Brambleton, team: NY, position: WR, stars: 1,
     text: "Loses it in the sun, even in domes."}
  - {name: Omar Hollowell, team: NY, position: TE, stars: 3,
     text: "Invisible for 58 minutes, then in the end zone."}
  - {name: The Toll Booth, team: NY, position: D/ST, stars: 4,
     text: "Every yard costs you. Exact change only."}
  - {name: Eugene Starboard, team: NY, position: K, stars: 1,
     text: "Wide right is a family tradition."}

  # Phoenix
  - {name: Duke Halloran, team: PHX, position: QB, stars: 5,
     text: "Has never been hurried. Not even at an airport."}
  - {name: Dario Fenn, team: PHX, position: RB, stars: 3,
     text: "Falls forward, in football and in life."}
  - {name: Malachi Drift, team: PHX, position: WR, stars: 2,
     text: "Treats the route as an opening offer."}
  - {name: Roscoe Pruitt-Hale, team: PHX, position: TE, stars: 2,
     text: "Goes in motion and just keeps going."}
  - {name: The Wet Blanket, team: PHX, position: D/ST, stars: 3,
     text: "Total coverage. No fun for anyone."}
  - {name: Doyle Shanks, team: PHX, position: K, stars: 1,
     text: "The mascot wears a helmet because of him."}

  # Pittsburgh
  - {name: Gil Fumagalli, team: PIT, position: QB, stars: 1,
     text: "The finest clipboard holder of his generation."}
  - {name: Jericho Plum, team: PIT, position: RB, stars: 2,
     text: "Unstoppable from one yard out. Please get him there."}
  - {name: Jun Okafor, team: PIT, position: WR, stars: 5,
     text: "Open all day, including holidays."}
  - {name: Dmitri Haystack, team: PIT, position: TE, stars: 2,
     text: "A big target, in the way a barn is."}
  - {name: The In-Laws, team: PIT, position: D/ST, stars: 4,
     text: "In your backfield, uninvited, until Tuesday."}
  - {name: Clem Toews-Baptiste, team: PIT, position: K, stars: 1,
     text: "His shoe once went through. No points."}

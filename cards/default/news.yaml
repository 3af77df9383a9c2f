# Decks without News of their own get these, so a Team News story must suit any team: a city, an office
# or a family. Most Player News names a slot, because `highest` and `lowest` often tie.
news:
  # Team News
  - {id: T01, team: MIA, dice: -1, title: Missed the Bus,
     text: "{{ team }} reached the stadium at half time, in eleven taxis and one pedal boat."}
  - {id: T02, team: CHI, dice: 1, title: Grandma Is Watching,
     text: "The coach’s grandmother has come to see {{ team }} play. She is 94, she took two trains, and she did not come to watch punts."}
  - {id: T03, team: SEA, dice: -1, title: Laundry Day,
     text: "Somebody washed the {{ team }} uniforms on hot. The team can run or breathe, and will decide play by play."}
  - {id: T04, team: ATL, dice: 1, title: Playbook Lost,
     text: "{{ team }} left the playbook at a diner and took the menu instead. So far nobody can stop the Short Stack with Extra Bacon."}
  - {id: T05, team: BAL, no_stacks: true, title: The Group Chat,
     text: "It has come out that {{ team }} has a second group chat. Also a third, for talking about the people in the second."}
  - {id: T06, team: BOS, dice: 1, title: Coach Loses Voice,
     text: "The {{ team }} coach cannot say a word all week. Experts call it the finest coaching of his career."}
  - {id: T07, team: BUF, dice: -1, title: Team-Building Retreat,
     text: "{{ team }} went to an escape room on Monday to learn to work together. Food is being passed under the door."}
  - {id: T08, team: CLE, dice: 2, title: Pizza Is Promised,
     text: "Millions in bonuses did nothing for {{ team }}. Then the owner mentioned a pizza party."}
  - {id: T09, team: DAL, dice: -1, title: New Turf,
     text: "{{ team }} saved a fortune on the new field. It is shag carpet, and a safety has been missing since Thursday."}
  - {id: T10, team: DEN, dice: 1, title: The Goose,
     text: "A goose has moved onto the {{ team }} practice field. Every player has set a personal best in the sprint."}
  - {id: T11, team: DET, dice: -2, title: Gas Station Sushi,
     text: "It was two for one, so {{ team }} bought a hundred. All routes this week are run toward the tunnel."}
  - {id: T12, team: HOU, dice: 1, title: Bulletin Board,
     text: "A columnist called {{ team }} “perfectly adequate.” The locker room has sworn a terrible revenge."}
  - {id: T13, team: KC, dice: -1, title: Throwback Week,
     text: "{{ team }} will honor the team of 1921 with wool jerseys, leather helmets and a deep distrust of the forward pass."}
  - {id: T14, team: LV, dice: 1, title: Sloping Field,
     text: "Surveyors found that the {{ team }} field runs downhill. In both directions, and only for the home team. The surveyors have asked to lie down."}
  - {id: T15, team: LA, dice: -1, title: Software Update,
     text: "The {{ team }} headsets began an update at kickoff. Time remaining: 2 minutes. Time remaining: 9 hours."}
  - {id: T16, team: MIN, dice: 1, title: Training Montage,
     text: "{{ team }} found a cassette of power ballads and got through six months of training in three minutes."}
  - {id: T17, team: "NO", dice: -1, title: Unbreakable Banner,
     text: "The booster club made {{ team }} a banner to run through. This year, so that it lasts, they had it laminated."}
  - {id: T18, team: NY, dice: 2, title: Twelve Men,
     text: "{{ team }} had twelve on the field all last week. The referee counts on his fingers and sees no way to prove it."}
  - {id: T19, team: PHX, out: true, title: Wrong Springfield,
     text: "{{ team }} arrived early, warmed up well and never looked sharper. The game is in a different Springfield."}
  - {id: T20, team: PIT, dice: 1, title: Owner Adrift,
     text: "The owner of {{ team }} is stuck on his yacht with no signal and cannot share any of his ideas."}

  # Player News
  - {id: P01, slot: K, dice: 1, title: New Boots,
     text: "Two sizes too small and somehow perfect. Your kicker’s scream adds eleven yards."}
  - {id: P02, who: opponent, pick: highest, injury: true, title: Wet Floor,
     text: "Their star saw the wet floor in good time, stepped neatly around it, and fell over the sign."}
  - {id: P03, slot: QB, dice: 2, title: Eye Exam,
     text: "Your quarterback got glasses and is thrilled to learn that the two teams wear different colors."}
  - {id: P04, slot: QB, dice: 1, title: Newborn Twins,
     text: "Your quarterback has twins at home. Four large men shouting at him is the most restful part of his week."}
  - {id: P05, slot: QB, dice: 1, title: Paper Route,
     text: "Your quarterback has his old paper route back. He can hit any receiver who stands on a porch."}
  - {id: P06, slot: QB, dice: 1, title: Bee in the Helmet,
     text: "Your quarterback changed the play nineteen times, screamed and ran. The defense has never seen anything like it."}
  - {id: P07, slot: QB, dice: -1, title: Podcast,
     text: "Your quarterback has started a podcast. Every huddle now opens with two minutes about mattresses."}
  - {id: P08, slot: QB, dice: -1, title: Forgot His Password,
     text: "Your quarterback is locked out of the playbook. To get back in he must pick all the squares with a linebacker in them."}
  - {id: P09, slot: QB, dice: -2, title: Mirrored Visor,
     text: "Their linebacker has a mirrored visor. Your quarterback caught sight of himself in it and would like a few minutes alone."}
  - {id: P10, slot: QB, out: true, title: Jury Duty,
     text: "Your quarterback could have been home by Friday, but he keeps changing the verdict at the line."}
  - {id: P11, who: opponent, slot: QB, dice: -1, title: Mic’d Up,
     text: "Their quarterback wore a microphone for television. It is also connected to the stadium speakers."}
  - {id: P12, who: opponent, slot: QB, dice: -1, title: Silent Retreat,
     text: "Their quarterback found inner peace. He now believes that the ball will be snapped when it is ready."}
  - {id: P13, who: opponent, slot: QB, dice: 1, title: Reply All,
     text: "You sent the game plan to the whole league. Their quarterback wrote back with thanks and two corrections."}
  - {id: P14, slot: RB, dice: 2, title: Ice Cream Truck,
     text: "You parked an ice cream truck behind the end zone. Whenever your running back gets close, it pulls away a little."}
  - {id: P15, slot: RB, dice: 1, title: Holiday Sales,
     text: "Your running back went in at the doors at 5 a.m. and came out with the last television. Linebackers hold no fear now."}
  - {id: P16, slot: RB, dice: 1, title: Parking Meter,
     text: "Your running back has twelve minutes on the meter and would like to wrap this up."}
  - {id: P17, slot: RB, dice: 1, title: Too Much Lotion,
     text: "Your running back takes skin care seriously. One tackler squeezed him and he shot forward nine yards."}
  - {id: P18, slot: RB, dice: -1, title: Step Counter,
     text: "Your running back reached 10,000 steps in the second quarter. His watch says that he is done."}
  - {id: P19, slot: RB, dice: -1, title: Raised Right,
     text: "Your running back found a huge hole in the line, and stood there holding it open for everyone else."}
  - {id: P20, slot: RB, dice: -2, title: Corduroy,
     text: "Your running back insists on corduroy pants. The defense can hear him coming, and on long runs there is smoke."}
  - {id: P21, slot: RB, out: true, title: Cat on Lap,
     text: "The cat fell asleep on your running back on Saturday night. The league agrees that nothing can be done."}
  - {id: P22, who: opponent, slot: RB, dice: -1, title: Recalculating,
     text: "Their running back has navigation in his helmet. It is set to avoid traffic, and he is now on the interstate."}
  - {id: P23, who: opponent, slot: RB, dice: -2, title: The Yellow Line,
     text: "Their running back just learned that the yellow line is only on television. He is questioning everything."}
  - {id: P24, slot: WR, dice: 2, title: Pancake Breakfast,
     text: "Your receiver ate pancakes and did not wash his hands. He has eleven catches, a towel and part of a referee."}
  - {id: P25, slot: WR, dice: 1, title: Wedding Season,
     text: "Your receiver has caught six bouquets this month, two of them in double coverage."}
  - {id: P26, slot: WR, dice: 1, title: Old Roommate,
     text: "The cornerback owes your receiver forty dollars and is keeping well away from him."}
  - {id: P27, slot: WR, dice: 1, title: Phone Drill,
     text: "The coach stopped throwing footballs in practice and started throwing your receiver’s phone. Not one drop."}
  - {id: P28, slot: WR, dice: -1, title: Creative Differences,
     text: "Your receiver’s touchdown dance now has three acts and a horse. He refuses to score until the horse is ready."}
  - {id: P29, slot: WR, dice: -1, title: Waved Back,
     text: "Your receiver waved back at a fan who was waving at someone else. He has asked to be traded overseas."}
  - {id: P30, slot: WR, dice: -2, title: Camouflage Jerseys,
     text: "Your receiver is wearing the new grass-green uniform. He has been wide open since the first quarter, probably."}
  - {id: P31, slot: WR, out: true, title: Go Long,
     text: "Your quarterback told your receiver to go long and forgot to say when to stop. A postcard came today."}
  - {id: P32, who: opponent, slot: WR, dice: -1, title: Movie Night,
     text: "Their receiver ordered the large popcorn with extra butter. That was Tuesday, and he still cannot work a doorknob."}
  - {id: P33, who: opponent, slot: WR, dice: 1, title: Trash Talk,
     text: "You said that their receiver could not catch a bus. He has now caught a bus. He brought it with him."}
  - {id: P34, slot: TE, dice: 2, title: Growth Spurt,
     text: "Your tight end is 31 and has grown four inches since Monday. His mother says she always buys the jersey big."}
  - {id: P35, slot: TE, dice: 1, title: One Trip,
     text: "Your tight end carries all the groceries in one trip. Three defensive backs are nothing; they even have handles."}
  - {id: P36, slot: TE, dice: 1, title: Clipboard and Vest,
     text: "Your tight end put on an orange vest and picked up a clipboard. Nobody has asked what he is doing in the end zone."}
  - {id: P37, slot: TE, dice: 1, title: Dating a Pop Star,
     text: "Your tight end is no better than before, but the cameras are on him anyway, so you might as well throw it there."}
  - {id: P38, slot: TE, dice: -1, title: Sourdough,
     text: "Your tight end has a sourdough starter. Her name is Denise, and she has to be fed in the third quarter."}
  - {id: P39, slot: TE, dice: -1, title: Flat-Pack Wardrobe,
     text: "Your tight end built a wardrobe on Friday, from the inside. He will play, but he cannot really turn."}
  - {id: P40, slot: TE, injury: true, title: Trust Fall,
     text: "Your tight end went first at the trust workshop. His partner was the kicker."}
  - {id: P41, who: opponent, slot: TE, dice: -1, title: Blocked,
     text: "Their tight end was told to block the linebacker. He has done so on every platform and considers the matter closed."}
  - {id: P42, who: opponent, slot: TE, out: true, title: Baby Swing,
     text: "Their tight end bet that he could fit in the baby swing at the park. He won. The fire department is on its way."}
  - {id: P43, slot: D/ST, dice: 2, title: Someone Ate the Yogurt,
     text: "It had the linebacker’s name on it. You have let your defense believe that it was the other quarterback."}
  - {id: P44, slot: D/ST, dice: 1, title: Substitute Teacher,
     text: "Your new defensive coach taught seventh grade for thirty years. One look, and the offense hands over whatever it is holding."}
  - {id: P45, slot: D/ST, dice: 1, title: Border Collie,
     text: "A sheepdog got into practice and is now running your defense. The other team is in a tidy group by the gate."}
  - {id: P46, slot: D/ST, dice: 1, title: Extended Warranty,
     text: "Your defense spent the summer in telephone sales. There is nowhere a quarterback can go that they will not reach him."}
  - {id: P47, slot: D/ST, dice: -1, title: Book Club,
     text: "Your defense read a novel from the point of view of a quarterback. They had no idea. They feel terrible."}
  - {id: P48, slot: D/ST, dice: -1, title: Autocorrect,
     text: "The coach texted “blitz.” Your defense has made two hundred blintzes, and in fairness they are excellent."}
  - {id: P49, slot: D/ST, dice: -2, title: Working from Home,
     text: "Your defense has gone remote. They keep shouting “Run! It’s a run!” but they are on mute."}
  - {id: P50, who: opponent, slot: D/ST, dice: -1, title: The Wave,
     text: "Their defense cannot resist joining in the wave. You have learned to snap the ball as it comes around."}
  - {id: P51, who: opponent, slot: D/ST, dice: 1, title: Your Memoir,
     text: "Your book, “How I Call Every Play,” has sold eleven copies. Their defense would love you to sign them."}
  - {id: P52, slot: K, dice: 2, title: Vending Machine,
     text: "It kept your kicker’s dollar. You have had it moved to just behind the uprights."}
  - {id: P53, slot: K, dice: 1, title: They Learned His Name,
     text: "After six seasons, a teammate has called your kicker by his name. It was nearly right, too. He feels ten feet tall."}
  - {id: P54, slot: K, dice: -1, title: Overthinking,
     text: "Someone asked your kicker whether he breathes in or out as he kicks. He has not done either since."}
  - {id: P55, slot: K, dice: -1, title: Wind Chimes,
     text: "Your kicker has hit the posts so often that he can play most of “Jingle Bells.” He needs just one more note."}
  - {id: P56, slot: K, out: true, title: "No Pass, No Entry",
     text: "Security does not believe that your kicker is a football player. His teammates were asked, and were not sure."}
  - {id: P57, who: opponent, slot: K, dice: -1, title: Iced,
     text: "You called a timeout to make their kicker think. He is thinking about something he said at a party nine years ago."}
  - {id: P58, who: opponent, slot: K, dice: -1, title: Nesting Season,
     text: "A protected owl has moved into the goalposts. Their kicker is required by law to kick quietly."}
  - {id: P59, slot: FLEX, dice: 2, title: Identical Twin,
     text: "Your flex is having the game of his life, and seems to be everywhere. In other news, his twin brother is in town."}
  - {id: P60, slot: FLEX, dice: 1, title: Yoga,
     text: "Your flex took the job title literally. He has been folded in half twice today and has thanked both linebackers."}
  - {id: P61, slot: FLEX, dice: 1, title: Hot Dog Vendor,
     text: "Your flex used to sell hot dogs in Section 114. He can get through any crowd, and comes out with exact change."}
  - {id: P62, slot: FLEX, dice: 1, title: Understudy,
     text: "Your flex has quietly learned everybody else’s part, and keeps offering the starters seafood."}
  - {id: P63, slot: FLEX, dice: -1, title: "Who Am I?",
     text: "Runner? Receiver? Your flex has been asking himself what he really is, mostly out loud and during plays."}
  - {id: P64, slot: FLEX, dice: -1, title: Lucky Socks,
     text: "Someone washed your flex’s lucky socks. It turns out that they were why defenders kept their distance."}
  - {id: P65, who: opponent, slot: FLEX, dice: -1, title: Kiss Cam,
     text: "Their flex looked up at the big screen and saw his parents. It went on for some time. They won a prize."}
  - {id: P66, pick: lowest, dice: 2, title: Film Rights,
     text: "A studio is making an underdog movie about your worst player. Everyone is contractually obliged to be amazed."}
  - {id: P67, pick: highest, dice: -1, title: Bronze Statue,
     text: "The city unveiled a statue of your star. He has seen the face, and he needs some time."}
  - {id: P68, who: opponent, pick: highest, dice: -2, title: Magazine Cover,
     text: "Their star is on the cover, under the words “WHAT COULD GO WRONG?” He posed beneath a ladder, holding a mirror and a cat."}
  - {id: P69, pick: choice, dice: 2, tokens: -1, title: Miracle Water,
     text: "You paid a man in a van for Performance Water. It is from a hose, but one of your players believes in it with all his heart."}
  - {id: P70, pick: choice, dice: 1, title: Orange Slices,
     text: "Somebody’s mom brought orange slices. There is one left, and forty grown men are looking at you."}
  - {id: P71, who: opponent, pick: choice, dice: -1, title: Full Name,
     text: "You found out an opponent’s middle name and gave it to the announcer, who does a very good angry mother."}
  - {id: P72, pick: lowest, injury: true, title: Ceremonial Coin,
     text: "Your least-known player finally got to attend the coin toss. The coin was commemorative, and weighed nine pounds. Heads."}
  - {id: P73, tokens: 2, title: Couch Cushions,
     text: "You cleaned the locker room couch and found two tokens, a whistle and a backup punter you had thought was traded."}
  - {id: P74, tokens: 1, title: Naming Rights,
     text: "You now play at Big Earl’s Discount Septic Arena. You must say the whole name, and you must smile."}
  - {id: P75, tokens: -1, title: T-Shirt Cannon,
     text: "Your mascot made some changes to the T-shirt cannon. The blimp company has sent a bill."}
  - {id: P76, who: opponent, tokens: -1, title: Free Trial,
     text: "Your opponent forgot to cancel the free trial of a marching band. All ninety of them are in the driveway."}
  - {id: P77, who: opponent, tokens: 1, title: Reserved Parking,
     text: "You backed the team bus over your opponent’s bicycle. Then, wanting to see what the noise was, you drove forward."}
  - {id: P78, no_stacks: true, title: Secret Handshake,
     text: "Your teammates’ handshake now takes eleven minutes. By the time that they have bonded, the play is over."}
  - {id: P79, who: opponent, no_stacks: true, title: Separate Checks,
     text: "Their team dinner ended with one bill and fifty-three calculators. Somebody had the lobster, and nobody is speaking."}
  - {id: P80, title: Press Conference,
     text: "Stand up and tell the table, with a straight face, why you will win this week. Take one question. Blame the media."}

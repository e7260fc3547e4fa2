### Everything the bot says to players, in English.
###
### **Stars** make bold and `backticks` mark what is typed. Command and option names are never
### translated. $names is "mate" where the 4 is the mate and the cargo is the crew.
###
### When you translate this file:
### - Open with a glossary, as the other languages do.
### - Keep every id, every $argument and whatever is in backticks.
### - Keep "6-5-4" in the game's name, and assume no player's gender.
### - Write the number itself in a [one] variant, because that variant can also cover 0 or 21.
### - The charts' font has Latin, Greek and Cyrillic letters, but no CJK, Thai or Devanagari.
###
### A missing or faulty message appears in English. To list those messages, run
### `cargo test --lib translations_are_complete -- --ignored`.

## Lists, numbers and names

# The language's own name for itself, as the `language` setting lists it.
language-name = English
# Between thousands and before decimals: one character each.
number-group = ,
number-decimal = .
# The smallest number that is written with a group separator.
number-grouped-from = 1000
list-comma = { $earlier }, { $item }
list-and = { $earlier } and { $item }
# Before an item that begins with the sound "i", as Spanish needs.
list-and-before-i = { $earlier } and { $item }
list-or = { $earlier } or { $item }
list-more = { $earlier } and { $count } more
percent = { $number }%
percent-under = <{ $number }%
percent-over = >{ $number }%
roughly = ~{ $figure }
roughly-signed = ~{"\u00A0"}{ $figure }
computer-name = { $number ->
    [1] 🤖 Bosun
    [2] 🤖 Cook
    [3] 🤖 Lookout
    [4] 🤖 Purser
   *[5] 🤖 Swab
}
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
# The `typed-` messages are never shown. Each lists, in lower case and parted by spaces, the words that
# people type for this in a time such as "friday at 8pm". Include spellings without accents. Fillers are ignored.
typed-today = today
typed-tomorrow = tomorrow
typed-next = next
typed-night = night evening
typed-midnight = midnight
typed-weekday = { $weekday ->
    [1] monday
    [2] tuesday
    [3] wednesday
    [4] thursday
    [5] friday
    [6] saturday
   *[7] sunday
}
typed-filler = o'clock o’clock
later = in a while
namesake = { $name } ({ $username })
forgotten-name = Someone
game-name = { $names ->
    [mate] Ship, Captain, Mate and Crew
   *[crew] Ship, Captain and Crew
}
race-name = { $names ->
    [mate] Ship, Captain and Mate
   *[crew] Ship, Captain and Crew
}
race-score = { $rolls ->
    [0] no finish
    [one] 1 roll
   *[other] { $rolls } rolls
}

## Buttons and menus

# Join, Deal, Change and More share one row on a phone, which holds about 22 letters in all.
button-start = Start a table
button-same-again = Same again
button-for-fun = Play for fun
button-thread = Play in a thread
button-join = Join
button-join-next = Join next round
button-accept = Join duel
button-decline = Decline
button-rematch = Deal a rematch
button-leave = Leave
button-deal = Deal
button-roll = Roll
button-roll-again = Roll again
button-roll-short = Roll
button-roll-both = Roll both
button-roll-lower = Roll lower ({ $face })
button-quick = Quick roll
button-keep = Keep { $score }
button-keep-wins = Keep { $score } to win
button-keep-safe = Keep { $score }: safe
button-buy = Buy for { $price }
button-shake = Shake
button-my-dice = My dice
button-stand = Stand
button-raise = Raise { $bet }
button-match = Call { $bet }
button-fold = Fold
button-hint = Hint
# Between Keep and Buy. It is wide on purpose, but the three must fit one row.
button-hint-wide = Hint, please
button-more = More
button-change = Change
button-apply = Apply
button-other-rules = Other rules
button-lock = Lock
button-unlock = Unlock
button-seats = Seats
button-help = How to play
button-home = Home
button-play = Play
button-stats = My stats
button-data = My data
button-rules = Rules
button-odds = The odds
button-end = Close the table
button-settings = Settings
button-back = Back
button-retry = Try again
button-check = Check this channel
button-any-channel = Allow every channel
button-announcements-off = Turn all off
button-no-posts = No posts
button-no-champion = No champion's role
button-no-ping = No calls
button-make-role = Make a champion's role
button-status = Show the table
button-leaderboard = Leaderboard
button-review = Review
button-record = Get the record
button-choices = All { $count } choices
button-verify = Check the dice
button-daily = Today's shake
button-share = Share
button-start-now = Start now
button-cancel = Cancel
button-champions = Champions
button-confirm-cancel = Confirm: cancel it
button-confirm-stop = Confirm: stop it
button-confirm-start = Confirm: start now
button-previous = Previous
button-next = Next
button-forget = Forget me
button-confirm-leave = Confirm: leave
button-confirm-season = Confirm: end season { $season }
button-confirm-reset = Confirm: reset them
button-confirm-forget = Confirm: forget me
menu-presets = Choose a game
menu-switch-rule = Change another rule
menu-kick = Kick someone
menu-duel = Challenge someone to a duel
menu-change-rule = Change a rule for new tables
menu-change-setting = Change something else
menu-choose = Choose one
menu-channels = Channels
menu-language = Language
menu-timezone = Time zone
menu-announcements = Announcements and roles
menu-bans = Banned players
menu-unban = Lift a ban
menu-new-season = End the season
menu-add-channel = Allow tables in a channel
menu-remove-channel = Take a channel off the list
menu-time-west = The time in the Americas
menu-time-east = The time anywhere else
menu-news-channel = Choose where I post results
menu-champion-role = Choose an existing role for champions
menu-ping-role = Choose a role to call for tournaments
menu-board = Board
menu-period = Period

preset-classic = Classic
preset-classic-about = The quickest to learn: the best score takes the pot.
preset-cups = Under the cup
preset-cups-about = For no waiting: everyone rolls at once in secret, and even a 0 can bluff.
preset-buy = Buy a roll
preset-buy-about = For second chances: out of rolls, you can pay for one more.
preset-carry = Rolling pot
preset-carry-about = For bigger pots: a tie on top leaves the pot to grow.
preset-one-shake = One shake
preset-one-shake-about = For more pressure: set the point in one roll, and the rest get just one.
preset-points = Points
preset-points-about = To make every score count: losers pay a chip for each point they are behind.
preset-drinks = Drinks
preset-drinks-about = As in a bar: there are no chips, and last place buys the round.
preset-match = Match
preset-match-about = So that one 0 won't sink you: three turns each, and the best total wins.
preset-race = The race
preset-race-about = For pure luck: four dice, and the fewest rolls to 6-5-4 wins.
preset-friendly = Just for fun
preset-friendly-about = To keep your chips: the classic game with nothing at stake.

## House rules in brief

stakes-pot = Everyone puts in { $amount ->
    [one] 1 chip
   *[other] { $amount } chips
}, and the winner takes the pot.
stakes-points = Losers pay the winner { $amount ->
    [one] 1 chip
   *[other] { $amount } chips
} for each point they're behind, up to { $most } chips each.
stakes-drinks = No chips: last place buys the drinks.
stakes-computers = No stakes with computers at the table.
stakes-none = No stakes, just glory.
stakes-pretend = The chips are pretend: everyone puts in { $amount }, and nobody's balance changes.
stakes-buy = After three rolls, you can buy a fourth for { $price }.
stakes-cups = Your dice are secret, and you can raise by { $bet }.
stakes-held = A seat takes { $ante } to play, and I hold { $bet } more in case you { $mode ->
    [buy] buy a roll
   *[cups] raise or call
}. What you don't spend comes back.
rule-carry = Ties carry the pot
rule-cargo-either = Reroll one die or both
rule-cargo-none = { $names ->
    [mate] First crew stands
   *[crew] First cargo stands
}
rule-one-shake = A point set in one roll must be beaten in one
rule-winner-starts = The winner rolls first next time
rule-mate = The 4 is the mate
rule-race = Four-dice race
rule-match = A match of { $legs } turns each
rule-timer = { $seconds } seconds a move

## A table's rules panel

rules-title = 📜 This table's rules
rules-only-host = Only the host, { $who }, can change them.
rules-not-applied = Nothing changes until you tap **Apply**.
rules-applied = ✅ The table now plays by these rules.
rules-raised = This risks up to { $most } a round, so I'll ask { $players } to join again.
rules-amount-pot = { $amount ->
    [one] 1 chip
   *[other] { $amount } chips
} each
rules-amount-points = { $amount ->
    [one] 1 chip
   *[other] { $amount } chips
} a point

## The lobby

lobby-seats = **{ $count ->
    [one] 1 seat
   *[other] { $count } seats
}:** { $players }
lobby-host = { $who } (host)
lobby-carried = 💰 **{ $pot }** carried over. Newcomers match the most anyone has put in.
lobby-alone = Wait for friends to join, or tap **Deal** to practise against the computer.
lobby-awaiting = The next deal waits a little for the others to join again.
lobby-opens = { $who } rolls first. Anyone seated can tap **Deal** to begin.
lobby-all-at-once = Everyone rolls at once. Anyone seated can tap **Deal** to begin.
lobby-hammer = 🔨 { $who } rolls last: that's the hammer.
lobby-locked = 🔒 Locked to newcomers.
lobby-stakes-raised = { $players }, the stakes have gone up! Tap **Join** if you're still in.
lobby-same-again = { $players }, same again? Tap **Join** if you're in.
# $name is the first of those players, as an example.
lobby-call-terminal = { $players }, are you in? Type `{ $name }: join` to sit down.
lobby-closes = Closes { $when } unless a round begins.
lobby-remains = ⚓ At the table: { $players }.
lobby-permissions = ⚠️ If everyone is away for a while, I may not be able to post here. Ask an admin to grant me { $permissions }.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-connect = Connect
# A seal begins with the padlock in every language, which is how it is found on an old card.
seal = 🔒 Next round's dice are sealed, so I can't change them: { $digits }
seal-this-round = 🔒 This round's dice are sealed, so I can't change them: { $digits }

## Threads

thread-offer = I can make you a thread to play in.
thread-needs-permission = You can play in another channel. To make you a thread here, I'd need the Create Public Threads and Send Messages in Threads permissions.
thread-impossible = You can play in another channel.
thread-opened = Your table is ready in { $channel }. See you there!
thread-title = 🎲 Dice with { $who }

## Duels

duel-challenge = ⚔️ { $who } challenges { $rival } to a duel
duel-lapses = The challenge lapses { $when }.
duel-on = ⚔️ The duel is on!
duel-record = ⚔️ Between { $leader } and { $other }, the score is **{ $ahead }–{ $behind }**.

## What happens at a table

event-opened = { $who } opens a table. Pull up a stool!
event-rules-changed = New house rules.
event-joined = { $who } sits down.
event-joined-next = { $who } has a seat for the next round.
event-left = { $who } leaves the table.
event-left-round = { $who } leaves. I'll play out their round.
event-may-cut-in = This is only practice, so `/sccrew deal` starts a new round now.
event-practice-ended = { $who } calls for a new round, so the practice is over.
event-locked = 🔒 { $by } locks the table.
event-unlocked = 🔓 { $by } unlocks the table.
event-lock-lifted = 🔓 With fewer than two seated, the table is unlocked.
event-kicked = 👢 { $by } kicks { $who } from the table.
event-kicked-after-round = 👢 { $by } kicks { $who } from the table. I'll play out their round.
event-banned = { $who } is off this table, banned by { $by }.
event-banned-after-round = { $who } is banned by { $by }, so I'll play out their round.
event-share-returned = { $who } gets back their { $chips } from the pot.
event-withdrew = { $who } withdraws from the tournament.
event-missed-final = { $who } didn't roll in time, and is out of the tournament.
event-final = 🏆 The final
event-finalists = { $players } take the table.
event-timed-out-last = ⏰ **{ $who }** ran out of time, so I'll play out their round.
event-new-host = { $who } is now the host.
event-topped-up = The house tops { $who } up to { $chips } chips.
event-unseated = { $who } gives up the seat: it takes { $needs ->
    [one] 1 chip
   *[other] { $needs } chips
} and they have { $has }.
event-timed-out = ⏰ **{ $who }** ran out of time, so I'll play out their round. `/sccrew join` gets the seat back.
event-timed-out-again = ⏰ **{ $who }** ran out of time again, so I'll play out their round. They can sit here again in ten minutes.
event-leg = **Turn { $leg } of { $legs } for everyone**
event-roll-off = ⚔️ **Roll-off!** { $players } are tied, so they roll again.
event-drinks-roll-off = 🍺 **Roll-off for the drinks!** { $players } are tied for last, so they roll again.
event-refunded = Every stake goes home: { $chips } in all.
event-skipped = After a lot of rolling…
closed-by = { $who } closes the table.
closed-declined = { $who } declines the duel.
closed-duel = The duel is off.
closed-duel-score = ⚔️ The duel is over. Between { $leader } and { $other }, the score is **{ $ahead }–{ $behind }**.
closed-idle = Five quiet minutes, so the table is closed.
closed-empty = Everyone has gone, so the table is closed.
closed-for-final = The table makes way for the final.
closed-final-over = Only one finalist is left.
closed-final-void = The final is called off.
closed-since = The table has closed since.
missed-played-for = ⏰ I finished the round for { $players }, who ran out of time or left.
closed-void = The round is void. It is round { $round } in the records.
reminder = ⏳ { $who }, it's your move. I'll play it for you { $when }.
ask-leave = Leave during this round? I'll play any turns you have left, and you still win or lose.

## A finished turn. $standing is how it compares with what had to be passed. A number must never
## follow a name directly, since many names end in digits. $variant picks among kind ways of saying 0.

turn-bust = { $banked ->
    [0] { $variant ->
        [0] **{ $who }** finds no ship: 0
        [1] **{ $who }** misses the boat: 0
       *[2] **{ $who }** stays ashore: 0
    }
    [1] { $variant ->
        [0] **{ $who }** finds no captain: 0
        [1] **{ $who }** needed a captain: 0
       *[2] **{ $who }** drifts, captainless: 0
    }
   *[2] { $names ->
        [mate] { $variant ->
            [0] **{ $who }** finds no mate: 0
            [1] **{ $who }** only lacked a mate: 0
           *[2] **{ $who }** was so close: 0
        }
       *[crew] { $variant ->
            [0] **{ $who }** finds no crew: 0
            [1] **{ $who }** only lacked a crew: 0
           *[2] **{ $who }** was so close: 0
        }
    }
}
turn-no-finish = **{ $who }** is out of rolls
turn-midnight = **{ $who }** hits midnight: 12! 🌙
turn-minimum = **{ $who }** gets a minimum: 2
turn-scored = **{ $who }** { $standing ->
    [first] sets the point
    [above] takes the point
    [level] ties the point
   *[below] falls short
}: { $score }
turn-scored-drinks = **{ $who }** { $standing ->
    [first] sets the point
    [above] is safe
    [level] ties for last
   *[below] drops to last
}: { $score }
turn-scored-total = **{ $who }** adds { $score }, making { $total }
reveal-computer = **{ $who }** shakes the cup…
reveal-decider = **{ $who }** throws for it all…

## The live card

need-open = { $who }, set the point
need-open-drinks = { $who }, don't come last
need-ahead = { $who }, you lead by { $margin }
need-ahead-drinks = { $who }, you're { $margin } clear of last
need-behind = { $who }, you're { $margin } behind
need-any = { $who }, any { $names ->
    [mate] crew
   *[crew] cargo
} { $prize ->
    [win] wins it
    [lead] takes the lead
    [safety] avoids last
   *[point] takes the point
}
need-score = { $who }, you need { $score }{ $prize ->
    [win] {" "}to win
    [lead] {" "}to take the lead
    [safety] {" "}to avoid last
   *[point] {""}
}
need-met = { $who }, { $score } would { $prize ->
    [lead] take the lead
    [safety] avoid last
   *[point] take the point
}
need-tie = { $who }, you need midnight (12) to tie
need-tie-total = { $who }, { $margin } behind: midnight ties
need-race-any = { $who }, finish { $prize ->
    [win] to win
    [safety] to avoid last
   *[point] to take the point
}
need-race = { $who }, finish { $rolls ->
    [one] in 1 roll
   *[other] within { $rolls } rolls
}{ $prize ->
    [win] {" "}to win
    [safety] {" "}to avoid last
   *[point] {""}
}
need-race-last = { $who }, finish as soon as you can
need-race-tie = { $who }, finish on roll { $roll } to tie
certain-win = { $who }, keep it and you win!
certain-safe = { $who }, keep it and you're safe!
need-more = { $who }, { $score } may not be enough
need-no-more = { $who }, { $score } is worth keeping
points-count = { $who }, every point is worth chips
points-keep = { $who }, keeping { $score } is best for your chips
points-roll = { $who }, another roll is best for your chips
points-close = { $who }, it's a close call for your chips

card-leg = Turn { $leg } of { $legs }
card-roll-off = Roll-off
card-drinks-roll-off = Roll-off for the drinks
card-order = Find a 6, a 5 and a 4, in that order.
card-one-shake = The point was set in one roll, so you get just one.
card-needs = { $banked ->
    [0] Needs a ship (6)
    [1] Needs a captain (5)
   *[2] Needs a { $names ->
        [mate] mate
       *[crew] crew
    } (4)
}
card-too-early = You need the { $banked ->
    [0] ship (6)
   *[1] captain (5)
} before you can keep the { $faces }.
card-cargo = { $names ->
    [mate] Crew
   *[crew] Cargo
} **{ $score }**
card-total = total { $total }
card-rolls-left = { $rolls ->
    [one] 1 roll left
   *[other] { $rolls } rolls left
}
chance-to-win = { $chance } to win
chance-to-win-match = { $chance } to win the match
chance-to-take-pot = { $chance } to take the pot
chance-to-buy = { $chance } to buy the drinks
worth-chips = { $chips } chips
expected-chips = { $chips } chips on average
call-question = What's the point and who's the hammer?
call-no-point = There's no point to beat yet.
call-nothing = The point is still **0**.
call-no-finish = Nobody has set the point yet.
call-point = The point is **{ $score }** ({ $players }).
call-best-total = The point is a total of **{ $score }** ({ $players }).
call-hammer = { $who } is the hammer{"\u00A0"}🔨
call-hammer-explained = { $who } is the hammer, who rolls last{"\u00A0"}🔨
card-last = 🍺 Last so far: { $score } ({ $players })
card-next = Up next: { $players }
card-pot = Pot { $pot }
card-pretend-pot = Pretend pot { $pot }
card-points = { $amount } a point
card-drinks = For drinks
card-practice = Practice
card-no-stakes = No stakes
card-final = { $prize ->
    [0] The final
   *[other] The final, for { $prize }
}
card-times-out = times out { $when }

## The result. $variant picks among ways of saying the same thing.

result-midnight = { $variant ->
    [0] 🌙 Midnight!
    [1] 🌙 Twelve bells!
   *[2] 🌙 A full hold!
}
result-minimum = { $variant ->
    [0] 🐟 A minimum!
    [1] 🐟 Won on a 2!
   *[2] 🐟 Just enough!
}
result-big-pot = { $variant ->
    [0] 💰 What a haul!
    [1] 💰 Treasure!
   *[2] 💰 The big one!
}
result-wins-chips = 🏆 { $who } wins { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}
result-wins-match = 🏆 { $who } wins the match
result-wins = 🏆 { $who } wins!
result-drinks = 🍺 Drinks are on { $who }
result-tie = 🤝 A tie on top!
result-carried = The pot of **{ $pot }** stays, and everyone puts in again.
result-others = and { $count } more
result-after-roll-off = { $earlier }, then { $score }
result-had-tied = ⚔️ { $players } tied ({ $score }) and rolled again.
result-round = Round { $round }
result-on-record = Round { $round } in the records
result-practice = Practice, no chips
result-pretend = Pretend chips
result-wins-pretend = 🏆 { $who } wins a pretend pot of { $chips }
result-balance = { $who } now has { $chips }
result-next-opener = { $who } rolls first in the next round.
result-suggestion = 💡 Fancy more choices? { $who } can tap **Change** and pick **Under the cup** or **Buy a roll**.
trail-wins-chips = 🏆 Round { $round }: { $who } wins { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}
trail-wins = 🏆 Round { $round }: { $who } wins
trail-tie = 🤝 Round { $round }: a tie, so the pot of { $pot } stays

## Buying a roll

offer = { $who }, one more roll for { $price }?
offer-quiet = { $who }, your free rolls are up
offer-lacks = You lack { $banked ->
    [0] a ship (6)
    [1] a captain (5)
   *[2] { $names ->
        [mate] a mate
       *[crew] a crew
    } (4)
}.
offer-has = You have **{ $score }**.
offer-need = You need { $score } to { $prize ->
    [win] win
   *[point] take the point
}.
offer-need-any = Any score { $prize ->
    [win] wins
   *[point] takes the point
}.
offer-need-tie = You need midnight (12) to tie.
offer-ahead = That takes the point if you keep it.
offer-chance = Buying gives you { $chance } to win { $pot }.
turn-bought = 💸 **{ $who }** buys a fourth roll for { $price }…
result-bought = { $variant ->
    [0] 💸 What a buy!
    [1] 💸 Money well spent!
   *[2] 💸 Fourth time lucky!
}
result-bought-how = A roll bought for { $price } took the pot.
result-bought-mark = bought a roll
review-good-buy = ✅ **{ $who }** paid { $price } for a roll on { $score }: a good buy.
review-bad-buy = ❌ **{ $who }** paid { $price } for a roll on { $score }: a bad buy.
review-good-pass = ✅ **{ $who }** kept { $score }, and was right not to buy.
review-missed-bargain = ❌ **{ $who }** kept { $score }, and missed a bargain.
help-buy = After your third roll you can buy a fourth, and its price goes into the pot. That roll stands, even if it is lower. Nothing is for sale in a roll-off.
refuse-no-free-roll = You have no free rolls left. Tap the button to buy one for { $price }, or `/keep` what you have.

## Under the cup

cups-shake = 🎲 Shake your cups!
cups-how = Tap **Shake** to take your turn in secret. Then stand, or raise by { $bet }.
cups-waiting = ⏳ Waiting for { $players }
cups-ready = ✅ Ready: { $players }
call-cups = The point is under the cups, and nobody is the hammer.
cups-raised = 💰 { $players } { $count ->
    [1] raises
   *[other] raise
} by { $bet }!
cups-answer = **Call** pays { $bet } to stay in. **Fold** gives up the pot, and you lose only your { $ante }.
own-cup-nothing = You score **0**, but nobody else can see that.
own-cup-score = You score **{ $score }**, and nobody else can see that.
own-cup-bet = **Stand** is free. **Raise** puts in { $bet } more, and the others must match it or give up.
own-cup-stood-so-far = ✅ You stand. If anyone raises, I'll let you know.
own-cup-stood = ✅ You stand.
own-cup-raised = ✅ You raise by { $bet }. Good luck!
own-cup-called = ✅ You call { $bet }. Good luck!
own-cup-folded = ✅ You fold. There's always the next round.
cups-up = 🥁 Cups up!
cups-hand-stood = { $who } stood on **{ $score }**
cups-hand-raised = { $who } raised on **{ $score }**
cups-hand-called = { $who } called on **{ $score }**
cups-hand-folded = { $who } folded on **{ $score }**
cups-hand-roll-off = then { $score }
cups-caught = 🎣 { $players } { $count ->
    [1] was
   *[other] were
} caught bluffing.
cups-bad-fold = 😬 { $who } folded on { $score }, which would have won.
result-bluff = { $variant ->
    [0] 😈 It was a bluff!
    [1] 😈 What a bluff!
   *[2] 😈 The bluff worked!
}
recap-best-bluff = Best bluff: { $who } raised on { $held }, and a score of { $folded } folded.
reminder-shake = ⏳ { $players }: tap **Shake**, then stand or raise. Time runs out { $when }.
reminder-answer = ⏳ { $players }: call or fold. Anyone who hasn't answered folds { $when }.
event-several-timed-out = ⏰ **{ $players }** ran out of time, so I'll play out their round. `/sccrew join` gets a seat back.
closed-raise-unseen = I couldn't show a raise here, so the table is closed.
more-deciding = ⏳ not ready yet
help-cups = Everyone takes their turn at once, in secret. Then you **stand** for free, or **raise** by { $bet }. Any score may raise, even 0. If anyone raised, the rest **call** by paying the same, or **fold**. Then the cups lift, and the best score that has not folded wins.
help-cups-playing = Tap **Shake**, or type `/roll` and `/keep`. **Shake** also brings your dice back. You have { $seconds } seconds for your turn and your bet, and as long again to answer a raise.
refuse-dice-are-done = Your dice are done. Now tap one of these.
refuse-shared-screen = Under the cup needs secret dice, and everyone here shares one screen. Play it alone against computers, or choose another `mode`.

## The evening

tonight-chips = Tonight: { $players }
tonight-wins = Tonight's wins: { $players }
tonight-drinks = Drinks bought tonight: { $players }
tonight-net = { $who }{"\u00A0"}**{ $net }**
tonight-count = { $who }{"\u00A0"}(**{ $count }**)
recap-title = 🍻 That's the evening: { $rounds } rounds
recap-owes-drinks = 🍺 { $who } owes { $count ->
    [one] a round
   *[other] { $count } rounds
} of drinks.
recap-drinks-owed = 🍺 Rounds of drinks owed: { $players }.
recap-biggest-prize = Biggest win: { $who } took { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}.
recap-hardest-luck = Hardest luck: { $who } lost with { $score }.

## The table in full

more-title = At this table
more-rolling = 🎲 rolling
more-hammer = 🔨 the hammer
more-away = away
more-waiting = Sitting in next round: { $players }.

## Your own turn in an open round

own-score = You scored { $score }
own-leg = **Turn { $leg } of { $legs }**{ $leg ->
    [1] {""}
   *[other] {" "}· { $total } so far
}
own-midnight = 🌙 Midnight, **12**!
own-bust = No { $banked ->
    [0] ship
    [1] captain
   *[2] crew
}, so **0**
open-seal = Seal #{ $round } { $digits }

## The daily shake

daily-title = ☀️ The daily shake
daily-point = Today's point is **{ $score }** ({ $players })
daily-no-point = Nobody has set today's point yet. The best total wins the day.
daily-short = You need **{ $short }** more to match the point.
daily-ahead = You've reached the point. Every cargo now adds to your lead.
daily-out-of-reach = The point is out of reach, but every cargo counts for your week.
daily-leading = { $level ->
    [one] 🥇 You hold the point
   *[other] 🥇 You share the point
}{ $entrants ->
    [one] , as the first to roll.
   *[other] , best of { $entrants } so far.
}
daily-place = Place { $place } of { $entrants } so far
daily-holds = 🥇 That's the point
daily-standings = Today so far
daily-streak = { $days ->
    [one] 🔥 Day 1 of a streak. See you tomorrow!
   *[other] 🔥 { $days } days running
}
daily-milestone = 🎉 { $days ->
    [7] **Seven days running.** That's a whole week at sea!
    [30] **30 days running.** That's a month before the mast!
   *[100] **100 days running.** That makes an old salt!
}
daily-week = Your week: **{ $total }**
daily-server-streak = This server's streak: **{ $days }** days
daily-server-milestone = 🎉 This server has played **{ $days }** days running!
daily-streak-ahead = 🔥 Roll to make it { $days } days running.
daily-closes = Closes { $when }.
daily-closes-prize = Closes { $when }. The prize stands at { $prize } chips.
daily-last = { $date } went to { $players } with { $score } (round { $round }).
daily-last-yours = 🏆 You won the shake of { $date }{ $prize ->
    [0] !
   *[other] , and { $prize } chips!
}
daily-last-nobody = Nobody scored on { $date } (round { $round }).
daily-shared = ☀️ { $who } scored { $score } in today's shake

## Tournaments

tournament-title = 🏆 Tournament { $number }
tournament-calling = Calling { $role }!
tournament-starts = Starts { $at } ({ $when })
tournament-free = Free to enter, and played for the title.
tournament-buy-in = Everyone pays a buy-in of **{ $buy_in }** to enter, and the winner takes it all{ $prize ->
    [0] .
   *[other] : **{ $prize }** so far.
}
tournament-entrants = { $count ->
    [0] Nobody has entered yet. Be the first!
   *[other] **{ $count } in:** { $players }
}
tournament-how = Everyone rolls at once, the better half goes through, and the last four meet at the table.
tournament-weekly = Every week at this time.
tournament-signed-up = 🏆 Sign-up for tournament { $number } has closed, with { $count } in.
tournament-awaits-table = 🏆 { $players } are in the final! It's dealt when the round at the table ends, or { $when } at the latest.
tournament-waited = The wait for the table is over.
tournament-champion = 👑 { $who } is the champion!
tournament-won = The best of { $count } in tournament { $number }{ $prize ->
    [0] .
   *[other] , and the winner of **{ $prize } chips**.
}
tournament-unopposed = Nobody else was left to play the final.
tournament-too-few = Tournament { $number } is off, since it takes two to play.
tournament-nobody-rolled = Nobody rolled, so tournament { $number } is void.
tournament-cancelled = A moderator has cancelled tournament { $number }.
tournament-damaged = I lost this stage's dice, so tournament { $number } is void.
tournament-late = Sorry, I was away for over an hour, so tournament { $number } is void.
tournament-wrong-clock = Sorry, my clock was wrong when tournament { $number } was called, so it is void.
tournament-unseen = I couldn't post in this channel when it was time to roll, so tournament { $number } is void. A manager can find out why with **Check this channel**, in the settings.
tournament-called-off = Whoever runs me has had to call off tournament { $number }.
tournament-refunded = Every buy-in goes back.
tournament-next-week = The next starts { $at }.
tournament-no-next-week = That's the last of the weekly tournaments here.
tournament-upcoming = 🏆 The next tournament starts { $at } in { $channel }.
plan-title = 🏆 Call a tournament
plan-in-minutes = In { $minutes } minutes
plan-today = Today
plan-day = { $weekday }, { $date }
plan-buy-in = { $chips ->
    [0] Free to enter
    [one] 1 chip to enter
   *[other] { $chips } chips to enter
}
menu-plan-day = Choose when it starts
menu-plan-hour = Choose the hour
menu-plan-buy-in = Choose what it costs
button-plan = Call a tournament
button-call = Call it
button-weekly = Every week
button-once = Just once
tournament-weekly-stopped = { $by } stops this channel's weekly tournament.
tournament-field = **{ $left }** of { $count } left{ $prize ->
    [0] .
   *[other] , playing for { $prize } chips.
}
tournament-you-are-in = You're still in.
tournament-you-are-out = You're out of this one.
stage-title = 🎲 Stage { $stage }: everyone roll!
stage-rolled = **{ $rolled } of { $field }** have rolled · closes { $when }
stage-awaited = Still to finish: { $players }
stage-how = The better half goes through. Scores stay hidden until it closes.
stage-your-turn = Stage { $stage }: your dice
stage-to-beat = The better half goes through. An average total is about 12.
stage-hidden = Nobody sees it until the stage closes.
stage-over = Stage { $stage }
stage-entry = { $who }{"\u00A0"}(**{ $score }**)
stage-through = ✅ **Through:** { $players }
stage-out = Out: { $players }
stage-absent = Didn't roll: { $players }
stage-again = 🔁 **Nobody is through yet, so all roll again:** { $players }
stage-void = Stage { $stage } (round { $round }) is void.
done-called = Your tournament is called, and its card is on the way.
done-entered = You're in! It starts { $when }.
done-withdrew = You've withdrawn{ $buy_in ->
    [0] .
   *[other] , and your buy-in of { $buy_in } is back.
}
done-forfeited = You've withdrawn from the tournament.
done-started = Sign-up is closed.
done-cancelled = It's cancelled, and any buy-ins have gone back.
ask-forfeit = The tournament has started. Leave now and you're out, and any buy-in stays in the prize.
ask-cancel = Cancel this tournament? Every buy-in goes back.
ask-start-early = It's due to start { $when }, so some entrants may not be here. Start now? Anyone who doesn't roll is out, and gets their buy-in back.
ask-cancel-weekly = Cancel this tournament, and stop calling it each week? Every buy-in goes back.
ask-stop-weekly = There's no table here to close. Do you want to stop this channel's weekly tournament?

## Help

help-turn = Your turn
help-classic = { $names ->
    [mate] Five dice, three rolls. Find a 6 (ship), a 5 (captain) and a 4 (mate), in that order; I set each one aside for you. The other two dice are your **crew**, and your score. If you miss any of the three, you score 0.
   *[crew] Five dice, three rolls. Find a 6 (ship), a 5 (captain) and a 4 (crew), in that order; I set each one aside for you. The other two dice are your **cargo**, and your score. If you miss any of the three, you score 0.
}
help-race = Four dice. Find a 6 (ship), a 5 (captain) and a 4 ({ $names ->
    [mate] mate
   *[crew] crew
}), in that order; I set each one aside for you. Fewest rolls wins. { $stakes ->
    [drinks] Last place buys, so everyone gets up to ten.
   *[other] You stop after ten, or once you can't match the point.
}
help-cargo-both = With rolls left, `/keep` it or `/roll` both again. The new total counts, even if it is lower.
help-cargo-either = With rolls left, `/keep` it, or `/roll` both dice or just the lower one again.
help-cargo-none = Your first { $names ->
    [mate] crew
   *[crew] cargo
} stands.
help-round = The round
help-point = The best so far is **the point**, and the last to roll is **the hammer**.
help-scores = A 2 is a minimum, and a 12 is midnight.
help-one-shake = Set the point in one roll, and everyone after you gets just one.
help-match = Everyone takes { $legs } turns, and the best total wins.
help-roll-off = Tied players roll again, in a roll-off.
help-carry = After a tie on top the pot stays, and everyone puts in again.
help-winner-starts = The winner rolls first in the next round.
help-advice-heading = An old hand's advice
help-advice = For the best average score, keep 8 or more with two rolls left, and 7 or more with one. To win when you roll first, aim higher: 9 and 8. Once there is a point, play to beat it.
help-playing = Playing
help-commands = `/sccrew start` opens a table or seats you. Then `/roll` and `/keep`, or just tap. **Quick roll** throws until you have a choice.
help-timer = You have { $seconds } seconds for each move.
help-commands-terminal = `r` rolls and `k` keeps. **Quick roll** throws until you have a choice.
help-more = `/sccrew odds` gives the chances, and `/sccrew review` looks back at a round.
help-rigged-heading = Is it rigged?
help-rigged = ✅ No. The dice are sealed before each round, and `/sccrew verify` checks them afterwards.
help-open-cargo = With rolls left, keep it or roll both again. The new total counts, even if it is lower.
help-daily-heading = The daily shake
help-daily = Everyone takes three turns a day, and the best total wins the day. It is free to play. Where chips are on, the prize is 10 chips times the number of players. Tied winners share it.
help-tournament = In each stage everyone takes three turns in private, and the better half by total goes through. If you don't roll at all, you're out. The last four play a final at the table, and its winner takes every buy-in.
help-other-names = Also known as 6-5-4, Ship of Fools, Mariner, Battleship, Destroyer, Clickety Clack and Cap'n, Bos'n, Mate.
help-play-money = Chips are play money: they can't be bought, given or cashed out.
home-find = Roll 6, 5, 4, in that order.
home-score = The other two are your score: { $score }.
home-win = You get three rolls. The highest score wins.
home-race = You have four dice. Whoever needs the fewest rolls wins.
home-alone = Play with friends, or on your own against the computer.
home-chips = You have **{ $chips ->
    [one] { $chips } chip
   *[other] { $chips } chips
}**
home-daily-open = ☀️ Today's shake is waiting for you.
home-daily-played = ✅ You've played today's shake.
welcome = Thanks for having me aboard! Who's up for dice?

## Odds and hints

odds-title = 🎯 The odds
odds-now = **This round, right now**
odds-making = **Making 6-5-4**
odds-within = { $chance } in { $rolls ->
    [one] 1 roll
   *[other] { $rolls }
}
odds-average = **Best average score:** { $score }
odds-seats = **With { $players } playing perfectly,** the first to roll wins { $opener } and the hammer { $hammer }.
odds-seats-drinks = **With { $players } playing perfectly,** the first to roll buys the drinks { $opener } of the time, and the hammer { $hammer }.
odds-seats-chips = **With { $players } playing perfectly,** the first to roll averages { $opener } chips a round and the hammer { $hammer }.
odds-chart-beat = Beating each point with a full turn, %
odds-chart-beat-race = Beating a point of so many rolls, %
odds-chart-seats = Winning by seat, first to last, %
odds-chart-seats-drinks = Buying the drinks by seat, first to last, %
odds-chart-bar = { $label }: { $chance }
odds-chart-alt = A bar chart. { $title }: { $bars }.
hint-best = 💡 Best move: **{ $action }**
hint-choice = { $action }: { $figure }
hint-exact = If everyone after you plays perfectly, roll-offs included.
hint-estimate = ~ marks a close estimate: this game is too big to solve exactly.
hint-no-credit = Your next move won't count towards your skill.

## Leaderboards

board-title = 🏆 Leaderboard · { $period }
period-all = All time
period-season = Season { $season }
period-month = This month
period-week = This week
period-last-week = Last week
period-months-turn = Months turn at midnight, `{ $zone }` time.
period-weeks-turn = Weeks begin on Monday, `{ $zone }` time.
board-both = Wins and stakes
board-wins = Wins
board-stakes = Stakes
board-rate = Win rate
board-midnights = Midnights
board-drinks = Drinks bought
board-luck = Luck
board-daily = Days won
board-daily-about = The best total in the daily shake.
board-stakes-about = Chips won less chips lost.
board-rate-about = From { $rounds } rounds played.
board-luck-about = Wins compared with the odds.
board-figure-wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
board-figure-rate = { $rate } of { $rounds }
board-figure-midnights = { $count ->
    [one] 1 midnight
   *[other] { $count } midnights
}
board-figure-drinks = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
board-figure-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
board-you = { $who } ← you
board-page = Page { $page }
board-no-more = No more names.
board-empty = Nobody yet.
board-not-on = You're not on it yet.
board-how-wins = Play a round with a friend: `/sccrew start`.
board-how-stakes = Play a friend for chips.
board-how-rate = Play { $rounds } rounds with friends.
board-how-midnights = Roll a 12 in a round with friends.
board-how-drinks = Come last in a round for drinks.
board-how-luck = Play friends for a plain pot, or for no stakes.
board-how-daily = Win a day with `/sccrew daily`.
board-streak = { $days ->
    [one] 🔥 Your streak has begun, so keep it going.
   *[other] 🔥 You've played { $days } days running, so keep going.
}
season-over = 🔔 Season { $season } is over, says { $by }. Season { $next } starts now!
season-champion = { $count ->
    [one] 👑 { $players } is the champion!
   *[other] 👑 { $players } share the crown!
}
season-standings = Final standings of season { $season }

## Champions

champions-title = 👑 Champions
champions-seasons = Seasons
champions-weeks = Weeks, from Monday
champions-tournaments = Tournaments
champions-tournament = No. { $number }
champions-field = best of { $count }
champions-none = No champions yet. You could be the first!
champions-how = The most wins takes the week, and the season.

## Stats

stats-new = **{ $who }** hasn't played here yet. { $chips } chips are waiting: `/sccrew start`.
stats-unreadable = I can't read their record just now. Ask whoever runs me to run `sccrew audit`.
stats-chips = **{ $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}**
stats-at-stake = { $chips } at stake
stats-net = net { $net }
stats-no-rounds = No rounds with friends yet. Practice doesn't count.
stats-wins = 🏆 { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} in { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} ({ $share })
stats-titles = 👑 Champion of { $titles }
stats-seasons = { $count ->
    [one] 1 season
   *[other] { $count } seasons
}
stats-weeks = { $count ->
    [one] 1 week
   *[other] { $count } weeks
}
stats-tournaments = { $count ->
    [one] 1 tournament
   *[other] { $count } tournaments
}
stats-daily = ☀️ { $won ->
    [one] 1 day won
   *[other] { $won } days won
} · best daily streak { $best }
stats-streak = 🔥 Streak { $streak }, best { $best }
stats-biggest-pot = biggest pot { $pot }
stats-crewed = ⚓ 6-5-4 in { $share } of turns
stats-cargo = average cargo { $cargo }
stats-midnights = 🌙 { $count ->
    [one] 1 midnight
   *[other] { $count } midnights
}
stats-drinks = 🍺 { $count ->
    [one] 1 round bought
   *[other] { $count } rounds bought
}
stats-luck = **Luck:** { $wins } wins compared with the odds
stats-skill = **Skill:** best move in { $best } of { $choices } ({ $share })
stats-no-choices = **Skill:** no choices to judge yet
stats-dice = **Dice:** { $thrown } thrown, so expect { $each } of each
stats-too-few = Too few dice to say anything yet.
stats-ordinary = That's within what fair dice do.
stats-uneven = A little uneven, as fair dice are for about 1 player in 20.
stats-very-uneven = Fair dice are this uneven for about 1 player in 1,000. `/sccrew verify` checks any round.
stats-covers-all = Skill and dice cover every round with friends; skill leaves out hinted and timed-out moves.
stats-covers-some = Skill and dice cover { $judged } of { $rounds } rounds, since older ones counted only under plain rules; skill leaves out hinted and timed-out moves.
stats-covers-luck = { $rounds ->
    [0] Luck needs single rounds for a plain pot or no stakes.
    [one] Luck covers the one that was for a plain pot or no stakes.
   *[other] Luck covers the { $rounds } that were for a plain pot or no stakes.
}
stats-chart-title = Chips over time
stats-chart-across = staked rounds
stats-chart-summary = Chips over { $rounds ->
    [one] 1 staked round
   *[other] { $rounds } staked rounds
}: from { $first } to { $last }.
stats-chart-alt = A line chart of chips over { $rounds ->
    [one] 1 staked round
   *[other] { $rounds } staked rounds
}, from { $first } to { $last }.

## The review of a round. $amount is such as "4.1%" or "3.2 chips".

review-title = 🔎 Round { $round } in review
review-swing = **The big swing:** throw { $throw }, by { $who }
review-swing-moved = { $who } went from { $before } to { $after }.
review-you = **You** began at { $start }.
review-luck = { $side ->
    [with] 🍀 Luck was with you, by { $amount }.
   *[against] 🌧️ Luck was against you, by { $amount }.
}
review-play-cost = 🧠 Your choices cost you { $amount }.
review-play-perfect = 🧠 Your choices cost you nothing.
review-play-none = 🧠 You had no choice to make.
review-no-choices = It was all down to the dice.
review-choices-title = 🔎 Round { $round }'s choices
review-choice = { $verdict ->
    [best] ✅
   *[mistake] ❌
} **{ $who }** on { $score }, { $rolls ->
    [one] 1 roll
   *[other] { $rolls } rolls
} left: { $action }
review-best = Best: { $action }
review-costs = { $action } costs { $amount }
review-hinted = after a hint
review-others = grey: { $count } more
review-chart-win = Chance of winning, %
review-chart-drinks = Chance of buying the drinks, %
review-chart-chips = Expected chips
review-chart-estimated = { $title } (estimated)
review-chart-across = throws
review-chart-alt = A chart with a line for each player over { $throws } throws: { $title }.

## A round's record

verify-fair = ✅ **Round { $round }'s dice check out.**
verify-mismatch = ⚠️ **Round { $round }'s dice don't match their seal.** Please show its record to whoever runs me.
verify-explained = Before each round I show a seal, which is a fingerprint of the secret that its dice come from. If any throw were changed afterwards, it would no longer match.
verify-seal = Its seal was { $digits }
verify-how = You needn't take my word for it. This file holds every throw, and `sccrew verify { $file }` checks them on your own computer.
verify-alt = The record of round { $round }: its secret, throws, moves and payouts
verify-no-file = I couldn't attach the record here. Its secret (the seed) is `{ $seed }`, whose SHA-256 is `{ $commitment }`.

## Running a server

settings-title = ⚙️ Settings
settings-saved = ⚙️ Settings saved
settings-rules = **New tables start with**
settings-max-stake = **Maximum stake:** { $value }
settings-chips = **Chips:** { $value ->
    [true] on
   *[false] off
}
settings-max-timer = **Longest timer:** { $value } seconds
settings-drinks = **Drinks:** { $value ->
    [true] on
   *[false] off
}
settings-hints = **Live odds and hints:** { $value ->
    [true] on
   *[false] off
}
settings-suspense = **Suspense:** { $value ->
    [true] on
   *[false] off
}
settings-any-channel = **Channels:** any
settings-no-channel = ⚠️ **Channels:** none, because every listed one was deleted. Choose another, or allow every channel.
settings-channels = **Channels:** { $channels }
settings-timezone = **Time zone:** `{ $zone }`, where it is { $time }. Today ends { $when }.
settings-zone = **Time zone:** `{ $zone }`
settings-language = **Language:** { $language }
settings-language-auto = this server's own
settings-season = **Season:** { $season }
settings-when = Defaults apply to new tables, and limits from the next round. A round in progress never changes.
settings-also = This also sets: { $rules }
settings-ask-time = What time is it now where most of you live?
settings-ask-zone = It is { $time } in each of these places. Pick the nearest, so that I follow your daylight saving.
chosen-stakes = { $value ->
    [pot] The winner takes a pot of chips
    [points] Losers pay for each point behind
    [drinks] Last place buys the drinks
   *[none] Nothing is at stake
}
chosen-amount = Chips each, or for each point: { $value }
chosen-ties = { $value ->
    [rolloff] Tied players roll again
   *[carry] A tie leaves the pot to grow
}
chosen-cargo = { $value ->
    [both] Both cargo dice can be rolled again
    [either] One cargo die or both can be rolled again
   *[none] The first cargo stands
}
chosen-one-shake = { $value ->
    [true] A point set in one roll must be beaten in one
   *[false] Everyone gets all their rolls
}
chosen-starter = { $value ->
    [rotate] Players take turns to roll first
   *[winner] The winner rolls first next time
}
chosen-names = { $value ->
    [crew] The 4 is called the crew
   *[mate] The 4 is called the mate
}
chosen-mode = { $value ->
    [classic] The classic game, with five dice
    [cups] Under the cup: secret dice and bluffs
    [buy] Buy a roll: pay for a fourth
   *[race] The race, with four dice
}
chosen-rounds = { $value ->
    [1] One turn each decides it
   *[other] A match adds up { $value } turns each
}
chosen-bots = { $value ->
    [0] No computer players
   *[other] Computer players: { $value }
}
chosen-timer = { $value } seconds for each move
check-trying = I'm trying everything that I need here…
check-post = This is only a test, and I'll delete it at once.
check-passed = Everything works here
check-failed = Something needs fixing
check-dice = A card with dice pictures
check-edit = Editing a card
check-follow-up = A second answer to one tap
check-chart = Sending a chart
check-post-here = Posting here, and deleting the post
check-announcements = Posting in { $channel }
check-role = Being allowed to give { $role }
check-ping = Calling { $role }
check-tables = A channel for tables
check-no-pictures = I couldn't prepare my pictures. Ask whoever runs me to restart me and read my log.
check-lacks = Please give me { $permissions } in that channel.
check-refused = It failed with { $words }
granted = { $by } has the house give { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
} to { $who }. They now have { $balance }.
taken = { $by } has the house take { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
} from { $who }. They now have { $balance }.
banned = 🚫 { $by } bans { $who } from the game and its boards.
unbanned = { $by } lifts the ban on { $who }. Welcome back!
bans-none = I have no banned players to list.
bans-listed = 🚫 **Banned:** { $players }
bans-how = `/sccrew-admin unban` also works for anyone whose name I don't have.
ask-new-season = End season { $season }? I'll post its final standings and start the season board afresh. Chips and all-time figures stay.
ask-reset = Go back to the built-in settings? These choices will go:
ask-reset-stays = Announcements, bans, chips and boards stay as they are.
ask-reset-spared = The other options that you just gave are saved, and will stay too.
ask-forget = Erase your name and id from what I keep here? Your stats and places on the boards go too, for good. Rounds you played stay, without your name.
ask-forget-kept = I keep only a scrambled form of your id, so that a ban, a kick, a wait or today's shake still counts. Come back within 30 days and you start with the chips you left with, up to 1,000.
forgotten = Done: I've forgotten you here. Fair winds!
data-here = 📄 This file holds what I keep about you here. Only you can see it.
data-rounds = `/sccrew verify` gives the dice and moves of any round that it lists.
data-cut = Each list stops at its latest { $most } entries. Ask whoever runs me for the rest.
data-no-file = I couldn't attach the file here. Try another channel, or ask whoever runs me.
privacy-policy = Privacy policy
deferred = Done.
automod-initials = AutoMod blocked a name here, so I'm using initials.
automod-blocked = This server's AutoMod won't let me show that here. Ask a moderator to check its rules, or play in another channel.

## Announcements

announce-test = 📣 This is where I'll post each day's shake, each week's standings and the end of a season.
announce-shake = ☀️ The daily shake of { $date }
announce-shake-won = { $count ->
    [one] { $players } wins the day with { $score }
   *[other] { $players } share the day with { $score }
}
announce-shake-nobody = Nobody made 6-5-4
announce-shake-field = { $count } played
announce-shake-prize = { $count ->
    [one] { $prize } chips won
   *[other] { $prize } chips each
}
announce-week = Standings for the week of { $date }
announce-daily-week = ☀️ The daily shake, added up
announce-season = 🔔 Season { $season } is over, and season { $next } has begun!
announcements-title = 📣 Announcements
announcements-saved = 📣 Announcements saved
announcements-channel = I post in { $channel } at 8 in the morning: yesterday's shake, and on Monday the week's standings.
announcements-no-channel = I post nothing by myself. Choose a channel below for the daily and weekly results.
announcements-champion = { $role } goes to the top winners as each week ends.
champion-role-name = Dice champion
announcements-overwrites = I check that it gives no rights, but I can't check channels that are hidden from me.
announcements-needs-permission = To move it I need Manage Roles, and a role of my own above it.
announcements-no-champion = Each week's top winners get no role.
announcements-ping = { $role } is called when a tournament opens.
announcements-mentionable = It rings only if anyone may mention that role.
announcements-no-ping = No role is called when a tournament opens.
announcements-trouble = ⚠️ My announcements need a manager's help. `/sccrew-admin announcements` says what to do.
post-failed = ⚠️ I couldn't post { $kind ->
    [shake] the daily shake's result
    [week] the week's standings
    [season] the end of the season
   *[warning] a warning about the champion's role
} on { $at }.
post-channel-deleted = ⚠️ The channel that I post in was deleted on { $at }.
post-pick-channel = That channel is gone, so choose another below.
post-allow = Give me View Channel and Send Messages in { $channel }, or choose another channel below.
post-unexplained = Discord refused the post in { $channel }. Try another channel, or ask whoever runs me to look at my log.
post-again = Once I can post again, I'll send the latest news if it's still fresh.
role-kept = ⚠️ I couldn't take { $role } back from a past champion on { $at }.
role-kept-allow = Give me Manage Roles and put my role above that one, or take it from them yourself.
role-kept-again = I'll try again every hour.
role-not-moved = ⚠️ I couldn't move the champion's role.
role-everyone = That role can't be everyone. Make one just for this, and pick that.
role-deleted = That role no longer exists. Pick another with `/sccrew-admin announcements`.
role-managed = { $role } is managed by Discord or an app, so nobody can hand it out. Pick another.
role-grants-more = { $role } grants permissions that not everyone has, and those aren't for winning at dice. Clear them, or pick another role.
role-has-rights = { $role } has rights of its own in { $channel }, and those aren't for winning at dice. Clear them there, or let me make a fresh role.
role-not-below = { $role } must be below the highest role of whoever sets it. Move it down, or have someone higher set it.
role-setter-gone = Whoever chose { $role } can no longer vouch for it. Someone with Manage Roles can set it again with `/sccrew-admin announcements`.
role-bot-refused = Discord won't let me. Give me Manage Roles, put my role above { $role }, and set it again with `/sccrew-admin announcements`.
role-needs-two-factor = This server requires two-factor authentication for moderation. Ask whoever runs me to turn it on for their Discord account, then set the role again with `/sccrew-admin announcements`.
role-no-access = Discord says I have no access to this server's roles. Please invite me again, then set the role again with `/sccrew-admin announcements`.
role-not-mentionable = My call to { $role } wouldn't ring. In that role's settings, allow anyone to mention it.
role-unexplained = Discord refused, and it's nothing in your settings. Whoever runs me will find its answer in my log.

## Refusals

refuse-no-table = There's no table here yet. Open one with `/sccrew start`.
refuse-not-seated = You don't have a seat at this table. Take one with `/sccrew join`.
refuse-already-seated = You already have a seat. `/sccrew status` shows the table.
refuse-stakes-rose = The stakes have gone up. { $stakes } Tap **Join** if you're in.
refuse-awaiting-agreement = The stakes went up, so I'm waiting for { $players } to join again. You can deal without them { $when }.
refuse-table-full = The table is full: it has only { $seats } seats.
refuse-must-wait = You ran out of time twice running here, so take a breather. You can sit down again { $when }.
refuse-too-dear = Those stakes take { $needs ->
    [one] 1 chip
   *[other] { $needs } chips
}, and you have { $has }. Play for less, or just for fun.
refuse-seat-too-dear = A seat here takes { $needs ->
    [one] 1 chip
   *[other] { $needs } chips
}, and you have { $has }. Ask { $who }, the host, to play for less. Or you could win some chips in today's shake.
refuse-top-up = Once a day, anyone with fewer than { $floor } chips is topped up to { $floor }.
refuse-turn-to-come = It's not your turn: { $who } is rolling. I'll call you when you're up.
refuse-turn-taken = You've had your turn, and { $who } is rolling now.
refuse-next-round = You're in from the next round. { $who } is rolling now.
refuse-only-practice = { $who } is only practising. Tap **Deal** to start a new round now.
refuse-away = I'm playing out this round for you, and your seat goes when it ends. `/sccrew join` keeps it.
refuse-away-staying = I'm playing out this round for you. You're back in from the next.
refuse-no-round = The round hasn't begun. { $who } rolls first, or you can tap **Deal** to begin.
refuse-no-round-yet = The round hasn't begun. `/roll` begins it.
refuse-round-under-way = A round is under way and { $who } is rolling. Try again when it's over.
refuse-race-choice = There's nothing to keep or choose in the race: just `/roll`.
refuse-no-cargo = Nothing to keep yet: your { $names ->
    [mate] crew
   *[crew] cargo
} comes after 6-5-4. Use a plain `/roll`.
refuse-both-or-nothing = Rolling just the lower die takes a table with `cargo:either`. Use a plain `/roll`.
refuse-misfit = That move doesn't fit the turn. `/sccrew status` shows where it stands.
refuse-has-choice = You have 6-5-4, so the choice is yours: `/keep` or `/roll`.
refuse-closed-button = That button is from a table that has closed. Fancy a new one?
refuse-old-button = That button is old: the table has moved on.
refuse-old-button-your-move = That button is old. Here's your turn as it stands:
refuse-only-host-rules = Only the host, { $who }, can change this table's rules.
refuse-only-host-closes = Only the host, { $who }, or a moderator can close the table. `/sccrew leave` gives up your seat.
refuse-only-moderator = Only a moderator (Manage Messages) can close the table during a round. Try again when it's over.
refuse-only-host-runs = Only the host, { $who }, or a moderator (Manage Messages) can do that.
refuse-banned = You're banned from the game in this server. Someone with Manage Server can lift that.
refuse-banned-already = { $who } is banned already. `/sccrew-admin unban` lifts it.
refuse-not-banned = { $who } isn't banned, so there's nothing to lift.
refuse-duel-self = You'd win and lose at once. Challenge someone else, or `/sccrew start` to practise.
refuse-duel-banned = { $who } is banned from the game here. Challenge someone else.
refuse-table-in-use = There's a table here already, and a duel needs one of its own.
refuse-thread-too-soon = You asked for a thread a moment ago. You can have another { $when }.
refuse-threads-limited = Discord wants me to wait before I make another thread. Tap the button again { $when }, or play in another channel.
refuse-thread = Discord wouldn't make the thread. You can make one yourself, or play in another channel.
refuse-rival-gone = I can't find them in this server any more. Challenge someone else.
refuse-too-many-challenges = Your last challenges weren't taken up, so give it a rest. You can send this one { $when }.
refuse-others-duel = This table is a duel between two others.
refuse-not-yours-to-decline = Only the person who was challenged can decline. The challenger can call it off with `/sccrew leave`.
refuse-duel-not-accepted = The duel waits for { $who } to join. Leave the table with `/sccrew leave` to call it off.
refuse-duel-rules-fixed = A duel's rules are agreed when it is sent. To play for something else, send a new one when this is over.
refuse-kicked = You were kicked from this table, so you can't play at it.
refuse-locked = This table is locked. You could ask its host to unlock it.
refuse-locked-already = The table is locked already. `/sccrew unlock` opens it.
refuse-not-locked = The table isn't locked. `/sccrew lock` closes it to newcomers.
refuse-lock-needs-two = A lock takes two people seated. Wait for a friend first.
refuse-nobody-to-kick = They have no seat here to lose. `/sccrew status` shows who does.
refuse-kick-in-practice = Practice gives way to anyone who sits down, so only a moderator can kick during it.
refuse-kick-self = To give up your own seat, use `/sccrew leave`.
refuse-shake-closed = That day's shake has closed, and today's is open.
refuse-turn-taken-today = You've had today's turns. The next shake opens { $when }.
refuse-nothing-to-share = Finish your turns first, and then you can share them.
refuse-already-shared = You've shared today's dice already. Once is enough to brag!
refuse-stage-closed = That stage is over, and any turn you had begun was played out for you. Its card shows how it went.
refuse-only-in-discord = That one runs by the clock, so it needs the bot in Discord. Here, `start` opens a table.
refuse-not-moderator = That takes a moderator (Manage Messages). Ask one, or `/sccrew start` a table.
refuse-tournament-in-channel = This channel has a tournament already. `/sccrew status` shows it, or call yours in another channel.
refuse-tournament-over = That tournament is over. `/sccrew champions` shows who has won.
refuse-sign-up-closed = That tournament has started, so sign-up is closed. Catch the next one!
refuse-already-entered = You're in already. Come back here for the start.
refuse-tournament-full = This tournament is full, with { $most } entrants. Try again if someone leaves.
refuse-not-entered = You're not in this tournament, so there's nothing to leave.
refuse-not-in-stage = This stage is for those still in the tournament. Anyone can play `/sccrew daily`.
refuse-buy-in = The buy-in is { $needs } and you have { $has }. You could win some chips at a table, or in today's shake.
refuse-stage-by-buttons = A tournament's stages are played by buttons. Here's yours:
refuse-final = This table is a tournament's final, so its seats and rules are fixed.
refuse-away-final = I'm playing out this final for you.
refuse-in-tournament = The tournament in { $channel } still has to count for you. Ask again when it's over.
refuse-tournament-needs-bot = I'm not a member of this server, so I can post here for only a few minutes after a tap. Leave out `weekly` and start within 10 minutes, or have an admin invite me.
refuse-two-starts = Give either `at` or `starts_in`, but not both.
refuse-time-twofold = That could be the morning or the evening. Type { $morning } or { $evening }.
refuse-time-skipped = The clocks go forward that night in { $zone }, so there is no { $time }. Pick another time.
refuse-time-repeated = The clocks go back that night in { $zone }, so { $time } comes twice. Pick another time.
refuse-time-passed = That time has already passed in { $zone }. Pick a later one.
refuse-time-too-far = A tournament can be called at most a week ahead. Pick an earlier day.
refuse-not-role-manager = Choosing the champion's role takes the Manage Roles permission too. Ask someone who has it.
refuse-cannot-make-role = Discord wouldn't let me make a role. Give me Manage Roles, and try again.
refuse-cannot-post = I can't post in { $channel }, so nothing was changed. Give me View Channel and Send Messages there, and try again.
refuse-bot-not-here = Only my commands were added to this server, so I can't post or move roles here. Ask whoever runs me for the invite link.
refuse-discord-failed = Discord didn't answer me, so nothing was changed. Try again in a moment.
refuse-needs-player = Name a `player` for that.
refuse-wrong-channel = This server doesn't play in this channel. Try { $channels }.
refuse-no-channel = The channel that this server played in was deleted. A manager must choose another with `/sccrew-admin settings`.
refuse-bad-value = `{ $option }` must be { $values }.
refuse-over-max-stake = The maximum stake is { $most } here. Choose an `amount` up to that.
refuse-over-max-timer = This server allows { $most } seconds a move at most. Choose a `timer` up to that.
refuse-chips-off = Chips are off in this server. Leave out `stakes` and `amount`, and choose a game without betting.
refuse-stakes-off = This server doesn't play for those stakes. Choose others, or leave `stakes` out.
refuse-board-off = This server doesn't keep that board. `/leaderboard` shows the ones it does.
refuse-hints-off = Hints are off in this server. `/sccrew odds` still shows the general odds.
refuse-no-advice = This game has no hints, odds or reviews. Trust your nerve!
refuse-not-manager = That takes the Manage Server permission. Ask someone who runs the server.
refuse-settings-unreadable = I can't read this server's saved settings, so I'm using the built-in ones. Ask whoever runs me to restore them, or start afresh with `reset:true`.
refuse-unknown-zone = I'm not sure which time zone that is. Did you mean { $names }?
refuse-unknown-place = I don't know that place. Type a big city that keeps the same time, or an offset such as `UTC+2`.
refuse-too-many-channels = I can list { $most } channels at most. Take one off the list, or allow every channel.
refuse-last-channel = That's the only channel on the list. Add another first, or allow every channel.
refuse-channel-not-listed = That channel isn't on the list, so there's nothing to take off.
refuse-grant-incomplete = Name a `player` and an `amount` other than 0. A negative amount takes chips away.
refuse-grant-range = { $who } has { $balance ->
    [one] 1 chip
   *[other] { $balance } chips
}, and a balance stays between 0 and { $most }. Try a smaller amount.
refuse-season-ended = That season has already ended. `/sccrew-admin new-season` ends the current one.
refuse-no-rounds = No round has finished in this channel yet. Play one, or give a `round` number.
refuse-no-such-round = There's no round { $round } here. Tap **More** on a result to see its number in the records.
refuse-still-sealed = Round { $round } is still being played, so its dice stay sealed. Ask again when it's over.
refuse-void-round = Round { $round } was void, so nobody won or lost it. `/sccrew verify` still checks its dice.
refuse-not-a-table-round = Round { $round } is a daily shake or a tournament's stage, which have no review. `/sccrew verify` checks its dice.
refuse-live-stake = You're in a round or a carried pot in { $channel }. Ask again once that is settled.
refuse-not-a-person = Bots don't play for chips or keep a record. Pick a person.
refuse-only-in-servers = That one is for servers. Here, `/sccrew start` opens a table and `/sccrew daily` plays today's shake.
refuse-forced-private = This server keeps my answers private, so a table can't be played here. Ask an admin to allow Use External Apps or to invite me, or play in a group DM.
refuse-may-not-post = You can't send messages in this channel, so I can't post here for you. Try a channel where you can write.
refuse-may-not-make-thread = You can't start a thread in this channel, so I can't make one for you. You can play in another channel.
refuse-unknown-command = I don't know that one. `/sccrew help` shows how to play.
refuse-unknown-option = That command doesn't take one of those options. Try it without, or see `/sccrew help`.
refuse-unseen = Your last move counted, but Discord didn't show it, so I skipped this one. Here's the table now:
refuse-still-answering = Your last move is only now going through, so I skipped this one. See how it fell, then go on.
refuse-slow-down = Easy, sailor: slow down and try again in a moment. Nothing was changed.
refuse-busy = I'm too busy right now, so nothing was changed. Try again in a moment.
refuse-restarting = I'm restarting, so nothing was changed. Your table is safe: try again in a moment.
refuse-storage-failed = I couldn't reach my records, so nothing was changed. Try again, and tell whoever runs me if it keeps happening.
refuse-storage-broken = My records are damaged or missing, so nothing was changed. Please tell whoever runs me: play can go on once they've restored them.
clash-amount = `amount` is a number of chips, and those stakes use none. Drop it, or play for `pot` or `points`.
clash-carry-without-pot = Only a pot can carry over. Drop `ties:carry`, or use `stakes:pot`.
clash-carry-in-match = A tied match always rolls off. Drop `ties:carry` or `rounds`.
clash-race-cargo = The race has no cargo. Drop `cargo` or `mode:race`.
clash-race-one-shake = In the race the point already limits your rolls. Drop `one_shake` or `mode:race`.
clash-race-points = The race has no scores to pay points on. Choose other `stakes`, or drop `mode:race`.
clash-race-match = The race has no scores to add up over a match. Drop `rounds` or `mode:race`.
clash-betting = That game is for a pot, with one ordinary turn each and roll-offs. Drop `{ $option }`, or choose another `mode`.
accepts-number = a whole number from { $least } to { $most }
accepts-player = a player
accepts-zone = a time zone, such as Europe/Berlin
accepts-time = a time, such as 8pm, 20:30, tomorrow 8pm or friday 20:00
accepts-role = a role
accepts-language = `auto`, or a Discord locale such as `de` or `pt-BR`
accepts-channel = a channel

## Descriptions of commands and options: 100 characters at most

group-game = Ship, Captain and Crew, the bar dice game
group-admin = Run Ship, Captain and Crew in this server
command-start = Open a table in this channel, or sit down at the open one
command-duel = Challenge someone to a table for two
command-daily = Play today's shake: three turns a day, and no waiting for anyone
command-tournament = Call a tournament in this channel (moderators)
command-join = Sit down at this channel's table
command-leave = Give up your seat
command-deal = Begin the round
command-lock = Close the table to newcomers
command-unlock = Open the table to newcomers again
command-kick = Free someone's seat, for good at this table
command-end = Close the table
command-status = What's the point and who's the hammer?
command-help = Start here: how to play, and buttons for everything
command-odds = The exact chances under this table's rules
command-hint = Your best move right now, privately
command-stats = Chips, record and dice
command-champions = Who won past seasons, weeks and tournaments
command-review = How a finished round was won and lost, privately
command-verify = Get a finished round's record, to check its dice
command-forget-me = Erase your data in this server or conversation
command-roll = Roll the dice in Ship, Captain and Crew
command-keep = Keep your cargo as your score
command-leaderboard = Wins, stakes and more in Ship, Captain and Crew
command-settings = Show or change the default house rules and limits
command-announcements = Post daily and weekly results, and give the week's champion a role
command-chips = Give a player chips, or take some away
command-new-season = Post the final standings and start the season board afresh
command-ban = Keep someone from playing in this server, and off its boards
command-unban = Lift a ban, and put them back on the boards
option-stakes = What you play for: a pot, chips per point, a round of drinks, or nothing
option-amount = The chips that everyone puts in, or chips for each point
option-ties = After a tie on top, roll again or leave the pot for the next round
option-cargo = Reroll both cargo dice, either (both or just the lower), or none
option-one-shake = A point set in one roll gives later players one roll to beat it
option-starter = Who rolls first in the next round: the next seat, or the winner
option-names = Call the 4 the crew, or the mate
option-mode = Which game to play
option-rounds = Play a match, adding up this many turns each
option-bots = Computer players; rounds with them are never staked
option-timer = Seconds a player has for each move
option-dice = Quick: throw until there is a choice. Lower: just the lower cargo die, where that is allowed
option-board = What to rank by; wins and stakes if left out
option-period = Over what time; all time if left out
option-round = The round's number; this channel's last if left out
option-player = Whose stats to show; yours if left out
option-rival = Whom you challenge
option-starts-in = Minutes until it starts, up to a week; 5 if left out
option-at = When it starts, in the server's time zone: 8pm, 20:30, tomorrow 8pm, friday 20:00
option-buy-in = Chips to enter, or 0 for free; this server's usual amount if left out
option-stage-timer = Seconds that each stage stays open; 90 if left out
option-weekly = Call it again at this time every week (needs Manage Server)
option-news-channel = Where to post each day's shake, each week's standings and a season's end
option-champion-role = A role for each week's top winners; it must grant no permissions of its own
option-ping-role = A role to call when a tournament opens
option-off = Stop the posts, and clear both roles
option-member = Who it is about
option-recipient = Who gets the chips, or loses them
option-grant = Chips to give; a negative number takes them away
option-max-stake = The largest amount a table may play for
option-max-timer = The most seconds a table may allow for a move
option-drinks = Whether tables may play for drinks, and their board is kept
option-chips = Whether tables may play for chips
option-hints = Whether to show live odds and give hints
option-suspense = Whether to pause for a beat before a deciding throw or a computer's turn
option-timezone = Where days, weeks and months turn at midnight. Type a city, such as Berlin
option-language = The language of public messages. Private ones follow each reader's own
option-add-channel = Allow tables in this channel; once any is listed, only listed ones host
option-remove-channel = Take a channel off the list
option-any-channel = Clear the list, so that every channel can host
option-reset = Go back to the built-in settings
choice-dice = { $value ->
    [lower] Only the lower cargo die
    [quick] Quick roll
   *[both] All that can be rolled
}
choice-board = { $value ->
    [stakes] Stakes
    [rate] Win rate
    [midnights] Midnights
    [drinks] Drinks bought
    [luck] Luck
    [daily] Days won
   *[wins] Wins
}
choice-period = { $value ->
    [season] This season
    [month] This month
    [week] This week
    [last-week] Last week
   *[all] All time
}

## The terminal

terminal-welcome =
    Type roll, keep, quick, hint, help, leaderboard or quit. Enter rolls, or keeps a cargo. [6] is a die that has been set aside.
    Commands are for whoever the prompt names; "Cy: join" speaks for someone else.
terminal-key-enter = Enter
terminal-key-space = Space
terminal-keys = ? help · b boards · s stats · o odds · / type a command · q quit
terminal-choose = Enter never makes this choice for you. Press one of the keys above.

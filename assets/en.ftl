### English: all that a player reads. The syntax is Fluent's: https://projectfluent.org/fluent/guide/
###
### A translation has the same messages, each with the same arguments. It may add messages of its own
### for the others to refer to, as this file does with shape-with-article. A number may choose
### between plural forms. `cargo test text::` checks every file against the code.
###
### Fluent drops spaces at the ends of a message, so {" "} stands for one, and {""} for no text.
### A line break in a message is a line break on the screen, so long messages stay on one line.
###
### Arguments that many messages have:
###   $mark            X or O, or on a board with stones Black or White
###   $x, $o           the same, always for the first player and the second
###   $cell            a cell, such as b2
###   $played, $reply  a move, such as b2 or b3-b2
###   $moves, $cells   a list of these
###   $number          a move's number in the game
###   $size            a board's size, such as 15×15
###   $description     a game in words, such as "15×15, five in a row"
###   $typed           what the player typed
###   $cause           another message, which says why
###   $game, $level, $rule, $shape, $board, $oversight
###                    a key such as "easy", which a message such as level-name puts into words

## The name of the program, and punctuation

title = Tic-tac-toe

# Between the items of a list, and between two sentences.
list-separator = ,{" "}
sentence-separator = {" "}

# $words is a result, such as game-you-win.
exclamation = { $words }!
side-black = Black
side-white = White

## The menus, and the names of screens and actions

menu-resume = Continue
menu-play = Play
menu-board = Board
menu-custom = Custom
menu-width = Width
menu-height = Height
menu-run = In a row
menu-opponent = Opponent
menu-first = First move
starter-name =
    { $starter ->
        [you] You
        [computer] Computer
       *[alternate] Take turns
    }

menu-history = History
menu-settings = Settings
menu-scores = Scores
menu-language = Language
menu-look = Look
menu-motion = Motion
menu-on = On
menu-off = Off
menu-show-numbers = Number the moves
menu-hide-numbers = Hide the numbers
menu-unicode = Standard
menu-ascii = ASCII
menu-help = Help
menu-quit = Quit
menu-back-to-game = Back to the game
menu-undo = Undo
menu-redo = Redo
menu-hint = Hint
menu-show-evaluation = Show the evaluation
menu-hide-evaluation = Hide the evaluation
menu-review = Review
menu-copy = Copy the game
menu-new-game = New game
menu-play-level = Next level: { level-name }
menu-try-game = Next game: { family-name }
menu-main-menu = Main menu
menu-nothing-to-resume = There is no unfinished game.

# $needed and $found are sizes of the window.
menu-too-small = Window too small: needs { $needed }, is { $found }. Enlarge it, or press q to quit.
about-continue = Go on at move { $number }. Opponent: { $opponent }.
about-play = Start a game: { $description }. Opponent: { $opponent }.
about-board = The size of the board. Custom lets you set each side.
about-width = How many columns the board has.
about-height = How many rows the board has.
about-run = How many in a row win. For five, change the game.
about-starter = Who moves first, and so plays { $mark }.
about-level = { level-manner }.
about-second-player = Two people: here, over a network or by message. Enter leads to those.
about-history = Your games, your scores and your puzzle figures.
about-settings = Language, look and motion.
about-language = The language of everything on the screen.
about-look = Choose ASCII if the lines of the board look broken.
about-motion = Off stops the animations, and the pause before the computer moves.
about-back = Back to the main menu.
about-quit = Leave the program. Games are saved as you play.

## A game in progress

# $run is how many in a row win, from 3 to 8.
classic-board = { $size }, { run-in-words } in a row
run-in-words =
    { $run ->
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
       *[8] eight
    }

# What the classic game is called with this run.
classic-name =
    { $run ->
        [5] Gomoku
       *[other] Tic-tac-toe
    }

# Not shown. Write "yes" if classic-name says how many in a row win, so that a heading need not,
# or else "no".
classic-name-tells-the-run = no
level-name =
    { $level ->
        [random] random
        [easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
        [master] master
       *[best] best
    }

level-manner =
    { $level ->
        [random] Plays anywhere
        [easy] Sees one move ahead
        [medium] Often falls for a trap
        [hard] Sets traps, but slips
        [expert] Looks further ahead
        [master] Seldom goes wrong
       *[best] Holds nothing back
    }

ladder-legend = A tick marks each level that you beat with no hint or undo.
ladder-legend-with-draw = A tick marks each level that you beat with no hint or undo. Against best, a draw will do.

game-computer = Computer
game-computer-at = Computer ({ level-name })
game-second-player = Second player
game-human = human
game-you = You

# Two people at one keyboard.
game-player-one = Player 1
game-player-two = Player 2
game-moves = Moves
game-your-move = Your move.
game-mark-to-move = { $mark } to move.

# The first is for placing a mark, and the second for a slide or a pass.
game-computer-plays = Computer plays { $played }.
game-computer-moves = Computer plays { $played }.
game-computer-thinks = Computer is thinking...
game-move-up = Press + for the next level, { level-name }.
game-try-another = Press + for the next game: { family-name }.
game-top = That was the top level.
game-top-by-a-draw = That is the top: with best play, this game is a draw.
game-all-passed = You have reached the top of every other game too.
game-after-a-loss = Press v to see why, or Enter to try again.
game-after-a-draw = It takes a win to pass this level. Press Enter to try again.
game-copied = Copied, and printed when you quit: { $line }
game-you-win = You win
game-computer-wins = Computer wins
game-mark-wins = { $mark } wins
game-draw = Draw

# Counts of games: against the computer, and between two people.
game-tally = Won { $won }  Drawn { $drawn }  Lost { $lost }
game-tally-of-two = { $first }: { $won }  Drawn: { $drawn }  { $second }: { $lost }
game-streak = Streak { $wins }
game-practice = Practice, not scored
game-undone = Took back { $played }.
game-redone = Played { $played } again.
game-nothing-to-undo = Nothing to undo.
game-nothing-to-redo = Nothing to redo.
game-type-a-cell = Type a cell, such as b2:{" "}

## The forms of the game: their names and rules, and what is said in only one of them

menu-game = Game
family-name =
    { $family ->
        [classic] Classic
        [five-in-a-row] Five in a row
        [ultimate] Ultimate
        [vanishing] Vanishing
       *[sliding] Sliding
    }

variant-name =
    { $game ->
        [classic] Classic
        [sliding] Sliding
        [vanishing] Vanishing
       *[ultimate] Ultimate
    }

# One line, for the menu.
variant-summary =
    { $game ->
        [classic] Take turns to place a mark. The first to make a line wins.
        [sliding] Three pieces each. Slide them into a line, but not on your starting row.
        [vanishing] Only your last three marks stay on the board. Make a line with them.
       *[ultimate] Win three small boards in a line. Your cell picks your opponent's board.
    }

# In full, for the help.
variant-rules =
    { $game ->
        [classic] Take turns. The first to fill a line across, down or diagonally wins.
        [sliding] Take turns to slide one of your pieces along a line to the next point, if it is free. Three in any line wins, except on your own starting row. The third time that a position stands is a draw.
        [vanishing] Take turns, and make a line of three to win. Your fourth mark removes your oldest, which is shown fading, before any line is counted. You may not play on the cell that it leaves. The third time that a position stands is a draw.
       *[ultimate] Three in a line wins a small board, and three boards in a line win the game. The place of your cell in its board names the board where your opponent plays next. If that board is won or full, they may play in any other. With no move left, it is a draw.
    }

# $flag is an option such as --board.
variant-only-for-classic = { $flag } is only for the classic game, and { $game } has a board of its own.
variant-would-repeat = { $played } would draw by repetition.
variant-stands-twice = This position has stood twice: a third repetition draws.
variant-drawn-by-repetition = The same position stood three times.
variant-drawn-by-limit = The game reached its limit of { $count } moves.

## Sliding

variant-pick-up = pick up
variant-choose-a-point = choose where it goes
variant-put-down = put down
variant-put-back = put back
variant-pick-a-piece = Pick up a piece.
variant-slide-to = The piece on { $piece } can slide to { $points }.
variant-type-a-slide = Type a slide, such as b3-b2:{" "}
variant-how-to-slide = Type a slide such as b3-b2, or help.
variant-not-a-slide = "{ $typed }" is not a slide such as b3-b2.
variant-no-piece = There is no piece on { $cell }. A slide starts from a piece of yours.
variant-opponents-piece = The piece on { $cell } is your opponent's.
variant-stuck = The piece on { $cell } has no free point next to it.
variant-no-destination = Say where the piece on { $cell } slides to, as in b3-b2.
variant-no-line = No line leads from { $from } to { $to } in one step.

## Vanishing

variant-fading = The { $mark } on { $cell } vanishes with { $mark }'s next move.
variant-not-gone-yet = { $cell } is taken: its mark only vanishes after you have moved.

## Ultimate, and its nine small boards

board-name =
    { $board ->
        [top-left] top left
        [top] top middle
        [top-right] top right
        [left] middle left
        [centre] centre
        [right] middle right
        [bottom-left] bottom left
        [bottom] bottom middle
       *[bottom-right] bottom right
    }

# $first and $last are the cells in two corners of the board.
variant-play-in = Play in the { board-name } board, { $first } to { $last }.
variant-must-play-in = You must play in the { board-name } board, { $first } to { $last }.
variant-free-choice = Play in any open board.
variant-closed-board = The { board-name } board is closed, because it is won or full.
variant-wins-board = It wins the { board-name } board.
variant-sends-to = { $played } sends { $mark } to the { board-name } board.
variant-gives-free-choice = { $played } gives { $mark } a free choice.
variant-holds-boards = Boards won by { $mark }: { $boards }.

## The rules and openings of five in a row

menu-rule = Rule
rule-name =
    { $rule ->
        [freestyle] freestyle
        [standard] standard
        [renju] renju
        [caro] caro
       *[caro-exact] caro-exact
    }

# One line, for the menu.
rule-summary =
    { $rule ->
        [freestyle] Five or more in a line wins, across, down or diagonally.
        [standard] Exactly five in a line wins. Six or more is legal, and does nothing.
        [renju] { $x } needs exactly five, and may not foul. { $o } wins with five or more.
        [caro] Five wins unless the opponent has closed both ends. Six or more wins.
       *[caro-exact] Exactly five wins, unless the opponent has closed both ends.
    }

rule-about-fouls = A foul makes two open threes, two fours, or six or more in a line. A move that makes five is never a foul.

# $foul is one of the three messages after this.
rule-forbidden = { $cell } is forbidden to { $x }: { $foul }.
foul-two-threes = two threes
foul-two-fours = two fours
foul-too-long = too long a run
sign-forbidden = Forbidden to { $x }
rule-needs-five = { $rule } needs a run of five, on a board with room for one.
menu-opening = Opening
opening-name =
    { $opening ->
        [empty] Empty board
        [swap2] Swap2
       *[fair] Fair
    }

rule-about-opening = A fair opening is a few random marks that the engine rates as level.
rule-opening-beside-moves = --opening { $name } sets up the board, so it cannot go with --moves, --x, --o or --to-move.
rule-dealing = Looking for a level opening...
rule-no-fair-opening = There is no level opening to deal for { $description }: the run is too short for the board. Leave out --opening.
rule-no-opening-found = No level opening was found, so the game starts without one.

## Two people: their names, and a game by message

menu-friend = Play a friend
key-options-for-two = options
menu-by-message = Play by message
menu-own-name = Your name
menu-friends-name = Friend's name
about-friend = The last opponent is a friend, here or over a network.
about-by-message = Move, press c and send that line. Your friend pastes it in and moves.
about-name = Press Enter, and type a name of up to { $count } columns. It is remembered.
key-keep-name = keep
game-name-to-move = { $name } to move ({ $mark }).
message-send-it = Press c, send that line to your friend, and paste the answer here.
message-send-the-result = Press c to send your friend the result.
message-new-game = A game by message. Make your move, and then copy the game and send it back.
message-adds = The message adds { $moves }.
message-taken = The game is now as the message has it.
message-nothing-new = That message has nothing new for this game.
message-in-place-of-link = This game now goes on by message, with no link and no clock.
message-differs = That message has other moves than your saved game, so it opened as a new one. History has both.
message-finished-elsewhere = That game was finished elsewhere, so it is not scored here.
message-friends-turn = It is your friend's move. Paste the line that they send.
message-draw-question = Has your friend agreed to a draw?

## Resigning, and offering a draw

menu-resign = Resign
menu-offer-a-draw = Offer a draw
key-draw = draw
answer-to-nothing = Nothing has been offered.
answer-play-on = Play on
answer-accept-the-draw = Accept the draw
resign-question = Resign this game?
resign-question-of-two = { $player }, resign this game?
draw-question = Offer the computer a draw?
draw-offered = { $player } offers a draw. Does { $other } accept?
draw-declined = The draw was declined.

## A friend on another machine. $player is the friend's name, or game-friend

game-friend = Friend
menu-host = Host a game
menu-join = Join a game
about-host = Play this game with a friend on your network or VPN. It needs no server or account.
about-join = Paste or type the invitation that your friend's screen shows.
about-continue-remotely = Link up with { $player } again, and go on with your game.
about-send-the-result = Link up with { $player } again, who may not have the result of your game.
menu-rematch = Rematch
menu-ask-for-a-takeback = Ask to take back
menu-copy-invitation = Copy the invitation
key-host = host
key-join = join
key-try-again = try again
key-rematch = rematch
key-main-menu = main menu
key-copy-invitation = copy invitation
key-accept = accept
key-decline = decline

link-send-this = Send your friend an invitation, to run or to paste into their menu.
link-same-invitation = Your friend comes back with Continue, or with the same invitation.
link-host-must-continue = To go on with this game, your friend has to choose Continue, and not host a new one.
link-for-this-network = This one is for a friend on the same network or VPN.
link-for-this-machine = This one is for a friend on this machine, or at the end of an ssh -L tunnel.
link-about-reach = There is no server in between, so the guest's machine has to reach the host's: on a home or office network, a VPN, a shared machine or an ssh -L tunnel. Where it cannot, Play by message needs no network.
link-only-for-the-result = This game is over, but your friend may not have the result. Going back to the menu stops trying to send it.
link-invitation-copied = Copied. If your terminal does not allow that, select it with Shift held.
link-own-invitation = That is your own invitation. It is for your friend to paste.
link-leave-first = To take up another invitation, first leave this game for the main menu.
link-not-an-invitation = That is not an invitation. It has the form HOST:PORT/CODE, as the host's screen shows it.
link-bad-code = The invitation's code is cut short or mistyped. It has { $count } letters, each one of { $letters }.
link-waiting = Waiting for your friend...
link-calling = Calling { $address }...
link-connected = Connected.

# Why there is no link, and what follows from that.
link-port-in-use = Another program is using that port.
link-not-our-address = This machine does not have that address.
link-cannot-listen = The system does not let this program listen on that port.
link-unknown-host = No machine of that name was found.
link-refused = Nobody is hosting at that address.
link-unreachable = That address does not answer. A firewall may be in the way.
link-not-accepted = That address answers, but not to this code. Check it, since each new hosting has its own.
link-taken = Somebody is already playing with this invitation.
link-lost = The link has dropped.
link-left = Your friend has left.
link-none-to = No link to { $player }.
link-calling-again = Calling again...
link-waiting-for-return = Waiting for them to come back...
link-continue-calls-again = The game is saved, and Continue tries again.
link-clocks-stopped = The clocks are stopped.
link-result-not-confirmed = They may not have the result yet.
# $cause is one of the fault- messages.
link-friends-fault = Your friend's program { $cause }, so the link was ended.
link-own-fault = Your friend's program ended the link, saying that this one { $cause }.
fault-too-long = sent a message that was too long
fault-unreadable = sent a message that made no sense
fault-other-version = is of a version that cannot play the other
fault-other-game = has other moves for this game
fault-illegal-move = made a move that the rules do not allow
fault-out-of-turn = has moves of the other side that were never made or saved there
fault-not-agreed = acted on something that was never agreed
fault-gained-time = added time to its clock

link-friend-plays = { $player } plays { $played }.
link-waiting-for = Waiting for { $player }...
link-your-move = Your move ({ $mark }).
link-your-mark = You play { $mark }.
swap2-friend-is-placing = { $player } is setting out stones...
swap2-friend-is-choosing = { $player } is choosing a colour...
link-not-your-turn = It is your friend's turn.
link-is-needed = That has to wait until your friend is connected.
link-coach-is-off = The coach is off until this game with your friend is over.
link-rematch-must-wait = A rematch has to wait until this game is over.
link-game-is-over = This game is over, and its result stands.
link-offers-a-draw = { $player } offers a draw.
link-asks-for-a-takeback = { $player } asks to take back their last move.
link-offers-a-rematch = { $player } offers a rematch, with the sides changed.
answer-allow-it = Allow the takeback
answer-refuse-the-draw = Refuse the draw
answer-refuse-the-takeback = Refuse the takeback
answer-not-now = Not now
link-draw-offered = You have offered a draw.
link-takeback-asked = You have asked for a takeback.
link-rematch-offered = You have offered a rematch.
link-resigning = Your resignation counts once your friend's program has it.
link-taken-back = The move was taken back.
link-takeback-declined = The takeback was declined.
link-rematch-declined = The rematch was declined.

## The clock. A $time reads as 4:58 does, and a $control as 5+3

menu-clock = Clock
clock-about-none = No clock. With one, a player who runs out of time loses.
clock-about-time = Each player has { $time }.
clock-about-increment = Each move adds { $seconds } s.
clock-about-flag = Whoever runs out loses.
clock-time-left = Time left: { $times }.
about-play-with-clock = Clock: { $control }.

## Swap2

swap2-title = Swap2 opening
swap2-about = As in tournaments: one player sets out three stones, and the other chooses a colour.
swap2-about-starter = Who sets out the first three stones.
swap2-about-three = The opener places { $x }, { $o } and { $x }. The other player may then take either colour, so aim for an even game.
swap2-about-first-choice = Take the side that looks better. If you cannot tell, place two more stones, and the opener has to choose.
swap2-about-two = Two more stones are placed, { $o } and then { $x }. The opener then takes either colour, so keep the game even.
swap2-about-last-choice = Two more stones were placed, so the opener chooses. Take the side that looks better.
swap2-place = Place stone { $number } of { $count }, for { $mark }.
swap2-choose = Choose a colour. { $o } moves next.

# $task is one of the two messages before this.
swap2-task-of = { $player }: { $task }
swap2-take = Take { $mark }
swap2-place-two = Place two more
swap2-computer-is-placing = Computer is setting out stones...
swap2-computer-is-choosing = Computer is choosing a colour...
swap2-computer-places = Computer places { $moves }.
swap2-your-colour = You play { $mark }, and the computer { $other }.
swap2-colours-of-two = { $black } plays { $x }, and { $white } plays { $o }.
swap2-not-yet = That has to wait until the colours are chosen.
swap2-needs-five = Swap2 is for five in a row on a board with a side over six, and this is { $description }. Try --board 15.

## Passes, and endings that the board does not show

# $loser is a name or a mark.
ending-resigned = { $loser } resigned.
ending-out-of-time = { $loser } ran out of time.
ending-forfeited = { $loser } forfeited.
ending-lost-by = { $loser } lost by an illegal move, number { $number }: { $cause }
ending-agreed = The players agreed to it.
ending-recorded = That is the record's result.

# $mark is the player who passed.
ending-passed = { $mark } passed.
ending-second-pass-draws = A pass in reply would draw.
ending-drawn-by-passes = Two passes in a row are a draw.

## Why a move or a value was not accepted

refused-unreadable = "{ $typed }" is not a move. Type a cell such as b2, or a row and a column.
refused-not-a-cell = "{ $typed }" is not a cell such as b2.
refused-zero = Rows and columns start at 1.

# $last is the last cell of the board.
refused-off-board = { $typed } is off the board, which runs from a1 to { $last }.
refused-taken = { $cell } is taken.
refused-game-over = The game is already over.
refused-in-move = move { $number }: { $cause }
refused-line-too-long = That line is over 4 KiB, so it was ignored.
refused-no-pasted-moves = The pasted text is not a move list such as b2 a1 c3.
refused-not-pasted = Nothing was pasted: { $cause }

# $allowed is a list of names, or one of the phrases after this.
refused-argument = { $flag } cannot be "{ $given }". It takes { $allowed }.
refused-boards = WxH or N, with each side from 3 to 20
refused-any-runs = a number from 3 to 8
refused-runs = a number from 3 to { $longest } on { $size }
refused-times = seconds above 0 and up to 86400, such as 0.5
refused-clocks = minutes above 0 and up to 1440, and up to 3600 seconds added for each move, such as 5+3
refused-names = a name of up to 24 columns
refused-addresses = HOST:PORT, such as 127.0.0.1:13335, where port 0 is any free one
refused-seeds = a whole number from 0 to 18446744073709551615
refused-puzzle-lengths = a number of moves, such as 2
refused-threads = a whole number from 1 up, such as 4
refused-charsets = a charset's label, such as gbk, big5 or shift_jis
refused-no-passing = A pass is only for classic records and the analysis board.
refused-set-up-needs-classic = Only the classic game can start from a set-up position.
refused-both-marks = { $cell } is set up for both { $x } and { $o }.
refused-already-won = { $mark } has already won in the position that is set up.

## Keys: their names, the footer's short words for them, and the help's sentences

# The names of keys.
key-arrows = Arrows
key-space = Space
key-click = click
key-left-right = Left Right
key-up-down = Up Down

# For the footer, where each follows its key. Line mode takes some as commands.
key-go = move
key-place = place
key-choose = choose
key-change = change
key-options = board, rules and more
key-confirm = select
key-scroll = scroll
key-turn = turn the page
key-scroll-or-turn = scroll, or turn the page
key-step = step
key-undo = undo
key-redo = redo
key-new = new
key-hint = hint
key-review = review
key-retry = retry
key-to-the-lesson = main lesson
key-why = why
key-better = better
key-deeper = earlier
key-skip-forced = skip forced moves
key-harder = harder
key-next-game = next game
key-copy = copy
key-scores = scores
key-again = play again
key-help = help
key-menu = menu
key-back = back
key-cancel = cancel
key-quit = quit
key-carry-on = carry on
key-from-here = play from here

# For the help, where each has half a line.
key-about-arrows = Move the cursor
key-about-place = Place, or play again
key-about-click = Place, or press a button
key-about-numbers = Number the moves
key-about-digits = Choose that digit's cell
key-about-type = Type a move, such as b2
key-about-undo = Undo
key-about-redo = Redo
key-about-hint = A hint: a best move, and why
key-about-evaluate = What each move is worth
key-about-review = Review the game
key-about-punishment = Show what follows the mistake, a move at a time
key-about-better = Show a better way, or a tougher defence
key-about-deeper = Go to the earlier move that lost the game
key-about-new = A new game or puzzle. This game is kept
key-about-harder = Harder: the next level after a win, or a longer puzzle
key-about-easier = Easier: a shorter puzzle
key-about-copy = Copy the game as one line, to send to a friend, or the result of today's puzzle
key-about-play-on = Play on from the analysis board
key-about-help = This help
key-about-back = Every action, or back
key-about-quit = Quit; the game is saved
key-about-suspend = Suspend (on Unix)
key-about-repaint = Repaint the screen

## What each sign on the board means, for the help

sign-cursor = The cursor
sign-last-move = The last move
sign-winning-line = The winning line
sign-advised = The coach's move
sign-reason = What the coach points at
sign-underlined = Underlined: a stone that the coach points at
sign-values = It wins, draws, loses
sign-guesses = Probably the best moves
sign-numbers = The order of moves
sign-lesson = In the graph, a move that has a lesson
sign-stone-x = Black, who plays first as X does
sign-stone-o = White
sign-star-point = Star point: a landmark
sign-held = The piece picked up
sign-reachable = It can slide here
sign-fading = This mark vanishes next
sign-in-play = The board in play
sign-sent-to = Your opponent goes here

## The list of saved games, and stepping through one

history-empty = No games yet.
history-column-result = Result
history-column-game = Game
history-column-opponent = Opponent
history-column-moves = Moves
history-column-age = Age
history-unfinished = Unfinished
history-won = Won
history-drawn = Drawn
history-lost = Lost

# A game's age, in a narrow column.
history-just-now = now
history-minutes-ago = { $minutes } min
history-hours-ago = { $hours } h
history-days-ago = { $days } d
history-open = Open
history-delete = Delete
history-keep = Keep
history-ask-delete = Delete this game for good?
history-position = Move { $shown } of { $all }.

## The table of scores

scores-empty = No finished games yet.
scores-some = Scores: { $shown } of { $all } rows
scores-column-game = Game
scores-column-opponent = Opponent
scores-column-won = Won
scores-column-drawn = Drawn
scores-column-lost = Lost
scores-column-streak = Streak
scores-column-assisted = Assisted
scores-highest-beaten = Highest level beaten, unassisted
scores-note = Assisted games had an undo, advice or a set-up position.
scores-note-on-humans = Between two people, wins are those of the first named, or else of Player 1.

## What the coach says, and what a move does

# What a move or a position is proven to be worth.
value-win = win
value-draw = draw
value-loss = loss
value-unknown = unknown

coach-thinking = Thinking...
coach-or = { $moves } or { $last }
coach-or-others = { $moves } or several others
coach-plays = { $mark } plays { $played }.
coach-can-force-a-win = { $mark } can force a win.
coach-line = It could go on: { $moves }.
coach-legend = If you play there:
coach-legend-of-guesses = A, B and C are probably best.

# The shapes of five in a row.
shape-name =
    { $shape ->
        [open-three] open three
        [four] four
        [double-three] double three
        [four-three] four-three
        [double-four] double four
       *[open-four] open four
    }

shape-with-article =
    { $shape ->
        [open-three] an open three
        [four] a four
        [double-three] a double three
        [four-three] a four-three
        [double-four] a double four
       *[open-four] an open four
    }

# "It" is a move that has just been named, and $mark is its player's opponent.
idea-wins = It wins.
idea-fork = It is a fork: it threatens to win with { $moves }.
idea-fork-by-shape = It is a fork: { shape-with-article }, which threatens to win with { $moves }.
idea-forces-foul = It threatens five at { $cell }, where { $x } is forbidden to block.
idea-awaits-fading-mark = It lines up with { $cell }, where the { $mark } vanishes. { $mark } cannot block there.
idea-unstoppable = It threatens to win with { $played }, and { $mark } has no defence.
idea-no-safe-move = Whatever { $mark } plays now, { $winner } can win with the next move.
idea-threat = It threatens to win with { $moves }.
idea-threat-by-shape = It makes { shape-with-article }, which threatens to win with { $moves }.
idea-open-three = It makes an open three, which threatens an open four.
idea-double-three = It is a fork: a double three, which threatens two open fours.
idea-prepares-fork = It threatens a fork with { $played }.
idea-prepares-shape = It threatens { shape-with-article } at { $played }.
idea-prepares-trap = It threatens to win in two moves, starting with { $played }.
idea-no-lasting-move = Whatever { $mark } plays now, { $winner } can win within two moves.
idea-restricts = It leaves { $mark } only { $moves }: any other move loses quickly.
idea-builds =
    { $count ->
        [1] It builds a line.
        [2] It builds two lines at once.
        [3] It builds three lines at once.
       *[4] It builds four lines at once.
    }

idea-lies-on =
    { $count ->
        [1] It lies on one line that is still free.
        [2] It lies on two lines that are still free.
        [3] It lies on three lines that are still free.
       *[4] It lies on four lines that are still free.
    }

idea-blocks = It blocks { $mark }'s line.
idea-blocks-shape = It blocks { $mark }'s { shape-name }.
idea-stops-fork = It stops { $mark } from forking with { $moves }.
idea-stops-trap = It stops { $mark } from winning in two moves with { $reply }.
idea-stops-one = It stops one of { $mark }'s threats, not all.
idea-puts-off = { $mark }'s { $reply } is put off, not stopped.
idea-only-safe-move = Any other move would lose quickly.
idea-prevents = It takes the cell where { $mark } would make { shape-with-article }.
idea-obstructs = It gets in the way of { $mark }'s line.
idea-also-obstructs = It also gets in { $mark }'s way.
idea-sends-to = It sends { $mark } to the { board-name } board.
idea-gives-free-choice = It gives { $mark } a free choice.
idea-safe = It leaves { $mark } no quick win.
idea-leaves-win = { $mark } can now win with { $reply }.
idea-leaves-foul = { $x } is forbidden to block at { $cell }, so { $o } can win there.
idea-leaves-trap = { $mark } can now win in two moves, starting with { $reply }.
idea-look-at = Look at { $cells }.

# The start of a hint. The messages above then say why.
hint-wins-now = { $played } wins now.
hint-play = Play { $played }.
hint-try = Try { $played }.
hint-centre = Take the centre, { $played }.
hint-corner = Take the corner { $played }.
hint-hopeless = Whatever you play, { $mark } can win with the next move. Try { $played }.
hint-toughest = { $mark } can force a win. { $played } holds out longest.
hint-looks-toughest = { $mark } can force a win. { $played } probably holds out longest.

## A review

coach-no-moves = There are no moves to review.
coach-how-to-review = Play a game first, or give --moves or a file.
coach-reviewing = Looking deeper: { $percent }%
coach-column-move = Move
coach-column-standing = Standing
coach-can-win = { $mark } can win
coach-about-move = Move { $number }: { $words }

# The kinds of lesson.
verdict-missed-win = Missed win
verdict-missed-block = Missed block
verdict-missed-threat = Missed threat
verdict-mistake = Mistake
verdict-turning-point = Turning point
verdict-missed-chance = Missed chance
verdict-doubtful = Doubtful
verdict-too-late = Allows a forced win

# What could have been seen. $played is the move, $mark the opponent, and $reply the answer.
note-had-a-row = { $mark } had { count-in-words } in a row.
count-in-words =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
       *[other] { $count }
    }

note-had-a-threat = { $mark } needed just one more move to make a line.
note-had-an-open-three = { $mark } had an open three, ready to become an open four at { $reply }.
note-let-win = { $played } let { $mark } win with { $reply }.
note-unblocked = { $played } moved the piece that blocked { $mark }'s line, and let { $mark } win with { $reply }.
note-sent-to-win = { $played } sent { $mark } to the { board-name } board, where { $reply } wins the game.
note-freed-to-win = { $played } gave { $mark } a free choice, and { $reply } wins the game.
note-let-fork = { $played } let { $mark } fork with { $reply }: two threats at once.
note-let-play = { $played } let { $mark } play { $reply }.
note-would-block = { $moves } would have blocked it.
note-would-stop = { $moves } would have stopped it.
note-would-prevent = { $moves } would have prevented that.
note-most-would-prevent = Most other moves would have prevented that.

# What the engine knows. "Probably" marks an estimate.
note-lost-even-so = Even then, { $mark } could have forced a win.
note-lost-earlier = The game was lost earlier, at move { $number }, { $played }.
note-slipped-earlier = The game probably slipped away earlier, at move { $number }, { $played }.
note-loses-to = After { $played }, { $mark } can force a win, starting with { $reply }.
note-loses-to-fours = After { $played }, { $mark } can win with one four after another, starting with { $reply }.
note-leads-to-fork = That leads to a fork with { $played }.
note-leads-to-shape = That leads to { shape-with-article } at { $played }.
note-leads-to-foul = In the end { $x } must block at { $cell }, which is forbidden.
note-leads-to-fading-mark = In the end the mark on { $cell } vanishes, and opens a line.
note-gave-up-win = { $played } let a win slip: { $mark } is safe after { $reply }.
note-doubtful = { $played } was probably a mistake.
note-can-answer = { $mark } can answer { $reply }.
note-would-keep-draw = { $moves } would have been safe.
note-probably-better = { $played } was probably better.
note-nothing-better = No better move was found.
note-holds-out-longer = { $played } would have held out longer.
note-ends-in-a-draw = The game ends in a draw.
note-drawn = Neither side can force a win.
note-level = The game looks level.

# Here $mark is the player who moved, or the one who is ahead.
note-missed-win = { $mark } could have won at once with { $moves }.
note-would-keep-win = { $mark } could have forced a win with { $moves }.
note-missed-chance = After { $played }, no sure win was found for { $mark }.
note-slipped = The game probably slipped away from { $mark } with { $played }.
note-ahead = { $mark } is probably ahead.

# A whole review in a sentence. $words is what the note on that move says.
summary-first-lesson = Move { $number }, { $mark }'s turn: { $words }
summary-oversight =
    { $oversight ->
        [missed-win] { $mark } missed a win at move { $number }, { $played }.
        [missed-block] { $mark } missed a block at move { $number }, { $played }.
       *[missed-threat] { $mark } missed a threat at move { $number }, { $played }.
    }

summary-lost-at = Move { $number }, { $played }, lost the game for { $mark }.
summary-losing-after = After move { $number }, { $played }, { $mark } can force a win.
summary-slipped-at = The game probably slipped away from { $mark } at move { $number }, { $played }.
summary-main-lesson = The main lesson is move { $number }, { $mark }'s { $played }.
summary-no-mistake = Nobody made a mistake.
summary-you-made-no-mistake = You made no mistake.
summary-none-found = No mistake was found.
summary-none-of-yours-found = No mistake of yours was found.

# The lines of a lesson.
line-better = A better way
line-tougher = A tougher defence
line-punishment = What follows
line-is-a-guess = This is only how it might go.
line-better-is = A better way: { $moves }.
line-how-it-wins = How { $mark } wins:

# The list that Esc opens, and the ends of the graph.
review-leave = Leave the review
review-retry = Try this move again
review-key-move = Go to the main lesson
review-deeper = The earlier mistake
review-ahead = { $mark } ahead

## Trying a move again

retry-find-better = Find a better move than { $played }.
retry-look-for-better = Find a better move than { $played }, if there is one.
retry-right = Right, { $played }!
retry-not-refuted = { $played } looks fine.
retry-only-draws = { $played } gives up the win.
retry-loses = After { $played }, { $mark } can force a win.
retry-still-lost = { $mark } can still force a win, though.
retry-loses-another-way = { $played } stops that, but { $mark } can then force a win another way.
retry-misses-the-win = { $played } does not win at once, and another move does.
retry-puts-off = { $played } only puts the threat off.
retry-not-that = Not { $played }.
retry-again = Try again.

## The help's pages on a review and on shapes

help-shapes = Shapes
help-basics = How to play
help-more-keys = More keys
help-signs = Signs on the board
help-turn-for-more = That is all you need. Press Right for more.
help-review = A review starts with what you could have seen: a win, a block or a threat that you missed. Meanwhile it looks deeper, for the move at which the game slipped away. A player who "can force a win" wins by playing well, whatever the other does. "Probably" marks a guess.
help-review-step = One move back or on
help-review-jump = The previous or the next lesson. After p or b, skip forced moves
help-review-enter = Try the move again, or go to the main lesson
help-about-shapes = ◆ is the move that makes each shape. All but the fork belong to five in a row.
shape-fork = fork
shape-fork-meaning = Two threats at once. Only one can be blocked.
shape-meaning =
    { $shape ->
        [open-three] Block it now, or it becomes an open four.
        [four] One more makes five, so it must be blocked.
        [double-three] A fork of two open threes. Renju forbids it to { $x }.
        [four-three] A fork. The four must be blocked, and the open three is left.
        [double-four] A fork of two fours. Renju forbids it to { $x }.
       *[open-four] A fork. Either end makes five, so it is too late to block.
    }

## The solver

# $value is one of the value- messages.
coach-solved = { $mark } to move. With best play: { $value }.
coach-best-move = A best move is { $played }.
coach-looks-strongest = { $played } is probably best.
coach-chances = { $mark }'s chances are about { $percent }%.
coach-solving = Solving: { $seconds } s, { $nodes } nodes. Ctrl-C stops.

## The analysis board

analysis-title = Analysis
key-analyze = analyze
key-about-analyze = The analysis board
analysis-wins-within = wins within { $count }
analysis-loses-within = loses within { $count }
analysis-branch = This leaves the game at move { $number }.
analysis-play-on = play on
analysis-choose-opponent = Choose an opponent. You take the side to move.
analysis-how-to-analyze = Type a move for either side, undo or redo, or help for more. A level such as hard plays on from here, and analyze leaves.
history-study = Study
study-branch = This leaves the main line at move { $number }.
study-depth = Depth { $depth }
study-paused = Paused
study-proven-draw = A proven draw
study-no-other-branch = No move on the board has another branch beside it.
study-made-main = This is the main line.
study-made-first-branch = The game's own moves stay the main line, and this is its first branch there.
study-games-own-move = That move belongs to the game, so it stays.
study-nothing-to-delete = Go to the first move that is to be deleted.
study-confirm-deletion = That has a comment or a branch. Delete again to remove it.
study-deleted = { $count ->
    [one] Deleted the move.
   *[other] Deleted { $count } moves.
}
study-restored = { $count ->
    [one] The move is back.
   *[other] The { $count } moves are back.
}
study-nothing-to-restore = Nothing has been deleted.
study-no-line-yet = The engine has no line here. It may be paused.
study-too-large = There is no room: as SGF it would pass 1 MiB. Delete a branch first.
study-no-moves = No move has been made.
study-is-new = This is a new study. What was on the board is in History.
study-only-in-classic = Only the classic game and five in a row have that.
study-comment-prompt = Comment:{" "}
study-setting-up = Setting up.
study-how-to-set-up = Enter or a click changes a cell to { $x }, then to { $o }, and then clears it.
study-set-up-starts-another = A change starts a new study from this position.
fours-searching = Looking for a win by fours...
fours-found = { $mark } wins by fours in { $count }, and no sooner.
fours-line = It goes: { $moves }.
fours-none = { $mark } has no win by fours.
fours-out-of-time = The search for a win by fours was stopped before it had an answer.
key-all-actions = more
key-branch = branch
key-step-on = redo
key-step-back = undo
key-make-main = main line
key-delete = delete
key-restore = undelete
key-set-up = set up
key-fours = fours
key-keep-line = play these moves
key-who-moves = who moves
key-clear-all = clear all
key-done = done
menu-go-to-start = Go to the start
menu-go-to-end = Go to the end
menu-next-branch = Next branch
menu-make-main = Make main line
menu-delete-from-here = Delete from here
menu-restore = Undelete
menu-comment = Write a comment
study-comment = Comment
menu-read-comment = Read the comment
menu-play-out = Play out best line
menu-fours = Win by fours
menu-pause = Pause the engine
menu-think-on = Resume the engine
menu-set-up = Set up a position
menu-play-from-here = Play from here
key-about-ends = The start, and the end of this line
key-about-branch = The next branch, and the previous, at the last fork
key-about-make-main = Make this line the main line
key-about-delete = Delete the last move, and all that follows it
key-about-restore = Bring back what was deleted
key-about-comment = Write a comment on the last move, and read a long one
key-about-play-out = Play out the engine's line
key-about-fours = Find the shortest win by fours
key-about-set-up = Set up a position
key-about-change-turn = While setting up, change who moves
key-about-list-all = List these actions
help-analysis = Move for both sides. Every line is saved, and is in History.
help-analysis-step = Back and on. A click on a move in the list goes to it
help-analysis-pause = Pause the engine, or let it go on
sign-branch = A branch starts here. An engine's sign there is reversed
sign-comment = This move has a comment
sign-estimate = An estimate of the score, which is no proof
# What a player may type on the analysis board, in this order and in lower case.
plain-analysis-words = tree start end branch main delete restore comment line think fours x o clear turn
plain-takes-text = TEXT
plain-takes-cells = CELLS
plain-about-tree = Show the moves with their branches
plain-about-comment = Write the comment on the last move. Alone it shows that, and with - erases it
plain-about-think = Let the engine think twice as long
plain-about-put = Set up that mark on these cells
plain-about-clear = Clear these cells, or with none the whole board
plain-about-turn = Say who is to move
plain-branches = Tried here: { $moves }.
plain-how-to-keep-fours = Type line to play these moves.

## Puzzles, and other ways on for a player who has mastered 3×3

puzzle-menu-title = Puzzles
puzzle-title = Puzzle
puzzle-new = New puzzle
puzzle-today = Today's puzzle
puzzle-of-the-day = Daily puzzle { $number }
puzzle-from-games = From your games

# One line each, for the menu.
puzzle-about-puzzles = Find the forced win. Each puzzle is made and checked on the spot.
puzzle-about-new = A puzzle in the game below, as hard as your rating calls for.
puzzle-about-today = Puzzle { $number }, the same for everyone. Monday is easy, and Sunday hard.
puzzle-today-is-done = You have solved puzzle { $number }. There is another tomorrow.
puzzle-about-from-games = Wins that you missed come back until you solve them.

# The player's progress.
puzzle-solved-count = Solved { $count }
puzzle-rating = This game's rating { $rating }
puzzle-streak = Streak { $count }
puzzle-days-in-a-row = Days in a row { $days }
puzzle-days-briefly =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }

puzzle-totals = Puzzles solved: { $solved } of { $tried } (first try { $first }, second try { $second }, more help { $helped }).
puzzle-column-tried = Tried
puzzle-column-solved = Solved
puzzle-column-first-try = First try
puzzle-column-second-try = Second try
puzzle-column-rating = Rating
puzzle-searching = Looking for a puzzle...
puzzle-not-found = No such puzzle was found. Try a shorter win, or another board.
puzzle-no-missed-wins = No more missed wins were found in your finished games.
puzzle-none-easier = This game has no easier puzzles.
puzzle-none-harder = This game has no harder puzzles.

# What --win-in takes.
puzzle-lengths = a number from 1 to { $longest } in this game ({ $description })

# $tried is a wrong move, $mark the opponent, and $reply the answer to it.
puzzle-task = { $mark } to play and win in { $count }.
puzzle-right = Right!
puzzle-slower = { $tried } wins too, but more slowly. Try again.
puzzle-ends-in-a-draw = { $tried } only draws. Try again.
puzzle-loses-to = { $tried } loses: { $mark } answers { $reply }. Try again.
puzzle-draws-after = { $tried } only draws: { $mark } answers { $reply }. Try again.
puzzle-too-slow-after = { $tried } does not win in time: { $mark } answers { $reply }. Try again.
puzzle-solved = Solved!
puzzle-solved-at-once = Solved on the first try.
puzzle-solved-with-a-hint = Solved with a hint.
puzzle-solved-on-try =
    { $count ->
        [2] Solved on the second try.
        [3] Solved on the third try.
       *[other] Solved after { $count } tries.
    }

puzzle-theme =
    { $theme ->
        [fours] Theme: a win by fours.
        [foul] Theme: a trap on a forbidden point.
       *[threats] Theme: a win by threats.
    }

puzzle-press-c = Press c to copy your result.
puzzle-press-c-for-the-first = Your first result stands. Press c to copy it.
puzzle-share = Tic-tac-toe daily puzzle { $number }, a win in { $count }.
puzzle-share-run = { $days } days in a row.

## The first hint in a puzzle

clue-win = Look for a move that completes a line.
clue-block = Your opponent is about to win. Block that first.
clue-defend = Your opponent could win in two moves. Stop that first.
clue-foul = Look for a four that { $x } is forbidden to block.
clue-shape = Look for { shape-with-article }.
clue-fork = Look for a fork: two threats at once.
clue-threat = Look for a move that threatens to win.
clue-fading-mark = Line up with your opponent's mark that is about to vanish.
clue-prepares-shape = Look for a move that threatens { shape-with-article }.
clue-prepares-fork = Look for a move that threatens a fork.
clue-prepares-trap = Look for a move that threatens to win in two.
clue-waiting = Look for a move that leaves your opponent no safe reply.
clue-restricts = Look for a move that leaves your opponent few safe replies.
clue-small-board = Look for a move that wins a small board.
clue-sending = Think of where your move sends your opponent.
clue-builds =
    { $count ->
        [1] Look for a move that builds a line.
       *[other] Look for a move that builds several lines at once.
    }

clue-apart = Look for a move that makes no threat yet.

# Keys and commands. Line mode takes the first as a command.
puzzle-next = next
puzzle-easier = easier
puzzle-harder = harder
puzzle-an-easier-one = An easier puzzle
puzzle-a-harder-one = A harder puzzle
puzzle-copy-result = Copy your result
puzzle-press-again = Press Enter again to play { $played }, or move the cursor.
puzzle-try-again = try again
puzzle-back-to-puzzle = Back to the puzzle
puzzle-how-to-solve = Type a move, or hint, board, new for another puzzle, easier, harder, menu or quit.
puzzle-after-a-puzzle = Type new for another puzzle, or easier, harder, analyze, menu or quit.

## Line mode

plain-exit = Exit
plain-choose = Choose:{" "}
plain-wrong-choice = "{ $typed }" is not a choice. Type one of { $choices }.
plain-goodbye = Goodbye.
plain-how-to-move = Type a cell such as b2, or a row and a column such as 2 2, or help.
plain-your-move = Your move ({ $mark }):{" "}
plain-mark-to-move = { $mark } to move:{" "}
plain-holds = { $mark } has { $cells }.
plain-holds-nothing = { $mark } has no cells.
plain-winning-line = The winning line is { $cells }.

# $x and $o are the players.
plain-introduction = { $description }. X: { $x }. O: { $o }.
plain-next-game = { $description }. Opponent: { $opponent }. Start with --game, --board or --opponent for another.
plain-after-a-game = Type review to go over this game, or undo.
plain-about-board = Show the board, and each player's cells
plain-grid = grid
plain-about-grid = Stop drawing the board, or draw it again
plain-grid-is-off = The board is no longer drawn. Type board to hear what is on it.
plain-grid-is-on = The board is drawn after each move.
plain-about-copy = Show the game as one line, to copy
plain-about-draw = Offer a draw, or accept the one that is offered
plain-about-resign = Give the game up as lost
plain-how-to-accept = Type draw to accept. Otherwise the game goes on.
plain-name-to-move = { $name } to move ({ $mark }):{" "}
plain-send-this = Send this line to your friend:
plain-send-the-result = If your friend does not have the result yet, send this line:
plain-friends-line = Paste the answer:{" "}
plain-lobby-prompt = Type menu or quit to stop waiting:{" "}
plain-no-link = No link. Type menu or quit to leave:{" "}
plain-invitation = Invitation:{" "}
plain-how-to-answer = Type accept or decline. A move declines it too.
plain-how-to-accept-a-rematch = Type accept or decline.
plain-after-a-remote-game = Type review to go over this game.
plain-host-or-join = To play a friend on another machine, type host or join.
plain-about-host = Invite a friend on another machine
plain-about-join = Take up a friend's invitation
plain-about-accept = Agree to what your friend has offered
plain-about-decline = Refuse it
plain-swap2-introduction = { $description }, by swap2. Opener: { $opener }. Other player: { $other }.
plain-stone-of = Stone for { $mark }:{" "}
plain-type-a-colour = Type black to play X, or white to play O.
plain-or-type-two = Or type two to place two more stones.

# Not shown: what a player may type for each choice in swap2, in lower case, with spaces between.
plain-words-for-black = black x
plain-words-for-white = white o
plain-words-for-two = two 2
plain-no-other-level = After a win, harder leads to the next level. In a puzzle, easier and harder give another.
plain-nothing-to-copy = There is no move to copy yet.

## Errors with files. A message that starts in lower case is the $cause in another

file-not-saved = Games are not being saved: { $cause }
file-unsaved-games = These games could not be saved. Keep each line. To open one, paste it into the menu, or put it in a file for tictactoe analyze:
file-not-deleted = The game was not deleted: { $cause }
file-skipped = Skipped { $file }: { $cause }
file-no-home = there is no home folder.
file-disk-full = the disk is full.
file-over-limit = a quota or size limit was reached.
file-no-permission = it is read-only or off limits.
file-in-use = another program has it open.
file-not-found = no such file or folder.
file-unusable = the file or folder cannot be used.
file-too-large = it is over { $mebibytes } MiB.
file-not-text = it is not { $charset } text.
file-newer = it is from a newer version.

# $line is a line's number in the file.
file-malformed = it is cut short or damaged at line { $line }.
file-bad-field = its "{ $field }" is not valid.
file-at-line = line { $line }: { $cause }
file-not-a-move = "{ $typed }" is not a move such as 8,8,1500.
file-bad-board = each side must be from 3 to 20, and the run must fit.

## Reading and writing other programs' records

record-assumed-board = No size is given, so the board is taken to be 15×15.
record-assumed-rule = No rule is named, so it is taken to be freestyle.

# How to name another rule: for a file, and for a paste.
record-rule-by-flag = --rule names another.
record-rule-by-menu = For another, choose it in the menu and paste again.
record-rule-by-result = No rule is named, and the result does not fit freestyle, so it is taken to be { $rule }.
record-opening-rule = "{ $name }" is an opening rule of renju, so the rule is renju.
record-taken-as-five = It is not marked as five in a row, which is GM[4], but is read as that.
record-first-of-several = The record has several games, and this is the first.
record-unread-result = Its result, "{ $result }", is not understood.

# $line is a line's number in the record.
record-starts-later = Line { $line } sets up stones, so the game starts there, with the earlier moves on the board.
record-pass-assumed = On line { $line } one colour has two turns running, so a pass is put between them.
record-move-in-text = A text on line { $line } ends like a move. If it has lost its closing bracket, that move was not read.
record-variations-left-out = Variations that need other set-up stones or break the rules are left out: { $count }, the first on line { $line }.
record-nearly-full = Piskvork calls it a draw when { $free } cells are left.
record-press-v = Press v to review it.
record-name-of = { $mark }: { $name }

## Why a record cannot be read

record-unknown-rule = its rule, "{ $name }", is not known here. --rule names one that is.
record-unknown-charset = its charset, "{ $name }", is not known here.
record-text-runs-on = a text has lost its closing bracket, and runs into what follows.
record-bracketed-moves = it has moves in brackets, which a list cannot tell from the game's. Take them out, or use SGF.
record-renlib = it is a RenLib library. Open it in a program that reads those, and save it as SGF.
record-other-game = it is not of five in a row, which is GM[4].
record-likely-go = it seems to be of go, or another game. If it is of five in a row, name its rule with --rule.
record-bad-tag = the tag { $name } cannot be "{ $value }".

# $recorded is the record's result, and $actual that of its moves.
record-wrong-result = its result is "{ $recorded }", but by its moves it is "{ $actual }".
record-try-board = For five in a row, add --board 15.
record-try-rule = Under another rule, play could go on: try --rule { $rule }.
record-try-encoding = --encoding names its charset, such as gbk.

## Exporting

record-only-five-in-a-row = --to { $format } holds only five in a row. Use --to moves.
record-no-name-for-rule = --to { $format } has no name for the rule { $rule }. Use --to sgf.
record-only-moves-in-turn = --to { $format } holds only moves in turn from an empty board. Use --to sgf.

# $parts is a list of the omission- messages.
record-left-out = Left out: { $parts }.
omission-undone-moves = the moves that were undone
omission-variations = variations
omission-comments = comments
omission-details = SGF's other properties
omission-names = the players' names
omission-set-up = that the first stones were set up
omission-result = the result
omission-ending = how it ended
record-nothing-to-export = There is no game to export.
record-latest-is-unfinished = Your latest game is unfinished. For the last one that was finished, add its file: { $file }
record-empty-record = The record has no moves.
history-column-file = File

## --help

help-about = Tic-tac-toe for the terminal, from 3x3 to five in a row on 20x20.
help-about-menu = With no game option the menu opens. Any game option skips it.
help-examples =
    Examples:
      tictactoe                                  Open the menu
      tictactoe --opponent best                  Try to beat perfect play
      tictactoe --board 15 --opponent medium     Five in a row
      tictactoe --rule renju --opening fair      Renju, from a level opening
      tictactoe --game ultimate                  Nine boards in one
      tictactoe puzzle --board 15                Find a forced win
      tictactoe host --board 15                  Invite a friend on another machine
      tictactoe --resume                         Carry on with the last unfinished game
      tictactoe --plain --lang zh-Hans           Line mode, in Simplified Chinese
      tictactoe solve --moves b2 --each          Which replies to the centre hold?
      tictactoe review --moves b2b1a1c3a2a3c2    Where was this game lost?

# Headings. clap puts a colon after all but the first.
help-heading-usage = Usage:{" "}
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-game = Game options
help-heading-display = Display

help-command-solve = Print the proven value of a position, and a best move
help-command-host = Invite a friend whose machine can reach this one. There is no server and no account
help-command-join = Play a friend who is hosting
help-command-review = Say where a game was won or lost, and why. With no position or file, it takes the latest game
help-command-analyze = Move for both sides, beside the best few moves
help-command-puzzle = Find the forced win in a position that is made and proven on the spot
help-command-export = Write a game as a move list, SGF or .psq
help-command-history = List the saved games, the latest first
help-command-scores = Print wins, draws and losses for each game and opponent
help-command-gomocup = Play as a brain for a Gomocup (Piskvork) manager
help-command-completions = Print a script that completes these options in a shell
help-command-help = Print this message or the help of the given command

# This follows the help of a flag that takes one of a list of names.
help-choices = [possible values: { $names }]

help-flag-game = The form of the game. Only classic takes --board, --connect and --rule [default: classic]
help-flag-board = WxH or N, each side from 3 to 20 [default: 3x3]
help-flag-connect = How many in a row win, from 3 to 8 [default: 3, 4 or 5, by the board]
help-flag-connect-in-gomocup = How many in a row win, from 3 to 8 [default: 5]
help-flag-rule = What wins at five in a row. Alone, any but the first means 15x15 [default: freestyle]
help-flag-x = Cells that hold X before the first move, such as "h8 i8". Classic only
help-flag-o = Cells that hold O before the first move
help-flag-to-move = Who moves first from there [default: o if X has more marks, else x]
help-flag-moves = Moves already played, such as "b2 a1 c3", or "b3-b2 a1-a2" in sliding
help-flag-file = A saved game, a move list, .psq or SGF; - reads standard input
help-flag-encoding = The file's charset, such as gbk [default: the record's own, else UTF-8]
help-flag-opponent = A level of the computer, or a second player [default: random]
help-flag-first = Who moves first, or opens in swap2. For a second player, say friend in place of computer [default: you, and two people alternate]
help-flag-opening = fair deals a few marks that the engine rates as level, and swap2 is the opening of tournaments [default: empty]
help-flag-clock = Minutes for each player, and seconds added for each move, such as 5+3 [default: no clock]
help-flag-name = Your name, which is remembered [default: the saved one]
help-flag-friend = The second player's name, likewise. It makes the opponent human [default: the saved one]
help-flag-first-in-host = Who moves first, or opens in swap2. A rematch changes sides [default: you]
help-flag-listen = HOST:PORT to listen on, where port 0 is any free one [default: every IPv4 interface, on port 13335 or else any]
help-flag-invitation = HOST:PORT/CODE, as the host's screen shows it
help-flag-level = How well to play [default: best]
help-flag-seed = The same seed and the same input give the same game
help-flag-seed-in-gomocup = The same seed and the same input give the same moves
help-flag-seed-in-puzzle = The same seed gives the same puzzle
help-flag-time = How long the computer may think about a move [default: 1]
help-flag-time-in-analyze = A position gets ten times this long, or in line mode this long [default: no limit, or in line mode 1]
help-flag-time-in-review = How long to spend for each move [default: 0.125, and 5 in all for a short game]
help-flag-time-in-solve = Say "unknown" after this long [default: no limit]
help-flag-threads = How many threads the engine may use [default: the cores, up to 8]
help-flag-resume = Go straight to the latest unfinished game
help-flag-each = Also give the value of each legal move
help-flag-by = Count only a win in which each of the winner's moves is a four, and find the shortest
help-flag-win-in = The winner's moves, the last one included [default: by your rating]
help-flag-today = Today's puzzle, which is the same for everyone
help-flag-from-games = The wins that you missed in your games
help-flag-to = The format [default: moves]
help-flag-json = Print JSON
help-flag-json-in-puzzle = Print the puzzle and its solutions as JSON
help-flag-plain = Play a line at a time, with no escape codes
help-flag-ascii = Draw the full screen in ASCII
help-flag-still = No motion, and no pause before the computer's move
help-flag-lang = The language, or a locale such as zh_TW [default: the saved choice, else the system's]
help-flag-shell = The shell
help-flag-help = Print help
help-flag-version = Print version

## A command line that cannot be parsed

# $argument and $other are written as in the help, such as --board <SIZE>.
usage-unknown = Unexpected argument "{ $typed }".
usage-unknown-command = There is no command "{ $typed }".
usage-wrong-value = { $argument } cannot be "{ $typed }".
usage-missing-value = { $argument } needs a value.
usage-missing-argument = { $argument } is missing.
usage-repeated = { $argument } can be given only once.
usage-conflict = { $argument } cannot be used with { $other }.
usage-before-a-command = Only --lang, --plain, --ascii and --still may come before a command. Put other options after it.
usage-not-utf8 = An argument is not UTF-8 text.
usage-unreadable = These arguments cannot be read.
usage-goes-after = It goes after a command that takes it: { $commands }.
usage-suggestion = Try: { $names }.
usage-file-after-dashes = If it is a file's name, put -- before it.
usage-file-needs-a-command = To open that file, put analyze or review before it.
usage-see-help = For more, try --help.

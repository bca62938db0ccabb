### Online rooms. Each player in a room reads it in their own language.

## Opening or joining a room

online-title = Play online
online-join-room = Join room { $code }
online-not-a-code = A room’s code is six letters, none of them a vowel.
online-no-secret = This browser cannot make the secret that holds a seat.
online-introduction = Two to four players, each on their own device, and others can watch. No account is needed.
online-your-name = Your name
online-join = Join
online-be-the-host = Be the host
online-host-gets-link = You get a link and a code to give to the others.
online-open-room = Open a room
online-got-a-code = Got a code?
online-room-code = Room code
online-your-rooms = Your rooms
# A link back to a room. $date is when the player took their seat.
online-your-room = { $code }, { $date }
online-no-server = This copy of Sleuth has no server, and a room needs one. There are two other ways to play with friends.
online-no-server-title = No online play here
# Shown while a room cannot be reached.
online-connecting-title = Knocking at the door
online-connecting = You are not in the room yet. If you have a seat there, it is kept for you.

## The lobby

online-room-title = Room { $code }
online-invitation = Invitation
# Beside a QR code. The room’s code is drawn large, on a line of its own.
online-scan-or-type = Scan it, or choose With friends, then Play online, and give the code <code>{ $code }</code>
online-send-link = Send the link
# $obstacle is a sentence that says why.
online-cannot-deal = Nothing can be dealt yet. { $obstacle }
online-host-deals = { $name } deals when everyone is here.
# A button that starts the game.
online-deal = Deal
online-at-the-table = At the table
online-seat-a-computer = Seat a computer
online-the-game = The game
online-say-something = Say something
# Classic or Battle of Wits.
online-game = Game
online-deck = Deck
online-site-deck = The detectives
online-deck-too-big = That deck’s names and numbers are over a room’s limit of 64 KB.

## The list of players

online-players = Players
online-remove = Remove { $name }
online-stand-in = Let a computer play for { $name }

## Under a player’s name. Several may stand in a row, with dots between them.

online-computer = Computer · { $level }
# Also the reader’s own seat. A player who takes this as a name gets a numeral after it.
online-you = You
online-host = Host
online-here = Here
online-idle = Taking a long time
online-away = Reconnecting
online-gone = Not connected
online-left = Has left
online-has-stand-in = A computer plays for them
online-wants-rematch = Ready to play again

## What players can say to each other. Each must fit a small button.

online-say-hello = Hello!
online-say-well-played = Well played!
online-say-curses = Curses!
online-say-hmm = Hmm…
online-say-hold-on = Hold on!
online-say-good-game = Good game!

## Leaving

online-leave-room = Leave the room
online-leave-question = Leave the room?
online-leave-warning = You will give up your seat. If you are the last to leave, the room closes.
online-leave-game-warning = It counts as a loss. A computer will play your cards, and you cannot come back. To finish another day, just close the page instead.
online-leave = Leave
online-stay = Stay

## During a game, and after it

# A button that opens the list of players.
online-room = Room
online-seat-is-kept = You can close this page at any time. Your seat is kept for a week after the last move, and Resume on the first page brings you back.
online-play-again = Play Again
online-back-to-lobby = Back to the lobby
online-rematch-no-answer = No answer. Press Play Again, and a computer will stand in.
# $names is one name, or several with commas between them.
online-rematch-waiting = Waiting for { $names }.
# $names is one name, or several with commas between them.
online-rematch-ready = Ready to play again: { $names }.

## News, drawn over the board. Keep it short.

online-news = News
online-news-your-stand-in = A computer is playing for you.
online-take-seat-back = Take my seat back
online-news-left = { $name } has left. A computer plays on.
online-news-stand-in = A computer is playing for { $name }.
online-news-away = { $name } is reconnecting…
online-news-idle = { $name } is taking a long time.
online-news-gone = { $name } has gone. The game will keep.
online-news-remark = { $name }: { $remark }
online-sending-move = Sending your move…
online-offline-with-move = No connection. Your move will be sent.
online-offline = No connection. Trying again…
online-try-now = Try now
online-reload = Reload
online-reconnect = Reconnect

## What a player missed

online-missed-won = Your last game in this room is over. You won it.
online-missed-lost = Your last game in this room is over. You lost it.
online-missed-tied = Your last game in this room is over. It was a tie.
# Follows one of the three above.
online-missed-stand-in = A computer played part of it for you.
online-missed-moves =
    { $moves ->
        [one] While you were away, a computer made a move for you.
       *[other] While you were away, a computer made { $moves } moves for you.
    }

## Why the server refuses

online-refused-reload = Sleuth has a new release. Reload to play on: nothing is lost.
online-refused-unreadable = The server could not read that, or it was over 64 KB.
online-refused-not-now = That cannot be done just now.
online-refused-no-room = There is no room with that code. It may be mistyped, or the room may have closed. One lasts a day until its first deal, and a week after its last move.
online-refused-no-seat = You no longer have a seat in that room.
online-refused-code-taken = Another room had just taken that code. Open a room again.
online-refused-room-full = Every seat in that room is taken. You can watch, and take a seat when one is free.
online-refused-room-damaged = That room is damaged on the server, and cannot be opened. Please open a new one.
online-refused-in-play = A game is on in that room. You can watch, and take a seat at the next deal if one is free.
online-refused-bad-deck = The server cannot play that deck.
online-refused-not-stored = The server’s disk is full or failing, so that was not done. Nothing earlier is lost. Try again later.
online-refused-too-fast = That was too much at once. Wait a moment, and try again.
online-refused-too-many-tabs = This seat has been opened in too many other tabs.
online-refused-too-many-guesses = Too many codes have been tried from your network. Try again in a minute.
online-refused-too-many-rooms = Too many rooms have been opened from your network. Use one that you already have, or try again later.
online-refused-too-many-decks = Rooms from your network hold too many decks of their own. Play with the detectives, or leave a room that you have finished with.
online-refused-too-many-sockets = Too many players are connected from your network.
online-refused-server-full = The server is full. Try again later.

online-deck-coming = Fetching the deck…
online-deck-not-found = That deck could not be fetched, so the room has the detectives. You can choose another deck here.

online-refused-no-watching = The host of that room does not allow watching.
online-refused-not-watching = You are no longer watching that room.
online-refused-no-seat-or-watching = That room has no seat for you just now, and its host does not allow watching.
online-refused-removed = The host has removed you from that room’s watchers.
online-refused-too-many-watchers = That room already has { $most } watchers, which is its limit.

## Watching

# A button beside Join.
online-watch = Watch
# The name of a watcher who gave none.
online-watcher = Watcher { $number }
online-watchers = Watchers
online-watching-count = { $count } watching
# Under a watcher’s name.
online-wants-seat = Waiting for a seat
# $room is online-room-title.
online-watching-room = Watching · { $room }
online-allow-watching = Let people watch
online-forbid-question = Send the watchers away?
online-forbid = Send them away
online-let-them-stay = Let them stay
online-give-up-seat = Give up my seat and watch
online-unseat = Move { $name } to the watchers
online-nobody-seated = Nobody has a seat yet.
online-needs-a-person = At least one person must take a seat.
online-leave-watching-warning = You will stop watching. If you are the last to leave, the room closes.
# These four are buttons, which share a phone’s row with Continue.
online-take-seat = Take a seat
online-take-seat-next = Take a seat at the next deal
online-wait-for-seat = Wait for a free seat
online-stop-waiting = Stop waiting for a seat
online-cards-held =
    { $count ->
        [one] { $count } card in hand
       *[other] { $count } cards in hand
    }
online-tricks-won =
    { $count ->
        [one] { $count } trick won
       *[other] { $count } tricks won
    }
online-won-last-round = { $name } won the last round.
online-last-round-drawn = The last round was a draw.
online-unseen-cards = Cards that have not been shown
# The headline of a watcher’s result.
online-has-a-winner = We have a winner!

## The player’s turn

online-your-turn = Your turn!
online-still-there = Still there?
# The tab’s title. $alert is one of the two above.
online-tab-alert = { $alert } Room { $code }
online-news-slow = A computer may soon play for you.
online-news-too-slow = A computer may now be given your turn.
online-still-here = I’m still here
online-notify-me = Notify me when it is my turn
online-notify-blocked = Your browser blocks notifications from this site. You can allow them in its settings for the site.

## A room’s series, and a finished game

# $tallies is a list of online-series-tally, with commas between them.
online-series =
    { $games ->
        [one] Wins after { $games } game: { $tallies }
       *[other] Wins after { $games } games: { $tallies }
    }
online-series-tally = { $name } { $wins }
online-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
# The game’s name in a shared result. $game is "Two players", for example.
online-game-name = { $game }, online

## On a host with no server

online-how-to-challenge = Finish any game against a computer, and press Share. Your friend gets the same cards, and your score to beat.
online-set-a-score = Play the Daily Case
online-seat-the-players = Seat the players

### What the classic game and Battle of Wits share: the pace, the result, and challenges.

## At the table

# These two stand alone, as a seat’s name.
board-you = You
board-rival = Rival
# Closes a headline, such as “Your call”, where it is read out or stands among sentences.
board-as-sentence = { $headline }.
# A menu in the header, where room is short.
board-pace = Pace
board-pace-slow = Slow
board-pace-normal = Normal
board-pace-fast = Fast
board-pace-manual = Manual
# “File” is a detective’s case file.
board-gone-title = The file is gone
board-gone = This game has been abandoned or erased in another tab.

## The result

# The page’s title. $name is what the game is called, such as “Hard”.
board-result-title = Result: { $name }
board-verdict-won = Case closed!
board-verdict-lost = They got away
board-verdict-tied = An open verdict
# Before the card game's result, under a mystery's.
board-at-cards = At cards:
board-every-rival-beaten = Every rival beaten!
board-mastermind-beaten = Mastermind outwitted!
board-assisted =
    { $won ->
        [yes] Assisted, so no points
       *[no] Assisted
    }
board-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
# $rival is a name and a level, such as “Flint (Hard)”.
board-next-rival = Next rival: { $rival }
board-play-again = Play Again
board-try-again = Try Again
board-share = Share
board-share-as = Share as { $name }
board-share-offline = Reconnect and reload to share.
board-share-no-deck = This deck does not fit in a link, so send its file too.
board-another-level = Try another level
board-records = Records
board-back-to-start = Back to the start

## What the game earned

board-earned = Earned in this game
# A small rubber stamp on the rival’s portrait.
board-first-win = First win<hidden> against { $name }</hidden>
board-promoted = Promoted to { $rank }!
board-points =
    { $points ->
        [one] +{ $points } point
       *[other] +{ $points } points
    }
# Follows the points. $rank is the next rank.
board-points-to-next = { $points } more to { $rank }
# Only a screen reader says the <names> of more than two.
board-new-detectives =
    { $count ->
        [one] <b>New detective</b> <names>{ $names }</names>
       *[other] <b>{ $count } new detectives</b> <names>{ $names }</names>
    }

## After a Daily Case

board-todays-case = Today’s case
board-next-case = From the casebook: case { $number }
board-past-cases = Past cases
board-next-case-minutes =
    { $minutes ->
        [one] The next case opens at midnight, in { $minutes } minute.
       *[other] The next case opens at midnight, in { $minutes } minutes.
    }
board-next-case-hours =
    { $hours ->
        [one] The next case opens at midnight, in { $hours } hour.
       *[other] The next case opens at midnight, in { $hours } hours.
    }
board-next-case-hours-minutes =
    The next case opens at midnight, in { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    } { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.

## A friend’s challenge: a link to the same deal, with their score to beat

board-link-torn = The moves in this link make no whole game of this deal, so there is no score to beat. It may have been cut short. You can still play the deal.
# These three are headlines, with one line of a phone’s screen and no full stop.
board-to-beat-tricks =
    { $rounds ->
        [one] To beat: { $tricks } of { $rounds } trick
       *[other] To beat: { $tricks } of { $rounds } tricks
    }
board-to-beat-rounds =
    { $rounds ->
        [one] To beat: lasting { $rounds } round
       *[other] To beat: lasting { $rounds } rounds
    }
board-to-beat-cards =
    To beat: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } after { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
# $is_signed says whether the friend gave a $name.
board-friend-beaten =
    { $is_signed ->
        [yes] You beat { $name }’s score.
       *[no] You beat your friend’s score.
    }
board-friend-matched =
    { $is_signed ->
        [yes] You matched { $name }’s score.
       *[no] You matched your friend’s score.
    }
board-friend-unbeaten =
    { $is_signed ->
        [yes] { $name }’s score stands.
       *[no] Your friend’s score stands.
    }
board-challenged = A friend challenges you!
board-challenged-by = { $name } challenges you!
# $game is a level, such as "Hard", or "Battle of Wits: Hard".
board-same-deal = You get the same cards and the same opponents ({ $game }). Can you do better?
board-begin = Begin
board-challenge-a-friend = Challenge a friend
board-signature = Your name, to go in the link (optional)
board-send-challenge = Send the challenge

## A table of a game’s rounds. $ending is won, lost or tied.

board-side-by-side = Side by side
board-your-friend = Your friend
board-round = Round
# Read out before what was played in a round.
board-round-ending =
    { $ending ->
        [won] won:
        [lost] lost:
       *[tied] tied:
    }
# These three go under a player’s name. $cards is how many they held at the end.
board-score-tricks =
    { $rounds ->
        [one] { $tricks } of { $rounds } trick
       *[other] { $tricks } of { $rounds } tricks
    }
board-score-rounds =
    { $ending ->
        [won] won
        [lost] lost
       *[tied] tied
    } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
board-score-cards =
    { $ending ->
        [won] won
        [lost] lost
       *[tied] tied
    } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, holding { $cards }

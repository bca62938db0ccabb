//! What each rival says about an accusation.

use super::AccusationLines;

pub const EASY: AccusationLines = AccusationLines {
    unmasked_you: &[
        "Exclusive! I’ve found you out!",
        "I guessed, and it was true! Golly!",
        "At last, someone else’s secret!",
    ],
    missed_you: &[
        "Oops. I’ll print a correction.",
        "But my source was so sure! (Me.)",
    ],
    was_unmasked: &[
        "Who told you? Was it me?",
        "Did I say it out loud again?",
        "It’s the ears. They go pink.",
    ],
    escaped: &[
        "I kept a secret! Me! A secret!",
        "Wrong! It’s actually… mmph!",
    ],
};

pub const MEDIUM: AccusationLines = AccusationLines {
    unmasked_you: &[
        "I’d know that hallmark anywhere.",
        "Nothing gets past this loupe.",
        "A quick dust, and there you are.",
    ],
    missed_you: &[
        "Tsk. Somebody’s swapped the labels.",
        "Well, it looked genuine to me.",
    ],
    was_unmasked: &[
        "Who gave you the key to that?",
        "Oi! That wasn’t on display!",
        "You’ve been rummaging, dearie.",
    ],
    escaped: &["Wrong drawer, my duck.", "Still under lock and key. Heh."],
};

pub const HARD: AccusationLines = AccusationLines {
    unmasked_you: &[
        "A positive identification.",
        "Your alibi needed ironing.",
        "I only ask when I’ve checked.",
    ],
    missed_you: &[
        "Released without charge.",
        "An error. I shall caution myself.",
    ],
    was_unmasked: &[
        "So much for plain clothes.",
        "Correct. I’ll come quietly.",
        "Well. That’s both eyebrows.",
    ],
    escaped: &[
        "Mistaken identity. It happens.",
        "Next time, bring evidence.",
    ],
};

pub const WILD: AccusationLines = AccusationLines {
    unmasked_you: &[
        "And THIS is your card! Gasp!",
        "The hat sees all, my friend!",
        "Off with the mask! Hey presto!",
    ],
    missed_you: &[
        "Is this your card? …No? Ahem.",
        "The doves have misinformed me!",
    ],
    was_unmasked: &[
        "No peeking behind the curtain!",
        "My secret! Were you in the hat?",
        "Bravo! You must join my act!",
    ],
    escaped: &["Poof! I was never there!", "You have caught only my cape!"],
};

pub const MASTERMIND: AccusationLines = AccusationLines {
    unmasked_you: &[
        "It could hardly be anyone else.",
        "You told me, in your own way.",
        "There you are. Good evening.",
    ],
    missed_you: &[
        "A false premise. How refreshing.",
        "Curious. I must read you again.",
    ],
    was_unmasked: &[
        "So you have been reading me, too.",
        "An elegant proof. My compliments.",
        "To be understood! How novel.",
    ],
    escaped: &[
        "A lovely theory. Almost a pity.",
        "I wondered if you might think so.",
    ],
};

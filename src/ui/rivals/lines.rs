//! What each rival says.

use super::Lines;

pub const EASY: Lines = Lines {
    greeting: &[
        "Bertie Blurt! Can I quote you?",
        "I shan’t tell you my plan. It’s…",
        "My lips are sealed! Mostly.",
    ],
    won_round: &[
        "Hold the front page!",
        "What a scoop!",
        "Wait till I tell everyone!",
        "Read all about it! It’s me!",
        "Gosh! Did I do that?",
        "How do you spell triumphant?",
        "Even my ears are grinning!",
    ],
    lost_round: &[
        "Crumbs! Was it something I said?",
        "That’s off the record. Please?",
        "Bother. I’ve snapped my pencil.",
        "Me and my big mouth.",
        "Ooh, well played! Any comment?",
        "I’ll pop that on page umpteen.",
        "Don’t tell my editor. I will.",
    ],
    won_game: &["Cub reporter wins! Mum amazed!", "I won! It’s no secret!"],
    lost_game: &[
        "You won! I’m telling everybody!",
        "Smile! You’re tomorrow’s headline!",
    ],
};

pub const MEDIUM: Lines = Lines {
    greeting: &[
        "Come in, dearie. Touch nothing.",
        "Ooh, have you brought me anything?",
        "All breakages must be paid for.",
    ],
    won_round: &[
        "Ooh, shiny. Mine.",
        "That’s going in the cabinet.",
        "Finders keepers, dearie.",
        "No refunds, my duck.",
        "I’ve just the shelf for that.",
        "Old things wear well. Look at me.",
        "Wrap it up, I’ll take it.",
    ],
    lost_round: &[
        "Keep it. It’s got woodworm.",
        "Hmph. A reproduction, surely.",
        "I was only browsing.",
        "Careful! I had my eye on that.",
        "Consider it a loan, dearie.",
        "There’s a smudge on my loupe.",
        "Ooh, that’s rattled my keys.",
    ],
    won_game: &[
        "Sold, to the lady with the brooches!",
        "A win in mint condition. Lovely.",
    ],
    lost_game: &[
        "You’re a rare find, dearie.",
        "Shop’s shut. I need a biscuit.",
    ],
};

pub const HARD: Lines = Lines {
    greeting: &[
        "Flint. Sit down. This is routine.",
        "Just a few questions, if I may.",
        "Take your time. I have a flask.",
    ],
    won_round: &[
        "As per my notes.",
        "That will do nicely as evidence.",
        "Patience. It’s in the manual.",
        "This is my delighted face.",
        "Signed, dated and filed.",
        "Nothing to see here. Move along.",
        "No need for sirens.",
    ],
    lost_round: &[
        "Noted.",
        "I shall want that in a statement.",
        "You have my eyebrow’s attention.",
        "Hm. More paperwork.",
        "Enquiries are continuing.",
        "I can wait. I’m known for it.",
        "Don’t leave town.",
    ],
    won_game: &[
        "Case closed. Mind the step.",
        "All in order. I may even smile.",
    ],
    lost_game: &[
        "Sound work. Ever thought of joining?",
        "Free to go. With my compliments.",
    ],
};

pub const WILD: Lines = Lines {
    greeting: &[
        "Behold! It is I, Rico Fandango!",
        "Nothing up my sleeve. Don’t look.",
        "Please, hold your gasps till later.",
    ],
    won_round: &[
        "Ta-daa!",
        "Abraca-Rico!",
        "You watched the wrong hand!",
        "Thank you! Throw roses, not fruit!",
        "Even I am astonished!",
        "The moustache takes a bow.",
        "Was it luck? Was it magic? Yes!",
    ],
    lost_round: &[
        "All part of the act!",
        "I blame the rabbit.",
        "A big hand for my volunteer!",
        "That worked in rehearsal.",
        "Ah! My moustache, it droops!",
        "Who moved my mirrors?",
        "I am merely building suspense.",
    ],
    won_game: &["Encore? Oh, if you insist!", "And the crowd goes Fandango!"],
    lost_game: &[
        "Upstaged! And so beautifully!",
        "Quick, the trapdoor! Farewell!",
    ],
};

pub const MASTERMIND: Lines = Lines {
    greeting: &[
        "Do sit. I’ve been expecting you.",
        "Please, just be yourself. It helps.",
        "I’ve so enjoyed studying you.",
    ],
    won_round: &[
        "It follows, you see.",
        "Thank you. Just as I pictured it.",
        "You do have such lovely habits.",
        "A reasonable choice. I hoped so.",
        "Forgive me. I thought ahead.",
        "How neatly the pieces fit.",
        "You blinked. It was most eloquent.",
    ],
    lost_round: &[
        "How instructive.",
        "Thank you. I shall remember that.",
        "Ah. So that is how you think.",
        "One may always spare a pawn.",
        "Charming. Do try it again.",
        "I shall adjust a small assumption.",
        "Good. I should hate to be bored.",
    ],
    won_game: &[
        "Checkmate, if you’ll pardon me.",
        "Which was to be demonstrated.",
    ],
    lost_game: &[
        "You surprised me. What a rare gift.",
        "I tip my king. Beautifully argued.",
    ],
};

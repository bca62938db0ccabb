use super::narration::Narrator;
use crate::rules::sleuth::{Outcome, Phase};
use crate::ui::platform::audio::Tone;

const fn flick(start: f32) -> Tone {
    Tone::new(start, 0.04, 900.0).sliding_to(200.0)
}

const SHUFFLE: &[Tone] = &[
    flick(0.0),
    flick(0.09),
    flick(0.18),
    flick(0.27),
    flick(0.36),
];
const DEAL: &[Tone] = &[flick(0.0), flick(0.1)];
const CALL: &[Tone] = &[Tone::new(0.0, 0.06, 440.0)];
const FLIP: Tone = Tone::new(0.0, 0.08, 220.0).sliding_to(760.0);
const WIN: &[Tone] = &[
    FLIP,
    Tone::new(0.15, 0.12, 523.0),
    Tone::new(0.26, 0.25, 784.0),
];
const LOSS: &[Tone] = &[
    FLIP,
    Tone::new(0.15, 0.15, 311.0),
    Tone::new(0.3, 0.3, 233.0),
];
const DRAW: &[Tone] = &[
    FLIP,
    Tone::new(0.15, 0.1, 392.0),
    Tone::new(0.3, 0.1, 392.0),
];
const TRIUMPH: &[Tone] = &[
    Tone::new(0.0, 0.16, 523.0),
    Tone::new(0.15, 0.16, 659.0),
    Tone::new(0.3, 0.16, 784.0),
    Tone::new(0.45, 0.7, 1047.0),
];
const DEFEAT: &[Tone] = &[
    Tone::new(0.0, 0.3, 294.0),
    Tone::new(0.3, 0.3, 277.0),
    Tone::new(0.6, 0.8, 262.0).sliding_to(220.0),
];

pub fn on_entering(phase: Phase, narrator: &Narrator) -> &'static [Tone] {
    match phase {
        Phase::Dealing => SHUFFLE,
        Phase::HandOver | Phase::Choosing | Phase::Thinking => DEAL,
        Phase::Called(_) => CALL,
        Phase::Revealed(round) => match round.winner {
            Some(winner) if narrator.is_good_news(winner) => WIN,
            Some(_) => LOSS,
            None => DRAW,
        },
        Phase::Over(Outcome::Won(winner)) if narrator.is_good_news(winner) => TRIUMPH,
        Phase::Over(Outcome::Won(_)) => DEFEAT,
        Phase::Over(Outcome::Tie) => DRAW,
    }
}

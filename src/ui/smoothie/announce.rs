//! The announcements and sounds of Smoothie Moves.

use super::players::name;
use crate::profile::Settings;
use crate::rules::smoothie::{Phase, Smoothie};
use crate::ui::platform::audio::Tone;
use crate::ui::small_game::Announce;

const POP: Tone = Tone::new(0.0, 0.09, 330.0).sliding_to(560.0);
const LIFT: &[Tone] = &[POP];
const PAIR: &[Tone] = &[
    POP,
    Tone::new(0.14, 0.14, 659.0),
    Tone::new(0.26, 0.3, 880.0),
];
const MISS: &[Tone] = &[POP, Tone::new(0.25, 0.25, 294.0).sliding_to(262.0)];
const FULL: &[Tone] = &[
    Tone::new(0.0, 0.5, 262.0).sliding_to(784.0),
    Tone::new(0.5, 0.15, 784.0),
    Tone::new(0.65, 0.15, 880.0),
    Tone::new(0.8, 0.6, 1047.0),
];

pub const WHIZZ: &[Tone] = &[
    Tone::new(0.1, 0.12, 520.0).sliding_to(220.0),
    Tone::new(0.4, 0.12, 580.0).sliding_to(240.0),
    Tone::new(0.7, 0.12, 640.0).sliding_to(260.0),
    Tone::new(1.0, 1.0, 90.0).sliding_to(330.0).brassy(),
];
pub const GULP: &[Tone] = &[
    Tone::new(0.0, 0.22, 300.0).sliding_to(900.0).brassy(),
    Tone::new(0.26, 0.12, 260.0).sliding_to(130.0),
];

impl Announce for Smoothie {
    type Moment = (u64, u32);

    fn moment(&self) -> Self::Moment {
        (self.id(), self.moves())
    }

    fn announcement(&self, settings: &Settings) -> Option<String> {
        Some(announcement(self, settings))
    }

    fn tones(&self) -> Vec<Tone> {
        tones(self).to_vec()
    }
}

fn tones(game: &Smoothie) -> &'static [Tone] {
    match game.phase() {
        Phase::Menu => &[],
        Phase::Full => FULL,
        Phase::Missed(..) => MISS,
        _ if game.just_matched() => PAIR,
        _ => LIFT,
    }
}

/// An encouraging message for the current phase.
pub fn nudge(game: &Smoothie, settings: &Settings) -> String {
    let one_of = |lines: [&'static str; 3]| lines[game.moves() as usize / 2 % 3];
    let left = game.options().board.pairs() - game.found().count();
    let nudge = match game.phase() {
        Phase::Missed(..) => {
            return one_of(["Nearly! Remember them.", "Good try!", "Not this time!"]).to_owned();
        }
        Phase::Looking(Some(_)) => "Find its twin!",
        Phase::Full => "The glass is full!",
        _ if left == 1 => "One pair to go!",
        _ if game.just_matched() => one_of(["Yum, a pair!", "In it goes!", "Delicious!"]),
        _ => "Lift a cup!",
    };
    match game.options().two_players {
        true => format!("{}: {nudge}", name(game, settings, game.turn())),
        false => nudge.to_owned(),
    }
}

fn announcement(game: &Smoothie, settings: &Settings) -> String {
    let Some((at, produce)) = game.last_lift() else {
        return if game.phase() == Phase::Menu {
            "The start screen."
        } else {
            "A new board."
        }
        .to_owned();
    };
    let (found, pairs) = (game.found().count(), game.options().board.pairs());
    let outcome = match game.phase() {
        Phase::Missed(..) if game.options().two_players => {
            format!(
                " No match. {} is next.",
                name(game, settings, 1 - game.turn())
            )
        }
        Phase::Missed(..) => " No match.".to_owned(),
        _ if game.just_matched() => format!(" A pair! {found} of {pairs}."),
        _ => String::new(),
    };
    format!("Cup {}: {}.{outcome}", at + 1, produce.name())
}

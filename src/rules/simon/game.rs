use serde::{Deserialize, Serialize};

use super::{Mode, Options, Pad, Phase};
use crate::rules::{Dice, Ending, Playable, Refused};

/// How many sequences win a strict game.
const GOAL: u32 = 20;
const LAP_OF_HONOUR: [Pad; 4] = [Pad::Green, Pad::Red, Pad::Blue, Pad::Yellow];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Simon {
    options: Options,
    seed: u64,
    /// Sequences completed; `None` before the first game.
    score: Option<u32>,
    phase: Phase,
    /// The name that this game was started with. It may be empty.
    #[serde(default)]
    player: String,
    #[serde(default)]
    next_player: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Names the player of the next game. A game that has begun keeps its name.
    SetNextPlayer(String),
    Start {
        seed: u64,
    },
    Press(Pad),
    /// The time that [`Simon::wait`] asked for has passed.
    Tick,
    Pause,
    Resume,
    /// `seed` is used only if the new options restart the game.
    Configure {
        options: Options,
        seed: u64,
    },
    /// Closes a finished game.
    Dismiss,
}

impl Simon {
    pub fn options(&self) -> Options {
        self.options
    }

    /// Identifies the game.
    pub fn id(&self) -> u64 {
        self.seed
    }

    pub fn player(&self) -> &str {
        &self.player
    }

    pub fn next_player(&self) -> &str {
        &self.next_player
    }

    pub fn score(&self) -> Option<u32> {
        self.score
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The number of steps in the current sequence.
    pub fn length(&self) -> u32 {
        self.score.unwrap_or(0).saturating_add(1)
    }

    pub fn in_progress(&self) -> bool {
        self.phase != Phase::Idle && self.ending().is_none()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.phase.ending()
    }

    pub fn lit(&self) -> Option<Pad> {
        match self.phase {
            Phase::Showing { step, lit: true } => Some(self.pad(step)),
            Phase::Listening { lit, .. } => lit,
            Phase::Cleared(pad) => Some(pad),
            Phase::Finale { won: true, step } => Some(LAP_OF_HONOUR[step]),
            _ => None,
        }
    }

    /// The milliseconds until the next [`Action::Tick`], if one is due.
    pub fn wait(&self) -> Option<u32> {
        let (lit, dark) = self.options.speed.timing();
        match self.phase {
            Phase::Readying => Some(800),
            Phase::Showing { lit: true, .. } => Some(lit),
            Phase::Showing { lit: false, .. } => Some(dark),
            Phase::Listening { lit: Some(_), .. } | Phase::Cleared(_) => Some(300),
            Phase::Finale { won: true, .. } => Some(400),
            Phase::Slipped | Phase::Finale { won: false, .. } => Some(1000),
            _ => None,
        }
    }

    /// A score belongs to one mode and speed, so only turning Strict off keeps a game going.
    pub fn would_restart(&self, options: Options) -> bool {
        let kept = options.speed == self.options.speed
            && [Mode::Relaxed, self.options.mode()].contains(&options.mode());
        self.in_progress() && !kept
    }

    /// Whether restarting or changing the mode would end a game with a score above zero.
    pub fn has_score_at_stake(&self) -> bool {
        self.in_progress() && self.score > Some(0)
    }

    fn pad(&self, step: u32) -> Pad {
        *Dice::for_step(self.seed, step).pick(&Pad::ALL)
    }

    fn start(&mut self, seed: u64) -> Phase {
        self.seed = seed;
        self.score = Some(0);
        self.player.clone_from(&self.next_player);
        Phase::Readying
    }

    fn tick(&self) -> Result<Phase, Refused> {
        Ok(match self.phase {
            Phase::Readying => Phase::Showing { step: 0, lit: true },
            // Input starts as the last lamp goes out, so that an early press is not lost.
            Phase::Showing { step, lit: true } if step + 1 == self.length() => {
                Phase::Listening { done: 0, lit: None }
            }
            Phase::Showing { step, lit: true } => Phase::Showing { step, lit: false },
            Phase::Showing { step, lit: false } => Phase::Showing {
                step: step + 1,
                lit: true,
            },
            Phase::Listening { done, lit: Some(_) } => Phase::Listening { done, lit: None },
            Phase::Cleared(_) | Phase::Slipped => Phase::Readying,
            Phase::Finale { won: true, step } if step + 1 < LAP_OF_HONOUR.len() => Phase::Finale {
                won: true,
                step: step + 1,
            },
            Phase::Finale { won: true, .. } => Phase::Won,
            Phase::Finale { won: false, .. } => Phase::Lost,
            _ => return Err(Refused),
        })
    }

    fn press(&mut self, pad: Pad, done: u32) -> Phase {
        let (mode, length) = (self.options.mode(), self.length());
        if pad != self.pad(done) {
            return if mode == Mode::Relaxed {
                Phase::Slipped
            } else {
                Phase::Finale {
                    won: false,
                    step: 0,
                }
            };
        }
        if done + 1 < length {
            return Phase::Listening {
                done: done + 1,
                lit: Some(pad),
            };
        }
        self.score = Some(length);
        if mode == Mode::Strict && length >= GOAL {
            Phase::Finale { won: true, step: 0 }
        } else {
            Phase::Cleared(pad)
        }
    }
}

impl Playable for Simon {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Result<(), Refused> {
        self.phase = match (self.phase, action) {
            (phase, Action::SetNextPlayer(name)) => {
                self.next_player = name;
                phase
            }
            // The UI has not yet shown the result.
            (Phase::Finale { .. }, Action::Start { .. } | Action::Configure { .. }) => {
                return Err(Refused);
            }
            (_, Action::Start { seed }) => self.start(seed),
            (_, Action::Tick) => self.tick()?,
            (Phase::Listening { done, .. }, Action::Press(pad)) => self.press(pad, done),
            (Phase::Paused, Action::Resume) => Phase::Readying,
            (phase, Action::Pause) if self.in_progress() && phase != Phase::Paused => Phase::Paused,
            (Phase::Won | Phase::Lost, Action::Dismiss) => Phase::Idle,
            (phase, Action::Configure { options, seed }) => {
                let restart = self.would_restart(options);
                self.options = options;
                match phase {
                    _ if restart => self.start(seed),
                    _ if self.ending().is_some() => Phase::Idle,
                    phase => phase,
                }
            }
            _ => return Err(Refused),
        };
        Ok(())
    }
}

#[cfg(test)]
mod tests;

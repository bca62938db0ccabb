//! The words for each moment of a game, for the eye and for the ear.

use crate::deck::CardId;
use crate::profile::Settings;
use crate::rules::sleuth::{Opponent, Outcome, Phase, Round, Scene, Side, Sides};
use crate::ui::words::count;

const YOUR_CALL: [&str; 4] = [
    "Pick your line of enquiry.",
    "Where is their alibi weakest?",
    "Lay out your best evidence.",
    "The room falls silent. Choose.",
];
const THEIR_CALL: [&str; 3] = [
    "They study the evidence…",
    "A match flares in the dark…",
    "They pace the library…",
];
const WON: [&str; 4] = [
    "The alibi crumbles.",
    "A fair cop.",
    "Elementary.",
    "The net tightens.",
];
const LOST: [&str; 4] = [
    "A red herring.",
    "The trail goes cold.",
    "Outfoxed.",
    "Your witness has fled.",
];

pub struct Narrator<'a> {
    scene: &'a Scene,
    /// Empty against the computer, where it is "you" and "your rival".
    friends: Option<Sides<String>>,
}

impl<'a> Narrator<'a> {
    pub fn new(scene: &'a Scene, settings: &Settings) -> Self {
        let friends = (scene.opponent == Opponent::Friend).then(|| {
            let Sides([near, far]) = Sides::each(|side| settings.name(side as usize));
            let far = if near == far { far + " II" } else { far };
            Sides([near, far])
        });
        Self { scene, friends }
    }

    /// A side's name, as a label.
    pub fn label(&self, side: Side) -> &str {
        match (&self.friends, side) {
            (Some(names), _) => &names[side],
            (None, Side::Near) => "You",
            (None, Side::Far) => "Rival",
        }
    }

    /// "Your", "Rival’s" or "Ada’s".
    pub fn whose(&self, side: Side) -> String {
        match (&self.friends, side) {
            (None, Side::Near) => "Your".to_owned(),
            _ => format!("{}’s", self.label(side)),
        }
    }

    /// "You win", "Your rival wins" or "Ada wins".
    pub fn does(&self, side: Side, verb: &str) -> String {
        match (&self.friends, side) {
            (Some(names), _) => format!("{} {verb}s", names[side]),
            (None, Side::Near) => format!("You {verb}"),
            (None, Side::Far) => format!("Your rival {verb}s"),
        }
    }

    /// Whether a win for this side is good news for whoever is reading.
    pub fn is_good_news(&self, winner: Side) -> bool {
        winner == Side::Near || self.friends.is_some()
    }

    /// The plain fact of the moment.
    pub fn headline(&self) -> String {
        let caller = self.scene.notebook.caller();
        match self.scene.phase {
            Phase::Dealing => "Dealing the cards".to_owned(),
            Phase::HandOver => format!("Pass to {}", self.label(caller)),
            Phase::Choosing | Phase::Thinking => format!("{} call", self.whose(caller)),
            Phase::Called(at) => format!("{} {}", self.does(caller, "call"), self.attribute(at)),
            Phase::Revealed(Round { winner: None, .. }) => "A draw".to_owned(),
            Phase::Revealed(Round {
                winner: Some(winner),
                ..
            }) => match self.is_good_news(winner) {
                true => format!("{} the round", self.does(winner, "win")),
                false => "You lose the round".to_owned(),
            },
            Phase::Over(outcome) => {
                let result = match outcome {
                    Outcome::Won(winner) => self.does(winner, "win"),
                    Outcome::Tie => "It is a tie".to_owned(),
                };
                format!("{result} after {}", count(self.scene.rounds.len(), "round"))
            }
        }
    }

    /// What else must be said, or failing that, some atmosphere.
    pub fn aside(&self) -> String {
        let scene = self.scene;
        let one_of = |lines: &[&str]| lines[scene.round_number() as usize % lines.len()].to_owned();
        let opening = scene.rounds.is_empty();
        match (scene.phase, self.sitting_out().filter(|_| opening)) {
            (Phase::HandOver, _) if opening => {
                format!(
                    "{} the toss. Continue shows the card.",
                    self.does(scene.notebook.caller(), "win")
                )
            }
            (Phase::HandOver, _) => "No peeking. Continue shows the card.".to_owned(),
            (Phase::Dealing | Phase::Choosing, Some(sitting_out)) => sitting_out,
            (Phase::Choosing, _) if opening => "Choose the number you think will win.".to_owned(),
            (Phase::Choosing, _) => one_of(&YOUR_CALL),
            (Phase::Thinking, _) => one_of(&THEIR_CALL),
            (Phase::Called(_), _) => "The other card turns…".to_owned(),
            (Phase::Revealed(round), _) => match round.winner {
                None => self
                    .ran_out(round)
                    .unwrap_or_else(|| "Both cards go to the draw pile.".to_owned()),
                Some(winner) if round.bonus > 0 => {
                    format!(
                        "{} {} from the draw pile too.",
                        self.does(winner, "take"),
                        round.bonus
                    )
                }
                Some(winner) => one_of(if self.is_good_news(winner) {
                    &WON
                } else {
                    &LOST
                }),
            },
            (Phase::Dealing | Phase::Over(_), _) => String::new(),
        }
    }

    /// Everything that is new in this phase, once and in order, for a screen reader.
    pub fn announcement(&self) -> String {
        let scene = self.scene;
        let mut said = Vec::new();
        match (scene.phase, scene.in_hand) {
            (Phase::Choosing | Phase::Thinking, Some((side, card))) => {
                said.push(format!("Round {}.", scene.round_number()));
                said.push(format!(
                    "{} card: {}.",
                    self.whose(side),
                    self.read_out(card)
                ));
            }
            (Phase::Revealed(round), _) => {
                for side in Side::BOTH {
                    let (card, at) = (round.cards[side], round.attribute);
                    let (name, value) = (&scene.deck.card(card).name, scene.deck.value(card, at));
                    said.push(format!(
                        "{} {name} has {} {value}.",
                        self.whose(side),
                        self.attribute(at)
                    ));
                }
            }
            _ => {}
        }
        said.push(format!("{}.", self.headline()));
        match scene.phase {
            Phase::Dealing => said.extend(self.sitting_out()),
            Phase::HandOver => said.push(self.aside()),
            Phase::Revealed(round) => said.extend(self.counts(round)),
            _ => {}
        }
        said.join(" ")
    }

    pub fn sitting_out(&self) -> Option<String> {
        let card = self.scene.notebook.sitting_out()?;
        Some(format!(
            "{} sits this game out.",
            self.scene.deck.card(card).name
        ))
    }

    /// A draw can take a side's last card, and then the draw pile does not wait.
    fn ran_out(&self, round: Round) -> Option<String> {
        let empty = |&side: &Side| round.winner.is_none() && round.held[side] == 0;
        let loser = Side::BOTH.into_iter().find(empty)?;
        Some(match empty(&!loser) {
            true => "Both sides run out of cards.".to_owned(),
            false => format!(
                "{} out. {} the draw pile.",
                self.does(loser, "run"),
                self.does(!loser, "take")
            ),
        })
    }

    fn counts(&self, round: Round) -> Vec<String> {
        let holds = |side| {
            format!(
                "{} {}.",
                self.does(side, "hold"),
                count(round.held[side], "card")
            )
        };
        let mut said: Vec<String> = self
            .ran_out(round)
            .into_iter()
            .chain(Side::BOTH.map(holds))
            .collect();
        let waiting = self.scene.notebook.draw_pile().len();
        if waiting > 0 {
            said.push(format!("The draw pile has {waiting}."));
        }
        for side in Side::BOTH
            .into_iter()
            .filter(|&side| self.scene.on_last_card(side))
        {
            said.push(format!("{} last card!", self.whose(side)));
        }
        said
    }

    fn attribute(&self, at: usize) -> &str {
        &self.scene.deck.attributes()[at].name
    }

    fn read_out(&self, card: CardId) -> String {
        let detective = self.scene.deck.card(card);
        let mut text = detective.name.clone();
        for (at, value) in detective.values.iter().enumerate() {
            text += &format!(", {} {value}", self.attribute(at));
        }
        text
    }
}

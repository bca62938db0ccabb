use std::rc::Rc;

use super::table::Table;
use super::{Notebook, Opponent, Outcome, Player, Round, Setup, Side, View};
use crate::deck::{CardId, Deck};
use crate::rules::{Playable, Refused};

/// A game as people play it. It is nothing but its deck, its setup and the actions taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deck: Rc<Deck>,
    setup: Setup,
    actions: Vec<Action>,
    table: Table,
    rounds: Vec<Round>,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person names an attribute.
    Call(usize),
    /// A wait ends, by a timer or by a press.
    Continue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Dealing,
    /// Both cards stay face down while the device goes to the next caller.
    HandOver,
    /// A person is to call.
    Choosing,
    /// The computer is to call.
    Thinking,
    /// This attribute is named, and the other card is about to turn.
    Called(usize),
    Revealed(Round),
    Over(Outcome),
}

/// What the screen may show. Like a [`View`], it has no room for a hidden card or the seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub deck: Rc<Deck>,
    pub opponent: Opponent,
    pub quick: bool,
    pub phase: Phase,
    pub notebook: Notebook,
    pub rounds: Vec<Round>,
    /// Whose card is face up until the round is revealed, and which card it is.
    pub in_hand: Option<(Side, CardId)>,
}

impl Game {
    pub fn new(deck: Rc<Deck>, setup: Setup) -> Self {
        Self {
            table: Table::set_up(&deck, setup),
            deck,
            setup,
            actions: Vec::new(),
            rounds: Vec::new(),
            phase: Phase::Dealing,
        }
    }

    pub fn replay(deck: Rc<Deck>, setup: Setup, actions: &[Action]) -> Result<Self, Refused> {
        let mut game = Self::new(deck, setup);
        actions.iter().try_for_each(|&action| game.apply(action))?;
        Ok(game)
    }

    /// The same game as it stood when this round, counted from 1, began.
    pub fn rewound_to(&self, round: u32) -> Self {
        let mut game = Self::new(self.deck.clone(), self.setup);
        for &action in &self.actions {
            let begun = matches!(
                game.phase,
                Phase::HandOver | Phase::Choosing | Phase::Thinking
            );
            if (begun && game.rounds.len() + 1 >= round as usize) || game.apply(action).is_err() {
                break;
            }
        }
        game
    }

    pub fn deck(&self) -> &Rc<Deck> {
        &self.deck
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn scene(&self) -> Scene {
        let holder = match self.setup.opponent {
            Opponent::Computer(_) => Side::Near,
            Opponent::Friend => self.table.notebook().caller(),
        };
        let looking = matches!(
            self.phase,
            Phase::Choosing | Phase::Thinking | Phase::Called(_)
        );
        let view = self.table.view(&self.deck, holder).filter(|_| looking);
        Scene {
            deck: self.deck.clone(),
            opponent: self.setup.opponent,
            quick: self.setup.quick,
            phase: self.phase,
            notebook: self.table.notebook().clone(),
            rounds: self.rounds.clone(),
            in_hand: view.map(|view| (holder, view.card)),
        }
    }

    fn next_round(&self) -> Phase {
        let notebook = self.table.notebook();
        let same_caller = self.rounds.last().map(|round| round.caller) == Some(notebook.caller());
        match (notebook.outcome(), self.setup.opponent, notebook.caller()) {
            (Some(outcome), ..) => Phase::Over(outcome),
            (None, Opponent::Friend, _) if !same_caller => Phase::HandOver,
            (None, Opponent::Computer(_), Side::Far) => Phase::Thinking,
            (None, ..) => Phase::Choosing,
        }
    }
}

impl Playable for Game {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Result<(), Refused> {
        self.phase = match (self.phase, action, self.setup.opponent) {
            (Phase::Dealing | Phase::Revealed(_), Action::Continue, _) => self.next_round(),
            (Phase::HandOver, Action::Continue, _) => Phase::Choosing,
            (Phase::Choosing, Action::Call(at), _) if at < self.deck.attributes().len() => {
                Phase::Called(at)
            }
            (Phase::Thinking, Action::Continue, Opponent::Computer(level)) => {
                let call = self.table.ask(&self.deck, Player::at(level));
                Phase::Called(call.ok_or(Refused)?)
            }
            (Phase::Called(attribute), Action::Continue, _) => {
                let round = self.table.play(&self.deck, attribute).ok_or(Refused)?;
                self.rounds.push(round);
                Phase::Revealed(round)
            }
            _ => return Err(Refused),
        };
        self.actions.push(action);
        Ok(())
    }
}

impl Scene {
    /// The round on the table, counted from 1.
    pub fn round_number(&self) -> u32 {
        let settled = matches!(self.phase, Phase::Revealed(_) | Phase::Over(_));
        self.notebook.rounds_played() + u32::from(!settled)
    }

    /// The view of whoever is looking at their card.
    pub fn view(&self) -> Option<View<'_>> {
        self.in_hand.map(|(side, card)| View {
            deck: &self.deck,
            notebook: &self.notebook,
            side,
            card,
        })
    }

    pub fn on_last_card(&self, side: Side) -> bool {
        self.notebook.held(side) == 1 && self.notebook.outcome().is_none()
    }
}

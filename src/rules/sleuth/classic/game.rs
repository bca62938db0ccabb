use std::rc::Rc;

use super::table::Table;
use super::{Event, Matchup, Notebook, Player, PlayerView, Round, event, strategy};
use crate::deck::Deck;
use crate::rules::sleuth::{Occupant, Seat, Setup};
use crate::rules::{Dice, Playable, Refused};

/// A game is nothing but its deck, its setup and its calls: everyone's, the computer's too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deck: Rc<Deck>,
    setup: Setup,
    table: Table,
    /// The generator that shuffled the deck. The computer's calls draw on it from there.
    dice: Dice,
    rounds: Vec<Round>,
    events: Vec<Event>,
}

/// The game's one decision: a seat names an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub seat: Seat,
    pub attribute: usize,
}

impl Game {
    /// Shuffles and deals. One person among computers calls first; otherwise a toss decides.
    pub fn new(deck: Rc<Deck>, setup: Setup) -> Self {
        let mut dice = Dice::new(setup.seed);
        let order = dice.order(deck.card_count());
        let only_person = setup.seats.only_person();
        let caller = only_person.unwrap_or_else(|| Seat(dice.index(setup.seats.count())));
        let table = Table::deal(order, setup.seats, caller, setup.length.round_limit());

        let sitting_out = table.notebook().sitting_out().iter();
        let mut events: Vec<Event> = sitting_out.copied().map(Event::SatOut).collect();
        events.extend(only_person.is_none().then_some(Event::WonToss(caller)));
        Self {
            deck,
            setup,
            table,
            dice,
            rounds: Vec::new(),
            events,
        }
    }

    pub fn replay(deck: Rc<Deck>, setup: Setup, calls: &[Call]) -> Result<Self, Refused> {
        let mut game = Self::new(deck, setup);
        calls.iter().try_for_each(|&call| game.apply(call))?;
        Ok(game)
    }

    /// The same game as it stood after this many rounds.
    pub fn rewound_to(&self, rounds: usize) -> Self {
        let calls: Vec<Call> = self.calls().take(rounds).collect();
        Self::replay(self.deck.clone(), self.setup, &calls).unwrap_or_else(|_| self.clone())
    }

    pub fn deck(&self) -> &Rc<Deck> {
        &self.deck
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn notebook(&self) -> &Notebook {
        self.table.notebook()
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The game's log.
    pub fn calls(&self) -> impl Iterator<Item = Call> {
        self.rounds.iter().map(|round| Call {
            seat: round.caller,
            attribute: round.attribute,
        })
    }

    pub fn view(&self, seat: Seat) -> PlayerView {
        PlayerView {
            deck: self.deck.clone(),
            seats: self.setup.seats,
            length: self.setup.length,
            notebook: self.notebook().clone(),
            rounds: self.rounds.clone(),
            events: self.events.clone(),
            seat,
            card: self.table.top(seat),
        }
    }

    /// What the caller has to go on, unless the game is over.
    pub fn matchup(&self) -> Option<Matchup<'_>> {
        self.table.matchup(&self.deck)
    }

    /// The call that the computer would make, if it is a computer's turn.
    pub fn computer_call(&self) -> Option<Call> {
        let matchup = self.matchup()?;
        let seat = matchup.seat;
        let Occupant::Computer(level) = self.setup.seats[seat] else {
            return None;
        };
        let attribute = Player::at(level).call(matchup, &mut self.dice.clone());
        Some(Call { seat, attribute })
    }
}

impl Playable for Game {
    type Action = Call;

    fn apply(&mut self, Call { seat, attribute }: Call) -> Result<(), Refused> {
        let attributes = self.deck.attributes().len();
        if seat != self.notebook().caller() || attribute >= attributes {
            return Err(Refused);
        }
        let round = self.table.play(&self.deck, attribute).ok_or(Refused)?;
        if self.setup.seats[seat] != Occupant::Person {
            // Each computer call uses up one roll, so that a game replayed from its log has the
            // same rolls still to come as one played straight through.
            strategy::roll(&mut self.dice, attributes);
        }
        self.events = event::of_round(&round, self.notebook());
        self.rounds.push(round);
        Ok(())
    }
}

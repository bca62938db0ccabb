use std::rc::Rc;

use super::table::Table;
use super::{Card, Cards, Lineup, MAX_LINEUP, Move, Notebook, PlayerView, Trick, Twist, strategy};
use crate::deck::{CardId, Deck};
use crate::rules::sleuth::{BySeat, Occupant, Player, Progress, Rules, Score, Seat, Setup};
use crate::rules::{Dice, Playable, Refused};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    lineup: Rc<Lineup>,
    setup: Setup,
    pub(super) table: Table,
    moves: Vec<Move>,
    tricks: Vec<Trick>,
    /// The hands at the start of each trick.
    hands: Vec<BySeat<Cards>>,
}

impl Rules for Game {
    fn new(deck: Rc<Deck>, setup: Setup) -> Self {
        // Not the classic game's generator, or one game would reveal the other's cards.
        let mut dice = Dice::for_step(setup.seed, u32::MAX);
        let mut picked = dice.order(deck.card_count());
        // A partner is picked first, and then dealt first.
        swap_with_first(&mut picked, setup.partner);
        picked.truncate(MAX_LINEUP);
        let ids = (0..deck.card_count()).filter(|id| picked.contains(id));
        let ids: Vec<CardId> = ids.collect();
        let mut order = dice.order(ids.len());
        swap_with_first(
            &mut order,
            ids.iter().position(|&id| Some(id) == setup.partner),
        );
        let deck = match setup.twist {
            Some(Twist::LowestWins) => Rc::new(deck.with_lowest_winning()),
            _ => deck,
        };
        Self::arranged(deck, setup, ids, &order)
    }

    fn deck(&self) -> &Rc<Deck> {
        self.lineup.deck()
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn log(&self) -> Vec<Move> {
        self.moves.clone()
    }

    fn progress(&self) -> Progress {
        self.notebook().progress()
    }

    fn computer_move(&self) -> Option<Move> {
        match self.setup.seats[self.notebook().turn()?] {
            Occupant::Computer(level) => self.move_by(Player::at(level)),
            Occupant::Person => None,
        }
    }

    fn move_by(&self, player: Player) -> Option<Move> {
        let seat = self.notebook().turn()?;
        let choice = strategy::choose(player, &self.view(seat), &mut self.dice())?;
        Some(Move { seat, choice })
    }

    fn score(&self, seat: Seat) -> Option<Score> {
        self.notebook().score(seat)
    }

    fn winning_cards(&self, seat: Seat) -> Vec<CardId> {
        let won = self.tricks.iter().filter(|it| it.winner == seat);
        // An accuser wins by the accusation, not with the card that they give up.
        let won = won.filter(|it| !it.is_unmasking());
        won.map(|it| self.lineup.id(it.card_of(seat))).collect()
    }
}

impl Game {
    /// A game with this line-up, dealt in this order.
    pub(super) fn arranged(deck: Rc<Deck>, setup: Setup, ids: Vec<CardId>, order: &[Card]) -> Self {
        let mut game = Self {
            lineup: Rc::new(Lineup::new(deck, ids)),
            setup,
            table: Table::deal(order, setup.twist),
            moves: Vec::new(),
            tricks: Vec::new(),
            hands: Vec::new(),
        };
        game.note_hands();
        game
    }

    /// A whole game, with this computer player in the person's seat.
    pub fn played_by(player: Player, deck: &Rc<Deck>, setup: Setup) -> Self {
        let mut game = Self::new(deck.clone(), setup);
        while let Some(next) = game.computer_move().or_else(|| game.move_by(player))
            && game.apply(next).is_ok()
        {}
        game
    }

    pub fn notebook(&self) -> &Notebook {
        self.table.notebook()
    }

    pub fn tricks(&self) -> &[Trick] {
        &self.tricks
    }

    /// The cards that this seat has accused correctly.
    pub fn unmasked_by(&self, seat: Seat) -> Vec<CardId> {
        let tricks = self.tricks.iter();
        let right = tricks.filter(|it| it.winner == seat && it.is_unmasking());
        right.map(|it| self.lineup.id(it.face_down)).collect()
    }

    pub fn view(&self, seat: Seat) -> PlayerView {
        PlayerView {
            lineup: self.lineup.clone(),
            seats: self.setup.seats,
            notebook: *self.notebook(),
            tricks: self.tricks.clone(),
            seat,
            hand: self.table.hand(seat),
            laid: self.table.laid_by(seat),
        }
    }

    /// The cards that a seat has held at the start of each trick so far.
    #[cfg(any(test, feature = "server"))]
    pub(super) fn hands(&self, seat: Seat) -> Vec<Cards> {
        self.hands.iter().map(|hands| hands[seat]).collect()
    }

    fn note_hands(&mut self) {
        let hands = self.notebook().won.map(|seat| self.table.hand(seat));
        self.hands.push(hands);
    }

    /// Changes the seed and the hidden cards, so that the game looks the same from this seat.
    #[cfg(all(test, feature = "server"))]
    pub fn disguise(&mut self, seat: Seat, seed: u64) {
        let own = self.hands[self.tricks.len()][seat];
        let hidden: Vec<_> = self.notebook().unshown.except(own).iter().collect();
        let order = Dice::new(seed).order(hidden.len());
        let swap = |card| {
            hidden
                .binary_search(&card)
                .map_or(card, |at| hidden[order[at]])
        };
        self.setup.seed = seed;
        self.table.exchange(&swap);
        for hands in &mut self.hands {
            *hands = hands.map(|seat| hands[seat].iter().map(swap).collect());
        }
        if let Some(super::Choice::Call(card, _)) = self.moves.last_mut().map(|it| &mut it.choice) {
            *card = swap(*card);
        }
    }

    /// The generator for the next move. It did not deal the cards, so it reveals nothing of them.
    pub(super) fn dice(&self) -> Dice {
        Dice::for_step(self.setup.seed, self.moves.len() as u32 + 1)
    }
}

fn swap_with_first(cards: &mut [usize], card: Option<usize>) {
    if let Some(at) = cards.iter().position(|&it| Some(it) == card) {
        cards.swap(0, at);
    }
}

impl Playable for Game {
    type Action = Move;

    fn apply(&mut self, next: Move) -> Result<(), Refused> {
        if let Some(trick) = self.table.play(&self.lineup, next)? {
            self.tricks.push(trick);
            self.note_hands();
        }
        self.moves.push(next);
        Ok(())
    }
}

use super::{Notebook, Opponent, Player, Round, Setup, Side, Sides, View};
use crate::deck::{CardId, Deck};
use crate::rules::Dice;

/// The whole truth of a game: the [`Notebook`], and the two secrets that it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The dealt cards that are yet to be shown, in pairs, with the next pair last.
    face_down: Vec<Sides<CardId>>,
    dice: Dice,
    notebook: Notebook,
}

impl Table {
    /// The opening position of a game that people play.
    pub fn set_up(deck: &Deck, setup: Setup) -> Self {
        let caller = (setup.opponent != Opponent::Friend).then_some(Side::Near);
        Self::deal(deck, Dice::new(setup.seed), caller, setup.round_limit())
    }

    /// Shuffles and deals. With no `caller`, a toss decides who calls first.
    pub fn deal(deck: &Deck, mut dice: Dice, caller: Option<Side>, round_limit: u32) -> Self {
        let mut order: Vec<CardId> = (0..deck.card_count()).collect();
        dice.shuffle(&mut order);
        let caller = caller.unwrap_or_else(|| *dice.pick(&Side::BOTH));
        Self::stacked(&order, dice, caller, round_limit)
    }

    /// Deals the cards in this order, the near side first.
    pub fn stacked(order: &[CardId], dice: Dice, caller: Side, round_limit: u32) -> Self {
        let (pairs, odd) = order.as_chunks();
        Self {
            face_down: pairs.iter().rev().copied().map(Sides).collect(),
            dice,
            notebook: Notebook::new(order.len(), odd.first().copied(), caller, round_limit),
        }
    }

    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// What one side may see, unless it has no cards left.
    pub fn view<'a>(&'a self, deck: &'a Deck, side: Side) -> Option<View<'a>> {
        Some(View {
            deck,
            notebook: &self.notebook,
            side,
            card: self.top(side)?,
        })
    }

    /// Asks a computer player for the caller's call.
    pub fn ask(&mut self, deck: &Deck, player: Player) -> Option<usize> {
        let mut dice = self.dice.clone();
        let call = player.call(self.view(deck, self.notebook.caller())?, &mut dice);
        self.dice = dice;
        Some(call)
    }

    /// Plays the two top cards on this attribute, unless the game is over.
    pub fn play(&mut self, deck: &Deck, attribute: usize) -> Option<Round> {
        if self.notebook.outcome().is_some() {
            return None;
        }
        let cards = Sides([self.top(Side::Near)?, self.top(Side::Far)?]);
        self.face_down.pop();
        Some(self.notebook.record(deck, cards, attribute))
    }

    fn top(&self, side: Side) -> Option<CardId> {
        let dealt = self.face_down.last().map(|pair| pair[side]);
        dealt.or_else(|| self.notebook.known_top(side))
    }
}

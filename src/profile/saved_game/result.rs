//! How a saved game is counted in the records.

use super::{DeckSource, GameKind, SavedGame};
use crate::profile::{Category, GameResult};
use crate::rules::Ending;
use crate::rules::sleuth::{Seat, Variant};

impl SavedGame {
    /// The result to record, available as soon as the game is decided.
    pub fn result(&self) -> Option<GameResult> {
        let (setup, progress) = (self.game.setup(), self.game.progress());
        let seat = setup.seats.people().next().unwrap_or(Seat::FIRST);
        let ending = progress.outcome?.ending_for(seat);
        let ending = match setup.seats.only_person() {
            Some(seat) => self.game.score(seat)?.ending,
            None => ending,
        };
        let (category, past_day) = match self.kind {
            GameKind::Regular if self.par.is_some() => (Category::daily(), None),
            GameKind::Regular | GameKind::Case => (self.category(), None),
            GameKind::Daily(_) => (Category::daily(), None),
            GameKind::Past(day) => (Category::past_daily(), Some(day)),
        };
        let is_site_deck = self.deck_source == DeckSource::Site;
        let collector = setup.seats.only_person().filter(|_| is_site_deck);
        let winner = collector.filter(|_| ending == Ending::Won);
        let winning = winner.map_or_else(Vec::new, |seat| self.game.winning_cards(seat));
        let cards = 0..self.game.deck().card_count();
        let wits = self.game.as_wits();
        Some(GameResult {
            won_with: cards.filter(|card| winning.contains(card)).collect(),
            unmasked: wits
                .zip(collector)
                .map_or_else(Vec::new, |(game, seat)| game.unmasked_by(seat)),
            assisted: self.assisted,
            is_replay: self.is_replay,
            day: self.kind.streak_day(),
            past_day,
            tricks: self.game().tricks_of(seat),
            note: format!("{} {}", setup.opponent().key(), self.shuffle_id()),
            ..GameResult::new(self.id, category, ending, progress.rounds as u32)
        })
    }

    /// The category of a game that is not a Daily Case.
    fn category(&self) -> Category {
        let setup = self.game.setup();
        let is_shared = setup.seats.is_shared();
        match (self.variant(), self.deck_source) {
            (Variant::Classic, _) if setup.seats.count() > 2 => Category::table(is_shared),
            (Variant::Classic, DeckSource::Site) => {
                Category::sleuth(setup.opponent(), setup.length)
            }
            (Variant::Classic, _) => Category::workshop_deck(is_shared),
            (Variant::Wits, DeckSource::Site) => Category::wits(setup.opponent()),
            (Variant::Wits, _) => Category::wits_workshop_deck(is_shared),
        }
    }
}

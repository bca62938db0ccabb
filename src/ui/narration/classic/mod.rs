//! The classic game in words.

use super::{Names, score_in_words, sentences};
use crate::deck::CardId;
use crate::profile::Step;
use crate::rules::Ending;
use crate::rules::sleuth::classic::{Event, PlayerView, Round};
use crate::rules::sleuth::{Length, Outcome, Seat, Variant};
use crate::store::ClassicBoard;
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

pub struct ClassicNarrator<'a> {
    board: &'a ClassicBoard,
    view: &'a PlayerView,
    names: Names,
}

impl<'a> ClassicNarrator<'a> {
    pub fn new(board: &'a ClassicBoard) -> Self {
        let (view, names) = (&board.view, Names::with_plain_rival(board));
        Self { board, view, names }
    }

    pub fn label(&self, seat: Seat) -> &str {
        self.names.label(seat)
    }

    pub fn whose(&self, seat: Seat) -> String {
        self.names.whose(seat)
    }

    /// The main message for this step.
    pub fn headline(&self) -> String {
        let caller = self.view.notebook.caller();
        let told = |wanted| self.tell(wanted).concat();
        match self.board.step {
            Step::Dealing => "Dealing the cards".to_owned(),
            Step::HandOver => format!("Pass to {}", self.label(caller)),
            Step::Choosing | Step::Thinking => format!("{} call", self.whose(caller)),
            Step::Called => told(|it| matches!(it, Event::Called { .. })),
            Step::Revealed => told(|it| matches!(it, Event::WonRound(_) | Event::Drew)),
            Step::Over => told(|it| matches!(it, Event::Ended(_))),
        }
    }

    /// The text under the headline: other news or, if there is none, flavour text.
    pub fn aside(&self) -> String {
        let news = match self.board.step {
            Step::Dealing | Step::Choosing | Step::Thinking => self.before_play(),
            Step::HandOver => self.tell(|it| matches!(it, Event::WonToss(_))),
            Step::Revealed => self.tell(moves_cards),
            Step::Called | Step::Over => Vec::new(),
        };
        let news = sentences(news);
        match self.board.step {
            Step::HandOver if news.is_empty() => "No peeking.".to_owned(),
            _ if news.is_empty() => self.atmosphere().to_owned(),
            _ => news,
        }
    }

    /// Everything that is new at this step, once and in order, for a screen reader.
    pub fn announcement(&self) -> String {
        let headline = vec![self.headline()];
        sentences(match self.board.step {
            Step::HandOver => return format!("{} {}", sentences(headline), self.aside()),
            Step::Choosing | Step::Thinking => {
                [self.before_play(), self.own_card(), headline].concat()
            }
            Step::Dealing | Step::Called => headline,
            Step::Over => [headline, self.final_count().into_iter().collect()].concat(),
            Step::Revealed => [
                self.tell(|it| matches!(it, Event::Showed { .. })),
                headline,
                self.tell(moves_cards),
                self.piles(),
                self.tell(|it| matches!(it, Event::DownToLastCard(_))),
            ]
            .concat(),
        })
    }

    /// The piles and any last card, for a player who did not hear the last round's result.
    pub fn recap(&self) -> Option<String> {
        let on_last_card = self
            .view
            .seats
            .seats()
            .filter(|&it| self.board.warns_of_last_card(it));
        let warnings = on_last_card.map(|seat| self.words(Event::DownToLastCard(seat)));
        let is_said = matches!(self.board.step, Step::Revealed | Step::Over);
        (!is_said && !self.view.rounds.is_empty())
            .then(|| sentences(self.piles().into_iter().chain(warnings).collect()))
    }

    /// "Round 3" or, in a short game, "Round 3 of 15".
    pub fn round(&self) -> String {
        let (number, length) = (self.board.round_number, self.view.length);
        match length {
            Length::Quick | Length::Family => format!("Round {number} of {}", length.round_limit()),
            Length::Full => format!("Round {number}"),
        }
    }

    /// The final pile sizes, in a game that is decided by the largest pile.
    pub fn final_count(&self) -> Option<String> {
        let held = self.view.notebook.held();
        let pile = |seat| format!("{} {}", self.label(seat), held[seat]);
        let piles: Vec<String> = held.seats().map(pile).collect();
        let stopped = self.view.notebook.rounds_played() == self.view.length.round_limit();
        (stopped || self.view.length != Length::Full)
            .then(|| format!("Final count: {}", piles.join(", ")))
    }

    /// How each round went for the seat whose view this is, and what it did.
    pub fn rounds(&self) -> Vec<(Ending, String)> {
        let (deck, seat) = (&self.view.deck, self.view.seat);
        let line = |round: &Round| {
            let verb = if round.caller == seat {
                "Called"
            } else {
                "Faced"
            };
            let card = deck.card_name(round.cards[seat]?);
            let attribute = deck.attribute_name(round.attribute);
            let ending = round
                .winner
                .map_or(Outcome::Tie, Outcome::Won)
                .ending_for(seat);
            Some((ending, format!("{verb} {attribute} with {card}")))
        };
        self.view.rounds.iter().filter_map(line).collect()
    }

    /// A sentence for each card that is not in the game.
    pub fn sitting_out(&self) -> impl Iterator<Item = String> {
        let cards = self.view.notebook.sitting_out().iter();
        cards.map(|&card| sentences(vec![self.words(Event::SatOut(card))]))
    }

    /// The facts to show until the first call. They outlast the deal, which may never be drawn.
    fn before_play(&self) -> Vec<String> {
        let score = self.board.to_beat.filter(|_| self.view.rounds.is_empty());
        let challenge =
            score.map(|score| format!("Your friend {}", score_in_words(Variant::Classic, score)));
        let sitting_out = self.tell(|it| matches!(it, Event::SatOut(_)));
        challenge.into_iter().chain(sitting_out).collect()
    }

    /// The text for each of the latest events that `wanted` accepts.
    fn tell(&self, wanted: fn(&Event) -> bool) -> Vec<String> {
        let events = self.view.events.iter().copied().filter(wanted);
        events.map(|event| self.words(event)).collect()
    }

    fn words(&self, event: Event) -> String {
        let deck = &self.view.deck;
        let wins = |seat| self.names.does(seat, "win", "wins");
        let takes = |seat| self.names.does(seat, "take", "takes");
        let rounds = || count(self.view.rounds.len(), "round");
        match event {
            Event::SatOut(card) => format!("{} sits this game out", deck.card_name(card)),
            Event::WonToss(seat) => format!("{} the toss", wins(seat)),
            Event::Called { seat, attribute } => {
                let attribute = deck.attribute_name(attribute);
                format!("{} {attribute}", self.names.does(seat, "call", "calls"))
            }
            Event::Showed {
                seat,
                card,
                attribute,
            } => {
                let (name, fact) = (deck.card_name(card), self.fact(card, attribute));
                format!("{} {name} has {fact}", self.whose(seat))
            }
            Event::WonRound(seat) if self.is_pair() && !self.board.is_good_news(seat) => {
                "You lose the round".to_owned()
            }
            Event::WonRound(seat) => format!("{} the round", wins(seat)),
            Event::TookBonus { seat, cards } => {
                format!("{} {cards} from the draw pile too", takes(seat))
            }
            Event::Drew => "A draw".to_owned(),
            Event::RanOut(seat) => format!("{} out", self.names.does(seat, "run", "runs")),
            Event::AllRanOut if self.is_pair() => "Both sides run out of cards".to_owned(),
            Event::AllRanOut => "Everyone runs out of cards".to_owned(),
            Event::TookDrawPile(seat) => format!("{} the draw pile", takes(seat)),
            Event::DownToLastCard(seat) => format!("{} last card!", self.whose(seat)),
            Event::Ended(Outcome::Won(seat)) => format!("{} after {}", wins(seat), rounds()),
            Event::Ended(Outcome::Tie) if self.is_pair() => {
                format!("It is a tie after {}", rounds())
            }
            Event::Ended(Outcome::Tie) => {
                let tied = self
                    .view
                    .seats
                    .seats()
                    .filter(|&seat| self.view.comes_first(seat));
                let names: Vec<&str> = tied.map(|seat| self.label(seat)).collect();
                format!("{} tie after {}", names.join(" and "), rounds())
            }
        }
    }

    fn is_pair(&self) -> bool {
        self.view.seats.count() == 2
    }

    fn atmosphere(&self) -> &'static str {
        let one_of = |lines: &[&'static str]| lines[self.board.round_number as usize % lines.len()];
        match (
            self.board.step,
            self.board.revealed().and_then(|round| round.winner),
        ) {
            (Step::Choosing, _) if self.view.rounds.is_empty() => {
                "Choose the number you think will win."
            }
            (Step::Choosing, _) => one_of(&YOUR_CALL),
            (Step::Thinking, _) => one_of(&THEIR_CALL),
            (Step::Called, _) if self.is_pair() => "The other card turns…",
            (Step::Called, _) => "The cards turn…",
            (Step::Revealed, None) if self.is_pair() => "Both cards go to the draw pile.",
            (Step::Revealed, None) => "All the cards go to the draw pile.",
            (Step::Revealed, Some(seat)) if self.board.is_good_news(seat) => one_of(&WON),
            (Step::Revealed, Some(_)) => one_of(&LOST),
            (Step::Dealing | Step::HandOver | Step::Over, _) => "",
        }
    }

    fn own_card(&self) -> Vec<String> {
        let Some(card) = self.view.card else {
            return Vec::new();
        };
        let (deck, whose) = (&self.view.deck, self.whose(self.view.seat));
        let facts = (0..deck.attributes().len()).map(|at| self.fact(card, at));
        let (name, facts) = (deck.card_name(card), facts.collect::<Vec<_>>().join(", "));
        vec![self.round(), format!("{whose} card: {name}, {facts}")]
    }

    fn piles(&self) -> Vec<String> {
        let (held, waiting) = (
            self.view.notebook.held(),
            self.view.notebook.draw_pile().len(),
        );
        let holds = |seat| {
            format!(
                "{} {}",
                self.names.does(seat, "hold", "holds"),
                count(held[seat], "card")
            )
        };
        let draw_pile = (waiting > 0).then(|| format!("The draw pile has {waiting}"));
        held.seats().map(holds).chain(draw_pile).collect()
    }

    fn fact(&self, card: CardId, attribute: usize) -> String {
        let deck = &self.view.deck;
        let name = deck.attribute_label(attribute);
        format!("{name} {}", deck.value_text(card, attribute))
    }
}

/// Whether the event changes the piles, other than by the winner taking the round's cards.
fn moves_cards(event: &Event) -> bool {
    matches!(
        event,
        Event::TookBonus { .. } | Event::RanOut(_) | Event::AllRanOut | Event::TookDrawPile(_)
    )
}

#[cfg(test)]
mod tests;

//! Battle of Wits in words.

use std::cmp::Ordering;

use super::sentences;
use crate::profile::{Records, Step};
use crate::rules::sleuth::wits::{Card, Choice, PlayerView, Trick, other};
use crate::rules::sleuth::{Level, Outcome, Seat};
use crate::store::wits::WitsBoard;
use crate::ui::rivals::{Rival, latest_line};
use crate::ui::words::count;

pub struct WitsNarrator<'a> {
    board: &'a WitsBoard,
    seen: &'a PlayerView,
}

impl<'a> WitsNarrator<'a> {
    pub fn new(board: &'a WitsBoard) -> Self {
        let seen = &board.view.seen;
        Self { board, seen }
    }

    pub fn rival(&self) -> Rival {
        Rival::among(self.seen.seats).unwrap_or(Rival(Level::Hard))
    }

    pub fn label(&self, seat: Seat) -> &'static str {
        if seat == self.seen.seat {
            "You"
        } else {
            self.rival().short_name()
        }
    }

    /// "Trick 3 of 7".
    pub fn trick(&self) -> String {
        format!(
            "Trick {} of {}",
            self.board.round_number, self.seen.notebook.length
        )
    }

    /// The plain fact of the moment.
    pub fn headline(&self) -> String {
        let notebook = &self.seen.notebook;
        match (self.board.step, notebook.called, self.board.revealed()) {
            (Step::Dealing, ..) => "Dealing the cards".to_owned(),
            (Step::Over, ..) => self.final_score(),
            (Step::Called, ..) if self.board.accused().is_some() => self.charge(),
            (Step::Called, ..) => self.does(other(notebook.caller), "answer", "answers"),
            (Step::Revealed, _, Some(trick)) => self.result(trick),
            (_, Some(at), _) => {
                let (calls, name) = (
                    self.does(notebook.caller, "call", "calls"),
                    self.attribute(at),
                );
                let lowest = self.seen.lineup.deck().attributes()[at].lowest_wins;
                format!(
                    "{calls} {name}{}",
                    if lowest { " (lowest wins)" } else { "" }
                )
            }
            _ => "Your call".to_owned(),
        }
    }

    /// What led up to it.
    pub fn aside(&self) -> String {
        match (self.board.step, self.seen.tricks.last(), self.seen.laid) {
            (Step::Dealing | Step::Choosing, None, _) => self.aim(),
            (Step::Revealed, Some(&trick), _) => self.account(trick),
            (Step::Choosing, Some(&trick), _) => {
                let result = if trick.winner == self.seen.seat {
                    "won"
                } else {
                    "lost"
                };
                format!("You {result} the last. {}", self.account(trick))
            }
            (_, _, Some(card)) => format!("{} lies face down.", self.seen.lineup.name(card)),
            _ => "The card turns…".to_owned(),
        }
    }

    /// The three prompts that teach a first game: at the first call, and the first two replies.
    pub fn tip(&self, records: &Records) -> Option<String> {
        if records.has_played_wits() {
            return None;
        }
        let tip = match (self.board.step, self.board.round_number) {
            (Step::Choosing, 1) => {
                "Pick a card, then call a number. It lies face down, but your call is a clue."
            }
            (Step::Choosing, 2) => {
                "Pick a card to beat it and Answer. Or tap a face and Accuse, twice a game."
            }
            (Step::Choosing, 4) => {
                return Some(format!(
                    "A star is a card’s best number. {}",
                    self.rival().habit()
                ));
            }
            _ => return None,
        };
        Some(tip.to_owned())
    }

    /// Everything that is new at this step, once and in order, for a screen reader.
    pub fn announcement(&self, records: &Records) -> String {
        let headline = self.headline();
        let remark = self
            .remark()
            .map(|line| format!("{}: {line}", self.rival().short_name()));
        let told = match self.board.step {
            Step::Dealing => sentences(vec![headline, self.aim()]),
            Step::Choosing => {
                let news = [self.trick(), self.own_cards(), headline];
                sentences(news.into_iter().chain(self.tip(records)).collect())
            }
            Step::Revealed => sentences(vec![self.aside(), headline, self.score()]),
            Step::Over => sentences([headline].into_iter().chain(self.against_par()).collect()),
            Step::Thinking | Step::Called | Step::HandOver => sentences(vec![headline]),
        };
        match (self.board.step, remark) {
            (Step::Dealing | Step::Revealed, Some(remark)) => format!("{told} {remark}"),
            _ => told,
        }
    }

    /// What the rival has to say of the last trick, or on sitting down.
    pub fn remark(&self) -> Option<&'static str> {
        let (lines, accusing) = (self.rival().lines(), self.rival().accusation_lines());
        let pool = |trick: &Trick| match (trick.winner == self.seen.seat, trick.accused) {
            (true, None) => lines.lost_round,
            (false, None) => lines.won_round,
            (true, Some(_)) if trick.is_unmasking() => accusing.was_unmasked,
            (false, Some(_)) if trick.is_unmasking() => accusing.unmasked_you,
            (true, Some(_)) => accusing.missed_you,
            (false, Some(_)) => accusing.escaped,
        };
        let mut moments = vec![lines.greeting];
        moments.extend(self.seen.tricks.iter().map(pool));
        latest_line(&moments, self.board.id)
    }

    /// "You accuse Columbo", while an accusation is on the table.
    pub fn charge(&self) -> String {
        let caller = self
            .board
            .revealed()
            .map_or(self.seen.notebook.caller, |it| it.caller);
        let accused = self.board.accused().map(|card| self.seen.lineup.name(card));
        format!(
            "{} {}",
            self.does(other(caller), "accuse", "accuses"),
            accused.unwrap_or_default()
        )
    }

    /// "You called Style".
    pub fn call(&self, trick: Trick) -> String {
        format!(
            "{} called {}",
            self.label(trick.caller),
            self.attribute(trick.attribute)
        )
    }

    fn result(&self, trick: Trick) -> String {
        format!("{} the trick", self.does(trick.winner, "take", "takes"))
    }

    /// How a trick was settled.
    pub fn account(&self, trick: Trick) -> String {
        let lineup = &self.seen.lineup;
        let (called, accuser) = (lineup.name(trick.called), self.label(other(trick.caller)));
        let [winner, loser] = [trick.winner, other(trick.winner)].map(|seat| trick.card_of(seat));
        let [high, low] = [winner, loser].map(|card| lineup.value_text(card, trick.attribute));
        let [winner, loser] = [winner, loser].map(|card| lineup.name(card));
        match trick.accused {
            Some(_) if trick.is_unmasking() => format!("{accuser} unmasked {called}."),
            Some(card) => format!("{accuser} said {}, but it was {called}.", lineup.name(card)),
            None if high == low => format!("{winner} held off {loser}, {high} all."),
            None => format!("{winner} beat {loser}, {high} to {low}."),
        }
    }

    /// A choice as something to do, such as "answer with Columbo".
    pub fn advice(&self, choice: Choice) -> String {
        let name = |card| self.seen.lineup.name(card);
        match choice {
            Choice::Call(card, at) => format!("call {} with {}", self.attribute(at), name(card)),
            Choice::Answer(card) => format!("answer with {}", name(card)),
            Choice::Accuse(card, suspect) => {
                format!("accuse {}, giving up {}", name(suspect), name(card))
            }
        }
    }

    /// A card's name and all its numbers.
    pub fn card(&self, card: Card) -> String {
        format!("{}, {}", self.seen.lineup.name(card), self.facts(card))
    }

    /// A card's name and its number for one attribute.
    pub fn in_lineup(&self, card: Card, attribute: usize) -> String {
        let lineup = &self.seen.lineup;
        let best = if lineup.best_attribute(card) == attribute {
            ", its best"
        } else {
            ""
        };
        format!(
            "{}, {}{best}",
            lineup.name(card),
            self.fact(card, attribute)
        )
    }

    /// The heading for a face that has been tapped.
    pub fn suspect(&self, card: Card) -> String {
        let name = self.seen.lineup.name(card);
        if self.board.replying_to().is_some() {
            name + "?"
        } else {
            name
        }
    }

    /// That suspect's numbers, and the card that an accusation would give up, if one can be made.
    pub fn dossier(&self, card: Card, spare: Option<Card>) -> String {
        let lines = [self.facts(card)].into_iter().chain(self.cost(spare));
        sentences(lines.collect())
    }

    pub fn naming(&self, spare: Option<Card>) -> String {
        sentences(
            ["Tap a face".to_owned()]
                .into_iter()
                .chain(self.cost(spare))
                .collect(),
        )
    }

    /// "You made par 5", in a game that has one.
    pub fn against_par(&self) -> Option<String> {
        let (par, won) = (self.board.par?, self.seen.notebook.won[self.seen.seat]);
        let gap = count(won.abs_diff(par), "trick");
        Some(match won.cmp(&par) {
            Ordering::Greater => format!("You beat par {par} by {gap}"),
            Ordering::Equal => format!("You made par {par}"),
            Ordering::Less => format!("You were {gap} short of par {par}"),
        })
    }

    fn cost(&self, spare: Option<Card>) -> Option<String> {
        spare.map(|card| format!("Accusing costs {}", self.seen.lineup.name(card)))
    }

    fn aim(&self) -> String {
        let length = self.seen.notebook.length;
        let par = self.board.par.map(|par| format!(" Par is {par}."));
        format!(
            "Take {} of {length} tricks to win.{}",
            length / 2 + 1,
            par.unwrap_or_default()
        )
    }

    fn score(&self) -> String {
        let tally = |seat| format!("{} {}", self.label(seat), self.seen.notebook.won[seat]);
        format!(
            "{}, {}",
            tally(self.seen.seat),
            tally(other(self.seen.seat))
        )
    }

    fn final_score(&self) -> String {
        let won = self.seen.notebook.won;
        match self.seen.notebook.outcome() {
            Some(Outcome::Won(seat)) => {
                format!(
                    "{} {}–{}",
                    self.does(seat, "win", "wins"),
                    won[seat],
                    won[other(seat)]
                )
            }
            _ => format!("It is a tie, {} all", won[Seat::FIRST]),
        }
    }

    /// With only the number that matters, once an attribute has been called.
    fn own_cards(&self) -> String {
        let describe = |card| match self.seen.notebook.called {
            Some(at) => format!("{}, {}", self.seen.lineup.name(card), self.fact(card, at)),
            None => self.card(card),
        };
        let cards: Vec<String> = self.seen.hand.iter().map(describe).collect();
        format!("You hold {}", cards.join("; "))
    }

    fn facts(&self, card: Card) -> String {
        let facts = (0..self.seen.lineup.attributes()).map(|at| self.fact(card, at));
        facts.collect::<Vec<_>>().join(", ")
    }

    fn fact(&self, card: Card, attribute: usize) -> String {
        format!(
            "{} {}",
            self.attribute(attribute),
            self.seen.lineup.value_text(card, attribute)
        )
    }

    fn attribute(&self, attribute: usize) -> String {
        self.seen.lineup.deck().attribute_name(attribute)
    }

    /// "You win" or "Flint wins".
    fn does(&self, seat: Seat, you_do: &str, one_does: &str) -> String {
        let verb = if seat == self.seen.seat {
            you_do
        } else {
            one_does
        };
        format!("{} {verb}", self.label(seat))
    }
}

//! Battle of Wits in words.

mod cards;

use std::cmp::Ordering;

use super::{Names, sentences, to_beat};
use crate::profile::{Records, Step};
use crate::rules::Ending;
use crate::rules::sleuth::wits::{Choice, PlayerView, Trick, other};
use crate::rules::sleuth::{Outcome, Seat, Variant};
use crate::store::WitsBoard;
use crate::ui::rivals::{Rival, latest_line};
use crate::ui::words::count;

pub struct WitsNarrator<'a> {
    board: &'a WitsBoard,
    seen: &'a PlayerView,
    names: Names,
}

impl<'a> WitsNarrator<'a> {
    pub fn new(board: &'a WitsBoard) -> Self {
        let (seen, names) = (&board.view.seen, Names::new(board));
        Self { board, seen, names }
    }

    pub fn rival(&self) -> Option<Rival> {
        Rival::among(self.seen.seats)
    }

    pub fn label(&self, seat: Seat) -> &str {
        self.names.label(seat)
    }

    pub fn whose(&self, seat: Seat) -> String {
        self.names.whose(seat)
    }

    /// "Trick 3 of 7".
    pub fn trick(&self) -> String {
        format!(
            "Trick {} of {}",
            self.board.round_number, self.seen.notebook.length
        )
    }

    /// The main message for this step.
    pub fn headline(&self) -> String {
        let notebook = &self.seen.notebook;
        match (self.board.step, notebook.called, self.board.revealed()) {
            (Step::Dealing, ..) => "Dealing the cards".to_owned(),
            (Step::Over, ..) => self.final_score(),
            (Step::HandOver, ..) => format!("Pass to {}", self.label(self.seen.seat)),
            (Step::Called, ..) if self.board.accused().is_some() => self.charge(),
            (Step::Called, ..) => self.names.does(other(notebook.caller), "answer", "answers"),
            (Step::Revealed, _, Some(trick)) => self.result(trick),
            (_, Some(at), _) => {
                let (calls, name) = (
                    self.names.does(notebook.caller, "call", "calls"),
                    self.attribute(at),
                );
                let lowest = self.seen.lineup.deck().attributes()[at].lowest_wins;
                format!(
                    "{calls} {name}{}",
                    if lowest { " (lowest wins)" } else { "" }
                )
            }
            _ => format!("{} call", self.whose(notebook.caller)),
        }
    }

    /// The text under the headline, which explains what led up to this step.
    pub fn aside(&self) -> String {
        match (self.board.step, self.seen.tricks.last(), self.seen.laid) {
            (Step::HandOver, ..) => "No peeking.".to_owned(),
            (Step::Revealed, Some(&trick), _) => self.account(trick),
            (_, _, Some(card)) => {
                let replier = self.label(other(self.seen.seat));
                let wait = self
                    .board
                    .waits_for_others
                    .then(|| format!(" Waiting for {replier}."));
                let name = self.seen.lineup.name(card);
                format!("{name} lies face down.{}", wait.unwrap_or_default())
            }
            (Step::Called, ..) => "The card turns…".to_owned(),
            (_, None, _) => self.aim(),
            (_, Some(&trick), _) => {
                let result = match self.board.you {
                    Some(you) if you != trick.winner => "You lost".to_owned(),
                    _ => format!("{} won", self.label(trick.winner)),
                };
                format!("{result} the last. {}", self.account(trick))
            }
        }
    }

    /// The three prompts that teach a first game: at the first call, and the first two replies.
    pub fn tip(&self, records: &Records) -> Option<String> {
        if records.has_played_wits() || self.board.step != Step::Choosing {
            return None;
        }
        let tip = match (self.board.is_calling(), self.board.round_number) {
            (true, ..=2) => "Pick a card, then call a number. Your call is a clue.",
            (false, ..=2) => {
                "Pick a card to beat it and Answer. Or tap a face and Accuse, twice a game."
            }
            (false, ..=4) => {
                let habit = self.rival().map_or("Who would call that?", Rival::habit);
                return Some(format!("A star is a card’s best number. {habit}"));
            }
            _ => return None,
        };
        Some(tip.to_owned())
    }

    /// Everything that is new at this step, once and in order, for a screen reader.
    pub fn announcement(&self, records: &Records) -> String {
        let headline = self.headline();
        let remark = (self.rival().zip(self.remark()))
            .map(|(rival, line)| format!("{}: {line}", rival.short_name()));
        let told = match self.board.step {
            Step::Choosing => {
                let news = [self.trick(), self.own_cards(), headline];
                sentences(news.into_iter().chain(self.tip(records)).collect())
            }
            Step::Revealed => sentences(vec![self.aside(), headline, self.score()]),
            Step::Over => sentences([headline].into_iter().chain(self.against_par()).collect()),
            Step::Dealing | Step::Thinking | Step::Called | Step::HandOver => {
                sentences(vec![headline])
            }
        };
        let parts = match self.board.step {
            // The deal may be over before there is a board to announce it.
            Step::Choosing | Step::Thinking if self.is_unopened() => {
                vec![remark, Some(self.aim()), Some(told)]
            }
            Step::Revealed => vec![Some(told), remark],
            _ => vec![Some(told)],
        };
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Whether no card has been laid yet.
    pub fn is_unopened(&self) -> bool {
        self.seen.tricks.is_empty() && self.seen.notebook.called.is_none()
    }

    /// The rival's remark about the last trick, or its greeting.
    pub fn remark(&self) -> Option<&'static str> {
        let (lines, accusing) = (self.rival()?.lines(), self.rival()?.accusation_lines());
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
            self.names.does(other(caller), "accuse", "accuses"),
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
        format!(
            "{} the trick",
            self.names.does(trick.winner, "take", "takes")
        )
    }

    /// How a trick was settled.
    pub fn account(&self, trick: Trick) -> String {
        let lineup = &self.seen.lineup;
        let (called, accuser) = (
            lineup.name(trick.face_down),
            self.label(other(trick.caller)),
        );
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

    /// How each trick went for the seat whose view this is, and what it did.
    pub fn tricks(&self) -> Vec<(Ending, String)> {
        let (seat, name) = (self.seen.seat, |card| self.seen.lineup.name(card));
        let line = |trick: &Trick| {
            let attribute = self.attribute(trick.attribute);
            let description = match trick.choice_of(seat) {
                Choice::Call(card, _) => format!("Called {attribute} with {}", name(card)),
                Choice::Answer(card) => format!("Answered {attribute} with {}", name(card)),
                Choice::Accuse(_, suspect) => format!("Accused {}", name(suspect)),
            };
            (Outcome::Won(trick.winner).ending_for(seat), description)
        };
        self.seen.tricks.iter().map(line).collect()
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

    pub fn goal(&self) -> String {
        let length = self.seen.notebook.length;
        format!("Take {} of {length} tricks to win.", length / 2 + 1)
    }

    fn aim(&self) -> String {
        let mut lines = vec![self.goal()];
        lines.extend(self.board.par.map(|par| format!("Par is {par}")));
        lines.extend(
            self.board
                .to_beat
                .map(|score| to_beat(Variant::Wits, score)),
        );
        sentences(lines)
    }

    /// The score, for a player who did not hear the last trick's result.
    pub fn recap(&self) -> Option<String> {
        let is_said = matches!(self.board.step, Step::Revealed | Step::Over);
        (!is_said && !self.seen.tricks.is_empty()).then(|| sentences(vec![self.score()]))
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
                    self.names.does(seat, "win", "wins"),
                    won[seat],
                    won[other(seat)]
                )
            }
            _ => format!("It is a tie, {} all", won[Seat::FIRST]),
        }
    }
}

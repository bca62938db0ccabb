use super::{Notebook, Round};
use crate::deck::CardId;
use crate::rules::sleuth::{BySeat, Occupant, Outcome, Seat};

/// Something that every player saw happen. The UI turns events into text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The deck did not divide evenly, and this card was left over.
    SatOut(CardId),
    WonToss(Seat),
    Called {
        seat: Seat,
        attribute: usize,
    },
    Showed {
        seat: Seat,
        card: CardId,
        attribute: usize,
    },
    WonRound(Seat),
    /// The round's winner took the draw pile as well.
    TookBonus {
        seat: Seat,
        cards: usize,
    },
    Drew,
    /// This seat has lost its last card. The event is omitted when a two-player game ends with a
    /// won round, since `Ended` implies it.
    RanOut(Seat),
    /// A draw took everyone's last card.
    AllRanOut,
    /// Every other seat ran out of cards, so this seat took the draw pile at once.
    TookDrawPile(Seat),
    DownToLastCard(Seat),
    Ended(Outcome),
}

pub(super) fn of_deal(notebook: &Notebook, seats: BySeat<Occupant>) -> Vec<Event> {
    let sitting_out = notebook.sitting_out().iter().copied().map(Event::SatOut);
    let tossed = seats.only_person().is_none();
    let toss = tossed.then_some(Event::WonToss(notebook.caller()));
    sitting_out.chain(toss).collect()
}

/// The events of a round, in order. `notebook` is the state after the round.
pub(super) fn of_round(round: &Round, notebook: &Notebook) -> Vec<Event> {
    let (seat, attribute, cards) = (round.caller, round.attribute, round.bonus);
    let mut events = vec![Event::Called { seat, attribute }];
    events.extend(round.shown().map(|(seat, card)| Event::Showed {
        seat,
        card,
        attribute,
    }));
    let seats = || round.shown().map(|(seat, _)| seat);
    match (round.winner, notebook.outcome()) {
        (Some(seat), _) => {
            events.push(Event::WonRound(seat));
            events.extend((cards > 0).then_some(Event::TookBonus { seat, cards }));
            let out = seats().filter(|&seat| round.held[seat] == 0);
            events.extend(out.filter(|_| round.held.count() > 2).map(Event::RanOut));
        }
        (None, _) if seats().all(|seat| round.held[seat] == 0) => {
            events.extend([Event::Drew, Event::AllRanOut]);
        }
        (None, outcome) => {
            events.push(Event::Drew);
            let out = seats().filter(|&seat| round.held[seat] == 0);
            events.extend(out.map(Event::RanOut));
            if let (Some(Outcome::Won(seat)), []) = (outcome, notebook.draw_pile()) {
                events.push(Event::TookDrawPile(seat));
            }
        }
    }
    let last_cards = seats().filter(|&seat| notebook.on_last_card(seat));
    events.extend(last_cards.map(Event::DownToLastCard));
    events.extend(notebook.outcome().map(Event::Ended));
    events
}

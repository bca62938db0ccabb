use crate::profile::{GameKind, Revision, Saveable, SavedGame, Settings, Step};
use crate::rules::Ending;
use crate::rules::sleuth::{BySeat, Challenge, Occupant, Score, Seat};

/// What the screen may show at one step: the view of whoever is holding the device, less
/// anything that the step has yet to reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<V> {
    pub id: u64,
    pub kind: GameKind,
    pub seats: BySeat<Occupant>,
    /// The seat of the person at this device, unless several share it.
    pub you: Option<Seat>,
    pub view: V,
    pub step: Step,
    pub revision: Revision,
    /// Counted from 1.
    pub round_number: u32,
    /// How it went for whoever is reading, once it is over.
    pub ending: Option<Ending>,
    pub assisted: bool,
    // These two are as in `SavedGame`.
    pub names: Vec<String>,
    pub par: Option<usize>,
    pub to_beat: Option<Score>,
    pub is_online: bool,
    /// Whether it waits for another device, so that there is nothing to skip.
    pub is_held_up: bool,
}

/// What a player can do to a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction<Move> {
    /// The next player has taken the device, and asks for their cards.
    TurnUp,
    Play(Move),
    /// A wait ends, by a timer or by a press.
    Continue,
}

impl<Move> BoardAction<Move> {
    pub fn map<Other>(self, convert: impl FnOnce(Move) -> Other) -> BoardAction<Other> {
        match self {
            Self::TurnUp => BoardAction::TurnUp,
            Self::Play(next) => BoardAction::Play(convert(next)),
            Self::Continue => BoardAction::Continue,
        }
    }
}

/// A game that a [`Board`] can show.
pub trait Viewable: Saveable {
    type View: Clone + std::fmt::Debug + Eq;

    fn view_at(&self, step: Step) -> Self::View;
}

impl<V> Board<V> {
    pub fn of<G: Viewable<View = V>>(saved: &SavedGame<G>) -> Self {
        let (game, seats) = (saved.game(), saved.game().setup().seats);
        Self {
            id: saved.id,
            kind: saved.kind,
            seats,
            you: seats.only_person(),
            view: game.view_at(saved.step()),
            step: saved.step(),
            revision: saved.revision(),
            round_number: saved.round_number(),
            ending: (saved.step() == Step::Over).then(|| ending(game)).flatten(),
            assisted: saved.assisted,
            names: saved.names.clone(),
            par: saved.par,
            to_beat: saved.challenge.as_deref().map(Challenge::score),
            is_online: false,
            is_held_up: false,
        }
    }

    /// Hints need more than the setting, which another tab may have switched on.
    pub fn has_hints(&self, settings: &Settings) -> bool {
        settings.hints && self.assisted
    }

    /// Whether a win for this seat is good news for whoever is reading.
    pub fn is_good_news(&self, winner: Seat) -> bool {
        (self.you).map_or(self.seats[winner] == Occupant::Person, |you| you == winner)
    }

    /// Whether the deal is over, and the game waits for its first press.
    pub fn is_first_choice(&self) -> bool {
        self.revision.0 == 0 && matches!(self.step, Step::HandOver | Step::Choosing)
    }

    /// Whether there is a wait that Continue would end.
    pub fn can_continue(&self) -> bool {
        !matches!(self.step, Step::HandOver | Step::Choosing | Step::Over) && !self.is_held_up
    }
}

/// People who share a device have done as well as the best of them.
fn ending(game: &impl Viewable) -> Option<Ending> {
    let seats = game.setup().seats;
    let scores = seats.people().filter_map(|seat| game.score(seat));
    scores
        .max_by(|one, other| one.compare(*other))
        .map(|best| best.ending)
}

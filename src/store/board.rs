use crate::profile::{GameKind, Revision, Saveable, SavedGame, Settings, Step};

/// What the screen may show at one step: the view of whoever is holding the device, less
/// anything that the step has yet to reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<V> {
    pub id: u64,
    pub kind: GameKind,
    pub view: V,
    pub step: Step,
    pub revision: Revision,
    /// Counted from 1.
    pub round_number: u32,
    pub assisted: bool,
    /// These two are as in [`SavedGame`].
    pub names: Vec<String>,
    pub par: Option<usize>,
}

/// A game that a [`Board`] can show.
pub trait Viewable: Saveable {
    type View: Clone + std::fmt::Debug + Eq;

    fn view_at(&self, step: Step) -> Self::View;
}

impl<V> Board<V> {
    pub fn of<G: Viewable<View = V>>(saved: &SavedGame<G>) -> Self {
        Self {
            id: saved.id,
            kind: saved.kind,
            view: saved.game().view_at(saved.step()),
            step: saved.step(),
            revision: saved.revision(),
            round_number: saved.round_number(),
            assisted: saved.assisted,
            names: saved.names.clone(),
            par: saved.par,
        }
    }

    /// Hints need more than the setting, which another tab may have switched on.
    pub fn has_hints(&self, settings: &Settings) -> bool {
        settings.hints && self.assisted
    }
}

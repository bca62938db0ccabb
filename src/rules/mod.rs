//! The rules of the games. Nothing here uses a browser, a clock or a source of entropy: time and
//! seeds arrive as actions, so the same inputs always give the same game.

mod dice;
pub mod qwetht;
pub mod simon;
pub mod sleuth;
pub mod smoothie;

pub use dice::Dice;

/// A game whose state changes only through actions.
pub trait Playable: Clone {
    type Action;

    /// Applies the action if the phase allows it. Otherwise nothing changes, which is why a double
    /// click or a late timer does no harm.
    fn apply(&mut self, action: Self::Action) -> Result<(), Refused>;
}

/// The phase does not allow the action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
    Tied,
}

/// Applies the action, checking that a refusal leaves the game as it was.
#[cfg(test)]
fn attempt<G: Playable + PartialEq + std::fmt::Debug>(game: &mut G, action: G::Action) -> bool {
    let before = game.clone();
    let accepted = game.apply(action).is_ok();
    if !accepted {
        assert_eq!(*game, before, "a refused action changed the game");
    }
    accepted
}

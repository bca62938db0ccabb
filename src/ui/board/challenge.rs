//! Sending a finished game to be beaten, and setting one beside the game that it was to beat.

use std::cmp::Ordering;

use yew::prelude::*;

use super::Screens;
use super::round_table::{Column, RoundTable};
use crate::profile::{SavedGame, Step};
use crate::rules::sleuth::{Challenge, Score, Variant};
use crate::store::{Board, Deal};
use crate::ui::narration::score_in_words;
use crate::ui::platform::address;
use crate::ui::route::Address;

/// A link to the same deal. If one person played it, the link carries their moves.
pub fn link_to_beat<G: Screens>(saved: &SavedGame<G>) -> String {
    let mut to: Address = match saved.kind.day() {
        Some(day) if G::VARIANT == Variant::Wits => day.into(),
        _ => Deal::to_share(saved).into(),
    };
    to.query.moves = Challenge::new(saved.game().clone())
        .ok()
        .map(|it| it.write());
    address::absolute(&to.path())
}

/// Who did better, and the two games side by side, if this one had a friend's to beat.
pub fn comparison<G: Screens>(
    saved: &SavedGame<G>,
    board: &Board<G::View>,
) -> Option<(&'static str, Html)> {
    let friend = saved.challenge.as_ref()?;
    let own = saved.game().score(board.you?)?;
    let column = |heading, game: &G, score: Score| {
        let view = game.view_at(Step::Over);
        Column {
            heading,
            score: Some(score_in_words(G::VARIANT, score)),
            rounds: G::rounds(&Board {
                view,
                ..board.clone()
            }),
        }
    };
    let columns = vec![
        column("You", saved.game(), own),
        column("Your friend", friend.game(), friend.score()),
    ];
    let result = match own.compare(friend.score()) {
        Ordering::Greater => "You beat your friend’s score.",
        Ordering::Equal => "You matched your friend’s score.",
        Ordering::Less => "Your friend’s score stands.",
    };
    Some((
        result,
        html! { <RoundTable title="Side by side" {columns} /> },
    ))
}

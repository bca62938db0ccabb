use yew::prelude::*;

use crate::rules::sleuth::Variant;
use crate::store::ClassicBoard;
use crate::ui::components::tables::figures;
use crate::ui::narration::{ClassicNarrator, to_beat};

/// The statistics of the game in play.
pub fn stats(board: &ClassicBoard) -> Html {
    let narrator = ClassicNarrator::new(board);
    let (seats, notebook) = (board.view.seats, &board.view.notebook);
    let labels = seats.map(|seat| format!("{} cards", narrator.whose(seat)));
    let pile = |seat| (labels[seat].as_str(), notebook.held()[seat].to_string());
    let mut piles: Vec<(&str, String)> = seats.seats().map(pile).collect();
    piles.push(("Draw pile", notebook.draw_pile().len().to_string()));
    html! {
        <>
            {figures(&[
                ("Level", seats.name().to_owned()),
                ("Rounds played", notebook.rounds_played().to_string()),
            ])}
            {figures(&piles)}
            if let Some(score) = board.to_beat { <p>{to_beat(Variant::Classic, score)}{"."}</p> }
            for line in narrator.sitting_out() { <p>{line}</p> }
        </>
    }
}

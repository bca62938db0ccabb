use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::Screens;
use crate::rules::Ending;
use crate::store::Board;
use crate::ui::components::{Confetti, heading};
use crate::ui::narration::result_word;
use crate::ui::sheet;

#[derive(PartialEq, Properties)]
pub struct Props<G: Screens> {
    pub board: Rc<Board<G::View>>,
    /// For the banner, under the result.
    pub children: Html,
    /// For the page below the banner.
    pub after: Html,
}

/// The page that says how a game ended.
#[component]
pub fn Verdict<G: Screens>(props: &Props<G>) -> Html {
    let style = use_style(sheet!("board/verdict.css"));
    let ending = props.board.ending.unwrap_or(Ending::Tied);
    let title = match ending {
        Ending::Won => "Case closed!",
        Ending::Lost => "They got away",
        Ending::Tied => "An open verdict",
    };
    html! {
        <div class={classes!(result_word(ending), style)}>
            <div class="outcome">
                if ending == Ending::Won { <Confetti /> }
                <div class="pair">{G::pictures(&props.board)}</div>
                {heading("", title)}
                {G::summary(&props.board)}
                {props.children.clone()}
            </div>
            <div class="sheet after">{props.after.clone()}</div>
        </div>
    }
}

use yew::prelude::*;

use super::pictures::{fruit, tumbler};
use crate::profile::{Category, Records};
use crate::rules::smoothie::{Action, Award, Board, Options, Produce};
use crate::ui::components::controls::button;
use crate::ui::components::tables::score_table;
use crate::ui::components::{Icon, Modal, confirm, link};
use crate::ui::route::Route;

pub fn rules(on_close: Callback<()>) -> Html {
    use Produce::{Apple, Beetroot, Carrot, Lemon};
    let steps = [
        ([tumbler(), tumbler(), Icon::LIFT.draw()], "Lift two cups."),
        (
            [fruit(Apple), fruit(Apple), Icon::TICK.draw()],
            "The same? Into the glass!",
        ),
        (
            [fruit(Lemon), fruit(Carrot), Icon::RESTART.draw()],
            "Different? Remember them, and try again.",
        ),
        (
            [Icon::CLOCK.draw(), fruit(Beetroot), Icon::TROPHY.draw()],
            "Fewer lifts and less time score more.",
        ),
    ];
    html! {
        <Modal key="rules" title="How to play" {on_close}>
            <ol class="rules">
                for (pictures, text) in steps { <li><span>{for pictures}</span><p>{text}</p></li> }
            </ol>
            <h3>{"The ranks"}</h3>
            <ol class="awards" aria-label="The ranks">
                for Award { from, title, character } in Award::ALL.into_iter().rev() {
                    <li>
                        {fruit(character)}<b>{title}</b>{" "}
                        <span>if from == 0 { {"Any score"} } else { {from}{"+"} }</span>
                    </li>
                }
            </ol>
            <div class="actions">{link(Route::Games, "button", "More games")}</div>
        </Modal>
    }
}

pub fn leaderboard(records: &Records, board: Board, on_close: Callback<()>) -> Html {
    let caption = format!("{} board", board.name());
    html! {
        <Modal key="scores" title="Leaderboard" {on_close}>
            <h3>{&caption}</h3>
            {score_table(records, &Category::smoothie(board), &caption)}
        </Modal>
    }
}

pub fn give_up(restart: bool, on_yes: Callback<MouseEvent>, on_close: Callback<()>) -> Html {
    let (title, yes) = match restart {
        true => ("Start again?", "Yes, start again"),
        false => ("Stop this game?", "Yes, stop"),
    };
    let warning = "The cups will be shuffled, and the glass emptied.";
    confirm(title, warning, [yes, "Keep playing"], on_yes, on_close)
}

pub fn favourites(options: &Options, act: &Callback<Action>, on_close: Callback<()>) -> Html {
    let full = !options.has_room_for_favourite();
    let toggle = |produce: Produce| {
        let chosen = options.favourites.contains(&produce);
        html! {
            <button type="button" class="button choice" aria-label={produce.name()}
                aria-pressed={chosen.to_string()} aria-disabled={(full && !chosen).to_string()}
                onclick={act.reform(move |_| Action::ToggleFavourite(produce))}>
                {fruit(produce)}
            </button>
        }
    };
    let (pairs, chosen) = (options.board.pairs(), options.favourites.len());
    let advice = match chosen > pairs {
        true => format!("Each game on this board hides {pairs} of your {chosen} favourites."),
        false => format!("Pick up to {pairs} favourites for this board."),
    };
    html! {
        <Modal key="favourites" title="Fruit and veg" on_close={&on_close}>
            <p>{advice}</p>
            <div class="market">{for Produce::ALL.map(toggle)}</div>
            {button("button", html! { <>{Icon::TICK.draw()}{"Done"}</> }, on_close.reform(|_| ()))}
        </Modal>
    }
}

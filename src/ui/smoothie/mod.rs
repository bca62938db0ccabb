//! `/smoothie`.

mod board;
mod dialogs;
mod menu;
mod result;
mod voice;

use yew::prelude::*;

use super::hooks::{use_choice, use_result, use_saved_game, use_timer};
use super::platform::{page, random};
use super::store::use_store;
use super::theme::scoped;
use super::widgets::{Frame, Icon, icon_button, use_high_score};
use crate::profile::{Entry, Table};
use crate::rules::Ending;
use crate::rules::smoothie::{Action, Phase, Produce, Smoothie};

/// Long enough for a small child to see both, in milliseconds.
const PAIR_SHOWN: u32 = 1400;
const SHUFFLE: u32 = 450;

#[derive(Clone, Copy)]
enum Dialog {
    Rules,
    Scores,
    Favourites,
}

#[component]
pub fn SmoothiePage() -> Html {
    let store = use_store();
    let game = use_saved_game::<Smoothie>();
    let dialog = use_choice::<Dialog>();
    let (phase, options) = (game.phase(), game.options());
    let act = game.on(|action| action);

    let wait = match phase {
        Phase::Shuffling => Some(SHUFFLE),
        Phase::Missed(..) | Phase::Full => Some(PAIR_SHOWN),
        _ => None,
    };
    use_timer(
        game.id(),
        wait.filter(|_| !store.paused()),
        game.on(|()| Action::Settle),
    );
    let ticking = game.clock_runs() && !store.paused();
    use_timer(
        game.seconds(),
        ticking.then_some(1000),
        game.on(|()| Action::Second),
    );

    let (speaker, now) = (store.clone(), game.clone());
    use_effect_with((game.id(), game.moves()), move |_| {
        if now.beat() > 0 {
            speaker.sound(voice::tones(&now));
            page::announce(&voice::announcement(&now, &speaker.settings));
        }
    });
    let moved = game.beat() > 0;
    use_effect_with(std::mem::discriminant(&phase), move |_| {
        if moved {
            page::rescue_focus(".cup, h1:not(.unseen)");
        }
    });
    let table = Table::smoothie(options.board);
    let scored = matches!(phase, Phase::Full | Phase::Done) && !options.two_players;
    // After a reload the line is left alone: the next name typed may be the next child's.
    use_high_score(
        game.id(),
        table.clone(),
        (scored && moved).then(|| game.score()),
    );
    use_result(scored.then(|| Entry::new(game.id(), table, Ending::Won, game.moves())));

    let play = game.on(|_| Action::Play { seed: random() });
    let tools = html! {
        <>
            {icon_button(Icon::HELP, "Rules", dialog.choose(Dialog::Rules))}
            {icon_button(Icon::TROPHY, "Leaderboard", dialog.choose(Dialog::Scores))}
        </>
    };
    html! {
        <Frame title="Smoothie Moves" game=true {tools}>
            <div class={scoped(include_str!("smoothie.css"))}>
                {match phase {
                    Phase::Menu => menu::menu(&store, options, play, &act, dialog.choose(Dialog::Favourites)),
                    Phase::Done => result::result(&store, &game, play, &act),
                    _ => board::board(&game, &store.settings, play, &act),
                }}
                {match dialog.get() {
                    Some(Dialog::Rules) => dialogs::rules(dialog.clear()),
                    Some(Dialog::Scores) => dialogs::leaderboard(&store, options.board, dialog.clear()),
                    Some(Dialog::Favourites) => dialogs::favourites(options, &act, dialog.clear()),
                    None => Html::default(),
                }}
            </div>
        </Frame>
    }
}

fn picture(name: &str, class: &'static str) -> Html {
    html! { <img {class} src={page::asset(&format!("smoothie/{name}.svg"))} alt="" width="100" height="100" draggable="false" /> }
}

fn fruit(produce: Produce) -> Html {
    picture(produce.name(), "fruit")
}

fn tumbler() -> Html {
    picture("cup", "tumbler")
}

//! `/simon`.

mod dialogs;
mod toy;
mod voice;

use yew::prelude::*;

use super::hooks::{use_choice, use_result, use_saved_game, use_shortcuts, use_timer};
use super::platform::{page, random};
use super::store::use_store;
use super::theme::scoped;
use super::widgets::controls::{checkbox, select};
use super::widgets::{Frame, Icon, confetti, confirm, heading, icon_button, use_high_score};
use crate::profile::{Entry, Table};

use crate::rules::Ending;
use crate::rules::simon::{Action, Options, Pad, Phase, Simon, Speed};

#[derive(Clone, Copy)]
enum Dialog {
    Info,
    Scores,
    Restart(Options),
}

#[component]
pub fn SimonPage() -> Html {
    let store = use_store();
    let game = use_saved_game::<Simon>();
    let dialog = use_choice::<Dialog>();
    let (options, phase, paused) = (game.options(), game.phase(), store.paused());
    let table = Table::simon(options.mode(), options.speed);
    let act = game.on(|action| action);

    use_timer(
        game.beat(),
        game.wait().filter(|_| !paused),
        game.on(|()| Action::Tick),
    );
    let hold = act.clone();
    use_effect_with((paused, phase), move |_| {
        hold.emit(if paused {
            Action::Pause
        } else {
            Action::Resume
        })
    });
    let (speaker, now) = (store.clone(), game.clone());
    use_effect_with(game.beat(), move |&beat| {
        if beat > 0 {
            speaker.sound(&voice::tones(&now));
            voice::announcement(&now)
                .iter()
                .for_each(|text| page::announce(text));
        }
    });
    let press = act.clone();
    use_shortcuts(
        "qwas",
        Callback::from(move |key| {
            if let Some(pad) = Pad::ALL.into_iter().find(|&pad| toy::key(pad) == key) {
                press.emit(Action::Press(pad));
            }
        }),
    );
    use_high_score(
        game.id(),
        table.clone(),
        game.score()
            .filter(|_| phase != Phase::Idle && game.beat() > 0),
    );

    use_result(
        game.ending()
            .map(|ending| Entry::new(game.id(), table.clone(), ending, game.score().unwrap_or(0))),
    );

    let configure = game.on(|options| Action::Configure {
        options,
        seed: random(),
    });
    let change = {
        let (game, dialog, configure) = (game.clone(), dialog.clone(), configure.clone());
        Callback::from(move |options| match game.would_restart(options) {
            true => dialog.set(Some(Dialog::Restart(options))),
            false => configure.emit(options),
        })
    };
    let start = game.on(|_| Action::Start { seed: random() });
    let tools = html! {
        <>
            {icon_button(Icon::HELP, "Game Info", dialog.choose(Dialog::Info))}
            {icon_button(Icon::TROPHY, "High scores", dialog.choose(Dialog::Scores))}
        </>
    };
    let set_speed = change.reform(move |index: usize| Options {
        speed: Speed::ALL[index],
        ..options
    });
    let your_turn = matches!(phase, Phase::Listening { .. }).then_some("your-turn");

    html! {
        <Frame title="Simon" game=true {tools}>
            <div class={classes!(your_turn, scoped(include_str!("simon.css")))}>
                <div class="lead">{heading("", "Simon")}<p class="status">{voice::status(&game)}</p></div>
                if game.ending() == Some(Ending::Won) { {confetti()} }
                {toy::toy(&game, store.settings.shortcuts, &act, start.clone(), &change)}
                <div class="options">
                    {select("Speed", &Speed::ALL.map(Speed::name), options.speed as usize, set_speed)}
                    {checkbox("Endless", options.endless, change.reform(move |endless| Options { endless, ..options }))}
                </div>
                {match dialog.get() {
                    _ if matches!(phase, Phase::Won | Phase::Lost) => dialogs::result(&store, &game, start, game.on(|()| Action::Dismiss)),
                    Some(Dialog::Info) => dialogs::info(dialog.clear()),
                    Some(Dialog::Scores) => dialogs::scores(&store, options, dialog.clear()),
                    Some(Dialog::Restart(options)) => confirm(
                        "Start again from 0?",
                        "A score belongs to one mode and speed, so this change begins a new sequence.",
                        ["Yes, start again", "Keep playing"],
                        dialog.clear().reform(move |_| configure.emit(options)),
                        dialog.clear(),
                    ),
                    None => Html::default(),
                }}
            </div>
        </Frame>
    }
}

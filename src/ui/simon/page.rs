use stylist::yew::use_style;
use yew::prelude::*;

use super::toy::Toy;
use super::{dialogs, pads, voice};
use crate::rules::Ending;
use crate::rules::simon::{Action, Options, Pad, Phase, Simon, Speed};
use crate::ui::components::controls::checkbox;
use crate::ui::components::{Confetti, Frame, Icon, Shortcuts, heading, icon_button, select};
use crate::ui::hooks::{use_dialog, use_timer};
use crate::ui::platform::random;
use crate::ui::sheet;
use crate::ui::store::{use_game, use_store};

#[derive(Clone, Copy)]
enum Dialog {
    Info,
    Scores,
    Restart(Options),
}

#[component]
pub fn SimonPage() -> Html {
    let (game, store) = (use_game::<Simon>(), use_store());
    let style = use_style(sheet!("simon/simon.css"));
    let dialog = use_dialog();
    let (options, phase) = (game.options(), game.phase());
    use_playback();

    let start = game.on(|_| Action::Start { seed: random() });
    let configure = game.on(|options| Action::Configure {
        options,
        seed: random(),
    });
    let change = {
        let (game, dialog, configure) = (game.clone(), dialog.clone(), configure.clone());
        Callback::from(move |options| match game.would_restart(options) {
            true => dialog.open(Dialog::Restart(options)),
            false => configure.emit(options),
        })
    };
    let set_speed = change.reform(move |at: usize| Options {
        speed: Speed::ALL[at],
        ..options
    });
    let set_endless = change.reform(move |endless| Options { endless, ..options });
    let on_key = game.on(|at: usize| Action::Press(Pad::ALL[at]));

    let tools = html! {
        <>
            {icon_button(Icon::HELP, "Game Info", dialog.opener(Dialog::Info))}
            {icon_button(Icon::TROPHY, "High scores", dialog.opener(Dialog::Scores))}
        </>
    };
    let modal = match dialog.current() {
        _ if matches!(phase, Phase::Won | Phase::Lost) => {
            let dismiss = game.on(|()| Action::Dismiss);
            dialogs::result(&store.records, &game, start.clone(), dismiss)
        }
        Some(Dialog::Info) => dialogs::info(dialog.closer()),
        Some(Dialog::Scores) => dialogs::scores(&store.records, options, dialog.closer()),
        Some(Dialog::Restart(options)) => {
            let on_yes = dialog.closer().reform(move |_| configure.emit(options));
            dialogs::restart(on_yes, dialog.closer())
        }
        None => Html::default(),
    };
    let your_turn = matches!(phase, Phase::Listening { .. }).then_some("your-turn");

    html! {
        <Frame title="Simon" game=true {tools}>
            <div class={classes!(your_turn, style)}>
                <div class="lead">
                    {heading("", "Simon")}
                    <p class="status">{voice::status(&game)}</p>
                </div>
                if game.ending() == Some(Ending::Won) { <Confetti /> }
                <Toy on_start={start} on_change={change} />
                <div class="options">
                    {select("Speed", &Speed::ALL.map(Speed::name), options.speed as usize,
                        set_speed)}
                    {checkbox("Endless", options.endless, set_endless)}
                </div>
                <Shortcuts keys={pads::KEYS} on_press={on_key} />
                {modal}
            </div>
        </Frame>
    }
}

/// Times the lamps, and holds the game while the player is looking elsewhere.
#[hook]
fn use_playback() {
    let (game, paused) = (use_game::<Simon>(), use_store().paused());
    let wait = game.wait().filter(|_| !paused);
    use_timer((game.id(), game.phase()), wait, game.on(|()| Action::Tick));
    use_effect_with((paused, game.phase()), move |_| {
        game.dispatch(if paused {
            Action::Pause
        } else {
            Action::Resume
        });
    });
}

use stylist::yew::use_style;
use yew::prelude::*;

use super::Icon;
use super::auto_select_input::auto_select_input;
use crate::profile::HighScore;
use crate::store::Action;
use crate::ui::hooks::use_change;
use crate::ui::i18n::t;
use crate::ui::platform::focus;
use crate::ui::store::use_store;
use crate::ui::words::player_name;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub line: HighScore,
}

/// The name on a high score, with a button to correct it.
#[component]
pub fn ScoreName(Props { line }: &Props) -> Html {
    let (store, style) = (use_store(), use_style(include_str!("score_name.css")));
    // The text that is being typed, or `None` while the name is only shown.
    let draft = use_state(|| None::<String>);
    let (form, is_editing) = (use_node_ref(), draft.is_some());

    let node = form.clone();
    use_change(is_editing, move || focus::move_into(&node));
    let (typed, row) = (draft.clone(), line.clone());
    let save = Callback::from(move |()| {
        if let Some(name) = (*typed).clone().filter(|name| *name != row.name) {
            store.dispatch(Action::PostScore(row.renamed(name)));
        }
    });
    // A player may type a name and go straight on to the next game.
    let onfocusout = save.reform(|_| ());
    let onsubmit = {
        let (draft, line) = (draft.clone(), line.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            save.emit(());
            draft.set((!is_editing).then(|| line.name.clone()));
        }
    };
    let setter = draft.setter();
    let onkeydown = move |event: KeyboardEvent| {
        if is_editing && event.key() == "Escape" {
            // Otherwise the dialog around the table would close too.
            event.prevent_default();
            setter.set(None);
        }
    };
    let setter = draft.setter();
    let changed = Callback::from(move |name| setter.set(Some(name)));

    let name = player_name(&line.name, 0);
    let (icon, title, label) = match is_editing {
        true => (Icon::TICK, t!("scores-save"), t!("scores-save")),
        false => (
            Icon::PENCIL,
            t!("scores-rename"),
            t!("scores-rename-player", name),
        ),
    };
    html! {
        <form ref={form} class={classes!("score-name", style)} {onsubmit} {onkeydown}
            {onfocusout}>
            if let Some(draft) = &*draft {
                {auto_select_input(&t!("scores-new-name"), &t!("scores-name"), draft, changed)}
            } else {
                <span>{name}</span>
            }
            <button type="submit" class="icon-button" aria-label={label} {title}>
                {icon.draw()}
            </button>
        </form>
    }
}

//! Forms that ask for people's names.

use yew::prelude::*;

use super::controls::{field, typed};
use crate::profile::{Category, player_name};
use crate::protocol::MAX_NAME;
use crate::store::{Action, Setting};
use crate::ui::hooks::{Source, use_event};
use crate::ui::platform::focus;
use crate::ui::store::{Store, use_store};

/// The two players' remembered names. One of the `buttons` should submit the form.
pub fn player_names(store: &Store, on_done: Callback<()>, buttons: Html) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        // Enter in the first field moves to the second field if that is still empty.
        if !focus::move_from(
            ".names > :first-child *",
            ".names > * + * :placeholder-shown",
        ) {
            on_done.emit(());
        }
    };
    let name = |label, player: usize| {
        let changed = store.on_setting(move |name| Setting::Name(player, name));
        name_field(label, &store.settings.names[player], player, changed)
    };
    html! {
        <form class="stack names" {onsubmit}>
            {name("First player", 0)}
            {name("Second player", 1)}
            <div class="actions">{buttons}</div>
        </form>
    }
}

/// A field for a player's name. `player` is counted from 0.
pub fn name_field(label: &str, name: &str, player: usize, changed: Callback<String>) -> Html {
    field(label, input(name, player, Some(changed)))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub category: Category,
    /// The game's id.
    pub id: u64,
}

/// Asks who made a game's high score, if it has one. A typed name is confirmed when the form is
/// unmounted, so that the next player cannot overwrite it.
#[component]
pub fn ScoreName(
    Props {
        label,
        category,
        id,
    }: &Props,
) -> Html {
    let (store, id) = (use_store(), *id);
    let edited = use_mut_ref(|| false);
    let confirm = store.on(move |()| Action::ConfirmName(id));
    let on_leave = {
        let (edited, confirm) = (edited.clone(), confirm.clone());
        Callback::from(move |()| {
            if edited.take() {
                confirm.emit(());
            }
        })
    };
    use_event(Source::Window, &["pagehide"], on_leave.reform(|_| ()));
    use_effect_with(id, move |_| move || on_leave.emit(()));
    let Some(line) = store
        .records
        .scores()
        .table(category)
        .find(|it| it.id == id)
    else {
        return Html::default();
    };
    let changed = store.on(move |name| {
        edited.replace(true);
        Action::NameScore(id, name)
    });
    let onsubmit = confirm.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="score-name" {onsubmit}>
            {field(label, input(&line.name, 0, line.unconfirmed.then_some(changed)))}
            <button type="submit" class="button" aria-disabled={(!line.unconfirmed).to_string()}>
                {if line.unconfirmed { "Save" } else { "Saved" }}
            </button>
        </form>
    }
}

/// Without a callback, the input is read-only.
fn input(name: &str, player: usize, changed: Option<Callback<String>>) -> Html {
    html! {
        <input value={name.to_owned()} maxlength={MAX_NAME.to_string()} autocomplete="off"
            placeholder={player_name("", player)} readonly={changed.is_none()}
            oninput={changed.map(typed)} />
    }
}

//! Who is playing Simon.

use yew::prelude::*;

use crate::profile::{Category, HighScore, Records};
use crate::rules::simon::{Action, Phase, Simon};
use crate::ui::components::{Icon, PlayerField};
use crate::ui::i18n::t;
use crate::ui::page_state::use_page_state;
use crate::ui::store::use_store;
use crate::ui::words::player_name;

/// The game's row among the high scores, if it has one.
pub fn line(records: &Records, game: &Simon) -> Option<HighScore> {
    let category = Category::simon(game.options().mode(), game.options().speed);
    records.scores().row(&category, game.id()).cloned()
}

/// The player's name, if they have given one. A correction to their high score shows here too.
pub fn name(records: &Records, game: &Simon) -> Option<String> {
    let name = line(records, game).map_or_else(|| game.player().to_owned(), |line| line.name);
    (!name.trim().is_empty()).then(|| player_name(&name, 0))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Offers a new game. A Relaxed game never ends, so this is how the next player takes over.
    pub on_change: Callback<MouseEvent>,
}

/// A field for the name before a game, and the name itself during one.
#[component]
pub fn Player(props: &Props) -> Html {
    let (game, store) = (use_page_state::<Simon>(), use_store());
    if game.phase() == Phase::Idle {
        return html! {
            <PlayerField label={t!("scores-who-plays")} name={game.next_player().to_owned()}
                on_change={game.on(Action::SetNextPlayer)} next_control=".start" />
        };
    }
    let name = name(&store.records, &game).unwrap_or_else(|| player_name("", 0));
    html! {
        <button type="button" class="player" aria-label={t!("simon-change-named-player", name)}
            title={t!("simon-change-player")} disabled={!game.in_progress()}
            onclick={&props.on_change}>
            {Icon::PERSON.draw()}<span>{name}</span>
        </button>
    }
}

/// The field for a dialog that offers a new game.
#[component]
pub fn NextPlayer() -> Html {
    let game = use_page_state::<Simon>();
    html! {
        <PlayerField label={t!("scores-who-plays-next")} shows_label=true
            name={game.next_player().to_owned()} on_change={game.on(Action::SetNextPlayer)}
            next_control="dialog .primary" />
    }
}

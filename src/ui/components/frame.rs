use stylist::yew::use_style;
use yew::prelude::*;

use super::controls::button;
use super::navigation::{resume, section_of, sections};
use super::settings_modal::SettingsModal;
use super::{Icon, Modal, icon_button, link};
use crate::deck::isolated;
use crate::store::{Action, Setting};
use crate::ui::hooks::{flag, use_dialog};
use crate::ui::i18n::{t, text};
use crate::ui::platform::{address, document, focus};
use crate::ui::route::{Route, use_here, use_section};
use crate::ui::store::use_store;

/// Empty unless Cargo.toml sets `repository`.
const REPOSITORY: &str = env!("CARGO_PKG_REPOSITORY");

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Empty for the landing page.
    pub title: AttrValue,
    /// A game fills the screen exactly, and has no footer.
    #[prop_or_default]
    pub game: bool,
    /// Whether the page has only just changed, so that a press is probably accidental.
    #[prop_or_default]
    pub settling: bool,
    /// The page's own controls for the header.
    #[prop_or_default]
    pub tools: Html,
    pub children: Html,
}

/// The header, notices and footer around every page.
#[component]
pub fn Frame(props: &Props) -> Html {
    let store = use_store();
    let class = use_style(include_str!("frame.css"));
    let menu = use_dialog();
    let here = use_here();
    // The landing page already lists the unfinished games, and a board is already showing one.
    let on_board = props.game && section_of(&here) != Route::Games;
    let unfinished = store
        .game_to_resume()
        .filter(|_| here != Route::Landing && !on_board);
    let section = use_section();
    use_effect_with(props.title.clone(), |title| {
        document::show_page(&Frame::full_title(title), section.map(|it| it.0));
    });

    let notices = store.warnings.iter().chain(&store.notices).map(text);
    let notices = notices.collect::<Vec<_>>().join(" ");
    let sound = store.settings.sound;
    let sound_icon = if sound { Icon::SOUND } else { Icon::MUTED };
    let toggle_sound = store.on_setting(move |_| Setting::Sound(!sound));
    let dismiss = {
        let store = store.clone();
        Callback::from(move |_| {
            store.dispatch(Action::DismissNotices);
            focus::move_to(focus::START);
        })
    };
    let close_menu = menu.closer();
    let show_settings = store.on(move |_| {
        close_menu.emit(());
        Action::ShowSettings(true)
    });
    let logo = html! { <span class="logo" role="img" aria-label={t!("frame-home")} /> };
    let art = |name, path| format!("--{name}:url({});", address::asset(path));
    let style = art("logo", "brand/logo.svg") + &art("card-back", "brand/card-back.svg");

    html! {
        <div class={classes!(class, props.game.then_some("game"))} {style}>
            <header>
                {link(Route::Landing, "home", logo)}
                <nav aria-label={t!("frame-site")}>{sections(&here)}</nav>
                if let Some(game) = unfinished { {resume(game, "resume")} }
                {props.tools.clone()}
                <button type="button" class="icon-button" aria-label={t!("settings-sound")}
                    title={t!("settings-sound")} aria-pressed={sound.to_string()}
                    onclick={toggle_sound}>
                    {sound_icon.draw()}
                </button>
                <div class="settings">
                    {icon_button(Icon::SETTINGS, &t!("settings-title"), show_settings.clone())}
                </div>
                <div class="menu">
                    {icon_button(Icon::MENU, &t!("frame-menu"), menu.opener(()))}
                </div>
            </header>
            if !notices.is_empty() {
                <aside class="notices" aria-label={t!("frame-notices")}>
                    <p role="alert">{notices}</p>
                    {icon_button(Icon::CLOSE, &t!("frame-dismiss"), dismiss)}
                </aside>
            }
            <main data-settling={flag(props.settling)}>{props.children.clone()}</main>
            if !props.game {
                <footer>
                    <p>{t!("frame-credits")}</p>
                    if !REPOSITORY.is_empty() { <a href={REPOSITORY}>{t!("frame-source")}</a> }
                </footer>
            }
            if menu.current().is_some() {
                <Modal title={t!("frame-menu")} on_close={menu.closer()}>
                    <nav class="menu-list" aria-label={t!("frame-menu")} onclick={menu.closer()}>
                        if let Some(game) = unfinished { {resume(game, "button primary")} }
                        {sections(&here)}
                    </nav>
                    {button("button", t!("settings-title"), show_settings)}
                </Modal>
            }
            if store.shows_settings {
                <SettingsModal on_close={store.on(|()| Action::ShowSettings(false))} />
            }
        </div>
    }
}

impl Frame {
    pub fn full_title(title: &str) -> String {
        match title {
            "" => t!("frame-site-title"),
            title => t!("frame-page-title", title = isolated(title)),
        }
    }
}

/// A page's main heading, which gets the focus after navigation.
pub fn heading(class: &'static str, text: &str) -> Html {
    html! { <h1 {class} tabindex="-1">{text}</h1> }
}

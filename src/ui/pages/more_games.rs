use stylist::yew::use_style;
use yew::prelude::*;

use crate::ui::components::{Frame, backup_reminder, heading, link};
use crate::ui::platform::address;
use crate::ui::route::Route;
use crate::ui::store::use_store;

const GAMES: [(Route, &str, &str, &str); 3] = [
    (
        Route::Simon,
        "simon",
        "Simon",
        "Four lamps, four notes and a sequence that never stops growing.",
    ),
    (
        Route::Smoothie,
        "smoothie",
        "Smoothie Moves",
        "Find the fruity pairs and fill the glass. For ages 4 to 11.",
    ),
    (
        Route::Qwetht,
        "qwetht",
        "QWETHT",
        "A very short quest, in which you will probably be killed by a goose.",
    ),
];

#[component]
pub fn MoreGames() -> Html {
    let store = use_store();
    let style = use_style(include_str!("more_games.css"));
    html! {
        <Frame title="More games">
            <div class={classes!("sheet", "stack", style)}>
                {heading("", "The games shelf")}
                <p>{"Three smaller boxes, for the evenings between cases."}</p>
                <ul>
                    for (route, art, name, pitch) in GAMES {
                        <li>
                            <img src={address::asset(&format!("brand/shelf-{art}.svg"))}
                                alt="" width="400" height="260" />
                            <h2>{link(route, "", name)}</h2>
                            <p>{pitch}</p>
                        </li>
                    }
                </ul>
                {backup_reminder(&store)}
            </div>
        </Frame>
    }
}

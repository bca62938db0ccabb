use yew::prelude::*;

use super::platform::page;
use super::route::{Route, link};
use super::theme::scoped;
use super::widgets::{Frame, heading};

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

/// `/games`.
pub fn shelf() -> Html {
    html! {
        <Frame title="More games">
            <div class={classes!("sheet", "stack", scoped(include_str!("shelf.css")))}>
                {heading("", "The games shelf")}
                <p>{"Three smaller boxes, for the evenings between cases."}</p>
                <ul>
                    for (route, art, name, pitch) in GAMES {
                        <li>
                            <img src={page::asset(&format!("brand/shelf-{art}.svg"))} alt="" width="400" height="260" />
                            <h2>{link(route, "", name)}</h2>
                            <p>{pitch}</p>
                        </li>
                    }
                </ul>
            </div>
        </Frame>
    }
}

use yew::prelude::*;

use crate::rules::qwetht::Class;
use crate::ui::platform::address;

pub fn doodle(path: &str, class: &'static str) -> Html {
    let src = address::asset(&format!("qwetht/{path}.svg"));
    html! { <img key={path} {class} {src} alt="" width="200" height="200" draggable="false" /> }
}

pub fn hero(class: Class, look: u8) -> Html {
    doodle(&format!("heroes/{}-{look}", class.key()), "hero")
}

use yew::prelude::*;

use crate::protocol::Code;
use crate::ui::components::{LOCAL_LINK, Share, qr_code};
use crate::ui::platform::address;
use crate::ui::route::Address;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: Code,
}

/// The three ways to invite someone. None of them contains a seat token.
#[component]
pub fn Invitation(Props { code }: &Props) -> Html {
    let text = address::absolute(&Address::from(code).path());
    html! {
        <section class="panel invitation" aria-label="Invitation">
            {qr_code(&text)}
            <div class="stack">
                <p>
                    {"Scan it, or choose Play online and give the code "}
                    <b translate="no">{code.as_str()}</b>
                </p>
                <Share label="Send the link" {text} has_warned=true />
            </div>
            if address::is_loopback() { <p class="quiet">{LOCAL_LINK}</p> }
        </section>
    }
}

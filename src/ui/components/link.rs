//! Ways to another page. Within an app the router goes with no reload. From one app to another
//! it is an ordinary link.

use yew::prelude::*;

use crate::rules::sleuth::{BySeat, Occupant};
use crate::store::Deal;
use crate::ui::platform::{address, memory, short_seed};
use crate::ui::route::{Address, App, Route};

/// The router, in an app that has one. A small game has none, and so links none.
#[derive(Clone, PartialEq)]
pub struct Routing {
    pub app: App,
    pub push: Callback<Address>,
}

impl Routing {
    fn reaches(&self, to: &Address) -> bool {
        self.app == to.route.app()
    }
}

pub fn link(to: impl Into<Address>, class: &'static str, content: impl Into<Html>) -> Html {
    html! { <SiteLink to={to.into()} {class}>{content.into()}</SiteLink> }
}

/// The same, with an `aria-current`.
pub fn current_link(to: Route, current: &'static str, content: &'static str) -> Html {
    html! { <SiteLink to={Address::from(to)} class="" {current}>{content}</SiteLink> }
}

#[derive(PartialEq, Properties)]
struct Props {
    to: Address,
    class: &'static str,
    #[prop_or_default]
    current: Option<&'static str>,
    children: Html,
}

/// The router's own `Link` takes no ARIA attributes, and cannot leave its app.
#[component]
fn SiteLink(
    Props {
        to,
        class,
        current,
        children,
    }: &Props,
) -> Html {
    let (go, address) = (use_go(), to.clone());
    let within = use_context::<Routing>().is_some_and(|routing| routing.reaches(to));
    // A link to the page that is showing loads it afresh, which clears a search or a month.
    let routed = within && *current != Some("page");
    let onclick = move |event: MouseEvent| {
        // With a modifier the link opens elsewhere, and this page stays.
        if event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key() {
            return;
        }
        if routed {
            event.prevent_default();
            go.emit(address.clone());
        } else {
            memory::pass_on();
        }
    };
    html! {
        <a href={to.href()} class={*class} aria-current={*current} {onclick}>{children.clone()}</a>
    }
}

/// A callback that goes to an address.
#[hook]
pub fn use_go() -> Callback<Address> {
    let routing = use_context::<Routing>();
    Callback::from(move |to: Address| match &routing {
        Some(routing) if routing.reaches(&to) => routing.push.emit(to),
        _ => {
            memory::pass_on();
            address::leave_for(&to.href());
        }
    })
}

/// Turns a table into the address of a newly shuffled game for it.
pub fn fresh_deal(deal: Deal) -> impl Fn(BySeat<Occupant>) -> Address {
    move |seats| deal.clone().seating(seats).seeded(short_seed()).into()
}

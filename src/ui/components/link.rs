//! Ways to another page. Within an app the router goes with no reload. From one app to another
//! it is an ordinary link.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::rules::sleuth::{BySeat, Occupant};
use crate::store::Deal;
use crate::ui::platform::{address, memory, short_seed};
use crate::ui::route::{Address, App, Route};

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
    // A link to the page that is showing loads it afresh, which clears a search or a month.
    let routed = use_context() == Some(to.route.app()) && *current != Some("page");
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
    let (navigator, app) = (use_navigator(), use_context::<App>());
    Callback::from(move |to: Address| match &navigator {
        Some(navigator) if app == Some(to.route.app()) => {
            _ = navigator.push_with_query(&to.route, &to.query);
        }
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

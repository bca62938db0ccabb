//! Ways to another page. Within an app the router goes with no reload. From one app to another
//! it is an ordinary link.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::rules::sleuth::{Length, Opponent, Setup, Variant};
use crate::store::{Deal, Query};
use crate::ui::platform::{address, memory, short_seed};
use crate::ui::route::{Address, App, Route};

pub fn link(to: impl Into<Address>, class: &'static str, content: impl Into<Html>) -> Html {
    html! { <SiteLink to={to.into()} {class}>{content.into()}</SiteLink> }
}

#[derive(PartialEq, Properties)]
struct Props {
    to: Address,
    class: &'static str,
    children: Html,
}

#[component]
fn SiteLink(props: &Props) -> Html {
    let (Address { route, query, .. }, content) = (props.to.clone(), props.children.clone());
    let routed = use_context() == Some(route.app());
    let onclick = |event: MouseEvent| {
        // With a modifier the link opens elsewhere, and this page stays.
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            memory::pass_on();
        }
    };
    html! {
        if routed {
            <Link<Route, Query> to={route} {query} classes={props.class}>
                {content}
            </Link<Route, Query>>
        } else {
            <a href={props.to.href()} class={props.class} {onclick}>{content}</a>
        }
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

/// The address of a newly shuffled game.
pub fn fresh_deal(
    variant: Variant,
    opponent: Opponent,
    length: Length,
    deck: Option<String>,
) -> Address {
    let setup = Setup::against(opponent, length, short_seed());
    Deal {
        variant,
        setup,
        deck,
    }
    .into()
}

//! Links and navigation through the router.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::rules::sleuth::{BySeat, Occupant};
use crate::store::{Deal, Query};
use crate::ui::platform::short_seed;
use crate::ui::route::{Address, Route, Section};

/// The router's `Link`, with the site's own types.
pub type SiteLink = Link<Route, Query, Section>;

pub fn link(to: impl Into<Address>, classes: &'static str, content: impl Into<Html>) -> Html {
    let Address {
        route,
        query,
        section,
    } = to.into();
    let query = (query != Query::default()).then_some(query);
    html! { <SiteLink to={route} {query} state={section} {classes}>{content.into()}</SiteLink> }
}

/// A callback that goes to an address. It does nothing once its component has gone, so that slow
/// work, such as an import, cannot take the player away from another page.
#[hook]
pub fn use_go() -> Callback<Address> {
    let navigator = use_navigator();
    let navigator = use_mut_ref(|| navigator);
    let held = navigator.clone();
    use_effect_with((), move |()| move || drop(held.take()));
    use_callback((), move |to: Address, ()| {
        if let Some(navigator) = navigator.borrow().clone() {
            _ = navigator.push_with_query(&to.route, &to.query);
        }
    })
}

/// Navigates to this address, replacing the history entry. The router's `Redirect` takes no query.
#[hook]
pub fn use_redirect(to: Option<Address>) {
    let navigator = use_navigator();
    use_effect_with(to, move |to| {
        if let (Some(to), Some(navigator)) = (to, navigator) {
            _ = navigator.replace_with_query(&to.route, &to.query);
        }
    });
}

#[hook]
pub fn use_query() -> Query {
    let query = use_location().and_then(|location| location.query::<Query>().ok());
    query.unwrap_or_default()
}

/// An id that changes with every navigation, even to the page that is already showing.
#[hook]
pub fn use_navigation_id() -> Option<u32> {
    use_location().and_then(|location| location.id())
}

/// Returns a function from the seats to the address of a newly shuffled game.
pub fn fresh_deal(deal: Deal) -> impl Fn(BySeat<Occupant>) -> Address {
    move |seats| {
        deal.clone()
            .with_seats(seats)
            .with_seed(short_seed())
            .into()
    }
}

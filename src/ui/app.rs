use std::rc::Rc;

use yew::prelude::*;
use yew_router::prelude::*;

use super::platform::{Browser, page};
use super::route::{Address, Route};
use super::store::StoreProvider;
use super::{pages, widgets::Announcer};
use crate::deck::{self, Deck};
use crate::profile::{self, Workshop};

/// What differs between the two bundles. The linker drops whatever a bundle does not name here.
#[derive(Clone, Properties)]
pub struct Site {
    /// The site's own deck.
    pub deck: Rc<Deck>,
    pub pages: fn(Route) -> Html,
    /// Looks in the workshop for the deck that a link names.
    pub find_deck: Option<fn(&str) -> Option<Deck>>,
}

impl PartialEq for Site {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.deck, &other.deck)
    }
}

impl Site {
    pub fn whole() -> Self {
        let reading = deck::read(include_bytes!("../../static/detectives.json"));
        let deck = reading.ok().and_then(|reading| reading.into_deck().ok());
        Self {
            deck: Rc::new(deck.expect("`deck check static/detectives.json` should pass")),
            pages: pages::whole,
            find_deck: Some(|name| profile::peek::<Workshop>(&Browser)?.find(name)),
        }
    }
}

#[component]
pub fn App(site: &Site) -> Html {
    use_effect_with((), |()| page::announce_ready());
    html! { <BrowserRouter><Shell ..site.clone() /></BrowserRouter> }
}

/// Everything inside the router, which differs between the browser and the pre-renderer.
#[component]
pub fn Shell(site: &Site) -> Html {
    let route = use_route::<Address>().map_or(Route::NotFound, |address| address.route);
    html! {
        <StoreProvider site={site.clone()}>
            {(site.pages)(route)}
            <Announcer />
        </StoreProvider>
    }
}

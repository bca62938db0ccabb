//! Every address of the site.

use std::rc::Rc;

use yew::prelude::*;
use yew_router::prelude::*;

use super::platform::address::{self, PAGE_FILE};
use crate::profile::Subject;
use crate::protocol::Code;
use crate::rules::sleuth::{Day, Variant};
use crate::store::{Deal, Query, UnfinishedGame};

/// Players bookmark these paths, so they never change.
#[derive(Clone, Debug, PartialEq, Eq, Routable)]
pub enum Route {
    #[at("/")]
    Landing,
    #[at("/how-to-play")]
    HowToPlay,
    #[at("/detectives")]
    Detectives,
    #[at("/detectives/:slug")]
    Detective { slug: String },
    #[at("/decks")]
    Decks,
    #[at("/play")]
    Play,
    #[at("/wits")]
    Wits,
    #[at("/learn")]
    Learn,
    #[at("/daily")]
    Daily,
    #[at("/cases")]
    Cases,
    #[at("/cases/:slug")]
    Case { slug: String },
    #[at("/online")]
    Online,
    #[at("/calendar")]
    Calendar,
    #[at("/records")]
    Records,
    #[at("/print")]
    Print,
    #[at("/games")]
    Games,
    #[at("/workshop")]
    Workshop,
    #[at("/simon")]
    Simon,
    #[at("/smoothie")]
    Smoothie,
    #[at("/qwetht")]
    Qwetht,
    #[not_found]
    #[at("/404")]
    NotFound,
}

impl Route {
    /// The route where this variant is played.
    pub fn of(variant: Variant) -> Self {
        match variant {
            Variant::Classic => Self::Play,
            Variant::Wits => Self::Wits,
        }
    }

    /// The route for a URL's path, in a site whose path is `root`. The path may end in a slash or a
    /// page's file name, as on a static host.
    pub fn at_path(path: &str, root: &str) -> Self {
        let path = path.strip_prefix(root).unwrap_or(path);
        let path = match path.trim_end_matches(PAGE_FILE).trim_end_matches('/') {
            "" => "/",
            path => path,
        };
        Self::recognize(path).unwrap_or(Self::NotFound)
    }

    pub fn with_query(self, query: Query) -> Address {
        Address {
            route: self,
            query,
            section: None,
        }
    }

    /// The address of the element with this id on this page.
    pub fn at(self, id: &'static str) -> Address {
        Address {
            section: Some(Section(id)),
            ..self.into()
        }
    }
}

/// The route that is showing.
#[hook]
pub fn use_here() -> Route {
    let (navigator, location) = (use_navigator(), use_location());
    let root = navigator.as_ref().and_then(Navigator::basename);
    let path = location.as_ref().map_or("", Location::path);
    Route::at_path(path, root.unwrap_or_default())
}

/// The section of the page that the link to it asked for.
#[hook]
pub fn use_section() -> Option<Rc<Section>> {
    use_location().and_then(|location| location.state())
}

/// The id to scroll to. It is passed as history state, because `Link` takes no fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section(pub &'static str);

impl Section {
    /// The landing page's dialog for games with friends.
    pub const FRIENDS: Self = Self("friends");
}

/// A route with its query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub route: Route,
    pub query: Query,
    pub section: Option<Section>,
}

impl Address {
    /// The address of the game with this id and this mystery.
    pub fn of_mystery(subject: Subject, game: u64) -> Self {
        match subject {
            Subject::Daily(day) => day.into(),
            Subject::Case(slug) => {
                Route::Case { slug }.with_query(Query::default().with_game(game))
            }
        }
    }

    /// The path from the site's root, for sharing, as in `/play?level=hard&seed=7`.
    pub fn path(&self) -> String {
        let path = match address::needs_file_names() {
            true => self.route.to_path().trim_end_matches('/').to_owned() + PAGE_FILE,
            false => self.route.to_path(),
        };
        path + &self.search()
    }

    /// The query with its `?`, or an empty string.
    pub fn search(&self) -> String {
        match serde_urlencoded::to_string(&self.query) {
            Ok(query) if !query.is_empty() => format!("?{query}"),
            _ => String::new(),
        }
    }
}

impl From<Route> for Address {
    fn from(route: Route) -> Self {
        route.with_query(Query::default())
    }
}

impl From<Deal> for Address {
    fn from(deal: Deal) -> Self {
        Route::of(deal.variant).with_query(deal.into())
    }
}

impl From<&UnfinishedGame> for Address {
    fn from(game: &UnfinishedGame) -> Self {
        match game.subject.clone() {
            Some(subject) => Self::of_mystery(subject, game.id),
            None => Route::of(game.variant).with_query(game.link.clone()),
        }
    }
}

/// The address of a room.
impl From<&Code> for Address {
    fn from(code: &Code) -> Self {
        let mut query = Query::default();
        query.room = Some(code.to_string());
        Route::Online.with_query(query)
    }
}

/// The address of a day's Daily Case.
impl From<Day> for Address {
    fn from(day: Day) -> Self {
        Route::Daily.with_query(Query::for_day(day))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_found_at_its_own_path_however_it_ends() {
        let slug = "明智-小五郎".to_owned();
        let fixed = Route::routes().into_iter().filter_map(Route::recognize);
        for route in fixed.chain([Route::Detective { slug }]) {
            for ending in ["", "/", "/index.html"] {
                let path = format!("/sleuth{}{ending}", route.to_path());
                assert_eq!(Route::at_path(&path, "/sleuth"), route);
            }
        }
        assert_eq!(Route::at_path("/play/on", ""), Route::NotFound);
    }
}

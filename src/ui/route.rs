//! Every address of the site.

use yew_router::Routable;

use super::platform::address::{self, PAGE_FILE};
use crate::profile::Bookmark;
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
    #[at("/play")]
    Play,
    #[at("/wits")]
    Wits,
    #[at("/daily")]
    Daily,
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

/// One of the site's apps. Each is a bundle of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum App {
    /// The classic game, and the pages around it.
    Sleuth,
    Wits,
    Online,
    Records,
    Workshop,
    Simon,
    Smoothie,
    Qwetht,
}

impl Route {
    /// Where this game is played.
    pub fn of(variant: Variant) -> Self {
        match variant {
            Variant::Classic => Self::Play,
            Variant::Wits => Self::Wits,
        }
    }

    pub fn app(&self) -> App {
        match self {
            Self::Wits | Self::Daily => App::Wits,
            Self::Records | Self::Calendar | Self::Print => App::Records,
            Self::Online => App::Online,
            Self::Workshop => App::Workshop,
            Self::Simon => App::Simon,
            Self::Smoothie => App::Smoothie,
            Self::Qwetht => App::Qwetht,
            _ => App::Sleuth,
        }
    }

    pub fn with_query(self, query: Query) -> Address {
        Address {
            route: self,
            query,
            section: "",
        }
    }

    /// One part of the page, such as `#simon`. Only a link from another app goes there.
    pub fn at(self, section: &'static str) -> Address {
        Address {
            section,
            ..self.into()
        }
    }
}

/// A route, and the query to go there with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub route: Route,
    pub query: Query,
    section: &'static str,
}

impl Address {
    /// From the site's root, as in `/play?level=hard&seed=7`.
    pub fn path(&self) -> String {
        match address::names_files() {
            true => self.in_folder(PAGE_FILE),
            false => self.route.to_path() + &self.search(),
        }
    }

    /// For an ordinary link. It is relative to the page's `<base>`, and it ends in a slash because
    /// each page is a folder, which saves the host a redirect.
    pub fn href(&self) -> String {
        let ending = if address::names_files() {
            PAGE_FILE
        } else {
            "/"
        };
        format!(".{}{}", self.in_folder(ending), self.section)
    }

    fn in_folder(&self, ending: &str) -> String {
        self.route.to_path().trim_end_matches('/').to_owned() + ending + &self.search()
    }

    /// The query with its `?`, or nothing.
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
        Route::of(game.variant).with_query(game.link.clone())
    }
}

impl From<Bookmark> for Address {
    fn from(Bookmark { variant, id }: Bookmark) -> Self {
        Route::of(variant).with_query(Query::default().with_game(id))
    }
}

/// That room.
impl From<&Code> for Address {
    fn from(code: &Code) -> Self {
        let mut query = Query::default();
        query.room = Some(code.to_string());
        Route::Online.with_query(query)
    }
}

/// That day's Daily Case.
impl From<Day> for Address {
    fn from(day: Day) -> Self {
        Route::Daily.with_query(Query::for_day(day))
    }
}

/// A location's path as the routes write it. A static host also answers at a page's file name.
pub fn plain_path<'a>(path: &'a str, root: Option<&str>) -> &'a str {
    let path = root
        .and_then(|root| path.strip_prefix(root))
        .unwrap_or(path);
    let path = path.strip_suffix(PAGE_FILE).unwrap_or(path);
    match path.trim_end_matches('/') {
        "" => "/",
        path => path,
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
                let found = Route::recognize(plain_path(&path, Some("/sleuth")));
                assert_eq!(found.as_ref(), Some(&route));
            }
        }
        assert_eq!(Route::recognize("/play/on"), Some(Route::NotFound));
    }

    #[test]
    fn an_ordinary_link_names_a_folder_under_the_base() {
        let listing = Route::Detectives.with_query(Query::for_deck(Some("a&b".to_owned())));
        assert_eq!(listing.href(), "./detectives/?deck=a%26b");
        assert_eq!(Address::from(Route::Landing).href(), "./");
        assert_eq!(Route::Records.at("#simon").href(), "./records/#simon");
    }
}

use std::collections::HashMap;

use yew::prelude::*;
use yew_router::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Landing,
    HowToPlay,
    Detectives,
    Detective(String),
    Play,
    Daily,
    Records,
    Workshop,
    Games,
    Simon,
    Smoothie,
    Qwetht,
    NotFound,
}

/// Players bookmark these paths, so they never change.
pub const PATHS: [(&str, Route); 11] = [
    ("/", Route::Landing),
    ("/how-to-play", Route::HowToPlay),
    ("/detectives", Route::Detectives),
    ("/play", Route::Play),
    ("/daily", Route::Daily),
    ("/records", Route::Records),
    ("/workshop", Route::Workshop),
    ("/games", Route::Games),
    ("/simon", Route::Simon),
    ("/smoothie", Route::Smoothie),
    ("/qwetht", Route::Qwetht),
];

impl Route {
    pub fn with_query(self, query: impl Into<String>) -> Address {
        Address {
            route: self,
            query: query.into(),
        }
    }
}

/// A route, and the query to go there with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub route: Route,
    query: String,
}

impl From<Route> for Address {
    fn from(route: Route) -> Self {
        route.with_query("")
    }
}

// Deriving this would bring a general pattern matcher into the wasm, for one parameter.
impl Routable for Address {
    fn recognize(path: &str) -> Option<Self> {
        let trimmed = |path: &'_ str| path.trim_end_matches('/').to_owned();
        let path = trimmed(path.strip_suffix("/index.html").unwrap_or(path));
        let fixed = PATHS.into_iter().find(|(known, _)| trimmed(known) == path);
        let detective = || Some(Route::Detective(decode(path.strip_prefix("/detectives/")?)));
        let route = fixed.map(|(_, route)| route).or_else(detective);
        Some(route.unwrap_or(Route::NotFound).into())
    }

    fn to_path(&self) -> String {
        let path = match &self.route {
            Route::Detective(slug) => format!("/detectives/{}", urlencoding::encode(slug)),
            route => {
                let fixed = PATHS.into_iter().find(|(_, known)| known == route);
                fixed.map_or("/404", |(path, _)| path).to_owned()
            }
        };
        if self.query.is_empty() {
            path
        } else {
            format!("{path}?{}", self.query)
        }
    }

    fn from_path(path: &str, _: &HashMap<&str, &str>) -> Option<Self> {
        Self::recognize(path)
    }

    fn routes() -> Vec<&'static str> {
        PATHS.map(|(path, _)| path).to_vec()
    }

    fn not_found_route() -> Option<Self> {
        Some(Route::NotFound.into())
    }
}

fn decode(text: &str) -> String {
    String::from_utf8_lossy(&urlencoding::decode_binary(text.as_bytes())).into_owned()
}

/// The part of an address after `?`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(pub String);

impl Query {
    pub fn get(&self, key: &str) -> Option<String> {
        let pairs = self.0.trim_start_matches('?').split('&');
        let mut pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs
            .find(|(name, _)| *name == key)
            .map(|(_, value)| decode(value))
    }
}

#[hook]
pub fn use_query() -> Query {
    use_location().map_or_else(Query::default, |at| Query(at.query_str().to_owned()))
}

/// A callback that goes to an address.
#[hook]
pub fn use_go() -> Callback<Address> {
    let navigator = use_navigator();
    Callback::from(move |address: Address| navigator.iter().for_each(|it| it.push(&address)))
}

pub fn link(to: impl Into<Address>, class: &'static str, content: impl Into<Html>) -> Html {
    html! { <SiteLink to={to.into()} {class} content={content.into()} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    to: Address,
    class: &'static str,
    content: Html,
}

/// Unlike the router's `Link`, its address is relative to the page's `<base>`, so a pre-rendered
/// one works under any sub-path.
#[component]
fn SiteLink(Props { to, class, content }: &Props) -> Html {
    let (go, address) = (use_go(), to.clone());
    let onclick = move |event: MouseEvent| {
        // With a modifier the browser opens it elsewhere.
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            event.prevent_default();
            go.emit(address.clone());
        }
    };
    html! { <a href={format!(".{}", to.to_path())} class={*class} {onclick}>{content.clone()}</a> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_found_at_its_own_path_however_it_ends() {
        let detective = Route::Detective("明智-小五郎".to_owned());
        for route in PATHS.map(|(_, route)| route).into_iter().chain([detective]) {
            let address = Address::from(route);
            let path = address.to_path();
            for ending in ["", "/", "/index.html"] {
                assert_eq!(
                    Address::recognize(&format!("{path}{ending}")),
                    Some(address.clone())
                );
            }
        }
        assert_eq!(Address::recognize("/play/on"), Some(Route::NotFound.into()));
    }
}

//! The HTTP routes, and the origin check for the rooms.

use std::net::IpAddr;
use std::sync::{Arc, Once};

use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router, middleware};

use super::app::App;
use super::listener::Peer;
use super::socket::{self, Destination};
use crate::protocol::MAX_MESSAGE;

/// The rest of the content security policy is in each page, so it also applies on a static host.
const SECURITY: [(&str, &str); 6] = [
    ("content-security-policy", "frame-ancestors 'none'"),
    ("x-frame-options", "DENY"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-opener-policy", "same-origin"),
    (
        "permissions-policy",
        "camera=(), geolocation=(), microphone=()",
    ),
];

pub fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/rooms", get(rooms))
        .fallback_service(app.site.router())
        .layer(middleware::map_response(secure))
        .with_state(app)
}

async fn secure(mut response: Response) -> Response {
    for (name, value) in SECURITY {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    let (status, body) = match app.hub.is_healthy().await {
        true => (StatusCode::OK, "ok\n"),
        false => (
            StatusCode::SERVICE_UNAVAILABLE,
            "The rooms cannot be stored or read. The log says why.\n",
        ),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], body)
}

async fn rooms(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    Query(destination): Query<Destination>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_allowed(&headers, &app.options.origins) {
        let body = "Pages from that origin may not use these rooms. See --origin.\n";
        return (StatusCode::FORBIDDEN, body).into_response();
    }
    let proxy_header = app.options.behind_proxy.as_ref();
    let forwarded = proxy_header.and_then(|name| forwarded_address(&headers, name));
    let network = forwarded.unwrap_or(peer.address).into();
    // The default buffers are 128 KB each, which is too much for thousands of idle sockets.
    (upgrade.read_buffer_size(1024).write_buffer_size(0))
        .max_frame_size(MAX_MESSAGE)
        .max_message_size(MAX_MESSAGE)
        .on_upgrade(async move |it| socket::serve(it, &app, &peer, network, destination).await)
}

/// Whether the request's `Origin` is this server, or one of `others`.
fn is_allowed(headers: &HeaderMap, others: &[String]) -> bool {
    let text = |name| headers.get(name).and_then(|it| it.to_str().ok());
    let Some(origin) = text(header::ORIGIN) else {
        return false;
    };
    let own = origin.split_once("://").zip(text(header::HOST));
    own.is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host))
        || others.iter().any(|other| other == origin)
}

/// Uses the last address, which the proxy added. The client could have forged earlier ones.
fn forwarded_address(headers: &HeaderMap, name: &HeaderName) -> Option<IpAddr> {
    static WARNING: Once = Once::new();
    let list = headers.get_all(name).iter().next_back();
    let address = list.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    if address.is_none() {
        WARNING.call_once(|| {
            tracing::warn!("The proxy sent no address in {name}, so players share its limits.");
        });
    }
    address
}

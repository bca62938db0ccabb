//! The WebSocket to the rooms' server.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};
use yew::Callback;

use super::{IN_BROWSER, find};
use crate::protocol::{Code, VERSION};

/// Where the page says that the rooms are. The server adds the tag, or else the build does.
fn server() -> Option<String> {
    let tag = IN_BROWSER.then(|| find("meta[name=rooms]"))??;
    tag.get_attribute("content")
}

pub fn has_server() -> bool {
    server().is_some()
}

/// It closes when it is dropped, and nothing more is heard from it.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// Says `hello` as soon as it is open. `heard` is given each message, and then `None`.
    pub fn open(room: &Code, hello: String, heard: Callback<Option<String>>) -> Option<Self> {
        let url = Url::new_with_base(&server()?, &document().base_uri().ok()??).ok()?;
        url.set_protocol(&url.protocol().replace("http", "ws"));
        let (search, joint) = (url.search(), if url.search().is_empty() { "" } else { "&" });
        url.set_search(&format!("{search}{joint}protocol={VERSION}&room={room}"));
        let socket = WebSocket::new(&url.href()).ok()?;
        let (opened, closed) = (socket.clone(), heard.clone());
        let _listeners = [
            EventListener::new(&socket, "open", move |_| _ = opened.send_with_str(&hello)),
            EventListener::new(&socket, "message", move |event| {
                heard.emit(event.unchecked_ref::<MessageEvent>().data().as_string());
            }),
            EventListener::new(&socket, "close", move |_| closed.emit(None)),
        ];
        Some(Self { socket, _listeners })
    }

    pub fn send(&self, text: &str) {
        if self.socket.ready_state() == WebSocket::OPEN {
            _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}

//! The WebSocket to the rooms' server.

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedSender, unbounded};
use futures::future::{AbortHandle, abortable, select};
use gloo::net::websocket::Message;
use gloo::net::websocket::futures::WebSocket;
use gloo::utils::document;
use wasm_bindgen_futures::spawn_local;
use web_sys::Url;
use yew::Callback;

use crate::protocol::{Code, VERSION};

/// The rooms server's URL, from a `<meta>` tag that the server or the build adds.
fn server() -> Option<String> {
    super::meta("rooms")
}

pub fn has_server() -> bool {
    server().is_some()
}

/// A WebSocket that closes when it is dropped, and then reports nothing more.
pub struct Socket {
    outbox: UnboundedSender<String>,
    task: AbortHandle,
}

impl Socket {
    /// `on_message` receives each message, and then `None` if the socket closes by itself.
    pub fn open(room: &Code, on_message: Callback<Option<String>>) -> Option<Self> {
        let url = Url::new_with_base(&server()?, &document().base_uri().ok()??).ok()?;
        url.set_protocol(&url.protocol().replace("http", "ws"));
        let (search, joint) = (url.search(), if url.search().is_empty() { "" } else { "&" });
        url.set_search(&format!("{search}{joint}protocol={VERSION}&room={room}"));
        let (sink, mut stream) = WebSocket::open(&url.href()).ok()?.split();

        let (outbox, queued) = unbounded();
        let write = queued.map(Message::Text).map(Ok).forward(sink);
        let read = async move {
            while let Some(Ok(Message::Text(text))) = stream.next().await {
                on_message.emit(Some(text));
            }
            on_message.emit(None);
        };
        // `read` is polled first, so that nothing is written to a socket that has closed.
        let (running, task) = abortable(select(Box::pin(read), write));
        spawn_local(async { _ = running.await });
        Some(Self { outbox, task })
    }

    /// The message is queued until the socket is open.
    pub fn send(&self, text: String) {
        _ = self.outbox.unbounded_send(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.task.abort();
    }
}

//! `lsp`: a language server for ChessLisp, on standard input and output.

mod answers;
mod document;
mod places;

use std::collections::BTreeMap;
use std::time::Duration;

use clap::Args;
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument, Exit,
    Notification as Notice, PublishDiagnostics,
};
use lsp_types::request::{
    Completion, Formatting, GotoDefinition, HoverRequest, Request as Query, ResolveCompletionItem,
    Shutdown,
};
use lsp_types::{Diagnostic, PublishDiagnosticsParams, Uri};
use serde_json::json;

use super::options::ReasonerOptions;
use super::{Failure, Outcome, Status, complain};
use crate::rules::Library;
use document::Document;
use places::BuiltInFiles;

/// How long typing must pause before a document is checked.
const PAUSE: Duration = Duration::from_millis(60);

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen lsp --load base-pack/")]
pub(super) struct Lsp {
    /// Changes nothing; some editors pass it
    #[arg(long, hide = true)]
    stdio: bool,
}

struct Server {
    connection: Connection,
    /// What every document is loaded on top of.
    base: Library,
    documents: BTreeMap<Uri, Document>,
    /// The document in which the latest completion was asked for.
    completing: Option<Uri>,
    built_in: BuiltInFiles,
    is_shut_down: bool,
}

impl Lsp {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let base = options.library()?;
        let (connection, threads) = Connection::stdio();
        let mut server = Server {
            connection,
            base,
            documents: BTreeMap::new(),
            completing: None,
            built_in: BuiltInFiles::default(),
            is_shut_down: false,
        };
        let status = server.serve()?;
        drop(server);
        threads.join()?;
        Ok(status)
    }
}

impl Server {
    fn serve(&mut self) -> Outcome {
        let (id, _) = self
            .connection
            .initialize_start()
            .map_err(|fault| format!("no editor began a session on standard input: {fault}"))?;
        let capabilities = json!({
            "textDocumentSync": { "openClose": true, "change": 1, "save": true },
            "hoverProvider": true,
            "completionProvider": { "triggerCharacters": ["$"], "resolveProvider": true },
            "definitionProvider": true,
            "documentFormattingProvider": true,
        });
        let about = json!({ "name": "zwischen", "version": env!("CARGO_PKG_VERSION") });
        let greeting = json!({ "capabilities": capabilities, "serverInfo": about });
        self.send(Response::new_ok(id, greeting))?;
        loop {
            let stale = self
                .documents
                .iter()
                .filter(|(_, document)| document.is_stale);
            // The one that is being typed in comes first.
            let next = stale.min_by_key(|(_, document)| !document.is_edited);
            let message = match next.map(|(uri, _)| uri.clone()) {
                None => self.connection.receiver.recv().ok(),
                Some(uri) => match self.connection.receiver.recv_timeout(PAUSE) {
                    Err(fault) if fault.is_timeout() => {
                        self.check(&uri)?;
                        continue;
                    }
                    received => received.ok(),
                },
            };
            match message {
                Some(Message::Request(request)) => {
                    let response = self.answer(request)?;
                    self.send(response)?;
                }
                Some(Message::Notification(notice)) if notice.method != Exit::METHOD => {
                    self.note(notice)?
                }
                Some(Message::Response(_)) => {}
                _ if self.is_shut_down => return Ok(Status::Done),
                _ => return Ok(Status::SomeFailed),
            }
        }
    }

    fn note(&mut self, Notification { method, params }: Notification) -> Result<(), Failure> {
        fn read<N: Notice>(params: serde_json::Value) -> Option<N::Params> {
            let tell = |fault: &_| complain(&format!("warning: {}: {fault}", N::METHOD));
            serde_json::from_value(params).inspect_err(tell).ok()
        }
        match &*method {
            DidOpenTextDocument::METHOD
                if let Some(opened) = read::<DidOpenTextDocument>(params.clone()) =>
            {
                let opened = opened.text_document;
                let document = Document::new(&opened.uri, opened.text, opened.version, &self.base);
                self.documents.insert(opened.uri, document);
            }
            DidChangeTextDocument::METHOD
                if let Some(mut change) = read::<DidChangeTextDocument>(params.clone()) =>
            {
                let document = self.documents.get_mut(&change.text_document.uri);
                if let Some((document, last)) = document.zip(change.content_changes.pop()) {
                    document.edit(last.text, change.text_document.version);
                }
            }
            DidCloseTextDocument::METHOD
                if let Some(closed) = read::<DidCloseTextDocument>(params) =>
            {
                self.documents.remove(&closed.text_document.uri);
                self.publish(closed.text_document.uri, Vec::new(), None)?;
            }
            DidSaveTextDocument::METHOD => {}
            _ => return Ok(()),
        }
        // The files of a pack use each other's definitions.
        (self.documents.values_mut()).for_each(|document| document.is_stale = true);
        Ok(())
    }

    fn answer(&mut self, request: Request) -> Result<Response, Failure> {
        let uri = request.params["textDocument"]["uri"]
            .as_str()
            .and_then(|uri| uri.parse().ok());
        if let Some(uri) = uri.filter(|uri| self.documents.get(uri).is_some_and(|d| d.is_edited)) {
            self.check(&uri)?;
        }
        let refuse =
            |code: ErrorCode, why: String| Response::new_err(request.id.clone(), code as i32, why);
        Ok(match &*request.method {
            _ if self.is_shut_down => {
                refuse(ErrorCode::InvalidRequest, "the server is shut down".into())
            }
            Shutdown::METHOD => {
                self.is_shut_down = true;
                self.documents.clear();
                Response::new_ok(request.id, ())
            }
            HoverRequest::METHOD => self.reply::<HoverRequest>(request, Server::hover),
            Completion::METHOD => self.reply::<Completion>(request, Server::completion),
            ResolveCompletionItem::METHOD => {
                self.reply::<ResolveCompletionItem>(request, Server::resolve)
            }
            GotoDefinition::METHOD => self.reply::<GotoDefinition>(request, Server::definition),
            Formatting::METHOD => self.reply::<Formatting>(request, Server::formatting),
            other => refuse(
                ErrorCode::MethodNotFound,
                format!("{other} is not supported"),
            ),
        })
    }

    fn reply<Q: Query>(
        &mut self,
        request: Request,
        answer: fn(&mut Server, Q::Params) -> Q::Result,
    ) -> Response {
        match serde_json::from_value(request.params) {
            Ok(params) => Response::new_ok(request.id, answer(self, params)),
            Err(fault) => Response::new_err(
                request.id,
                ErrorCode::InvalidParams as i32,
                fault.to_string(),
            ),
        }
    }

    fn check(&mut self, uri: &Uri) -> Result<(), Failure> {
        let Some(mut document) = self.documents.remove(uri) else {
            return Ok(());
        };
        let others = document.pack(self.documents.values());
        let (diagnostics, version) = (document.check(&self.base, &others), document.version);
        self.documents.insert(uri.clone(), document);
        self.publish(uri.clone(), diagnostics, Some(version))
    }

    fn publish(
        &self,
        uri: Uri,
        diagnostics: Vec<Diagnostic>,
        version: Option<i32>,
    ) -> Result<(), Failure> {
        let params = PublishDiagnosticsParams::new(uri, diagnostics, version);
        self.send(Notification::new(PublishDiagnostics::METHOD.into(), params))
    }

    fn send(&self, message: impl Into<Message>) -> Result<(), Failure> {
        (self.connection.sender.send(message.into())).map_err(|_| Failure::ClosedPipe)
    }
}

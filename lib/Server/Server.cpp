/// The session: its life cycle, and the order in which work is done.
#include "hlslspv/Server/Server.h"

#include "Connection.h"
#include "Features.h"

using llvm::StringRef;
using llvm::lsp::ErrorCode;

namespace hlslspv::server {
namespace {

template <typename Params> llvm::Expected<Params> decode(const Message &M) {
  return lsp::MessageHandler::parse<Params>(M.Params, M.Method, "message");
}

json::Value describeServer() {
  json::Object Capabilities{
      {"textDocumentSync",
       json::Object{{"openClose", true},
                    {"change", int(lsp::TextDocumentSyncKind::Incremental)},
                    {"save", true}}},
      {"codeActionProvider",
       json::Object{{"codeActionKinds", json::Array{"quickfix"}}}},
      {"completionProvider",
       json::Object{{"triggerCharacters", {".", ":", "["}}}},
      {"definitionProvider", true},
      {"documentSymbolProvider", true},
      {"hoverProvider", true},
      {"inlayHintProvider", true},
      {"referencesProvider", true},
      {"renameProvider", true},
      {"semanticTokensProvider",
       json::Object{{"legend", semanticTokenLegend()}, {"full", true}}},
      {"signatureHelpProvider",
       json::Object{{"triggerCharacters", json::Array{"(", ","}}}}};
  return json::Object{
      {"capabilities", std::move(Capabilities)},
      {"serverInfo",
       json::Object{{"name", "hlslspv-lsp"}, {"version", compilerVersion()}}}};
}

class Session {
public:
  Session(std::FILE *In, llvm::raw_ostream &Out, const ServerOptions &Opts)
      : Files(Opts.CommandsFolder), Client(In, Out) {}

  bool run();

private:
  enum class Phase : uint8_t { Starting, Serving, ShutDown };

  bool catchUp();
  void advance(Document &Doc, Document::StageKind Stage);

  Response answer(const Message &Request);
  template <typename Params>
  Response ask(const Message &Request,
               Response (*Feature)(Workspace &, const Document &,
                                   const Params &),
               Document::StageKind Needs = Document::Checked);

  llvm::Error receive(const Message &Notice);
  template <typename Params>
  llvm::Error tell(const Message &Notice,
                   void (Session::*Handle)(const Params &));
  void didOpen(const lsp::DidOpenTextDocumentParams &Params);
  void didChange(const lsp::DidChangeTextDocumentParams &Params);
  void didClose(const lsp::DidCloseTextDocumentParams &Params);
  void didSave(const InDocument &Params) {
    Files.noteChangeOnDisk(Params.textDocument.uri);
  }
  void didChangeFiles(const FileEvents &Params) {
    for (const lsp::TextDocumentIdentifier &File : Params.Changes)
      Files.noteChangeOnDisk(File.uri);
  }

  Phase State = Phase::Starting;
  Workspace Files;
  Connection Client;
};

} // namespace

static json::Value listProblems(const Document &Doc) {
  lsp::PublishDiagnosticsParams List(Doc.URI, Doc.Version);
  for (const Problem &P : Doc.Problems)
    List.diagnostics.push_back(P.Report);
  return detach(List);
}

void Session::advance(Document &Doc, Document::StageKind Stage) {
  if (Doc.Stage >= Stage)
    return;
  std::optional<json::Value> Shown;
  if (Doc.Stage != Document::Edited)
    Shown = listProblems(Doc);
  Files.advance(Doc, Stage);
  if (json::Value Now = listProblems(Doc); Now != Shown)
    Client.notify("textDocument/publishDiagnostics", std::move(Now));
}

/// Does one piece of work that nobody asked for, if any is due. Edits come
/// before checks, so that a burst of typing is checked once; the slower build
/// waits until all else is done.
bool Session::catchUp() {
  if (State != Phase::Serving || Client.hasNotificationNext())
    return false;
  Document::StageKind Stage = Document::Checked;
  Document *Doc = Files.findBefore(Stage);
  if (!Doc && Client.isIdle())
    Doc = Files.findBefore(Stage = Document::Built);
  if (Doc)
    advance(*Doc, Stage);
  return Doc != nullptr;
}

template <typename Params>
Response Session::ask(const Message &Request,
                      Response (*Feature)(Workspace &, const Document &,
                                          const Params &),
                      Document::StageKind Needs) {
  llvm::Expected<Params> Given = decode<Params>(Request);
  if (!Given)
    return Given.takeError();
  const lsp::URIForFile &URI = Given->textDocument.uri;
  bool IsOpen = Files.findFile(URI) != nullptr;
  // A request may be about any file, whose diagnostics nobody wants then.
  if (!IsOpen) {
    llvm::ErrorOr<std::string> Text = readTextFile(URI.file());
    if (!Text)
      return failure(ErrorCode::RequestFailed,
                     "cannot read the document: " + Text.getError().message());
    Files.open({.uri = URI, .text = std::move(*Text)});
    Files.advance(*Files.findFile(URI), Needs);
  }
  Document &Doc = *Files.findFile(URI);
  advance(Doc, Document::Checked);
  advance(Doc, Needs);
  Response Answer = Feature(Files, Doc, *Given);
  if (!IsOpen)
    Files.close(Doc);
  std::string Crash = Files.takeCrashReport();
  if (Crash.empty())
    return Answer;
  llvm::consumeError(Answer.takeError());
  return failure(ErrorCode::InternalError, toUTF8(Crash));
}

Response Session::answer(const Message &Request) {
  StringRef Method = Request.Method;
  if (State == Phase::Starting) {
    if (Method != "initialize")
      return failure(ErrorCode::ServerNotInitialized, "not initialized");
    State = Phase::Serving;
    return describeServer();
  }
  if (State == Phase::ShutDown || Method == "initialize")
    return failure(ErrorCode::InvalidRequest, "too late for " + Method);
  if (Method == "shutdown") {
    State = Phase::ShutDown;
    return nullptr;
  }
  if (Method == "textDocument/codeAction")
    return ask(Request, quickFixes);
  if (Method == "textDocument/completion")
    return ask(Request, complete);
  if (Method == "textDocument/definition")
    return ask(Request, definition);
  if (Method == "textDocument/documentSymbol")
    return ask(Request, documentSymbols);
  if (Method == "textDocument/hover")
    return ask(Request, hover, Document::Built);
  if (Method == "textDocument/inlayHint")
    return ask(Request, inlayHints, Document::Built);
  if (Method == "textDocument/references")
    return ask(Request, references);
  if (Method == "textDocument/rename")
    return ask(Request, rename);
  if (Method == "textDocument/semanticTokens/full")
    return ask(Request, semanticTokens);
  if (Method == "textDocument/signatureHelp")
    return ask(Request, signatureHelp);
  return failure(ErrorCode::MethodNotFound, "no method " + Method);
}

void Session::didOpen(const lsp::DidOpenTextDocumentParams &Params) {
  Files.open(Params.textDocument);
}

void Session::didChange(const lsp::DidChangeTextDocumentParams &Params) {
  Document *Doc = Files.find(Params.textDocument.uri);
  if (!Doc)
    return;
  // LLVM's `applyTo` counts bytes.
  for (const auto &Change : Params.contentChanges) {
    size_t Begin = 0, End = Doc->Text.size();
    if (Change.range) {
      Begin = offsetAt(Doc->Text, Change.range->start);
      End = std::max(Begin, offsetAt(Doc->Text, Change.range->end));
    }
    Doc->Text.replace(Begin, End - Begin, Change.text);
  }
  Doc->Version = Params.textDocument.version;
  Files.noteEdit(Doc->Path);
}

void Session::didClose(const lsp::DidCloseTextDocumentParams &Params) {
  Document *Doc = Files.find(Params.textDocument.uri);
  if (!Doc)
    return;
  Doc->Problems.clear();
  Client.notify("textDocument/publishDiagnostics", listProblems(*Doc));
  Files.close(*Doc);
}

template <typename Params>
llvm::Error Session::tell(const Message &Notice,
                          void (Session::*Handle)(const Params &)) {
  llvm::Expected<Params> Given = decode<Params>(Notice);
  if (Given)
    (this->*Handle)(*Given);
  return Given.takeError();
}

llvm::Error Session::receive(const Message &Notice) {
  StringRef Method = Notice.Method;
  if (Method == "textDocument/didOpen")
    return tell(Notice, &Session::didOpen);
  if (Method == "textDocument/didChange")
    return tell(Notice, &Session::didChange);
  if (Method == "textDocument/didClose")
    return tell(Notice, &Session::didClose);
  if (Method == "textDocument/didSave")
    return tell(Notice, &Session::didSave);
  if (Method == "workspace/didChangeWatchedFiles")
    return tell(Notice, &Session::didChangeFiles);
  return llvm::Error::success();
}

bool Session::run() {
  while (true) {
    if (catchUp())
      continue;
    Message Next = Client.take();
    if (Next.Id)
      Client.reply(*Next.Id, answer(Next));
    else if (Next.Method == "exit")
      return State == Phase::ShutDown;
    else if (State != Phase::Serving)
      continue;
    else if (llvm::Error Failure = receive(Next))
      Client.notify("window/logMessage",
                    json::Object{{"type", int(lsp::MessageType::Error)},
                                 {"message", toString(std::move(Failure))}});
  }
}

} // namespace hlslspv::server

bool hlslspv::runLanguageServer(std::FILE *In, llvm::raw_ostream &Out,
                                const ServerOptions &Opts) {
  return server::Session(In, Out, Opts).run();
}

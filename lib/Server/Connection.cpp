#include "Connection.h"

using llvm::StringRef;
using llvm::lsp::ErrorCode;

namespace hlslspv::server {

static const json::Value *field(const json::Value *Value, StringRef Name) {
  const json::Object *Fields = Value ? Value->getAsObject() : nullptr;
  return Fields ? Fields->get(Name) : nullptr;
}

static const json::Value *documentOf(const Message &M) {
  return field(field(&M.Params, "textDocument"), "uri");
}

static bool areEqual(const json::Value *A, const json::Value *B) {
  return A && B && *A == *B;
}

Connection::Connection(std::FILE *In, llvm::raw_ostream &Out)
    : Input(In), Output(In, Out), Reader([this] { readAll(); }) {}

void Connection::readAll() {
  std::string Text;
  while (!Input.isEndOfInput() && !Input.hasError()) {
    if (llvm::failed(Input.readMessage(Text))) {
      if (!Input.isEndOfInput())
        reply(nullptr, failure(ErrorCode::ParseError,
                               "a message needs a Content-Length"));
    } else if (std::optional<Message> Next = decode(Text)) {
      if (Next->Method == "exit" && !Next->Id)
        break;
      add(std::move(*Next));
    }
  }
  add({"exit"});
}

std::optional<Message> Connection::decode(StringRef Text) {
  auto Refuse = [&](const json::Value *Id, ErrorCode Code, StringRef Why) {
    reply(Id ? *Id : nullptr, failure(Code, Why));
    return std::nullopt;
  };
  llvm::Expected<json::Value> Parsed = parseJSON(Text);
  if (!Parsed)
    return Refuse(nullptr, ErrorCode::ParseError, toString(Parsed.takeError()));
  // A response is never answered, or two peers could go on for ever.
  if (field(&*Parsed, "result") || field(&*Parsed, "error"))
    return std::nullopt;
  const json::Value *Id = field(&*Parsed, "id");
  if (Id && !Id->getAsString() && !Id->getAsNumber())
    return Refuse(nullptr, ErrorCode::InvalidRequest,
                  "an id is a number or a string");
  json::Object *Fields = Parsed->getAsObject();
  if (!Fields || Fields->getString("jsonrpc") != "2.0" ||
      !Fields->getString("method"))
    return Refuse(Id, ErrorCode::InvalidRequest,
                  "not a JSON-RPC 2.0 request or notification");
  Message Next{Fields->getString("method")->str()};
  if (Id)
    Next.Id = *Id;
  Next.Params = std::move((*Fields)["params"]);
  return Next;
}

void Connection::add(Message Next) {
  std::scoped_lock Hold(WaitingLock);
  if (Next.Method == "$/cancelRequest" && !Next.Id)
    return dropRequests(ErrorCode::RequestCancelled, "cancelled",
                        [&](const Message &M) {
                          return areEqual(&*M.Id, field(&Next.Params, "id"));
                        });
  if (Next.Method == "textDocument/didChange")
    dropRequests(ErrorCode::ContentModified, "the document has changed",
                 [&](const Message &M) {
                   return areEqual(documentOf(M), documentOf(Next));
                 });
  Waiting.push_back(std::move(Next));
  Arrived.notify_one();
}

void Connection::dropRequests(
    ErrorCode Code, StringRef Reason,
    llvm::function_ref<bool(const Message &)> IsStale) {
  std::erase_if(Waiting, [&](const Message &M) {
    if (!M.Id || !IsStale(M))
      return false;
    reply(*M.Id, failure(Code, Reason));
    return true;
  });
}

Message Connection::take() {
  std::unique_lock Hold(WaitingLock);
  Arrived.wait(Hold, [&] { return !Waiting.empty(); });
  Message Next = std::move(Waiting.front());
  Waiting.pop_front();
  return Next;
}

bool Connection::isIdle() {
  std::scoped_lock Hold(WaitingLock);
  return Waiting.empty();
}

bool Connection::hasNotificationNext() {
  std::scoped_lock Hold(WaitingLock);
  return !Waiting.empty() && !Waiting.front().Id;
}

void Connection::reply(json::Value Id, Response Result) {
  std::scoped_lock Hold(OutputLock);
  Output.reply(std::move(Id), std::move(Result));
}

void Connection::notify(StringRef Method, json::Value Params) {
  std::scoped_lock Hold(OutputLock);
  Output.notify(Method, std::move(Params));
}

} // namespace hlslspv::server

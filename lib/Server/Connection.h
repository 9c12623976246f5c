/// The JSON-RPC link to a client.
#pragma once

#include "Protocol.h"
#include "llvm/Support/LSP/Transport.h"
#include <condition_variable>
#include <deque>
#include <thread>

namespace hlslspv::server {

struct Message {
  std::string Method;
  json::Value Params = nullptr;
  /// Empty for a notification.
  std::optional<json::Value> Id;
};

/// Reads on a thread of its own, so that a request that still waits can be
/// cancelled, by the client or by an edit of its document.
///
/// `JSONTransport::run` would end the session at a malformed message, so this
/// class takes only the framing and the replies from it.
class Connection {
public:
  Connection(std::FILE *In, llvm::raw_ostream &Out);

  /// Waits for the next message. The end of the input reads as `exit`, which
  /// must be taken before the connection is destroyed.
  Message take();
  bool isIdle();
  bool hasNotificationNext();

  void reply(json::Value Id, Response Result);
  void notify(llvm::StringRef Method, json::Value Params);

private:
  void readAll();
  std::optional<Message> decode(llvm::StringRef Text);
  void add(Message Next);
  void dropRequests(lsp::ErrorCode Code, llvm::StringRef Reason,
                    llvm::function_ref<bool(const Message &)> IsStale);

  lsp::JSONTransportInputOverFile Input;
  lsp::JSONTransport Output;
  std::mutex OutputLock;
  std::deque<Message> Waiting;
  std::mutex WaitingLock;
  std::condition_variable Arrived;
  std::jthread Reader;
};

} // namespace hlslspv::server

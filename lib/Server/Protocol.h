/// LLVM's types for the Language Server Protocol, and what it lacks.
#pragma once

#include "hlslspv/Basic/Text.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LSP/Protocol.h"

namespace hlslspv::server {

namespace json = llvm::json;
namespace lsp = llvm::lsp;

using Response = llvm::Expected<json::Value>;

inline llvm::Error failure(lsp::ErrorCode Code, const llvm::Twine &Message) {
  return llvm::make_error<lsp::LSPError>(Message.str(), Code);
}

/// LLVM's JSON for a URI only points into that URI. This copy may outlive it.
inline json::Value detach(const json::Value &Value) {
  return llvm::cantFail(json::parse(llvm::formatv("{0}", Value).str()));
}

struct RenameParams : lsp::TextDocumentPositionParams {
  std::string NewName;
};

inline bool fromJSON(const json::Value &Value, RenameParams &Params,
                     json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("textDocument", Params.textDocument) &&
         Fields.map("position", Params.position) &&
         Fields.map("newName", Params.NewName);
}

struct FileEvents {
  std::vector<lsp::TextDocumentIdentifier> Changes;
};

inline bool fromJSON(const json::Value &Value, FileEvents &Params,
                     json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("changes", Params.Changes);
}

/// The parameters of a message that only names a document.
using InDocument = lsp::DocumentSymbolParams;

} // namespace hlslspv::server

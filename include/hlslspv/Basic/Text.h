/// Reads text and JSON as people save them, and makes any bytes fit for JSON.
#pragma once

#include "llvm/Support/ErrorOr.h"
#include "llvm/Support/JSON.h"

#include <string>

namespace hlslspv {

/// Whether \p Bytes are text in UTF-8 or another extension of ASCII.
bool isNarrowText(llvm::StringRef Bytes);

/// A file's text without its byte order mark. UTF-16 and UTF-32 become UTF-8.
llvm::ErrorOr<std::string> decodeText(llvm::StringRef Bytes);
llvm::ErrorOr<std::string> readTextFile(const llvm::Twine &Path);

/// Replaces the bytes that are not UTF-8.
std::string toUTF8(llvm::StringRef Bytes);

/// Refuses deep nesting, on which LLVM's parser would overflow the stack.
llvm::Expected<llvm::json::Value> parseJSON(llvm::StringRef Text);

/// Reads a file's bytes into a type that has a `fromJSON`.
template <typename T>
llvm::Expected<T> decodeJSON(llvm::StringRef Bytes, const char *RootName = "") {
  llvm::ErrorOr<std::string> Text = decodeText(Bytes);
  if (!Text)
    return llvm::errorCodeToError(Text.getError());
  llvm::Expected<llvm::json::Value> Value = parseJSON(*Text);
  if (!Value)
    return Value.takeError();
  llvm::json::Path::Root Root(RootName);
  if (T Result; fromJSON(*Value, Result, Root))
    return Result;
  return Root.getError();
}

} // namespace hlslspv

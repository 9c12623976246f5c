/// Blobs, and the encodings of the text in them.
#pragma once

#include "Object.h"

#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace hlslspv::dxc {

inline constexpr CodePage Wide =
    sizeof(wchar_t) == 2 ? CodePage::UTF16 : CodePage::UTF32;

/// A blob of bytes that another owns; \p Done is called when it is destroyed.
ITextBlob *borrowBlob(llvm::StringRef Bytes, CodePage Encoding,
                      llvm::unique_function<void()> Done = {});
/// UTF-8 and wide text gets a final null if it has none.
ITextBlob *copyBlob(llvm::StringRef Bytes, CodePage Encoding);
/// UTF-8 \p Text as a blob of wide characters; null if it is malformed.
ITextBlob *createWideBlob(llvm::StringRef Text);

/// The contents of any blob, ours or the caller's.
Buffer contentsOf(IBlob &Blob);
inline llvm::StringRef bytesOf(const Buffer &Contents) {
  return {static_cast<const char *>(Contents.Data),
          Contents.Data ? Contents.Size : 0};
}

/// \p Text as UTF-8, without its byte order mark or final nulls. Returns
/// nothing if it is malformed UTF-16 or UTF-32.
std::optional<std::string> decode(const Buffer &Text);

/// Nothing if \p Text is null or malformed.
std::optional<std::string> narrow(WideText Text);
std::optional<std::wstring> widen(llvm::StringRef Text);

} // namespace hlslspv::dxc

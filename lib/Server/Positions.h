/// Converts between the protocol's places, which count UTF-16 units in a URI,
/// and the compiler's, which count bytes in a file.
#pragma once

#include "Protocol.h"
#include "clang/Basic/SourceManager.h"

namespace hlslspv::server {

/// A byte that is not part of a UTF-8 character counts as one.
unsigned countUTF16(llvm::StringRef Text);

/// A position past the end of its line, or of the text, is at that end.
size_t offsetAt(llvm::StringRef Text, lsp::Position Position);
lsp::Position positionAt(llvm::StringRef Text, size_t Offset);

/// The identifier that \p Offset is in or touches; perhaps empty.
llvm::StringRef wordAt(llvm::StringRef Text, size_t Offset);

/// The one name of a file that has several, through links or `..`.
std::string canonicalPath(llvm::StringRef AbsolutePath);

/// A place that means the same in every compilation of the same texts.
struct FilePlace {
  std::string Path;
  unsigned Offset = 0;

  auto operator<=>(const FilePlace &) const = default;
};

/// The places of one compilation.
class Places {
public:
  using URIMap = llvm::StringMap<lsp::URIForFile>;

  /// \p Known has the client's own URIs, by canonical path.
  Places(const clang::SourceManager &Sources,
         const clang::LangOptions &Language, const URIMap &Known)
      : Sources(Sources), Language(Language), Known(Known) {}

  /// Where the token is typed out: in a macro's body or argument, or for a
  /// pasted one where the macro is used.
  clang::SourceLocation written(clang::SourceLocation Loc) const;

  // The rest take locations in files.

  /// Canonical; empty for text that is in no file.
  llvm::StringRef path(clang::SourceLocation Loc) const;
  FilePlace place(clang::SourceLocation Loc) const;
  lsp::Position position(clang::SourceLocation Loc) const;
  /// An invalid \p Range, or one over two files, gives the token at \p Loc.
  lsp::Range range(clang::CharSourceRange Range,
                   clang::SourceLocation Loc) const;
  lsp::Range tokenRange(clang::SourceLocation Loc) const;
  llvm::StringRef tokenText(clang::SourceLocation Loc) const;
  std::optional<lsp::Location> location(clang::SourceLocation Loc) const;

  const clang::SourceManager &Sources;
  const clang::LangOptions &Language;

private:
  const URIMap &Known;
  mutable std::map<clang::FileID, std::string> Paths;
};

} // namespace hlslspv::server

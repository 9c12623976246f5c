/// A diagnostic as data, for programs that show or act on it.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

#include <string>
#include <vector>

namespace hlslspv {

/// Lines and columns count from 1, columns in code points, and the end is just
/// past the last character. Without a place, the file is empty.
struct SourceSpan {
  std::string File;
  unsigned Line = 0;
  unsigned Column = 0;
  unsigned EndLine = 0;
  unsigned EndColumn = 0;
};

/// A replacement that cures what a message reports.
struct Fix {
  SourceSpan Span;     ///< In the file as it is, whatever `#line` says.
  unsigned Offset = 0; ///< In bytes of the file's text in UTF-8.
  unsigned Length = 0;
  std::string Text;
};

struct Message {
  Severity Level = Severity::Error; ///< A note, a warning or an error.
  std::string Text;
  std::string Group; ///< What follows -W, for a warning.
  SourceSpan Span;
  std::vector<Fix> Fixes;
  std::vector<Message> Notes;
};

} // namespace hlslspv

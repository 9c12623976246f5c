/// The open documents, and how each is compiled.
///
/// No syntax tree is kept: each request compiles again and answers while the
/// tree is alive. So nothing goes stale, and memory does not grow.
#pragma once

#include "Commands.h"
#include "Placement.h"
#include "Problems.h"
#include "hlslspv/Frontend/Compile.h"
#include "llvm/ADT/StringSet.h"

namespace hlslspv::server {

struct Document {
  /// How much has been worked out since the text or an include last changed.
  enum StageKind : uint8_t { Edited, Checked, Built };

  lsp::URIForFile URI;
  /// Canonical.
  std::string Path;
  std::string Text;
  int64_t Version = 0;

  StageKind Stage = Edited;
  /// From Checked on: its own command, or that of a shader that includes it.
  Command Root;
  std::vector<Problem> Problems;
  /// Once Built.
  Placements Layout;
};

class Workspace {
public:
  explicit Workspace(llvm::StringRef CommandsFolder)
      : Project(CommandsFolder) {}

  void open(const lsp::TextDocumentItem &Item);
  void close(const Document &Doc);
  /// Null if it is not open.
  Document *find(const lsp::URIForFile &URI);
  /// Likewise, but it may have been opened through a link.
  Document *findFile(const lsp::URIForFile &URI);
  /// Marks what read this file as Edited.
  void noteEdit(llvm::StringRef Path);
  /// It may also hold flags, or be an include that was missing.
  void noteChangeOnDisk(const lsp::URIForFile &URI);

  /// A document that has not reached \p Stage, the last edited one first.
  Document *findBefore(Document::StageKind Stage);
  /// Checked runs the front end, and Built the rest of the compiler.
  void advance(Document &Doc, Document::StageKind Stage);

  /// Compiles with the open documents in place of their files.
  void run(const Command &Root, Goal Wanted, Host Caller);
  /// Every known command that reads the file at \p Path, starting with that of
  /// \p Doc.
  std::vector<Command> findReaders(const Document &Doc, llvm::StringRef Path);

  /// What a compilation that crashed had to say, once; else empty.
  std::string takeCrashReport() { return std::exchange(CrashReport, ""); }

  const Places::URIMap &uris() const { return URIs; }

private:
  llvm::Error chooseRoot(Document &Doc);
  std::vector<Command> candidateRoots(llvm::StringRef Path, bool WithSiblings);
  bool reads(const Command &Root, llvm::StringRef Path);

  Commands Project;
  std::map<std::string, Document, std::less<>> Documents;
  Places::URIMap URIs;
  std::string LastEdited;
  std::string CrashReport;
  /// The files that each command read when it last ran.
  std::map<Command, llvm::StringSet<>> Reads;
};

} // namespace hlslspv::server

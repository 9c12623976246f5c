#include "Includes.h"

#include "BuiltinHeaders.h"
#include "LetterCase.h"

#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Frontend/Compile.h"

#include "clang/Basic/DiagnosticLex.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

using namespace clang;
namespace path = llvm::sys::path;

namespace hlslspv {
namespace {

class IncludeWatcher final : public PPCallbacks {
public:
  IncludeWatcher(Preprocessor &PP, Diagnostics &Diags, const Invocation &Job,
                 CompileResult &Result)
      : PP(PP), Diags(Diags), Job(Job), Result(Result) {}

  void LexedFileChanged(FileID Id, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::ExitFile)
      return Stack.pop_back();
    OptionalFileEntryRef File = PP.getSourceManager().getFileEntryRefForID(Id);
    Stack.push_back(File ? File->getName() : "");
    if (!File || Kind != SrcMgr::C_User)
      return;
    StringRef Name = path::remove_leading_dotslash(File->getName());
    if (Seen.insert(*File).second)
      Result.Dependencies.push_back(Name.str());
  }

  bool FileNotFound(StringRef Name) override {
    Misspelled.reset();
    for (StringRef File : llvm::reverse(Stack))
      findIgnoringCase(path::parent_path(File), Name);
    for (StringRef Folder : Job.IncludeFolders)
      findIgnoringCase(Folder, Name);
    return Misspelled.has_value();
  }

  void InclusionDirective(SourceLocation, const Token &, StringRef Name, bool,
                          CharSourceRange NameRange, OptionalFileEntryRef File,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!File && Misspelled)
      Diags.report(NameRange.getBegin(), diag::err_include_case)
          << Name << *Misspelled << NameRange;
  }

private:
  /// Follows \p Name from \p Folder as a case-insensitive file system would.
  void findIgnoringCase(StringRef Folder, StringRef Name) {
    if (Misspelled)
      return;
    llvm::vfs::FileSystem &Files = PP.getFileManager().getVirtualFileSystem();
    std::string Portable = path::convert_to_slash(Name, path::Style::windows);
    SmallString<128> Found(path::is_absolute(Portable) ? "" : Folder);
    path::append(Found, Portable);
    Misspelled = correctLetterCase(Files, Found, Job.WorkingDirectory);
  }

  Preprocessor &PP;
  Diagnostics &Diags;
  const Invocation &Job;
  CompileResult &Result;
  SmallVector<StringRef> Stack;
  llvm::DenseSet<const FileEntry *> Seen;
  std::optional<std::string> Misspelled;
};

} // namespace

static void setIncludeFolders(Preprocessor &PP, const Invocation &Job) {
  FileManager &Files = PP.getFileManager();
  std::vector<DirectoryLookup> Folders;
  for (const std::string &Name : Job.IncludeFolders)
    if (OptionalDirectoryEntryRef Folder = Files.getOptionalDirectoryRef(Name))
      Folders.emplace_back(*Folder, SrcMgr::C_User, /*isFramework=*/false);
  unsigned FirstSystemFolder = Folders.size();
  Folders.emplace_back(cantFail(Files.getDirectoryRef(BuiltinHeaderFolder)),
                       SrcMgr::C_System, /*isFramework=*/false);
  PP.getHeaderSearchInfo().SetSearchPaths(std::move(Folders), 0,
                                          FirstSystemFolder,
                                          llvm::DenseMap<unsigned, unsigned>());
}

void configureIncludes(Preprocessor &PP, Diagnostics &Diags,
                       const Invocation &Job, CompileResult &Result) {
  setIncludeFolders(PP, Job);
  if (Job.IgnoreIncludeCase)
    Diags.engine().setSeverity(clang::diag::pp_nonportable_path,
                               clang::diag::Severity::Ignored, {});
  PP.addPPCallbacks(std::make_unique<IncludeWatcher>(PP, Diags, Job, Result));
}

} // namespace hlslspv

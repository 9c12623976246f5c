#include "Workspace.h"

#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

using namespace clang;
namespace path = llvm::sys::path;

namespace hlslspv::server {

/// Lets a file with no entry point be built as a library, for its layouts.
static constexpr const char *SpareEntryPoint =
    "\n[shader(\"compute\")] [numthreads(1, 1, 1)] void __spare_entry() {}\n";

static bool isShaderName(StringRef Path) {
  return path::extension(Path) == ".hlsl";
}

static Command plainCommand(StringRef Path) {
  return {Path.str(), path::parent_path(Path).str()};
}

void Workspace::open(const lsp::TextDocumentItem &Item) {
  std::string Path = canonicalPath(Item.uri.file());
  Documents[Path] = {Item.uri, Path, Item.text, Item.version};
  URIs[Path] = Item.uri;
  // It may be the includer that a header has lacked, or a missing include.
  for (auto &[Own, Doc] : Documents)
    if ((Doc.Root.File == Own && !isShaderName(Own)) || !Doc.Problems.empty())
      Doc.Stage = Document::Edited;
  noteEdit(Path);
}

void Workspace::close(const Document &Doc) {
  std::string Path = Doc.Path;
  noteEdit(Path);
  URIs.erase(Path);
  Documents.erase(Path);
}

Document *Workspace::find(const lsp::URIForFile &URI) {
  for (auto &[Path, Doc] : Documents)
    if (Doc.URI == URI)
      return &Doc;
  return nullptr;
}

Document *Workspace::findFile(const lsp::URIForFile &URI) {
  auto Open = Documents.find(canonicalPath(URI.file()));
  return Open == Documents.end() ? find(URI) : &Open->second;
}

void Workspace::noteEdit(StringRef Path) {
  LastEdited = Path;
  for (auto &[Own, Doc] : Documents) {
    auto Known = Reads.find(Doc.Root);
    if (Own == Path || (Known != Reads.end() && Known->second.contains(Path)))
      Doc.Stage = Document::Edited;
  }
}

void Workspace::noteChangeOnDisk(const lsp::URIForFile &URI) {
  std::string Changed = canonicalPath(URI.file());
  std::erase_if(
      Reads, [&](const auto &Entry) { return Entry.second.contains(Changed); });
  for (auto &[Path, Doc] : Documents)
    Doc.Stage = Document::Edited;
}

Document *Workspace::findBefore(Document::StageKind Stage) {
  Document *Found = nullptr;
  for (auto &[Path, Doc] : Documents)
    if (Doc.Stage < Stage && (!Found || Path == LastEdited))
      Found = &Doc;
  return Found;
}

void Workspace::run(const Command &Root, Goal Wanted, Host Caller) {
  std::optional<Invocation> Job = llvm::expectedToOptional(toInvocation(Root));
  llvm::StringSet<> &Files = Reads[Root];
  if (!Job)
    return;
  Job->Wanted = Wanted;
  Job->Opts.Layout.DescribeUnused = true;
  if (auto Open = Documents.find(Root.File); Open != Documents.end())
    Caller.Source = Open->second.Text;
  auto Overlay = [&, Then = Caller.BeforeReading](Preprocessor &PP) {
    for (const auto &[Path, Doc] : Documents)
      if (Path != Root.File)
        PP.getSourceManager().overrideFileContents(
            PP.getFileManager().getVirtualFileRef(Path, off_t(Doc.Text.size()),
                                                  0),
            llvm::MemoryBuffer::getMemBuffer(Doc.Text, Path));
    if (Wanted == Goal::Module && Job->Opts.Target.Profile.isLibrary())
      PP.setPredefines(PP.getPredefines() + SpareEntryPoint);
    if (Then)
      Then(PP);
  };
  Caller.BeforeReading = Overlay;
  Caller.SurvivesCrashes = true;
  CompileResult Result = compile(*Job, Caller);
  // With a consumer, only a crash or a lack of memory leaves a message here.
  if (Caller.Consumer && !Result.Messages.empty())
    CrashReport = Result.Messages;
  // A completion stops early, and so may not have seen all.
  if (Caller.Complete)
    return;
  Files.clear();
  for (const std::string &Name : Result.Dependencies)
    Files.insert(canonicalPath(Job->resolve(Name)));
}

bool Workspace::reads(const Command &Root, StringRef Path) {
  if (!Reads.contains(Root))
    run(Root, Goal::Dependencies, {llvm::vfs::getRealFileSystem()});
  return Reads[Root].contains(Path);
}

/// Open shaders come first, then the project's, nearest first.
std::vector<Command> Workspace::candidateRoots(StringRef Path,
                                               bool WithSiblings) {
  std::vector<Command> Roots;
  for (const auto &[Own, Doc] : Documents)
    if (Doc.Root.File == Own && Own != Path)
      Roots.push_back(Doc.Root);
  auto FirstClosed = std::ssize(Roots);
  ArrayRef<Command> Listed = llvm::expectedToOptional(Project.listed(Path))
                                 .value_or(ArrayRef<Command>());
  llvm::append_range(Roots, Listed);
  std::error_code Failure;
  if (WithSiblings && Listed.empty())
    for (llvm::sys::fs::directory_iterator
             File(path::parent_path(Path), Failure),
         End;
         !Failure && File != End; File.increment(Failure))
      if (isShaderName(File->path()))
        Roots.push_back(Commands::unlisted(canonicalPath(File->path())));
  auto Rank = [&](const Command &C) {
    return std::pair(Path.end() - std::ranges::mismatch(Path, C.File).in1,
                     StringRef(C.File));
  };
  std::ranges::stable_sort(Roots.begin() + FirstClosed, Roots.end(), {}, Rank);
  return Roots;
}

llvm::Error Workspace::chooseRoot(Document &Doc) {
  llvm::Expected<ArrayRef<Command>> Listed = Project.listed(Doc.Path);
  if (!Listed)
    return Listed.takeError();
  const Command *Own = llvm::find_if(
      *Listed, [&](const Command &C) { return C.File == Doc.Path; });
  if (Own != Listed->end()) {
    Doc.Root = *Own;
  } else {
    std::vector<Command> Roots =
        candidateRoots(Doc.Path, /*WithSiblings=*/!isShaderName(Doc.Path));
    auto Includer = llvm::find_if(
        Roots, [&](const Command &C) { return reads(C, Doc.Path); });
    Doc.Root =
        Includer == Roots.end() ? Commands::unlisted(Doc.Path) : *Includer;
  }
  return toInvocation(Doc.Root).takeError();
}

std::vector<Command> Workspace::findReaders(const Document &Doc,
                                            StringRef Path) {
  std::vector<Command> Readers{Doc.Root};
  for (const Command &Root : candidateRoots(Path, /*WithSiblings=*/true))
    if (!llvm::is_contained(Readers, Root) && reads(Root, Path))
      Readers.push_back(Root);
  return Readers;
}

void Workspace::advance(Document &Doc, Document::StageKind Stage) {
  Doc.Problems.clear();
  Doc.Layout.clear();
  if (llvm::Error Failure = chooseRoot(Doc)) {
    Doc.Root = plainCommand(Doc.Path);
    Doc.Problems.push_back(describeFileError(
        "checked without flags, because of " + toString(std::move(Failure))));
  }
  ProblemCollector Collector(Doc.Path, URIs, Doc.Problems);
  auto Measure = [&](const ir::Module &M) {
    Doc.Layout = findPlacements(M, Collector.places());
  };
  run(Doc.Root, Stage == Document::Built ? Goal::Module : Goal::Check,
      {.Files = llvm::vfs::getRealFileSystem(),
       .Consumer = &Collector,
       .AfterTransforming = Measure});
  bool Failed = Collector.getNumErrors() != 0 || !CrashReport.empty();
  Doc.Stage = Failed ? Document::Built : Stage;
  if (!CrashReport.empty())
    Doc.Problems.push_back(describeFileError(takeCrashReport()));
  // An edit of its includer can leave a header out.
  if (Doc.Root.File != Doc.Path && !reads(Doc.Root, Doc.Path))
    advance(Doc, Stage);
}

} // namespace hlslspv::server

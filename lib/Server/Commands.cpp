/// Clang's own readers of these files would bring in its whole driver.
#include "Commands.h"

#include "Positions.h"

#include "hlslspv/Support/Paths.h"
#include "hlslspv/Support/Shell.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace hlslspv::server {
namespace {

constexpr StringLiteral DatabaseName = "compile_commands.json";

struct DatabaseEntry {
  std::string Folder, File, Line;
  std::vector<std::string> Words;
};

bool fromJSON(const json::Value &Value, DatabaseEntry &Entry, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("directory", Entry.Folder) &&
         Fields.map("file", Entry.File) &&
         Fields.mapOptional("command", Entry.Line) &&
         Fields.mapOptional("arguments", Entry.Words);
}

std::string resolve(StringRef Folder, StringRef Name) {
  return canonicalPath(absolutePath(Folder, Name));
}

/// A project's database lists its C++ files as well.
bool isHostSource(StringRef File) {
  return is_contained({".c", ".cc", ".cpp", ".cxx", ".m", ".mm"},
                      sys::path::extension(File));
}

Expected<std::vector<Command>> readDatabase(StringRef Path) {
  auto Bytes = MemoryBuffer::getFileAsStream(Path);
  if (!Bytes)
    return errorCodeToError(Bytes.getError());
  auto Entries = decodeJSON<std::vector<DatabaseEntry>>((*Bytes)->getBuffer());
  if (!Entries)
    return Entries.takeError();
  std::vector<Command> Found;
  for (DatabaseEntry &Entry : *Entries) {
    if (isHostSource(Entry.File))
      continue;
    if (Entry.Words.empty())
      Entry.Words = splitShellWords(Entry.Line);
    if (!Entry.Words.empty())
      Entry.Words.erase(Entry.Words.begin());
    std::string Folder = resolve(sys::path::parent_path(Path), Entry.Folder);
    Found.push_back({resolve(Folder, Entry.File), Folder,
                     std::move(Entry.Words), Path.str()});
  }
  return Found;
}

/// The first of \p Names that exists in a folder above \p File, or "".
std::string findAbove(StringRef File, ArrayRef<Twine> Names) {
  for (StringRef Folder = sys::path::parent_path(File); !Folder.empty();
       Folder = sys::path::parent_path(Folder))
    for (const Twine &Name : Names) {
      SmallString<256> Path(Folder);
      sys::path::append(Path, Name);
      if (sys::fs::is_regular_file(Path))
        return std::string(Path);
    }
  return {};
}

} // namespace

Expected<Invocation> toInvocation(const Command &C) {
  SmallVector<const char *, 32> Args{"-T", "lib_6_9"};
  if (C.Unreadable)
    return createFileError(C.Origin, C.Unreadable);
  if (C.Arguments.empty())
    Args.push_back("-fspv-target-env=vulkan1.3");
  for (const std::string &Argument : C.Arguments)
    Args.push_back(Argument.c_str());
  std::string Errors;
  raw_string_ostream OS(Errors);
  std::optional<Invocation> Job =
      parseCommandLine(Args, *vfs::getRealFileSystem(), OS,
                       {.WorkingDirectory = C.Folder, .Input = C.File});
  if (!Job) {
    StringRef First = StringRef(Errors).split('\n').first;
    return createFileError(C.Origin,
                           createStringError(First.split("error: ").second));
  }
  Job->Input = C.File;
  Job->IgnoredInputs.clear();
  Job->Outputs = {};
  Job->Messages.Format = MessageFormat::Clang;
  Job->Messages.ApplyFixes = false;
  Job->Messages.VerifyPrefixes.clear();
  Job->Validate = false;
  return std::move(*Job);
}

Commands::Commands(StringRef Folder) {
  SmallString<256> Absolute(Folder);
  if (!Folder.empty() && !sys::fs::make_absolute(Absolute))
    FixedFolder = Absolute.str();
}

Expected<ArrayRef<Command>> Commands::listed(StringRef File) {
  std::string Path =
      FixedFolder.empty()
          ? findAbove(File, {DatabaseName, "build/" + DatabaseName})
          : resolve(FixedFolder, DatabaseName);
  if (Path.empty())
    return ArrayRef<Command>();
  sys::fs::file_status Status;
  if (std::error_code Failure = sys::fs::status(Path, Status))
    return createFileError(Path, Failure);
  Database &Known = Databases[Path];
  if (Known.Modified != Status.getLastModificationTime()) {
    if (Error Failure = readDatabase(Path).moveInto(Known.Entries))
      return createFileError(Path, std::move(Failure));
    Known.Modified = Status.getLastModificationTime();
  }
  return ArrayRef(Known.Entries);
}

Command Commands::unlisted(StringRef File) {
  std::string Path = findAbove(File, {"compile_flags.txt"});
  Command Found{File.str(),
                sys::path::parent_path(Path.empty() ? File : Path).str(),
                {},
                Path};
  if (Path.empty())
    return Found;
  ErrorOr<std::string> Text = readTextFile(Path);
  Found.Unreadable = Text.getError();
  if (Text)
    for (StringRef Line : split(*Text, '\n'))
      if (!Line.trim().empty())
        Found.Arguments.push_back(Line.trim().str());
  return Found;
}

} // namespace hlslspv::server

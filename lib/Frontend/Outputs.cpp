/// Writes a job's results, so that no reader ever sees a part of one.
#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Frontend/Compile.h"
#include "hlslspv/Frontend/ToolDiagnostics.h"
#include "hlslspv/Writer/Validation.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/Threading.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hlslspv {
namespace {

/// Files that are written beside their places, and moved there together.
class OutputSet {
public:
  OutputSet(const Invocation &Job, DiagnosticSink &Diags)
      : Job(Job), Diags(Diags) {}

  /// Does nothing if \p Name is empty.
  void add(StringRef Name, function_ref<std::string()> Contents);
  /// Prints last, since a closed pipe ends the process.
  bool commit(raw_ostream &Out);

private:
  struct Pending {
    std::string Name;
    std::string Path;
    std::string Temporary;
  };

  void check(StringRef Name, std::error_code Failure) {
    if (Failure)
      Diags.report({}, diag::err_cannot_write, Name, Failure.message());
  }
  std::error_code openTemporary(StringRef Name, std::string Path,
                                int &Descriptor);

  const Invocation &Job;
  DiagnosticSink &Diags;
  std::vector<Pending> Files;
  std::string Printed;
};

} // namespace

/// LLVM's TempFile would take each '%' in the path for a digit to make up.
std::error_code OutputSet::openTemporary(StringRef Name, std::string Path,
                                         int &Descriptor) {
  if (SmallString<128> Linked;
      fs::is_symlink_file(Path) && !fs::real_path(Path, Linked))
    Path = Linked.str();
  for (uint64_t Number = get_threadid();; ++Number) {
    std::string Temporary = Path + "." + utostr(Number) + ".tmp";
    std::error_code Failure =
        fs::openFileForWrite(Temporary, Descriptor, fs::CD_CreateNew);
    if (Failure == std::errc::file_exists)
      continue;
    if (!Failure) {
      if (Job.Outputs.CleanUpOnSignal)
        sys::RemoveFileOnSignal(Temporary);
      Files.push_back({Name.str(), std::move(Path), std::move(Temporary)});
    }
    return Failure;
  }
}

void OutputSet::add(StringRef Name, function_ref<std::string()> Contents) {
  if (Name.empty() || Diags.hasErrors())
    return;
  if (Name == "-") {
    Printed += Contents();
    return;
  }
  std::string Path = Job.resolve(Name);
  // A device or a pipe cannot be replaced.
  fs::file_status Old;
  bool Exists = !fs::status(Path, Old);
  bool IsSpecial = Exists && !fs::is_regular_file(Old);
  if (Exists && !IsSpecial && !Job.Messages.ApplyFixes &&
      fs::equivalent(Path, Job.resolve(Job.Input)))
    return Diags.report({}, diag::err_cannot_write, Name, "it is the input");
  // Moving a file into place would get past a read-only mark.
  if (Exists)
    check(Name, fs::access(Path, fs::AccessMode::Write));
  if (Diags.hasErrors())
    return;
  int Descriptor = -1;
  check(Name, IsSpecial ? fs::openFileForWrite(Path, Descriptor)
                        : openTemporary(Name, Path, Descriptor));
  if (Diags.hasErrors())
    return;
  // A file system without permissions may refuse, and does no harm by that.
  if (Exists && !IsSpecial)
    (void)fs::setPermissions(Descriptor, Old.permissions());
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  OS << Contents();
  OS.close();
  check(Name, OS.error());
  OS.clear_error();
}

bool OutputSet::commit(raw_ostream &Out) {
  for (const Pending &File : Files) {
    if (!Diags.hasErrors())
      check(File.Name, fs::rename(File.Temporary, File.Path));
    if (Diags.hasErrors())
      check(File.Temporary, fs::remove(File.Temporary));
    if (Job.Outputs.CleanUpOnSignal)
      sys::DontRemoveFileOnSignal(File.Temporary);
  }
  if (!Diags.hasErrors())
    Out << Printed;
  return !Diags.hasErrors();
}

static StringRef bytesOf(const std::vector<uint32_t> &Words) {
  return {reinterpret_cast<const char *>(Words.data()),
          Words.size() * sizeof(uint32_t)};
}

static std::string formatArray(StringRef Name, StringRef Bytes) {
  constexpr size_t BytesPerLine = 12;
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "const unsigned char " << Name << "[] = {";
  for (auto [Index, Byte] : enumerate(Bytes.bytes()))
    OS << (Index % BytesPerLine ? " " : "\n  ") << format_hex(Byte, 4) << ',';
  OS << "\n};\n";
  return Text;
}

/// Quotes a path as Make and Ninja read it.
static std::string escapeForMake(StringRef Path) {
  std::string Escaped;
  for (auto [Index, C] : enumerate(Path)) {
    if (C == ' ') {
      StringRef Before = Path.take_front(Index);
      Escaped.append(Before.size() - Before.rtrim('\\').size() + 1, '\\');
    } else if (C == '#' || C == ':') {
      Escaped += '\\';
    } else if (C == '$') {
      Escaped += '$';
    }
    Escaped += C;
  }
  return Escaped;
}

static std::string formatRule(const Invocation &Job,
                              ArrayRef<std::string> Dependencies) {
  const OutputOptions &Outputs = Job.Outputs;
  StringRef Target = Job.Input;
  for (StringRef Name : {Outputs.HostHeader.c_str(), Outputs.Reflection.c_str(),
                         Outputs.Disassembly.c_str(), Outputs.Array.c_str(),
                         Outputs.Module.c_str()})
    if (!Name.empty() && Name != "-")
      Target = Name;
  return escapeForMake(Target) + ": " +
         join(map_range(Dependencies, escapeForMake), " \\\n  ") + "\n";
}

/// Build tools read these lines, so they are spelled as DXC's.
static std::string formatIncludes(ArrayRef<std::string> Dependencies) {
  std::string Text;
  for (auto [Index, Path] : enumerate(Dependencies.drop_front()))
    Text += "; Opening file [" +
            (sys::path::is_absolute(Path) ? Path : "./" + Path) +
            "], stack top [" + utostr(Index) + "]\n";
  return Text;
}

static void addResults(OutputSet &Files, const Invocation &Job,
                       const CompileResult &Result) {
  const OutputOptions &Outputs = Job.Outputs;
  if (Outputs.PrintIncludes && !Result.Dependencies.empty())
    Files.add("-", [&] { return formatIncludes(Result.Dependencies); });
  Files.add(Outputs.Dependencies,
            [&] { return formatRule(Job, Result.Dependencies); });
  if (Job.Target != Goal::Module && Job.Target != Goal::Dependencies)
    Files.add(Outputs.Module, [&] { return Result.Text; });
  if (Result.Words.empty())
    return;
  StringRef Bytes = bytesOf(Result.Words);
  Files.add(Outputs.Disassembly,
            [&] { return disassembleModule(Result.Words, Job.Opts); });
  Files.add(Outputs.Array,
            [&] { return formatArray(Outputs.ArrayName, Bytes); });
  Files.add(Outputs.Reflection, [&] { return Result.Reflection; });
  Files.add(Outputs.HostHeader, [&] { return Result.HostHeader; });
  Files.add(Outputs.Module, [&] { return Bytes.str(); });
  Files.add("-", [&] { return Result.Layout; });
}

bool writeOutputs(const Invocation &Job, const CompileResult &Result,
                  raw_ostream &Out, raw_ostream &Errors) {
  ToolDiagnostics Diags(Errors);
  return writeOutputs(Job, Result, Out, Errors, Diags);
}

bool writeOutputs(const Invocation &Job, const CompileResult &Result,
                  raw_ostream &Out, raw_ostream &Errors,
                  DiagnosticSink &Diags) {
  Errors << Result.Log;
  if (Job.Outputs.Messages.empty())
    Errors << Result.Messages;
  OutputSet Files(Job, Diags);
  Files.add(Job.Outputs.Messages, [&] { return Result.Messages; });
  for (const FixedFile &Fix : Result.Fixes)
    Files.add(Fix.Path, [&] { return Fix.Text; });
  if (Result.Succeeded)
    addResults(Files, Job, Result);
  else if (Job.Target == Goal::DumpAST && Job.Outputs.Module == "-")
    Out << Result.Text;
  return Files.commit(Out) && Result.Succeeded;
}

} // namespace hlslspv

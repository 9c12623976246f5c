/// Writes a job's results, so that no reader ever sees a part of one.
#include "Messages.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Frontend/Compile.h"
#include "hlslspv/Writer/Validation.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hlslspv {
namespace {

/// Files that are written beside their places, and moved there together.
class OutputSet {
public:
  OutputSet(const Invocation &Job, raw_ostream &Out, raw_ostream &Errors)
      : Job(Job), Out(Out), Diags(Errors) {}

  /// Does nothing if \p Name is empty.
  void add(StringRef Name, function_ref<std::string()> Contents);
  bool commit();

private:
  struct Pending {
    std::string Name;
    std::string Path;
    fs::TempFile Temporary;
  };

  void check(StringRef Name, std::error_code Failure) {
    if (Failure)
      Diags.report({}, diag::err_cannot_write, Name, Failure.message());
  }
  void write(StringRef Name, raw_fd_ostream &OS, StringRef Contents) {
    OS << Contents;
    OS.flush();
    check(Name, OS.error());
    OS.clear_error();
  }

  const Invocation &Job;
  raw_ostream &Out;
  ToolDiagnostics Diags;
  std::vector<Pending> Files;
};

} // namespace

void OutputSet::add(StringRef Name, function_ref<std::string()> Contents) {
  if (Name.empty() || Diags.hasErrors())
    return;
  if (Name == "-") {
    Out << Contents();
    return;
  }
  std::string Path = Job.resolve(Name);
  fs::file_status Old;
  bool Exists = !fs::status(Path, Old);
  // A device or a pipe cannot be replaced.
  if (Exists && !fs::is_regular_file(Old)) {
    std::error_code Failure;
    raw_fd_ostream OS(Path, Failure);
    return Failure ? check(Name, Failure) : write(Name, OS, Contents());
  }
  if (SmallString<128> Linked;
      Exists && fs::is_symlink_file(Path) && !fs::real_path(Path, Linked))
    Path = Linked.str();

  // Each '%' of the model becomes a random digit, so the name may hold none.
  Expected<fs::TempFile> Temporary =
      fs::TempFile::create(Path + ".%%%%%%%%.tmp");
  if (!Temporary)
    return check(Name, errorToErrorCode(Temporary.takeError()));
  raw_fd_ostream OS(Temporary->FD, /*shouldClose=*/false);
  write(Name, OS, Contents());
  Files.push_back({Name.str(), std::move(Path), std::move(*Temporary)});
}

bool OutputSet::commit() {
  for (Pending &File : Files)
    check(File.Name,
          errorToErrorCode(Diags.hasErrors() ? File.Temporary.discard()
                                             : File.Temporary.keep(File.Path)));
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

static void addResults(OutputSet &Files, const Invocation &Job,
                       const CompileResult &Result) {
  const OutputOptions &Outputs = Job.Outputs;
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
  Errors << Result.Log;
  if (Job.Outputs.Messages.empty())
    Errors << Result.Messages;
  OutputSet Files(Job, Out, Errors);
  Files.add(Job.Outputs.Messages, [&] { return Result.Messages; });
  for (const FixedFile &Fix : Result.Fixes)
    Files.add(Fix.Path, [&] { return Fix.Text; });
  if (Result.Succeeded)
    addResults(Files, Job, Result);
  else if (Job.Target == Goal::DumpAST && Job.Outputs.Module == "-")
    Out << Result.Text;
  return Files.commit() && Result.Succeeded;
}

} // namespace hlslspv

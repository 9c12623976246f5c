/// Formats a job's results as the files that it names.
#include "hlslspv/Frontend/Compile.h"
#include "hlslspv/Frontend/OutputSet.h"
#include "hlslspv/Frontend/ToolDiagnostics.h"
#include "hlslspv/Support/Recovery.h"
#include "hlslspv/Writer/Validation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hlslspv {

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

std::string formatRule(const Invocation &Job,
                       ArrayRef<std::string> Dependencies) {
  const OutputOptions &Outputs = Job.Outputs;
  StringRef Target = Job.Input;
  for (StringRef Name : {Outputs.HostHeader.c_str(), Outputs.Reflection.c_str(),
                         Outputs.Disassembly.c_str(), Outputs.Array.c_str(),
                         Outputs.Module.c_str()})
    if (!Name.empty() && Name != "-")
      Target = Name;
  std::string Rule = Outputs.RuleTargets.empty()
                         ? escapeForMake(Target)
                         : join(Outputs.RuleTargets, " ");
  Rule += ": " + join(map_range(Dependencies, escapeForMake), " \\\n  ") + "\n";
  if (Outputs.PhonyRules && !Dependencies.empty())
    for (StringRef Path : Dependencies.drop_front())
      Rule += escapeForMake(Path) + ":\n";
  return Rule;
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
  ArrayRef<std::string> Sources =
      ArrayRef(Result.Dependencies).drop_back(Job.OtherInputs.size());
  if (Outputs.PrintIncludes && !Sources.empty())
    Files.add("-", [&] { return formatIncludes(Sources); });
  Files.add(Outputs.Dependencies,
            [&] { return formatRule(Job, Result.Dependencies); });
  if (Job.Wanted != Goal::Module && Job.Wanted != Goal::Dependencies)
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
                  raw_ostream &Out, raw_ostream &Errors,
                  OutputObserver Observe) {
  ToolDiagnostics Diags(Errors);
  return writeOutputs(Job, Result, Out, Errors, Diags, Observe);
}

bool writeOutputs(const Invocation &Job, const CompileResult &Result,
                  raw_ostream &Out, raw_ostream &Errors, DiagnosticSink &Diags,
                  OutputObserver Observe) {
  Errors << Result.Log;
  if (Job.Outputs.Messages.empty())
    Errors << Result.Messages;
  Reclaimable<OutputSet> Owned(Job, Diags, Observe);
  OutputSet &Files = *Owned;
  for (const FixedFile &Fix : Result.Fixes)
    Files.add(Fix.Path, [&] { return Fix.Text; });
  // A job that fails early lists nothing as read.
  Files.protectInput(Job.Input);
  // One file may hand the reflection on from stage to stage.
  for (StringRef Name : Result.Dependencies)
    if (Name != Job.Opts.StageIO.LinkFile)
      Files.protectInput(Name);
  Files.add(Job.Outputs.Messages, [&] { return Result.Messages; });
  if (Result.Succeeded)
    addResults(Files, Job, Result);
  else if (Job.Wanted == Goal::DumpAST && Job.Outputs.Module == "-")
    Out << Result.Text;
  if (Files.commit(Out))
    return Result.Succeeded;
  if (!Job.Outputs.Messages.empty())
    Errors << Result.Messages; // Their file was given up with the others.
  return false;
}

} // namespace hlslspv

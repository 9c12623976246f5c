/// One job for the compiler, and how a command line becomes one.
#pragma once

#include "hlslspv/Basic/Options.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace llvm {
class raw_ostream;
namespace vfs {
class FileSystem;
} // namespace vfs
} // namespace llvm

namespace hlslspv {

class DiagnosticSink;

/// How far a job goes.
enum class Goal : uint8_t {
  Help,         ///< --help
  HiddenHelp,   ///< --help-hidden
  Version,      ///< --version
  Batch,        ///< --batch
  Dependencies, ///< -M
  Preprocess,   ///< -P
  Check,        ///< -fsyntax-only, -fixit
  DumpAST,      ///< -ast-dump
  EmitHLSL,     ///< -emit-hlsl
  EmitIR,       ///< -emit-ir
  Module,
};

/// Whether the job only asks about the compiler itself.
constexpr bool isQuestion(Goal G) {
  return G == Goal::Help || G == Goal::HiddenHelp || G == Goal::Version;
}

/// Which steps a goal takes. Each of them needs those after it here.
constexpr bool lowers(Goal G) { return G == Goal::EmitIR || G == Goal::Module; }
constexpr bool hoists(Goal G) { return G == Goal::EmitHLSL || lowers(G); }
constexpr bool parses(Goal G) {
  return G == Goal::Check || G == Goal::DumpAST || hoists(G);
}
constexpr bool readsSource(Goal G) {
  return G == Goal::Dependencies || G == Goal::Preprocess || parses(G);
}

enum class MessageFormat : uint8_t { Clang, MSVC, Vi, Sarif };

struct MessageOptions {
  std::vector<std::string> Warnings; ///< What follows each -W, in order.
  bool WarningsAreErrors = false;    ///< -WX
  bool HideWarnings = false;         ///< -no-warnings
  bool ShowGroups = true;            ///< -fdiagnostics-show-option
  bool ParseableFixes = false;       ///< -fdiagnostics-parseable-fixits
  bool ApplyFixes = false;           ///< -fixit
  std::optional<bool> Color;         ///< Empty to follow the terminal.
  unsigned ErrorLimit = 20;          ///< -ferror-limit
  MessageFormat Format = MessageFormat::Clang;
  std::vector<std::string> VerifyPrefixes; ///< -verify
};

/// Where results go. An empty path asks for no file, and "-" is standard
/// output.
struct OutputOptions {
  std::string Module;       ///< -Fo, or -Fi; the text, for a goal that has one.
  std::string Disassembly;  ///< -Fc
  std::string Array;        ///< -Fh
  std::string ArrayName;    ///< -Vn
  std::string Reflection;   ///< -Fre
  std::string HostHeader;   ///< -Fhost
  std::string Dependencies; ///< -M, -MD, -MF
  std::string Messages;     ///< -Fe
  bool PrintLayout = false; ///< --print-layout
  bool PrintIncludes = false;           ///< -H
  std::vector<std::string> RuleTargets; ///< -MT
  bool PhonyRules = false;              ///< -MP
  bool WideText = false;                ///< -encoding
  /// The caller converts text, so -encoding may ask for wide characters.
  bool AllowsWideText = false;
  /// Has a signal remove unfinished files. LLVM keeps a little memory for each
  /// file, so this is for a process with few jobs.
  bool CleanUpOnSignal = false;
  /// The caller takes the module from the result, so no flag need ask for it.
  bool ReturnsModule = false;
};

/// One of `Count` shares of a batch, counted from 1.
struct Shard {
  unsigned Number = 1;
  unsigned Count = 1;
};

struct BatchOptions {
  std::string File;                    ///< --batch; absolute.
  std::string BuildFolder;             ///< --build-folder; absolute.
  std::string CompileCommands;         ///< --compile-commands
  bool ListJobs = false;               ///< --list-jobs
  bool Rebuild = false;                ///< --rebuild
  unsigned Threads = 0;                ///< -j; 0 for one on each core.
  Shard Part;                          ///< --shard
  unsigned SlurmShards = 0;            ///< --slurm
  std::vector<std::string> SbatchArgs; ///< -Xsbatch
  bool AreIndependent = false;         ///< --independent-jobs
  /// --dxc. If set, even to no name, the jobs are written as for DXC.
  std::optional<std::string> RealDXC;
  /// The other flags, which each job gets; of each -D, only the value.
  std::vector<std::string> SharedArgs, SharedDefines;
};

struct Invocation {
  Goal Wanted = Goal::Module;
  /// What relative paths start from; empty for the file system's own folder.
  std::string WorkingDirectory;
  std::string Input; ///< "-" for standard input.
  std::vector<std::string> Defines;
  std::vector<std::string> IncludeFolders;
  bool IgnoreLineDirectives = false;
  bool IgnoreIncludeCase = false;
  bool LegacyMacroExpansion = false;
  bool Validate = true;
  std::vector<std::string> IgnoredInputs;
  /// The files beside the source that decide the results, such as `@files`.
  std::vector<std::string> OtherInputs;
  /// The arguments as a shell would take them, for the report of a crash.
  std::string CommandLine;

  MessageOptions Messages;
  OutputOptions Outputs;
  Options Opts;
  BatchOptions Batch;

  /// \p Path as seen from the working directory.
  std::string resolve(llvm::StringRef Path) const;
  /// Where the job writes, as it names those places; "-" may be among them.
  std::vector<llvm::StringRef> outputNames() const;
};

/// Reads the arguments that follow the program's name, with their `@files`.
/// What is wrong with them is written to \p Errors, and then nothing returned.
/// Fields of \p Defaults stand where the arguments are silent: a caller with no
/// use for a file name gives the input one there.
std::optional<Invocation> parseCommandLine(llvm::ArrayRef<const char *> Args,
                                           llvm::vfs::FileSystem &Files,
                                           llvm::raw_ostream &Errors,
                                           Invocation Defaults = {});
std::optional<Invocation> parseCommandLine(llvm::ArrayRef<const char *> Args,
                                           llvm::vfs::FileSystem &Files,
                                           DiagnosticSink &Diags,
                                           Invocation Defaults = {});

/// What a command line tells without a look at the files that its job reads.
struct JobOutline {
  std::string Input, LinkFile;
  std::vector<std::string> Outputs; ///< As `Invocation::outputNames`.
  bool HasSpirvFlag = false;
  bool WideText = false;
};

/// Reads what it can, whatever is wrong with the arguments.
JobOutline outlineJob(llvm::ArrayRef<const char *> Args,
                      llvm::vfs::FileSystem &Files,
                      llvm::StringRef WorkingDirectory);

enum class JobOwner : uint8_t {
  Ours,   ///< It has -spirv or --batch.
  DXC,    ///< It asks for DXIL.
  Either, ///< It asks for help or the version.
};

/// Who should run a command line that was written for DXC.
JobOwner findJobOwner(llvm::ArrayRef<const char *> Args,
                      llvm::vfs::FileSystem &Files);

void printHelp(llvm::raw_ostream &OS, bool ShowHidden);

/// "0.1.0".
llvm::StringRef compilerVersion();

} // namespace hlslspv

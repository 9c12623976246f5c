/// Finds the command lines with which a project compiles its shaders.
#pragma once

#include "hlslspv/Frontend/Invocation.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/Error.h"
#include <map>

namespace hlslspv::server {

struct Command {
  /// The canonical path of the input.
  std::string File;
  std::string Folder;
  /// Without the program's name.
  std::vector<std::string> Arguments = {};
  /// The file that gave the arguments, if any did.
  std::string Origin = {};
  /// Why that file could not be read.
  std::error_code Unreadable = {};

  auto operator<=>(const Command &) const = default;
};

/// The job that \p C describes, without its outputs. With no profile, it
/// compiles a library.
llvm::Expected<Invocation> toInvocation(const Command &C);

/// Files are named by their canonical paths.
class Commands {
public:
  explicit Commands(llvm::StringRef FixedFolder);

  /// The commands of the compile_commands.json that is nearest to \p File.
  /// They last until the next call.
  llvm::Expected<llvm::ArrayRef<Command>> listed(llvm::StringRef File);

  /// The command that the nearest compile_flags.txt, or none, gives \p File.
  static Command unlisted(llvm::StringRef File);

private:
  std::string FixedFolder;
  struct Database {
    llvm::sys::TimePoint<> Modified;
    std::vector<Command> Entries;
  };
  std::map<std::string, Database> Databases;
};

} // namespace hlslspv::server

/// The language server.
#pragma once

#include "llvm/Support/raw_ostream.h"

#include <cstdio>
#include <string>

namespace hlslspv {

struct ServerOptions {
  /// Holds the compile_commands.json of all files; empty to search for one.
  std::string CommandsFolder;
};

/// Serves one client until it says `exit` or closes \p In. Returns whether it
/// asked for a shutdown first.
bool runLanguageServer(std::FILE *In, llvm::raw_ostream &Out,
                       const ServerOptions &Opts);

} // namespace hlslspv

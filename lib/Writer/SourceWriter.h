/// Writes where a module comes from: files, their text, the command line.
#pragma once

#include "Declarations.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Writer/SourceMap.h"

namespace hlslspv::writer {

/// \p Text as UTF-8 without nulls.
std::string toValidText(llvm::StringRef Text);

/// That, in pieces that each fit a SPIR-V instruction. There is at least one.
std::vector<std::string> splitIntoStrings(llvm::StringRef Text);

/// Writes OpSource: for each file if \p Opts asks for their text, else once.
void writeSources(Declarations &Decls, const Options &Opts,
                  const SourceMap *Sources, Section &Out);

/// Writes OpModuleProcessed, if \p Opts asks for it and the version has it.
void writeToolNotes(const Options &Opts, const SourceMap *Sources,
                    Section &Out);

} // namespace hlslspv::writer

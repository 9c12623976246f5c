/// Encodes the instructions of NonSemantic.Shader.DebugInfo.100.
#pragma once

#include "Declarations.h"
#include "hlslspv/Writer/SourceMap.h"
#include "llvm/ADT/StringMap.h"
#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

namespace hlslspv::writer {

#define DEBUG_INFO(Name) NonSemanticShaderDebugInfo100##Name

/// Every operand of the set is an id, numbers and strings included.
class DebugSet {
public:
  using Instruction = NonSemanticShaderDebugInfo100Instructions;

  /// The ids of a DebugSource, a line and a column.
  struct PositionIds {
    Id Source, Line, Column;
  };

  /// Declares the files and the compilation unit.
  DebugSet(Declarations &Decls, const SourceMap &Sources, bool WithText);

  Id add(Section &Out, Instruction Which, llvm::ArrayRef<Id> Operands);
  /// Adds an instruction at module scope.
  Id declare(Instruction Which, llvm::ArrayRef<Id> Operands) {
    return add(Decls.Globals, Which, Operands);
  }
  Id number(uint32_t Number) { return Decls.uintId(Number); }
  Id truth() { return Decls.idOf(Decls.module().boolConstant(true)); }
  Id string(llvm::StringRef Text) { return Decls.stringId(Text); }
  /// An unknown location is the start of the main file.
  PositionIds position(Location Loc);
  Id unit() const { return Unit; }
  Id none();

private:
  struct File {
    Id Declared = 0;
    std::vector<unsigned> LineLengths; ///< Empty without the text.
  };

  const File &source(llvm::StringRef Name, llvm::StringRef Text);

  Declarations &Decls;
  const SourceMap &Sources;
  llvm::StringMap<File> Files;
  Id MainFile = 0;
  Id Unit = 0;
  Id None = 0;
};

} // namespace hlslspv::writer

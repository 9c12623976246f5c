/// Encodes debug instructions, and declares the source files.

#include "DebugSet.h"
#include "SourceWriter.h"

#include "llvm/ADT/StringExtras.h"

namespace hlslspv::writer {

/// For Clang and the validator, a lone carriage return ends a line too.
static std::string withLineFeeds(llvm::StringRef Text) {
  std::string Lines = Text.str();
  for (size_t I = 0; I != Lines.size(); ++I)
    if (Lines[I] == '\r' && Lines[I + 1] != '\n')
      Lines[I] = '\n';
  return Lines;
}

DebugSet::DebugSet(Declarations &Decls, const SourceMap &Sources, bool WithText)
    : Decls(Decls), Sources(Sources) {
  for (const SourceFile &File : Sources.files()) {
    Id Declared = source(File.Name, WithText ? File.Text : "").Declared;
    MainFile = MainFile ? MainFile : Declared;
  }
  constexpr uint32_t FormatVersion = 1, DwarfVersion = 4;
  Unit = declare(DEBUG_INFO(DebugCompilationUnit),
                 {number(FormatVersion), number(DwarfVersion), MainFile,
                  number(uint32_t(spv::SourceLanguage::HLSL))});
}

Id DebugSet::add(Section &Out, Instruction Which, llvm::ArrayRef<Id> Operands) {
  WordList Words = {Decls.typeId(Decls.module().voidType()), Decls.newId(),
                    Decls.instructionSetId("NonSemantic.Shader.DebugInfo.100"),
                    Which};
  llvm::append_range(Words, Operands);
  Out.add(ir::Op::OpExtInst, Words);
  return Words[1];
}

const DebugSet::File &DebugSet::source(llvm::StringRef Name,
                                       llvm::StringRef Text) {
  File &Known = Files[Name];
  if (Known.Declared)
    return Known;
  if (Text.empty()) {
    Known.Declared = declare(DEBUG_INFO(DebugSource), string(Name));
    return Known;
  }
  const std::string Lines = withLineFeeds(Text);
  Text = Lines;
  for (llvm::StringRef Line :
       llvm::split(Text.drop_back(Text.ends_with('\n')), '\n'))
    Known.LineLengths.push_back(Line.size());
  std::vector<std::string> Pieces = splitIntoStrings(Text);
  Known.Declared =
      declare(DEBUG_INFO(DebugSource), {string(Name), string(Pieces[0])});
  for (const std::string &Piece : llvm::drop_begin(Pieces))
    declare(DEBUG_INFO(DebugSourceContinued), string(Piece));
  return Known;
}

DebugSet::PositionIds DebugSet::position(Location Loc) {
  SourcePosition At = Sources.resolve(Loc);
  if (!At.Line)
    return {MainFile, number(1), number(0)};
  const File &In = source(At.File, "");
  // `#line` can point past the text, which the validator would reject.
  if (!In.LineLengths.empty()) {
    At.Line = std::min<size_t>(At.Line, In.LineLengths.size());
    At.Column = std::min(At.Column, In.LineLengths[At.Line - 1]);
  }
  return {In.Declared, number(At.Line), number(At.Column)};
}

Id DebugSet::none() {
  return None ? None : None = declare(DEBUG_INFO(DebugInfoNone), {});
}

} // namespace hlslspv::writer

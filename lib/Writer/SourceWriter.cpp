/// Writes OpSource and OpModuleProcessed.

#include "SourceWriter.h"
#include "hlslspv/Basic/Text.h"

namespace hlslspv::writer {

using ir::Op;
using llvm::StringRef;

std::string toValidText(StringRef Text) {
  std::string Valid = toUTF8(Text);
  llvm::replace(Valid, '\0', ' ');
  return Valid;
}

std::vector<std::string> splitIntoStrings(StringRef Text) {
  // SPIR-V's universal limit on the characters of a string.
  constexpr size_t MaxLength = 0xFFFF;
  const std::string Valid = toValidText(Text);
  std::vector<std::string> Pieces;
  StringRef Rest = Valid;
  do {
    size_t Length = std::min(Rest.size(), MaxLength);
    while (Length < Rest.size() && (Rest[Length] & 0xC0) == 0x80)
      --Length;
    Pieces.push_back(Rest.take_front(Length).str());
    Rest = Rest.drop_front(Length);
  } while (!Rest.empty());
  return Pieces;
}

void writeSources(Declarations &Decls, const Options &Opts,
                  const SourceMap *Sources, Section &Out) {
  const auto Language = uint32_t(spv::SourceLanguage::HLSL);
  const Version Model = Opts.Target.Profile.Model;
  const uint32_t Number = Model.Major * 100 + Model.Minor * 10;
  if (!Sources || !Opts.Debug.File)
    return Out.add(Op::OpSource, {Language, Number});

  for (const SourceFile &File : Sources->files()) {
    Id Name = Decls.stringId(File.Name);
    // Rich information holds the text itself.
    if (!Opts.Debug.Source || Opts.Debug.Rich)
      return Out.add(Op::OpSource, {Language, Number, Name});
    std::vector<std::string> Pieces = splitIntoStrings(File.Text);
    Out.add(Op::OpSource, {Language, Number, Name}, Pieces[0]);
    for (const std::string &Piece : llvm::drop_begin(Pieces))
      Out.add(Op::OpSourceContinued, {}, Piece);
  }
}

void writeToolNotes(const Options &Opts, const SourceMap *Sources,
                    Section &Out) {
  if (!Sources || !Opts.Debug.Tool || Opts.Target.Env.Spirv < Version{1, 1})
    return;
  Out.add(Op::OpModuleProcessed, {}, Sources->compiler());
  for (const std::string &Piece : splitIntoStrings(Opts.Debug.CommandLine))
    Out.add(Op::OpModuleProcessed, {}, Piece);
}

} // namespace hlslspv::writer

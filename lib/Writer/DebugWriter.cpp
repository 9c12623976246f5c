/// Chooses the debug writer, and writes plain OpLine.

#include "DebugWriter.h"

namespace hlslspv::writer {
namespace {

class LineWriter final : public DebugWriter {
public:
  LineWriter(Declarations &Decls, const SourceMap &Sources, Section &Out)
      : Decls(Decls), Sources(Sources), Out(Out) {}

  void startBlock() override { Current = {}; }

  void describe(const ir::Instruction &I) override {
    if (I.Where.Loc == Current || !I.Where.Loc.isValid())
      return;
    Current = I.Where.Loc;
    if (SourcePosition At = Sources.resolve(Current); At.Line)
      Out.add(ir::Op::OpLine, {Decls.stringId(At.File), At.Line, At.Column});
  }

private:
  Declarations &Decls;
  const SourceMap &Sources;
  Section &Out;
  Location Current;
};

} // namespace

std::unique_ptr<DebugWriter> DebugWriter::create(Declarations &Decls,
                                                 const DebugOptions &Opts,
                                                 const SourceMap *Sources,
                                                 Section &Functions) {
  if (!Sources || !Opts.Line)
    return std::make_unique<DebugWriter>();
  if (Opts.Rich)
    return createRichDebugWriter(Decls, Opts, *Sources, Functions);
  return std::make_unique<LineWriter>(Decls, *Sources, Functions);
}

} // namespace hlslspv::writer

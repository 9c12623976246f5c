/// Expands OpStreamAppend.

#include "StageStreams.h"

#include "StageAccess.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Options.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

void expandAppend(Module &M, PassContext &Ctx, Repacker &Packer,
                  llvm::ArrayRef<Stream> Streams, Instruction &Append) {
  Value *Vertex = Append.operand(1);
  auto Fits = [&](const Stream &S) { return S.Vertex.Ty == Vertex->type(); };
  auto Candidates = llvm::count_if(Streams, Fits);
  if (Candidates == 0)
    Ctx.Diags.report(Append.Where.Loc, diag::err_stream_undeclared);

  ModuleBuilder B(M, &Append);
  for (uint32_t Position = 0; Position < Streams.size(); ++Position) {
    const Stream &S = Streams[Position];
    if (!Fits(S))
      continue;
    auto Emit = [&] {
      writePort(B, Packer, S.Vertex, Vertex, nullptr, Ctx.Opts.StageIO.InvertY);
      if (S.Number == 0)
        B.emitVoid(Op::OpEmitVertex);
      else
        B.emitVoid(Op::OpEmitStreamVertex, M.uintConstant(S.Number));
    };
    // A function that several streams pass through tests which one it has; the
    // tests fold away once it is inlined.
    if (Candidates == 1)
      Emit();
    else
      B.ifThen(
          B.compare(Op::OpIEqual, Append.operand(0), M.uintConstant(Position)),
          Emit);
  }
  Append.erase();
}

} // namespace

void expandAppends(Module &M, PassContext &Ctx, Repacker &Packer,
                   llvm::ArrayRef<Stream> Streams) {
  for (const Stream &S : Streams)
    for (const Field &F : S.Vertex.Fields)
      if (S.Number != 0)
        M.decorate(F.Storage.Variable, spv::Decoration::Stream, S.Number);
  // Expanding one may add functions, so they are all found first.
  llvm::SmallVector<Instruction *> Appends;
  walk(M, [&](Instruction &I) {
    if (I.op() == OpStreamAppend)
      Appends.push_back(&I);
  });
  for (Instruction *Append : Appends)
    expandAppend(M, Ctx, Packer, Streams, *Append);
}

} // namespace hlslspv::stage

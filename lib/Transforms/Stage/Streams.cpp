/// Expands OpStreamAppend, and gives each OpEndStreamPrimitive its stream.

#include "Streams.h"

#include "Access.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Options.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

/// Emits \p Alone for a shader's only stream, since SPIR-V has other opcodes
/// for one among several.
void emitOnStream(ModuleBuilder &B, llvm::ArrayRef<Stream> Streams,
                  uint32_t Position, Op Alone, Op AmongSeveral) {
  const uint32_t Number = Streams[Position].Number;
  if (Number == 0 &&
      (Position + 1 == Streams.size() || Streams[Position + 1].Number == 0))
    B.emitVoid(Alone);
  else
    B.emitVoid(AmongSeveral, B.module().uintConstant(Number));
}

/// A function that several streams pass through tests which one it has; the
/// tests fold away once it is inlined.
void ifStreamIs(ModuleBuilder &B, Value *Given, uint32_t Position,
                llvm::function_ref<void()> Emit) {
  B.ifThen(B.compare(Op::OpIEqual, Given, B.module().uintConstant(Position)),
           Emit);
}

void expandRestart(Module &M, llvm::ArrayRef<Stream> Streams,
                   Instruction &Restart) {
  ModuleBuilder B(M, &Restart);
  if (llvm::all_of(Streams, [](const Stream &S) { return S.Number == 0; }))
    B.emitVoid(Op::OpEndPrimitive);
  else
    for (uint32_t Position = 0; Position < Streams.size(); ++Position)
      ifStreamIs(B, Restart.operand(0), Position, [&] {
        emitOnStream(B, Streams, Position, Op::OpEndPrimitive,
                     Op::OpEndStreamPrimitive);
      });
  Restart.erase();
}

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
      writeParameter(B, Packer, S.Vertex, Vertex, nullptr,
                     Ctx.Opts.StageIO.InvertY);
      emitOnStream(B, Streams, Position, Op::OpEmitVertex,
                   Op::OpEmitStreamVertex);
    };
    if (Candidates == 1)
      Emit();
    else
      ifStreamIs(B, Append.operand(0), Position, Emit);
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
  llvm::SmallVector<Instruction *> Appends, Restarts;
  walk(M, [&](Instruction &I) {
    if (I.op() == OpStreamAppend)
      Appends.push_back(&I);
    else if (I.op() == Op::OpEndStreamPrimitive)
      Restarts.push_back(&I);
  });
  for (Instruction *Restart : Restarts)
    expandRestart(M, Streams, *Restart);
  for (Instruction *Append : Appends)
    expandAppend(M, Ctx, Packer, Streams, *Append);
}

} // namespace hlslspv::stage

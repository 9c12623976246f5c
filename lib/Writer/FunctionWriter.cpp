/// Turns structured regions into blocks, branches and phis.
///
/// Every edge is recorded as it is written, so a block's phis are known when
/// the block starts; only a loop header's are patched afterwards. Code that no
/// edge reaches is left out, and a phi with one value is that value.

#include "FunctionWriter.h"
#include "hlslspv/Basic/Diagnostics/Writer.h"

namespace hlslspv::writer {

using namespace ir;

namespace {

/// One of SPIR-V's universal limits.
constexpr unsigned MaxNesting = 1023;

/// A block that is not written yet, and the edges into it.
struct Join {
  struct Edge {
    Id From;
    llvm::SmallVector<Id, 4> Values;
  };
  Id Label = 0;
  llvm::SmallVector<Edge, 2> Edges;
};

/// The places that the exits of a control instruction lead to.
struct Construct {
  Join Merge;
  /// A loop's continue target, or a switch's next case.
  Join Next;
};

/// The exit that is all there is to \p B, if so.
const ExitInst *bareExit(const Block &B) {
  return dyn_cast<ExitInst>(B.front());
}

/// Whether \p B only leaves a loop or a switch or continues a loop, which a
/// conditional branch may do without a merge block.
bool isBareJump(const Block &B) {
  const ExitInst *Exit = bareExit(B);
  return Exit && Exit->op() != OpExitIf;
}

class FunctionWriter {
public:
  FunctionWriter(WriterContext &Ctx, Section &Out)
      : Ctx(Ctx), Decls(Ctx.Decls), Out(Out) {}

  void write(const Function &F) {
    Ctx.Needs.Loc = F.Loc;
    Id Self = Decls.idOf(&F);
    Out.add(Op::OpFunction, {Decls.typeId(F.returnType()), Self,
                             uint32_t(F.Hint), Decls.functionTypeId(F)});
    Decls.name(Self, F.Name);
    Decls.decorate(Self, F);
    for (const Parameter *Param : F.params()) {
      Id Result = define(*Param);
      Out.add(Op::OpFunctionParameter, {Decls.typeId(Param->type()), Result});
      Decls.name(Result, Param->Name);
    }
    startBlock(Decls.newId());
    for (const Instruction &I : *F.body())
      if (I.op() == Op::OpVariable)
        writeVariable(I);
    Ctx.Debug.startFunction(F);
    writeBlock(*F.body());
    assert(!Current && !OpenHeader && Constructs.empty() &&
           "a block or a construct is still open");
    Out.add(Op::OpFunctionEnd);
  }

private:
  Id define(const Value &V) {
    Id Result = Decls.newId();
    Decls.bind(&V, Result);
    Decls.decorate(Result, V);
    return Result;
  }

  //===--- Instructions ---===//

  void locate(const Instruction &I) {
    if (I.Where.Loc.isValid())
      Ctx.Needs.Loc = I.Where.Loc;
  }

  void writeVariable(const Instruction &I) {
    locate(I);
    Id Result = define(I);
    Out.add(Op::OpVariable, {Decls.typeId(I.type()), Result,
                             uint32_t(spv::StorageClass::Function)});
    Decls.name(Result, I.Name);
  }

  void writeInstruction(const Instruction &I) {
    Op Opcode = I.op();
    unsigned First = 0;
    if (Opcode == OpVerbatim) {
      Opcode = Op(I.literal(First++));
    } else if (isOwnOp(Opcode)) {
      Ctx.Diags.report(Ctx.Needs.Loc, diag::err_no_spirv_form,
                       opcodeName(Opcode));
      return;
    }
    Ctx.Needs.noteInstruction(Opcode, I.type(),
                              I.operandUses().drop_front(First));

    WordList Words;
    if (!I.type()->isVoid() || Opcode == Op::OpFunctionCall ||
        Opcode == Op::OpExtInst)
      Words = {Decls.typeId(I.type()), define(I)};
    bool IsExtended = I.op() == Op::OpExtInst;
    if (isGLSLOp(Opcode)) {
      Words.append({Decls.instructionSetId("GLSL.std.450"), toGLSL(Opcode)});
      Opcode = Op::OpExtInst;
    } else if (IsExtended) {
      Words.push_back(
          Decls.instructionSetId(cast<String>(I.operand(First++))->text()));
    }
    for (const Value *Operand : llvm::drop_begin(I.operands(), First)) {
      if (IsExtended && isa<String>(Operand))
        Words.push_back(Decls.idOf(Operand));
      else
        Decls.appendOperand(Words, Operand);
    }
    Out.add(Opcode, Words);
  }

  //===--- Blocks and edges ---===//

  void startBlock(Id Label) {
    assert(!Current && "the last block has no terminator");
    Out.add(Op::OpLabel, Label);
    Current = Label;
    CurrentIsMerge = false;
    Ctx.Debug.startBlock();
  }

  /// Ends the current block, which may be a loop's header.
  void branch(Op Opcode, llvm::ArrayRef<uint32_t> Operands) {
    assert(Current && "no block is open");
    if (const LoopInst *Loop = std::exchange(OpenHeader, nullptr)) {
      Construct &Parts = *Constructs[Loop];
      Out.add(Op::OpLoopMerge,
              {Parts.Merge.Label, Parts.Next.Label, uint32_t(Loop->Hint)});
      ContinueOperands[Loop] = Out.Words.size() - 2;
    }
    Out.add(Opcode, Operands);
    Current = 0;
  }

  /// A loop's header can end only in a plain or conditional branch.
  void leaveHeader() {
    if (!OpenHeader)
      return;
    Id Body = Decls.newId();
    branch(Op::OpBranch, Body);
    startBlock(Body);
  }

  /// Records an edge from the current block that passes \p Count operands.
  Id addEdge(Join &To, const Instruction &Edge, unsigned First,
             unsigned Count) {
    Join::Edge &Added = To.Edges.emplace_back(Join::Edge{Current, {}});
    for (unsigned I = 0; I < Count; ++I)
      Added.Values.push_back(Decls.idOf(Edge.operand(First + I)));
    return To.Label;
  }

  Join &destination(const ExitInst &Exit) {
    assert(Constructs.contains(Exit.target()) &&
           "the exit is outside its target");
    Construct &Parts = *Constructs[Exit.target()];
    return Exit.op() == OpContinue || Exit.op() == OpFallthrough ? Parts.Next
                                                                 : Parts.Merge;
  }

  Id addEdge(const ExitInst &Exit) {
    return addEdge(destination(Exit), Exit, 0, Exit.numOperands());
  }

  void bindPhis(llvm::ArrayRef<Phi *> Phis, const Instruction &Edge) {
    for (const Phi *P : Phis)
      Decls.bind(P, Decls.idOf(Edge.operand(P->index())));
  }

  /// Starts the block of \p At, or closes it at once if nothing leads there.
  void startJoin(const Join &At, llvm::ArrayRef<Phi *> Phis) {
    startBlock(At.Label);
    CurrentIsMerge = true;
    if (At.Edges.empty())
      return branch(Op::OpUnreachable, {});
    for (const Phi *P : Phis) {
      Id First = At.Edges[0].Values[P->index()];
      if (llvm::all_of(At.Edges, [&](const Join::Edge &E) {
            return E.Values[P->index()] == First;
          })) {
        Decls.bind(P, First);
        continue;
      }
      WordList Words = {Decls.typeId(P->type()), define(*P)};
      for (const Join::Edge &E : At.Edges)
        Words.append({E.Values[P->index()], E.From});
      Out.add(Op::OpPhi, Words);
    }
  }

  /// Writes all but the terminator; returns whether that is reached.
  bool writeContents(const Block &B) {
    for (const Instruction &I : B) {
      if (I.op() == Op::OpVariable || isExecutionMode(I))
        continue;
      locate(I);
      Ctx.Debug.describe(I);
      if (I.isTerminator())
        break;
      if (const auto *Control = dyn_cast<ControlInst>(&I))
        writeControl(*Control);
      else if (I.op() != OpDebugValue)
        writeInstruction(I);
      if (!Current)
        return false;
    }
    return true;
  }

  void writeTerminator(const Instruction &I) {
    if (const auto *Exit = dyn_cast<ExitInst>(&I))
      return branch(Op::OpBranch, addEdge(*Exit));
    leaveHeader();
    writeInstruction(I);
    Current = 0;
  }

  void writeBlock(const Block &B) {
    if (writeContents(B))
      writeTerminator(*B.back());
  }

  //===--- Control instructions ---===//

  void writeControl(const ControlInst &Control) {
    const auto *If = dyn_cast<IfInst>(&Control);
    if (If && writeConditionalJump(*If))
      return;
    Construct Parts;
    Parts.Merge.Label = Decls.newId();
    Constructs[&Control] = &Parts;
    if (Constructs.size() > MaxNesting && !Ctx.Diags.hasErrors())
      Ctx.Diags.report(Ctx.Needs.Loc, diag::err_nested_too_deeply, MaxNesting);
    if (If)
      writeIf(*If, Parts);
    else if (const auto *Loop = dyn_cast<LoopInst>(&Control))
      writeLoop(*Loop, Parts);
    else
      writeSwitch(cast<SwitchInst>(Control), Parts);
    Constructs.erase(&Control);
    startJoin(Parts.Merge, Control.results());
  }

  /// Writes an if of which one arm only jumps as a branch without a merge
  /// block. The other arm then runs on into what follows the if.
  bool writeConditionalJump(const IfInst &If) {
    bool ThenJumps = isBareJump(*If.thenBlock());
    const Block &Jumping = *If.blocks()[!ThenJumps];
    const Block &Other = *If.blocks()[ThenJumps];
    if (!isBareJump(Jumping) || If.Hint != spv::SelectionControlMask::MaskNone)
      return false;

    Id Away = addEdge(*bareExit(Jumping));
    Id On = Decls.newId();
    branch(Op::OpBranchConditional,
           {Decls.idOf(If.condition()), ThenJumps ? Away : On,
            ThenJumps ? On : Away});
    startBlock(On);
    if (!writeContents(Other))
      return true;
    if (Other.back()->op() == OpExitIf)
      bindPhis(If.results(), *Other.back());
    else
      writeTerminator(*Other.back());
    return true;
  }

  void writeIf(const IfInst &If, Construct &Parts) {
    leaveHeader();
    // One empty arm can be an edge straight to the merge block.
    const Block *Empty = nullptr;
    for (const Block *Arm : If.blocks())
      if (Arm->front()->op() == OpExitIf)
        Empty = Arm;
    Id Labels[2];
    for (auto [Arm, Label] : llvm::zip(If.blocks(), Labels))
      Label = Arm == Empty ? addEdge(*bareExit(*Arm)) : Decls.newId();

    Out.add(Op::OpSelectionMerge, {Parts.Merge.Label, uint32_t(If.Hint)});
    branch(Op::OpBranchConditional,
           {Decls.idOf(If.condition()), Labels[0], Labels[1]});
    for (auto [Arm, Label] : llvm::zip(If.blocks(), Labels)) {
      if (Arm == Empty)
        continue;
      startBlock(Label);
      writeBlock(*Arm);
    }
  }

  void writeSwitch(const SwitchInst &Switch, Construct &Parts) {
    leaveHeader();
    // Empty cases go straight to the merge block, as far as one edge serves
    // all.
    const ExitInst *Direct = nullptr;
    auto GoesDirect = [&](const Block &Case, const Block *Previous) {
      const ExitInst *Exit = bareExit(Case);
      if (!Exit || Exit->op() != OpExitSwitch || !Case.params().empty() ||
          (Previous && Previous->back()->op() == OpFallthrough))
        return false;
      if (!Direct)
        addEdge(*(Direct = Exit));
      return llvm::equal(Exit->operands(), Direct->operands());
    };

    std::vector<Join> Cases(Switch.blocks().size());
    WordList Words = {Decls.idOf(Switch.selector()), Parts.Merge.Label};
    for (auto [Index, Case] : llvm::enumerate(Switch.blocks())) {
      Id Label = Parts.Merge.Label;
      if (!GoesDirect(*Case, Index ? Switch.blocks()[Index - 1] : nullptr)) {
        Label = Cases[Index].Label = Decls.newId();
        Join::Edge &Entering =
            Cases[Index].Edges.emplace_back(Join::Edge{Current, {}});
        for (const Phi *Param : Case->params())
          Entering.Values.push_back(Decls.idOf(Param->incoming(&Switch).get()));
      }
      const CaseLabels &Labels = Switch.labels(Index);
      if (Labels.IsDefault)
        Words[1] = Label;
      for (uint64_t Number : Labels.Values) {
        Declarations::appendNumber(Words, Switch.selector()->type(), Number);
        Words.push_back(Label);
      }
    }
    Out.add(Op::OpSelectionMerge, {Parts.Merge.Label, uint32_t(Switch.Hint)});
    branch(Op::OpSwitch, Words);

    Cases.emplace_back();
    Parts.Next = std::move(Cases[0]);
    for (auto [Index, Case] : llvm::enumerate(Switch.blocks())) {
      Join Start = std::exchange(Parts.Next, std::move(Cases[Index + 1]));
      if (!Start.Label)
        continue;
      startJoin(Start, Case->params());
      writeBlock(*Case);
    }
  }

  /// Whether the block that ends the body can be the continue target itself.
  bool canContinueInPlace(const LoopInst &Loop, const Construct &Parts) const {
    if (Loop.body()->back()->op() != OpContinue || !Parts.Next.Edges.empty())
      return false;
    if (OpenHeader)
      return llvm::none_of(*Loop.continuing(), [](const Instruction &I) {
        return isa<ControlInst>(I);
      });
    return !CurrentIsMerge;
  }

  /// Writes the body and the continuing block, but not the back edge; returns
  /// whether the terminator of the continuing block is reached.
  bool writeIteration(const LoopInst &Loop, Construct &Parts) {
    bool ReachesEnd = writeContents(*Loop.body());
    if (ReachesEnd && canContinueInPlace(Loop, Parts)) {
      Parts.Next.Label = Current;
      if (!OpenHeader)
        Out.Words[ContinueOperands[&Loop]] = Current;
      bindPhis(Loop.continuing()->params(), *Loop.body()->back());
    } else {
      if (ReachesEnd)
        writeTerminator(*Loop.body()->back());
      if (Parts.Next.Edges.empty()) {
        startBlock(Parts.Next.Label);
        return false;
      }
      startJoin(Parts.Next, Loop.continuing()->params());
    }
    return writeContents(*Loop.continuing());
  }

  void writeLoop(const LoopInst &Loop, Construct &Parts) {
    llvm::ArrayRef<Phi *> Params = Loop.body()->params();
    Id Header = Decls.newId();
    Id Preheader = Current;
    Parts.Next.Label = Decls.newId();
    branch(Op::OpBranch, Header);
    startBlock(Header);
    OpenHeader = &Loop;
    llvm::SmallVector<size_t, 8> BackEdgeOperands;
    for (const Phi *P : Params) {
      Id Initial = Decls.idOf(Loop.operand(P->index()));
      Out.add(Op::OpPhi,
              {Decls.typeId(P->type()), define(*P), Initial, Preheader, 0, 0});
      BackEdgeOperands.push_back(Out.Words.size() - 2);
    }

    bool Repeats = writeIteration(Loop, Parts);
    const Instruction &Back = *Loop.continuing()->back();
    bool IsConditional = Repeats && Back.op() == OpBreakIf;
    for (auto [P, At] : llvm::zip(Params, BackEdgeOperands)) {
      Id Next = Decls.idOf(Repeats ? Back.operand(IsConditional + P->index())
                                   : Decls.module().undef(P->type()));
      Out.Words[At] = Next;
      Out.Words[At + 1] = Current;
    }
    if (!IsConditional)
      return branch(Op::OpBranch, Header);
    Id Merge =
        addEdge(Parts.Merge, Back, 1 + Params.size(), Loop.results().size());
    branch(Op::OpBranchConditional,
           {Decls.idOf(Back.operand(0)), Merge, Header});
  }

  WriterContext &Ctx;
  Declarations &Decls;
  Section &Out;
  /// The label of the open block; 0 after a terminator.
  Id Current = 0;
  bool CurrentIsMerge = false;
  /// The loop whose header is the open block, and still lacks its OpLoopMerge.
  const LoopInst *OpenHeader = nullptr;
  llvm::SmallDenseMap<const ControlInst *, Construct *, 8> Constructs;
  /// Where each OpLoopMerge names its continue target.
  llvm::SmallDenseMap<const LoopInst *, size_t, 8> ContinueOperands;
};

} // namespace

bool isExecutionMode(const Instruction &I) {
  return I.op() == OpVerbatim && I.numOperands() > 1 &&
         isa<Literal>(I.operand(1)) &&
         (Op(I.literal(0)) == Op::OpExecutionMode ||
          Op(I.literal(0)) == Op::OpExecutionModeId);
}

void writeFunction(const Function &F, WriterContext &Ctx, Section &Out) {
  FunctionWriter(Ctx, Out).write(F);
}

} // namespace hlslspv::writer

/// Puts local variables into SSA form in two walks. The first finds how long
/// each may still be read; the second follows what each holds. Where paths meet
/// it only notes what each brings, and makes a phi once a load asks for it.
///
///   store a, 1; store b, 2
///   if c { store a, 3; store b, 4; x = load b }      position 1
///   y = load a                                       position 2
///
/// The first walk numbers the reads: b is last read at 1 and a at 2, and the
/// `then` block ends at 1. In the second walk, each store gives its variable a
/// new definition, so x is 4. The change to a is logged, since a is read after
/// the block; that to b is not. The exit_if hands the logged changes to the end
/// of the if, and they are undone before the `else` block. After the if, a's
/// definition is "3 by the first edge, 1 by the second". The load for y turns
/// that into a result of the if. b never gets one:
///
///   y = if c { exit_if 3 } else { exit_if 1 }
///
/// A loop's body starts with such a definition for each variable that the loop
/// writes and that is read later, or in the next iteration.
#include "Utils/Pointers.h"
#include "Utils/ValueTable.h"

#include <deque>

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Where paths meet: the start of a block, or if that is null, the end of
/// `Control`.
struct MergePoint {
  ControlInst *Control;
  Block *Start;
  llvm::SmallVector<Instruction *, 2> Edges = {};
};

struct Variable;

/// What a variable holds: a value, or what each edge of a merge point brings.
/// The latter is `Known` too once it has its phi.
struct Definition {
  Value *Known = nullptr;
  const Variable *Of = nullptr;
  const MergePoint *At = nullptr;
  llvm::SmallVector<Definition *, 2> Incoming = {};
};

/// What the first walk finds out about a block. A position is the number of
/// reads before some point, in the order of the text; the end of a loop counts
/// as one, and so does a store to a part.
struct BlockInfo {
  unsigned LoopDepth = 0;
  /// The position at its end.
  unsigned End = 0;
  /// Whether the first walk is still inside.
  bool IsOpen = true;
  /// For a loop's body, the variables that the loop writes.
  llvm::SmallVector<Variable *, 0> Written = {};
  /// For a loop's body, those that one iteration may read from the last.
  llvm::SmallVector<Variable *, 0> Carried = {};
};

struct Variable {
  Instruction *Declaration;
  /// The position after which nothing reads it.
  unsigned LastRead = 0;
  /// A block that has set it whole. While that is open, reads see no older
  /// value.
  const BlockInfo *SetIn = nullptr;
  const BlockInfo *LastWritingLoop = nullptr;

  Definition *Current = nullptr;
  /// The block whose changes to it the undo log covers already.
  const BlockInfo *LoggedIn = nullptr;
};

/// The variable that a load or store goes to, if it is being promoted.
Variable *accessedBy(const Instruction &I, ValueTable<Variable *> &Pointers) {
  if (I.op() != Op::OpLoad && I.op() != Op::OpStore)
    return nullptr;
  Variable **Found = Pointers.find(I.operand(0));
  return Found ? *Found : nullptr;
}

/// The first walk. It appends a record for each block, in the order of the
/// text.
class LivenessScanner {
public:
  LivenessScanner(ValueTable<Variable *> &Pointers,
                  std::deque<BlockInfo> &Blocks)
      : Pointers(Pointers), Blocks(Blocks) {}

  void scan(const Block &B) { scan(B, Blocks.emplace_back()); }

private:
  void scan(const Block &B, BlockInfo &Here) {
    Here.LoopDepth = Loops.size();
    for (const Instruction &I : B) {
      if (const auto *Loop = dyn_cast<LoopInst>(&I))
        scanLoop(*Loop);
      else if (const auto *Control = dyn_cast<ControlInst>(&I))
        for (const Block *Inner : Control->blocks())
          scan(*Inner);
      else if (Variable *V = accessedBy(I, Pointers))
        scanAccess(I, *V, Here);
    }
    Here.End = Position;
    Here.IsOpen = false;
  }

  void scanLoop(const LoopInst &Loop) {
    BlockInfo &Body = Blocks.emplace_back();
    Loops.push_back(&Body);
    scan(*Loop.body(), Body);
    scan(*Loop.continuing());
    Loops.pop_back();
    ++Position;
    for (Variable *V : Body.Carried)
      V->LastRead = Position;
    for (Variable *V : Body.Written)
      noteWrite(*V);
  }

  void scanAccess(const Instruction &I, Variable &V, const BlockInfo &Here) {
    const bool IsSet = V.SetIn && V.SetIn->IsOpen;
    if (I.op() == Op::OpStore)
      noteWrite(V);
    if (I.op() == Op::OpStore && I.operand(0) == V.Declaration) {
      if (!IsSet)
        V.SetIn = &Here;
      return;
    }
    V.LastRead = ++Position;
    if (const unsigned Depth = IsSet ? V.SetIn->LoopDepth : 0;
        Depth < Loops.size())
      Loops[Depth]->Carried.push_back(&V);
  }

  void noteWrite(Variable &V) {
    if (Loops.empty() || V.LastWritingLoop == Loops.back())
      return;
    V.LastWritingLoop = Loops.back();
    Loops.back()->Written.push_back(&V);
  }

  ValueTable<Variable *> &Pointers;
  std::deque<BlockInfo> &Blocks;
  llvm::SmallVector<BlockInfo *, 8> Loops;
  unsigned Position = 0;
};

/// The constant indices into a variable, and the run-time one that may follow.
struct AccessPath {
  AccessPath(Value *Pointer, const Type *Ty) : Selected(Ty) {
    for (Value *Index : indicesOf(Pointer)) {
      if (const std::optional<uint32_t> Part = constantIndex(Index, Selected)) {
        Constants.push_back(*Part);
        Selected = Selected->element(*Part);
      } else {
        Component = Index;
      }
    }
  }

  Value *read(ModuleBuilder &B, Value *Whole) const {
    Value *Part = select(B, Whole);
    return Component ? B.emit(Op::OpVectorExtractDynamic, Selected->element(),
                              {Part, Component})
                     : Part;
  }

  Value *write(ModuleBuilder &B, Value *Whole, Value *Part) const {
    if (Component)
      Part = B.emit(Op::OpVectorInsertDynamic, Selected,
                    {select(B, Whole), Part, Component});
    return Constants.empty() ? Part : B.insert(Whole, Part, Constants);
  }

private:
  Value *select(ModuleBuilder &B, Value *Whole) const {
    return Constants.empty() ? Whole : B.extract(Whole, Constants);
  }

  llvm::SmallVector<uint32_t, 4> Constants;
  const Type *Selected;
  Value *Component = nullptr;
};

/// The second walk.
class Renamer {
public:
  Renamer(Module &M, ValueTable<Variable *> &Pointers,
          const std::deque<BlockInfo> &Blocks)
      : M(M), Pointers(Pointers), NextBlock(Blocks.begin()) {}

  void run(Block &Top, std::deque<Variable> &Variables) {
    for (Variable &V : Variables)
      V.Current = known(M.undef(V.Declaration->type()->element()));
    rename(Top, *NextBlock++);
    while (!Unfilled.empty()) {
      const Definition &Merged = *Unfilled.pop_back_val();
      assert(Merged.Incoming.size() == Merged.At->Edges.size() &&
             "each edge brings one definition");
      for (auto [Edge, Brought] :
           llvm::zip(Merged.At->Edges, Merged.Incoming)) {
        Value *V = valueOf(*Brought);
        cast<Phi>(Merged.Known)->incoming(Edge).set(V);
      }
    }
  }

private:
  /// The edges into a merge point, and what each has changed since the start of
  /// the control instruction.
  struct IncomingEdges {
    struct Change {
      Variable *Of;
      Definition *To;
      unsigned Edge;
    };
    llvm::SmallVector<Instruction *, 2> Edges;
    llvm::SmallVector<Change, 8> Changes;
  };

  /// A control instruction that the walk is in.
  struct Frame {
    ControlInst *Control;
    size_t LogStart;
    IncomingEdges AtEnd = {};
    IncomingEdges AtNextBlock = {};
    /// What a loop's variables hold at the start of its body.
    llvm::SmallVector<std::pair<Variable *, Definition *>, 0> Carried = {};
  };

  struct UndoEntry {
    Variable *Of;
    Definition *Previous;
    const BlockInfo *LoggedIn;
  };

  Definition *known(Value *V) {
    return &Definitions.emplace_back(Definition{V});
  }

  Value *valueOf(Definition &C) {
    if (!C.Known) {
      const Instruction *Declaration = C.Of->Declaration;
      const Type *Ty = Declaration->type()->element();
      C.Known = C.At->Start ? C.At->Start->addParam(M, Ty)
                            : C.At->Control->addResult(M, Ty);
      C.Known->Flags.RelaxedPrecision = Declaration->Flags.RelaxedPrecision;
      Unfilled.push_back(&C);
    }
    return C.Known;
  }

  /// A change that nothing after the block can see need not be undone.
  void assign(Variable &V, Definition *To, const BlockInfo &Here) {
    if (V.LastRead > Here.End && V.LoggedIn != &Here) {
      Log.push_back({&V, V.Current, V.LoggedIn});
      V.LoggedIn = &Here;
    }
    V.Current = To;
  }

  void undoTo(size_t Size) {
    while (Log.size() > Size) {
      const UndoEntry Entry = Log.pop_back_val();
      Entry.Of->Current = Entry.Previous;
      Entry.Of->LoggedIn = Entry.LoggedIn;
    }
  }

  void rename(Block &B, const BlockInfo &Here) {
    for (Instruction &I : llvm::make_early_inc_range(B)) {
      if (auto *Control = dyn_cast<ControlInst>(&I))
        renameControl(*Control, Here);
      else if (auto *Exit = dyn_cast<ExitInst>(&I))
        leave(*Exit);
      else if (Variable *V = accessedBy(I, Pointers))
        replaceAccess(I, *V, Here);
    }
  }

  void replaceAccess(Instruction &I, Variable &V, const BlockInfo &Here) {
    ModuleBuilder B(M, &I);
    B.Flags.RelaxedPrecision = V.Declaration->Flags.RelaxedPrecision;
    const AccessPath Part(I.operand(0), V.Declaration->type()->element());
    if (I.op() == Op::OpLoad)
      return I.replaceWith(Part.read(B, valueOf(*V.Current)));
    Value *Stored = I.operand(1);
    if (I.operand(0) != V.Declaration)
      Stored = Part.write(B, valueOf(*V.Current), Stored);
    assign(V, known(Stored), Here);
    I.erase();
  }

  void renameControl(ControlInst &Control, const BlockInfo &Outer) {
    Frame Here{&Control, Log.size()};
    Frames.push_back(&Here);
    unsigned End = 0;
    for (Block *B : Control.blocks()) {
      const BlockInfo &Inner = *NextBlock++;
      IncomingEdges Entering = std::exchange(Here.AtNextBlock, {});
      if (isa<SwitchInst>(Control))
        Entering.Edges.push_back(&Control);
      merge({&Control, B}, Entering, 0, Inner);
      carryAround(Here, *B, Inner);
      rename(*B, Inner);
      undoTo(Here.LogStart);
      End = Inner.End;
    }
    Frames.pop_back();
    merge({&Control, nullptr}, Here.AtEnd, End, Outer);
  }

  /// What the back edge brings is filled in when the walk gets there.
  void carryAround(Frame &Loop, Block &Body, const BlockInfo &Inner) {
    if (Inner.Written.empty())
      return;
    Instruction *BackEdge = cast<LoopInst>(Loop.Control)->continuing()->back();
    const MergePoint &At = MergePoints.emplace_back(
        MergePoint{Loop.Control, &Body, {Loop.Control, BackEdge}});
    for (Variable *V : Inner.Written) {
      if (V->LastRead <= Inner.End || V->Current->At == &At)
        continue;
      Definition &Merged =
          Definitions.emplace_back(Definition{nullptr, V, &At, {V->Current}});
      Loop.Carried.emplace_back(V, &Merged);
      assign(*V, &Merged, Inner);
    }
  }

  void leave(ExitInst &Exit) {
    const auto Found =
        llvm::find_if(llvm::reverse(Frames), [&](const Frame *F) {
          return F->Control == Exit.target();
        });
    assert(Found != Frames.rend() && "the exit is outside its target");
    Frame &Target = **Found;
    const Op Kind = Exit.op();
    if (Kind == OpNextIteration || Kind == OpBreakIf)
      for (auto [V, Merged] : Target.Carried)
        Merged->Incoming.push_back(V->Current);
    if (Kind == OpNextIteration)
      return;
    IncomingEdges &Into = Kind == OpContinue || Kind == OpFallthrough
                              ? Target.AtNextBlock
                              : Target.AtEnd;
    const unsigned Edge = Into.Edges.size();
    Into.Edges.push_back(&Exit);
    for (const UndoEntry &Entry : llvm::drop_begin(Log, Target.LogStart))
      Into.Changes.push_back({Entry.Of, Entry.Of->Current, Edge});
  }

  /// Merges the variables that an edge changed and that are read later than \p
  /// After.
  void merge(const MergePoint &Where, const IncomingEdges &From, unsigned After,
             const BlockInfo &Here) {
    if (From.Changes.empty())
      return;
    MergePoint &At = MergePoints.emplace_back(Where);
    At.Edges = From.Edges;
    for (auto [V, To, Edge] : From.Changes) {
      if (V->LastRead <= After)
        continue;
      if (V->Current->At != &At) {
        Definition &Merged =
            Definitions.emplace_back(Definition{nullptr, V, &At});
        Merged.Incoming.assign(At.Edges.size(), V->Current);
        assign(*V, &Merged, Here);
      }
      V->Current->Incoming[Edge] = To;
    }
  }

  Module &M;
  ValueTable<Variable *> &Pointers;
  std::deque<BlockInfo>::const_iterator NextBlock;
  std::deque<Definition> Definitions;
  std::deque<MergePoint> MergePoints;
  llvm::SmallVector<Frame *, 16> Frames;
  llvm::SmallVector<UndoEntry, 32> Log;
  /// Definitions whose phi exists but has no operands yet.
  llvm::SmallVector<Definition *, 32> Unfilled;
};

bool canPromote(const Instruction &Declaration, const Accesses &All) {
  const Type *Ty = Declaration.type()->element();
  if (!All.areStatic() || Ty->scalar()->kind() == TypeKind::RayQuery)
    return false;
  // Each write to a part would copy the whole.
  return llvm::all_of(All.Stores,
                      [&](const Instruction *Store) {
                        return Store->operand(0) == &Declaration;
                      }) ||
         countParts(Ty) <= MaxSplitParts;
}

} // namespace

bool promoteVariables(Workspace &W, Function &F) {
  std::deque<Variable> Variables;
  ValueTable<Variable *> Pointers;
  for (Instruction *Declaration : variablesOf(F)) {
    const Accesses All(Declaration);
    if (isKept(W, *Declaration) || !canPromote(*Declaration, All))
      continue;
    Variable *V = &Variables.emplace_back(Variable{Declaration});
    Pointers[Declaration] = V;
    for (Instruction *Chain : All.Chains)
      Pointers[Chain] = V;
  }
  if (Variables.empty())
    return false;

  std::deque<BlockInfo> Blocks;
  LivenessScanner(Pointers, Blocks).scan(*F.body());
  Renamer(W.M, Pointers, Blocks).run(*F.body(), Variables);
  for (Value *Pointer : llvm::make_first_range(Pointers))
    cast<Instruction>(Pointer)->erase();
  return true;
}

} // namespace hlslspv::transforms

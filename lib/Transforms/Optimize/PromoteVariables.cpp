/// Puts local variables into SSA form in two walks. The first finds how long
/// each may still be read; the second follows what each holds. Where paths meet
/// it only notes what each brings, and makes a phi once a load asks for it.
#include "Utils/Pointers.h"
#include "Utils/ValueTable.h"

#include <deque>

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// A place where paths meet: a block's start, or the end of its owner.
struct Junction {
  ControlInst *Control;
  Block *Start;
  llvm::SmallVector<Instruction *, 2> Edges = {};
};

struct Variable;

/// What a variable holds: a value, or what each edge of a junction brings.
struct Content {
  Value *Known = nullptr;
  const Variable *Of = nullptr;
  const Junction *At = nullptr;
  llvm::SmallVector<Content *, 2> Incoming = {};
};

/// Times count the reads, in the order of the text.
struct Region {
  unsigned LoopDepth = 0;
  unsigned End = 0;
  bool IsOpen = true;
  /// For a loop's body, the variables that the loop writes.
  llvm::SmallVector<Variable *, 0> Written = {};
  /// For a loop's body, those that one iteration may read from the last.
  llvm::SmallVector<Variable *, 0> Carried = {};
};

struct Variable {
  Instruction *Declaration;
  /// The time after which nothing reads it.
  unsigned LastRead = 0;
  /// While open, a region in which every path has set it whole.
  const Region *SetIn = nullptr;
  const Region *LastWritingLoop = nullptr;

  Content *Current = nullptr;
  const Region *LoggedIn = nullptr;
};

/// The variable that a load or store goes to, if it is being promoted.
Variable *accessedBy(const Instruction &I, ValueTable<Variable *> &Pointers) {
  if (I.op() != Op::OpLoad && I.op() != Op::OpStore)
    return nullptr;
  Variable **Found = Pointers.find(I.operand(0));
  return Found ? *Found : nullptr;
}

/// The first walk. It appends a region for each block, in the order of the
/// text.
class Lifetimes {
public:
  Lifetimes(ValueTable<Variable *> &Pointers, std::deque<Region> &Regions)
      : Pointers(Pointers), Regions(Regions) {}

  void scan(const Block &B) { scan(B, Regions.emplace_back()); }

private:
  void scan(const Block &B, Region &Here) {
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
    Here.End = Clock;
    Here.IsOpen = false;
  }

  void scanLoop(const LoopInst &Loop) {
    Region &Body = Regions.emplace_back();
    Loops.push_back(&Body);
    scan(*Loop.body(), Body);
    scan(*Loop.continuing());
    Loops.pop_back();
    ++Clock;
    for (Variable *V : Body.Carried)
      V->LastRead = Clock;
    for (Variable *V : Body.Written)
      noteWrite(*V);
  }

  void scanAccess(const Instruction &I, Variable &V, const Region &Here) {
    const bool IsSet = V.SetIn && V.SetIn->IsOpen;
    if (I.op() == Op::OpStore)
      noteWrite(V);
    if (I.op() == Op::OpStore && I.operand(0) == V.Declaration) {
      if (!IsSet)
        V.SetIn = &Here;
      return;
    }
    V.LastRead = ++Clock;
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
  std::deque<Region> &Regions;
  llvm::SmallVector<Region *, 8> Loops;
  unsigned Clock = 0;
};

/// The constant indices into a variable, and the run-time one that may follow.
struct Path {
  Path(Value *Pointer, const Type *Ty) : Selected(Ty) {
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
          const std::deque<Region> &Regions)
      : M(M), Pointers(Pointers), NextRegion(Regions.begin()) {}

  void run(Block &Top, std::deque<Variable> &Variables) {
    for (Variable &V : Variables)
      V.Current = known(M.undef(V.Declaration->type()->element()));
    rename(Top, *NextRegion++);
    while (!Unfilled.empty()) {
      const Content &Merged = *Unfilled.pop_back_val();
      for (auto [Edge, Brought] :
           llvm::zip(Merged.At->Edges, Merged.Incoming)) {
        Value *V = valueOf(*Brought);
        cast<Phi>(Merged.Known)->incoming(Edge).set(V);
      }
    }
  }

private:
  /// The edges into a junction, and what each has changed since the start of
  /// the control instruction.
  struct Arrivals {
    struct Change {
      Variable *Of;
      Content *To;
      unsigned Edge;
    };
    llvm::SmallVector<Instruction *, 2> Edges;
    llvm::SmallVector<Change, 8> Changes;
  };

  /// A control instruction that the walk is in.
  struct Frame {
    ControlInst *Control;
    size_t LogStart;
    Arrivals AtEnd = {};
    Arrivals AtNextBlock = {};
    /// What a loop's variables hold at the start of its body.
    llvm::SmallVector<std::pair<Variable *, Content *>, 0> Carried = {};
  };

  struct Undo {
    Variable *Of;
    Content *Previous;
    const Region *LoggedIn;
  };

  Content *known(Value *V) { return &Contents.emplace_back(Content{V}); }

  Value *valueOf(Content &C) {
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

  /// A change that nothing after the region can see need not be undone.
  void assign(Variable &V, Content *To, const Region &Here) {
    if (V.LastRead > Here.End && V.LoggedIn != &Here) {
      Log.push_back({&V, V.Current, V.LoggedIn});
      V.LoggedIn = &Here;
    }
    V.Current = To;
  }

  void undoTo(size_t Size) {
    while (Log.size() > Size) {
      const Undo Entry = Log.pop_back_val();
      Entry.Of->Current = Entry.Previous;
      Entry.Of->LoggedIn = Entry.LoggedIn;
    }
  }

  void rename(Block &B, const Region &Here) {
    for (Instruction &I : llvm::make_early_inc_range(B)) {
      if (auto *Control = dyn_cast<ControlInst>(&I))
        renameControl(*Control, Here);
      else if (auto *Exit = dyn_cast<ExitInst>(&I))
        leave(*Exit);
      else if (Variable *V = accessedBy(I, Pointers))
        replaceAccess(I, *V, Here);
    }
  }

  void replaceAccess(Instruction &I, Variable &V, const Region &Here) {
    ModuleBuilder B(M, &I);
    B.Flags.RelaxedPrecision = V.Declaration->Flags.RelaxedPrecision;
    const Path Place(I.operand(0), V.Declaration->type()->element());
    if (I.op() == Op::OpLoad)
      return I.replaceWith(Place.read(B, valueOf(*V.Current)));
    Value *Stored = I.operand(1);
    if (I.operand(0) != V.Declaration)
      Stored = Place.write(B, valueOf(*V.Current), Stored);
    assign(V, known(Stored), Here);
    I.erase();
  }

  void renameControl(ControlInst &Control, const Region &Outer) {
    Frame Here{&Control, Log.size()};
    Frames.push_back(&Here);
    unsigned End = 0;
    for (Block *B : Control.blocks()) {
      const Region &Inner = *NextRegion++;
      Arrivals Entering = std::exchange(Here.AtNextBlock, {});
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
  void carryAround(Frame &Loop, Block &Body, const Region &Inner) {
    if (Inner.Written.empty())
      return;
    Instruction *BackEdge = cast<LoopInst>(Loop.Control)->continuing()->back();
    const Junction &At = Junctions.emplace_back(
        Junction{Loop.Control, &Body, {Loop.Control, BackEdge}});
    for (Variable *V : Inner.Written) {
      if (V->LastRead <= Inner.End || V->Current->At == &At)
        continue;
      Content &Merged =
          Contents.emplace_back(Content{nullptr, V, &At, {V->Current}});
      Loop.Carried.emplace_back(V, &Merged);
      assign(*V, &Merged, Inner);
    }
  }

  void leave(ExitInst &Exit) {
    Frame &Target = **llvm::find_if(llvm::reverse(Frames), [&](const Frame *F) {
      return F->Control == Exit.target();
    });
    const Op Kind = Exit.op();
    if (Kind == OpNextIteration || Kind == OpBreakIf)
      for (auto [V, Merged] : Target.Carried)
        Merged->Incoming.push_back(V->Current);
    if (Kind == OpNextIteration)
      return;
    Arrivals &Into = Kind == OpContinue || Kind == OpFallthrough
                         ? Target.AtNextBlock
                         : Target.AtEnd;
    const unsigned Edge = Into.Edges.size();
    Into.Edges.push_back(&Exit);
    for (const Undo &Entry : llvm::drop_begin(Log, Target.LogStart))
      Into.Changes.push_back({Entry.Of, Entry.Of->Current, Edge});
  }

  /// Merges the variables that an edge changed and that are read after \p Time.
  void merge(const Junction &Place, const Arrivals &From, unsigned Time,
             const Region &Here) {
    if (From.Changes.empty())
      return;
    Junction &At = Junctions.emplace_back(Place);
    At.Edges = From.Edges;
    for (auto [V, To, Edge] : From.Changes) {
      if (V->LastRead <= Time)
        continue;
      if (V->Current->At != &At) {
        Content &Merged = Contents.emplace_back(Content{nullptr, V, &At});
        Merged.Incoming.assign(At.Edges.size(), V->Current);
        assign(*V, &Merged, Here);
      }
      V->Current->Incoming[Edge] = To;
    }
  }

  Module &M;
  ValueTable<Variable *> &Pointers;
  std::deque<Region>::const_iterator NextRegion;
  std::deque<Content> Contents;
  std::deque<Junction> Junctions;
  llvm::SmallVector<Frame *, 16> Frames;
  llvm::SmallVector<Undo, 32> Log;
  /// Contents whose phi exists but has no operands yet.
  llvm::SmallVector<Content *, 32> Unfilled;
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

  std::deque<Region> Regions;
  Lifetimes(Pointers, Regions).scan(*F.body());
  Renamer(W.M, Pointers, Regions).run(*F.body(), Variables);
  for (Value *Pointer : llvm::make_first_range(Pointers))
    cast<Instruction>(Pointer)->erase();
  return true;
}

} // namespace hlslspv::transforms

/// Inlines calls. A function with one call moves into its caller and is
/// simplified there; one with more is simplified once, then copied.
///
/// Say that main calls `once`, which calls `twice` two times, and that `twice`
/// calls the [noinline] function `kept`.
///  1. `once` has no other call, so its body moves into main as it is. Its two
///     calls of `twice` join those that main has yet to deal with.
///  2. The first of these prepares `twice`: the calls in it are dealt with, and
///     it is simplified and measured. It is small, so it is copied, and the
///     copy is charged to the budgets below.
///  3. The second is now its last use, and takes the body itself.
///  4. Each call of `kept` is judged again in main, where the arguments are
///     known. It stays if SPIR-V allows them, and is inlined if not.
#include "ModulePasses.h"
#include "Utils/Operations.h"
#include "Utils/Pointers.h"
#include "Utils/Regions.h"

#include "hlslspv/Basic/Diagnostics/Transforms.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/IR/Cloner.h"
#include "hlslspv/Support/Stack.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// A function stays one if it has more instructions than the first number, and
/// its copies together would have more than the second.
constexpr size_t LargeFunction = 1024;
constexpr size_t LargeGrowth = 8192;
/// Once this many instructions have been copied, only small functions are.
constexpr size_t CopyBudget = 65536;
constexpr size_t SmallFunction = 64;
/// Likewise for the instructions of functions in which loops were unrolled. The
/// validator and the drivers are slow on one very long function.
constexpr size_t UnrolledBudget = 16384;
/// The validator's time grows with the square of a function's branches, and far
/// more for loops. Past this weight, a function takes in only straight code.
constexpr size_t BranchBudget = 4096;
constexpr size_t LoopWeight = 8;
/// SPIR-V limits nesting, and many algorithms are slow in it.
constexpr unsigned DeepNesting = 128;

unsigned nestingOf(const Instruction &I) {
  unsigned Depth = 0;
  for (const Block *B = I.block(); B->owner(); B = B->parent())
    ++Depth;
  return Depth;
}

Function *calleeOf(const Instruction &Call) {
  return cast<Function>(Call.operand(0));
}

bool isNoInline(const Function &F) {
  return (F.Hint & spv::FunctionControlMask::DontInline) !=
         spv::FunctionControlMask::MaskNone;
}

bool holdsResource(const Type *Ty) {
  return (Ty->isPointer() ? Ty->element() : Ty)->containsHandle();
}

/// Whether \p I may be legal only once its operands are traced into a caller.
bool needsCaller(const Instruction &I) {
  if (needsTracedOperands(I.op()) || hasIllegalOffset(I) ||
      interpolates(I.op()))
    return true;
  return llvm::any_of(I.operands(), [](const Value *Operand) {
    const auto *Global = dyn_cast<GlobalVariable>(Operand);
    return Global && Global->storageClass() == spv::StorageClass::Private &&
           holdsResource(Global->type());
  });
}

/// SPIR-V passes only whole variables by pointer, and no two the same.
bool hasLegalArguments(const Instruction &Call) {
  llvm::SmallPtrSet<Value *, 4> Seen;
  return llvm::all_of(calleeOf(Call)->params(), [&](const Parameter *Param) {
    Value *Argument = Call.operand(Param->index() + 1);
    const auto *Pointer = dyn_cast<PointerType>(Argument->type());
    if (Pointer != nullptr && Pointer != Param->type())
      return false;
    return !Pointer || Pointer->isPhysicalPointer() ||
           ((isa<Parameter>(Argument) || matchOp(Argument, Op::OpVariable)) &&
            Seen.insert(Argument).second);
  });
}

/// Puts the instructions of one inlined body under their call.
class InlinedAtMap {
public:
  InlinedAtMap(Module &M, const DebugLoc &Call) : M(M) {
    Chains[nullptr] = M.make<DebugLoc>(Call);
  }

  const DebugLoc *operator()(const DebugLoc *Inner) {
    if (const DebugLoc *Known = Chains.lookup(Inner))
      return Known;
    auto *Chain = M.make<DebugLoc>(*Inner);
    Chain->InlinedAt = (*this)(Inner->InlinedAt);
    return Chains[Inner] = Chain;
  }

private:
  Module &M;
  llvm::SmallDenseMap<const DebugLoc *, const DebugLoc *> Chains;
};

class Inliner {
public:
  Inliner(Module &M, PassContext &Ctx) : M(M), W{M, Ctx} {}

  void run() {
    removeDeadFunctions(M);
    for (const EntryPoint *Entry : M.entryPoints())
      Roots.insert(Entry->Fn);
    for (Function *F : M.functions())
      if (!F->ExportName.empty())
        Roots.insert(F);
    for (Function *F : M.functions())
      if (Roots.contains(F) && !Summaries.contains(F))
        inlineInto(*F);
    removeDeadFunctions(M);
  }

private:
  /// What is known of a function that has been simplified.
  struct Summary {
    /// Whether SPIR-V can express it as a function.
    bool MayStay = true;
    /// Whether it is [noinline], or too large for so many copies.
    bool ShouldStay = false;
    size_t Size = 0;
    size_t Calls = 0;
    unsigned Nesting = 0;
  };

  /// The state of inlining into one function.
  struct Caller {
    Function &F;
    llvm::SmallVector<Instruction *, 16> Calls = {};
    size_t Branches = 0;
  };

  /// What speaks against inlining at one call.
  struct Pressure {
    unsigned Nesting;
    /// The caller has used up its budget of branches.
    bool IsCrowded;
    /// The callee has a loop to unroll, and the budget for those is used up.
    bool UnrollsTooMuch;
  };

  void inlineInto(Function &F) {
    ensureSufficientStack();
    Caller Into{F};
    walk(*F.body(), [&](Instruction &I) { note(Into, I); });
    while (!Into.Calls.empty() && !Failed) {
      Instruction *Call = Into.Calls.pop_back_val();
      // Code after a call that never returns has been erased.
      if (Call->numOperands() != 0)
        visitCall(Into, *Call);
    }
  }

  /// Counts a copy that has to be made whatever it costs.
  void chargeForcedCopy(const Instruction &Call, const Summary &Callee) {
    Forced += Callee.Size;
    const size_t Foreseen = Callee.MayStay ? 0 : Callee.Size * Callee.Calls;
    if (std::max(Forced, Foreseen) > limits::InlinedInstructions &&
        !std::exchange(Failed, true))
      W.Ctx.Diags.report(Call.Where.Loc, diag::err_inlining_too_large,
                         calleeOf(Call)->Name, limits::InlinedInstructions);
  }

  static void note(Caller &Into, Instruction &I) {
    if (isa<ControlInst>(I))
      Into.Branches += isa<LoopInst>(I) ? LoopWeight : 1;
    if (I.op() == Op::OpFunctionCall)
      Into.Calls.push_back(&I);
  }

  bool isLastUse(const Function &Callee) const {
    return Callee.hasOneUse() && !Roots.contains(&Callee);
  }

  /// Whether \p Callee can move into its one caller without being measured.
  bool movesUnprepared(const Function &Callee, const Pressure &At) const {
    return isLastUse(Callee) && !Summaries.contains(&Callee) &&
           !isNoInline(Callee) && At.Nesting < DeepNesting &&
           !At.UnrollsTooMuch && !At.IsCrowded;
  }

  /// Whether the call had better stay, if it can.
  bool isCostly(const Summary &Callee, const Pressure &At) const {
    const bool NestsTooDeeply = At.Nesting + Callee.Nesting > DeepNesting;
    const bool AddsBranches = At.IsCrowded && Callee.Nesting != 0;
    const bool IsOverBudget = Copied > CopyBudget || At.UnrollsTooMuch;
    return Callee.ShouldStay || NestsTooDeeply || AddsBranches ||
           (IsOverBudget && Callee.Size > SmallFunction);
  }

  /// Inlines \p Call and charges the budgets for it, or lets it stay.
  void visitCall(Caller &Into, Instruction &Call) {
    Function &Callee = *calleeOf(Call);
    const bool Unrolls =
        !Summaries.contains(&Callee) && hasLoopToUnroll(Callee);
    const Pressure At{.Nesting = nestingOf(Call),
                      .IsCrowded = Into.Branches > BranchBudget,
                      .UnrollsTooMuch = Unrolls && Unrolled > UnrolledBudget};
    if (movesUnprepared(Callee, At)) {
      mergeReturns(W, Callee);
      if (Unrolls)
        unrollEarly(Callee);
    } else {
      const Summary Known = prepare(Callee);
      const bool IsCostly = isCostly(Known, At);
      if (IsCostly && Known.MayStay && hasLegalArguments(Call))
        return;
      if ((IsCostly || !Known.MayStay) && !isLastUse(Callee))
        chargeForcedCopy(Call, Known);
      Copied += Known.Size;
    }
    if (!Failed)
      inlineCall(Into, Call);
  }

  /// Unrolling takes several rounds, which the caller is spared.
  void unrollEarly(Function &F) {
    simplify(W, F);
    walk(*F.body(), [&](const Instruction &I) { Unrolled += sizeOf(I); });
  }

  bool hasLoopToUnroll(const Function &F) const {
    bool Found = false;
    walk(*F.body(),
         [&](const Instruction &I) { Found |= asksForUnrolling(W, I); });
    return Found;
  }

  /// Inlines into \p F, simplifies and measures it, all of that only once.
  Summary prepare(Function &F) {
    if (const auto Known = Summaries.find(&F); Known != Summaries.end())
      return Known->second;
    mergeReturns(W, F);
    inlineInto(F);
    if (!Failed)
      simplify(W, F);

    Summary Result;
    walk(*F.body(), [&](const Instruction &I) {
      Result.Size += sizeOf(I);
      if (isa<ControlInst>(I))
        Result.Nesting = std::max(Result.Nesting, nestingOf(I) + 1);
      Result.MayStay = Result.MayStay && !needsCaller(I);
    });
    Result.MayStay &= !holdsResource(F.returnType());
    for (const Parameter *Param : F.params())
      Result.MayStay &= !holdsResource(Param->type());
    Result.Calls = llvm::range_size(F.uses());
    Result.ShouldStay = isNoInline(F) || (Result.Size > LargeFunction &&
                                          Result.Size * Result.Calls >
                                              Result.Size + LargeGrowth);
    return Summaries[&F] = Result;
  }

  /// Puts the callee's body, with its terminator, before the call.
  void placeBody(Instruction &Call) {
    Function &Callee = *calleeOf(Call);
    assert(&Callee != Call.function() && "there is no recursion");
    if (isLastUse(Callee)) {
      for (Parameter *Param : Callee.params())
        Param->replaceAllUsesWith(Call.operand(Param->index() + 1));
      return Call.block()->splice(&Call, Callee.body()->front(), nullptr);
    }
    Cloner Copier(M);
    for (const Parameter *Param : Callee.params())
      Copier.map(Param, Call.operand(Param->index() + 1));
    Copier.cloneInto(*Callee.body(), *Call.block(), &Call);
  }

  void inlineCall(Caller &Into, Instruction &Call) {
    Block &Home = *Call.block();
    const Instruction *Before = Call.previous();
    placeBody(Call);

    InlinedAtMap InlinedAt(M, Call.Where);
    const auto Adopt = [&](Instruction &I) {
      note(Into, I);
      I.Where.InlinedAt = InlinedAt(I.Where.InlinedAt);
      if (I.op() == Op::OpAccessChain)
        retypeChain(M, I);
    };
    Block &Top = *Into.F.body();
    for (Instruction *I = Before ? Before->next() : Home.front(); I != &Call;) {
      Instruction &Inlined = *std::exchange(I, I->next());
      Adopt(Inlined);
      if (const auto *Control = dyn_cast<ControlInst>(&Inlined))
        for (Block *Inner : Control->blocks())
          walk(*Inner, Adopt);
      else if (Inlined.op() == Op::OpVariable && Top.front() != &Inlined)
        Inlined.moveBefore(Top.front());
    }

    Instruction *Last = Call.previous();
    assert(Last->isTerminator() && "the callee's terminator precedes the call");
    if (!isReturn(*Last))
      return Home.eraseFrom(&Call);
    if (Last->op() == Op::OpReturnValue)
      Call.replaceAllUsesWith(Last->operand(0));
    Last->erase();
    Call.erase();
  }

  Module &M;
  Workspace W;
  /// Entry points and exports, which stay whatever calls them.
  llvm::SmallPtrSet<const Function *, 4> Roots;
  llvm::DenseMap<const Function *, Summary> Summaries;
  size_t Copied = 0;
  size_t Forced = 0;
  size_t Unrolled = 0;
  bool Failed = false;
};

} // namespace

void inlineCalls(Module &M, PassContext &Ctx) { Inliner(M, Ctx).run(); }

} // namespace hlslspv::transforms

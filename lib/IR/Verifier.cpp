/// Checks the structure of a module: blocks, edges and what is visible where.

#include "hlslspv/IR/Verifier.h"
#include "PhaseRules.h"
#include "TypeRules.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/IR/Text.h"
#include "hlslspv/Support/Stack.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/Support/raw_ostream.h"

namespace hlslspv::ir {
namespace {

using llvm::ArrayRef;

/// Whether \p Exit may reach its target from where it is.
bool reachesTarget(const ExitInst &Exit) {
  const ControlInst *Target = Exit.target();
  const Block *From = Exit.block();
  Op Kind = Exit.op();
  bool LeavesIteration = Kind == OpBreak || Kind == OpContinue;
  auto MayCross = [&](const ControlInst *Control) {
    return LeavesIteration ? !isa<LoopInst>(Control)
                           : Kind == OpExitSwitch && isa<IfInst>(Control);
  };
  while (From->owner() && MayCross(From->owner()))
    From = From->parent();
  if (!Target || From->owner() != Target)
    return false;

  switch (Kind) {
  case OpExitIf:
    return isa<IfInst>(Target);
  case OpExitSwitch:
    return isa<SwitchInst>(Target);
  case OpFallthrough:
    return isa<SwitchInst>(Target) && From != Target->blocks().back();
  default:
    return isa<LoopInst>(Target) &&
           From == Target->blocks()[LeavesIteration ? 0 : 1];
  }
}

/// The phis that \p Exit sets, in the order of its operands.
llvm::SmallVector<Phi *, 8> destinationOf(const ExitInst &Exit) {
  const ControlInst *Target = Exit.target();
  llvm::SmallVector<Phi *, 8> Phis;
  if (Exit.op() == OpNextIteration || Exit.op() == OpBreakIf)
    llvm::append_range(Phis, Target->blocks()[0]->params());
  if (Exit.op() == OpContinue)
    llvm::append_range(Phis, Target->blocks()[1]->params());
  else if (Exit.op() == OpFallthrough)
    llvm::append_range(
        Phis,
        Target->blocks()[SwitchInst::indexOf(Exit.block()) + 1]->params());
  else if (Exit.op() != OpNextIteration)
    llvm::append_range(Phis, Target->results());
  return Phis;
}

class Verifier {
public:
  Verifier(const Module &M, llvm::raw_ostream &Errors)
      : M(M), Errors(Errors), Visible(M.numValues()) {}

  bool run() {
    show(M.specConstants(), true);
    show(M.globals(), true);
    show(M.functions(), true);
    for (const Function *F : M.functions()) {
      Current = F;
      show(F->params(), true);
      checkBlock(*F->body());
      show(F->params(), false);
    }
    for (const Function *F : M.functions())
      checkForRecursion(F);
    for (const EntryPoint *Entry : M.entryPoints())
      checkEntryPoint(*Entry);
    // The rules of the phases take the others for granted.
    if (IsWellFormed)
      checkPhaseRules(
          M, [&](const llvm::Twine &Where, const llvm::Twine &Message) {
            fault(Where, Message);
          });
    return IsWellFormed;
  }

private:
  template <typename T> void show(ArrayRef<T *> Values, bool Shown) {
    for (const Value *V : Values)
      Visible[V->id()] = Shown;
  }

  bool isVisible(const Value *V) const {
    return V && (V->isInterned() || Visible[V->id()]);
  }

  void fault(const llvm::Twine &Where, const llvm::Twine &Message) {
    IsWellFormed = false;
    Errors << "in '" << Where << "': " << Message << '\n';
  }

  /// Reports \p Message unless \p Holds, which it returns.
  bool expect(bool Holds, const Instruction &I, const char *Message) {
    if (Holds)
      return true;
    std::string Types;
    for (const Value *Operand : I.operands())
      Types += (Types.empty() ? "" : ", ") +
               typeName(Operand ? Operand->type() : nullptr);
    fault(Current->Name, opcodeName(I.op()) + "(" + Types + ") -> " +
                             typeName(I.type()) + ": " + Message);
    return false;
  }

  void checkBlock(const Block &B) {
    if (!B.terminator())
      fault(Current->Name, "a block has no terminator");
    show(B.params(), true);
    for (const Instruction &I : B) {
      expect(!I.isTerminator() || &I == B.back(), I,
             "a terminator is not last in its block");
      checkInstruction(I);
      showResults(I, true);
    }
    for (const Instruction &I : B)
      showResults(I, false);
    show(B.params(), false);
  }

  void showResults(const Instruction &I, bool Shown) {
    if (const auto *Control = dyn_cast<ControlInst>(&I))
      show(Control->results(), Shown);
    else
      Visible[I.id()] = Shown;
  }

  void checkInstruction(const Instruction &I) {
    auto IsVisible = [&](const Value *V) { return isVisible(V); };
    if (!expect(I.type(), I, "it has no type") ||
        !expect(llvm::all_of(I.operands(), IsVisible), I,
                "an operand is not visible here"))
      return;
    if (const auto *Control = dyn_cast<ControlInst>(&I))
      return checkControl(*Control);
    if (I.isTerminator())
      expect(!ContinuingDepth || isa<ExitInst>(I) ||
                 I.op() == Op::OpUnreachable,
             I, "it leaves a continuing block");
    if (const auto *Exit = dyn_cast<ExitInst>(&I))
      return checkExit(*Exit);
    if (I.op() == Op::OpVariable)
      expect(!I.block()->owner() && !I.numOperands() && I.type()->isPointer(),
             I, "a variable is a pointer without operands in the top block");
    else if (!isOwnOp(I.op()))
      checkOperation(I);
    else if (const char *Fault = findOwnOpcodeFault(I))
      expect(false, I, Fault);
  }

  void checkOperation(const Instruction &I) {
    const grammar::Entry *Facts = grammar::find(I.op());
    if (!expect(Facts, I, "the opcode is unknown") ||
        !expect(I.numOperands() >= Facts->MinOperands &&
                    (Facts->MaxOperands == grammar::Entry::Unbounded ||
                     I.numOperands() <= Facts->MaxOperands),
                I, "it has the wrong number of operands"))
      return;
    const char *Fault = findTypeFault(I);
    if (expect(!Fault, I, Fault) && I.op() == Op::OpFunctionCall)
      Callees[Current].push_back(cast<Function>(I.operand(0)));
  }

  bool checkCondition(const Instruction &I) {
    return expect(I.numOperands() && I.operand(0)->type()->isBool(), I,
                  "the condition is no bool");
  }

  void checkEdge(const Instruction &Edge, unsigned First,
                 ArrayRef<Phi *> Phis) {
    auto HasTypeOf = [](const Value *V, const Phi *P) {
      return V->type() == P->type();
    };
    expect(Edge.numOperands() >= First &&
               llvm::equal(llvm::drop_begin(Edge.operands(), First), Phis,
                           HasTypeOf),
           Edge, "the values do not match those of the destination");
  }

  void checkExit(const ExitInst &Exit) {
    bool IsConditional = Exit.op() == OpBreakIf;
    if (expect(reachesTarget(Exit), Exit,
               "it cannot reach its target from here") &&
        (!IsConditional || checkCondition(Exit)))
      checkEdge(Exit, IsConditional, destinationOf(Exit));
  }

  void checkCases(const SwitchInst &Switch) {
    expect(Switch.numOperands() && Switch.selector()->type()->isInt(), Switch,
           "the selector is no integer");
    llvm::SmallSet<uint64_t, 16> Seen;
    unsigned Defaults = 0;
    for (const Block *Case : Switch.blocks()) {
      const CaseLabels &Labels = Switch.labels(SwitchInst::indexOf(Case));
      Defaults += Labels.IsDefault;
      for (uint64_t Number : Labels.Values)
        expect(Seen.insert(Number).second, Switch, "a label is repeated");
    }
    expect(Defaults == 1, Switch, "there is not exactly one default");
    checkEdge(Switch, 1, Switch.caseParams());
  }

  void checkControl(const ControlInst &Control) {
    const auto *Loop = dyn_cast<LoopInst>(&Control);
    if (Loop) {
      checkEdge(Control, 0, Loop->body()->params());
      const Instruction *Back = Loop->continuing()->back();
      expect(!Back || Back->op() == OpNextIteration || Back->op() == OpBreakIf,
             Control, "the continuing block does not lead back to the body");
    } else if (const auto *Switch = dyn_cast<SwitchInst>(&Control)) {
      checkCases(*Switch);
    } else if (checkCondition(Control)) {
      checkEdge(Control, 1, {});
    }
    for (const Use &U : Control.uses())
      expect(isa<ExitInst>(U.user()) && U.user()->function() == Current,
             Control, "something other than an exit in the function uses it");
    for (const Block *Nested : Control.blocks()) {
      bool IsContinuing = Loop && Nested == Loop->continuing();
      ContinuingDepth += IsContinuing;
      checkBlock(*Nested);
      ContinuingDepth -= IsContinuing;
    }
  }

  void checkForRecursion(const Function *F) {
    ensureSufficientStack();
    if (auto [Known, IsNew] = IsOnStack.try_emplace(F, true); !IsNew) {
      if (Known->second)
        fault(F->Name, "the function is recursive");
      return;
    }
    for (const Function *Callee : Callees.lookup(F))
      checkForRecursion(Callee);
    IsOnStack[F] = false;
  }

  void checkEntryPoint(const EntryPoint &Entry) {
    auto IsVisible = [&](const Value *V) { return isVisible(V); };
    if (!isVisible(Entry.Fn) || !llvm::all_of(Entry.Variables, IsVisible))
      fault(Entry.Name, "the entry point names what is not in the module");
  }

  const Module &M;
  llvm::raw_ostream &Errors;
  llvm::BitVector Visible;
  llvm::DenseMap<const Function *, std::vector<const Function *>> Callees;
  llvm::DenseMap<const Function *, bool> IsOnStack;
  const Function *Current = nullptr;
  unsigned ContinuingDepth = 0;
  bool IsWellFormed = true;
};

} // namespace

bool verify(const Module &M, llvm::raw_ostream &Errors) {
  return Verifier(M, Errors).run();
}

} // namespace hlslspv::ir

/// Copies instructions and blocks.

#include "hlslspv/IR/Cloner.h"

namespace hlslspv::ir {

static void copyAnnotations(const Value &From, Value &To) {
  To.Name = From.Name;
  To.Decorations = From.Decorations;
  To.Flags = From.Flags;
  To.Source = From.Source;
}

Instruction *Cloner::copy(Module &M, const Instruction &I) {
  const auto *Exit = dyn_cast<ExitInst>(&I);
  Instruction *Copy =
      Exit ? M.createExit(I.op(), Exit->target(), I.operandList())
           : M.createInstruction(I.op(), I.type(), I.operandList());
  copyAnnotations(I, *Copy);
  Copy->Where = I.Where;
  return Copy;
}

ControlInst *Cloner::cloneControl(const ControlInst &Control) {
  ControlInst *Copy = nullptr;
  if (const auto *If = dyn_cast<IfInst>(&Control)) {
    IfInst *NewIf = M.createIf(If->condition());
    NewIf->Hint = If->Hint;
    Copy = NewIf;
  } else if (const auto *Loop = dyn_cast<LoopInst>(&Control)) {
    LoopInst *NewLoop = M.createLoop();
    NewLoop->Hint = Loop->Hint;
    Copy = NewLoop;
  } else {
    const auto &Switch = cast<SwitchInst>(Control);
    SwitchInst *NewSwitch = M.createSwitch(Switch.selector());
    NewSwitch->Hint = Switch.Hint;
    for (unsigned I = 0; I < Switch.blocks().size(); ++I)
      NewSwitch->addCase(M, Switch.labels(I).Values,
                         Switch.labels(I).IsDefault);
    Copy = NewSwitch;
  }

  auto MapPhi = [&](const Phi *From, Phi *To) {
    copyAnnotations(*From, *To);
    map(From, To);
  };
  for (const Phi *Result : Control.results())
    MapPhi(Result, Copy->addResult(M, Result->type()));
  if (const auto *Switch = dyn_cast<SwitchInst>(&Control)) {
    for (const Phi *Param : Switch->caseParams()) {
      Block *Case = Copy->blocks()[SwitchInst::indexOf(Param->block())];
      MapPhi(Param, Case->addParam(M, Param->type()));
    }
    return Copy;
  }
  for (auto [From, To] : llvm::zip(Control.blocks(), Copy->blocks()))
    for (const Phi *Param : From->params())
      MapPhi(Param, To->addParam(M, Param->type()));
  return Copy;
}

Instruction *Cloner::clone(const Instruction &I) {
  llvm::SmallVector<Value *, 8> Operands;
  for (Value *Operand : I.operands())
    Operands.push_back(lookup(Operand));

  Instruction *Copy = nullptr;
  if (const auto *Control = dyn_cast<ControlInst>(&I)) {
    ControlInst *NewControl = cloneControl(*Control);
    NewControl->setOperands(M, Operands);
    map(&I, NewControl);
    for (auto [From, To] : llvm::zip(Control->blocks(), NewControl->blocks()))
      cloneInto(*From, *To);
    Copy = NewControl;
  } else if (const auto *Exit = dyn_cast<ExitInst>(&I)) {
    Copy = M.createExit(I.op(), cast<ControlInst>(lookup(Exit->target())),
                        Operands);
  } else {
    Copy = M.createInstruction(I.op(), I.type(), Operands);
  }
  map(&I, Copy);
  copyAnnotations(I, *Copy);
  Copy->Where = I.Where;
  return Copy;
}

void Cloner::cloneInto(const Block &From, Block &To, Instruction *Before) {
  for (const Instruction &I : From)
    To.insert(Before, clone(I));
}

} // namespace hlslspv::ir

/// Adds instructions at an insertion point, working out their types.

#include "hlslspv/IR/ModuleBuilder.h"
#include "llvm/ADT/Sequence.h"

namespace hlslspv::ir {

using ValueList = llvm::SmallVector<Value *, 8>;

static ValueList withLiterals(Module &M, ValueList Operands,
                              llvm::ArrayRef<uint32_t> Words) {
  for (uint32_t Word : Words)
    Operands.push_back(M.literal(Word));
  return Operands;
}

template <typename T> T *ModuleBuilder::place(T *I) {
  assert(Current && "the builder has no insertion point");
  I->Where = Where;
  insert(I);
  return I;
}

Instruction *ModuleBuilder::emit(Op Opcode, const Type *Ty,
                                 llvm::ArrayRef<Value *> Operands) {
  Instruction *I = place(M->createInstruction(Opcode, Ty, Operands));
  I->Flags = Flags;
  return I;
}

Instruction *ModuleBuilder::compare(Op Opcode, Value *Left, Value *Right) {
  return emit(Opcode, M->withScalar(Left->type(), M->boolType()),
              {Left, Right});
}

Instruction *ModuleBuilder::extInst(llvm::StringRef Set, uint32_t Number,
                                    const Type *Ty,
                                    llvm::ArrayRef<Value *> Operands) {
  ValueList All = {M->string(Set), M->literal(Number)};
  llvm::append_range(All, Operands);
  return emit(Op::OpExtInst, Ty, All);
}

Instruction *ModuleBuilder::call(Function *Callee,
                                 llvm::ArrayRef<Value *> Arguments) {
  assert(Arguments.size() == Callee->params().size() &&
         "each parameter takes one argument");
  ValueList All = {Callee};
  llvm::append_range(All, Arguments);
  return emit(Op::OpFunctionCall, Callee->returnType(), All);
}

Instruction *ModuleBuilder::variable(const Type *ValueType,
                                     llvm::StringRef Name) {
  Instruction *Variable = M->createInstruction(
      Op::OpVariable, M->pointerType(ValueType, spv::StorageClass::Function),
      {});
  Variable->Name = M->save(Name);
  Variable->Where = Where;
  Block *Top = function()->body();
  Top->insert(Top->front(), Variable);
  return Variable;
}

Instruction *ModuleBuilder::load(Value *Pointer) {
  assert(Pointer->type()->isPointer() && "only a pointer can be loaded");
  return emit(Op::OpLoad, Pointer->type()->element(), Pointer);
}

Instruction *ModuleBuilder::store(Value *Pointer, Value *V) {
  return emitVoid(Op::OpStore, {Pointer, V});
}

Value *ModuleBuilder::accessChain(Value *Base,
                                  llvm::ArrayRef<Value *> Indices) {
  if (Indices.empty())
    return Base;
  const auto *Pointer = cast<PointerType>(Base->type());
  const Type *Part = Pointer->pointee();
  ValueList Operands = {Base};
  for (Value *Index : Indices) {
    Part = Part->element(Part->isStruct() ? cast<Constant>(Index)->bits() : 0);
    Operands.push_back(Index);
  }
  return emit(Op::OpAccessChain,
              M->pointerType(Part, Pointer->storageClass(), Pointer->layout()),
              Operands);
}

Value *ModuleBuilder::memberPointer(Value *Base, unsigned Index) {
  return accessChain(Base, M->intConstant(int32_t(Index)));
}

Instruction *ModuleBuilder::bufferData(Value *Handle) {
  const auto *Buffer = cast<BufferType>(Handle->type());
  return emit(OpBufferData,
              M->pointerType(Buffer->content(), Buffer->storageClass(),
                             Buffer->layout()),
              Handle);
}

Instruction *ModuleBuilder::bufferCounter(Value *Handle) {
  const auto *Buffer = cast<BufferType>(Handle->type());
  return emit(
      OpBufferCounter,
      M->pointerType(M->intType(), Buffer->storageClass(), Buffer->layout()),
      Handle);
}

Value *ModuleBuilder::extract(Value *Composite,
                              llvm::ArrayRef<uint32_t> Indices) {
  if (Indices.empty())
    return Composite;
  if (auto *C = dyn_cast<Constant>(Composite))
    return extract(M->elementOf(C, Indices[0]), Indices.drop_front());
  const Type *Part = Composite->type();
  for (uint32_t Index : Indices)
    Part = Part->element(Index);
  return emit(Op::OpCompositeExtract, Part,
              withLiterals(*M, {Composite}, Indices));
}

Value *ModuleBuilder::insert(Value *Composite, Value *Part,
                             llvm::ArrayRef<uint32_t> Indices) {
  if (Indices.empty())
    return Part;
  return emit(Op::OpCompositeInsert, Composite->type(),
              withLiterals(*M, {Part, Composite}, Indices));
}

Value *ModuleBuilder::construct(const Type *Ty, llvm::ArrayRef<Value *> Parts) {
  if (Parts.size() == 1 && Parts[0]->type() == Ty)
    return Parts[0];
  if (!llvm::all_of(Parts, llvm::IsaPred<Constant>))
    return emit(Op::OpCompositeConstruct, Ty, Parts);

  llvm::SmallVector<Constant *, 8> Elements;
  for (Value *Part : Parts) {
    auto *C = cast<Constant>(Part);
    if (Ty->isVector() && C->type()->isVector())
      for (unsigned I = 0; I < C->type()->count(); ++I)
        Elements.push_back(M->elementOf(C, I));
    else
      Elements.push_back(C);
  }
  return M->compositeConstant(Ty, Elements);
}

Value *ModuleBuilder::shuffle(Value *First, Value *Second,
                              llvm::ArrayRef<uint32_t> Indices) {
  const Type *Ty = M->vectorType(First->type()->element(), Indices.size());
  if (Indices.size() > 1 && !(isa<Constant>(First) && isa<Constant>(Second)))
    return emit(Op::OpVectorShuffle, Ty,
                withLiterals(*M, {First, Second}, Indices));

  uint32_t Count = First->type()->count();
  ValueList Parts;
  for (uint32_t Index : Indices)
    Parts.push_back(Index < Count ? extract(First, Index)
                                  : extract(Second, Index - Count));
  return construct(Ty, Parts);
}

Value *ModuleBuilder::swizzle(Value *V, llvm::ArrayRef<uint32_t> Indices) {
  if (V->type()->isScalar())
    return splat(M->vectorType(V->type(), Indices.size()), V);
  if (llvm::equal(Indices, llvm::seq(V->type()->count())))
    return V;
  return shuffle(V, V, Indices);
}

Value *ModuleBuilder::splat(const Type *Ty, Value *Scalar) {
  if (Ty == Scalar->type())
    return Scalar;
  return construct(Ty, ValueList(Ty->count(), splat(Ty->element(), Scalar)));
}

Value *ModuleBuilder::select(Value *Condition, Value *IfTrue, Value *IfFalse) {
  if (std::optional<uint64_t> Known = constantBits(Condition))
    return *Known ? IfTrue : IfFalse;
  const Type *Ty = IfTrue->type();
  bool IsOneCondition = Condition->type()->isBool();
  if (Ty->isVector() && IsOneCondition)
    Condition = splat(M->withScalar(Ty, M->boolType()), Condition);
  if (Ty->isVector() || !Ty->isComposite())
    return emit(Op::OpSelect, Ty, {Condition, IfTrue, IfFalse});

  ValueList Parts;
  for (uint32_t I = 0; I < Ty->count(); ++I) {
    Value *Picks = IsOneCondition ? Condition : extract(Condition, I);
    Value *TruePart = extract(IfTrue, I);
    Parts.push_back(select(Picks, TruePart, extract(IfFalse, I)));
  }
  return construct(Ty, Parts);
}

Value *ModuleBuilder::bitcast(const Type *Ty, Value *V) {
  if (V->type() == Ty)
    return V;
  if (std::optional<uint64_t> Bits = constantBits(V); Bits && Ty->isScalar())
    return M->scalarConstant(Ty, *Bits);
  return emit(Op::OpBitcast, Ty, V);
}

IfInst *ModuleBuilder::createIf(Value *Condition) {
  return place(M->createIf(Condition));
}

LoopInst *ModuleBuilder::createLoop() { return place(M->createLoop()); }

SwitchInst *ModuleBuilder::createSwitch(Value *Selector) {
  return place(M->createSwitch(Selector));
}

IfInst *ModuleBuilder::ifThen(Value *Condition, llvm::function_ref<void()> Then,
                              llvm::function_ref<void()> Else) {
  IfInst *If = createIf(Condition);
  for (Block *Arm : If->blocks()) {
    setInsertPoint(Arm);
    if (llvm::function_ref<void()> Fill = Arm == If->thenBlock() ? Then : Else)
      Fill();
    setInsertPoint(Arm);
    if (!isTerminated())
      exit(OpExitIf, If);
  }
  setInsertAfter(If);
  return If;
}

Value *ModuleBuilder::ifValue(Value *Condition,
                              llvm::function_ref<Value *()> Then,
                              llvm::function_ref<Value *()> Else) {
  IfInst *If = createIf(Condition);
  setInsertPoint(If->thenBlock());
  Value *IfTrue = Then();
  Phi *Result = If->addResult(*M, IfTrue->type());
  exit(OpExitIf, If, IfTrue);
  setInsertPoint(If->elseBlock());
  exit(OpExitIf, If, Else());
  setInsertAfter(If);
  return Result;
}

LoopInst *ModuleBuilder::countedLoop(Value *Count,
                                     llvm::function_ref<void(Value *)> Body) {
  const Type *Ty = Count->type();
  LoopInst *Loop = createLoop();
  Phi *Index = Loop->body()->addParam(*M, Ty);
  Phi *Last = Loop->continuing()->addParam(*M, Ty);
  Loop->setOperand(0, M->intConstant(Ty, 0));

  setInsertPoint(Loop->body());
  breakUnless(compare(Op::OpULessThan, Index, Count));
  Body(Index);
  exit(OpContinue, Loop, Index);
  setInsertPoint(Loop->continuing());
  exit(OpNextIteration, Loop, binary(Op::OpIAdd, Last, M->intConstant(Ty, 1)));
  setInsertAfter(Loop);
  return Loop;
}

IfInst *ModuleBuilder::breakUnless(Value *Condition) {
  return ifThen(Condition, {}, [&] { breakLoop(); });
}

ControlInst *ModuleBuilder::enclosing(Op Opcode) const {
  const Block *B = Current;
  while (B->owner() && B->owner()->op() != Opcode)
    B = B->parent();
  assert(B->owner() && "no such instruction is around the insertion point");
  return B->owner();
}

ExitInst *ModuleBuilder::exit(Op Opcode, ControlInst *Target,
                              llvm::ArrayRef<Value *> Operands) {
  assert(Target->op() == controlOf(Opcode) &&
         "the exit does not fit its target");
  return place(M->createExit(Opcode, Target, Operands));
}

ExitInst *ModuleBuilder::exitSwitch(llvm::ArrayRef<Value *> Values) {
  return exit(OpExitSwitch, enclosing(OpSwitch), Values);
}

ExitInst *ModuleBuilder::fallthrough(llvm::ArrayRef<Value *> Values) {
  return exit(OpFallthrough, enclosing(OpSwitch), Values);
}

ExitInst *ModuleBuilder::breakLoop(llvm::ArrayRef<Value *> Values) {
  return exit(OpBreak, enclosing(OpLoop), Values);
}

ExitInst *ModuleBuilder::continueLoop(llvm::ArrayRef<Value *> Values) {
  return exit(OpContinue, enclosing(OpLoop), Values);
}

ExitInst *ModuleBuilder::nextIteration(llvm::ArrayRef<Value *> Values) {
  return exit(OpNextIteration, enclosing(OpLoop), Values);
}

ExitInst *ModuleBuilder::breakIf(Value *Condition,
                                 llvm::ArrayRef<Value *> NextValues,
                                 llvm::ArrayRef<Value *> Results) {
  ValueList Operands = {Condition};
  llvm::append_range(Operands, NextValues);
  llvm::append_range(Operands, Results);
  return exit(OpBreakIf, enclosing(OpLoop), Operands);
}

Instruction *ModuleBuilder::ret(Value *V) {
  return V ? emitVoid(Op::OpReturnValue, V) : emitVoid(Op::OpReturn);
}

} // namespace hlslspv::ir

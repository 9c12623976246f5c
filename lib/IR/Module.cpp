/// Makes and interns what a module holds.

#include "hlslspv/IR/Module.h"
#include "hlslspv/Basic/ScalarArithmetic.h"
#include "hlslspv/IR/Binding.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/MathExtras.h"

namespace hlslspv::ir {

struct Module::Interner {
  /// Scalar types by width, since they are asked for all the time.
  const Type *Scalars[3][4] = {};
  llvm::DenseMap<llvm::ArrayRef<uint64_t>, const Type *> Types;
  llvm::DenseMap<std::pair<const Type *, uint64_t>, Constant *> ScalarConstants;
  llvm::DenseMap<std::pair<const Type *, llvm::ArrayRef<Constant *>>,
                 Constant *>
      Composites;
  llvm::DenseMap<const Type *, Constant *> Nulls;
  llvm::DenseMap<const Type *, Constant *> Undefs;
  llvm::DenseMap<uint64_t, Literal *> Literals;
  llvm::DenseMap<llvm::StringRef, String *> Strings;
  llvm::DenseMap<const Type *, TypeOperand *> TypeOperands;
};

namespace {

template <typename T> uint64_t keyWord(T Part) {
  if constexpr (std::is_pointer_v<T>)
    return reinterpret_cast<uintptr_t>(Part);
  else
    return static_cast<uint64_t>(Part);
}

template <typename... Ts> llvm::SmallVector<uint64_t, 8> key(Ts... Parts) {
  return {keyWord(Parts)...};
}

} // namespace

Module::Module()
    : Interned(std::make_unique<Interner>()), Void(make<Type>(TypeKind::Void)),
      Bool(make<Type>(TypeKind::Bool)) {}

Module::~Module() {
  for (auto [Object, Destroy] : Destructors)
    Destroy(Object);
}

template <typename T, typename... Args>
const T *Module::internType(llvm::ArrayRef<uint64_t> Key, Args &&...Arguments) {
  if (const Type *Known = Interned->Types.lookup(Key))
    return static_cast<const T *>(Known);
  const T *Made = make<T>(std::forward<Args>(Arguments)...);
  Interned->Types[saveArray(Key)] = Made;
  return Made;
}

[[maybe_unused]] static bool isScalarWidth(unsigned Width) {
  return Width == 8 || Width == 16 || Width == 32 || Width == 64;
}

const Type *Module::intType(unsigned Width, bool Signed) {
  assert(isScalarWidth(Width) && "no such integer");
  const Type *&Slot = Interned->Scalars[Signed][llvm::Log2_32(Width / 8)];
  if (!Slot) {
    Type *Made = make<Type>(TypeKind::Int);
    Made->Width = Width;
    Made->Signed = Signed;
    Slot = Made;
  }
  return Slot;
}

const Type *Module::floatType(unsigned Width) {
  assert(isScalarWidth(Width) && "no such float");
  const Type *&Slot = Interned->Scalars[2][llvm::Log2_32(Width / 8)];
  if (!Slot) {
    Type *Made = make<Type>(TypeKind::Float);
    Made->Width = Width;
    Slot = Made;
  }
  return Slot;
}

const Type *Module::vectorType(const Type *Element, unsigned Count) {
  if (Count == 1)
    return Element;
  return internType<Type>(key(TypeKind::Vector, Element, Count),
                          TypeKind::Vector, Element, Count);
}

const Type *Module::matrixType(const Type *Vector, unsigned Count) {
  return internType<Type>(key(TypeKind::Matrix, Vector, Count),
                          TypeKind::Matrix, Vector, Count);
}

const Type *Module::hlslMatrixType(const Type *Scalar, unsigned Rows,
                                   unsigned Columns) {
  if (Rows == 1 || Columns == 1)
    return vectorType(Scalar, Rows * Columns);
  const Type *Row = vectorType(Scalar, Columns);
  return Scalar->isFloat() ? matrixType(Row, Rows) : arrayType(Row, Rows);
}

const Type *Module::withScalar(const Type *Shape, const Type *Scalar) {
  if (Shape->isVector())
    return vectorType(Scalar, Shape->count());
  if (Shape->isMatrix() || Shape->isArray())
    return hlslMatrixType(Scalar, Shape->count(), Shape->element()->count());
  return Scalar;
}

const ArrayType *Module::arrayType(const Type *Element, unsigned Count,
                                   unsigned Stride) {
  return internType<ArrayType>(key(TypeKind::Array, Element, Count, Stride),
                               TypeKind::Array, Element, Count, Stride);
}

const ArrayType *Module::runtimeArrayType(const Type *Element,
                                          unsigned Stride) {
  return internType<ArrayType>(key(TypeKind::RuntimeArray, Element, Stride),
                               TypeKind::RuntimeArray, Element, 0, Stride);
}

ArrayType *Module::createNodePayloadArray(const Type *Element) {
  auto *Array = make<ArrayType>(TypeKind::RuntimeArray, Element, 0, 0);
  Array->IsNodePayload = true;
  return Array;
}

StructType *Module::createStruct(llvm::StringRef Name,
                                 llvm::ArrayRef<StructMember> Members) {
  auto *Struct = make<StructType>(save(Name));
  Struct->Members = Members;
  Struct->Count = Members.size();
  return Struct;
}

const StructType *Module::tupleType(llvm::ArrayRef<const Type *> Members) {
  auto Key = key(TypeKind::Struct);
  for (const Type *Member : Members)
    Key.push_back(keyWord(Member));
  auto *Tuple = const_cast<StructType *>(internType<StructType>(Key, ""));
  for (const Type *Member : Members.drop_front(Tuple->count()))
    Tuple->addMember({.Ty = Member});
  return Tuple;
}

const PointerType *Module::pointerType(const Type *Pointee,
                                       spv::StorageClass Class, LayoutRule Rule,
                                       unsigned Alignment) {
  return internType<PointerType>(
      key(TypeKind::Pointer, Pointee, Class, Rule, Alignment), Pointee, Class,
      Rule, Alignment);
}

const ImageType *Module::imageType(const ImageInfo &Info) {
  return internType<ImageType>(key(TypeKind::Image, Info.SampledType, Info.Dim,
                                   Info.Depth, Info.Arrayed, Info.Multisampled,
                                   Info.Sampled, Info.Format),
                               Info);
}

const Type *Module::samplerType() {
  return internType<Type>(key(TypeKind::Sampler), TypeKind::Sampler);
}

const Type *Module::sampledImageType(const Type *Image) {
  return internType<Type>(key(TypeKind::SampledImage, Image),
                          TypeKind::SampledImage, Image);
}

const Type *Module::accelerationStructureType() {
  return internType<Type>(key(TypeKind::AccelerationStructure),
                          TypeKind::AccelerationStructure);
}

const Type *Module::rayQueryType() {
  return internType<Type>(key(TypeKind::RayQuery), TypeKind::RayQuery);
}

const BufferType *Module::bufferType(BufferKind Kind, LayoutRule Rule,
                                     const StructType *Content) {
  return internType<BufferType>(key(TypeKind::Buffer, Kind, Rule, Content),
                                Kind, Rule, Content);
}

const OpaqueType *Module::opaqueType(Op Opcode,
                                     llvm::ArrayRef<Value *> Operands,
                                     unsigned Size, unsigned Alignment) {
  auto Key = key(TypeKind::Opaque, Opcode, Size, Alignment);
  for (Value *Operand : Operands)
    Key.push_back(keyWord(Operand));
  return internType<OpaqueType>(Key, Opcode, saveArray(Operands), Size,
                                Alignment);
}

Constant *Module::internConstant(const Type *Ty, Constant::Form Form,
                                 uint64_t Bits,
                                 llvm::ArrayRef<Constant *> Elements) {
  if (Form == Constant::Form::Composite) {
    if (Constant *Known = Interned->Composites.lookup({Ty, Elements}))
      return Known;
    Elements = saveArray(Elements);
  }
  Constant *&Slot =
      Form == Constant::Form::Scalar ? Interned->ScalarConstants[{Ty, Bits}]
      : Form == Constant::Form::Composite ? Interned->Composites[{Ty, Elements}]
      : Form == Constant::Form::Null      ? Interned->Nulls[Ty]
                                          : Interned->Undefs[Ty];
  if (!Slot)
    Slot = makeValue<Constant>(Ty, Form, Bits, Elements);
  return Slot;
}

Constant *Module::scalarConstant(const Type *Ty, uint64_t Bits) {
  Bits = Ty->isBool() ? Bits != 0
                      : Bits & llvm::maskTrailingOnes<uint64_t>(Ty->width());
  return internConstant(Ty, Constant::Form::Scalar, Bits, {});
}

Constant *Module::intConstant(const Type *Ty, int64_t V) {
  if (Ty->scalar()->isFloat())
    return floatConstant(Ty, double(V));
  return splatConstant(Ty, scalarConstant(Ty->scalar(), V));
}

Constant *Module::floatConstant(const Type *Ty, double V) {
  const Type *Scalar = Ty->scalar();
  assert(Scalar->isFloat() && "the type is not made of floats");
  return splatConstant(Ty,
                       scalarConstant(Scalar, floatBits(V, Scalar->width())));
}

Constant *Module::splatConstant(const Type *Ty, Constant *Scalar) {
  if (Ty->isScalar())
    return Scalar;
  return compositeConstant(
      Ty, llvm::SmallVector<Constant *, 4>(
              Ty->count(), splatConstant(Ty->element(), Scalar)));
}

Constant *Module::compositeConstant(const Type *Ty,
                                    llvm::ArrayRef<Constant *> Elements) {
  if (!Ty->isVector() && !Ty->isMatrix() &&
      llvm::all_of(Elements, [](const Constant *C) { return C->isZero(); }))
    return nullConstant(Ty);
  if (llvm::all_of(Elements, [](const Constant *C) { return C->isUndef(); }))
    return undef(Ty);
  return internConstant(Ty, Constant::Form::Composite, 0, Elements);
}

Constant *Module::nullConstant(const Type *Ty) {
  if (Ty->isScalar() || Ty->isVector() || Ty->isMatrix())
    return splatConstant(Ty, scalarConstant(Ty->scalar(), 0));
  return internConstant(Ty, Constant::Form::Null, 0, {});
}

Constant *Module::undef(const Type *Ty) {
  return internConstant(Ty, Constant::Form::Undef, 0, {});
}

Constant *Module::elementOf(const Constant *C, unsigned Index) {
  assert(C->type()->isComposite() && "the constant has no parts");
  if (C->isComposite() && Index < C->elements().size())
    return C->elements()[Index];
  const Type *Part = C->type()->element(Index);
  return C->isNull() ? nullConstant(Part) : undef(Part);
}

Literal *Module::literal(uint32_t Word) {
  Literal *&Slot = Interned->Literals[Word];
  if (!Slot)
    Slot = makeValue<Literal>(Void, Word);
  return Slot;
}

String *Module::string(llvm::StringRef Text) {
  if (String *Known = Interned->Strings.lookup(Text))
    return Known;
  Text = save(Text);
  return Interned->Strings[Text] = makeValue<String>(Void, Text);
}

TypeOperand *Module::typeOperand(const Type *Ty) {
  TypeOperand *&Slot = Interned->TypeOperands[Ty];
  if (!Slot)
    Slot = makeValue<TypeOperand>(Void, Ty);
  return Slot;
}

Decoration Module::decoration(spv::Decoration Kind,
                              llvm::ArrayRef<uint32_t> Literals) {
  llvm::SmallVector<Value *, 2> Operands;
  for (uint32_t Word : Literals)
    Operands.push_back(literal(Word));
  return {Kind, saveArray<Value *>(Operands)};
}

void Module::addDecoration(llvm::ArrayRef<Decoration> &List,
                           const Decoration &D) {
  for (const Decoration &Present : List)
    if (Present.Kind == D.Kind && Present.Operands == D.Operands)
      return;
  llvm::SmallVector<Decoration, 4> Longer(List);
  Longer.push_back({D.Kind, saveArray(D.Operands)});
  List = saveArray<Decoration>(Longer);
}

void Module::removeDecoration(Value *V, spv::Decoration Kind) {
  assert(!V->isInterned() && "an interned value has no decorations");
  llvm::SmallVector<Decoration, 4> Kept(V->Decorations);
  llvm::erase_if(Kept, [&](const Decoration &D) { return D.Kind == Kind; });
  V->Decorations = saveArray<Decoration>(Kept);
}

GlobalVariable *Module::createGlobal(llvm::StringRef Name,
                                     const Type *ValueType,
                                     spv::StorageClass Class, LayoutRule Rule) {
  auto *Global = makeValue<GlobalVariable>(pointerType(ValueType, Class, Rule));
  Global->Name = save(Name);
  return Globals.emplace_back(Global);
}

SpecConstant *Module::createSpecConstant(llvm::StringRef Name, uint32_t SpecId,
                                         Constant *Default) {
  SpecConstant *Made =
      createSpecConstantOp(Op::OpSpecConstant, Default->type(), {Default});
  Made->Name = save(Name);
  decorate(Made, spv::Decoration::SpecId, {SpecId});
  return Made;
}

SpecConstant *Module::createSpecConstantOp(Op Opcode, const Type *Ty,
                                           llvm::ArrayRef<Value *> Operands) {
  return SpecConstants.emplace_back(
      makeValue<SpecConstant>(Opcode, Ty, saveArray(Operands)));
}

Function *Module::createFunction(llvm::StringRef Name, const Type *ReturnType) {
  auto *F = makeValue<Function>(Void, ReturnType);
  F->Name = save(Name);
  F->Body = make<Block>(nullptr, F);
  return Functions.emplace_back(F);
}

EntryPoint *Module::createEntryPoint(llvm::StringRef Name,
                                     spv::ExecutionModel Model, Function *Fn) {
  return EntryPoints.emplace_back(make<EntryPoint>(EntryPoint{
      .Name = save(Name), .Model = Model, .Fn = Fn, .Loc = Fn->Loc}));
}

ResourceBinding &Module::createBinding() {
  return *Bindings.emplace_back(make<ResourceBinding>());
}

void Module::eraseGlobals(
    llvm::function_ref<bool(GlobalVariable *)> ShouldErase) {
  llvm::SmallPtrSet<GlobalVariable *, 16> Erased(
      llvm::from_range, llvm::make_filter_range(Globals, ShouldErase));
  auto IsErased = [&](GlobalVariable *G) { return Erased.contains(G); };
  llvm::erase_if(Globals, IsErased);
  for (EntryPoint *Entry : EntryPoints)
    llvm::erase_if(Entry->Variables, IsErased);
}

void Module::eraseFunctions(llvm::function_ref<bool(Function *)> ShouldErase) {
  llvm::erase_if(Functions, [&](Function *F) {
    if (!ShouldErase(F))
      return false;
    F->body()->eraseFrom(F->body()->front());
    if (F == StaticInitializer)
      StaticInitializer = nullptr;
    return true;
  });
}

Instruction *Module::createInstruction(Op Opcode, const Type *Ty,
                                       llvm::ArrayRef<Value *> Operands) {
  assert(!isControl(Opcode) && !isExit(Opcode) &&
         "these opcodes have classes of their own");
  auto *I = makeValue<Instruction>(Opcode, Ty);
  I->setOperands(*this, Operands);
  return I;
}

IfInst *Module::createIf(Value *Condition) {
  auto *If = makeValue<IfInst>(Void);
  If->setOperands(*this, Condition);
  If->Blocks = {make<Block>(If, nullptr), make<Block>(If, nullptr)};
  return If;
}

LoopInst *Module::createLoop() {
  auto *Loop = makeValue<LoopInst>(Void);
  Loop->Blocks = {make<Block>(Loop, nullptr), make<Block>(Loop, nullptr)};
  return Loop;
}

SwitchInst *Module::createSwitch(Value *Selector) {
  auto *Switch = makeValue<SwitchInst>(Void);
  Switch->setOperands(*this, Selector);
  return Switch;
}

ExitInst *Module::createExit(Op Opcode, ControlInst *Target,
                             llvm::ArrayRef<Value *> Operands) {
  assert(isExit(Opcode) && "the opcode is no exit's");
  auto *Exit = makeValue<ExitInst>(Opcode, Void);
  Exit->setOperands(*this, Operands);
  Exit->setTarget(Target);
  return Exit;
}

void Module::requireCapability(spv::Capability Capability) {
  if (!llvm::is_contained(Capabilities, Capability))
    Capabilities.push_back(Capability);
}

void Module::requireExtension(llvm::StringRef Name) {
  if (!llvm::is_contained(Extensions, Name))
    Extensions.push_back(save(Name));
}

} // namespace hlslspv::ir

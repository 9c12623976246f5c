/// Declares types, constants and variables, with their names and decorations.

#include "Declarations.h"
#include "SourceWriter.h"
#include "hlslspv/Basic/Diagnostics/Writer.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/MathExtras.h"

namespace hlslspv::writer {

using namespace ir;

namespace {

/// Whether the string of \p D is a constant instead of a literal.
bool namesNode(const Decoration &D) {
  return D.Kind == spv::Decoration::PayloadNodeNameAMDX;
}

bool canBeRelaxed(const Value &V) {
  const auto *F = dyn_cast<Function>(&V);
  const Type *Ty = F ? F->returnType() : V.type();
  Ty = (Ty->isPointer() ? Ty->element() : Ty)->scalar();
  return Ty->width() == 32 || Ty->kind() == TypeKind::Image ||
         Ty->kind() == TypeKind::SampledImage;
}

bool canBeContracted(const Value &V) {
  const auto *I = dyn_cast<Instruction>(&V);
  return I && I->type()->scalar()->isFloat() &&
         ((I->op() >= Op::OpFNegate && I->op() <= Op::OpDot) ||
          I->op() == glsl(GLSLstd450Fma));
}

/// What holds a physical pointer must say whether that may alias others.
std::optional<spv::Decoration> missingAliasing(const Value &V) {
  const auto *I = dyn_cast<Instruction>(&V);
  if (!V.type()->isPointer() || (I && I->op() != Op::OpVariable) || isa<Phi>(V))
    return std::nullopt;
  if (V.type()->isPhysicalPointer())
    return V.findDecoration(spv::Decoration::Restrict) ||
                   V.findDecoration(spv::Decoration::Aliased)
               ? std::nullopt
               : std::optional(spv::Decoration::Aliased);
  if (V.type()->element()->withoutArrays()->isPhysicalPointer() &&
      !V.findDecoration(spv::Decoration::RestrictPointer) &&
      !V.findDecoration(spv::Decoration::AliasedPointer))
    return spv::Decoration::AliasedPointer;
  return std::nullopt;
}

llvm::StringRef dimensionName(spv::Dim Dim) {
  switch (Dim) {
  case spv::Dim::Dim1D:
    return "1d";
  case spv::Dim::Dim2D:
    return "2d";
  case spv::Dim::Dim3D:
    return "3d";
  case spv::Dim::Cube:
    return "cube";
  case spv::Dim::Buffer:
    return "buffer";
  default:
    return "subpass";
  }
}

/// DXC's name for a type other than a struct, which reflection libraries hand
/// to their users. Most types have none.
std::string opaqueTypeName(const Type *Ty) {
  switch (Ty->kind()) {
  case TypeKind::Image: {
    const ImageInfo &Image = cast<ImageType>(Ty)->info();
    return ("type." + dimensionName(Image.Dim) +
            (Image.Arrayed ? ".image.array" : ".image"))
        .str();
  }
  case TypeKind::Sampler:
    return "type.sampler";
  case TypeKind::SampledImage:
    return "type.sampled.image";
  case TypeKind::AccelerationStructure:
    return "accelerationStructureNV";
  case TypeKind::RayQuery:
    return "rayQueryKHR";
  case TypeKind::Opaque:
    return "spirvIntrinsicType";
  default:
    return "";
  }
}

} // namespace

Id &Declarations::slot(const Value *V) {
  if (V->id() >= ValueIds.size())
    ValueIds.resize(M.numValues());
  return ValueIds[V->id()];
}

void Declarations::name(Id Target, llvm::StringRef Name) {
  if (!Name.empty())
    Names.add(Op::OpName, Target, Name);
}

void Declarations::decorate(Id Target, const Decoration &D,
                            std::optional<uint32_t> Member) {
  Op Opcode = Member ? Op::OpMemberDecorate : Op::OpDecorate;
  if (namesNode(D))
    Opcode = Op::OpDecorateId;
  else if (!D.Operands.empty() &&
           llvm::all_of(D.Operands, llvm::IsaPred<String>))
    Opcode = Member ? Op::OpMemberDecorateString : Op::OpDecorateString;
  else if (!llvm::all_of(D.Operands, llvm::IsaPred<Literal, String>))
    Opcode = Member ? Op::OpMemberDecorateIdEXT : Op::OpDecorateId;
  Needs.noteDecoration(D);
  Needs.noteOpcode(Opcode);

  WordList Words = {Target};
  if (Member)
    Words.push_back(*Member);
  Words.push_back(uint32_t(D.Kind));
  for (const Value *Operand : D.Operands) {
    if (namesNode(D))
      Words.push_back(constantId(Operand));
    else
      appendOperand(Words, Operand);
  }
  Annotations.add(Opcode, Words);
}

void Declarations::decorate(Id Target, const Value &V) {
  for (const Decoration &D : V.Decorations)
    decorate(Target, D);
  auto Add = [&](spv::Decoration Kind) {
    if (!V.findDecoration(Kind))
      decorate(Target, Decoration{Kind});
  };
  if (V.Flags.RelaxedPrecision && canBeRelaxed(V))
    Add(spv::Decoration::RelaxedPrecision);
  if (V.Flags.Precise && canBeContracted(V))
    Add(spv::Decoration::NoContraction);
  if (V.Flags.NonUniform && !V.type()->isVoid()) {
    Add(spv::Decoration::NonUniform);
    Needs.noteNonUniform(V.type());
  }
  if (std::optional<spv::Decoration> Aliasing = missingAliasing(V))
    Add(*Aliasing);
}

Id Declarations::uniqueType(Op Opcode, llvm::ArrayRef<uint32_t> Operands,
                            uint32_t Stride) {
  WordList Words = {uint32_t(Opcode), Stride};
  llvm::append_range(Words, Operands);
  if (Id Known = UniqueTypes.lookup(Words))
    return Known;
  Id Made = newId();
  UniqueTypes[M.saveArray<uint32_t>(Words)] = Made;
  Words[1] = Made;
  Globals.add(Opcode, llvm::ArrayRef(Words).drop_front());
  if (Stride)
    Annotations.add(Op::OpDecorate,
                    {Made, uint32_t(spv::Decoration::ArrayStride), Stride});
  return Made;
}

Id Declarations::declareStruct(const StructType *Struct) {
  ++OpenStructs;
  WordList Words = {0};
  for (const StructMember &Member : Struct->members())
    Words.push_back(typeId(Member.Ty));
  --OpenStructs;
  Id Made = Words[0] = TypeIds[Struct] = newId();
  Globals.add(Op::OpTypeStruct, Words);

  name(Made, Struct->name());
  for (auto [Position, Member] : llvm::enumerate(Struct->members())) {
    uint32_t Index = Position;
    if (!Member.Name.empty())
      Names.add(Op::OpMemberName, {Made, Index}, Member.Name);
    for (const Decoration &D : Member.Decorations)
      decorate(Made, D, Index);
    if (Member.RelaxedPrecision &&
        !findDecoration(Member.Decorations, spv::Decoration::RelaxedPrecision))
      decorate(Made, {spv::Decoration::RelaxedPrecision}, Index);
  }
  for (const Decoration &D : Struct->Decorations)
    decorate(Made, D);

  while (!OpenStructs && !ForwardPointers.empty()) {
    const PointerType *Pointer = ForwardPointers.pop_back_val();
    Id Pointee = typeId(Pointer->pointee());
    Globals.add(Op::OpTypePointer,
                {TypeIds[Pointer], uint32_t(Pointer->storageClass()), Pointee});
  }
  return Made;
}

void Declarations::declareOperands(llvm::ArrayRef<Decoration> List) {
  for (const Decoration &D : List)
    for (const Value *Operand : D.Operands)
      if (!isa<Literal, String>(Operand) || namesNode(D))
        constantId(Operand);
}

Id Declarations::declareNodePayloads(const ArrayType *Array) {
  declareOperands(Array->Decorations);
  Id Element = typeId(Array->element());
  Id Made = newId();
  Globals.add(Op::OpTypeNodePayloadArrayAMDX, {Made, Element});
  for (const Decoration &D : Array->Decorations)
    decorate(Made, D);
  return Made;
}

Id Declarations::constantId(const Value *V) {
  const auto *Text = dyn_cast<String>(V);
  if (!Text)
    return idOf(V);
  WordList Words;
  appendString(Words, Text->text());
  return uniqueType(Op::OpConstantStringAMDX, Words);
}

Id Declarations::declarePointer(const PointerType *Pointer) {
  const Type *Pointee = Pointer->pointee();
  const PointerType *Plain = M.pointerType(Pointee, Pointer->storageClass());
  if (Plain != Pointer)
    return typeId(Plain);

  auto Class = uint32_t(Pointer->storageClass());
  if (Pointee->isVoid()) {
    Needs.noteOpcode(Op::OpTypeUntypedPointerKHR);
    return uniqueType(Op::OpTypeUntypedPointerKHR, Class);
  }
  if (OpenStructs && Pointee->isStruct() && !TypeIds.contains(Pointee)) {
    Id Forward = newId();
    Globals.add(Op::OpTypeForwardPointer, {Forward, Class});
    ForwardPointers.push_back(Pointer);
    return Forward;
  }
  Id PointeeId = typeId(Pointee);
  // A pointee that points to itself has declared this pointer by now.
  if (Id Known = TypeIds.lookup(Pointer))
    return Known;
  return uniqueType(Op::OpTypePointer, {Class, PointeeId});
}

Id Declarations::declareType(const Type *Ty) {
  switch (Ty->kind()) {
  case TypeKind::Void:
    return uniqueType(Op::OpTypeVoid, {});
  case TypeKind::Bool:
    return uniqueType(Op::OpTypeBool, {});
  case TypeKind::Int:
    return uniqueType(Op::OpTypeInt, {Ty->width(), Ty->isSigned()});
  case TypeKind::Float:
    return uniqueType(Op::OpTypeFloat, Ty->width());
  case TypeKind::Vector:
    return uniqueType(Op::OpTypeVector, {typeId(Ty->element()), Ty->count()});
  case TypeKind::Matrix:
    return uniqueType(Op::OpTypeMatrix, {typeId(Ty->element()), Ty->count()});
  case TypeKind::Array:
    return uniqueType(Op::OpTypeArray,
                      {typeId(Ty->element()), uintId(Ty->count())},
                      cast<ArrayType>(Ty)->stride());
  case TypeKind::RuntimeArray:
    if (cast<ArrayType>(Ty)->isNodePayload())
      return declareNodePayloads(cast<ArrayType>(Ty));
    return uniqueType(Op::OpTypeRuntimeArray, typeId(Ty->element()),
                      cast<ArrayType>(Ty)->stride());
  case TypeKind::Struct:
    return declareStruct(cast<StructType>(Ty));
  case TypeKind::Pointer:
    return declarePointer(cast<PointerType>(Ty));
  case TypeKind::Image: {
    const ImageInfo &Image = cast<ImageType>(Ty)->info();
    return uniqueType(Op::OpTypeImage,
                      {typeId(Image.SampledType), uint32_t(Image.Dim),
                       Image.Depth, Image.Arrayed, Image.Multisampled,
                       Image.Sampled, uint32_t(Image.Format)});
  }
  case TypeKind::Sampler:
    return uniqueType(Op::OpTypeSampler, {});
  case TypeKind::SampledImage:
    return uniqueType(Op::OpTypeSampledImage, typeId(Ty->element()));
  case TypeKind::AccelerationStructure:
    return uniqueType(Op::OpTypeAccelerationStructureKHR, {});
  case TypeKind::RayQuery:
    return uniqueType(Op::OpTypeRayQueryKHR, {});
  case TypeKind::Opaque: {
    const auto *Opaque = cast<OpaqueType>(Ty);
    WordList Words;
    for (const Value *Operand : Opaque->operands())
      appendOperand(Words, Operand);
    if (Opaque->opcode() != Op::OpTypeRuntimeArray || Words.size() != 2)
      return uniqueType(Opaque->opcode(), Words);
    // An array in a descriptor heap has its stride as a second operand.
    Id Made = newId();
    Globals.add(Op::OpTypeRuntimeArray, {Made, Words[0]});
    decorate(Made, {spv::Decoration::ArrayStrideIdEXT, Opaque->operands()[1]});
    return Made;
  }
  case TypeKind::Buffer:
    break;
  }
  Diags.report(Needs.Loc, diag::err_no_spirv_form, "buffer used as a value");
  return newId();
}

Id Declarations::typeId(const Type *Ty) {
  if (Id Known = TypeIds.lookup(Ty))
    return Known;
  Needs.noteType(Ty);
  const Id FirstNew = Bound;
  Id Made = declareType(Ty);
  // Inline SPIR-V may spell a type that is declared, and named, already.
  if (Made >= FirstNew)
    name(Made, opaqueTypeName(Ty));
  return TypeIds[Ty] = Made;
}

Id Declarations::functionTypeId(const Function &F) {
  WordList Words = {typeId(F.returnType())};
  for (const Parameter *Param : F.params())
    Words.push_back(typeId(Param->type()));
  return uniqueType(Op::OpTypeFunction, Words);
}

void Declarations::appendNumber(WordList &Words, const Type *Ty,
                                uint64_t Bits) {
  if (Ty->isSigned())
    Bits = llvm::SignExtend64(Bits, Ty->width());
  Words.push_back(llvm::Lo_32(Bits));
  if (Ty->width() == 64)
    Words.push_back(llvm::Hi_32(Bits));
}

void Declarations::appendOperand(WordList &Words, const Value *V) {
  if (const auto *Number = dyn_cast<Literal>(V))
    Words.push_back(Number->word());
  else if (const auto *Text = dyn_cast<String>(V))
    appendString(Words, Text->text());
  else
    Words.push_back(idOf(V));
}

Id Declarations::declare(Op Opcode, const Type *Ty,
                         llvm::ArrayRef<uint32_t> Operands) {
  WordList Words = {typeId(Ty), newId()};
  llvm::append_range(Words, Operands);
  Globals.add(Opcode, Words);
  return Words[1];
}

Id Declarations::declareConstant(const Constant &C) {
  if (C.isUndef() || C.isNull())
    return declare(C.isNull() ? Op::OpConstantNull : Op::OpUndef, C.type(), {});
  if (C.type()->isBool())
    return declare(C.asBool() ? Op::OpConstantTrue : Op::OpConstantFalse,
                   C.type(), {});
  WordList Words;
  if (C.isScalar())
    appendNumber(Words, C.type(), C.bits());
  for (const Constant *Element : C.elements())
    Words.push_back(idOf(Element));
  return declare(C.isScalar() ? Op::OpConstant : Op::OpConstantComposite,
                 C.type(), Words);
}

Id Declarations::declareSpecConstant(const SpecConstant &C) {
  Op Opcode = C.op();
  WordList Words;
  if (Opcode == Op::OpSpecConstant && C.operands().size() == 1 &&
      isa<Constant>(C.operands()[0])) {
    const auto *Default = cast<Constant>(C.operands()[0]);
    if (C.type()->isBool())
      Opcode =
          Default->asBool() ? Op::OpSpecConstantTrue : Op::OpSpecConstantFalse;
    else
      appendNumber(Words, C.type(), Default->bits());
  } else {
    const grammar::Entry *Facts = grammar::find(Opcode);
    if (!Facts || !Facts->name().contains("Constant"))
      Words.push_back(uint32_t(std::exchange(Opcode, Op::OpSpecConstantOp)));
    for (const Value *Operand : C.operands())
      appendOperand(Words, Operand);
  }
  Id Made = declare(Opcode, C.type(), Words);
  name(Made, C.Name);
  decorate(Made, C);
  return Made;
}

Id Declarations::declareVariable(const GlobalVariable &Variable) {
  declareOperands(Variable.Decorations);
  if (Variable.Loc.isValid())
    Needs.Loc = Variable.Loc;
  WordList Words = {uint32_t(Variable.storageClass())};
  if (Variable.Initializer && !isUndef(Variable.Initializer))
    Words.push_back(idOf(Variable.Initializer));
  Id Made = slot(&Variable) =
      declare(Variable.valueType()->isVoid() ? Op::OpUntypedVariableKHR
                                             : Op::OpVariable,
              Variable.type(), Words);
  Needs.noteVariable(Variable);
  name(Made, Variable.Name);
  decorate(Made, Variable);
  return Made;
}

Id Declarations::idOf(const Value *V) {
  if (Id Known = slot(V))
    return Known;
  Id Made = 0;
  if (const auto *C = dyn_cast<Constant>(V)) {
    Made = declareConstant(*C);
  } else if (const auto *Spec = dyn_cast<SpecConstant>(V)) {
    Made = declareSpecConstant(*Spec);
  } else if (const auto *Variable = dyn_cast<GlobalVariable>(V)) {
    Made = declareVariable(*Variable);
  } else if (const auto *Named = dyn_cast<TypeOperand>(V)) {
    Made = typeId(Named->named());
  } else {
    Made = newId();
    if (const auto *Text = dyn_cast<String>(V))
      Strings.add(Op::OpString, Made, Text->text());
  }
  return slot(V) = Made;
}

Id Declarations::stringId(llvm::StringRef Text) {
  return idOf(M.string(toValidText(Text)));
}

Id Declarations::instructionSetId(llvm::StringRef Name) {
  Id &Set = InstructionSets[Name];
  if (!Set) {
    Set = newId();
    Imports.add(Op::OpExtInstImport, Set, Name);
    Needs.noteInstructionSet(Name);
  }
  return Set;
}

} // namespace hlslspv::writer

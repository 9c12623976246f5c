/// Declares built-in types, constants and variables when a lookup needs them.
#include "State.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/BuiltinSpelling.h"
#include "hlslspv/Sema/Builtins.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

struct Constant {
  llvm::StringLiteral Name;
  uint32_t Value;
};

constexpr Constant GlobalConstants[] = {
    {"RAY_FLAG_NONE", 0},
    {"RAY_FLAG_FORCE_OPAQUE", 0x1},
    {"RAY_FLAG_FORCE_NON_OPAQUE", 0x2},
    {"RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH", 0x4},
    {"RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", 0x8},
    {"RAY_FLAG_CULL_BACK_FACING_TRIANGLES", 0x10},
    {"RAY_FLAG_CULL_FRONT_FACING_TRIANGLES", 0x20},
    {"RAY_FLAG_CULL_OPAQUE", 0x40},
    {"RAY_FLAG_CULL_NON_OPAQUE", 0x80},
    {"RAY_FLAG_SKIP_TRIANGLES", 0x100},
    {"RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES", 0x200},
    {"RAY_FLAG_FORCE_OMM_2_STATE", 0x400},
    {"RAYQUERY_FLAG_NONE", 0},
    {"RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS", 1},
    {"COMMITTED_NOTHING", 0},
    {"COMMITTED_TRIANGLE_HIT", 1},
    {"COMMITTED_PROCEDURAL_PRIMITIVE_HIT", 2},
    {"CANDIDATE_NON_OPAQUE_TRIANGLE", 0},
    {"CANDIDATE_PROCEDURAL_PRIMITIVE", 1},
    {"HIT_KIND_NONE", 0},
    {"HIT_KIND_TRIANGLE_FRONT_FACE", 0xFE},
    {"HIT_KIND_TRIANGLE_BACK_FACE", 0xFF},
    {"SAMPLER_FEEDBACK_MIN_MIP", 0},
    {"SAMPLER_FEEDBACK_MIP_REGION_USED", 1},
    {"UAV_MEMORY", UavMemory},
    {"GROUP_SHARED_MEMORY", GroupSharedMemory},
    {"NODE_INPUT_MEMORY", NodeInputMemory},
    {"NODE_OUTPUT_MEMORY", NodeOutputMemory},
    {"ALL_MEMORY",
     UavMemory | GroupSharedMemory | NodeInputMemory | NodeOutputMemory},
    {"GROUP_SYNC", GroupSync},
    {"GROUP_SCOPE", GroupScope},
    {"DEVICE_SCOPE", DeviceScope},
};

/// The values of SPIR-V's Scope.
constexpr Constant VkConstants[] = {
    {"CrossDeviceScope", 0}, {"DeviceScope", 1},     {"WorkgroupScope", 2},
    {"SubgroupScope", 3},    {"InvocationScope", 4}, {"QueueFamilyScope", 5},
};

/// Other names for uint, which go with the constants above.
constexpr llvm::StringLiteral FlagTypes[] = {
    "RAY_FLAG",       "RAYQUERY_FLAG",    "COMMITTED_STATUS",
    "CANDIDATE_TYPE", "MEMORY_TYPE_FLAG", "BARRIER_SEMANTIC_FLAG",
};

struct StructField {
  llvm::StringLiteral Struct;
  llvm::StringLiteral Name;
  Shape Type;
};

constexpr StructField StructFields[] = {
    {"RayDesc", "Origin", Shape::vector(ScalarKind::Float, 3)},
    {"RayDesc", "TMin", Shape::scalar(ScalarKind::Float)},
    {"RayDesc", "Direction", Shape::vector(ScalarKind::Float, 3)},
    {"RayDesc", "TMax", Shape::scalar(ScalarKind::Float)},
    {"BuiltInTriangleIntersectionAttributes", "barycentrics",
     Shape::vector(ScalarKind::Float, 2)},
};

/// A record with the fields that StructFields gives its name, if any.
CXXRecordDecl *makeRecord(ASTContext &AST, IdentifierInfo &Name) {
  auto *Record = CXXRecordDecl::Create(
      AST, TagTypeKind::Struct, AST.getTranslationUnitDecl(), {}, {}, &Name);
  Record->startDefinition();
  for (const StructField &Row : StructFields) {
    if (Row.Struct != Name.getName())
      continue;
    QualType T = getType(AST, Row.Type);
    auto *Field =
        FieldDecl::Create(AST, Record, {}, {}, &AST.Idents.get(Row.Name), T,
                          AST.getTrivialTypeSourceInfo(T), nullptr,
                          /*Mutable=*/false, ICIS_NoInit);
    Field->setAccess(AS_public);
    Record->addDecl(Field);
  }
  Record->completeDefinition();
  Record->setImplicit();
  return Record;
}

/// The struct or non-template object called `Name`, made once; or null.
CXXRecordDecl *getRecord(Context &Ctx, IdentifierInfo &Name) {
  auto &Types = Ctx.state(Ctx.Builtins).Types;
  if (CXXRecordDecl *Known = Types.lookup(&Name))
    return Known;
  const ObjectRow *Row = findObjectRow(Name.getName(), /*InVk=*/false);
  auto IsField = [&](const StructField &Field) {
    return Field.Struct == Name.getName();
  };
  if (!Row && llvm::none_of(StructFields, IsField))
    return nullptr;
  CXXRecordDecl *Record = makeRecord(Ctx.AST, Name);
  if (Row)
    tagObject(*Record, *Row);
  return Types[&Name] = Record;
}

VarDecl *makeVariable(ASTContext &AST, DeclContext &Scope, IdentifierInfo &Name,
                      QualType T, StorageClass Storage) {
  return VarDecl::Create(AST, &Scope, {}, {}, &Name, T,
                         AST.getTrivialTypeSourceInfo(T), Storage);
}

VarDecl *makeConstant(ASTContext &AST, DeclContext &Scope, IdentifierInfo &Name,
                      ArrayRef<Constant> Table) {
  const Constant *Row = llvm::find_if(
      Table, [&](const Constant &C) { return C.Name == Name.getName(); });
  if (Row == Table.end())
    return nullptr;
  QualType UInt = getScalarType(AST, ScalarKind::UInt);
  VarDecl *Variable =
      makeVariable(AST, Scope, Name, UInt.withConst(), SC_Static);
  Variable->setInit(
      IntegerLiteral::Create(AST, llvm::APInt(32, Row->Value), UInt, {}));
  return Variable;
}

TypedefDecl *makeTypedef(ASTContext &AST, IdentifierInfo &Name, QualType T) {
  return TypedefDecl::Create(AST, AST.getTranslationUnitDecl(), {}, {}, &Name,
                             AST.getTrivialTypeSourceInfo(T));
}

VarDecl *makeHeap(Context &Ctx, IdentifierInfo &Name) {
  bool IsSampler = Name.isStr("SamplerDescriptorHeap");
  if (!IsSampler && !Name.isStr("ResourceDescriptorHeap"))
    return nullptr;
  QualType T =
      getBuiltinType(Ctx, IsSampler ? ".SamplerHeap" : ".ResourceHeap");
  return makeVariable(Ctx.AST, *Ctx.AST.getTranslationUnitDecl(), Name, T,
                      SC_Extern);
}

NamedDecl *makeGlobal(Context &Ctx, IdentifierInfo &Name) {
  ASTContext &AST = Ctx.AST;
  TranslationUnitDecl &Unit = *AST.getTranslationUnitDecl();
  if (Name.getName() == VkNamespace || Name.isStr("std"))
    return NamespaceDecl::Create(AST, &Unit, /*Inline=*/false, {}, {}, &Name,
                                 nullptr, /*Nested=*/false);
  if (Name.isStr("sampler"))
    return makeTypedef(AST, Name, getBuiltinType(Ctx, "SamplerState"));
  if (llvm::is_contained(FlagTypes, Name.getName()))
    return makeTypedef(AST, Name, getScalarType(AST, ScalarKind::UInt));
  if (NamedDecl *Record = getRecord(Ctx, Name))
    return Record;
  if (NamedDecl *Heap = makeHeap(Ctx, Name))
    return Heap;
  return makeConstant(AST, Unit, Name, GlobalConstants);
}

NamedDecl *makeName(Context &Ctx, DeclContext &Scope, IdentifierInfo &Name) {
  // Inside the namespace, the shader may be about to declare its own.
  if (Name.isStr("is_same") && Scope.isStdNamespace() &&
      !Scope.Encloses(Ctx.CurContext))
    return declareIsSame(Ctx, Scope, Name);
  bool InVk = isVkNamespace(&Scope);
  if (!InVk && !Scope.isTranslationUnit())
    return nullptr;
  const ObjectRow *Row = findObjectRow(Name.getName(), InVk);
  if (Row && Row->Params != ObjectParams::None)
    return declareObjectTemplate(Ctx, Scope, *Row);
  if (InVk)
    return makeConstant(Ctx.AST, Scope, Name, VkConstants);
  return makeGlobal(Ctx, Name);
}

} // namespace

std::vector<StringRef> builtinConstantNames(bool InVk) {
  std::vector<StringRef> Names;
  for (const Constant &Row :
       InVk ? ArrayRef(VkConstants) : ArrayRef(GlobalConstants))
    Names.push_back(Row.Name);
  return Names;
}

QualType getBuiltinType(Context &Ctx, StringRef Name) {
  return Ctx.AST.getCanonicalTagType(getRecord(Ctx, Ctx.AST.Idents.get(Name)));
}

NamedDecl *declareBuiltinName(Context &Ctx, DeclContext &Scope,
                              IdentifierInfo &Name) {
  NamedDecl *Declared = makeName(Ctx, Scope, Name);
  if (Declared) {
    Declared->setImplicit();
    Scope.addDecl(Declared);
  }
  return Declared;
}

} // namespace hlslspv::sema

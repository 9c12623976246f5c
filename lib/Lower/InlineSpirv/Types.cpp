/// Lowers the types that are spelled in SPIR-V's own terms.
#include "InlineSpirv.h"

#include "Language/Type.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/InlineSpirv.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

using ir::Op;
using OperandList = llvm::SmallVector<ir::Value *, 8>;

struct DefinedTypes {
  /// By the number in `vk::ext_type`; null while its operands are lowered.
  llvm::DenseMap<uint64_t, const ir::Type *> ById;
};

} // namespace

static ir::Constant *lowerIntegralConstant(ModuleContext &Ctx,
                                           const ObjectInfo &Constant) {
  const ir::Type *Ty = lowerType(Ctx, Constant.Element);
  return Ctx.M.scalarConstant(
      Ty->isInt() || Ty->isBool() ? Ty : Ctx.M.uintType(), Constant.Count);
}

static void appendTypeOperand(ModuleContext &Ctx, QualType T,
                              OperandList &Operands) {
  const ObjectInfo Object = objectInfo(T);
  if (Object.is(ObjectKind::IntegralConstant))
    return Operands.push_back(lowerIntegralConstant(Ctx, Object));
  if (!Object.is(ObjectKind::SpirvLiteral))
    return Operands.push_back(Ctx.M.typeOperand(lowerType(Ctx, T)));
  const ir::Constant *Number =
      lowerIntegralConstant(Ctx, objectInfo(Object.Element));
  Operands.push_back(Ctx.M.literal(llvm::Lo_32(Number->bits())));
  if (Number->type()->width() == 64)
    Operands.push_back(Ctx.M.literal(llvm::Hi_32(Number->bits())));
}

/// The IR's own type where it has one, which can be laid out, bound and
/// legalized; otherwise an opaque one.
static const ir::Type *typeFor(ir::Module &M, Op Opcode,
                               ArrayRef<ir::Value *> Operands) {
  auto WordAt = [&](size_t Index) {
    const auto *Number = dyn_cast<ir::Literal>(Operands[Index]);
    return Number ? Number->word() : 0;
  };
  const auto *Part =
      Operands.empty() ? nullptr : dyn_cast<ir::TypeOperand>(Operands[0]);
  const size_t Count = Operands.size();
  if (Opcode == Op::OpTypeAccelerationStructureKHR && Count == 0)
    return M.accelerationStructureType();
  if (Opcode == Op::OpTypeRayQueryKHR && Count == 0)
    return M.rayQueryType();
  if (Opcode == Op::OpTypeInt && Count == 2 &&
      llvm::is_contained({8U, 16U, 32U, 64U}, WordAt(0)))
    return M.intType(WordAt(0), WordAt(1) != 0);
  if (Opcode == Op::OpTypeVector && Count == 2 && Part &&
      Part->named()->isScalar() && WordAt(1) >= 2 && WordAt(1) <= 4)
    return M.vectorType(Part->named(), WordAt(1));
  if (Opcode == Op::OpTypeRuntimeArray && Count == 1 && Part)
    return M.runtimeArrayType(Part->named());
  return M.opaqueType(Opcode, Operands);
}

static const CallExpr *findDefinition(const Stmt *S, uint64_t Id) {
  if (!S)
    return nullptr;
  if (const auto *Call = dyn_cast<CallExpr>(S))
    if (const Attribute *Defines =
            getAttribute(Call->getDirectCallee(), AttrKind::VkExtTypeDef);
        Defines && Defines->integer() == Id)
      return Call;
  for (const Stmt *Child : S->children())
    if (const CallExpr *Found = findDefinition(Child, Id))
      return Found;
  return nullptr;
}

static const CallExpr *findDefinition(const DeclContext &Scope, uint64_t Id) {
  for (const Decl *D : Scope.decls()) {
    const CallExpr *Found = nullptr;
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      Found = findDefinition(Function->getBody(), Id);
    else if (const auto *Inner = dyn_cast<DeclContext>(D))
      Found = findDefinition(*Inner, Id);
    if (Found)
      return Found;
  }
  return nullptr;
}

/// A global may need the type before the call that defines it is lowered.
static const ir::Type *lowerDefinedType(ModuleContext &Ctx, uint64_t Id,
                                        SourceLocation FirstUse) {
  auto &ById = Ctx.state<DefinedTypes>().ById;
  if (const ir::Type *Known = ById.lookup(Id))
    return Known;
  const CallExpr *Call = findDefinition(*Ctx.AST.getTranslationUnitDecl(), Id);
  if (!Call || !ById.try_emplace(Id).second) {
    Ctx.report(Call ? Call->getExprLoc() : FirstUse,
               Call ? diag::err_spirv_type_recursive
                    : diag::err_spirv_type_undefined)
        << static_cast<unsigned>(Id);
    return ById[Id] = Ctx.M.uintType();
  }

  const FunctionDecl &Callee = *Call->getDirectCallee();
  OperandList Operands;
  for (const auto [Argument, Param] :
       llvm::zip(Call->arguments(), Callee.parameters())) {
    if (hasAttribute(Param, AttrKind::VkExtLiteral))
      appendLiteral(Ctx, *Argument, Operands);
    else if (isReferenceParameter(Param))
      Operands.push_back(Ctx.M.typeOperand(lowerType(Ctx, Param->getType())));
    else
      Operands.push_back(lowerConstantOperand(Ctx, *Argument));
  }
  const uint32_t Opcode =
      getAttribute(&Callee, AttrKind::VkExtTypeDef)->integer(1);
  return ById[Id] = typeFor(Ctx.M, static_cast<Op>(Opcode), Operands);
}

const ir::Type *lowerInlineSpirvType(ModuleContext &Ctx, QualType T) {
  requireFeatures(Ctx.M, T);
  const ObjectInfo Object = objectInfo(T);
  if (Object.is(ObjectKind::ExtResultId))
    return lowerType(Ctx, Object.Element);
  if (Object.is(ObjectKind::ExtType))
    return lowerDefinedType(
        Ctx, Object.Count,
        cast<ClassTemplateSpecializationDecl>(T->getAsCXXRecordDecl())
            ->getPointOfInstantiation());

  assert((Object.is(ObjectKind::SpirvType) ||
          Object.is(ObjectKind::SpirvOpaqueType)) &&
         "the type is not inline SPIR-V");
  const auto Opcode = static_cast<Op>(Object.Count);
  OperandList Operands;
  for (const TemplateArgument &Argument : Object.Args.back().pack_elements())
    appendTypeOperand(Ctx, Argument.getAsType(), Operands);
  if (Object.is(ObjectKind::SpirvOpaqueType))
    return typeFor(Ctx.M, Opcode, Operands);
  return Ctx.M.opaqueType(Opcode, Operands,
                          Object.Args[1].getAsIntegral().getZExtValue(),
                          Object.Args[2].getAsIntegral().getZExtValue());
}

bool isInlineSpirvResource(ModuleContext &Ctx, const VarDecl &Variable) {
  const ObjectInfo Object =
      objectInfo(Ctx.AST.getBaseElementType(Variable.getType()));
  return hasAttribute(&Variable, AttrKind::VkExtStorageClass) ||
         Object.is(ObjectKind::SpirvOpaqueType) ||
         (Object.is(ObjectKind::ExtType) &&
          lowerType(Ctx, Variable.getType())->containsHandle());
}

} // namespace hlslspv::lower

/// Checks the registers, attributes and types of what the host supplies.
#include "Checks.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Uniforms.h"
#include "hlslspv/Basic/Diagnostics/Direct3D.h"
#include "hlslspv/Basic/Diagnostics/Rules.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv::sema {

/// The classes that DXC accepts for \p Element, the usual one first. Empty if
/// it accepts any.
static SmallVector<RegisterClass, 3> acceptedClasses(QualType Element) {
  using enum RegisterClass;
  const ObjectInfo Object = objectInfo(Element);
  if (!Object && getShape(Element) && !Element->isEnumeralType())
    return {FloatConstant, ConstantBuffer, IntegerConstant};
  if (!Object || !Object->isResource() || Object->isInVk() ||
      Object.is(ObjectKind::SubpassInput) ||
      Object.is(ObjectKind::AccelerationStructure) ||
      (Object->isWritable() && Object->isMultisampled()))
    return {};
  if (Object->isSampler())
    return {Sampler, ShaderResource};
  if (Object.is(ObjectKind::Texture) && !Object->isWritable())
    return {ShaderResource, Sampler};
  return {Object->registerClass()};
}

static bool holds(StringRef Format, ScalarKind Texel) {
  if (Format == "unknown")
    return true;
  if (!Format.ends_with("i"))
    return isFloat(Texel);
  return isInteger(Texel) &&
         (getBitWidth(Texel) == 64) == Format.contains("64");
}

static bool hasOtherSign(StringRef Format, ScalarKind Texel) {
  return Format.ends_with("i") &&
         Format.ends_with("ui") == isSignedInteger(Texel);
}

namespace {

class GlobalChecker {
public:
  explicit GlobalChecker(Context &Ctx) : Ctx(Ctx) {}

  /// \p Block names the buffer that data goes to.
  void checkAll(const DeclContext &Scope, StringRef Block);

private:
  void checkRegister(const NamedDecl &D, ArrayRef<RegisterClass> Accepted);
  void checkImageFormat(const ValueDecl &D, const ObjectInfo &Object);
  bool checkResources(const ValueDecl &Owner, QualType T);
  void checkWithoutDescriptor(const VarDecl &Var, bool IsPush);
  void checkData(const VarDecl &Var, StringRef Block);
  void checkVariable(const VarDecl &Var, StringRef Block);
  void checkBuiltInDirection(const VarDecl &Var);
  void checkPackOffset(const VarDecl &Var);

  Context &Ctx;
  SourceLocation PushConstant;
  llvm::SmallDenseMap<uint64_t, AttrKind> BuiltInDirections;
  /// For each struct, whether it holds nothing but resources.
  llvm::SmallDenseMap<const CXXRecordDecl *, bool> Structs;
};

} // namespace

void GlobalChecker::checkRegister(const NamedDecl &D,
                                  ArrayRef<RegisterClass> Accepted) {
  const std::optional<RegisterAnnotation> Register = getRegister(&D);
  if (Register && Register->Class != RegisterClass::None && !Accepted.empty() &&
      !llvm::is_contained(Accepted, Register->Class))
    Ctx.report(Register->Loc, diag::err_register_class)
        << &D << letterOf(Accepted.front()) << letterOf(Register->Class);
}

void GlobalChecker::checkImageFormat(const ValueDecl &D,
                                     const ObjectInfo &Object) {
  const Attribute *Given = getAttribute(&D, AttrKind::VkImageFormat);
  if (!Given || !Object->isImage())
    return;
  const StringRef Format = Given->string();
  const ScalarKind Kind = getShape(Object.Element).Element;
  if (!findImageFormat(Format))
    Ctx.report(Given->getLocation(), diag::err_unknown_image_format) << Format;
  // DXC lets the sign of an array's texels pass.
  else if (!holds(Format, Kind) ||
           (hasOtherSign(Format, Kind) && !D.getType()->isArrayType()))
    Ctx.report(D.getLocation(), diag::err_image_format_mismatch)
        << Format << Object.Element;
}

/// Returns whether \p T, which is \p Owner's or a base of that, holds nothing
/// but resources.
bool GlobalChecker::checkResources(const ValueDecl &Owner, QualType T) {
  T = Ctx.AST.getBaseElementType(T);
  const CXXRecordDecl *Record = getStruct(T);
  if (!Record) {
    if (isResourceType(T))
      checkImageFormat(Owner, objectInfo(T));
    return isResourceType(T);
  }
  if (auto Known = Structs.find(Record); Known != Structs.end())
    return Known->second;
  bool Result = true;
  for (const StructPart &Part : getParts(*Record))
    Result &= checkResources(Part.Field ? *Part.Field : Owner, Part.Type);
  return Structs[Record] = Result;
}

void GlobalChecker::checkWithoutDescriptor(const VarDecl &Var, bool IsPush) {
  if (!objectInfo(Var.getType()).is(ObjectKind::ConstantBuffer) &&
      !(IsPush && getStruct(Var.getType()))) {
    Ctx.report(Var.getLocation(), diag::err_block_type) << IsPush;
  } else if (IsPush && PushConstant.isValid()) {
    Ctx.report(getAttribute(&Var, AttrKind::VkPushConstant)->getLocation(),
               diag::err_second_push_constant);
    Ctx.report(PushConstant, diag::note_first_push_constant);
  } else if (IsPush) {
    PushConstant = Var.getLocation();
  }
}

void GlobalChecker::checkData(const VarDecl &Var, StringRef Block) {
  if (const Attribute *Binding = getAttribute(&Var, AttrKind::VkBinding))
    Ctx.report(Binding->getLocation(), diag::err_binding_on_uniform)
        << &Var << Block;
  if (const Expr *Initializer = Var.getInit())
    Ctx.report(Initializer->getExprLoc(), diag::warn_uniform_initializer)
        << &Var << Initializer->getSourceRange();
}

void GlobalChecker::checkBuiltInDirection(const VarDecl &Var) {
  for (AttrKind Kind :
       {AttrKind::VkExtBuiltinInput, AttrKind::VkExtBuiltinOutput})
    if (const Attribute *A = getAttribute(&Var, Kind);
        A &&
        BuiltInDirections.try_emplace(A->integer(), Kind).first->second != Kind)
      Ctx.report(A->getLocation(), diag::err_spirv_built_in_direction)
          << A->integer();
}

/// Like DXC, counts components whatever their width.
void GlobalChecker::checkPackOffset(const VarDecl &Var) {
  const uint32_t Component = getPackOffset(&Var).value_or(0) % 16 / 4;
  if (Component == 0)
    return;
  const Shape S = getShape(Var.getType());
  const bool TakesRegisters = !S || S.isMatrix();
  if (TakesRegisters || Component + S.size() > 4)
    Ctx.report(getAttribute(&Var, AttrKind::PackOffset)->getLocation(),
               diag::err_packoffset_component)
        << &Var << TakesRegisters;
}

void GlobalChecker::checkVariable(const VarDecl &Var, StringRef Block) {
  if (Var.hasAttrs()) {
    checkBuiltInDirection(Var);
    checkPackOffset(Var);
  }
  if (const Expr *Init = Var.getInit();
      hasAttribute(&Var, AttrKind::VkConstantId) &&
      !(Init && evaluateConstant(*Init)))
    Ctx.report(Init ? Init->getBeginLoc() : Var.getLocation(),
               diag::err_spec_constant_default)
        << &Var;
  if (!isSuppliedByHost(Var))
    return;
  const QualType Element = Ctx.AST.getBaseElementType(Var.getType());
  if (Var.hasAttrs())
    checkRegister(Var, acceptedClasses(Element));
  const bool IsPush = hasAttribute(&Var, AttrKind::VkPushConstant);
  if (IsPush || isShaderRecord(Var))
    return checkWithoutDescriptor(Var, IsPush);
  if (containsResource(Element)) {
    if (!checkResources(Var, Element))
      Ctx.report(Var.getLocation(), diag::err_resource_among_data) << &Var;
  } else if (!hasAttribute(&Var, AttrKind::VkExtStorageClass) &&
             !objectInfo(Element).is(ObjectKind::SpirvOpaqueType) &&
             !objectInfo(Element).is(ObjectKind::ExtType)) {
    checkData(Var, Block);
  }
}

void GlobalChecker::checkAll(const DeclContext &Scope, StringRef Block) {
  for (const Decl *D : Scope.decls()) {
    if (const auto *Var = dyn_cast<VarDecl>(D)) {
      checkVariable(*Var, Block);
    } else if (const auto *Buffer = dyn_cast<HLSLBufferDecl>(D)) {
      checkRegister(*Buffer, Buffer->isCBuffer()
                                 ? RegisterClass::ConstantBuffer
                                 : RegisterClass::ShaderResource);
      if (isShaderRecord(*Buffer) && !Buffer->isCBuffer())
        Ctx.report(Buffer->getLocation(), diag::err_block_type) << false;
      checkAll(*Buffer, Buffer->getName());
    } else if (isa<NamespaceDecl>(D)) {
      checkAll(*cast<DeclContext>(D), Block);
    }
  }
}

void checkGlobals(Context &Ctx) {
  GlobalChecker(Ctx).checkAll(*Ctx.AST.getTranslationUnitDecl(), "$Globals");
}

} // namespace hlslspv::sema

/// Lowers the inline SPIR-V attributes of declarations.
#include "InlineSpirv.h"

#include "Language/Type.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/Basic/Diagnostics/InlineSpirv.h"
#include "hlslspv/IR/Grammar.h"

#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hlslspv::lower {

void requireFeature(ir::Module &M, const Attribute &A) {
  if (A.kind() == AttrKind::VkExtCapability)
    M.requireCapability(static_cast<spv::Capability>(A.integer()));
  else if (A.kind() == AttrKind::VkExtExtension)
    M.requireExtension(A.string());
}

void requireFeatures(ir::Module &M, const Decl &D) {
  for (const Attribute *A : D.specific_attrs<Attribute>())
    requireFeature(M, *A);
}

void requireFeatures(ir::Module &M, QualType T) {
  for (const clang::Type *Step = T.getTypePtr();;) {
    if (const auto *Alias = dyn_cast<TypedefType>(Step))
      requireFeatures(M, *Alias->getDecl());
    else if (const auto *Special = dyn_cast<TemplateSpecializationType>(Step);
             Special && Special->isTypeAlias())
      requireFeatures(
          M,
          *Special->getTemplateName().getAsTemplateDecl()->getTemplatedDecl());
    const auto *Array = dyn_cast<clang::ArrayType>(Step);
    const QualType Next =
        Array ? Array->getElementType()
              : Step->getLocallyUnqualifiedSingleStepDesugaredType();
    if (std::exchange(Step, Next.getTypePtr()) == Next.getTypePtr())
      return;
  }
}

/// Passes and reflection read the numbers of the decorations that they know.
static bool checkOperands(ModuleContext &Ctx, const Attribute &A) {
  const ir::grammar::Entry *Facts =
      ir::grammar::find(ir::grammar::Family::Decoration, A.integer());
  const unsigned Given = A.kind() == AttrKind::VkExtDecorate ? A.size() - 1 : 0;
  if (!Facts || Given >= Facts->MinOperands)
    return true;
  Ctx.report(A.getLocation(), diag::err_spirv_decoration_operands)
      << Facts->name() << Facts->MinOperands - Given;
  return false;
}

static void decorate(ModuleContext &Ctx, const Attribute &A,
                     ArrayRef<ir::Decoration> &List) {
  llvm::SmallVector<ir::Value *, 4> Operands;
  for (unsigned I = 1; I < A.size(); ++I) {
    if (A.kind() == AttrKind::VkExtDecorate)
      Operands.push_back(Ctx.M.literal(A.integer(I)));
    else if (A.kind() == AttrKind::VkExtDecorateString)
      Operands.push_back(Ctx.M.string(A.string(I)));
    else
      Operands.push_back(lowerConstantOperand(Ctx, *A.expr(I)));
  }
  Ctx.M.addDecoration(List,
                      {static_cast<spv::Decoration>(A.integer()), Operands});
}

void applyInlineAttributes(ModuleContext &Ctx, const ValueDecl &D,
                           ArrayRef<ir::Decoration> &List) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  const bool IsGlobal = isa<VarDecl>(D) && cast<VarDecl>(D).hasGlobalStorage();
  requireFeatures(Ctx.M, Function ? Function->getReturnType() : D.getType());
  for (const Attribute *A : D.specific_attrs<Attribute>()) {
    requireFeature(Ctx.M, *A);
    if (!isDecoration(A->kind()) || !checkOperands(Ctx, *A))
      continue;
    if (hasAttribute(&D, AttrKind::Semantic) && !IsGlobal) {
      if (A->kind() == AttrKind::VkExtDecorateId)
        Ctx.report(A->getLocation(), diag::err_spirv_decoration_id) << false;
    } else if (Function && !isInlineSpirv(*Function) &&
               A->kind() != AttrKind::VkExtDecorate) {
      Ctx.report(D.getLocation(), diag::err_spirv_function_decoration)
          << A->name();
    } else {
      decorate(Ctx, *A, List);
    }
  }
}

void applyInlineAttributesOfConstant(ModuleContext &Ctx, const VarDecl &D,
                                     ArrayRef<ir::Decoration> &List) {
  // Its operands could name the block that is being declared.
  if (const Attribute *ById = getAttribute(&D, AttrKind::VkExtDecorateId))
    Ctx.report(ById->getLocation(), diag::err_spirv_decoration_id) << true;
  else if (D.hasAttrs())
    applyInlineAttributes(Ctx, D, List);
}

static const Attribute *getBuiltIn(const VarDecl &Variable) {
  const Attribute *Input = getAttribute(&Variable, AttrKind::VkExtBuiltinInput);
  return Input ? Input : getAttribute(&Variable, AttrKind::VkExtBuiltinOutput);
}

static ir::GlobalVariable *
declareBuiltIn(ModuleContext &Ctx, const Attribute &Which, const ir::Type *Ty) {
  const bool IsInput = Which.kind() == AttrKind::VkExtBuiltinInput;
  const auto Class =
      IsInput ? spv::StorageClass::Input : spv::StorageClass::Output;
  // An entry point may list a built-in only once.
  for (ir::GlobalVariable *Known : Ctx.M.globals())
    if (Known->builtIn() == static_cast<spv::BuiltIn>(Which.integer()) &&
        Known->storageClass() == Class && Known->valueType() == Ty)
      return Known;
  ir::GlobalVariable *Made = Ctx.M.createGlobal("", Ty, Class);
  Ctx.M.decorate(Made, spv::Decoration::BuiltIn, Which.integer());
  if (IsInput && Ctx.Stage == ShaderStage::Pixel && Ty->scalar()->isInt())
    Ctx.M.decorate(Made, spv::Decoration::Flat);
  return Made;
}

ir::GlobalVariable *declareInlineVariable(ModuleContext &Ctx,
                                          const VarDecl &Variable) {
  const Attribute *BuiltIn = getBuiltIn(Variable);
  const Attribute *Given = getAttribute(&Variable, AttrKind::VkExtStorageClass);
  const auto Class = Given ? static_cast<spv::StorageClass>(Given->integer())
                           : spv::StorageClass::Function;
  if (!BuiltIn && Class == spv::StorageClass::Function)
    return nullptr;
  const ir::Type *Ty = lowerType(Ctx, Variable.getType());
  ir::GlobalVariable *Global = BuiltIn ? declareBuiltIn(Ctx, *BuiltIn, Ty)
                                       : Ctx.M.createGlobal("", Ty, Class);
  Global->Name = Ctx.M.save(Variable.getName());
  Global->Loc = toLocation(Variable.getLocation());
  Global->Preserved = Ctx.Opts.StageIO.Preserve &&
                      (Global->storageClass() == spv::StorageClass::Input ||
                       Global->storageClass() == spv::StorageClass::Output);
  return Global;
}

} // namespace hlslspv::lower

#include "Direct3DRules.h"

#include "Node.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Direct3D.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv::lower {

void checkWaveSize(ModuleContext &Ctx, const FunctionDecl &Entry) {
  const Attribute *Size = getAttribute(&Entry, AttrKind::WaveSize);
  if (!Size)
    return;
  const bool IsRange = Size->size() > 1;
  const uint32_t Least = Size->integer();
  const uint32_t Most = Size->integer(1, Least);
  const uint32_t Preferred = Size->integer(2, Least);
  auto IsValid = [&](uint32_t Lanes) {
    return llvm::isPowerOf2_32(Lanes) && Lanes >= std::max(Least, 4U) &&
           Lanes <= std::min(Most, 128U);
  };
  if (Ctx.Opts.Target.Profile.Model < (IsRange ? Version{6, 8} : Version{6, 6}))
    Ctx.report(Size->getLocation(), diag::err_wave_size_model) << IsRange;
  // A zero stands for an argument that is left out.
  else if (Most != 0 && !(IsValid(Least) && IsValid(Most) &&
                          (Preferred == 0 || IsValid(Preferred))))
    Ctx.report(Size->getLocation(), diag::err_wave_size_value);
}

static void checkGrid(ModuleContext &Ctx, const Attribute *Grid) {
  if (!Grid)
    return;
  uint64_t Groups = 1;
  for (const AttrArgument &Count : Grid->arguments()) {
    if (Count.IsSpecConstant)
      continue;
    Groups *= Count.Integer;
    if (Count.Integer < 1 || !llvm::isUInt<16>(Count.Integer) ||
        !llvm::isUInt<24>(Groups)) {
      Ctx.report(Grid->getLocation(), diag::err_node_grid_size) << Grid->name();
      return;
    }
  }
}

static bool isGridType(const ASTContext &AST, QualType T) {
  uint64_t Count = 1;
  if (const ConstantArrayType *Array = AST.getAsConstantArrayType(T)) {
    Count = Array->getZExtSize();
    T = Array->getElementType();
  }
  const Shape S = getShape(T);
  return S && !S.isMatrix() && Count * S.size() <= 3 && isInteger(S.Element) &&
         !isSignedInteger(S.Element) && getBitWidth(S.Element) <= 32;
}

static void checkRecord(ModuleContext &Ctx, const ParmVarDecl &Param,
                        const ObjectInfo &Object) {
  const CXXRecordDecl *Record =
      Object.Element.isNull() ? nullptr : getStruct(Object.Element);
  if (!Record)
    return;
  if (Record->field_empty() && Record->getNumBases() == 0)
    Ctx.report(Param.getLocation(), diag::err_node_record_empty) << &Param;
  if (hasAttribute(Record, AttrKind::NodeTrackRWInputSharing) &&
      Object->isNodeInput() &&
      !(Object.is(ObjectKind::DispatchNodeInput) && Object->isWritable()))
    Ctx.report(Param.getLocation(), diag::err_node_record_tracked);
  for (const FieldDecl *Field : Record->fields())
    if (const std::optional<SemanticAnnotation> Semantic = getSemantic(Field);
        Semantic && Semantic->Name.equals_insensitive("SV_DispatchGrid") &&
        !isGridType(Field->getASTContext(), Field->getType()))
      Ctx.report(Field->getLocation(), diag::err_node_grid_type);
}

/// Only a broadcast has a grid, and a thread launch has no group either.
static bool isGiven(StringRef Semantic, StringRef Launch) {
  if (Semantic.equals_insensitive("SV_DispatchThreadID") ||
      Semantic.equals_insensitive("SV_GroupID"))
    return Launch == "broadcasting";
  return Launch != "thread" ||
         !(Semantic.equals_insensitive("SV_GroupThreadID") ||
           Semantic.equals_insensitive("SV_GroupIndex"));
}

void checkNode(ModuleContext &Ctx, const FunctionDecl &Node) {
  checkGrid(Ctx, getAttribute(&Node, AttrKind::NodeDispatchGrid));
  checkGrid(Ctx, getAttribute(&Node, AttrKind::NodeMaxDispatchGrid));
  for (const ParmVarDecl *Param : Node.parameters()) {
    if (const ObjectInfo Object = objectInfo(Param->getType());
        Object && Object->isNodeObject())
      checkRecord(Ctx, *Param, Object);
    else if (const std::optional<SemanticAnnotation> Semantic =
                 getSemantic(Param);
             Semantic && !isGiven(Semantic->Name, launchOf(Node)))
      Ctx.report(Semantic->Loc, diag::err_node_system_value)
          << Semantic->Spelling << launchOf(Node);
  }
}

} // namespace hlslspv::lower

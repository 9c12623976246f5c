/// Lowers buffer types to handles with a logical content struct.
#include "BufferType.h"

#include "InlineSpirv/InlineSpirv.h"
#include "Language/Type.h"
#include "Resource.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Layout.h"
#include "hlslspv/Basic/Diagnostics/Resources.h"
#include "hlslspv/Layout/Layout.h"

#include "clang/AST/DeclCXX.h"
#include <map>

using namespace clang;

namespace hlslspv::lower {

using ir::BufferKind;

namespace {

struct BufferTypeState {
  std::map<ir::LayoutRule, LayoutCalculator> Layouts;
  /// By kind, element, and the element's columns and majorness as a matrix.
  std::map<std::tuple<BufferKind, const ir::Type *, unsigned, bool>,
           const ir::BufferType *>
      Arrays;
  llvm::DenseSet<const ir::Type *> Checked;
};

} // namespace

/// Reports the members of \p Struct that have no bytes to store.
static void checkMembers(ModuleContext &Ctx, const ir::StructType *Struct) {
  if (!Ctx.state<BufferTypeState>().Checked.insert(Struct).second)
    return;
  for (const ir::StructMember &Member : Struct->members()) {
    const ir::Type *Element = Member.Ty->withoutArrays();
    if (const auto *Nested = dyn_cast<ir::StructType>(Element))
      checkMembers(Ctx, Nested);
    else if (Element->containsHandle() || Element->containsRayQuery())
      Ctx.Diags.report(Member.Loc, diag::err_object_in_buffer, Member.TypeName);
  }
}

static LayoutCalculator &layoutsFor(ModuleContext &Ctx, BufferKind Kind) {
  const ir::LayoutRule Rule = layoutRuleFor(Kind, Ctx.Opts.Layout);
  return Ctx.state<BufferTypeState>()
      .Layouts.try_emplace(Rule, Rule)
      .first->second;
}

static const ir::BufferType *makeBufferType(ModuleContext &Ctx, BufferKind Kind,
                                            const ir::StructType *Content) {
  LayoutCalculator &Layouts = layoutsFor(Ctx, Kind);
  checkMembers(Ctx, Content);
  Layouts.checkOffsets(Content, Ctx.Diags);
  Layouts.warnAboutPadding(Content, Ctx.Diags);
  return Ctx.M.bufferType(Kind, Layouts.rule(), Content);
}

const ir::BufferType *lowerBlockType(ModuleContext &Ctx, BufferKind Kind,
                                     StringRef Name, SourceLocation Loc,
                                     ArrayRef<const VarDecl *> Members) {
  ir::StructType *Content = Ctx.M.createStruct(("type." + Name).str());
  Content->Loc = toLocation(Loc);
  for (const VarDecl *Variable : Members) {
    ir::StructMember Member = describeMember(
        Ctx, Variable->getName(), Variable->getType(), Variable->getLocation());
    Member.ExplicitOffset = getPackOffset(Variable);
    Member.IsReorderable =
        hasAttribute(Decl::castFromDeclContext(Variable->getDeclContext()),
                     AttrKind::VkCompact);
    if (const std::optional<RegisterAnnotation> Register =
            getRegister(Variable);
        Kind == BufferKind::Globals && Register &&
        Register->Class == RegisterClass::FloatConstant) {
      Member.ExplicitOffset = std::min(Register->Number, UINT32_MAX / 16) * 16;
      Member.IsRegisterOffset = true;
    }
    applyInlineAttributesOfConstant(Ctx, *Variable, Member.Decorations);
    Content->addMember(Member);
  }
  return makeBufferType(Ctx, Kind, Content);
}

const ir::BufferType *lowerStructBufferType(ModuleContext &Ctx, BufferKind Kind,
                                            QualType Content) {
  return makeBufferType(Ctx, Kind,
                        cast<ir::StructType>(lowerType(Ctx, Content)));
}

/// How DXC spells an element in the name of a block: "v4float", "mat2v3int".
static std::string elementName(QualType T) {
  if (const CXXRecordDecl *Record = getStruct(T))
    return Record->getName().str();
  const Shape S = getShape(T);
  if (!S)
    return "";
  StringRef Scalar = getScalarName(S.Element);
  if (S.Element == ScalarKind::Int16 || S.Element == ScalarKind::UInt16)
    Scalar = isSignedInteger(S.Element) ? "short" : "ushort";
  Scalar.consume_back("_t");
  if (S.Rows > 1 && S.Columns > 1)
    return ("mat" + Twine(S.Rows) + "v" + Twine(S.Columns) + Scalar).str();
  return S.size() > 1 ? ("v" + Twine(S.size()) + Scalar).str() : Scalar.str();
}

static BufferKind arrayBufferKind(const ObjectRow &Row) {
  if (Row.Kind == ObjectKind::AppendBuffer)
    return BufferKind::Append;
  if (Row.Kind == ObjectKind::ConsumeBuffer)
    return BufferKind::Consume;
  const bool IsRaw = Row.Kind == ObjectKind::ByteAddressBuffer;
  if (Row.isRasterizerOrdered())
    return IsRaw ? BufferKind::RasterizerOrderedByteAddress
                 : BufferKind::RasterizerOrderedStructured;
  if (Row.isWritable())
    return IsRaw ? BufferKind::RWByteAddress : BufferKind::RWStructured;
  return IsRaw ? BufferKind::ByteAddress : BufferKind::Structured;
}

const ir::Type *lowerBufferType(ModuleContext &Ctx, QualType T) {
  const ObjectInfo Object = objectInfo(T);
  if (Object->isConstantView())
    return lowerStructBufferType(Ctx,
                                 Object.is(ObjectKind::ConstantBuffer)
                                     ? BufferKind::ConstantBuffer
                                     : BufferKind::TextureBuffer,
                                 Object.Element);

  const bool IsRaw = Object.is(ObjectKind::ByteAddressBuffer);
  const QualType Element = IsRaw ? Ctx.AST.UnsignedIntTy : Object.Element;
  const CXXRecordDecl *Record = getStruct(Element);
  ir::StructMember Elements = describeMember(
      Ctx, "", Element, Record ? Record->getLocation() : SourceLocation());
  const BufferKind Kind = arrayBufferKind(*Object.Row);
  const ir::BufferType *&Known = Ctx.state<BufferTypeState>().Arrays[{
      Kind, Elements.Ty, Elements.Ty->isArray() ? Elements.Matrix.Columns : 0,
      Elements.Matrix.RowMajor}];
  if (Known)
    return Known;

  std::string Name = ("type." + Object->Name).str();
  if (!IsRaw)
    Name += "." + elementName(Element);
  Elements.Ty = Ctx.M.runtimeArrayType(Elements.Ty);
  if (layoutsFor(Ctx, Kind).layout(Elements).Stride == 0)
    Ctx.Diags.report(Elements.Loc, diag::err_empty_buffer_element,
                     getTypeName(T));
  return Known = makeBufferType(Ctx, Kind, Ctx.M.createStruct(Name, Elements));
}

const ir::PointerType *lowerPhysicalPointerType(ModuleContext &Ctx,
                                                QualType Pointee,
                                                unsigned Alignment) {
  return Ctx.M.pointerType(
      lowerType(Ctx, Pointee), spv::StorageClass::PhysicalStorageBuffer,
      layoutRuleFor(BufferKind::RWStructured, Ctx.Opts.Layout), Alignment);
}

} // namespace hlslspv::lower

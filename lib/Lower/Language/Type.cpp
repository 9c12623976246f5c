/// Lowers HLSL types to logical IR types.
#include "Type.h"

#include "Builtins/Builtin.h"
#include "EntryPoint/EntryPoint.h"
#include "InlineSpirv/InlineSpirv.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

struct TypeState {
  llvm::DenseMap<const clang::Type *, const ir::Type *> Plain;
  llvm::DenseMap<const FieldDecl *, FieldSlot> Slots;
};

/// Adds a struct's fields to its lowered type. Neighbouring bit-fields share a
/// word while they fit and have one type, or in D3D's layout one size.
class MemberPacker {
public:
  MemberPacker(ModuleContext &Ctx, ir::StructType &Struct)
      : Ctx(Ctx), Struct(Struct) {}

  void add(const FieldDecl &Field) {
    if (Field.isBitField())
      return addBitField(Field);
    Sharing.clear();
    Struct.addMember(describe(Field));
    Ctx.state<TypeState>().Slots[&Field] = {Struct.count() - 1};
  }

private:
  ir::StructMember describe(const FieldDecl &Field) {
    ir::StructMember Member = describeMember(
        Ctx, Field.getName(), Field.getType(), Field.getLocation());
    if (const Attribute *Offset = getAttribute(&Field, AttrKind::VkOffset))
      Member.ExplicitOffset = Offset->integer();
    Member.IsReorderable = hasAttribute(Field.getParent(), AttrKind::VkCompact);
    Member.Precise = hasAttribute(&Field, AttrKind::Precise);
    Member.Stage = lowerStageAttributes(Ctx, Field);
    applyInlineAttributes(Ctx, Field, Member.Decorations);
    return Member;
  }

  /// To DXC, whose layout this is, every enum is signed.
  const ir::Type *wordType(const FieldDecl &Field, const ir::Type *FieldType) {
    if (FieldType->isBool())
      return Ctx.M.uintType();
    return Field.getType()->isEnumeralType() ? Ctx.M.intType(FieldType->width())
                                             : FieldType;
  }

  bool canShare(const ir::Type *Word) const {
    const ir::Type *Last = Struct.members().back().Ty;
    return Ctx.Opts.Layout.Buffers == BufferLayout::DirectX
               ? Last->width() == Word->width()
               : Last == Word;
  }

  void addBitField(const FieldDecl &Field) {
    const auto Width =
        static_cast<uint8_t>(evaluateInteger(*Field.getBitWidth()).value_or(0));
    if (Width == 0)
      return Sharing.clear();

    const ir::Type *FieldType = lowerType(Ctx, Field.getType());
    const ir::Type *Word = wordType(Field, FieldType);
    uint8_t Offset =
        Sharing.empty() ? 0 : Sharing.back().BitOffset + Sharing.back().Width;
    if (Sharing.empty() || Offset + Width > Word->width() || !canShare(Word)) {
      Sharing.clear();
      Offset = 0;
      ir::StructMember Member = describe(Field);
      Member.Ty = Word;
      Member.RelaxedPrecision = false;
      Struct.addMember(Member);
    }

    const unsigned Index = Struct.count() - 1;
    Sharing.push_back({Ctx.M.save(Field.getName()),
                       Ctx.M.save(getTypeName(Field.getType())), Offset, Width,
                       FieldType->isSigned()});
    Struct.member(Index).HasMixedBitFields |= Struct.member(Index).Ty != Word;
    Struct.member(Index).BitFields = Ctx.M.saveArray<ir::BitField>(Sharing);
    Ctx.state<TypeState>().Slots[&Field] = {Index, {FieldType, Offset, Width}};
  }

  ModuleContext &Ctx;
  ir::StructType &Struct;
  /// The bit-fields in the last member, while more may join them.
  llvm::SmallVector<ir::BitField, 8> Sharing;
};

} // namespace

static const ir::Type *lowerStruct(ModuleContext &Ctx,
                                   const CXXRecordDecl &Record) {
  ir::StructType *Struct = Ctx.M.createStruct(Record.getName());
  Struct->Loc = toLocation(Record.getLocation());
  // Known before its members are, since one may be a pointer back to it.
  Ctx.state<TypeState>()
      .Plain[Ctx.AST.getCanonicalTagType(&Record).getTypePtr()] = Struct;

  for (const CXXBaseSpecifier &Base : Record.bases()) {
    ir::StructMember Member =
        describeMember(Ctx, "", Base.getType(), Base.getBeginLoc());
    Member.IsBase = true;
    Struct->addMember(Member);
  }
  MemberPacker Packer(Ctx, *Struct);
  for (const FieldDecl *Field : Record.fields())
    Packer.add(*Field);
  return Struct;
}

const ir::Type *lowerScalarType(ir::Module &M, ScalarKind Kind) {
  Kind = getConcreteKind(Kind);
  if (Kind == ScalarKind::Bool)
    return M.boolType();
  return isFloat(Kind) ? M.floatType(getBitWidth(Kind))
                       : M.intType(getBitWidth(Kind), isSignedInteger(Kind));
}

const ir::Type *lowerShape(ir::Module &M, Shape S) {
  return M.hlslMatrixType(lowerScalarType(M, S.Element), S.Rows, S.Columns);
}

const ir::Type *lowerType(ModuleContext &Ctx, QualType T) {
  // Arrays and objects are not cached: sugar inside them can change the result.
  const clang::Type *Canonical = T.getCanonicalType().getTypePtr();
  auto &Plain = Ctx.state<TypeState>().Plain;
  if (const ir::Type *Known = Plain.lookup(Canonical))
    return Known;

  if (const Shape S = getShape(T))
    return Plain[Canonical] = lowerShape(Ctx.M, S);
  if (T->isVoidType())
    return Ctx.M.voidType();
  if (isStringType(T))
    return Ctx.M.createStruct("string");
  if (const clang::ArrayType *Array = T->getAsArrayTypeUnsafe()) {
    const ir::Type *Element = lowerType(Ctx, Array->getElementType());
    // SPIR-V has no empty array, and no layout holds one.
    if (const auto *Sized = dyn_cast<ConstantArrayType>(Array))
      return Ctx.M.arrayType(Element,
                             std::max<uint64_t>(Sized->getZExtSize(), 1));
    return Ctx.M.runtimeArrayType(Element);
  }
  if (isObjectType(T))
    return lowerObjectType(Ctx, T);
  if (const CXXRecordDecl *Record = getStruct(T))
    return lowerStruct(Ctx, *Record);

  const TagDecl *Tag = T->getAsTagDecl();
  Ctx.report(Tag ? Tag->getLocation() : SourceLocation(),
             Tag && !Tag->getDefinition() ? diag::err_type_never_defined
                                          : diag::err_unsupported_construct)
      << T;
  return Plain[Canonical] = Ctx.M.createStruct("");
}

static QualType withoutArrays(QualType T) {
  while (const clang::ArrayType *Array = T->getAsArrayTypeUnsafe())
    T = Array->getElementType();
  return T;
}

bool hasRelaxedPrecision(QualType T) {
  const Shape S = getShape(withoutArrays(T));
  return S && isMinPrecision(S.Element);
}

ir::MatrixShape getMatrixShape(const ModuleContext &Ctx, QualType T) {
  const Shape S = getShape(withoutArrays(T));
  if (!S.isMatrix())
    return {};
  const Majorness Written = getMajorness(T);
  return {static_cast<uint8_t>(S.Rows), static_cast<uint8_t>(S.Columns),
          Written == Majorness::Unspecified ? Ctx.Opts.Language.DefaultRowMajor
                                            : Written == Majorness::Row};
}

ir::StructMember describeMember(ModuleContext &Ctx, StringRef Name, QualType T,
                                SourceLocation Loc) {
  const QualType Element = withoutArrays(T);
  ir::StructMember Member{Ctx.M.save(Name), lowerType(Ctx, T)};
  Member.Loc = toLocation(Loc);
  Member.TypeName = Ctx.M.save(getTypeName(Element.getUnqualifiedType()));
  Member.RelaxedPrecision = hasRelaxedPrecision(Element);
  Member.IsEnum = Element->isEnumeralType();
  Member.Matrix = getMatrixShape(Ctx, T);
  return Member;
}

FieldSlot getFieldSlot(ModuleContext &Ctx, const FieldDecl &Field) {
  lowerType(Ctx, Ctx.AST.getCanonicalTagType(Field.getParent()));
  return Ctx.state<TypeState>().Slots.lookup(&Field);
}

} // namespace hlslspv::lower

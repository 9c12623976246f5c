#include "Resolution.h"
#include "hlslspv/Sema/BuiltinSpelling.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

std::string spellNumeric(const TypePattern &P, const ObjectInfo &Object) {
  // Its name in messages, `half`, would be another type without 16-bit types.
  std::string Name =
      P.Kind == ScalarKind::Float16 ? "float16_t" : getScalarName(P.Kind).str();
  if (P.hasCommonShape())
    return Name + "N";
  const Shape S = P.shape(P.Kind, Object.Row);
  if (S.isMatrix())
    Name += llvm::utostr(S.Rows) + "x";
  return S.isScalar() ? Name : Name + llvm::utostr(S.Columns);
}

std::string spellType(const TypePattern &P, const ObjectInfo &Object) {
  switch (P.Base) {
  case TypeBase::Scalar:
    return spellNumeric(P, Object);
  case TypeBase::Common:
    if (P.Extent == TypeExtent::CommonVector)
      return "vector<T>";
    return P.Columns == 1 ? "T" : "vector<T, " + llvm::utostr(P.Columns) + ">";
  case TypeBase::AtomicInteger:
  case TypeBase::Whole:
    return "T";
  case TypeBase::Element:
    return getTypeName(Object.Element);
  case TypeBase::ElementScalar:
    return getScalarName(getShape(Object.Element).Element).str() +
           llvm::utostr(P.Columns);
  case TypeBase::AnySampler:
    return spelling(TypeBase::SamplerState).str();
  default:
    return spelling(P.Base).str();
  }
}

std::string spellParameter(const TypePattern &P, const ObjectInfo &Object) {
  std::string Words = spellType(P, Object);
  if (P.Mode != Passing::In && P.Mode != Passing::Input)
    Words.insert(0, P.Mode == Passing::Out ? "out " : "inout ");
  if (!P.name().empty())
    Words += " " + P.name().str();
  return P.IsOptional ? "[" + Words + "]" : Words;
}

} // namespace

std::string SpelledSignature::str() const {
  return Result + " " + Name + "(" + llvm::join(Parameters, ", ") + ")";
}

SpelledSignature spellRow(const BuiltinRow &Row, const BuiltinScope &Scope) {
  const BuiltinSignature &Signature = Row.Signature;
  if (Signature.Rule != SignatureRule::None)
    return spellRule(Row);
  ObjectInfo Object = Scope.object();
  SpelledSignature Spelled{spellType(Signature.Result, Object), Row.Name.str()};
  for (const TypePattern &P : Signature.parameters(Object.Row, 0))
    Spelled.Parameters.push_back(spellParameter(P, Object));
  if (Signature.isVariadic())
    Spelled.Parameters.emplace_back("...");
  return Spelled;
}

std::vector<SpelledSignature> spellBuiltins(bool InVk, QualType Object,
                                            StringRef Name) {
  BuiltinScope Scope = Object.isNull() ? BuiltinScope::ofFunctions(InVk)
                                       : BuiltinScope::ofObject(Object);
  std::vector<SpelledSignature> Forms;
  for (const BuiltinRow &Row : builtinRows())
    if ((Row.Owner & Scope.Owner) != 0 && !Row.has(BuiltinRow::Subscript) &&
        (Name.empty() || Row.Name == Name))
      Forms.push_back(spellRow(Row, Scope));
  return Forms;
}

} // namespace hlslspv::sema

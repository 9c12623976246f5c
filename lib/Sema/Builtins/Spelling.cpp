#include "Resolution.h"
#include "hlslspv/Sema/BuiltinSpelling.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

std::string spellType(const TypePattern &P, const ObjectInfo &Object) {
  StringRef Type = P.Type;
  if (Type == "V")
    return "vector<T>";
  if (Type == "S" || Type == "X" || Type == "I")
    return "T";
  if (P.hasCommonKind() && Type.size() == 2)
    return ("vector<T, " + Type.take_back() + ">").str();
  if (Type == "E")
    return getTypeName(Object.Element);
  if (Type == "E4")
    return (getScalarName(getShape(Object.Element).Element) + "4").str();
  if (Type == "sampler")
    return "SamplerState";
  if (Type.consume_back("#"))
    return (Type + "N").str();
  if (!Object || !Object->isImage() || !StringRef("CDLO").contains(Type.back()))
    return Type.str();
  unsigned Size = componentsFor(Type.back(), *Object.Row);
  return Type.drop_back().str() + (Size == 1 ? "" : std::to_string(Size));
}

std::string spellParameter(const TypePattern &P, const ObjectInfo &Object) {
  std::string Words = spellType(P, Object);
  if (P.Mode != Passing::In && P.Mode != Passing::Input)
    Words.insert(0, P.Mode == Passing::Out ? "out " : "inout ");
  if (!P.Name.empty())
    Words += " " + P.Name.str();
  return P.IsOptional ? "[" + Words + "]" : Words;
}

} // namespace

std::string SpelledSignature::str() const {
  return Result + " " + Name + "(" + llvm::join(Parameters, ", ") + ")";
}

SpelledSignature spellRow(const BuiltinRow &Row, const BuiltinScope &Scope) {
  ObjectInfo Object = Scope.object();
  StringRef Text =
      Row.Signature.ends_with(")") ? Row.Signature : ruleSignature(Row);
  SignaturePatterns Patterns = parseSignature(Text, Object, 0);
  SpelledSignature Spelled{spellType(Patterns.Result, Object), Row.Name.str()};
  for (const TypePattern &P : Patterns.Parameters)
    Spelled.Parameters.push_back(spellParameter(P, Object));
  if (Text.ends_with("...)"))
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

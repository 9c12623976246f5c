/// Parses the signatures of Builtins.def while the compiler is built.
#pragma once

#include "ScalarNames.h"
#include "hlslspv/AST/BuiltinSignature.h"
#include <string_view>

namespace hlslspv::notation {

/// A text without a pointer, so that a table of them needs no relocation.
template <size_t Capacity> struct Word {
  char Letters[Capacity] = {};
  size_t Size = 0;

  consteval Word(const char *Text) {
    for (; Text[Size] != 0; ++Size)
      Letters[Size] = Text[Size];
  }
  constexpr std::string_view text() const { return {Letters, Size}; }
};

struct ParameterName {
  Word<16> Name;
  OperandRole Use = OperandRole::None;
};

/// The list is closed, so that a misspelt name cannot lose its role unnoticed.
// clang-format off
inline constexpr ParameterName ParameterNames[] = {
    {""},
    {"address", OperandRole::Address},
    {"alignment", OperandRole::Alignment},
    {"bias", OperandRole::Bias},
    {"clamp", OperandRole::MinLod},
    {"compare", OperandRole::Compare},
    {"ddx", OperandRole::GradientX},
    {"ddy", OperandRole::GradientY},
    {"destination", OperandRole::Destination},
    {"lanes", OperandRole::Lanes},
    {"location", OperandRole::Location},
    {"lod", OperandRole::Lod},
    {"offset", OperandRole::Offset},
    {"offset0", OperandRole::FirstOffset},
    {"original", OperandRole::Original},
    {"primitives", OperandRole::Primitives},
    {"ray", OperandRole::Ray},
    {"sample", OperandRole::Sample},
    {"sampler", OperandRole::Sampler},
    {"semantics", OperandRole::Semantics},
    {"status", OperandRole::Status},
    {"value", OperandRole::Value},
    // These are only for people to read.
    {"a"}, {"amount"}, {"attribute"}, {"attributes"}, {"b"}, {"base"},
    {"bytes"}, {"c"}, {"condition"}, {"cosine"}, {"count"}, {"depth"},
    {"distance"}, {"dividend"}, {"divisor"}, {"edge"}, {"elements"}, {"eta"},
    {"exponent"}, {"flags"}, {"from"}, {"groupsX"}, {"groupsY"}, {"groupsZ"},
    {"height"}, {"high"}, {"hitGroupOffset"}, {"hitGroupStride"}, {"ifFalse"},
    {"ifTrue"}, {"incident"}, {"index"}, {"instanceMask"}, {"kind"}, {"lane"},
    {"levels"}, {"low"}, {"memory"}, {"missIndex"}, {"n"}, {"nDotH"}, {"nDotL"},
    {"normal"}, {"offset1"}, {"offset2"}, {"offset3"}, {"parameter"},
    {"payload"}, {"reference"}, {"samples"}, {"scene"}, {"shininess"}, {"sine"},
    {"source"}, {"stride"}, {"sums"}, {"to"}, {"vertex"}, {"vertices"},
    {"whole"}, {"width"}, {"x"}, {"y"},
};
// clang-format on

struct TypeWord {
  Word<32> Name;
  TypeBase Base;
  TypeExtent Extent = TypeExtent::Fixed;
  uint8_t Columns = 1;
};

inline constexpr TypeWord TypeWords[] = {
    {"void", TypeBase::Void},
    {"T", TypeBase::Common, TypeExtent::Common},
    {"V", TypeBase::Common, TypeExtent::CommonVector},
    {"S", TypeBase::Common},
    {"T3", TypeBase::Common, TypeExtent::Fixed, 3},
    {"T4", TypeBase::Common, TypeExtent::Fixed, 4},
    {"I", TypeBase::AtomicInteger},
    {"X", TypeBase::Whole},
    {"E", TypeBase::Element},
    {"E4", TypeBase::ElementScalar, TypeExtent::Fixed, 4},
    {"size", TypeBase::Sizes},
    {"...", TypeBase::Variadic},
    {"sampler", TypeBase::AnySampler},
    {"string", TypeBase::AnyString},
    {"struct", TypeBase::AnyStruct},
    {"UAV", TypeBase::AnyUAV},
    {"texture", TypeBase::AnyTexture},
    {"SamplerState", TypeBase::SamplerState},
    {"SamplerComparisonState", TypeBase::SamplerComparisonState},
    {"RaytracingAccelerationStructure", TypeBase::AccelerationStructure},
    {"RayDesc", TypeBase::RayDesc},
    {".Level", TypeBase::TextureLevel},
};

template <typename T> struct Keyword {
  Word<16> Name;
  T Meaning;
};

inline constexpr Keyword<Passing> PassingWords[] = {
    {"out", Passing::Out},
    {"inout", Passing::InOut},
    {"ref", Passing::Reference},
    {"input", Passing::Input},
};

inline constexpr Keyword<TypeExtent> ExtentWords[] = {
    {"#", TypeExtent::Common},  {"C", TypeExtent::Coordinates},
    {"D", TypeExtent::Spatial}, {"L", TypeExtent::WithLevel},
    {"O", TypeExtent::Offset},
};

inline constexpr Keyword<SignatureRule> RuleWords[] = {
    {"product", SignatureRule::Product},
    {"transpose", SignatureRule::Transpose},
    {"determinant", SignatureRule::Determinant},
    {"heap_element", SignatureRule::HeapElement},
    {"pointer_cast", SignatureRule::PointerCast},
    {"pointer_upcast", SignatureRule::PointerUpcast},
    {"thread_records", SignatureRule::ThreadRecords},
    {"group_records", SignatureRule::GroupRecords},
    {"node_output", SignatureRule::NodeOutput},
};

/// Is not constexpr, so a call stops the build, with the reason in the message.
void malformedSignature(const char *Why);

consteval void require(bool Holds, const char *Otherwise) {
  if (!Holds)
    malformedSignature(Otherwise);
}

template <typename Row, size_t Count>
consteval const Row *lookUp(const Row (&Table)[Count], std::string_view Text) {
  // Comparing sizes first spares the evaluator most calls, which are slow.
  const size_t Size = Text.size();
  for (const Row &Entry : Table)
    if (Entry.Name.Size == Size && Entry.Name.text() == Text)
      return &Entry;
  return nullptr;
}

consteval uint8_t nameIndex(std::string_view Name) {
  static_assert(std::size(ParameterNames) <= UINT8_MAX);
  const ParameterName *Known = lookUp(ParameterNames, Name);
  require(Known != nullptr, "the name is not among ParameterNames");
  return Known - ParameterNames;
}

class Parser {
public:
  consteval explicit Parser(const char *Text) : Next(Text) {}

  consteval BuiltinSignature signature() {
    BuiltinSignature S;
    if (const auto *Rule = lookUp(RuleWords, Next)) {
      S.Rule = Rule->Meaning;
      return S;
    }
    S.Result = type();
    S.HasWholeType = S.Result.Base == TypeBase::Whole;
    require(accept('('), "expected '(', or the name of a rule");
    while (!accept(')')) {
      require(S.Count == 0 || accept(','), "expected ',' or ')'");
      add(S, parameter());
    }
    require(*Next == 0, "expected nothing after ')'");
    return S;
  }

private:
  static consteval void add(BuiltinSignature &S, const TypePattern &P) {
    require(S.Count != BuiltinSignature::MaxParameters, "too many parameters");
    require(P.Base != TypeBase::Void, "a parameter cannot be void");
    for (unsigned Index = 0; Index != S.Count; ++Index) {
      const TypePattern &Earlier = S.Written[Index];
      require(Earlier.Base != TypeBase::Variadic, "'...' must be last");
      require(P.IsOptional || !Earlier.IsOptional, "'?' must be last");
      require(P.NameIndex == 0 || P.NameIndex != Earlier.NameIndex,
              "two parameters have one name");
    }
    S.HasWholeType |= P.Base == TypeBase::Whole;
    S.Written[S.Count++] = P;
  }

  consteval TypePattern parameter() {
    const bool IsOptional = accept('?');
    TypePattern P = type();
    P.IsOptional = IsOptional;
    P.NameIndex = nameIndex(word());
    P.Use = ParameterNames[P.NameIndex].Use;
    return P;
  }

  consteval TypePattern type() {
    TypePattern P;
    std::string_view Text = word();
    if (const auto *Mode = lookUp(PassingWords, Text)) {
      P.Mode = Mode->Meaning;
      Text = word();
    }
    if (const TypeWord *Known = lookUp(TypeWords, Text)) {
      P.Base = Known->Base;
      P.Extent = Known->Extent;
      P.Columns = Known->Columns;
    } else {
      readNumeric(Text, P);
    }
    return P;
  }

  static consteval void readNumeric(std::string_view Text, TypePattern &P) {
    const char First = Text.empty() ? ' ' : Text[0];
    for (const ScalarName &Row : ScalarNames) {
      if (*Row.Name.data() != First || !Text.starts_with(Row.Name))
        continue;
      P.Base = TypeBase::Scalar;
      P.Kind = Row.Kind;
      P.NativeKind = Row.NativeKind;
      readExtent(Text.substr(Row.Name.size()), P);
      return;
    }
    malformedSignature("unknown type");
  }

  static consteval void readExtent(std::string_view Suffix, TypePattern &P) {
    if (const auto *Extent = lookUp(ExtentWords, Suffix)) {
      P.Extent = Extent->Meaning;
      return;
    }
    const Shape Fixed = parseDimensions(Suffix, P.Kind);
    require(Fixed.Form != Shape::None, "unknown dimensions");
    P.Rows = Fixed.isMatrix() ? Fixed.Rows : 0;
    P.Columns = Fixed.Columns;
  }

  consteval void skipSpaces() {
    while (*Next == ' ')
      ++Next;
  }

  consteval bool accept(char Mark) {
    skipSpaces();
    if (*Next != Mark)
      return false;
    ++Next;
    return true;
  }

  /// Empty at a punctuator.
  consteval std::string_view word() {
    skipSpaces();
    const char *Start = Next;
    for (char C = *Next;
         C != 0 && C != ' ' && C != ',' && C != '(' && C != ')';)
      C = *++Next;
    return {Start, static_cast<size_t>(Next - Start)};
  }

  const char *Next;
};

/// A string literal as a template argument.
template <size_t Size> struct Literal {
  char Letters[Size];

  consteval Literal(const char (&Text)[Size]) {
    for (size_t Index = 0; Index != Size; ++Index)
      Letters[Index] = Text[Index];
  }
};

/// As a template, each signature is parsed and stored once, however many rows
/// have it, and has the evaluator's limit of steps to itself.
template <Literal Text>
static constexpr BuiltinSignature Parsed = Parser(Text.Letters).signature();

} // namespace hlslspv::notation

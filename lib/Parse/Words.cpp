#include "Words.h"
#include "hlslspv/Parse/Parse.h"
#include "clang/Basic/IdentifierTable.h"

using namespace clang;

namespace hlslspv::parse {

/// Visits each word that is more than a name.
static void
forEachSpecialWord(llvm::function_ref<void(StringRef, Classification)> Visit) {
  using namespace tok;
  for (TokenKind Kind : {kw_auto,
                         kw_bool,
                         kw_break,
                         kw_case,
                         kw_cbuffer,
                         kw_class,
                         kw_const,
                         kw_continue,
                         kw_decltype,
                         kw_default,
                         kw_do,
                         kw_double,
                         kw_else,
                         kw_enum,
                         kw_extern,
                         kw_false,
                         kw_float,
                         kw_for,
                         kw_if,
                         kw_inline,
                         kw_int,
                         kw_namespace,
                         kw_operator,
                         kw_private,
                         kw_protected,
                         kw_public,
                         kw_register,
                         kw_return,
                         kw_sizeof,
                         kw_static,
                         kw_static_assert,
                         kw_struct,
                         kw_switch,
                         kw_tbuffer,
                         kw_template,
                         kw_this,
                         kw_true,
                         kw_typedef,
                         kw_typename,
                         kw_unsigned,
                         kw_using,
                         kw_void,
                         kw_volatile,
                         kw_while})
    Visit(getKeywordSpelling(Kind), {Kind});
  for (auto [Kind, Info] : llvm::enumerate(getAttrInfos()))
    if (Info.Syntax == AttrSyntax::Keyword &&
        AttrKind(Kind) != AttrKind::Discard)
      Visit(Info.Spelling, {identifier, Word::Attribute, AttrKind(Kind)});
  static constexpr std::pair<llvm::StringLiteral, Classification> Others[] = {
      {"interface", {kw___interface}},
      {"_Static_assert", {kw_static_assert}},
      {"__decltype", {kw_decltype}},
      {"discard", {identifier, Word::Discard}},
      {"packoffset", {identifier, Word::PackOffset}},
      {"sampler_state", {identifier, Word::SamplerState}},
      {"technique", {identifier, Word::Technique}},
      {"Technique", {identifier, Word::Technique}},
      {"technique10", {identifier, Word::Technique}},
      {"technique11", {identifier, Word::Technique}},
      {"inout", {identifier, Word::InOut}},
      {"row_major", {identifier, Word::RowMajor}},
      {"column_major", {identifier, Word::ColumnMajor}},
      {"snorm", {identifier, Word::SNorm}},
      {"unorm", {identifier, Word::UNorm}},
  };
  for (auto [Name, Class] : Others)
    Visit(Name, Class);
}

static Classification classify(StringRef Name) {
  Classification Result;
  forEachSpecialWord([&](StringRef Spelling, Classification Class) {
    if (Spelling == Name)
      Result = Class;
  });
  return Result;
}

void respell(Token &Tok, IdentifierInfo &Name) {
  Tok.setIdentifierInfo(&Name);
  classify(Name.getName()).applyTo(Tok);
}

WordTable::WordTable(IdentifierTable &Names) {
  Classes.reserve(256);
  forEachSpecialWord([&](StringRef Spelling, Classification Class) {
    Classes[&Names.get(Spelling)] = Class;
  });
}

} // namespace hlslspv::parse

bool hlslspv::isReservedWord(StringRef Name) {
  using enum AttrKind;
  auto [Kind, Meaning, Modifier] = parse::classify(Name);
  if (Meaning == parse::Word::Attribute)
    return llvm::is_contained({In, Out, Uniform, GroupShared}, Modifier);
  return Kind != tok::identifier || Meaning != parse::Word::None;
}

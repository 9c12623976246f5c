#include "Describe.h"

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Types.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv::server {

ArrayRef<RoleNames> roleNames() {
  using S = lsp::SymbolKind;
  using C = lsp::CompletionItemKind;
  static constexpr RoleNames Names[] = {
      {"namespace", S::Namespace, C::Module},
      {"type", S::Class, C::Class},
      {"struct", S::Struct, C::Struct},
      {"enum", S::Enum, C::Enum},
      {"enumMember", S::EnumMember, C::EnumMember},
      {"typeParameter", S::TypeParameter, C::TypeParameter},
      {"parameter", S::Variable, C::Variable},
      {"variable", S::Variable, C::Variable},
      {"property", S::Field, C::Field},
      {"function", S::Function, C::Function},
      {"method", S::Method, C::Method},
      {"macro", S::Constant, C::Constant},
      {"comment", S::Null, C::Text},
  };
  return Names;
}

Role roleOf(const NamedDecl &D) {
  if (const auto *Template = dyn_cast<TemplateDecl>(&D))
    return Template->getTemplatedDecl() ? roleOf(*Template->getTemplatedDecl())
                                        : Role::Type;
  if (isa<NamespaceDecl>(D))
    return Role::Namespace;
  if (isa<RecordDecl, HLSLBufferDecl>(D))
    return Role::Struct;
  if (isa<EnumDecl>(D))
    return Role::Enum;
  if (isa<EnumConstantDecl>(D))
    return Role::Enumerator;
  if (D.isTemplateParameter())
    return Role::TypeParameter;
  if (isa<ParmVarDecl>(D))
    return Role::Parameter;
  if (isa<FieldDecl>(D))
    return Role::Field;
  if (isa<FunctionDecl>(D))
    return isa<CXXMethodDecl>(D) ? Role::Method : Role::Function;
  return isa<TypeDecl>(D) ? Role::Type : Role::Variable;
}

/// An array's lengths go after the name.
static std::string spellTyped(QualType T, StringRef Name) {
  std::string Type = getTypeName(T);
  size_t Lengths = T->isArrayType() ? Type.find('[', Type.rfind('>') + 1)
                                    : std::string::npos;
  return Type.insert(std::min(Lengths, Type.size()),
                     Name.empty() ? "" : " " + Name.str());
}

static std::string spellValue(const ValueDecl &D) {
  std::string Text;
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(&D)) {
    ParamDirection Direction = getDirection(Parameter);
    if (Direction != ParamDirection::In)
      Text = Direction == ParamDirection::Out ? "out " : "inout ";
  } else if (hasAttribute(&D, AttrKind::GroupShared)) {
    Text = "groupshared ";
  } else if (const auto *Variable = dyn_cast<VarDecl>(&D);
             Variable && Variable->getStorageClass() == SC_Static) {
    Text = "static ";
  }
  Text += spellTyped(D.getType(), D.getNameAsString());
  if (std::optional<SemanticAnnotation> Semantic = getSemantic(&D))
    Text += " : " + Semantic->Spelling.str();
  return Text;
}

sema::SpelledSignature spellFunction(const FunctionDecl &Function) {
  sema::SpelledSignature Spelled{getTypeName(Function.getReturnType()),
                                 Function.getNameAsString()};
  for (const ParmVarDecl *Parameter : Function.parameters())
    Spelled.Parameters.push_back(spellValue(*Parameter));
  return Spelled;
}

/// A template is only tokens, so this is its text up to the body.
static std::string spellTemplate(const TemplateDecl &Template) {
  const ASTContext &AST = Template.getASTContext();
  const SourceManager &Sources = AST.getSourceManager();
  SourceLocation Begin = Template.getTemplateParameters()->getTemplateLoc();
  if (Begin.isInvalid() || Begin.isMacroID())
    return Template.getNameAsString();
  auto [File, Offset] = Sources.getDecomposedLoc(Begin);
  StringRef Head = Sources.getBufferData(File).substr(Offset).take_until(
      [](char C) { return C == '{' || C == ';'; });
  SmallVector<StringRef> Words;
  llvm::SplitString(Head, Words);
  return toUTF8(llvm::join(Words, " "));
}

static std::string spellConstant(const VarDecl &Variable) {
  const Expr *Init = Variable.getInit();
  Shape Form = getShape(Variable.getType());
  std::optional<int64_t> Value;
  if (Init && Variable.getType().isConstQualified() && Form.isScalar() &&
      isInteger(Form.Element) && !Init->containsErrors() &&
      !isa<ParmVarDecl>(Variable))
    Value = evaluateInteger(*Init);
  return Value ? " = " + std::to_string(*Value) : "";
}

std::string spellDeclaration(const NamedDecl &D) {
  std::string Name = D.getNameAsString();
  if (const auto *Template = dyn_cast<TemplateDecl>(&D))
    return spellTemplate(*Template);
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return spellFunction(*Function).str();
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D))
    return Name + " = " + toString(Enumerator->getInitVal(), 10);
  if (const auto *Variable = dyn_cast<VarDecl>(&D))
    return spellValue(*Variable) + spellConstant(*Variable);
  if (const auto *Value = dyn_cast<ValueDecl>(&D))
    return spellValue(*Value);
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
    return D.getLocation().isValid()
               ? "typedef " + spellTyped(Alias->getUnderlyingType(), Name)
               : getTypeName(Alias->getUnderlyingType());
  if (const auto *Tag = dyn_cast<TagDecl>(&D))
    return (Tag->isInterface() ? "interface" : Tag->getKindName()).str() + " " +
           Name;
  if (const auto *Buffer = dyn_cast<HLSLBufferDecl>(&D))
    return (Buffer->isCBuffer() ? "cbuffer " : "tbuffer ") + Name;
  return (isa<NamespaceDecl>(D) ? "namespace " : "typename ") + Name;
}

static std::string stripMarkers(StringRef Comment) {
  SmallVector<StringRef> Lines;
  for (StringRef Line : llvm::split(Comment, '\n')) {
    Line = Line.trim();
    Line.consume_back("*/");
    Lines.push_back(Line.ltrim("/*!<").trim());
  }
  return toUTF8(StringRef(llvm::join(Lines, "\n")).trim());
}

static StringRef lastLine(StringRef Text) {
  return Text.substr(Text.rfind('\n') + 1);
}

static StringRef dropLastLine(StringRef Text) {
  return Text.drop_back(std::min(lastLine(Text).size() + 1, Text.size()));
}

std::string findComment(SourceLocation Loc, const Places &Map) {
  if (Loc.isInvalid())
    return {};
  auto [File, Offset] = Map.Sources.getDecomposedLoc(Loc);
  StringRef Text = Map.Sources.getBufferData(File);
  StringRef Rest = Text.substr(Offset).split('\n').first;
  if (size_t Slashes = Rest.find("//"); Slashes != StringRef::npos)
    return stripMarkers(Rest.substr(Slashes));

  StringRef Above = dropLastLine(Text.take_front(Offset));
  auto IsPreamble = [](StringRef Line) {
    return (Line.starts_with("[") && Line.ends_with("]")) ||
           (Line.starts_with("template") && Line.ends_with(">"));
  };
  while (IsPreamble(lastLine(Above).trim()))
    Above = dropLastLine(Above);
  if (lastLine(Above).rtrim().ends_with("*/")) {
    size_t Open = Above.rfind("/*");
    bool IsAlone = lastLine(Above.take_front(Open)).trim().empty();
    return IsAlone ? stripMarkers(Above.substr(Open)) : "";
  }
  StringRef Code = Above;
  while (lastLine(Code).ltrim().starts_with("//"))
    Code = dropLastLine(Code);
  return stripMarkers(Above.substr(Code.size()));
}

} // namespace hlslspv::server

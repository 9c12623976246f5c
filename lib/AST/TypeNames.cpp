/// Reads and writes the names of types in HLSL's spelling.
#include "ScalarNames.h"
#include "hlslspv/AST/Types.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTDiagnostic.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv {

std::optional<BuiltinTypeName> parseBuiltinTypeName(StringRef Name,
                                                    bool Enable16BitTypes) {
  if (Name.empty() || !StringRef("fiubhdm").contains(Name[0]))
    return std::nullopt;
  for (const ScalarName &Row : ScalarNames) {
    if (Row.Name[0] != Name[0] || !Name.consume_front(Row.Name))
      continue;
    Shape S =
        parseDimensions(Name, Enable16BitTypes ? Row.NativeKind : Row.Kind);
    if (!S)
      break;
    return BuiltinTypeName{S, getBitWidth(Row.Kind) == 16};
  }
  return std::nullopt;
}

StringRef getScalarName(ScalarKind K) {
  static constexpr llvm::StringLiteral Names[] = {"bool",
                                                  "literal int",
                                                  "min12int",
                                                  "min16int",
                                                  "min16uint",
                                                  "min12int",
                                                  "min16int",
                                                  "min16uint",
                                                  "int16_t",
                                                  "uint16_t",
                                                  "int",
                                                  "uint",
                                                  "int64_t",
                                                  "uint64_t",
                                                  "int8_t4_packed",
                                                  "uint8_t4_packed",
                                                  "literal float",
                                                  "min10float",
                                                  "min16float",
                                                  "min10float",
                                                  "min16float",
                                                  "half",
                                                  "half",
                                                  "float",
                                                  "double"};
  return Names[static_cast<unsigned>(K)];
}

static std::string getShapeName(Shape S) {
  std::string Name = getScalarName(S.Element).str();
  if (S.isScalar())
    return Name;
  std::string Columns = llvm::utostr(S.Columns);
  if (S.isMatrix())
    return Name + llvm::utostr(S.Rows) + "x" + Columns;
  return S.Columns <= 4 ? Name + Columns
                        : "vector<" + Name + ", " + Columns + ">";
}

static std::string joinArguments(ArrayRef<TemplateArgument> Arguments) {
  SmallVector<std::string> Names;
  for (const TemplateArgument &Argument : Arguments)
    if (std::string Name = getTemplateArgumentName(Argument); !Name.empty())
      Names.push_back(std::move(Name));
  return llvm::join(Names, ", ");
}

std::string getTemplateArgumentName(const TemplateArgument &Argument) {
  if (Argument.getKind() == TemplateArgument::Type)
    return getTypeName(Argument.getAsType());
  if (Argument.getKind() == TemplateArgument::Pack)
    return joinArguments(Argument.pack_elements());
  if (Argument.getKind() == TemplateArgument::Integral) {
    if (Argument.getIntegralType()->isBooleanType())
      return Argument.getAsIntegral().getBoolValue() ? "true" : "false";
    return llvm::toString(Argument.getAsIntegral(), 10);
  }
  std::string Name;
  llvm::raw_string_ostream OS(Name);
  Argument.print(PrintingPolicy(LangOptions()), OS, /*IncludeType=*/false);
  return Name;
}

static std::string getDeclName(const NamedDecl &D, bool Qualified) {
  std::string Name;
  const DeclContext *Parent = D.getDeclContext();
  if (Qualified && isa<NamespaceDecl, RecordDecl>(Parent))
    Name = getDeclName(*cast<NamedDecl>(Parent), true) + "::";

  const auto *Tag = dyn_cast<TagDecl>(&D);
  if (Tag && Tag->getTypedefNameForAnonDecl())
    return Name + Tag->getTypedefNameForAnonDecl()->getNameAsString();
  Name += D.getDeclName() ? D.getNameAsString() : "(unnamed)";
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&D))
    Name += "<" + joinArguments(Instance->getTemplateArgs().asArray()) + ">";
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  if (const TemplateArgumentList *Arguments =
          Function ? Function->getTemplateSpecializationArgs() : nullptr)
    Name += "<" + joinArguments(Arguments->asArray()) + ">";
  return Name;
}

static std::string getUnqualifiedName(QualType T) {
  if (isStringType(T))
    return "string";
  if (const TagDecl *Tag = T->getAsTagDecl())
    return getDeclName(*Tag, true);
  if (Shape S = getShape(T))
    return getShapeName(S);
  PrintingPolicy Policy{LangOptions()};
  Policy.UseHLSLTypes = true;
  Policy.SuppressTagKeyword = true;
  return T.getUnqualifiedType().getAsString(Policy);
}

std::string getTypeName(QualType T) {
  std::string Prefix =
      T.getCanonicalType().isConstQualified() && !isStringType(T) ? "const "
                                                                  : "";
  std::string Dimensions;
  while (T->isArrayType() && !isStringType(T)) {
    const ArrayType *Array = T->getAsArrayTypeUnsafe();
    const auto *Sized = dyn_cast<ConstantArrayType>(Array);
    Dimensions += "[" + (Sized ? llvm::utostr(Sized->getZExtSize()) : "") + "]";
    T = Array->getElementType();
  }
  return Prefix + getUnqualifiedName(T) + Dimensions;
}

static void formatArgument(DiagnosticsEngine::ArgumentKind Kind, intptr_t Value,
                           StringRef Modifier, StringRef Argument,
                           ArrayRef<DiagnosticsEngine::ArgumentValue> Previous,
                           SmallVectorImpl<char> &Output, void *Cookie,
                           ArrayRef<intptr_t> Types) {
  const auto *Pointer = std::bit_cast<const void *>(Value);
  llvm::raw_svector_ostream OS(Output);
  if (Kind == DiagnosticsEngine::ak_qualtype)
    OS << '\'' << getTypeName(QualType::getFromOpaquePtr(Pointer)) << '\'';
  else if (Kind == DiagnosticsEngine::ak_nameddecl)
    OS << '\''
       << getDeclName(*static_cast<const NamedDecl *>(Pointer), Modifier == "q")
       << '\'';
  else
    FormatASTNodeDiagnosticArgument(Kind, Value, Modifier, Argument, Previous,
                                    Output, Cookie, Types);
}

void installTypePrinter(ASTContext &AST) {
  AST.getDiagnostics().SetArgToStringFn(formatArgument, &AST);
}

} // namespace hlslspv

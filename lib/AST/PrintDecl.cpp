/// Prints single declarations and their attributes.
#include "PrintContext.h"

#include "hlslspv/AST/Access.h"

#include "clang/AST/Expr.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::printer {

static std::string printArguments(Context &Ctx, const Attribute &A) {
  std::string Letters = getAttrInfo(A.kind()).Arguments.rtrim('*').str();
  llvm::erase(Letters, '|');
  SmallVector<std::string, 4> Texts;
  for (const AttrArgument &Argument : A.arguments()) {
    char Letter = Letters[std::min(Texts.size(), Letters.size() - 1)];
    if (Letter == 'n')
      Texts.push_back(Argument.String.str());
    else if (Letter == 's')
      Texts.push_back(printString(Argument.String));
    else if (Letter == 'e' || Letter == 'f' || Argument.IsSpecConstant)
      Texts.push_back(printInitializer(Ctx, *Argument.Source));
    else
      Texts.push_back(llvm::itostr(Argument.Integer));
  }
  return Texts.empty() ? "" : "(" + llvm::join(Texts, ", ") + ")";
}

std::string printAttributes(Context &Ctx,
                            ArrayRef<const Attribute *> Attributes,
                            StringRef AfterBrackets) {
  auto Has = [&](AttrKind Kind) {
    return llvm::any_of(Attributes,
                        [&](const Attribute *A) { return A->kind() == Kind; });
  };
  std::string Brackets;
  llvm::SmallSetVector<StringRef, 4> Keywords;
  for (const Attribute *A : Attributes) {
    AttrSyntax Syntax = getAttrInfo(A->kind()).Syntax;
    bool IsVk = Syntax == AttrSyntax::Vk;
    if (A->kind() == AttrKind::In || A->kind() == AttrKind::Out) {
      if (Has(AttrKind::Out))
        Keywords.insert(Has(AttrKind::In) ? "inout" : "out");
      else if (Has(AttrKind::Payload))
        Keywords.insert("in");
    } else if (Syntax == AttrSyntax::Keyword) {
      Keywords.insert(A->name());
    } else if (Syntax != AttrSyntax::Colon) {
      Brackets += (IsVk ? "[[" : "[") + A->name().str() +
                  printArguments(Ctx, *A) + (IsVk ? "]]" : "]") +
                  AfterBrackets.str();
    }
  }
  return Brackets + llvm::join(Keywords, " ") + (Keywords.empty() ? "" : " ");
}

std::string printAnnotations(const Decl &D) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  if (std::optional<SemanticAnnotation> Semantic = getSemantic(&D))
    OS << " : " << Semantic->Spelling;
  if (std::optional<RegisterAnnotation> Register = getRegister(&D)) {
    llvm::ListSeparator Comma;
    OS << " : register(";
    if (Register->Class != RegisterClass::None)
      OS << Comma << letterOf(Register->Class) << Register->Number;
    if (Register->Space)
      OS << Comma << "space" << *Register->Space;
    OS << ")";
  }
  if (std::optional<uint32_t> Offset = getPackOffset(&D))
    OS << " : packoffset(c" << *Offset / 16 << '.' << "xyzw"[*Offset % 16 / 4]
       << ")";
  return Text;
}

std::string printDeclarator(Context &Ctx, const VarDecl &Var, StringRef Name) {
  std::string Text =
      Name.str() + printArraySizes(Var.getType()) + printAnnotations(Var);
  const Expr *Init = isa<ParmVarDecl>(Var) ? nullptr : Var.getAnyInitializer();
  return Init ? Text + " = " + printInitializer(Ctx, *Init) : Text;
}

static std::string printQualifiers(Qualifiers Q) {
  return std::string(Q.hasConst() ? "const " : "") +
         (Q.hasVolatile() ? "volatile " : "");
}

std::string printVariable(Context &Ctx, const VarDecl &Var, StringRef Name) {
  std::string Text = printAttributes(Ctx, getAttributes(&Var));
  if (Var.getStorageClass() == SC_Static || Var.isStaticDataMember())
    Text += "static ";
  Qualifiers Printed = Var.getType().getCanonicalType().getQualifiers();
  // Hoisting may have made an assignment of a static local's initializer.
  if (Var.isStaticLocal() && !Var.hasInit())
    Printed.removeConst();
  Text += printQualifiers(Printed);
  Text += printSpecifier(Ctx, Var.getType()) + " ";
  return Text + printDeclarator(Ctx, Var, Name);
}

/// Declares the parameters in the current scope.
static std::string printSignature(Context &Ctx, const FunctionDecl &Function,
                                  StringRef Name) {
  std::string Text = printAttributes(Ctx, getAttributes(&Function), "\n");
  Text += printSpecifier(Ctx, Function.getReturnType()) + " " + Name.str();
  SmallVector<std::string, 4> Parameters;
  for (const ParmVarDecl *Param : Function.parameters())
    Parameters.push_back(
        printVariable(Ctx, *Param, Ctx.Namer.declareLocal(*Param)));
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return Text + "(" + llvm::join(Parameters, ", ") + ")" +
         printArraySizes(Function.getReturnType()) +
         (Method && Method->isConst() ? " const" : "") +
         printAnnotations(Function);
}

std::string printPrototype(Context &Ctx, const FunctionDecl &Function) {
  Names::Scope Parameters(Ctx.Namer);
  return printSignature(Ctx, Function, Ctx.Namer.ofGlobal(Function));
}

static std::string printFunction(Context &Ctx, const FunctionDecl &Declared) {
  const FunctionDecl *Function = &Declared;
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  std::string Name = Ctx.Namer.ofGlobal(Declared).str();
  if (Method && Method->isInstance())
    Name = Ctx.use(*Method->getParent()) + "::" + Name;
  if (!Declared.hasBody(Function))
    return Method && Method->isInstance()
               ? ""
               : printPrototype(Ctx, *Declared.getMostRecentDecl()) + ";\n";
  llvm::SaveAndRestore Inside(Ctx.Function, Function);
  Names::Scope Parameters(Ctx.Namer);
  std::string Text = printSignature(Ctx, *Function, Name);
  return Text + " " + printBody(Ctx, *Function->getBody()) + "\n";
}

static std::string printDefaultValue(Context &Ctx, const ParmVarDecl &Param) {
  std::string Type = printSpecifier(Ctx, Param.getType());
  std::string Sizes = printArraySizes(Param.getType());
  std::string Name = Ctx.Namer.ofGlobal(Param).str();
  return Type + " " + Name + "()" + Sizes + " {\n  " + Type + " " + Name +
         Sizes + " = " + printInitializer(Ctx, *Param.getDefaultArg()) +
         ";\n  return " + Name + ";\n}\n";
}

static std::string printField(Context &Ctx, const FieldDecl &Field) {
  std::string Text = printAttributes(Ctx, getAttributes(&Field));
  Text += printQualifiers(Field.getType().getCanonicalType().getQualifiers());
  Text += printSpecifier(Ctx, Field.getType()) + " " + Field.getName().str() +
          printArraySizes(Field.getType());
  if (Field.isBitField())
    Text += " : " + llvm::utostr(Field.getBitWidthValue());
  return Text + printAnnotations(Field);
}

std::string printRecord(Context &Ctx, const CXXRecordDecl &Record,
                        ArrayRef<std::string> MethodPrototypes) {
  std::string Text = Record.isInterface() ? "interface " : "struct ";
  Text += printAttributes(Ctx, getAttributes(&Record));
  Text += Ctx.Namer.ofGlobal(Record);
  if (!Record.hasDefinition())
    return Text + ";\n";
  for (const CXXBaseSpecifier &Base : Record.bases())
    Text += (&Base == Record.bases_begin() ? " : " : ", ") +
            printType(Ctx, Base.getType());
  Text += " {\n";
  for (const FieldDecl *Field : Record.fields())
    Text += "  " + printField(Ctx, *Field) + ";\n";
  for (const std::string &Prototype : MethodPrototypes)
    Text += "  " + Prototype + ";\n";
  return Text + "};\n";
}

static void printUniforms(Context &Ctx, const DeclContext &Scope,
                          std::string &Text) {
  for (const Decl *D : Scope.decls()) {
    const auto *Var = dyn_cast<VarDecl>(D);
    if ((Var && isUniform(*Var)) || isa<HLSLBufferDecl>(D))
      Text += "  " + printDefinition(Ctx, *cast<NamedDecl>(D));
    else if (const auto *Namespace = dyn_cast<NamespaceDecl>(D))
      printUniforms(Ctx, *Namespace, Text);
  }
}

static std::string printBuffer(Context &Ctx, const HLSLBufferDecl &Buffer) {
  std::string Text = printAttributes(Ctx, getAttributes(&Buffer)) +
                     (Buffer.isCBuffer() ? "cbuffer " : "tbuffer ") +
                     Buffer.getName().str() + printAnnotations(Buffer) + " {\n";
  printUniforms(Ctx, Buffer, Text);
  return Text + "}\n";
}

std::string printDefinition(Context &Ctx, const NamedDecl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return printFunction(Ctx, *Function);
  if (const auto *Param = dyn_cast<ParmVarDecl>(&D))
    return printDefaultValue(Ctx, *Param);
  if (const auto *Buffer = dyn_cast<HLSLBufferDecl>(&D))
    return printBuffer(Ctx, *Buffer);
  std::string Name = Ctx.Namer.ofGlobal(D).str();
  if (const auto *Var = dyn_cast<VarDecl>(&D))
    return printVariable(Ctx, *Var, Name) + ";\n";
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D))
    return "static const " + printType(Ctx, Enumerator->getType()) + " " +
           Name + " = " + llvm::toString(Enumerator->getInitVal(), 10) + ";\n";
  QualType T = cast<TypedefNameDecl>(D).getUnderlyingType();
  std::string Text = printAttributes(Ctx, getAttributes(&D));
  return Text + "typedef " + printSpecifier(Ctx, T) + " " + Name +
         printArraySizes(T) + ";\n";
}

} // namespace hlslspv::printer

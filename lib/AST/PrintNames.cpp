/// Chooses the names in printed HLSL, and spells types with them.
#include "PrintContext.h"

#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Objects.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv::printer {

static bool isBuiltinName(StringRef Name) {
  return parseBuiltinTypeName(Name, /*Enable16BitTypes=*/true) ||
         findObjectRow(Name, /*InVk=*/false) || Name == "RayDesc" ||
         Name == "vector" || Name == "matrix" ||
         findBuiltin(Name, Owners::Free);
}

static std::string getStem(const NamedDecl &D) {
  static constexpr llvm::StringLiteral OperatorNames[] = {
      "",
#define OVERLOADED_OPERATOR(Name, ...) "operator" #Name,
#include "clang/Basic/OperatorKinds.def"
  };
  if (OverloadedOperatorKind Op = D.getDeclName().getCXXOverloadedOperator())
    return OperatorNames[Op].str();
  if (const auto *Tag = dyn_cast<TagDecl>(&D);
      Tag && Tag->getTypedefNameForAnonDecl())
    return Tag->getTypedefNameForAnonDecl()->getName().str();
  return D.getDeclName() ? D.getName().str() : "unnamed";
}

static std::string findFreeName(const std::string &Stem,
                                llvm::StringMap<unsigned> &Numbers,
                                llvm::function_ref<bool(StringRef)> IsTaken) {
  std::string Name = Stem;
  while (IsTaken(Name) || isBuiltinName(Name))
    Name = Stem + "_" + llvm::utostr(++Numbers[Stem]);
  return Name;
}

void Names::reserve(const NamedDecl &D) {
  auto [Entry, IsNew] = GlobalNames.insert(D.getName());
  if (IsNew || isa<FunctionDecl>(D))
    Globals[D.getCanonicalDecl()] = Entry->getKey();
}

StringRef Names::ofGlobal(const NamedDecl &D) {
  StringRef &Name = Globals[D.getCanonicalDecl()];
  if (!Name.empty())
    return Name;
  std::string Stem = (isa<ParmVarDecl>(D) ? "default_" : "") + getStem(D);
  auto IsTaken = [&](StringRef Tried) {
    return GlobalNames.contains(Tried) || LocalNames.contains(Tried);
  };
  return Name = GlobalNames.insert(findFreeName(Stem, GlobalNumbers, IsTaken))
                    .first->getKey();
}

StringRef Names::declareLocal(const VarDecl &Var) {
  auto IsTaken = [&](StringRef Tried) {
    return GlobalNames.contains(Tried) || Visible.contains(Tried);
  };
  StringRef Name =
      LocalNames.insert(findFreeName(getStem(Var), LocalNumbers, IsTaken))
          .first->getKey();
  Visible.insert(Name);
  return Locals[&Var] = Name;
}

Names::Scope::~Scope() {
  while (Owner.Visible.size() != Outer)
    Owner.Visible.pop_back();
  if (Outer == 0)
    Owner.LocalNumbers.clear();
}

std::string Context::use(const NamedDecl &D) {
  if (D.isImplicit() && D.getLocation().isInvalid())
    return (D.getDeclContext()->isNamespace() ? "vk::" : "") +
           D.getName().str();
  Uses.insert(cast<NamedDecl>(D.getCanonicalDecl()));
  return Namer.ofGlobal(D).str();
}

bool hasField(const CXXRecordDecl &Record, StringRef Name) {
  return llvm::any_of(Record.fields(),
                      [&](const FieldDecl *Field) {
                        return Field->getName() == Name;
                      }) ||
         llvm::any_of(Record.bases(), [&](const CXXBaseSpecifier &Base) {
           return hasField(*getStruct(Base.getType()), Name);
         });
}

static void addArgument(Context &Ctx, const TemplateArgument &Argument,
                        SmallVectorImpl<std::string> &Texts) {
  if (Argument.getKind() == TemplateArgument::Pack) {
    for (const TemplateArgument &Element : Argument.pack_elements())
      addArgument(Ctx, Element, Texts);
  } else if (Argument.getKind() == TemplateArgument::Type) {
    Texts.push_back(printSpecifier(Ctx, Argument.getAsType()) +
                    printArraySizes(Argument.getAsType()));
  } else if (Argument.getKind() == TemplateArgument::Expression) {
    Texts.push_back(
        llvm::itostr(evaluateInteger(*Argument.getAsExpr()).value_or(0)));
  } else {
    Texts.push_back(getTemplateArgumentName(Argument));
  }
}

std::string printTemplateArguments(Context &Ctx,
                                   ArrayRef<TemplateArgument> Arguments) {
  SmallVector<std::string, 4> Texts;
  for (const TemplateArgument &Argument : Arguments)
    addArgument(Ctx, Argument, Texts);
  if (Texts.empty())
    return "";
  // Before HLSL 2021, `>>` does not close two lists.
  return "<" + llvm::join(Texts, ", ") +
         (Texts.back().ends_with('>') ? " >" : ">");
}

static std::string printObject(Context &Ctx, const ObjectInfo &Object) {
  SmallVector<TemplateArgument, 4> Arguments(Object.Args);
  if (!Object.Element.isNull())
    Arguments.front() = Object.Element;
  bool LastIsOptional = Object->Params == ObjectParams::TexelAndSamples ||
                        Object->Params == ObjectParams::ElementAndAlignment ||
                        Object->Params == ObjectParams::RayFlags;
  if (LastIsOptional && Arguments.back().getAsIntegral().isZero())
    Arguments.pop_back();
  return (Object->isInVk() ? "vk::" : "") + Object->Name.str() +
         printTemplateArguments(Ctx, Arguments);
}

/// The outermost typedef in \p T that says more than its type does.
static const TypedefNameDecl *findAttributedTypedef(QualType T) {
  for (const auto *Typedef = T->getAs<TypedefType>(); Typedef;
       Typedef = Typedef->desugar()->getAs<TypedefType>())
    if (!getAttributes(Typedef->getDecl()).empty())
      return Typedef->getDecl();
  return nullptr;
}

/// The element of an array that is to be printed with its sizes, or null.
static const ArrayType *getWrittenArray(QualType T) {
  return isStringType(T) || findAttributedTypedef(T)
             ? nullptr
             : T->getAsArrayTypeUnsafe();
}

static std::string printElementType(Context &Ctx, QualType T) {
  while (const ArrayType *Array = getWrittenArray(T))
    T = Array->getElementType();
  if (const TypedefNameDecl *Typedef = findAttributedTypedef(T))
    return Ctx.use(*Typedef);
  if (ObjectInfo Object = objectInfo(T))
    return printObject(Ctx, Object);
  if (const CXXRecordDecl *Record = T->getAsCXXRecordDecl())
    return Ctx.use(*Record);
  if (T->isEnumeralType())
    return getScalarName(getShape(T).Element).str();
  return getTypeName(T.getCanonicalType().getUnqualifiedType());
}

std::string printArraySizes(QualType T) {
  const ArrayType *Array = getWrittenArray(T);
  if (!Array)
    return "";
  const auto *Sized = dyn_cast<ConstantArrayType>(Array);
  return "[" + (Sized ? llvm::utostr(Sized->getZExtSize()) : "") + "]" +
         printArraySizes(Array->getElementType());
}

std::string printType(Context &Ctx, QualType T) {
  return printElementType(Ctx, T) + printArraySizes(T);
}

std::string printSpecifier(Context &Ctx, QualType T) {
  static constexpr const char *Orders[] = {"", "row_major ", "column_major "};
  static constexpr const char *Ranges[] = {"", "snorm ", "unorm "};
  return std::string(Orders[static_cast<unsigned>(getMajorness(T))]) +
         Ranges[static_cast<unsigned>(getNormalization(T))] +
         printElementType(Ctx, T);
}

} // namespace hlslspv::printer

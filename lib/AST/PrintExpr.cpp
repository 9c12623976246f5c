/// Prints expressions. Implicit conversions stay implicit, but for truncations
/// and those of enums.
#include "PrintContext.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Builtins.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtVisitor.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>
#include <cmath>

using namespace clang;

namespace hlslspv::printer {

static std::string printFloat(ConstantScalar Value) {
  std::string Text = "1.#INF";
  if (double Number = Value.asFloat(); !std::isinf(Number)) {
    char Digits[32];
    auto Written = getBitWidth(Value.kind()) == 64
                       ? std::to_chars(Digits, std::end(Digits), Number)
                       : std::to_chars(Digits, std::end(Digits),
                                       static_cast<float>(Number));
    Text.assign(Digits, Written.ptr);
    if (Text.find_first_of(".e") == std::string::npos)
      Text += ".0";
  }
  if (isLiteral(Value.kind()))
    return Text;
  if (Value.kind() == ScalarKind::Double)
    return Text + "L";
  return Text + (Value.kind() == ScalarKind::Float ? "f" : "h");
}

std::string printConstant(const Context &Ctx, ConstantScalar Value) {
  ScalarKind Kind = Value.kind();
  if (isFloat(Kind))
    return printFloat(Value);
  if (Kind == ScalarKind::Bool)
    return Value.isTrue() ? "true" : "false";
  if (isLiteral(Kind))
    return llvm::utostr(Value.bits());
  bool IsNegative = isSignedInteger(Kind) && Value.asInteger() < 0;
  std::string Text =
      IsNegative ? llvm::itostr(Value.asInteger()) : llvm::utostr(Value.bits());
  if (Kind == ScalarKind::UInt || Kind == ScalarKind::UInt64)
    Text += "u";
  if (getBitWidth(Kind) == 64)
    Text += "ll";
  bool HasKind = llvm::isAlpha(Text.back()) ||
                 (Kind == ScalarKind::Int &&
                  Ctx.Opts.Language.Version >= HLSLVersion::HLSL202x);
  return HasKind && !IsNegative ? Text
                                : getScalarName(Kind).str() + "(" + Text + ")";
}

std::string printString(StringRef Text) {
  std::string Quoted = "\"";
  llvm::raw_string_ostream(Quoted).write_escaped(Text);
  return Quoted + '"';
}

namespace {

/// Continues Clang's levels for binary operators.
enum Precedence : uint8_t { Prefix = prec::PointerToMember + 1, Postfix };

struct Printed {
  std::string Text;
  unsigned Level = Postfix;
};

prec::Level getPrecedence(const BinaryOperator &E) {
  if (E.isAssignmentOp())
    return prec::Assignment;
  if (E.isMultiplicativeOp())
    return prec::Multiplicative;
  if (E.isAdditiveOp())
    return prec::Additive;
  if (E.isShiftOp())
    return prec::Shift;
  if (E.isComparisonOp())
    return E.isEqualityOp() ? prec::Equality : prec::Relational;
  switch (E.getOpcode()) {
  case BO_And:
    return prec::And;
  case BO_Xor:
    return prec::ExclusiveOr;
  case BO_Or:
    return prec::InclusiveOr;
  case BO_LAnd:
    return prec::LogicalAnd;
  case BO_LOr:
    return prec::LogicalOr;
  default:
    return prec::Comma;
  }
}

class ExprPrinter : public ConstStmtVisitor<ExprPrinter, Printed> {
public:
  explicit ExprPrinter(Context &Ctx) : Ctx(Ctx) {}

  /// In parentheses if it binds less tightly than \p Level.
  std::string print(const Expr *E, unsigned Level) {
    return enclose(Visit(E), Level);
  }

  std::string printList(ArrayRef<const Expr *> Elements) {
    SmallVector<std::string, 4> Texts;
    for (const Expr *Element : Elements)
      Texts.push_back(print(Element, prec::Assignment));
    return llvm::join(Texts, ", ");
  }

  /// Literals of numbers, characters and truth values.
  Printed VisitExpr(const Expr *E) {
    return {printConstant(Ctx, *evaluateScalar(*E))};
  }

  static Printed VisitStringLiteral(const StringLiteral *E) {
    return {printString(E->getString())};
  }

  static Printed VisitCXXThisExpr(const CXXThisExpr *) { return {"this"}; }

  Printed VisitParenExpr(const ParenExpr *E) { return Visit(E->getSubExpr()); }

  Printed VisitUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *E) {
    return {"sizeof(" + printType(Ctx, E->getTypeOfArgument()) + ")", Prefix};
  }

  Printed VisitDeclRefExpr(const DeclRefExpr *E) {
    const auto *Var = dyn_cast<VarDecl>(E->getDecl());
    bool IsLocal = Var && Var->isLocalVarDeclOrParm();
    if (IsLocal && Var->getDeclContext() == Ctx.Function)
      return {Ctx.Namer.ofLocal(*Var).str()};
    // A template's parameter, or a constant of the function around a struct.
    if (Var && Var->hasInit() && Var->getLocation().isValid() &&
        (IsLocal || Var->isImplicit()))
      return Var->isImplicit() ? VisitExpr(E)
                               : construct(Var->getType(), Var->getInit());
    return {printGlobal(*E->getDecl())};
  }

  /// Braces cannot be an argument, so a struct comes from a function.
  Printed VisitCXXDefaultArgExpr(const CXXDefaultArgExpr *E) {
    if (!isa<InitListExpr>(E->getExpr()))
      return Visit(E->getExpr());
    return getShape(E->getType()) ? construct(E->getType(), E->getExpr())
                                  : Printed{Ctx.use(*E->getParam()) + "()"};
  }

  Printed VisitInitListExpr(const InitListExpr *E) {
    return {"{" + printList(E->inits()) + "}"};
  }

  Printed VisitImplicitCastExpr(const ImplicitCastExpr *E) {
    if (E->getCastKind() == CK_BitCast && getShape(E->getType()))
      return {"asuint(" + printList(E->getSubExpr()) + ")"};
    bool Truncates = E->getCastKind() == CK_HLSLVectorTruncation ||
                     E->getCastKind() == CK_HLSLMatrixTruncation;
    // An enum is printed as its underlying type, which mixes differently.
    QualType From = E->getSubExpr()->getType();
    ScalarKind To = getShape(E->getType()).Element;
    bool LeavesEnum = From->isEnumeralType() && getShape(From).Element != To;
    return (Truncates && !isLiteral(To)) || LeavesEnum
               ? printCast(E->getType(), E)
               : Visit(E->getSubExpr());
  }

  Printed VisitCStyleCastExpr(const CStyleCastExpr *E) {
    return printCast(E->getType(), E->getSubExpr());
  }

  Printed VisitCXXFunctionalCastExpr(const CXXFunctionalCastExpr *E) {
    return construct(E->getType(), E->getSubExpr());
  }

  Printed VisitMemberExpr(const MemberExpr *E) {
    return {printMember(E->getBase(), E->getMemberDecl()->getName())};
  }

  Printed VisitExtVectorElementExpr(const ExtVectorElementExpr *E) {
    std::string Base = print(E->getBase(), Postfix);
    if (llvm::isDigit(Base.front()))
      Base = "(" + Base + ")";
    return {Base + "." + E->getAccessor().getName().str()};
  }

  Printed VisitArraySubscriptExpr(const ArraySubscriptExpr *E) {
    std::string Base = print(E->getLHS(), Postfix);
    return {Base + printIndex(E->getRHS())};
  }

  Printed VisitUnaryOperator(const UnaryOperator *E) {
    std::string Operator = UnaryOperator::getOpcodeStr(E->getOpcode()).str();
    if (E->isPostfix())
      return {print(E->getSubExpr(), Postfix) + Operator};
    std::string Operand = print(E->getSubExpr(), Prefix);
    if (Operand.front() == '-' || Operand.front() == '+')
      Operand = "(" + Operand + ")";
    return {Operator + Operand, Prefix};
  }

  Printed VisitBinaryOperator(const BinaryOperator *E) {
    unsigned Level = getPrecedence(*E);
    // Few remember how bit operators bind, so other operands get parentheses.
    unsigned Tighter = Level + 1;
    if (E->isBitwiseOp() || E->isShiftOp())
      Tighter = Prefix;
    else if (E->isLogicalOp())
      Tighter = prec::Equality;
    Printed Left = Visit(E->getLHS());
    bool Chains = Left.Level == Level && !E->isAssignmentOp();
    std::string Text = Chains ? std::move(Left.Text) : enclose(Left, Tighter);
    Text += E->isCommaOp() ? ", " : " " + E->getOpcodeStr().str() + " ";
    Text += print(E->getRHS(), E->isAssignmentOp() ? Level : Tighter);
    return {std::move(Text), Level};
  }

  Printed VisitConditionalOperator(const ConditionalOperator *E) {
    std::string Text = print(E->getCond(), prec::LogicalOr);
    Text += " ? " + print(E->getTrueExpr(), prec::LogicalOr);
    Text += " : " + print(E->getFalseExpr(), prec::Conditional);
    return {std::move(Text), prec::Conditional};
  }

  Printed VisitCallExpr(const CallExpr *E) {
    const FunctionDecl &Callee = *E->getDirectCallee();
    auto [Object, Arguments] = splitCall(*E);
    std::string Text;
    if (!isBuiltin(Callee)) {
      Text =
          Object ? printMember(Object, Ctx.use(Callee)) : printGlobal(Callee);
    } else if (!Object) {
      Text = Ctx.use(Callee) + printExplicitArguments<DeclRefExpr>(*E);
    } else if (isa<CXXMemberCallExpr>(E)) {
      Text = printMember(Object, Callee.getName());
      Text += printExplicitArguments<MemberExpr>(*E);
    } else {
      Text = Callee.getIdentifier() ? printMember(Object, Callee.getName())
                                    : print(Object, Postfix);
      for (const Expr *Index : Arguments)
        Text += printIndex(Index);
      return {Text};
    }
    return {Text + "(" + printList(Arguments) + ")"};
  }

private:
  static std::string enclose(const Printed &Operand, unsigned Level) {
    return Operand.Level < Level ? "(" + Operand.Text + ")" : Operand.Text;
  }

  std::string printIndex(const Expr *Index) {
    return "[" + print(Index, prec::Assignment) + "]";
  }

  Printed printCast(QualType T, const Expr *Operand) {
    std::string Text = "(" + printType(Ctx, T) + ")";
    const auto *Own = dyn_cast<ImplicitCastExpr>(Operand);
    return {Text + print(Own ? Own->getSubExpr() : Operand, Prefix), Prefix};
  }

  Printed construct(QualType T, const Expr *Value) {
    const auto *List = dyn_cast<InitListExpr>(Value);
    if (!List)
      return printCast(T, Value);
    if (!getShape(T) && List->getNumInits() != 0)
      return printCast(T, List->getInit(0));
    std::string Text = printType(Ctx, T);
    return {Text + "(" + printList(List->inits()) + ")"};
  }

  /// In a method, a field may hide a global.
  std::string printGlobal(const NamedDecl &D) {
    std::string Name = Ctx.use(D);
    const auto *Method = dyn_cast_if_present<CXXMethodDecl>(Ctx.Function);
    return Method && hasField(*Method->getParent(), Name) ? "::" + Name : Name;
  }

  /// A member of a base is reached through a cast if a field hides it.
  std::string printMember(const Expr *Object, StringRef Name) {
    bool IsHidden = false;
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Object);
        Cast && Cast->getCastKind() == CK_DerivedToBase) {
      QualType Derived = Cast->getSubExpr()->getType();
      for (const CXXBaseSpecifier *Step : Cast->path()) {
        for (const FieldDecl *Field : getStruct(Derived)->fields())
          IsHidden |= Field->getName() == Name;
        Derived = Step->getType();
      }
    }
    return enclose(IsHidden ? printCast(Object->getType(), Object)
                            : Visit(Object),
                   Postfix) +
           "." + Name.str();
  }

  template <typename CalleeT>
  std::string printExplicitArguments(const CallExpr &Call) {
    SmallVector<TemplateArgument, 2> Arguments;
    for (const TemplateArgumentLoc &Written :
         cast<CalleeT>(Call.getCallee()->IgnoreImpCasts())
             ->template_arguments())
      Arguments.push_back(Written.getArgument());
    return printTemplateArguments(Ctx, Arguments);
  }

  Context &Ctx;
};

} // namespace

std::string printExpr(Context &Ctx, const Expr &E) {
  return ExprPrinter(Ctx).print(&E, prec::Comma);
}

std::string printInitializer(Context &Ctx, const Expr &E) {
  return ExprPrinter(Ctx).print(&E, prec::Assignment);
}

} // namespace hlslspv::printer
